"""What each box pays, jokers, illegal moves and the account of a move."""

from collections import Counter
from random import Random
from typing import Any

import pytest

from reglas import MovimientoIlegal
from reglas.dados import DADOS
from reglas.dados.estado import Estado
from tests.reglas.dados.posiciones import anotar, hoja, posicion, tirar


def ganancia(e: Estado, casilla: str) -> int:
    return DADOS.puntos(DADOS.aplicar(e, anotar(casilla)))[0] - DADOS.puntos(e)[0]


def ganancias(e: Estado) -> dict[str, int]:
    return {m["casilla"]: ganancia(e, m["casilla"]) for m in DADOS.movimientos(e)}


def sucesos(e: Estado, m: dict[str, Any]) -> list[str]:
    return [s["tipo"] for s in DADOS.relatar(e, m, DADOS.aplicar(e, m), 0)["sucesos"]]


@pytest.mark.parametrize(
    ("dados", "casilla", "puntos"),
    [
        pytest.param([3, 1, 4, 3, 2], "escalera_pequena", 30, id="a repeated face does not break a run"),
        pytest.param([3, 4, 4, 6, 6], "escalera_pequena", 0, id="dice in order are not a run"),
        ([6, 1, 4, 5, 3], "escalera_pequena", 30),
        ([6, 1, 4, 5, 3], "escalera_grande", 0),
        ([6, 2, 4, 5, 3], "escalera_grande", 40),
        ([2, 2, 4, 2, 2], "poker", 12),
        ([2, 2, 4, 2, 2], "full", 0),
        ([4, 1, 4, 5, 4], "trio", 18),
        ([4, 1, 4, 5, 4], "poker", 0),
        ([6, 6, 1, 3, 6], "seises", 18),
        ([6, 6, 1, 1, 6], "full", 25),
        ([6, 6, 1, 3, 5], "chance", 21),
        ([3, 3, 3, 3, 3], "cinco_iguales", 50),
        pytest.param([3, 3, 3, 3, 3], "full", 0, id="five alike is no full without a joker"),
    ],
)
def test_what_a_box_pays(dados: list[int], casilla: str, puntos: int) -> None:
    assert ganancia(posicion(dados), casilla) == puntos


@pytest.mark.parametrize(("dados", "puntos"), [([1, 1, 2, 3, 4], 2), ([1, 1, 1, 3, 4], 3 + 35)])
def test_the_bonus_comes_at_63_and_not_at_62(dados: list[int], puntos: int) -> None:
    assert ganancia(posicion(dados, mia=hoja(seises=30, cincos=10, cuatros=20)), "unos") == puntos


def test_the_bonus_is_paid_once() -> None:
    assert ganancia(posicion([1, 1, 2, 3, 4], mia=hoja(seises=30, cincos=25, cuatros=8)), "unos") == 2


@pytest.mark.parametrize(("cinco", "extra"), [(50, 100), (0, 0)])
@pytest.mark.parametrize(
    ("libres", "esperadas", "motivo"),
    [
        ("unos cuatros full", {"cuatros": 20}, "Va en Cuatros"),
        (
            "unos trio full escalera_pequena escalera_grande",
            {"trio": 20, "full": 25, "escalera_pequena": 30, "escalera_grande": 40},
            "cualquier jugada libre",
        ),
        ("unos seises", {"unos": 0, "seises": 0}, "tachar un número"),
    ],
)
def test_a_joker_is_not_rerolled_and_opens_only_its_boxes(
    cinco: int, extra: int, libres: str, esperadas: dict[str, int], motivo: str
) -> None:
    e = posicion([4] * 5, mia=hoja(libres, cinco_iguales=cinco))
    assert ganancias(e) == {casilla: puntos + extra for casilla, puntos in esperadas.items()}
    apuntes = DADOS.apuntes(e)
    assert apuntes["premios"] == {c: {"puntos": p, "bono": 0, "extra": extra} for c, p in esperadas.items()}
    assert motivo in apuntes["comodin"]
    assert apuntes["quedan"] == 0


@pytest.mark.parametrize(
    ("e", "m", "motivo"),
    [
        (posicion([]), anotar("unos"), "empieza tirando"),
        (posicion([]), tirar([0], [1] * 5), "empieza tirando"),
        (posicion([1, 2, 3, 4, 6], 3), tirar([], [1] * 5), "no quedan tiros"),
        (posicion([1, 2, 3, 4, 6]), tirar([0, 1, 2, 3, 4], [1, 2, 3, 4, 6]), "hasta cuatro"),
        (posicion([1, 2, 3, 4, 6]), tirar([1, 0], [1, 2, 3, 4, 6]), "en orden"),
        (posicion([1, 2, 3, 4, 6]), tirar([0], [2, 2, 3, 4, 6]), "no puede cambiar"),
        (posicion([1, 2, 3, 4, 6]), tirar([0], [1, 2, 3, 4, 7]), "del 1 al 6"),
        (posicion([1, 2, 3, 4, 6]), tirar([0]), "le falta «dados»"),
        (posicion([1, 2, 3, 4, 6]), anotar("siete"), "no existe"),
        (posicion([1, 2, 3, 4, 6]), {"t": "anotar", "casilla": ["unos"]}, "no existe"),
        (posicion([1, 2, 3, 4, 6]), anotar("unos") | {"dados": [1] * 5}, "con «casilla»"),
        (posicion([1, 2, 3, 4, 6], mia=hoja(full=25)), anotar("full"), "Full ya se usó"),
        (posicion([2] * 5, mia=hoja(cinco_iguales=0)), tirar([], [1] * 5), "no se vuelve a tirar"),
        (posicion([2] * 5, mia=hoja(cinco_iguales=0)), anotar("full"), "Va en Doses"),
    ],
)
def test_an_illegal_move_is_told_why(e: Estado, m: dict[str, Any], motivo: str) -> None:
    with pytest.raises(MovimientoIlegal, match=motivo):
        DADOS.aplicar(e, m)


def test_a_roll_keeps_the_held_dice_and_is_fair_to_the_rest() -> None:
    e, azar = posicion([6, 1, 1, 6, 1]), Random(1)
    tiradas = [DADOS.sortear(e, tirar([0, 3]), azar)["dados"] for _ in range(2000)]
    assert {(dados[0], dados[3]) for dados in tiradas} == {(6, 6)}
    caras = Counter(dados[i] for dados in tiradas for i in (1, 2, 4))
    assert all(900 < caras[cara] < 1100 for cara in range(1, 7))


@pytest.mark.parametrize(
    ("e", "m", "esperados"),
    [
        (posicion([]), tirar([], [1, 2, 2, 4, 6]), ["tiro"]),
        (posicion([]), tirar([], [2, 3, 4, 5, 6]), ["tiro", "suerte"]),
        (posicion([5, 5, 5, 1, 2]), tirar([0, 1, 2], [5] * 5), ["tiro", "fiesta"]),
        (posicion([5, 5, 5, 5, 2], 2), tirar([0, 1, 2, 3], [5, 5, 5, 5, 1]), ["tiro", "casi"]),
        (posicion([2, 3, 4, 5, 5], 2), tirar([0, 1, 2, 3], [2, 3, 4, 5, 2]), ["tiro", "casi"]),
        pytest.param(
            posicion([5, 5, 5, 5, 2]),
            tirar([0, 1, 2, 3], [5, 5, 5, 5, 1]),
            ["tiro"],
            id="no miss with a roll left",
        ),
        pytest.param(
            posicion([2, 3, 4, 5, 5], 2, hoja(escalera_grande=40)),
            tirar([0, 1, 2, 3], [2, 3, 4, 5, 2]),
            ["tiro"],
            id="no miss of a box that is filled",
        ),
        (
            posicion([3, 4, 4, 4, 4], 2, hoja("escalera_pequena")),
            tirar([0, 1], [3, 4, 1, 1, 6]),
            ["tiro", "mala_suerte"],
        ),
        (posicion([1, 2, 2, 4, 6]), anotar("full"), ["nada"]),
        (posicion([1, 2, 2, 4, 6]), anotar("doses"), []),
        (posicion([1, 2, 2, 4, 6], mia=hoja(seises=30, cincos=25, cuatros=4)), anotar("doses"), ["logro"]),
        (posicion([4] * 5, mia=hoja("unos", cinco_iguales=50)), anotar("unos"), ["logro"]),
    ],
)
def test_the_dolls_are_told_what_happened(e: Estado, m: dict[str, Any], esperados: list[str]) -> None:
    assert sucesos(e, m) == esperados


@pytest.mark.parametrize(
    ("e", "m", "texto"),
    [
        (posicion([]), tirar([], [6, 2, 2, 4, 1]), "{0} sacó 6, 2, 2, 4 y 1."),
        (
            posicion([4, 1, 4, 4, 6]),
            tirar([0, 2, 4], [4, 3, 4, 5, 6]),
            "{0} guardó dos cuatros y el 6, y sacó 3 y 5.",
        ),
        (posicion([1, 2, 2, 4, 6]), anotar("poker"), "{0} tachó Póker."),
        (
            posicion([6] * 5, mia=hoja(cincos=25, cuatros=8, cinco_iguales=50)),
            anotar("seises"),
            "{0} anotó 30 en Seises, ganó el bono de 35 y sumó 100 por el comodín.",
        ),
    ],
)
def test_a_move_is_told_in_a_sentence(e: Estado, m: dict[str, Any], texto: str) -> None:
    assert DADOS.relatar(e, m, DADOS.aplicar(e, m), None)["texto"] == texto


@pytest.mark.parametrize(("seises", "bono"), [(30, "ganado"), (24, "posible"), (18, "perdido")])
def test_the_way_to_the_bonus_says_whether_it_is_in_reach(seises: int, bono: str) -> None:
    e = posicion([], mia=hoja("unos", seises=seises, cincos=25, treses=9))
    assert DADOS.apuntes(e)["hojas"][0] == {"arriba": 34 + seises, "bono": bono, "extra": 0}
