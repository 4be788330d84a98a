"""Dice, moves and amounts, in the players' words."""

from __future__ import annotations

from ..tipos import Movimiento
from .casillas import ABAJO, ARRIBA, CASILLAS, NOMBRES
from .estado import Estado, hay_comodin, pagos
from .jugadas import guardados

_CUANTOS = {2: "dos", 3: "tres", 4: "cuatro"}
_FIGURAS = dict(
    zip(
        ABAJO,
        (
            "el trío",
            "el póker",
            "el full",
            "la escalera pequeña",
            "la escalera grande",
            "los cinco iguales",
            "el chance",
        ),
    )
)


def nombre(casilla: int) -> str:
    return NOMBRES[CASILLAS[casilla]]


def enumerar(cosas: list[str]) -> str:
    return " y ".join(filter(None, [", ".join(cosas[:-1]), cosas[-1]]))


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


def orden(e: Estado, m: Movimiento) -> str:
    """A move as advice: «Guarda los cuatros»."""
    if m["t"] == "tirar":
        return f"Guarda {lo_guardado(e, m)}" if m["guardar"] else "Tira los cinco otra vez"
    casilla = CASILLAS.index(m["casilla"])
    pago = pagos(e)[casilla]
    return f"Anota {pago} en {nombre(casilla)}" if pago else f"Tacha {nombre(casilla)}"


def manera(e: Estado, m: Movimiento) -> str:
    """A move as one way among others: «guardando los cuatros», «con el full»."""
    if m["t"] == "tirar":
        return f"guardando {lo_guardado(e, m)}" if m["guardar"] else "tirando los cinco"
    casilla = CASILLAS.index(m["casilla"])
    pago = pagos(e)[casilla]
    if not pago:
        return f"tachando {nombre(casilla)}"
    return f"anotando {pago} en {nombre(casilla)}" if casilla in ARRIBA else f"con {_FIGURAS[casilla]}"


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
