"""How a finger becomes a click, anywhere on the table."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from herramientas.navegador import centro
from reglas import JUEGOS
from reglas.partida import recorrer
from tests.navegador.dedo import Dedo
from tests.partidas import ante_una_eleccion, cortada, guardada, jugada_hasta, nueva, posicion_de

pytestmark = pytest.mark.quieto

# These leave the table, or the page.
SALIDAS = "menú|Otro juego|Aprende|Repaso|Foto"
# No position shows these: only a move brings them.
TRAS_LA_JUGADA = "Entendido|Revancha|Ver el (tablero|resultado)"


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


# Whatever can be tapped at the table and in its sheets. A run of like controls, such as a board's lines or
# a sheet's cards, is of one kind, and so is a button that sheets have in common.
_CONTROLES = """() => {
  const todos = [...document.querySelectorAll("#mesa :is(button, [role=button]), dialog button")];
  return todos.flatMap((el) => {
    const { x, y, width, height } = el.getBoundingClientRect();
    const medio = [x + width / 2, y + height / 2];
    const tocado = document.elementFromPoint(...medio);
    const aLaVista = width && (el.contains(tocado) || tocado?.closest("[data-tocable]")?.contains(el));
    if (!aLaVista || el.matches(":disabled, [aria-disabled=true]")) return [];
    const hoja = el.closest("dialog, [role=dialog]");
    const nombre = (el.ariaLabel ?? el.textContent).trim();
    const clase = (control) => control.classList[0] ?? "";
    const iguales = todos.filter((otro) => clase(otro) === clase(el));
    const enSerie = !/boton|redondo/.test(clase(el)) && (iguales.length > 3 || clase(el) === "opcion");
    const cual = enSerie ? clase(el) : nombre.split(/[:.,(\\d]|(?<=^Jugar|^Pasadizo) /)[0];
    const titulo = hoja?.querySelector("h2")?.textContent.slice(0, 7) ?? "";
    const deTodas = /^(Cerrar|Volver|📒)/.test(nombre);
    return { tipo: `${deTodas ? "" : titulo} > ${cual}`, nombre, medio };
  });
}"""
_LO_HECHO = """async () => {
  await new Promise((seguir) => requestAnimationFrame(() => requestAnimationFrame(seguir)));
  const hojas = [...document.querySelectorAll("dialog[open] h2")].map((titulo) => titulo.textContent);
  return [window.__mesa?.partida.jugadas, hojas];
}"""
_EN_REPOSO = """() => !document.querySelector("[aria-busy=true]") && document.getAnimations().every(
  (a) => a.playState !== "running" || a.effect.getComputedTiming().endTime > 1000)"""


def reposar(telefono):
    telefono.pagina.evaluate(_LO_HECHO)
    telefono.esperar_turno()
    telefono.pagina.wait_for_function(_EN_REPOSO, polling=20)
    return telefono.pagina.evaluate(_LO_HECHO)


def tocar_doble(telefono, x, y, pausa):
    """The second tap finds all that the first has brought about, and must change nothing."""
    hechos = []
    Dedo(telefono).tocar_dos_veces(x, y, lambda: hechos.append(reposar(telefono)), pausa)
    telefono.pagina.keyboard.press("Shift")  # so that the next tap is no double of these
    return hechos


def abrir_sin_esperas(telefono, partida):
    """By the player's own setting: a link's `rapido` would shorten the guard too."""
    if telefono.pagina.url == "about:blank":
        telefono.ir()
    juego = partida["juego"]
    datos = {"mesa:ajustes": {"formato": 2, "velocidad": 100}, f"mesa:partida:{juego}:ia": guardada(partida)}
    telefono.pasar_a(f"juego={juego}", {"partida": partida["id"]}, datos)
    reposar(telefono)
    return telefono.pagina


def posiciones(juego):
    """The match cut wherever seat 0 has a kind of move that it had not had, after one with a real choice."""
    reglas, entera, vistas = JUEGOS[juego], jugada_hasta(nueva(juego)), set()
    yield (primera := ante_una_eleccion(juego))
    vistas |= {m["t"] for m in reglas.movimientos(posicion_de(primera)["estado"])}
    for n, paso in enumerate(recorrer(entera), 1):
        e = paso.despues["estado"]
        if paso.despues["fin"] or reglas.turno(e) != 0 or reglas.automatica(e):
            continue
        if tipos := {m["t"] for m in reglas.movimientos(e)} - vistas:
            vistas |= tipos
            yield cortada(entera, n)


def tocar_todo(telefono, partida, fuera, tocados, azar):
    """Double-taps whatever is not in `tocados`. For a control that has gone, it takes the way to it again."""
    pagina = abrir_sin_esperas(telefono, partida)
    camino, pendientes = [], {}

    def a_la_vista():
        controles = [c for c in pagina.evaluate(_CONTROLES) if not re.search(fuera, c["nombre"])]
        nuevos = [c for c in controles if c["tipo"] not in tocados]
        azar.shuffle(nuevos)
        if camino is None:
            return next((c for c in nuevos if re.search(TRAS_LA_JUGADA, c["nombre"])), None)
        for control in nuevos:
            pendientes.setdefault(control["tipo"], (camino, control))
        return next(iter(nuevos), None)

    while (control := a_la_vista()) or pendientes:
        if not control:
            camino, control = next(iter(pendientes.values()))
            abrir_sin_esperas(telefono, partida)
            for paso in camino:
                pagina.touchscreen.tap(*paso["medio"])
                reposar(telefono)
                pagina.keyboard.press("Shift")
            assert control["tipo"] in [otro["tipo"] for otro in pagina.evaluate(_CONTROLES)], camino
        primero, segundo = tocar_doble(telefono, *control["medio"], azar.uniform(0.1, 0.45))
        assert segundo == primero, control
        # A way that passes through a move would depend on the AI's timing.
        camino = [*camino, control] if camino is not None and primero[0] == partida["jugadas"] else None
        tocados.add(control["tipo"])
        pendientes.pop(control["tipo"], None)


@pytest.mark.parametrize("juego", JUEGOS)
def test_a_double_tap_on_every_control_makes_no_second_move(telefonos, juego):
    telefono, azar, tocados = telefonos(tamano=(390, 720)), Random(juego), set()
    # The options' sheets are the same in every game.
    fuera = SALIDAS if juego == "mancala" else f"{SALIDAS}|opciones"
    for partida in posiciones(juego):
        tocar_todo(telefono, partida, fuera, tocados, azar)
    assert len(tocados) > 3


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
