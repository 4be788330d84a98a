"""A seeded monkey, and a long evening. MESA_MICO sets how many things the monkey does in each game."""

import json
import os
import re
import time
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import Error, expect

from reglas import JUEGOS
from tests.en_linea import abrir_sala, dejar_a_medias, entrar_a_la_sala
from tests.partidas import cortada, jugada_hasta, nueva, posicion_de
from tests.partidas import guardada as como_guardada
from tests.telefono import ESPERA_MS

FORMATO_1 = Path(__file__).parents[1] / "guardados" / "formato-1.json"
TRAVESURAS = int(os.environ.get("MESA_MICO", 50))
# It may not give the match up, or there would be nothing to check.
_NO_SE_TOCAN = "de nuevo|Sí, acusar|Nueva|Exportar|Importar|Revancha|A jugar|Rápido|sala"
_BLANCOS = """(vetados) => [...document.querySelectorAll("button, [role=button], label")]
  .filter((el) => !el.textContent.match(vetados))
  .map((el) => [el, el.getBoundingClientRect()])
  .map(([el, c]) => [el, c.x + c.width / 2, c.y + c.height / 2])
  .filter(([el, x, y]) => el.contains(document.elementFromPoint(x, y)))
  .map(([el, x, y]) => [x, y, el.matches("#tablero :not([aria-disabled=true], :disabled)") ? 12 : 1])"""


@pytest.mark.parametrize("juego", JUEGOS)
def test_a_monkey_breaks_nothing_and_loses_no_move(telefonos, juego):
    telefono, azar = telefonos(service_workers="allow"), Random(juego)
    telefono.tolerar("ERR_INTERNET_DISCONNECTED")
    pagina = telefono.ir("rapido=20")
    pagina.wait_for_function("navigator.serviceWorker.controller")
    telefono.pasar_a(f"juego={juego}&semilla=5&empieza=el&rapido=20")
    telefono.esperar_turno()
    telefono.jugar(telefono.permitidos[0])
    primera = telefono.partida["id"]

    def tocar(veces):
        if blancos := pagina.evaluate(_BLANCOS, _NO_SE_TOCAN):
            ((x, y, _),) = azar.choices(blancos, [peso for *_, peso in blancos])
            for _ in range(veces):
                pagina.touchscreen.tap(x, y)

    def volver():
        pagina.go_back()
        if not pagina.url.startswith(telefono.url):
            pagina.go_forward()

    def retomar():
        telefono.ir(f"juego={juego}&rapido=20")
        telefono.esperar_turno()

    travesuras = {
        lambda: tocar(1): 24,
        lambda: tocar(2): 8,
        telefono.girar: 3,
        pagina.reload: 1,
        volver: 1,
        lambda: telefono.contexto.set_offline(azar.random() < 0.5): 2,
        lambda: pagina.evaluate("!window.__mesa") and retomar(): 6,
    }
    for travesura in azar.choices(list(travesuras), list(travesuras.values()), k=TRAVESURAS):
        try:
            travesura()
        except Error as error:  # an earlier tap may still be taking it to another page
            assert re.search("navigation|ERR_ABORTED", error.message)

    telefono.guardar({})
    guardada = json.loads(telefono.almacen()[f"mesa:partida:{juego}:ia"])["partida"]
    assert guardada["id"] == primera and posicion_de(guardada)["fin"] == guardada["fin"]
    if not guardada["fin"] and guardada["jugadas"]:
        retomar()
        assert telefono.partida["jugadas"][: len(guardada["jugadas"])] == guardada["jugadas"]
        assert telefono.permitidos or telefono.partida["fin"]
    assert not [clave for clave in telefono.almacen() if "apartado" in clave]


@pytest.mark.quieto
@pytest.mark.parametrize("puerta", ["Tienda", "Nuestra historia", "Reto del día", "Con pares"])
def test_a_monkey_in_the_menus_screens_breaks_nothing_and_loses_no_coin(telefono, puerta):
    azar, copia = Random(puerta), json.loads(FORMATO_1.read_text(encoding="utf-8"))
    telefono.guardar({**copia["registros"], "nuestro-hogar-sueldo": "16"})
    pagina = telefono.ir("rapido=100")
    for _ in range(TRAVESURAS):
        if pagina.evaluate("!location.search.match(/juego|reto/) && !document.querySelector('dialog')"):
            pagina.get_by_role("button", name=puerta).first.evaluate("boton => boton.click()")
        if blancos := pagina.evaluate(_BLANCOS, "Exportar|Importar|Compartir|Cómo se juega"):
            x, y, _ = azar.choice(blancos)
            pagina.touchscreen.tap(x, y)
            pagina.keyboard.press("Shift")
    pagina = telefono.ir()
    paginas = [json.loads(texto) for clave, texto in telefono.almacen().items() if "mesa:libro:" in clave]
    entradas = [entrada for p in paginas for grupo in p["grupos"].values() for entrada in grupo.items()]
    gastado = sum(precio for clave, precio in entradas if clave.startswith("c:"))
    assert gastado <= 16 <= telefono.sueldo
    expect(pagina.locator("#sueldo")).to_have_text(str(telefono.sueldo - gastado))
    assert not [clave for clave in telefono.almacen() if "apartado" in clave]


def _en_pareja(uno, otro):
    dejar_a_medias(uno, otro, cortada(jugada_hasta(nueva("cajas", modo="linea")), -3))
    for telefono in (uno, otro):
        telefono.ir("juego=cajas&modo=linea&rapido=100").wait_for_function("window.__mesa")


def _en_una_sala(uno, otro):
    otro.ir(f"sala={abrir_sala(uno, 'Ana')}&rapido=100")
    entrar_a_la_sala(otro, "Leo")


@pytest.mark.quieto
@pytest.mark.parametrize("reunir", [_en_pareja, _en_una_sala])
def test_two_monkeys_online_break_nothing_and_lose_no_coin(en_red, reunir):
    azar, telefonos = Random(reunir.__name__), (en_red(), en_red())
    reunir(*telefonos)
    for _ in range(TRAVESURAS):
        pagina = azar.choice(telefonos).pagina
        if blancos := pagina.evaluate(_BLANCOS, "Exportar|Importar|Desemparejar"):
            ((x, y, _),) = azar.choices(blancos, [peso for *_, peso in blancos])
            pagina.touchscreen.tap(x, y)
            pagina.keyboard.press("Shift")
    for telefono in telefonos:
        telefono.guardar({})
        almacen = telefono.almacen()
        paginas = [json.loads(texto) for clave, texto in almacen.items() if "mesa:libro:" in clave]
        assert telefono.sueldo == sum(premio for p in paginas for premio in p["pagado"].values())
        assert not [clave for clave in almacen if "apartado" in clave]


def test_ten_matches_in_a_row_leak_neither_listeners_nor_memory(telefono):
    pagina = telefono.ir("rapido=100")
    sesion = telefono.contexto.new_cdp_session(pagina)
    partidas = [jugada_hasta(nueva(juego)) for juego in JUEGOS if juego not in ("parchis2", "parques")]

    def ronda(numero):
        """The last moves of a match of each game, with no reload."""
        for entera in partidas:
            partida = {
                **entera,
                "id": f"{entera['id']}{numero}",
                "jugadas": entera["jugadas"][:-6],
                "fin": None,
            }
            guardada = como_guardada(partida)
            pagina.evaluate(
                "([clave, texto]) => { localStorage[clave] = texto; dispatchEvent(new Event('storage')) }",
                [f"mesa:partida:{partida['juego']}:ia", json.dumps(guardada)],
            )
            pagina.evaluate("document.querySelector('#a-medias button').click()")
            pagina.wait_for_function("!!window.__mesa")  # a handle to it would itself be a leak
            telefono.repetir(entera)
            pagina.wait_for_function("!document.querySelector('#final').hidden")
            pagina.evaluate("document.querySelector('#salir').click()")
            pagina.wait_for_function("!window.__mesa")
        expect(pagina.locator("#menu")).to_be_visible()
        return medir()

    def medir():
        for _ in range(3):
            sesion.send("HeapProfiler.collectGarbage")
        return sesion.send("Memory.getDOMCounters"), sesion.send("Runtime.getHeapUsage")["usedSize"]

    (antes, memoria_antes), _, (despues, memoria) = map(ronda, range(3))
    # A review or a timer may hold the last table for a while; a leak is never let go.
    limite = time.monotonic() + ESPERA_MS / 1000
    while time.monotonic() < limite and (
        despues["jsEventListeners"] > antes["jsEventListeners"] or despues["nodes"] > antes["nodes"] + 20
    ):
        despues, memoria = medir()
    assert despues["jsEventListeners"] <= antes["jsEventListeners"]
    assert despues["nodes"] <= antes["nodes"] + 20
    assert memoria - memoria_antes < 1_000_000
