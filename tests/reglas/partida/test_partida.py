"""The match log: chance, undo, the table's own entries and the saved form."""

import json

import pytest

from reglas import JUEGOS, MovimientoIlegal, despacho, resultado
from reglas.partida import PartidaIlegible, avanzar, completar, decidir, recorrer, servicio
from reglas.partida.opinion import calificar, opinar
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


def test_a_move_for_a_seat_that_is_not_the_senders_is_refused():
    partida = nueva("mancala", "linea")
    with pytest.raises(MovimientoIlegal, match="turno"):
        resultado(servicio.seguir(partida, posicion_de(partida), [{"t": "sembrar", "hoyo": 0}], 0, [0]))


def test_catching_up_animates_only_the_last_turn():
    partida = jugada_hasta(nueva("dados", "linea"), lambda posicion: posicion["n"] == 30)
    vacia = cortada(partida, 0)
    avance = resultado(servicio.seguir(vacia, posicion_de(vacia), partida["jugadas"], 0))
    assert avance["salto"] and len({escena["relato"]["asiento"] for escena in avance["escenas"]}) == 1
    assert avance["escenas"][-1]["cuadro"]["posicion"] == posicion_de(partida)


@pytest.mark.parametrize(
    ("cambio", "causa"),
    [
        ({"formato": 2}, "versión más nueva"),
        ({"reglas": 99}, "versión más nueva"),
        ({"juego": "ajedrez"}, "ajedrez"),
        ({"modo": "solo"}, "solo"),
        ({"semilla": 7}, "semilla"),
        ({"empieza": 2}, "empieza"),
        ({"opciones": {"lado": 9}}, "lado"),
        ({"asientos": []}, "asientos"),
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
        assert resultado(opinar(JUEGOS["clue"], paso.antes["estado"], paso.jugada)) is None


def test_the_workers_door_answers_errors_by_name_and_forgets_a_dropped_job():
    despacho.encargar(f"1 partida.abrir {json.dumps({'partida': 3, 'mira': 0})}")
    assert json.loads(despacho.avanzar("1"))["error"] == "PartidaIlegible"
    despacho.encargar(f"2 partida.abrir {json.dumps({'partida': jugada_hasta(nueva('cajas')), 'mira': 0})}")
    assert despacho.avanzar("2").isdecimal()
    despacho.soltar("2")
    assert "error" in json.loads(despacho.avanzar("2"))
