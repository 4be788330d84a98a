"""The coach, by touch."""

import re

import pytest
from playwright.sync_api import expect

from herramientas.navegador import centro
from reglas import resultado
from reglas.cajas import CAJAS
from reglas.maestro.pista import dar_pista
from reglas.partida import completar
from tests.navegador.dedo import Dedo
from tests.partidas import ante_una_eleccion, cortada, jugada_hasta, nueva, posicion_de

pytestmark = pytest.mark.quieto

TRAZADAS = "[data-linea][aria-label*=': de ']"


_LO_QUE_TAPA = """() => {
  const nota = document.querySelector(".maestro-globo p").getBoundingClientRect();
  return [...document.querySelectorAll("#tablero, .e-etiqueta, .redondo")].filter((el) => {
    const { left, right, top, bottom } = el.getBoundingClientRect();
    return left < nota.right && right > nota.left && top < nota.bottom && bottom > nota.top;
  }).map((el) => el.outerHTML.slice(0, 60));
}"""


@pytest.mark.parametrize("juego", ["clue", "dados", "mancala", "cajas", "parchis2"])
def test_a_hint_marks_the_board_says_why_covers_nothing_and_leaves_the_dice_alone(telefono, juego):
    partida = ante_una_eleccion(juego)
    pista = resultado(dar_pista(partida, posicion_de(partida)))
    pagina = telefono.abrir_partida(partida)
    antes = pagina.locator("#tablero").inner_html()
    telefono.pulsar("Pista (quedan 3)")
    expect(pagina.locator(".maestro-globo")).to_have_text(pista["porque"].format("Él", "Ella"))
    for ancho, alto in ((844, 390), (360, 640)):
        pagina.set_viewport_size({"width": ancho, "height": alto})
        assert pagina.evaluate(_LO_QUE_TAPA) == []
    pagina.get_by_role("button", name="Cerrar la pista").tap(trial=True)  # nothing covers it
    assert pagina.locator("#tablero").inner_html() != antes
    m = pista["posible"]["jugada"]
    assert telefono.jugada_tras(lambda: telefono.jugar(m)) == completar(partida, posicion_de(partida), m)


def test_a_hint_with_nothing_to_offer_is_free_and_a_game_without_dice_has_no_audit(telefono):
    pagina = telefono.abrir("juego=cajas&semilla=1&empieza=el")
    telefono.pulsar("Pista (quedan 3)")
    expect(pagina.locator(".maestro-globo")).to_contain_text("No gastaste la pista")
    expect(pagina.get_by_role("button", name="Pista (quedan 3)")).to_be_visible()
    telefono.pulsar("Ayuda y opciones")
    expect(pagina.get_by_role("dialog")).not_to_contain_text("dados")


def test_a_hint_that_comes_as_the_finger_is_making_its_move_is_not_charged(telefono):
    telefono.pagina.add_init_script(
        """self.Worker = class extends Worker {
          postMessage(mensaje, ...resto) {
            if (mensaje.nombre === "maestro.dar_pista")
              this.addEventListener("message", ({ data }) => (self.llego ||= data.id === mensaje.id));
            super.postMessage(mensaje, ...resto);
          }
        }"""
    )
    pagina, dedo = telefono.abrir("juego=mancala&semilla=1&empieza=el&nivel=facil"), Dedo(telefono)
    dedo.poner(*centro(pagina.locator('[data-hoyo="0"]')))
    pagina.get_by_role("button", name="Pista").evaluate("boton => boton.click()")
    pagina.wait_for_function("self.llego")
    assert telefono.jugada_tras(dedo.levantar) == {"t": "sembrar", "hoyo": 0}
    telefono.esperar_turno()
    expect(pagina.get_by_role("button", name="Pista (quedan 3)")).to_be_visible()


def test_three_hints_last_a_match_through_a_reload(telefono):
    pagina = telefono.abrir("juego=mancala&semilla=1&empieza=el&nivel=facil")
    for quedan in ("quedan 3", "quedan 2", "queda 1"):
        telefono.pulsar(f"Pista ({quedan})")
        expect(pagina.locator(".maestro-globo p")).to_be_visible()
        telefono.jugar(telefono.permitidos[0])
        telefono.esperar_turno()
    pagina.reload()
    telefono.esperar_turno()
    telefono.tocar("Pista (quedan 0)")
    expect(telefono.renglon).to_contain_text("Ya usaste las 3 pistas")


def test_undo_takes_back_the_ais_reply_too(telefono):
    pagina = telefono.abrir("juego=mancala&semilla=1&empieza=el")
    inicial = telefono.estado
    telefono.jugar({"t": "sembrar", "hoyo": 0})
    telefono.esperar_turno()
    assert len(telefono.partida["jugadas"]) > 1
    telefono.pulsar("Deshacer")
    expect(pagina.locator(".hoyo .cuenta")).to_have_text(["4"] * 12)
    assert telefono.estado == inicial


def test_a_box_can_be_taken_back_in_the_beat_before_the_ai_rolls_and_a_roll_never(telefono):
    partida = jugada_hasta(nueva("dados"), lambda posicion: posicion["n"] == 1)
    pagina = telefono.pagina
    pagina.clock.install()
    telefono.abrir_partida(partida, rapido=50)
    telefono.tocar("Deshacer")
    expect(telefono.renglon).to_contain_text("no se deshace")
    pagina.clock.pause_at(pagina.evaluate("Date.now() / 1000") + 60)
    pagina.evaluate("void __mesa.jugar({t: 'anotar', casilla: 'full'})")
    deshacer = pagina.get_by_role("button", name="Deshacer")
    expect(deshacer).to_be_enabled()
    telefono.tocar(deshacer)
    expect(deshacer).to_be_disabled()
    pagina.clock.resume()
    telefono.esperar_turno()
    assert telefono.partida["jugadas"] == partida["jugadas"]


@pytest.mark.parametrize(
    ("juego", "seccion", "cuantas"),
    [
        ("dados", "¿Suerte o buen juego?", 3),
        ("clue", "Lo que se podía saber", 3),
        ("cajas", "tuvo el pronóstico a favor, hasta por", 2),
    ],
)
def test_the_review_shows_a_costly_move_beside_the_better_one(telefono, juego, seccion, cuantas):
    pagina = telefono.abrir_partida(jugada_hasta(nueva(juego, **{"lado": 4} if juego == "cajas" else {})))
    expect(pagina.locator(".destacada")).to_contain_text("La mejor jugada")
    telefono.pulsar("Repaso")
    repaso = pagina.get_by_role("dialog", name="Repaso")
    expect(repaso).to_contain_text(seccion)
    costosas = repaso.locator(".maestro-jugador").first.get_by_role("button", name="Costó")
    expect(costosas).to_have_count(cuantas)
    expect(costosas.first).to_contain_text("Era mejor")
    costosas.first.tap()
    tableros = pagina.locator(".maestro-par .maestro-tablero")
    expect(tableros).to_have_count(2)
    assert tableros.first.inner_html() != tableros.last.inner_html()


_ESPIAR_AL_MAESTRO = """window.encargos = [];
const { postMessage } = Worker.prototype;
Worker.prototype.postMessage = function (mensaje, ...resto) {
  if (/^maestro[.](medir|comentar|resumir|repasar)/.test(mensaje.nombre)) encargos.push(mensaje.nombre);
  postMessage.call(this, mensaje, ...resto);
}"""
# Adds that many old reviews, and answers with the keys of all.
_REPASOS = """(viejos) => new Promise((listo) => {
  indexedDB.open("mesa:repasos").onsuccess = ({ target }) => {
    const repasos = target.result.transaction("repasos", "readwrite").objectStore("repasos");
    for (let fecha = 0; fecha < viejos; fecha++) repasos.put({ texto: "", fecha }, `viejo ${fecha}`);
    repasos.getAllKeys().onsuccess = ({ target }) => listo(target.result);
  };
})"""


def test_a_review_is_not_worked_out_again_on_a_later_visit_and_the_oldest_make_room(telefono):
    telefono.contexto.add_init_script(_ESPIAR_AL_MAESTRO)
    pagina = telefono.abrir_partida(jugada_hasta(nueva("cajas", lado=3)))
    repaso = pagina.locator(".maestro-repaso .maestro-jugador")
    expect(pagina.locator(".destacada")).to_contain_text("La mejor jugada")
    telefono.pulsar("Repaso")
    expect(repaso).to_have_count(2)
    dicho = repaso.all_text_contents()
    assert "maestro.comentar" in pagina.evaluate("encargos") and len(pagina.evaluate(_REPASOS, 70)) == 71

    telefono.ir()
    telefono.pulsar("Partidas jugadas")
    pagina.get_by_role("dialog").get_by_role("button", name="Puntos y Cajas").tap()
    telefono.pulsar("Repaso")
    expect(repaso).to_have_text(dicho)
    guardados = pagina.evaluate(_REPASOS, 0)
    assert pagina.evaluate("encargos") == []
    assert len(guardados) == 60 and "viejo 69" in guardados and "viejo 10" not in guardados


def test_a_new_phone_lists_the_matches_that_only_the_ledger_knows(telefono):
    filas = {"p:1": [29_000_000, "parques", "pareja", "pg"], "p:2": [29_100_000, "cajas", "normal", "p-"]}
    libro = {clave: [*fila, 2, 2, 40, "0123abcd"] for clave, fila in filas.items()}
    telefono.guardar({"mesa:libro:0": {"formato": 2, "grupos": {"solo": libro}, "pagado": {}}})
    pagina = telefono.ir()
    telefono.pulsar("Partidas jugadas")
    expect(pagina.locator(".maestro-lista li")).to_contain_text(["CajasPerdió Él", "ParquésGanó Ella"])
    expect(pagina.locator(".maestro-lista button")).to_have_count(0)


def test_a_replay_steps_and_its_link_opens_on_another_phone_unless_it_is_cut(telefonos):
    uno, otro, partida = telefonos(), telefonos(), jugada_hasta(nueva("cajas", lado=3))
    pagina = uno.abrir_partida(partida)
    for boton in ("Volver al menú", "Partidas jugadas"):
        uno.pulsar(boton)
    renglon = pagina.get_by_role("dialog").get_by_role("button", name="Puntos y Cajas")
    expect(renglon.locator(".tanteo b")).to_have_text(CAJAS.marcas(posicion_de(partida)["estado"]))
    renglon.tap()
    for boton, trazadas in (("Jugada siguiente", 1), ("Al final", 24), ("Jugada anterior", 23)):
        uno.pulsar(boton)
        expect(pagina.locator(TRAZADAS)).to_have_count(trazadas)
    uno.pulsar("Compartir")
    enlace = pagina.get_by_label("Enlace de la partida").input_value()

    otro.pagina.goto(enlace[:-9])
    expect(otro.pagina.get_by_text("llegó cortado o cambiado")).to_be_visible()
    otro.guardar({})
    otro.pagina.goto(f"{enlace}.")
    otro.pulsar("Al final")
    expect(otro.pagina.locator(TRAZADAS)).to_have_count(24)
    otro.pulsar("Repaso")
    repaso = otro.pagina.get_by_role("dialog", name="Repaso")
    expect(repaso.locator(".maestro-jugador").first).to_contain_text("Era mejor")
    expect(repaso).not_to_contain_text(re.compile(r"aste\b|\bTú"))
    assert otro.sueldo == 0


def test_the_dice_record_counts_every_face_for_you_and_for_the_ai(telefono):
    partida = cortada(jugada_hasta(nueva("parchis")), 150)
    pagina = telefono.abrir_partida(partida)
    tiros = [m["dados"][0] for m in telefono.partida["jugadas"] if "dados" in m]
    telefono.pulsar("Ayuda y opciones")
    telefono.pulsar("¿Están cargados los dados?")
    expect(pagina.locator(".maestro-examen h3")).to_contain_text(["Tú", "La IA"])
    veces = [int(texto) for texto in pagina.locator(".maestro-examen li b").all_text_contents()]
    assert [veces[i] + veces[6 + i] for i in range(6)] == [tiros.count(cara) for cara in range(1, 7)]
