"""The grid, the state, and what can be read off them without looking ahead."""

from __future__ import annotations

from functools import cache
from typing import TypedDict


class Estado(TypedDict):
    lado: int
    jugadores: int
    lineas: list[int | None]  # who drew each
    cajas: list[int | None]  # who won each, row by row
    turno: int | None
    ultima: int | None  # the line just drawn
    racha: int  # boxes won so far in this turn


class Rejilla:
    def __init__(self, lado: int) -> None:
        acostadas = lado * (lado + 1)
        self.lado = lado
        # The two dots of each line, as [column, row].
        self.puntas = [[[x, y], [x + 1, y]] for y in range(lado + 1) for x in range(lado)]
        self.puntas += [[[x, y], [x, y + 1]] for y in range(lado) for x in range(lado + 1)]
        self.bordes = [
            (caja, caja + lado, acostadas + caja + caja // lado, acostadas + caja + caja // lado + 1)
            for caja in range(lado * lado)
        ]
        self.vecinas = [
            [caja for caja, bordes in enumerate(self.bordes) if linea in bordes]
            for linea in range(2 * acostadas)
        ]


@cache
def rejilla(lado: int) -> Rejilla:
    return Rejilla(lado)


def libres(e: Estado) -> list[int]:
    return [linea for linea, dueno in enumerate(e["lineas"]) if dueno is None]


def siguiente(e: Estado) -> int:
    """The seat after the one to move."""
    assert e["turno"] is not None
    return (e["turno"] + 1) % e["jugadores"]


def marcador(e: Estado) -> list[int]:
    return [e["cajas"].count(asiento) for asiento in range(e["jugadores"])]


def ventaja(puntos: list[int], asiento: int) -> int:
    """Over the best of the others."""
    return puntos[asiento] - max(p for otro, p in enumerate(puntos) if otro != asiento)


def inalcanzable(e: Estado, asiento: int) -> bool:
    return ventaja(marcador(e), asiento) > e["cajas"].count(None)


def cajas(cuantas: int) -> str:
    return "1 caja" if cuantas == 1 else f"{cuantas} cajas"


class Croquis:
    """A scratch copy of a position, on which lines can be tried."""

    def __init__(self, rejilla: Rejilla, faltan: list[list[int]]) -> None:
        self.rejilla = rejilla
        self.faltan = faltan  # the free sides of each box

    @classmethod
    def de(cls, e: Estado) -> Croquis:
        r = rejilla(e["lado"])
        return cls(r, [[linea for linea in bordes if e["lineas"][linea] is None] for bordes in r.bordes])

    def libres(self) -> list[int]:
        return sorted({linea for faltan in self.faltan for linea in faltan})

    def cierra(self, linea: int) -> list[int]:
        return [caja for caja in self.rejilla.vecinas[linea] if len(self.faltan[caja]) == 1]

    def abre(self, linea: int) -> bool:
        """Whether the line gives a box its third side."""
        return any(len(self.faltan[caja]) == 2 for caja in self.rejilla.vecinas[linea])

    def con(self, linea: int) -> Croquis:
        faltan = list(self.faltan)
        for caja in self.rejilla.vecinas[linea]:
            faltan[caja] = [otra for otra in faltan[caja] if otra != linea]
        return Croquis(self.rejilla, faltan)

    def cruzar(self, caja: int, linea: int) -> int | None:
        """The box on the other side of a line; None off the board."""
        vecinas = self.rejilla.vecinas[linea]
        return None if len(vecinas) == 1 else vecinas[0] + vecinas[1] - caja

    def seguir(self, caja: int, linea: int) -> tuple[list[int], int | None]:
        """Leaves a box by a line and follows the corridor: the lines crossed, and the box where it stops."""
        cruzadas = [linea]
        donde = self.cruzar(caja, linea)
        while donde is not None and donde != caja and len(self.faltan[donde]) == 2:
            una, otra = self.faltan[donde]
            cruzadas.append(otra if una == cruzadas[-1] else una)
            donde = self.cruzar(donde, cruzadas[-1])
        return cruzadas, donde

    def servidas(self) -> list[int]:
        """The boxes that lack one side."""
        return [caja for caja, faltan in enumerate(self.faltan) if len(faltan) == 1]

    def sin_servidas(self) -> Croquis:
        """The position once a player has taken all that they can."""
        croquis, pendientes = self, self.servidas()
        while pendientes:
            faltan = croquis.faltan[pendientes.pop()]
            if len(faltan) == 1:
                croquis = croquis.con(faltan[0])
                pendientes += self.rejilla.vecinas[faltan[0]]
        return croquis

    def botin(self) -> int:
        """How many boxes go to a player who takes all that they can."""
        return self.sin_servidas().faltan.count([]) - self.faltan.count([])


def trazar(e: Estado, linea: int) -> Estado:
    asiento = e["turno"]
    assert asiento is not None
    lineas, duenos = list(e["lineas"]), list(e["cajas"])
    lineas[linea] = asiento
    r = rejilla(e["lado"])
    cerradas = [caja for caja in r.vecinas[linea] if all(lineas[b] is not None for b in r.bordes[caja])]
    for caja in cerradas:
        duenos[caja] = asiento
    return {
        "lado": e["lado"],
        "jugadores": e["jugadores"],
        "lineas": lineas,
        "cajas": duenos,
        "turno": None if None not in lineas else asiento if cerradas else siguiente(e),
        "ultima": linea,
        "racha": e["racha"] + len(cerradas) if cerradas else 0,
    }
