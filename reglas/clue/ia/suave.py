"""Suave, the fixed baseline: it counts only the cards that it has seen. Never tuned."""

from __future__ import annotations

from random import Random

from ...tipos import Movimiento
from ..caminos import distancia, leer
from ..cartas import ARMAS, CARTAS, SOSPECHOSOS
from ..estado import Vista
from ..jugadas import de_tipo, pasadizo
from ..plano import CUARTOS
from .comun import acusar, andar_hacia, esquinas_sin_ver, sospechar, ya_mostradas


def jugar(vista: Vista, azar: Random) -> Movimiento:
    fase = vista["fase"]
    if fase == "mostrar":
        posibles = de_tipo(vista, vista["mano"], fase)
        return azar.choice([m for m in posibles if m["carta"] in ya_mostradas(vista)] or posibles)
    if fase == "mirar":
        return azar.choice(de_tipo(vista, vista["mano"], fase))

    vistas = [*vista["mano"], *vista["resto"], *(m["carta"] for m in vista["mostradas"])]
    sin_ver = [carta for carta in CARTAS if carta not in vistas]
    if len(sin_ver) == 3:
        return acusar(sin_ver)
    if fase == "abrir":
        secreto = pasadizo(vista)
        return {"t": "pasadizo" if secreto and _rumbo(vista, sin_ver, azar) == secreto else "tirar"}
    if fase == "andar":
        return andar_hacia(vista, _rumbo_a_pie(vista, sin_ver, azar), azar)
    if fase == "sospechar":
        return sospechar(_nombrar(list(SOSPECHOSOS), sin_ver, azar), _nombrar(list(ARMAS), sin_ver, azar))
    return {"t": "terminar"}


def _rumbo(vista: Vista, sin_ver: list[str], azar: Random) -> str:
    aqui = leer(vista["lugares"][vista["activo"]])
    cuartos = [cuarto for cuarto in CUARTOS if cuarto != aqui]
    if azar.random() < 0.35:
        return azar.choice(cuartos)
    esquinas, secreto = esquinas_sin_ver(vista), pasadizo(vista)

    def septimos(cuarto: str) -> int:
        """Its worth less its turns away, in sevenths so that ties are exact."""
        vale = 3 if cuarto in esquinas else 2 if cuarto in sin_ver else 1
        return 7 * vale - (7 if cuarto == secreto else max(7, distancia(aqui, cuarto)))

    mejor = max(map(septimos, cuartos))
    return azar.choice([cuarto for cuarto in cuartos if septimos(cuarto) == mejor])


def _rumbo_a_pie(vista: Vista, sin_ver: list[str], azar: Random) -> str:
    """The heading of a turn that rolled. An AI has no memory, so it is drawn again until it is one
    that would have rolled, which gives each room the same chance as remembering it would."""
    while (cuarto := _rumbo(vista, sin_ver, azar)) == pasadizo(vista):
        pass
    return cuarto


def _nombrar(clase: list[str], sin_ver: list[str], azar: Random) -> str:
    return azar.choice([carta for carta in clase if carta in sin_ver] if azar.random() < 0.7 else clase)
