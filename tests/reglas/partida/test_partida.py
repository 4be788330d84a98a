"""The match log: chance, undo, the table's own entries and the saved form."""

import json

import pytest

from reglas import JUEGOS, MovimientoIlegal, despacho, resultado
from reglas.partida import PartidaIlegible, avanzar, completar, crear, decidir, recorrer, servicio, turno
from reglas.partida.marcha import por_encargo
from reglas.partida.opinion import calificar, valorar
from tests.partidas import cortada, jugada_hasta, nueva, posicion_de


@pytest.mark.parametrize("juego", JUEGOS)
def test_a_resumed_match_goes_on_as_it_would_have(juego):
    entera = jugada_hasta(nueva(juego, yo=None))
    mitad = json.loads(json.dumps(cortada(entera, len(entera["jugadas"]) // 2)))
    assert jugada_hasta(mitad) == entera
    assert jugada_hasta(nueva(juego, yo=None, semilla=8))["jugadas"] != entera["jugadas"]


def test_the_next_roll_does_not_depend_on_the_moves_chosen_before_it():
    partida = jugada_hasta(nueva("dados"), lambda posicion: posicion["n"] == 1)
    tiros = set()
    for casilla in ("unos", "chance", "full"):
        luego = avanzar(partida, posicion_de(partida), {"t": "anotar", "casilla": casilla}).despues
        tiros.add(str(completar(partida, luego, resultado(decidir(partida, luego)))))
    assert len(tiros) == 1


@pytest.mark.parametrize("juego", JUEGOS)
def test_undo_returns_to_the_persons_turn_and_never_crosses_chance_a_secret_or_the_end(juego):
    partida = jugada_hasta(nueva(juego, nivel="normal"))
    pasos = list(recorrer(partida))
    cortes = [(p.despues["deshacer"], p.despues["n"]) for p in pasos if p.despues["deshacer"] is not None]
    assert cortes and pasos[-1].despues["deshacer"] is None
    for desde, hasta in cortes:
        assert pasos[desde].asiento == 0
        for paso in pasos[desde:hasta]:
            assert paso.jugada["t"] not in ("tirar", "repartir", "sospechar", "mostrar", "mirar", "acusar")
            assert paso.antes["estado"].get("miradas") == paso.despues["estado"].get("miradas")


def test_nothing_is_undone_online():
    partida = jugada_hasta(nueva("mancala", "linea"))
    assert {paso.despues["deshacer"] for paso in recorrer(partida)} == {None}


def test_resigning_loses_and_a_seat_can_go_to_the_ai_and_back():
    relevos = [{"t": "relevo", "asiento": 0, "ia": ia} for ia in ("dificil", None)]
    partida = nueva("mancala", "linea", jugadas=[*relevos, {"t": "rendirse", "asiento": 1}])
    pasos = list(recorrer(partida))
    assert [paso.despues["asientos"][0]["ia"] for paso in pasos] == ["dificil", None, None]
    assert pasos[-1].despues["fin"] == {"ganadores": [0]}
    for mala in ({"t": "rendirse", "asiento": 2}, {"t": "relevo", "asiento": 0, "ia": "dios"}):
        with pytest.raises(MovimientoIlegal):
            avanzar(partida, pasos[0].antes, mala)


def test_catching_up_animates_what_came_after_the_viewers_own_last_move():
    partida = jugada_hasta(nueva("dados", "linea"), lambda p: p["n"] > 20 and p["estado"]["turno"] == 0)
    vacia = cortada(partida, 0)
    avance = resultado(servicio.seguir(vacia, posicion_de(vacia), partida["jugadas"], 0, 24))
    assert avance["autores"] == [paso.asiento for paso in recorrer(partida)]
    assert avance["salto"] and {escena["relato"]["asiento"] for escena in avance["escenas"]} == {1}
    assert avance["escenas"][-1]["cuadro"]["posicion"] == posicion_de(partida)


def desenlace(partida):
    return resultado(servicio.abrir(partida, 0))["cuadro"]["desenlace"]


def retiro(asiento):
    return {"t": "retirarse", "asiento": asiento, "ia": "facil"}


def test_of_three_whoever_gives_up_loses_though_the_ai_wins_in_their_seat_and_the_rest_go_on():
    mesas = (nueva("cajas", "local", semilla=s, jugadas=[retiro(1)], lado=3, jugadores=3) for s in range(50))
    partida = next(p for p in map(jugada_hasta, mesas) if p["fin"] == {"ganadores": [1]})
    final = desenlace(partida)
    assert (final["resultados"], final["suplidos"], final["puestos"][1]) == (["pierde"] * 3, [1], 1)
    for mala in (retiro(1), {"t": "relevo", "asiento": 1, "ia": None}):
        with pytest.raises(MovimientoIlegal, match="ya no vuelve"):
            avanzar(partida, posicion_de(cortada(partida, 1)), mala)
    with pytest.raises(PartidaIlegible, match="tres o más"):
        desenlace(nueva("cajas", "local", jugadas=[retiro(0)]))


def test_the_last_person_to_give_up_ends_the_match_and_ranks_last():
    final = desenlace(nueva("dados", jugadas=[retiro(0)], jugadores=3))
    assert (final["resultados"][0], final["puestos"][0], final["rendido"]) == ("pierde", 3, 0)


def test_resigning_in_a_released_log_of_three_still_ends_it_for_all():
    partida = nueva("clue", "linea", jugadas=[{"t": "rendirse", "asiento": 1}], jugadores=3)
    assert posicion_de(partida)["fin"] == {"ganadores": [0, 2]}


def test_partners_win_and_rank_together():
    final = desenlace(jugada_hasta(nueva("parques", "local", jugadores=4, parejas="si", ritmo="rapido")))
    assert final["resultados"] in (["gana", "pierde"] * 2, ["pierde", "gana"] * 2)
    assert final["puestos"] in ([1, 2] * 2, [2, 1] * 2)


def test_only_a_seat_that_has_allowed_it_has_a_card_shown_for_it():
    partida = jugada_hasta(nueva("clue", "linea"), lambda p: JUEGOS["clue"].por_encargo(p["estado"]))
    posicion, ofrecidas = posicion_de(partida), []
    for si in (0, 1, 0):
        entrada = {"t": "delegar", "asiento": turno(partida, posicion), "si": si}
        posicion = avanzar(partida, posicion, entrada).despues
        ofrecidas.append(por_encargo(partida, posicion))
    assert [m and m["t"] for m in ofrecidas] == [None, "mostrar", None]


def test_a_detective_who_is_out_can_skip_to_the_end_that_the_ais_would_have_reached():
    partida = jugada_hasta(nueva("clue", nivel="normal", jugadores=3), lambda p: p["n"] == 1)
    posicion = posicion_de(partida)
    sobre = partida["jugadas"][0]["sobre"]
    mala = next(
        m for m in JUEGOS["clue"].movimientos(posicion["estado"]) if m.get("arma", sobre[1]) != sobre[1]
    )
    partida["jugadas"].append(mala)
    resto = resultado(servicio.acabar(partida, posicion_de(partida)))
    entera = jugada_hasta(partida, persona=JUEGOS["clue"].por_encargo)
    assert entera["fin"] and partida["jugadas"] + resto == entera["jugadas"]


def test_a_header_from_before_its_game_gained_options_opens_with_their_defaults():
    entera = jugada_hasta(nueva("mancala"))
    assert desenlace({**entera, "opciones": {}}) == desenlace(entera) is not None


def test_an_old_log_replays_under_the_rules_that_it_names(monkeypatch):
    vieja, antes = jugada_hasta(nueva("mancala")), JUEGOS["mancala"]

    class Nueva(type(antes)):
        version = 2

        def segun(self, version):
            return antes if version == 1 else super().segun(version)

        def _es_legal(self, e, m):
            return False

    monkeypatch.setattr("reglas.registro._cargar", {"mancala": Nueva()}.get)
    assert desenlace(vieja)["resultados"]
    with pytest.raises(PartidaIlegible, match="jugada 1"):
        desenlace({**vieja, "reglas": 2})
    assert crear("a", "mancala", "ia", {}, "7", vieja["asientos"])["reglas"] == 2


def test_a_seed_draws_who_starts_as_it_did_when_released():
    asientos = nueva("mancala")["asientos"]
    assert [crear("a", "mancala", "ia", {}, str(s), asientos)["empieza"] for s in range(12)] == [
        0,
        1,
        0,
        0,
        0,
        0,
        0,
        1,
        1,
        0,
        0,
        1,
    ]


@pytest.mark.parametrize(
    ("cambio", "causa"),
    [
        ({"formato": 3}, "versión más nueva"),
        ({"reglas": 99}, "versión más nueva"),
        ({"juego": "ajedrez"}, "ajedrez"),
        ({"modo": "solo"}, "solo"),
        ({"semilla": 7}, "semilla"),
        ({"empieza": 2}, "empieza"),
        ({"opciones": {"lado": 9}}, "lado"),
        ({"asientos": []}, "asientos"),
        ({"asientos": [{"nombre": "", "muneco": "el", "color": "url(x)", "ia": None}] * 2}, "color"),
        ({"reglas": 0}, "versión 0"),
        ({"jugadas": [{"t": "linea", "linea": 0}] * 2}, "jugada 2"),
        ({"jugadas": [None] * 50_001}, "50000"),
    ],
)
def test_an_unreadable_match_names_its_cause(cambio, causa):
    with pytest.raises(PartidaIlegible, match=causa):
        resultado(servicio.abrir({**nueva("cajas"), **cambio}, 0))


def test_the_dolls_grade_a_move_by_what_it_gave_up_and_never_one_with_secrets():
    notas = [calificar(v) for v in ([2, 0], [0.5, 0], [0, -2, -3], [0, 0, -1, -1], [0, 0, 0])]
    assert notas == ["mala", "corriente", "brillante", "buena", "corriente"]
    for paso in recorrer(jugada_hasta(nueva("clue"), lambda posicion: posicion["n"] == 20)):
        valoracion = resultado(valorar(JUEGOS["clue"], paso.antes["estado"], paso.jugada))
        assert valoracion is None or valoracion["opinion"] is None


def test_the_workers_door_answers_errors_by_name_and_forgets_a_dropped_job():
    despacho.encargar(f"1 partida.abrir {json.dumps({'partida': 3, 'mira': 0})}")
    assert json.loads(despacho.avanzar("1"))["error"] == "PartidaIlegible"
    despacho.encargar(f"2 partida.abrir {json.dumps({'partida': jugada_hasta(nueva('cajas')), 'mira': 0})}")
    assert despacho.avanzar("2").isdecimal()
    despacho.soltar("2")
    assert "error" in json.loads(despacho.avanzar("2"))
