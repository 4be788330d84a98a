"""Mancala as the table sees it."""

from __future__ import annotations

from random import Random
from typing import Any

from ..juego import Juego
from ..tipos import Analisis, Calculo, Ficha, Movimiento, Nivel, Opciones, Relato
from . import consejo, ia, relato
from .siembra import FILAS, GRANEROS, Estado, dueno, jugables, sembrar

_FICHA: Ficha = {
    "nombre": "Mancala",
    "lema": "Siembra y captura",
    "variante": "",
    "marcador": "semillas",
    "con_dados": False,
    "asientos": [2, 2],
    "minutos": [5],
    "secretos": "",
    "opciones": {},
}


class Mancala(Juego[Estado, Estado]):
    ficha = _FICHA
    desliz = 4.0
    vistazo = 12_000
    a_fondo = 120_000

    def turno(self, e: Estado) -> int | None:
        return e["turno"]

    def movimientos(self, e: Estado) -> list[Movimiento]:
        return [{"t": "sembrar", "hoyo": hoyo} for hoyo in jugables(e)]

    def puntos(self, e: Estado) -> list[int]:
        return [e["hoyos"][granero] for granero in GRANEROS]

    def visible(self, e: Estado, asiento: int | None) -> Estado:
        return {"hoyos": list(e["hoyos"]), "turno": e["turno"]}

    def relatar(self, antes: Estado, m: Movimiento, despues: Estado, asiento: int | None) -> Relato:
        return relato.relatar(antes, m)

    def analizar(self, vista: Estado, presupuesto: int) -> Calculo[Analisis]:
        return consejo.analizar(vista, presupuesto)

    def indicacion(self, vista: Estado) -> str:
        return "Elige un hoyo"

    def tablero(self, opciones: Opciones) -> Any:
        return {"filas": [list(fila) for fila in FILAS], "graneros": list(GRANEROS)}

    def previa(self, vista: Estado, m: Movimiento) -> Any:
        return sembrar(vista["hoyos"], m["hoyo"])[1]

    def _inicial(self, empieza: int, opciones: Opciones) -> Estado:
        return {"hoyos": [4, 4, 4, 4, 4, 4, 0] * 2, "turno": empieza}

    def _aplicar(self, e: Estado, m: Movimiento) -> Estado:
        return sembrar(e["hoyos"], m["hoyo"])[0]

    def _pensar(self, vista: Estado, nivel: Nivel, azar: Random) -> Calculo[Movimiento]:
        hoyo = yield from ia.elegir(vista, nivel, azar)
        return {"t": "sembrar", "hoyo": hoyo}

    def _motivo(self, e: Estado, m: Movimiento) -> str:
        hoyo = m.get("hoyo")
        if m["t"] != "sembrar" or len(m) != 2 or hoyo is None or hoyo not in range(14):
            return "En Mancala se juega «sembrar», con un «hoyo» del 0 al 12."
        if hoyo in GRANEROS:
            return "Lo que entra al granero ya no se siembra."
        return "Ese hoyo está vacío." if dueno(hoyo) == e["turno"] else "Ese hoyo no es tuyo."
