"""A move, resuming and the review, in CPU time, beside the released rules on the same logs.

Each figure comes from a new process. It exits with 1 if an aim is missed: python -m herramientas.medir_repaso
"""

from __future__ import annotations

import argparse
import json
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from mesa.construccion import nodo
from reglas import JUEGOS
from reglas.munecos import MUNECOS
from reglas.partida import crear

from . import publicado

AQUI = Path(__file__).resolve().parent
MUESTRA = "medir_repaso_muestra"
# In Pyodide, for a match just played; and how many times as much, at ten times the log.
LIMITES = {"grafica": 0.3, "entero": 2.0, "rodaja_en_pyodide": 0.05, "jugada_x": 2, "retomar_x": 12}


class Fila(NamedTuple):
    juego: str
    opciones: dict[str, Any]
    entradas: int = 0  # nobody accuses until the log is this long; 0 for a whole match
    publicada: bool = True  # whether the released rules have this table
    muestras: tuple[str, ...] = ("mesa", "frio", "recien")
    tope: float = 1.0  # the most of the released review's time that today's may take


FILAS = {
    "mancala": Fila("mancala", {}),
    "parchis2": Fila("parchis2", {}, tope=1 / 3),
    "clue-200": Fila("clue", {}, 200),
    "clue-2000": Fila("clue", {}, 2000, muestras=("mesa", "crece", "frio"), tope=1 / 3),
    "clue6-808": Fila("clue", {"jugadores": 6}, 808, tope=1 / 3),
    "clue6-8000": Fila("clue", {"jugadores": 6}, 8000, muestras=("mesa", "crece")),
    "parchis-4": Fila("parchis", {"jugadores": 4}, publicada=False),
    "parques-4": Fila("parques", {"jugadores": 4}, publicada=False),
    "dados-6": Fila("dados", {"jugadores": 6}, publicada=False),
    "cajas6": Fila("cajas", {"lado": 6}, tope=1.5),
    "cajas6-4": Fila("cajas", {"lado": 6, "jugadores": 4}, publicada=False),
    "mancala-6": Fila("mancala", {"semillas": 6}, publicada=False),
}


def jugar(fila: Fila) -> dict[str, Any]:
    """A match of Suave against itself, with only the options that were asked for."""
    juego, azar = JUEGOS[fila.juego], Random(1)
    e = juego.inicial(**fila.opciones)
    jugadas: list[Any] = []
    while not juego.fin(e) and len(jugadas) != (fila.entradas or -1):
        m = juego.ia(e, "facil", azar)
        if fila.entradas and m["t"] == "acusar":
            m = azar.choice([otra for otra in juego.movimientos(e) if otra["t"] != "acusar"])
        jugadas.append(juego.sortear(e, m, azar))
        e = juego.aplicar(e, jugadas[-1])
    asientos: list[Any] = [{**ficha, "muneco": muneco, "ia": None} for muneco, ficha in MUNECOS.items()]
    cabecera = crear("0", fila.juego, "ia", fila.opciones, "1", asientos[: len(juego.puntos(e))], 0)
    return {**cabecera, "formato": 1, "opciones": fila.opciones, "jugadas": jugadas, "fin": None}


def preparar(carpeta: Path) -> tuple[Path, Path]:
    """Two copies of the rules, the released and today's, each with the sampler beside it."""
    antes, hoy = publicado.extraer(carpeta / "antes", "reglas"), carpeta / "hoy"
    shutil.copytree(AQUI.parent / "reglas", hoy / "reglas")
    for raiz in (antes, hoy):
        shutil.copy(AQUI / f"{MUESTRA}.py", raiz)
    return antes, hoy


def medir(raiz: Path, partida: dict[str, Any], que: str) -> dict[str, float]:
    (raiz / "partida.json").write_text(json.dumps(partida), encoding="utf-8")
    if que == "recien":
        encargo, guion = json.dumps(["/fuente/partida.json", que]), str(AQUI / "en_pyodide.mjs")
        return dict(
            nodo.guion(guion, "Pyodide failed.", raiz=raiz, modulo=MUESTRA, encargo=encargo)["muestra"]
        )
    llamada = f"{MUESTRA}.tomar_muestra('partida.json', '{que}', time.process_time)"
    programa = f"import json, time, {MUESTRA}; print(json.dumps({llamada}))"
    return dict(json.loads(subprocess.check_output([sys.executable, "-c", programa], cwd=raiz)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filas", nargs="*", metavar="ROW", help=f"by default, all: {', '.join(FILAS)}")
    nombres = parser.parse_args().filas or list(FILAS)
    if not set(nombres) <= set(FILAS):
        parser.error(f"a row is one of: {', '.join(FILAS)}")
    faltas = []
    print(
        f"Milliseconds; in brackets, commit {publicado.COMMIT}. grafica and entero: in Pyodide; _x: ratios."
    )
    with TemporaryDirectory() as carpeta:
        raiz_de_antes, raiz_de_hoy = preparar(Path(carpeta))
        for nombre in nombres:
            fila, partida = FILAS[nombre], jugar(FILAS[nombre])
            antes: dict[str, float] = {}
            hoy: dict[str, float] = {}
            for que in fila.muestras:
                hoy |= medir(raiz_de_hoy, partida, que)
                if fila.publicada and que in ("mesa", "frio"):
                    antes |= medir(raiz_de_antes, partida, que)
            cifras = (
                f"{que} {hoy[que] * (1 if que.endswith('_x') else 1000):.1f}"
                + (f" ({1000 * antes[que]:.1f})" if que in antes else "")
                for que in hoy
            )
            print(f"{nombre:<11}{len(partida['jugadas']):>5} entries: {', '.join(cifras)}", flush=True)
            topes = LIMITES | ({"repaso": fila.tope * antes["repaso"]} if "repaso" in antes else {})
            faltas += [f"{nombre}: {que} is over its aim" for que in topes if hoy.get(que, 0) > topes[que]]
    print("\n".join(faltas) or "Within the aims.")
    return 1 if faltas else 0


if __name__ == "__main__":
    sys.exit(main())
