"""Getting from a bare Python to the project's environment. Standard library only, and Python 3.9."""

from __future__ import annotations

import importlib
import json
import os
import platform
import shutil
import subprocess
import sys
import tempfile
import urllib.request
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

RAIZ = Path(__file__).resolve().parent.parent
PYTHON = RAIZ / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

BIBLIOTECAS_DE_BPY = (
    "libgl1 libice6 libsm6 libx11-6 libxext6 libxfixes3 libxi6 libxrender1 libxkbcommon0".split()  # noqa: SIM905
)

_UV = "uv==0.13.15"
_FICHA_DE_PIP = "https://pypi.org/pypi/pip/25.0.1/json"
_RELANZADO = "MESA_RELANZADO"


def preparar(*, arte: bool = False, pruebas: bool = False) -> None:
    """Bring `.venv` up to the lock file, leaving in it whatever else was installed."""
    orden = [ruta_de_uv(), "sync", "--frozen", "--inexact", "--project", str(RAIZ)]
    if PYTHON.exists():
        orden += ["--quiet"]
    if arte:
        orden += ["--extra", "arte", "--python", "3.11"]
    if pruebas:
        orden += ["--group", "pruebas"]
    entorno = {clave: valor for clave, valor in os.environ.items() if clave != "VIRTUAL_ENV"}
    entorno["UV_PROJECT_ENVIRONMENT"] = str(RAIZ / ".venv")
    if subprocess.run(orden, env=entorno).returncode:
        python = "Python 3.11, que es el que usa bpy" if arte else "Python 3.11 o posterior"
        sys.exit(
            f"No se pudieron instalar las dependencias. Revisa la conexión, o instala {python}, y repite."
        )


def ejecutar(argumentos: Sequence[str]) -> NoReturn:
    """Become the environment's Python."""
    sys.stdout.flush()
    orden = [str(PYTHON), *argumentos]
    if os.name == "nt":
        sys.exit(subprocess.run(orden).returncode)
    os.execv(orden[0], orden)


def asegurar(*modulos: str, arte: bool = False) -> None:
    """Return once `modulos` can be imported; if need be, run the script again in the environment."""
    faltan = [modulo for modulo in modulos if find_spec(modulo) is None]
    if "bpy" in faltan and not hay_bpy_para_esta_maquina():
        sys.exit("El arte necesita bpy, que en Linux solo existe para x86_64. Lo demás funciona sin él.")
    if faltan or sys.version_info < (3, 11):
        que = ", ".join(faltan) or "Python 3.11"
        if os.environ.get(_RELANZADO):
            sys.exit(f"Falta {que}. Instálalo con: uv sync{' --extra arte --python 3.11' if arte else ''}")
        print(f"Aquí falta {que}: sigo en el entorno del proyecto (.venv).", file=sys.stderr)
        preparar(arte=arte)
        os.environ[_RELANZADO] = "1"
        ejecutar(sys.argv)
    if "bpy" in modulos:
        try:
            importlib.import_module("bpy")
        except ImportError as error:
            sys.exit(f"bpy no arranca ({error}).\n{como_instalar(BIBLIOTECAS_DE_BPY)}")


def hay_bpy_para_esta_maquina() -> bool:
    return sys.platform != "linux" or platform.machine() == "x86_64"


def instalar_del_sistema(paquetes: Sequence[str]) -> bool:
    """Install Debian packages, where there is apt and the right to use it."""
    if not shutil.which("apt-get"):
        return False
    sudo = [] if os.geteuid() == 0 else ["sudo"] if sys.stdin.isatty() else ["sudo", "-n"]
    if sudo and not shutil.which("sudo"):
        return False
    print(f"Instalando {' '.join(paquetes)}…", file=sys.stderr)
    apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
    subprocess.run([*apt, "update"])
    instalar = [*apt, "install", "-y", "--no-install-recommends", *paquetes]
    return subprocess.run(instalar, stdout=subprocess.DEVNULL).returncode == 0


def como_instalar(paquetes: Sequence[str]) -> str:
    return f"En Debian o Ubuntu se arregla con: sudo apt-get install {' '.join(paquetes)}"


def ruta_de_uv() -> str:
    carpeta = RAIZ / ".uv"
    propio = shutil.which("uv", path=str(carpeta / "bin")) or shutil.which("uv")
    if propio:
        return propio
    print("Instalando uv en .uv/…", file=sys.stderr)
    try:
        with tempfile.TemporaryDirectory() as temporal:
            pip = ["-m", "pip"] if find_spec("pip") else [str(_bajar_pip(Path(temporal)) / "pip")]
            instalar = ["install", "--quiet", "--upgrade", "--target", str(carpeta), _UV]
            subprocess.run([sys.executable, *pip, *instalar], check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"No se pudo instalar uv ({error}). Instálalo desde https://docs.astral.sh/uv/ y repite.")
    return str(carpeta / "bin" / "uv")


def _bajar_pip(carpeta: Path) -> Path:
    """Debian's Python comes without pip, but pip runs straight from its wheel."""
    with urllib.request.urlopen(_FICHA_DE_PIP, timeout=30) as respuesta:
        url = next(f["url"] for f in json.load(respuesta)["urls"] if f["filename"].endswith(".whl"))
    rueda = carpeta / "pip.whl"
    with urllib.request.urlopen(url, timeout=30) as respuesta:
        rueda.write_bytes(respuesta.read())
    return rueda
