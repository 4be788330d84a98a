"""Sin piedad's search: every way to play a roll, then expectimax over the next roll.

A value holds each side's chance of winning, and whoever moves raises its own.
"""

from __future__ import annotations

from typing import NamedTuple

from ..tipos import Calculo
from .peligro import TIRADAS
from .posicion import Camino, Jugada, Posicion, Turno
from .tablero import CASA, PASILLO
from .valor import Juez, Valor

_TRAMO = 40  # ends of a roll between yields: 2 to 4 ms


class Plan(NamedTuple):
    """One way to play all that is left of a roll."""

    valor: Valor
    camino: Camino


class Busqueda:
    def __init__(self, posicion: Posicion, juez: Juez, podar: bool = False) -> None:
        """With `podar`, a next roll of two dice is played only with each face's best move and with
        captures, which takes a seventh of the nodes."""
        self.posicion = posicion
        self._juez = juez
        self._podar = podar
        self._nodos = 0  # ends of a roll valued since the last yield
        self._vistos: dict[tuple[int, ...], Valor] = {}
        self._hondos: dict[tuple[int, ...], Valor] = {}

    def valorar(self, t: Turno) -> Valor:
        """The board as it stands, with `t` about to roll."""
        self._nodos += 1
        clave = self.posicion.clave(t)
        valor = self._vistos.get(clave)
        if valor is None:
            valor = self._vistos[clave] = self._juez.valorar(self.posicion, t)
        return valor

    def rendir_cuentas(self) -> int:
        """The nodes spent since this was last asked."""
        nodos, self._nodos = self._nodos, 0
        return nodos

    def planes(self, t: Turno) -> Calculo[list[Plan]]:
        """Every plan, twins aside, best first by the network alone."""
        planes = []
        for camino, final in self.posicion.finales(t):
            planes.append(Plan(self.valorar(final), camino))
            if self._nodos >= _TRAMO:
                yield self.rendir_cuentas()
        bando = self.posicion.f.bando_de[t.asiento]
        return sorted(planes, key=lambda plan: (-plan.valor[bando], len(plan.camino)))

    def clave_tras(self, t: Turno, plan: Plan) -> tuple[int, ...]:
        marca = len(self.posicion.diario)
        clave = self.posicion.clave(self._jugar(t, plan))
        self.posicion.volver(marca)
        return clave

    def ahondar(self, t: Turno, plan: Plan) -> Calculo[Plan]:
        """The plan valued one roll further: the next seat's, or the mover's own if this one repeats."""
        marca = len(self.posicion.diario)
        final = self._jugar(t, plan)
        clave = self.posicion.clave(final)
        if self.posicion.ganador() is None and clave not in self._hondos:
            self._hondos[clave] = yield from self.esperar(final)
        self.posicion.volver(marca)
        return Plan(self._hondos.get(clave, plan.valor), plan.camino)

    def esperar(self, t: Turno) -> Calculo[Valor]:
        """The mean, over every roll that `t` may make now, of its best plan."""
        posicion, marca = self.posicion, len(self.posicion.diario)
        cuantos = posicion.cuantos_dados(t.asiento)
        favoritas = (yield from self._favoritas(t.asiento)) if self._podar and cuantos == 2 else []
        suma = [0.0] * len(posicion.f.bandos)
        for dados, veces in TIRADAS[cuantos]:
            valor = yield from self._mejor(posicion.tirar(t, dados), favoritas)
            posicion.volver(marca)
            suma = [llevo + veces * parte for llevo, parte in zip(suma, valor)]
        return [parte / 6**cuantos for parte in suma]

    def _mejor(self, t: Turno, favoritas: list[Jugada]) -> Calculo[Valor]:
        posicion, marca = self.posicion, len(self.posicion.diario)
        if self._nodos >= _TRAMO:
            yield self.rendir_cuentas()
        if not t.jugadas:
            return self.valorar(t)
        bando = posicion.f.bando_de[t.asiento]
        mejor: Valor = []
        jugadas = self._prometedoras(t, favoritas) if favoritas and not t.premio else []
        for jugada in jugadas or posicion.distintas(t):
            sigue = posicion.jugar(t, jugada)
            valor = (yield from self._mejor(sigue, favoritas)) if sigue.jugadas else self.valorar(sigue)
            posicion.volver(marca)
            if not mejor or valor[bando] > mejor[bando]:
                mejor = valor
        return mejor

    def _favoritas(self, asiento: int) -> Calculo[list[Jugada]]:
        """The best move for each face alone."""
        favoritas: list[Jugada] = []
        for cara in range(1, 7):
            t = Turno(asiento, dado=cara)
            if jugadas := self.posicion.legales(t):
                favoritas.append((yield from self.planes(t._replace(jugadas=jugadas)))[0].camino[0])
        return favoritas

    def _prometedoras(self, t: Turno, favoritas: list[Jugada]) -> list[Jugada]:
        """The favourites, and the moves of a piece that would eat with all the steps that are left."""
        posicion, pasos = self.posicion, t.dado + t.otro
        jugadas = []
        for jugada in t.jugadas:
            pieza = jugada[0]
            desde = posicion.sitios[pieza]
            hasta = 0 if desde == CASA else desde + pasos
            promete = jugada in favoritas or (pasos and hasta < PASILLO and posicion.victimas(pieza, hasta))
            if promete and posicion.gemela(t, pieza) == pieza:
                jugadas.append(jugada)
        return jugadas

    def _jugar(self, t: Turno, plan: Plan) -> Turno:
        for jugada in plan.camino:
            t = self.posicion.jugar(t, jugada)
        return t
