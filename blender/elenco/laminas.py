"""The pictures of public/modelos/munecos/. web/comun/marcos.js places the parts by these frames."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from ..kit.lamina import Camara, Lamina
from ..kit.obra import Obra
from .caras import CARAS, Cara
from .cosas import COSAS
from .costura import puesto
from .figura import CABEZA, CENTRO_DE_LA_CABEZA, ELEVACION, LUCES, Adorno, encuadre
from .gente import GENTE

PIXELES_POR_UNIDAD = 112
COLUMNAS = 5


# The frame of each part, in units: width, height, and how far its foot is above the origin.
MARCOS = {
    "cabeza": (3, 3.25, 0.65),
    "cuerpo": (2, 1.25, 0.125),
    "brazo": (0.5, 1, -0.78),
    "pie": (0.75, 0.75, -0.125),
}


def _toma(nombre: str, semilla: str, tamano: tuple[int, int], modelar: Adorno, camara: Camara) -> Lamina:
    return Lamina(nombre, tamano, modelar, camara, LUCES, semilla=semilla, pelusa=3.5, grano=3, calidad=80)


def pieza(nombre: str, semilla: str, marco: str, modelar: Adorno) -> Lamina:
    """A part, or a layer of one, in that part's frame."""
    ancho, alto, abajo = MARCOS[marco]
    tamano = (round(ancho * PIXELES_POR_UNIDAD), round(alto * PIXELES_POR_UNIDAD))
    lamina = _toma(nombre, semilla, tamano, modelar, encuadre(ancho, abajo + alto / 2))
    return replace(lamina, sombrear=_sombra_de_la_cabeza) if marco == "cuerpo" else lamina


def muneco(nombre: str) -> list[Lamina]:
    """A doll whole, its portrait, and its parts."""
    figura = GENTE[nombre]
    partes = {"cabeza": figura.testa, "cuerpo": figura.cuerpo, "brazo": figura.brazo, "pie": figura.pie}
    retrato = _toma(f"{nombre}/retrato", nombre, (128, 128), figura.testa_con_cara, _primer_plano(nombre))
    return [
        _toma(f"{nombre}/figura", nombre, (240, 320), figura.entera, encuadre(3, 1.885)),
        replace(retrato, pelusa=2, calidad=86),
        *(pieza(f"{nombre}/{parte}", nombre, parte, modelar) for parte, modelar in partes.items()),
    ]


def _primer_plano(nombre: str) -> Camara:
    """The tightest square that holds a doll's head, hat and all."""
    o = Obra(nombre)
    with o.en(giro=(ELEVACION, 0, 0)):
        GENTE[nombre].testa(o)
    x, _, z = o.malla().vertices.T
    return encuadre(1.07 * max(2 * abs(x).max(), z.max() - z.min()), (z.max() + z.min()) / 2)


def _sombra_de_la_cabeza(o: Obra) -> None:
    # Smaller than the head, so that the neck is not black when the head tilts off it.
    with o.en((0, 0, 2.05), escala=0.8):
        CABEZA.rellenar(o, "#f0be94")


def _hoja(nombre: str, modelos: Sequence[Adorno], celda: tuple[float, float], pixeles: int) -> Lamina:
    """Models in a grid, each about the middle of its cell; a cell is `pixeles` wide."""
    ancho, alto = celda
    filas = -(-len(modelos) // COLUMNAS)

    def modelar(o: Obra) -> None:
        for i, modelo in enumerate(modelos):
            fila, columna = divmod(i, COLUMNAS)
            with o.en(((columna - (COLUMNAS - 1) / 2) * ancho, 0, ((filas - 1) / 2 - fila) * alto)):
                modelo(o)

    tamano = (COLUMNAS * pixeles, round(filas * pixeles * alto / ancho))
    return Lamina(
        nombre, tamano, modelar, Camara((0, 0, 0), COLUMNAS * ancho, 0), LUCES, pelusa=3, grano=3, calidad=76
    )


def caras() -> Lamina:
    def coser(cara: Cara, o: Obra) -> None:
        # The cell's middle is 1.775 above the feet, and the face is tipped as the dolls' camera sees it.
        with o.en((0, 0, -1.775), (ELEVACION, 0, 0)), o.en(CENTRO_DE_LA_CABEZA):
            cara.coser(o, CABEZA)

    return _hoja("caras", [partial(coser, cara) for cara in CARAS.values()], (1.75, 1.25), 182)


def cosas() -> Lamina:
    return _hoja("cosas", list(COSAS.values()), (1.2, 1.2), 120)


def pareja() -> Lamina:
    """Él and Ella, cheek to cheek: the app's icon is made from it."""

    def modelar(o: Obra) -> None:
        for nombre, lado, cara in (("el", -1, "normal"), ("ella", 1, "feliz")):
            brazos = (78, 28) if lado < 0 else (28, 78)
            with puesto(o, (lado * 1.1 - 0.16, 0.15 * lado, 0), -2 * lado):
                replace(GENTE[nombre], cara=CARAS[cara], ladeo=-4 * lado, brazos=brazos).entera(o)

    return Lamina("pareja", (448, 352), modelar, encuadre(5.05, 1.68), LUCES, pelusa=3.5, grano=3)
