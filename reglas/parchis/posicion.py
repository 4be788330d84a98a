"""What Parchís and Parqués share: pieces on a board that can take moves back, and the shape of a turn.

The rules and the searches both play on this one board, so a search knows neither game by name.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from .tablero import ANILLO, CASA, FICHAS_POR_COLOR, FUERA, META, PASILLO, Formacion

Jugada = tuple[int, int]  # piece, steps
Camino = tuple[Jugada, ...]
NINGUNA = -1
CORONAR = 0  # the steps of a crowning
TERCERA = 3  # the repeating roll that is not played

# A cell holds the sum of its pieces' weights: three bits a seat.
PESO = (1, 8, 64, 512)

_azar = Random(0)
# A random number for each colour and position. Their sum tells apart the boards that one `Posicion`
# goes through, whichever twin is where.
_HUELLAS = [[_azar.getrandbits(56) for _ in range(META + 2)] for _ in range(4)]


class Turno(NamedTuple):
    """How far a turn has come. With no `jugadas` the seat is to roll, unless the match is over."""

    asiento: int
    racha: int = 0  # repeating rolls in a row; 0 if the last one did not repeat
    ultima: int = NINGUNA  # Parchís: the last piece moved
    fallidos: int = 0  # Parqués: tries at leaving jail that brought no pair
    dado: int = 0  # the steps of each die; 0 once spent, or where there is no die
    otro: int = 0
    premio: int = 0  # Parchís: the bonus that is due
    soplo: int = NINGUNA  # Parqués: the piece that is jailed unless this roll eats
    jugadas: Sequence[Jugada] = ()  # twins are listed


# Each seat's turn as it begins: most ends of a search are one of these.
NUEVO = [Turno(asiento) for asiento in range(len(PESO))]


class Posicion(ABC):
    carcel: bool  # whether the game is Parqués
    casa: str  # where pieces wait, in words

    def __init__(self, f: Formacion, sitios: list[int]) -> None:
        self.f = f
        self.sitios = sitios  # each piece's position
        self.celdas = celdas = [0] * (FUERA + 1)
        self.diario: list[tuple[int, int]] = []  # each piece that was moved, and where it stood
        self.huella = 0
        for ruta, asiento, sitio in zip(f.rutas, f.asiento, sitios):
            celdas[ruta[sitio]] += PESO[asiento]

    @abstractmethod
    def cuantos_dados(self, asiento: int) -> int: ...

    @abstractmethod
    def tirar(self, t: Turno, dados: Sequence[int]) -> Turno:
        """Plays what a roll does by itself."""

    @abstractmethod
    def jugar(self, t: Turno, jugada: Jugada) -> Turno:
        """Plays one of `t.jugadas`, and drops whatever cannot be played after it."""

    @abstractmethod
    def legales(self, t: Turno) -> list[Jugada]:
        """What `t.jugadas` should be."""

    @abstractmethod
    def victimas(self, pieza: int, hasta: int) -> list[int]:
        """The pieces that a legal move to that position eats."""

    def en_barrera(self, pieza: int) -> bool:
        return False

    def poner(self, pieza: int, hasta: int) -> None:
        self.diario.append((pieza, self.sitios[pieza]))
        self._colocar(pieza, hasta)

    def volver(self, marca: int) -> None:
        """Takes back all that was done since the `diario` was that long."""
        diario = self.diario
        while len(diario) > marca:
            pieza, sitio = diario.pop()
            self._colocar(pieza, sitio)

    def _colocar(self, pieza: int, hasta: int) -> None:
        f, desde = self.f, self.sitios[pieza]
        self.sitios[pieza] = hasta
        ruta, huellas, peso = f.rutas[pieza], _HUELLAS[f.color[pieza]], PESO[f.asiento[pieza]]
        self.celdas[ruta[desde]] -= peso
        self.celdas[ruta[hasta]] += peso
        self.huella += huellas[hasta] - huellas[desde]

    def llevar(self, pieza: int, hasta: int) -> bool:
        """Moves a piece, and says whether it ate."""
        comidas = self.victimas(pieza, hasta)
        self.poner(pieza, hasta)
        for comida in comidas:
            self.poner(comida, CASA)
        return bool(comidas)

    def destino(self, jugada: Jugada) -> int:
        pieza, pasos = jugada
        if pasos == CORONAR:
            return META
        return 0 if self.sitios[pieza] == CASA else self.sitios[pieza] + pasos

    def come(self, jugada: Jugada) -> list[int]:
        return self.victimas(jugada[0], self.destino(jugada))

    def celda(self, pieza: int) -> int:
        return self.f.rutas[pieza][self.sitios[pieza]]

    def rivales_en(self, celda: int, pieza: int) -> list[int]:
        f = self.f
        return [otra for otra in f.rivales[f.bando[pieza]] if f.rutas[otra][self.sitios[otra]] == celda]

    def dueno(self, asiento: int) -> int:
        """The seat whose pieces `asiento` plays: its partner's, once its own are in the goal."""
        if self.f.parejas and min(self.sitios[4 * asiento : 4 * asiento + 4]) == META:
            return asiento ^ 2
        return asiento

    def piezas_de(self, asiento: int) -> list[int]:
        return self.f.piezas[self.dueno(asiento)]

    def en_meta(self, bando: int) -> int:
        return [self.sitios[pieza] for pieza in self.f.propias[bando]].count(META)

    def gano(self, bando: int) -> bool:
        return self.sitios.count(META) >= self.f.para_ganar and self.en_meta(bando) >= self.f.para_ganar

    def ganador(self) -> int | None:
        """The side that has won."""
        if self.sitios.count(META) >= self.f.para_ganar:
            for bando in range(len(self.f.bandos)):
                if self.gano(bando):
                    return bando
        return None

    def gemela(self, t: Turno, pieza: int) -> int:
        """The first piece of its colour in its place, maybe itself. One that may be blown has no twin."""
        if pieza == t.soplo:
            return pieza
        primera = self.sitios.index(self.sitios[pieza], pieza - pieza % FICHAS_POR_COLOR)
        return self.sitios.index(self.sitios[pieza], primera + 1) if primera == t.soplo else primera

    def distintas(self, t: Turno) -> list[Jugada]:
        """Its moves, twins aside."""
        return [jugada for jugada in t.jugadas if self.gemela(t, jugada[0]) == jugada[0]]

    def finales(self, t: Turno, camino: Camino = ()) -> Iterator[tuple[Camino, Turno]]:
        """Every way to play what is left of a roll, twins aside. The board stands at each end in turn."""
        if not t.jugadas:
            yield camino, t
        marca = len(self.diario)
        for jugada in t.jugadas:
            if self.gemela(t, jugada[0]) == jugada[0]:
                sigue, andado = self.jugar(t, jugada), (*camino, jugada)
                yield from self.finales(sigue, andado) if sigue.jugadas else [(andado, sigue)]
                self.volver(marca)

    def clave(self, t: Turno) -> tuple[int, int, int, int, int]:
        """What tells apart two moments at which someone is to roll."""
        en_vilo = NINGUNA  # the piece that one more repeat would punish, whichever twin it is
        if t.racha + 1 == TERCERA and t.ultima != NINGUNA:
            en_vilo = 4 * self.celda(t.ultima) + self.f.color[t.ultima]
        return self.huella, t.asiento, t.racha, t.fallidos, en_vilo

    def distancia(self, cazadora: int, presa: int) -> int:
        """The steps that would put one piece on another along the ring; 0 if it never gets there."""
        desde, celda = self.sitios[cazadora], self.celda(presa)
        if desde == CASA or desde >= PASILLO or celda >= ANILLO:
            return 0
        pasos = (celda - self.celda(cazadora)) % ANILLO
        return pasos if desde + pasos < PASILLO else 0

    def lugar(self, pieza: int, sitio: int | None = None) -> str:
        """«la casilla 30», «la meta»: where a piece stands, or that position of its route."""
        sitio = self.sitios[pieza] if sitio is None else sitio
        if sitio == CASA:
            return self.casa
        if sitio == META:
            return "la meta"
        if sitio >= PASILLO:
            return f"la casilla {sitio - PASILLO + 1} del pasillo"
        return f"la casilla {self.f.rutas[pieza][sitio] + 1}"


def gastar(t: Turno, pasos: int) -> tuple[int, int]:
    """The dice that are left after a move. Steps that match neither die are their sum."""
    if t.premio:
        return t.dado, t.otro
    if pasos == t.dado:
        return 0, t.otro
    return (t.dado, 0) if pasos == t.otro else (0, 0)
