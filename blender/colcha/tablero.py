"""The quilted board. The page turns it, so it is seen and lit from straight above, and has no lettering."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from reglas.parchis.tablero import COLORES, SEGURAS, Formacion, plano

from ..casona.superficies import matiz
from ..kit import curvas
from ..kit.curvas import Puntos, en_3d, unitario
from ..kit.lamina import Camara, Lamina, Luces, Sol
from ..kit.obra import Obra
from ..kit.telas import ORO, claro, liso, oscuro

# In short sides of a square, as in web/juegos/parchis/plano.js.
ANCHO, CASA, MARCO = 2.2, 7, 0.36
BORDE = CASA + 1.5 * ANCHO
CENTRO = BORDE - 8
LADO = 2 * (BORDE + MARCO)

FORRO, RIBETE, HILO, NATA = "#96643a", "#8a4f2c", "#f3d7a4", "#fffaf0"
RETAZOS, SEGURO = ("#fcf3df", "#f3e0bd"), "#9c78c4"
GRUESO = 0.3


def _encogido(esquinas: Puntos, cuanto: float, redondeo: float) -> Puntos:
    """A convex outline with each side moved inwards, and its corners rounded."""
    salen = unitario(np.roll(esquinas, -1, axis=0) - esquinas)
    entran = np.roll(salen, 1, axis=0)
    seno = entran[:, :1] * salen[:, 1:] - entran[:, 1:] * salen[:, :1]
    puntas = (esquinas + cuanto * (salen - entran) / seno)[:, None]
    t = np.linspace(0, 1, 6)[:, None]
    curva = puntas + redondeo * (t**2 * salen[:, None] - (1 - t) ** 2 * entran[:, None])
    return np.asarray(curva.reshape(-1, 2))


def retazo(o: Obra, contorno: ArrayLike, color: str, hilo: str, redondeo: float = 0.24) -> None:
    """A stuffed patch whose top is at height 0, with a seam inside its edge."""
    esquinas = curvas.antihorario(contorno)
    perfil = [(0.43 - 0.42 * x, GRUESO * (z - 1)) for x, z in curvas.arco(1, 1, 0, 90, 9)]
    anillos = [en_3d(_encogido(esquinas, d, redondeo * (1 - 2 * d)), z) for d, z in [*perfil, (0.44, 0)]]
    o.piel(anillos, color)
    costura = en_3d(_encogido(esquinas, 0.14, redondeo * 0.7), -0.075)
    o.puntadas(costura, hilo, paso=0.24, radio=0.019, cerrada=True)


def estrella_bordada(o: Obra, radio: float, color: str) -> None:
    """Satin stitch: threads from the middle to the outline."""
    contorno = curvas.estrella(radio, valle=0.52)
    o.recorte((0, 0, 0), contorno, 0.02, oscuro(color, 0.25))
    cerrado = np.vstack([contorno, contorno[:1]])
    for x, y in curvas.a_lo_largo(cerrado, np.linspace(0, curvas.recorrido(cerrado)[-1], 31)[:-1]):
        o.tubo([(x * 0.1, y * 0.1, 0.08), (x * 0.88, y * 0.88, 0.02)], 0.028, liso(color))


def _flecha(o: Obra, x: float, ancho: float, color: str) -> None:
    for lado in (-1, 1):
        o.tubo([(x + lado * ancho, -ancho / 2, 0), (x, ancho / 2, 0)], 0.05, liso(color))


def _casilla(o: Obra, celda: dict[str, Any]) -> None:
    """As if its arm were the bottom one."""
    columna, fila, numero, color = celda["columna"], celda["fila"], celda["numero"], COLORES[celda["brazo"]]
    contorno = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (ANCHO / 2, 0.5)
    if fila == 7 and columna:  # cut on the slant, to meet the next arm's
        contorno[2 if columna > 0 else 3, 0] -= columna
    with o.en((columna * ANCHO, fila + 0.5 - BORDE)):
        if numero is None:
            retazo(o, contorno, claro(color.tono, 0.1 + 0.16 * (fila % 2)), claro(color.tono, 0.8))
            _flecha(o, 0, 0.24, claro(color.tono, 0.85))
        elif numero == color.salida:
            retazo(o, contorno, color.tono, NATA)
            estrella_bordada(o, 0.36, NATA)
            _flecha(o, -0.66, 0.15, NATA)
        elif numero in SEGURAS:
            retazo(o, contorno, claro(SEGURO, 0.15), NATA)
            estrella_bordada(o, 0.38, "#ffe08a")
        else:
            tela = RETAZOS[numero % 2]
            retazo(o, contorno, matiz(o, tela, 0.03), "#d2a56e")


def _meta(o: Obra, tono: str) -> None:
    retazo(o, [(0, 0), (-CENTRO, -CENTRO), (CENTRO, -CENTRO)], tono, NATA, 0.3)
    corona = [(-5, -3), (5, -3), (6.5, 3.5), (2.8, 0.8), (0, 5), (-2.8, 0.8), (-6.5, 3.5)]
    with o.en((0, -1.55), escala=(0.085, 0.085, 1)):
        o.recorte((0, 0, 0), corona, 0.04, claro(tono, 0.75))
        for x, y in corona[2::2]:
            o.bola((x, y, 0.03), (1.15, 1.15, 0.06), claro(tono, 0.85))
    o.tubo([(0, 0, -0.04), (CENTRO, -CENTRO, -0.04)], 0.06, "#e9b544")
    o.tubo([(-CENTRO, -CENTRO, -0.04), (CENTRO, -CENTRO, -0.04)], 0.06, "#e9b544")


def colcha(o: Obra) -> None:
    o.cojin((0, 0, -0.5), (LADO, LADO, 0.26), FORRO, radio=0.7)
    for celda in plano(Formacion(4, 1, parejas=False, rapido=False))["celdas"]:
        with o.en(giro=90 * celda["brazo"]):
            _casilla(o, celda)
    for brazo, color in enumerate(COLORES):
        with o.en(giro=90 * brazo):
            _meta(o, color.tono)
    o.cilindro((0, 0, 0), 0.4, 0.1, "#b8352f")
    o.aro((0, 0, 0.08), 0.4, 0.06, ORO)
    o.recorte((0, 0, 0.1), curvas.estrella(0.3, 4, 0.42), 0.05, ORO)
    borde = curvas.rectangulo(LADO - MARCO, LADO - MARCO, 0.5, 9)
    afuera = curvas.rectangulo(2, 2, 1, 9)
    cordon = curvas.arco(MARCO * 0.58, 0.2, -90, 270, 13)
    o.piel([en_3d(borde + afuera * d, z - 0.1) for d, z in cordon], RIBETE, tapas=False)
    o.puntadas(en_3d(borde, 0.1), HILO, paso=0.36, radio=0.032, cerrada=True)


def tablero() -> Lamina:
    def modelar(o: Obra) -> None:
        o.cojin((0, 0, -0.7), (LADO + 2, LADO + 2, 0.2), RIBETE)
        colcha(o)

    return Lamina(
        "tablero",
        (1200, 1200),
        modelar,
        Camara((0, 0, 0), LADO, elevacion=90),
        Luces(0.2, [Sol((0, 0, 1), 2.65, "#fffcf7", 30)]),
        alfa=False,
        pelusa=0,
        grano=3,
        lados=16,
        muestras=12,
        calidad=72,
    )
