"""The worker's door."""

import json

import pytest

from reglas import despacho
from reglas.partida import servicio


@pytest.mark.parametrize("valor", [float("nan"), [float("inf")], {"a": {1}}])
def test_an_answer_that_a_page_could_not_read_fails_its_job_and_never_hangs_it(monkeypatch, valor):
    monkeypatch.setattr(servicio, "rara", lambda: valor, raising=False)
    despacho.encargar("1 partida.rara {}")
    respuesta = json.loads(despacho.avanzar("1"), parse_constant=pytest.fail)
    assert respuesta["error"] in ("ValueError", "TypeError") and "valor" not in respuesta
