"""Plays a match of each game in WebKit and in Firefox, and leaves screenshots to look at.

    xvfb-run -a -s "-screen 0 1280x1024x24" python -m herramientas.otros_navegadores DIR [webkit] [firefox]

The first moves are real clicks; the rest go through `window.__mesa`. Any error in the page fails it.
"""

from __future__ import annotations

import argparse
import asyncio
import tempfile
from pathlib import Path
from random import Random
from typing import Any

from mesa.construccion import construir
from mesa.servidor import crear_app
from reglas import JUEGOS

from . import conductores
from .conductores import Conductor
from .medir_toques import SONDA
from .navegador import ACOSTADO, DE_PIE, servir

NAVEGADORES = {"webkit": conductores.webkit, "firefox": conductores.firefox}
CLICS, ESPERA_S = 8, 300

_VIGIA = """window.errores = [];
addEventListener("error", ({ message }) => errores.push(message));
addEventListener("unhandledrejection", ({ reason }) => errores.push(String(reason)));
console.error = (...partes) => errores.push(partes.join(" "));"""
# It plays any move, and accuses only late.
_JUGAR = """window.jugarHastaElFinal = async () => {
  while (!__mesa.partida.fin) {
    const todas = __mesa.permitidos;
    const buenas = todas.filter(({ t }) => (t === "acusar") === __mesa.partida.jugadas.length > 60);
    const jugada = (buenas.length ? buenas : todas).at(0);
    await (jugada ? __mesa.jugar(jugada) : new Promise((seguir) => setTimeout(seguir, 20)));
  }
};"""
_QUIETA = "window.__mesa?.permitidos.length > 0 || !!document.querySelector('#final:not([hidden])')"
_MENU_ENTERO = """Number(document.querySelector("#sueldo").textContent) > 0 &&
  [...document.querySelectorAll("[data-portada]")].every((marco) => marco.firstChild?.naturalWidth)"""


async def esperar(conductor: Conductor, condicion: str) -> None:
    for _ in range(ESPERA_S * 5):
        errores, cumple = await conductor.evaluar(f"[errores, {condicion}]")
        if errores:
            raise SystemExit(f"The page logged {errores}")
        if cumple:
            return
        await asyncio.sleep(0.2)
    raise SystemExit(f"Never true: {condicion}")


async def jugar(conductor: Conductor, url: str, juego: str, fotos: Path) -> Any:
    async def fotografiar(momento: str) -> None:
        await esperar(conductor, _QUIETA)
        await asyncio.sleep(0.5)
        fotos.with_name(f"{fotos.name}-{momento}.png").write_bytes(await conductor.fotografiar())

    azar, enlace = Random(1), f"{url}mesa.html?juego={juego}&semilla=7&empieza=el&rapido=100"
    await conductor.ir(enlace, *DE_PIE)
    for _ in range(CLICS):
        await esperar(conductor, _QUIETA)
        await conductor.pulsar(*await conductor.evaluar(f"sonda.blanco({azar.random()})"))
        await asyncio.sleep(0.5)
    if not await conductor.evaluar("sonda.toques.some(({ jugada }) => jugada)"):
        raise SystemExit(f"No click made a move in {juego}")
    await fotografiar("de-pie")

    await conductor.ir(enlace, *ACOSTADO)
    await fotografiar("acostado")
    await conductor.evaluar("void jugarHastaElFinal()")
    await esperar(conductor, "!!document.querySelector('#final:not([hidden])')")
    await fotografiar("final")
    return await conductor.evaluar("__mesa.partida.jugadas.length")


async def probar(nombre: str, url: str, carpeta: Path) -> None:
    async with NAVEGADORES[nombre]() as conductor:
        for juego in JUEGOS:
            jugadas = await jugar(conductor, url, juego, carpeta / f"{nombre}-{juego}")
            print(f"{nombre}: {juego} ended after {jugadas} moves", flush=True)
        await conductor.ir(f"{url}mesa.html", *DE_PIE)
        await esperar(conductor, _MENU_ENTERO)
        await asyncio.sleep(0.5)
        (carpeta / f"{nombre}-menu.png").write_bytes(await conductor.fotografiar())
        print(await conductor.evaluar("navigator.userAgent"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("carpeta", type=Path, metavar="DIR")
    parser.add_argument("nombres", nargs="*", metavar="BROWSER", help="by default, both")
    args = parser.parse_args()
    if not set(args.nombres) <= set(NAVEGADORES):
        parser.error(f"the browsers are {', '.join(NAVEGADORES)}")
    args.carpeta.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporal:
        construir(Path(temporal), {})
        pagina = Path(temporal) / "mesa.html"
        guion = f"<script>{{{_VIGIA}{_JUGAR}{SONDA.read_text(encoding='utf-8')}}}</script></head>"
        pagina.write_text(pagina.read_text(encoding="utf-8").replace("</head>", guion), encoding="utf-8")
        with servir(crear_app(Path(temporal))) as servidor:
            for nombre in args.nombres or NAVEGADORES:
                asyncio.run(probar(nombre, servidor.url, args.carpeta))


if __name__ == "__main__":
    main()
