"""Alpha-beta with a null window and a transposition table.

Inside the search a value is what the mover gains on the rival from the seeds still in the pits,
so positions that differ only in their stores share an entry. Depth counts whole turns:
a sowing that repeats costs none.
"""

from __future__ import annotations

from collections.abc import Callable
from math import inf

from ..tipos import Calculo
from . import pesos
from .filas import PASOS, REPITE, Pasos, Tasador, empacar
from .siembra import FILAS, GRANEROS, Estado, dueno, sembrar

HASTA_EL_FINAL = 1_000  # a depth that no game reaches
_TANDA = 4_000  # nodes between yields

# The worth of the row of the player to move, and of the other.
Criterio = tuple[Tasador, Tasador]
APRENDIDO: Criterio = (Tasador(pesos.EN_TURNO), Tasador(pesos.EN_ESPERA))
# Position -> depth searched, lower bound, upper bound, and its sowings with the best first.
Tabla = dict[tuple[int, int], tuple[int, int, int, Pasos]]


class Agotada(Exception):
    """The budget ran out before the answer."""


class _Pausa(Exception):
    """Unwinds the search so that it can yield. What it had proved stays in the table."""


def en_juego(e: Estado) -> int:
    return sum(e["hoyos"][:6]) + sum(e["hoyos"][7:13])


class Busqueda:
    """Values are final leads of the seat that sows. A node is a sowing made."""

    def __init__(self, en_vacio: bool, criterio: Criterio = APRENDIDO) -> None:
        self.tope = inf
        self.nodos = 0
        self._tabla: Tabla = {}
        self._probar, self._cobrar = _motor(en_vacio, criterio, self._tabla)

    def __del__(self) -> None:
        # The closures form a cycle, so their tables would pile up for one long pause of the collector.
        self._tabla.clear()

    def valor(self, e: Estado, hoyo: int, hondura: int, supuesto: int) -> Calculo[int]:
        """Closes in on a pit's value from a guess, one null window at a time."""
        bajo, alto, valor = -inf, inf, supuesto
        while bajo < alto:
            meta = valor + 1 if valor == bajo else valor
            valor = yield from self.cota(e, hoyo, hondura, meta)
            bajo, alto = (valor, alto) if valor >= meta else (bajo, valor)
        return valor

    def mejores(
        self, e: Estado, hoyos: list[int], hondura: int, supuesto: int
    ) -> Calculo[tuple[int, list[int]]]:
        """The best value, and every pit that has it. The likeliest should come first."""
        valor, mejores = (yield from self.valor(e, hoyos[0], hondura, supuesto)), hoyos[:1]
        for hoyo in hoyos[1:]:
            cota = yield from self.cota(e, hoyo, hondura, valor)
            if cota >= valor:
                suyo = yield from self.valor(e, hoyo, hondura, cota)
                if suyo > valor:
                    valor, mejores = suyo, []
                if suyo == valor:
                    mejores.append(hoyo)
        return valor, mejores

    def cota(self, e: Estado, hoyo: int, hondura: int, meta: int) -> Calculo[int]:
        """A lower bound on a pit's value if that is `meta` or more; else an upper bound."""
        yo, despues = dueno(hoyo), sembrar(e, hoyo)[0]
        hoyos, turno = despues["hoyos"], despues["turno"]
        ventaja = hoyos[GRANEROS[yo]] - hoyos[GRANEROS[1 - yo]]
        if turno is None:
            return ventaja
        propia, ajena = (empacar([hoyos[n] for n in FILAS[asiento]]) for asiento in (turno, 1 - turno))
        if turno == yo:
            return ventaja + (
                yield from self._por_tandas(propia, ajena, en_juego(despues), hondura, meta - ventaja)
            )
        return ventaja - (
            yield from self._por_tandas(propia, ajena, en_juego(despues), hondura - 1, ventaja - meta + 1)
        )

    def _por_tandas(self, propia: int, ajena: int, quedan: int, hondura: int, meta: int) -> Calculo[int]:
        while True:
            if self.nodos >= self.tope:
                raise Agotada
            try:
                valor = self._probar(propia, ajena, quedan, hondura, meta)
            except _Pausa:
                valor = None
            gastados = self._cobrar()
            self.nodos += gastados
            yield gastados
            if valor is not None:
                return valor


def _motor(
    en_vacio: bool, criterio: Criterio, tabla: Tabla
) -> tuple[Callable[[int, int, int, int, int], int], Callable[[], int]]:
    """The inner loop, as a closure because its variables are the fastest to reach; and its node counter."""
    en_turno, en_espera = criterio
    nodos = 0

    def cobrar() -> int:
        nonlocal nodos
        gastados, nodos = nodos, 0
        return gastados

    def ultimo_turno(propia: int, ajena: int, quedan: int, meta: int) -> int:
        """Most nodes are here, where the table would cost more than it saves."""
        nonlocal nodos
        mejor = -99
        for mia, suya, guarda, fin in PASOS[propia]:
            nodos += 1
            mia += propia
            suya += ajena
            if fin >= 0:  # written out in both loops, as a call would cost more than the sowing
                if presa := suya >> fin & 63:
                    suya -= presa << fin
                    guarda += presa
                elif not en_vacio:  # the seed stays where it fell
                    mia += 1 << 30 - fin
                    guarda -= 1
            if not mia:
                valor = 2 * guarda - quedan
            elif not suya:
                valor = quedan
            elif fin == REPITE:
                valor = guarda + ultimo_turno(mia, suya, quedan - guarda, meta - guarda)
            else:
                valor = guarda + en_espera[mia] - en_turno[suya]
            if valor > mejor:
                if valor >= meta:
                    return valor
                mejor = valor
        return mejor

    def probar(propia: int, ajena: int, quedan: int, hondura: int, meta: int) -> int:
        nonlocal nodos
        if quedan < meta:
            return quedan
        if -quedan >= meta:
            return -quedan
        if hondura == 1:
            return ultimo_turno(propia, ajena, quedan, meta)
        clave = (propia, ajena)
        sabido = tabla.get(clave)
        if sabido is None:
            bajo, alto, pasos = -99, 99, PASOS[propia]
        else:
            vista, bajo, alto, pasos = sabido
            if vista < hondura:
                bajo, alto = -99, 99
            elif bajo >= meta:
                return bajo
            elif alto < meta:
                return alto

        menos = hondura if hondura > HASTA_EL_FINAL // 2 else hondura - 1
        mejor = -99
        for paso in pasos:
            nodos += 1
            mia, suya, guarda, fin = paso
            mia += propia
            suya += ajena
            if fin >= 0:
                if presa := suya >> fin & 63:
                    suya -= presa << fin
                    guarda += presa
                elif not en_vacio:  # the seed stays where it fell
                    mia += 1 << 30 - fin
                    guarda -= 1
            if not mia:
                valor = 2 * guarda - quedan
            elif not suya:
                valor = quedan
            elif fin == REPITE:
                valor = guarda + probar(mia, suya, quedan - guarda, hondura, meta - guarda)
            elif menos == 1:
                valor = guarda - ultimo_turno(suya, mia, quedan - guarda, guarda - meta + 1)
            else:
                valor = guarda - probar(suya, mia, quedan - guarda, menos, guarda - meta + 1)
            if valor >= meta:
                if paso is not pasos[0]:
                    n = pasos.index(paso)
                    pasos = (paso, *pasos[:n], *pasos[n + 1 :])
                tabla[clave] = (hondura, valor, alto, pasos)
                return valor
            if valor > mejor:
                mejor = valor
        tabla[clave] = (hondura, bajo, mejor, pasos)
        if nodos >= _TANDA:  # only once something is proved, so that every slice gets further
            raise _Pausa
        return mejor

    return probar, cobrar
