"""Clue's three detectives, their counting and their advice."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations, product
from random import Random
from typing import Any

import pytest

from mesa.arena import Duelo, enfrentar, tasa
from reglas import resultado
from reglas.clue import CLUE, ia
from reglas.clue.bits import SOBRE
from reglas.clue.cartas import ARMAS, CARTAS, SOSPECHOSOS
from reglas.clue.estado import Estado, Sospecha, Vista, cartas_de, ultima_sospecha
from reglas.clue.ia.conteo import contar
from reglas.clue.ia.logica import razonar
from reglas.clue.plano import CUARTOS
from reglas.tipos import NIVELES, Nivel

MESAS: list[dict[str, Any]] = [{}, {"variante": "tercera_mano"}, *({"jugadores": n} for n in range(3, 7))]
SIN_TOPE = 10**9
FIGURAS = {**dict(zip(SOSPECHOSOS, CUARTOS)), **dict(zip(ARMAS, CUARTOS))}
MIA = ["fresa", "maracuya", "chancla", "rodillo", "salon", "juegos", "comedor"]
SUYA = ["arepa", "aguacate", "olla", "control", "biblioteca", "recibidor", "cocina"]


def estados(semilla: int, niveles: list[Nivel], **opciones: Any) -> Iterator[Estado]:
    """A match after its deal. The seats take the levels in turn."""
    azar, e = Random(semilla), CLUE.inicial(semilla % 2, **opciones)
    while (asiento := CLUE.turno(e)) is not None:
        e = CLUE.aplicar(e, CLUE.sortear(e, CLUE.ia(e, niveles[asiento % len(niveles)], azar), azar))
        yield e


def interrogatorio(azar: Random, preguntas: int, **opciones: Any) -> tuple[Estado, list[Sospecha]]:
    """Random suspicions, also listed, and the odd wrong accusation, with no walking."""
    e, sospechas = CLUE.inicial(**opciones), []
    e = CLUE.aplicar(e, CLUE.sortear(e, {"t": "repartir"}, azar))
    for _ in range(preguntas):
        lugares = list(e["lugares"])
        lugares[e["activo"]] = azar.choice(list(CUARTOS))
        e = {**e, "lugares": lugares, "fase": "sospechar"}
        trio = {"sospechoso": azar.choice(list(SOSPECHOSOS)), "arma": azar.choice(list(ARMAS))}
        e = CLUE.aplicar(e, {"t": "sospechar", **trio})
        if e["fase"] != "cerrar":
            e = CLUE.aplicar(e, azar.choice(CLUE.movimientos(e)))
        sospechas.append(ultima_sospecha(e))
        if e["fuera"].count(False) > 2 and azar.random() < 0.06:
            otro = azar.choice([cuarto for cuarto in CUARTOS if cuarto != e["sobre"][2]])
            e = CLUE.aplicar(
                e, {"t": "acusar", "sospechoso": e["sobre"][0], "arma": e["sobre"][1], "cuarto": otro}
            )
        else:
            e = CLUE.aplicar(e, {"t": "terminar"})
    return e, sospechas


def en_un_cuarto(cuarto: str) -> Estado:
    """Seat 0 has just walked in. The envelope is Mora, the flowerpot and the study."""
    reparto = {
        "t": "repartir",
        "sobre": ["mora", "matera", "estudio"],
        "manos": [MIA, SUYA],
        "resto": ["arandano", "escoba", "patio", "salatv"],
        "figuras": FIGURAS,
    }
    e = CLUE.aplicar(CLUE.inicial(), reparto)
    return {**e, "lugares": [cuarto, e["lugares"][1]], "fase": "sospechar"}


def repartos_posibles(
    vista: Vista, sospechas: list[Sospecha]
) -> Iterator[tuple[frozenset[str], list[frozenset[str]]]]:
    """Every envelope and hands that would have given this view, with no reasoning at all."""
    fuera = {carta for carta in vista["resto"] if carta}

    def la_vio(s: Sospecha) -> bool:
        return s["asiento"] == vista["asiento"] and s["carta"] is not None

    def cuadra(asiento: int, mano: frozenset[str]) -> bool:
        return all(
            not (asiento in s["pasaron"] and mano & set(cartas_de(s)))
            and (s["refuta"] != asiento or mano & ({s["carta"]} if la_vio(s) else set(cartas_de(s))))
            for s in sospechas
        )

    libres = [carta for carta in CARTAS if carta not in fuera and carta not in vista["mano"]]
    manos = [frozenset(mano) for mano in combinations(libres, vista["por_mano"])]
    candidatas = [
        [frozenset(vista["mano"])]
        if asiento == vista["asiento"]
        else [m for m in manos if cuadra(asiento, m)]
        for asiento in range(len(vista["lugares"]))
    ]
    fallidas = [cartas_de(acusacion) for acusacion in vista["acusaciones"]]

    def repartir(dadas: list[frozenset[str]], quedan: frozenset[str]) -> Iterator[Any]:
        if len(dadas) < len(candidatas):
            for mano in candidatas[len(dadas)]:
                if mano <= quedan:
                    yield from repartir([*dadas, mano], quedan - mano)
            return
        for sobre in product(*(quedan & set(clase) for clase in (SOSPECHOSOS, ARMAS, CUARTOS))):
            if list(sobre) not in fallidas:
                yield frozenset(sobre), dadas

    return repartir([], frozenset(CARTAS) - fuera)


@pytest.mark.parametrize("mesa", MESAS, ids=str)
def test_probabilities_equal_those_of_listing_every_deal(mesa: dict[str, Any]) -> None:
    azar, asientos, con_dudas = Random(1), mesa.get("jugadores", 2), 0
    for _ in range(8):
        e, sospechas = interrogatorio(azar, 4 * asientos, **mesa)
        vista = CLUE.visible(e, 0)
        repartos = list(repartos_posibles(vista, sospechas))
        conteo = resultado(contar(razonar(vista), SIN_TOPE))
        assert conteo.repartos == len(repartos)
        sobres = Counter(carta for sobre, _ in repartos for carta in sobre)
        assert all(conteo.donde[c][SOBRE] == sobres[c] / len(repartos) for c in CARTAS)
        for asiento in range(asientos):
            casos = Counter(carta for _, manos in repartos for carta in manos[asiento])
            assert all(conteo.donde[c][asiento] == casos[c] / len(repartos) for c in CARTAS)
        con_dudas += len(sobres) > 3
    assert con_dudas >= 4


def test_a_count_cut_short_is_never_falsely_sure() -> None:
    azar, cortados = Random(2), 0
    for _ in range(20):
        saber = razonar(CLUE.visible(interrogatorio(azar, 7, jugadores=6)[0], 0))
        corto, entero = resultado(contar(saber, 1)), resultado(contar(saber, SIN_TOPE))
        cortados += not corto.exacto
        for carta in CARTAS:
            assert all(a == b for a, b in zip(corto.donde[carta], entero.donde[carta]) if a in (0, 1))
    assert cortados >= 10


@pytest.mark.parametrize("mesa", MESAS, ids=str)
def test_the_assistant_never_marks_anything_false(mesa: dict[str, Any]) -> None:
    azar, asientos, en_el_sobre = Random(3), mesa.get("jugadores", 2), 0
    for _ in range(400):
        e, _ = interrogatorio(azar, azar.randint(1, 9 * asientos), **mesa)
        verdad: dict[Any, list[str]] = {
            "sobre": e["sobre"],
            "resto": e["resto"],
            **dict(enumerate(e["manos"])),
        }
        for marca in ia.deducciones(CLUE.visible(e, azar.choice([None, *range(asientos)]))):
            assert (marca["carta"] in verdad[marca["donde"]]) == marca["esta"], marca
            assert marca["porque"].endswith(".")
            en_el_sobre += marca["donde"] == "sobre" and marca["esta"]
    assert en_el_sobre > 20


def test_with_two_seats_the_assistant_misses_nothing_about_the_envelope() -> None:
    azar = Random(4)
    for _ in range(60):
        e, sospechas = interrogatorio(azar, 18)
        vista = CLUE.visible(e, 0)
        seguras = frozenset.intersection(*(sobre for sobre, _ in repartos_posibles(vista, sospechas)))
        marcas = ia.deducciones(vista)
        assert {m["carta"] for m in marcas if m["donde"] == "sobre" and m["esta"]} == seguras


def test_an_unrefuted_card_may_still_be_face_down() -> None:
    e = CLUE.aplicar(en_un_cuarto("salon"), {"t": "sospechar", "sospechoso": "arandano", "arma": "chancla"})
    vista = CLUE.visible(e, 0)
    assert not [marca for marca in ia.deducciones(vista) if marca["esta"]]
    assert 0 < resultado(contar(razonar(vista), SIN_TOPE)).donde["arandano"][SOBRE] < 1
    assert all(CLUE.ia(e, nivel, Random(0)) == {"t": "terminar"} for nivel in NIVELES)


@pytest.mark.parametrize("mesa", MESAS, ids=str)
def test_every_level_finishes_and_never_accuses_wrongly(mesa: dict[str, Any]) -> None:
    for semilla in range(18 if "jugadores" in mesa else 36):
        niveles = [NIVELES[semilla % 3], NIVELES[semilla // 3 % 3]]
        for e in estados(semilla, niveles, **mesa):
            assert e["turnos"] < 100 * len(e["lugares"])
            assert not any(e["fuera"])


@pytest.mark.parametrize("mesa", [MESAS[0], MESAS[1], MESAS[3]], ids=str)
def test_cards_that_a_seat_has_not_seen_do_not_change_its_move(mesa: dict[str, Any]) -> None:
    azar, comparadas = Random(5), 0
    for e in estados(5, ["dificil", "normal"], **mesa):
        if (asiento := CLUE.turno(e)) is None:
            break
        # A hidden card of a rival changes places with the envelope's card of its kind.
        rival = (asiento + 1) % len(e["manos"])
        mostradas = [m["carta"] for m in e["mostradas"]]
        armas = [carta for carta in e["manos"][rival] if carta in ARMAS and carta not in mostradas]
        manos = [[e["sobre"][1] if [c] == armas[:1] else c for c in mano] for mano in e["manos"]]
        otro: Estado = {
            **e,
            "manos": manos,
            "sobre": [e["sobre"][0], *(armas or e["sobre"][1:])[:1], e["sobre"][2]],
        }
        comparadas += otro != e
        for nivel in NIVELES:
            semilla = azar.random()
            assert CLUE.ia(e, nivel, Random(semilla)) == CLUE.ia(otro, nivel, Random(semilla))
    assert comparadas > 5


@pytest.mark.parametrize("mesa", [MESAS[0], MESAS[1]], ids=str)
@pytest.mark.parametrize("niveles", [("normal", "facil"), ("dificil", "normal")], ids="-".join)
def test_each_level_beats_the_one_below(niveles: tuple[Nivel, Nivel], mesa: dict[str, Any]) -> None:
    assert tasa(enfrentar(Duelo("clue", niveles, mesa, semilla=6), 80)) >= 0.6


def test_sin_piedad_never_names_a_card_that_the_rival_has_shown() -> None:
    e = en_un_cuarto("biblioteca")
    for carta, otra in (
        ("arepa", "chancla"),
        ("aguacate", "chancla"),
        ("fresa", "olla"),
        ("fresa", "control"),
    ):
        e = CLUE.aplicar(
            {**e, "lugares": ["salon", "salon"]}, {"t": "sospechar", "sospechoso": carta, "arma": otra}
        )
        e = {**CLUE.aplicar(e, CLUE.movimientos(e)[0]), "fase": "sospechar"}
    e = {**e, "lugares": ["biblioteca", "biblioteca"], "miradas": [[0, 1], []]}
    for semilla in range(10):
        m = CLUE.ia(e, "dificil", Random(semilla))
        assert m["sospechoso"] in ("fresa", "maracuya", "arandano", "mora")
        assert m["arma"] in ("chancla", "rodillo", "escoba", "matera")


def test_sin_piedad_shows_a_card_again_and_else_keeps_the_room() -> None:
    e = en_un_cuarto("biblioteca")
    pregunta = {"t": "sospechar", "sospechoso": "arepa", "arma": "olla"}
    primera = CLUE.aplicar(e, pregunta)
    assert {CLUE.ia(primera, "dificil", Random(s))["carta"] for s in range(20)} == {"arepa", "olla"}
    e = CLUE.aplicar(primera, {"t": "mostrar", "carta": "biblioteca"})
    segunda = CLUE.aplicar({**e, "fase": "sospechar"}, pregunta)
    assert {CLUE.ia(segunda, "dificil", Random(s))["carta"] for s in range(20)} == {"biblioteca"}


def test_suave_keeps_to_its_odds() -> None:
    e = en_un_cuarto("salon")
    nombrados = Counter(CLUE.ia(e, "facil", Random(s))["sospechoso"] for s in range(2000))
    assert (nombrados["fresa"] + nombrados["maracuya"]) / 2000 == pytest.approx(0.3 * 2 / 6, abs=0.02)
    # From the kitchen with only the study's corner unseen, the passage is best, and else one room in eight.
    e = {
        **e,
        "fase": "abrir",
        "lugares": ["cocina", "salon"],
        "miradas": [[0, 1, 2], []],
        "traidos": [True, False],
    }
    aperturas = Counter(CLUE.ia(e, "facil", Random(s))["t"] for s in range(2000))
    assert set(aperturas) == {"tirar", "pasadizo"}
    assert aperturas["pasadizo"] / 2000 == pytest.approx(0.65 + 0.35 / 8, abs=0.03)


@pytest.mark.parametrize("mesa", [MESAS[0], MESAS[1], MESAS[3]], ids=str)
def test_the_analysis_values_every_move_and_advises_accusing_only_when_sure(mesa: dict[str, Any]) -> None:
    for e in estados(7, ["dificil"], **mesa):
        if (asiento := CLUE.turno(e)) is None:
            break
        valoradas = resultado(CLUE.analizar(CLUE.visible(e, asiento), CLUE.a_fondo))["jugadas"]
        assert sorted(str(v["jugada"]) for v in valoradas) == sorted(map(str, CLUE.movimientos(e)))
        consejo, propia = valoradas[0]["jugada"], CLUE.ia(e, "dificil", Random(0))
        assert (consejo["t"] == "acusar") == (propia["t"] == "acusar")
        assert consejo["t"] != "acusar" or cartas_de(consejo) == e["sobre"]
        assert next(v["valor"] for v in valoradas if v["jugada"] == propia) > valoradas[0]["valor"] - 1e-6


def test_the_review_finds_the_first_moment_with_one_envelope_left() -> None:
    partida = [CLUE.inicial(), *estados(8, ["facil"])]
    repaso = resultado(ia.repasar(partida))
    ganador = partida[-1]["activo"]
    hallazgo, curva = repaso["hallazgos"][ganador], repaso["curvas"][ganador]

    def sobres(n: int) -> int:
        oidas = [ultima_sospecha(e) for e in partida[:n] if e["sospecha"] and e["fase"] == "cerrar"]
        vista = CLUE.visible(partida[n], ganador)
        return len({sobre for sobre, _ in repartos_posibles(vista, [*oidas, ultima_sospecha(partida[n])])})

    assert sobres(hallazgo["jugada"] - 1) > 1 and sobres(hallazgo["jugada"]) == 1
    assert curva.index(1) == hallazgo["jugada"] and curva == sorted(curva)
    assert "después" in hallazgo["titulo"] and hallazgo["pasos"]
