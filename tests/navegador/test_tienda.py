"""The shop, by touch. tests/web/tienda.test.js proves its sums."""

import re

import pytest
from playwright.sync_api import expect

from herramientas.navegador import DE_PIE
from tests.navegador.test_munecos import cuantos, esperar_foto
from tests.partidas import jugada_hasta, nueva

NOMBRE = "<b>Caro</b> {1} WWWW"
COSIDA = re.compile("^blob:")


def es_de_la_cachucha(color):
    rojo, verde, azul = color
    return rojo > 170 and verde < 75 and azul < 70


@pytest.mark.quieto
def test_what_is_bought_and_named_shows_in_the_menu_and_at_the_table(telefono):
    pedidas = []
    telefono.pagina.on("request", lambda pedido: pedidas.append(pedido.url))
    pagina = telefono.abrir_partida(jugada_hasta(nueva("mancala", modo="local")))
    telefono.pulsar("Otro juego")
    figura = pagina.locator("[data-rol=el] img")
    expect(figura).to_be_visible()
    assert not [url for url in pedidas if re.search("ropero|sastre|tienda", url)]

    telefono.pulsar("Tienda: 10 monedas")
    comprar = pagina.get_by_role("button", name="Comprar")
    pagina.get_by_role("button", name="Boina").tap()
    expect(comprar).to_be_disabled()
    expect(pagina.get_by_text("Les faltan 50 monedas")).to_be_visible()
    pagina.get_by_role("button", name="Cachucha").tap()
    comprar.tap()
    pagina.get_by_role("radio", name="Muñeco").tap()
    pagina.get_by_label("Nombre").fill(NOMBRE)
    telefono.pulsar("Morena")
    expect(pagina.get_by_role("button", name="Morena")).to_have_attribute("aria-pressed", "true")
    assert pagina.evaluate("document.documentElement.scrollWidth") == DE_PIE[0]
    telefono.pulsar("Cerrar")
    expect(pagina.get_by_role("button", name="Tienda: 6 monedas")).to_be_visible()
    expect(figura).to_have_attribute("src", COSIDA)
    assert telefono.sueldo == 10

    for boton in ("Soy " + NOMBRE, "Con amigos", "Abrir una sala"):
        telefono.pulsar(boton)
    expect(pagina.get_by_role("radio", name="Muñeco", exact=True)).to_be_checked()
    # A room once showed the doll as it came.
    telefono.pulsar("Abrir la sala")
    expect(pagina.locator(".l-gente .l-figura")).to_have_attribute("src", COSIDA)
    pagina.get_by_role("combobox", name="Juego").select_option(label="Dados Party")
    for boton in ("Completar con la IA", "¡A jugar!"):
        telefono.pulsar(boton)
    esperar_foto(pagina.locator(".e-mando").first, lambda imagen: cuantos(imagen, es_de_la_cachucha) > 800)
    for boton in ("Ayuda y opciones", "Rendirse"):
        telefono.pulsar(boton)
    pagina.get_by_role("dialog", name="¿Te rindes?").get_by_role("button", name="Rendirse").tap()
    pagina.locator("#final").wait_for()
    telefono.ir()
    telefono.pulsar("Partidas jugadas")
    jugada = pagina.locator(".maestro-lista li", has_text="Con amigos")
    expect(jugada.locator(".maestro-retrato").first).to_have_attribute("src", COSIDA)

    telefono.abrir("juego=dados&empieza=el")
    expect(pagina.locator(".e-nombre").first).to_have_text(NOMBRE)
    esperar_foto(pagina.locator(".e-mando").first, lambda imagen: cuantos(imagen, es_de_la_cachucha) > 800)
