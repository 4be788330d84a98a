"""What the dolls think of a move."""

from __future__ import annotations

from typing import Any, Literal

from ..juego import Juego
from ..tipos import Calculo, Movimiento

Opinion = Literal["brillante", "buena", "corriente", "mala"]


def opinar(juego: Juego[Any, Any], antes: Any, m: Movimiento) -> Calculo[Opinion | None]:
    """None where there was no choice, and in games where an opinion would give away a secret."""
    if juego.ficha["secretos"] or len(juego.movimientos(antes)) < 2 or juego.automatica(antes):
        return None
    analisis = yield from juego.analizar(juego.visible(antes, juego.turno(antes)), juego.vistazo)
    jugada = juego.sin_azar(m)
    suyo = next((v["valor"] for v in analisis["jugadas"] if v["jugada"] == jugada), None)
    if suyo is None:
        return None
    return calificar([(v["valor"] - suyo) / juego.desliz for v in analisis["jugadas"]])


def calificar(ventajas: list[float]) -> Opinion:
    """`ventajas`: how much better each legal move is than the one played, in slips, best first."""
    if ventajas[0] >= 1:
        return "mala"
    if ventajas[0] > 0.1:
        return "corriente"
    if len(ventajas) > 2 and ventajas[1] <= -1.5:
        return "brillante"
    return "buena" if ventajas[len(ventajas) // 2] <= -0.5 else "corriente"
