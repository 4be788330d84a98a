"""What every game in the registry must do, whatever its rules."""

import json
from copy import deepcopy
from random import Random
from typing import get_args

import pytest

from mesa.construccion.inicios import inicios_de
from reglas import JUEGOS, MovimientoIlegal, resultado
from reglas.tipos import NIVELES, TipoSuceso

# The usual table of each game, and each with one option changed.
MESAS = [(nombre, inicio["opciones"]) for nombre in JUEGOS for inicio in inicios_de(nombre)]
TIPOS = {
    "clue": {"repartir", "tirar", "ir", "pasadizo", "sospechar", "mostrar", "mirar", "acusar", "terminar"},
    "dados": {"tirar", "anotar"},
    "mancala": {"sembrar"},
    "cajas": {"linea"},
    "parchis": {"tirar", "mover"},
    "parchis2": {"tirar", "mover"},
    "parques": {"tirar", "mover", "coronar"},
}
NO_SON_JUGADAS = [None, 7, "tirar", [], {}, {"t": None}, {"t": ["tirar"]}, {"t": "volar"}, {1: 2}]


def al_azar(juego, opciones, semilla):
    """Each step of a random match. Kinds of move are equally likely, but for accusing, which is rare."""
    azar = Random(semilla)
    e = juego.inicial(semilla % 2, **opciones)
    for _ in range(20_000):
        if juego.fin(e):
            return
        legales = juego.movimientos(e)
        tipos = sorted({m["t"] for m in legales})
        (tipo,) = azar.choices(tipos, [0.02 if t == "acusar" else 1 for t in tipos])
        m = juego.sortear(e, azar.choice([m for m in legales if m["t"] == tipo]), azar)
        despues = juego.aplicar(e, m)
        yield e, m, despues
        e = despues
    pytest.fail("random play does not end")


def deformadas(m):
    yield {**m, "sobra": 1}
    for clave, valor in m.items():
        yield {otra: v for otra, v in m.items() if otra != clave}
        for raro in (None, True, 1.0, -1, 10**30, "nada", [[]], {"a": 1}):
            yield {**m, clave: raro}
        if type(valor) is int:
            yield {**m, clave: float(valor)}
            yield {**m, clave: str(valor)}
        if type(valor) is list and valor:
            yield {**m, clave: [*valor, valor[-1]]}
            yield {**m, clave: [True, *valor[1:]]}
            yield {**m, clave: [99, *valor[1:]]}
            yield {**m, clave: tuple(valor)}


def es_json(dato):
    return json.loads(json.dumps(dato)) == dato


@pytest.mark.parametrize(("nombre", "opciones"), MESAS, ids=str)
def test_random_play_ends_and_only_listed_moves_apply(nombre, opciones):
    juego, azar, ajenas = JUEGOS[nombre], Random(1), []
    for semilla in range(2):
        for e, m, despues in al_azar(juego, opciones, semilla):
            if azar.random() > 0.25:
                continue
            copia, legales = deepcopy(e), juego.movimientos(e)
            assert es_json(e) and juego.turno(e) in range(len(juego.puntos(e)))
            assert len({json.dumps(legal) for legal in legales}) == len(legales)
            for legal in azar.sample(legales, min(6, len(legales))):
                entera = juego.sortear(e, legal, azar)
                assert juego.sin_azar(entera) == legal and es_json(juego.aplicar(e, entera))
            # Moves that were legal at another moment, the rival's among them.
            a_destiempo = [otra for otra in ajenas[-12:] if juego.sin_azar(otra) not in legales]
            for mala in [*NO_SON_JUGADAS, *deformadas(m), *a_destiempo]:
                with pytest.raises(MovimientoIlegal, match=r"\w"):
                    juego.aplicar(e, mala)
            assert juego.aplicar(e, m) == despues
            assert e == copia and juego.movimientos(e) == legales
            ajenas.append(m)
        assert juego.turno(despues) is None and juego.movimientos(despues) == []
        assert juego.fin(despues)["ganadores"]
        with pytest.raises(MovimientoIlegal, match="terminó"):
            juego.aplicar(despues, m)


@pytest.mark.parametrize("nombre", JUEGOS)
def test_random_play_meets_every_kind_of_move_and_each_has_an_account(nombre):
    juego, vistos = JUEGOS[nombre], set()
    for semilla in range(20):
        # A rare move, such as a crowning, can take more than two matches of each table.
        if semilla >= 2 and vistos >= TIPOS.get(nombre, set()):
            break
        for opciones in [opciones for otro, opciones in MESAS if otro == nombre]:
            for e, m, despues in al_azar(juego, opciones, semilla):
                vistos.add(m["t"])
                relato = juego.relatar(e, m, despues, None)
                assert es_json(relato) and relato["asiento"] == juego.turno(e) and relato["texto"]
                assert {suceso["tipo"] for suceso in relato["sucesos"]} <= set(get_args(TipoSuceso))
    assert vistos >= TIPOS.get(nombre, set()) and vistos


@pytest.mark.parametrize("nombre", JUEGOS)
def test_ais_and_advice_are_legal_repeatable_and_leave_the_state_alone(nombre):
    juego = JUEGOS[nombre]
    estados = [e for e, _, _ in al_azar(juego, {}, 5)]
    for e in Random(2).sample(estados, min(6, len(estados))):
        copia, legales = deepcopy(e), juego.movimientos(e)
        for nivel in NIVELES:
            assert juego.ia(e, nivel, Random(3)) == juego.ia(deepcopy(e), nivel, Random(3)) in legales
        vista = juego.visible(e, juego.turno(e))
        valoradas = resultado(juego.analizar(vista, juego.vistazo))["jugadas"]
        assert sorted(json.dumps(v["jugada"]) for v in valoradas) == sorted(map(json.dumps, legales))
        assert valoradas[0]["valor"] == max(v["valor"] for v in valoradas) and valoradas[0]["porque"]
        assert juego.indicacion(vista) and e == copia


@pytest.mark.parametrize("nombre", JUEGOS)
def test_a_bad_option_seat_or_level_is_named(nombre):
    juego = JUEGOS[nombre]
    with pytest.raises(ValueError, match="colorcito"):
        juego.inicial(colorcito=1)
    for empieza in (-1, 6, True, "0"):
        with pytest.raises(ValueError, match="empieza"):
            juego.inicial(empieza)
    with pytest.raises(ValueError, match="imposible"):
        juego.ia(juego.inicial(), "imposible", Random(0))
