"""How a finger becomes a click, anywhere on the table."""

import pytest

from herramientas.navegador import centro
from tests.navegador.dedo import Dedo

pytestmark = pytest.mark.quieto


def test_a_tap_clicks_once_as_the_finger_lifts_and_a_slide_or_a_pinch_does_not(telefono):
    pagina = telefono.abrir("juego=dados&modo=local&empieza=el")
    pagina.evaluate(
        """() => {
          window.oidos = [];
          for (const tipo of ["mousedown", "click", "touchend"])
            addEventListener(tipo, () => oidos.push(tipo));
        }"""
    )
    dedo, (x, y) = Dedo(telefono), centro(pagina.get_by_role("button", name="Deshacer"))
    dedo.poner(x, y)
    dedo.deslizar(x + 60, y)
    dedo.levantar()
    dedo.pellizcar(x, y, 10, 10)
    assert "click" not in pagina.evaluate("oidos.splice(0)")

    for _ in range(2):
        dedo.poner(x, y)
        dedo.deslizar(x + 3, y)
        dedo.levantar()
    pagina.wait_for_function("oidos.length >= 4")
    assert pagina.evaluate("oidos") == ["click", "touchend"] * 2
