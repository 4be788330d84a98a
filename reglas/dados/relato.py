"""The account of a move, and what the view shows beside the state."""

from __future__ import annotations

from typing import Any, TypedDict

from ..tipos import Movimiento, Relato, TipoSuceso
from ..voces import enumerar
from .casillas import (
    BONO,
    CASILLAS,
    CINCO,
    EXTRA,
    FULL,
    GRANDE,
    META,
    anotar,
    bono_posible,
    iguales,
    paga,
)
from .estado import Estado, Hoja, hay_comodin, mi_resto, pagos, resto_de, suma_arriba, tiros_que_quedan
from .jugadas import guardados, valor_de
from .manos import CARAS
from .palabras import lo_guardado, nombre, regla_del_comodin
from .turno import por_promedio

# How far a roll must move the expected final score to be remarked on.
SUERTE = 10
MALA_SUERTE = -8


class Premio(TypedDict):
    puntos: int  # written in the box
    bono: int
    extra: int


def premio(e: Estado, casilla: int, pago: int) -> Premio:
    resto = mi_resto(e)
    extra = EXTRA if resto.con_extra and hay_comodin(e) else 0
    return {"puntos": pago, "bono": anotar(resto, casilla, pago)[0] - pago, "extra": extra}


def apuntar(e: Estado) -> dict[str, Any]:
    return {
        "hojas": [_resumen(hoja) for hoja in e["hojas"]],
        "premios": {CASILLAS[casilla]: premio(e, casilla, pago) for casilla, pago in pagos(e).items()},
        "quedan": tiros_que_quedan(e),
        "comodin": regla_del_comodin(e),
    }


def _resumen(hoja: Hoja) -> dict[str, Any]:
    arriba = suma_arriba(hoja)
    bono = "ganado" if arriba >= META else "posible" if bono_posible(resto_de(hoja)) else "perdido"
    return {"arriba": arriba, "bono": bono, "extra": EXTRA * hoja["extras"]}


def relatar(antes: Estado, m: Movimiento, despues: Estado) -> Relato:
    asiento = antes["turno"]
    assert asiento is not None
    tipos, texto, detalle = _tiro(antes, m, despues) if m["t"] == "tirar" else _apunte(antes, m)
    return {
        "asiento": asiento,
        "jugada": m,
        "sucesos": [{"tipo": tipo, "asiento": asiento} for tipo in tipos],
        "texto": f"{{{asiento}}} {texto}.",
        "detalle": detalle,
    }


def _tiro(antes: Estado, m: Movimiento, despues: Estado) -> tuple[list[TipoSuceso], str, None]:
    texto = f"sacó {enumerar([str(cara) for i, cara in enumerate(m['dados']) if i not in m['guardar']])}"
    if m["guardar"]:
        texto = f"guardó {lo_guardado(antes, m)}, y {texto}"
    if iguales(m["dados"]) == 5:
        return ["tiro", "fiesta"], f"{texto}: cinco iguales", None
    return ["tiro", *_fortuna(antes, m, despues)], texto, None


def _fortuna(antes: Estado, m: Movimiento, despues: Estado) -> list[TipoSuceso]:
    turno, quedan = por_promedio(mi_resto(antes)), tiros_que_quedan(despues)
    salto = turno.valor_de_tirada(m["dados"], quedan) - valor_de(turno, antes, m)
    if salto >= SUERTE or pagos(despues).get(GRANDE):
        return ["suerte"]
    if quedan or salto >= 0:
        return []
    if _falto_un_dado(antes, m):
        return ["casi"]
    return ["mala_suerte"] if salto <= MALA_SUERTE else []


def _falto_un_dado(antes: Estado, m: Movimiento) -> bool:
    """Whether the one die that was rolled could have completed a big box, and completed none."""
    resto, caras = mi_resto(antes), guardados(antes, m)
    metas = [c for c in (FULL, GRANDE, CINCO) if resto.libres >> c & 1 or (c == CINCO and resto.con_extra)]

    def cumple(dados: list[int]) -> bool:
        return any(paga(casilla, dados) for casilla in metas)

    return len(caras) == 4 and not cumple(m["dados"]) and any(cumple([*caras, cara]) for cara in CARAS)


def _apunte(antes: Estado, m: Movimiento) -> tuple[list[TipoSuceso], str, Premio]:
    casilla = CASILLAS.index(m["casilla"])
    ganado = premio(antes, casilla, pagos(antes)[casilla])
    hechos = [
        f"anotó {ganado['puntos']} en {nombre(casilla)}" if ganado["puntos"] else f"tachó {nombre(casilla)}"
    ]
    if ganado["bono"]:
        hechos.append(f"ganó el bono de {BONO}")
    if ganado["extra"]:
        hechos.append(f"sumó {EXTRA} por el comodín")
    tipos: list[TipoSuceso] = []
    if ganado["bono"] or ganado["extra"] or (ganado["puntos"] and casilla in (GRANDE, CINCO)):
        tipos = ["logro"]
    elif not ganado["puntos"]:
        tipos = ["nada"]
    return tipos, enumerar(hechos), ganado
