"""Mancala as the table sees it."""

from __future__ import annotations

from random import Random
from typing import Any

from ..juego import Juego
from ..tipos import Calculo, Ficha, Movimiento, Nivel, Opciones, Relato, Tasacion, Tasada, Voz
from . import consejo, ia, palabras, relato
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
    "opciones": {
        "semillas": {
            "nombre": "Semillas por hoyo",
            "valores": [3, 4, 5, 6],
            "etiquetas": ["3", "4", "5", "6"],
            "defecto": 4,
            "ayudas": [
                "La más corta, buena para aprender.",
                "La de siempre.",
                "Más larga, con hoyos más llenos.",
                "La más larga: casi toda siembra llega al otro lado.",
            ],
            "de_la_casa": True,
            "dura": [0.6, 1.0, 1.2, 1.4],
        },
        "captura": {
            "nombre": "Captura",
            "valores": ["siempre", "con_semillas"],
            "etiquetas": ["Siempre", "Solo con semillas"],
            "defecto": "siempre",
            "ayudas": [
                "Si la última cae en un hoyo tuyo vacío, la guardas aunque enfrente no haya nada.",
                "Solo capturas si enfrente hay semillas; si no, la última se queda donde cayó.",
            ],
            "de_la_casa": True,
            "dura": [1.0, 1.15],
        },
    },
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
        return {**e, "hoyos": list(e["hoyos"])}

    def relatar(self, antes: Estado, m: Movimiento, despues: Estado, asiento: int | None) -> Relato:
        return relato.relatar(antes, m)

    def tasar(self, vista: Estado, presupuesto: int) -> Calculo[Tasacion]:
        return consejo.tasar(vista, presupuesto)

    def decir(self, vista: Estado, tasada: Tasada, voz: Voz) -> str:
        return palabras.decir(tasada, voz)

    def luce(self, vista: Estado, hecha: Tasada, peor: Tasada) -> bool:
        return palabras.se_puede_elogiar(hecha["hechos"])

    def indicacion(self, vista: Estado) -> str:
        return "Escoge un hoyo"

    def tablero(self, opciones: Opciones) -> Any:
        return {"filas": [list(fila) for fila in FILAS], "graneros": list(GRANEROS)}

    def previa(self, vista: Estado, m: Movimiento) -> Any:
        return sembrar(vista, m["hoyo"])[1]

    def _inicial(self, empieza: int, opciones: Opciones) -> Estado:
        lado = [opciones["semillas"]] * 6 + [0]
        return {"hoyos": lado * 2, "turno": empieza, "en_vacio": opciones["captura"] == "siempre"}

    def _aplicar(self, e: Estado, m: Movimiento) -> Estado:
        return sembrar(e, m["hoyo"])[0]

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
