"""Puntos y Cajas as the table sees it."""

from __future__ import annotations

from random import Random
from typing import Any

from ..juego import Juego
from ..tipos import Calculo, Ficha, Movimiento, Nivel, Opciones, Relato, Tasacion, Tasada, Voz
from . import consejo, ia, palabras, relato
from .rejilla import Croquis, Estado, libres, marcador, rejilla, trazar, ventaja

_LADOS = [3, 4, 5, 6]
_FICHA: Ficha = {
    "nombre": "Puntos y Cajas",
    "lema": "Ojo con el tercer lado",
    "variante": "",
    "marcador": "cajas",
    "con_dados": False,
    "asientos": [2, 4],
    "minutos": [6, 6, 6],
    "secretos": "",
    "opciones": {
        "lado": {
            "nombre": "Tamaño",
            "valores": _LADOS,
            "etiquetas": [f"{lado} × {lado}" for lado in _LADOS],
            "defecto": 5,
            "novato": 4,
            "dura": [0.4, 0.7, 1.0, 1.4],
        }
    },
}


class Cajas(Juego[Estado, Estado]):
    ficha = _FICHA
    desliz = 4.0
    vistazo = 4_000
    a_fondo = 100_000

    def turno(self, e: Estado) -> int | None:
        return e["turno"]

    def movimientos(self, e: Estado) -> list[Movimiento]:
        return [{"t": "linea", "linea": linea} for linea in libres(e)]

    def puntos(self, e: Estado) -> list[int]:
        return marcador(e)

    def visible(self, e: Estado, asiento: int | None) -> Estado:
        return {**e, "lineas": list(e["lineas"]), "cajas": list(e["cajas"])}

    def relatar(self, antes: Estado, m: Movimiento, despues: Estado, asiento: int | None) -> Relato:
        return relato.relatar(antes, m, despues)

    def tasar(self, vista: Estado, presupuesto: int) -> Calculo[Tasacion]:
        return consejo.tasar(vista, presupuesto)

    def decir(self, vista: Estado, tasada: Tasada, voz: Voz) -> str:
        return palabras.decir(vista, tasada, voz)

    def pronostico(self, e: Estado) -> list[float] | None:
        """Known only at the end."""
        puntos = marcador(e)
        return [ventaja(puntos, asiento) for asiento in range(len(puntos))] if e["turno"] is None else None

    def indicacion(self, vista: Estado) -> str:
        return "Traza otra línea" if vista["racha"] else "Traza una línea"

    def tablero(self, opciones: Opciones) -> Any:
        lado = self.completar_opciones(opciones)["lado"]
        return {
            "lado": lado,
            "lineas": [
                {"de": list(de), "a": list(a), "nombre": relato.nombrar(lado, linea)}
                for linea, (de, a) in enumerate(rejilla(lado).puntas)
            ],
            "cajas": [relato.nombrar_punto(caja % lado, caja // lado) for caja in range(lado**2)],
        }

    def previa(self, vista: Estado, m: Movimiento) -> Any:
        croquis = Croquis.de(vista)
        return {"cajas": croquis.cierra(m["linea"]), "abre": croquis.abre(m["linea"])}

    def apuntes(self, vista: Estado) -> Any:
        return {"faltan": [len(lados) for lados in Croquis.de(vista).faltan]}

    def _inicial(self, empieza: int, opciones: Opciones) -> Estado:
        lado = opciones["lado"]
        return {
            "lado": lado,
            "jugadores": opciones["jugadores"],
            "lineas": [None] * (2 * lado * (lado + 1)),
            "cajas": [None] * lado**2,
            "turno": empieza,
            "ultima": None,
            "racha": 0,
        }

    def _aplicar(self, e: Estado, m: Movimiento) -> Estado:
        return trazar(e, m["linea"])

    def _pensar(self, vista: Estado, nivel: Nivel, azar: Random) -> Calculo[Movimiento]:
        linea = yield from ia.elegir(vista, nivel, azar)
        return {"t": "linea", "linea": linea}

    def _es_legal(self, e: Estado, m: Movimiento) -> bool:
        return self._nombra_una_linea(e, m) and e["lineas"][m["linea"]] is None

    def _motivo(self, e: Estado, m: Movimiento) -> str:
        if self._nombra_una_linea(e, m):
            return "Esa línea ya está trazada."
        return f"En Puntos y Cajas se juega «linea», con una «linea» del 0 al {len(e['lineas']) - 1}."

    def _nombra_una_linea(self, e: Estado, m: Movimiento) -> bool:
        return m["t"] == "linea" and len(m) == 2 and m.get("linea") in range(len(e["lineas"]))
