"""Sin piedad's time a move, memory and nodes a second, in CPython and in Pyodide under node.

Each line plays the same seeded moves in a new process of each, and checks that they were the same.
It exits with 1 if Pyodide is over a limit. Run it on a quiet machine: python -m herramientas.medir_ia
"""

from __future__ import annotations

import argparse
import json
import multiprocessing
import resource
import sys
import time
from pathlib import Path
from typing import Any

from herramientas.medir_ia_muestra import ALFABETA, Muestra, tomar_muestra
from mesa.arena import percentil
from mesa.construccion import nodo

AQUI = Path(__file__).resolve().parent
LIMITES = {"mediana": 0.3, "p99": 1.0, "memoria": 150e6}

MESAS: dict[str, tuple[str, dict[str, Any]]] = {
    "dados": ("dados", {}),
    "mancala": ("mancala", {}),
    ALFABETA: (ALFABETA, {}),
    "cajas": ("cajas", {}),
    "cajas-6": ("cajas", {"lado": 6}),
    "parchis": ("parchis", {}),
    "parchis2": ("parchis2", {}),
    "parchis2-rapido": ("parchis2", {"ritmo": "rapido"}),
    "parchis-4": ("parchis", {"jugadores": 4}),
    "parques": ("parques", {}),
    "parques-4": ("parques", {"jugadores": 4, "soplar": "si"}),
    "clue": ("clue", {}),
    "clue-tercera-mano": ("clue", {"variante": "tercera_mano"}),
    "clue-3": ("clue", {"jugadores": 3}),
    "clue-6": ("clue", {"jugadores": 6}),
}


def en_cpython(juego: str, opciones: dict[str, Any], jugadas: int) -> tuple[Muestra, int]:
    muestra = tomar_muestra(juego, opciones, jugadas, time.process_time)
    # Kilobytes on Linux, bytes on macOS.
    return muestra, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * (
        1 if sys.platform == "darwin" else 1024
    )


def en_pyodide(juego: str, opciones: dict[str, Any], jugadas: int) -> tuple[Muestra, int]:
    encargo = json.dumps([juego, opciones, jugadas])
    respuesta = nodo.guion(
        str(AQUI / "en_pyodide.mjs"),
        "Pyodide failed.",
        raiz=AQUI.parent,
        modulo="herramientas.medir_ia_muestra",
        encargo=encargo,
    )
    return respuesta["muestra"], respuesta["memoria"]


def resumir(muestra: Muestra, memoria: int) -> dict[str, float]:
    segundos = muestra["segundos"]
    return {
        "mediana": percentil(segundos, 0.5),
        "p99": percentil(segundos, 0.99),
        "memoria": memoria,
        "ritmo": muestra["nodos"] / sum(segundos),
    }


def columnas(cifras: dict[str, float]) -> str:
    return (
        f"{1000 * cifras['mediana']:>8.1f}{1000 * cifras['p99']:>8.1f}"
        f"{cifras['memoria'] / 1e6:>6.0f}{cifras['ritmo'] / 1000:>10.1f}"
    )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mesas", nargs="*", metavar="LINE", help=f"by default, all: {', '.join(MESAS)}")
    parser.add_argument("--jugadas", type=int, default=150, help="moves with a choice to time in each line")
    args = parser.parse_args()
    if args.jugadas < 1 or not set(args.mesas) <= set(MESAS):
        parser.error(f"--jugadas must be at least 1, and a line one of: {', '.join(MESAS)}")

    titulos = f"{'ms p50':>8}{'ms p99':>8}{'MB':>6}{'knodes/s':>10}"
    print(f"{'':<18}{'CPython':>32}  {'Pyodide':>32}\n{'':<18}{titulos}  {titulos}")
    ritmos, faltas = {}, []
    for nombre in args.mesas or MESAS:
        with multiprocessing.get_context("spawn").Pool(1) as proceso:
            nativa = proceso.apply(en_cpython, (*MESAS[nombre], args.jugadas))
        wasm = en_pyodide(*MESAS[nombre], args.jugadas)
        cifras = resumir(*nativa), resumir(*wasm)
        print(f"{nombre:<18}{columnas(cifras[0])}  {columnas(cifras[1])}", flush=True)
        ritmos[nombre] = [c["ritmo"] for c in cifras]
        faltas += [
            f"{nombre}: over the limit of {que}" for que, tope in LIMITES.items() if cifras[1][que] > tope
        ]
        if (nativa[0]["huella"], nativa[0]["nodos"]) != (wasm[0]["huella"], wasm[0]["nodos"]):
            faltas.append(f"{nombre}: the two did not play the same moves with the same nodes")

    if "mancala" in ritmos and ALFABETA in ritmos:
        for motor, propio, llano in zip(("CPython", "Pyodide"), ritmos["mancala"], ritmos[ALFABETA]):
            print(f"Mancala's nodes a second over {ALFABETA}'s, in {motor}: {propio / llano:.1f} x")
    print("\n".join(faltas) or "Within the limits, and the same moves in both.")
    return 1 if faltas else 0


if __name__ == "__main__":
    sys.exit(main())
