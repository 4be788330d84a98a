import re
from random import Random

import pytest

from reglas.cajas import CAJAS
from reglas.cajas.rejilla import libres
from reglas.tipos import resultado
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
        (DOS_Y_SIETE, "Regala estas dos y te llevas la cadena de 7; jugando bien, ganas por 5."),
        (CUATRO_Y_DOCE, "Regala estas cuatro y te llevas la cadena de 12; jugando bien, ganas por 8."),
    ],
)
def test_the_hint_explains_the_double_cross(e, porque):
    assert analizar(e)["jugadas"][0]["porque"] == porque


def comer(e):
    """Takes every box on offer, by the public rules: the state afterwards, and how many they were."""
    antes = sum(CAJAS.puntos(e))
    while cierran := [m for m in CAJAS.movimientos(e) if CAJAS.previa(e, m)["cajas"]]:
        e = CAJAS.aplicar(e, cierran[0])
    return e, sum(CAJAS.puntos(e)) - antes


def regalos(e):
    return [comer(CAJAS.aplicar(e, linea(numero)))[1] for numero in libres(e)]


def test_every_sentence_is_true_of_its_line():
    dichas = set()
    for e in [*finales(13, 48), *finales(8, 48), DOS_Y_SIETE]:
        jugadas, antes = analizar(e)["jugadas"], dict(zip(libres(e), regalos(e)))
        seguras = [j["valor"] for j in jugadas if not antes[j["jugada"]["linea"]]]
        for j in jugadas:
            cerradas = len(CAJAS.previa(e, j["jugada"])["cajas"])
            comido, botin = comer(CAJAS.aplicar(e, j["jugada"]))
            luego = regalos(comido) if re.search("Regala estas|No regalas", j["porque"]) else []
            hechos = {
                r"Cierra esta caja": cerradas == 1,
                r"Cierra dos cajas": cerradas == 2,
                r"(?:detrás hay|Le dejas|Regalas|aquí das) (\d+)": botin,
                r"estas dos|últimas dos": botin == 2,
                r"No regalas nada": not botin,
                r"quedan? (\d+) líneas? segura": luego.count(0),
                r"ninguna línea segura": 0 not in luego,
                r"aún hay líneas seguras": bool(seguras),
                r"Sacrifica (\d+)": j["valor"] > max(seguras, default=99) and botin,
                r"Toca regalar": not seguras,
                r"lo mínimo: (\d+)": botin == min(antes.values()) and botin,
                r"te llevas (?:la cadena|el anillo) de (\d+)": len(set(luego)) == 1 and luego[0],
                r"abrirte al menos (\d+)": min(luego, default=0),
                r"gasta la próxima": 0 in luego,
            }
            halladas = {patron: m for patron in hechos if (m := re.search(patron, j["porque"]))}
            assert halladas, j
            for patron, m in halladas.items():
                assert hechos[patron] == (int(m[1]) if m.groups() else True), (e, j)
            dichas.update(halladas)
    assert dichas == set(hechos)


@pytest.mark.parametrize("quedan", [60, 44, 38])
def test_an_estimate_promises_no_result_and_keeps_to_its_budget(quedan):
    e = jugada_hasta(5, quedan, Random(1), 0)
    analisis = analizar(e, CAJAS.vistazo)
    assert not analisis["exacto"]
    assert len(analisis["jugadas"]) == quedan
    assert not any(re.search("ganas|pierdes|empatas", j["porque"]) for j in analisis["jugadas"])
    assert sum(CAJAS.analizar(e, CAJAS.vistazo)) < 2 * CAJAS.vistazo
