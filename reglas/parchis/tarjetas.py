"""What the menu says of the three games.

The lengths come from matches between Normals, at 2.5 s a roll, 4.5 s a choice and 1.2 s a forced move.
"""

from __future__ import annotations

from ..tipos import Ficha, Opcion
from .tablero import casas


def _parejas(dura: float) -> Opcion:
    return {
        "nombre": "Parejas",
        "valores": ["no", "si"],
        "etiquetas": ["Cada quien por su lado", "2 contra 2"],
        "ayudas": [
            "Gana quien llegue primero.",
            "Juegas con quien tienes al frente: no se comen y ganan juntos.",
        ],
        "defecto": "no",
        "asientos": [0, 4],
        "dura": [1, dura],
    }


def _ritmo(dura: float) -> Opcion:
    return {
        "nombre": "Ritmo",
        "valores": ["clasico", "rapido"],
        "etiquetas": ["Clásico", "Rápido"],
        "ayudas": [
            "Todas las fichas tienen que salir y llegar a la meta.",
            "La mitad de las fichas empieza afuera, y se gana llegando con la mitad.",
        ],
        "defecto": "clasico",
        "atajo": "rapido",
        "dura": [1, dura],
    }


_SOPLAR: Opcion = {
    "nombre": "Soplar",
    "valores": ["no", "si"],
    "etiquetas": ["No se sopla", "Se sopla"],
    "ayudas": ["Comer es opcional.", "Si puedes comer y no comes, esa ficha se va a la cárcel."],
    "defecto": "no",
    "de_la_casa": True,
}


def _ficha(nombre: str, lema: str, variante: str, minutos: list[int], opciones: dict[str, Opcion]) -> Ficha:
    return {
        "nombre": nombre,
        "lema": lema,
        "variante": variante,
        "marcador": "fichas en la meta",
        "con_dados": True,
        "asientos": [2, 1 + len(minutos)],
        "minutos": minutos,
        "casas": [casas(2 + i) for i in range(len(minutos))],
        "secretos": "",
        "opciones": opciones,
    }


_LEMA = "Come y cuenta veinte"
PARCHIS = _ficha("Parchís", _LEMA, "1 color", [17, 25, 34], {"ritmo": _ritmo(0.65), "parejas": _parejas(1.1)})
PARCHIS2 = _ficha("Parchís", _LEMA, "2 colores", [37], {"ritmo": _ritmo(0.7)})
PARQUES = _ficha(
    "Parqués",
    "Con pares, a la calle",
    "Parqués",
    [11, 20, 32],
    {"ritmo": _ritmo(0.55), "parejas": _parejas(0.9), "soplar": _SOPLAR},
)
