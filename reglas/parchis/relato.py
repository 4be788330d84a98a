"""The account of a move: what the view animates, the dolls react to, and the table says.

Every rule that can surprise a player gets an *aviso*: one line, said when it applies.
"""

from __future__ import annotations

from typing import TypedDict

from ..tipos import Movimiento, Relato, Suceso, TipoSuceso
from . import turno
from .posicion import NINGUNA, RACHA_CASTIGADA, Posicion, gastar
from .tablero import (
    CASA,
    EXPUESTA,
    META,
    PASILLO,
    PREMIO_COMER,
    RUTAS,
    SALIR,
    es_segura,
    lugar,
    nombre_de_ficha,
)
from .turno import Estado


class Devuelta(TypedDict):
    asiento: int
    ficha: int


class Detalle(TypedDict):
    camino: list[int]  # the positions that the piece steps on
    devuelta: Devuelta | None  # the piece that goes home, eaten or punished
    premio: int  # earned by this move, even if it is lost
    aviso: str
    perdida: bool  # a roll, a die or a bonus goes unplayed, so the aviso needs time to be read


def relatar(antes: Estado, m: Movimiento, despues: Estado) -> Relato:
    asiento = antes["turno"]
    if m["t"] == "tirar":
        texto, sucesos, detalle = _de_tirada(antes, despues)
    else:
        texto, sucesos, detalle = _de_jugada(antes, m["ficha"], m["pasos"], despues)
    return {
        "asiento": asiento,
        "jugada": dict(m),
        "sucesos": [Suceso(tipo=tipo, asiento=asiento) for tipo in sucesos],
        "texto": f"{{{asiento}}} {texto}.",
        "detalle": detalle,
    }


def _de_tirada(antes: Estado, despues: Estado) -> tuple[str, list[TipoSuceso], Detalle]:
    asiento, posicion, dados = antes["turno"], Posicion(antes["fichas"]), despues["dados"]
    dado, otro, repite = posicion.tirada(asiento, dados)
    texto = "saca " + " y ".join(map(str, dados))
    sucesos: list[TipoSuceso] = ["tiro"]
    detalle: Detalle = {"camino": [], "devuelta": None, "premio": 0, "aviso": "", "perdida": True}

    if repite and antes["racha"] + 1 == RACHA_CASTIGADA:
        tercero = "¡Tercer par seguido!" if posicion.dos_dados else "¡Tercer 6 seguido!"
        if posicion.castigable(asiento, antes["ultima"]):
            detalle["devuelta"] = {"asiento": asiento, "ficha": antes["ultima"]}
            detalle["aviso"] = f"{tercero} La última ficha que movió {{{asiento}}} vuelve a casa."
            return texto, [*sucesos, "mala_suerte"], detalle
        salvada = "" if antes["ultima"] == NINGUNA else ", pero su ficha está a salvo"
        detalle["aviso"] = f"{tercero} {{{asiento}}} pierde el turno{salvada}."
        return texto, [*sucesos, "nada"], detalle

    if turno.por_tirar(despues):
        causa = _causa(posicion, asiento, [dado, otro])
        detalle["aviso"] = f"{{{asiento}}} no puede mover: {causa}.{' Tira otra vez.' if repite else ''}"
        a_uno = any(p < META and p + dado == META + 1 for p in posicion.fichas[asiento])
        return texto, [*sucesos, "repite" if repite else "casi" if a_uno else "nada"], detalle

    detalle["perdida"] = False
    detalle["aviso"] = " ".join(filter(None, [_cuenta_siete(dado), obligacion(despues, posicion)]))
    if _con_suerte(despues, posicion):
        sucesos.append("suerte")
    elif repite:
        sucesos.append("repite")
    elif _por_un_paso(posicion, asiento, dado + otro):
        sucesos.append("casi")
    return texto, sucesos, detalle


def _cuenta_siete(dado: int) -> str:
    return "Sin fichas en casa, el 6 cuenta 7." if dado == 7 else ""


def obligacion(e: Estado, posicion: Posicion) -> str:
    """What the dice that are left force, or offer, beyond walking."""
    asiento, (dado, otro) = e["turno"], e["pendientes"]
    if e["premio"]:
        return ""
    jugadas = turno.jugadas(e, posicion)
    if any(posicion.fichas[asiento][ficha] == CASA for ficha, _ in jugadas):
        if SALIR in (dado, otro):
            return "Con el 5 hay que sacar ficha."
        return "Los dados suman 5: se puede sacar ficha."
    if dado >= 6 and not posicion.dos_dados and posicion.en_barrera(asiento, jugadas[0][0]):
        return "Con un 6 hay que abrir la barrera."
    return ""


def _con_suerte(e: Estado, posicion: Posicion) -> bool:
    """The roll eats, or frees a seat that had nothing on the board."""
    asiento = e["turno"]
    if all(p in (CASA, META) for p in posicion.fichas[asiento]):
        return True
    return any(
        posicion.victima(asiento, ficha, posicion.destino(asiento, ficha, pasos)) != NINGUNA
        for ficha, pasos in turno.jugadas(e, posicion)
    )


def _por_un_paso(posicion: Posicion, asiento: int, pasos: int) -> bool:
    """One pip more or less would have eaten."""
    return any(
        p != CASA
        and cerca > 0
        and p + cerca < PASILLO
        and posicion.tope(asiento, ficha, cerca) == NINGUNA
        and posicion.victima(asiento, ficha, p + cerca) != NINGUNA
        for ficha, p in enumerate(posicion.fichas[asiento])
        for cerca in (pasos - 1, pasos + 1)
        if cerca <= (12 if posicion.dos_dados else 6)
    )


def _de_jugada(
    antes: Estado, ficha: int, pasos: int, despues: Estado
) -> tuple[str, list[TipoSuceso], Detalle]:
    asiento, posicion = antes["turno"], Posicion(antes["fichas"])
    abre = posicion.en_barrera(asiento, ficha)
    premio, desde, comida, _ = posicion.mover(asiento, ficha, pasos)
    hasta = posicion.fichas[asiento][ficha]
    nombre, destino = nombre_de_ficha(asiento, ficha), lugar(asiento, ficha, hasta)
    if desde == CASA:
        texto = f"saca una {nombre} a {destino}"
    else:
        texto = f"avanza {pasos} con una {nombre}, hasta {destino}"
    sucesos: list[TipoSuceso] = []
    devuelta: Devuelta | None = None

    if comida != NINGUNA:
        texto += f", y se come una {nombre_de_ficha(1 - asiento, comida)} de {{{1 - asiento}}}"
        devuelta = {"asiento": 1 - asiento, "ficha": comida}
        sucesos.append("fiesta" if antes["premio"] == PREMIO_COMER else "captura")
    elif hasta == META:
        sucesos.append("logro")
    elif posicion.en_barrera(asiento, ficha):
        texto += ", y arma una barrera"
    elif EXPUESTA[RUTAS[asiento][ficha][hasta]] and posicion.amenazas(asiento, ficha) >= (1 if abre else 2):
        sucesos.append("regalo")

    aviso, perdida = ("", False) if posicion.gano(asiento) else _lo_que_sigue(antes, pasos, premio, despues)
    detalle: Detalle = {
        "camino": list(range(desde + 1, hasta + 1)),
        "devuelta": devuelta,
        "premio": 0 if posicion.gano(asiento) else premio,
        "aviso": aviso,
        "perdida": perdida,
    }
    return texto, sucesos, detalle


def _lo_que_sigue(antes: Estado, pasos: int, premio: int, despues: Estado) -> tuple[str, bool]:
    """The aviso after a move, and whether something is lost."""
    asiento, posicion = antes["turno"], Posicion(despues["fichas"])
    if despues["premio"]:
        return f"¡Cuenta {premio}!", False
    dado, otro = antes["pendientes"]
    quedan = [pasos for pasos in gastar(dado, otro, antes["premio"], pasos) if pasos]
    perdidas = [f"¡Cuenta {premio}! Pero ninguna ficha puede."] if premio else []
    if quedan and turno.por_tirar(despues):
        perdidas.append(f"El {quedan[0]} se pierde: {_causa(posicion, asiento, quedan)}.")
    if perdidas:
        return " ".join(perdidas), True
    return "" if turno.por_tirar(despues) else obligacion(despues, posicion), False


def _causa(posicion: Posicion, asiento: int, dados: list[int]) -> str:
    """Why no piece can play those dice."""
    topes = [
        (ficha, posicion.tope(asiento, ficha, pasos))
        for ficha, p in enumerate(posicion.fichas[asiento])
        if CASA < p < META
        for pasos in dados
        if pasos
    ]
    if not topes:
        return "para salir hace falta un 5"
    cortes = [posicion.es_barrera(asiento, ficha, tope) for ficha, tope in topes if tope != META]
    if not cortes:
        return "a la meta se entra con el número exacto"
    return "una barrera cierra el paso" if any(cortes) else "en una casilla solo caben dos"


def freno(e: Estado, posicion: Posicion, ficha: int, pasos: int) -> str:
    """Why a piece of the seat to move cannot play those steps, which are a die's or the bonus's."""
    asiento = e["turno"]
    p = posicion.fichas[asiento][ficha]
    if p == META:
        return "Esa ficha ya llegó a la meta."
    if p == CASA:
        if e["premio"]:
            return f"Los {pasos} los cuenta una ficha que ya salió."
        dado, otro = e["pendientes"]
        cinco = SALIR in (dado, otro, dado + otro)
        if (ficha, SALIR) in turno.jugadas(e, posicion):
            return "Esa ficha sale con 5."
        return "Ya tienes dos fichas en esa salida." if cinco else "Para salir hace falta un 5."
    tope = posicion.tope(asiento, ficha, pasos)
    if tope == META:
        return f"Con {pasos} se pasa: llega a la meta con {META - p} exacto."
    if tope == NINGUNA:
        return obligacion(e, posicion)
    if posicion.es_barrera(asiento, ficha, tope):
        return f"La barrera de {lugar(asiento, ficha, tope)} le cierra el paso."
    return f"En {lugar(asiento, ficha, tope)} ya hay dos fichas."


def describir(posicion: Posicion, asiento: int, ficha: int) -> str:
    """A piece and where it stands, for a screen reader."""
    p = posicion.fichas[asiento][ficha]
    texto = f"{nombre_de_ficha(asiento, ficha).capitalize()} de {{{asiento}}} en {lugar(asiento, ficha, p)}"
    if es_segura(asiento, ficha, p):
        texto += ", seguro"
    if posicion.en_barrera(asiento, ficha):
        texto += ", en barrera"
    return f"{texto}, a {META - p} de la meta" if CASA < p < META else texto
