"""Clue's rules, what each seat may know of a game, and what the page is told."""

import json
from collections.abc import Iterator
from random import Random
from typing import Any

import pytest

from reglas import MovimientoIlegal
from reglas.clue import CLUE
from reglas.clue.acta import LETRA
from reglas.clue.caminos import VECINOS, distancia, leer
from reglas.clue.cartas import ARMAS, CARTAS, SOSPECHOSOS
from reglas.clue.estado import Estado, cartas_de, ultima_sospecha
from reglas.clue.frases import la
from reglas.clue.plano import CUARTOS
from reglas.tipos import Movimiento

MESAS: list[dict[str, Any]] = [{}, {"variante": "tercera_mano"}, *({"jugadores": n} for n in range(3, 7))]
SOBRE = ["mora", "matera", "comedor"]
REPARTO: Movimiento = {
    "t": "repartir",
    "sobre": SOBRE,
    "manos": [
        ["fresa", "arepa", "chancla", "rodillo", "cocina", "salon", "patio"],
        ["maracuya", "aguacate", "olla", "control", "juegos", "biblioteca", "estudio"],
    ],
    "resto": ["arandano", "escoba", "recibidor", "salatv"],
    "figuras": {**dict(zip(SOSPECHOSOS, CUARTOS)), **dict(zip(ARMAS, CUARTOS))},
}
REPARTO_DE_TRES: Movimiento = {
    **REPARTO,
    "manos": [
        ["fresa", "arepa", "chancla", "cocina", "salon", "patio"],
        ["maracuya", "olla", "control", "juegos", "biblioteca", "estudio"],
        ["aguacate", "arandano", "rodillo", "escoba", "recibidor", "salatv"],
    ],
    "resto": [],
}
TERMINAR = {"t": "terminar"}
FALLIDA = {"t": "acusar", "sospechoso": "mora", "arma": "matera", "cuarto": "patio"}


def mesa(*lugares: Any, **opciones: Any) -> Estado:
    """Seat 0 is about to open its turn, with the detectives standing in `lugares`."""
    reparto = REPARTO if len(lugares) == 2 else REPARTO_DE_TRES
    return {**CLUE.aplicar(CLUE.inicial(jugadores=len(lugares), **opciones), reparto), "lugares": [*lugares]}


def jugar(e: Estado, *jugadas: Movimiento) -> Estado:
    for m in jugadas:
        e = CLUE.aplicar(e, m)
    return e


def tirar(uno: int, otro: int) -> Movimiento:
    return {"t": "tirar", "dados": [uno, otro]}


def ir(a: Any) -> Movimiento:
    return {"t": "ir", "a": a}


def sospechar(sospechoso: str, arma: str) -> Movimiento:
    return {"t": "sospechar", "sospechoso": sospechoso, "arma": arma}


def tipos(e: Estado) -> set[str]:
    return {m["t"] for m in CLUE.movimientos(e)}


def destinos(e: Estado) -> list[Any]:
    return [m["a"] for m in CLUE.movimientos(e) if m["t"] == "ir"]


def partida(semilla: int, **opciones: Any) -> Iterator[tuple[Estado, Movimiento, Estado]]:
    """Random play that heads for rooms, and starts accusing once each seat has had a few turns."""
    azar, e = Random(semilla), CLUE.inicial(**opciones)
    while CLUE.turno(e) is not None:
        legales = CLUE.movimientos(e)
        if e["turnos"] < 6 + 3 * len(e["lugares"]) or azar.random() < 0.9:
            legales = [m for m in legales if m["t"] != "acusar"]
        m = CLUE.sortear(e, azar.choice([m for m in legales if isinstance(m.get("a"), str)] or legales), azar)
        antes, e = e, CLUE.aplicar(e, m)
        yield antes, m, e


def test_a_wrong_accusation_between_two_ends_the_match_for_the_rival() -> None:
    e = jugar(mesa([7, 15], [16, 15]), FALLIDA)
    assert (CLUE.fin(e), CLUE.turno(e), CLUE.movimientos(e)) == ({"ganadores": [1]}, None, [])
    assert CLUE.visible(e, 0)["sobre"] == CLUE.visible(e, None)["sobre"] == SOBRE


def test_an_unrefuted_card_is_not_put_in_the_envelope_while_it_may_be_face_down() -> None:
    e = jugar(mesa([7, 2], [16, 15]), tirar(1, 1), ir("salon"), sospechar("arandano", "chancla"))
    apuntes = CLUE.apuntes(CLUE.visible(e, 0))
    assert apuntes["cuaderno"]["arandano"] == {"donde": None, "tienen": [False, False]}
    assert not [d for d in apuntes["deducciones"] if d["donde"] == "sobre" and d["esta"]]


def test_a_detective_shut_in_the_study_ends_the_turn_and_later_takes_the_passage() -> None:
    e = jugar(mesa("estudio", [17, 13]), tirar(6, 6))
    assert tipos(e) == {"terminar", "acusar"}
    e = jugar(e, TERMINAR, tirar(1, 1), ir([17, 14]), TERMINAR, {"t": "pasadizo"})
    assert e["lugares"][0] == "cocina"


def test_a_walk_may_stop_short_but_not_where_it_began() -> None:
    e = jugar(mesa("biblioteca", [16, 15]), tirar(6, 6))
    assert [17, 9] in destinos(e)
    assert "biblioteca" not in destinos(e)
    assert sorted(destinos(jugar(mesa([7, 15], [16, 15]), tirar(1, 1))), key=str) == [
        [6, 14], [6, 15], [7, 13], [7, 14], "recibidor",
    ]  # fmt: skip


@pytest.mark.parametrize("cambio", [{"a": [7, 14, 0]}, {"a": [[7], 14]}, {"a": {}}, {"a": 7}, {"de": 1}])
def test_a_misshapen_walk_is_refused(cambio: Movimiento) -> None:
    with pytest.raises(MovimientoIlegal, match="no se llega"):
        jugar(mesa([7, 15], [16, 15]), tirar(1, 1), {**ir([7, 14]), **cambio})


def test_a_door_leads_only_to_the_room_that_lists_it() -> None:
    assert distancia((20, 3), "patio") == 1
    assert distancia((20, 3), "juegos") > 2


def test_a_seat_that_is_out_blocks_nobody_is_never_brought_and_still_refutes() -> None:
    e = jugar({**mesa("estudio", [17, 13], [7, 0]), "activo": 1}, FALLIDA)
    assert CLUE.fin(e) is None
    assert CLUE.visible(e, 1)["sobre"] == []
    e = jugar(
        e, tirar(1, 1), ir([7, 1]), TERMINAR, tirar(6, 6), ir("recibidor"), sospechar("maracuya", "olla")
    )
    assert (CLUE.turno(e), e["lugares"][1]) == (1, [17, 13])
    assert CLUE.turno(jugar(e, {"t": "mostrar", "carta": "olla"}, TERMINAR)) == 2


def test_refuting_goes_round_and_only_the_two_seats_see_the_card() -> None:
    e = jugar(mesa([7, 2], [16, 15], [7, 0]), tirar(1, 1), ir("salon"), sospechar("mora", "escoba"))
    assert (CLUE.turno(e), CLUE.movimientos(e)) == (2, [{"t": "mostrar", "carta": "escoba"}])
    assert CLUE.puntos(e) == [0, 0, 0]
    e = jugar(e, {"t": "mostrar", "carta": "escoba"})
    vistas = [ultima_sospecha(CLUE.visible(e, asiento)) for asiento in (0, 1, 2, None)]
    assert [s["carta"] for s in vistas] == ["escoba", None, "escoba", None]
    assert all((s["pasaron"], s["refuta"]) == ([1], 2) for s in vistas)
    assert CLUE.puntos(e) == [1, 0, 0]


def test_being_brought_shows_the_face_down_card_and_allows_one_suspicion_on_the_spot() -> None:
    e = jugar(mesa([4, 4], [16, 15]), tirar(1, 1), ir("cocina"), sospechar("maracuya", "matera"))
    assert (e["lugares"][1], CLUE.visible(e, 1)["resto"]) == ("cocina", ["arandano", None, None, None])
    e = jugar(e, {"t": "mostrar", "carta": "maracuya"}, TERMINAR)
    assert tipos(e) == {"tirar", "pasadizo", "sospechar", "acusar"}
    e = jugar(e, sospechar("fresa", "matera"), {"t": "mostrar", "carta": "fresa"}, TERMINAR)
    assert "sospechar" not in tipos(e), "seat 0 was already there, so it was not brought"


def test_the_third_hand_is_looked_at_only_when_nobody_refutes_and_scores_once() -> None:
    e = jugar(mesa([4, 4], [16, 15], variante="tercera_mano"), tirar(1, 1), ir("cocina"))
    assert CLUE.visible(e, 0)["resto"] == [None] * 4
    e = jugar(e, sospechar("mora", "matera"))
    assert tipos(e) == {"mirar"}
    una_vez = jugar(e, {"t": "mirar", "cual": 1})
    assert CLUE.visible(una_vez, 0)["resto"] == [None, "escoba", None, None]
    assert CLUE.puntos(jugar({**una_vez, "fase": "mirar"}, {"t": "mirar", "cual": 1})) == [1, 0]


@pytest.mark.parametrize(
    ("jugadores", "mano", "resto"), [(2, 7, 4), (3, 6, 0), (4, 4, 2), (5, 3, 3), (6, 3, 0)]
)
def test_the_deal_is_even_and_leftovers_lie_face_up_beyond_two(jugadores: int, mano: int, resto: int) -> None:
    e = next(partida(1, jugadores=jugadores))[2]
    assert ([len(m) for m in e["manos"]], len(e["resto"])) == ([mano] * jugadores, resto)
    assert CLUE.visible(e, None)["resto"] == (e["resto"] if jugadores > 2 else [None] * 4)


@pytest.mark.parametrize(
    ("cambio", "motivo"),
    [
        ({"sobre": ["matera", "mora", "comedor"]}, "en ese orden"),
        ({"sobre": [["mora"], "matera", "comedor"]}, "en ese orden"),
        ({"sobre": ["fresa", "matera", "comedor"]}, "exactamente una vez"),
        ({"manos": REPARTO["manos"][:1]}, "2 manos de 7"),
        ({"manos": ["1234567", "1234567"]}, "2 manos de 7"),
        ({"resto": [{}, "escoba", "recibidor", "salatv"]}, "exactamente una vez"),
        ({"resto": 4}, "exactamente una vez"),
        ({"figuras": {**REPARTO["figuras"], "mora": "cocina"}}, "cuartos distintos"),
        ({"figuras": {**REPARTO["figuras"], "olla": [1, 2]}}, "cuartos distintos"),
        ({"figuras": {**REPARTO["figuras"], "olla": "sotano"}}, "cuartos distintos"),
        ({"figuras": []}, "cuartos distintos"),
    ],
)
def test_an_impossible_deal_is_refused_with_its_cause(cambio: Movimiento, motivo: str) -> None:
    with pytest.raises(MovimientoIlegal, match=motivo):
        CLUE.aplicar(CLUE.inicial(), {**REPARTO, **cambio})


def test_bad_options_and_seats_are_refused() -> None:
    with pytest.raises(ValueError, match="solo para dos"):
        CLUE.inicial(jugadores=3, variante="tercera_mano")
    with pytest.raises(ValueError, match="asiento -1"):
        CLUE.visible(mesa([7, 15], [16, 15]), -1)


def rebarajar(e: Estado, asiento: int | None, azar: Random) -> dict[str, str]:
    """A swap of the cards that a seat has not seen in `e`, each for another of them."""
    vistas = (
        [] if asiento is None else [*e["manos"][asiento], *(e["resto"][i] for i in e["miradas"][asiento])]
    )
    vistas += [m["carta"] for m in e["mostradas"] if asiento in (m["a"], m["de"])]
    vistas += e["resto"] if len(e["lugares"]) > 2 else []
    ocultas = [carta for carta in CARTAS if carta not in vistas]
    return dict(zip(ocultas, azar.sample(ocultas, len(ocultas))))


def cambiar(dato: Any, cambio: dict[str, str]) -> Any:
    """A state or a move with its secret fields swapped."""

    def en(valor: Any) -> Any:
        return [en(v) for v in valor] if isinstance(valor, list) else cambio.get(valor, valor)

    otro = {k: en(v) if k in ("sobre", "manos", "resto", "carta") else v for k, v in dato.items()}
    if "fase" in dato:
        letras = str.maketrans({LETRA[una]: LETRA[otra] for una, otra in cambio.items()})
        otro["sospecha"] = dato["sospecha"] and cambiar(dato["sospecha"], cambio)
        otro["mostradas"] = [cambiar(mostrada, cambio) for mostrada in dato["mostradas"]]
        otro["vistas"] = [vistas.translate(letras) for vistas in dato["vistas"]]
    return otro


@pytest.mark.parametrize("opciones", MESAS, ids=str)
def test_unseen_cards_change_neither_a_view_nor_an_account(opciones: dict[str, Any]) -> None:
    azar, distintos = Random(2), 0
    for semilla in range(3):
        for antes, m, despues in partida(semilla, **opciones):
            if CLUE.fin(despues):
                break
            for asiento in (None, *range(len(antes["lugares"]))):
                cambio = rebarajar(despues, asiento, azar)
                otros = [cambiar(dato, cambio) for dato in (antes, m, despues)]
                distintos += otros[2] != despues
                assert CLUE.visible(otros[2], asiento) == CLUE.visible(despues, asiento)
                assert CLUE.relatar(*otros, asiento) == CLUE.relatar(antes, m, despues, asiento)
    assert distintos > 300


@pytest.mark.parametrize("opciones", MESAS, ids=str)
def test_every_seat_gets_the_same_events_so_no_doll_gives_a_card_away(opciones: dict[str, Any]) -> None:
    tipos_vistos = set()
    for semilla in range(4):
        for antes, m, despues in partida(semilla, **opciones):
            publicos = CLUE.relatar(antes, m, despues, None)["sucesos"]
            tipos_vistos |= {suceso["tipo"] for suceso in publicos}
            for asiento in range(len(antes["lugares"])):
                assert CLUE.relatar(antes, m, despues, asiento)["sucesos"] == publicos
    assert tipos_vistos >= {"tiro", "sospecha", "carta", "traido", "fallo"}


def test_the_account_names_a_shown_card_to_the_asker_and_not_to_a_third_seat() -> None:
    e = jugar(mesa([7, 2], [16, 15], [7, 0]), tirar(1, 1), ir("salon"), sospechar("mora", "olla"))
    m = {"t": "mostrar", "carta": "olla"}
    propio, ajeno = (CLUE.relatar(e, m, jugar(e, m), asiento) for asiento in (0, 2))
    assert propio["texto"] == "{1} le muestra una carta a {0}: la olla a presión."
    assert "olla" not in json.dumps(ajeno)


def test_the_path_of_a_walk_goes_cell_by_cell_around_other_detectives() -> None:
    caminatas = [paso for s in range(3) for paso in partida(s, jugadores=6) if paso[1]["t"] == "ir"]
    for antes, m, despues in caminatas:
        camino = CLUE.relatar(antes, m, despues, None)["detalle"]["camino"]
        paradas = [leer(lugar) for lugar in (antes["lugares"][antes["activo"]], *camino)]
        assert camino[-1] == m["a"]
        assert len(camino) <= sum(antes["dados"])
        assert all(b in VECINOS[a] for a, b in zip(paradas, paradas[1:]))  # noqa: RUF007
        presentes = [lugar for lugar, fuera in zip(antes["lugares"], antes["fuera"]) if not fuera]
        assert not [celda for celda in camino[:-1] if isinstance(celda, str) or celda in presentes]
    assert len(caminatas) > 50


def test_a_room_out_of_reach_is_approached_as_far_as_the_dice_go() -> None:
    e = jugar(mesa([7, 15], [16, 15]), tirar(2, 3))
    rumbos = CLUE.apuntes(CLUE.visible(e, 0))["rumbos"]
    assert rumbos["recibidor"] == {"a": "recibidor", "faltan": 0}
    assert rumbos["cocina"]["faltan"] == distancia((7, 15), "cocina") - 5
    assert set(rumbos) == set(CUARTOS)
    assert all(rumbo["a"] in destinos(e) for rumbo in rumbos.values())


@pytest.mark.parametrize("opciones", MESAS, ids=str)
def test_the_notebook_holds_all_that_was_seen_and_nothing_false(opciones: dict[str, Any]) -> None:
    for semilla in range(4):
        estados = [antes for antes, _, _ in partida(semilla, **opciones)]
        e = estados[-1]
        cuaderno = CLUE.apuntes(CLUE.visible(e, 0))["cuaderno"]
        assert {c for c in CARTAS if cuaderno[c]["donde"] is None} == set(rebarajar(e, 0, Random(0)))
        for carta, renglon in cuaderno.items():
            assert all(tiene in (None, carta in mano) for tiene, mano in zip(renglon["tienen"], e["manos"]))
        for sospecha in filter(None, (e["sospecha"] for e in estados)):
            for asiento in sospecha["pasaron"]:
                assert [cuaderno[carta]["tienen"][asiento] for carta in cartas_de(sospecha)] == [False] * 3


def test_only_the_deal_plays_itself_so_that_accusing_stays_within_reach() -> None:
    automaticas = [CLUE.automatica(antes) for antes, _, _ in partida(3)]
    assert automaticas[0] == {"t": "repartir"}
    assert not any(automaticas[1:])


def test_a_walk_can_be_taken_back_unless_it_turned_a_card_over() -> None:
    e = jugar(mesa([6, 3], [16, 15]), tirar(3, 3))
    assert not CLUE.revela(e, ir("salon"), jugar(e, ir("salon")))
    assert CLUE.revela(e, ir("cocina"), jugar(e, ir("cocina")))


def test_showing_on_a_seats_behalf_gives_away_as_little_as_it_can() -> None:
    def pregunta(e: Estado, asiento: int) -> Estado:
        en_su_turno: Estado = {**e, "activo": asiento, "fase": "sospechar", "lugares": ["juegos"] * 3}
        return jugar(en_su_turno, sospechar("maracuya", "olla"))

    e = mesa([7, 15], [16, 15], [7, 0])
    assert CLUE.por_encargo(e) is None
    assert CLUE.por_encargo(pregunta(e, 0)) == {"t": "mostrar", "carta": "maracuya"}
    e = jugar(pregunta(e, 2), {"t": "mostrar", "carta": "olla"})
    assert CLUE.por_encargo(pregunta(e, 0)) == {"t": "mostrar", "carta": "olla"}
    e = jugar(pregunta(e, 0), {"t": "mostrar", "carta": "juegos"})
    assert CLUE.por_encargo(pregunta(e, 0)) == {"t": "mostrar", "carta": "juegos"}


def test_the_mark_beside_a_name_says_how_the_detective_stands_and_only_a_solved_case_is_a_record() -> None:
    e = jugar(mesa([7, 2], [16, 15], [7, 0]), tirar(1, 1), ir("salon"), sospechar("mora", "matera"))
    e = jugar(e, TERMINAR, FALLIDA)
    assert (CLUE.marcas(e), CLUE.eliminados(e), CLUE.meritos(e)) == (["🔥", "Fuera", ""], [1], [1, 0, 1])
    assert CLUE.records(jugar(e, FALLIDA)) == [None] * 3
    e = jugar(e, tirar(1, 1), ir([7, 1]), TERMINAR, {**FALLIDA, "cuarto": "comedor"})
    assert (CLUE.marcas(e)[0], CLUE.records(e)) == ("🏆", [2, None, None])


@pytest.mark.parametrize("jugadores", [2, 6])
def test_ten_times_the_log_adds_only_a_few_letters_a_suspicion(jugadores: int) -> None:
    azar, e, pesos = Random(4), next(partida(4, jugadores=jugadores))[2], []
    for n in range(1, 1501):
        e = {**e, "fase": "sospechar", "lugares": [azar.choice(list(CUARTOS))] * jugadores}
        e = jugar(e, sospechar(azar.choice(list(SOSPECHOSOS)), azar.choice(list(ARMAS))))
        e = jugar(e, *[CLUE.por_encargo(e) or {}] * (e["fase"] == "mostrar"), TERMINAR)
        if n in (150, 1500):
            pesos.append(len(json.dumps([e, CLUE.visible(e, 0)])))
    assert pesos[1] - pesos[0] < 1350 * 14 and len(e["acta"]) == 1500 * 5


def test_names_take_their_article() -> None:
    assert [la(carta) for carta in ("maracuya", "arepa", "olla", "salatv")] == [
        "el Coronel Maracuyá", "Doña Arepa", "la olla a presión", "la sala de TV",
    ]  # fmt: skip
