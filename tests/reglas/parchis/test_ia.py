import math
import re
from collections import Counter
from itertools import islice, product
from random import Random

import pytest

from herramientas.parchis_entrenar import Receta, entrenar
from mesa.arena import Duelo, enfrentar, tasa
from reglas import resultado
from reglas.parchis import PARCHIS, PARCHIS2
from reglas.parchis.busqueda import Busqueda
from reglas.parchis.posicion import Posicion
from reglas.parchis.red import NEURONAS, UNO, Red, entrenada, juntar
from reglas.parchis.tablero import CASA, META, PASILLO, RUTAS, SEGURAS
from tests.reglas.parchis.posiciones import de, en, estados, legales, mesa, mover, tirar

AMBOS = pytest.mark.parametrize("juego", [PARCHIS, PARCHIS2], ids=["parchis", "parchis2"])


def tiradas(e):
    return [tirar(e, *dados) for dados in product(range(1, 7), repeat=len(e["fichas"][0]) // 4)]


def fuerza_bruta(e, asiento, hondura):
    """The chance that `asiento` wins, by public calls alone, asking the network after `hondura` rolls."""
    juego = de(e)
    if fin := juego.fin(e):
        return float(fin["ganadores"] == [asiento])
    if legales(e):
        valores = [fuerza_bruta(mover(e, *jugada), asiento, hondura) for jugada in legales(e)]
        return max(valores) if e["turno"] == asiento else min(valores)
    if hondura:
        valores = [fuerza_bruta(despues, asiento, hondura - 1) for despues in tiradas(e)]
        return math.fsum(valores) / len(valores)
    valor = entrenada(juego is PARCHIS2).valorar(Posicion(e["fichas"]), e["turno"])
    valor = valor if e["turno"] == asiento else 1 - valor
    if e["racha"] == 2:
        valor += (fuerza_bruta(tiradas(e)[-1], asiento, 0) - valor) / 6
    return valor


def analizar(e, presupuesto=None):
    return resultado(de(e).analizar(e, presupuesto or de(e).a_fondo))["jugadas"]


def test_packed_integers_compute_a_plain_network():
    azar = Random(1)
    pesos = [[azar.randint(-64, 64) * UNO // 256 for _ in range(NEURONAS)] for _ in range(40)]
    red = Red([juntar(fila) for fila in pesos])
    for _ in range(50):
        encendidos = azar.sample(range(40), 12)
        neuronas = [max(0, sum(pesos[r][i] for r in encendidos)) / UNO for i in range(NEURONAS)]
        ventaja = sum(neuronas[: NEURONAS // 2]) - sum(neuronas[NEURONAS // 2 :])
        esperado = pytest.approx(1 / (1 + math.exp(-ventaja)), abs=0.01)
        assert red.propagar(encendidos)[0] == esperado
    assert Red.desempacar(red.empacar()).filas == red.filas


def test_self_play_learns_that_a_lead_is_good():
    red = entrenar(Receta(1, 60, 0.01))
    posicion = Posicion(mesa([META, META, 60, 66], [3])["fichas"])
    assert red.valorar(posicion, 0) > 0.6 > 0.4 > red.valorar(posicion, 1)


@AMBOS
def test_a_hint_is_the_expectimax_that_brute_force_finds(juego):
    elecciones = [e for e in estados(juego, 2) if len(legales(e)) > 1]
    if juego is PARCHIS2:  # brute force is dear with two dice: the last die only, with few pieces to move
        elecciones = [e for e in elecciones if len(legales(e)) < 4 and 0 in e["pendientes"]][::6]
    comparadas = 0
    for e in elecciones:
        for valorada in analizar(e):
            despues = juego.aplicar(e, valorada["jugada"])
            if not legales(despues):
                assert valorada["valor"] == pytest.approx(100 * fuerza_bruta(despues, e["turno"], 1) - 50)
                comparadas += 1
    assert comparadas > 5


@AMBOS
def test_a_glance_plans_the_whole_roll_as_brute_force_does(juego):
    for e in islice(filter(legales, estados(juego, 3)), 0, None, 4):
        valoradas = analizar(e, juego.vistazo)
        assert sorted((v["jugada"]["ficha"], v["jugada"]["pasos"]) for v in valoradas) == legales(e)
        assert [v["valor"] for v in valoradas] == sorted((v["valor"] for v in valoradas), reverse=True)
        for v in valoradas:
            exacto = fuerza_bruta(juego.aplicar(e, v["jugada"]), e["turno"], 0)
            assert v["valor"] == pytest.approx(100 * exacto - 50)


@AMBOS
def test_luck_is_nothing_on_average(juego):
    def para(asiento, e):
        return analizar(e, juego.vistazo)[0]["valor"] * (1 if e["turno"] == asiento else -1)

    # A roll that cannot be played leads straight to the next, whose value looks one roll further.
    jugables = (e for e in estados(juego, 4) if not legales(e) and all(map(legales, tiradas(e))))
    for e in list(islice(jugables, 0, 40, 8)):
        despues = [para(e["turno"], tirada) for tirada in tiradas(e)]
        assert para(e["turno"], e) == pytest.approx(math.fsum(despues) / len(despues))


def test_a_last_race_is_valued_near_its_exact_chance():
    # Each needs a 1, and a 6 rolls again: a turn wins with chance p.
    p = (1 + 1 / 6 + 1 / 36) / 6
    e = mesa([META - 1, META, META, META], [META - 1, META, META, META])
    assert analizar(e)[0]["valor"] == pytest.approx(100 / (2 - p) - 50, abs=4)


def caras_que_comen(e, ficha):
    """With how many faces the rival would eat that piece with its first move."""
    asiento = e["turno"]
    colores = len(e["fichas"][0]) // 4
    suyo = {**mesa([], [], colores), "fichas": e["fichas"], "turno": 1 - asiento}
    return sum(
        any(mover(tirada, *jugada)["fichas"][asiento][ficha] == CASA for jugada in legales(tirada))
        for tirada in (tirar(suyo, *[cara] * colores) for cara in range(1, 7))
    )


@AMBOS
def test_advice_says_only_what_is_true(juego):
    dichas = Counter()
    for e in (e for semilla in range(3) for e in estados(juego, semilla) if legales(e)):
        asiento = e["turno"]
        for valorada in analizar(e, juego.vistazo):
            frase, ficha = valorada["porque"], valorada["jugada"]["ficha"]
            despues = juego.aplicar(e, valorada["jugada"])
            assert frase.endswith("y ganas.") == bool(juego.fin(despues))
            if juego.fin(despues) or " y sigue" in frase or " y lleva" in frase or "después" in frase:
                continue  # it speaks of a position further on
            mias, hasta = despues["fichas"][asiento], despues["fichas"][asiento][ficha]
            celdas = [RUTAS[asiento][f][p] for f, p in enumerate(mias)]
            riesgo = caras_que_comen({**despues, "turno": asiento}, ficha)
            hechos = {
                "te comes": despues["fichas"][1 - asiento] != e["fichas"][1 - asiento],
                "cuentas 20": despues["premio"] == 20,
                "cuentas 10": despues["premio"] == 10,
                "llegas a la meta": hasta == META,
                "entras al pasillo": e["fichas"][asiento][ficha] < PASILLO <= hasta,
                "armas en": celdas.count(celdas[ficha]) == 2,
                "que es un seguro": celdas[ficha] + 1 in SEGURAS and not riesgo,
                "con un número": riesgo == 1,
                "números del dado": f"con {riesgo} números" in frase,
                "nadie te alcanza": not riesgo,
                "estabas a tiro": "estabas" in frase and caras_que_comen(e, ficha) > 0,
            }
            for dicho, cierto in hechos.items():
                if dicho in frase:
                    assert cierto, frase
                    dichas[dicho] += 1
            if nombrada := re.search(r"(?:en|llegas a) la casilla (\d+)(?! del|\d)", frase):
                assert int(nombrada[1]) == celdas[ficha] + 1, frase
    assert len(dichas) >= 10


def test_sin_piedad_adds_both_dice_up_to_eat_and_says_so():
    # Nothing else stops the rival's last piece.
    e = tirar(mesa([en(38), 5, *[META] * 6], [en(48, 1), *[META] * 7], colores=2), 4, 6)
    assert "después" in analizar(e)[0]["porque"]
    for _ in range(2):
        e = PARCHIS2.aplicar(e, PARCHIS2.ia(e, "dificil", Random(0)))
    assert e["fichas"][1][0] == CASA


def test_sin_piedad_does_not_pass_up_a_capture_to_hang_back():
    e = tirar(mesa([1, 12, 12], [en(33, 1)], colores=2), 4, 6)
    for _ in range(2):
        e = PARCHIS2.aplicar(e, PARCHIS2.ia(e, "dificil", Random(0)))
    assert e["fichas"][1][0] == CASA


def test_pruning_still_sees_a_capture_that_takes_both_dice():
    # No die alone favours the piece that can eat.
    e = mesa([en(38), 5, 12, *[META] * 5], [en(48, 1), *[META] * 7], colores=2)
    completa, podada = (Busqueda(Posicion(e["fichas"]), entrenada(True), podar) for podar in (False, True))
    assert resultado(podada.esperar(0, 0, -1)) == pytest.approx(
        resultado(completa.esperar(0, 0, -1)), abs=0.01
    )
    assert podada.nodos < completa.nodos


def test_sin_piedad_finishes_a_won_game_without_dawdling():
    e = tirar(mesa([META - 3, META - 10, META, META], []), 3)
    for _ in range(2):
        e = PARCHIS.aplicar(e, PARCHIS.ia(e, "dificil", Random(0)))
    assert PARCHIS.fin(e) == {"ganadores": [0]}


@pytest.mark.parametrize(
    ("mias", "suyas", "cara", "ficha"),
    [([1, 4, 30], [], 3, 0), ([1, 45], [en(63, 1)], 4, 1), ([4, 30], [], 3, 0)],
    ids=["barrier", "threat", "safe square"],
)
def test_normal_weighs(mias, suyas, cara, ficha):
    e = tirar(mesa(mias, suyas), cara)
    assert {PARCHIS.ia(e, "normal", Random(s))["ficha"] for s in range(10)} == {ficha}


def test_equal_moves_are_varied():
    e = tirar(mesa([1, 30], []), 1)
    assert {PARCHIS.ia(e, "normal", Random(s))["ficha"] for s in range(20)} == {0, 1}
    e = tirar(mesa([1], [], colores=2), 2, 4)
    assert {PARCHIS2.ia(e, "dificil", Random(s))["pasos"] for s in range(20)} == {2, 4}


def test_suave_takes_a_capture_45_times_in_100_and_else_any_move():
    e, azar = tirar(mesa([1, 10, 20, 20], [en(26, 1)]), 3), Random(5)
    veces = Counter(PARCHIS.ia(e, "facil", azar)["ficha"] for _ in range(4000))
    assert [veces[f] / 4000 for f in range(4)] == pytest.approx([0.45 + 0.55 / 4] + [0.55 / 4] * 3, abs=0.025)


@pytest.mark.parametrize(
    ("juego", "niveles", "partidas"),
    [
        ("parchis", ("normal", "facil"), 40),
        ("parchis", ("dificil", "normal"), 60),
        ("parchis2", ("normal", "facil"), 10),
        ("parchis2", ("dificil", "normal"), 30),
    ],
)
def test_each_level_beats_the_one_below(juego, niveles, partidas):
    assert tasa(enfrentar(Duelo(juego, niveles, {}, semilla=3), partidas)) >= 0.6
