"""A server for the site that counts what it sends: for the byte budgets and their benchmark."""

from __future__ import annotations

import re
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from mesa.servidor import crear_app

# The page asks for the engine and the table at the same instant, so any of these may be served first.
_TRAS_EL_MENU = re.compile(r"/recursos/(motor-obrero|pyodide|mesas|mesa-mesa|escenario-escenario)-")


class Medidor:
    def __init__(self, sitio: Path) -> None:
        # Each response's path and its bytes on the wire, gzipped where a host would.
        self.enviados: list[tuple[str, int]] = []
        self.app = crear_app(sitio)

        @web.middleware
        async def contar(request: web.Request, handler: Handler) -> web.StreamResponse:
            respuesta = await handler(request)
            self.enviados.append((request.path, respuesta.content_length or 0))
            return respuesta

        self.app.middlewares.append(contar)

    @property
    def total(self) -> int:
        return sum(peso for _, peso in self.enviados)

    @property
    def portadas(self) -> int:
        """The menu's covers, which it asks for once it can be used."""
        return sum(peso for ruta, peso in self.enviados if "/portadas/" in ruta)

    @property
    def antes_del_motor(self) -> int:
        """All else that was sent before the first file of the engine or the table."""
        rutas = [ruta for ruta, _ in self.enviados]
        corte = next(i for i, ruta in enumerate(rutas) if _TRAS_EL_MENU.search(ruta))
        return sum(peso for ruta, peso in self.enviados[:corte] if "/portadas/" not in ruta)
