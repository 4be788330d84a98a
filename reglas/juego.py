"""What a game is: the calls that it must answer, and the checks that all games share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from .tipos import (
    NIVELES,
    Analisis,
    Calculo,
    Ficha,
    Fin,
    Movimiento,
    MovimientoIlegal,
    Nivel,
    Opcion,
    Opciones,
    Relato,
    Repaso,
    Tasacion,
    Tasada,
    Valorada,
    Voz,
    resultado,
)

E = TypeVar("E")  # the whole state
V = TypeVar("V")  # the state as one seat may know it

_CUANTOS = dict(enumerate(("dos", "tres", "cuatro", "cinco", "seis"), 2))


class Juego(ABC, Generic[E, V]):
    ficha: Ficha
    # Raised when a rule changes so that old logs would replay differently; see `segun`.
    version = 1
    # The fields that `sortear` adds, by kind of move.
    campos_de_azar: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    # The loss, in the analysis's unit, that makes a move a plain mistake.
    desliz = 1.0
    # A sentence for the review, where that unit does not explain itself.
    que_mide = ""
    # Budgets for `tasar`, in nodes: a glance (the dolls' opinion, a review), and a hint.
    vistazo = 2_000
    a_fondo = 50_000

    def inicial(self, empieza: int = 0, **opciones: Any) -> E:
        e = self._inicial(empieza, self.completar_opciones(opciones))
        if type(empieza) is not int or not 0 <= empieza < len(self.puntos(e)):
            raise ValueError(f"«empieza» debe ser un asiento de la mesa, no {empieza!r}.")
        return e

    def segun(self, version: int) -> Juego[E, V]:
        """The rules under which a log of that version was played."""
        if version != self.version:
            raise ValueError(f"{self.ficha['nombre']} no tiene las reglas de la versión {version}.")
        return self

    @property
    def opciones(self) -> dict[str, Opcion]:
        menos, mas = self.ficha["asientos"]
        if menos == mas:
            return self.ficha["opciones"]
        valores = list(range(menos, mas + 1))
        etiquetas = [str(valor) for valor in valores]
        jugadores: Opcion = {
            "nombre": "Puestos",
            "valores": valores,
            "etiquetas": etiquetas,
            "defecto": menos,
        }
        return {"jugadores": jugadores, **self.ficha["opciones"]}

    def completar_opciones(self, opciones: Opciones) -> Opciones:
        """Every option of the game, with its default where none was given."""
        conocidas = self.opciones
        for clave, valor in opciones.items():
            if clave not in conocidas:
                raise ValueError(f"{self.ficha['nombre']} no tiene la opción «{clave}».")
            valores = conocidas[clave]["valores"]
            if not es_dato_exacto(valor) or valor not in valores:
                raise ValueError(f"«{clave}» puede ser {', '.join(map(str, valores))}; no {valor!r}.")
        todas = {clave: opciones.get(clave, opcion["defecto"]) for clave, opcion in conocidas.items()}
        for clave, opcion in conocidas.items():
            i = opcion["valores"].index(todas[clave])
            if "asientos" in opcion and opcion["asientos"][i] not in (0, todas["jugadores"]):
                cuantos = _CUANTOS[opcion["asientos"][i]]
                raise ValueError(f"«{clave}={todas[clave]}» es solo para {cuantos} jugadores.")
        return todas

    @abstractmethod
    def turno(self, e: E) -> int | None: ...

    @abstractmethod
    def movimientos(self, e: E) -> list[Movimiento]: ...

    @abstractmethod
    def puntos(self, e: E) -> list[int]: ...

    @abstractmethod
    def visible(self, e: E, asiento: int | None) -> V: ...

    def fin(self, e: E) -> Fin | None:
        """Most points wins, unless the game says otherwise."""
        if self.turno(e) is not None:
            return None
        puntos = self.puntos(e)
        return {"ganadores": [asiento for asiento, p in enumerate(puntos) if p == max(puntos)]}

    def bandos(self, e: E) -> list[list[int]]:
        """The seats that win or lose together."""
        return [[asiento] for asiento in range(len(self.puntos(e)))]

    def marcas(self, e: E) -> list[str]:
        """What shows beside each seat's name, in a few characters; it holds no secret."""
        return [str(puntos) for puntos in self.puntos(e)]

    def meritos(self, e: E) -> list[int]:
        """What ranks the seats that did not win, the highest first."""
        return self.puntos(e)

    def eliminados(self, e: E) -> list[int]:
        """The seats that can no longer win, while the match goes on."""
        return []

    def records(self, e: E) -> list[int | None]:
        """Each seat's figure for the `record` of the `ficha`, at the game's own end."""
        return [None] * len(self.puntos(e))

    def caras(self, m: Movimiento) -> list[int]:
        """The faces that a whole move threw."""
        return []

    def por_encargo(self, e: E) -> Movimiento | None:
        """The move that another phone may make now for the seat to move, if that seat has allowed it."""
        return None

    def sortear(self, e: E, m: Movimiento, azar: Random) -> Movimiento:
        return m

    def sin_azar(self, m: Movimiento) -> Movimiento:
        """The move as `movimientos` lists it."""
        campos = self.campos_de_azar.get(m["t"], ())
        return {clave: valor for clave, valor in m.items() if clave not in campos}

    def aplicar(self, e: E, m: Movimiento) -> E:
        if type(m) is not dict or type(m.get("t")) is not str or not es_dato_exacto(m):
            raise MovimientoIlegal("Una jugada es un objeto con «t», hecho de textos, enteros y listas.")
        if self.turno(e) is None:
            raise MovimientoIlegal("La partida ya terminó.")
        if not self._es_legal(e, self.sin_azar(m)):
            raise MovimientoIlegal(self._motivo(e, m))
        for campo in self.campos_de_azar.get(m["t"], ()):
            if campo not in m:
                raise MovimientoIlegal(f"A la jugada le falta «{campo}», que pone el azar.")
        return self._aplicar(e, m)

    def ia(self, e: E, nivel: Nivel, azar: Random) -> Movimiento:
        return resultado(self.decidir(e, nivel, azar))

    def decidir(self, e: E, nivel: Nivel, azar: Random) -> Calculo[Movimiento]:
        """`ia`, a slice at a time. The AI is handed only what its seat may know."""
        if nivel not in NIVELES:
            raise ValueError(f"El nivel puede ser {', '.join(NIVELES)}; no {nivel!r}.")
        asiento = self.turno(e)
        if asiento is None:
            raise ValueError("La partida ya terminó.")
        return self._pensar(self.visible(e, asiento), nivel, azar)

    @abstractmethod
    def relatar(self, antes: E, m: Movimiento, despues: E, asiento: int | None) -> Relato:
        """The account of `m`, holding nothing that `asiento` may not know."""

    def analizar(self, vista: V, presupuesto: int) -> Calculo[Analisis]:
        """`tasar`, with each move's facts worded as advice."""
        tasacion = yield from self.tasar(vista, presupuesto)
        jugadas: list[Valorada] = [
            {"jugada": t["jugada"], "valor": t["valor"], "porque": self.decir(vista, t, "consejo")}
            for t in tasacion["jugadas"]
        ]
        return {"jugadas": jugadas, "unidad": tasacion["unidad"], "exacto": tasacion["exacto"]}

    @abstractmethod
    def tasar(self, vista: V, presupuesto: int) -> Calculo[Tasacion]:
        """The value of each move of the seat to move, from its view, within about `presupuesto` nodes."""

    @abstractmethod
    def decir(self, vista: V, tasada: Tasada, voz: Voz) -> str:
        """One true sentence, from the facts of a move of `vista`."""

    def de_rutina(self, vista: V, m: Movimiento) -> bool:
        """Whether `m` is too plainly right to value: a review skips it, and as a hint it is free."""
        return False

    def luce(self, vista: V, hecha: Tasada, peor: Tasada) -> bool:
        """Whether choosing `hecha` over `peor` is something for a review to praise."""
        return True

    def pronostico(self, e: E) -> list[float] | None:
        """Each seat's lead as `tasar` would value it at a glance, between rolls: it tells luck from skill."""
        return None

    @abstractmethod
    def indicacion(self, vista: V) -> str:
        """What the seat to move should do next, in a few words: «Tira los dados»."""

    def repasar(self, estados: Sequence[E]) -> Calculo[Repaso | None]:
        """What only this game can say of a finished match, given every state of it."""
        yield from ()
        return None

    def tablero(self, opciones: Opciones) -> Any:
        """What never changes in a match and the view draws from: geometry, names, colours."""
        return None

    def previa(self, vista: V, m: Movimiento) -> Any:
        """What the view shows of a legal move before it is made: what it pays, where it lands."""
        return None

    def apuntes(self, vista: V) -> Any:
        """What the view shows that follows from `vista` but is not stored in it."""
        return None

    def automatica(self, e: E) -> Movimiento | None:
        """A move that involves no choice, which the table plays for a person."""
        return None

    def revela(self, antes: E, m: Movimiento, despues: E) -> bool:
        """Whether the move brought chance or a secret to light, so that it cannot be taken back."""
        return m["t"] in self.campos_de_azar

    @abstractmethod
    def _inicial(self, empieza: int, opciones: Opciones) -> E:
        """The first state. Each option is valid on its own; a bad combination raises ValueError."""

    @abstractmethod
    def _aplicar(self, e: E, m: Movimiento) -> E:
        """The state after a listed move. Its chance fields are present but not yet checked."""

    @abstractmethod
    def _pensar(self, vista: V, nivel: Nivel, azar: Random) -> Calculo[Movimiento]: ...

    def _es_legal(self, e: E, m: Movimiento) -> bool:
        return m in self.movimientos(e)

    def _motivo(self, e: E, m: Movimiento) -> str:
        """Why a move that is not listed is illegal. Its fields may be missing or hold anything."""
        return "Esa jugada no vale ahora."


def es_dato_exacto(valor: object, hondura: int = 4) -> bool:
    """Python finds True == 1 == 1.0, so a move is screened before it is compared with the legal ones."""
    if type(valor) is list:
        return hondura > 0 and all(es_dato_exacto(v, hondura - 1) for v in valor)
    if type(valor) is dict:
        return hondura > 0 and all(
            type(k) is str and es_dato_exacto(v, hondura - 1) for k, v in valor.items()
        )
    return type(valor) is int or type(valor) is str


def comprobar_dados(dados: object, cuantos: int) -> list[int]:
    """A copy of a move's `dados`, if they are that many real faces."""
    if type(dados) is not list or len(dados) != cuantos or any(cara not in range(1, 7) for cara in dados):
        raise MovimientoIlegal(f"«dados» debe traer {cuantos} caras, del 1 al 6.")
    return list(dados)


def tirar_dados(azar: Random, cuantos: int) -> list[int]:
    return [azar.randint(1, 6) for _ in range(cuantos)]
