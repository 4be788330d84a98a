import re
from functools import cache
from random import Random

import pytest

from reglas.cajas import CAJAS
from reglas.cajas.rejilla import libres, rejilla
from reglas.tipos import resultado
from tests.reglas.afirmaciones import cotejar_frases, veredictos
from tests.reglas.cajas.apoyo import CUATRO_Y_DOCE, DOS_Y_SIETE, finales, jugada_hasta, linea, valores_exactos


def analizar(e, presupuesto=CAJAS.a_fondo):
    return resultado(CAJAS.analizar(e, presupuesto))


@pytest.mark.parametrize(("quedan", "cuantos"), [(5, 60), (11, 120), (16, 36)])
def test_every_value_and_verdict_matches_the_solved_ending(quedan, cuantos):
    for e in finales(quedan, cuantos):
        analisis, exactos = analizar(e), valores_exactos(e)
        assert analisis["exacto"]
        assert [j["valor"] for j in analisis["jugadas"]] == sorted(exactos.values(), reverse=True)
        for j in analisis["jugadas"]:
            valor = exactos[j["jugada"]["linea"]]
            final = f"ganas por {valor}." if valor > 0 else f"pierdes por {-valor}." if valor else "empatas."
            assert j["valor"] == valor
            assert j["porque"].endswith(final)


@pytest.mark.parametrize(
    ("e", "porque"),
    [
        (
            DOS_Y_SIETE,
            "Regala 2 cajas arriba a la izquierda: aseguras la cadena de 7. Jugando bien, ganas por 5.",
        ),
        (
            CUATRO_Y_DOCE,
            "Regala 4 cajas en el centro: aseguras la cadena de 12. Jugando bien, ganas por 8.",
        ),
    ],
)
def test_the_hint_explains_the_double_cross(e, porque):
    assert analizar(e)["jugadas"][0]["porque"] == porque


def comer(e):
    """Takes every box on offer, by the public rules: the state afterwards, and how many they were."""
    antes = sum(CAJAS.puntos(e))
    while 1 in (faltan := CAJAS.apuntes(e)["faltan"]):
        lados = rejilla(e["lado"]).bordes[faltan.index(1)]
        e = CAJAS.aplicar(e, linea(next(n for n in lados if e["lineas"][n] is None)))
    return e, sum(CAJAS.puntos(e)) - antes


def regalos(e):
    return [comer(CAJAS.aplicar(e, linea(numero)))[1] for numero in libres(e)]


def posiciones():
    azar = Random(1)
    yield from (DOS_Y_SIETE, CUATRO_Y_DOCE, *finales(9, 100))
    for n in range(36):
        e = CAJAS.inicial(lado=3 + (n % 9 > 6), jugadores=2 + n % 3)
        while not CAJAS.fin(e):
            yield e
            e = CAJAS.aplicar(e, CAJAS.ia(e, "normal" if n % 2 else "facil", azar))


def zona(e, numero):
    trazo, lado = CAJAS.tablero({"lado": e["lado"]})["lineas"][numero], e["lado"]
    x, y = ((trazo["de"][eje] + trazo["a"][eje]) / 2 for eje in (0, 1))
    alto = "arriba" if 3 * y < lado else "abajo" if 3 * y > 2 * lado else ""
    ancho = "a la izquierda" if 3 * x < lado else "a la derecha" if 3 * x > 2 * lado else ""
    return f"{alto} {ancho}".strip() or "en el centro"


def verdades(e, tasada, tasacion):
    m = tasada["jugada"]
    tras, cerradas = CAJAS.aplicar(e, m), len(CAJAS.previa(e, m)["cajas"])
    comido, botin = comer(tras)
    antes, luego = cache(lambda: regalos(e)), cache(lambda: regalos(comido))

    def se_devuelven():
        """Whether the next seat has a line that closes nothing, and leaves both to one line."""
        dobles = (CAJAS.aplicar(tras, otra) for otra in CAJAS.movimientos(tras))
        return any(
            d["turno"] == e["turno"]
            and any(len(CAJAS.previa(d, x)["cajas"]) == 2 for x in CAJAS.movimientos(d))
            for d in dobles
        )

    return {
        r"((?:arriba|abajo)(?: a la \w+)?|a la \w+|en el centro)": lambda: zona(e, m["linea"]),
        r"una caja": lambda: cerradas == 1,
        r"dos cajas de un trazo": lambda: cerradas == 2,
        r"con (\d+) más por cerrar": lambda: botin,
        r"(?:regal|sacrific)\w+ (\d+) caja": lambda: not cerradas and botin,
        r"las últimas (\d+)": lambda: comido["turno"] is None and botin,
        r"(\d+) cajas? sin cerrar": lambda: not cerradas and comer(e)[1] > 0 and botin,
        r"(?<!de )traz\w+ una línea segura": lambda: not cerradas and not botin,
        r"dej\w+ (\d+) más": lambda: luego().count(0),
        r"solo una más": lambda: luego().count(0) == 1,
        r"ninguna otra": lambda: 0 not in luego(),
        r"en vez de trazar|todavía ha\w+ líneas seguras": lambda: 0 in antes(),
        r"lo mínimo": lambda: botin == min(antes()),
        r"por la punta": se_devuelven,
        r"por el medio": lambda: not se_devuelven(),
        r"asegur\w+ (?:la cadena|el anillo) de (\d+)": lambda: len(set(luego())) == 1 and luego()[0],
        r"regalar al menos (\d+)": lambda: min(luego()),
        r"sin abrir nada más": lambda: botin == comer(e)[1],
        # The test above holds exact values to brute force.
        **veredictos(lambda: tasacion["exacto"] and tasada["valor"]),
    }


def test_every_sentence_is_true_in_every_voice():
    cotejar_frases(CAJAS, posiciones(), verdades, 300, cuantas=2)


@pytest.mark.parametrize("quedan", [60, 44, 38])
def test_an_estimate_promises_no_result_and_keeps_to_its_budget(quedan):
    e = jugada_hasta(5, quedan, Random(1), 0)
    analisis = analizar(e, CAJAS.vistazo)
    assert not analisis["exacto"]
    assert len(analisis["jugadas"]) == quedan
    assert not any(re.search("ganas|pierdes|empatas", j["porque"]) for j in analisis["jugadas"])
    assert sum(CAJAS.analizar(e, CAJAS.vistazo)) < 2 * CAJAS.vistazo
