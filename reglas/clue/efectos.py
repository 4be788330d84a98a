"""What each legal move does.

States share whatever a move leaves alone, so a list or a dict is always replaced, never changed.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import TypeVar

from ..juego import comprobar_dados
from ..tipos import Movimiento
from .acta import anotar_mostrada, anotar_sospecha, expediente_nuevo
from .caminos import escribir, leer, tiene_salida
from .cartas import SOSPECHOSOS
from .estado import Estado, Sospecha, Trio, cartas_de, esquinas
from .jugadas import cuarto_actual, pasadizo
from .plano import SALIDAS
from .reparto import cartas_por_mano, repartir

T = TypeVar("T")


def inicial(empieza: int, jugadores: int, variante: str) -> Estado:
    return {
        "variante": variante,
        "fase": "repartir",
        "activo": empieza,
        "turnos": 0,
        "por_mano": cartas_por_mano(jugadores),
        "dados": [],
        "lugares": [list(celda) for celda in SALIDAS[:jugadores]],
        "figuras": {},
        "traidos": [False] * jugadores,
        "fuera": [False] * jugadores,
        "miradas": [[] for _ in range(jugadores)],
        "sospecha": None,
        "acta": "",
        "expedientes": [expediente_nuevo() for _ in range(jugadores)],
        "acusaciones": [],
        "sobre": [],
        "manos": [[] for _ in range(jugadores)],
        "resto": [],
        "mostradas": [],
        "vistas": [""] * jugadores,
    }


def aplicar(e: Estado, m: Movimiento) -> Estado:
    despues = e.copy()
    _EFECTOS[m["t"]](despues, m)
    return despues


def _con(lista: list[T], indice: int, valor: T) -> list[T]:
    return [*lista[:indice], valor, *lista[indice + 1 :]]


def _siguientes(e: Estado) -> list[int]:
    """The other seats, going round from the one whose turn it is."""
    jugadores = len(e["lugares"])
    return [(e["activo"] + salto) % jugadores for salto in range(1, jugadores)]


def _ver(e: Estado, asiento: int, cual: int) -> None:
    if cual not in e["miradas"][asiento]:
        e["miradas"] = _con(e["miradas"], asiento, [*e["miradas"][asiento], cual])


def _llegar(e: Estado, asiento: int, lugar: str | list[int]) -> None:
    e["lugares"] = _con(e["lugares"], asiento, lugar)
    if lugar in esquinas(e):
        _ver(e, asiento, esquinas(e).index(lugar))


def _repartir(e: Estado, m: Movimiento) -> None:
    repartir(e, m)
    e["fase"] = "abrir"


def _tirar(e: Estado, m: Movimiento) -> None:
    e["dados"] = comprobar_dados(m["dados"], 2)
    e["fase"] = "andar" if tiene_salida(e) else "cerrar"


def _ir(e: Estado, m: Movimiento) -> None:
    _llegar(e, e["activo"], escribir(leer(m["a"])))
    e["fase"] = "sospechar" if cuarto_actual(e) else "cerrar"


def _pasadizo(e: Estado, m: Movimiento) -> None:
    _ir(e, {"a": pasadizo(e)})


def _sospechar(e: Estado, m: Movimiento) -> None:
    cuarto = cuarto_actual(e)
    assert cuarto
    sospecha: Sospecha = {
        "asiento": e["activo"],
        "sospechoso": m["sospechoso"],
        "arma": m["arma"],
        "cuarto": cuarto,
        "pasaron": [],
        "refuta": None,
        "carta": None,
    }
    for asiento in _siguientes(e):
        if any(carta in e["manos"][asiento] for carta in cartas_de(sospecha)):
            sospecha["refuta"] = asiento
            break
        sospecha["pasaron"].append(asiento)
    anotar_sospecha(e, sospecha)
    e["figuras"] = {**e["figuras"], m["sospechoso"]: cuarto, m["arma"]: cuarto}

    sombra = list(SOSPECHOSOS).index(m["sospechoso"])
    if sombra < len(e["lugares"]) and not e["fuera"][sombra] and e["lugares"][sombra] != cuarto:
        _llegar(e, sombra, cuarto)
        e["traidos"] = _con(e["traidos"], sombra, True)

    if sospecha["refuta"] is not None:
        e["fase"] = "mostrar"
    else:
        e["fase"] = "mirar" if e["variante"] == "tercera_mano" else "cerrar"


def _mostrar(e: Estado, m: Movimiento) -> None:
    anotar_mostrada(e, m["carta"])
    e["fase"] = "cerrar"


def _mirar(e: Estado, m: Movimiento) -> None:
    _ver(e, e["activo"], m["cual"])
    e["fase"] = "cerrar"


def _acusar(e: Estado, m: Movimiento) -> None:
    acusacion: Trio = {
        "asiento": e["activo"],
        "sospechoso": m["sospechoso"],
        "arma": m["arma"],
        "cuarto": m["cuarto"],
    }
    e["acusaciones"] = [*e["acusaciones"], acusacion]
    if cartas_de(acusacion) == e["sobre"]:
        e["fase"] = "fin"
        return
    e["fuera"] = _con(e["fuera"], e["activo"], True)
    _terminar(e, m)
    if e["fuera"].count(False) == 1:
        e["fase"] = "fin"


def _terminar(e: Estado, m: Movimiento) -> None:
    e["traidos"] = _con(e["traidos"], e["activo"], False)
    suyo = e["expedientes"][e["activo"]].copy()
    suyo["turnos"] += 1
    e["expedientes"] = _con(e["expedientes"], e["activo"], suyo)
    e["activo"] = next(asiento for asiento in _siguientes(e) if not e["fuera"][asiento])
    e["turnos"] += 1
    e["dados"] = []
    e["fase"] = "abrir"


_EFECTOS: dict[str, Callable[[Estado, Movimiento], None]] = {
    "repartir": _repartir,
    "tirar": _tirar,
    "ir": _ir,
    "pasadizo": _pasadizo,
    "sospechar": _sospechar,
    "mostrar": _mostrar,
    "mirar": _mirar,
    "acusar": _acusar,
    "terminar": _terminar,
}
