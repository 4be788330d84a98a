"""How a finger becomes a click, anywhere on the table."""

import pytest
from playwright.sync_api import expect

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


def test_a_sheet_opened_by_a_tap_has_no_focus_ring_until_a_key_is_pressed(telefono):
    pagina = telefono.abrir("juego=mancala&empieza=el")
    telefono.pulsar("Ayuda y opciones")
    expect(pagina.locator("dialog :focus")).to_have_css("outline-style", "none")
    pagina.keyboard.press("Tab")
    expect(pagina.locator("dialog :focus")).to_have_css("outline-style", "solid")
