"""Forwarding a push that a phone has signed. A page cannot send it: push services refuse its preflight."""

from __future__ import annotations

import asyncio
import re
import sys
from collections.abc import Callable

import aiohttp
from yarl import URL

_DESTINO = re.compile(
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|[a-z0-9-]+\.push\.apple\.com|[a-z0-9-]+\.notify\.windows\.com)/[A-Za-z0-9_:%=?&+/.~-]+"
)
_FIRMA = re.compile(r"vapid t=[A-Za-z0-9_.-]+, k=[A-Za-z0-9_-]+")
# It waits three days for a phone that is off, and is replaced by the next of its topic.
CABECERAS = {"TTL": "259200", "Urgency": "high", "Topic": "mesa"}
_PLAZO = aiohttp.ClientTimeout(total=10)


def es_destino(destino: str) -> bool:
    """Whether it is an address of the push service of Chrome, Firefox, Safari or Edge."""
    return len(destino) <= 2000 and _DESTINO.fullmatch(destino) is not None


def es_firma(firma: str) -> bool:
    return len(firma) <= 1000 and _FIRMA.fullmatch(firma) is not None


class Timbre:
    def __init__(self, admite: Callable[[str], bool] = es_destino) -> None:
        self.admite = admite

    async def conectar(self) -> None:
        self._bucle = asyncio.get_running_loop()

    def tocar(self, destino: str, firma: str) -> None:
        """From any thread. Like pg_net, it does not wait for the answer."""
        asyncio.run_coroutine_threadsafe(_enviar(destino, firma), self._bucle)


async def _enviar(destino: str, firma: str) -> None:
    url, cabeceras = URL(destino, encoded=True), {"Authorization": firma, **CABECERAS}
    try:
        async with aiohttp.request(
            "POST",
            url,
            headers=cabeceras,
            allow_redirects=False,
            timeout=_PLAZO,
            skip_auto_headers=["Content-Type"],
        ) as respuesta:
            fallo = None if respuesta.status < 300 else f"respondió {respuesta.status}"
    except (aiohttp.ClientError, TimeoutError):
        fallo = "no responde"
    if fallo:
        print(f"Un aviso no salió: {url.host} {fallo}.", file=sys.stderr)
