"""First states, worked out here so that a direct link shows its board while the engine loads."""

from __future__ import annotations

from itertools import product
from typing import Any

from reglas import JUEGOS


def inicios_de(nombre: str) -> list[dict[str, Any]]:
    """For each valid set of options: the board, and `vistas[empieza][mira]` for the couple's seats."""
    juego = JUEGOS[nombre]
    opciones = juego.opciones
    inicios = []
    for valores in product(*(opcion["valores"] for opcion in opciones.values())):
        elegidas = dict(zip(opciones, valores))
        try:
            estados = [juego.inicial(empieza, **elegidas) for empieza in (0, 1)]
        except ValueError:
            continue
        vistas = [[juego.visible(estado, mira) for mira in (0, 1)] for estado in estados]
        inicios.append(
            {
                "opciones": elegidas,
                "puntos": juego.puntos(estados[0]),
                "tablero": juego.tablero(elegidas),
                "vistas": [[{**v, "apuntes": juego.apuntes(v)} for v in fila] for fila in vistas],
            }
        )
    return inicios
