"""What the view shows of a position, so that it holds no rule: previews, notes and the status line."""

from __future__ import annotations

from typing import TypedDict

from .de_parchis import SALIR, DeParchis
from .de_parques import INTENTOS, DeParques
from .estado import Ficha, ficha_de
from .posicion import CORONAR, NINGUNA, TERCERA, Jugada, Posicion, Turno, gastar
from .tablero import CASA, META


class Previa(TypedDict):
    dueno: int  # whose piece moves
    hasta: int
    comidas: list[Ficha]
    gasta: list[int]  # the dice that it spends, by index
    suma: bool
    soplo: Ficha | None  # the piece that is jailed for it, however the rest of the roll is played
    texto: str


class Apuntes(TypedDict):
    quien: int | None  # the seat to move
    dueno: int  # whose pieces it plays
    fichas: list[list[str]]  # each piece and its place, in words
    barreras: list[list[bool]]
    frenos: dict[str, list[str]]  # by steps and piece of `dueno`: why it cannot play them
    dados: int  # how many the next roll throws
    intentos: int  # tries left at leaving jail, the next one included; 0 where the rule does not apply
    coronar: bool
    soplo: Ficha | None  # the piece that is jailed unless this roll eats


def previa(posicion: Posicion, t: Turno, jugada: Jugada) -> Previa:
    pieza, pasos = jugada
    f, marca = posicion.f, len(posicion.diario)
    hasta, comidas, soplada = (
        posicion.destino(jugada),
        posicion.come(jugada),
        soplo_seguro(posicion, t, jugada),
    )
    gasta = [i for i, queda in enumerate(gastar(t, pasos)) if queda != (t.dado, t.otro)[i]]
    verbo = "sacar" if posicion.sitios[pieza] == CASA else "llevar"
    texto = "coronar" if pasos == CORONAR else f"{verbo} a {posicion.lugar(pieza, hasta)}"
    posicion.llevar(pieza, hasta)
    if comidas:
        texto += f" y comer {nombrar(posicion, comidas)}"
    elif posicion.en_barrera(pieza):
        texto += " y armar barrera"
    elif f.es_segura(pieza, hasta):
        texto += ", seguro"
    posicion.volver(marca)
    return {
        "dueno": f.asiento[pieza],
        "hasta": hasta,
        "comidas": [ficha_de(posicion, comida) for comida in comidas],
        "gasta": gasta,
        "suma": len(gasta) == 2,
        "soplo": ficha_de(posicion, t.soplo) if soplada else None,
        "texto": texto + ("; te soplan una ficha" if soplada else ""),
    }


def soplo_seguro(posicion: Posicion, t: Turno, jugada: Jugada) -> bool:
    """Whether every way to finish the roll after this move ends in a soplo."""
    if t.soplo == NINGUNA:
        return False
    marca = len(posicion.diario)
    sigue = posicion.jugar(t, jugada)
    if sigue.jugadas:
        seguro = all(soplo_seguro(posicion, sigue, otra) for otra in sigue.jugadas)
    else:
        seguro = posicion.sitios[t.soplo] == CASA
    posicion.volver(marca)
    return seguro


def nombrar(posicion: Posicion, piezas: list[int]) -> str:
    """«una ficha verde», «2 fichas»."""
    return f"una {posicion.f.nombre(piezas[0])}" if len(piezas) == 1 else f"{len(piezas)} fichas"


def apuntes(posicion: Posicion, t: Turno) -> Apuntes:
    f, piezas = posicion.f, posicion.piezas_de(t.asiento)
    return {
        "quien": t.asiento if posicion.ganador() is None else None,
        "dueno": posicion.dueno(t.asiento),
        "fichas": [[_describir(posicion, pieza) for pieza in suyas] for suyas in f.piezas],
        "barreras": [[posicion.en_barrera(pieza) for pieza in suyas] for suyas in f.piezas],
        "frenos": {
            str(pasos): [freno(posicion, t, (pieza, pasos)) for pieza in piezas]
            for pasos in cuentas(posicion, t)
        },
        "dados": posicion.cuantos_dados(t.asiento),
        "intentos": posicion.intentos(t) if isinstance(posicion, DeParques) else 0,
        "coronar": t.racha == TERCERA,
        "soplo": None if t.soplo == NINGUNA else ficha_de(posicion, t.soplo),
    }


def cuentas(posicion: Posicion, t: Turno) -> list[int]:
    """The bonus that is due, or else the dice that are left and, in Parqués, their sum."""
    pasos = [t.premio] if t.premio else [t.dado, t.otro, t.dado + t.otro if posicion.carcel else 0]
    return list(dict.fromkeys(filter(None, pasos)))


def indicacion(posicion: Posicion, t: Turno) -> str:
    """Only what can be done now: it is worded from the legal moves, never from the dice alone."""
    if not t.jugadas:
        return _para_tirar(posicion, t)
    if t.racha == TERCERA:
        return "¡Tres pares! Escoge una ficha para coronar"
    if t.premio:
        return f"¡Cuenta {t.premio}! Toca una ficha"
    if t.soplo != NINGUNA and any(posicion.come(jugada) for jugada in t.jugadas):
        return "Come, o te soplan la ficha"
    if all(posicion.sitios[pieza] == CASA for pieza, _ in t.jugadas):
        return f"{'Con el 5' if SALIR in (t.dado, t.otro) else 'Suman 5:'} saca una ficha"
    if _debe_abrir(posicion, t):
        return "Con el 6, abre la barrera"
    dados = [dado for dado in {t.dado: 0, t.otro: 0} if any(pasos == dado for _, pasos in t.jugadas)]
    suma = t.dado and t.otro and any(pasos == t.dado + t.otro for _, pasos in t.jugadas)
    if len(dados) == 2:
        return "Juega un dado o la suma" if suma and posicion.carcel else "Escoge un dado y toca una ficha"
    if suma:
        return f"Juega el {dados[0]} o {'la suma' if posicion.carcel else 'saca una ficha'}"
    ajena = posicion.dueno(t.asiento) != t.asiento
    return f"{'Mueve una ficha de tu pareja con' if ajena else 'Escoge una ficha para jugar'} el {dados[0]}"


def _para_tirar(posicion: Posicion, t: Turno) -> str:
    un_dado = posicion.cuantos_dados(t.asiento) == 1
    if isinstance(posicion, DeParques):
        if intentos := posicion.intentos(t):
            if intentos == INTENTOS:
                return "Tira: tienes 3 intentos para sacar par"
            return f"Tira otra vez: {'último intento' if intentos == 1 else f'te quedan {intentos} intentos'}"
        if t.racha + 1 == TERCERA and not un_dado:
            return "Tira otra vez: con otro par, coronas"
    elif t.racha + 1 == TERCERA:
        return f"Tira otra vez, y que no sea {'6' if un_dado else 'par'}"
    return "Tira otra vez" if t.racha else "Tira el dado" if un_dado else "Tira los dados"


def _debe_abrir(posicion: Posicion, t: Turno) -> bool:
    return t.dado >= 6 and posicion.f.colores == 1 and posicion.en_barrera(t.jugadas[0][0])


def freno(posicion: Posicion, t: Turno, jugada: Jugada) -> str:
    """Why a piece of the seat to move cannot play one of `cuentas`; "" if it can."""
    pieza, pasos = jugada
    sitio = posicion.sitios[pieza]
    if jugada in t.jugadas:
        return ""
    if sitio == META:
        return "Esa ficha ya llegó a la meta."
    if sitio != CASA and sitio + pasos > META:
        return f"Con {pasos} se pasa: llega a la meta con {META - sitio} exacto."
    if not isinstance(posicion, DeParchis):
        return "De la cárcel se sale con un par."
    if sitio == CASA:
        return _freno_en_casa(t, pieza)
    tope = posicion.tope(pieza, pasos)
    if tope == NINGUNA:
        return "Con el 5 hay que sacar ficha." if pasos == SALIR else "Con un 6 hay que abrir la barrera."
    if posicion.hay_barrera(pieza, tope):
        return f"La barrera de {posicion.lugar(pieza, tope)} le cierra el paso."
    return f"En {posicion.lugar(pieza, tope)} ya hay dos fichas."


def _freno_en_casa(t: Turno, pieza: int) -> str:
    if t.premio:
        return f"Los {t.premio} los cuenta una ficha que ya salió."
    if (pieza, SALIR) in t.jugadas:
        return "Esa ficha sale con 5."
    if SALIR in (t.dado, t.otro, t.dado + t.otro):
        return "En esa salida ya hay dos fichas."
    return "Para salir hace falta un 5."


def _describir(posicion: Posicion, pieza: int) -> str:
    """A piece and where it stands, for a screen reader."""
    f, sitio = posicion.f, posicion.sitios[pieza]
    texto = f"{f.nombre(pieza).capitalize()} de {{{f.asiento[pieza]}}} en {posicion.lugar(pieza)}"
    if f.es_segura(pieza, sitio):
        texto += ", seguro"
    if posicion.en_barrera(pieza):
        texto += ", en barrera"
    return f"{texto}, a {META - sitio} de la meta" if CASA < sitio < META else texto
