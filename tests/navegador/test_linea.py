"""Two phones, Supabase's own client and the relay, over plain http."""

import re

import pytest
from playwright.sync_api import expect

from herramientas.navegador import app_estatica, servir
from mesa.construccion import construir
from reglas import JUEGOS
from reglas.clue.frases import NOMBRES
from tests.en_linea import (
    SECRETO,
    ante_una_refutacion,
    avanzar,
    dejar_a_medias,
    dichos,
    enlace,
    esperar_jugadas,
    guardada,
    ocultar,
    pausa,
    sentar,
    terminar,
)
from tests.partidas import cortada, jugada_hasta, nueva, posicion_de

pytestmark = pytest.mark.quieto


@pytest.fixture
def pareja(en_red):
    return en_red(), en_red()


def comprobar_final(pareja, partida):
    ganadores = partida["fin"]["ganadores"]
    assert posicion_de({**partida, "semilla": "0"})["fin"] == partida["fin"]
    assert [t.sueldo for t in pareja] == [12 if ganadores == [asiento] else 6 for asiento in (0, 1)]


def emparejar(el, ella):
    for telefono, rol in ((el, "el"), (ella, "ella")):
        telefono.ir(f"rol={rol}&rapido=100#pareja={SECRETO}")
    expect(el.pagina.locator("#presencia")).to_have_text("Ella está en la mesa")


def invitar(telefono, juego):
    telefono.pagina.get_by_role("button", name=re.compile(f"^{juego}")).tap()
    telefono.pagina.get_by_role("radio", name="En línea").tap()
    telefono.pulsar("¡A jugar!")


def test_the_couple_as_a_team_and_two_ais_finish_a_parques_at_8_percent_loss(red, pareja):
    red.ruido.perdida = 0.08
    partida = nueva("parques", modo="linea", jugadores=4, parejas="si", ritmo="rapido")
    el, ella, *ias = partida["asientos"]
    partida["asientos"] = [el, {**ias[0], "ia": "facil"}, ella, {**ias[1], "ia": "facil"}]
    dejar_a_medias(*pareja, cortada(jugada_hasta(partida), -12))
    for telefono in pareja:
        telefono.ir("juego=parques&modo=linea&rapido=100").wait_for_function("window.__mesa")
    ganadores = terminar(*pareja)["fin"]["ganadores"]
    assert ganadores in ([0, 2], [1, 3])
    assert [telefono.sueldo for telefono in pareja] == [12 if 0 in ganadores else 6] * 2


def test_two_copies_that_both_went_on_are_put_to_the_players_and_the_other_is_kept(pareja):
    el, ella = pareja
    for telefono, linea in zip(pareja, (3, 4)):
        partida = nueva("cajas", modo="linea", jugadas=[{"t": "linea", "linea": linea}])
        dejar_a_medias(*(t if t is telefono else None for t in pareja), partida)
        telefono.ir("juego=cajas&modo=linea&rapido=100")
    for telefono in pareja:
        pausa(telefono).to_contain_text("Los celulares no tienen las mismas jugadas")
    ella.pagina.wait_for_function("window.__mesa")
    assert ella.permitidos == []
    el.pulsar("Seguir con este tablero")
    ella.esperar_turno()
    assert ella.partida["jugadas"] == el.partida["jugadas"] == [{"t": "linea", "linea": 3}]
    assert [t for clave, t in ella.almacen().items() if "terminada" in clave and '"linea":4' in t]


def test_a_match_at_30_percent_loss_with_duplicates_and_delays_and_then_a_rematch(red, pareja):
    red.ruido.perdida, red.ruido.duplicados, red.ruido.demora = 0.3, 0.3, 0.3
    el, ella = pareja
    sentar(el, ella, "mancala")
    primera = terminar(el, ella)
    el.pagina.reload()
    el.esperar_turno()
    comprobar_final(pareja, primera)
    ella.pagina.evaluate("window.__vez = null")
    el.pulsar("Revancha")
    expect(ella.pagina.get_by_text("¡Él quiere la revancha!")).to_be_visible()
    ella.pulsar("Revancha")
    for telefono in pareja:
        telefono.pagina.wait_for_function("window.__mesa?.partida.fin === null")
    assert el.partida["id"] == ella.partida["id"] != primera["id"]
    assert el.partida["empieza"] == 1 and el.partida["semilla"] != ella.partida["semilla"]


def test_phones_pair_by_the_first_invitations_link_pasted_and_can_unpair(pareja):
    el, ella = pareja
    el.ir("rapido=100")
    el.pulsar("Soy Él")
    invitar(el, "Mancala")
    expect(el.pagina.get_by_role("img", name="Código QR")).to_be_visible()
    mensaje = f"¿Jugamos? {el.pagina.get_by_label('El enlace', exact=True).input_value()}"
    assert el.pagina.get_by_role("link", name="Avisar").get_attribute("href").startswith("https://wa.me/")

    ella.ir("rapido=100")
    for boton in ("Ajustes", "Emparejar", "Pegar un enlace"):
        ella.pulsar(boton)
    campo = ella.pagina.get_by_label("El enlace que te mandaron")
    campo.fill(mensaje[:-3])
    campo.press("Enter")
    expect(ella.pagina.get_by_text("no es el enlace completo")).to_be_visible()
    campo.fill(mensaje)
    campo.press("Enter")
    avanzar(pareja, 0)
    assert el.partida["id"] == ella.partida["id"] and "pareja" not in ella.pagina.url
    assert '"rol":"ella"' in ella.almacen()["mesa:linea:pareja"]

    ella.ir()
    for boton in ("Ajustes", "Emparejar", "Desemparejar"):
        ella.pulsar(boton)
    ella.pagina.get_by_role("dialog").last.get_by_role("button", name="Desemparejar").tap()
    expect(ella.pagina.get_by_text("ya no está emparejado")).to_be_visible()
    assert "mesa:linea:pareja" not in ella.almacen()


def test_an_invitation_is_declined_waits_for_an_absent_partner_and_never_replaces_unasked(pareja):
    el, ella = pareja
    emparejar(el, ella)
    invitar(el, "Mancala")
    ella.pulsar("Ahora no")
    expect(el.pagina.get_by_text("Ella dice que ahora no.")).to_be_visible()

    ella.guardar({})
    expect(el.pagina.locator("#presencia")).to_have_text("Ella no está en la mesa")
    invitar(el, "Mancala")
    expect(el.pagina.get_by_text("la invitación espera")).to_be_visible()
    ella.ir("rapido=100")
    ella.pagina.get_by_role("button", name="¿Primera vez?").tap()
    ella.pulsar("Saltar")  # the lesson's way out accepts
    ella.pagina.wait_for_function("window.__mesa?.partida.modo === 'linea'")
    avanzar(pareja, 2)
    primera = ella.partida

    el.pagina.go_back()
    el.pagina.get_by_role("button", name=re.compile(r"^Mancala")).tap()
    for boton in ("Nueva", "Empezar de nuevo"):
        el.pulsar(boton)
    expect(ella.pagina.get_by_text("se pierde la partida")).to_be_visible()
    ella.pulsar("Ahora no")
    expect(el.pagina.get_by_role("button", name="Seguir Mancala")).to_be_visible()
    assert guardada(el, "mancala")["jugadas"] == guardada(ella, "mancala")["jugadas"] == primera["jugadas"]


def test_an_absent_partner_is_called_on_the_houses_channel(en_red):
    el, tramas = en_red(), []
    el.pagina.on("websocket", lambda ws: ws.on("framesent", lambda trama: tramas.append(trama)))
    with el.pagina.expect_websocket() as abierto:
        el.ir(enlace("dados", "el"))
    llama = lambda trama: isinstance(trama, bytes) and b"realtime:casa-" in trama  # noqa: E731
    trama = abierto.value.wait_for_event("framesent", llama)
    assert re.search(rb'juego.*\{"id":"\w+","juego":"dados","empieza":"el","de":"el"\}', trama)
    assert not [t for t in tramas if SECRETO in str(t)]


def test_leaving_the_app_pauses_the_other_who_can_fold_it_and_move_and_the_return_lifts_it(pareja):
    el, ella = pareja
    sentar(el, ella, "cajas")
    avanzar(pareja, 0)
    ocultar(ella)
    pausa(el).to_contain_text("Ella salió de la app un momentico… esperando a que vuelva")
    el.pulsar("Ver el tablero")
    el.jugada_tras(lambda: el.tocar(el.pagina.locator("[data-linea='7']")))
    ocultar(ella, False)
    expect(dichos(el)).to_contain_text("¡Ella volvió!")
    pausa(el).to_be_hidden()
    assert avanzar(pareja, 1) is ella

    ocultar(el)
    pausa(ella).to_contain_text("Él salió de la app")
    # A phone does not say that it is back before it can hear.
    dichos(ella).evaluate("dichos => dichos.replaceChildren()")
    el.pagina.evaluate("cable.admite = false")
    ocultar(el, False)
    pausa(el).to_contain_text("Se cayó tu conexión")
    assert "volvió" not in dichos(ella).text_content()
    el.pagina.evaluate("cable.admite = true")
    ocultar(el, False)
    expect(dichos(ella)).to_contain_text("¡Él volvió!")
    pausa(ella).to_be_hidden()
    ella.pulsar("Mandar un gesto")
    ella.pulsar("Beso")
    expect(el.pagina.get_by_text("Ella manda un beso")).to_be_attached()


def test_a_move_made_as_the_connection_dies_is_neither_lost_nor_played_twice(pareja):
    el, ella = pareja
    sentar(el, ella, "cajas")
    avanzar(pareja, 0)
    el.pagina.evaluate("cable.cortado = true, __mesa.jugar({t: 'linea', linea: 3})")
    pausa(ella).to_contain_text("Se cortó la conexión con Él…")
    pausa(el).to_contain_text("Se cayó tu conexión")
    assert ella.partida["jugadas"] == []
    el.pagina.evaluate("cable.cortado = false")
    expect(dichos(ella)).to_contain_text("¡Él volvió!")
    assert avanzar(pareja, 1) is ella
    assert el.partida["jugadas"] == ella.partida["jugadas"] == [{"t": "linea", "linea": 3}]


def test_a_match_outlives_a_reload_a_new_relay_and_a_phone_that_lost_its_storage(red, pareja):
    el, ella = pareja
    sentar(el, ella, "mancala")
    avanzar(pareja, 2)
    primera = el.partida["id"]
    el.pagina.reload()
    avanzar(pareja, 4)

    for telefono in pareja:
        telefono.tolerar("rest/v1/rpc")
    red.apagar()
    pausa(el).to_contain_text("Se cayó tu conexión")
    red.encender()
    avanzar(pareja, 8)

    ella.guardar({})
    ella.pagina.evaluate("localStorage.clear()")
    ella.ir(f"rol=ella&rapido=100#pareja={SECRETO}").get_by_role("button", name="Seguir Mancala").tap()
    ella.pagina.wait_for_function("window.__mesa")
    partida = terminar(el, ella)
    assert partida["id"] == primera
    comprobar_final(pareja, partida)


def test_leaving_for_later_keeps_the_match_and_resigning_loses_it(en_red):
    el, ella = pareja = en_red(entero=True), en_red()
    sentar(el, ella, "dados")
    avanzar(pareja, 2)
    for boton in ("Volver al menú", "Seguir después"):
        ella.pulsar(boton)
    pausa(el).to_contain_text("Ella dejó la partida para después")
    for boton in ("Salir", "Rendirse"):
        el.pulsar(boton)
    expect(ella.pagina.get_by_text("Él se rindió en Dados Party")).to_be_visible()
    expect(el.pagina.locator("#final h2")).to_have_text("Ganó Ella")
    assert (el.sueldo, ella.sueldo) == (6, 12)
    el.pulsar("Repaso")
    expect(el.pagina.locator(".maestro [aria-busy=false]")).to_be_visible()


def test_in_clue_the_refuter_taps_the_card_the_asker_sees_it_and_no_page_holds_a_secret(pareja):
    pregunta, refuta = pareja
    dejar_a_medias(*pareja, ante_una_refutacion())
    pregunta.ir("juego=clue&modo=linea&rapido=100").wait_for_function("window.__mesa")
    refuta.abrir("juego=clue&modo=linea")
    opcion = refuta.pagina.locator(".opcion:not([aria-disabled])").last
    carta = refuta.jugada_tras(opcion.tap)["carta"]
    expect(pregunta.pagina.locator(".revelacion")).to_contain_text(NOMBRES[carta])

    for asiento, telefono in enumerate(pareja):
        vista = JUEGOS["clue"].visible(telefono.estado, asiento)
        sabidas = {*vista["mano"], *vista["resto"], *(m["carta"] for m in vista["mostradas"])}
        boca_arriba = telefono.pagina.locator(".naipe:not(.dorso)").all_text_contents()
        for oculta in set(NOMBRES) - sabidas:
            assert not [texto for texto in boca_arriba if texto.strip() and texto.strip() in NOMBRES[oculta]]
        assert len(boca_arriba) >= 7


def test_a_strangers_frames_on_the_channel_change_nothing(pareja, en_red):
    el, ella = pareja
    with el.pagina.expect_websocket() as abierto:
        el.ir(enlace("mancala", "el"))
    sellada = abierto.value.wait_for_event("framesent", lambda t: isinstance(t, bytes) and b":mesa-" in t)
    ella.ir(enlace("mancala", "ella"))
    avanzar(pareja, 2)
    antes, extrano = el.partida, en_red()
    extrano.ir()
    extrano.pagina.evaluate(
        """async ([tema, vieja]) => {
          const ws = new WebSocket(`ws://${location.host}/realtime/v1/websocket?vsn=2.0.0`);
          const hasta = (oir) => new Promise((seguir, fallar) => (ws.onclose = fallar) && oir(seguir));
          await hasta((seguir) => (ws.onopen = seguir));
          const mandar = (evento, carga) => ws.send(JSON.stringify(["1", "1", tema, evento, carga]));
          mandar("phx_join", {});
          const trozo = { t: "trozo", jugadas: [{ t: "rendirse", asiento: 0 }] };
          for (const payload of [null, 7, "x".repeat(2e5), trozo])
            mandar("broadcast", { type: "broadcast", event: "mesa", payload });
          for (const bytes of [vieja, vieja.slice(0, -1), [...vieja, ...Array(1e5).fill(1)]])
            ws.send(new Uint8Array(bytes));
          ws.send(JSON.stringify([null, "fin", "phoenix", "heartbeat", {}]));
          await hasta((seguir) => (ws.onmessage = ({ data }) => `${data}`.includes('"fin"') && seguir()));
        }""",
        [re.search(rb"realtime:mesa-[0-9a-f]{32}", sellada)[0].decode(), list(sellada)],
    )
    avanzar(pareja, len(antes["jugadas"]) + 1)
    assert el.partida["jugadas"][: len(antes["jugadas"])] == antes["jugadas"] and not el.partida["fin"]


def test_a_static_site_built_with_a_supabase_address_meets_there(red, telefonos, tmp_path):
    construir(tmp_path, {"SUPABASE_URL": red.servidor.url, "SUPABASE_KEY": "sb_publishable_x"})
    with servir(app_estatica(tmp_path)) as anfitrion:
        el, ella = telefonos(anfitrion.url), telefonos(anfitrion.url)
        with el.pagina.expect_websocket() as abierto:
            sentar(el, ella, "dados")
        assert abierto.value.url.startswith(f"ws://127.0.0.1:{red.servidor.puerto}/realtime/v1/websocket")
        assert "apikey=sb_publishable_x" in abierto.value.url
        avanzar([el, ella], 3)
        for telefono in (el, ella):
            telefono.pagina.close()


def test_behind_a_proxy_a_link_names_the_address_that_the_phone_used(red, en_red):
    telefono = en_red()
    de_casa = {"rele": True, "red": "http://192.0.2.5:8000"}
    telefono.pagina.route("**/rele.json", lambda ruta: ruta.fulfill(json=de_casa))
    telefono.ir()
    for boton in ("Ajustes", "Emparejar"):
        telefono.pulsar(boton)
    hoja = telefono.pagina.locator(".l-emparejar")
    assert red.url in hoja.inner_html()
    # The sheet once went on asking for a scan after the other phone had joined.
    en_red().ir(f"rol=ella{re.search('#pareja=[0-9a-f]+', hoja.inner_html())[0]}")
    expect(hoja).to_have_count(0)


def test_the_line_stops_saying_my_turn_when_the_partner_moves_during_my_animation(pareja):
    el, ella = pareja
    el.pagina.clock.install()
    el.ir(enlace("mancala", "el").replace("rapido=100", "rapido=1"))
    ella.ir(enlace("mancala", "ella"))
    el.esperar_turno()
    ella.pagina.wait_for_function("window.__mesa")
    el.pagina.clock.pause_at(el.pagina.evaluate("Date.now() / 1000 + 4"))
    el.pagina.evaluate("void __mesa.jugar(__mesa.permitidos[0])")
    ella.esperar_turno()
    ella.jugar(ella.permitidos[0])
    esperar_jugadas(el, 2)
    el.pagina.clock.run_for(1100)  # past the end of his sowing, and into hers
    expect(dichos(el).locator("p").last).to_contain_text(re.compile("^Ella "))
    expect(el.renglon).to_have_text("Juega Ella…")
