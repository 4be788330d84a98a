"""¿Quién fue?: who left Don Cuervo with that bump, with what, and where."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import Any

from ..juego import Juego, tirar_dados
from ..tipos import Calculo, Ficha, Fin, Movimiento, Nivel, Opciones, Relato, Repaso, Tasacion, Tasada, Voz
from . import decir, efectos, estado, ia, jugadas, pantalla, relato, reparto, secretos
from .estado import Estado, Vista


class Clue(Juego[Estado, Vista]):
    ficha: Ficha = {  # noqa: RUF012 (the protocol declares it, and nothing changes it)
        "nombre": "¿Quién fue?",
        "lema": "Un misterio en la casona",
        "variante": "",
        "marcador": "",
        "con_dados": True,
        "asientos": [2, 6],
        "minutos": [8, 12, 13, 15, 20],
        "secretos": "Las cartas son secretas, así que cada detective necesita su propio celular.",
        "opciones": {
            "variante": {
                "nombre": "Cartas que sobran",
                "valores": ["esquinas", "tercera_mano"],
                "etiquetas": ["En las esquinas", "Tercera mano"],
                "defecto": "esquinas",
                "ayudas": [
                    "Entre dos, sobran cuatro cartas, una en cada esquina: la ves al entrar a ese cuarto.",
                    "Las cuatro que sobran quedan aparte: miras una si tu rival no te puede mostrar nada.",
                ],
                "asientos": [0, 2],
                "dura": [1, 1.8],
            },
        },
        "record": {"nombre": "El caso más rápido", "unidad": "turnos", "menor": True},
    }
    campos_de_azar = {"repartir": reparto.CAMPOS, "tirar": ("dados",)}  # noqa: RUF012
    vistazo = 4_000
    a_fondo = 40_000

    def turno(self, e: Estado) -> int | None:
        return estado.turno(e)

    def movimientos(self, e: Estado) -> list[Movimiento]:
        return jugadas.movimientos(e, _mano_en_turno(e))

    def puntos(self, e: Estado) -> list[int]:
        return estado.puntos(e)

    def fin(self, e: Estado) -> Fin | None:
        return {"ganadores": [e["activo"]]} if e["fase"] == "fin" else None

    def marcas(self, e: Estado) -> list[str]:
        return pantalla.marcas(e)

    def meritos(self, e: Estado) -> list[int]:
        return [int(not fuera) for fuera in e["fuera"]]

    def eliminados(self, e: Estado) -> list[int]:
        return [] if e["fase"] == "fin" else [asiento for asiento, fuera in enumerate(e["fuera"]) if fuera]

    def records(self, e: Estado) -> list[int | None]:
        resolvio = estado.quien_resolvio(e)
        return [suyo["turnos"] + 1 if i == resolvio else None for i, suyo in enumerate(e["expedientes"])]

    def por_encargo(self, e: Estado) -> Movimiento | None:
        return ia.mostrar_por_encargo(self.visible(e, self.turno(e))) if e["fase"] == "mostrar" else None

    def caras(self, m: Movimiento) -> list[int]:
        return list(m.get("dados", ()))

    def visible(self, e: Estado, asiento: int | None) -> Vista:
        return secretos.visible(e, asiento)

    def sortear(self, e: Estado, m: Movimiento, azar: Random) -> Movimiento:
        if m["t"] == "repartir":
            return reparto.barajar(e, azar)
        return {**m, "dados": tirar_dados(azar, 2)} if m["t"] == "tirar" else m

    def relatar(self, antes: Estado, m: Movimiento, despues: Estado, asiento: int | None) -> Relato:
        return relato.relatar(self.visible(antes, asiento), m, self.visible(despues, asiento))

    def tasar(self, vista: Vista, presupuesto: int) -> Calculo[Tasacion]:
        return ia.tasar(vista, presupuesto)

    def decir(self, vista: Vista, tasada: Tasada, voz: Voz) -> str:
        return decir.jugada(vista, tasada, voz)

    def de_rutina(self, vista: Vista, m: Movimiento) -> bool:
        return ia.de_rutina(vista, m)

    def luce(self, vista: Vista, hecha: Tasada, peor: Tasada) -> bool:
        a_ciegas = peor["jugada"]["t"] == "acusar" and peor["hechos"]["que"] != "segura"
        return not a_ciegas and decir.se_puede_elogiar(hecha)

    def repasar(self, estados: Sequence[Estado]) -> Calculo[Repaso]:
        return ia.repasar(estados)

    def indicacion(self, vista: Vista) -> str:
        return pantalla.indicacion(vista)

    def tablero(self, opciones: Opciones) -> dict[str, Any]:
        return pantalla.tablero()

    def apuntes(self, vista: Vista) -> dict[str, Any]:
        return {**pantalla.apuntes(vista), "deducciones": ia.deducciones(vista)}

    def automatica(self, e: Estado) -> Movimiento | None:
        # Ending a turn is never automatic: it is also the last chance to accuse before the rivals do.
        return {"t": "repartir"} if e["fase"] == "repartir" else None

    def revela(self, antes: Estado, m: Movimiento, despues: Estado) -> bool:
        return m["t"] not in ("ir", "pasadizo", "terminar") or antes["miradas"] != despues["miradas"]

    def _inicial(self, empieza: int, opciones: Opciones) -> Estado:
        return efectos.inicial(empieza, opciones["jugadores"], opciones["variante"])

    def _aplicar(self, e: Estado, m: Movimiento) -> Estado:
        return efectos.aplicar(e, m)

    def _pensar(self, vista: Vista, nivel: Nivel, azar: Random) -> Calculo[Movimiento]:
        return ia.pensar(vista, nivel, azar)

    def _es_legal(self, e: Estado, m: Movimiento) -> bool:
        return jugadas.es_legal(e, _mano_en_turno(e), m)

    def _motivo(self, e: Estado, m: Movimiento) -> str:
        return jugadas.motivo(e, m["t"])


def _mano_en_turno(e: Estado) -> list[str]:
    asiento = estado.turno(e)
    return [] if asiento is None else e["manos"][asiento]


CLUE = Clue()
