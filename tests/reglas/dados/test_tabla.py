"""The table of values: its script, its file and its reader."""

import zlib

import numpy as np
import pytest

from herramientas.dados_tabla import DESTINO, Valores, empacar, resolver
from reglas.dados import tabla
from reglas.dados.casillas import TODAS, Resto

pytestmark = pytest.mark.lenta


@pytest.fixture(scope="module")
def valores() -> Valores:
    return resolver()


def test_a_game_is_worth_254_5838(valores: Valores) -> None:
    assert round(valores[TODAS, 0, 0], 4) == 254.5838


def test_with_jokers_rerolled_it_is_worth_the_published_254_5877() -> None:
    assert round(resolver(repetir_comodin=True)[TODAS, 0, 0], 4) == 254.5877


def test_the_file_is_what_the_script_makes(valores: Valores) -> None:
    assert zlib.decompress(DESTINO.read_bytes()) == empacar(valores)
    assert DESTINO.stat().st_size < 350_000


def test_all_536448_states_read_back_within_half_a_step(valores: Valores) -> None:
    restos = [
        Resto(abajo + bloque, arriba, con_extra)
        for bloque in range(tabla.BLOQUES)
        for abajo, con_extra in tabla.COLUMNAS
        for arriba in tabla.sumas_posibles(bloque)
    ]
    assert len(restos) == 536_448
    libres, arriba, con_extra = np.array(restos).T
    error = np.array([tabla.por_venir(resto) for resto in restos]) - valores[libres, con_extra, arriba]
    assert np.abs(error).max() <= 0.0025 + 1e-9
