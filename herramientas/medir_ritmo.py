"""The pace of the races at normal speed, with «Tirar por mí» on: one person against three of Sin piedad.

python -m herramientas.medir_ritmo [JUEGO ...] [--segundos N]
"""

from __future__ import annotations

import argparse
import itertools
import tempfile
from pathlib import Path
from statistics import mean
from typing import Any

from playwright.sync_api import Page

from mesa.arena import percentil
from mesa.construccion import construir
from mesa.servidor import crear_app

from .navegador import abrir_chromium, como_telefono, servir

# Plays the first move on offer, and notes each stretch for which the turn line is, or is not, the person's.
_JUGAR = """() => {
  const renglon = document.querySelector("#renglon");
  const tramos = (window.tramos = []);
  new MutationObserver(() => {
    const [mio, desde] = [renglon.hasAttribute("data-turno"), performance.now()];
    if (mio !== tramos.at(-1)?.mio) tramos.push({ mio, desde, forzado: true, repite: false });
  }).observe(renglon, { attributeFilter: ["data-turno"] });
  setInterval(() => {
    const [[m], tramo] = [__mesa.permitidos, tramos.at(-1) ?? {}];
    tramo.repite ||= __mesa.estado.turno === 0 && __mesa.estado.racha > 0;
    tramo.forzado &&= !m;
    if (m) __mesa.jugar(m);
  }, 100);
}"""
CARRERAS = ("parchis", "parques")


def empezar(pagina: Page, url: str) -> None:
    pagina.goto(url)
    pagina.wait_for_function("window.__mesa?.permitidos.length")
    pagina.get_by_role("switch", name="Tirar por mí").tap()
    pagina.evaluate(_JUGAR)


def resumir(tramos: list[dict[str, Any]]) -> str:
    """A turn that earns another roll is left out, since it is two or three."""
    segundos = [(uno, (otro["desde"] - uno["desde"]) / 1000) for uno, otro in itertools.pairwise(tramos)]
    forzados = [s for tramo, s in segundos if tramo["mio"] and tramo["forzado"] and not tramo["repite"]]
    rondas = [s for tramo, s in segundos if not tramo["mio"]]
    return "".join(
        f"{len(serie):>9}{mean(serie or [0]):>8.2f}{percentil(serie, 0.5):>8.2f}{percentil(serie, 1):>9.2f}"
        for serie in (forzados, rondas)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("juegos", nargs="*", metavar="JUEGO", help=f"by default, {' and '.join(CARRERAS)}")
    parser.add_argument("--segundos", type=int, default=150, help="how long the tables play, all at once")
    args = parser.parse_args()
    if args.segundos < 1 or not set(args.juegos) <= set(CARRERAS):
        parser.error(f"--segundos must be at least 1, and the games are {', '.join(CARRERAS)}")
    with tempfile.TemporaryDirectory() as sitio, abrir_chromium() as navegador:
        construir(Path(sitio), {})
        with servir(crear_app(Path(sitio))) as servidor:
            paginas = {juego: como_telefono(navegador).new_page() for juego in args.juegos or CARRERAS}
            for juego, pagina in paginas.items():
                mesa = f"juego={juego}&jugadores=4&nivel=dificil&semilla=7&empieza=el"
                empezar(pagina, f"{servidor.url}mesa.html?{mesa}")
            pagina.wait_for_timeout(1000 * args.segundos)
            titulos = f"{'mean s':>8}{'median':>8}{'longest':>9}"
            print(f"{'':<10}{'forced':>9}{titulos}{'rounds':>9}{titulos}")
            for juego, pagina in paginas.items():
                print(f"{juego:<10}{resumir(pagina.evaluate('tramos'))}")


if __name__ == "__main__":
    main()
