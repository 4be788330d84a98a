"""Whether what is seen lies where the controls are."""

from io import BytesIO

import numpy as np
from PIL import Image

_CENTROS = """els => els.map((el) => {
  const { x, y, width, height } = el.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""


def centros(pagina, selector):
    return pagina.locator(selector).evaluate_all(_CENTROS)


def foto(pagina, sin):
    """The screen once its pictures are in, less what the selector `sin` matches."""
    pagina.wait_for_load_state("networkidle")
    return Image.open(BytesIO(pagina.screenshot(style=f"{sin} {{ display: none !important }}")))


def desvio(imagen, puntos, radio, es):
    """How far, at worst, a point lies from the middle of the nearby pixels of which `es(r, g, b)` holds."""
    mancha = es(*np.asarray(imagen.convert("RGB"), float).transpose(2, 0, 1))
    y, x = np.nonzero(mancha)
    desvios = []
    for px, py in puntos:
        dx, dy = x + 0.5 - px, y + 0.5 - py
        cerca = (np.abs(dx) < radio) & (np.abs(dy) < radio)
        assert cerca.any(), f"Nothing is drawn at {px}, {py}"
        desvios.append(max(abs(d[cerca].min() + d[cerca].max()) / 2 for d in (dx, dy)))
    return max(desvios)


def sin_imagenes(telefono, carpeta):
    """None of that game's pictures loads, nor its cloth."""
    telefono.tolerar(".webp")
    telefono.contexto.route(f"**/modelos/{{{carpeta},manteles}}/**", lambda ruta: ruta.abort())


def es_alfiler(r, g, b):
    return (g > r + 25) & (b > r + 25) & (abs(g - b) < 30)
