"""AI against AI: `mesa arena`, or `python -m mesa.arena`, which needs only the standard library."""

from __future__ import annotations

import argparse
import math
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from reglas import JUEGOS
from reglas.tipos import Calculo, Movimiento, Nivel, Opciones

NOMBRES: dict[Nivel, str] = {"facil": "Suave", "normal": "Normal", "dificil": "Sin piedad"}
_ALIAS: dict[str, Nivel] = {
    "facil": "facil",
    "fácil": "facil",
    "suave": "facil",
    "normal": "normal",
    "dificil": "dificil",
    "difícil": "dificil",
    "sin-piedad": "dificil",
}
_Z95 = 1.959964


class Duelo(NamedTuple):
    """Who meets whom. The first level takes one side, a seat or a team, and the second takes the rest."""

    juego: str
    niveles: tuple[Nivel, Nivel]
    opciones: Opciones
    semilla: int = 0


class Bando(NamedTuple):
    """One level's part in one match. Only moves with a choice count towards nodes and time."""

    puntos: float  # a seat
    nodos: list[int]
    segundos: list[float]


class Encuentro(NamedTuple):
    cuota: float  # the first level's share of the win: 1, 0, or a part of a tie
    bandos: tuple[Bando, Bando]


def jugar_encuentro(duelo: Duelo, numero: int) -> Encuentro:
    """Match `numero` of a duel. The first level takes each side, and each seat starts, equally often."""
    juego = JUEGOS[duelo.juego]
    bandos = bandos_de(duelo)
    asientos = sum(map(len, bandos))
    propios = bandos[numero // asientos % len(bandos)]
    # Chance has its own stream, so that a change in an AI leaves the dice as they were.
    suerte = Random(f"{duelo.semilla}/{numero}/suerte")
    ideas = Random(f"{duelo.semilla}/{numero}/ideas")
    nodos: tuple[list[int], list[int]] = ([], [])
    segundos: tuple[list[float], list[float]] = ([], [])

    e = juego.inicial(empieza=numero % asientos, **duelo.opciones)
    while (fin := juego.fin(e)) is None:
        bando = 0 if juego.turno(e) in propios else 1
        inicio = time.process_time()
        m, gastados = contar_nodos(juego.decidir(e, duelo.niveles[bando], ideas))
        tardanza = time.process_time() - inicio
        if len(juego.movimientos(e)) > 1:
            nodos[bando].append(gastados)
            segundos[bando].append(tardanza)
        e = juego.aplicar(e, juego.sortear(e, m, suerte))

    puntos = juego.puntos(e)
    suyos = sum(puntos[asiento] for asiento in propios)
    ajenos = (sum(puntos) - suyos) / (asientos - len(propios))
    cuota = len(propios) / len(fin["ganadores"]) if propios[0] in fin["ganadores"] else 0.0
    return Encuentro(
        cuota, (Bando(suyos / len(propios), nodos[0], segundos[0]), Bando(ajenos, nodos[1], segundos[1]))
    )


def bandos_de(duelo: Duelo) -> list[list[int]]:
    juego = JUEGOS[duelo.juego]
    return juego.bandos(juego.inicial(**duelo.opciones))


def contar_nodos(calculo: Calculo[Movimiento]) -> tuple[Movimiento, int]:
    nodos = 0
    try:
        while True:
            nodos += next(calculo)
    except StopIteration as final:
        return final.value, nodos


def enfrentar(duelo: Duelo, partidas: int, procesos: int = 1) -> Iterator[Encuentro]:
    """The duel's matches, in order. The results are the same with any number of processes."""
    jugar = partial(jugar_encuentro, duelo)
    if procesos == 1:
        yield from map(jugar, range(partidas))
        return
    # Ctrl-C is the parent's to handle: leaving the block ends the workers.
    with multiprocessing.Pool(procesos, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as grupo:
        yield from grupo.imap(jugar, range(partidas))


def tasa(encuentros: Iterable[Encuentro]) -> float:
    """The first level's win rate, from 0 to 1."""
    return _media([encuentro.cuota for encuentro in encuentros])


def intervalo(proporcion: float, partidas: int, z: float = _Z95) -> tuple[float, float]:
    """Wilson's interval, by default of 95 %, which stays honest near 100 %."""
    k = z * z / partidas
    radio = math.sqrt(k * proporcion * (1 - proporcion) + k * k / 4)
    return max(0.0, (proporcion + k / 2 - radio) / (1 + k)), min(1.0, (proporcion + k / 2 + radio) / (1 + k))


def percentil(valores: Sequence[float], fraccion: float) -> float:
    """By nearest rank; 0 for no values."""
    return sorted(valores)[max(0, math.ceil(fraccion * len(valores)) - 1)] if valores else 0


def informe(duelo: Duelo, encuentros: Sequence[Encuentro]) -> str:
    nombres = [NOMBRES[nivel] for nivel in duelo.niveles]
    opciones = "".join(f", {clave}={valor}" for clave, valor in duelo.opciones.items())
    ganadas = sum(encuentro.cuota == 1 for encuentro in encuentros)
    perdidas = sum(encuentro.cuota == 0 for encuentro in encuentros)
    bajo, alto = intervalo(tasa(encuentros), len(encuentros))
    cuantos = len(bandos_de(duelo))
    lineas = [
        f"{duelo.juego}{opciones}: {nombres[0]} contra {nombres[1]}, "
        f"{len(encuentros)} partidas, semilla {duelo.semilla}",
        f"{nombres[0]} gana el {100 * tasa(encuentros):.2f} % (95 %: {100 * bajo:.2f} a {100 * alto:.2f}); "
        f"{ganadas} ganadas, {len(encuentros) - ganadas - perdidas} empatadas, {perdidas} perdidas",
        *([f"Son {cuantos} en la mesa: parejo sería el {100 / cuantos:.1f} %"] if cuantos > 2 else []),
        "",
        f"{'':<12}{'puntos':>9}{'nodos por jugada':>22}{'ms de CPU por jugada':>24}",
        f"{'':<12}{'media':>9}{'mediana':>11}{'p99':>11}{'mediana':>13}{'p99':>11}",
    ]
    for i, nombre in enumerate(nombres):
        bandos = [encuentro.bandos[i] for encuentro in encuentros]
        nodos = [n for bando in bandos for n in bando.nodos]
        ms = [1000 * s for bando in bandos for s in bando.segundos]
        lineas.append(
            f"{nombre:<12}{_media([bando.puntos for bando in bandos]):>9.2f}"
            f"{percentil(nodos, 0.5):>11}{percentil(nodos, 0.99):>11}"
            f"{percentil(ms, 0.5):>13.1f}{percentil(ms, 0.99):>11.1f}"
        )
    return "\n".join(lineas)


def configurar(parser: argparse.ArgumentParser) -> None:
    parser.description = "Enfrenta dos niveles de la IA y mide cuánto gana el primero."
    parser.add_argument("juego", type=_juego, metavar="JUEGO", help=", ".join(JUEGOS))
    parser.add_argument(
        "niveles", type=_nivel, nargs=2, metavar="NIVEL", help="facil (suave), normal o dificil (sin-piedad)"
    )
    parser.add_argument("--partidas", type=_positivo, default=200, metavar="N", help="por defecto, 200")
    parser.add_argument("--semilla", type=int, default=0, metavar="S", help="por defecto, 0")
    parser.add_argument("--procesos", type=_positivo, metavar="N", help="por defecto, uno por núcleo")
    parser.add_argument(
        "--opcion",
        type=_opcion,
        action="append",
        default=[],
        metavar="CLAVE=VALOR",
        help="una opción del juego, como lado=4 o jugadores=3; se puede repetir",
    )


def ejecutar(args: argparse.Namespace) -> int:
    duelo = Duelo(args.juego, (args.niveles[0], args.niveles[1]), dict(args.opcion), args.semilla)
    juego = JUEGOS[duelo.juego]
    try:
        juego.inicial(**juego.completar_opciones(duelo.opciones))
    except ValueError as error:
        print(f"mesa arena: {error}", file=sys.stderr)
        return 2
    procesos = min(args.procesos or os.cpu_count() or 1, args.partidas)
    encuentros: list[Encuentro] = []
    try:
        for encuentro in _con_barra(enfrentar(duelo, args.partidas, procesos), args.partidas):
            encuentros.append(encuentro)
    except KeyboardInterrupt:
        print(f"Interrumpida tras {len(encuentros)} de {args.partidas} partidas.", file=sys.stderr)
    if encuentros:
        print(informe(duelo, encuentros))
    return 0 if len(encuentros) == args.partidas else 130


def _con_barra(encuentros: Iterable[Encuentro], total: int) -> Iterable[Encuentro]:
    if not sys.stderr.isatty():
        return encuentros
    try:
        from tqdm import tqdm
    except ImportError:  # a bare interpreter, such as PyPy for tuning
        return encuentros
    return tqdm(encuentros, total=total, unit=" partidas", leave=False)


def _media(valores: Sequence[float]) -> float:
    return math.fsum(valores) / len(valores)


def _juego(texto: str) -> str:
    if texto.lower() not in JUEGOS:
        raise argparse.ArgumentTypeError(f"no existe «{texto}»; los juegos son {', '.join(JUEGOS)}")
    return texto.lower()


def _nivel(texto: str) -> Nivel:
    if texto.lower() not in _ALIAS:
        raise argparse.ArgumentTypeError(f"no existe «{texto}»; los niveles son {', '.join(NOMBRES)}")
    return _ALIAS[texto.lower()]


def _positivo(texto: str) -> int:
    if not texto.isdecimal() or int(texto) < 1:
        raise argparse.ArgumentTypeError(f"debe ser un entero mayor que 0, no «{texto}»")
    return int(texto)


def _opcion(texto: str) -> tuple[str, object]:
    clave, igual, valor = texto.partition("=")
    if not (clave and igual and valor):
        raise argparse.ArgumentTypeError(f"se escribe clave=valor, como lado=4; no «{texto}»")
    return clave, int(valor) if valor.isdecimal() else valor


if __name__ == "__main__":
    _parser = argparse.ArgumentParser(prog="mesa arena")
    configurar(_parser)
    sys.exit(ejecutar(_parser.parse_args()))
