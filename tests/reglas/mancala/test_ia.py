from collections import Counter
from random import Random

import pytest

from mesa.arena import Duelo, enfrentar, tasa
from reglas.mancala import MANCALA, libro
from reglas.mancala.busqueda import APRENDIDO, Busqueda
from reglas.mancala.filas import PASOS, empacar
from reglas.mancala.siembra import FILAS, jugables, sembrar
from reglas.tipos import resultado
from tests.reglas.mancala.apoyo import finales, posicion, siembra, valores_exactos


def elegidos(e, nivel, veces):
    return Counter(MANCALA.ia(e, nivel, Random(n))["hoyo"] for n in range(veces))


CAPTURAS = pytest.mark.parametrize("captura", ["siempre", "con_semillas"])


@CAPTURAS
@pytest.mark.parametrize(("semillas", "cuantos"), [(8, 40), (12, 12), (14, 1)])
def test_sin_piedad_ends_as_well_as_brute_force(semillas, cuantos, captura):
    for n, e in enumerate(finales(semillas, cuantos, captura=captura)):
        valores = valores_exactos(e)
        assert valores[MANCALA.ia(e, "dificil", Random(n))["hoyo"]] == max(valores.values())


@CAPTURAS
def test_sin_piedad_is_exact_from_20_seeds(captura):
    for n, e in enumerate(finales(20, 12, captura=captura)):
        analisis = resultado(MANCALA.analizar(e, 5_000_000))
        mejores = [j["jugada"] for j in analisis["jugadas"] if j["valor"] == analisis["jugadas"][0]["valor"]]
        assert analisis["exacto"]
        assert MANCALA.ia(e, "dificil", Random(n)) in mejores


def a_dos_turnos(e, hoyo, turnos=2):
    """The search's value at depth 2, on the plain rule."""
    yo, despues = e["turno"], sembrar(e, hoyo)[0]
    hoyos, turno = despues["hoyos"], despues["turno"]
    if turno == yo:
        return max(a_dos_turnos(despues, otro, turnos) for otro in jugables(despues))
    if turno is not None and turnos > 1:
        return -max(a_dos_turnos(despues, otro, turnos - 1) for otro in jugables(despues))
    mia, suya = (empacar([hoyos[n] for n in FILAS[asiento]]) for asiento in (yo, 1 - yo))
    estimado = 0 if turno is None else APRENDIDO[1][mia] - APRENDIDO[0][suya]
    return hoyos[7 * yo + 6] - hoyos[13 - 7 * yo] + estimado


@pytest.mark.parametrize("en_vacio", [True, False])
def test_packed_rows_sow_as_the_rule_does_with_laps_and_huge_pits(en_vacio):
    azar = Random(5)
    for grande in range(1, 37):
        hoyos = [azar.randrange(2) for _ in range(12)]
        hoyos[0] = hoyos[11] = 6
        hoyos[azar.randrange(12)] = grande
        e = posicion(hoyos[:6], hoyos[6:], en_vacio=en_vacio)
        for hoyo in jugables(e):
            assert resultado(Busqueda(en_vacio).valor(e, hoyo, 2, 0)) == a_dos_turnos(e, hoyo)


def test_rows_full_of_extra_turns_do_not_stall_the_search():
    e = posicion([6, 5, 4, 3, 2, 1], [6, 5, 4, 3, 2, 1], (3, 3))
    assert MANCALA.ia(e, "dificil", Random(1)) in MANCALA.movimientos(e)


def test_a_warm_cache_changes_neither_the_move_nor_its_slices():
    e = finales(36, 1)[0]
    PASOS.clear()
    en_frio, en_caliente = (list(MANCALA.decidir(e, "dificil", Random(2))) for _ in range(2))
    assert en_frio == en_caliente
    assert max(en_frio) < 6_000 < sum(en_frio)


def test_the_book_answers_the_first_two_turns_whoever_starts():
    azar = Random(3)
    for partida in range(60):
        e, turnos = MANCALA.inicial(partida % 2), 0
        while turnos < 2:
            mio = e["turno"] == 1
            assert not mio or libro.consultar(e)
            e = MANCALA.aplicar(e, MANCALA.ia(e, "dificil" if mio else "facil", azar))
            turnos += mio and e["turno"] != 1


def test_the_book_is_shut_under_other_rules():
    e = MANCALA.inicial()
    assert libro.consultar(e)
    assert not libro.consultar(MANCALA.inicial(captura="con_semillas"))
    # The same rows, later in a match of five seeds a pit.
    assert not libro.consultar(posicion([4] * 6, [4] * 6, (6, 6)))


@pytest.mark.parametrize("nivel", ["normal", "dificil"])
def test_equal_moves_are_varied(nivel):
    e = posicion([0, 2, 1, 1, 0, 0], [0, 0, 0, 0, 0, 1], (18, 25))
    assert len(elegidos(e, nivel, 30)) > 1


def test_of_equal_wins_sin_piedad_picks_one_that_empties_the_board_soonest():
    dilemas = 0
    for e in finales(8, 200):
        valores = valores_exactos(e)
        quedan = {
            hoyo: 48 - sum(MANCALA.puntos(MANCALA.aplicar(e, siembra(hoyo))))
            for hoyo, valor in valores.items()
            if valor == max(valores.values()) > 0
        }
        if len(set(quedan.values())) > 1:
            dilemas += 1
            assert {quedan[hoyo] for hoyo in elegidos(e, "dificil", 5)} == {min(quedan.values())}
    assert dilemas >= 5


def test_suave_repeats_then_captures_as_often_as_defined():
    # Pit 5 repeats and pit 0 captures; pit 2 only banks its own seed.
    veces = elegidos(posicion([1, 0, 1, 0, 5, 1], [1, 1, 0, 1, 4, 1]), "facil", 4000)
    al_azar = 0.4 * 0.7 / 4
    esperado = {5: 0.6 + al_azar, 0: 0.4 * 0.3 + al_azar, 2: al_azar, 4: al_azar}
    assert {hoyo: n / 4000 for hoyo, n in veces.items()} == pytest.approx(esperado, abs=0.02)


@pytest.mark.parametrize(("niveles", "partidas"), [(("normal", "facil"), 40), (("dificil", "normal"), 8)])
def test_each_level_beats_the_one_below(niveles, partidas):
    assert tasa(enfrentar(Duelo("mancala", niveles, {}, semilla=3), partidas)) >= 0.75
