"""Sin piedad's search: every way to play a roll with its bonuses, then expectimax over the next roll.

Every value is a chance of winning, for the seat that the call names.
"""

from __future__ import annotations

from typing import NamedTuple

from ..tipos import Calculo
from .posicion import NINGUNA, RACHA_CASTIGADA, Jugada, Posicion, gastar
from .red import Red
from .tablero import CASA, PASILLO
from .turno import Estado

# Each roll with its chance.
_UN_DADO = [([cara], 1 / 6) for cara in range(1, 7)]
_DOS_DADOS = [([a, b], (1 if a == b else 2) / 36) for a in range(1, 7) for b in range(1, a + 1)]
_TRAMO = 250  # nodes between yields: about 10 ms


class Plan(NamedTuple):
    """One way to play all that is left of a roll."""

    valor: float
    jugadas: tuple[Jugada, ...]


class Busqueda:
    def __init__(self, posicion: Posicion, red: Red, podar: bool = False) -> None:
        """With `podar`, the next roll is played only with each face's best move and with captures,
        which takes a seventh of the nodes with two dice."""
        self.posicion = posicion
        self.red = red
        self._podar = podar
        self._favoritas: list[Jugada] = []
        self.nodos = 0  # positions given to the network
        self._contados = 0
        self._vistas: dict[int, float] = {}

    def planes(self, e: Estado) -> list[Plan]:
        """Every plan, twins aside, best first by the network alone."""
        planes: list[Plan] = []
        dado, otro = e["pendientes"]
        self._planear(e["turno"], dado, otro, e["premio"], e["racha"], e["ultima"], (), planes)
        planes.sort(key=lambda plan: -plan.valor)
        return planes

    def huella_tras(self, asiento: int, plan: Plan) -> int:
        hechos = self._jugar(asiento, plan)
        huella = self.posicion.huella
        self._volver(asiento, plan, hechos)
        return huella

    def ahondar(self, e: Estado, plan: Plan) -> Calculo[Plan]:
        """The plan valued one roll further: the rival's, or the mover's own if this one repeats."""
        asiento = e["turno"]
        hechos = self._jugar(asiento, plan)
        if self.posicion.gano(asiento):
            valor = 1.0
        elif e["racha"]:
            valor = yield from self.esperar(asiento, e["racha"], plan.jugadas[-1][0])
        else:
            valor = 1 - (yield from self.esperar(1 - asiento, 0, NINGUNA))
        self._volver(asiento, plan, hechos)
        return Plan(valor, plan.jugadas)

    def esperar(self, asiento: int, racha: int, ultima: int) -> Calculo[float]:
        """The mean, over every roll that `asiento` may make now, of its best plan."""
        if self._podar:
            self._favoritas = [jugada for cara in range(1, 7) for jugada in self._favorita(asiento, cara)]
        media = 0.0
        for dados, probabilidad in _DOS_DADOS if self.posicion.dos_dados else _UN_DADO:
            media += probabilidad * self.tras_tirar(asiento, dados, racha, ultima)
            if self.nodos - self._contados >= _TRAMO:
                yield self.rendir_cuentas()
        self._favoritas = []
        return media

    def tras_tirar(self, asiento: int, dados: list[int], racha: int, ultima: int) -> float:
        dado, otro, repite = self.posicion.tirada(asiento, dados)
        racha = racha + 1 if repite else 0
        if racha == RACHA_CASTIGADA:
            return self._castigada(asiento, ultima)
        return self._planear(asiento, dado, otro, 0, racha, ultima, (), None)

    def rendir_cuentas(self) -> int:
        """The nodes spent since this was last asked."""
        nuevos, self._contados = self.nodos - self._contados, self.nodos
        return nuevos

    def _planear(
        self,
        asiento: int,
        dado: int,
        otro: int,
        premio: int,
        racha: int,
        ultima: int,
        hechas: tuple[Jugada, ...],
        planes: list[Plan] | None,
    ) -> float:
        """The value of the best plan from here. All of them go into `planes`, if it is given."""
        posicion = self.posicion
        jugadas = posicion.jugadas(asiento, dado, otro, premio)
        if premio and not jugadas:
            premio = 0
            jugadas = posicion.jugadas(asiento, dado, otro, 0)
        if not jugadas:
            valor = self._al_acabar(asiento, racha, ultima)
            if planes is not None:
                planes.append(Plan(valor, hechas))
            return valor
        if self._favoritas and not premio:
            jugadas = self._prometedoras(asiento, jugadas, dado + otro)
        mejor = 0.0
        for jugada in jugadas:
            ficha, pasos = jugada
            if posicion.gemela(asiento, ficha) != ficha:
                continue
            queda, queda_otro = gastar(dado, otro, premio, pasos)
            hecho = posicion.mover(asiento, ficha, pasos)
            camino = hechas if planes is None else (*hechas, jugada)
            mejor = max(
                mejor, self._planear(asiento, queda, queda_otro, hecho[0], racha, ficha, camino, planes)
            )
            posicion.deshacer(asiento, ficha, hecho)
        return mejor

    def _favorita(self, asiento: int, cara: int) -> list[Jugada]:
        """The best move for one die alone, if there is any."""
        planes: list[Plan] = []
        self._planear(asiento, cara, 0, 0, 0, NINGUNA, (), planes)
        return list(max(planes).jugadas[:1])

    def _prometedoras(self, asiento: int, jugadas: list[Jugada], suma: int) -> list[Jugada]:
        """The favourites, and the moves of a piece that would eat with all the steps that are left."""
        posicion = self.posicion
        elegidas = []
        for jugada in posicion.sin_gemelas(asiento, jugadas):
            hasta = posicion.destino(asiento, jugada[0], suma)
            if jugada in self._favoritas or (
                hasta < PASILLO and posicion.victima(asiento, jugada[0], hasta) != NINGUNA
            ):
                elegidas.append(jugada)
        return elegidas or jugadas

    def _al_acabar(self, asiento: int, racha: int, ultima: int) -> float:
        if self.posicion.gano(asiento):
            return 1.0
        if not racha:
            return 1 - self._valorar(1 - asiento)
        valor = self._valorar(asiento)
        if racha + 1 == RACHA_CASTIGADA:  # the network knows nothing of streaks; one roll in six repeats
            valor += (self._castigada(asiento, ultima) - valor) / 6
        return valor

    def _castigada(self, asiento: int, ultima: int) -> float:
        posicion = self.posicion
        if not posicion.castigable(asiento, ultima):
            return 1 - self._valorar(1 - asiento)
        estaba = posicion.fichas[asiento][ultima]
        posicion.poner(asiento, ultima, CASA)
        valor = 1 - self._valorar(1 - asiento)
        posicion.poner(asiento, ultima, estaba)
        return valor

    def _valorar(self, asiento: int) -> float:
        clave = 2 * self.posicion.huella + asiento
        valor = self._vistas.get(clave, -1.0)
        if valor < 0:
            self.nodos += 1
            valor = self._vistas[clave] = self.red.valorar(self.posicion, asiento)
        return valor

    def _jugar(self, asiento: int, plan: Plan) -> list[tuple[int, int, int, int]]:
        return [self.posicion.mover(asiento, ficha, pasos) for ficha, pasos in plan.jugadas]

    def _volver(self, asiento: int, plan: Plan, hechos: list[tuple[int, int, int, int]]) -> None:
        for (ficha, _), hecho in zip(reversed(plan.jugadas), reversed(hechos)):
            self.posicion.deshacer(asiento, ficha, hecho)
