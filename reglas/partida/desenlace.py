"""How a finished match came out for each seat."""

from __future__ import annotations

from typing import Literal, TypedDict

from .formato import Cabecera, reglas_de
from .marcha import Posicion

Resultado = Literal["gana", "empata", "pierde"]


class Desenlace(TypedDict):
    resultados: list[Resultado]  # for whoever began in each seat
    puestos: list[int]  # from 1; partners and ties share one
    bandos: list[list[int]]
    marcas: list[str]
    records: list[int | None]
    rendido: int | None  # the seat whose giving up ended the match
    suplidos: list[int]  # people's seats that the AI finished


def desenlace_de(partida: Cabecera, posicion: Posicion) -> Desenlace | None:
    if not posicion["fin"]:
        return None
    juego, estado, ganadores = reglas_de(partida), posicion["estado"], posicion["fin"]["ganadores"]
    asientos, bandos, meritos = range(len(partida["asientos"])), juego.bandos(estado), juego.meritos(estado)
    rendido = posicion["rendido"]
    suplidos = [a for a in asientos if posicion["asientos"][a]["ia"] and not partida["asientos"][a]["ia"]]
    empatan = rendido is None and sum(bando[0] in ganadores for bando in bandos) > 1

    def orden(bando: list[int]) -> tuple[bool, bool, int]:
        gana, sigue = bando[0] in ganadores, any(a not in (rendido, *posicion["retirados"]) for a in bando)
        return gana, gana or sigue, 0 if gana else sum(meritos[a] for a in bando)

    def resultado(asiento: int) -> Resultado:
        if asiento not in ganadores or asiento in suplidos:
            return "pierde"
        return "empata" if empatan else "gana"

    puestos = {a: 1 + sum(orden(otro) > orden(bando) for otro in bandos) for bando in bandos for a in bando}
    records = juego.records(estado) if rendido is None else [None for _ in asientos]
    return {
        "resultados": [resultado(a) for a in asientos],
        "puestos": [puestos[a] for a in asientos],
        "bandos": bandos,
        "marcas": juego.marcas(estado),
        "records": [None if a in suplidos else records[a] for a in asientos],
        "rendido": rendido,
        "suplidos": suplidos,
    }
