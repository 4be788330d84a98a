"""Where the builder's inputs and caches are, in a checkout and in an installed wheel."""

from __future__ import annotations

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from platformdirs import user_cache_path

AQUI = Path(__file__).resolve().parent
INSTALADO = (AQUI.parent / "fuentes").is_dir()

RAIZ = AQUI.parent / "fuentes" if INSTALADO else AQUI.parent.parent
REGLAS = AQUI.parent.parent / "reglas"
WEB = RAIZ / "web"
MODELOS = RAIZ / "public" / "modelos"
CACHE = Path(os.environ.get("MESA_CACHE") or user_cache_path("la-mesa")).resolve()
SITIO_POR_DEFECTO = CACHE / "public" if INSTALADO else RAIZ / "public"

# The site's files, by path.
Archivos = dict[str, bytes]


class ErrorDeConstruccion(Exception):
    """The message names the cause, for whoever ran the command."""


def leer(carpeta: Path) -> Archivos:
    """Every source file under a folder, in a fixed order."""
    rutas = {ruta.relative_to(carpeta).as_posix(): ruta for ruta in carpeta.rglob("*") if ruta.is_file()}
    return {
        nombre: rutas[nombre].read_bytes()
        for nombre in sorted(rutas)
        if not any(parte == "__pycache__" or parte.startswith(".") for parte in nombre.split("/"))
    }


def huella(*contenidos: bytes | Archivos) -> str:
    resumen = hashlib.sha256()
    for contenido in contenidos:
        partes: Iterable[tuple[str, bytes]] = (
            [("", contenido)] if isinstance(contenido, bytes) else contenido.items()
        )
        for nombre, datos in partes:
            resumen.update(f"{nombre}:{len(datos)}:".encode() + datos)
    return resumen.hexdigest()[:10]


def en_cache(nombre: str, llenar: Callable[[Path], None]) -> Path:
    """A cached folder. It appears whole or not at all, so builds can be interrupted or run at once."""
    carpeta = CACHE / nombre
    if not carpeta.is_dir():
        CACHE.mkdir(parents=True, exist_ok=True)
        temporal = Path(tempfile.mkdtemp(dir=CACHE, prefix="a-medias-"))
        try:
            llenar(temporal)
            temporal.rename(carpeta)
        except OSError:
            if not carpeta.is_dir():
                raise
        finally:
            shutil.rmtree(temporal, ignore_errors=True)
    return carpeta
