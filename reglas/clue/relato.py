"""The account of a move. It is told from one seat's two views, so it cannot hold more than they do.

The events use only what is public: they are the same for every seat, and a doll never gives a card away.
"""

from __future__ import annotations

from typing import TypedDict

from ..tipos import Movimiento, Relato, TipoSuceso
from ..voces import enumerar
from .caminos import camino, escribir, leer
from .estado import Vista, turno, ultima_sospecha
from .frases import a_la, con_y_en, de_la, la, quien


class Vistazo(TypedDict):
    """A face-down card that a seat sees."""

    asiento: int
    cual: int
    carta: str | None  # None for everyone else


class Detalle(TypedDict):
    camino: list[str | list[int]]  # each step of a walk
    traido: int | None
    vistazo: Vistazo | None


def relatar(antes: Vista, m: Movimiento, despues: Vista) -> Relato:
    asiento = turno(antes)
    assert asiento is not None
    detalle: Detalle = {"camino": [], "traido": None, "vistazo": None}
    relato: Relato = {"asiento": asiento, "jugada": dict(m), "sucesos": [], "texto": "", "detalle": detalle}
    texto = _NARRADORES[m["t"]](relato, antes, despues) + _vistazo(relato, antes, despues)
    relato["texto"] = f"{quien(asiento)} {texto}."
    return relato


def _sucede(relato: Relato, tipo: TipoSuceso, asiento: int | None = None) -> None:
    relato["sucesos"].append({"tipo": tipo, "asiento": relato["asiento"] if asiento is None else asiento})


def _repartir(relato: Relato, antes: Vista, despues: Vista) -> str:
    relato["jugada"] = {"t": "repartir", "figuras": despues["figuras"]}
    mano = [la(carta) for carta in despues["mano"]]
    return "reparte las cartas" + (f"; las tuyas son {enumerar(mano)}" if mano else "")


def _tirar(relato: Relato, antes: Vista, despues: Vista) -> str:
    _sucede(relato, "tiro")
    uno, otro = despues["dados"]
    if despues["fase"] == "cerrar":
        _sucede(relato, "mala_suerte")
        return f"saca {uno} y {otro}, pero no tiene por dónde salir"
    if uno + otro >= 11:
        _sucede(relato, "suerte")
    elif uno + otro <= 3:
        _sucede(relato, "mala_suerte")
    return f"saca {uno} y {otro}"


def _ir(relato: Relato, antes: Vista, despues: Vista) -> str:
    destino = leer(relato["jugada"]["a"])
    pasos = relato["detalle"]["camino"] = [escribir(lugar) for lugar in camino(antes, destino)]
    if isinstance(destino, str):
        return f"entra {a_la(destino)}"
    return f"da {'un paso' if len(pasos) == 1 else f'{len(pasos)} pasos'} por el pasillo"


def _pasadizo(relato: Relato, antes: Vista, despues: Vista) -> str:
    return f"se mete por el pasadizo y sale {a_la(str(despues['lugares'][relato['asiento']]))}"


def _sospechar(relato: Relato, antes: Vista, despues: Vista) -> str:
    sospecha = ultima_sospecha(despues)
    _sucede(relato, "sospecha")
    texto = f"sospecha {de_la(sospecha['sospechoso'])} {con_y_en(sospecha['arma'], sospecha['cuarto'])}"
    for asiento, lugar in enumerate(despues["lugares"]):
        if lugar != antes["lugares"][asiento]:
            relato["detalle"]["traido"] = asiento
            _sucede(relato, "traido", asiento)
            texto += f"; {quien(asiento)} le sigue la pista y llega allá"
    if sospecha["refuta"] is None:
        _sucede(relato, "sin_respuesta")
        return f"{texto}; nadie puede refutar"
    if sospecha["pasaron"]:
        tiene = "tiene" if len(sospecha["pasaron"]) == 1 else "tienen"
        texto += f"; {enumerar([quien(asiento) for asiento in sospecha['pasaron']])} no {tiene} ninguna"
    return f"{texto}; {quien(sospecha['refuta'])} debe mostrar una carta"


def _mostrar(relato: Relato, antes: Vista, despues: Vista) -> str:
    sospecha = ultima_sospecha(despues)
    carta = sospecha["carta"]
    _sucede(relato, "carta", sospecha["asiento"])
    if carta is None:
        relato["jugada"] = {"t": "mostrar"}
    return f"le muestra una carta a {quien(sospecha['asiento'])}" + (f": {la(carta)}" if carta else "")


def _mirar(relato: Relato, antes: Vista, despues: Vista) -> str:
    if antes["miradas"] == despues["miradas"]:
        cual = relato["jugada"]["cual"]
        relato["detalle"]["vistazo"] = _visto(despues, relato["asiento"], cual)
        _sucede(relato, "nada")
        return "vuelve a mirar una carta que ya conocía"
    return "escoge una de la tercera mano"


def _acusar(relato: Relato, antes: Vista, despues: Vista) -> str:
    acusacion = despues["acusaciones"][-1]
    texto = f"acusa {a_la(acusacion['sospechoso'])} {con_y_en(acusacion['arma'], acusacion['cuarto'])}"
    if not despues["fuera"][relato["asiento"]]:
        _sucede(relato, "acierto")
        return f"{texto}, y acierta"
    _sucede(relato, "fallo")
    if not despues["sobre"]:
        return f"{texto}, se equivoca y queda por fuera"
    culpable, arma, cuarto = map(la, despues["sobre"])
    return f"{texto}, y se equivoca: fue {culpable} con {arma} en {cuarto}"


def _terminar(relato: Relato, antes: Vista, despues: Vista) -> str:
    return "termina su turno"


def _visto(vista: Vista, asiento: int, cual: int) -> Vistazo:
    carta = vista["resto"][cual] if vista["asiento"] == asiento else None
    return {"asiento": asiento, "cual": cual, "carta": carta}


def _vistazo(relato: Relato, antes: Vista, despues: Vista) -> str:
    """Tells of a face-down card that someone sees for the first time."""
    for asiento, miradas in enumerate(despues["miradas"]):
        if miradas != antes["miradas"][asiento]:
            vistazo = relato["detalle"]["vistazo"] = _visto(despues, asiento, miradas[-1])
            _sucede(relato, "carta", asiento)
            ve = " y ve" if asiento == relato["asiento"] else f"; {quien(asiento)} ve"
            return f"{ve} la carta boca abajo" + (f": {la(vistazo['carta'])}" if vistazo["carta"] else "")
    return ""


_NARRADORES = {
    "repartir": _repartir,
    "tirar": _tirar,
    "ir": _ir,
    "pasadizo": _pasadizo,
    "sospechar": _sospechar,
    "mostrar": _mostrar,
    "mirar": _mirar,
    "acusar": _acusar,
    "terminar": _terminar,
}
