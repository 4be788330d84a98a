"""Normal: deduces what follows directly, asks about what it doubts, and looks one room ahead.

Like most people, it keeps no track of who could not refute what, unless nobody could refute its own.
"""

from __future__ import annotations

from random import Random

from ...tipos import Movimiento
from ..bits import BIT, CLASES, SOBRE, cartas_en
from ..caminos import alcance, distancia, leer
from ..estado import Vista
from ..jugadas import cuarto_actual, de_tipo, pasadizo
from ..plano import CUARTOS
from .comun import acusar, andar_hacia, esquinas_sin_ver, mejor, sospechar, ya_mostradas
from .logica import Saber


def jugar(vista: Vista, azar: Random) -> Movimiento:
    fase = vista["fase"]
    if fase == "mostrar":
        repetidas = ya_mostradas(vista, vista["activo"])
        return mejor(de_tipo(vista, vista["mano"], fase), lambda m: m["carta"] in repetidas, azar)
    if fase == "mirar":
        return mejor(de_tipo(vista, vista["mano"], fase), lambda m: vista["resto"][m["cual"]] is None, azar)

    saber = _saber(vista)
    if solucion := saber.solucion():
        return acusar(cartas_en(solucion))
    if fase == "cerrar":
        return {"t": "terminar"}
    aqui = cuarto_actual(vista)
    traido = fase == "abrir" and vista["traidos"][vista["activo"]]
    if fase == "sospechar" or (traido and aqui and _interes(aqui, vista, saber) > 1):
        return sospechar(_nombrar(CLASES[0], saber, azar), _nombrar(CLASES[1], saber, azar))

    lugar, secreto = leer(vista["lugares"][vista["activo"]]), pasadizo(vista)
    cerca = [secreto] if fase == "abrir" else alcance(vista)

    def atractivo(cuarto: str) -> float:
        turnos = 1 if cuarto in cerca else max(1, distancia(lugar, cuarto) / 7) + 0.25
        return _interes(cuarto, vista, saber) - turnos

    rumbo = mejor([cuarto for cuarto in CUARTOS if cuarto != aqui], atractivo, azar)
    if fase == "abrir":
        return {"t": "pasadizo" if rumbo == secreto else "tirar"}
    return andar_hacia(vista, rumbo, azar)


def _saber(vista: Vista) -> Saber:
    saber = Saber(vista)
    sin_respuesta = vista["expedientes"][vista["activo"]]["sin_respuesta"]
    for asiento in range(len(vista["lugares"])):
        if asiento != vista["activo"]:
            saber.anotar(sin_respuesta, asiento, False, "vista")
    saber.deducir()
    return saber


def _ajenas(cartas: list[int], saber: Saber) -> int:
    """The rivals' part of `saber.tiene` or `saber.puede`, as one set."""
    union = 0
    for asiento in saber.lugares[:-2]:
        if asiento != saber.yo:
            union |= cartas[asiento]
    return union


def _interes(cuarto: str, vista: Vista, saber: Saber) -> int:
    if cuarto in esquinas_sin_ver(vista):
        return 5
    if not BIT[cuarto] & _ajenas(saber.puede, saber):
        # Nobody can answer with the room, so it serves to ask about the rest.
        resto_resuelto = all(saber.tiene[SOBRE] & clase for clase in CLASES[:2])
        return -3 if resto_resuelto and not BIT[cuarto] & saber.puede[SOBRE] else 2
    return 3 if BIT[cuarto] & saber.puede[SOBRE] else -3


def _nombrar(clase: int, saber: Saber, azar: Random) -> str:
    """A card in doubt that a rival may hold; else one that cannot be refuted."""
    posibles = saber.puede[SOBRE] & clase
    return azar.choice(cartas_en(posibles & _ajenas(saber.puede, saber) or posibles))
