"""Solving a red: how many more boxes than the rival its player to move ends up with."""

from __future__ import annotations

from functools import cache

from ..tipos import Calculo
from .red import ANILLO, BITS, CAJA, PEAJE_DE_ANILLO, PEAJE_DE_CADENA, PUNTAS, Bocado, Red, cortar

_TANDA = 1_500  # nodes between yields
_LARGA = 3 * CAJA


class Agotada(Exception):
    """The budget ran out before the answer."""


class _Pausa(Exception):
    """Unwinds the search so that it can yield. What it had proved stays in the table."""


def _cuantas(red: Red) -> int:
    nudos = 0
    for tramo in red:
        nudos |= tramo
    nudos = (nudos | nudos >> 1) & (ANILLO - 1) // 3
    return sum(tramo >> BITS for tramo in red) + bin(nudos).count("1")


@cache
def _orden(tramo: int) -> int:
    """Cheapest first; then those between two junctions, which simplify the red most."""
    return 4 * (tramo >> BITS) - bin(tramo & PUNTAS).count("1")


class Busqueda:
    """Null-window alpha-beta over whole tramos, with a table of proved bounds.

    A narrow search is an estimate: in it nobody gives a box away while a safe line is left,
    and then only the shortest tramo.
    """

    def __init__(self, presupuesto: float, estrecha: bool = False) -> None:
        self.presupuesto = presupuesto
        self.estrecha = estrecha
        self.nodos = 0
        self._avisados = 0
        self._pausa = _TANDA
        # Red -> lower bound, upper bound, and the tramo that proved the lower.
        self._cotas: dict[Red, list[int]] = {(): [0, 0, 0]}

    def rinde(self, bocado: Bocado, meta: int) -> Calculo[bool]:
        """Whether the player who faces this ends at least `meta` boxes up."""
        if (yield from self._alcanza(bocado.red, meta - bocado.cajas)):
            return True
        if not bocado.peaje:
            return False
        return not (yield from self._alcanza(bocado.red, bocado.cajas - 2 * bocado.peaje - meta + 1))

    def valor(self, bocado: Bocado) -> Calculo[int]:
        cotas = self._cotas.get(bocado.red)
        bajo, alto = cotas[:2] if cotas else (-_cuantas(bocado.red), _cuantas(bocado.red))
        while bajo < alto:
            meta = bajo + (alto - bajo + 2) // 4 * 2
            if (yield from self._alcanza(bocado.red, meta)):
                bajo = meta
            else:
                alto = meta - 2
        return bocado.cajas + (max(bajo, -bajo - 2 * bocado.peaje) if bocado.peaje else bajo)

    def sin_avisar(self) -> int:
        """The nodes spent since this was last asked."""
        nuevos, self._avisados = self.nodos - self._avisados, self.nodos
        return nuevos

    def _alcanza(self, red: Red, meta: int) -> Calculo[bool]:
        while True:
            try:
                return self._probar(red, _cuantas(red), meta)
            except _Pausa:
                yield self.sin_avisar()
                if self.nodos >= self.presupuesto:
                    raise Agotada from None
                self._pausa = self.nodos + _TANDA

    def _probar(self, red: Red, total: int, meta: int) -> bool:
        """Whether the red is worth `meta` or more. It holds `total` boxes, less any pairs that cancelled."""
        cotas = self._cotas.get(red)
        if cotas is None:
            cotas = self._cotas[red] = [-total, total, 0]
        if cotas[0] >= meta:
            return True
        if cotas[1] < meta:
            return False
        if self.nodos >= self._pausa:
            raise _Pausa
        meta += (meta ^ cotas[0]) & 1  # a result has the parity of the boxes left

        for tramo in self._candidatos(red, cotas[2]):
            if tramo < _LARGA:
                self.nodos += 1
                cajas, resto = cortar(red, tramo)
                if self._probar(resto, total - cajas, 1 - meta - cajas):
                    continue
            else:
                # The rival chooses between all the boxes and control, so this never does better
                # than losing all but the toll.
                peaje = PEAJE_DE_ANILLO if tramo & ANILLO else PEAJE_DE_CADENA
                if peaje - (tramo >> BITS) < meta:
                    continue
                self.nodos += 1
                cajas, resto = cortar(red, tramo)
                if not self._probar(resto, total - cajas, meta + cajas - 2 * peaje) or self._probar(
                    resto, total - cajas, 1 - meta - cajas
                ):
                    continue
            cotas[0], cotas[2] = meta, tramo
            return True
        cotas[1] = meta - 2
        return False

    def _candidatos(self, red: Red, mejor: int) -> list[int]:
        if self.estrecha and red[0] >= CAJA:
            return [red[0]]
        lista = []
        vistos = set()
        for tramo in red:
            if self.estrecha and tramo >= CAJA:
                break
            # Of the long tramos between the same ends, only the shortest is worth opening.
            clase = tramo if tramo < _LARGA else ~(tramo & PUNTAS)
            if clase not in vistos:
                vistos.add(clase)
                lista.append(tramo)
        lista.sort(key=_orden)
        if mejor:
            lista.remove(mejor)
            lista.insert(0, mejor)
        return lista
