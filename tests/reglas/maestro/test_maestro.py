"""The coach, against exact answers."""

import json
import re
import time
from random import Random
from typing import Any

import pytest

from herramientas.medir_repaso_muestra import Obrero, Revisor
from reglas import JUEGOS, resultado
from reglas.maestro import servicio
from reglas.maestro.caras import contar_caras, examinar
from reglas.partida import Partida, empezar, recorrer
from tests.partidas import jugada_hasta, nueva, posicion_de
from tests.reglas.maestro.apoyo import jugada


def medir(partida: Partida) -> Any:
    return Revisor(Obrero(time.process_time).pedir, partida).medir(len(partida["jugadas"]))


def revisar(partida: Partida) -> Any:
    revisor = Revisor(Obrero(time.process_time).pedir, partida)
    return revisor.comentar(revisor.graficar())


def diferencia(juego: str, e: Any) -> int:
    uno, otro = JUEGOS[juego].puntos(e)
    return uno - otro


def resolver(juego: str, e: Any, resueltos: dict[str, int]) -> int:
    """The final lead of seat 0 under perfect play, by plain minimax on the public calls."""
    reglas, clave = JUEGOS[juego], json.dumps(e)
    if reglas.fin(e):
        return diferencia(juego, e)
    if clave not in resueltos:
        valores = [resolver(juego, reglas.aplicar(e, m), resueltos) for m in reglas.movimientos(e)]
        resueltos[clave] = max(valores) if reglas.turno(e) == 0 else min(valores)
    return resueltos[clave]


@pytest.mark.parametrize(("juego", "opciones"), [("mancala", {}), ("cajas", {"lado": 3})])
def test_hints_and_chart_are_perfect_in_solved_endings(juego: str, opciones: dict[str, Any]) -> None:
    con_eleccion = 0
    for semilla in range(3):
        partida = jugada(juego, semilla=semilla, **opciones)
        ventaja = dict(medir(partida)["curvas"][0])
        for antes, *_ in list(recorrer(partida))[-6:]:
            e = antes["estado"]
            if juego == "mancala" and 48 - sum(JUEGOS[juego].puntos(e)) > 9:
                continue
            pista, perfecto = resultado(servicio.dar_pista(partida, antes)), resolver(juego, e, {})
            # With nothing to offer, every move is as good.
            for m in [pista["posible"]["jugada"]] if pista["posible"] else JUEGOS[juego].movimientos(e):
                assert resolver(juego, JUEGOS[juego].aplicar(e, m), {}) == perfecto
            assert pista["porque"] and pista["gratis"] == (not pista["posible"])
            assert ventaja[antes["n"]] == perfecto
            con_eleccion += len(JUEGOS[juego].movimientos(e)) > 1
    assert con_eleccion >= 4


def test_a_hint_with_nothing_to_offer_says_so_and_is_free() -> None:
    for juego, porque in (("cajas", "No veo una mejor que otra."), ("dados", "Solo hay una jugada.")):
        pista = resultado(servicio.dar_pista(nueva(juego), empezar(nueva(juego))))
        assert pista == {"posible": None, "porque": porque, "gratis": True}


@pytest.mark.parametrize("jugadores", [2, 5])
def test_in_dados_luck_and_skill_add_up_to_the_result(jugadores: int) -> None:
    partida = jugada("dados", jugadores=jugadores)
    revision, puntos = medir(partida), JUEGOS["dados"].puntos(posicion_de(partida)["estado"])
    for asiento, (curva, balance) in enumerate(zip(revision["curvas"], revision["balances"], strict=True)):
        assert curva[0] == [0, 0] and balance["errores"] > 20
        assert curva[-1][1] == pytest.approx(puntos[asiento] - max(puntos[:asiento] + puntos[asiento + 1 :]))
        assert 254.58 + balance["suerte"] - balance["errores"] == pytest.approx(puntos[asiento], abs=0.02)


@pytest.mark.parametrize(
    ("juego", "opciones", "cuadran"),
    [
        ("parchis2", {"ritmo": "rapido"}, True),
        ("parques", {"ritmo": "rapido", "jugadores": 4, "parejas": "si"}, True),
        ("parchis", {"ritmo": "rapido", "jugadores": 3}, False),
        ("cajas", {"lado": 3, "jugadores": 3}, False),
    ],
)
def test_luck_and_skill_add_up_to_the_chart_or_are_not_shown(
    juego: str, opciones: dict[str, Any], cuadran: bool
) -> None:
    partida = jugada(juego, **opciones)
    revision = medir(partida)
    finales = [curva[-1] for curva in revision["curvas"]]
    assert partida["fin"] and {n for n, _ in finales} == {len(partida["jugadas"])}
    for bando, (_, ventaja) in zip(revision["bandos"], finales, strict=True):
        assert (ventaja >= 0) == (bando[0] in partida["fin"]["ganadores"])
    assert bool(revision["balances"]) == cuadran
    if cuadran:
        uno, otro = (balance["suerte"] - balance["errores"] for balance in revision["balances"])
        assert uno - otro == pytest.approx(finales[0][1], abs=0.01)


@pytest.mark.parametrize("juego", JUEGOS)
def test_a_review_tells_each_seats_own_moves_in_the_past_tense(juego: str) -> None:
    opciones = {"ritmo": "rapido"} if "ritmo" in JUEGOS[juego].opciones else {}
    partida: Partida = jugada_hasta(nueva(juego, **opciones), lambda posicion: posicion["n"] == 24)
    if not partida["fin"]:
        partida["jugadas"].append({"t": "rendirse", "asiento": 0})
    revision, pasos, vistos = revisar(partida), list(recorrer(partida)), 0
    assert bool(revision["curvas"]) != bool(JUEGOS[juego].ficha["secretos"])
    for asiento, jugador in enumerate(revision["jugadores"]):
        costosas, brillante = jugador["costosas"], jugador["brillante"]
        perdidas = [c["valoracion"]["mejor"] - c["valoracion"]["hecha"] for c in costosas]
        assert len(costosas) <= 3 and perdidas == sorted(perdidas, reverse=True)
        assert jugador["aciertos"] <= jugador["decisiones"] - len(costosas)
        for comentario in [*costosas, *filter(None, [brillante])]:
            paso, vistos = pasos[comentario["n"]], vistos + 1
            assert paso.asiento == asiento
            assert comentario["hecha"]["jugada"] == JUEGOS[juego].sin_azar(paso.jugada)
            assert comentario["mejor"]["jugada"] in JUEGOS[juego].movimientos(paso.antes["estado"])
            assert comentario is brillante or comentario["mejor"] != comentario["hecha"]
            assert f"{{{asiento}}}" in comentario["hizo"] and "ste" in comentario["hiciste"]
            assert not re.search(r"\b(te|tus?)\b", comentario["hizo"] + comentario["era_mejor"])
    assert vistos


def test_what_the_ai_played_in_a_persons_seat_is_not_held_against_them() -> None:
    relevada = jugada_hasta(nueva("cajas", lado=3, jugadas=[{"t": "relevo", "asiento": 0, "ia": "facil"}]))
    suyo, del_rival = medir(relevada)["jugadores"]
    assert suyo["decisiones"] == 0 < del_rival["decisiones"]


def test_a_match_given_up_before_any_move_has_an_empty_review() -> None:
    revision = revisar({**jugada("mancala"), "jugadas": [{"t": "rendirse", "asiento": 0}]})
    assert revision["curvas"] == [[], []] and not any(j["costosas"] for j in revision["jugadores"])


def test_a_replayed_clue_shows_a_seat_only_what_it_knew() -> None:
    partida = jugada("clue")
    reparto = partida["jugadas"][0]
    momento = resultado(servicio.ver_momento(partida, 1, 0))
    assert sorted(momento["vista"]["mano"]) == sorted(reparto["manos"][0])
    assert (
        momento["vista"]["sobre"] == [] and momento["relato"] and "manos" not in momento["relato"]["jugada"]
    )
    with pytest.raises(ValueError, match="jugadas"):
        resultado(servicio.ver_momento(partida, -1, 0))


def test_held_dice_are_not_counted_again() -> None:
    jugadas = [
        {"t": "tirar", "guardar": [], "dados": [6, 6, 1, 2, 3]},
        {"t": "tirar", "guardar": [0, 1], "dados": [6, 6, 4, 4, 6]},
        {"t": "anotar", "casilla": "full"},
        {"t": "tirar", "guardar": [], "dados": [5, 5, 5, 5, 1]},
    ]
    partida: Partida = {**jugada("dados"), "jugadas": jugadas}
    assert resultado(contar_caras(partida, 0)) == {
        "yo": [1, 1, 1, 2, 0, 3],
        "ia": [1, 0, 0, 0, 4, 0],
        "otros": [0] * 6,
    }
    danada: Any = {"partida": {**partida, "jugadas": [{}]}, "yo": 0}
    una = resultado(servicio.examinar_dados([{"partida": partida, "yo": 0}, danada]))
    dos = resultado(servicio.examinar_dados([{"partida": partida, "yo": 0}], una))
    assert dos["ia"]["caras"] == [2, 0, 0, 0, 8, 0]


def test_the_verdict_matches_the_tables_of_chi_squared() -> None:
    assert examinar([5, 8, 9, 8, 10, 20])["chance"] == pytest.approx(0.0199, abs=1e-4)  # 13.4 on 5 degrees
    muestras = ([0] * 6, [0, 0, 0, 0, 0, 29], [10] * 6, [5, 8, 9, 8, 10, 20], [5, 5, 5, 5, 5, 35])
    assert [examinar(caras)["veredicto"] for caras in muestras] == [
        "pocos",
        "pocos",
        "limpios",
        "racha",
        "raros",
    ]


def test_fair_dice_are_called_clean_nineteen_times_in_twenty() -> None:
    azar = Random(1)
    tiradas = [azar.choices(range(6), k=300) for _ in range(1000)]
    examenes = [examinar([tirada.count(cara) for cara in range(6)]) for tirada in tiradas]
    assert sum(examen["veredicto"] == "limpios" for examen in examenes) == pytest.approx(950, abs=20)
    assert sum(e["normal"][0] <= e["caras"][0] <= e["normal"][1] for e in examenes) >= 950


def test_clue_stars_no_move_just_for_not_accusing_blindly_nor_with_a_reason_against_it() -> None:
    partidas = (jugada_hasta(nueva("clue", semilla=semilla), persona="normal") for semilla in (1, 2, 9))
    mejores = [j["brillante"] for partida in partidas for j in revisar(partida)["jugadores"]]
    frases = [mejor["hiciste"] for mejor in mejores if mejor]
    assert len(frases) >= 3
    assert not [frase for frase in frases if re.search("Terminaste|aunque|los dados.$", frase)]


def test_no_move_is_starred_with_only_its_drawback_told() -> None:
    al_primer_hoyo = jugada_hasta(
        nueva("mancala", modo="local"), persona=lambda e: JUEGOS["mancala"].movimientos(e)[0]
    )
    parques = jugada_hasta(nueva("parques", semilla=0), persona="normal")
    for partida in (al_primer_hoyo, parques):
        frases = [j["brillante"]["hiciste"] for j in revisar(partida)["jugadores"] if j["brillante"]]
        assert frases and not [f for f in frases if re.search(r" y (dejaste \d|quedaste a tiro)", f)]
