"""The value of each sowing, and why."""

from __future__ import annotations

from ..tipos import Analisis, Calculo, Valorada
from .busqueda import HASTA_EL_FINAL, Agotada, Busqueda, en_juego
from .siembra import GRANEROS, Estado, amenaza, dueno, jugables, robadas, sembrar, semillas

_ROBO_NOTABLE = 3


def analizar(e: Estado, presupuesto: int) -> Calculo[Analisis]:
    valores, exacto = yield from _valorar(e, presupuesto)
    jugadas: list[Valorada] = []
    for hoyo in sorted(valores, key=lambda hoyo: (-valores[hoyo], -hoyo)):
        cierre = _final(valores[hoyo]) if exacto else _frente_a_las_demas(hoyo, valores)
        porque = _que_hace(e, hoyo) + cierre + "."
        jugadas.append({"jugada": {"t": "sembrar", "hoyo": hoyo}, "valor": valores[hoyo], "porque": porque})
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
    # Solving costs about twice as much with every two seeds.
    if 2 ** (en_juego(e) // 2) <= 16 * presupuesto // 100:
        busqueda.tope = presupuesto * 3 // 4
        if (yield from a_hondura(HASTA_EL_FINAL)):
            return valores, True
        # Its table now mixes proofs with estimates, which would favour the pits that it reached.
        presupuesto -= busqueda.nodos
        busqueda = Busqueda(e["en_vacio"])
    busqueda.tope = presupuesto
    for hondura in range(3, 40):
        if busqueda.nodos > presupuesto / 2 or not (yield from a_hondura(hondura)):
            break
    return valores, False


def _final(valor: int) -> str:
    if valor > 0:
        return f"; jugando bien, ganas por {valor}"
    return f"; si el rival no falla, pierdes por {-valor}" if valor else "; jugando bien, empatas"


def _frente_a_las_demas(hoyo: int, valores: dict[int, int]) -> str:
    diferencia = valores[hoyo] - max(
        (v for otro, v in valores.items() if otro != hoyo), default=valores[hoyo]
    )
    if diferencia > 0:
        return f"; le calculo {diferencia} más de ventaja que a cualquier otro hoyo"
    return f"; le calculo {-diferencia} menos que al mejor hoyo" if diferencia else ""


def _que_hace(e: Estado, hoyo: int) -> str:
    yo, antes = dueno(hoyo), e["hoyos"]
    despues, siembra = sembrar(e, hoyo)
    hoyos = despues["hoyos"]
    guardadas = hoyos[GRANEROS[yo]] - antes[GRANEROS[yo]]
    if despues["turno"] is None:
        return f"Terminas la partida con {semillas(hoyos[GRANEROS[yo]])} en tu granero"
    if siembra["repite"]:
        presa = amenaza(despues, yo)
        if presa >= _ROBO_NOTABLE:
            return f"Repites, y enseguida puedes capturar {presa} semillas"
        return "La última cae en tu granero y repites"

    peligro = amenaza(despues, 1 - yo)
    if robadas(siembra):
        captura = f"Le capturas {semillas(robadas(siembra))} al rival"
        return f"{captura}, aunque te puede capturar {peligro}" if peligro >= _ROBO_NOTABLE else captura
    if peligro >= _ROBO_NOTABLE:
        return f"Dejas {peligro} semillas a tiro del rival"
    if (salvadas := amenaza(e, 1 - yo)) >= _ROBO_NOTABLE:
        return f"Evitas que te capturen {salvadas} semillas"
    if (presa := amenaza(despues, yo)) >= _ROBO_NOTABLE:
        return f"Amenazas con capturar {presa} semillas"
    if _puede_repetir(e, 1 - yo) and not _puede_repetir(despues, 1 - yo):
        return "Le dañas al rival la jugada con la que repetía"
    if guardadas:
        return f"Guardas {semillas(guardadas)} en tu granero"
    return "Mueves sin pasarle ninguna semilla al rival"


def _puede_repetir(e: Estado, asiento: int) -> bool:
    return any(sembrar(e, hoyo)[1]["repite"] for hoyo in jugables({**e, "turno": asiento}))
