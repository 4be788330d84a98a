"""Mancala's nodes a second, beside a plain alpha-beta on the public rules, in CPython and in Pyodide.

python -m herramientas.medir_mancala
"""

import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from reglas.mancala import MANCALA
from reglas.mancala.siembra import Estado

POSICIONES = 20
HONDURA_LLANA = 6

_EN_NODE = """
const [paquete, root] = process.argv.slice(1);
require(paquete).loadPyodide().then((pyodide) => {
  pyodide.FS.mkdir("/mesa");
  pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root }, "/mesa");
  pyodide.runPython("import sys; sys.path.insert(0, '/mesa'); sys.dont_write_bytecode = True");
  const reloj = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
  pyodide.pyimport("herramientas.medir_mancala").medir("Pyodide", reloj);
});
"""


def posiciones() -> list[Estado]:
    """Middle games, past the book."""
    azar, lista = Random(1), list[Estado]()
    while len(lista) < POSICIONES:
        e = MANCALA.inicial()
        for _ in range(12):
            e = MANCALA.aplicar(e, MANCALA.ia(e, "normal", azar))
        lista.append(e)
    return lista


def nodos_del_llano(raiz: Estado) -> int:
    nodos = 0

    def valor(e: Estado, hondura: int, alfa: int, beta: int) -> int:
        nonlocal nodos
        turno = MANCALA.turno(e)
        if turno is None or not hondura:
            return MANCALA.puntos(e)[0] - MANCALA.puntos(e)[1]
        for m in MANCALA.movimientos(e):
            nodos += 1
            hijo = valor(MANCALA.aplicar(e, m), hondura - 1, alfa, beta)
            alfa, beta = (max(alfa, hijo), beta) if turno == 0 else (alfa, min(beta, hijo))
            if alfa >= beta:
                break
        return alfa if turno == 0 else beta

    valor(raiz, HONDURA_LLANA, -99, 99)
    return nodos


def nodos_de_sin_piedad(e: Estado) -> int:
    return sum(MANCALA.decidir(e, "dificil", Random(1)))


def medir(motor: str, reloj: Callable[[], float]) -> None:
    """In both searches a node is one sowing made. They take turns, so that they meet the same load."""
    nodos, segundos = [0, 0], [0.0, 0.0]
    calentamiento, *medidas = posiciones()
    nodos_del_llano(calentamiento)
    for e in medidas:
        for n, buscar in enumerate((nodos_del_llano, nodos_de_sin_piedad)):
            inicio = reloj()
            nodos[n] += buscar(e)
            segundos[n] += reloj() - inicio
    llano, propio = (nodos[n] / segundos[n] for n in range(2))
    print(
        f"{motor}: Sin piedad {propio:,.0f} nodes/s, plain {llano:,.0f}: {propio / llano:.1f} ×", flush=True
    )


def main() -> None:
    from mesa.construccion import nodo  # not importable in Pyodide, which also loads this file

    medir("CPython", time.process_time)
    raiz = Path(__file__).parent.parent
    subprocess.run([nodo.NODE, "-e", _EN_NODE, nodo.paquetes() / "pyodide", raiz], check=True)


if __name__ == "__main__":
    main()
