"""What the page draws from, so that it needs no rule of its own."""

from __future__ import annotations

from typing import Any, Literal, TypedDict

from .acta import LETRA, no_tiene
from .bits import cartas_en
from .caminos import alcance, distancia, escribir, mas_cercano
from .cartas import ARMAS, CARTAS, SOSPECHOSOS
from .estado import Publico, Vista, esquinas, quien_resolvio, resto_boca_arriba
from .frases import NOMBRES, a_la, de_la, la
from .jugadas import pasadizo, tipos
from .plano import ALTO, ANCHO, CUARTOS, SOTANO

_SUELOS = {
    "cocina": "#bfe0dc",
    "salon": "#d9b3e0",
    "patio": "#a8d08d",
    "juegos": "#9fc1e8",
    "biblioteca": "#d8a782",
    "estudio": "#e3c58c",
    "recibidor": "#d9d4cc",
    "salatv": "#f0b5b5",
    "comedor": "#f3c48d",
}
_COLOR_DE_ARMA = "#cfd8dc"


class Renglon(TypedDict):
    """What a seat has plainly seen or heard of one card, with no reasoning."""

    donde: int | Literal["resto", "sobre"] | None
    tienen: list[bool | None]  # for each seat; None while it is not known


class Rumbo(TypedDict):
    a: str | list[int]  # where a tap on the room leads
    faltan: int  # steps from there to the room


def tablero() -> dict[str, Any]:
    return {
        "ancho": ANCHO,
        "alto": ALTO,
        "sotano": SOTANO._asdict(),
        "cuartos": {
            nombre: {"caja": c.caja._asdict(), "puertas": [*map(list, c.puertas)], "pasadizo": c.pasadizo}
            for nombre, c in CUARTOS.items()
        },
        "clases": {"sospechoso": list(SOSPECHOSOS), "arma": list(ARMAS), "cuarto": list(CUARTOS)},
        "cartas": {carta: _carta(carta) for carta in CARTAS},
        "letras": {letra: carta for carta, letra in LETRA.items()},
    }


def _carta(carta: str) -> dict[str, str]:
    nombre = NOMBRES[carta]
    if carta in SOSPECHOSOS:
        clase, corto, color = "sospechoso", nombre.split()[-1], SOSPECHOSOS[carta].color
    elif carta in ARMAS:
        clase, corto, color = "arma", nombre.split()[0], _COLOR_DE_ARMA
    else:
        corto = {"juegos": "Juegos", "salatv": "Sala TV"}.get(carta, nombre.split()[0])
        clase, color = "cuarto", _SUELOS[carta]
    frases = {"la": la(carta), "a": a_la(carta), "de": de_la(carta)}
    return {"clase": clase, "nombre": nombre, "corto": corto, "color": color, **frases}


def cuaderno(vista: Vista) -> dict[str, Renglon]:
    yo, asientos = vista["asiento"], range(len(vista["lugares"]))
    hojas: dict[str, Renglon] = {c: {"donde": None, "tienen": [None for _ in asientos]} for c in CARTAS}

    def situar(carta: str | None, donde: int | Literal["resto", "sobre"] | None) -> None:
        if carta:
            hojas[carta] = {"donde": donde, "tienen": [asiento == donde for asiento in asientos]}

    if yo is not None and vista["mano"]:
        for renglon in hojas.values():
            renglon["tienen"][yo] = False
    for asiento, expediente in enumerate(vista["expedientes"]):
        for carta in cartas_en(no_tiene(expediente)):
            hojas[carta]["tienen"][asiento] = False
    for mostrada in vista["mostradas"]:
        situar(mostrada["carta"], mostrada["de"])
    for carta in vista["mano"]:
        situar(carta, yo)
    for sobrante in vista["resto"]:
        situar(sobrante, "resto")
    for carta in vista["sobre"]:
        situar(carta, "sobre")
    return hojas


def rumbos(vista: Vista) -> dict[str, Rumbo]:
    """For each other room, the walk that enters it or else stops nearest to it."""
    llegadas = alcance(vista)
    celdas = [lugar for lugar in llegadas if not isinstance(lugar, str)]
    hacia: dict[str, Rumbo] = {}
    for cuarto in CUARTOS:
        if cuarto != vista["lugares"][vista["activo"]] and (celdas or cuarto in llegadas):
            destino = cuarto if cuarto in llegadas else mas_cercano(celdas, cuarto)
            hacia[cuarto] = {"a": escribir(destino), "faltan": distancia(destino, cuarto)}
    return hacia


def apuntes(vista: Vista) -> dict[str, Any]:
    anda = vista["fase"] == "andar"
    llegadas = alcance(vista) if anda else {}
    return {
        "esquinas": list(esquinas(vista)),
        "boca_arriba": resto_boca_arriba(vista),
        "alcance": [{"a": escribir(lugar), "pasos": paso.pasos} for lugar, paso in llegadas.items()],
        "rumbos": rumbos(vista) if anda else {},
        "cuaderno": cuaderno(vista),
    }


def marcas(e: Publico) -> list[str]:
    """How each detective stands: out, or hot (nobody refuted their last suspicion)."""
    calientes = [expediente["caliente"] for expediente in e["expedientes"]]
    signos = ["Fuera" if fuera else "🔥" if calientes[i] else "" for i, fuera in enumerate(e["fuera"])]
    if (resolvio := quien_resolvio(e)) is not None:
        signos[resolvio] = "🏆"
    return signos


def indicacion(vista: Vista) -> str:
    fase = vista["fase"]
    if fase == "abrir":
        if "sospechar" in tipos(vista):
            return "Sospecha aquí o tira los dados"
        return "Tira los dados o toma el pasadizo" if pasadizo(vista) else "Tira los dados"
    if fase == "andar":
        if any(isinstance(lugar, str) for lugar in alcance(vista)):
            return "Escoge un cuarto"
        return "Acércate a un cuarto"
    if fase == "mostrar":
        return "Muestra una carta"
    return {
        "repartir": "Repartiendo las cartas…",
        "sospechar": "Haz una sospecha",
        "mirar": "Mira una de las cuatro cartas",
        "cerrar": "Termina el turno o acusa",
        "fin": "Caso cerrado",
    }[fase]
