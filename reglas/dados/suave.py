"""Suave, the baseline that strength is measured against. Its odds are its definition: never tune them."""

from __future__ import annotations

from random import Random

from ..tipos import Movimiento
from .casillas import ARRIBA, CHANCE, CINCO, FULL, GRANDE, PEQUENA, corrida, iguales
from .estado import Estado, pagos, tiros_que_quedan
from .jugadas import anotar_en, tirar


def suave(e: Estado, azar: Random) -> Movimiento:
    abiertas = pagos(e)
    if tiros_que_quedan(e) and not _se_planta(abiertas, azar):
        guardar = _guarda(e["dados"], GRANDE in abiertas, azar)
        if azar.random() < 0.12:
            guardar ^= {azar.randrange(5)}
        if len(guardar) < 5:
            return tirar(guardar)
    return anotar_en(_casilla(abiertas, e["dados"], azar))


def _se_planta(abiertas: dict[int, int], azar: Random) -> bool:
    if any(abiertas.get(casilla) for casilla in (FULL, GRANDE, CINCO)):
        return True
    if abiertas.get(PEQUENA) and azar.random() < 0.5:
        return True
    return max(abiertas.values()) >= 20 and azar.random() < 0.1


def _guarda(dados: list[int], busca_grande: bool, azar: Random) -> set[int]:
    seguidas = corrida(dados)
    if busca_grande and len(seguidas) >= 4 and azar.random() < 0.6:
        return {dados.index(cara) for cara in seguidas}
    if iguales(dados) == 1:
        return {i for i, cara in enumerate(dados) if cara >= 5 and azar.random() < 0.5}
    comun = max(dados, key=lambda cara: (dados.count(cara), cara))
    return {i for i, cara in enumerate(dados) if cara == comun}


def _casilla(abiertas: dict[int, int], dados: list[int], azar: Random) -> int:
    def gusto(casilla: int) -> float:
        de_a_tres = casilla in ARRIBA and dados.count(casilla + 1) >= 3
        return abiertas[casilla] + 6 * de_a_tres - 6 * (casilla == CHANCE) + 3 * azar.random()

    orden = sorted(abiertas, key=gusto, reverse=True)
    return azar.choice(orden[:3]) if azar.random() < 0.2 else orden[0]
