"""The facts of a line, in words."""

from __future__ import annotations

from ..tipos import Tasada, Voz
from ..voces import frase, veredicto
from .consejo import Cesion, Hechos
from .rejilla import Estado, cajas, rejilla

_ZONAS = (
    ("arriba a la izquierda", "arriba", "arriba a la derecha"),
    ("a la izquierda", "en el centro", "a la derecha"),
    ("abajo a la izquierda", "abajo", "abajo a la derecha"),
)


def decir(e: Estado, tasada: Tasada, voz: Voz) -> str:
    hechos: Hechos = tasada["hechos"]
    assert e["turno"] is not None
    texto = frase(voz, e["turno"], *_partes(e, hechos, _zona(e, tasada["jugada"]["linea"]), voz))
    return texto + (veredicto(voz, tasada["valor"]) if hechos["exacto"] else "")


def _zona(e: Estado, linea: int) -> str:
    """Which ninth of the board holds the middle of the line."""
    de, a = rejilla(e["lado"]).puntas[linea]
    x, y = ((de[eje] + a[eje]) * 3 / (2 * e["lado"]) for eje in (0, 1))
    return _ZONAS[(y >= 1) + (y > 2)][(x >= 1) + (x > 2)]


def _partes(e: Estado, h: Hechos, zona: str, voz: Voz) -> tuple[str, ...]:
    """What the move is; then, if there is any, what it gains and what it gives up."""
    clase, servidas, ahora = h["clase"], cajas(h["servidas"]), voz == "consejo"
    hay = "hay" if ahora else "había"
    if h["cesion"]:
        return _al_ceder(h["cesion"], h["servidas"], zona, e["jugadores"] == 2)
    if clase == "cierra":
        cuantas = "una caja" if h["cerradas"] == 1 else "dos cajas de un trazo"
        return (f"[cerrar] {cuantas} {zona}" + f", con {h['servidas']} más por cerrar" * bool(h["servidas"]),)
    if clase == "segura":
        quedan = {0: "no [dejar] ninguna otra", 1: "[dejar] solo una más"}
        return f"[trazar] una línea segura {zona}", quedan.get(h["seguras"], f"[dejar] {h['seguras']} más")
    if clase == "desprecia":
        return (f"[dejar] {servidas} sin cerrar, con una línea {zona}",)
    if clase == "sacrifica":
        return (f"[sacrificar] {servidas} {zona}, en vez de trazar una línea segura",)
    como = {
        "regala": f", cuando todavía {hay} líneas seguras",
        "por_la_punta": f", por la punta, que es como se {'pueden' if ahora else 'podían'} devolver",
        "por_el_medio": f", por el medio, que es como no se {'pueden' if ahora else 'podían'} devolver",
        "minimo": f", lo mínimo que se {'puede' if ahora else 'podía'} dar",
    }
    de_a_dos = e["jugadores"] == 2 or not clase.startswith("por_")
    return (f"[regalar] {servidas} {zona}{como.get(clase, '') * de_a_dos}",)


def _al_ceder(cesion: Cesion, cuantas: int, zona: str, de_a_dos: bool) -> tuple[str, ...]:
    quedan, menor = cesion["quedan"], cesion["menor"]
    if not quedan:
        return (f"[regalar] las últimas {cuantas} cajas",)
    accion = f"[regalar] {cuantas} cajas {zona}"
    if not menor:
        return accion, "[pasar] el turno sin abrir nada más"
    if de_a_dos and menor == quedan > 2:
        return accion, f"[asegurar] {'el anillo' if cesion['anillo'] else 'la cadena'} de {menor}"
    return accion, f"[obligar] a quien sigue a regalar al menos {menor}"
