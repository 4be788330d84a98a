"""A relay for Supabase's Realtime client: broadcast and presence, with nothing stored."""

from __future__ import annotations

from aiohttp import web

from .central import Central, Limites, Ruido

__all__ = ["RUTA", "Central", "Limites", "montar"]

RUTA = "/realtime/v1/websocket"


def montar(
    app: web.Application,
    *,
    red: str | None = None,
    perdida: float = 0.0,
    duplicados: float = 0.0,
    demora: float = 0.0,
    semilla: int | None = None,
    limites: Limites | None = None,
) -> Central:
    """Add the relay's routes. Call it before adding a route that would match every path.

    `red` is the site's origin on the local network, for the links that a page on localhost makes.
    Each delivery of a broadcast is dropped with probability `perdida`, repeated with probability
    `duplicados`, and held for up to `demora` seconds, which also reorders them.
    """
    central = Central(limites or Limites(), Ruido(perdida, duplicados, demora, semilla))

    async def hay_rele(peticion: web.Request) -> web.Response:
        local = red is not None and peticion.host.rsplit(":", 1)[0] in ("localhost", "127.0.0.1")
        datos = {"rele": True, "red": red} if local else {"rele": True}
        return web.json_response(datos, headers={"Cache-Control": "no-store"})

    app.router.add_get(RUTA, central.atender)
    app.router.add_get("/rele.json", hay_rele)
    app.on_shutdown.append(lambda _: central.cerrar())
    return central
