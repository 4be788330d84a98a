"""Renders a list of pictures to PNG and WebP, showing progress. A file appears whole or not at all."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NoReturn

from PIL import Image
from tqdm import tqdm

from .lamina import Lamina


@contextmanager
def de_golpe(destino: Path) -> Iterator[Path]:
    """Gives a path to write to, which takes the place of `destino` only if the block ends well."""
    destino.parent.mkdir(parents=True, exist_ok=True)
    parcial = destino.with_name(f".{destino.name}.{os.getpid()}.parcial")
    try:
        yield parcial
        parcial.replace(destino)
    finally:
        parcial.unlink(missing_ok=True)


def imprimir(laminas: Sequence[Lamina], salida: Path, webp: Path, rapido: bool) -> None:
    from .estudio import renderizar

    formato = "{percentage:3.0f}% {bar} {desc} · {elapsed}, faltan {remaining}"
    total = sum(lamina.pixeles for lamina in laminas)
    with tqdm(total=total, bar_format=formato, smoothing=0) as barra, TemporaryDirectory() as taller:
        crudo = Path(taller) / "crudo.png"
        for numero, lamina in enumerate(laminas, 1):
            barra.set_description_str(f"{lamina.nombre} ({numero} de {len(laminas)})")
            avance = _tramo(barra, lamina.pixeles)
            renderizar(lamina, crudo, rapido, avance)
            with Image.open(crudo) as imagen:
                guardar(lamina, imagen, salida, webp)
            avance(None)


def guardar(lamina: Lamina, imagen: Image.Image, salida: Path, webp: Path) -> None:
    with de_golpe(salida / f"{lamina.nombre}.png") as parcial:
        imagen.save(parcial, "PNG")
    if lamina.retocar:
        imagen = lamina.retocar(imagen)
    with de_golpe(webp / f"{lamina.nombre}.webp") as parcial:
        imagen.save(parcial, "WEBP", quality=lamina.calidad, alpha_quality=80, method=5)


def _tramo(barra: "tqdm[NoReturn]", pixeles: int) -> Callable[[float | None], None]:
    """Moves the bar through one picture: by the share of its samples, and to its end with None."""
    inicio = barra.n

    def avance(muestras: float | None) -> None:
        # Denoising and saving come after the last sample.
        hecho = 1 if muestras is None else 0.8 * muestras
        barra.update(max(0, inicio + int(pixeles * hecho) - barra.n))

    return avance
