"""The coach, against exact answers."""

import json
import zlib
from base64 import urlsafe_b64encode
from functools import cache
from random import Random
from typing import Any

import pytest

from reglas import JUEGOS, resultado
from reglas.maestro import servicio
from reglas.maestro.caras import contar_caras, examinar
from reglas.maestro.enlace import MAX_BYTES, desempacar, empacar
from reglas.partida import Partida, PartidaIlegible, recorrer
from tests.partidas import jugada_hasta, nueva


@cache
def jugada(juego: str, semilla: int = 1, **opciones: Any) -> Partida:
    partida: Partida = jugada_hasta(nueva(juego, semilla=semilla, **opciones))
    partida["asientos"][0]["nombre"] = '<b>Ana</b> & "Leo" 🐸'
    return partida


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
        ventaja = resultado(servicio.revisar(partida))["ventaja"]
        for antes, *_ in list(recorrer(partida))[-6:]:
            e = antes["estado"]
            if juego == "mancala" and 48 - sum(JUEGOS[juego].puntos(e)) > 9:
                continue
            pista, perfecto = resultado(servicio.dar_pista(partida, antes)), resolver(juego, e, {})
            assert pista["exacta"] and pista["porque"]
            assert resolver(juego, JUEGOS[juego].aplicar(e, pista["posible"]["jugada"]), {}) == perfecto
            assert ventaja[antes["n"]] == perfecto
            con_eleccion += len(JUEGOS[juego].movimientos(e)) > 1
    assert con_eleccion >= 4


def test_in_dados_luck_and_skill_add_up_to_the_result() -> None:
    partida = jugada("dados")
    revision = resultado(servicio.revisar(partida))
    uno, otro = revision["balances"]
    final = diferencia("dados", list(recorrer(partida))[-1].despues["estado"])
    assert revision["con_dados"] and uno["errores"] > 20
    assert revision["ventaja"][0] == pytest.approx(0, abs=0.1)
    assert revision["ventaja"][-1] == pytest.approx(final, abs=0.1)
    assert uno["suerte"] - otro["suerte"] + otro["errores"] - uno["errores"] == pytest.approx(final, abs=1)


@pytest.mark.parametrize("juego", JUEGOS)
def test_every_game_has_a_review_with_honest_progress(juego: str) -> None:
    entera = jugada(juego)
    partida: Partida = {**entera, "jugadas": [*entera["jugadas"][:40][:-1], {"t": "rendirse", "asiento": 0}]}
    calculo, avance = servicio.revisar(partida), 0
    with pytest.raises(StopIteration) as final:
        while True:
            avance += next(calculo)
    revision = final.value.value
    assert avance == 1000 and json.loads(json.dumps(revision)) == revision
    curva = revision["propio"]["curvas"][0] if JUEGOS[juego].ficha["secretos"] else revision["ventaja"]
    assert len(curva) == len(partida["jugadas"]) + 1
    pasos = list(recorrer(partida))
    for asiento, costosas in enumerate(revision["costosas"]):
        perdidas = [costosa["perdida"] for costosa in costosas]
        assert len(costosas) <= 3 and perdidas == sorted(perdidas, reverse=True)
        for costosa in costosas:
            paso = pasos[costosa["n"]]
            assert paso.asiento == asiento
            assert (
                costosa["hecha"]["jugada"]
                == JUEGOS[juego].sin_azar(paso.jugada)
                != costosa["mejor"]["jugada"]
            )
            assert costosa["mejor"]["jugada"] in JUEGOS[juego].movimientos(paso.antes["estado"])


def test_a_match_given_up_before_any_move_has_an_empty_review() -> None:
    revision = resultado(
        servicio.revisar({**jugada("mancala"), "jugadas": [{"t": "rendirse", "asiento": 0}]})
    )
    assert revision["ventaja"] == [0, 0] and revision["costosas"] == [[], []]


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


def sellar(texto: bytes) -> str:
    """A well-formed link around any content."""
    cuerpo = zlib.compress(texto)[2:-4]
    return urlsafe_b64encode(zlib.crc32(cuerpo).to_bytes(4, "big") + cuerpo).decode().rstrip("=")


@pytest.mark.parametrize("juego", JUEGOS)
def test_a_link_holds_the_whole_match(juego: str) -> None:
    codigo = empacar(jugada(juego), 1)
    assert desempacar(codigo) == {"partida": jugada(juego), "yo": 1}
    assert len(codigo) < 4000 and codigo.replace("-", "").replace("_", "").isalnum()


def test_every_cut_and_every_altered_character_of_a_link_is_noticed() -> None:
    codigo = empacar(jugada("mancala"), 0)
    cortados = [codigo[:i] for i in range(len(codigo))]
    cambiados = [codigo[:i] + ("A" if c != "A" else "B") + codigo[i + 1 :] for i, c in enumerate(codigo)]
    for malo in [*cortados, *cambiados, codigo + "A", codigo + ".", "ñ" + codigo, sellar(b"[" * 100_000)]:
        with pytest.raises(PartidaIlegible, match="cortado o cambiado"):
            desempacar(malo)


def test_a_link_that_unpacks_to_over_a_megabyte_is_refused() -> None:
    texto = json.dumps({"partida": jugada("mancala"), "yo": None}).encode()
    assert desempacar(sellar(texto.ljust(MAX_BYTES)))["partida"] == jugada("mancala")
    for enorme in (sellar(texto.ljust(MAX_BYTES + 1)), sellar(b" " * 20 * MAX_BYTES), "A" * 3 * MAX_BYTES):
        with pytest.raises(PartidaIlegible, match="1 MB"):
            desempacar(enorme)


@pytest.mark.parametrize("cambio", [{"color": "url(x.png)"}, {"muneco": "../otro"}, {"nombre": 7}])
def test_a_link_cannot_bring_its_own_styles_or_images(cambio: dict[str, Any]) -> None:
    partida = jugada("mancala")
    asientos = [{**asiento, **cambio} for asiento in partida["asientos"]]
    with pytest.raises(PartidaIlegible, match="no trae una partida"):
        desempacar(sellar(json.dumps({"partida": {**partida, "asientos": asientos}, "yo": 0}).encode()))


@pytest.mark.parametrize(
    ("cambio", "yo"),
    [
        ({"juego": "ajedrez"}, 0),
        ({"fin": {"ganadores": [5]}}, 0),
        ({"fin": 3}, 0),
        ({"jugadas": 3}, 0),
        ({}, 2),
    ],
)
def test_a_sound_link_with_an_unsound_match_is_refused(cambio: dict[str, Any], yo: int) -> None:
    with pytest.raises(PartidaIlegible, match="una partida de"):
        desempacar(sellar(json.dumps({"partida": {**jugada("mancala"), **cambio}, "yo": yo}).encode()))


def test_held_dice_are_not_counted_again() -> None:
    jugadas = [
        {"t": "tirar", "guardar": [], "dados": [6, 6, 1, 2, 3]},
        {"t": "tirar", "guardar": [0, 1], "dados": [6, 6, 4, 4, 6]},
        {"t": "anotar", "casilla": "full"},
        {"t": "tirar", "guardar": [], "dados": [5, 5, 5, 5, 1]},
    ]
    partida: Partida = {**jugada("dados"), "jugadas": jugadas}
    assert contar_caras(partida, 0) == {"yo": [1, 1, 1, 2, 0, 3], "ia": [1, 0, 0, 0, 4, 0], "otros": [0] * 6}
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
