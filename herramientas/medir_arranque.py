"""Bytes and start-up time, beside stock Pyodide importing the same rules from the same server.

python -m herramientas.medir_arranque
"""

from __future__ import annotations

import shutil
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, BrowserContext, Playwright, sync_playwright

from mesa.construccion import construir, nodo
from mesa.construccion.fuentes import REGLAS

from .medidor import Medidor
from .navegador import abrir_chromium, como_telefono, servir, telefono_con_perfil

VECES = 9
ENLACE = "mesa.html?juego=mancala&empieza=el"

# From the worker's creation to its first answer.
_CRONOMETRO = """window.Worker = class extends Worker {
  constructor(...argumentos) {
    super(...argumentos);
    const inicio = performance.now();
    this.addEventListener("message", ({ data }) => {
      if (data.t === "respuesta") window.arranque ??= performance.now() - inicio;
    });
  }
}"""
_HASTA_LA_BOLSA = """new MutationObserver(() => {
  if (document.querySelector("#sueldo .monedas")) window.bolsa ??= performance.now();
}).observe(document, { childList: true, subtree: true })"""
_LLENAR_EL_LIBRO = """(partidas) => {
  for (let i = 0; i < 16; i++) {
    const [solo, pagado] = [{}, {}];
    for (let n = i; n < partidas; n += 16) {
      const id = String(n).padStart(16, "0");
      solo[`p:${id}`] = [25e6 + n * 720, "parques", "pareja", n % 3 ? "gp" : "pg", 10, 2, 400, "0123abcd"];
      pagado[id] = 10;
    }
    localStorage[`mesa:libro:${i}`] = JSON.stringify({ formato: 2, grupos: { solo }, pagado });
  }
}"""
_DE_FABRICA = """importScripts("pyodide.js");
Promise.all([loadPyodide(), fetch("reglas.zip").then((r) => r.arrayBuffer())]).then(([python, reglas]) => {
  python.unpackArchive(reglas, "zip");
  python.runPython("import reglas.partida.servicio; reglas.JUEGOS['mancala'].inicial()");
  postMessage({ t: "respuesta" });
});"""


def poner_el_de_fabrica(carpeta: Path) -> None:
    shutil.copytree(nodo.paquetes() / "pyodide", carpeta)
    with tempfile.TemporaryDirectory() as fuente:
        otros = shutil.ignore_patterns("__pycache__", "clue", "dados", "cajas", "parchis", "maestro")
        shutil.copytree(REGLAS, Path(fuente) / "reglas", ignore=otros)
        shutil.make_archive(str(carpeta / "reglas"), "zip", fuente)
    (carpeta / "obrero.js").write_text(_DE_FABRICA, encoding="utf-8")
    (carpeta / "index.html").write_text("<script>new Worker('obrero.js')</script>", encoding="utf-8")


def visitar(telefono: BrowserContext, url: str, y_ademas: str = "true") -> float:
    with telefono.new_page() as pagina:
        pagina.add_init_script(_CRONOMETRO)
        pagina.wait_for_timeout(1000)  # for the browser to finish with whatever came before
        pagina.goto(url)
        pagina.wait_for_function(f"window.arranque && {y_ademas}", polling=200)
        return float(pagina.evaluate("arranque"))


def medir_bytes(navegador: Browser, url: str, medidor: Medidor) -> None:
    with como_telefono(navegador) as telefono:
        pagina = telefono.new_page()
        pagina.goto(f"{url}mesa.html")
        pagina.get_by_role("button", name="Mancala").tap()
        pagina.get_by_role("button", name="¡A jugar!").tap()
        pagina.wait_for_function("window.__mesa?.permitidos.length")
    print(f"Menu, before Pyodide: {medidor.antes_del_motor / 1e3:.0f} kB")
    print(f"Its covers: {medidor.portadas / 1e3:.0f} kB")
    print(f"Up to Mancala's first move: {medidor.total / 1e6:.2f} MB")
    medidor.enviados.clear()
    with como_telefono(navegador) as telefono:
        visitar(telefono, f"{url}fabrica/index.html")
    print(f"Stock Pyodide and the same rules: {medidor.total / 1e6:.2f} MB")


def medir_tiempos(playwright: Playwright, perfiles: Path, url: str, medidor: Medidor) -> None:
    """They take turns, so that they meet the same load. Each round has a new profile."""
    fabrica, primera, tempranas, siguientes, pedidos = [], [], [], [], set()
    for vez in range(VECES):
        with telefono_con_perfil(playwright, perfiles / str(vez)) as telefono:
            fabrica.append(visitar(telefono, f"{url}fabrica/index.html"))
            primera.append(visitar(telefono, url + ENLACE, "navigator.serviceWorker.controller"))
            medidor.enviados.clear()
            # Chromium has the compiled code of Pyodide's script from the fourth visit on.
            tempranas += [visitar(telefono, url + ENLACE) for _ in range(2)]
            siguientes += [visitar(telefono, url + ENLACE) for _ in range(2)]
            pedidos |= {ruta for ruta, _ in medidor.enviados}
    base = median(fabrica)
    print(f"Stock Pyodide ready: {base:.0f} ms (medians of {VECES})")
    visitas = {"first visit": primera, "second and third": tempranas, "fourth visit on": siguientes}
    for nombre, tiempos in visitas.items():
        print(f"Engine ready, {nombre}: {median(tiempos):.0f} ms, {median(tiempos) / base:.2f} of stock")
    print(f"Asked of the network on later visits: {', '.join(sorted(pedidos)) or 'nothing'}")


def medir_libro(navegador: Browser, url: str) -> None:
    """Until the menu shows the purse, with no ledger and with ten years of two matches a day."""
    tiempos: dict[int, list[float]] = {0: [], 7300: []}
    for _ in range(VECES):
        for partidas, suyos in tiempos.items():
            with como_telefono(navegador) as telefono:
                telefono.route("**/*.wasm", lambda ruta: ruta.abort())
                telefono.add_init_script(_HASTA_LA_BOLSA)
                pagina = telefono.new_page()
                pagina.goto(f"{url}mesa.html")
                pagina.evaluate(_LLENAR_EL_LIBRO, partidas)
                pagina.reload()
                suyos.append(pagina.wait_for_function("window.bolsa").json_value())
                assert pagina.locator("#sueldo").inner_text() == str(10 * partidas)
    vacio, lleno = map(median, tiempos.values())
    print(f"Menu with ten years of ledger: {lleno:.0f} ms, {lleno / vacio:.2f} of a new phone's")


def main() -> None:
    with tempfile.TemporaryDirectory() as temporal:
        sitio = Path(temporal) / "sitio"
        construir(sitio, {})
        poner_el_de_fabrica(sitio / "fabrica")
        medidor = Medidor(sitio)
        with servir(medidor.app) as servidor:
            with abrir_chromium() as navegador:
                medir_bytes(navegador, servidor.url, medidor)
                medir_libro(navegador, servidor.url)
            with sync_playwright() as playwright:
                medir_tiempos(playwright, Path(temporal), servidor.url, medidor)


if __name__ == "__main__":
    main()
