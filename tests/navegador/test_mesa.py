"""The menu, links, `window.__mesa` and the engine."""

import re

import pytest
from playwright.sync_api import expect

from herramientas.navegador import app_estatica, servir
from reglas import JUEGOS
from tests.partidas import jugada_hasta, nueva, posicion_de

pytestmark = pytest.mark.quieto


@pytest.mark.parametrize("juego", JUEGOS)
def test_a_seed_plays_the_same_match_in_cpython_and_in_the_browser(telefono, juego):
    semilla = -(10**25)
    partida = jugada_hasta(nueva(juego, nivel="dificil", semilla=semilla), lambda p: p["n"] >= 70)
    telefono.abrir(f"juego={juego}&nivel=sin-piedad&semilla={semilla}&empieza=el")
    telefono.repetir(partida)
    assert telefono.partida["jugadas"][: len(partida["jugadas"])] == partida["jugadas"]
    telefono.esperar_turno()
    assert telefono.estado == posicion_de(telefono.partida)["estado"]


def test_a_first_visit_reaches_a_match_in_three_taps_and_choices_are_remembered(telefono):
    pagina = telefono.ir("rapido=100")
    expect(pagina.get_by_text("¿Quién eres?")).to_be_visible()
    telefono.pulsar("Soy Ella")
    pagina.locator("[data-tarjeta=parchis]").tap()
    telefono.pulsar("¡A jugar!")
    telefono.esperar_turno()
    assert [asiento["ia"] for asiento in telefono.partida["asientos"]] == ["facil", None]

    pagina.go_back()
    pagina.get_by_role("button", name=re.compile("^Parchís")).tap()
    for opcion in ("2 colores", "Sin piedad"):
        pagina.get_by_role("radio", name=opcion).tap()
    pagina.reload()
    expect(pagina.get_by_text("¿Quién eres?")).to_be_hidden()
    pagina.get_by_role("button", name=re.compile("^Parchís")).tap()
    telefono.pulsar("¡A jugar!")
    telefono.esperar_turno()
    assert (telefono.partida["juego"], telefono.partida["asientos"][0]["ia"]) == ("parchis2", "dificil")


def test_the_menu_answers_and_every_game_has_help_before_the_engine_and_the_covers_arrive(telefono):
    telefono.contexto.route("**/portadas/*", lambda _: None)
    telefono.contexto.route("**/*.wasm", lambda _: None)
    pagina = telefono.pagina
    pagina.goto(f"{telefono.url}mesa.html", wait_until="domcontentloaded")
    tarjetas = pagina.locator(".tarjeta")
    expect(tarjetas).to_have_count(len({juego.ficha["nombre"] for juego in JUEGOS.values()}))
    for tarjeta in tarjetas.all():
        tarjeta.tap()
        con_secretos = JUEGOS[tarjeta.get_attribute("data-tarjeta")].ficha["secretos"]
        expect(pagina.get_by_role("radio", name="Los dos aquí")).to_have_count(0 if con_secretos else 1)
        telefono.pulsar("Cómo se juega")
        assert pagina.get_by_role("dialog", name="Cómo se juega").locator("svg, img").count() > 1
        for abiertas in (1, 0):
            pagina.evaluate("history.back()")
            expect(pagina.locator("dialog")).to_have_count(abiertas)


def test_back_closes_a_sheet_then_leaves_the_match_and_the_engine_starts_once(telefono):
    obreros = []
    telefono.pagina.on("worker", lambda obrero: obreros.append(obrero))
    pagina = telefono.ir("rapido=100")
    for juego in ("Mancala", "Dados Party"):
        pagina.get_by_role("button", name=re.compile(f"^{juego}")).tap()
        telefono.pulsar("¡A jugar!")
        telefono.esperar_turno()
        telefono.jugar(telefono.permitidos[0])
        telefono.pulsar("Ayuda y opciones")
        telefono.pulsar("Cómo se juega")
        pagina.go_back()
        expect(pagina.locator("dialog")).to_have_count(0)
        expect(pagina.locator("#tablero")).to_be_visible()
        pagina.go_back()
        expect(pagina.get_by_role("button", name=f"Seguir {juego}")).to_be_visible()
    assert sorted(obrero.url.split("-")[-2] for obrero in obreros) == ["obrero", "tramoya"]


def test_a_typed_link_is_forgiven_and_a_meaningless_one_is_named(telefono):
    telefono.abrir("Juego=%20Parch%C3%ADs+&rol=%C3%89l&NIVEL=Sin+Piedad&fbclid=x&empieza=Ella")
    partida = telefono.partida
    assert (partida["juego"], partida["empieza"], partida["asientos"][1]["ia"]) == ("parchis", 1, "dificil")
    for consulta, causa in {
        "juego=<b>ajedrez</b>": "«<b>ajedrez</b>»",
        "sala=1": "cinco letras",
    }.items():
        expect(telefono.ir(consulta).locator("#nota")).to_contain_text(causa)


def test_a_move_that_is_not_permitted_is_refused_and_changes_nothing(telefono):
    telefono.abrir("juego=mancala&empieza=el")
    with pytest.raises(Exception, match="permitidos"):
        telefono.jugar({"t": "sembrar", "hoyo": 9})
    assert telefono.partida["jugadas"] == []


def test_a_plain_static_host_under_a_sub_path_is_enough(telefonos, sitio):
    with servir(app_estatica(sitio, "/un/rincon/")) as anfitrion:
        base, pedidos = f"{anfitrion.url}un/rincon/", []
        telefono = telefonos(base)
        telefono.contexto.on("request", lambda pedido: pedidos.append(pedido.url))
        telefono.pagina.goto(f"{base}index.html?juego=clue&semilla=7&rapido=100")
        assert telefono.esperar_turno()
        expect(telefono.ir("juego=dados&modo=linea").locator("#antesala")).to_contain_text("SUPABASE_URL")
        assert [url for url in pedidos if not url.startswith((base, "data:"))] == []
        telefono.pagina.close()


def test_a_direct_link_shows_its_board_and_story_first_and_a_failed_engine_offers_a_retry(telefono):
    telefono.tolerar(".wasm")
    retenidas = []
    telefono.contexto.route("**/*.wasm", lambda ruta: retenidas.append(ruta))
    pagina = telefono.ir("juego=clue&semilla=7&rapido=100")
    expect(pagina.get_by_role("dialog")).to_contain_text("Don Cuervo")
    expect(pagina.locator(".e-puesto")).to_have_count(2)
    expect(pagina.get_by_role("progressbar")).to_have_attribute("aria-valuenow", "0")
    telefono.contexto.route("**/*.wasm", lambda ruta: ruta.abort())
    retenidas[0].abort()
    expect(pagina.get_by_role("alert").filter(has_text="No se pudo cargar")).to_contain_text("pyodide")
    telefono.contexto.unroute("**/*.wasm")
    telefono.pulsar("Reintentar")
    assert telefono.esperar_turno()


def test_a_killed_worker_restarts_and_the_match_goes_on_as_it_would_have(telefono):
    partida = jugada_hasta(nueva("mancala", nivel="normal"), lambda p: p["n"] >= 8)
    pagina = telefono.abrir("juego=mancala&semilla=7&empieza=el")
    (obrero,) = (obrero for obrero in pagina.workers if "obrero" in obrero.url)
    with obrero.expect_event("close"):
        obrero.evaluate("setTimeout(() => self.close())")
    telefono.repetir(partida)
    assert telefono.partida["jugadas"][:8] == partida["jugadas"][:8]


def test_a_worker_that_never_starts_is_replaced(telefono):
    telefono.contexto.add_init_script("""window.Worker = class extends Worker {
      constructor(url, opciones) {
        super(url, opciones);
        if (url.includes("obrero") && !window.muerto) window.muerto = !this.terminate();
      }
    }""")
    telefono.pagina.clock.install()
    pagina = telefono.ir("juego=mancala&empieza=el")
    expect(pagina.locator("#tablero button").first).to_be_visible()
    pagina.clock.run_for(21_000)
    assert telefono.esperar_turno()


def test_a_browser_that_is_too_old_is_told_so(telefono):
    telefono.contexto.add_init_script("delete window.DecompressionStream")
    expect(telefono.ir("juego=dados").get_by_text("muy antiguo")).to_be_visible()


def test_a_closed_audio_context_is_replaced_and_a_sleeping_one_still_plays_the_first_sound(telefono):
    telefono.contexto.add_init_script("""
      window.audios = [];
      window.AudioContext = class extends AudioContext { constructor() { super(); audios.push(this); } };
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (t) { window.sono = this.context; start.call(this, t); };
    """)
    pagina = telefono.abrir("juego=mancala&modo=local&empieza=el")
    pagina.evaluate("audios[0].close()")
    pagina.locator("#tablero button:not([aria-disabled=true], :disabled)").first.tap()
    pagina.wait_for_function("audios.length === 2 && window.sono === audios[1]")
    telefono.esperar_turno()
    # No tap wakes it this time, as when the partner moves.
    pagina.evaluate("""async () => {
      await new Promise((seguir) => requestAnimationFrame(() => setTimeout(seguir)));
      await audios[1].suspend();
      window.sono = null;
      await __mesa.jugar(__mesa.permitidos[0]);
    }""")
    pagina.wait_for_function("window.sono")


def test_the_wake_lock_is_asked_for_again_on_a_tap(telefono):
    telefono.contexto.add_init_script(
        "window.pedidos = 0; WakeLock.prototype.request = async () => { pedidos++; throw new Error(); }"
    )
    pagina = telefono.abrir("juego=mancala&empieza=el")
    telefono.pulsar("Ayuda y opciones")
    pagina.wait_for_function("pedidos === 2")


def test_settings_silence_the_table_and_roll_for_you(telefono):
    telefono.contexto.add_init_script("navigator.vibrate = () => (window.vibro = true)")
    pagina = telefono.abrir("juego=dados&modo=local&empieza=el")
    telefono.pulsar("Ayuda y opciones")
    telefono.pulsar("Ajustes")
    for ajuste in ("Sonido", "Vibración", "Tirar los dados por mí"):
        pagina.get_by_role("switch", name=ajuste).tap()
    pagina.evaluate("window.vibro = false")
    assert telefono.jugada_tras(lambda: telefono.pulsar("Cerrar"))["t"] == "tirar"
    telefono.esperar_turno()
    assert not pagina.evaluate("vibro")
    assert '"sonido":false' in telefono.almacen()["mesa:ajustes"]
