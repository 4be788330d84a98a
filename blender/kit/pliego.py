"""Pictures seen from straight above: whole boards, and sheets of pieces that the page cuts up."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PIL import Image, ImageChops, ImageFilter

from .lamina import Camara, Lamina, Luces, Sol
from .obra import Obra

Modelar = Callable[[Obra], object]
# From the top right, so that it is still overhead when the page turns a board to the left.
LUCES = Luces(0.52, (Sol((0.42, 0.52, 1), 2.15, "#fff8ee", 28),))


def desde_arriba(nombre: str, medidas: tuple[float, float], pixeles: float, modelar: Modelar) -> Lamina:
    """That much of the floor about the origin, at `pixeles` a unit."""
    ancho, alto = (round(lado * pixeles) for lado in medidas)
    camara = Camara((0, 0, 0), medidas[0], elevacion=90)
    return Lamina(nombre, (ancho, alto), modelar, camara, LUCES, pelusa=0, lados=24, muestras=12, calidad=80)


def pliego(nombre: str, celda: tuple[float, float], pixeles: float, piezas: Sequence[Modelar]) -> Lamina:
    """A column of cells, top to bottom, with a piece and its shadow in the middle of each."""

    def modelar(o: Obra) -> None:
        for n, pieza in enumerate(piezas):
            with o.en((0, celda[1] * ((len(piezas) - 1) / 2 - n))):
                pieza(o)

    lamina = desde_arriba(nombre, (celda[0], celda[1] * len(piezas)), pixeles, modelar)
    return replace(lamina, retocar=con_sombra(min(celda) * pixeles / 28), pelusa=3, muestras=20)


def con_sombra(radio: float) -> Callable[[Image.Image], Image.Image]:
    """Lays a picture over its own soft shadow, which the page would otherwise blur at every paint."""

    def retocar(imagen: Image.Image) -> Image.Image:
        mancha = imagen.getchannel("A").filter(ImageFilter.GaussianBlur(radio))
        sombra = Image.new("RGBA", imagen.size, "#2a1208")
        sombra.putalpha(ImageChops.offset(mancha, 0, round(radio * 0.7)).point(lambda a: a * 0.62))
        return Image.alpha_composite(sombra, imagen)

    return retocar
