import pytest

from reglas.cajas import CAJAS
from reglas.tipos import MovimientoIlegal
from tests.reglas.cajas.apoyo import DOS_Y_SIETE, linea


def tras(e, *lineas):
    for numero in lineas:
        e = CAJAS.aplicar(e, linea(numero))
    return e


def test_closing_the_first_box_of_a_chain_wins_only_that_box_and_the_rest_may_be_left():
    e = tras(DOS_Y_SIETE, 13)
    assert (CAJAS.puntos(e), CAJAS.turno(e)) == ([1, 0], 0)
    e = tras(e, 2)
    assert (CAJAS.puntos(e), CAJAS.turno(e)) == ([1, 0], 1)


def test_a_line_that_closes_two_boxes_gives_two_points_and_only_one_more_move():
    e = tras(DOS_Y_SIETE, 12, 13)
    assert (CAJAS.puntos(e), CAJAS.turno(e)) == ([0, 2], 1)
    assert CAJAS.turno(tras(e, 2)) == 0


@pytest.mark.parametrize("lado", [3, 4, 5, 6])
def test_lines_are_numbered_lying_first_and_row_by_row(lado):
    fila, columna, de_pie = 2, 1, lado * (lado + 1)
    arriba, izquierda = fila * lado + columna, de_pie + fila * (lado + 1) + columna
    e = tras(CAJAS.inicial(lado=lado), arriba, arriba + lado, izquierda, izquierda + 1)
    assert [caja for caja, dueno in enumerate(e["cajas"]) if dueno == 1] == [fila * lado + columna]
    assert CAJAS.tablero({"lado": lado})["lineas"][izquierda] == {
        "de": [1, 2],
        "a": [1, 3],
        "nombre": "B3 a B4",
    }


def test_the_game_ends_with_the_last_line_and_not_with_a_majority():
    e = tras(CAJAS.inicial(lado=3), *range(23))
    assert max(CAJAS.puntos(e)) > 4
    assert CAJAS.fin(e) is None
    assert sum(CAJAS.puntos(tras(e, 23))) == 9
    assert CAJAS.turno(tras(e, 23)) is None


@pytest.mark.parametrize("lado", [2, 7, "4", 4.0, True, None])
def test_a_bad_size_is_refused(lado):
    with pytest.raises(ValueError, match="«lado» puede ser 3, 4, 5, 6"):
        CAJAS.inicial(lado=lado)


@pytest.mark.parametrize(
    ("jugada", "motivo"),
    [
        (linea(0), "ya está trazada"),
        (linea(-1), "del 0 al 23"),
        (linea(24), "del 0 al 23"),
        (linea("2"), "del 0 al 23"),
        (linea([2]), "del 0 al 23"),
        (linea(2.0), "enteros"),
        ({"t": "linea"}, "del 0 al 23"),
        ({"t": "raya", "linea": 2}, "«linea»"),
        ({**linea(2), "otra": 1}, "«linea»"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(jugada, motivo):
    with pytest.raises(MovimientoIlegal, match=motivo):
        CAJAS.aplicar(DOS_Y_SIETE, jugada)


def relatos(e, *lineas):
    for numero in lineas:
        antes, e = e, tras(e, numero)
        relato = CAJAS.relatar(antes, linea(numero), e, None)
        yield [(s["tipo"], s["asiento"]) for s in relato["sucesos"]], relato["texto"]


def test_the_account_tells_gifts_and_captures():
    assert list(relatos(DOS_Y_SIETE, 12, 13, 2)) == [
        ([("regalo", 0)], "{0} traza de A1 a A2 y le deja 2 cajas a {1}."),
        ([("captura", 1)], "{1} traza de B1 a B2 y cierra 2 cajas."),
        ([("regalo", 1)], "{1} traza de C1 a D1 y le deja 7 cajas a {0}."),
    ]
    assert list(relatos(CAJAS.inicial(), 0)) == [([], "{0} traza de A1 a B1.")]


def test_a_long_chain_is_cheered_at_its_start_and_at_the_majority_not_at_every_box():
    sucesos = [s for s, _ in relatos(tras(DOS_Y_SIETE, 12, 13, 2), 5, 18, 17, 6, 21, 22, 23)]
    assert sucesos == [[("captura", 0)], [], [], [], [("logro", 0)], [], []]


def test_the_end_of_a_short_run_tells_of_the_extra_move():
    assert [s for s, _ in relatos(DOS_Y_SIETE, 13, 12)] == [[("captura", 0)], [("repite", 0)]]
