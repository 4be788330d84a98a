"""A headless Chromium that acts as a touch phone, and a server for it: for tests and benchmarks."""

from __future__ import annotations

import asyncio
import os
import shutil
import socket
import threading
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from aiohttp import web
from playwright.sync_api import Browser, BrowserContext, Locator, Playwright, sync_playwright

DE_PIE, ACOSTADO, PEQUENO, PORTATIL = (390, 844), (844, 390), (360, 640), (1280, 800)

# The shell first: a whole browser also draws its own toolbars, in every window that a test opens.
_NOMBRES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
)
_EN_MAC = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
# A name that leads to this machine but, unlike localhost, is no secure context: a home network.
CASA = "casa.test"
_ARGUMENTOS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--mute-audio",
    f"--host-resolver-rules=MAP {CASA} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


def ruta_de_chromium(playwright: Playwright) -> str | None:
    """From MESA_CHROMIUM, else PATH, else Playwright's own download."""
    if os.environ.get("MESA_CHROMIUM"):
        return shutil.which(os.environ["MESA_CHROMIUM"])
    candidatos = (*_NOMBRES, _EN_MAC, playwright.chromium.executable_path)
    return next(filter(None, map(shutil.which, candidatos)), None)


@contextmanager
def abrir_chromium(*argumentos: str) -> Iterator[Browser]:
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(**_lanzamiento(playwright, *argumentos)) as navegador,
    ):
        yield navegador


def _lanzamiento(playwright: Playwright, *argumentos: str) -> dict[str, Any]:
    ruta = ruta_de_chromium(playwright)
    if ruta is None:
        raise SystemExit("No hay Chromium. ./probar lo instala, o di dónde está con MESA_CHROMIUM.")
    return {"executable_path": ruta, "args": [*_ARGUMENTOS, *argumentos]}


def telefono_con_perfil(playwright: Playwright, perfil: Path) -> BrowserContext:
    """A browser of its own, with caches on disk. Those of `como_telefono` keep no compiled code."""
    pantalla: Any = {"width": DE_PIE[0], "height": DE_PIE[1]}
    return playwright.chromium.launch_persistent_context(
        perfil, viewport=pantalla, has_touch=True, is_mobile=True, **_lanzamiento(playwright)
    )


def como_telefono(navegador: Browser, tamano: tuple[int, int] = DE_PIE, **opciones: Any) -> BrowserContext:
    ajustes = {
        "has_touch": True,
        "is_mobile": True,
        "service_workers": "block",
        "locale": "es-CO",
        **opciones,
    }
    return navegador.new_context(viewport={"width": tamano[0], "height": tamano[1]}, **ajustes)


def centro(elemento: Locator) -> tuple[float, float]:
    caja = elemento.bounding_box()
    assert caja, f"{elemento} is not on screen"
    return caja["x"] + caja["width"] / 2, caja["y"] + caja["height"] / 2


@dataclass
class Servidor:
    url: str  # ends in a slash
    puerto: int
    correr: Callable[[Coroutine[Any, Any, Any]], Any]  # runs a coroutine in the server's thread


@contextmanager
def servir(app: web.Application, puerto: int = 0) -> Iterator[Servidor]:
    """Serve on loopback, from a thread."""
    bucle = asyncio.new_event_loop()
    hilo = threading.Thread(target=bucle.run_forever, daemon=True)
    hilo.start()

    def correr(tarea: Coroutine[Any, Any, Any]) -> Any:
        return asyncio.run_coroutine_threadsafe(tarea, bucle).result()

    servidor = web.AppRunner(app, access_log=None, shutdown_timeout=0.2)
    with socket.create_server(("127.0.0.1", puerto)) as enchufe:
        puerto = enchufe.getsockname()[1]
        correr(servidor.setup())
        correr(web.SockSite(servidor, enchufe).start())
        try:
            yield Servidor(f"http://127.0.0.1:{puerto}/", puerto, correr)
        finally:
            correr(servidor.cleanup())
            bucle.call_soon_threadsafe(bucle.stop)
            hilo.join()
            bucle.close()


def app_estatica(sitio: Path, prefijo: str = "/") -> web.Application:
    """A host that knows nothing of La Mesa: no relay and no special headers."""
    app = web.Application()
    app.router.add_static(prefijo, sitio)
    return app
