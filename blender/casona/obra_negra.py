"""The house without its furniture: corridors, walls, doors, trapdoors and the frame."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from reglas.clue.cartas import SOSPECHOSOS
from reglas.clue.plano import ALTO, ANCHO, SALIDAS, Caja, Celda

from ..kit import curvas
from ..kit.obra import Obra
from ..kit.telas import ORO, claro, liso, oscuro
from .sala import SESGO, Sala, fondo, frente
from .superficies import matiz

MARGEN = 0.75
MURO = 0.16  # the thickness of a wall
BAJO = 0.16  # the height of the walls that would otherwise hide the room
VIGA, HILO, TAPETE = "#5b3427", "#ecc996", "#d9302c"
LOSAS = ("#f9edd3", "#e8c795")

Lado = Literal["norte", "sur", "oeste", "este"]


class Vano(NamedTuple):
    lado: Lado
    celda: int  # how many cells along that wall, from its top or left end


def vano(caja: Caja, puerta: Celda) -> Vano:
    x, y = puerta[0] - caja.x, puerta[1] - caja.y
    if y in (-1, caja.alto):
        return Vano("norte" if y < 0 else "sur", x)
    return Vano("oeste" if x < 0 else "este", y)


def pasillo(o: Obra, celdas: Sequence[Celda]) -> None:
    o.cojin((ANCHO / 2, -ALTO / 2, -0.12), (ANCHO + 3, ALTO + 3, 0.04), "#a97c50")
    estrellas = dict(zip(SALIDAS, SOSPECHOSOS.values()))
    for x, y in celdas:
        o.azar.seed(f"losa {x} {y}")
        color = LOSAS[(x + y) % 2]
        with o.en((x + 0.5, -y - 0.5)):
            o.cojin((0, 0.015, -0.06), (0.955, 0.94, 0.06), matiz(o, color, 0.04), radio=0.09)
            costura = curvas.rectangulo(0.77, 0.77, 0.06)
            o.puntadas(costura, oscuro(color, 0.2), paso=0.15, radio=0.011, cerrada=True)
            if (x, y) in estrellas:
                tinte = estrellas[x, y].color
                o.cilindro((0, 0, 0), 0.33, 0.02, oscuro(tinte, 0.4))
                o.recorte((0, 0, 0.02), curvas.estrella(0.29, valle=0.55), 0.025, tinte)
            elif (x + y) % 2:
                for giro in (45, 135, 225, 315):
                    with o.en(giro=giro):
                        o.bola((0.125, 0, 0), (0.095, 0.055, 0.012), claro(color, 0.3))


def _tramos(largo: int, vanos: Sequence[Vano], lado: Lado) -> Iterator[tuple[float, float]]:
    """The stretches of one wall that are left between its doors."""
    cortes = sorted(v.celda for v in vanos if v.lado == lado)
    return zip([0, *(c + 0.94 for c in cortes)], [*(c + 0.06 for c in cortes), largo])


def muros(o: Obra, caja: Caja, sala: Sala, vanos: Sequence[Vano]) -> None:
    """Every wall is drawn inside the room's box, so that none hides a corridor cell."""
    cara = fondo(caja) - MURO
    for a, b in _tramos(caja.ancho, vanos, "norte"):
        o.cojin(
            ((a + b) / 2, MURO / 2 - fondo(caja), 0),
            (b - a, MURO, cara / SESGO - 0.06),
            sala.pared,
            radio=0.02,
        )
        with frente(o, (a, -fondo(caja), 0)):
            sala.papel(o, b - a, cara - 0.04)
            o.cojin(((b - a) / 2, 0.035, 0), (b - a, 0.08, 0.06), claro(sala.pared, 0.6), radio=0.02)
        _viga(o, a, 0, b, MURO + 0.07, cara / SESGO - 0.1, 0.1)
    for a, b in _tramos(caja.ancho, vanos, "sur"):
        _viga(o, a, caja.alto - MURO - BAJO * SESGO, b, caja.alto + 0.02, 0, BAJO)
    lados: dict[Lado, float] = {"oeste": 0, "este": caja.ancho - MURO}
    for lado, x in lados.items():
        for a, b in _tramos(caja.alto, vanos, lado):
            if a == 0:  # this stretch climbs to the top of the back wall
                _viga(o, x, 0, x + MURO, min(b, fondo(caja) + 0.06), 0, cara / SESGO + 0.01)
                a = fondo(caja) - 0.15
            if b - a > 0.3:
                _viga(o, x, a, x + MURO, b, 0, BAJO + 0.005)


def _viga(o: Obra, x0: float, y0: float, x1: float, y1: float, z: float, alto: float) -> None:
    """A beam that starts at height `z` and covers exactly that rectangle of the picture."""
    ancho, largo = x1 - x0, y1 - y0 - alto * SESGO
    with o.en(((x0 + x1) / 2, -y1 + largo / 2 - z * SESGO, z)):
        o.cojin((0, 0, 0), (ancho, largo, alto), VIGA, radio=0.05)
        if alto > max(ancho, largo):
            o.puntadas([(0, -largo / 2, 0.3), (0, -largo / 2, alto)], HILO, paso=0.17 / SESGO, radio=0.014)
        else:
            dx, dy = (ancho / 2 - 0.06, 0) if ancho > largo else (0, largo / 2 - 0.06)
            o.puntadas([(-dx, -dy, alto), (dx, dy, alto)], HILO, paso=0.17, radio=0.014)


def puerta(o: Obra, caja: Caja, hueco: Vano) -> None:
    """A red mat across the threshold, with an arrow that points in."""
    medio = hueco.celda + 0.5
    x, y, giro = {
        "sur": (medio, caja.alto, 0),
        "este": (caja.ancho, medio, 90),
        "norte": (medio, 0, 180),
        "oeste": (0, medio, 270),
    }[hueco.lado]
    with o.en((x, -y), giro):
        o.cojin((0, 0, 0), (0.76, 0.72, 0.04), TAPETE, radio=0.1, hilo="#ffdf8a")
        o.tubo([(-0.15, -0.09, 0.04), (0, 0.07, 0.04)], 0.04, "#ffdf8a")
        o.tubo([(0.15, -0.09, 0.04), (0, 0.07, 0.04)], 0.04, "#ffdf8a")


def trampilla(o: Obra) -> None:
    """A hatch left open on steps that go down into the dark, with its lid thrown back."""
    with frente(o, (0, 0.34, 0.05)):
        for i, tabla in enumerate(("#c98c4f", "#b97a42", "#c98c4f", "#b97a42")):
            o.cojin(((i - 1.5) * 0.205, 0.21, 0), (0.2, 0.42, 0.1), tabla, radio=0.035)
        for x in (-0.29, 0.29):
            o.cojin((x, 0.1, 0.1), (0.08, 0.26, 0.05), "#3d3440", radio=0.02)
        o.aro((0, 0.22, 0.16), 0.095, 0.028, ORO)
        o.bola((0, 0.32, 0.14), 0.045, "#3d3440")
    o.cojin((0, 0, 0), (0.84, 0.78, 0.03), "#1c1220", radio=0.05)
    for i, color in enumerate(("#d9a566", "#a87443", "#6f4930", "#3f2a24")):
        o.cojin((0, -0.25 + 0.14 * i, 0.03), (0.6 - 0.06 * i, 0.105, 0.012), liso(color), radio=0.02)
    for lado in (-1, 1):
        o.cojin((lado * 0.38, 0, 0), (0.1, 0.8, 0.08), "#8b5530")
        o.cojin((0, lado * 0.36, 0), (0.84, 0.09, 0.075), "#8b5530")
        for y in (-0.35, 0.35):
            o.bola((lado * 0.38, y, 0.08), 0.045, ORO)


def marco(o: Obra) -> None:
    madera = "#a96a3a"
    for x, y, giro, largo in (
        (ANCHO / 2, 0, 0, ANCHO),
        (ANCHO / 2, -ALTO, 180, ANCHO),
        (0, -ALTO / 2, 90, ALTO),
        (ANCHO, -ALTO / 2, 270, ALTO),
    ):
        # Lowered by its lean, so that its top starts exactly at the edge of the grid.
        with o.en((x, y - 0.1 * SESGO, 0.1), giro):
            o.cojin((0, 0.5, -0.14), (largo + 2, 1, 0.14), madera, radio=0.05)
            _vetas(o, largo, madera)
            o.tubo([(-largo / 2, 0.065, 0), (largo / 2, 0.065, 0)], 0.055, "#e2ac4c")
            o.tubo([(-largo / 2 - 1, MARGEN, 0), (largo / 2 + 1, MARGEN, 0)], 0.09, VIGA)
            o.puntadas([(-largo / 2, 0.57), (largo / 2, 0.57)], HILO, paso=0.25, radio=0.018)
    for x, y, sx, sy in ((0, 0, 1, 1), (ANCHO, 0, -1, 1), (0, -ALTO, 1, -1), (ANCHO, -ALTO, -1, -1)):
        with o.en((x, y - 0.24 * SESGO, 0.15), escala=(sx, sy, 1)):
            _esquinero(o)


def _vetas(o: Obra, largo: float, madera: str) -> None:
    for _ in range(int(largo * 2)):
        x, y = o.azar.uniform(-largo / 2, largo / 2 - 1.8), o.azar.uniform(0.18, 0.48)
        veta = [(x + 0.6 * i, y + o.azar.uniform(-0.025, 0.025), -0.004) for i in range(4)]
        o.tubo(veta, (0.004, 0.014, 0.014, 0.004), o.azar.choice((claro, oscuro))(madera, 0.16))


def _esquinero(o: Obra) -> None:
    codo = [
        (-0.7, 0.7),
        (-0.7, -0.9),
        (-0.37, -1.25),
        (-0.04, -0.9),
        (-0.04, 0.04),
        (0.9, 0.04),
        (1.25, 0.37),
    ]
    o.recorte((0, 0, 0), [*codo, (0.9, 0.7)], 0.09, "#e9b544", hilo="#8a5523")
    o.cilindro((-0.36, 0.36, 0.09), 0.22, 0.05, "#b8352f")
    o.recorte((-0.36, 0.36, 0.14), curvas.estrella(0.16, 4, 0.42), 0.03, ORO)
    for x, y in ((0.75, 0.37), (-0.37, -0.75)):
        o.bola((x, y, 0.09), (0.1, 0.1, 0.06), ORO)
