"""What a seat knows about where each card is, step by step, with the reason for each step."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ..estado import Sospecha, Vista, cartas_de, resto_boca_arriba
from ..frases import enumerar, la, quien
from .bits import BIT, CLASES, RESTO, SOBRE, TODAS, cartas_en, cuantas, mascara

_OTRAS = ("los demás sospechosos", "las demás armas", "los demás cuartos")


class Paso(NamedTuple):
    """Some cards are, or are not, in a place."""

    cartas: int
    lugar: int
    estan: bool
    porque: Callable[[str], str]  # worded only on demand, for one of the cards
    directo: bool  # seen, rather than deduced
    premisas: int  # the cards whose whereabouts it rests on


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
        # Suspicions refuted with a card that this seat did not see.
        self.ocultas = [s for s in vista["sospechas"] if s["refuta"] is not None and s["carta"] is None]
        self.fallidas = [mascara(cartas_de(a)) for a in vista["acusaciones"] if vista["fuera"][a["asiento"]]]
        if vista["fase"] != "repartir":
            self._ver(vista)

    def solucion(self) -> list[str] | None:
        return cartas_en(self.tiene[SOBRE]) if cuantas(self.tiene[SOBRE]) == 3 else None

    def anotar(
        self, cartas: int, lugar: int, estan: bool, porque: Callable[[str], str], premisas: int | None = None
    ) -> None:
        """Records what is new of a fact. One that rests on no other (`premisas` is None) was seen."""
        nuevas = cartas & (~self.tiene[lugar] if estan else self.puede[lugar])
        if not nuevas:
            return
        self.pasos.append(Paso(nuevas, lugar, estan, porque, premisas is None, premisas or 0))
        if not estan:
            self.puede[lugar] &= ~nuevas
            return
        self.tiene[lugar] |= nuevas
        for otro in self.lugares:
            if otro != lugar:
                self.anotar(nuevas, otro, False, porque, premisas)

    def oir_pases(self, vista: Vista) -> None:
        for sospecha in vista["sospechas"]:
            for asiento in sospecha["pasaron"]:
                self.anotar_pase(sospecha, asiento)

    def anotar_pase(self, sospecha: Sospecha, asiento: int) -> None:
        self.anotar(
            mascara(cartas_de(sospecha)),
            asiento,
            False,
            lambda _: f"{quien(asiento)} no pudo refutar {_lista(cartas_de(sospecha))}.",
        )

    def deducir(self) -> None:
        """Applies every rule until none adds anything."""
        hechos = -1
        while hechos != len(self.pasos):
            hechos = len(self.pasos)
            for sospecha in self.ocultas:
                self._carta_mostrada(sospecha)
            for lugar in self.lugares[:-1]:
                self._cupo(lugar)
            for clase, otras in zip(CLASES, _OTRAS):
                self._una_por_clase(clase, otras)
            for lugar in self.lugares:
                self._unico_lugar(lugar)
            for trio in self.fallidas:
                self._acusacion_fallida(trio)

    def _ver(self, vista: Vista) -> None:
        if self.yo is not None:
            mano = mascara(vista["mano"])
            self.anotar(mano, self.yo, True, lambda c: f"Tienes {la(c)} en tu mano.")
            self.anotar(TODAS & ~mano, self.yo, False, lambda c: f"No tienes {la(c)} en tu mano.")
        boca = "arriba" if resto_boca_arriba(vista) else "abajo"
        self.anotar(mascara(vista["resto"]), RESTO, True, lambda c: f"Viste {la(c)} boca {boca}.")
        if None not in vista["resto"]:
            self.anotar(~self.tiene[RESTO], RESTO, False, lambda c: f"Entre las que sobran no está {la(c)}.")
        for sospecha in vista["sospechas"]:
            if sospecha["carta"] and sospecha["refuta"] is not None:
                self._ver_mostrada(sospecha["carta"], sospecha["refuta"])

    def _ver_mostrada(self, carta: str, asiento: int) -> None:
        self.anotar(BIT[carta], asiento, True, lambda c: f"{quien(asiento)} te mostró {la(c)}.")

    def _carta_mostrada(self, sospecha: Sospecha) -> None:
        asiento, trio = sospecha["refuta"], mascara(cartas_de(sospecha))
        assert asiento is not None
        posibles = trio & self.puede[asiento]
        if cuantas(posibles) == 1:
            self.anotar(
                posibles,
                asiento,
                True,
                lambda c: (
                    f"{quien(asiento)} le mostró una carta a {quien(sospecha['asiento'])} y no tiene "
                    f"{_lista(cartas_en(trio & ~posibles), 'ni')}: tuvo que ser {la(c)}."
                ),
                trio & ~posibles,
            )

    def _cupo(self, lugar: int) -> None:
        cupo, tiene, puede = self.cupos[lugar], self.tiene[lugar], self.puede[lugar]
        if tiene == puede:
            return
        cuales = "cartas boca abajo" if lugar == RESTO else f"cartas de {quien(lugar)}"
        if cuantas(tiene) == cupo:
            self.anotar(
                puede & ~tiene,
                lugar,
                False,
                lambda c: f"Ya sabes cuáles son las {cupo} {cuales}, y {la(c)} no es una de ellas.",
                tiene,
            )
        elif cuantas(puede) == cupo:
            self.anotar(
                puede,
                lugar,
                True,
                lambda c: f"Por descarte ya salen las {cupo} {cuales}: una es {la(c)}.",
                0,
            )

    def _una_por_clase(self, clase: int, otras: str) -> None:
        posibles, segura = self.puede[SOBRE] & clase, self.tiene[SOBRE] & clase
        if segura:
            self.anotar(
                posibles & ~segura,
                SOBRE,
                False,
                lambda c: f"En el sobre está {_lista(cartas_en(segura))}, así que no cabe {la(c)}.",
                segura,
            )
        elif cuantas(posibles) == 1:
            self.anotar(
                posibles,
                SOBRE,
                True,
                lambda c: f"Ya descartaste {otras}: en el sobre solo puede estar {la(c)}.",
                clase & ~posibles,
            )

    def _unico_lugar(self, lugar: int) -> None:
        solas = self.puede[lugar] & ~self.tiene[lugar]
        for otro in self.lugares:
            if otro != lugar:
                solas &= ~self.puede[otro]
        self.anotar(solas, lugar, True, lambda c: self._por_descarte(c, lugar), 0)

    def _por_descarte(self, carta: str, lugar: int) -> str:
        if lugar == SOBRE:
            sobrantes = " ni está entre las que sobran" if self.cupos[RESTO] else ""
            return f"Nadie tiene {la(carta)}{sobrantes}: está en el sobre."
        if lugar == RESTO:
            return f"Nadie tiene {la(carta)} y no cabe en el sobre: está boca abajo."
        return f"Para {la(carta)} no queda otro lugar que la mano de {quien(lugar)}."

    def _acusacion_fallida(self, trio: int) -> None:
        ciertas = trio & self.tiene[SOBRE]
        if cuantas(ciertas) == 2:
            self.anotar(
                trio & ~ciertas,
                SOBRE,
                False,
                lambda c: f"Una acusación falló con {_lista(cartas_en(ciertas))} bien: el error fue {la(c)}.",
                ciertas,
            )


def razonar(vista: Vista) -> Saber:
    """All that the rules above draw from what the seat saw and heard."""
    saber = Saber(vista)
    saber.oir_pases(vista)
    saber.deducir()
    return saber


def _lista(cartas: list[str], union: str = "y") -> str:
    return enumerar([la(carta) for carta in cartas], union)
