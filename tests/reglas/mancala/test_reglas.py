import io
import zipfile
from pathlib import Path

import pytest

import reglas.mancala
from reglas.mancala import MANCALA
from reglas.tipos import MovimientoIlegal
from tests.reglas.mancala.apoyo import posicion, siembra


def test_a_lap_skips_the_rivals_store_and_captures_in_the_pit_it_emptied():
    e = MANCALA.aplicar(posicion([13, 0, 0, 0, 0, 1], [1] * 6), siembra(0))
    assert e == {"hoyos": [0, 1, 1, 1, 1, 2, 4, 2, 2, 2, 2, 2, 0, 0], "turno": 1, "en_vacio": True}


def test_the_sweep_comes_before_the_verdict_and_cancels_the_extra_turn():
    e = MANCALA.aplicar(posicion([0, 0, 0, 0, 0, 1], [0, 0, 0, 0, 0, 5], (22, 20)), siembra(5))
    assert (MANCALA.puntos(e), MANCALA.fin(e), MANCALA.turno(e)) == ([23, 25], {"ganadores": [1]}, None)


def test_a_last_seed_facing_an_empty_pit_is_still_banked():
    e = MANCALA.aplicar(posicion([1, 0, 0, 0, 0, 3], [2, 0, 0, 0, 0, 0]), siembra(0))
    assert e["hoyos"][:7] == [0, 0, 0, 0, 0, 3, 1]


def test_with_the_usual_capture_a_seed_facing_an_empty_pit_stays():
    e = MANCALA.aplicar(posicion([1, 0, 0, 0, 0, 3], [2, 0, 0, 0, 0, 0], en_vacio=False), siembra(0))
    assert e["hoyos"][:7] == [0, 1, 0, 0, 0, 3, 0]


def test_an_empty_pit_of_the_rival_captures_nothing():
    e = MANCALA.aplicar(posicion([1, 0, 0, 0, 0, 2], [0, 3, 0, 0, 0, 0]), siembra(5))
    assert e["hoyos"] == [1, 0, 0, 0, 0, 0, 1, 1, 3, 0, 0, 0, 0, 0]


def test_a_capture_that_empties_the_rivals_row_ends_the_game():
    e = MANCALA.aplicar(posicion([1, 0, 0, 2, 0, 0], [0, 0, 0, 0, 3, 0], (18, 24)), siembra(0))
    assert (MANCALA.puntos(e), MANCALA.fin(e)) == ([24, 24], {"ganadores": [0, 1]})


def test_a_majority_does_not_end_the_game():
    e = MANCALA.aplicar(posicion([2, 0, 0, 0, 0, 1], [1] * 6, (30, 9)), siembra(5))
    assert MANCALA.turno(e) == 0


@pytest.mark.parametrize(
    ("jugada", "motivo"),
    [
        (siembra(1), "vacío"),
        (siembra(8), "no es tuyo"),
        (siembra(6), "granero"),
        (siembra(-1), "del 0 al 12"),
        (siembra(14), "del 0 al 12"),
        (siembra("0"), "del 0 al 12"),
        (siembra([0]), "del 0 al 12"),
        (siembra(False), "enteros"),
        ({"t": "sembrar"}, "«hoyo»"),
        ({**siembra(0), "otra": 1}, "«hoyo»"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(jugada, motivo):
    with pytest.raises(MovimientoIlegal, match=motivo):
        MANCALA.aplicar(posicion([4, 0, 4, 4, 4, 4], [4] * 6), jugada)


@pytest.mark.parametrize(
    ("e", "hoyo", "sucesos", "texto"),
    [
        (MANCALA.inicial(), 0, [], "{0} siembra 4 semillas de su hoyo 1."),
        (MANCALA.inicial(1), 9, ["repite"], "{1} siembra 4 semillas de su hoyo 3 y repite."),
        (
            posicion([1, 0, 0, 0, 0, 2], [1, 0, 0, 0, 3, 0], (18, 23)),
            0,
            ["captura"],
            "le captura 3 semillas a {1}.",
        ),
        (posicion([1, 0, 0, 0, 0, 2], [1, 0, 0, 0, 9, 0], (14, 21)), 0, ["captura", "fiesta"], "captura 9"),
        (posicion([1, 0, 0, 0, 0, 2], [1, 0, 0, 0, 0, 0]), 0, [], "y guarda la última."),
        (posicion([2, 0, 0, 0, 0, 1], [1] * 6, (24, 15)), 5, ["logro", "repite"], "y repite."),
        (posicion([0, 0, 0, 0, 7, 2], [0, 0, 0, 0, 0, 3]), 5, ["regalo"], "de su hoyo 6."),
        (posicion([0, 0, 0, 0, 0, 1], [1] * 6), 5, [], "una fila queda vacía"),
    ],
)
def test_the_account_tells_what_happened(e, hoyo, sucesos, texto):
    relato = MANCALA.relatar(e, siembra(hoyo), MANCALA.aplicar(e, siembra(hoyo)), None)
    assert relato["sucesos"] == [{"tipo": tipo, "asiento": e["turno"]} for tipo in sucesos]
    assert texto in relato["texto"]
    assert relato["detalle"] == MANCALA.previa(e, siembra(hoyo))


def test_the_rules_and_their_book_stay_under_40_kb_zipped():
    paquete = io.BytesIO()
    with zipfile.ZipFile(paquete, "w", zipfile.ZIP_DEFLATED) as archivo:
        for ruta in Path(reglas.mancala.__file__).parent.glob("*.*"):
            archivo.write(ruta, ruta.name)
    assert paquete.tell() < 40_000
