"""Parchís, with one colour and one die, or with two of each. docs/juegos/parchis.md has the rules."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

from ..juego import Juego, comprobar_dados, tirar_dados
from ..tipos import Analisis, Calculo, Movimiento, Nivel, Opciones, Relato
from . import consejo, ia, relato, tablero, turno
from .posicion import NINGUNA, RACHA_CASTIGADA, Posicion, gastar
from .tablero import CASA, FICHAS_POR_COLOR, META
from .turno import Estado


class Parchis(Juego[Estado, Estado]):
    campos_de_azar: ClassVar[Mapping[str, tuple[str, ...]]] = {"tirar": ("dados",)}
    desliz = 5.0
    que_mide = "Un punto es un 1 % de opción de ganar; sumados tiro a tiro, pueden pasar de 100."
    vistazo = consejo.VISTAZO
    a_fondo = consejo.A_FONDO

    def __init__(self, colores: int) -> None:
        self._dados = colores
        self._fichas = colores * FICHAS_POR_COLOR
        self.ficha = {
            "nombre": "Parchís",
            "lema": "Come y cuenta veinte",
            "variante": "1 color" if colores == 1 else "2 colores",
            "marcador": "fichas en la meta",
            "con_dados": True,
            "asientos": [2, 2],
            "minutos": [20 * colores],
            "secretos": "",
            "opciones": {},
        }

    def turno(self, e: Estado) -> int | None:
        return (
            None if self._fichas in (e["fichas"][0].count(META), e["fichas"][1].count(META)) else e["turno"]
        )

    def movimientos(self, e: Estado) -> list[Movimiento]:
        if self.turno(e) is None:
            return []
        if turno.por_tirar(e):
            return [{"t": "tirar"}]
        return [turno.movimiento(jugada) for jugada in turno.jugadas(e, Posicion(e["fichas"]))]

    def puntos(self, e: Estado) -> list[int]:
        return [sum(fichas) + len(fichas) for fichas in e["fichas"]]

    def marcas(self, e: Estado) -> list[str]:
        return [f"{fichas.count(META)}/{len(fichas)}" for fichas in e["fichas"]]

    def caras(self, m: Movimiento) -> list[int]:
        return list(m.get("dados", ()))

    def visible(self, e: Estado, asiento: int | None) -> Estado:
        return turno.copiar(e)

    def sortear(self, e: Estado, m: Movimiento, azar: Random) -> Movimiento:
        return {**m, "dados": tirar_dados(azar, self._dados)} if m.get("t") == "tirar" else m

    def relatar(self, antes: Estado, m: Movimiento, despues: Estado, asiento: int | None) -> Relato:
        return relato.relatar(antes, m, despues)

    def analizar(self, vista: Estado, presupuesto: int) -> Calculo[Analisis]:
        if self.turno(vista) is None:
            return {"jugadas": [], "unidad": consejo.UNIDAD, "exacto": True}
        return (yield from consejo.analizar(vista, presupuesto))

    def indicacion(self, vista: Estado) -> str:
        if self.turno(vista) is None:
            return ""
        if vista["premio"]:
            return f"¡Cuenta {vista['premio']}! Toca una ficha"
        if turno.por_tirar(vista):
            if vista["racha"] + 1 == RACHA_CASTIGADA:
                return f"Tira otra vez, y que no sea {'6' if self._dados == 1 else 'par'}"
            return (
                "Tira otra vez"
                if vista["racha"]
                else "Tira el dado"
                if self._dados == 1
                else "Tira los dados"
            )
        dado, otro = vista["pendientes"]
        if dado and otro and dado != otro:
            return "Elige un dado y toca una ficha"
        return f"Elige una ficha para jugar el {dado or otro}"

    def tablero(self, opciones: Opciones) -> Any:
        return tablero.plano(self._fichas)

    def previa(self, vista: Estado, m: Movimiento) -> Any:
        if m["t"] == "tirar":
            return None
        asiento, ficha, posicion = vista["turno"], m["ficha"], Posicion(vista["fichas"])
        dado, otro = vista["pendientes"]
        quedan = gastar(dado, otro, vista["premio"], m["pasos"])
        _, desde, comida, _ = posicion.mover(asiento, ficha, m["pasos"])
        hasta = posicion.fichas[asiento][ficha]
        texto = f"{'sacar a' if desde == CASA else 'llevar a'} {tablero.lugar(asiento, ficha, hasta)}"
        if comida != NINGUNA:
            texto += f" y comer una {tablero.nombre_de_ficha(1 - asiento, comida)}"
        elif posicion.en_barrera(asiento, ficha):
            texto += " y armar barrera"
        elif tablero.es_segura(asiento, ficha, hasta):
            texto += ", seguro"
        return {
            "hasta": hasta,
            "come": None if comida == NINGUNA else comida,
            "gasta": [i for i in (0, 1) if vista["pendientes"][i] != quedan[i]],
            "texto": texto,
        }

    def apuntes(self, vista: Estado) -> Any:
        """Each piece in words, the barriers, and why each piece cannot play what it cannot."""
        posicion, quien = Posicion(vista["fichas"]), self.turno(vista)
        legales = turno.jugadas(vista, posicion)
        pendientes = [] if quien is None else turno.pasos_pendientes(vista)
        return {
            "quien": quien,
            "fichas": [[relato.describir(posicion, a, f) for f in range(self._fichas)] for a in (0, 1)],
            "barreras": [[posicion.en_barrera(a, f) for f in range(self._fichas)] for a in (0, 1)],
            "frenos": {
                str(pasos): [
                    "" if (f, pasos) in legales else relato.freno(vista, posicion, f, pasos)
                    for f in range(self._fichas)
                ]
                for pasos in pendientes
            },
        }

    def automatica(self, e: Estado) -> Movimiento | None:
        if self.turno(e) is None:
            return None
        posicion = Posicion(e["fichas"])
        distintas = posicion.sin_gemelas(e["turno"], turno.jugadas(e, posicion))
        return turno.movimiento(distintas[0]) if len(distintas) == 1 else None

    def _inicial(self, empieza: int, opciones: Opciones) -> Estado:
        return turno.inicial(self._fichas, empieza)

    def _aplicar(self, e: Estado, m: Movimiento) -> Estado:
        if m["t"] == "tirar":
            return turno.tirar(e, comprobar_dados(m["dados"], self._dados))
        return turno.mover(e, m["ficha"], m["pasos"])

    def _pensar(self, vista: Estado, nivel: Nivel, azar: Random) -> Calculo[Movimiento]:
        if turno.por_tirar(vista):
            return {"t": "tirar"}
        return turno.movimiento((yield from ia.elegir(vista, nivel, azar)))

    def _motivo(self, e: Estado, m: Movimiento) -> str:
        if turno.por_tirar(e):
            return "Ahora toca tirar: «tirar» solo lleva «dados»."
        if m["t"] != "mover" or sorted(m) != ["ficha", "pasos", "t"]:
            return "Ahora toca mover: «mover» lleva «ficha» y «pasos»."
        if m["ficha"] not in range(self._fichas):
            return f"«ficha» va de 0 a {self._fichas - 1}."
        pendientes = turno.pasos_pendientes(e)
        if m["pasos"] not in pendientes:
            return f"Ahora se juega {' o '.join(map(str, pendientes))}, no {m['pasos']!r}."
        return relato.freno(e, Posicion(e["fichas"]), m["ficha"], m["pasos"])


PARCHIS = Parchis(1)
PARCHIS2 = Parchis(2)
