"""Who may know which card. Views, accounts and the AIs learn of cards only through `visible`."""

from __future__ import annotations

from .estado import Estado, Sospecha, Vista, resto_boca_arriba


def visible(e: Estado, asiento: int | None) -> Vista:
    if asiento is not None and (type(asiento) is not int or not 0 <= asiento < len(e["lugares"])):
        raise ValueError(f"En esta mesa no hay un asiento {asiento!r}.")
    miradas = [] if asiento is None else e["miradas"][asiento]
    # Field by field, so that a secret added to the state stays out until it is listed here.
    return {
        "variante": e["variante"],
        "fase": e["fase"],
        "activo": e["activo"],
        "turnos": e["turnos"],
        "por_mano": e["por_mano"],
        "dados": e["dados"],
        "lugares": e["lugares"],
        "figuras": e["figuras"],
        "traidos": e["traidos"],
        "fuera": e["fuera"],
        "miradas": e["miradas"],
        "sospecha": e["sospecha"] and _oida(e["sospecha"], asiento),
        "acta": e["acta"],
        "expedientes": e["expedientes"],
        "acusaciones": e["acusaciones"],
        "asiento": asiento,
        "mano": [] if asiento is None else e["manos"][asiento],
        "resto": [c if resto_boca_arriba(e) or i in miradas else None for i, c in enumerate(e["resto"])],
        "sobre": e["sobre"] if e["fase"] == "fin" else [],
        "mostradas": [mostrada for mostrada in e["mostradas"] if asiento in (mostrada["de"], mostrada["a"])],
        "vistas": "" if asiento is None else e["vistas"][asiento],
    }


def _oida(sospecha: Sospecha, asiento: int | None) -> Sospecha:
    if sospecha["carta"] is None or asiento in (sospecha["asiento"], sospecha["refuta"]):
        return sospecha
    return {**sospecha, "carta": None}
