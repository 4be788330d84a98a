"""A tap's answer, long tasks and rest, against Sin piedad at normal speed, with the CPU slowed 4 times.

python -m herramientas.medir_toques [JUEGO ...] [--lentitud N]
"""

from __future__ import annotations

import argparse
import tempfile
import time
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, CDPSession

from mesa.arena import percentil
from mesa.construccion import construir
from mesa.servidor import crear_app
from reglas import JUEGOS

from .navegador import abrir_chromium, centro, como_telefono, servir

SONDA = Path(__file__).with_name("sonda.js")
TOQUES, REPOSO_MS = 20, 3000
PULSACION_S = 0.08
_ME_TOCA = "!!document.querySelector('.maestro-pista[aria-disabled=false], #final:not([hidden])')"


def tocar(sesion: CDPSession, x: float, y: float) -> None:
    """Playwright's own tap lasts no time at all, which would charge the press to the release."""
    sesion.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    time.sleep(PULSACION_S)
    sesion.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def medir(navegador: Browser, url: str, juego: str, lentitud: int) -> list[dict[str, float]]:
    azar = Random(1)
    with como_telefono(navegador) as telefono:
        pagina = telefono.new_page()
        pagina.add_init_script(path=SONDA)
        pagina.goto(f"{url}mesa.html?juego={juego}&nivel=dificil&semilla=7&empieza=el")
        pagina.wait_for_function(_ME_TOCA, polling=100)
        pagina.wait_for_timeout(REPOSO_MS)
        pista, deshacer = (
            centro(pagina.locator(cual)) for cual in (".maestro-pista", "[aria-label=Deshacer]")
        )
        sesion = telefono.new_cdp_session(pagina)
        sesion.send("Performance.enable")
        sesion.send("Emulation.setCPUThrottlingRate", {"rate": lentitud})
        pagina.evaluate("void (sonda.largas.length = 0)")
        for n in range(TOQUES):
            if not (blanco := pagina.evaluate("azar => sonda.blanco(azar)", azar.random())):
                break
            if n % 10 == 4:  # the next tap lands while the coach thinks
                tocar(sesion, *pista)
            tocar(sesion, *blanco)
            pagina.wait_for_timeout(400)
            if n % 10 == 8:  # and this one, in the AI's turn
                tocar(sesion, *deshacer)
                pagina.wait_for_timeout(400)
            pagina.wait_for_function(_ME_TOCA, polling=250)
        pagina.wait_for_timeout(REPOSO_MS)
        toques: list[dict[str, float]] = pagina.evaluate("sonda.toques")
        largas = pagina.evaluate("sonda.largas")

        def trabajado() -> float:
            metricas = sesion.send("Performance.getMetrics")["metrics"]
            return float(next(m["value"] for m in metricas if m["name"] == "TaskDuration"))

        antes = trabajado()
        pagina.wait_for_timeout(REPOSO_MS)
        reposo = 1000 * (trabajado() - antes) / REPOSO_MS
    print(
        f"{columnas(juego, toques)}{len(largas):>12}{max(largas, default=0):>12.0f}{reposo:>12.1%}",
        flush=True,
    )
    return toques


def columnas(nombre: str, toques: list[dict[str, float]]) -> str:
    series = [[toque[que] for toque in toques if que in toque] for que in ("cuadro", "jugada")]
    return f"{nombre:<10}" + "".join(f"{percentil(ms, p):>12.0f}" for ms in series for p in (0.5, 0.95))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("juegos", nargs="*", metavar="JUEGO", help="by default, all")
    parser.add_argument("--lentitud", type=int, default=4, choices=range(1, 9), help="the CPU's slowdown")
    args = parser.parse_args()
    if not set(args.juegos) <= set(JUEGOS):
        parser.error(f"the games are {', '.join(JUEGOS)}")
    titulos = ("frame p50", "frame p95", "move p50", "move p95", "tasks > 50", "longest", "busy idle")
    print(f"{'ms':<10}{''.join(f'{titulo:>12}' for titulo in titulos)}")
    with tempfile.TemporaryDirectory() as sitio, abrir_chromium() as navegador:
        construir(Path(sitio), {})
        with servir(crear_app(Path(sitio))) as servidor:
            toques = [medir(navegador, servidor.url, juego, args.lentitud) for juego in args.juegos or JUEGOS]
    print(columnas("all", [toque for suyos in toques for toque in suyos]))


if __name__ == "__main__":
    main()
