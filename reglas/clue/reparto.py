"""The deal: drawing one, and checking one that came from outside."""

from __future__ import annotations

from random import Random

from ..tipos import Movimiento, MovimientoIlegal
from .cartas import ARMAS, CARTAS, SOSPECHOSOS
from .estado import Estado, Publico
from .plano import CUARTOS

CAMPOS = ("sobre", "manos", "resto", "figuras")
_CLASES = (tuple(SOSPECHOSOS), tuple(ARMAS), tuple(CUARTOS))


def cartas_por_mano(jugadores: int) -> int:
    return 7 if jugadores == 2 else 18 // jugadores


def barajar(e: Publico, azar: Random) -> Movimiento:
    sobre = [azar.choice(clase) for clase in _CLASES]
    mazo = [carta for carta in CARTAS if carta not in sobre]
    azar.shuffle(mazo)
    manos = [[mazo.pop() for _ in range(e["por_mano"])] for _ in e["lugares"]]
    figuras: dict[str, str] = {}
    for clase in (SOSPECHOSOS, ARMAS):
        figuras.update(zip(clase, azar.sample(list(CUARTOS), len(clase))))
    return {"t": "repartir", "sobre": sobre, "manos": manos, "resto": mazo, "figuras": figuras}


def repartir(e: Estado, m: Movimiento) -> None:
    """Puts a deal into `e`, if it is a possible one."""
    sobre, manos, resto, figuras = (m[campo] for campo in CAMPOS)
    if type(sobre) is not list or len(sobre) != 3 or any(c not in clase for c, clase in zip(sobre, _CLASES)):
        raise MovimientoIlegal("El sobre lleva un sospechoso, un arma y un cuarto, en ese orden.")
    if (
        type(manos) is not list
        or len(manos) != len(e["lugares"])
        or any(type(mano) is not list or len(mano) != e["por_mano"] for mano in manos)
    ):
        raise MovimientoIlegal(f"Se reparten {len(e['lugares'])} manos de {e['por_mano']} cartas.")
    if type(resto) is not list or not _son_todas([*sobre, *resto, *(c for mano in manos for c in mano)]):
        raise MovimientoIlegal("Cada una de las 21 cartas se reparte exactamente una vez.")
    if not _bien_puestas(figuras):
        raise MovimientoIlegal("Los sospechosos empiezan en seis cuartos distintos, y las armas también.")
    e["sobre"] = list(sobre)
    e["manos"] = [sorted(mano, key=CARTAS.index) for mano in manos]
    e["resto"] = list(resto)
    e["figuras"] = {figura: figuras[figura] for figura in (*SOSPECHOSOS, *ARMAS)}


def _son_todas(cartas: list[object]) -> bool:
    return len(cartas) == len(CARTAS) and all(carta in cartas for carta in CARTAS)


def _bien_puestas(figuras: object) -> bool:
    if type(figuras) is not dict or set(figuras) != {*SOSPECHOSOS, *ARMAS}:
        return False
    return all(type(cuarto) is str and cuarto in CUARTOS for cuarto in figuras.values()) and all(
        len({figuras[figura] for figura in clase}) == len(clase) for clase in (SOSPECHOSOS, ARMAS)
    )
