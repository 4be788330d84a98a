"""Two phones that are never open together."""

import re
from itertools import groupby

import pytest
from playwright.sync_api import expect

from reglas import JUEGOS
from reglas.partida import recorrer
from tests.en_linea import (
    SECRETO,
    ante_una_refutacion,
    cerrar_la_app,
    dejar_a_medias,
    dichos,
    enlace,
    entrega,
    guardada,
    pausa,
)
from tests.partidas import cortada, jugada_hasta, nueva

pytestmark = pytest.mark.quieto


@pytest.mark.parametrize("juego", JUEGOS)
def test_a_match_is_finished_through_the_mailbox_with_the_relay_restarted(red, en_red, juego):
    partida = jugada_hasta(nueva(juego, modo="linea"), persona="normal" if juego == "clue" else "facil")
    *_, (primero, penultimo), (segundo, ultimo) = (
        (asiento, len(list(pasos))) for asiento, pasos in groupby(paso.asiento for paso in recorrer(partida))
    )
    pareja, consulta = (en_red(), en_red()), f"juego={juego}&modo=linea"
    dejar_a_medias(*pareja, cortada(partida, -penultimo - ultimo))

    for asiento, hasta in ((primero, cortada(partida, -ultimo)), (segundo, partida)):
        telefono = pareja[asiento]
        telefono.ir(f"{consulta}&rapido=100").wait_for_function("window.__mesa")
        telefono.repetir(hasta)
        entrega(telefono).to_have_attribute("data-entrega", "enviada")
        cerrar_la_app(telefono)
        red.apagar()
        red.encender()

    pareja[primero].ir(f"{consulta}&rapido=100").locator("#final").wait_for()
    for asiento, telefono in enumerate(pareja):
        assert guardada(telefono, juego)["jugadas"] == partida["jugadas"]
        assert telefono.sueldo == (12 if partida["fin"]["ganadores"] == [asiento] else 6)


def test_by_one_link_they_pair_play_talk_resign_and_take_a_rematch(en_red):
    el, ella = en_red(), en_red()
    expect(el.ir(enlace("cajas", "el")).get_by_role("img", name="Código QR")).to_be_visible()
    cerrar_la_app(el)

    ella.ir(enlace("cajas", "ella"))
    pausa(ella).to_have_text("Él no está en la mesa")
    # A banner once lay over the dolls' heads and words.
    expect(ella.pagina.locator("#barra #pausa")).to_be_visible()
    expect(dichos(ella)).to_contain_text("Él no está en la mesa")
    cerrar_la_app(ella)

    el.ir(enlace("cajas", "el"))
    el.esperar_turno()
    el.jugar({"t": "linea", "linea": 3})
    entrega(el).to_have_text("✓ Enviada")
    el.pulsar("Mandar una frase")
    el.pulsar("¡Te toca, amor!")
    cerrar_la_app(el)

    expect(ella.ir("rapido=100").get_by_text("Te toca en 1 partida")).to_be_visible()
    ella.pagina.get_by_role("button", name=re.compile("^Seguir .*Cajas")).tap()
    expect(dichos(ella)).to_contain_text("Él: «¡Te toca, amor!»")
    expect(dichos(ella).locator("p").first).to_contain_text("Él ")
    for boton in ("Volver al menú", "Rendirse", "Revancha"):
        ella.pulsar(boton)
    expect(ella.pagina.get_by_text("Esperando a que Él acepte…")).to_be_visible()
    botones = ella.pagina.locator("#final .boton:visible")
    assert botones.evaluate_all("bs => bs.filter((b) => b.scrollWidth > b.clientWidth).length") == 0
    cerrar_la_app(ella)

    # The rematch once rang over the menu, and accepting it skipped the ending.
    expect(el.ir().locator(".l-presencia")).to_have_text(re.compile("se rindió.*quiere jugar otra"))
    expect(el.pagina.get_by_role("dialog")).to_have_count(0)
    expect(el.ir(enlace("cajas", "el")).locator("#final")).to_contain_text("Ella se rindió")
    expect(el.pagina.locator(".premio")).to_have_text("+12y 6 de Ella")
    expect(el.pagina.get_by_text("¡Ella quiere la revancha!")).to_be_visible()
    el.pulsar("Revancha")
    el.pagina.wait_for_function("window.__mesa?.partida.fin === null")
    revancha = el.partida["id"]
    cerrar_la_app(el)

    # She has a new phone.
    nuevo = en_red()
    expect(nuevo.ir(f"rol=ella#pareja={SECRETO}").locator("#total")).to_have_text("1 – 0")
    expect(nuevo.pagina.get_by_text("Te toca en 1 partida")).to_be_visible()
    assert guardada(nuevo, "cajas")["id"] == revancha
    assert (el.sueldo, ella.sueldo, nuevo.sueldo) == (12, 6, 0)


def test_with_muestra_por_mi_the_askers_phone_shows_the_card(en_red):
    el, ella = en_red(), en_red()
    partida = ante_una_refutacion()
    dejar_a_medias(el, ella, cortada(partida, -1))
    ella.ir("juego=clue&modo=linea&rapido=100")
    for boton in ("Ayuda y opciones", "Muestra por mí"):
        ella.pulsar(boton)
    ella.pagina.get_by_role("switch", name="Muestra por mí").check()
    ella.pagina.wait_for_function("window.__mesa?.partida.jugadas.at(-1).t === 'delegar'")
    cerrar_la_app(ella)

    el.ir("juego=clue&modo=linea&rapido=100")
    el.pagina.wait_for_function("window.__mesa?.partida.jugadas.at(-1).t === 'delegar'")
    el.esperar_turno()
    el.jugar(partida["jugadas"][-1])
    expect(el.pagina.locator(".revelacion")).to_be_visible()
    assert "mostrar" in [m["t"] for m in el.partida["jugadas"][len(partida["jugadas"]) :]]


def test_muestra_por_mi_is_offered_once_and_a_new_name_reaches_a_match_already_begun(en_red):
    el = en_red()
    partida = ante_una_refutacion()
    dejar_a_medias(el, None, cortada(partida, -1))
    grupo = guardada(el, "clue")["linea"]["grupo"]
    nombre = {grupo: {"d:nombre:ella": [1, "b", "Valentina"]}}
    el.guardar({"mesa:libro:0": {"formato": 2, "grupos": nombre, "pagado": {}}})
    el.ir()
    expect(el.pagina.locator("[data-rol=ella]")).to_contain_text("Valentina")
    el.abrir("juego=clue&modo=linea")
    el.jugar(partida["jugadas"][-1])
    expect(el.pagina.get_by_role("dialog", name="Muestra por mí")).to_contain_text("Valentina no tiene que")
    expect(el.renglon).to_contain_text("Valentina")
    el.pagina.reload()
    entrega(el).to_have_text("✓ Enviada")
    pausa(el).to_have_text("Valentina no está en la mesa")
    expect(el.pagina.locator("dialog[open]")).to_have_count(0)


_ATRAPAR_EL_AFAN = """self.setTimeout = ((poner) => (hacer, ms, ...resto) =>
  ms === 13_000 ? ((self.afanar = hacer), 0) : poner(hacer, ms, ...resto))(setTimeout)"""


def test_the_doll_of_a_partner_who_is_away_does_not_answer_for_them(en_red):
    el, ella = en_red(), en_red()
    dejar_a_medias(el, ella, cortada(jugada_hasta(nueva("cajas", modo="linea")), 1))
    el.contexto.add_init_script(_ATRAPAR_EL_AFAN)
    el.ir("juego=cajas&modo=linea&rapido=100")
    pausa(el).to_have_text("Ella no está en la mesa")
    dicho = "afanar(), document.querySelector('.e-globo').textContent"
    assert el.pagina.evaluate(dicho) == ""
    ella.abrir("juego=cajas&modo=linea")
    pausa(el).to_be_hidden()
    el.pagina.wait_for_function(dicho, polling=100)


def test_a_site_with_no_mailbox_plays_live_and_says_so_on_both_phones(red, en_red):
    red.apagar()
    red.encender(con_buzon=False)
    el, ella = pareja = en_red(), en_red()
    dejar_a_medias(*pareja, nueva("cajas", modo="linea"))
    for telefono in pareja:
        telefono.tolerar("rest/v1/rpc")
    expect(ella.ir().locator("#presencia")).to_contain_text("Las jugadas solo llegan con los dos aquí")
    cerrar_la_app(ella)
    el.abrir("juego=cajas&modo=linea")
    el.jugar({"t": "linea", "linea": 3})
    pausa(el).to_contain_text("las jugadas solo llegan con los dos aquí")
    entrega(el).to_have_text("Solo en tu celular")
    ella.abrir("juego=cajas&modo=linea")
    entrega(el).to_have_text("✓✓ Vista")


def test_only_my_turns_stand_out_and_resigning_names_the_stake(en_red):
    el = en_red()
    apuesta = {"id": "a1", "texto": "Lavar la loza", "victorias": 1}
    dejar_a_medias(el, None, {**nueva("cajas", modo="linea"), "apuesta": apuesta})
    el.guardar_partida(cortada(jugada_hasta(nueva("mancala")), 4))
    el.abrir("juego=cajas&modo=linea")
    el.pulsar("Volver al menú")
    expect(el.pagina.get_by_role("dialog")).to_contain_text("cuenta para la apuesta («Lavar la loza»)")
    el.pulsar("Seguir después")
    expect(el.pagina.locator("#a-medias .boton")).to_have_count(2)
    expect(el.pagina.locator("#a-medias .principal")).to_have_text(re.compile("Cajas.*Te toca"))
