"""A tap's answer, long tasks and rest, against Sin piedad at normal speed, with the CPU slowed 4 times.

Each game is played on the first release's site and then on today's.

python -m herramientas.medir_toques [JUEGO ...] [--lentitud N] [--partidas N]
"""

from __future__ import annotations

import argparse
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

from playwright.sync_api import Browser, CDPSession

from mesa.arena import percentil
from mesa.construccion import construir
from mesa.servidor import crear_app
from reglas import JUEGOS

from . import publicado
from .navegador import abrir_chromium, centro, como_telefono, servir

SONDA = Path(__file__).with_name("sonda.js")
TOQUES, REPOSO_MS = 20, 3000
PULSACION_S = 0.08
NUEVOS = ("parques",)  # not in the first release
_ME_TOCA = """!document.querySelector(".escudo") &&
  !!document.querySelector(".maestro-pista[aria-disabled=false], #final:not([hidden])")"""


@dataclass
class Medida:
    toques: list[dict[str, float]]
    largas: list[float]
    reposos: list[float]  # the share of the time that the main thread is busy

    def __add__(self, otra: Medida) -> Medida:
        return Medida(self.toques + otra.toques, self.largas + otra.largas, self.reposos + otra.reposos)

    def columnas(self) -> str:
        series = [[toque[que] for toque in self.toques if que in toque] for que in ("cuadro", "jugada")]
        tiempos = [percentil(ms, p) for ms in series for p in (0.5, 0.95)]
        cifras = [len(self.toques), *tiempos, len(self.largas), max(self.largas, default=0)]
        return "".join(f"{cifra:>11.0f}" for cifra in cifras) + f"{max(self.reposos):>11.1%}"


def tocar(sesion: CDPSession, x: float, y: float) -> None:
    """Playwright's own tap lasts no time at all, which would charge the press to the release."""
    sesion.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    time.sleep(PULSACION_S)
    sesion.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def medir(navegador: Browser, url: str, juego: str, lentitud: int, semilla: int) -> Medida:
    azar = Random(semilla)
    with como_telefono(navegador) as telefono:
        pagina = telefono.new_page()
        pagina.add_init_script(path=SONDA)
        pagina.goto(f"{url}mesa.html?juego={juego}&nivel=dificil&semilla={semilla}&empieza=el")
        pagina.wait_for_function(_ME_TOCA, polling=100)
        pagina.wait_for_timeout(REPOSO_MS)
        pista, deshacer = (
            centro(pagina.locator(cual)) for cual in (".maestro-pista", "[aria-label=Deshacer]")
        )
        sesion = telefono.new_cdp_session(pagina)
        sesion.send("Performance.enable")
        sesion.send("Emulation.setCPUThrottlingRate", {"rate": lentitud})

        def trabajado() -> float:
            metricas = sesion.send("Performance.getMetrics")["metrics"]
            return float(next(m["value"] for m in metricas if m["name"] == "TaskDuration"))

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
        toques, largas = pagina.evaluate("[sonda.toques, sonda.largas]")
        antes = trabajado()
        pagina.wait_for_timeout(REPOSO_MS)
        return Medida(toques, largas, [1000 * (trabajado() - antes) / REPOSO_MS])


def comparar(
    navegador: Browser, urls: dict[str, str], juegos: list[str], lentitud: int, partidas: int
) -> None:
    """The two sites take turns, so that a change in the machine's mood falls on both."""
    titulos = ("taps", "frame p50", "p95", "move p50", "p95", "tasks > 50", "longest", "busy idle")
    print(f"{'ms':<20}{''.join(f'{titulo:>11}' for titulo in titulos)}")
    todos = dict.fromkeys(urls, Medida([], [], []))
    for juego in juegos:
        suyas = dict.fromkeys(["today"] if juego in NUEVOS else urls, Medida([], [], []))
        for semilla in range(7, 7 + partidas):
            for cual in suyas:
                suyas[cual] += medir(navegador, urls[cual], juego, lentitud, semilla)
        for cual, medida in suyas.items():
            print(f"{juego:<10}{cual:<10}{medida.columnas()}", flush=True)
            if juego not in NUEVOS:
                todos[cual] += medida
    for cual, medida in todos.items():
        if medida.toques:
            print(f"{'in both':<10}{cual:<10}{medida.columnas()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("juegos", nargs="*", metavar="JUEGO", help="by default, all")
    parser.add_argument("--lentitud", type=int, default=4, choices=range(1, 9), help="the CPU's slowdown")
    parser.add_argument("--partidas", type=int, default=1, choices=range(1, 9), help="of each game")
    args = parser.parse_args()
    if not set(args.juegos) <= set(JUEGOS):
        parser.error(f"the games are {', '.join(JUEGOS)}")
    with tempfile.TemporaryDirectory() as carpeta, abrir_chromium() as navegador:
        construir(hoy := Path(carpeta, "hoy"), {})
        with servir(crear_app(publicado.construir(Path(carpeta)))) as antes, servir(crear_app(hoy)) as ahora:
            urls = {publicado.COMMIT: antes.url, "today": ahora.url}
            comparar(navegador, urls, args.juegos or list(JUEGOS), args.lentitud, args.partidas)


if __name__ == "__main__":
    main()
