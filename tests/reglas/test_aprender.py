"""The lessons and the daily puzzles, through the rules."""

import json
from pathlib import Path

import pytest

from herramientas.retos import ARCHIVO, MARGEN, tasar_exacto
from reglas import JUEGOS, resultado

LECCIONES = {
    ruta.stem.removeprefix("leccion-"): json.loads(ruta.read_text(encoding="utf-8"))
    for ruta in sorted((Path(__file__).parents[2] / "web" / "juegos").glob("*/leccion-*.json"))
}
RETOS = [json.loads(linea) for linea in ARCHIVO.read_text(encoding="utf-8").splitlines()]


def estados_de(juego, guion):
    estados = [juego.inicial(0, **guion["opciones"])]
    for m in guion["antes"]:
        estados.append(juego.aplicar(estados[-1], m))
    return estados


@pytest.mark.parametrize("nombre", LECCIONES)
def test_a_lesson_is_three_to_five_legal_moves_of_the_learner_that_do_what_it_says(nombre):
    juego, leccion = JUEGOS[nombre], LECCIONES[nombre]
    e = estados_de(juego, leccion)[-1]
    assert 3 <= sum("dice" in paso for paso in leccion["pasos"]) <= 5 and "dice" in leccion["pasos"][0]
    for paso in leccion["pasos"]:
        despues = juego.aplicar(e, paso["jugada"])
        sucesos = {suceso["tipo"] for suceso in juego.relatar(e, paso["jugada"], despues, 0)["sucesos"]}
        assert "dice" not in paso or (juego.turno(e) == 0 and len(paso["dice"]) <= 105)
        assert "muestra" not in paso or paso["muestra"] in sucesos
        e = despues
    assert juego.fin(e) is None and len(leccion["cierre"]) <= 105


@pytest.mark.parametrize("nombre", ["parchis", "parchis2", "parques"])
def test_a_lesson_does_not_refuse_the_twin_of_the_piece_that_it_points_at(nombre):
    juego, leccion = JUEGOS[nombre], LECCIONES[nombre]
    e = estados_de(juego, leccion)[-1]
    for paso in leccion["pasos"]:
        if "dice" in paso and (previa := juego.previa(e, paso["jugada"])):
            gemelas = [m for m in juego.movimientos(e) if juego.previa(e, m) == previa]
            assert gemelas == [paso["jugada"], *paso.get("tambien", [])]
        assert "tambien" not in paso or paso is leccion["pasos"][-1]
        e = juego.aplicar(e, paso["jugada"])


def test_there_is_a_year_of_different_puzzles_each_a_legal_position_with_a_legal_answer():
    assert len({json.dumps(reto["antes"]) for reto in RETOS}) == len(RETOS) >= 366
    for reto in RETOS:
        juego = JUEGOS[reto["juego"]]
        e = estados_de(juego, reto)[-1]
        assert juego.turno(e) == reto["yo"] and reto["explica"]
        assert all(respuesta in juego.movimientos(e) for respuesta in reto["respuestas"])


def test_no_explanation_gives_the_same_reason_twice():
    for reto in RETOS:
        razones = [frase.split(", y ")[0] for frase in reto["explica"] if "descarte salen" in frase]
        assert len(set(razones)) == len(razones)


def muestra(*juegos):
    return [reto for juego in juegos for reto in [r for r in RETOS if r["juego"] == juego][::10]]


@pytest.mark.parametrize("reto", muestra("mancala", "cajas", "dados"), ids=lambda reto: reto["juego"])
def test_an_answer_is_the_exact_best_and_clearly_better_than_the_next(reto):
    tasadas = tasar_exacto(reto["juego"], estados_de(JUEGOS[reto["juego"]], reto)[-1])
    buenas = [t["valor"] for t in tasadas if t["jugada"] in reto["respuestas"]]
    assert (
        min(buenas) - max(t["valor"] for t in tasadas if t["jugada"] not in reto["respuestas"])
        >= MARGEN[reto["juego"]]
    )


@pytest.mark.parametrize(
    ("nombre", "lo_que_queda", "por_jugar"),
    [
        ("mancala", lambda e: tuple(e["hoyos"]), lambda e: 48 - e["hoyos"][6] - e["hoyos"][13]),
        ("cajas", lambda e: tuple(linea is None for linea in e["lineas"]), lambda e: e["lineas"].count(None)),
    ],
    ids=["mancala", "cajas"],
)
def test_plain_minimax_through_the_rules_agrees_that_only_the_answer_wins(nombre, lo_que_queda, por_jugar):
    juego, sabidas = JUEGOS[nombre], {}

    def gana(e, yo):
        clave = (lo_que_queda(e), *juego.puntos(e), turno := juego.turno(e), yo)
        if clave not in sabidas and turno is None:
            sabidas[clave] = juego.fin(e)["ganadores"] == [yo]
        elif clave not in sabidas:
            ramas = (gana(juego.aplicar(e, m), yo) for m in juego.movimientos(e))
            sabidas[clave] = any(ramas) if turno == yo else all(ramas)
        return sabidas[clave]

    finales = [(estados_de(juego, reto)[-1], reto) for reto in RETOS if reto["juego"] == nombre]
    for e, reto in sorted(finales, key=lambda final: por_jugar(final[0]))[:3]:
        assert [m for m in juego.movimientos(e) if gana(juego.aplicar(e, m), reto["yo"])] == reto[
            "respuestas"
        ]


@pytest.mark.parametrize("reto", muestra("clue"), ids=lambda reto: reto["juego"])
def test_a_case_can_be_solved_from_what_its_detective_knows(reto):
    juego = JUEGOS["clue"]
    estados = estados_de(juego, reto)
    assert juego.fin(juego.aplicar(estados[-1], *reto["respuestas"])) == {"ganadores": [reto["yo"]]}
    assert resultado(juego.repasar(estados))["curvas"][reto["yo"]][-1] == 1
