from itertools import pairwise

import pytest

from reglas.parchis import PARCHIS2
from reglas.parchis.tablero import META
from tests.reglas.parchis.posiciones import TODAS, de, en, estados, legales, mesa, mover, tirar

BARRERA_EN_25 = [en(25, 1)] * 2


def relato(e, *jugadas):
    """The account of the last move. A list is a roll; a tuple, a piece and its steps."""
    for jugada in jugadas:
        if isinstance(jugada, list):
            m = {"t": "tirar", "dados": jugada}
        else:
            m = {"t": "mover", "ficha": jugada[0], "pasos": jugada[1]}
        antes, e = e, de(e).aplicar(e, m)
    return de(e).relatar(antes, m, e, 0)


@pytest.mark.parametrize(
    ("e", "jugadas", "aviso", "sucesos"),
    [
        (mesa([], []), [[3]], "hace falta un 5", "tiro nada"),
        (mesa([], []), [[6]], "pero repite", "tiro repite"),
        (mesa([], []), [[5]], "", "tiro suerte"),
        (mesa([9], [], 2), [[1, 4]], "", "tiro"),
        (mesa([1], BARRERA_EN_25), [[4]], "una barrera cierra el paso", "tiro nada"),
        (mesa([META - 2], []), [[3]], "número exacto", "tiro casi"),
        (mesa([META], []), [[1]], "hace falta un 5", "tiro nada"),
        (mesa([5, META, META, META], []), [[6]], "cuenta 7", "tiro repite"),
        (mesa([5, 5, 20], []), [[6]], "", "tiro repite"),
        (mesa([1], []), [[6], (0, 6), [6], (0, 6), [6]], "Tercer 6 seguido! La última", "tiro mala_suerte"),
        (mesa([], [], 2), [[1, 1], [2, 2], [3, 3]], "Tercer par", "tiro nada"),
        (mesa([1], [en(26, 1)]), [[2]], "", "tiro casi"),
        (mesa([1], [en(26, 1)]), [[3]], "", "tiro suerte"),
        (mesa([1], [en(26, 1)]), [[3], (0, 3)], "", "captura"),
        (mesa([2], [en(27, 1), en(47, 1)]), [[3], (0, 3), (0, 20)], "", "fiesta"),
        (mesa([META - 1, 3], []), [[1], (0, 1)], "", "logro"),
        (mesa([META - 1], []), [[1], (0, 1)], "ninguna ficha puede", "logro"),
        (mesa([META - 5], [], 2), [[4, 3], (0, 4)], "El 3 se pierde", ""),
        (mesa([7], [en(28, 1)]), [[1], (0, 1)], "", "regalo"),
    ],
)
def test_whatever_may_surprise_is_said_and_reacted_to(e, jugadas, aviso, sucesos):
    contado = relato(e, *jugadas)
    assert aviso in contado["detalle"]["aviso"] if aviso else not contado["detalle"]["aviso"]
    assert [suceso["tipo"] for suceso in contado["sucesos"]] == sucesos.split()


def test_a_capture_is_told_with_its_path_and_its_victim():
    contado = relato(mesa([1], [5, en(26, 1)]), [3], (0, 3))
    assert contado["detalle"]["camino"] == [2, 3, 4]
    assert contado["detalle"]["devueltas"] == [{"asiento": 1, "ficha": 1}]
    assert contado["texto"].startswith(
        "{0} avanza 3 con una ficha azul, hasta la casilla 26, y se come una ficha rosada de {1}."
    )


def test_the_winning_move_does_not_ask_to_count_ten():
    detalle = relato(mesa([META - 1, META, META, META], []), [1], (0, 1))["detalle"]
    assert (detalle["aviso"], detalle["premio"]) == ("", 0)


@TODAS
def test_previews_come_true_and_every_stuck_piece_has_a_reason(tabla):
    for e in estados(tabla):
        juego = de(e)
        for pasos, frenos in juego.apuntes(e)["frenos"].items():
            assert [not freno for freno in frenos] == [
                (f, int(pasos)) in legales(e) for f in range(len(frenos))
            ]
        for ficha, pasos in legales(e):
            m = {"t": "mover", "ficha": ficha, "pasos": pasos}
            previa, despues = juego.previa(e, m), mover(e, ficha, pasos)
            detalle = juego.relatar(e, m, despues, None)["detalle"]
            esperadas = [list(fichas) for fichas in e["fichas"]]
            esperadas[previa["dueno"]][ficha] = previa["hasta"]
            for vuelve in filter(None, [*previa["comidas"], detalle["soplo"]]):
                esperadas[vuelve["asiento"]][vuelve["ficha"]] = -1
            assert despues["fichas"] == esperadas
            assert (detalle["devueltas"], detalle["camino"][-1]) == (previa["comidas"], previa["hasta"])
            assert legales(despues) or previa["soplo"] == detalle["soplo"]


def test_a_preview_says_which_dice_it_spends():
    e = tirar(mesa([9], [], colores=2), 2, 3)
    gastos = [PARCHIS2.previa(e, {"t": "mover", "ficha": f, "pasos": p})["gasta"] for f, p in legales(e)[:3]]
    assert gastos == [[0], [1], [0, 1]]


def test_every_route_walks_from_a_square_to_its_neighbour():
    plano = PARCHIS2.tablero({})
    assert len({(c["brazo"], c["columna"], c["fila"]) for c in plano["celdas"]}) == 68 + 4 * 7
    for brazo, color in enumerate(plano["colores"]):
        ruta = [plano["celdas"][celda] for celda in color["ruta"]]
        assert ruta[0]["brazo"] == ruta[-1]["brazo"] == brazo
        for a, b in pairwise(ruta):
            if a["brazo"] == b["brazo"]:
                assert abs(a["columna"] - b["columna"]) + abs(a["fila"] - b["fila"]) == 1
            else:
                assert (a["fila"], a["columna"], b["fila"], b["columna"]) == (7, 1, 7, -1)
