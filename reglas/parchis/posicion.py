"""How pieces move. The rules and the searches both play on this one board, which can take a move back."""

from __future__ import annotations

from random import Random

from .tablero import (
    ANILLO,
    CASA,
    EXPUESTA,
    FICHAS_POR_COLOR,
    FUERA,
    META,
    PASILLO,
    PREMIO_COMER,
    PREMIO_META,
    RUTAS,
    SALIR,
)

Jugada = tuple[int, int]  # piece, steps
NINGUNA = -1
RACHA_CASTIGADA = 3

# A cell holds the sum of its pieces' weights, so one mask finds a barrier of either seat.
PESO = (1, 4)
BARRERA = 2 * PESO[0] | 2 * PESO[1]
COMPARTIDA = PESO[0] + PESO[1]


def _huellas() -> list[list[list[int]]]:
    """A random number for each colour and position. Their sum names a position, whichever twin is where."""
    azar = Random(0)
    por_color = [[azar.getrandbits(56) for _ in range(META + 2)] for _ in range(4)]
    return [[por_color[2 * a + f // FICHAS_POR_COLOR] for f in range(len(RUTAS[a]))] for a in (0, 1)]


_HUELLAS = _huellas()


class Posicion:
    def __init__(self, fichas: list[list[int]]) -> None:
        self.fichas = [list(fichas[0]), list(fichas[1])]
        self.dos_dados = len(fichas[0]) > FICHAS_POR_COLOR
        self.celdas = [0] * (FUERA + 1)
        self.huella = 0
        for asiento in (0, 1):
            for ficha, posicion in enumerate(fichas[asiento]):
                self.celdas[RUTAS[asiento][ficha][posicion]] += PESO[asiento]
                self.huella += _HUELLAS[asiento][ficha][posicion]

    def poner(self, asiento: int, ficha: int, hasta: int) -> None:
        desde = self.fichas[asiento][ficha]
        self.fichas[asiento][ficha] = hasta
        ruta, huellas = RUTAS[asiento][ficha], _HUELLAS[asiento][ficha]
        self.celdas[ruta[desde]] -= PESO[asiento]
        self.celdas[ruta[hasta]] += PESO[asiento]
        self.huella += huellas[hasta] - huellas[desde]

    def gano(self, asiento: int) -> bool:
        return self.fichas[asiento].count(META) == len(self.fichas[asiento])

    def en_barrera(self, asiento: int, ficha: int) -> bool:
        return self.es_barrera(asiento, ficha, self.fichas[asiento][ficha])

    def es_barrera(self, asiento: int, ficha: int, posicion: int) -> bool:
        """Whether a barrier of either seat stands at that position of the piece's route."""
        celda = RUTAS[asiento][ficha][posicion]
        return celda != FUERA and self.celdas[celda] & BARRERA != 0

    def tirada(self, asiento: int, dados: list[int]) -> tuple[int, int, bool]:
        """The steps of each die (0 for none), and whether the roll repeats."""
        if self.dos_dados:
            return dados[0], dados[1], dados[0] == dados[1]
        if dados[0] == 6:
            return self._seis(asiento), 0, True
        return dados[0], 0, False

    def tope(self, asiento: int, ficha: int, pasos: int) -> int:
        """The position that stops a piece on the board from taking those steps; NINGUNA if none does."""
        desde = self.fichas[asiento][ficha]
        hasta = desde + pasos
        if hasta > META:
            return META
        ruta, celdas = RUTAS[asiento][ficha], self.celdas
        for posicion in range(desde + 1, min(hasta + 1, META)):
            if celdas[ruta[posicion]] & BARRERA:
                return posicion
        return hasta if hasta < META and celdas[ruta[hasta]] == COMPARTIDA else NINGUNA

    def jugadas(self, asiento: int, dado: int, otro: int, premio: int) -> list[Jugada]:
        """What can be played of a bonus or, with none due, of the dice that are left. Twins are listed."""
        if premio:
            return self._avances(asiento, premio)
        jugadas = self._con_dado(asiento, dado) if dado else []
        if otro and otro != dado:
            jugadas += self._con_dado(asiento, otro)
            if dado and dado + otro == SALIR:
                jugadas += self._salidas(asiento)
        return jugadas

    def sin_gemelas(self, asiento: int, jugadas: list[Jugada]) -> list[Jugada]:
        return [jugada for jugada in jugadas if self.gemela(asiento, jugada[0]) == jugada[0]]

    def gemela(self, asiento: int, ficha: int) -> int:
        """The first piece of the same colour in the same place, which may be this one."""
        fichas = self.fichas[asiento]
        primera = ficha - ficha % FICHAS_POR_COLOR
        while fichas[primera] != fichas[ficha]:
            primera += 1
        return primera

    def destino(self, asiento: int, ficha: int, pasos: int) -> int:
        desde = self.fichas[asiento][ficha]
        return 0 if desde == CASA else desde + pasos

    def victima(self, asiento: int, ficha: int, hasta: int) -> int:
        """The rival piece that a legal move to that position eats, or NINGUNA."""
        celda = RUTAS[asiento][ficha][hasta]
        if (EXPUESTA[celda] or hasta == 0) and self.celdas[celda]:
            rutas = RUTAS[1 - asiento]
            for rival, posicion in enumerate(self.fichas[1 - asiento]):
                if rutas[rival][posicion] == celda:
                    return rival
        return NINGUNA

    def mover(self, asiento: int, ficha: int, pasos: int) -> tuple[int, int, int, int]:
        """Plays a legal move. Returns its bonus, where it began, the piece eaten and where that stood."""
        desde = self.fichas[asiento][ficha]
        hasta = self.destino(asiento, ficha, pasos)
        comida = self.victima(asiento, ficha, hasta)
        self.poner(asiento, ficha, hasta)
        if comida == NINGUNA:
            return PREMIO_META if hasta == META else 0, desde, NINGUNA, CASA
        estaba = self.fichas[1 - asiento][comida]
        self.poner(1 - asiento, comida, CASA)
        return PREMIO_COMER, desde, comida, estaba

    def deshacer(self, asiento: int, ficha: int, hecho: tuple[int, int, int, int]) -> None:
        _, desde, comida, estaba = hecho
        self.poner(asiento, ficha, desde)
        if comida != NINGUNA:
            self.poner(1 - asiento, comida, estaba)

    def castigable(self, asiento: int, ultima: int) -> bool:
        """Whether a third repeating roll would send the last piece moved home."""
        return ultima != NINGUNA and self.fichas[asiento][ultima] < PASILLO

    def amenazas(self, asiento: int, ficha: int) -> int:
        """How many faces of the rival's die would eat the piece outright."""
        rival = 1 - asiento
        caras = 0
        for otra in range(len(self.fichas[rival])):
            caras |= 1 << self.puede_comer(rival, otra, ficha)
        return bin(caras >> 1).count("1")

    def puede_comer(self, asiento: int, ficha: int, presa: int) -> int:
        """The steps of the one die with which a piece could eat that rival piece now; 0 if there is none."""
        celda = RUTAS[1 - asiento][presa][self.fichas[1 - asiento][presa]]
        desde, ruta = self.fichas[asiento][ficha], RUTAS[asiento][ficha]
        pasos = SALIR if desde == CASA else (celda - ruta[desde]) % ANILLO
        if celda >= ANILLO or not (0 < pasos < 6 or pasos == self._seis(asiento)):
            return 0
        hasta = self.destino(asiento, ficha, pasos)
        if hasta >= PASILLO or self.victima(asiento, ficha, hasta) != presa:
            return 0
        return pasos if (ficha, pasos) in self._con_dado(asiento, pasos) else 0

    def _seis(self, asiento: int) -> int:
        """The steps of a 6."""
        return 6 if self.dos_dados or CASA in self.fichas[asiento] else 7

    def _con_dado(self, asiento: int, pasos: int) -> list[Jugada]:
        if pasos == SALIR:
            return self._salidas(asiento) or self._avances(asiento, pasos)
        jugadas = self._avances(asiento, pasos)
        if pasos >= 6 and not self.dos_dados:
            return [jugada for jugada in jugadas if self.en_barrera(asiento, jugada[0])] or jugadas
        return jugadas

    def _salidas(self, asiento: int) -> list[Jugada]:
        rutas, tapada = RUTAS[asiento], 2 * PESO[asiento]
        return [
            (ficha, SALIR)
            for ficha, posicion in enumerate(self.fichas[asiento])
            if posicion == CASA and self.celdas[rutas[ficha][0]] != tapada
        ]

    def _avances(self, asiento: int, pasos: int) -> list[Jugada]:
        return [
            (ficha, pasos)
            for ficha, posicion in enumerate(self.fichas[asiento])
            if posicion != CASA and self.tope(asiento, ficha, pasos) == NINGUNA
        ]


def gastar(dado: int, otro: int, premio: int, pasos: int) -> tuple[int, int]:
    """The dice that are left after a move. Steps that match neither die are their sum."""
    if premio:
        return dado, otro
    if pasos == dado:
        return 0, otro
    return (dado, 0) if pasos == otro else (0, 0)
