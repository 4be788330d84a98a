"""The features of classic Parchís for two, where one network sees both seats at once."""

from __future__ import annotations

from .de_parchis import BARRERA
from .posicion import Posicion
from .tablero import ANILLO, CASA, EXPUESTA, FICHAS_POR_COLOR, META, PASILLO

# How far a rival piece is behind: exact while a roll may cover it, then in bands.
_BANDA = [d if d < 14 else 14 + (d > 20) + (d > 27) + (d > 39) for d in range(ANILLO)]
_BANDAS = _BANDA[-1] + 1
# With two colours there are always rivals far behind, so only the near ones tell anything.
_VISTA_CON_DOS = 20

# Where each family of features starts within a seat's rows. A piece is exposed, safe or in a barrier.
_SITIO = 0  # colour × in a barrier × position
_TRAMO = _SITIO + 2 * 2 * META  # eighth of the way
_EN_SALIDA = _TRAMO + 9  # on a start with rivals still to come out × in a barrier
_ACECHO = _EN_SALIDA + 2  # shelter × distance to a rival behind × quarter of the way
_DETRAS = _ACECHO + 3 * _BANDAS * 4  # shelter × rivals behind × rivals at home × eighth of the way
_RECUENTO = _DETRAS + 3 * 5 * 3 * 8  # pieces at home × pieces in the goal
_AVANCE = _RECUENTO + 9 * 9  # all the seat's steps, in dozens
_POR_ASIENTO = _AVANCE + 49
RASGOS = 2 * _POR_ASIENTO


def rasgos(posicion: Posicion, asiento: int) -> list[int]:
    """The features of a position in which `asiento` is about to roll."""
    lista: list[int] = []
    _rasgos_de(posicion, asiento, 0, lista)
    _rasgos_de(posicion, 1 - asiento, _POR_ASIENTO, lista)
    return lista


def _rasgos_de(posicion: Posicion, asiento: int, base: int, lista: list[int]) -> None:
    f, sitios, rutas = posicion.f, posicion.sitios, posicion.f.rutas
    vista = _VISTA_CON_DOS if f.colores == 2 else ANILLO
    cazadoras = []  # each rival on the ring: its cell, and how far ahead of it counts
    salidas = []
    for pieza in f.piezas[1 - asiento]:
        p = sitios[pieza]
        if p == CASA:
            salidas.append(rutas[pieza][0])
        elif p < PASILLO:
            cazadoras.append((rutas[pieza][p], vista if p + vista < PASILLO else PASILLO - 1 - p))
    por_salir = min(len(salidas), 2)

    en_casa = en_meta = avance = 0
    barreras = []
    for ficha, pieza in enumerate(f.piezas[asiento]):
        p = sitios[pieza]
        avance += p + 1
        if p == CASA:
            en_casa += 1
            continue
        if p == META:
            en_meta += 1
            continue
        celda = rutas[pieza][p]
        doble = 1 if posicion.celdas[celda] & BARRERA else 0
        lista.append(base + _SITIO + (ficha // FICHAS_POR_COLOR * 2 + doble) * META + p)
        lista.append(base + _TRAMO + p // 8)
        if p >= PASILLO or (doble and celda in barreras):
            continue
        if doble:
            barreras.append(celda)
        abrigo = 2 if doble else 0 if EXPUESTA[celda] else 1
        if abrigo and celda in salidas:
            lista.append(base + _EN_SALIDA + doble)
        acecho = base + _ACECHO + (abrigo * 4 + p // 16) * _BANDAS
        detras = 0
        for otra, alcance in cazadoras:
            distancia = (celda - otra) % ANILLO
            if 0 < distancia <= alcance:
                detras += 1
                lista.append(acecho + _BANDA[distancia])
        lista.append(
            base + _DETRAS + ((abrigo * 5 + (detras if detras < 4 else 4)) * 3 + por_salir) * 8 + p // 8
        )
    lista.append(base + _RECUENTO + en_casa * 9 + en_meta)
    lista.append(base + _AVANCE + avance // 12)
