"""The rules of Dados Party."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

from ..juego import Juego, comprobar_dados, tirar_dados
from ..tipos import (
    Calculo,
    Ficha,
    Movimiento,
    MovimientoIlegal,
    Nivel,
    Opciones,
    Relato,
    Tasacion,
    Tasada,
    Voz,
)
from .casillas import ARRIBA, BONO, CASILLAS, COMO_PAGA, CUANTO_PAGA, FIJOS, META, NOMBRES, TIROS
from .consejo import tasar, ventajas
from .estado import Estado, Hoja, hay_comodin, hoja_en_blanco, mi_hoja, pagos, tiros_que_quedan, total
from .ia import pensar
from .jugadas import legales
from .palabras import decir, regla_del_comodin
from .relato import apuntar, premio, relatar


class Dados(Juego[Estado, Estado]):
    ficha: Ficha = {  # noqa: RUF012
        "nombre": "Dados Party",
        "lema": "Cinco dados y tres tiros",
        "variante": "",
        "marcador": "puntos",
        "con_dados": True,
        "asientos": [2, 6],
        "minutos": [10, 15, 20, 25, 30],
        "secretos": "",
        "opciones": {},
        "record": {"nombre": "La mejor planilla", "unidad": "puntos", "menor": False},
    }
    campos_de_azar: ClassVar[Mapping[str, tuple[str, ...]]] = {"tirar": ("dados",)}
    desliz = 5.0

    def caras(self, m: Movimiento) -> list[int]:
        return [cara for i, cara in enumerate(m.get("dados", ())) if i not in m["guardar"]]

    def turno(self, e: Estado) -> int | None:
        return e["turno"]

    def movimientos(self, e: Estado) -> list[Movimiento]:
        return legales(e)

    def puntos(self, e: Estado) -> list[int]:
        return [total(hoja) for hoja in e["hojas"]]

    def records(self, e: Estado) -> list[int | None]:
        return [None if None in hoja["casillas"] else total(hoja) for hoja in e["hojas"]]

    def visible(self, e: Estado, asiento: int | None) -> Estado:
        return e

    def sortear(self, e: Estado, m: Movimiento, azar: Random) -> Movimiento:
        if m["t"] != "tirar":
            return m
        nuevos = tirar_dados(azar, 5)
        return {**m, "dados": [e["dados"][i] if i in m["guardar"] else nuevos[i] for i in range(5)]}

    def relatar(self, antes: Estado, m: Movimiento, despues: Estado, asiento: int | None) -> Relato:
        return relatar(antes, m, despues)

    def tasar(self, vista: Estado, presupuesto: int) -> Calculo[Tasacion]:
        return tasar(vista)

    def decir(self, vista: Estado, tasada: Tasada, voz: Voz) -> str:
        return decir(vista, tasada, voz)

    def pronostico(self, e: Estado) -> list[float] | None:
        return None if e["dados"] else ventajas(e)

    def indicacion(self, vista: Estado) -> str:
        if not vista["dados"]:
            return "Tira los dados"
        return "Guarda dados o escoge casilla" if tiros_que_quedan(vista) else "Escoge una casilla"

    def tablero(self, opciones: Opciones) -> dict[str, Any]:
        casillas = [
            {
                "id": casilla,
                "nombre": NOMBRES[casilla],
                "regla": COMO_PAGA[i],
                "arriba": i in ARRIBA,
                "fijo": i in FIJOS,
                "paga": CUANTO_PAGA[i],
            }
            for i, casilla in enumerate(CASILLAS)
        ]
        return {"casillas": casillas, "meta": META, "bono": BONO, "tiros": TIROS}

    def apuntes(self, vista: Estado) -> dict[str, Any]:
        return apuntar(vista)

    def _inicial(self, empieza: int, opciones: Opciones) -> Estado:
        return _entre_turnos(empieza, [hoja_en_blanco() for _ in range(opciones["jugadores"])])

    def _aplicar(self, e: Estado, m: Movimiento) -> Estado:
        if m["t"] == "anotar":
            return _anotar(e, CASILLAS.index(m["casilla"]))
        dados = comprobar_dados(m["dados"], 5)
        if any(dados[i] != e["dados"][i] for i in m["guardar"]):
            raise MovimientoIlegal("Un dado guardado no puede cambiar de cara.")
        return {**e, "dados": dados, "guardados": list(m["guardar"]), "tiros": e["tiros"] + 1}

    def _pensar(self, vista: Estado, nivel: Nivel, azar: Random) -> Calculo[Movimiento]:
        return pensar(vista, nivel, azar)

    def _motivo(self, e: Estado, m: Movimiento) -> str:
        campos = sorted(self.sin_azar(m))
        if (m["t"], campos) not in (("tirar", ["guardar", "t"]), ("anotar", ["casilla", "t"])):
            return "Aquí se puede «tirar», con «guardar», o «anotar», con «casilla»."
        if not e["dados"]:
            return "El turno empieza tirando los cinco dados."
        if m["t"] == "tirar":
            if hay_comodin(e):
                return "Un comodín no se vuelve a tirar."
            if not tiros_que_quedan(e):
                return "Ya no quedan tiros: escoge una casilla."
            return "«guardar» lleva hasta cuatro dados, del 0 al 4, en orden y sin repetir."
        if m["casilla"] not in CASILLAS:
            return "Esa casilla no existe."
        if mi_hoja(e)["casillas"][CASILLAS.index(m["casilla"])] is not None:
            return f"{NOMBRES[m['casilla']]} ya se usó."
        return regla_del_comodin(e)


def _anotar(e: Estado, casilla: int) -> Estado:
    asiento, mia = e["turno"], mi_hoja(e)
    assert asiento is not None
    ganado = premio(e, casilla, pagos(e)[casilla])
    nueva: Hoja = {
        "casillas": [
            ganado["puntos"] if i == casilla else puntos for i, puntos in enumerate(mia["casillas"])
        ],
        "extras": mia["extras"] + bool(ganado["extra"]),
        "ultima": casilla,
    }
    hojas = [nueva if i == asiento else hoja for i, hoja in enumerate(e["hojas"])]
    sigue = (asiento + 1) % len(hojas)
    return _entre_turnos(sigue if None in hojas[sigue]["casillas"] else None, hojas)


def _entre_turnos(turno: int | None, hojas: list[Hoja]) -> Estado:
    return {"turno": turno, "hojas": hojas, "dados": [], "guardados": [], "tiros": 0}
