import argparse

import pytest

from mesa import arena
from mesa.arena import Duelo, enfrentar, intervalo, percentil


def correr(orden: str) -> int:
    parser = argparse.ArgumentParser()
    arena.configurar(parser)
    try:
        return arena.ejecutar(parser.parse_args(orden.split()))
    except SystemExit as salida:
        return int(str(salida.code))


def test_the_report_adds_up(capsys: pytest.CaptureFixture[str]) -> None:
    assert correr("cajas suave Facil --partidas 30 --procesos 1 --opcion lado=4") == 0
    cuotas = [e.cuota for e in enfrentar(Duelo("cajas", ("facil", "facil"), {"lado": 4}), 30)]
    salida = capsys.readouterr().out
    assert 0.5 in cuotas
    assert f"gana el {100 * sum(cuotas) / 30:.2f} %" in salida
    assert f"{cuotas.count(1)} ganadas, {cuotas.count(0.5)} empatadas, {cuotas.count(0)} perdidas" in salida


def test_results_do_not_depend_on_the_number_of_processes() -> None:
    def puntos(procesos: int) -> list[float]:
        return [e.bandos[0].puntos for e in enfrentar(Duelo("mancala", ("facil", "facil"), {}), 12, procesos)]

    assert puntos(1) == puntos(2)
    assert len(set(puntos(1))) > 1


def test_a_level_against_itself_wins_its_share_of_three_seats() -> None:
    duelo = Duelo("clue", ("normal", "normal"), {"jugadores": 3})
    bajo, alto = intervalo(arena.tasa(enfrentar(duelo, 45)), 45)
    assert bajo < 1 / 3 < alto


def test_a_teams_win_is_a_whole_win_and_the_first_level_plays_both_its_seats() -> None:
    duelo = Duelo("parques", ("normal", "facil"), {"jugadores": 4, "parejas": "si", "ritmo": "rapido"})
    encuentros = list(enfrentar(duelo, 8))
    assert {e.cuota for e in encuentros} <= {0, 1} and arena.tasa(encuentros) > 0.5
    jugadas = [sum(len(e.bandos[nivel].nodos) for e in encuentros) for nivel in (0, 1)]
    assert jugadas[0] == pytest.approx(jugadas[1], rel=0.3)


def test_the_interval_is_wilsons() -> None:
    assert intervalo(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert intervalo(1, 100) == pytest.approx((0.9630, 1), abs=1e-4)


def test_percentiles_are_by_nearest_rank() -> None:
    valores = list(range(100, 0, -1))
    assert (percentil(valores, 0.5), percentil(valores, 0.99), percentil([], 0.5)) == (50, 99, 0)


@pytest.mark.parametrize(
    ("orden", "causa"),
    [
        ("ajedrez facil facil", "«ajedrez»"),
        ("cajas facil brutal", "«brutal»"),
        ("cajas facil facil --partidas 0", "mayor que 0"),
        ("cajas facil facil --opcion lado", "clave=valor"),
        ("cajas facil facil --opcion lado=9", "«lado» puede ser"),
        ("cajas facil facil --opcion empieza=1", "no tiene la opción «empieza»"),
        ("clue facil facil --opcion jugadores=3 --opcion variante=tercera_mano", "solo para dos"),
    ],
)
def test_bad_input_names_its_cause(orden: str, causa: str, capsys: pytest.CaptureFixture[str]) -> None:
    assert correr(orden) == 2
    assert causa in capsys.readouterr().err
