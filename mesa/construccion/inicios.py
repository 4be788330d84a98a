"""First states, worked out here so that a direct link shows its board while the engine loads."""

from __future__ import annotations

from typing import Any

from reglas import JUEGOS


def inicios_de(nombre: str) -> list[dict[str, Any]]:
    """The board, and `vistas[empieza][mira]` for the first two seats, with up to one option changed."""
    juego = JUEGOS[nombre]
    cambios: list[dict[str, Any]] = [{}]
    for clave, opcion in juego.opciones.items():
        for i, valor in enumerate(opcion["valores"]):
            exige = opcion["asientos"][i] if "asientos" in opcion else 0
            if valor != opcion["defecto"]:
                cambios.append({clave: valor, **({"jugadores": exige} if exige else {})})
    inicios = []
    for cambio in cambios:
        opciones = juego.completar_opciones(cambio)
        estados = [juego.inicial(empieza, **opciones) for empieza in (0, 1)]
        vistas = [[juego.visible(estado, mira) for mira in (0, 1)] for estado in estados]
        inicios.append(
            {
                "opciones": opciones,
                "tablero": juego.tablero(opciones),
                "vistas": [[{**v, "apuntes": juego.apuntes(v)} for v in fila] for fila in vistas],
            }
        )
    return inicios
