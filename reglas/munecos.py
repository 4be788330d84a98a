"""The dolls that a seat can have, and the colours that a friend can pick."""

from __future__ import annotations

from typing import TypedDict


class Muneco(TypedDict):
    nombre: str
    color: str


# By the name that a player reads.
COLORES = {
    "Azul": "#5b8fd6",
    "Rosado": "#e86a8a",
    "Amarillo": "#e9b02c",
    "Naranja": "#ec7f36",
    "Morado": "#9468cf",
    "Turquesa": "#27a9ad",
    "Verde": "#62ab45",
    "Rojo": "#c93b36",
}

# By their folder in public/modelos/munecos/: the couple, then the friends.
MUNECOS: dict[str, Muneco] = {
    "el": {"nombre": "Él", "color": COLORES["Azul"]},
    "ella": {"nombre": "Ella", "color": COLORES["Rosado"]},
    "crespos": {"nombre": "Crespos", "color": COLORES["Amarillo"]},
    "rana": {"nombre": "Ranita", "color": COLORES["Verde"]},
    "trenzas": {"nombre": "Trenzas", "color": COLORES["Morado"]},
    "michi": {"nombre": "Michi", "color": COLORES["Naranja"]},
    "conejo": {"nombre": "Orejas", "color": COLORES["Turquesa"]},
    "sombrero": {"nombre": "Vueltiao", "color": COLORES["Rojo"]},
}
