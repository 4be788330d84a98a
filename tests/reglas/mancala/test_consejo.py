import re
from itertools import islice
from random import Random

from reglas.mancala import MANCALA
from reglas.tipos import resultado
from tests.reglas.afirmaciones import cotejar_frases, veredictos
from tests.reglas.mancala.apoyo import finales, posicion, valores_exactos


def analizar(e, presupuesto=MANCALA.a_fondo):
    return resultado(MANCALA.analizar(e, presupuesto))


def test_every_value_and_verdict_matches_the_solved_ending():
    for e in finales(12, 30):
        analisis, exactos = analizar(e), valores_exactos(e)
        assert analisis["exacto"]
        assert [j["valor"] for j in analisis["jugadas"]] == sorted(exactos.values(), reverse=True)
        for j in analisis["jugadas"]:
            valor = exactos[j["jugada"]["hoyo"]]
            final = f"ganas por {valor}." if valor > 0 else f"pierdes por {-valor}." if valor else "empatas."
            assert j["valor"] == valor
            assert j["porque"].endswith(final)


def previas(e, asiento):
    suyo = {**e, "turno": asiento}
    return [MANCALA.previa(suyo, m) for m in MANCALA.movimientos(suyo)]


def mayor_captura(e, asiento):
    return max((p["captura"]["semillas"] for p in previas(e, asiento) if p["captura"]), default=0)


def posiciones():
    azar = Random(1)
    for n in range(40):
        e = MANCALA.inicial(n % 2, semillas=3 + n % 4, captura=("siempre", "con_semillas")[n // 4 % 2])
        while not MANCALA.fin(e):
            yield e
            e = MANCALA.aplicar(e, MANCALA.ia(e, "facil", azar))


def verdades(e, tasada, tasacion):
    m, yo, rival = tasada["jugada"], e["turno"], 1 - e["turno"]
    tras, previa = MANCALA.aplicar(e, m), MANCALA.previa(e, m)
    pasadas = sum(hoyo // 7 == rival for hoyo in previa["camino"])
    capturadas = previa["captura"]["semillas"] if previa["captura"] else 0
    otras = [t["valor"] for t in tasacion["jugadas"] if t is not tasada]
    ordinal = ("primer", "segundo", "tercer", "cuarto", "quinto", "último")[m["hoyo"] % 7]
    return {
        r"el (\w+) hoyo": lambda: ordinal,
        r"termin\w+ la partida con (\d+)": lambda: tras["turno"] is None and MANCALA.puntos(tras)[yo],
        r"rep\w+ turno": lambda: tras["turno"] == yo,
        r"con (\d+) semillas listas": lambda: mayor_captura(tras, yo),
        r"amenaz\w+ con capturar (\d+)": lambda: mayor_captura(tras, yo),
        r"captur(?:as|aste|ó|aba) (\d+)": lambda: previa["captura"]["semillas"],
        r"(\d+) semillas servidas": lambda: tras["turno"] == rival and mayor_captura(tras, rival),
        r"salv\w+ (\d+)": lambda: mayor_captura(tras, rival) < 3 and mayor_captura(e, rival),
        r"pasar una captura de (\d+)": lambda: tasada["valor"] < max(otras) and mayor_captura(e, yo),
        r"sin cómo repetir": lambda: not any(p["repite"] for p in previas(tras, rival)),
        r"guard\w+ (\d+)": lambda: MANCALA.puntos(tras)[yo] - MANCALA.puntos(e)[yo],
        r"pas\w+ (\d+)": lambda: pasadas,
        r"Lo más caro viene": lambda: (
            max(otras) - tasada["valor"]
            > 4 * max(mayor_captura(e, yo) - capturadas, mayor_captura(tras, rival))
        ),
        r"ninguna semilla": lambda: not pasadas,
        r"unas (\d+) más": lambda: tasada["valor"] - max(otras),
        r"unas (\d+) menos": lambda: max(otras) - tasada["valor"],
        **veredictos(lambda: valores_exactos(e)[m["hoyo"]]),
    }


def test_every_sentence_is_true_in_every_voice():
    cotejar_frases(MANCALA, posiciones(), verdades, 100, cuantas=2)


def test_a_loss_far_larger_than_its_reason_says_where_the_rest_is():
    caras = [
        (MANCALA.decir(e, tasada, "hiciste"), -tasada["hechos"]["brecha"])
        for e in islice(posiciones(), 300)
        for tasada in resultado(MANCALA.tasar(e, 100))["jugadas"]
        if tasada["hechos"]["brecha"] < -12
        and MANCALA.aplicar(e, tasada["jugada"])["turno"] == 1 - e["turno"]
    ]
    assert len(caras) > 10
    for frase, costo in caras:
        assert "Lo más caro" in frase or 4 * max(map(int, re.findall(r"\d+", frase))) >= costo, (frase, costo)


def test_an_estimate_promises_no_result_and_keeps_to_its_budget():
    e = MANCALA.inicial()
    analisis = analizar(e, MANCALA.vistazo)
    assert not analisis["exacto"]
    assert len(analisis["jugadas"]) == 6
    assert not any(re.search("ganas|pierdes|empatas", j["porque"]) for j in analisis["jugadas"])
    assert sum(MANCALA.analizar(e, MANCALA.vistazo)) < MANCALA.vistazo + 6_000


def test_the_hint_finds_a_capture_behind_an_extra_turn():
    e = posicion([1, 0, 0, 0, 1, 1], [9, 1, 0, 0, 0, 1], (16, 18))
    mejor = analizar(e)["jugadas"][0]
    assert mejor["jugada"]["hoyo"] == 5
    assert mejor["porque"].startswith(
        "Siembra el último hoyo: repites turno, con 9 semillas listas para capturar. Jugando bien, ganas"
    )
