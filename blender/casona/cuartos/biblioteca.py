"""The library: books to the ceiling, and a chair to read them in."""

from functools import partial

from reglas.clue.plano import Caja

from ...kit import curvas
from ...kit.obra import ORIGEN, Obra
from ...kit.telas import ORO, oscuro
from .. import enseres as e
from .. import matas, superficies
from ..enseres import AMARILLO, AZUL, BLANCO, CAOBA, CREMA, NEGRO, ROJO, VERDE
from ..sala import SESGO, Mueble, Sala, frente

LOMOS = (ROJO, AZUL, VERDE, AMARILLO, CREMA, e.TURQUESA, e.NARANJA, e.MORADO, "#a8324a")


def suelo(o: Obra, caja: Caja) -> None:
    superficies.tablas(o, caja, "#bb7c4c")
    superficies.tapete(o, 3, 1.95, curvas.ovalo(1.75, 0.62, 48), ("#2e7059", "#e8cf94", "#3f8a6c"), CREMA)


def estante(o: Obra) -> None:
    ancho, alto = 1.82, 1.0
    o.cojin((0, 0.02, 0), (ancho, 0.06, alto / SESGO), oscuro(CAOBA, 0.6), radio=0.02)
    with frente(o):
        for x in (-ancho / 2, ancho / 2):
            o.cojin((x, alto / 2 + 0.02, 0), (0.08, alto, 0.16), CAOBA)
        for piso in range(4):
            o.cojin((0, 0.06 + 0.32 * piso, 0), (ancho + 0.08, 0.06, 0.17), "#9a5a34")
        for piso in range(3):
            x = 0.05 - ancho / 2
            while x < ancho / 2 - 0.11:
                grueso, largo = o.azar.uniform(0.07, 0.115), o.azar.uniform(0.19, 0.255)
                with o.en((x + grueso / 2, 0.08 + 0.32 * piso, 0), o.azar.choice((0, 0, 0, 0, 5, -5))):
                    o.cojin(
                        (0, largo / 2, 0), (grueso - 0.008, largo, 0.12), o.azar.choice(LOMOS), radio=0.02
                    )
                    for y in (0.06, largo - 0.04):
                        e.trazo(o, [(0.02 - grueso / 2, y), (grueso / 2 - 0.02, y)], 0.008, "#ffe9a8", 4)
                x += grueso


def escalera(o: Obra) -> None:
    for x in (-0.17, 0.17):
        o.tubo([(x, -0.3, 0.03), (x, 0.1, 1.25)], 0.03, "#e8bd7a")
    for t in (0.15, 0.33, 0.51, 0.69, 0.87):
        o.tubo([(x, 0.4 * t - 0.3, 1.25 * t) for x in (-0.17, 0.17)], 0.026, "#e8bd7a")


def poltrona(o: Obra) -> None:
    e.sillon(o, "#c93a3a", 1, respaldo=1.15)


def libro_abierto(o: Obra) -> None:
    o.cojin(ORIGEN, (0.64, 0.42, 0.03), AZUL, radio=0.03)
    for lado in (-1, 1):
        with o.en((lado * 0.148, 0, 0.05), (0, -lado * 9, 0)):
            e.hoja_escrita(o, 0.29, 0.36)
    e.trazo(o, [(0, 0.17), (0, -0.15), (0.03, -0.28)], 0.014, ROJO, 2)


def atril(o: Obra) -> None:
    e.mesita(o, 0.24, 0.45, CAOBA)
    with o.en((0, -0.03, 0.52), (18, 0, 0)):
        libro_abierto(o)


def pila_de_libros(o: Obra) -> None:
    for i, color in enumerate(o.azar.sample(LOMOS[:4], 3)):
        with o.en((0, 0, 0.125 * i), o.azar.uniform(-16, 16)):
            e.libro(o, color)


def mesita_del_te(o: Obra) -> None:
    e.mesa(o, 0.8, 0.44, 0.36, "#e8bd7a")


def gafas(o: Obra) -> None:
    for lado in (-1, 1):
        o.aro((lado * 0.085, 0, 0.03), 0.065, 0.014, NEGRO)
        e.trazo(o, [(lado * 0.15, 0), (lado * 0.17, 0.16)], 0.011, NEGRO)
    e.trazo(o, [(-0.02, 0.02), (0.02, 0.02)], 0.012, NEGRO)


def buho(o: Obra) -> None:
    with frente(o):
        o.bola((0, 0.2, 0), (0.17, 0.21, 0.14), "#b9a189")
        o.bola((0, 0.16, 0.1), (0.1, 0.11, 0.06), CREMA)
        for lado in (-1, 1):
            o.tubo([(lado * 0.09, 0.36, 0), (lado * 0.15, 0.46, 0)], (0.05, 0.01), "#b9a189")
            o.bola((lado * 0.15, 0.17, 0.06), (0.045, 0.12, 0.06), CAOBA)
            e.disco(o, lado * 0.072, 0.34, 0.07, BLANCO, 5)
            e.disco(o, lado * 0.072, 0.35, 0.035, NEGRO, 6)
        o.tubo([(0, 0.31, 0.18), (0, 0.26, 0.18)], (0.024, 0.006), ORO)


SALA = Sala(
    suelo,
    "#2f6652",
    superficies.rayas("#3a755f"),
    [
        *(Mueble(estante, x, 1.12) for x in (1.13, 3, 4.87)),
        Mueble(escalera, 0.85, 1.3),
        Mueble(poltrona, 3, 1.68),
        Mueble(e.lampara_de_pie, 2.2, 1.6),
        Mueble(mesita_del_te, 4.0, 1.78),
        Mueble(atril, 1.55, 1.8),
        Mueble(partial(e.taza, color=e.TURQUESA), 4.2, 1.78, 0.36, escala=1.15),
        Mueble(gafas, 3.83, 1.82, 0.36),
        Mueble(pila_de_libros, 4.8, 1.82),
        Mueble(buho, 4.8, 1.88, 0.38),
        Mueble(partial(matas.palma, tiesto=AZUL), 5.45, 1.85, escala=1.1),
    ],
    bombillos=[(2.2, 1.85, 0.85, 4)],
)
