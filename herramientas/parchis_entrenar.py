"""Fits an evaluation of Parchís or Parqués by self-play, with TD(λ), and writes it into reglas/parchis/.

    pypy3 -m herramientas.parchis_entrenar parques

It needs only the standard library. CPython runs it too, more slowly.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path
from random import Random
from typing import NamedTuple

import reglas.parchis
from reglas import JUEGOS, resultado
from reglas.parchis import ia, rasgos_de_bando, rasgos_de_duelo
from reglas.parchis.busqueda import Busqueda
from reglas.parchis.estado import leer
from reglas.parchis.posicion import TERCERA, Camino, Posicion, Turno
from reglas.parchis.red import NEURONAS, UNO, Red, entrenada, juntar
from reglas.parchis.valor import Juez, Valor, rasgos, repartir
from reglas.tipos import Nivel, Opciones

Historia = list[list[list[int]]]  # each side's features before each roll
Mesa = tuple[str, Opciones]


class Receta(NamedTuple):
    pesos: str  # the file that it writes
    mesas: list[Mesa]  # played in turn
    partidas: int
    tasa: float  # the first learning rate
    traza: float  # λ
    rasgos: int = rasgos_de_bando.RASGOS
    rivales: tuple[Nivel | None, ...] = (None,)  # in turn, they play all sides but one; None is the network
    desde: str = ""  # the weights that it starts from, if not from noise


def _mesas(juego: str, **opciones: str) -> list[Mesa]:
    puestos: list[Opciones] = [{"jugadores": n} for n in (2, 3, 4)] + [{"jugadores": 4, "parejas": "si"}]
    return [(juego, {**suyos, **opciones}) for suyos in puestos]


RECETAS = {
    "parchis": Receta("pesos_1", [("parchis", {})], 50_000, 0.005, 0.5, rasgos_de_duelo.RASGOS),
    # Its matches are ten times dearer, so it starts from what one colour learned. Against itself alone
    # it learns to hang back and trap the rival's last piece, and loses easy races.
    "parchis2": Receta(
        "pesos_2", [("parchis2", {})], 7_500, 0.003, 0.7, rivales=(None, "normal", "facil"), desde="pesos_1"
    ),
    "familia": Receta(
        "pesos_familia",
        [*_mesas("parchis")[1:], *_mesas("parchis", ritmo="rapido"), ("parchis2", {"ritmo": "rapido"})],
        9_000,
        0.002,
        0.7,
    ),
    "parques": Receta(
        "pesos_parques",
        [*_mesas("parques"), *_mesas("parques", ritmo="rapido", soplar="si"), ("parques", {})],
        9_000,
        0.002,
        0.7,
    ),
}


def entrenar(receta: Receta) -> Red:
    azar, ruido = Random(1), UNO // 50
    if receta.desde:
        red = Red(list(entrenada(receta.desde).filas))
    else:
        red = Red(
            [juntar([azar.randint(-ruido, ruido) for _ in range(NEURONAS)]) for _ in range(receta.rasgos)]
        )
    for numero in range(receta.partidas):
        ronda, cual = divmod(numero, len(receta.rivales))
        vuelta, mesa = divmod(ronda, len(receta.mesas))
        juego, opciones = receta.mesas[mesa]
        inicio = JUEGOS[juego].inicial(vuelta % opciones.get("jugadores", 2), **opciones)
        historia, final = _jugar(Juez(red), receta.rivales[cual], *leer(inicio), azar)
        _aprender(red, historia, final, receta.tasa * (1.02 - numero / receta.partidas), receta.traza)
        if (numero + 1) % 1000 == 0:
            print(f"{numero + 1} of {receta.partidas} matches", file=sys.stderr)
    return red


def _jugar(
    juez: Juez, rival: Nivel | None, posicion: Posicion, t: Turno, azar: Random
) -> tuple[Historia, Valor]:
    """One match, and how it ended."""
    historia = []
    camino: Camino
    while posicion.ganador() is None:
        if posicion.carcel or t.racha + 1 < TERCERA:
            historia.append(rasgos(posicion, t))
        t = posicion.tirar(t, [1 + int(6 * azar.random()) for _ in range(posicion.cuantos_dados(t.asiento))])
        while t.jugadas:
            if rival and posicion.f.bando_de[t.asiento]:
                camino = (resultado(ia.elegir(posicion, t, rival, azar)),)
            elif len(posicion.distintas(t)) == 1:
                camino = (t.jugadas[0],)
            else:
                camino = resultado(Busqueda(posicion, juez).planes(t))[0].camino
            for jugada in camino:
                t = posicion.jugar(t, jugada)
    return historia, juez.valorar(posicion, t)


def _aprender(red: Red, historia: Historia, retorno: Valor, tasa: float, traza: float) -> None:
    """`retorno` is each side's chance, as what followed judges it."""
    for listas in reversed(historia):
        salidas = [red.propagar(encendidos) for encendidos in listas]
        valor = repartir([nota for nota, _ in salidas])
        for encendidos, (_, activas), debia, dijo in zip(listas, salidas, retorno, valor):
            red.corregir(encendidos, activas, tasa * (debia - dijo))
        retorno = [traza * debia + (1 - traza) * dijo for debia, dijo in zip(retorno, valor)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits an evaluation of Parchís or Parqués by self-play.")
    parser.add_argument("receta", choices=RECETAS)
    parser.add_argument("--partidas", type=int, help="default: as many as the shipped weights had")
    args = parser.parse_args()
    receta = RECETAS[args.receta]
    if args.partidas is not None and args.partidas < 1:
        parser.error("--partidas must be 1 or more")
    red = entrenar(receta._replace(partidas=args.partidas or receta.partidas))
    destino = Path(reglas.parchis.__file__).with_name(f"{receta.pesos}.bin")
    destino.write_bytes(red.empacar())
    print(f"Wrote {destino}")


if __name__ == "__main__":
    main()
