"""Searches every position of Sin piedad's first two turns in depth, and writes reglas/mancala/libro.txt.

python -m herramientas.mancala_libro
"""

from __future__ import annotations

from pathlib import Path

from reglas.mancala import MANCALA, libro
from reglas.mancala.ia import ahondar
from reglas.mancala.libro import clave
from reglas.mancala.siembra import Estado, jugables, numero, sembrar
from reglas.tipos import resultado

TURNOS = 2
NODOS = 800_000


def explorar(e: Estado, turnos: int, mejores: dict[str, list[int]]) -> None:
    """Seat 0 plays its best pits for `turnos` more turns; seat 1 plays everything."""
    if e["turno"] == 1:
        for hoyo in jugables(e):
            explorar(sembrar(e, hoyo)[0], turnos, mejores)
        return
    if clave(e) not in mejores:
        mejores[clave(e)] = resultado(ahondar(e, ((-99, NODOS),)))[1]
        print(f"\r{len(mejores)} positions", end="", flush=True)
    for hoyo in mejores[clave(e)]:
        despues = sembrar(e, hoyo)[0]
        if quedan := turnos if despues["turno"] == 0 else turnos - 1:
            explorar(despues, quedan, mejores)


def main() -> None:
    mejores: dict[str, list[int]] = {}
    for empieza in (0, 1):
        explorar(MANCALA.inicial(empieza), TURNOS, mejores)
    lineas = "".join(
        f"{posicion} {''.join(str(numero(hoyo)) for hoyo in sorted(hoyos))}\n"
        for posicion, hoyos in sorted(mejores.items())
    )
    Path(libro.__file__).with_name(libro.ARCHIVO).write_text(lineas, encoding="utf-8")
    print()


if __name__ == "__main__":
    main()
