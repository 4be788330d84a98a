"""The shop's clothes. Each is a whole torso, and the colours of its sleeve."""

from typing import NamedTuple

import numpy as np

from ..kit import curvas
from ..kit.obra import Obra
from ..kit.telas import ORO, claro, oscuro
from .costura import BLANCO, Bulto, a_cada_lado, blando, bolsillo, disco, flor, mono, puesto, torneado
from .figura import CAMISA, Adorno
from .sombreros import AMARILLO, AZUL, NEGRO, ROJO

NOCHE, CRUDO, CUERO, FRAC = "#46569e", "#efe0c2", "#7a4424", "#2b2a3a"
RUANA = torneado([(0.02, 0.45), (0.6, 0.45), (0.8, 0.5), (0.68, 0.82), (0.42, 1.12), (0.02, 1.32)], 0.7)
POLLERA = torneado(
    [(0.02, 0.3), (0.7, 0.31), (0.86, 0.38), (0.62, 0.68), (0.4, 0.9), (0.36, 1.12), (0.02, 1.32)], 0.7
)


def _cinta(o: Obra, bulto: Bulto, z: float, radio: float, color: str) -> None:
    vuelta = bulto.cintura(z)
    o.tubo(np.vstack([vuelta, vuelta[:1]]), radio, color, suave=False)


def _pantalon(o: Obra, color: str, hasta: float = 0.52) -> None:
    with o.en(escala=(1.04, 1.04, 1)):
        CAMISA.hasta(hasta).rellenar(o, color)


def _camiseta(o: Obra) -> None:
    CAMISA.rellenar(o, AMARILLO)
    _pantalon(o, AZUL)
    _cinta(o, CAMISA, 0.55, 0.035, ROJO)
    CAMISA.cordon(o, [(-0.24, 1.12), (0, 1), (0.24, 1.12)], 0.04, AZUL)
    CAMISA.cordon(o, [(-0.16, 0.9), (-0.12, 0.92), (-0.12, 0.69)], 0.027, AZUL)
    cero = CAMISA.frente(disco(0.08, 0.8, 0.075, 0.12), 0.01)
    o.tubo(np.vstack([cero, cero[:1]]), 0.027, AZUL, suave=False)


def _pijama(o: Obra) -> None:
    CAMISA.rellenar(o, NOCHE)
    for x, z in ((-0.3, 0.56), (0.2, 0.5), (-0.19, 0.8), (0.27, 0.76)):
        CAMISA.parche(o, curvas.estrella(0.1) + np.array([x, z]), "#ffe07a", grosor=0.02, alza=0.01)
    for z in (0.58, 0.74, 0.9):
        o.bola(CAMISA.frente((0, z), 0.01), 0.04, BLANCO)
    for _ in a_cada_lado(o):
        CAMISA.parche(o, disco(0.17, 1.04, 0.18, 0.1), claro(NOCHE, 0.7), grosor=0.05, alza=0.02)


def _carriel(o: Obra) -> None:
    CAMISA.rellenar(o, BLANCO)
    _pantalon(o, "#4b4038")
    for x, color in ((-0.3, CRUDO), (-0.19, CRUDO)):
        CAMISA.cordon(o, [(x + 0.06, 1.14), (x, 0.85), (x - 0.02, 0.52)], 0.07, color, 0.03)
        CAMISA.cordon(o, [(x + 0.06, 1.14), (x, 0.85), (x - 0.02, 0.52)], 0.018, ROJO, 0.1)
    CAMISA.cordon(o, [(-0.14, 1.12), (0.02, 0.92), (0.16, 0.72)], 0.035, CUERO, 0.05)
    carriel = np.add(bolsillo(0.6, 0.42, 0.36), (0.19, 0))
    CAMISA.parche(o, carriel, CUERO, grosor=0.1, alza=0.08)
    CAMISA.parche(o, disco(0.19, 0.66, 0.2, 0.14), "#d29a52", grosor=0.05, alza=0.17, hilo=CUERO)
    o.bola(CAMISA.frente((0.19, 0.54), 0.22), 0.04, ORO)


def _ruana(o: Obra) -> None:
    CAMISA.rellenar(o, "#4b4038")
    # It hangs lower in front, to a point.
    anillos = np.array([RUANA.cintura(z) for z in np.linspace(0.5, 1.3, 25)])
    anillos[..., 2] += 0.2 * (np.abs(anillos[..., 0]) - 0.5) * np.linspace(1.5, 0, 25)[:, None]
    franjas = {1: CUERO, 2: CUERO, 4: ROJO, 6: CUERO, 12: CUERO}
    for i in range(len(anillos) - 1):
        o.piel(anillos[i : i + 2], franjas.get(i, CRUDO), tapas=False)
    for punto in anillos[0]:
        o.tubo([punto, punto - (0, 0, 0.09)], 0.028, CRUDO)
    CAMISA.cordon(o, [(-0.24, 1.12), (0, 0.98), (0.24, 1.12)], 0.05, CUERO, 0.1)


def _pollera(o: Obra) -> None:
    POLLERA.rellenar(o, BLANCO)
    for z, color in ((0.42, ROJO), (0.52, AZUL), (0.62, AMARILLO), (0.82, ROJO)):
        _cinta(o, POLLERA, z, 0.042, color)
    for punto in POLLERA.cintura(0.36):
        o.bola(punto - (0, 0, 0.03), (0.09, 0.08, 0.07), BLANCO)
    for punto in POLLERA.cintura(1.02, 0.04)[::2]:
        o.bola(punto, (0.1, 0.08, 0.11), BLANCO)
    with puesto(o, POLLERA.frente((0.2, 0.84), 0.14), 0, 0.26):
        flor(o, ROJO)


def _gala(o: Obra) -> None:
    CAMISA.rellenar(o, FRAC)
    CAMISA.parche(o, blando((-0.24, 1.12), (-0.16, 0.8), (0, 0.56), (0.16, 0.8), (0.24, 1.12)), BLANCO)
    for _ in a_cada_lado(o):
        CAMISA.cordon(o, [(0.27, 1.1), (0.19, 0.8), (0.02, 0.54)], [0.05, 0.05, 0.025], claro(FRAC, 0.18))
    for z in (0.46, 0.7, 0.81):
        o.bola(CAMISA.frente((0, z), 0.03), 0.035, ORO if z < 0.5 else NEGRO)
    with puesto(o, CAMISA.frente((0, 0.98), 0.1), 0, 0.38):
        mono(o, ROJO)


class Prenda(NamedTuple):
    torso: Adorno
    manga: str
    hilo: str


PRENDAS = {
    "camiseta": Prenda(_camiseta, AMARILLO, AZUL),
    "pijama": Prenda(_pijama, NOCHE, BLANCO),
    "carriel": Prenda(_carriel, BLANCO, oscuro(CRUDO)),
    "ruana": Prenda(_ruana, CRUDO, CUERO),
    "pollera": Prenda(_pollera, BLANCO, ROJO),
    "gala": Prenda(_gala, FRAC, BLANCO),
}
