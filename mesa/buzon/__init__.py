"""The mailbox: sealed envelopes that wait for a phone that is closed, behind calls in PostgREST's form."""

from __future__ import annotations

import asyncio
import json
import sqlite3
import sys
from collections.abc import AsyncIterator
from pathlib import Path

from aiohttp import web

from .casillero import MAX_LETRAS, Casillero, Respuesta
from .timbre import Timbre

__all__ = ["RUTA", "SQL", "Casillero", "Timbre", "montar"]

RUTA = "/rest/v1/rpc/"
SQL = Path(__file__).with_name("buzon.sql")

_MAX_BYTES = MAX_LETRAS + 1000
_PLAZO_S = 30
# A site elsewhere may use this mailbox, as it would Supabase's. The token is all the authority there is.
_CABECERAS = {
    "Access-Control-Allow-Origin": "*",
    "Access-Control-Allow-Headers": "apikey, content-type",
    "Access-Control-Max-Age": "86400",
}


def montar(app: web.Application, casillero: Casillero) -> None:
    """Add the mailbox's routes, before any that would match every path. It closes with the app."""

    async def atender(pedido: web.Request) -> web.Response:
        estado, respuesta = await _responder(casillero, pedido)
        texto = json.dumps(respuesta, separators=(",", ":"))
        return web.json_response(text=texto, status=estado, headers=_CABECERAS)

    async def permitir(_: web.Request) -> web.Response:
        return web.Response(status=204, headers=_CABECERAS)

    async def vivir(_: web.Application) -> AsyncIterator[None]:
        if casillero.timbre:
            await casillero.timbre.conectar()
        yield
        casillero.cerrar()

    app.router.add_post(RUTA + "{funcion}", atender)
    app.router.add_route("OPTIONS", RUTA + "{funcion}", permitir)
    app.cleanup_ctx.append(vivir)


async def _responder(casillero: Casillero, pedido: web.Request) -> tuple[int, Respuesta]:
    def negar(estado: int, causa: str) -> tuple[int, Respuesta]:
        return estado, {"ok": False, "causa": causa}

    funcion = pedido.match_info["funcion"]
    if funcion not in casillero.funciones:
        return negar(404, "ausente")
    try:
        async with asyncio.timeout(_PLAZO_S):
            argumentos = json.loads(await pedido.clone(client_max_size=_MAX_BYTES).read())
    except web.HTTPRequestEntityTooLarge:
        return negar(413, "grande")
    except (TimeoutError, ConnectionError):
        return negar(408, "lento")
    except (ValueError, RecursionError):
        argumentos = None
    if not isinstance(argumentos, dict):
        return negar(400, "invalido")
    try:
        return 200, await asyncio.to_thread(casillero.atender, funcion, argumentos)
    except sqlite3.Error as error:
        print(f"El buzón no pudo guardar: {error}.", file=sys.stderr)
        return negar(503, "caido")
