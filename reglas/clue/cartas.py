"""The 21 cards: their ids, names and colours."""

from __future__ import annotations

from typing import NamedTuple

from .plano import CUARTOS


class Sospechoso(NamedTuple):
    nombre: str
    color: str


# In seat order: the detective in seat 0 tails the first, and so on.
SOSPECHOSOS = {
    "fresa": Sospechoso("Señorita Fresa", "#e4574b"),
    "maracuya": Sospechoso("Coronel Maracuyá", "#f2b632"),
    "arepa": Sospechoso("Doña Arepa", "#f4efe6"),
    "aguacate": Sospechoso("Don Aguacate", "#5aa94c"),
    "arandano": Sospechoso("Señora Arándano", "#4f8fe0"),
    "mora": Sospechoso("Profe Mora", "#8a4fc2"),
}

ARMAS = {
    "chancla": "Chancla",
    "rodillo": "Rodillo",
    "olla": "Olla a presión",
    "control": "Control remoto",
    "escoba": "Escoba",
    "matera": "Matera",
}

CARTAS = (*SOSPECHOSOS, *ARMAS, *CUARTOS)
