"""Puts the casona together, and frames it to match the view's SVG grid."""

from functools import partial
from importlib import import_module

import numpy as np

from reglas.clue.plano import ALTO, ANCHO, CUARTOS, PASILLO, SOTANO, Caja

from ..kit.lamina import Bombillo, Camara, Lamina, Luces, Sol
from ..kit.obra import Obra
from . import obra_negra
from .obra_negra import MARGEN
from .sala import SESGO, Mueble, Sala

PIXELES_POR_CELDA = 80
CAJAS = {nombre: cuarto.caja for nombre, cuarto in CUARTOS.items()} | {"sotano": SOTANO}
SALAS: dict[str, Sala] = {nombre: import_module(f"{__package__}.cuartos.{nombre}").SALA for nombre in CAJAS}
INCLINACION = np.array([[1, 0, 0, 0], [0, 1, SESGO, 0], [0, 0, 1, 0], [0, 0, 0, 1]])


def pixel(celdas: float) -> int:
    return round((celdas + MARGEN) * PIXELES_POR_CELDA)


def colocar(o: Obra, mueble: Mueble) -> None:
    o.azar.seed(f"{mueble.x} {mueble.y} {mueble.z}")
    with o.en((mueble.x, -mueble.y, mueble.z), mueble.giro, mueble.escala):
        mueble.hacer(o)


def construir_sala(o: Obra, nombre: str) -> None:
    caja, sala = CAJAS[nombre], SALAS[nombre]
    vanos = [obra_negra.vano(caja, p) for p in CUARTOS[nombre].puertas] if nombre in CUARTOS else []
    o.azar.seed(nombre)
    with o.en((caja.x, -caja.y)):
        sala.suelo(o, caja)
        obra_negra.muros(o, caja, sala, vanos)
        for hueco in vanos:
            obra_negra.puerta(o, caja, hueco)
        if sala.trampilla:
            colocar(o, Mueble(obra_negra.trampilla, *sala.trampilla))
        for mueble in sala.muebles:
            colocar(o, mueble)


def _modelar(o: Obra, nombres: list[str], zona: Caja) -> None:
    o.marco = INCLINACION
    obra_negra.marco(o)
    obra_negra.pasillo(o, [celda for celda in PASILLO if zona.contiene(celda)])
    for nombre in nombres:
        construir_sala(o, nombre)


def _lamina(nombre: str, salas: list[str], zona: Caja, ventana: tuple[int, int, int, int] | None) -> Lamina:
    bombillos = [
        Bombillo((CAJAS[sala].x + x, -CAJAS[sala].y - y + z * SESGO, z), fuerza)
        for sala in salas
        for x, y, z, fuerza in SALAS[sala].bombillos
    ]
    for x, y, ancho, alto in (CAJAS[sala] for sala in salas if sala in CUARTOS):
        bombillos.append(Bombillo((x + ancho * 0.45, -y - alto * 0.5, 2.3), 7 * ancho, "#ffe2b8"))
    return Lamina(
        nombre,
        (pixel(ANCHO + MARGEN), pixel(ALTO + MARGEN)),
        partial(_modelar, nombres=salas, zona=zona),
        Camara((ANCHO / 2, -ALTO / 2, 0), ANCHO + 2 * MARGEN, elevacion=90),
        Luces(0.5, [Sol((-0.62, -0.05, 1), 2.05, "#fff8ee", 24)], bombillos),
        semilla="casona",
        ventana=ventana,
        alfa=False,
        pelusa=0,
        lados=24,
        muestras=16,
    )


def tablero() -> Lamina:
    return _lamina("tablero", list(CAJAS), Caja(0, 0, ANCHO, ALTO), None)


def cuarto(nombre: str) -> Lamina:
    """One room and half a cell around it, as it comes out on the board."""
    x, y, ancho, alto = CAJAS[nombre]
    ventana = (pixel(x - 0.5), pixel(y - 0.5), pixel(x + ancho + 0.5), pixel(y + alto + 0.5))
    return _lamina(f"cuarto_{nombre}", [nombre], Caja(x - 1, y - 1, ancho + 2, alto + 2), ventana)
