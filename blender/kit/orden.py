"""The command line that the art commands share. It needs only the standard library, from Python 3.9."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from .lamina import Lamina

MODELOS = Path(__file__).resolve().parents[2] / "public" / "modelos"


class Pedido(NamedTuple):
    partes: dict[str, list[str]]  # the ids asked of each part
    salida: Path | None
    webp: Path
    rapido: bool


def leer(
    descripcion: str,
    carpeta: str,
    partes: Mapping[str, Sequence[str]],
    argumentos: Sequence[str] | None = None,
    *,
    pruebas: Sequence[str] = (),
) -> Pedido:
    """Reads `[salida] [parte[:id,...]]... [--rapido] [--webp DIR]`, or exits saying what is valid.

    `partes` gives each part's ids. Those in `pruebas` are proofs to look at: they are rendered only when
    named, and never into the site.
    """
    validas = "\n".join(f"  {p}[:{','.join(ids)}]" if ids else f"  {p}" for p, ids in partes.items())
    lector = argparse.ArgumentParser(
        description=descripcion,
        usage="%(prog)s [salida] [parte[:id,...] ...] [--rapido] [--webp DIR]",
        epilog=f"partes:\n{validas}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    lector.add_argument(
        "palabras", nargs="*", metavar="salida, parte", help="carpeta de los PNG; qué dibujar"
    )
    lector.add_argument("--rapido", action="store_true", help="un borrador, con pocas muestras")
    lector.add_argument("--webp", type=Path, metavar="DIR", help=f"en vez de public/modelos/{carpeta}")
    leido = lector.parse_intermixed_args(argumentos)

    pedidas: dict[str, list[str]] = {}
    salida = None
    for palabra in leido.palabras:
        parte, con_ids, lista = palabra.partition(":")
        if parte in partes:
            ids = lista.split(",") if con_ids else list(partes[parte])
            for malo in (i for i in ids if i not in partes[parte]):
                lector.error(
                    f"«{malo}» no es un id de {parte}. Valen: {', '.join(partes[parte]) or 'ninguno'}"
                )
            pedidas[parte] = list(dict.fromkeys(pedidas.get(parte, []) + ids))
        elif not ("/" in palabra or os.sep in palabra or (palabra and Path(palabra).is_dir())):
            lector.error(f"«{palabra}» no es una parte ni una carpeta (sería ./{palabra}). Valen:\n{validas}")
        elif salida is not None:
            lector.error(f"hay dos carpetas de salida: «{salida}» y «{palabra}»")
        else:
            salida = Path(palabra)

    webp = leido.webp or MODELOS / carpeta
    for prueba in (p for p in pruebas if p in pedidas and leido.webp is None):
        lector.error(f"{prueba} no es parte del sitio: di dónde dejar las imágenes con --webp DIR")
    for destino in filter(None, (salida, webp)):
        if not _se_puede_escribir(destino):
            lector.error(f"no se puede escribir en la carpeta «{destino}»")
    todas = {parte: list(ids) for parte, ids in partes.items() if parte not in pruebas}
    return Pedido(pedidas or todas, salida, webp, leido.rapido)


def _se_puede_escribir(carpeta: Path) -> bool:
    try:
        existente = next(p for p in (carpeta, *carpeta.absolute().parents) if p.exists())
        TemporaryFile(dir=existente).close()
    except OSError:
        return False
    return True


def cumplir(pedido: Pedido, laminas: Callable[[str, list[str]], Sequence[Lamina]]) -> None:
    """Renders `laminas(parte, ids)` for each part asked. It is called once bpy and numpy are at hand."""
    from mesa.entorno import asegurar

    asegurar("bpy", "PIL", "tqdm", arte=True)
    from .imprenta import imprimir

    todas = [lamina for parte, ids in pedido.partes.items() for lamina in laminas(parte, ids)]
    with ExitStack() as pila:
        salida = pedido.salida or Path(pila.enter_context(TemporaryDirectory()))
        try:
            imprimir(todas, salida, pedido.webp, pedido.rapido)
        except KeyboardInterrupt:
            print("Interrumpido. Las imágenes sin terminar quedan como estaban.", file=sys.stderr)
            raise SystemExit(130) from None
        except OSError as error:
            raise SystemExit(f"No se pudo guardar la imagen: {error}") from None
    print(f"Listo: {len(todas)} WebP en {pedido.webp}")
