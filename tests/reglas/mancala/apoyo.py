"""Positions, and a solver that shares nothing with the search but the rule."""

from functools import cache
from random import Random

from reglas.mancala import MANCALA
from reglas.mancala.busqueda import en_juego
from reglas.mancala.siembra import Estado, dueno, jugables, sembrar


def posicion(
    mia: list[int], suya: list[int], graneros: tuple[int, int] = (0, 0), en_vacio: bool = True
) -> Estado:
    return {"hoyos": [*mia, graneros[0], *suya, graneros[1]], "turno": 0, "en_vacio": en_vacio}


def siembra(hoyo: object) -> dict[str, object]:
    return {"t": "sembrar", "hoyo": hoyo}


def finales(semillas: int, cuantos: int, /, **opciones: object) -> list[Estado]:
    """The first position with no more than that many seeds in the pits, from games of Suave."""
    azar, lista = Random(semillas), []
    while len(lista) < cuantos:
        e = MANCALA.inicial(azar.randrange(2), **opciones)
        while en_juego(e) > semillas:
            e = MANCALA.aplicar(e, MANCALA.ia(e, "facil", azar))
        if len(jugables(e)) > 1:
            lista.append(e)
    return lista


def valores_exactos(e: Estado) -> dict[int, int]:
    """The mover's final lead after each pit, by plain minimax."""
    signo = 1 - 2 * dueno(jugables(e)[0])
    return {hoyo: signo * _ventaja(sembrar(e, hoyo)[0]) for hoyo in jugables(e)}


def _ventaja(e: Estado) -> int:
    hoyos = e["hoyos"]
    return hoyos[6] - hoyos[13] + _por_ganar((*hoyos[:6], 0, *hoyos[7:13], 0), e["turno"], e["en_vacio"])


@cache
def _por_ganar(hoyos: tuple[int, ...], turno: int | None, en_vacio: bool) -> int:
    e: Estado = {"hoyos": list(hoyos), "turno": turno, "en_vacio": en_vacio}
    valores = [_ventaja(sembrar(e, hoyo)[0]) for hoyo in jugables(e)]
    return (min if turno else max)(valores, default=0)
