"""Who could eat whom with the next roll, as a player would count it."""

from __future__ import annotations

from .de_parchis import SALIR, DeParchis
from .posicion import Posicion, Turno
from .tablero import ANILLO, CASA, EXPUESTA

_Tiradas = list[tuple[tuple[int, ...], int]]
# Each roll with its ways to fall, by how many dice are thrown.
TIRADAS: dict[int, _Tiradas] = {
    1: [((cara,), 1) for cara in range(1, 7)],
    2: [((a, b), 1 if a == b else 2) for a in range(1, 7) for b in range(1, a + 1)],
}


def a_tiro(posicion: Posicion, presa: int) -> bool:
    """Whether some rival, rolling now, could eat the piece with the dice of that roll and no bonus."""
    f, celda, marca = posicion.f, posicion.celda(presa), len(posicion.diario)
    cazadoras = [p for p in f.rivales[f.bando[presa]] if _ronda(posicion, p, presa)] if celda < ANILLO else []
    for asiento in dict.fromkeys(f.asiento[cazadora] for cazadora in cazadoras):
        distancias = {posicion.distancia(cazadora, presa) for cazadora in cazadoras}  # 0 for one at home
        for dados, _ in TIRADAS[posicion.cuantos_dados(asiento)]:
            if distancias & {0, *dados, sum(dados), 7 if dados == (6,) else 0}:
                cae = _cae(posicion, posicion.tirar(Turno(asiento), dados), presa)
                posicion.volver(marca)
                if cae:
                    return True
    return False


def _ronda(posicion: Posicion, cazadora: int, presa: int) -> bool:
    """Whether one piece is near enough to another for the rolls to be worth trying."""
    celda = posicion.celda(presa)
    if posicion.sitios[cazadora] == CASA:
        pasos = (celda - posicion.f.rutas[cazadora][0]) % ANILLO
        return pasos == 0 or (pasos <= 6 and EXPUESTA[celda])
    return EXPUESTA[celda] and 0 < posicion.distancia(cazadora, presa) <= 12


def _cae(posicion: Posicion, t: Turno, presa: int) -> bool:
    jugadas, marca = [] if t.premio else posicion.distintas(t), len(posicion.diario)
    if posicion.sitios[presa] == CASA or any(presa in posicion.come(jugada) for jugada in jugadas):
        return True
    for jugada in jugadas if t.dado and t.otro else ():
        cae = _cae(posicion, posicion.jugar(t, jugada), presa)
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
        if 0 < pasos <= 7 and presa in posicion.come((pieza, pasos)):
            t = Turno(f.asiento[pieza], dado=min(pasos, 6))
            if isinstance(posicion, DeParchis) and pasos >= 6 and f.colores == 1:
                t = t._replace(dado=posicion.leer_dados(t.asiento, [6])[0])
            if (pieza, pasos) in posicion.legales(t):
                caras.add((t.asiento, pasos))
    return len(caras)
