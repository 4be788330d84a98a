"""The `mesa` command."""

from __future__ import annotations

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path

from . import arena, servir
from .construccion import INSTALADO, SITIO_POR_DEFECTO, ErrorDeConstruccion, construir


def main(argumentos: Sequence[str] | None = None) -> None:
    for salida in (sys.stdout, sys.stderr):
        if isinstance(salida, io.TextIOWrapper):
            salida.reconfigure(encoding="utf-8")
    palabras = list(sys.argv[1:] if argumentos is None else argumentos)
    if not palabras or (palabras[0].startswith("-") and palabras[0] not in ("-h", "--help")):
        palabras.insert(0, "servir")
    args = _parser().parse_args(palabras)
    try:
        sys.exit(args.ejecutar(args))
    except ErrorDeConstruccion as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit(130)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="mesa", description="La Mesa. Sin más palabras, sirve el sitio.")
    ordenes = parser.add_subparsers(required=True, metavar="ORDEN")
    for nombre, ayuda, configurar, ejecutar in (
        (
            "servir",
            "construye si hace falta, y sirve el sitio, el relé y el buzón",
            servir.configurar,
            servir.ejecutar,
        ),
        ("construir", "escribe el sitio entero", _configurar_construir, _construir),
        ("arena", "enfrenta dos niveles de la IA", arena.configurar, arena.ejecutar),
    ):
        orden = ordenes.add_parser(nombre, help=ayuda, description=ayuda)
        configurar(orden)
        orden.set_defaults(ejecutar=ejecutar)
    return parser


def _configurar_construir(parser: argparse.ArgumentParser) -> None:
    defecto = Path("public") if INSTALADO else SITIO_POR_DEFECTO
    parser.add_argument("carpeta", nargs="?", type=Path, default=defecto, metavar="DIR", help="public/")


def _construir(args: argparse.Namespace) -> None:
    construir(args.carpeta)
    print(f"El sitio está en {args.carpeta}")
