"""Dice, moves and amounts, in the players' words."""

from __future__ import annotations

from ..tipos import Movimiento, Tasada, Voz
from ..voces import con_mayuscula, enumerar, frase, infinitivo
from .casillas import ABAJO, CASILLAS, NOMBRES
from .consejo import Hechos
from .estado import Estado, hay_comodin, pagos
from .jugadas import guardados

_CUANTOS = {2: "dos", 3: "tres", 4: "cuatro"}
# A smaller gap is within the rounding of the table and of the sentence.
_CASI_IGUAL = 0.05


def nombre(casilla: int) -> str:
    return NOMBRES[CASILLAS[casilla]]


def puntos(cantidad: float) -> str:
    """With a decimal only where a whole number would say too little."""
    cifra = f"{cantidad:.{0 if cantidad >= 2.95 else 1}f}".removesuffix(".0").replace(".", ",")
    return f"{cifra} punto" if cifra == "1" else f"{cifra} puntos"


def lo_guardado(e: Estado, m: Movimiento) -> str:
    """«los cuatros», «dos treses y el 6», «2, 3, 4 y 5»."""
    caras = guardados(e, m)
    distintas = sorted(set(caras))
    if len(distintas) == len(caras) > 2:
        return enumerar([str(cara) for cara in caras])

    def grupo(cara: int) -> str:
        cuantos = caras.count(cara)
        todos = cuantos == e["dados"].count(cara)
        if cuantos == 1:
            return f"{'el' if todos else 'un'} {cara}"
        return f"{'los' if todos else _CUANTOS[cuantos]} {CASILLAS[cara - 1]}"

    return enumerar([grupo(cara) for cara in distintas])


def decir(e: Estado, tasada: Tasada, voz: Voz) -> str:
    hechos: Hechos = tasada["hechos"]
    accion = _accion(e, tasada["jugada"])
    assert e["turno"] is not None
    if voz == "consejo":
        return _aconsejar(e, accion, hechos)
    if voz == "mejor":
        opcion = f"[dejar] la opción de ganar en {_por_ciento(hechos['cifra'])}" * hechos["por_ganar"]
        return frase(voz, e["turno"], accion, opcion)
    dados = "-".join(map(str, sorted(e["dados"])))
    return frase(voz, e["turno"], f"{accion}, con {dados} en la mesa" if dados else accion)


def _aconsejar(e: Estado, accion: str, hechos: Hechos) -> str:
    orden, otra = frase("consejo", 0, accion).removesuffix("."), hechos["otra"]
    if not e["dados"]:
        return f"{orden}: jugando bien, terminas con {puntos(hechos['cifra'])} en promedio."
    if otra is None:
        return f"{orden}: es la única casilla que puedes usar."
    brecha, en_vez = hechos["cifra"] - hechos["de_la_otra"], infinitivo(_accion(e, otra))
    sujeto = f"{orden}:" if brecha >= 0 else con_mayuscula(infinitivo(accion))
    if hechos["por_ganar"]:
        esta, aquella = _por_ciento(hechos["cifra"]), _por_ciento(hechos["de_la_otra"])
        return f"{sujeto} deja tu opción de ganar en {esta}; {en_vez}, en {aquella}."
    if abs(brecha) < _CASI_IGUAL:
        return f"{sujeto} rinde casi lo mismo que {en_vez}."
    return (
        f"{sujeto} en promedio rinde {puntos(abs(brecha))} {'más' if brecha > 0 else 'menos'} que {en_vez}."
    )


def _accion(e: Estado, m: Movimiento) -> str:
    if not e["dados"]:
        return "[tirar] los dados"
    if m["t"] == "tirar":
        return f"[guardar] {lo_guardado(e, m)}" if m["guardar"] else "[tirar] los cinco otra vez"
    casilla = CASILLAS.index(m["casilla"])
    pago = pagos(e)[casilla]
    return f"[anotar] {pago} en {nombre(casilla)}" if pago else f"[tachar] {nombre(casilla)}"


def _por_ciento(chance: float) -> str:
    """Never rounded into a certainty."""
    return f"{round(100 * chance) if chance in (0, 1) else min(99, max(1, round(100 * chance)))} %"


def regla_del_comodin(e: Estado) -> str:
    """Why a joker opens only some boxes; "" if the dice are no joker."""
    if not hay_comodin(e):
        return ""
    suya, abierta = e["dados"][0] - 1, min(pagos(e))
    if abierta == suya:
        return f"¡Comodín! Va en {nombre(suya)}, porque sigue libre."
    if abierta in ABAJO:
        return f"¡Comodín! {nombre(suya)} ya se usó: vale en cualquier jugada libre."
    return f"¡Comodín! Sin {nombre(suya)} ni jugadas libres, toca tachar un número."
