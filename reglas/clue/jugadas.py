"""Which moves are legal, and why another is not. All of it follows from what the mover can see."""

from __future__ import annotations

from collections.abc import Sequence

from ..tipos import Movimiento
from .caminos import alcance, escribir, leer
from .cartas import ARMAS, SOSPECHOSOS
from .estado import ESQUINAS, Publico, cartas_de, ultima_sospecha
from .plano import CUARTOS

_LO_QUE_TOCA = {
    "repartir": "Primero hay que repartir las cartas.",
    "abrir": "El turno empieza con los dados, con el pasadizo o, si te trajeron, con una sospecha.",
    "andar": "Después de tirar hay que caminar.",
    "sospechar": "Ya llegaste: puedes sospechar, acusar o terminar el turno.",
    "mostrar": "Primero hay que mostrar una carta.",
    "mirar": "Primero hay que mirar una de las cuatro cartas.",
    "cerrar": "Solo queda acusar o terminar el turno.",
}

_MAL_HECHA = {
    "ir": "Con esos dados no se llega allá.",
    "sospechar": "Una sospecha nombra a un sospechoso y un arma.",
    "mostrar": "Hay que mostrar una carta propia, de las tres que se nombraron.",
    "mirar": "«cual» es una de las cuatro cartas, de 0 a 3.",
    "acusar": "Una acusación nombra a un sospechoso, un arma y un cuarto.",
}


def cuarto_actual(e: Publico) -> str | None:
    """The room of the detective whose turn it is; None in a corridor."""
    lugar = e["lugares"][e["activo"]]
    return lugar if isinstance(lugar, str) else None


def pasadizo(e: Publico) -> str | None:
    """Where the passage from that room leads, if it has one."""
    cuarto = cuarto_actual(e)
    return CUARTOS[cuarto].pasadizo if cuarto else None


def tipos(e: Publico) -> list[str]:
    """The kinds of move that are open."""
    fase = e["fase"]
    if fase == "abrir":
        abiertos = {"tirar": True, "pasadizo": pasadizo(e), "sospechar": e["traidos"][e["activo"]]}
        return [*(tipo for tipo, abierto in abiertos.items() if abierto), "acusar"]
    if fase == "andar":
        return ["ir", "acusar"]
    if fase == "sospechar":
        return ["sospechar", "terminar", "acusar"]
    if fase == "cerrar":
        return ["terminar", "acusar"]
    return [] if fase == "fin" else [fase]


def de_tipo(e: Publico, mano: Sequence[str], tipo: str) -> list[Movimiento]:
    """The moves of one open kind, for a mover who holds `mano`."""
    if tipo == "ir":
        return [{"t": tipo, "a": escribir(lugar)} for lugar in alcance(e)]
    if tipo == "sospechar":
        return [{"t": tipo, "sospechoso": s, "arma": a} for s in SOSPECHOSOS for a in ARMAS]
    if tipo == "mostrar":
        return [{"t": tipo, "carta": carta} for carta in cartas_de(ultima_sospecha(e)) if carta in mano]
    if tipo == "mirar":
        return [{"t": tipo, "cual": cual} for cual in range(len(ESQUINAS))]
    if tipo == "acusar":
        return [
            {"t": tipo, "sospechoso": s, "arma": a, "cuarto": c}
            for s in SOSPECHOSOS
            for a in ARMAS
            for c in CUARTOS
        ]
    return [{"t": tipo}]


def movimientos(e: Publico, mano: Sequence[str]) -> list[Movimiento]:
    return [m for tipo in tipos(e) for m in de_tipo(e, mano, tipo)]


def es_legal(e: Publico, mano: Sequence[str], m: Movimiento) -> bool:
    """`m in movimientos(e, mano)`, without listing a hundred walks to check one."""
    if m["t"] not in tipos(e):
        return False
    if m["t"] != "ir":
        return m in de_tipo(e, mano, m["t"])
    destino = m.get("a")
    es_lugar = type(destino) is str or (type(destino) is list and [*map(type, destino)] == [int, int])
    return len(m) == 2 and es_lugar and leer(m["a"]) in alcance(e)


def motivo(e: Publico, tipo: str) -> str:
    """Why a move of that kind was refused."""
    if tipo in tipos(e):
        return _MAL_HECHA.get(tipo, f"A «{tipo}» le sobra algún campo.")
    if tipo == "pasadizo" and e["fase"] == "abrir":
        return "Aquí no hay pasadizo."
    return _LO_QUE_TOCA[e["fase"]]
