"""Positions, and a solver that tries every order of the free lines and knows nothing of chains."""

from random import Random

import numpy as np

from reglas.cajas import CAJAS
from reglas.cajas.rejilla import Croquis, Estado, libres, rejilla


def linea(numero: object) -> dict[str, object]:
    return {"t": "linea", "linea": numero}


def dibujo(texto: str) -> Estado:
    """Seat 0 to move on a board drawn with +, - and |. Closed boxes are seat 1's."""
    filas = [fila.strip().replace(":", " ") for fila in texto.strip().splitlines()]
    lado = len(filas) // 2
    e, r = CAJAS.inicial(lado=lado), rejilla(lado)
    e["lineas"] = [None if filas[de[1] + a[1]][de[0] + a[0]] == " " else 1 for de, a in r.puntas]
    e["cajas"] = [None if faltan else 1 for faltan in Croquis.de(e).faltan]
    return e


def jugada_hasta(lado: int, quedan: int, azar: Random, descuido: float) -> Estado:
    """Careful play, but for that share of random lines, until so many lines are free."""
    e = CAJAS.inicial(azar.randrange(2), lado=lado)
    while len(lineas := libres(e)) > quedan:
        croquis = Croquis.de(e)
        sensatas = [n for n in lineas if croquis.cierra(n)] or [n for n in lineas if not croquis.abre(n)]
        e = CAJAS.aplicar(e, linea(azar.choice(lineas if azar.random() < descuido else sensatas or lineas)))
    return e


def finales(quedan: int, cuantos: int) -> list[Estado]:
    """Of every size, and from careful to careless."""
    azar = Random(quedan)
    return [jugada_hasta(3 + n % 4, quedan, azar, (0, 0.3, 1)[n % 3]) for n in range(cuantos)]


def valores_exactos(e: Estado) -> dict[int, int]:
    """The mover's final lead after each free line."""
    r, lineas = rejilla(e["lado"]), libres(e)
    bit = {numero: 1 << n for n, numero in enumerate(lineas)}
    marcos = {
        n: [sum(bit.get(borde, 0) for borde in r.bordes[caja]) for caja in r.vecinas[n]] for n in lineas
    }
    cuantas = np.zeros(1, np.int8)
    for _ in lineas:
        cuantas = np.concatenate([cuantas, cuantas + 1])
    valores = np.zeros(len(cuantas), np.int8)

    def tras(numero, sueltas):
        resto = sueltas ^ bit[numero]
        cerradas = sum((resto & marco == 0).astype(np.int8) for marco in marcos[numero])
        return np.where(cerradas, cerradas + valores[resto], -valores[resto])

    for n in range(1, len(lineas)):
        capa = np.flatnonzero(cuantas == n).astype(np.int32)
        valores[capa] = np.max([np.where(capa & bit[k], tras(k, capa), -99) for k in lineas], axis=0)
    puntos, yo = CAJAS.puntos(e), e["turno"]
    return {n: puntos[yo] - puntos[1 - yo] + int(tras(n, np.array([len(valores) - 1]))[0]) for n in lineas}


# Line 13 takes the first of two boxes and line 12 declines them; behind lies a chain of 7.
DOS_Y_SIETE = dibujo("""
    +-+-+ +
    : : | |
    +-+-+ +
    | : : |
    + +-+-+
    | : : :
    +-+-+-+
""")

# Four boxes of an opened loop, which line 32 declines; behind lies a chain of 12.
CUATRO_Y_DOCE = dibujo("""
    +-+-+-+ +
    | : : | |
    + +-+ + +
    | | | : |
    + + +-+-+
    | | : : |
    + +-+-+-+
    | : : : :
    +-+-+-+-+
""")
