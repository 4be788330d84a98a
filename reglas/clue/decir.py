"""The coach's and the assistant's facts, put into words.

A reason or a finding says «tú» to nobody, so it also serves for an AI's seat and for a shared replay.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Any

from ..tipos import Movimiento, Tasada, Voz
from ..voces import enumerar, frase
from .bits import CLASE_DE, RESTO, SOBRE, cartas_en
from .estado import Vista, turno
from .frases import a_la, con_y_en, de_la, la, objeto, quien
from .jugadas import pasadizo

Hechos = dict[str, Any]

# What follows the action, [now|then], with its link: a colon, or «aunque» if it tells against the move.
_MOTIVOS = {
    "nada": "",
    "resuelto": ", aunque las pistas ya [alcanzan|alcanzaban] para acusar",
    "sin_resolver": ": todavía [es|era] arriesgado acusar",
    # A room.
    "tapada": ": allá [te falta|faltaba] ver la carta boca abajo",
    "cuarto_libre": ": ningún rival [tiene|tenía] ese cuarto, así que [sirve|servía] para averiguar lo demás",
    "cuarto_en_duda": ": ese cuarto [sigue|seguía] en duda{chance}",
    "cuarto_descartado": ", aunque las pistas ya [descartan|descartaban] ese cuarto",
    # A question.
    "la_tiene": ", aunque las pistas ya [dicen|decían] que {rival} [tiene|tenía] {objeto}",
    "nadie_responde": ", aunque ningún rival [tiene|tenía] ninguna de las tres cartas",
    "para_mirar": ": el rival no [tiene|tenía] ninguna de las tres, y [puedes|se podía] mirar una tapada",
    "una_sola": ": de las tres cartas, un rival solo [puede|podía] mostrar {objeto}",
    "descartadas": ", aunque los rivales solo [pueden|podían] mostrar cartas ya descartadas",
    "dudas": ": [sigue|seguía]{n} en duda {dudas}",
    # A card to show, or to look at.
    "repetida": ": {pregunta} ya [vio|había visto] esa carta",
    "unica": ": no [tienes|había] otra para mostrar",
    "habia_repetida": ", aunque {pregunta} ya [vio|había visto] {objeto}",
    "guarda": ": así {pregunta} [se queda|se quedaba] sin ver {objeto}",
    "ya_vista": ", aunque ya [sabes|se sabía] que [es|era] {la}",
    "sin_ver": ", que [no has visto|faltaba por ver]",
    # An accusation.
    "segura": ": no [queda|quedaba] otra posibilidad",
    "imposible": "[:|, aunque] las pistas ya [descartan|descartaban] {objeto}",
    "ya_fallo": "[:|, aunque] esa misma acusación ya [falló|había fallado]",
    "apuesta": "[:|, aunque] {la} [sigue|seguía] en duda{chance}",
}
_RAZONES = {
    "pase": "{quien} pasó cuando le preguntaron por {lista}.",
    "refuto": "{quien} tiene alguna carta entre {lista}. Como no es {otras}, es {la}.",
    "lleno": "Ya se sabe cuáles son las {dato} {cuales}, y {la} no es una de ellas.",
    "justas": "Por descarte salen las {dato} {cuales}, y una es {la}.",
    "ocupado": "En el sobre está {lista}, así que no puede estar {la}.",
    "ultima": "Las pistas descartan {demas}: en el sobre está {la}.",
    "unico_lugar": "Por descarte, {la} solo puede estar {sitio}.",
    "nadie_la_tiene": "Nadie tiene {objeto}{sobrantes}: está en el sobre.",
    "fallida": "Una acusación fallida acertó con {lista}: el error fue {la}.",
    "conteo": "Las pistas solo cuadran si {la} {esta} {sitio}.",
}
_DEMAS = ("a los demás sospechosos", "las demás armas", "los demás cuartos")
_PLURALES = ("sospechosos", "armas", "cuartos")


def jugada(vista: Vista, tasada: Tasada, voz: Voz) -> str:
    m, hechos, asiento = tasada["jugada"], tasada["hechos"], turno(vista)
    assert asiento is not None
    accion = frase(voz, asiento, _accion(vista, m, hechos, voz))[:-1]
    if voz == "consejo" and m["t"] == "acusar":
        accion = accion.replace("Acusa", "¡Ya lo tienes! Acusa" if hechos["que"] == "segura" else "No acuses")
    # Where a roll was meant to lead is the coach's plan, which the player may not have had.
    sin_motivo = m["t"] == "tirar" and "rumbo" in hechos and voz in ("hiciste", "hizo")
    return f"{accion}{'' if sin_motivo else _motivo(vista, hechos, voz)}."


def se_puede_elogiar(tasada: Tasada) -> bool:
    """Whether it is told with a reason in its favour. A roll has none, and the ending tells who did it."""
    a_favor = _en_su_tiempo(tasada["hechos"]["que"], False).startswith(":")
    return a_favor and tasada["jugada"]["t"] not in ("tirar", "acusar")


def _accion(vista: Vista, m: Movimiento, hechos: Hechos, voz: Voz) -> str:
    tipo, rumbo = m["t"], hechos.get("rumbo")
    if tipo == "tirar":
        plan = f" para ir hacia {la(rumbo)}" if rumbo and voz in ("consejo", "mejor") else ""
        return f"[tirar] los dados{plan}"
    if tipo == "pasadizo":
        return f"[tomar] el pasadizo {a_la(str(pasadizo(vista)))}"
    if tipo == "ir" and isinstance(m["a"], str):
        return f"[entrar] {a_la(m['a'])}"
    if tipo == "ir" and rumbo:
        return f"[caminar] hasta quedar a {_cuenta(hechos['pasos'], 'paso')} {de_la(rumbo)}"
    if tipo == "ir":
        return "[caminar] por el pasillo"
    if tipo == "sospechar":
        return f"[preguntar] por {la(m['sospechoso'])} y {la(m['arma'])}"
    if tipo == "mostrar":
        return f"[mostrar] {objeto(m['carta'])}"
    if tipo == "mirar":
        return f"[mirar] la carta {m['cual'] + 1}"
    if tipo == "acusar":
        return f"[acusar] {a_la(m['sospechoso'])} {con_y_en(m['arma'], m['cuarto'])}"
    if tipo == "terminar":
        return "[terminar] el turno" + " sin preguntar" * (vista["fase"] == "sospechar")
    return "[repartir] las cartas"


def _motivo(vista: Vista, hechos: Hechos, voz: Voz) -> str:
    carta, dudas, sin_nombres = hechos.get("carta"), hechos.get("dudas", ()), voz == "mejor"
    return _en_su_tiempo(hechos["que"], voz == "consejo").format(
        la=carta and la(carta),
        objeto=carta and objeto(carta),
        chance=_entre_parentesis(hechos),
        dudas=dudas and enumerar([la(duda["carta"]) + _entre_parentesis(duda) for duda in dudas]),
        n="n" * (len(dudas) > 1),
        pregunta="quien preguntó" if sin_nombres else quien(vista["activo"]),
        rival="un rival" if sin_nombres else quien(hechos.get("rival", 0)),
    )


@cache
def _en_su_tiempo(motivo: str, presente: bool) -> str:
    inicio, *partes = _MOTIVOS[motivo].split("[")
    for parte in partes:
        formas, resto = parte.split("]")
        inicio += formas.split("|")[not presente] + resto
    return inicio


def _entre_parentesis(hechos: Hechos) -> str:
    """A card's chance of being in the envelope, if it was counted exactly. It never rounds to a certainty."""
    chance = hechos.get("chance")
    if chance is None:
        return ""
    return " (menos del 1 %)" if chance < 0.005 else f" ({min(99, max(1, round(100 * chance)))} %)"


@lru_cache(maxsize=512)
def razon(regla: str, carta: str, lugar: int, estan: bool, dato: int) -> str:
    """Why a card is, or is not, in a place. `dato` is the rule's own: a set of cards, or how many."""
    cartas = cartas_en(dato)
    otras = [otra for otra in cartas if otra != carta]
    return _RAZONES["nadie_la_tiene" if (regla, lugar) == ("unico_lugar", SOBRE) else regla].format(
        la=la(carta),
        objeto=objeto(carta),
        dato=dato,
        quien=quien(lugar),
        lista=cartas and _lista(cartas),
        otras=otras and _lista(otras, "ni"),
        demas=_DEMAS[CLASE_DE[carta]],
        cuales="cartas boca abajo" if lugar == RESTO else f"cartas de {quien(lugar)}",
        sitio={SOBRE: "en el sobre", RESTO: "boca abajo"}.get(lugar, f"en la mano de {quien(lugar)}"),
        sobrantes=", y no es de las que sobraron" if dato else "",
        esta="está" if estan else "no está",
    )


def no_supo(asiento: int, acuso: bool, posibles: list[int], exacto: bool) -> str:
    """`posibles`: how many suspects, weapons and rooms the seat's clues still allowed."""
    dudas = enumerar([f"{n} {clase}" for n, clase in zip(posibles, _PLURALES) if n > 1])
    cuando = "Cuando acusó" if acuso else "Al final"
    return f"{cuando}, a {quien(asiento)} todavía le quedaban {'' if exacto else 'hasta '}{dudas} en duda."


def supo(asiento: int, turno: int | None, demora: int | None, fallo: bool) -> str:
    """`turno`: its first turn with the solution, if it had one. `demora`: the turns until it accused."""
    if turno is None:
        return f"{quien(asiento)} ya tenía pistas suficientes, pero no le volvió a tocar."
    inicio = f"{quien(asiento)} tuvo pistas suficientes en su turno {turno}"
    if demora is None:
        return f"{inicio}, pero no acusó."
    if fallo:
        return f"{inicio}, pero acusó mal."
    return f"{inicio}, y acusó {_cuenta(demora, 'turno') + ' después' if demora else 'de una'}."


def _cuenta(n: int, cosa: str) -> str:
    return f"{n} {cosa}{'s' * (n != 1)}"


def _lista(cartas: list[str], union: str = "y") -> str:
    return enumerar([la(carta) for carta in cartas], union)
