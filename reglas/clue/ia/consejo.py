"""The analysis of a position: Sin piedad's values, in turns, each with its reason."""

from __future__ import annotations

from ...tipos import Analisis, Calculo, Movimiento, Valorada
from ..caminos import distancia, leer
from ..estado import Vista
from ..frases import a_la, de_la, enumerar, la, quien
from ..jugadas import cuarto_actual, de_tipo, pasadizo, tipos
from .bits import SOBRE, mascara
from .comun import esquinas_sin_ver, ya_mostradas
from .conteo import contar, contar_sobres
from .logica import razonar
from .preguntas import Preguntas
from .rutas import DESCUENTO
from .sin_piedad import Plan, delata, sin_acusar, solucion

# A good detective needs about this many turns, and this many for each unit of doubt.
_TURNOS_DE_UN_CASO, _TURNOS_POR_DUDA = 7, 1.05
_DERROTA = -12.0  # what a wrong accusation is worth
_POR_NO_ACUSAR = 2.0  # ending a turn with the case solved


def analizar(vista: Vista, presupuesto: int) -> Calculo[Analisis]:
    """The lead is the turns that a typical rival still needs, less those that the mover does."""
    jugadas: list[Valorada] = []
    if vista["fase"] == "repartir":
        jugadas.append(
            {"jugada": {"t": "repartir"}, "valor": 0.0, "porque": "Primero se reparten las cartas."}
        )
    elif vista["fase"] != "fin":
        jugadas = yield from _valorar(vista, presupuesto)
    return {"jugadas": sorted(jugadas, key=lambda j: -j["valor"]), "unidad": "turnos", "exacto": False}


def _valorar(vista: Vista, presupuesto: int) -> Calculo[list[Valorada]]:
    saber = razonar(vista)
    conteo = yield from contar(saber, presupuesto)
    resuelto = solucion(conteo) is not None
    plan, abiertas = Plan(vista, conteo), sin_acusar(vista)
    del_rival = float(max(1, _TURNOS_DE_UN_CASO - vista["turnos"] // len(vista["lugares"])))
    ventaja = del_rival - (0.01 if resuelto else 1 + _TURNOS_POR_DUDA * plan.preguntas.duda)

    if vista["fase"] == "mostrar":
        costos = [delata(vista, m["carta"]) for m in abiertas]
    elif vista["fase"] == "mirar":
        costos = [float(vista["resto"][m["cual"]] is not None and None in vista["resto"]) for m in abiertas]
    elif resuelto:
        costos = [_POR_NO_ACUSAR if m["t"] == "terminar" else 0.0 for m in abiertas]
    else:
        # A plan that waits one turn keeps DESCUENTO of its worth, which turns worth into turns.
        valores = [plan.valor(m) for m in abiertas]
        mayor = max(valores)
        costos = [(1 - valor / mayor) / (1 - DESCUENTO) if mayor else 0.0 for valor in valores]
    jugadas: list[Valorada] = [
        {"jugada": m, "valor": ventaja - costo, "porque": _porque(vista, plan, m, resuelto)}
        for m, costo in zip(abiertas, costos)
    ]
    yield plan.nodos

    if "acusar" in tipos(vista):
        sobres = yield from contar_sobres(saber, presupuesto)
        for m in de_tipo(vista, vista["mano"], "acusar"):
            chance = sobres.get(mascara((m["sospechoso"], m["arma"], m["cuarto"])), 0.0)
            apuesta = chance * del_rival + (1 - chance) * _DERROTA
            # The coach never advises a gamble.
            valor = del_rival if chance == 1 else min(apuesta, ventaja - 0.1)
            jugadas.append({"jugada": m, "valor": valor, "porque": _al_acusar(m, chance)})
    return jugadas


def _porque(vista: Vista, plan: Plan, m: Movimiento, resuelto: bool) -> str:
    aqui = leer(vista["lugares"][vista["activo"]])
    if m["t"] == "mostrar":
        return _al_mostrar(vista, m["carta"])
    if m["t"] == "mirar":
        conocida = vista["resto"][m["cual"]]
        return (
            f"Esa ya la viste: es {la(conocida)}." if conocida else "Mira esta, que todavía no la has visto."
        )
    if resuelto:
        return "Ya tienes pistas suficientes para acusar: no te hace falta nada más."
    if m["t"] == "sospechar":
        return _al_sospechar(plan.preguntas, [m["sospechoso"], m["arma"], cuarto_actual(vista) or ""])
    if m["t"] == "terminar":
        if vista["fase"] == "sospechar":
            return "Si terminas ya, te quedas sin la pregunta de este turno."
        return "Termina el turno: todavía no hay pistas suficientes para acusar sin riesgo."
    if m["t"] == "tirar":
        rumbo = plan.rutas.rumbo(aqui)
        return f"Tira los dados y camina hacia {la(rumbo)}: {_del_cuarto(vista, plan.preguntas, rumbo)}."
    if m["t"] == "pasadizo":
        cuarto = pasadizo(vista) or ""
        return f"Toma el pasadizo {a_la(cuarto)}: {_del_cuarto(vista, plan.preguntas, cuarto)}."
    destino = leer(m["a"])
    if isinstance(destino, str):
        return f"Entra {a_la(destino)}: {_del_cuarto(vista, plan.preguntas, destino)}."
    rumbo = plan.rutas.rumbo(destino)
    pasos = distancia(destino, rumbo)
    return (
        f"Desde ahí quedas a {pasos} paso{'s' * (pasos > 1)} {de_la(rumbo)}, "
        f"y {_del_cuarto(vista, plan.preguntas, rumbo)}."
    )


def _del_cuarto(vista: Vista, preguntas: Preguntas, cuarto: str) -> str:
    chance = preguntas.donde[cuarto][SOBRE]
    if cuarto in esquinas_sin_ver(vista):
        return "allá hay una carta boca abajo que no has visto"
    if not preguntas.en_rivales(cuarto):
        return "allá nadie te puede responder con el cuarto, solo con el sospechoso o el arma"
    if chance:
        return f"ese cuarto tiene {_por_ciento(chance)} de estar en el sobre"
    return "allá puedes hacer otra pregunta, aunque ese cuarto ya lo descartaste"


def _al_sospechar(preguntas: Preguntas, trio: list[str]) -> str:
    pregunta = f"Pregunta por {la(trio[0])} y {la(trio[1])}"
    for rival in preguntas.rivales:
        for carta in trio:
            if preguntas.donde[carta][rival] == 1:
                return f"{pregunta}, aunque ya sabes que {quien(rival)} puede responder con {la(carta)}."
    abiertas = [carta for carta in trio if preguntas.en_rivales(carta)]
    if not abiertas:
        return f"{pregunta}, aunque ya sabes que nadie tiene ninguna de las tres."
    if len(abiertas) == 1:
        return f"{pregunta}: como nadie más tiene las otras dos, sabrás si alguien tiene {la(abiertas[0])}."
    dudas = [f"{la(c)} ({_cifra(preguntas.donde[c][SOBRE])})" for c in abiertas if preguntas.donde[c][SOBRE]]
    if not dudas:
        return f"{pregunta}, aunque solo te pueden mostrar cartas que ya descartaste."
    return f"{pregunta}: en el sobre aún puede{'n' * (len(dudas) > 1)} estar {enumerar(dudas)}."


def _al_mostrar(vista: Vista, carta: str) -> str:
    rival = quien(vista["activo"])
    if carta in ya_mostradas(vista, vista["activo"]):
        return f"Muestra {la(carta)}: {rival} ya vio esa carta y no aprende nada nuevo."
    if len(sin_acusar(vista)) == 1:
        return f"Muestra {la(carta)}: es la única de las tres que tienes."
    if carta == cuarto_actual(vista):
        return f"Si muestras {la(carta)}, {rival} descarta el cuarto y ya no tiene que volver."
    if cuarto_actual(vista) in vista["mano"]:
        return f"Muestra {la(carta)} y guárdate el cuarto: para preguntar por él hay que estar allá."
    return f"Muestra {la(carta)}: {rival} solo descarta una carta, y la otra sigue siendo tu secreto."


def _al_acusar(m: Movimiento, chance: float) -> str:
    if chance == 1:
        return f"¡Acusa ya! Solo pudo ser {la(m['sospechoso'])}, con {la(m['arma'])}, en {la(m['cuarto'])}."
    if chance:
        return f"Esa acusación tiene {_por_ciento(chance)} de acertar, y si fallas quedas por fuera."
    return "Con las pistas que tienes, esa acusación no puede ser."


def _cifra(chance: float) -> str:
    """Never rounded into a certainty."""
    return f"{min(99, max(1, round(100 * chance)))} %" if chance < 1 else "100 %"


def _por_ciento(chance: float) -> str:
    return f"un {_cifra(chance)}" if chance >= 0.005 else "menos del 1 %"
