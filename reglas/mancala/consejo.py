"""The value of each sowing, and the facts about it."""

from __future__ import annotations

from typing import TypedDict

from ..tipos import Calculo, Tasacion, Tasada
from .busqueda import HASTA_EL_FINAL, Agotada, Busqueda, en_juego
from .siembra import GRANEROS, Estado, amenaza, dueno, jugables, robadas, sembrar


class Hechos(TypedDict):
    exacto: bool
    brecha: int  # its value less the best other pit's
    termina: bool
    granero: int  # afterwards
    guardadas: int
    repite: bool
    robadas: int
    # The most that one sowing could capture: the mover's and the rival's, before and afterwards.
    tenia: int
    tiene: int
    peligraban: int
    peligran: int
    estorba: bool  # the rival could repeat, and no longer can
    pasadas: int  # seeds that fall in the rival's row


def tasar(e: Estado, presupuesto: int) -> Calculo[Tasacion]:
    valores, exacto = yield from _valorar(e, presupuesto)
    jugadas: list[Tasada] = [
        {
            "jugada": {"t": "sembrar", "hoyo": hoyo},
            "valor": valores[hoyo],
            "hechos": _hechos(e, hoyo, valores, exacto),
        }
        for hoyo in sorted(valores, key=lambda hoyo: (-valores[hoyo], -hoyo))
    ]
    return {"jugadas": jugadas, "unidad": "semillas", "exacto": exacto}


def _valorar(e: Estado, presupuesto: int) -> Calculo[tuple[dict[int, int], bool]]:
    busqueda = Busqueda(e["en_vacio"])
    valores = dict.fromkeys(jugables(e), 0)

    def a_hondura(hondura: int) -> Calculo[bool]:
        nuevos = {}
        try:
            for hoyo, supuesto in valores.items():
                nuevos[hoyo] = yield from busqueda.valor(e, hoyo, hondura, supuesto)
        except Agotada:
            return False
        valores.update(nuevos)
        return True

    yield from a_hondura(2)
    # Solving costs about twice as much with every seed, and a try that fails leaves little for an estimate.
    if 2 ** en_juego(e) <= 256 * presupuesto:
        busqueda.tope = presupuesto * 3 // 4
        if (yield from a_hondura(HASTA_EL_FINAL)):
            return valores, True
        # Its table now mixes proofs with estimates, which would favour the pits that it reached.
        presupuesto -= busqueda.nodos
        busqueda = Busqueda(e["en_vacio"])
    busqueda.tope = presupuesto
    for hondura in range(3, 40):
        # A turn deeper brings the total to about 2.5 times, and one cut short is thrown away.
        if 2.5 * busqueda.nodos > presupuesto or not (yield from a_hondura(hondura)):
            break
    return valores, False


def _hechos(e: Estado, hoyo: int, valores: dict[int, int], exacto: bool) -> Hechos:
    yo, (despues, siembra) = dueno(hoyo), sembrar(e, hoyo)
    granero, valor = despues["hoyos"][GRANEROS[yo]], valores[hoyo]
    return {
        "exacto": exacto,
        "brecha": valor - max((v for otro, v in valores.items() if otro != hoyo), default=valor),
        "termina": despues["turno"] is None,
        "granero": granero,
        "guardadas": granero - e["hoyos"][GRANEROS[yo]],
        "repite": siembra["repite"],
        "robadas": robadas(siembra),
        "tenia": amenaza(e, yo),
        "tiene": amenaza(despues, yo),
        "peligraban": amenaza(e, 1 - yo),
        "peligran": amenaza(despues, 1 - yo),
        "estorba": _puede_repetir(e, 1 - yo) and not _puede_repetir(despues, 1 - yo),
        "pasadas": sum(dueno(donde) != yo for donde in siembra["camino"]),
    }


def _puede_repetir(e: Estado, asiento: int) -> bool:
    return any(sembrar(e, hoyo)[1]["repite"] for hoyo in jugables({**e, "turno": asiento}))
