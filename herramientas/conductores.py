"""Just enough of WebDriver to drive the system's WebKit, and of WebDriver BiDi for its Firefox."""

from __future__ import annotations

import asyncio
import json
import shutil
import socket
import subprocess
import tempfile
from base64 import b64decode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Protocol

import aiohttp

from mesa.entorno import como_instalar

PAQUETES = ["webkit2gtk-driver", "firefox-esr", "xvfb", "xauth"]
_INTENTOS = 120


class Conductor(Protocol):
    async def ir(self, url: str, ancho: int, alto: int) -> None: ...
    async def evaluar(self, expresion: str) -> Any: ...
    async def pulsar(self, x: float, y: float) -> None: ...
    async def fotografiar(self) -> bytes: ...


def _clic(x: float, y: float) -> list[dict[str, Any]]:
    pasos = [{"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0}]
    pasos += [{"type": tipo, "button": 0} for tipo in ("pointerDown", "pointerUp")]
    return [{"type": "pointer", "id": "puntero", "actions": pasos}]


@asynccontextmanager
async def _programa(*orden: str) -> AsyncIterator[int]:
    """Runs a program with a free port in place of `{}`, once it listens there."""
    if not shutil.which(orden[0]):
        raise SystemExit(f"{orden[0]} is missing.\n{como_instalar(PAQUETES)}")
    with socket.create_server(("127.0.0.1", 0)) as libre:
        puerto: int = libre.getsockname()[1]
    palabras = [palabra.format(puerto) for palabra in orden]
    with subprocess.Popen(palabras, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as proceso:
        try:
            for _ in range(_INTENTOS):
                with socket.socket() as prueba:
                    if prueba.connect_ex(("127.0.0.1", puerto)) == 0:
                        break
                await asyncio.sleep(0.25)
            yield puerto
        finally:
            proceso.terminate()


class _WebKit:
    def __init__(self, http: aiohttp.ClientSession, url: str) -> None:
        self._http, self.url = http, url

    async def pedir(self, metodo: str, ruta: str, **datos: Any) -> Any:
        async with self._http.request(metodo, self.url + ruta, json=datos or None) as respuesta:
            valor = (await respuesta.json())["value"]
        if not respuesta.ok:
            raise RuntimeError(valor)
        return valor

    async def ir(self, url: str, ancho: int, alto: int) -> None:
        barras = await self.evaluar("outerHeight - innerHeight")
        await self.pedir("POST", "/window/rect", width=ancho, height=alto + barras)
        await self.pedir("POST", "/url", url=url)

    async def evaluar(self, expresion: str) -> Any:
        return await self.pedir("POST", "/execute/sync", script=f"return {expresion}", args=[])

    async def pulsar(self, x: float, y: float) -> None:
        await self.pedir("POST", "/actions", actions=_clic(x, y))

    async def fotografiar(self) -> bytes:
        return b64decode(await self.pedir("GET", "/screenshot"))


class _Firefox:
    def __init__(self, ws: aiohttp.ClientWebSocketResponse) -> None:
        self._ws, self.pestana = ws, ""

    async def pedir(self, metodo: str, **datos: Any) -> Any:
        await self._ws.send_json({"id": 1, "method": metodo, "params": datos})
        respuesta = await self._ws.receive_json()
        if "result" not in respuesta or respuesta["result"].get("type") == "exception":
            raise RuntimeError(respuesta)
        return respuesta["result"]

    async def ir(self, url: str, ancho: int, alto: int) -> None:
        tamano = {"width": ancho, "height": alto}
        await self.pedir("browsingContext.setViewport", context=self.pestana, viewport=tamano)
        await self.pedir("browsingContext.navigate", context=self.pestana, url=url, wait="complete")

    async def evaluar(self, expresion: str) -> Any:
        guion, donde = (
            f"(async () => JSON.stringify((await ({expresion})) ?? null))()",
            {"context": self.pestana},
        )
        respuesta = await self.pedir("script.evaluate", expression=guion, target=donde, awaitPromise=True)
        return json.loads(respuesta["result"]["value"])

    async def pulsar(self, x: float, y: float) -> None:
        await self.pedir("input.performActions", context=self.pestana, actions=_clic(x, y))

    async def fotografiar(self) -> bytes:
        return b64decode(
            (await self.pedir("browsingContext.captureScreenshot", context=self.pestana))["data"]
        )


@asynccontextmanager
async def webkit() -> AsyncIterator[Conductor]:
    """It needs a display."""
    async with _programa("WebKitWebDriver", "--port={}") as puerto, aiohttp.ClientSession() as http:
        conductor = _WebKit(http, f"http://127.0.0.1:{puerto}/session")
        conductor.url += "/" + (await conductor.pedir("POST", "", capabilities={}))["sessionId"]
        try:
            yield conductor
        finally:
            await conductor.pedir("DELETE", "")


@asynccontextmanager
async def firefox() -> AsyncIterator[Conductor]:
    programa = shutil.which("firefox-esr") or "firefox"
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as perfil:
        async with (
            _programa(programa, "--headless", "--profile", perfil, "--remote-debugging-port={}") as puerto,
            aiohttp.ClientSession() as http,
            http.ws_connect(f"ws://127.0.0.1:{puerto}/session", max_msg_size=0) as ws,
        ):
            conductor = _Firefox(ws)
            await conductor.pedir("session.new", capabilities={})
            conductor.pestana = (await conductor.pedir("browsingContext.create", type="tab"))["context"]
            yield conductor
