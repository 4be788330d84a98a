"""Cards and places as they read inside a sentence."""

from __future__ import annotations

from functools import cache

from .cartas import ARMAS, SOSPECHOSOS
from .plano import CUARTOS

NOMBRES = {
    **{carta: sospechoso.nombre for carta, sospechoso in SOSPECHOSOS.items()},
    **ARMAS,
    **{carta: cuarto.nombre for carta, cuarto in CUARTOS.items()},
}

_FEMENINAS = ("fresa", "arandano", "chancla", "olla", "escoba", "matera", "cocina", "biblioteca", "salatv")
_SIN_ARTICULO = ("arepa", "aguacate", "mora")


@cache
def la(carta: str) -> str:
    """«la Señorita Fresa», «el rodillo», «la sala de TV»."""
    nombre = NOMBRES[carta]
    if carta in _SIN_ARTICULO:
        return nombre
    if carta not in SOSPECHOSOS:
        nombre = nombre[0].lower() + nombre[1:]
    return f"{'la' if carta in _FEMENINAS else 'el'} {nombre}"


def a_la(carta: str) -> str:
    return f"a {la(carta)}".replace("a el ", "al ")


def de_la(carta: str) -> str:
    return f"de {la(carta)}".replace("de el ", "del ")


def objeto(carta: str) -> str:
    """As a direct object, where a person takes «a»: «muestra a Profe Mora», «muestra la olla»."""
    return a_la(carta) if carta in SOSPECHOSOS else la(carta)


def con_y_en(arma: str, cuarto: str) -> str:
    return f"con {la(arma)} en {la(cuarto)}"


def quien(asiento: int) -> str:
    """The mark that the table replaces with that seat's name."""
    return f"{{{asiento}}}"
