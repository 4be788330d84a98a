"""Dados Party in the hand: real taps and keys."""

from random import Random

import pytest
from playwright.sync_api import expect

from reglas.dados import DADOS
from reglas.dados.casillas import CASILLAS
from tests.navegador.pixeles import centros, desvio, foto, sin_imagenes
from tests.partidas import jugada_hasta, nueva
from tests.reglas.dados.posiciones import anotar, tirar

_DESBORDES = """() => {
  const m = document.querySelector("#tablero").getBoundingClientRect();
  const sale = (el) => {
    const c = el.getBoundingClientRect();
    return Math.max(m.left - c.left, c.right - m.right, m.top - c.top, c.bottom - m.bottom) > 1;
  };
  const rebosa = (el) => el.scrollHeight > el.clientHeight + 4 || el.scrollWidth > el.clientWidth + 1;
  return [
    ...[...document.querySelectorAll(".dp button, .dp-celda, .dp-comodin")].filter(sale),
    ...[...document.querySelectorAll("html, .dp-rotulo, .dp-comodin, .dp-tirar")].filter(rebosa),
    ...[...document.querySelectorAll(".dp-celda b")].filter((b) => b.offsetWidth > b.parentNode.offsetWidth),
  ].map((el) => `${el.className} ${el.textContent.slice(0, 40)}`);
}"""
_LETRA = """() => Math.min(...[...document.querySelectorAll("[data-estado=llena] b")]
  .map((cifra) => parseFloat(getComputedStyle(cifra).fontSize)))"""
# Ella has 50 in Cinco iguales and 12 in Cuatros, and has just rolled five fours.
COMODIN = [
    *(tirar([], [6] * 5), anotar("seises"), tirar([], [4] * 5), anotar("cinco_iguales")),
    *(tirar([], [5] * 5), anotar("cincos"), tirar([], [4, 4, 4, 1, 2]), anotar("cuatros")),
    *(tirar([], [4, 4, 4, 1, 2]), anotar("cuatros"), tirar([], [4] * 5)),
]


def dado(telefono, i):
    return telefono.pagina.locator(".dp-puesto").nth(i)


def fila(telefono, casilla):
    return telefono.pagina.locator(f"[data-casilla={casilla}]")


def celdas(telefono, casilla):
    return fila(telefono, casilla).locator(".dp-celda")


def con_dados(telefono, dados, semilla=7, **opciones):
    return telefono.abrir_partida(nueva("dados", semilla=semilla, jugadas=[tirar([], dados)]), **opciones)


def jugar_hasta_el_final(telefono, guardar, lanzar, escoger):
    """Plays as Suave through those three gestures, and checks that each move went in as it was meant."""
    azar, hechas = Random(4), {}
    while telefono.esperar_turno():
        e, n = telefono.pagina.evaluate("[__mesa.estado, __mesa.partida.jugadas.length]")
        m = hechas[n] = DADOS.ia(e, "facil", azar)
        if m["t"] == "anotar":
            escoger(m["casilla"])
        else:
            for i in sorted(set(m["guardar"]) ^ set(e["guardados"])):
                guardar(i)
            lanzar()
        telefono.pagina.wait_for_function("n => __mesa.partida.jugadas.length > n", arg=n, polling=20)
    jugadas = telefono.partida["jugadas"]
    assert {n: DADOS.sin_azar(jugadas[n]) for n in hechas} == hechas
    assert DADOS.fin(telefono.estado) == telefono.partida["fin"] is not None


@pytest.mark.quieto
@pytest.mark.parametrize(("modo", "rol"), [("ia", "ella"), ("local", "el")])
def test_a_whole_match_by_taps(telefono, modo, rol):
    pagina = telefono.abrir(f"juego=dados&modo={modo}&rol={rol}&nivel=dificil&semilla=5")

    def tocar(objetivo):
        # The table may still be turning round.
        pagina.wait_for_function("!document.querySelector('.dp-mesa').getAnimations().length", polling=20)
        telefono.tocar(objetivo)

    def escoger(casilla):
        tocar(fila(telefono, casilla))
        telefono.tocar(pagina.locator(".dp-jugar"))

    jugar_hasta_el_final(
        telefono,
        lambda i: telefono.tocar(dado(telefono, i)),
        lambda: tocar(pagina.locator(".dp-tirar")),
        escoger,
    )
    hojas = telefono.estado["hojas"][:: -1 if rol == "ella" else 1]
    escritos = pagina.locator("[data-casilla] .dp-celda b").all_text_contents()
    assert escritos == [str(hoja["casillas"][i]) for i in range(len(CASILLAS)) for hoja in hojas]
    expect(pagina.locator(".al-reves")).to_have_count(0)


@pytest.mark.quieto
def test_a_whole_match_by_keyboard(telefono):
    pagina = telefono.abrir("juego=dados&nivel=normal&semilla=6")
    teclado = pagina.keyboard

    def pulsar(selector):
        for _ in range(60):
            lado = pagina.evaluate(
                "s => document.activeElement.compareDocumentPosition(document.querySelector(s))", selector
            )
            if not lado:
                return teclado.press("Enter")
            teclado.press("Shift+Tab" if lado & 2 else "Tab")
        raise AssertionError(f"Tab never reaches {selector}")

    def escoger(casilla):
        pulsar(f"[data-casilla={casilla}]")
        teclado.press("Space")

    jugar_hasta_el_final(telefono, lambda i: teclado.press(str(i + 1)), lambda: pulsar(".dp-tirar"), escoger)


def test_holding_previews_and_refusals(telefono):
    pagina = con_dados(telefono, [4, 4, 1, 4, 1])
    expect(fila(telefono, "full")).to_have_accessible_name("Full, da 25 puntos. Él: libre. Ella: libre")
    expect(celdas(telefono, "poker")).to_have_text(["0", ""])
    expect(pagina.locator(".dp-tirar")).to_have_accessible_name("Tirar: quedan 2 tiros")
    expect(pagina.locator(".dp-tiros")).to_have_text("quedan 2")

    telefono.tocar("Jugar")
    expect(telefono.renglon).to_contain_text("Primero toca una casilla")
    for i in range(5):
        telefono.tocar(dado(telefono, i))
    telefono.tocar("Tirar")
    expect(telefono.renglon).to_contain_text("Suelta algún dado")

    telefono.tocar(dado(telefono, 2))
    telefono.tocar(fila(telefono, "cuatros"))
    expect(pagina.locator(".dp-bono").first).to_have_text("12de 63")
    telefono.girar()
    expect(pagina.locator("#tablero").get_by_role("button", pressed=True)).to_have_count(5)
    expect(dado(telefono, 2)).to_have_attribute("aria-pressed", "false")
    expect(pagina.locator(".dp-jugar")).to_have_accessible_name("Jugar Cuatros: 12 puntos")
    assert len(telefono.partida["jugadas"]) == 1


@pytest.mark.quieto
def test_six_share_a_phone_on_any_screen_and_held_dice_sit_on_the_rail(telefono):
    def ultima_vuelta(posicion):
        e = posicion["estado"]
        return e["turno"] == 4 and e["hojas"][4]["casillas"].count(None) == 2

    pagina = telefono.abrir_partida(jugada_hasta(nueva("dados", "local", jugadores=6), ultima_vuelta))
    expect(pagina.locator("#tablero .dado:visible, .al-reves, .dp-girar")).to_have_count(0)
    expect(fila(telefono, "full").locator(".dp-rotulo")).to_have_attribute("data-paga", "25")
    assert telefono.jugada_tras(lambda: telefono.tocar(dado(telefono, 2)))["t"] == "tirar"
    telefono.esperar_turno()
    for tecla in "12345":
        dado(telefono, 0).press(tecla)
    pagina.evaluate("document.fonts.ready")
    for ancho, alto in ((360, 640), (390, 844), (640, 360)):
        pagina.set_viewport_size({"width": ancho, "height": alto})
        assert pagina.evaluate(_DESBORDES) == [], (ancho, alto)
        assert pagina.evaluate(_LETRA) >= 13, (ancho, alto)
        dados, imagen = (
            centros(pagina, ".dp .dado"),
            foto(pagina, sin=".dado, .dp-bandeja::before, .dp-planilla::before"),
        )
        radio = min(dado(telefono, 0).bounding_box()[lado] for lado in ("width", "height")) / 2
        assert desvio(imagen, dados, radio, lambda r, g, b: (r > 3 * g) & (g < 1.4 * b + 6)) < 2

    hojas, nombres = telefono.estado["hojas"], [quien["nombre"] for quien in telefono.partida["asientos"]]
    casilla = hojas[4]["casillas"].index(None)
    telefono.tocar(fila(telefono, CASILLAS[casilla]))
    telefono.jugada_tras(lambda: telefono.tocar(pagina.locator(".dp-jugar")))
    telefono.esperar_turno()
    puntos = [hoja["casillas"][casilla] for hoja in telefono.estado["hojas"]]
    dichos = [f"{nombre}: {'libre' if n is None else n}" for nombre, n in zip(nombres, puntos)]
    assert fila(telefono, CASILLAS[casilla]).get_attribute("aria-label").split(". ")[1:] == dichos


def test_a_tripled_tap_spends_one_roll(telefono):
    pagina = con_dados(telefono, [1, 2, 2, 4, 6])
    pagina.locator(".dp-tirar").evaluate("el => { el.click(); el.click(); el.click(); }")
    pagina.wait_for_function("__mesa.partida.jugadas.length > 1 && __mesa.permitidos.length")
    assert telefono.estado["tiros"] == 2
    caras = pagina.locator("#tablero .dado").evaluate_all("dados => dados.map((d) => Number(d.dataset.cara))")
    assert caras == telefono.estado["dados"]


def test_five_alike_is_a_party_that_clears_away(telefono):
    pagina = con_dados(telefono, [3, 3, 3, 3, 1], semilla=4, rapido=4)
    pagina.evaluate("""() => new MutationObserver(() => {
      window.cartel ??= document.querySelector(".dp-cartel")?.textContent;
    }).observe(document.querySelector(".dp-mesa"), {childList: true})""")
    telefono.jugar(tirar([0, 1, 2, 3]))
    assert telefono.estado["dados"] == [3] * 5
    assert pagina.evaluate("window.cartel") == "¡Cinco iguales!"
    expect(pagina.locator(".dp-fiesta")).to_have_count(0)


def test_a_joker_explains_itself_to_the_far_player_on_any_screen(telefono):
    pagina = telefono.abrir_partida(nueva("dados", "local", jugadas=COMODIN))
    expect(pagina.locator(".dp-comodin")).to_contain_text("Cuatros ya se usó")
    expect(pagina.locator(".dp-fila[aria-disabled=false]")).to_have_count(6)
    expect(pagina.locator(".dp-bono")).to_have_text(["+35", "12de 63"])
    expect(pagina.locator(".al-reves")).to_have_count(1)
    pagina.evaluate("document.fonts.ready")
    for ancho, alto in ((360, 640), (640, 360), (844, 390), (1280, 800), (390, 844)):
        pagina.set_viewport_size({"width": ancho, "height": alto})
        assert pagina.evaluate(_DESBORDES) == [], (ancho, alto)

    telefono.tocar(fila(telefono, "unos"))
    expect(telefono.renglon).to_contain_text("cualquier jugada libre")
    telefono.tocar("Girar la mesa")
    expect(pagina.locator(".al-reves")).to_have_count(0)
    fila(telefono, "escalera_grande").tap()
    telefono.tocar("Jugar Escalera grande: 40 puntos y 100 del comodín")
    expect(celdas(telefono, "cinco_iguales")).to_have_text(["", "50+100"])


def test_drawn_pips_stand_in_for_missing_pictures(telefono):
    sin_imagenes(telefono, "dados")
    con_dados(telefono, [5, 2, 2, 4, 6])
    telefono.tocar(dado(telefono, 0))
    assert telefono.jugada_tras(lambda: telefono.tocar("Tirar"))["guardar"] == [0]
    dibujo = dado(telefono, 0).locator(".dado-quieto > svg")
    expect(dibujo).to_have_css("opacity", "1")
    expect(dibujo.locator("circle")).to_have_count(5)
