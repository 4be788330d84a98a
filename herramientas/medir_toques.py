"""A tap's answer, long tasks and rest, against Sin piedad at normal speed, with the CPU slowed 4 times.

python -m herramientas.medir_toques [JUEGO ...]
"""

from __future__ import annotations

import sys
import tempfile
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, Page

from mesa.arena import percentil
from mesa.construccion import construir
from mesa.servidor import crear_app
from reglas import JUEGOS

from .navegador import abrir_chromium, como_telefono, servir

SONDA = Path(__file__).with_name("sonda.js")
TOQUES, LENTITUD, REPOSO_MS = 30, 4, 3000
_ME_TOCA = "window.__mesa && document.querySelector('#renglon') && __mesa.permitidos.length > 0"


def tocar(pagina: Page, selector: str) -> None:
    caja = pagina.locator(selector).bounding_box()
    assert caja
    pagina.touchscreen.tap(caja["x"] + caja["width"] / 2, caja["y"] + caja["height"] / 2)


def medir(navegador: Browser, url: str, juego: str) -> list[float]:
    azar = Random(1)
    with como_telefono(navegador) as telefono:
        pagina = telefono.new_page()
        pagina.add_init_script(path=SONDA)
        pagina.goto(f"{url}mesa.html?juego={juego}&nivel=dificil&semilla=7&empieza=el")
        pagina.wait_for_function(_ME_TOCA, polling=100)
        sesion = telefono.new_cdp_session(pagina)
        sesion.send("Performance.enable")
        sesion.send("Emulation.setCPUThrottlingRate", {"rate": LENTITUD})
        pagina.evaluate("void (sonda.largas.length = 0)")
        for n in range(TOQUES):
            pagina.wait_for_function(f"({_ME_TOCA}) || __mesa.partida.fin", polling=250)
            if not (blancos := pagina.evaluate("sonda.blancos()")):
                break
            if n % 10 == 4:  # the next tap lands while the coach thinks
                tocar(pagina, ".maestro-pista")
            pagina.touchscreen.tap(*azar.choice(blancos))
            pagina.wait_for_timeout(200)
            if n % 10 == 8:  # and this one, while the AI does
                tocar(pagina, "[aria-label=Deshacer]")
                pagina.wait_for_timeout(200)
        pagina.wait_for_timeout(REPOSO_MS)
        tiempos: list[float] = pagina.evaluate("sonda.toques.map(({ ms }) => ms)")
        largas = pagina.evaluate("sonda.largas")

        def trabajado() -> float:
            metricas = sesion.send("Performance.getMetrics")["metrics"]
            return float(next(m["value"] for m in metricas if m["name"] == "TaskDuration"))

        antes = trabajado()
        pagina.wait_for_timeout(REPOSO_MS)
        reposo = 1000 * (trabajado() - antes) / REPOSO_MS
    cifras = (percentil(tiempos, 0.5), percentil(tiempos, 0.95), len(largas), max(largas, default=0))
    print(f"{juego:<10}{''.join(f'{cifra:>12.0f}' for cifra in cifras)}{reposo:>12.1%}", flush=True)
    return tiempos


def main(juegos: list[str]) -> None:
    if not set(juegos) <= set(JUEGOS):
        sys.exit(f"The games are {', '.join(JUEGOS)}.")
    titulos = ("tap ms p50", "tap ms p95", "tasks >50ms", "longest ms", "busy idle")
    print(f"{'':<10}{''.join(f'{titulo:>12}' for titulo in titulos)}")
    with tempfile.TemporaryDirectory() as sitio, abrir_chromium() as navegador:
        construir(Path(sitio), {})
        with servir(crear_app(Path(sitio))) as servidor:
            todos = [ms for juego in juegos or JUEGOS for ms in medir(navegador, servidor.url, juego)]
    print(f"All {len(todos)} taps: {percentil(todos, 0.95):.0f} ms at the 95th percentile")


if __name__ == "__main__":
    main(sys.argv[1:])
