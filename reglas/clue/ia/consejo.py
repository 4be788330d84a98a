"""The analysis of a position: Sin piedad's values, in turns, each with the facts that `decir.py` words."""

from __future__ import annotations

from functools import lru_cache
from itertools import product
from operator import itemgetter

from ...tipos import Calculo, Movimiento, Tasacion, Tasada
from ..bits import BIT, CLASES, SOBRE, cuantas
from ..caminos import Lugar, distancia, leer
from ..cartas import ARMAS, SOSPECHOSOS
from ..decir import Hechos
from ..estado import Vista
from ..jugadas import cuarto_actual, pasadizo, tipos
from ..plano import CUARTOS
from .comun import esquinas_sin_ver, ya_mostradas
from .conteo import Conteo, contar
from .logica import sabido
from .preguntas import PESOS, dudar
from .rutas import DESCUENTO
from .sin_piedad import Plan, delata, sin_acusar, solucion

# A good detective needs about this many turns, and this many for each unit of doubt.
_TURNOS_DE_UN_CASO, _TURNOS_POR_DUDA = 7, 1.05
_DERROTA = -12.0  # what a wrong accusation is worth
_POR_NO_ACUSAR = 2.0  # ending a turn with the case solved
_LEJOS_DE_RESOLVER = 7  # cards that the rules leave for the envelope; a count hardly ever solves so many


def de_rutina(vista: Vista, m: Movimiento) -> bool:
    """The one move that is not a blind accusation."""
    if m["t"] not in ("repartir", "tirar", "terminar", "mostrar") or sin_acusar(vista) != [m]:
        return False
    return "acusar" not in tipos(vista) or cuantas(sabido(vista).puede[SOBRE]) >= _LEJOS_DE_RESOLVER


def tasar(vista: Vista, presupuesto: int) -> Calculo[Tasacion]:
    """The lead is the turns that a typical rival still needs, less those that the mover does."""
    jugadas: list[Tasada] = []
    if vista["fase"] == "repartir":
        jugadas = [{"jugada": {"t": "repartir"}, "valor": 0.0, "hechos": {"que": "nada"}}]
    elif vista["fase"] in ("mostrar", "mirar"):
        jugadas = _tasar_cartas(vista)
    elif vista["fase"] != "fin":
        jugadas = yield from _tasar_turno(vista, presupuesto)
    jugadas.sort(key=itemgetter("valor"), reverse=True)
    return {"jugadas": jugadas, "unidad": "turnos", "exacto": False}


def _del_rival(vista: Vista) -> float:
    return float(max(1, _TURNOS_DE_UN_CASO - vista["turnos"] // len(vista["lugares"])))


def _ventaja(vista: Vista, duda: float) -> float:
    return _del_rival(vista) - (1 + _TURNOS_POR_DUDA * duda if duda else 0.01)


def _tasar_cartas(vista: Vista) -> list[Tasada]:
    """No count bears on these choices, so the doubt is taken as even among the cards not ruled out."""
    posibles = sabido(vista).puede[SOBRE]
    ventaja = _ventaja(vista, sum(p * (cuantas(posibles & c) ** 0.5 - 1) for p, c in zip(PESOS, CLASES)))
    abiertas, jugadas = sin_acusar(vista), list[Tasada]()
    for m in abiertas:
        if m["t"] == "mostrar":
            otras = [otra["carta"] for otra in abiertas if otra != m]
            costo, hechos = delata(vista, m["carta"]), _al_mostrar(vista, m["carta"], otras)
        elif conocida := vista["resto"][m["cual"]]:
            costo, hechos = float(None in vista["resto"]), {"que": "ya_vista", "carta": conocida}
        else:
            costo, hechos = 0.0, {"que": "sin_ver"}
        jugadas.append({"jugada": m, "valor": ventaja - costo, "hechos": hechos})
    return jugadas


def _tasar_turno(vista: Vista, presupuesto: int) -> Calculo[list[Tasada]]:
    saber = sabido(vista)
    conteo = yield from contar(saber, presupuesto)
    abiertas, ventaja = sin_acusar(vista), _ventaja(vista, dudar(conteo))
    jugadas: list[Tasada]
    if solucion(conteo):
        jugadas = [
            {
                "jugada": m,
                "valor": ventaja - _POR_NO_ACUSAR * (m["t"] == "terminar"),
                "hechos": {"que": "resuelto"},
            }
            for m in abiertas
        ]
    elif vista["fase"] == "cerrar":
        jugadas = [{"jugada": abiertas[0], "valor": ventaja, "hechos": {"que": "sin_resolver"}}]
    else:
        plan = Plan(vista, conteo)
        valores = yield from plan.valorar(abiertas)
        mayor = max(valores)
        # A plan that waits one turn keeps DESCUENTO of its worth, which turns worth into turns.
        costos = [(1 - valor / mayor) / (1 - DESCUENTO) if mayor else 0.0 for valor in valores]
        jugadas = [
            {"jugada": m, "valor": ventaja - costo, "hechos": _hechos(vista, plan, conteo, m)}
            for m, costo in zip(abiertas, costos)
        ]
    if "acusar" in tipos(vista):
        jugadas += _acusaciones(conteo, tuple(saber.fallidas), _del_rival(vista), ventaja)
    return jugadas


@lru_cache(maxsize=6)
def _acusaciones(conteo: Conteo, fallidas: tuple[int, ...], del_rival: float, ventaja: float) -> list[Tasada]:
    """The three cards are taken as independent. The facts are those of the least likely one."""
    chances = {carta: donde[SOBRE] for carta, donde in conteo.donde.items()}
    por_carta: dict[str, Hechos] = {
        carta: {"que": "apuesta" if chance else "imposible", **_duda(conteo, carta)}
        for carta, chance in chances.items()
    }
    jugadas: list[Tasada] = []
    for quien, arma in product(SOSPECHOSOS, ARMAS):
        par, floja = chances[quien] * chances[arma], min(quien, arma, key=chances.__getitem__)
        for cuarto in CUARTOS:
            chance = par * chances[cuarto]
            hechos = por_carta[cuarto if chances[cuarto] < chances[floja] else floja]
            if fallidas and BIT[quien] | BIT[arma] | BIT[cuarto] in fallidas:
                valor, hechos = _DERROTA, {"que": "ya_fallo"}
            elif chance == 1:
                valor, hechos = del_rival, {"que": "segura"}
            else:  # the coach never advises a gamble
                valor = chance * del_rival + (1 - chance) * _DERROTA
                valor = valor if valor < ventaja - 0.1 else ventaja - 0.1
            jugada = {"t": "acusar", "sospechoso": quien, "arma": arma, "cuarto": cuarto}
            jugadas.append({"jugada": jugada, "valor": valor, "hechos": hechos})
    return jugadas


def _duda(conteo: Conteo, carta: str) -> Hechos:
    return {"carta": carta, "chance": conteo.donde[carta][SOBRE] if conteo.exacto else None}


def _hechos(vista: Vista, plan: Plan, conteo: Conteo, m: Movimiento) -> Hechos:
    if m["t"] == "terminar":
        return {"que": "nada"}
    if m["t"] == "sospechar":
        return _al_sospechar(vista, plan, conteo, [m["sospechoso"], m["arma"], str(cuarto_actual(vista))])
    if m["t"] == "pasadizo" or isinstance(m.get("a"), str):
        return _del_cuarto(vista, plan, conteo, str(m.get("a") or pasadizo(vista)))
    desde: Lugar = leer(m.get("a") or vista["lugares"][vista["activo"]])
    rumbo = plan.rutas.rumbo(desde)
    return {**_del_cuarto(vista, plan, conteo, rumbo), "rumbo": rumbo, "pasos": distancia(desde, rumbo)}


def _del_cuarto(vista: Vista, plan: Plan, conteo: Conteo, cuarto: str) -> Hechos:
    if cuarto in esquinas_sin_ver(vista):
        return {"que": "tapada"}
    if not plan.preguntas.en_rivales(cuarto):
        return {"que": "cuarto_libre"}
    return {
        "que": "cuarto_en_duda" if conteo.donde[cuarto][SOBRE] else "cuarto_descartado",
        **_duda(conteo, cuarto),
    }


def _al_sospechar(vista: Vista, plan: Plan, conteo: Conteo, trio: list[str]) -> Hechos:
    for rival in plan.preguntas.rivales:
        for carta in trio:
            if conteo.donde[carta][rival] == 1:
                return {"que": "la_tiene", "carta": carta, "rival": rival}
    abiertas = [carta for carta in trio if plan.preguntas.en_rivales(carta)]
    if not abiertas:
        por_mirar = vista["variante"] == "tercera_mano" and None in vista["resto"]
        return {"que": "para_mirar" if por_mirar else "nadie_responde"}
    if len(abiertas) == 1:
        return {"que": "una_sola", "carta": abiertas[0]}
    dudas = [_duda(conteo, carta) for carta in abiertas if conteo.donde[carta][SOBRE]]
    return {"que": "dudas", "dudas": dudas} if dudas else {"que": "descartadas"}


def _al_mostrar(vista: Vista, carta: str, otras: list[str]) -> Hechos:
    """`otras`: the other cards that the seat could show, the room last."""
    suyas = ya_mostradas(vista, vista["activo"])
    if carta in suyas:
        return {"que": "repetida"}
    if not otras:
        return {"que": "unica"}
    repetida = next((otra for otra in otras if otra in suyas), None)
    return {"que": "habia_repetida", "carta": repetida} if repetida else {"que": "guarda", "carta": otras[-1]}
