"""One sentence about a move, in any of the four voices. A clause writes its verbs as «[guardar]»."""

from __future__ import annotations

from .tipos import Voz

# The forms of a verb: the order, what you do, what you did, what they did, and what it would have done.
_ORDEN, _HACES, _HICISTE, _HIZO, _HACIA, _HACER = range(6)
_REGULARES = {"ar": "a as aste ó aba", "er": "e es iste ió ía", "ir": "e es iste ió ía"}
_IRREGULARES = {
    "cerrar": "cierra cierras cerraste cerró cerraba",
    "perder": "pierde pierdes perdiste perdió perdía",
    "mostrar": "muestra muestras mostraste mostró mostraba",
    "repetir": "repite repites repetiste repitió repetía",
    "sembrar": "siembra siembras sembraste sembró sembraba",
}


def frase(voz: Voz, asiento: int, accion: str, bueno: str = "", malo: str = "") -> str:
    """What the move is, what it gains and what it gives up."""
    if voz in ("consejo", "mejor"):
        pasado = voz == "mejor"
        texto = f"era mejor {_conjugar(accion, _HACER)}" if pasado else _conjugar(accion, _ORDEN)
        efectos = (f": {bueno}" if bueno else "") + (f", aunque {malo}" if malo else "")
        return con_mayuscula(f"{texto}{_conjugar(efectos, _HACIA if pasado else _HACES)}.")
    efectos = (
        f" y {bueno}, aunque {malo}" if bueno and malo else f" y {bueno or malo}" if bueno or malo else ""
    )
    if voz == "hizo":
        return f"{{{asiento}}} {_conjugar(accion + efectos, _HIZO)}."
    return con_mayuscula(f"{_conjugar(accion + efectos, _HICISTE)}.")


def infinitivo(clausula: str) -> str:
    return _conjugar(clausula, _HACER)


def veredicto(voz: Voz, ventaja: float) -> str:
    """A sentence to follow that of a move whose final lead is known exactly."""
    if voz == "mejor" and ventaja >= 0:
        return f" Así se ganaba por {ventaja:.0f}." if ventaja else " Así se empataba."
    if voz != "consejo":
        return ""
    if ventaja < 0:
        return f" Si tu rival no falla, pierdes por {-ventaja:.0f}."
    return f" Jugando bien, ganas por {ventaja:.0f}." if ventaja else " Jugando bien, empatas."


def enumerar(partes: list[str], union: str = "y") -> str:
    return partes[0] if len(partes) == 1 else f"{', '.join(partes[:-1])} {union} {partes[-1]}"


def con_mayuscula(texto: str) -> str:
    return texto[0].upper() + texto[1:]


def _conjugar(clausula: str, forma: int) -> str:
    texto, *trozos = clausula.split("[")
    for trozo in trozos:
        verbo, resto = trozo.split("]")
        if forma == _HACER:
            texto += verbo + resto
        elif verbo in _IRREGULARES:
            texto += _IRREGULARES[verbo].split()[forma] + resto
        else:
            texto += verbo[:-2] + _REGULARES[verbo[-2:]].split()[forma] + resto
    return texto
