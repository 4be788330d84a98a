"""More seats, teams and the quick pace, and the rules that are Parqués's own."""

import pytest

from reglas import MovimientoIlegal
from reglas.munecos import COLORES
from reglas.parchis import PARCHIS, PARCHIS2, PARQUES
from reglas.parchis.tablero import CASA, META
from tests.reglas.parchis.posiciones import en, legales, mover, parques, puesta, tirar


def en4(casilla, asiento):
    return en(casilla, asiento, de_cuantos=4)


@pytest.mark.parametrize(("jugadores", "salidas"), [(2, [22, 56]), (3, [22, 39, 56]), (4, [22, 39, 56, 5])])
def test_each_seat_has_its_start(jugadores, salidas):
    plano = PARQUES.tablero({"jugadores": jugadores})
    assert [plano["colores"][fichas[0]]["salida"] for fichas in plano["fichas"]] == salidas
    casas = PARQUES.ficha["casas"][jugadores - 2]
    assert casas == [plano["colores"][fichas[0]]["tono"] for fichas in plano["fichas"]]
    assert set(casas) <= set(COLORES.values())


def test_teams_need_four_seats():
    with pytest.raises(ValueError, match="cuatro"):
        PARCHIS.inicial(jugadores=3, parejas="si")


def test_a_piece_of_mine_and_one_of_my_partners_shut_my_start():
    e = tirar(puesta(PARCHIS, [0], [], [en4(22, 2)], [], parejas="si"), 5)
    assert legales(e) == [(0, 5)]


def test_of_two_rivals_on_my_start_the_lower_seat_is_eaten():
    e = mover(tirar(puesta(PARCHIS, [], [3, en4(22, 1)], [en4(22, 2)]), 5), 0, 5)
    assert [e["fichas"][1][1], e["fichas"][2][0]] == [CASA, en4(22, 2)]


def test_partners_on_a_square_fill_it_but_are_no_barrier():
    e = puesta(PARCHIS, [1], [en4(25, 1)], [], [en4(25, 3)], parejas="si")
    assert (legales(tirar(e, 2)), legales(tirar(e, 3))) == ([], [(0, 3)])


@pytest.mark.parametrize(("juego", "dados"), [(PARCHIS, [3]), (PARQUES, [1, 2])])
def test_partners_never_eat_each_other(juego, dados):
    e = mover(tirar(puesta(juego, [1], [], [en4(26, 2)], [], parejas="si"), *dados), 0, 3)
    assert e["fichas"][2][0] == en4(26, 2)


def test_the_ten_of_my_last_piece_is_counted_by_my_partners():
    e = mover(tirar(puesta(PARCHIS, [70, META, META, META], [], [CASA, 4], [], parejas="si"), 1), 0, 1)
    assert (PARCHIS.turno(e), PARCHIS.apuntes(e)["dueno"], legales(e)) == (0, 2, [(1, 10)])
    assert mover(e, 1, 10)["fichas"][2][1] == 14


def test_the_die_left_after_my_last_piece_is_played_on_my_partners():
    # Two dice never leave a last piece a die from the goal, so this position is set after the roll.
    e = tirar(puesta(PARQUES, [68, 60, META, META], [], [4], [], parejas="si"), 3, 5)
    e["fichas"][0][1] = META
    assert mover(mover(e, 0, 3), 0, 5)["fichas"][2][0] == 9


def test_the_quick_pace_starts_half_out_and_wins_with_half():
    assert PARCHIS2.inicial(ritmo="rapido")["fichas"][1] == [0, 0, CASA, CASA] * 2
    e = puesta(PARCHIS, [70, META], [60, 61, 62, 63], [META, META], [], parejas="si", ritmo="rapido")
    assert PARCHIS.marcas(e) == ["3/4", "0/4", "3/4", "0/4"]
    e = mover(tirar(e, 1), 0, 1)
    assert PARCHIS.fin(e) == {"ganadores": [0, 2]}


def test_the_losers_rank_as_their_marks_do():
    e = puesta(PARCHIS, [META], [60, 61, 62, 63], [50, 40], ritmo="rapido")
    assert PARCHIS.meritos(e) == sorted(PARCHIS.meritos(e), reverse=True)


@pytest.mark.parametrize(
    ("mias", "cara", "quedan", "jugadas"),
    [
        ([], 1, [0, 0, 0, 0], []),
        ([], 6, [0, 0, 0, 0], []),
        ([CASA, 9], 3, [0, 9, 0, CASA], []),
        ([9, META, META], 3, [9, META, META, 0], [(0, 3), (3, 3)]),
        ([9, META, META, META], 3, [9, META, META, META], [(0, 3), (0, 6)]),
    ],
)
def test_a_pair_frees_pieces_and_leaves_what_it_did_not_spend(mias, cara, quedan, jugadas):
    e = tirar(parques(mias, []), cara, cara)
    assert (e["fichas"][0], legales(e), e["turno"]) == (quedan, jugadas, 0)


def test_leaving_jail_eats_every_rival_on_the_start():
    assert tirar(parques([], [en(22, 1)] * 3), 2, 2)["fichas"][1] == [CASA] * 4


def test_three_tries_and_no_fourth():
    e, vistos = parques([META], []), []
    for _ in range(3):
        vistos.append((e["turno"], PARQUES.apuntes(e)["intentos"]))
        e = tirar(e, 1, 2)
    assert (vistos, e["turno"]) == ([(0, 3), (0, 2), (0, 1)], 1)


def test_no_three_tries_after_a_pair():
    e = tirar(parques([67], []), 2, 5)
    e = {**mover(e, 0, 2), "turno": 0, "racha": 1, "fichas": [[META, CASA, CASA, CASA], [CASA] * 4]}
    assert tirar(e, 2, 5)["turno"] == 1


def test_a_sum_eats_only_where_it_ends_and_eats_them_all():
    e = mover(tirar(parques([1], [en(24, 1), en(26, 1), en(26, 1)]), 1, 2), 0, 3)
    assert e["fichas"][1] == [en(24, 1), CASA, CASA, CASA]


def test_a_third_pair_frees_nothing_and_crowns_any_piece():
    e = tirar(tirar(parques([META], []), 2, 2), 3, 3)
    e = tirar(mover(e, 1, 3), 6, 6)
    assert PARQUES.movimientos(e) == [{"t": "coronar", "ficha": ficha} for ficha in (1, 2, 3)]
    with pytest.raises(MovimientoIlegal, match="toca coronar"):
        mover(e, 1, 6)
    e = PARQUES.aplicar(e, {"t": "coronar", "ficha": 3})
    assert (e["fichas"][0], e["turno"]) == ([META, 3, 0, META], 1)


@pytest.mark.parametrize(("sitio", "dados"), [(64, 2), (65, 1)])
def test_the_last_piece_rolls_one_die_from_six_away(sitio, dados):
    e = parques([sitio, META, META, META], [])
    assert PARQUES.apuntes(e)["dados"] == dados
    with pytest.raises(MovimientoIlegal, match="dados"):
        tirar(e, *[1] * (3 - dados))


def test_eating_by_leaving_jail_is_no_excuse_for_a_soplo():
    e = tirar(parques([1, 30, 40], [en(22, 1), en(26, 1)], soplar="si"), 3, 3)
    assert e["fichas"][1][0] == CASA
    assert PARQUES.apuntes(e)["soplo"] == {"asiento": 0, "ficha": 0}
    e = mover(e, 1, 3)
    assert (e["fichas"][0], e["turno"]) == ([CASA, 33, 40, 0], 0)


def test_a_soplo_is_foreseen_only_once_it_cannot_be_avoided():
    e = tirar(parques([1, 30], [en(26, 1)], soplar="si"), 3, 1)
    soplos = {(m["ficha"], m["pasos"]): PARQUES.previa(e, m)["soplo"] for m in PARQUES.movimientos(e)}
    assert sorted(jugada for jugada, soplo in soplos.items() if not soplo) == [(0, 3), (1, 1)]


def test_the_piece_that_may_be_blown_is_not_its_twins_equal():
    e = mover(tirar(parques([1, 1], [en(26, 1)], soplar="si"), 3, 1), 1, 1)
    e = {**e, "fichas": [[1, 1, CASA, CASA], [en(27, 1), CASA, CASA, CASA]]}
    assert mover(e, 0, 3)["fichas"][0][:2] == [CASA, 1] and mover(e, 1, 3)["fichas"][0][:2] == [CASA, 4]
    assert PARQUES.automatica(e) is None


def test_a_piece_that_has_left_the_ring_is_not_blown():
    e = mover(tirar(parques([60, 3], [en(15, 1)], soplar="si"), 1, 4), 0, 5)
    assert e["fichas"][0][0] == 65


def test_a_roll_whose_ways_all_end_alike_is_played_as_its_sum():
    assert PARQUES.automatica(tirar(parques([1], []), 1, 2)) == {"t": "mover", "ficha": 0, "pasos": 3}
    assert PARQUES.automatica(tirar(parques([1], [en(24, 1)]), 1, 2)) is None
    assert PARQUES.automatica(tirar(parques([0, 0], []), 1, 2)) is None
