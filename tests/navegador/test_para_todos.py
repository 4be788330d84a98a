"""Every screen: axe-core, small phones, large text and reduced motion."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from herramientas.navegador import DE_PIE, PEQUENO, PORTATIL
from reglas import JUEGOS
from tests.en_linea import abrir_sala, avanzar, enlace, ocultar, pausa
from tests.partidas import ante_una_eleccion, jugada_hasta, nueva

pytestmark = pytest.mark.quieto

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
_GRAVES = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .flatMap(({ id, nodes }) => nodes.map((nodo) => `${id} ${nodo.target} ${nodo.failureSummary}`))"""
# Controls that leave the screen, but for the rooms of a board that pans; and any scroll of the page.
_DESBORDES = """() => {
  const fuera = [...document.querySelectorAll("#mesa :is(button, [role=button]), #renglon")].filter((el) => {
    const { left, top, right, bottom } = el.getBoundingClientRect();
    return !el.closest(".visor") && Math.max(-left, -top, right - innerWidth, bottom - innerHeight) > 1;
  });
  const { scrollWidth, scrollHeight } = document.documentElement;
  const rueda = scrollWidth > innerWidth || scrollHeight > innerHeight;
  return [...fuera.map((el) => el.outerHTML.slice(0, 80)), ...(rueda ? ["scroll"] : [])];
}"""


def revisar(telefono, *botones):
    """axe-core on this screen, and again after each of those taps."""
    pagina = telefono.pagina
    if not pagina.evaluate("'axe' in window"):
        pagina.add_script_tag(path=AXE)
    for boton in (None, *botones):
        if boton:
            pagina.get_by_role("button", name=boton).last.tap()
        expect(pagina.locator(".maestro-espera")).to_have_count(0)
        assert pagina.evaluate(_GRAVES) == [], boton


def test_the_menu_and_its_sheets(telefono):
    telefono.ir()
    revisar(telefono, "Soy Él", "¿Quién fue?", "Cómo se juega", "Cerrar", "Cerrar", "Ajustes", "Cerrar")
    revisar(telefono, "Partidas jugadas", "Cerrar", "Con amigos", "Abrir una sala")


@pytest.mark.parametrize("juego", JUEGOS)
def test_a_match_passes_axe_is_announced_and_fits_every_screen_and_large_text(telefono, juego):
    pagina = telefono.abrir_partida(ante_una_eleccion(juego))
    revisar(telefono)
    if juego == "clue":
        revisar(telefono, "Sospechar aquí", "Cuaderno", "Sospechas", "Ayudante", "Cerrar", "Cerrar")
    for letra in ("100%", "150%"):
        pagina.evaluate("letra => (document.documentElement.style.fontSize = letra)", letra)
        for ancho, alto in (PEQUENO, PEQUENO[::-1], PORTATIL, DE_PIE):
            pagina.set_viewport_size({"width": ancho, "height": alto})
            assert pagina.evaluate(_DESBORDES) == [], (letra, ancho, alto)
    telefono.jugar(telefono.permitidos[0])
    expect(pagina.get_by_role("log")).to_contain_text("Él ")
    assert pagina.evaluate("document.getAnimations().filter((a) => a instanceof CSSAnimation).length") == 0


def test_the_end_and_the_coach(telefono):
    telefono.abrir_partida(jugada_hasta(nueva("dados")))
    revisar(
        telefono, "Repaso", "Costó", "Cerrar", "¿Están cargados", "Cerrar", "Ver la repetición", "Compartir"
    )
    telefono.abrir("juego=clue&empieza=el")
    revisar(telefono, "¡A investigar!", "Ayuda y opciones")


def test_pairing_the_pause_and_a_room(en_red):
    el, ella = en_red(entero=True), en_red(entero=True)
    expect(el.ir(enlace("mancala", "el")).get_by_text("Emparejen los celulares")).to_be_visible()
    revisar(el)
    ella.ir(enlace("mancala", "ella"))
    avanzar([el, ella], 0)
    ocultar(ella)
    pausa(el).to_be_visible()
    revisar(el, "Ver el tablero", "Mandar un gesto")
    abrir_sala(ella, "Uno")
    revisar(ella, "Ver el QR")
