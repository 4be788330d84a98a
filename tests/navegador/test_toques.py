"""How a finger becomes a click, anywhere on the table."""

import os
from random import Random

import pytest
from playwright.sync_api import expect

from herramientas.navegador import centro
from reglas import JUEGOS
from tests.navegador.dedo import Dedo
from tests.partidas import ante_una_eleccion

pytestmark = pytest.mark.quieto

DOBLES = int(os.environ.get("MESA_MICO", 50)) // 3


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


# Whatever can be tapped at the table and in its sheets, but for leaving it or giving it up.
_CONTROLES = """() => [...document.querySelectorAll("#mesa :is(button, [role=button]), dialog button")]
  .map((el) => [el, el.ariaLabel ?? el.textContent, el.getBoundingClientRect()])
  .map(([el, nombre, c]) => [el, nombre, c.x + c.width / 2, c.y + c.height / 2])
  .filter(([el, nombre]) => !/menú|de nuevo|Sí, acusar|Aprende|Revancha|Otro juego|opciones/.test(nombre))
  .filter(([el, , x, y]) => el.contains(document.elementFromPoint(x, y)))
  .filter(([el]) => !el.matches(":disabled, [aria-disabled=true]"))
  .map(([, ...resto]) => resto)"""
_LO_HECHO = """async () => {
  await new Promise((seguir) => requestAnimationFrame(() => requestAnimationFrame(seguir)));
  const hojas = [...document.querySelectorAll("dialog[open] h2")].map((titulo) => titulo.textContent);
  return [__mesa.partida.jugadas, hojas];
}"""


def tocar_doble(telefono, x, y, pausa):
    """The second tap finds all that the first has brought about, and must change nothing."""
    hechos = []

    def anotar():
        telefono.pagina.evaluate(_LO_HECHO)
        telefono.esperar_turno()
        hechos.append(telefono.pagina.evaluate(_LO_HECHO))

    Dedo(telefono).tocar_dos_veces(x, y, anotar, pausa)
    telefono.pagina.keyboard.press("Shift")  # so that the next tap is no double of these
    return hechos


def abrir_sin_esperas(telefono, partida):
    """By the player's own setting: a link's `rapido` would shorten the guard too."""
    telefono.guardar({"mesa:ajustes": {"formato": 2, "velocidad": 100}})
    return telefono.abrir_partida(partida, rapido=1)


@pytest.mark.parametrize("juego", JUEGOS)
def test_a_double_tap_on_any_control_makes_no_second_move(telefonos, juego):
    telefono, azar, tocados = telefonos(tamano=(390, 720)), Random(juego), []
    pagina = abrir_sin_esperas(telefono, ante_una_eleccion(juego))
    antes = len(telefono.partida["jugadas"])
    while len(tocados) < DOBLES and not telefono.partida["fin"]:
        controles = pagina.evaluate(_CONTROLES)
        azar.shuffle(controles)
        nombre, x, y = min(controles, key=lambda control: tocados.count(control[0]))
        tocados.append(nombre)
        primero, segundo = tocar_doble(telefono, x, y, azar.uniform(0.1, 0.45))
        assert segundo == primero, tocados
    assert len(telefono.partida["jugadas"]) > antes or juego == "clue"


def test_a_double_tap_on_a_card_of_the_accusation_picks_that_card_and_nothing_else(telefonos):
    telefono = telefonos(tamano=(390, 720))
    pagina = abrir_sin_esperas(telefono, ante_una_eleccion("clue"))
    telefono.pulsar("Acusar")
    for carta in ("Profe Mora", "Olla", "Comedor"):
        boton = pagina.get_by_role("dialog").get_by_role("button", name=carta).last
        boton.tap(trial=True)
        primero, segundo = tocar_doble(telefono, *centro(boton), 0.32)
        assert segundo == primero
    assert telefono.jugada_tras(lambda: telefono.pulsar("¡Sí, acusar!")) == {
        "t": "acusar",
        "sospechoso": "mora",
        "arma": "olla",
        "cuarto": "comedor",
    }
