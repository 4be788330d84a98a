"""The features of classic Parchís for two, where one network sees both seats at once."""

from __future__ import annotations

from functools import cache

from .de_parchis import BARRERA
from .posicion import Posicion
from .tablero import ANILLO, CASA, EXPUESTA, FICHAS_POR_COLOR, META, PASILLO, RUTAS, Formacion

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

# Of a piece in one position: the features that it always lights; the one for standing on a rival's start;
# where its rows of `_ACECHO` begin; and its row of `_DETRAS`, by how many rivals are behind.
_Sitio = tuple[tuple[int, int], int, int, list[int]]
_Propia = tuple[list[int], list[_Sitio], list[_Sitio]]  # its route, and by position: alone, and in a barrier
_Rival = tuple[int, int, list[bytes]]  # the piece, its start, and its `_acechos`


def rasgos(posicion: Posicion, asiento: int) -> list[int]:
    """The features of a position in which `asiento` is about to roll."""
    lista: list[int] = []
    _rasgos_de(posicion, asiento, 0, lista)
    _rasgos_de(posicion, 1 - asiento, _POR_ASIENTO, lista)
    return lista


def _rasgos_de(posicion: Posicion, asiento: int, base: int, lista: list[int]) -> None:
    """Most of a search's time goes here, so all that one piece alone settles is looked up."""
    sitios, celdas = posicion.sitios, posicion.celdas
    suyas, propias, rivales = _tablas(posicion.f, asiento, base)
    acechos = b""  # a row for each rival on the ring, so that a slice reads one cell's column
    salidas = []
    for pieza, salida, filas in rivales:
        if sitios[pieza] == CASA:
            salidas.append(salida)
        else:
            acechos += filas[sitios[pieza]]
    por_salir = 8 * min(len(salidas), 2)

    mios, barreras = sitios[suyas], []
    for p, (ruta, solas, dobles) in zip(mios, propias):
        if not CASA < p < META:
            continue
        celda = ruta[p]
        doble = celdas[celda] & BARRERA
        fijos, en_salida, acecho, detras = dobles[p] if doble else solas[p]
        lista += fijos
        if p >= PASILLO or celda in barreras:
            continue
        if doble:
            barreras.append(celda)
        if en_salida and celda in salidas:
            lista.append(en_salida)
        bandas = acechos[celda::ANILLO].replace(b"\0", b"")
        for banda in bandas:
            lista.append(acecho + banda)
        lista.append(detras[len(bandas)] + por_salir)
    lista.append(base + _RECUENTO + mios.count(CASA) * 9 + mios.count(META))
    lista.append(base + _AVANCE + (sum(mios) + len(mios)) // 12)


@cache
def _tablas(f: Formacion, asiento: int, base: int) -> tuple[slice, list[_Propia], list[_Rival]]:
    suyas = f.piezas[asiento]
    propias = []
    for ficha, pieza in enumerate(suyas):
        solas, dobles = (_en_cada_sitio(f.color[pieza], ficha // FICHAS_POR_COLOR, d, base) for d in (0, 1))
        propias.append((f.rutas[pieza], solas, dobles))
    rivales = [(p, f.rutas[p][0], _acechos(f.color[p], f.colores)) for p in f.piezas[1 - asiento]]
    return slice(suyas[0], suyas[-1] + 1), propias, rivales


@cache
def _en_cada_sitio(color: int, cual: int, doble: int, base: int) -> list[_Sitio]:
    """For the seat's first or second colour, alone or in a barrier."""
    tabla = []
    for p, celda in enumerate(RUTAS[color][:META]):
        abrigo = 2 if doble else 0 if EXPUESTA[celda] else 1
        fijos = base + _SITIO + (cual * 2 + doble) * META + p, base + _TRAMO + p // 8
        acecho = base + _ACECHO + (abrigo * 4 + p // 16) * _BANDAS
        detras = [base + _DETRAS + (abrigo * 5 + min(n, 4)) * 3 * 8 + p // 8 for n in range(9)]
        tabla.append((fijos, base + _EN_SALIDA + doble if abrigo else 0, acecho, detras))
    return tabla


@cache
def _acechos(color: int, colores: int) -> list[bytes]:
    """For each position of a piece, the band at which it stands behind each cell of the ring; else 0."""
    vista = _VISTA_CON_DOS if colores == 2 else ANILLO
    acechos = [b""] * len(RUTAS[color])
    for p in range(PASILLO):
        delante = bytes(_BANDA[: min(vista + 1, PASILLO - p)]).ljust(ANILLO, b"\0")
        corte = ANILLO - RUTAS[color][p]
        acechos[p] = delante[corte:] + delante[:corte]
    return acechos
