"""The solver against brute force, the advice against known values, and the three levels."""

import json
from collections import Counter
from collections.abc import Callable
from functools import cache
from itertools import product
from random import Random
from statistics import fmean
from typing import Any

import pytest

from mesa.arena import Duelo, contar_nodos, enfrentar, tasa
from reglas import resultado
from reglas.dados import DADOS, final
from reglas.dados.estado import Estado, mi_resto
from reglas.dados.jugadas import valor_de
from reglas.dados.turno import Turno
from reglas.tipos import Analisis, Nivel
from tests.reglas.dados.posiciones import anotar, hoja, posicion, tirar

# A rival so far ahead that only the average matters.
INALCANZABLE = hoja("", chance=900)


def analizar(e: Estado) -> Analisis:
    return resultado(DADOS.analizar(e, DADOS.a_fondo))


def valor(analisis: Analisis, m: dict[str, Any]) -> float:
    return next(v["valor"] for v in analisis["jugadas"] if v["jugada"] == m)


@cache
def salidas(cuantos: int) -> Counter[tuple[int, ...]]:
    return Counter(tuple(sorted(dados)) for dados in product(range(1, 7), repeat=cuantos))


def fuerza_bruta(e: Estado, premio: Callable[[Estado], float]) -> list[float]:
    """The value of each move of `e`, by trying every roll, until seat 0's scorecard is full."""

    def de_jugada(e: Estado, m: dict[str, Any]) -> float:
        if m["t"] == "tirar":
            caras = tuple(sorted(e["dados"][i] for i in m["guardar"]))
            return de_guarda(json.dumps(e["hojas"]), caras, e["tiros"] + 1)
        despues = DADOS.aplicar(e, m)
        if None not in despues["hojas"][0]["casillas"]:
            return premio(despues)
        return de_guarda(json.dumps(despues["hojas"]), (), 1)

    @cache
    def de_guarda(hojas: str, caras: tuple[int, ...], tiros: int) -> float:
        casos = salidas(5 - len(caras))
        valores = [de_tirada(hojas, tuple(sorted(caras + nuevas)), tiros) for nuevas in casos]
        return fmean(valores, list(casos.values()))

    @cache
    def de_tirada(hojas: str, dados: tuple[int, ...], tiros: int) -> float:
        e = posicion(dados, tiros, *json.loads(hojas))
        return max(de_jugada(e, m) for m in DADOS.movimientos(e))

    return [de_jugada(e, m) for m in DADOS.movimientos(e)]


@pytest.mark.parametrize(
    "e",
    [
        posicion([2, 2, 5, 5, 6], 1, hoja("full", cinco_iguales=50), INALCANZABLE),
        posicion([], 0, hoja("treses", seises=30, cincos=25), INALCANZABLE),
        posicion(
            [6, 6, 6, 6, 1], 3, hoja("seises poker", cincos=25, cuatros=20, cinco_iguales=50), INALCANZABLE
        ),
        posicion([1, 3, 4, 5, 6], 3, hoja("escalera_grande cinco_iguales", chance=9), INALCANZABLE),
    ],
)
def test_the_analysis_agrees_with_brute_force(e: Estado) -> None:
    exactos = fuerza_bruta(e, lambda fin: DADOS.puntos(fin)[0] - DADOS.puntos(fin)[1])
    analisis = analizar(e)
    assert analisis["exacto"]
    assert [valor(analisis, m) for m in DADOS.movimientos(e)] == pytest.approx(exactos, abs=0.003)


def test_the_chance_to_win_agrees_with_brute_force() -> None:
    e = posicion([3, 3, 3, 5, 6], 1, hoja("trio", cinco_iguales=50), hoja("", cinco_iguales=50, chance=24))

    def cuota(fin: Estado) -> float:
        mios, suyos = DADOS.puntos(fin)
        return (mios > suyos) + (mios == suyos) / 2

    turno = Turno(mi_resto(e), resultado(final.chance_de_ganar(e, 3)))
    assert [valor_de(turno, e, m) for m in DADOS.movimientos(e)] == pytest.approx(fuerza_bruta(e, cuota))


def test_the_distribution_of_the_last_turns_has_the_tables_mean() -> None:
    e = posicion([], 0, hoja("doses cincos full", seises=30, cuatros=16, cinco_iguales=50), hoja(""))
    reparto = resultado(final._reparto(mi_resto(e), 3, {}))
    assert sum(reparto.values()) == pytest.approx(1)
    media = sum(puntos * chance for puntos, chance in reparto.items())
    assert DADOS.puntos(e)[0] + media == pytest.approx(analizar(e)["jugadas"][0]["valor"], abs=0.005)


@pytest.mark.parametrize(
    ("libre", "dados", "tiros", "guardar", "esperado"),
    [
        ("cinco_iguales", [], 0, [], 50 * 2_783_176 / 6**10),
        ("cinco_iguales", [5, 5, 5, 5, 1], 1, [0, 1, 2, 3], 50 * 11 / 36),
        ("escalera_grande", [2, 3, 4, 5, 5], 1, [0, 1, 2, 3], 40 * 5 / 9),
        ("escalera_grande", [1, 2, 3, 5, 5], 2, [0, 1, 2, 3], 40 / 6),
        ("full", [2, 2, 5, 5, 6], 2, [0, 1, 2, 3], 25 / 3),
        ("chance", [6, 5, 1, 2, 3], 1, [0, 1], 11 + 3 * 4.25),
    ],
)
def test_a_hold_has_its_known_value(
    libre: str, dados: list[int], tiros: int, guardar: list[int], esperado: float
) -> None:
    e = posicion(dados, tiros, hoja(libre), INALCANZABLE)
    assert valor(analizar(e), tirar(guardar)) == pytest.approx(esperado - 900, abs=1e-5)


def test_the_match_starts_level() -> None:
    [tiro] = analizar(DADOS.inicial())["jugadas"]
    assert tiro["valor"] == pytest.approx(0, abs=0.003)
    assert tiro["porque"] == "Tira los dados: jugando bien, terminas con 255 puntos en promedio."


def test_luck_averages_out() -> None:
    e = posicion([4, 4, 4, 1, 2])
    despues = [DADOS.aplicar(e, tirar([0, 1, 2], [4, 4, 4, a, b])) for a, b in product(range(1, 7), repeat=2)]
    media = fmean(analizar(d)["jugadas"][0]["valor"] for d in despues)
    assert media == pytest.approx(valor(analizar(e), tirar([0, 1, 2])), abs=1e-5)


def test_scoring_hands_the_rival_the_same_value_negated() -> None:
    e = posicion([4, 4, 4, 1, 2], mia=hoja(full=25), suya=hoja(unos=2, seises=24))
    [del_rival] = analizar(DADOS.aplicar(e, anotar("cuatros")))["jugadas"]
    assert -del_rival["valor"] == pytest.approx(valor(analizar(e), anotar("cuatros")), abs=0.005)


@pytest.mark.parametrize(
    ("e", "consejo"),
    [
        # 40 against 40 × 5/9.
        (
            posicion([2, 3, 4, 5, 1], 1, hoja("escalera_grande"), INALCANZABLE),
            "Anota 40 en Escalera grande: en promedio rinde 18 puntos más que guardar 2, 3, 4 y 5.",
        ),
        # 11 + 3 × 4.25 against 17.
        (
            posicion([6, 5, 1, 2, 3], 1, hoja("chance"), INALCANZABLE),
            "Guarda el 5 y el 6: en promedio rinde 7 puntos más que anotar 17 en Chance.",
        ),
        (posicion([1, 2, 2, 4, 6], 3, hoja("poker")), "Tacha Póker: es la única casilla que puedes usar."),
    ],
)
def test_the_hint_says_what_it_gains(e: Estado, consejo: str) -> None:
    assert analizar(e)["jugadas"][0]["porque"] == consejo


def test_the_hint_compares_a_hold_with_the_box_that_tempts() -> None:
    analisis = analizar(posicion([4, 4, 4, 1, 1]))
    brecha = valor(analisis, tirar([0, 1, 2])) - valor(analisis, anotar("full"))
    cifra = round(brecha)
    porques = {json.dumps(v["jugada"]): v["porque"] for v in analisis["jugadas"]}
    assert (
        analisis["jugadas"][0]["porque"]
        == f"Guarda los cuatros: en promedio rinde {cifra} puntos más que anotar 25 en Full."
    )
    assert (
        porques[json.dumps(anotar("full"))]
        == f"Anotar 25 en Full en promedio rinde {cifra} puntos menos que guardar los cuatros."
    )


# Keeping the 4 is best for the average, and cannot reach the 29 points that tie.
A_TODO_O_NADA = posicion([6, 6, 6, 6, 4], 2, hoja("chance"), hoja("", chance=29))


def test_the_hint_prefers_the_win_to_the_average() -> None:
    analisis = analizar(A_TODO_O_NADA)
    assert not analisis["exacto"]
    assert analisis["jugadas"][0]["porque"] == (
        "Guarda los seises: deja tu opción de ganar en 25 %; anotar 28 en Chance, en 0 %."
    )
    valores = [v["valor"] for v in analisis["jugadas"]]
    assert valores == sorted(valores, reverse=True)


def test_sin_piedad_gambles_when_the_average_would_lose() -> None:
    assert DADOS.ia(A_TODO_O_NADA, "dificil", Random(0)) == tirar([0, 1, 2, 3])


def test_sin_piedad_must_beat_every_rival_and_not_only_the_next() -> None:
    e: Estado = {**A_TODO_O_NADA, "hojas": [hoja("chance"), hoja("", chance=5), hoja("", chance=29)]}
    assert DADOS.ia(e, "dificil", Random(0)) == tirar([0, 1, 2, 3])


def test_sin_piedad_takes_a_sure_win_over_a_better_average() -> None:
    e = posicion([6, 6, 5, 4, 3], 2, hoja("chance"), hoja("", chance=23))
    assert DADOS.ia(e, "dificil", Random(0)) == anotar("chance")


@pytest.mark.parametrize("nivel", ["normal", "dificil"])
def test_an_ai_does_not_roll_on_for_nothing(nivel: Nivel) -> None:
    e = posicion([1, 2, 3, 4, 4], 1, hoja("escalera_pequena"))
    assert DADOS.ia(e, nivel, Random(0)) == anotar("escalera_pequena")


def test_an_ai_varies_among_equal_holds_but_leaves_held_dice_alone() -> None:
    e = posicion([2, 3, 4, 5, 5], 2, hoja("escalera_grande"))
    assert {tuple(DADOS.ia(e, "dificil", Random(n))["guardar"]) for n in range(12)} == {
        (0, 1, 2, 3),
        (0, 1, 2, 4),
    }
    e["guardados"] = [4]
    assert {tuple(DADOS.ia(e, "dificil", Random(n))["guardar"]) for n in range(12)} == {(0, 1, 2, 4)}


def test_a_warm_cache_changes_neither_the_move_nor_its_nodes() -> None:
    e = posicion([2, 3, 3, 5, 5], 1, hoja("treses cincos full", seises=30, cuatros=8))
    final._desenlaces.cache_clear()
    fria, caliente = (contar_nodos(DADOS.decidir(e, "dificil", Random(0))) for _ in range(2))
    assert fria == caliente


def test_suave_holds_a_run_and_stops_as_often_as_defined() -> None:
    e, azar = posicion([2, 3, 4, 5, 5]), Random(3)
    jugadas = [DADOS.ia(e, "facil", azar) for _ in range(4000)]
    sigue = 0.5 * 0.9
    assert jugadas.count(tirar([0, 1, 2, 3])) / 4000 == pytest.approx(sigue * 0.6 * 0.88, abs=0.02)
    assert jugadas.count(tirar([3, 4])) / 4000 == pytest.approx(sigue * 0.4 * 0.88, abs=0.02)
    se_planta = 1 - sigue + sigue * 0.6 * 0.12 / 5
    assert jugadas.count(anotar("escalera_pequena")) / 4000 == pytest.approx(
        se_planta * (0.8 + 0.2 / 3), abs=0.02
    )


@pytest.mark.parametrize(
    ("niveles", "minimo"),
    [(("dificil", "facil"), 0.75), (("normal", "facil"), 0.6), (("dificil", "normal"), 0.5)],
)
def test_the_levels_keep_their_order(niveles: tuple[Nivel, Nivel], minimo: float) -> None:
    assert tasa(enfrentar(Duelo("dados", niveles, {}, semilla=3), 60)) > minimo
