"""Byte budgets, offline play and updates."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from herramientas.medidor import Medidor
from herramientas.navegador import servir
from mesa.construccion import construir, fuentes, paquete_web
from mesa.construccion import sitio as constructor
from reglas import JUEGOS

pytestmark = pytest.mark.quieto

_INSTALADA = "navigator.serviceWorker.controller?.state === 'activated'"


@pytest.fixture
def anfitrion(sitio, tmp_path):
    """A copy of the site, with a server that counts its bytes."""
    shutil.copytree(sitio, tmp_path / "sitio")
    medidor = Medidor(tmp_path / "sitio")
    with servir(medidor.app) as abierto:
        medidor.url = abierto.url
        yield medidor


def test_the_menu_and_mancalas_first_move_keep_to_their_bytes(telefonos, anfitrion):
    telefono = telefonos(anfitrion.url)
    pagina = telefono.ir("rapido=100")
    pagina.wait_for_function("performance.getEntriesByName('motor-listo').length")
    assert 50_000 < anfitrion.antes_del_motor <= 150_000
    assert 50_000 < anfitrion.portadas <= 150_000
    pagina.get_by_role("button", name="Mancala").tap()
    telefono.pulsar("¡A jugar!")
    telefono.esperar_turno()
    assert 2_000_000 < anfitrion.total <= 4_600_000
    de_otros = "python-(dados|clue)|modelos/(clue|dados|cajas|parchis)/"
    assert not [ruta for ruta, _ in anfitrion.enviados if re.search(de_otros, ruta)]


def test_after_one_visit_to_the_menu_every_game_plays_with_no_network(telefonos, sitio):
    with servir(Medidor(sitio).app) as abierto:
        telefono = telefonos(abierto.url, service_workers="allow")
        pagina = telefono.ir()
        pagina.wait_for_function(_INSTALADA)
        sesion = telefono.contexto.new_cdp_session(pagina)
        assert sesion.send("Page.getAppManifest")["errors"] == []
        sesion.send("Network.clearBrowserCache")
    telefono.ir("rapido=100")
    for juego in JUEGOS:
        telefono.pasar_a(f"juego={juego}&nivel=dificil&empieza=ella")
        telefono.esperar_turno()
        telefono.jugada_tras(lambda: telefono.jugar(telefono.permitidos[0]))
        assert pagina.evaluate("[...document.images].every((img) => !img.complete || img.naturalWidth)")
    manifiesto = json.loads((sitio / "manifest.webmanifest").read_text(encoding="utf-8"))
    assert {icono["sizes"] for icono in manifiesto["icons"]} == {"192x192", "512x512"}


def test_a_deployment_waits_for_the_match_fetches_only_what_changed_and_keeps_the_save(
    telefonos, anfitrion, tmp_path, monkeypatch
):
    web = shutil.copytree(fuentes.WEB, tmp_path / "web")
    for modulo in (paquete_web, constructor):
        monkeypatch.setattr(modulo, "WEB", web)
    construir(tmp_path / "sitio", {})
    telefono = telefonos(anfitrion.url, service_workers="allow")
    pagina = telefono.abrir("juego=mancala&modo=local&empieza=el")
    pagina.wait_for_function(_INSTALADA)
    telefono.jugar({"t": "sembrar", "hoyo": 0})
    vieja = pagina.evaluate("__sitio.version")

    with (web / "juegos/mancala/vista.css").open("a", encoding="utf-8") as estilo:
        estilo.write(".mancala { --nueva: 1; }")
    construir(tmp_path / "sitio", {})
    anfitrion.enviados.clear()
    pagina.evaluate(
        "async () => void (window.registro = await (await navigator.serviceWorker.ready).update())"
    )
    pagina.wait_for_function("registro.waiting")
    bajados = [ruta for ruta, _ in anfitrion.enviados if ruta.startswith(("/recursos", "/modelos"))]
    assert [re.sub(r"-\w+\.", ".", ruta) for ruta in bajados] == ["/recursos/juegos-mancala-vista.css"]

    nueva = "getComputedStyle(document.querySelector('.mancala')).getPropertyValue('--nueva')"
    pagina.reload()
    telefono.esperar_turno()
    telefono.jugar({"t": "sembrar", "hoyo": 7})
    assert (pagina.evaluate("__sitio.version"), pagina.evaluate(nueva)) == (vieja, "")

    partida = telefono.partida
    telefono.pulsar("Volver al menú")
    pagina.wait_for_function("vieja => __sitio.version !== vieja", arg=vieja)
    pagina.get_by_role("button", name="Seguir Mancala").tap()
    telefono.esperar_turno()
    assert (telefono.partida, pagina.evaluate(nueva)) == (partida, "1")


def test_a_busy_old_service_worker_does_not_hold_back_a_deployment(telefonos, anfitrion, tmp_path):
    telefono = telefonos(anfitrion.url, service_workers="allow")
    pagina = telefono.ir()
    pagina.wait_for_function(_INSTALADA)
    # No browser swaps a worker that has a request to answer.
    telefono.contexto.service_workers[0].evaluate(
        "addEventListener('message', (evento) => evento.waitUntil(new Promise(() => {})))"
    )
    pagina.evaluate("navigator.serviceWorker.controller.postMessage('trabaja')")

    vieja = pagina.evaluate("__sitio.version")
    for archivo in (tmp_path / "sitio/sw.js", *(tmp_path / "sitio").glob("*.html")):
        archivo.write_bytes(archivo.read_bytes().replace(vieja.encode(), b"la-nueva"))
    pagina.evaluate("void navigator.serviceWorker.ready.then((registro) => registro.update())")
    pagina.wait_for_function("window.__sitio?.version === 'la-nueva'")
    assert (
        pagina.evaluate("navigator.serviceWorker.ready.then(({ waiting }) => waiting.state)") == "installed"
    )
    pagina.evaluate("window.sinRecargar = true")
    pagina.get_by_role("button", name="Mancala").tap()
    telefono.pulsar("¡A jugar!")
    assert telefono.esperar_turno() and pagina.evaluate("sinRecargar")


def test_the_screen_stays_awake_only_during_a_match(telefono):
    telefono.contexto.add_init_script(
        "navigator.wakeLock.request = async () => (window.luz = true, { release: () => (luz = false) })"
    )
    pagina = telefono.abrir("juego=cajas")
    assert pagina.evaluate("luz")
    telefono.pulsar("Volver al menú")
    pagina.wait_for_function("luz === false")


def test_over_plain_http_the_settings_say_what_needs_https(en_red):
    telefono = en_red()
    pagina = telefono.ir()
    telefono.pulsar("Ajustes")
    expect(pagina.get_by_role("dialog")).to_contain_text("haría falta https")
