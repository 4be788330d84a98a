"""A move's facts in words, in the four voices."""

from __future__ import annotations

from ..tipos import Tasada, Voz
from ..voces import frase
from .estado import Estado, jugada_de, leer
from .hechos import Hechos, hechos_de
from .pantalla import nombrar
from .posicion import CORONAR, NINGUNA, Posicion
from .tablero import CASA, META, PASILLO

_ERROR = 0.5  # a move that loses this many points is not praised


def decir(e: Estado, tasada: Tasada, voz: Voz) -> str:
    posicion, t = leer(e)
    if not t.jugadas:
        return frase(
            voz, t.asiento, f"[tirar] {'el dado' if posicion.cuantos_dados(t.asiento) == 1 else 'los dados'}"
        )
    h = hechos_de(posicion, t, jugada_de(posicion, t, tasada["jugada"]))
    accion, (bueno, malo) = _accion(posicion, h), _efectos(posicion, h, tasada)
    if not bueno and not malo and h.desde > CASA and h.pasos != CORONAR:
        accion += f" hasta {posicion.lugar(h.pieza, h.hasta).replace('casilla ', '')}"
    return frase(voz, t.asiento, accion, bueno, malo)


def se_puede_elogiar(e: Estado, tasada: Tasada) -> bool:
    """Only a best move, and not if all that can be told of it is a drawback."""
    if tasada["hechos"]["perdida"] >= _ERROR:
        return False
    posicion, t = leer(e)
    bueno, malo = _efectos(posicion, hechos_de(posicion, t, jugada_de(posicion, t, tasada["jugada"])), tasada)
    return bool(bueno) or not malo


def _efectos(posicion: Posicion, h: Hechos, tasada: Tasada) -> tuple[str, str]:
    """What it gains, and what it gives up."""
    bueno, malo = _botin(posicion, h), "" if h.gana else _costo(posicion, h)
    if tasada["hechos"]["perdida"] >= _ERROR:
        return bueno, malo or _descuido(posicion, h)
    return bueno or _abrigo(posicion, h) or _provecho(posicion, h), malo


def _accion(posicion: Posicion, h: Hechos) -> str:
    if h.pasos == CORONAR:
        return f"[coronar] una ficha de {posicion.lugar(h.pieza)}"
    if h.desde == CASA:
        return f"[sacar] una {posicion.f.nombre(h.pieza)}"
    return f"[avanzar] {h.pasos} desde {posicion.lugar(h.pieza)}"


def _botin(posicion: Posicion, h: Hechos) -> str:
    """What the move takes, which is told even of a mistake."""
    premio = f", con {h.premio} de premio" if h.premio else ""
    if h.gana:
        return "[ganar] la partida"
    if h.pasos == CORONAR:
        return "" if h.desde == CASA or h.desde == META - 1 else f"[ahorrar] {META - h.desde} casillas"
    if h.comidas:
        andado = posicion.sitios[h.comidas[0]]
        llevaba = f" que llevaba {andado} casillas" if andado > 1 and len(h.comidas) == 1 else ""
        return f"[comer] {nombrar(posicion, h.comidas)}{llevaba}{premio}"
    return f"[llegar] a la meta{premio}" if h.hasta == META else ""


def _abrigo(posicion: Posicion, h: Hechos) -> str:
    """What the move does for its own piece, or sets up for the die that is left."""
    donde = posicion.lugar(h.pieza, h.hasta)
    if h.soplo or h.pasos == CORONAR:
        return ""
    if h.comida_con:
        return f"[quedar] con un {h.comida_con} para comer"
    if h.desde < PASILLO <= h.hasta:
        return "[entrar] al pasillo, donde nadie come"
    if h.arma:
        return f"[armar] barrera en {donde}"
    if h.desde != CASA and posicion.f.es_segura(h.pieza, h.hasta) and not h.queda_a_tiro:
        return f"[{'escapar' if h.estaba_a_tiro else 'llegar'}] al seguro de {donde}"
    if h.refugio:
        sitio = h.hasta + h.refugio[1]
        refugio = "de la meta" if sitio == META else "del pasillo" if sitio >= PASILLO else "de un seguro"
        return f"[quedar] a un {h.refugio[1]} {refugio}"
    if h.estaba_a_tiro and not h.queda_a_tiro:
        return f"[escapar] a {donde}, fuera de tiro"
    return ""


def _provecho(posicion: Posicion, h: Hechos) -> str:
    """The lesser reasons for a quiet move."""
    if h.soplo or h.pasos == CORONAR:
        return ""
    if h.presa != NINGUNA:
        return f"[amenazar] a la {posicion.f.nombre(h.presa)} de {posicion.lugar(h.presa)}"
    if h.acaba and h.guardada != NINGUNA:
        abrigo = "la barrera" if posicion.en_barrera(h.guardada) else "el seguro"
        return f"[conservar] {abrigo} de {posicion.lugar(h.guardada)}"
    if h.hasta >= PASILLO:
        return f"[quedar] a {META - h.hasta} de la meta"
    if h.acaba and not h.queda_a_tiro and h.olvidada == NINGUNA:
        return "no [dejar] ninguna ficha a tiro"
    return ""


def _costo(posicion: Posicion, h: Hechos) -> str:
    """What the move gives up, which is told even of the best one."""
    if h.soplo:
        return "[perder] una ficha por soplo"
    if h.deja_de_comer:
        return "[dejar] de comer"
    if h.queda_a_tiro and not h.puede_seguir:
        return f"[quedar] a tiro en {posicion.lugar(h.pieza, h.hasta)}"
    return ""


def _descuido(posicion: Posicion, h: Hechos) -> str:
    if h.olvidada != NINGUNA:
        return f"[dejar] a tiro la ficha de {posicion.lugar(h.olvidada)}"
    if h.abre and h.desde < PASILLO:
        return "[abrir] la barrera"
    if (
        posicion.f.es_segura(h.pieza, h.desde)
        and h.hasta < PASILLO
        and not posicion.f.es_segura(h.pieza, h.hasta)
    ):
        return "[salir] del seguro"
    return ""
