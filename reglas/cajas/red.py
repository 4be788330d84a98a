"""A position as chains, loops and the junctions between them.

A box that lacks three or four sides is a junction. A *tramo* is a corridor of boxes that lack two,
from a junction or the edge to another; one of no boxes is a line that gives nothing away.
Once no box is there for the taking, the game depends only on these tramos: the *red*.

A tramo is one integer: its boxes in the top bits, and below them two bits a junction, which count its
ends there. So a sorted red starts with its cheapest moves, and joining two tramos is an addition.
"""

from __future__ import annotations

from bisect import insort
from collections.abc import Callable
from typing import NamedTuple

from .rejilla import Croquis

Red = tuple[int, ...]
Anadir = Callable[[list[int], int], None]  # how a tramo joins a red: `sin_parejas`, or plain `insort`

ANILLO = 1 << 72  # marks a closed loop
BITS = 73
CAJA = 1 << BITS
PUNTAS = CAJA - 1

# What a player leaves behind to keep control.
PEAJE_DE_CADENA = 2
PEAJE_DE_ANILLO = 4


class Bocado(NamedTuple):
    """What the player to move has before them."""

    cajas: int  # that they can take in a row
    peaje: int  # the last of those, which they may leave to make the rival move next; 0 if they cannot
    red: Red  # what remains afterwards


def ofertas(croquis: Croquis) -> list[tuple[int, list[int]]]:
    """Each box that can be taken, as (toll, lines). The first line takes it.

    With a toll, it starts the last two of a chain or the last four of a loop, and the second line
    declines them. Without one, taking it is never a mistake.
    """
    lista = []
    for caja in croquis.servidas():
        lineas, final = croquis.seguir(caja, croquis.faltan[caja][0])
        if final is not None and len(croquis.faltan[final]) == 1:
            lista.append((PEAJE_DE_ANILLO if len(lineas) == 3 else 0, lineas))
        else:
            lista.append((PEAJE_DE_CADENA if len(lineas) == 2 else 0, lineas))
    return lista


def tomas_seguras(lista: list[tuple[int, list[int]]]) -> list[int]:
    """The lines that take a box and still leave the cheapest way of keeping control."""
    gratis = [lineas[0] for peaje, lineas in lista if not peaje]
    if gratis or not lista:
        return gratis
    _, reserva = min(lista)
    return [lineas[0] for _, lineas in lista if lineas[0] not in reserva]


def sin_parejas(red: list[int], tramo: int) -> None:
    """Between two players, two loose chains of one box, or of two, cancel out: each is handed one."""
    if (tramo == CAJA or tramo == 2 * CAJA) and tramo in red:
        red.remove(tramo)
    else:
        insort(red, tramo)


def morder(croquis: Croquis, anadir: Anadir = sin_parejas) -> Bocado:
    cajas = peaje = 0
    while lista := ofertas(croquis):
        seguras = tomas_seguras(lista)
        if not seguras:
            peaje = lista[0][0]
        linea = seguras[0] if seguras else lista[0][1][0]
        cajas += len(croquis.cierra(linea))
        croquis = croquis.con(linea)
    return Bocado(cajas, peaje, _tejer(croquis, anadir))


def _tejer(croquis: Croquis, anadir: Anadir) -> Red:
    """The red of a position with no box to take."""
    faltan = croquis.faltan
    vistas: set[int] = set()
    tramos = []
    for caja, lineas in enumerate(faltan):
        if len(lineas) > 2:
            for linea in lineas:
                if linea not in vistas:
                    cruzadas, final = croquis.seguir(caja, linea)
                    vistas.update(cruzadas)
                    puntas = (1 << 2 * caja) + (0 if final is None else 1 << 2 * final)
                    tramos.append((len(cruzadas) - 1) * CAJA + puntas)
    for caja, lineas in enumerate(faltan):
        if len(lineas) == 2 and lineas[0] not in vistas:
            cruzadas, final = croquis.seguir(caja, lineas[0])
            if final is None:
                cruzadas += croquis.seguir(caja, lineas[1])[0]
            vistas.update(cruzadas)
            tramos.append((len(cruzadas) - 1) * CAJA if final is None else len(cruzadas) * CAJA + ANILLO)
    red: list[int] = []
    for tramo in tramos:
        anadir(red, tramo)
    return tuple(red)


def cortar(red: Red, tramo: int, anadir: Anadir = sin_parejas) -> tuple[int, Red]:
    """How many boxes a line in this tramo gives away, and the red once they are taken."""
    resto = list(red)
    resto.remove(tramo)
    cajas = tramo >> BITS
    puntas = tramo & ANILLO - 1
    while puntas:
        nudo = 1 << (puntas.bit_length() - 1 & ~1)
        campo = 3 * nudo
        puntas &= nudo - 1
        quedan = [otro for otro in resto if otro & campo]
        if len(quedan) == 2:
            uno, otro = quedan
            if uno & otro & nudo:  # two ends are left: the junction is now part of a corridor
                resto.remove(uno)
                resto.remove(otro)
                anadir(resto, uno + otro - 2 * nudo + CAJA)
        elif len(quedan) == 1:
            uno = quedan[0]
            resto.remove(uno)
            if uno & nudo:  # one end is left: the junction falls, and its last tramo with it
                cajas += 1 + (uno >> BITS)
                puntas = (uno & PUNTAS) - nudo
            else:
                insort(resto, uno - 2 * nudo + CAJA + ANILLO)
    return cajas, tuple(resto)
