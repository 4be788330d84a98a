"""The features of every table but the classic duel: one list a side, which one network scores in turn."""

from __future__ import annotations

from .de_parchis import BARRERA
from .posicion import Posicion, Turno
from .tablero import ANILLO, CASA, EXPUESTA, META, PASILLO

_VISTA = 20  # a rival further behind than this is only counted
# How far behind it is: exact while a roll may cover it, then in two bands.
_BANDA = [min(d, 13) + (d > 16) - 1 for d in range(_VISTA + 1)]
_BANDAS = _BANDA[-1] + 1
_MESAS = 5  # two, three or four seats; teams; two colours
_VENTAJAS = 12

# Where each family starts. A piece *counts* if it is among the leading ones that it takes to win;
# its *worth* is its quarter of the way if it does; and it is exposed, safe or in a barrier.
_SITIO = 0  # counts × in a barrier × position
_TRAMO = _SITIO + 2 * 2 * (META + 2)  # table × counts × eighth of the way
_EN_SALIDA = _TRAMO + _MESAS * 2 * 10  # on a start with rivals still to come out: worth × in a barrier
_ACECHO = _EN_SALIDA + 5 * 2  # exposed, with a rival behind: who rolls first × worth × distance
_TAPON = _ACECHO + 2 * 5 * _BANDAS  # sheltered, with a rival behind: in a barrier × distance
_CAZA = _TAPON + 2 * _BANDAS  # behind a rival: its shelter × who rolls first × distance
_DETRAS = _CAZA + 3 * 2 * _BANDAS  # shelter × worth × rivals that have yet to pass it
_RECUENTO = _DETRAS + 3 * 5 * 7  # pieces at home × pieces still to arrive
_AFUERA = _RECUENTO + 9 * 9  # table × pieces on the ring
_ZAGA = _AFUERA + _MESAS * 9  # the last piece that counts
_FALTA = _ZAGA + 19  # the steps left, in dozens
_VENTAJA = _FALTA + 49  # over the best rival, in dozens × how near the end the leader is
_ESPERA = _VENTAJA + (2 * _VENTAJAS + 1) * 3  # table × pace × seats that roll first
_TIRO = _ESPERA + _MESAS * 2 * 4  # the side to roll: its pairs or its failed tries
RASGOS = _TIRO + 5


def rasgos(posicion: Posicion, t: Turno) -> list[list[int]]:
    f, sitios = posicion.f, posicion.sitios
    mesa = 3 if f.parejas else 4 if f.colores == 2 else f.asientos - 2
    listas: list[list[int]] = [[] for _ in f.bandos]
    anillo = []  # each piece on the ring: its cell, the steps that it has left there, its side and its wait
    presas = []
    salidas = []  # each piece at home: its start and its side
    faltas = []
    for bando, lista in enumerate(listas):
        suyas = sorted([16 * sitios[pieza] + pieza for pieza in f.propias[bando]], reverse=True)
        en_casa = en_meta = afuera = falta = 0
        for puesto, suya in enumerate(suyas):
            sitio, pieza = suya >> 4, suya & 15
            cuenta, celda = puesto < f.para_ganar, f.rutas[pieza][sitio]
            doble = not posicion.carcel and CASA < sitio < META and posicion.celdas[celda] & BARRERA != 0
            lista.append(_SITIO + (2 * cuenta + doble) * (META + 2) + sitio + 1)
            if cuenta:
                falta += META - sitio
            if sitio == META:
                en_meta += 1
                continue
            lista.append(_TRAMO + (2 * mesa + cuenta) * 10 + sitio // 8 + 1)
            if sitio == CASA:
                en_casa += 1
                salidas.append((f.rutas[pieza][0], bando))
            elif sitio < PASILLO:
                afuera += 1
                espera = (f.asiento[pieza] - t.asiento) % f.asientos
                anillo.append((celda, PASILLO - 1 - sitio, bando, espera))
                abrigo = 2 if doble else 0 if EXPUESTA[celda] else 1
                presas.append((celda, bando, espera, abrigo, sitio // 16 if cuenta else 4))
        faltas.append(falta)
        espera = (bando - t.asiento) % len(listas)
        lista.append(_RECUENTO + en_casa * 9 + f.para_ganar - en_meta)
        lista.append(_AFUERA + mesa * 9 + afuera)
        lista.append(_ZAGA + (suyas[f.para_ganar - 1] >> 4) // 4 + 1)
        lista.append(_FALTA + falta // 12)
        lista.append(_ESPERA + (2 * mesa + f.rapido) * 4 + espera)

    for celda, bando, espera, abrigo, valia in presas:
        lista, detras, en_salida = listas[bando], 0, False
        for otra, alcance, rival, suya in anillo:
            if rival != bando:
                distancia = (celda - otra) % ANILLO
                if 0 < distancia <= alcance:
                    detras += 1
                    if distancia <= _VISTA:
                        banda, antes = _BANDA[distancia], suya < espera
                        fila = (
                            _TAPON + (abrigo - 1) * _BANDAS
                            if abrigo
                            else _ACECHO + (5 * antes + valia) * _BANDAS
                        )
                        lista.append(fila + banda)
                        listas[rival].append(_CAZA + (2 * abrigo + antes) * _BANDAS + banda)
        for salida, rival in salidas:
            if rival != bando:
                en_salida = en_salida or salida == celda
                detras += (celda - salida) % ANILLO < 2 * _VISTA
        if en_salida:
            lista.append(_EN_SALIDA + 2 * valia + (abrigo == 2))
        lista.append(_DETRAS + (5 * abrigo + valia) * 7 + min(detras, 6))

    primera, segunda = sorted(faltas)[:2]
    fase = (primera > 40) + (primera > 120)
    for lista, falta in zip(listas, faltas):
        ventaja = ((segunda if falta == primera else primera) - falta + 6) // 12
        lista.append(_VENTAJA + (max(-_VENTAJAS, min(ventaja, _VENTAJAS)) + _VENTAJAS) * 3 + fase)
    if posicion.carcel:
        listas[f.bando_de[t.asiento]].append(_TIRO + (2 + t.fallidos if t.fallidos else t.racha))
    return listas
