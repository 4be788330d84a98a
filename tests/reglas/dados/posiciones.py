"""Positions made to order."""

from collections.abc import Sequence

from reglas.dados.casillas import CASILLAS
from reglas.dados.estado import Estado, Hoja


def hoja(libres: str | None = None, **llenas: int) -> Hoja:
    """With `libres`, every other box holds 0 unless it is given; without, every other box is free."""
    casillas = [llenas.get(c, None if libres is None or c in libres.split() else 0) for c in CASILLAS]
    return {"casillas": casillas, "extras": 0, "ultima": None}


def posicion(
    dados: Sequence[int], tiros: int = 1, mia: Hoja | None = None, suya: Hoja | None = None
) -> Estado:
    """Seat 0 moves. Unless it is given, the rival's scorecard is like its own."""
    mia = mia or hoja()
    return {
        "turno": 0,
        "hojas": [mia, suya or mia],
        "dados": list(dados),
        "guardados": [],
        "tiros": tiros if dados else 0,
    }


def anotar(casilla: str) -> dict[str, object]:
    return {"t": "anotar", "casilla": casilla}


def tirar(guardar: Sequence[int], dados: Sequence[int] | None = None) -> dict[str, object]:
    return {"t": "tirar", "guardar": list(guardar)} | ({"dados": list(dados)} if dados else {})
