"""¿Quién fue? in the hand."""

import re

import pytest
from playwright.sync_api import expect

from herramientas.navegador import ACOSTADO, PEQUENO, centro
from reglas import JUEGOS
from reglas.clue.caminos import alcance, distancia, leer
from reglas.clue.estado import cartas_de
from reglas.clue.frases import NOMBRES
from tests.navegador.dedo import Dedo
from tests.partidas import jugada_hasta, nueva, posicion_de

CLUE = JUEGOS["clue"]
_CUADERNO = """() => [...document.querySelectorAll(".tablas table")].map((tabla) =>
  [...tabla.querySelectorAll("tbody tr")].map((fila) =>
    [fila.querySelector(".largo").textContent, fila.dataset.marca ?? ""]))"""
_SE_SALEN = """(marco, selector) => [...document.querySelectorAll(selector)].filter((el) => {
  const [a, b] = [el, marco].map((cual) => cual.getBoundingClientRect());
  return a.left < b.left - 2 || a.right > b.right + 2 || a.top < b.top - 2 || a.bottom > b.bottom + 2;
}).map((el) => el.textContent)"""


class Detective:
    """Plays from what the screen shows, and never looks at the state."""

    def __init__(self, telefono, accionar):
        self.telefono, self.pagina, self.accionar = telefono, telefono.pagina, accionar
        self.candidatas = None

    def boton(self, nombre):
        return self.pagina.locator("#tablero").get_by_role("button", name=re.compile(f"^{nombre}")).last

    def pulsar(self, *nombres):
        for nombre in nombres:
            self.accionar(self.boton(nombre))

    def jugar(self, *nombres):
        self.telefono.jugada_tras(lambda: self.pulsar(*nombres))

    def resolver(self):
        self.pulsar("¡A investigar!", "Cuaderno", "Ayudante", "Usar el ayudante", "Cerrar")
        while self.telefono.esperar_turno():
            if self.pagina.locator(".hoja-mostrar .opcion").count():
                self.telefono.jugada_tras(lambda: self.accionar(self.una(".opcion:not([aria-disabled])")))
                continue
            if self.una(".revelacion").is_visible():
                self.pulsar("Entendido")
                self.candidatas = None
            self.candidatas = self.candidatas or self.leer_cuaderno()
            self.actuar(*self.candidatas)

    def una(self, selector):
        return self.pagina.locator(selector).first

    def leer_cuaderno(self):
        self.pulsar("Cuaderno")
        tablas = self.pagina.evaluate(_CUADERNO)
        self.pulsar("Cerrar")
        assert sum(map(len, tablas)) == 21
        return [[n for n, m in t if m == "si"] or [n for n, m in t if m != "no"] for t in tablas]

    def actuar(self, quienes, armas, cuartos):
        ofrece = lambda nombre: self.boton(nombre).is_visible()  # noqa: E731
        if len(quienes) == len(armas) == len(cuartos) == 1:
            self.pulsar(*["Cerrar"] * ofrece("Cerrar"))
            self.jugar("Acusar", quienes[0], armas[0], cuartos[0], "¡Sí, acusar!")
        elif self.una(".hoja-sospechar").is_visible():
            self.jugar(quienes[0], armas[0])
            self.candidatas = None
        elif ofrece("Sospechar aquí"):
            self.jugar("Sospechar aquí", quienes[0], armas[0])
            self.candidatas = None
        elif ofrece("Terminar turno"):
            self.jugar("Terminar turno")
        elif ofrece("Pasadizo") and self.atrae(self.destino_del_pasadizo(), cuartos):
            self.jugar("Pasadizo")
        elif ofrece("Tirar los dados"):
            self.jugar("Tirar los dados")
        else:
            self.andar(cuartos)

    def rotulos(self, selector=".cuarto"):
        return self.pagina.locator(selector).evaluate_all("els => els.map((el) => el.ariaLabel)")

    def destino_del_pasadizo(self):
        salida = self.boton("Pasadizo").get_attribute("aria-label").lower()
        return next(rotulo for rotulo in self.rotulos() if rotulo.split(".")[0].lower() in salida)

    def atrae(self, rotulo, cuartos):
        return "sin ver" in rotulo or rotulo.split(".")[0] in cuartos

    def andar(self, cuartos):
        def costo(rotulo):
            faltan = re.search(r"queda a (\d+|un)", rotulo)
            return (int(faltan[1].replace("un", "1")) + 5 if faltan else 0) - 7 * self.atrae(rotulo, cuartos)

        if self.boton("Ver toda la casona").is_visible():
            self.pulsar("Ver toda la casona")
        self.jugar(min(self.rotulos(".cuarto[aria-disabled=false]"), key=costo).split(".")[0])


def abrir_donde(telefono, condicion, rapido=100, **opciones):
    """The first position, at seat 0's move, whose state meets the condition."""

    def parar(posicion):
        return CLUE.turno(posicion["estado"]) == 0 and condicion(posicion["estado"])

    partidas = (jugada_hasta(nueva("clue", semilla=semilla, **opciones), parar) for semilla in range(40))
    partida = next(partida for partida in partidas if not partida["fin"])
    telefono.abrir_partida(partida, rapido=rapido)
    return posicion_de(partida)["estado"]


def test_a_whole_game_is_won_by_taps_from_the_clues_on_screen(telefono):
    pagina = telefono.abrir("juego=clue&semilla=7&nivel=suave&empieza=el")
    expect(pagina.get_by_role("dialog")).to_contain_text("Don Cuervo")
    expect(pagina.locator(".reparto .naipe")).to_have_count(7)
    Detective(telefono, lambda boton: boton.tap()).resolver()

    assert telefono.partida["fin"] == {"ganadores": [0]}
    e, mias = CLUE.inicial(telefono.partida["empieza"]), set()
    for m in telefono.partida["jugadas"]:
        mias |= {m["t"]} if CLUE.turno(e) == 0 else set()
        e = CLUE.aplicar(e, m)
    assert mias >= {"tirar", "ir", "pasadizo", "sospechar", "mostrar", "acusar"}
    for carta in e["sobre"]:
        expect(pagina.locator(".solucion")).to_contain_text(NOMBRES[carta])
    telefono.pulsar("Revancha")
    pagina.wait_for_function("window.__mesa?.partida.fin === null")


def test_a_whole_game_is_won_by_keyboard_alone(telefonos):
    telefono = telefonos(tamano=ACOSTADO)
    telefono.abrir("juego=clue&semilla=7&nivel=suave&empieza=el")
    Detective(telefono, telefono.teclear).resolver()
    assert telefono.partida["fin"] == {"ganadores": [0]}
    expect(telefono.pagina.get_by_role("log")).to_contain_text("¡Ganaste!")


@pytest.mark.quieto
def test_the_notebook_lists_suspicions_and_back_closes_it_and_its_marks_survive_a_reload(telefono):
    e = abrir_donde(telefono, lambda e: e["fase"] == "abrir" and len(e["acta"]) > 10)
    pagina = telefono.pagina
    telefono.pulsar("Cuaderno")
    fila = lambda carta: pagina.locator(f"tr:has([data-clave={carta}])")  # noqa: E731
    for carta in e["manos"][0]:
        expect(fila(carta)).to_have_attribute("data-marca", "no")
    culpable = fila(e["sobre"][0])
    for marca in ("no", "si", "duda"):
        culpable.tap()
        expect(culpable).to_have_attribute("data-marca", marca)
    telefono.pulsar("Sospechas")
    expect(pagina.locator(".renglones li")).to_have_count(len(e["acta"]) // 5)
    telefono.pulsar("Ayudante")
    expect(pagina.get_by_role("button", name="Usar el ayudante")).to_have_attribute("aria-pressed", "false")
    pagina.go_back()
    expect(pagina.locator(".hoja-cuaderno")).to_be_hidden()
    assert telefono.estado == e
    pagina.reload()
    telefono.esperar_turno()
    telefono.pulsar("Cuaderno")
    expect(culpable).to_have_attribute("data-marca", "duda")


def test_a_lit_cell_and_a_room_out_of_reach_can_be_tapped_with_no_picture_loaded(telefonos):
    telefono = telefonos(tamano=ACOSTADO)
    telefono.tolerar("/modelos/")
    telefono.contexto.route("**/modelos/**", lambda ruta: ruta.abort())
    e = abrir_donde(telefono, lambda e: e["fase"] == "andar" and sum(e["dados"]) == 5 and not e["turnos"])
    pagina = telefono.pagina
    expect(pagina.locator(".plano")).to_be_visible()
    expect(pagina.locator(":is(.mundo, .mano) img")).to_have_count(0)
    celdas = [m["a"] for m in CLUE.movimientos(e) if type(m.get("a")) is list]
    assert pagina.locator(".celda").count() == len(celdas)

    lejos = telefono.jugada_tras(lambda: telefono.tocar(pagina.locator("[data-cuarto=patio]")))["a"]
    assert distancia(leer(lejos), "patio") == min(distancia(leer(celda), "patio") for celda in celdas)
    telefono.pulsar("Deshacer")
    expect(pagina.locator(".celda")).to_have_count(len(celdas))
    assert telefono.jugada_tras(lambda: telefono.tocar(pagina.locator(".celda").last))["a"] in celdas


def test_the_board_pinches_and_drags_without_playing_and_fits_whole_sideways(telefono):
    e = abrir_donde(telefono, lambda e: e["fase"] == "andar")
    pagina, dedo = telefono.pagina, Dedo(telefono)
    mundo, (x, y) = pagina.locator(".mundo"), centro(pagina.locator(".visor"))
    antes = mundo.bounding_box()
    dedo.pellizcar(x, y, 100, 160)
    pagina.wait_for_function(
        "w => document.querySelector('.mundo').getBoundingClientRect().width > w * 1.2", arg=antes["width"]
    )
    arriba = mundo.bounding_box()["y"]
    dedo.poner(x, y)
    for paso in (20, 40):
        dedo.deslizar(x, y + paso)
    dedo.levantar()
    pagina.wait_for_function(
        "y => document.querySelector('.mundo').getBoundingClientRect().y > y + 15", arg=arriba
    )
    assert telefono.estado == e
    telefono.girar()
    pagina.wait_for_function("""() => {
      const [m, v] = [".mundo", ".visor"].map((s) => document.querySelector(s).getBoundingClientRect());
      return m.width <= v.width + 1 && m.height <= v.height + 1;
    }""")


def test_being_brought_is_explained_and_offers_a_suspicion_on_the_spot(telefono):
    abrir_donde(telefono, lambda e: e["fase"] == "abrir" and e["traidos"][0])
    expect(telefono.pagina.locator(".clue .recado")).to_contain_text("así que te trajeron")
    expect(telefono.pagina.get_by_role("button", name="Sospechar aquí")).to_be_visible()


@pytest.mark.quieto
def test_the_third_hands_card_turns_over_and_fits_the_smallest_phone(telefonos):
    telefono = telefonos(tamano=(320, 568))
    e = abrir_donde(telefono, lambda e: e["fase"] == "mirar", variante="tercera_mano")
    assert telefono.jugada_tras(lambda: telefono.pagina.locator(".opcion").nth(2).tap())["cual"] == 2
    revelacion = telefono.pagina.locator(".revelacion")
    expect(revelacion).to_contain_text(NOMBRES[e["resto"][2]])
    telefono.esperar_turno()
    assert revelacion.evaluate(_SE_SALEN, ".revelacion > *") == []
    expect(revelacion.get_by_role("button")).to_have_text(["Entendido"])
    telefono.pulsar("Entendido")
    expect(revelacion).to_be_hidden()


@pytest.mark.quieto
def test_the_story_waits_while_the_ai_starts_and_a_program_needs_no_tap(telefono):
    pagina = telefono.abrir("juego=clue&semilla=7&nivel=suave&empieza=ella")
    assert len(telefono.partida["jugadas"]) > 2
    expect(pagina.locator(".hoja-historia")).to_contain_text("Gana quien")
    expect(pagina.locator("#barra")).to_contain_text("Lee el caso")
    pagina.evaluate(
        """async () => {
          while (!__mesa.partida.fin) {
            const m = __mesa.permitidos.at(__mesa.partida.jugadas.length < 14 ? 0 : -1);
            await (m ? __mesa.jugar(m) : new Promise((seguir) => setTimeout(seguir, 50)));
          }
        }"""
    )
    expect(pagina.locator(".hoja-historia")).to_be_hidden()


@pytest.mark.quieto
def test_the_casona_fills_an_upright_phone_and_a_room_out_of_view_is_tapped_at_the_edge(telefono):
    abrir_donde(
        telefono, lambda e: e["fase"] == "andar" and e["lugares"][0] == "cocina" and "salon" in alcance(e)
    )
    pagina, visor = telefono.pagina, telefono.pagina.locator(".visor")
    assert min(pagina.locator(cual).bounding_box()["height"] for cual in (".visor", ".mundo")) >= 0.6 * 844
    nombres = ".letrero:not(.cortado), .orilla:not([hidden])"
    expect(pagina.locator(nombres)).to_have_count(9)
    assert visor.evaluate(_SE_SALEN, nombres) == []
    assert telefono.jugada_tras(pagina.locator("[data-orilla=patio]").tap)["t"] == "ir"
    telefono.pulsar("Deshacer")
    pagina.locator(".cuarto[data-cuarto=salon][aria-disabled=false]").press("Enter")
    expect(pagina.locator(".hoja-sospechar")).to_contain_text("En el salón de fiestas, sospecho")


@pytest.mark.quieto
def test_accusing_offers_the_last_unrefuted_trio_and_still_asks(telefono):
    e = abrir_donde(telefono, lambda e: e["fase"] == "cerrar" and e["expedientes"][0]["caliente"])
    telefono.pulsar("Acusar")
    telefono.pagina.get_by_role("button", name="La última que nadie te refutó").tap()
    expect(telefono.pagina.get_by_role("dialog")).to_contain_text("¿Abrimos el sobre?")
    assert telefono.estado == e
    acusacion = telefono.jugada_tras(lambda: telefono.pulsar("¡Sí, acusar!"))
    assert cartas_de(acusacion) == cartas_de(e["sospecha"])


@pytest.mark.parametrize("jugadores", [4, 6])
def test_a_full_table_shows_every_doll_and_a_column_each(telefono, jugadores):
    abrir_donde(telefono, lambda e: e["fase"] == "abrir" and e["turnos"], jugadores=jugadores)
    expect(telefono.pagina.locator(".e-puesto")).to_have_count(jugadores)
    telefono.pulsar("Cuaderno")
    expect(telefono.pagina.locator(".tablas table").first.locator("thead th")).to_have_count(jugadores + 2)


@pytest.mark.quieto
@pytest.mark.parametrize("jugadores", [2, 6])
def test_a_small_phone_cuts_neither_the_longest_suspicion_nor_a_seats_name(telefonos, jugadores):
    def es_larga(e):
        ultima = e["sospecha"] or {}
        if e["fase"] != "cerrar":
            return False
        if jugadores == 6:
            return len(ultima.get("pasaron", [])) >= 3 and ultima["refuta"] is not None
        return ultima.get("cuarto") in ("biblioteca", "recibidor") and len(ultima["sospechoso"]) == 8

    telefono = telefonos(tamano=PEQUENO)
    abrir_donde(telefono, es_larga, jugadores=jugadores)
    telefono.pagina.evaluate("async () => void (await document.fonts.ready)")
    textos = telefono.pagina.locator(".e-nombre, .cinta .trio :is(b, .resultado)")
    expect(textos).to_have_count(jugadores + 2)
    assert (
        textos.evaluate_all(
            "els => els.filter((el) => el.scrollWidth > el.clientWidth).map((el) => el.innerText)"
        )
        == []
    )


@pytest.mark.quieto
@pytest.mark.parametrize("cuartos", [("cocina", "salon", "patio"), ("salatv", "recibidor", "estudio")])
def test_a_notice_does_not_cover_the_detective_that_it_is_about(telefonos, cuartos):
    telefono = telefonos(tamano=PEQUENO)
    abrir_donde(telefono, lambda e: e["fase"] == "abrir" and e["traidos"][0] and e["lugares"][0] in cuartos)
    pagina = telefono.pagina
    expect(pagina.locator(".clue .recado")).to_contain_text("te trajeron")
    aviso, otro = (
        pagina.locator(cual).bounding_box() for cual in (".clue .recado", ".detective[data-activo]")
    )
    assert aviso["y"] + aviso["height"] <= otro["y"] or otro["y"] + otro["height"] <= aviso["y"]


@pytest.mark.quieto
@pytest.mark.parametrize(("cuarto", "se_ve"), [("juegos", False), ("biblioteca", False), ("comedor", True)])
def test_a_detectives_label_does_not_cover_a_rooms_name(telefono, cuarto, se_ve):
    abrir_donde(telefono, lambda e: e["fase"] == "sospechar" and e["lugares"][0] == cuarto)
    expect(telefono.pagina.locator(".detective[data-activo] .rotulo")).to_be_visible(visible=se_ve)
