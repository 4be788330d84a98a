"""The facts of a sowing, in words."""

from __future__ import annotations

from ..tipos import Tasada, Voz
from ..voces import frase, veredicto
from .consejo import Hechos
from .siembra import dueno, numero, semillas

_ORDINALES = ("primer", "segundo", "tercer", "cuarto", "quinto", "último")
_ROBO_NOTABLE = 3


def decir(tasada: Tasada, voz: Voz) -> str:
    hoyo, hechos = tasada["jugada"]["hoyo"], tasada["hechos"]
    bueno, malo = _bueno(hechos), _malo(hechos, voz)
    texto = frase(
        voz,
        dueno(hoyo),
        f"[sembrar] el {_ORDINALES[numero(hoyo) - 1]} hoyo",
        bueno or ("" if malo else _corriente(hechos)),
        malo,
    )
    if voz in ("hiciste", "hizo") and _cuesta_despues(hechos):
        texto += " Lo más caro viene en las jugadas que siguen."
    return texto + (veredicto(voz, tasada["valor"]) if hechos["exacto"] else _estimado(hechos["brecha"], voz))


def se_puede_elogiar(h: Hechos) -> bool:
    """Not if all that can be told of it is a drawback."""
    return bool(_bueno(h)) or not _malo(h, "hiciste")


def _bueno(h: Hechos) -> str:
    if h["termina"]:
        return f"[terminar] la partida con {semillas(h['granero'])}"
    if h["repite"]:
        presa = f", con {h['tiene']} semillas listas para capturar" * (h["tiene"] >= _ROBO_NOTABLE)
        return f"[repetir] turno{presa}"
    if h["robadas"]:
        return f"[capturar] {semillas(h['robadas'])}"
    if h["peligran"] >= _ROBO_NOTABLE or h["brecha"] < 0:
        return ""
    if h["peligraban"] >= _ROBO_NOTABLE:
        return f"[salvar] {h['peligraban']} semillas que estaban servidas"
    if h["tiene"] >= _ROBO_NOTABLE:
        return f"[amenazar] con capturar {h['tiene']} semillas"
    return "[dejar] al rival sin cómo repetir" if h["estorba"] else ""


def _malo(h: Hechos, voz: Voz) -> str:
    # A move that was right is told without its small print.
    if h["termina"] or h["repite"] or (h["brecha"] > 0 and h["robadas"] and voz in ("hiciste", "hizo")):
        return ""
    perdidas = h["tenia"] - h["robadas"] if h["brecha"] < 0 and voz != "mejor" else 0
    if max(h["peligran"], perdidas) < _ROBO_NOTABLE:
        return ""
    if perdidas > h["peligran"]:
        return f"[dejar] pasar una captura de {h['tenia']}"
    return f"[dejar] {h['peligran']} semillas servidas"


def _corriente(h: Hechos) -> str:
    if h["pasadas"] and h["brecha"] < 0:
        return f"[pasar] {semillas(h['pasadas'])} al otro lado"
    if h["guardadas"]:
        return f"[guardar] {semillas(h['guardadas'])} en el granero"
    return "no [pasar] ninguna semilla al otro lado"


def _cuesta_despues(h: Hechos) -> bool:
    """Whether what can be pointed at is under half of the loss. A seed that changes sides counts twice."""
    return -h["brecha"] > 4 * max(h["peligran"], h["tenia"] - h["robadas"], 2) and not h["termina"]


def _estimado(brecha: int, voz: Voz) -> str:
    if voz != "consejo" or abs(brecha) < 2:
        return ""
    comparado = "más que cualquier otro" if brecha > 0 else "menos que el mejor"
    return f" A la larga rinde unas {abs(brecha)} {comparado}."
