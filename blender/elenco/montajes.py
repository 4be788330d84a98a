"""Pictures put together from finished renders: the app's icons, and the cast for the README."""

from pathlib import Path

from PIL import Image, ImageDraw

from reglas.clue.cartas import ARMAS, SOSPECHOSOS
from reglas.munecos import MUNECOS

from ..kit.imprenta import de_golpe

MANTEL, FRANJA = "#f7e3d3", (233, 130, 110)


def _mantel(tamano: tuple[int, int], cuadro: int, tinte: int) -> Image.Image:
    imagen = Image.new("RGB", tamano, MANTEL)
    pincel = ImageDraw.Draw(imagen, "RGBA")
    for inicio in range(cuadro // 2, max(tamano), 2 * cuadro):
        pincel.rectangle((inicio, 0, inicio + cuadro - 1, tamano[1]), (*FRANJA, tinte))
        pincel.rectangle((0, inicio, tamano[0], inicio + cuadro - 1), (*FRANJA, tinte))
    return imagen


def _pegar(fondo: Image.Image, ruta: Path, centro: tuple[float, float], escala: float) -> None:
    with Image.open(ruta) as original:
        pieza = original.resize(
            (round(original.width * escala), round(original.height * escala)), Image.Resampling.LANCZOS
        )
    fondo.paste(pieza, (round(centro[0] - pieza.width / 2), round(centro[1] - pieza.height / 2)), pieza)


def iconos(pareja: Path, carpeta: Path) -> None:
    icono = _mantel((512, 512), 64, 60)
    # A launcher may mask all but the middle circle, 80 % across.
    _pegar(icono, pareja, (256, 262), 0.88)
    for lado in (192, 512):
        with de_golpe(carpeta / f"icono_{lado}.png") as parcial:
            reducido = icono.resize((lado, lado), Image.Resampling.LANCZOS)
            reducido.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=3).save(parcial, "PNG", optimize=True)


def elenco(modelos: Path, destino: Path) -> None:
    foto = _mantel((1600, 860), 40, 26)
    filas = (
        ([f"munecos/{nombre}/figura" for nombre in MUNECOS], 140, 0.82),
        ([f"clue/s_{nombre}" for nombre in SOSPECHOSOS], 450, 0.85),
        ([f"clue/a_{nombre}" for nombre in ARMAS], 740, 0.66),
    )
    for rutas, y, escala in filas:
        for i, ruta in enumerate(rutas):
            _pegar(foto, modelos / f"{ruta}.webp", (20 + 1560 * (i + 0.5) / len(rutas), y), escala)
    with de_golpe(destino) as parcial:
        foto.save(parcial, "WEBP", quality=80)
