"""Rooms of friends."""

import re

import pytest
from playwright.sync_api import expect

from tests.en_linea import abrir_sala, avanzar, entrar_a_la_sala, esperar_jugadas, jugar_solo, pausa, terminar

pytestmark = pytest.mark.quieto

RARO = '<b>Ana</b> & "Leo"'


def reunir(en_red, *nombres):
    """The first opens a room, and the rest come in by its link."""
    anfitrion, *otros = gente = [en_red() for _ in nombres]
    codigo = abrir_sala(anfitrion, nombres[0])
    for telefono, nombre in zip(otros, nombres[1:]):
        telefono.ir(f"sala={codigo}&rapido=100")
        entrar_a_la_sala(telefono, nombre)
        expect(anfitrion.pagina.locator(".l-gente li")).to_have_count(gente.index(telefono) + 1)
    return codigo, gente


def empezar(gente):
    gente[0].pulsar("¡A jugar!")
    for telefono in gente:
        telefono.pagina.wait_for_function("window.__mesa")


def hasta_que_muestren(gente):
    """Play Clue until one more card has been shown, whatever the deal."""
    antes = len(gente[0].estado["mostradas"])
    while len(gente[0].estado["mostradas"]) == antes:
        avanzar(gente, len(gente[0].partida["jugadas"]) + 2)


def test_four_finish_a_clue_at_8_percent_loss_with_a_reload_and_the_host_gone(red, en_red):
    red.ruido.perdida = 0.08
    _, gente = reunir(en_red, "Uno", RARO, "Tres 🐸", "Tres 🐸")
    empezar(gente)
    anfitrion, *quedan = gente
    expect(quedan[1].pagina.locator(".e-nombre")).to_have_text(["Tres 🐸", "Tres 🐸", "Uno", RARO])
    avanzar(gente, 4)
    anfitrion.pagina.reload()
    avanzar(gente, len(quedan[0].partida["jugadas"]) + 4)
    anfitrion.pagina.close()
    quedan[1].pulsar("Ayuda y opciones")
    quedan[1].pulsar("Cerrar")
    pausa(quedan[1]).to_contain_text("Uno")
    jugar_solo(*quedan, hasta=1000)
    quedan[1].pulsar("Que siga la IA")
    quedan[1].pagina.wait_for_function("__mesa.partida.jugadas.slice(0, -1).some(({t}) => t === 'relevo')")
    partida = terminar(*quedan)
    assert {"t": "relevo", "asiento": 0, "ia": "normal"}.items() <= next(
        m for m in partida["jugadas"] if m["t"] == "relevo"
    ).items()
    for telefono in quedan:
        assert telefono.sueldo == 0
        assert not re.search(r"\b(Él|Ella)\b", telefono.pagina.locator("#mesa").text_content())


def test_a_spectators_page_holds_no_card_and_the_evening_keeps_its_score(en_red):
    codigo, gente = reunir(en_red, "Uno", "Dos")
    empezar(gente)
    hasta_que_muestren(gente)
    miron = en_red()
    pagina = miron.ir("rapido=100")
    miron.pulsar("Con amigos")
    pagina.get_by_label("Código de la sala").fill(f" {codigo[:2]} {codigo[2:]} ".lower())
    miron.pulsar("Entrar")
    expect(pagina.get_by_text("ya están jugando")).to_be_visible()
    entrar_a_la_sala(miron, "Mirón", "Entrar a mirar")
    esperar_jugadas(miron, len(gente[0].partida["jugadas"]))
    hasta_que_muestren(gente)
    esperar_jugadas(miron, len(gente[0].partida["jugadas"]))
    # Whoever comes early enough is shown the story.
    pagina.add_locator_handler(pagina.get_by_role("button", name="¡A investigar!"), lambda boton: boton.tap())
    miron.pulsar("Cuaderno")
    expect(pagina.locator("tbody tr")).to_have_count(21)
    expect(pagina.locator(".naipe:not(.dorso), [data-mostrada], tr[data-marca]")).to_have_count(0)
    assert miron.permitidos == [] and len(miron.estado["mostradas"]) >= 2

    (ganador,) = terminar(*gente, miron)["fin"]["ganadores"]
    expect(pagina.get_by_role("button", name="Otro juego")).to_be_hidden()
    miron.pulsar("Volver a la sala")
    expect(pagina.get_by_text("Esta vez te quedas mirando.")).to_be_visible()
    expect(pagina.locator(".l-gente li").nth(ganador)).to_contain_text("★ 1")
    gente[0].pulsar("Otro juego")
    expect(gente[0].pagina.get_by_role("combobox", name="Juego")).to_be_visible()


def test_the_host_seats_an_ai_ends_a_match_and_removes_someone_and_one_who_gives_up_loses(en_red):
    _, gente = reunir(en_red, "Uno", RARO)
    anfitrion, otro = gente
    anfitrion.pagina.get_by_role("combobox", name="Juego").select_option(label="Puntos y Cajas")
    anfitrion.pagina.get_by_role("combobox", name="Puestos").select_option(label="3")
    anfitrion.pulsar("Completar con la IA")
    anfitrion.pagina.get_by_role("button", name="IA Normal").tap()
    hoja = anfitrion.pagina.get_by_role("dialog", name="¿Quién juega?")
    for escogido in ("Sin piedad", RARO):  # Whoever had a seat swaps it.
        hoja.get_by_role("radio", name=escogido).tap()
    expect(otro.pagina.locator(".ronda > div")).to_contain_text(["Uno", "IA Sin piedad", RARO])
    anfitrion.pulsar("Listo")
    empezar(gente)
    assert otro.partida["juego"] == "cajas"  # A quick second choice once brought the last game back.
    for boton in ("Ayuda y opciones", "Rendirse"):
        otro.pulsar(boton)
    otro.pagina.get_by_role("dialog", name="¿Te rindes?").get_by_role("button", name="Rendirse").tap()
    esperar_jugadas(anfitrion, 1)
    avanzar(gente, 4)
    partida = anfitrion.partida
    assert partida["asientos"][1]["ia"] == "dificil" and not partida["fin"]
    assert {"t": "retirarse", "asiento": 2}.items() <= partida["jugadas"][0].items()

    for boton in ("Ayuda y opciones", "La sala", "Terminar la partida", "Terminar"):
        anfitrion.pulsar(boton)
    expect(otro.pagina.get_by_text("Uno terminó la partida, sin ganador.")).to_be_visible()
    anfitrion.pulsar(f"Sacar a {RARO}")
    anfitrion.pulsar("Sacar")
    expect(otro.pagina.get_by_text("Te sacaron de la sala")).to_be_visible()
    for boton in ("Volver al menú", "Con amigos"):
        otro.pulsar(boton)
    expect(otro.pagina.get_by_role("button", name="Abrir una sala")).to_be_visible()
    expect(otro.pagina.get_by_role("button", name="Volver a la sala")).to_have_count(0)
    expect(otro.ir("sala=zzzzz.").get_by_text("No encontramos la sala ZZZZZ")).to_be_visible()
