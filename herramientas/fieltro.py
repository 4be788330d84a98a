"""Draws the seamless felt grain that the styles lay over flat colours: python -m herramientas.fieltro"""

from math import cos, sin, tau
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw

LADO = 160
FIBRAS = 2600
DESTINO = Path(__file__).parents[1] / "public/modelos/fieltro.webp"


def dibujar() -> Image.Image:
    azar = Random(1)
    grano = Image.new("RGBA", (LADO, LADO))
    lapiz = ImageDraw.Draw(grano)
    for _ in range(FIBRAS):
        x, y, angulo, largo = (
            azar.uniform(0, LADO),
            azar.uniform(0, LADO),
            azar.uniform(0, tau),
            azar.uniform(2, 7),
        )
        color = azar.choice([(255, 255, 255, 18), (70, 40, 20, 9)])
        # Each fibre is repeated past the edges, so that tiles meet with no seam.
        for x0, y0 in ((x + i * LADO, y + j * LADO) for i in (-1, 0, 1) for j in (-1, 0, 1)):
            lapiz.line([(x0, y0), (x0 + largo * cos(angulo), y0 + largo * sin(angulo))], fill=color)
    return grano


if __name__ == "__main__":
    dibujar().save(DESTINO, lossless=True, method=6)
