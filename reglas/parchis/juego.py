"""The three races as games: the calls that every game answers."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar

from ..juego import Juego, comprobar_dados, tirar_dados
from ..tipos import Calculo, Ficha, Fin, Movimiento, Nivel, Opciones, Relato, Tasacion, Tasada, Voz
from . import consejo, estado, frases, ia, pantalla, relato, tarjetas
from .estado import Estado, formacion_de, jugada_de, leer, movimiento_de
from .posicion import TERCERA, Jugada, Posicion, Turno
from .tablero import META, Formacion, plano


class Carrera(Juego[Estado, Estado]):
    campos_de_azar: ClassVar[Mapping[str, tuple[str, ...]]] = {"tirar": ("dados",)}
    desliz = 5.0
    que_mide = "Cada punto es un 1 % de chance de ganar, y se van sumando tiro a tiro."
    vistazo = consejo.VISTAZO
    a_fondo = consejo.A_FONDO

    def __init__(self, ficha: Ficha, colores: int = 1, carcel: bool = False) -> None:
        self.ficha, self._colores, self._carcel = ficha, colores, carcel

    def turno(self, e: Estado) -> int | None:
        return None if self.fin(e) else e["turno"]

    def fin(self, e: Estado) -> Fin | None:
        f = formacion_de(e)
        for bando in f.bandos:
            if _de_su_bando(e, f, bando[0]).count(META) >= f.para_ganar:
                return {"ganadores": list(bando)}
        return None

    def movimientos(self, e: Estado) -> list[Movimiento]:
        if self.fin(e):
            return []
        posicion, t = leer(e)
        return [movimiento_de(posicion, jugada) for jugada in t.jugadas] or [{"t": "tirar"}]

    def puntos(self, e: Estado) -> list[int]:
        return [sum(fichas) + len(fichas) for fichas in e["fichas"]]

    def bandos(self, e: Estado) -> list[list[int]]:
        return [list(bando) for bando in formacion_de(e).bandos]

    def marcas(self, e: Estado) -> list[str]:
        """Pieces in the goal, out of those that win. Partners show their team's."""
        f = formacion_de(e)
        return [f"{_de_su_bando(e, f, asiento).count(META)}/{f.para_ganar}" for asiento in range(f.asientos)]

    def meritos(self, e: Estado) -> list[int]:
        """Pieces in the goal, as the marks show; then the way made by those that it would take to win."""
        f = formacion_de(e)
        mejores = [sorted(_de_su_bando(e, f, asiento))[-f.para_ganar :] for asiento in range(f.asientos)]
        return [1000 * fichas.count(META) + sum(fichas) + len(fichas) for fichas in mejores]

    def caras(self, m: Movimiento) -> list[int]:
        return list(m.get("dados", ()))

    def visible(self, e: Estado, asiento: int | None) -> Estado:
        return estado.copiar(e)

    def sortear(self, e: Estado, m: Movimiento, azar: Random) -> Movimiento:
        return {**m, "dados": tirar_dados(azar, self._dados(e))} if m.get("t") == "tirar" else m

    def relatar(self, antes: Estado, m: Movimiento, despues: Estado, asiento: int | None) -> Relato:
        return relato.relatar(antes, m)

    def tasar(self, vista: Estado, presupuesto: int) -> Calculo[Tasacion]:
        if self.fin(vista):
            return {"jugadas": [], "unidad": consejo.UNIDAD, "exacto": True}
        return (yield from consejo.tasar(vista, presupuesto))

    def pronostico(self, e: Estado) -> list[float] | None:
        posicion, t = leer(e)
        return None if t.jugadas else consejo.pronostico(posicion, t)

    def de_rutina(self, vista: Estado, m: Movimiento) -> bool:
        return m["t"] == "tirar" or self.automatica(vista) is not None

    def decir(self, vista: Estado, tasada: Tasada, voz: Voz) -> str:
        return frases.decir(vista, tasada, voz)

    def luce(self, vista: Estado, hecha: Tasada, peor: Tasada) -> bool:
        return frases.se_puede_elogiar(vista, hecha)

    def indicacion(self, vista: Estado) -> str:
        return "" if self.fin(vista) else pantalla.indicacion(*leer(vista))

    def tablero(self, opciones: Opciones) -> Any:
        e = self.inicial(**opciones)
        return {**plano(formacion_de(e)), "carcel": self._carcel, "dados": self._dados(e)}

    def previa(self, vista: Estado, m: Movimiento) -> Any:
        posicion, t = leer(vista)
        return None if m["t"] == "tirar" else pantalla.previa(posicion, t, jugada_de(posicion, t, m))

    def apuntes(self, vista: Estado) -> Any:
        return pantalla.apuntes(*leer(vista))

    def automatica(self, e: Estado) -> Movimiento | None:
        posicion, t = leer(e)
        jugada = _sin_eleccion(posicion, t)
        return movimiento_de(posicion, jugada) if jugada else None

    def _dados(self, e: Estado) -> int:
        return leer(e)[0].cuantos_dados(e["turno"]) if self._carcel else self._colores

    def _inicial(self, empieza: int, opciones: Opciones) -> Estado:
        reglas: estado.Reglas = {
            "carcel": self._carcel,
            "parejas": opciones.get("parejas") == "si",
            "rapido": opciones["ritmo"] == "rapido",
            "soplar": opciones.get("soplar") == "si",
        }
        return estado.inicial(reglas, opciones.get("jugadores", 2), self._colores, empieza)

    def _aplicar(self, e: Estado, m: Movimiento) -> Estado:
        if m["t"] == "tirar":
            return estado.tirar(e, comprobar_dados(m["dados"], self._dados(e)))
        return estado.jugar(e, m)

    def _pensar(self, vista: Estado, nivel: Nivel, azar: Random) -> Calculo[Movimiento]:
        posicion, t = leer(vista)
        if not t.jugadas:
            return {"t": "tirar"}
        return movimiento_de(posicion, (yield from ia.elegir(posicion, t, nivel, azar)))

    def _es_legal(self, e: Estado, m: Movimiento) -> bool:
        """Spares a replayed log the listing of every move."""
        return m == {"t": "tirar"} if estado.toca_tirar(e) else super()._es_legal(e, m)

    def _motivo(self, e: Estado, m: Movimiento) -> str:
        posicion, t = leer(e)
        if not t.jugadas:
            return "Ahora toca tirar: «tirar» solo lleva «dados»."
        if t.racha == TERCERA:
            return "Ahora toca coronar: «coronar» lleva una «ficha» que no esté en la meta."
        if m["t"] != "mover" or sorted(m) != ["ficha", "pasos", "t"]:
            return "Ahora toca mover: «mover» lleva «ficha» y «pasos»."
        if m["ficha"] not in range(posicion.f.por_asiento):
            return f"«ficha» va de 0 a {posicion.f.por_asiento - 1}."
        cuentas = pantalla.cuentas(posicion, t)
        if m["pasos"] not in cuentas:
            return f"Ahora se juega {' o '.join(map(str, cuentas))}, no {m['pasos']!r}."
        return pantalla.freno(posicion, t, jugada_de(posicion, t, m))


def _de_su_bando(e: Estado, f: Formacion, asiento: int) -> list[int]:
    fichas = e["fichas"]
    return fichas[asiento] + fichas[asiento ^ 2] if f.parejas else fichas[asiento]


def _sin_eleccion(posicion: Posicion, t: Turno) -> Jugada | None:
    """The only move, twins aside; or, if all ways to play the roll end alike, the start of the shortest."""
    distintas = posicion.distintas(t)
    if len(distintas) < 2:
        return distintas[0] if distintas else None
    caminos, claves = [], set()
    for camino, final in posicion.finales(t):
        caminos.append(camino)
        claves.add(posicion.clave(final))
        if len(claves) > 1:
            return None
    return min(caminos, key=len)[0]


PARCHIS = Carrera(tarjetas.PARCHIS)
PARCHIS2 = Carrera(tarjetas.PARCHIS2, colores=2)
PARQUES = Carrera(tarjetas.PARQUES, carcel=True)
