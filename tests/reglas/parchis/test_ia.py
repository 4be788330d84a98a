import math
from collections import Counter
from itertools import islice, product
from random import Random

import pytest

from herramientas.parchis_entrenar import Receta, entrenar
from mesa.arena import Duelo, enfrentar, tasa
from reglas import resultado
from reglas.parchis import PARCHIS, PARCHIS2, PARQUES
from reglas.parchis.busqueda import Busqueda
from reglas.parchis.estado import leer
from reglas.parchis.red import NEURONAS, UNO, Red, juntar
from reglas.parchis.tablero import CASA, META
from reglas.parchis.valor import Juez, juez_de
from tests.reglas.parchis.posiciones import (
    PAREJAS,
    TODAS,
    de,
    en,
    estados,
    legales,
    mesa,
    parques,
    partida,
    puesta,
    tirar,
)


def fuerza_bruta(e, hondura):
    """Each seat's value by public calls alone, asking the network after `hondura` rolls."""
    juego = de(e)
    if juego.fin(e) or (not hondura and juego.pronostico(e)):
        return juego.pronostico(e)
    if not juego.pronostico(e):
        valores = [fuerza_bruta(juego.aplicar(e, m), hondura) for m in juego.movimientos(e)]
        return max(valores, key=lambda valor: valor[e["turno"]])
    tiradas = product(range(1, 7), repeat=juego.apuntes(e)["dados"])
    valores = [fuerza_bruta(tirar(e, *dados), hondura - 1) for dados in tiradas]
    return [math.fsum(suyos) / len(valores) for suyos in zip(*valores)]


def tasar(e, presupuesto=None):
    return resultado(de(e).tasar(e, presupuesto or de(e).a_fondo))["jugadas"]


def test_packed_integers_compute_a_plain_network():
    azar = Random(1)
    pesos = [[azar.randint(-64, 64) * UNO // 256 for _ in range(NEURONAS)] for _ in range(40)]
    red = Red([juntar(fila) for fila in pesos])
    for _ in range(50):
        encendidos = azar.sample(range(40), 12)
        neuronas = [max(0, sum(pesos[r][i] for r in encendidos)) / UNO for i in range(NEURONAS)]
        ventaja = sum(neuronas[: NEURONAS // 2]) - sum(neuronas[NEURONAS // 2 :])
        assert red.propagar(encendidos)[0] == pytest.approx(ventaja)
    assert Red.desempacar(red.empacar()).filas == red.filas


def test_self_play_learns_that_a_lead_is_good():
    juez = Juez(entrenar(Receta("", [("parchis", {"ritmo": "rapido"})], 40, 0.01, 0.7)))
    assert juez.valorar(*leer(puesta(PARCHIS, [META, 60], [3], ritmo="rapido")))[0] > 0.6


@pytest.mark.parametrize("tabla", [0, 1, 2])
def test_with_one_die_a_hint_is_the_expectimax_that_brute_force_finds(tabla):
    comparadas = 0
    for e in [e for e in estados(tabla) if len(legales(e)) > 1][::5]:
        for tasada in tasar(e):
            despues = de(e).aplicar(e, tasada["jugada"])
            if not legales(despues):
                assert tasada["valor"] == pytest.approx(fuerza_bruta(despues, 1)[e["turno"]])
                comparadas += 1
    assert comparadas > 5


@TODAS
def test_a_glance_plans_the_whole_roll_as_brute_force_does(tabla):
    for e in islice(filter(legales, estados(tabla)), 0, None, 12):
        tasadas = tasar(e, de(e).vistazo)
        assert sorted((v["jugada"]["ficha"], v["jugada"]["pasos"]) for v in tasadas) == legales(e)
        assert [v["valor"] for v in tasadas] == sorted((v["valor"] for v in tasadas), reverse=True)
        for v in tasadas:
            assert v["valor"] == pytest.approx(fuerza_bruta(de(e).aplicar(e, v["jugada"]), 0)[e["turno"]])


@pytest.mark.parametrize("tabla", [0, 2, 4, 5])
def test_luck_and_errors_add_up_to_the_chart(tabla):
    def para_el_primero(e, tasada=None):
        valor = (tasada or tasar(e, de(e).vistazo)[0])["valor"]
        return -valor if e["turno"] % 2 else valor

    pasos = partida(tabla)
    juego, final = de(pasos[0][0]), pasos[-1][2]
    curva = juego.pronostico(pasos[0][0])[0]
    for e, m, despues in pasos:
        if m["t"] == "tirar":
            assert curva == pytest.approx(juego.pronostico(e)[0])
            curva += para_el_primero(despues) - para_el_primero(e)
        else:
            tasadas = tasar(e, juego.vistazo)
            hecha = next(tasada for tasada in tasadas if tasada["jugada"] == m)
            curva += para_el_primero(e, hecha) - para_el_primero(e, tasadas[0])
    assert curva == pytest.approx(50 if 0 in juego.fin(final)["ganadores"] else -50)


def test_the_search_pauses_however_many_ways_a_roll_can_be_played():
    e = tirar(mesa([1, 9, 30, 40, 2, 13, 27, 50], [en(26, 1), en(33, 1), en(53, 1)], colores=2), 3, 2)
    for calculo in (PARCHIS2.tasar(e, PARCHIS2.a_fondo), PARCHIS2.decidir(e, "dificil", Random(0))):
        tramos = list(calculo)
        assert sum(tramos) > 500 and max(tramos) <= 50


def test_a_last_race_is_valued_near_its_exact_chance():
    # Each needs a 1, and a 6 rolls again: a turn wins with chance p.
    p = (1 + 1 / 6 + 1 / 36) / 6
    e = mesa([META - 1, META, META, META], [META - 1, META, META, META])
    assert tasar(e)[0]["valor"] == pytest.approx(100 / (2 - p) - 50, abs=4)


def test_sin_piedad_adds_both_dice_up_to_eat():
    # Nothing else stops the rival's last piece.
    e = tirar(mesa([en(38), 5, *[META] * 6], [en(48, 1), *[META] * 7], colores=2), 4, 6)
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
    posicion, t = leer(e)
    completa, podada = (Busqueda(posicion, juez_de(posicion), podar) for podar in (False, True))
    assert resultado(podada.esperar(t)) == pytest.approx(resultado(completa.esperar(t)), abs=0.01)


@pytest.mark.parametrize("nivel", ["normal", "dificil"])
def test_a_partner_eats_the_rival_that_costs_the_other_team_most(nivel):
    rivales = [en(26, 1, de_cuantos=4), META, META, META], [en(8, 3, de_cuantos=4), CASA, CASA, CASA]
    e = tirar(puesta(PARCHIS, [1, 51], rivales[0], [META, META, 66, 3], rivales[1], parejas="si"), 3)
    assert PARCHIS.ia(e, nivel, Random(0))["ficha"] == 0


@pytest.mark.parametrize("nivel", ["normal", "dificil"])
def test_an_ai_crowns_a_laggard_and_is_not_blown(nivel):
    e = tirar({**parques([68, CASA, 66, META], [30]), "racha": 2}, 2, 2)
    assert PARQUES.ia(e, nivel, Random(0)) == {"t": "coronar", "ficha": 1}
    e = tirar(parques([33, 4], [1], soplar="si"), 2, 3)
    while legales(e):
        e = PARQUES.aplicar(e, PARQUES.ia(e, nivel, Random(0)))
    assert e["fichas"][1][0] == CASA < min(e["fichas"][0][:2])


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
    ("juego", "opciones", "niveles", "partidas"),
    [
        ("parchis", {}, ("normal", "facil"), 20),
        ("parchis", {}, ("dificil", "normal"), 40),
        ("parchis", {**PAREJAS, "ritmo": "rapido"}, ("dificil", "normal"), 16),
        ("parchis2", {}, ("normal", "facil"), 4),
        ("parchis2", {}, ("dificil", "normal"), 8),
        ("parques", {"soplar": "si"}, ("normal", "facil"), 20),
        ("parques", {"ritmo": "rapido"}, ("dificil", "normal"), 30),
    ],
    ids=str,
)
@pytest.mark.lenta
def test_each_level_beats_the_one_below(juego, opciones, niveles, partidas):
    assert tasa(enfrentar(Duelo(juego, niveles, opciones, semilla=3), partidas)) >= 0.55
