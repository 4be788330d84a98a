"""On loopback: a tap's way to the other phone, a turn by the mailbox, and the relay with 200 phones.

python -m herramientas.medir_linea
"""

from __future__ import annotations

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

import aiohttp
from playwright.sync_api import Request

from mesa import rele
from mesa.arena import percentil
from mesa.construccion import construir
from mesa.servidor import crear_app

from .medir_toques import SONDA, tocar
from .navegador import abrir_chromium, como_telefono, servir

JUGADAS, TURNOS = 60, 10
MENSAJES, POR_SEGUNDO = 50, 5

# From the page's start: the engine's first answer, and the first move that the table begins to show.
_HITOS = """window.Worker = class extends Worker {
  constructor(...argumentos) {
    super(...argumentos);
    this.addEventListener("message", ({ data }) => {
      if (data.t === "respuesta") window.motorListo ??= performance.now();
    });
  }
};
new MutationObserver(() => {
  const renglon = document.querySelector("#renglon")?.textContent;
  if (/^Juega /.test(renglon)) window.jugadaPerdida ??= performance.now();
}).observe(document, { subtree: true, childList: true, characterData: true });"""


_LADOS = ("requestBodySize", "responseBodySize")
_MOVER = "async () => window.__mesa?.permitidos[0] && __mesa.jugar(__mesa.permitidos[0])"


def medir_toques(url: str) -> None:
    azar, propios, ajenos = Random(1), [], []
    with abrir_chromium() as navegador:
        paginas = [como_telefono(navegador).new_page() for _ in range(2)]
        for pagina, rol in zip(paginas, ("el", "ella")):
            pagina.add_init_script(path=SONDA)
            pagina.goto(f"{url}mesa.html?juego=cajas&lado=6&modo=linea&rol={rol}#pareja={'ab' * 16}")
        sesiones = {pagina: pagina.context.new_cdp_session(pagina) for pagina in paginas}
        for n in range(1, JUGADAS + 1):
            while not (le_toca := [p for p in paginas if p.evaluate("window.__mesa?.permitidos.length")]):
                paginas[0].wait_for_timeout(100)
            (mueve,), (mira,) = le_toca, set(paginas) - set(le_toca)
            tocar(sesiones[mueve], *mueve.evaluate("azar => sonda.blanco(azar)", azar.random()))
            mueve.wait_for_timeout(700)
            mira.wait_for_function("n => __mesa.partida.jugadas.length === n", arg=n)
            toque = mueve.evaluate("sonda.toques.at(-1).desde")
            propios.append(mueve.evaluate("sonda.guardadas.at(-1)") - toque)
            ajenos.append(mira.evaluate("sonda.guardadas.at(-1)") - toque)
    propio, ajeno = percentil(propios, 0.95), percentil(ajenos, 0.95)
    print(f"Tap to animation, p95: {ajeno:.0f} ms there, {ajeno / propio:.1f} x the {propio:.0f} ms here")


def medir_el_buzon(url: str) -> None:
    """Two phones take turns at Cajas, each opening the app for its turn and closing it after."""
    pedidos: list[Request] = []
    pesos, arranques, demoras = [], [], []
    with abrir_chromium() as navegador:
        telefonos = {rol: como_telefono(navegador) for rol in ("el", "ella")}
        for telefono in telefonos.values():
            telefono.add_init_script(_HITOS)
            telefono.on("requestfinished", lambda pedido: pedidos.append(pedido))
        # The first visit invites, and the second accepts and moves.
        for visita in range(TURNOS + 2):
            rol = ("el", "ella")[visita % 2]
            pagina = telefonos[rol].new_page()
            pedidos.clear()
            pagina.goto(f"{url}mesa.html?juego=cajas&modo=linea&rol={rol}&empieza=ella#pareja={'cd' * 16}")
            pagina.wait_for_function("window.__mesa?.permitidos.length || document.querySelector('.l-qr')")
            while visita and not pagina.locator("[data-entrega=enviada]").count():
                pagina.evaluate(_MOVER)
            pagina.wait_for_timeout(2000)  # for whatever else it has to leave
            if visita >= 2:
                tallas: list[Any] = [pedido.sizes() for pedido in pedidos if "/rpc/" in pedido.url]
                pesos.append([sum(t[lado] for t in tallas) for lado in _LADOS])
                arranques.append(pagina.evaluate("motorListo"))
                demoras.append(pagina.evaluate("jugadaPerdida"))
            pagina.close()
    sube, baja = (median(lado) / 1000 for lado in zip(*pesos))
    de_mas = median(demora - arranque for demora, arranque in zip(demoras, arranques))
    print(f"A turn by the mailbox, median of {TURNOS}: {sube:.1f} kB up, {baja:.1f} kB down")
    print(f"Opening to the missed move: {median(demoras):.0f} ms, {de_mas:.0f} ms after the engine")


async def cargar_el_rele(url: str, telefonos: int) -> tuple[float, int]:
    """Couples that each send 1 kB messages: the 95th percentile of their delay in ms, and how many came."""
    demoras: list[float] = []

    async def unir(sesion: aiohttp.ClientSession, numero: int) -> aiohttp.ClientWebSocketResponse:
        ws = await sesion.ws_connect(f"{url}{rele.RUTA[1:]}?vsn=2.0.0")
        await ws.send_json(["1", "1", f"realtime:{numero // 2}", "phx_join", {}])
        await ws.receive()
        return ws

    async def hablar(ws: aiohttp.ClientWebSocketResponse, numero: int) -> None:
        await asyncio.sleep(numero / telefonos / POR_SEGUNDO)
        for _ in range(MENSAJES):
            carga = {"event": "mesa", "payload": {"salida": time.perf_counter(), "relleno": "x" * 1000}}
            await ws.send_json(["1", "2", f"realtime:{numero // 2}", "broadcast", carga])
            await asyncio.sleep(1 / POR_SEGUNDO)
        await asyncio.sleep(1)
        await ws.close()

    async def oir(ws: aiohttp.ClientWebSocketResponse) -> None:
        async for mensaje in ws:
            *_, evento, carga = mensaje.json()
            if evento == "broadcast":
                demoras.append(1000 * (time.perf_counter() - carga["payload"]["salida"]))

    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as sesion:
        unidos = [await unir(sesion, numero) for numero in range(telefonos)]
        await asyncio.gather(*map(oir, unidos), *map(hablar, unidos, range(telefonos)))
    return percentil(demoras, 0.95), len(demoras)


def main() -> None:
    with tempfile.TemporaryDirectory() as sitio:
        construir(Path(sitio), {})
        with servir(crear_app(Path(sitio))) as servidor:
            medir_toques(servidor.url)
            medir_el_buzon(servidor.url)
            for telefonos in (2, 200):
                demora, llegaron = asyncio.run(cargar_el_rele(servidor.url, telefonos))
                print(f"{telefonos} phones: {llegaron} of {telefonos * MENSAJES} came, p95 {demora:.1f} ms")


if __name__ == "__main__":
    main()
