"""What a seat knows about where each card is, step by step, with the reason for each step."""

from __future__ import annotations

from typing import NamedTuple

from .. import decir
from ..acta import refutados
from ..bits import BIT, CLASES, RESTO, SOBRE, TODAS, cuantas, mascara, trios_con, trios_en
from ..estado import Vista, cartas_de


class Paso(NamedTuple):
    """Some cards are, or are not, in a place."""

    cartas: int
    lugar: int
    estan: bool
    regla: str  # of those that `decir.razon` words, or "vista"
    dato: int
    premisas: int  # the cards whose whereabouts it rests on

    @property
    def directo(self) -> bool:
        """Seen or heard, rather than deduced."""
        return self.regla in ("vista", "pase")

    def porque(self, carta: str) -> str:
        return decir.razon(self.regla, carta, self.lugar, self.estan, self.dato)


class Saber:
    """`tiene[lugar]` holds the cards known to be in a place, and `puede[lugar]` those not ruled out."""

    def __init__(self, vista: Vista) -> None:
        asientos = len(vista["lugares"])
        self.yo = vista["asiento"]
        self.lugares = (*range(asientos), RESTO, SOBRE)
        self.cupos = [vista["por_mano"]] * asientos + [18 - asientos * vista["por_mano"], 3]
        self.tiene = [0] * len(self.lugares)
        self.puede = [TODAS] * len(self.lugares)
        self.pasos: list[Paso] = []
        self.fallidas = [mascara(cartas_de(a)) for a in vista["acusaciones"] if vista["fuera"][a["asiento"]]]
        self._refutados = [refutados(expediente) for expediente in vista["expedientes"]]
        if vista["fase"] != "repartir":
            self._ver(vista)

    def solucion(self) -> int | None:
        return self.tiene[SOBRE] if cuantas(self.tiene[SOBRE]) == 3 else None

    def sin_explicar(self, asiento: int) -> int:
        """The trios that a seat refuted with a card still unknown, as a set of indices of `TRIOS`."""
        return self._refutados[asiento] & ~trios_con(self.tiene[asiento])

    def anotar(
        self, cartas: int, lugar: int, estan: bool, regla: str, dato: int = 0, premisas: int = 0
    ) -> None:
        """Records what is new of a fact. A card that is in one place is in no other."""
        nuevas = cartas & (~self.tiene[lugar] if estan else self.puede[lugar])
        if not nuevas:
            return
        self.pasos.append(Paso(nuevas, lugar, estan, regla, dato, premisas))
        if estan:
            self.puede = [puede & ~nuevas for puede in self.puede]
            self.tiene[lugar] |= nuevas
            self.puede[lugar] |= nuevas
        else:
            self.puede[lugar] &= ~nuevas

    def deducir(self) -> None:
        """Applies every rule until none adds anything."""
        hechos = -1
        while hechos != len(self.pasos):
            hechos = len(self.pasos)
            for asiento in self.lugares[:RESTO]:
                self._carta_mostrada(asiento)
            for lugar in self.lugares[:SOBRE]:
                self._cupo(lugar)
            for clase in CLASES:
                self._una_por_clase(clase)
            for lugar in self.lugares:
                self._unico_lugar(lugar)
            for trio in self.fallidas:
                self._acusacion_fallida(trio)

    def _ver(self, vista: Vista) -> None:
        if self.yo is not None:
            self.anotar(mascara(vista["mano"]), self.yo, True, "vista")
            self.anotar(~self.tiene[self.yo], self.yo, False, "vista")
        self.anotar(mascara(vista["resto"]), RESTO, True, "vista")
        if None not in vista["resto"]:
            self.anotar(~self.tiene[RESTO], RESTO, False, "vista")
        for mostrada in vista["mostradas"]:
            self.anotar(BIT[mostrada["carta"]], mostrada["de"], True, "vista")

    def _carta_mostrada(self, asiento: int) -> None:
        if not (pendientes := self.sin_explicar(asiento)):
            return
        a, b, c = (trios_con(self.puede[asiento] & clase) for clase in CLASES)
        con_una_posible = pendientes & (a ^ b ^ c) & ~(a & b & c)
        while trio := next(trios_en(con_una_posible), 0):
            carta = trio & self.puede[asiento]
            self.anotar(carta, asiento, True, "refuto", trio, trio & ~carta)
            con_una_posible &= ~trios_con(carta)

    def _cupo(self, lugar: int) -> None:
        cupo, tiene, puede = self.cupos[lugar], self.tiene[lugar], self.puede[lugar]
        if tiene == puede:
            return
        if cuantas(tiene) == cupo:
            self.anotar(puede & ~tiene, lugar, False, "lleno", cupo, tiene)
        elif cuantas(puede) == cupo:
            self.anotar(puede, lugar, True, "justas", cupo)

    def _una_por_clase(self, clase: int) -> None:
        posibles, segura = self.puede[SOBRE] & clase, self.tiene[SOBRE] & clase
        if segura:
            self.anotar(posibles & ~segura, SOBRE, False, "ocupado", segura, segura)
        elif cuantas(posibles) == 1:
            self.anotar(posibles, SOBRE, True, "ultima", 0, clase & ~posibles)

    def _unico_lugar(self, lugar: int) -> None:
        solas = self.puede[lugar] & ~self.tiene[lugar]
        for otro in self.lugares:
            if otro != lugar:
                solas &= ~self.puede[otro]
        self.anotar(solas, lugar, True, "unico_lugar", int(self.cupos[RESTO] > 0))

    def _acusacion_fallida(self, trio: int) -> None:
        ciertas = trio & self.tiene[SOBRE]
        if cuantas(ciertas) == 2:
            self.anotar(trio & ~ciertas, SOBRE, False, "fallida", ciertas, ciertas)


def razonar(vista: Vista) -> Saber:
    """All that the rules above draw from what the seat saw and heard."""
    saber = Saber(vista)
    for asiento, expediente in enumerate(vista["expedientes"]):
        for trio in expediente["paso"]:
            saber.anotar(trio, asiento, False, "pase", trio)
    saber.deducir()
    return saber


_ultimo: dict[str, Saber] = {}


def sabido(vista: Vista) -> Saber:
    """`razonar`, kept until the seat learns something or another seat asks. It is shared: only read it."""
    vistas = (vista["asiento"], vista["mano"], vista["resto"], vista["vistas"], vista["acusaciones"])
    clave = f"{vistas}{vista['fuera']}{vista['acta']}"
    if clave not in _ultimo:
        _ultimo.clear()
        _ultimo[clave] = razonar(vista)
    return _ultimo[clave]
