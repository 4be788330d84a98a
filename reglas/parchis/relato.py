"""The account of a move: what the view animates, the dolls react to, and the table says.

Every rule that can surprise a player gets an *aviso*: one line, said when it applies. It may stay
on the screen after the next move, so it tells what happened and never gives an order.
"""

from __future__ import annotations

from typing import TypedDict

from ..tipos import Movimiento, Relato, Suceso, TipoSuceso
from .de_parchis import PREMIO_COMER, PREMIO_META, SALIR, DeParchis
from .de_parques import DeParques
from .estado import Estado, Ficha, ficha_de, jugada_de, leer
from .pantalla import nombrar
from .peligro import caras_que_comen
from .posicion import CORONAR, NINGUNA, TERCERA, Jugada, Posicion, Turno, gastar
from .tablero import CASA, META, PASILLO


class Detalle(TypedDict):
    dueno: int  # whose pieces were played
    camino: list[int]  # the positions that the piece steps on
    liberadas: list[int]  # the pieces that this roll brought out of jail
    devueltas: list[Ficha]  # the pieces that go home, eaten or punished
    soplo: Ficha | None  # the piece that is jailed after the move, for not eating
    corona: bool
    premio: int  # earned by this move, even if it is lost
    aviso: str
    perdida: bool  # a roll, a die, a bonus or a piece is lost, so the aviso needs time to be read


_Contado = tuple[str, list[TipoSuceso]]


def relatar(antes: Estado, m: Movimiento) -> Relato:
    posicion, t = leer(antes)
    detalle: Detalle = {
        "dueno": posicion.dueno(t.asiento),
        "camino": [],
        "liberadas": [],
        "devueltas": [],
        "soplo": None,
        "corona": m["t"] == "coronar",
        "premio": 0,
        "aviso": "",
        "perdida": False,
    }
    if m["t"] != "tirar":
        texto, sucesos = _de_jugada(posicion, t, jugada_de(posicion, t, m), detalle)
    else:
        if isinstance(posicion, DeParques):
            resto, sucesos = _tiro_de_parques(posicion, t, m["dados"], detalle)
        else:
            assert isinstance(posicion, DeParchis)
            resto, sucesos = "", _tiro_de_parchis(posicion, t, m["dados"], detalle)
        texto, sucesos = f"saca {' y '.join(map(str, m['dados']))}{resto}", ["tiro", *sucesos]
    return {
        "asiento": t.asiento,
        "jugada": dict(m),
        "sucesos": [Suceso(tipo=tipo, asiento=t.asiento) for tipo in sucesos],
        "texto": f"{{{t.asiento}}} {texto}.",
        "detalle": detalle,
    }


def _tiro_de_parchis(posicion: DeParchis, t: Turno, dados: list[int], detalle: Detalle) -> list[TipoSuceso]:
    dado, otro, repite = posicion.leer_dados(t.asiento, dados)
    sigue = posicion.tirar(t, dados)
    if repite and t.racha + 1 == TERCERA:
        tercero = "¡Tercer par seguido!" if otro else "¡Tercer 6 seguido!"
        detalle["perdida"] = True
        if posicion.diario:
            detalle["devueltas"] = [ficha_de(posicion, t.ultima)]
            detalle["aviso"] = f"{tercero} La última ficha que movió {{{t.asiento}}} vuelve a casa."
            return ["mala_suerte"]
        salvada = "" if t.ultima == NINGUNA else ", pero la ficha que movió está a salvo"
        detalle["aviso"] = f"{tercero} {{{t.asiento}}} pierde el turno{salvada}."
        return ["nada"]
    if not sigue.jugadas:
        return _sin_jugada(posicion, t.asiento, [dado, otro], repite, detalle)
    if dado == 7:
        detalle["aviso"] = "Sin fichas en casa, el 6 cuenta 7."
    return _promesa(posicion, sigue)


def _tiro_de_parques(posicion: DeParques, t: Turno, dados: list[int], detalle: Detalle) -> _Contado:
    encerrado = posicion.intentos(t) > 0
    sigue = posicion.tirar(t, dados)
    libres = [pieza for pieza, estaba in posicion.diario if estaba == CASA]
    comidas = [pieza for pieza, estaba in posicion.diario if estaba != CASA]
    if sigue.racha == TERCERA:
        detalle["aviso"] = f"¡Tres pares seguidos! {{{t.asiento}}} se ganó una coronada."
        return "", ["fiesta"]
    if libres:
        detalle["liberadas"] = [ficha_de(posicion, pieza)["ficha"] for pieza in libres]
        detalle["devueltas"] = [ficha_de(posicion, pieza) for pieza in comidas]
        texto = f"libera {nombrar(posicion, libres)}{_y_se_come(posicion, comidas)}"
        detalle["aviso"] = f"¡Par! {{{t.asiento}}} {texto}."
        return f", {texto}" if comidas else f", y {texto}", ["captura" if comidas else "suerte"]
    if sigue.fallidos:
        return "", []
    if encerrado:
        detalle["aviso"] = f"{{{t.asiento}}} no sacó par en sus tres intentos."
        return "", ["nada"]
    if not sigue.jugadas:
        return "", _sin_jugada(posicion, t.asiento, dados, sigue.racha > 0, detalle)
    return "", _promesa(posicion, sigue)


def _sin_jugada(
    posicion: Posicion, asiento: int, dados: list[int], repite: bool, detalle: Detalle
) -> list[TipoSuceso]:
    causa = _causa(posicion, asiento, dados)
    detalle["aviso"] = f"{{{asiento}}} no puede mover{', pero repite' if repite else ''}: {causa}."
    detalle["perdida"] = True
    por_uno = META + 1 - min(filter(None, dados))
    a_uno = por_uno < META and any(posicion.sitios[pieza] == por_uno for pieza in posicion.piezas_de(asiento))
    return ["repite" if repite else "casi" if a_uno else "nada"]


def _promesa(posicion: Posicion, t: Turno) -> list[TipoSuceso]:
    """What a roll that can be played holds out."""
    afuera = [pieza for pieza in posicion.piezas_de(t.asiento) if CASA < posicion.sitios[pieza] < META]
    if not afuera or any(posicion.come(jugada) for jugada in t.jugadas):
        return ["suerte"]
    if t.racha:
        return ["repite"]
    por_un_paso = any(
        0 < pasos <= 6 * posicion.cuantos_dados(t.asiento)
        and posicion.sitios[pieza] + pasos < PASILLO
        and not (isinstance(posicion, DeParchis) and posicion.tope(pieza, pasos) != NINGUNA)
        and posicion.come((pieza, pasos))
        for pieza in afuera
        for pasos in (t.dado + t.otro - 1, t.dado + t.otro + 1)
    )
    return ["casi"] if por_un_paso else []


def _de_jugada(posicion: Posicion, t: Turno, jugada: Jugada, detalle: Detalle) -> _Contado:
    pieza, pasos = jugada
    desde, hasta, comidas = posicion.sitios[pieza], posicion.destino(jugada), posicion.come(jugada)
    nombre, destino = posicion.f.nombre(pieza), posicion.lugar(pieza, hasta)
    abrigada = posicion.en_barrera(pieza) or posicion.f.es_segura(pieza, desde)
    sigue = posicion.jugar(t, jugada)
    detalle["camino"] = [META] if pasos == CORONAR else list(range(desde + 1, hasta + 1))
    detalle["devueltas"] = [ficha_de(posicion, comida) for comida in comidas]
    if pasos == CORONAR:
        texto = f"corona una {nombre}"
    elif desde == CASA:
        texto = f"saca una {nombre} a {destino}"
    else:
        texto = f"avanza {pasos} con una {nombre}, hasta {destino}"
    sucesos: list[TipoSuceso] = []

    if comidas:
        texto += _y_se_come(posicion, comidas)
        sucesos.append("fiesta" if t.premio == PREMIO_COMER or len(comidas) > 1 else "captura")
    elif hasta == META:
        sucesos.append("logro")
    elif posicion.en_barrera(pieza):
        texto += ", y arma una barrera"
    elif not sigue.jugadas and caras_que_comen(posicion, pieza) > (not abrigada):
        sucesos.append("regalo")

    if posicion.ganador() is not None:
        return texto, sucesos
    if not posicion.carcel:
        detalle["premio"] = PREMIO_COMER if comidas else PREMIO_META if hasta == META else 0
    avisos = _perdidas(posicion, t, pasos, detalle["premio"], sigue)
    if t.soplo != NINGUNA and posicion.sitios[t.soplo] == CASA:
        detalle["soplo"] = ficha_de(posicion, t.soplo)
        avisos.append(f"¡Soplada! {{{t.asiento}}} podía comer y no comió: esa ficha va a la cárcel.")
        sucesos.append("mala_suerte")
    if posicion.dueno(t.asiento) != detalle["dueno"]:
        avisos.append(f"{{{t.asiento}}} ya llegó con las suyas: sigue con las de {{{t.asiento ^ 2}}}.")
    detalle["aviso"], detalle["perdida"] = " ".join(avisos), bool(avisos)
    return texto, sucesos


def _y_se_come(posicion: Posicion, comidas: list[int]) -> str:
    duenos = dict.fromkeys(f"{{{posicion.f.asiento[comida]}}}" for comida in comidas)
    return f", y se come {nombrar(posicion, comidas)} de {' y de '.join(duenos)}" if comidas else ""


def _perdidas(posicion: Posicion, t: Turno, pasos: int, premio: int, sigue: Turno) -> list[str]:
    perdidas = [f"Los {premio} se pierden: ninguna ficha puede contarlos."] if premio > sigue.premio else []
    quedan = [dado for dado in gastar(t, pasos) if dado]
    if quedan and not sigue.jugadas:
        perdidas.append(f"El {quedan[0]} se pierde: {_causa(posicion, t.asiento, quedan)}.")
    return perdidas


def _causa(posicion: Posicion, asiento: int, dados: list[int]) -> str:
    """Why no piece can play those dice."""
    afuera = [pieza for pieza in posicion.piezas_de(asiento) if CASA < posicion.sitios[pieza] < META]
    if not afuera:
        if posicion.carcel:
            return "de la cárcel se sale con un par"
        cinco = SALIR in (*dados, sum(dados))
        return "en la salida ya hay dos fichas" if cinco else "para salir hace falta un 5"
    if isinstance(posicion, DeParchis):
        topes = [(pieza, posicion.tope(pieza, pasos)) for pieza in afuera for pasos in dados if pasos]
        if cortes := [posicion.hay_barrera(pieza, tope) for pieza, tope in topes if tope != META]:
            return "una barrera cierra el paso" if any(cortes) else "en una casilla solo caben dos"
    return "a la meta se entra con el número exacto"
