"""Hats and glasses, about the middle of the head."""

import numpy as np

from ..kit import curvas
from ..kit.curvas import Puntos
from ..kit.obra import ORIGEN, Obra, Pintura
from ..kit.telas import ORO, Color, brillo, claro, luz, oscuro
from .caras import OJO
from .costura import BLANCO, a_cada_lado, almohada, blando, flor, hoja, mono, puesto
from .figura import CABEZA, Adorno

AMARILLO, AZUL, ROJO, NEGRO = "#f6c02e", "#2f5fb8", "#d8433b", "#33261f"


def _cerrado(o: Obra, puntos: Puntos, radio: float, color: Color) -> None:
    o.tubo(np.vstack([puntos, puntos[:1]]), radio, color, suave=False)


def _casquete(o: Obra, radio: float, alto: float, color: Pintura, hilo: str) -> None:
    """A dome in six gores."""
    o.torno(ORIGEN, curvas.arco(radio, alto, 0, 89, 20), color)
    for giro in range(0, 360, 60):
        with o.en(giro=giro):
            o.puntadas(
                np.insert(curvas.arco(radio + 0.005, alto + 0.005, 4, 84), 1, 0, axis=1), hilo, radio=0.016
            )


def _visera(o: Obra, color: str, hilo: str) -> None:
    contorno = blando((-0.85, -0.3), (0, -0.5), (0.85, -0.3), (0.8, -1), (0, -1.45), (-0.8, -1))
    o.recorte(ORIGEN, contorno, 0.1, color, hilo=hilo)


def gorra(o: Obra) -> None:
    with o.en((0, 0.02, 0.44), (-4, -5, 0), (1, 0.92, 1)):
        _casquete(o, 1.08, 0.78, ROJO, BLANCO)
        o.bola((0, 0, 0.8), (0.13, 0.13, 0.08), AMARILLO)
        with o.en((0, 0, 0.12), (9, 0, 38)):
            _visera(o, AMARILLO, ROJO)
        with o.en((-0.16, -0.97, 0.42), (-30, 0, -8)):
            almohada(o, curvas.suave(curvas.estrella(0.24, valle=0.55), True, 3), 0.06, BLANCO)


def flores(o: Obra) -> None:
    petalos = ("#f58ab0", BLANCO, "#f08a2c", "#b88ae0", BLANCO, ROJO, "#f58ab0")
    for color, angulo in zip(petalos, np.linspace(-75, 75, len(petalos))):
        a = np.radians(angulo)
        with puesto(o, (1.06 * np.sin(a), -0.6 - 0.45 * np.cos(a), 0.32 + 0.52 * np.cos(a)), angulo):
            for inclinacion in (-42, 42):
                with puesto(o, (0, 0.1, 0), inclinacion):
                    almohada(o, hoja(0.42, 0.2), 0.04, "#5aa94c")
            with o.en(escala=0.44 if color == BLANCO else 0.54):
                flor(o, color)


def boina(o: Obra) -> None:
    vino = "#a82c48"
    with o.en((0.04, 0, 0.52), (-4, 11, 0), (1, 0.9, 1)):
        o.torno(ORIGEN, curvas.suave([(0.95, 0), (1.18, 0.16), (1.2, 0.33), (0.8, 0.58), (0.02, 0.68)]), vino)
        o.aro((0, 0, 0.02), 0.98, 0.075, oscuro(vino, 0.35))
        o.puntadas(curvas.en_3d(curvas.ovalo(1.22), 0.27), claro(vino, 0.6), radio=0.016, cerrada=True)
        o.tubo([(0, 0, 0.65), (0.02, 0, 0.8), (0.1, 0, 0.88)], 0.055, oscuro(vino, 0.35))


def lana(o: Obra, color: str = "#27a9ad", borla: str = ROJO) -> None:
    with o.en((0, 0.04, 0.5), (-10, 5, 0), (1, 0.86, 1)):
        perfil = curvas.suave([(1, 0), (0.93, 0.3), (0.62, 0.66), (0.02, 0.86)], pasos=6)
        o.torno(ORIGEN, perfil, lambda x, y, z: BLANCO if 0.36 < z < 0.47 else color)
        for x, y in curvas.ovalo(0.98, n=30):
            o.tubo([(x, y, 0), (x * 0.97, y * 0.97, 0.14)], 0.105, claro(color, 0.2))
        for x, z in [(0, 0), *curvas.ovalo(0.13, n=7)]:
            o.bola((x, -0.05 * (x == 0), 0.98 + z), 0.125, borla)


def aguadeno(o: Obra) -> None:
    iraca = "#fbf1dc"
    with o.en((0, 0.02, 0.62), (6, 6, 0), (1, 0.92, 1)):
        copa = curvas.suave([(0.86, 0), (0.8, 0.4), (0.7, 0.72), (0.45, 0.76), (0.02, 0.62)])
        o.torno(ORIGEN, copa, iraca)
        o.torno(ORIGEN, [(0.86, 0.03), (0.885, 0.06), (0.855, 0.28), (0.82, 0.3)], NEGRO)
        o.torno(
            ORIGEN, curvas.suave([(0.7, -0.04), (1.2, -0.07), (1.36, 0), (1.2, 0.02), (0.7, 0.06)]), iraca
        )
        o.puntadas(curvas.en_3d(curvas.ovalo(1.2), 0.025), "#c9a56b", radio=0.016, cerrada=True)
        o.puntadas(curvas.en_3d(curvas.ovalo(0.79), 0.5), "#c9a56b", radio=0.014, cerrada=True)


def detective(o: Obra) -> None:
    pano, raya = "#b98a54", "#7a4f2c"

    def cuadros(x: float, y: float, z: float) -> str:
        franjas = (int(np.degrees(np.arctan2(y, x)) // 11.25) % 3 == 0) + (int(z / 0.13) % 2 == 0)
        return (claro(pano, 0.25), pano, raya)[franjas]

    with o.en((0, 0.02, 0.46), (-3, 3, 0), (1, 0.92, 1)):
        _casquete(o, 1.06, 0.8, cuadros, BLANCO)
        o.aro((0, 0, 0.04), 1.05, 0.07, raya)
        for giro in (-62, 118):
            with o.en((0, 0, 0.16), (13, 0, giro), (0.85, 0.96, 1)):
                _visera(o, pano, BLANCO)
        with puesto(o, (0, -0.1, 0.92), 0, 0.7):
            mono(o, raya)


def vueltiao(o: Obra) -> None:
    paja = "#f3e2b8"

    def pinta(x: float, y: float, z: float) -> str:
        vuelta = int((np.hypot(x, y) if z < 0.14 else z) / 0.11)
        diente = int(np.degrees(np.arctan2(y, x)) // 11.25) % 2
        return NEGRO if vuelta % 3 == 0 or (vuelta % 3 == 1 and diente and z >= 0.14) else paja

    with o.en((0.03, 0.02, 0.68), (5, -5, 0)):
        copa = [(0.8 - 0.14 * z, z) for z in np.arange(0, 0.67, 0.055)]
        o.torno(ORIGEN, [*copa, (0.6, 0.72), (0.01, 0.74)], pinta)
        radios = np.arange(0.66, 1.33, 0.055)
        ala = np.array([curvas.en_3d(curvas.ovalo(r, r * 0.9, 64)) for r in radios])
        vuelo = ala.copy()
        vuelo[..., 2] = 0.3 * (np.abs(ala[..., 0]) / 1.4) ** 3
        for i in range(len(radios) - 1):
            o.piel(vuelo[i : i + 2], NEGRO if i % 4 == 2 else paja, tapas=False)
        _cerrado(o, vuelo[-1], 0.04, NEGRO)


def _montura(o: Obra, lente: Puntos, radio: float, color: Color) -> None:
    ancho = lente[:, 0].max()
    for _ in a_cada_lado(o):
        _cerrado(o, CABEZA.frente(lente + OJO, 0.1), radio, color)
        CABEZA.cordon(o, [(0, 0.04), (0.07, 0.03), (OJO[0] - ancho, 0)], radio * 0.8, color, 0.1)
        CABEZA.cordon(o, [(OJO[0] + ancho, 0), (0.85, 0.02), (0.96, 0.03)], radio * 0.8, color, 0.1)


def _sol(o: Obra) -> None:
    lente = blando((-0.26, 0.19), (-0.25, -0.08), (0, -0.24), (0.25, -0.12), (0.29, 0.19), (0, 0.22))
    _montura(o, lente, 0.045, AMARILLO)
    for lado in a_cada_lado(o):
        CABEZA.parche(o, lente + OJO, brillo("#2a2140"), alza=0.08)
        for x, largo in ((-0.07, 0.1), (0.05, 0.05)):
            raya = [(OJO[0] + lado * (x + t * largo * 0.6), OJO[1] + 0.02 + t * largo) for t in (-1, 1)]
            CABEZA.cordon(o, raya, 0.018, luz("#ffffff"), 0.13)


def _bigote(o: Obra) -> None:
    for _ in a_cada_lado(o):
        camino = [(0.06, -0.16), (0.17, -0.2), (0.3, -0.29), (0.44, -0.31), (0.52, -0.25)]
        CABEZA.cordon(o, camino, [0.055, 0.07, 0.055, 0.038, 0.02], NEGRO, 0.08)


def _antifaz(o: Obra) -> None:
    morado = "#7b3fc4"
    hueco = curvas.ovalo(0.23, 0.22, 30)
    punta = 0.2 * np.exp(-(((np.arange(30) - 3) / 2) ** 2))[:, None] * (1, 0.9)
    borde = curvas.ovalo(0.43, 0.34, 30) + punta
    for _ in a_cada_lado(o):
        capas = ((1, 0.05), (0.8, 0.11), (0.2, 0.11), (0, 0.05))
        o.piel([CABEZA.frente(hueco + (borde - hueco) * t + OJO, a) for t, a in capas], morado, tapas=False)
        _cerrado(o, CABEZA.frente(hueco + OJO, 0.1), 0.025, ORO)
        for punto in CABEZA.frente(borde + OJO, 0.1):
            o.bola(punto, 0.032, ORO)
    for color, inclinacion in ((ROJO, 42), ("#27a9ad", 2), (AMARILLO, 22)):
        with puesto(o, (0.9, -0.7, 0.26), inclinacion):
            almohada(o, hoja(0.72, 0.24), 0.04, color)


SOMBREROS: dict[str, Adorno] = {
    hacer.__name__: hacer for hacer in (gorra, flores, boina, lana, aguadeno, detective, vueltiao)
}
GAFAS: dict[str, Adorno] = {
    "redondas": lambda o: _montura(o, curvas.ovalo(0.28, 0.27), 0.038, "#1f6f78"),
    "bigote": _bigote,
    "sol": _sol,
    "corazones": lambda o: _montura(o, curvas.corazon(0.33) * (1, 1.12) - (0, 0.02), 0.045, "#e5234f"),
    "antifaz": _antifaz,
}
