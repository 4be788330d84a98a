"""The props of the dolls' reactions. Each faces front and fills a box of ±0.5."""

import numpy as np

from ..kit import curvas
from ..kit.obra import Obra
from ..kit.telas import ORO, brillo, claro, liso, luz, oscuro
from .caras import PUPILA
from .costura import (
    BLANCO,
    DE_FRENTE,
    TINTA,
    a_cada_lado,
    almohada,
    blando,
    disco,
    mono,
    ovoide,
    puesto,
    torneado,
)
from .figura import Adorno

ROJO, AMARILLO, AZUL, VERDE, MORADO, MADERA = "#e4473f", "#f7bf2e", "#3f7fd6", "#4fae4a", "#8a5fd0", "#a8683a"


def _trazo(o: Obra, puntos: list[tuple[float, float]], radio: float, color: str, y: float = 0) -> None:
    o.tubo([(x, y, z) for x, z in puntos], radio, color)


def _lupa(o: Obra) -> None:
    _trazo(o, [(0.17, -0.26), (0.32, -0.48)], 0.055, MADERA)
    o.aro((0, 0, 0), 0.28, 0.042, ORO, DE_FRENTE)
    cristal = ovoide(0.27, 0.04, 0.27)
    cristal.rellenar(o, luz("#dff0f7"))
    cristal.parche(o, disco(0, 0, 0.15, 0.18), PUPILA)
    for x, z, radio in ((-0.05, 0.07, 0.055), (0.055, -0.07, 0.025)):
        cristal.parche(o, disco(x, z, radio), luz("#ffffff"), alza=0.03)


def _carta(o: Obra) -> None:
    # Only ever its back: which card is shown is a secret.
    o.recorte((0, 0, 0), curvas.rectangulo(0.68, 0.94, 0.08), 0.06, "#8c2f45", DE_FRENTE, hilo=AMARILLO)
    with o.en((0, -0.08, 0), escala=0.55):
        _pregunta(o, AMARILLO)


def _dado(o: Obra) -> None:
    puntos = {
        (0, 0, 0): [(0, 0)],
        (90, 0, 0): [(-1, -1), (-1, 1), (1, -1), (1, 1), (0, 0)],
        (0, -90, 0): [(-1, -1), (0, 0), (1, 1)],
    }
    with o.en(giro=(22, 0, 0)), o.en(giro=28):
        o.cojin((0, 0, -0.29), (0.58, 0.58, 0.58), BLANCO, radio=0.11)
        for giro, lugares in puntos.items():
            with o.en(giro=giro):
                for x, y in lugares:
                    o.bola((0.135 * x, 0.135 * y, 0.285), (0.058, 0.058, 0.02), liso(TINTA))


def _trofeo(o: Obra) -> None:
    o.cojin((0, 0, -0.5), (0.44, 0.3, 0.14), MADERA)
    o.torno(
        (0, 0, 0),
        curvas.suave([(0.16, -0.37), (0.06, -0.26), (0.08, -0.12), (0.26, 0.08), (0.32, 0.45)]),
        ORO,
    )
    for _ in a_cada_lado(o):
        o.tubo([(0.3, 0, 0.36), (0.47, 0, 0.32), (0.42, 0, 0.12), (0.22, 0, 0.03)], 0.035, ORO)
    with o.en((0, -0.3, 0.24)):
        almohada(o, curvas.estrella(0.13), 0.03, ROJO)


def _tinto(o: Obra) -> None:
    with o.en((0, 0, -0.32), (16, 0, 0)):
        o.bola((0, 0, 0), (0.4, 0.4, 0.05), AZUL)
        pocillo = torneado([(0.14, 0), (0.25, 0.14), (0.28, 0.4)], 1)
        pocillo.rellenar(o, BLANCO)
        pocillo.pespunte(o, 0.24, ROJO)
        o.aro((0, 0, 0.4), 0.26, 0.03, AZUL)
        o.bola((0, 0, 0.4), (0.24, 0.24, 0.02), liso("#3a1c10"))
        o.aro((0.32, 0, 0.23), 0.1, 0.035, BLANCO, DE_FRENTE)
    for x in (-0.09, 0.09):
        _trazo(o, [(x, 0.2), (x + 0.04, 0.3), (x - 0.03, 0.4), (x + 0.02, 0.5)], 0.028, "#c9d6e0")


def _maraca(o: Obra) -> None:
    _trazo(o, [(0, -0.48), (0, 0)], 0.05, MADERA)
    with o.en((0, 0, 0.2)):
        ovoide(0.27, 0.27, 0.31).rellenar(
            o, lambda x, y, z: AMARILLO if z > 0.04 else AZUL if z > -0.1 else ROJO
        )


def _bandera(o: Obra) -> None:
    _trazo(o, [(-0.08, -0.5), (-0.16, 0.48)], 0.035, MADERA)
    o.bola((-0.16, 0, 0.5), 0.06, ORO)
    x = np.linspace(-0.13, 0.5, 12)
    for desde, hasta, color in ((0.22, 0.44, AMARILLO), (0.11, 0.22, AZUL), (0, 0.11, ROJO)):
        onda = np.sin((x + 0.13) * 9)
        o.piel(
            [np.column_stack([x, 0.05 * onda, z + 0.035 * onda]) for z in (desde, hasta)],
            color,
            tubular=False,
        )


def _regalo(o: Obra) -> None:
    with o.en((0, 0, -0.42), (10, 0, 18)):
        o.cojin((0, 0, 0), (0.62, 0.62, 0.5), "#27a9ad")
        o.cojin((0, 0, 0.42), (0.7, 0.7, 0.16), claro("#27a9ad", 0.2))
        for giro in (0, 90):
            o.cojin((0, 0, 0), (0.15, 0.73, 0.6), AMARILLO, giro, radio=0.02)
    with o.en((0, -0.1, 0.3), escala=0.62):
        mono(o, AMARILLO)


def _corona(o: Obra) -> None:
    with o.en((0, 0, -0.28), (8, 0, 0)):
        o.bola((0, 0, 0.18), (0.32, 0.32, 0.24), ROJO)
        o.cilindro((0, 0, 0), 0.38, 0.17, ORO)
        for giro in range(0, 360, 60):
            with o.en(giro=giro), o.en((0, -0.35, 0.1), (14, 0, 0)):
                almohada(o, [(-0.2, 0), (0.2, 0), (0, 0.42)], 0.04, ORO)
                o.bola((0, 0, 0.42), 0.055, brillo(BLANCO))
                o.bola((0, -0.04, 0), 0.045, brillo(AZUL))


def _antena(o: Obra) -> None:
    """Worn by a doll whose seat the AI has taken."""
    o.bola((0, 0, -0.42), (0.3, 0.24, 0.13), "#9aa7b5")
    vueltas = np.linspace(0, 1, 40)
    resorte = np.column_stack([0.1 * np.cos(19 * vueltas), 0.1 * np.sin(19 * vueltas), 0.5 * vueltas - 0.33])
    o.tubo(resorte, 0.03, "#6f7c8c", suave=False)
    o.bola((0, 0, 0.32), 0.2, brillo(ROJO))


def _gafas(o: Obra) -> None:
    for _ in a_cada_lado(o):
        almohada(
            o,
            blando((0.06, 0.1), (0.09, -0.1), (0.27, -0.17), (0.45, -0.08), (0.48, 0.12), (0.27, 0.14)),
            0.04,
            brillo("#1c1a24"),
        )
    _trazo(o, [(-0.5, 0.12), (0, 0.1), (0.5, 0.12)], 0.03, TINTA)
    for x in (-0.33, 0.2):
        o.tubo([(x - 0.04, -0.06, -0.06), (x + 0.05, -0.06, 0.06)], 0.016, luz("#ffffff"))


def _nota(o: Obra) -> None:
    for x, z in ((-0.25, -0.32), (0.22, -0.22)):
        o.bola((x, 0, z), (0.18, 0.1, 0.14), MORADO, (0, -20, 0))
        _trazo(o, [(x + 0.13, z), (x + 0.13, z + 0.62)], 0.048, MORADO)
    _trazo(o, [(-0.1, 0.28), (0.33, 0.38)], 0.085, MORADO)


def _trebol(o: Obra) -> None:
    _trazo(o, [(0, 0.05), (0.02, -0.3), (-0.05, -0.5)], 0.035, oscuro(VERDE), 0.05)
    for inclinacion in range(45, 360, 90):
        with puesto(o, (0, 0, 0.1), inclinacion), o.en((0, 0, 0.22)):
            almohada(o, curvas.corazon(0.21), 0.07, VERDE)
    o.bola((0, -0.04, 0.1), 0.05, AMARILLO)


def _confeti(o: Obra) -> None:
    for i, (color, (x, z)) in enumerate(zip((ROJO, AMARILLO, AZUL, VERDE), curvas.ovalo(0.34, n=4))):
        with puesto(o, (x, 0, z), 50 * i):
            almohada(o, curvas.rectangulo(0.3, 0.17, 0.03) if i % 2 else disco(0, 0, 0.12), 0.03, color)


def _copos(o: Obra, color: str, altura: float = 0) -> None:
    for x, z, radio in (
        (-0.32, -0.03, 0.17),
        (-0.12, 0.1, 0.22),
        (0.14, 0.07, 0.2),
        (0.34, -0.04, 0.15),
        (0, -0.06, 0.18),
    ):
        o.bola((x, 0, z + altura), radio, color)


def _nube(o: Obra) -> None:
    _copos(o, "#8791a6", 0.14)
    for x, z in ((-0.3, -0.26), (-0.1, -0.38), (0.1, -0.27), (0.3, -0.36)):
        with o.en((x, 0, z), escala=0.22):
            _gota(o)


def _gota(o: Obra) -> None:
    o.torno(
        (0, 0, 0),
        curvas.suave([(0.01, -0.45), (0.24, -0.36), (0.3, -0.12), (0.15, 0.2), (0.01, 0.48)]),
        brillo("#5db8f2"),
    )


def _bombillo(o: Obra) -> None:
    o.torno(
        (0, 0, 0),
        curvas.suave([(0.11, -0.28), (0.15, -0.14), (0.27, 0.08), (0.19, 0.28), (0.01, 0.34)]),
        luz("#ffd93d"),
    )
    o.bola((-0.1, -0.25, 0.15), 0.05, luz("#ffffff"))
    for z in (-0.3, -0.37, -0.44):
        o.aro((0, 0, z), 0.08, 0.042, "#8791a6")
    for rayo in curvas.arco(1, 1, -10, 190, 5):
        o.tubo([(r * rayo[0], 0, 0.06 + r * rayo[1]) for r in (0.38, 0.47)], 0.028, "#f29a1f")


def _reloj(o: Obra) -> None:
    with o.en((0, 0.08, -0.05), DE_FRENTE):
        o.cilindro((0, 0, 0), 0.37, 0.18, ROJO)
        o.cilindro((0, 0, 0.12), 0.29, 0.08, BLANCO)
    for punta in ((0, 0.16), (0.13, -0.12)):
        _trazo(o, [(0, -0.05), punta], 0.026, TINTA, -0.13)
    for _ in a_cada_lado(o):
        o.bola((0.26, 0, 0.32), (0.16, 0.12, 0.1), ORO, (0, 35, 0))
        o.bola((0.24, 0, -0.42), 0.06, ORO)


def _zeta(o: Obra) -> None:
    esquinas = [(-0.26, 0.3), (0.26, 0.3), (-0.26, -0.3), (0.26, -0.3)]
    for i in range(3):
        _trazo(o, esquinas[i : i + 2], 0.085, AZUL)


def _pregunta(o: Obra, color: str = MORADO) -> None:
    _trazo(
        o, [(-0.21, 0.22), (-0.1, 0.38), (0.12, 0.38), (0.21, 0.2), (0.03, 0.02), (0, -0.12)], 0.085, color
    )
    o.bola((0, 0, -0.38), 0.1, color)


def _admiracion(o: Obra) -> None:
    o.tubo([(0, 0, 0.35), (0, 0, -0.08)], [0.14, 0.075], ROJO)
    o.bola((0, 0, -0.37), 0.11, ROJO)


def _costal(o: Obra) -> None:
    fique = "#c99a5b"
    saco = torneado([(0.02, -0.5), (0.34, -0.42), (0.4, -0.12), (0.2, 0.16), (0.11, 0.25), (0.24, 0.44)], 0.8)
    saco.rellenar(o, fique)
    o.aro((0, 0, 0.24), 0.12, 0.04, ROJO)
    saco.parche(o, np.add(curvas.estrella(0.2), (0, -0.16)), AMARILLO)


def _crispetas(o: Obra) -> None:
    with o.en(escala=(1, 0.7, 1)):
        o.torno(
            (0, 0, 0),
            [(0.22, -0.48), (0.33, 0.12)],
            lambda x, y, z: ROJO if np.arctan2(y, x) // (np.pi / 8) % 2 else BLANCO,
        )
    for x, z in [*curvas.arco(0.27, 0.24, 0, 180, 6), *curvas.arco(0.13, 0.08, 0, 180, 3)]:
        for _ in range(3):
            o.bola(
                np.add((x, -0.1, z + 0.16), [o.azar.uniform(-0.045, 0.045) for _ in range(3)]),
                0.07,
                claro(AMARILLO, o.azar.uniform(0.4, 0.9)),
            )


# In the order of the sheet, which web/escenario/hojas.js repeats.
COSAS: dict[str, Adorno] = {
    "lupa": _lupa,
    "carta": _carta,
    "dado": _dado,
    "trofeo": _trofeo,
    "tinto": _tinto,
    "maraca": _maraca,
    "bandera": _bandera,
    "regalo": _regalo,
    "corona": _corona,
    "gafas": _gafas,
    "corazon": lambda o: almohada(o, curvas.corazon(0.46), 0.2, "#ec3f66", BLANCO),
    "estrella": lambda o: almohada(
        o, curvas.suave(curvas.estrella(0.48, valle=0.55), True, 3), 0.16, AMARILLO
    ),
    "nota": _nota,
    "trebol": _trebol,
    "confeti": _confeti,
    "nube": _nube,
    "gota": _gota,
    "humo": lambda o: _copos(o, "#c4bcc0"),
    "bombillo": _bombillo,
    "reloj": _reloj,
    "zeta": _zeta,
    "pregunta": _pregunta,
    "admiracion": _admiracion,
    "costal": _costal,
    "crispetas": _crispetas,
    "antena": _antena,
}
