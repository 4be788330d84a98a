import pytest

from reglas import MovimientoIlegal
from reglas.parchis import PARCHIS, PARCHIS2
from reglas.parchis.tablero import CASA, META
from tests.reglas.parchis.posiciones import de, en, legales, mesa, mover, tirar


@pytest.mark.parametrize(("falta", "cara"), [(2, 4), (1, 2), (4, 5), (3, 4)])
def test_overshooting_the_goal_passes_the_turn_instead_of_hanging(falta, cara):
    antes = mesa([META, META, META, META - falta], [])
    e = tirar(antes, cara)
    assert e["fichas"] == antes["fichas"]
    assert (PARCHIS.turno(e), PARCHIS.movimientos(e)) == (1, [{"t": "tirar"}])


def test_coming_out_on_two_rivals_eats_the_lower_and_counts_20():
    e = mover(tirar(mesa([], [3, en(22, 1), en(22, 1)]), 5), 0, 5)
    assert e["fichas"] == [[0, CASA, CASA, CASA], [3, CASA, en(22, 1), CASA]]
    assert legales(e) == [(0, 20)]


@pytest.mark.parametrize("mias", [[], [0]])
def test_a_start_is_not_safe_from_the_piece_that_comes_out(mias):
    assert mover(tirar(mesa(mias, [en(22, 1)]), 5), 3, 5)["fichas"][1][0] == CASA


def test_eating_with_one_die_does_not_lose_the_other():
    e = mover(tirar(mesa([1], [en(26, 1)], colores=2), 3, 1), 0, 3)
    assert legales(e) == [(0, 20)]
    assert legales(mover(e, 0, 20)) == [(0, 1)]


def test_a_lost_bonus_does_not_lose_the_other_die():
    e = mover(tirar(mesa([META - 2, 65], [], colores=2), 2, 4), 0, 2)
    assert legales(e) == [(1, 4)]


def test_a_five_must_bring_a_piece_out_until_the_start_is_full():
    assert legales(tirar(mesa([0, 9], []), 5)) == [(2, 5), (3, 5)]
    assert legales(tirar(mesa([0, 0], []), 5)) == [(0, 5), (1, 5)]


def test_the_other_colour_also_fills_a_start():
    e = tirar(mesa([0, CASA, CASA, CASA, en(22, 0, 4)], [], colores=2), 5, 5)
    assert legales(e) == [(5, 5), (6, 5), (7, 5)]


def test_dice_that_add_up_to_five_may_bring_a_piece_out_only_while_both_are_unplayed():
    e = tirar(mesa([9], [], colores=2), 2, 3)
    assert legales(e) == [(0, 2), (0, 3), *((ficha, 5) for ficha in range(1, 8))]
    assert PARCHIS2.turno(mover(e, 1, 5)) == 1
    assert legales(mover(e, 0, 2)) == [(0, 3)]


def test_a_safe_square_is_shared_and_can_be_passed_but_holds_no_third():
    e = mover(tirar(mesa([5, 4], [en(29, 1)]), 2), 0, 2)
    assert e["fichas"][1][0] == en(29, 1)
    e["turno"] = 0
    assert legales(tirar(e, 3)) == [(0, 3)]
    assert legales(tirar(e, 4)) == [(0, 4), (1, 4)]


@pytest.mark.parametrize(
    ("mias", "suyas"), [([1], [en(25, 1)] * 2), ([1, 3, 3], []), ([63, 65, 65], [])], ids=str
)
def test_nobody_passes_or_lands_on_a_barrier(mias, suyas):
    assert [(0, cara) in legales(tirar(mesa(mias, suyas), cara)) for cara in (1, 2, 3)] == [
        True,
        False,
        False,
    ]


def test_a_barrier_stops_a_bonus_too():
    e = mover(tirar(mesa([1], [en(26, 1), en(40, 1), en(40, 1)]), 3), 0, 3)
    assert PARCHIS.turno(e) == 1


def test_a_six_opens_a_barrier_only_with_one_colour():
    assert legales(tirar(mesa([3, 3, 20], []), 6)) == [(0, 6), (1, 6)]
    assert legales(tirar(mesa([3, 3, 20], [], colores=2), 6, 6)) == [(0, 6), (1, 6), (2, 6)]


def test_a_barrier_that_cannot_open_frees_the_six():
    assert legales(tirar(mesa([3, 3, 20], [en(27, 1)] * 2), 6)) == [(2, 6)]


def test_a_six_counts_seven_only_with_one_colour_and_an_empty_home():
    assert legales(tirar(mesa([1, META, META, META], []), 6)) == [(0, 7)]
    assert legales(tirar(mesa([1, META, META], []), 6)) == [(0, 6)]
    assert legales(tirar(mesa([1] + [META] * 7, [], colores=2), 6, 6)) == [(0, 6)]


def test_an_unplayable_six_still_repeats_and_counts_towards_three():
    e = tirar(tirar(mesa([], []), 6), 6)
    assert PARCHIS.turno(e) == 0
    assert PARCHIS.turno(tirar(e, 6)) == 1


@pytest.mark.parametrize(("desde", "queda"), [(1, CASA), (51, CASA), (52, 64)])
def test_a_third_six_sends_the_last_piece_home_unless_it_is_in_its_corridor(desde, queda):
    e = mesa([desde], [])
    for _ in range(2):
        e = mover(tirar(e, 6), 0, 6)
    e = tirar(e, 6)
    assert (e["fichas"][0][0], PARCHIS.turno(e)) == (queda, 1)


def test_a_third_double_punishes_the_piece_that_counted_the_bonus():
    e = mesa([1, 30], [en(27, 1)], colores=2)
    for _ in range(2):
        e = mover(mover(tirar(e, 1, 1), 0, 1), 0, 1)
    assert tirar(mover(e, 1, 20), 4, 4)["fichas"][0][:2] == [5, CASA]


def test_a_stuck_die_is_freed_by_the_other():
    e = tirar(mesa([0, 0, 1, 1] + [META] * 4, [en(26, 1)] * 2, colores=2), 2, 1)
    assert (0, 2) not in legales(e)
    assert (0, 2) in legales(mover(e, 2, 1))


def test_the_last_piece_wins_at_once_whatever_is_left_of_the_roll():
    e = mover(tirar(mesa([META - 2] + [META] * 7, [], colores=2), 2, 2), 0, 2)
    assert PARCHIS2.fin(e) == {"ganadores": [0]}
    assert PARCHIS2.puntos(e) == [8 * 72, 0]
    assert (PARCHIS2.movimientos(e), PARCHIS2.automatica(e)) == ([], None)


def test_twins_are_one_automatic_move_but_two_colours_and_rolls_are_not():
    assert PARCHIS.automatica(tirar(mesa([], []), 5)) == {"t": "mover", "ficha": 0, "pasos": 5}
    assert PARCHIS.automatica(tirar(mesa([1, 2], []), 3)) is None
    assert PARCHIS.automatica(mesa([], [])) is None
    assert PARCHIS2.automatica(tirar(mesa([], [], colores=2), 5, 5)) is None


@pytest.mark.parametrize(
    ("m", "causa"),
    [
        ({"t": "tirar", "dados": [3]}, "toca mover"),
        ({"t": "mover", "ficha": 0}, "lleva «ficha» y «pasos»"),
        ({"t": "mover", "ficha": 4, "pasos": 3}, "de 0 a 3"),
        ({"t": "mover", "ficha": [0], "pasos": 3}, "de 0 a 3"),
        ({"t": "mover", "ficha": 1, "pasos": 2}, "se juega 3"),
        ({"t": "mover", "ficha": 1, "pasos": "3"}, "se juega 3"),
        ({"t": "mover", "ficha": 0, "pasos": 3}, "barrera de la casilla 25"),
        ({"t": "mover", "ficha": 2, "pasos": 3}, "con 1 exacto"),
        ({"t": "mover", "ficha": 3, "pasos": 3}, "hace falta un 5"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(m, causa):
    e = tirar(mesa([1, 20, META - 1], [en(25, 1)] * 2), 3)
    with pytest.raises(MovimientoIlegal, match=causa):
        PARCHIS.aplicar(e, m)


@pytest.mark.parametrize(
    ("colores", "dados"), [(1, []), (1, [7]), (1, [1, 2]), (2, [3]), (2, [0, 1]), (2, "12")]
)
def test_impossible_dice_are_refused(colores, dados):
    e = mesa([], [], colores)
    with pytest.raises(MovimientoIlegal, match="dados"):
        de(e).aplicar(e, {"t": "tirar", "dados": dados})
