from collections import Counter
from random import Random

import pytest

from mesa.arena import Duelo, enfrentar, tasa
from reglas.cajas import CAJAS, libro
from reglas.cajas.busqueda import Busqueda
from reglas.cajas.red import morder
from reglas.cajas.rejilla import Croquis, libres
from reglas.tipos import resultado
from tests.reglas.cajas.apoyo import (
    CUATRO_Y_DOCE,
    DOS_Y_SIETE,
    dibujo,
    finales,
    jugada_hasta,
    linea,
    valores_exactos,
)


def elegidas(e, nivel, veces):
    return Counter(CAJAS.ia(e, nivel, Random(n))["linea"] for n in range(veces))


@pytest.mark.parametrize(("quedan", "cuantos"), [(7, 120), (12, 120), (16, 36), (22, 2)])
def test_sin_piedad_ends_as_well_as_brute_force(quedan, cuantos):
    for n, e in enumerate(finales(quedan, cuantos)):
        valores = valores_exactos(e)
        assert valores[CAJAS.ia(e, "dificil", Random(n))["linea"]] == max(valores.values())


def test_a_short_tramo_is_not_skipped_for_a_shorter_one_between_the_same_junctions():
    e = dibujo("""
        +-+ + +
        : | | :
        + + +-+
        | | | |
        + + +-+
        : | | |
        + + +-+
    """)
    ventaja = CAJAS.puntos(e)[0] - CAJAS.puntos(e)[1]
    assert ventaja + resultado(Busqueda(1e9).valor(morder(Croquis.de(e)))) == max(valores_exactos(e).values())


def test_the_double_cross_leaves_two_of_a_chain():
    assert set(elegidas(DOS_Y_SIETE, "dificil", 10)) == {12}


def test_the_double_cross_leaves_four_of_a_loop():
    assert set(elegidas(CUATRO_Y_DOCE, "dificil", 10)) == {32}


def test_the_last_chain_is_taken_whole():
    e = CAJAS.aplicar(CAJAS.aplicar(CAJAS.aplicar(DOS_Y_SIETE, linea(12)), linea(13)), linea(2))
    while CAJAS.turno(e) == 0:
        e = CAJAS.aplicar(e, CAJAS.ia(e, "dificil", Random(1)))
    assert CAJAS.puntos(e) == [7, 2]


def test_the_book_agrees_with_the_search():
    azar = Random(4)
    for descuido in (0, 0, 1, 1):
        e = jugada_hasta(3, 20, azar, descuido)
        numero, valor = azar.choice(list(libro.consultar(e).items()))
        despues = CAJAS.aplicar(e, linea(numero))
        assert valor == -resultado(Busqueda(1e9).valor(morder(Croquis.de(despues))))
    assert max(libro.consultar(CAJAS.inicial(lado=3)).values()) == -3


def test_sin_piedad_fights_for_control_before_the_exact_ending():
    """With 32 lines free it finds the best, also where a safe line would lose boxes."""
    azar, disputadas = Random(6), 0
    for n in range(12):
        e = jugada_hasta(5, 32, azar, 0)
        valores = {j["jugada"]["linea"]: j["valor"] for j in resultado(CAJAS.analizar(e, 10**7))["jugadas"]}
        seguras = [valores[k] for k in libres(e) if not Croquis.de(e).abre(k)]
        disputadas += min(seguras, default=99) < max(valores.values())
        assert valores[CAJAS.ia(e, "dificil", Random(n))["linea"]] == max(valores.values())
    assert disputadas >= 4


@pytest.mark.parametrize("nivel", ["normal", "dificil"])
@pytest.mark.parametrize("lado", [3, 5])
def test_equal_moves_are_varied(nivel, lado):
    assert len(elegidas(CAJAS.inicial(lado=lado), nivel, 20)) > 5


def test_a_search_yields_in_short_slices_that_repeat():
    e = jugada_hasta(3, 19, Random(1), 0)
    una, otra = (list(CAJAS.decidir(e, "dificil", Random(2))) for _ in range(2))
    assert una == otra
    assert max(una) < 2_000 < sum(una)


def test_suave_takes_then_plays_safe_as_often_as_defined():
    e = CAJAS.inicial(lado=3)
    for numero in (0, 3, 12, 11, 23):  # line 13 closes a box; lines 8 and 22 would give one a third side
        e = CAJAS.aplicar(e, linea(numero))
    veces = elegidas(e, "facil", 4000)
    assert veces[13] / 4000 == pytest.approx(0.8 + 0.2 * (0.72 / 17 + 0.28 / 19), abs=0.02)
    assert (veces[8] + veces[22]) / 4000 == pytest.approx(0.2 * 0.28 * 2 / 19, abs=0.004)


def test_suave_gives_the_fewest_boxes_half_the_time():
    e = {**DOS_Y_SIETE, "lineas": [None if n == 1 else d for n, d in enumerate(DOS_Y_SIETE["lineas"])]}
    veces = elegidas(e, "facil", 2000)
    assert (veces[1] + veces[12] + veces[13]) / 2000 == pytest.approx(0.5 + 0.5 * 3 / 11, abs=0.03)


@pytest.mark.parametrize(("niveles", "partidas"), [(("normal", "facil"), 30), (("dificil", "normal"), 10)])
def test_each_level_beats_the_one_below(niveles, partidas):
    assert tasa(enfrentar(Duelo("cajas", niveles, {"lado": 4}, semilla=3), partidas)) >= 0.7


@pytest.mark.parametrize("jugadores", [3, 4])
@pytest.mark.parametrize("niveles", [("normal", "facil"), ("dificil", "normal")])
def test_at_a_larger_table_each_level_wins_more_than_its_share(niveles, jugadores):
    duelo = Duelo("cajas", niveles, {"lado": 3, "jugadores": jugadores}, semilla=3)
    assert tasa(enfrentar(duelo, 16 if niveles[0] == "dificil" else 48)) > 1.3 / jugadores


def test_with_three_seats_the_two_that_keep_control_are_not_given_away():
    """Whoever takes them opens the long chain to the third seat, so giving them gains nothing."""
    assert set(elegidas({**DOS_Y_SIETE, "jugadores": 3}, "dificil", 5)) == {13}
