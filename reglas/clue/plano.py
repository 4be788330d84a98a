"""The casona's floor plan, for the rules, the view and Blender alike. Cells are (x, y) from the top left."""

from __future__ import annotations

from typing import NamedTuple

Celda = tuple[int, int]

ANCHO, ALTO = 24, 16


class Caja(NamedTuple):
    x: int
    y: int
    ancho: int
    alto: int

    def contiene(self, celda: Celda) -> bool:
        return self.x <= celda[0] < self.x + self.ancho and self.y <= celda[1] < self.y + self.alto


class Cuarto(NamedTuple):
    nombre: str
    caja: Caja
    puertas: tuple[Celda, ...]  # the corridor cell in front of each door
    pasadizo: str | None = None


CUARTOS = {
    "cocina": Cuarto("Cocina", Caja(0, 0, 6, 4), ((4, 4), (6, 2)), "estudio"),
    "salon": Cuarto("Salón de fiestas", Caja(8, 0, 8, 4), ((7, 2), (9, 4), (14, 4), (16, 2))),
    "patio": Cuarto("Patio de las matas", Caja(18, 0, 6, 3), ((17, 1), (20, 3)), "salatv"),
    "juegos": Cuarto("Cuarto de juegos", Caja(18, 4, 6, 3), ((17, 5), (21, 7))),
    "biblioteca": Cuarto("Biblioteca", Caja(18, 8, 6, 3), ((17, 9), (20, 11))),
    "estudio": Cuarto("Estudio", Caja(18, 12, 6, 4), ((17, 13),), "cocina"),
    "recibidor": Cuarto("Recibidor", Caja(8, 12, 8, 4), ((7, 14), (10, 11), (13, 11), (16, 14))),
    "salatv": Cuarto("Sala de TV", Caja(0, 12, 6, 4), ((3, 11), (6, 13)), "patio"),
    "comedor": Cuarto("Comedor", Caja(0, 6, 6, 4), ((2, 5), (3, 10), (6, 7))),
}

SOTANO = Caja(9, 6, 6, 4)

SALIDAS: tuple[Celda, ...] = ((7, 15), (16, 15), (7, 0), (16, 0), (0, 11), (23, 7))

PASILLO: tuple[Celda, ...] = tuple(
    (x, y)
    for y in range(ALTO)
    for x in range(ANCHO)
    if not SOTANO.contiene((x, y)) and not any(c.caja.contiene((x, y)) for c in CUARTOS.values())
)
