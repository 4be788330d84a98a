"""Serving a built site, with the relay and the mailbox beside it."""

from __future__ import annotations

import asyncio
import gzip
from functools import lru_cache
from pathlib import Path

from aiohttp import web

from . import buzon, rele

_TEXTOS = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".txt": "text/plain",
    ".sql": "text/plain",
}
_COMPRIMIBLES = {sufijo: f"{tipo}; charset=utf-8" for sufijo, tipo in _TEXTOS.items()}
_COMPRIMIBLES[".wasm"] = "application/wasm"
_TIPOS = {**_COMPRIMIBLES, ".webp": "image/webp", ".png": "image/png", ".woff2": "font/woff2"}
_OCIO_S = 15.0


def crear_app(
    sitio: Path, *, perdida: float = 0.0, red: str | None = None, casillero: buzon.Casillero | None = None
) -> web.Application:
    """With no `casillero`, the mailbox is in memory and rings nobody."""
    # This also closes a connection that never asks for anything.
    app = web.Application(handler_args={"keepalive_timeout": _OCIO_S})
    rele.montar(app, perdida=perdida, red=red)
    buzon.montar(app, casillero or buzon.Casillero())
    montar_sitio(app, sitio)
    return app


def montar_sitio(app: web.Application, sitio: Path) -> None:
    raiz = sitio.resolve()

    async def servir(pedido: web.Request) -> web.Response:
        ruta = _dentro(raiz, pedido.match_info["ruta"] or "index.html")
        if ruta is None:
            raise web.HTTPNotFound(text="Esa página no está en La Mesa.")
        con_huella = ruta.parent.name == "recursos" or (
            ruta.suffix in (".webp", ".png") and "v" in pedido.query
        )
        cabeceras = {
            "Content-Type": _TIPOS.get(ruta.suffix, "application/octet-stream"),
            "Cache-Control": "max-age=31536000, immutable" if con_huella else "no-cache",
            "Vary": "Accept-Encoding",
        }
        comprimir = ruta.suffix in _COMPRIMIBLES and "gzip" in pedido.headers.get("Accept-Encoding", "")
        if comprimir:
            cabeceras["Content-Encoding"] = "gzip"
        cuerpo = await asyncio.to_thread(_contenido, ruta, ruta.stat().st_mtime_ns, comprimir)
        return web.Response(body=cuerpo, headers=cabeceras)

    app.router.add_get("/{ruta:.*}", servir)


def _dentro(raiz: Path, pedida: str) -> Path | None:
    """The site's file of that name; never one outside it, nor a hidden one."""
    if any(
        not parte or parte.startswith(".") or "\\" in parte or ":" in parte for parte in pedida.split("/")
    ):
        return None
    try:
        ruta = (raiz / pedida).resolve()
        return ruta if ruta.is_relative_to(raiz) and ruta.is_file() else None
    except (OSError, ValueError):
        return None


@lru_cache(maxsize=512)
def _contenido(ruta: Path, _fecha: int, comprimir: bool) -> bytes:
    return gzip.compress(ruta.read_bytes(), 6) if comprimir else ruta.read_bytes()
