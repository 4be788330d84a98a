"""Who could eat whom with the next roll, as a player would count it."""

from __future__ import annotations

from .de_parchis import SALIR, DeParchis
from .posicion import Posicion, Turno
from .tablero import ANILLO, CASA

_ALCANCE = {1: 7, 2: 12}  # the most that a roll walks, by its dice
_Tiradas = list[tuple[tuple[int, ...], int]]
# Each roll with its ways to fall, by how many dice are thrown.
TIRADAS: dict[int, _Tiradas] = {
    1: [((cara,), 1) for cara in range(1, 7)],
    2: [((a, b), 1 if a == b else 2) for a in range(1, 7) for b in range(1, a + 1)],
}


def amenazas(posicion: Posicion, presa: int) -> list[int]:
    """The rival seats that, rolling now, could eat the piece with one piece's dice. Bonuses do not count."""
    f = posicion.f
    return [
        asiento
        for asiento in range(f.asientos)
        if f.bando_de[asiento] != f.bando[presa] and _alcanza(posicion, asiento, presa)
    ]


def _alcanza(posicion: Posicion, asiento: int, presa: int) -> bool:
    celda, cuantos, marca = posicion.celda(presa), posicion.cuantos_dados(asiento), len(posicion.diario)
    if celda >= ANILLO:
        return False
    cazadoras = [
        pieza
        for pieza in posicion.piezas_de(asiento)
        if (
            (celda - posicion.f.rutas[pieza][0]) % ANILLO <= 6 * (cuantos - 1)
            if posicion.sitios[pieza] == CASA
            else 0 < posicion.distancia(pieza, presa) <= _ALCANCE[cuantos]
        )
    ]
    for dados, _ in TIRADAS[cuantos] if cazadoras else ():
        t = posicion.tirar(Turno(asiento), dados)
        cae = posicion.sitios[presa] == CASA or any(_persigue(posicion, t, c, presa) for c in cazadoras)
        posicion.volver(marca)
        if cae:
            return True
    return False


def _persigue(posicion: Posicion, t: Turno, cazadora: int, presa: int) -> bool:
    marca = len(posicion.diario)
    for jugada in () if t.premio else t.jugadas:
        if jugada[0] == cazadora:
            sigue = posicion.jugar(t, jugada)
            cae = posicion.sitios[presa] == CASA or _persigue(posicion, sigue, cazadora, presa)
            posicion.volver(marca)
            if cae:
                return True
    return False


def caras_que_comen(posicion: Posicion, presa: int) -> int:
    """How many faces of one die would eat the piece outright, added up over the rival seats."""
    f, celda = posicion.f, posicion.celda(presa)
    caras = set()
    for pieza in f.rivales[f.bando[presa]]:
        pasos = posicion.distancia(pieza, presa)
        if posicion.sitios[pieza] == CASA and f.rutas[pieza][0] == celda:
            if posicion.carcel:  # a pair is as likely as a face
                caras.add((f.asiento[pieza], 0))
                continue
            pasos = SALIR
        if 0 < pasos <= _ALCANCE[1] and presa in posicion.come((pieza, pasos)):
            t = Turno(f.asiento[pieza], dado=min(pasos, 6))
            if isinstance(posicion, DeParchis) and pasos >= 6 and f.colores == 1:
                t = t._replace(dado=posicion.leer_dados(t.asiento, [6])[0])
            if (pieza, pasos) in posicion.legales(t):
                caras.add((t.asiento, pasos))
    return len(caras)
