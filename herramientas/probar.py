"""What `./probar` does once the Python environment is there."""

from __future__ import annotations

import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import sync_playwright

from mesa.construccion import nodo
from mesa.entorno import (
    BIBLIOTECAS_DE_BPY,
    RAIZ,
    como_instalar,
    hay_bpy_para_esta_maquina,
    instalar_del_sistema,
)

from .navegador import ruta_de_chromium

_PYTHON = [sys.executable, "-m"]
_MODULOS = RAIZ / "node_modules"
_PYTEST = [*_PYTHON, "pytest", "-q", "-rfEs"]
# By default node leaves one core idle, which on two is half of them.
_A_LA_VEZ = f"--test-concurrency={os.cpu_count() or 1}"
_REVISIONES = {
    "ruff": [*_PYTHON, "ruff", "check", ".", "jugar", "probar"],
    "ruff format": [*_PYTHON, "ruff", "format", "--check", ".", "jugar", "probar"],
    "mypy": [*_PYTHON, "mypy"],
    "biome": [str(nodo.NODE), str(_MODULOS / "@biomejs/biome/bin/biome"), "ci", "--error-on-warnings"],
    "tsc": [str(nodo.NODE), str(_MODULOS / "typescript/bin/tsc")],
    "node:test": [str(nodo.NODE), "--test", "--test-reporter=spec", _A_LA_VEZ, "tests/web/**/*.test.js"],
}
_EN_PARALELO = ["-n", "auto", "--maxprocesses", "6", "--dist", "worksteal", "--durations", "10"]
_RAPIDO = "--rapido"


def plan(rapido: bool) -> tuple[list[str], str]:
    """The arguments that narrow pytest, and what they leave out."""
    if rapido:
        sin = ["--ignore=tests/navegador", "--ignore=tests/blender", "-m", "not lenta"]
        return sin, "the tests that need a browser or Blender, and those marked slow"
    if hay_bpy_para_esta_maquina():
        return [], ""
    con_bpy = [
        ruta.relative_to(RAIZ).as_posix()
        for ruta in sorted(RAIZ.glob("tests/**/test_*.py"))
        if re.search(r"^(from|import) (blender|bpy)\b", ruta.read_text(encoding="utf-8"), re.M)
    ]
    return [
        f"--ignore={ruta}" for ruta in con_bpy
    ], f"{', '.join(con_bpy)}: bpy has no wheel for this processor"


def main(argumentos: list[str]) -> int:
    os.chdir(RAIZ)
    rapido = _RAPIDO in argumentos
    argumentos = [argumento for argumento in argumentos if argumento != _RAPIDO]
    _asegurar_npm()
    if rapido:
        os.environ["MESA_RAPIDO"] = "1"
    else:
        _asegurar_chromium()
        if hay_bpy_para_esta_maquina():
            _asegurar_bpy()
    sin, omitido = plan(rapido)
    if argumentos:
        return subprocess.run([*_PYTEST, *sin, *argumentos]).returncode
    # Side by side: the browser's tests leave gaps, and most of the checks use one core.
    with ThreadPoolExecutor(1) as aparte:
        revisiones = aparte.map(_correr, _REVISIONES, _REVISIONES.values())
        de_pytest = _correr("pytest", [*_PYTEST, *_EN_PARALELO, *sin], en_vivo=True)
        hechas = [*revisiones, de_pytest]
    print("", *(renglon for _, renglon in hechas), sep="\n")
    if omitido:
        print(f"left out  {omitido}")
    return int(any(fallo for fallo, _ in hechas))


def _correr(nombre: str, orden: list[str], en_vivo: bool = False) -> tuple[bool, str]:
    """Whether it failed, and its line of the summary."""
    inicio = time.monotonic()
    hecho = subprocess.run(
        orden, stdout=None if en_vivo else subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    )
    if not en_vivo:
        print(f"\n== {nombre}\n{hecho.stdout}", flush=True)
    fallo = hecho.returncode != 0
    return fallo, f"{'FAILED' if fallo else 'passed'}  {nombre} ({time.monotonic() - inicio:.0f} s)"


def _asegurar_npm() -> None:
    candado, instalado = (RAIZ / "package-lock.json").read_bytes(), _MODULOS / ".candado"
    if not instalado.exists() or instalado.read_bytes() != candado:
        nodo.npm_ci(RAIZ, "--include=dev")
        instalado.write_bytes(candado)


def _asegurar_chromium() -> None:
    if _hay_chromium():
        return
    if os.environ.get("MESA_CHROMIUM"):
        sys.exit(f"MESA_CHROMIUM apunta a «{os.environ['MESA_CHROMIUM']}», y ahí no hay un programa.")
    print("Bajando Chromium…", file=sys.stderr)
    descarga = subprocess.run(
        [*_PYTHON, "playwright", "install", "--no-shell", "chromium"], capture_output=True
    )
    if descarga.returncode == 0 and _hay_chromium():
        return
    paquetes = ["chromium-headless-shell", "fonts-noto-color-emoji"]
    if not (instalar_del_sistema(paquetes) and _hay_chromium()):
        sys.exit(
            f"Falta Chromium o Chrome; si ya está, di dónde con MESA_CHROMIUM.\n{como_instalar(paquetes)}"
        )


def _hay_chromium() -> bool:
    with sync_playwright() as playwright:
        ruta = ruta_de_chromium(playwright)
    # A download may be there and still lack its system libraries.
    return ruta is not None and subprocess.run([ruta, "--version"], capture_output=True).returncode == 0


def _asegurar_bpy() -> None:
    def arranca() -> bool:
        return subprocess.run([sys.executable, "-c", "import bpy"], capture_output=True).returncode == 0

    if not arranca() and not (instalar_del_sistema(BIBLIOTECAS_DE_BPY) and arranca()):
        sys.exit(f"A bpy le faltan bibliotecas del sistema.\n{como_instalar(BIBLIOTECAS_DE_BPY)}")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
