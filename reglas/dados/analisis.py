"""What each move is worth, and why."""

from __future__ import annotations

from collections.abc import Callable

from ..tipos import Analisis, Calculo, Movimiento, Valorada
from .casillas import CASILLAS, TIROS
from .estado import Estado, hojas_ajenas, mi_hoja, mi_resto, pagos, resto_de, total
from .final import chance_de_ganar, turnos_que_quedan
from .jugadas import estorbo, guardados, legales, tirar, valor_de
from .palabras import manera, orden, puntos
from .tabla import por_venir
from .turno import NODOS_POR_TURNO, Turno, por_promedio

# In this many last turns, the advice leaves the best average for a better chance to win…
TURNOS_A_GANAR = 2
# …if that chance is this much better. The gaps between moves then come from it, at this rate.
MEJORA_CLARA = 0.02
PUNTOS_POR_VICTORIA = 50
# A smaller gap is within the rounding of the table and of the sentence.
CASI_IGUAL = 0.05
# Nobody with rolls left is tempted to score less than this.
TENTADOR = 12

Medida = Callable[[Movimiento], float]


def analizar(e: Estado) -> Calculo[Analisis]:
    mia = mi_hoja(e)
    resto = mi_resto(e)
    turno = por_promedio(resto)
    yield NODOS_POR_TURNO
    base = total(mia) - max(total(suya) + por_venir(resto_de(suya)) for suya in hojas_ajenas(e))

    def ventaja(m: Movimiento) -> float:
        return base + valor_de(turno, e, m)

    jugadas = _ordenar(e, ventaja)
    if len(jugadas) > 1 and turnos_que_quedan(resto) <= TURNOS_A_GANAR:
        a_ganar = Turno(resto, (yield from chance_de_ganar(e, TIROS)))
        yield NODOS_POR_TURNO

        def chance(m: Movimiento) -> float:
            return valor_de(a_ganar, e, m)

        if max(map(chance, jugadas)) - chance(jugadas[0]) >= MEJORA_CLARA:
            valoradas = _por_chance(e, jugadas, chance, ventaja(jugadas[0]))
            return {"jugadas": valoradas, "unidad": "puntos", "exacto": False}
    return {
        "jugadas": _por_ventaja(e, jugadas, ventaja, total(mia) - base),
        "unidad": "puntos",
        "exacto": True,
    }


def _ordenar(e: Estado, medida: Medida) -> list[Movimiento]:
    return sorted(legales(e), key=lambda m: (-round(medida(m), 9), estorbo(e, m)))


def _por_ventaja(e: Estado, jugadas: list[Movimiento], ventaja: Medida, del_rival: float) -> list[Valorada]:
    mejor = jugadas[0]
    alternativa = _alternativa(e, jugadas, ventaja) if len(jugadas) > 1 else mejor

    def porque(m: Movimiento) -> str:
        if not e["dados"]:
            return f"Tira los dados: jugando lo mejor, esperas terminar con {puntos(del_rival + ventaja(m))}."
        if len(jugadas) == 1:
            return f"{orden(e, m)}: es la única casilla que puedes usar."
        es_la_mejor = _gemelas(e, m, mejor)
        otra = alternativa if es_la_mejor else mejor
        brecha = abs(ventaja(m) - ventaja(otra))
        if brecha < CASI_IGUAL:
            return f"{orden(e, m)}: esperas casi lo mismo que {manera(e, otra)}."
        if es_la_mejor:
            return f"{orden(e, m)}: esperas {puntos(brecha)} más que {manera(e, otra)}."
        return f"{_con_mayuscula(manera(e, m))} esperas {puntos(brecha)} menos que {manera(e, otra)}."

    return [{"jugada": m, "valor": round(ventaja(m), 6), "porque": porque(m)} for m in jugadas]


def _por_chance(e: Estado, por_ventaja: list[Movimiento], chance: Medida, tope: float) -> list[Valorada]:
    jugadas = sorted(por_ventaja, key=lambda m: -round(chance(m), 9))
    mejor, de_mas_puntos = jugadas[0], por_ventaja[0]

    def porque(m: Movimiento) -> str:
        es_la_mejor = _gemelas(e, m, mejor)
        otra = de_mas_puntos if es_la_mejor else mejor
        inicio = f"{orden(e, m)}:" if es_la_mejor else _con_mayuscula(manera(e, m))
        esta, aquella = round(100 * chance(m)), round(100 * chance(otra))
        return f"{inicio} ganas un {esta} % de las veces, y {manera(e, otra)}, un {aquella} %."

    def valor(m: Movimiento) -> float:
        return round(tope - PUNTOS_POR_VICTORIA * (round(chance(mejor), 9) - round(chance(m), 9)), 6)

    return [{"jugada": m, "valor": valor(m), "porque": porque(m)} for m in jugadas]


def _alternativa(e: Estado, jugadas: list[Movimiento], ventaja: Medida) -> Movimiento:
    """What the best move is compared with: the next best that is a plan of its own.

    Holding three fours teaches little beside holding two of them, and much beside scoring the full.
    """

    def es_un_plan(m: Movimiento) -> bool:
        if m["t"] == "anotar":
            return pagos(e)[CASILLAS.index(m["casilla"])] >= TENTADOR
        vecinas = ({*m["guardar"]} ^ {dado} for dado in range(5))
        return all(ventaja(tirar(vecina)) <= ventaja(m) for vecina in vecinas if len(vecina) < 5)

    otras = [m for m in jugadas if not _gemelas(e, m, jugadas[0])]
    return otras[0] if jugadas[0]["t"] == "anotar" else next(filter(es_un_plan, otras), otras[0])


def _gemelas(e: Estado, una: Movimiento, otra: Movimiento) -> bool:
    return guardados(e, una) == guardados(e, otra) if una["t"] == otra["t"] == "tirar" else una == otra


def _con_mayuscula(texto: str) -> str:
    return texto[0].upper() + texto[1:]
