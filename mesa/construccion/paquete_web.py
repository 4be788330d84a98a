"""The page's scripts, styles and fonts, bundled under hashed names."""

from __future__ import annotations

import re
import shutil
import tempfile
from dataclasses import dataclass
from pathlib import Path

from . import nodo
from .fuentes import CACHE, WEB, Archivos, leer

CARPETA = "recursos"
OBRERO = "motor/obrero.js"
TRAMOYA = "escenario/tramoya.js"
SIN_RED = "sinred/servidor.js"


@dataclass
class PaqueteWeb:
    archivos: Archivos
    direcciones: dict[str, str]  # of each entry point, by its path in web/
    importa: dict[str, list[str]]  # what each file imports at once
    librerias: set[str]  # the npm packages that went in

    def precargas(self, entrada: str) -> list[str]:
        """An entry point and all that it imports, so that a page can fetch them side by side."""
        cola = [self.direcciones[entrada]]
        for direccion in cola:
            cola += [otra for otra in self.importa[direccion] if otra not in cola]
        return cola


def empaquetar(modelos: dict[str, str]) -> PaqueteWeb:
    """`modelos`: the hash of each render."""
    fuentes = list(leer(WEB))
    # esbuild's hashes cover each file's path from the sources, npm's packages included. Bundling a copy
    # beside those packages gives the same names from any checkout, so phones keep what has not changed.
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE, prefix="a-medias-") as temporal:
        salida = Path(temporal) / "salida"
        salidas = nodo.guion(
            "empaquetar.mjs",
            "El código de web/ tiene un error.",
            web=shutil.copytree(WEB, Path(temporal) / "web", copy_function=shutil.copyfile),
            salida=salida,
            modelos=modelos,
            modulos=[f for f in fuentes if re.fullmatch(r"paginas/\w+\.js|juegos/\w+/vista\.js", f)],
            # A folder's own sheet, such as linea/linea.css, is loaded on demand.
            estilos=[f for f in fuentes if re.fullmatch(r"(paginas/\w+|juegos/\w+/vista|(\w+)/\2)\.css", f)],
            obreros=[OBRERO, TRAMOYA, SIN_RED],
        )
        archivos = {f"{CARPETA}/{nombre}": contenido for nombre, contenido in leer(salida).items()}
    incluidas = "\n".join(fuente for salida in salidas for fuente in salida["fuentes"])
    return PaqueteWeb(
        archivos,
        {s["entrada"]: f"{CARPETA}/{s['archivo']}" for s in salidas if s["entrada"] in fuentes},
        {f"{CARPETA}/{s['archivo']}": [f"{CARPETA}/{otro}" for otro in s["importa"]] for s in salidas},
        set(re.findall(r"node_modules/((?:@[^/]+/)?[^/]+)", incluidas)),
    )
