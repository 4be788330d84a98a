import re

from reglas.mancala import MANCALA
from reglas.tipos import resultado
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


def test_every_sentence_is_true_of_its_move():
    dichas = set()
    for e in [*finales(40, 25), *finales(25, 25), *finales(6, 40)]:
        yo, rival = e["turno"], 1 - e["turno"]
        for j in analizar(e, 100)["jugadas"]:
            tras, previa = MANCALA.aplicar(e, j["jugada"]), MANCALA.previa(e, j["jugada"])
            fila_rival = slice(7 * rival, 7 * rival + 6)
            hechos = {
                r"Terminas la partida con (\d+)": tras["turno"] is None and MANCALA.puntos(tras)[yo],
                r"[Rr]epites": tras["turno"] == yo,
                r"(?:puedes|Amenazas con) capturar (\d+)": mayor_captura(tras, yo),
                r"Le capturas (\d+)": previa["captura"] and previa["captura"]["semillas"],
                r"(?:te puede capturar|Dejas) (\d+)": mayor_captura(tras, rival),
                r"Evitas que te capturen (\d+)": mayor_captura(tras, rival) < 3 and mayor_captura(e, rival),
                r"la que repetía": not any(p["repite"] for p in previas(tras, rival)),
                r"Guardas (\d+)": MANCALA.puntos(tras)[yo] - MANCALA.puntos(e)[yo],
                r"sin pasarle ninguna": tras["hoyos"][fila_rival] == e["hoyos"][fila_rival],
            }
            halladas = {patron: m for patron in hechos if (m := re.search(patron, j["porque"]))}
            assert halladas, j
            for patron, m in halladas.items():
                assert hechos[patron] == (int(m[1]) if m.groups() else True), (e, j)
            dichas.update(halladas)
    assert dichas == set(hechos)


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
    assert mejor["porque"].startswith("Repites, y enseguida puedes capturar 9 semillas; jugando bien, ganas")
