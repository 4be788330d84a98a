"""A relay for Supabase's Realtime client: broadcast and presence, with nothing stored."""

from __future__ import annotations

from aiohttp import web

from .central import Central, Limites, Ruido

__all__ = ["RUTA", "Central", "Limites", "montar"]

RUTA = "/realtime/v1/websocket"


def montar(
    app: web.Application,
    *,
    perdida: float = 0.0,
    duplicados: float = 0.0,
    demora: float = 0.0,
    semilla: int | None = None,
    limites: Limites | None = None,
) -> Central:
    """Add the relay's routes. Call it before adding a route that would match every path.

    Each delivery of a broadcast is dropped with probability `perdida`, repeated with probability
    `duplicados`, and held for up to `demora` seconds, which also reorders them.
    """
    central = Central(limites or Limites(), Ruido(perdida, duplicados, demora, semilla))
    app.router.add_get(RUTA, central.atender)
    app.router.add_get("/rele.json", _hay_rele)
    app.on_shutdown.append(lambda _: central.cerrar())
    return central


async def _hay_rele(_: web.Request) -> web.Response:
    return web.json_response({"rele": True}, headers={"Cache-Control": "no-store"})
