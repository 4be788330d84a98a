"""What one move does, read off the board just before it and just after. Nothing here looks at a plan."""

from __future__ import annotations

from typing import NamedTuple

from .pantalla import soplo_seguro
from .peligro import a_tiro
from .posicion import NINGUNA, Jugada, Posicion, Turno
from .tablero import CASA, META, PASILLO


class Hechos(NamedTuple):
    pieza: int
    pasos: int
    desde: int
    hasta: int
    comidas: list[int]
    gana: bool
    premio: int  # the bonus that is now due
    soplo: bool  # it makes a soplo certain
    deja_de_comer: bool  # another move ate, and no move that is left does
    comida_con: int  # the die that is left, if it can eat
    refugio: Jugada | None  # the move with which the same piece could go on to shelter
    arma: bool  # it makes a barrier
    abre: bool  # it opens one
    estaba_a_tiro: bool
    queda_a_tiro: bool
    puede_seguir: bool  # the same piece has a move left in this roll
    acaba: bool  # nothing is left of the roll
    olvidada: int  # the furthest other piece of its side that is in range of a rival
    guardada: int  # another piece that could have moved, and keeps its barrier or its safe square
    presa: int  # the furthest rival piece that has just come within a die of it


def hechos_de(posicion: Posicion, t: Turno, jugada: Jugada) -> Hechos:
    """Leaves the board as it was."""
    pieza, pasos = jugada
    f, sitios, marca = posicion.f, posicion.sitios, len(posicion.diario)
    desde, hasta, comidas = sitios[pieza], posicion.destino(jugada), posicion.come(jugada)
    podia_comer = any(posicion.come(otra) for otra in t.jugadas)
    soplo, abre = soplo_seguro(posicion, t, jugada), posicion.en_barrera(pieza)
    estaba_a_tiro, presas = a_tiro(posicion, pieza), _presas(posicion, pieza)

    sigue = posicion.jugar(t, jugada)
    comen = [otra[1] for otra in sigue.jugadas if posicion.come(otra)]
    suyas = [otra for otra in sigue.jugadas if otra[0] == pieza]
    refugios = [otra for otra in suyas if _abriga(posicion, pieza, posicion.destino(otra))]
    otras = sorted((otra for otra in f.propias[f.bando[pieza]] if otra != pieza), key=lambda p: -sitios[p])
    guardadas = [
        otra
        for otra in otras
        if CASA < sitios[otra] < PASILLO
        and any(movida == otra for movida, _ in t.jugadas)
        and sitios[otra] != desde
        and (posicion.en_barrera(otra) or f.es_segura(otra, sitios[otra]))
    ]
    nuevas = [presa for presa in _presas(posicion, pieza) if presa not in presas]
    hechos = Hechos(
        pieza=pieza,
        pasos=pasos,
        desde=desde,
        hasta=hasta,
        comidas=comidas,
        gana=posicion.ganador() is not None,
        premio=sigue.premio,
        soplo=soplo,
        deja_de_comer=podia_comer and not comidas and not comen and not sigue.premio,
        comida_con=comen[0] if comen and not sigue.premio else 0,
        refugio=refugios[0] if refugios and not sigue.premio else None,
        arma=posicion.en_barrera(pieza),
        abre=abre,
        estaba_a_tiro=estaba_a_tiro,
        queda_a_tiro=a_tiro(posicion, pieza),
        puede_seguir=bool(suyas),
        acaba=not sigue.jugadas,
        olvidada=next((otra for otra in otras if not sigue.jugadas and a_tiro(posicion, otra)), NINGUNA),
        guardada=guardadas[0] if guardadas else NINGUNA,
        presa=max(nuevas, key=sitios.__getitem__, default=NINGUNA),
    )
    posicion.volver(marca)
    return hechos


def _abriga(posicion: Posicion, pieza: int, sitio: int) -> bool:
    return sitio == META or posicion.sitios[pieza] < PASILLO <= sitio or posicion.f.es_segura(pieza, sitio)


def _presas(posicion: Posicion, pieza: int) -> list[int]:
    """The rivals at most six squares ahead of a piece, on squares where they can be eaten."""
    return [
        rival
        for rival in posicion.f.rivales[posicion.f.bando[pieza]]
        if 0 < (pasos := posicion.distancia(pieza, rival)) <= 6
        and rival in posicion.come((pieza, pasos))
        and not posicion.en_barrera(rival)
    ]
