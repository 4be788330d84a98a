"""Writes web/aprender/retos.txt, the daily puzzles: python -m herramientas.retos [HOW MANY]

Each comes from a match between AIs, and has one answer, proved by exact analysis and clearly the best.
"""

from __future__ import annotations

import json
import sys
from collections.abc import Callable, Iterator
from itertools import count, cycle, islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from reglas import JUEGOS, resultado
from reglas.tipos import Movimiento, Nivel, Opciones, Tasada
from reglas.voces import enumerar

ARCHIVO = Path(__file__).parents[1] / "web" / "aprender" / "retos.txt"
CUANTOS = 400
# The least by which the answer beats the next move, in its game's unit.
MARGEN = {"mancala": 4, "cajas": 2, "dados": 2}
_SEMILLAS_EN_JUEGO = range(8, 17)
_PRESUPUESTO = 400_000


class Hallado(NamedTuple):
    pregunta: str
    respuestas: list[Movimiento]
    explica: list[str]


def tasar_exacto(juego: str, e: Any) -> list[Tasada]:
    """Every move, best first; none unless the analysis is exact."""
    reglas = JUEGOS[juego]
    tasacion = resultado(reglas.tasar(reglas.visible(e, reglas.turno(e)), _PRESUPUESTO))
    return tasacion["jugadas"] if tasacion["exacto"] else []


def _consejo(juego: str, e: Any, tasada: Tasada) -> str:
    reglas = JUEGOS[juego]
    return reglas.decir(reglas.visible(e, reglas.turno(e)), tasada, "consejo")


def _gana_solo_una(juego: str, tasadas: list[Tasada]) -> bool:
    return (
        len(tasadas) > 1
        and tasadas[0]["valor"] > 0 > tasadas[1]["valor"] <= tasadas[0]["valor"] - MARGEN[juego]
    )


def _ganancia(juego: str, e: Any, m: Movimiento) -> int:
    reglas = JUEGOS[juego]
    asiento = reglas.turno(e) or 0
    return reglas.puntos(reglas.aplicar(e, m))[asiento] - reglas.puntos(e)[asiento]


def _siembra(estados: list[Any]) -> Hallado | None:
    """One sowing wins and the rest lose, and it is not the one that banks the most."""
    juego, e = JUEGOS["mancala"], estados[-1]
    if sum(e["hoyos"]) - sum(juego.puntos(e)) not in _SEMILLAS_EN_JUEGO or len(juego.movimientos(e)) < 3:
        return None
    tasadas = tasar_exacto("mancala", e)
    ganancias = [_ganancia("mancala", e, tasada["jugada"]) for tasada in tasadas]
    if not _gana_solo_una("mancala", tasadas) or ganancias[0] > max(ganancias[1:]):
        return None
    otras = f"Con cualquier otro hoyo, si tu rival no falla, pierdes por {-tasadas[1]['valor']:.0f} o más."
    pregunta = "Solo una siembra gana la partida, y con las demás pierdes. ¿Cuál es?"
    return Hallado(pregunta, [tasadas[0]["jugada"]], [_consejo("mancala", e, tasadas[0]), otras])


def _cesion(estados: list[Any]) -> Hallado | None:
    """There is a box to take, and the one way to win is to leave it."""
    juego, e = JUEGOS["cajas"], estados[-1]
    legales = juego.movimientos(e)
    if not 6 <= len(legales) <= 16 or not any(_ganancia("cajas", e, m) for m in legales):
        return None
    tasadas = tasar_exacto("cajas", e)
    if not _gana_solo_una("cajas", tasadas) or _ganancia("cajas", e, tasadas[0]["jugada"]):
        return None
    otras = f"Con cualquier otra línea, si tu rival no falla, pierdes por {-tasadas[1]['valor']:.0f} o más."
    pregunta = "Solo una línea gana la partida, y con las demás pierdes. ¿Cuál es?"
    return Hallado(pregunta, [tasadas[0]["jugada"]], [_consejo("cajas", e, tasadas[0]), otras])


def _guarda(estados: list[Any]) -> Hallado | None:
    """The best dice to hold are neither the commonest face nor four of a straight."""
    e = estados[-1]
    dados = e["dados"]
    # After a turn's first roll, so that no die is held yet.
    if not dados or not 12 <= len(estados) <= 60 or estados[-2]["dados"] or len(set(dados)) == 1:
        return None
    tasadas = tasar_exacto("dados", e)

    def caras(tasada: Tasada) -> list[int] | None:
        m = tasada["jugada"]
        return sorted(dados[i] for i in m["guardar"]) if m["t"] == "tirar" else None

    if not tasadas or not (mejores := caras(tasadas[0])):
        return None
    otra = next(tasada for tasada in tasadas if caras(tasada) != mejores)
    comun = max(dados, key=lambda cara: (dados.count(cara), cara))
    obvia = mejores == [comun] * dados.count(comun) or len(set(mejores)) == 4
    if obvia or tasadas[0]["valor"] - otra["valor"] < MARGEN["dados"]:
        return None
    return Hallado(
        "Mira tu planilla. ¿Qué dados guardas para sumar más, en promedio? Escógelos y tira.",
        [tasada["jugada"] for tasada in tasadas if caras(tasada) == mejores],
        [
            _consejo("dados", e, tasadas[0]),
            "La cuenta recorre todos los tiros que pueden salir, hasta llenar la planilla.",
        ],
    )


def juntar(pasos: list[str]) -> list[str]:
    """The steps that each name one card of the same hand, as one sentence."""
    cartas: dict[str, list[str]] = {}
    for paso in pasos:
        comienzo, _, carta = paso.partition(", y una es ")
        cartas.setdefault(comienzo, []).append(carta.removesuffix("."))
    return [
        f"{comienzo}, y ahí está{'n' * (len(suyas) > 1)} {enumerar(suyas)}." if suyas[0] else comienzo
        for comienzo, suyas in cartas.items()
    ]


def _caso(estados: list[Any]) -> Hallado | None:
    """A turn opens with one envelope left, which takes two to six steps to reason out."""
    juego, e = JUEGOS["clue"], estados[-1]
    asiento, legales = juego.turno(e), juego.movimientos(e)
    if {"t": "tirar"} not in legales or len(estados) < 16:
        return None
    repaso = resultado(juego.repasar(estados))
    if not repaso or asiento is None or repaso["curvas"][asiento][-1] < 1:
        return None
    pasos = repaso["hallazgos"][asiento]["pasos"]
    acusaciones = [m for m in legales if m["t"] == "acusar"]
    (respuesta,) = (m for m in acusaciones if juego.fin(juego.aplicar(e, m)) == {"ganadores": [asiento]})
    pregunta = "El caso ya se puede resolver. Mira tu Cuaderno y las sospechas, y acusa."
    return Hallado(pregunta, [respuesta], juntar(pasos)) if 2 <= len(pasos) <= 6 else None


_CLASES: list[tuple[str, Opciones, Nivel, Callable[[list[Any]], Hallado | None]]] = [
    ("mancala", {}, "facil", _siembra),
    ("dados", {}, "normal", _guarda),
    ("cajas", {"lado": 4}, "normal", _cesion),
    ("clue", {}, "facil", _caso),
]
_MAX_JUGADAS = 90


def _retos(
    juego: str, opciones: Opciones, nivel: Nivel, hallar: Callable[[list[Any]], Hallado | None]
) -> Iterator[dict[str, Any]]:
    """At most one from each match."""
    reglas = JUEGOS[juego]
    for semilla in count():
        azar, estados = Random(f"reto:{juego}:{semilla}"), [reglas.inicial(0, **opciones)]
        antes: list[Movimiento] = []
        while reglas.fin(e := estados[-1]) is None and len(antes) < _MAX_JUGADAS:
            if hallado := hallar(estados):
                yield {
                    "juego": juego,
                    "opciones": opciones,
                    "antes": antes,
                    "yo": reglas.turno(e),
                    **hallado._asdict(),
                }
                break
            antes.append(reglas.sortear(e, reglas.ia(e, nivel, azar), azar))
            estados.append(reglas.aplicar(e, antes[-1]))


def hacer(cuantos: int) -> Iterator[dict[str, Any]]:
    """The games take turns, a day each."""
    return map(next, islice(cycle([_retos(*clase) for clase in _CLASES]), cuantos))


if __name__ == "__main__":
    retos = hacer(int(sys.argv[1]) if sys.argv[1:] else CUANTOS)
    lineas = [json.dumps(reto, ensure_ascii=False, separators=(",", ":")) + "\n" for reto in retos]
    ARCHIVO.write_text("".join(lineas), encoding="utf-8", newline="\n")
