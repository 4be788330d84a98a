"""The licences of what the site bundles."""

from __future__ import annotations

import json
from collections.abc import Iterable

from . import nodo

# The Pyodide package carries no licence text, for itself or for what is compiled into it.
_PYODIDE = """\
Pyodide is distributed here in executable form, under the Mozilla Public License 2.0:
https://www.mozilla.org/MPL/2.0/. Its source is at https://github.com/pyodide/pyodide.
Unused exports were taken out of it, by mesa/construccion/poda.py in La Mesa's source.

It contains CPython, Copyright (c) 2001 Python Software Foundation; All Rights Reserved, under the
PSF License, with the third-party notices listed at https://docs.python.org/3.13/license.html.
This site ships only part of the standard library, compiled to bytecode without docstrings.

It was built with Emscripten, under the MIT licence:
https://github.com/emscripten-core/emscripten/blob/main/LICENSE."""


def licencias(librerias: Iterable[str]) -> str:
    secciones = []
    for nombre in sorted({*librerias, "pyodide"}):
        carpeta = nodo.paquetes() / nombre
        ficha = json.loads((carpeta / "package.json").read_text(encoding="utf-8"))
        textos = [r.read_text(encoding="utf-8") for r in sorted(carpeta.glob("[Ll][Ii][Cc][Ee][Nn]*"))]
        texto = _PYODIDE if nombre == "pyodide" else "\n".join(textos).strip()
        secciones.append(f"{'=' * 72}\n{nombre} {ficha['version']} ({ficha['license']})\n\n{texto}\n")
    return "La Mesa bundles the following works.\n\n" + "\n".join(secciones)
