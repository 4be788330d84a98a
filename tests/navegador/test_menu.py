"""From the menu to a table: seats, stakes, lessons, the daily puzzle and the couple's story."""

import json
from datetime import date, datetime
from pathlib import Path

import pytest
from playwright.sync_api import expect

from herramientas.retos import ARCHIVO
from reglas import JUEGOS
from reglas.registro import CARPETAS
from tests.partidas import cortada, jugada_hasta, nueva

pytestmark = pytest.mark.quieto

RETOS = [json.loads(linea) for linea in ARCHIVO.read_text(encoding="utf-8").splitlines()]
# A program that kept trying a move which the lesson refuses once froze the page.
_SUELTA_LA_PAGINA = """(m) =>
  Promise.race([new Promise((listo) => setTimeout(listo, 0, true)), __mesa.jugar(m).then(() => false)])"""
_HASTA_EL_FINAL = """async () => {
  while (!__mesa.partida.fin) {
    const [m] = __mesa.permitidos;
    await (m ? __mesa.jugar(m) : new Promise((seguir) => setTimeout(seguir, 10)));
  }
}"""


def escoger(telefono, tarjeta, *opciones):
    telefono.pagina.locator(f"[data-tarjeta={tarjeta}]").tap()
    for opcion in opciones:
        telefono.pagina.get_by_role("radio", name=opcion).first.tap()


def test_anyone_sits_in_any_seat_is_remembered_and_one_who_gives_up_leaves_the_rest_playing(telefono):
    pagina = telefono.ir("rapido=100")
    escoger(telefono, "cajas", "3 × 3", "Los dos aquí")
    pagina.get_by_role("group", name="Puestos").get_by_role("radio", name="4").tap()
    telefono.pulsar("¿Quién juega?")
    hoja = pagina.get_by_role("dialog", name="¿Quién juega?")
    hoja.locator(".ronda button").nth(2).tap()
    hoja.get_by_role("textbox", name="Nombre").fill("<i>Tía</i>")
    hoja.get_by_role("radio", name="Orejas").tap()
    hoja.locator(".ronda button").nth(3).tap()
    for opcion in ("IA", "Sin piedad"):
        hoja.get_by_role("radio", name=opcion, exact=True).tap()
    telefono.pulsar("Listo")
    pagina.reload()
    escoger(telefono, "cajas")
    telefono.pulsar("¡A jugar!")
    telefono.esperar_turno()
    asientos = [(a["nombre"], a["muneco"], a["ia"]) for a in telefono.partida["asientos"]]
    assert asientos[:3] == [("Él", "el", None), ("Ella", "ella", None), ("<i>Tía</i>", "conejo", None)]
    assert asientos[3][2] == "dificil"

    for boton in ("Ayuda y opciones", "Retirarse", "Ella"):
        pagina.get_by_role("button", name=boton, exact=True).last.tap()
    pagina.wait_for_function("__mesa.partida.jugadas.some(({t}) => t === 'retirarse')")
    pagina.evaluate(_HASTA_EL_FINAL)
    expect(pagina.locator("#final")).to_contain_text("<i>Tía</i>")
    ella = pagina.locator("#final").get_by_role("listitem").filter(has_text="la IA juega en su puesto")
    expect(ella).to_contain_text("Ella")
    expect(pagina.locator("#final h2")).not_to_contain_text("Ganó Ella")
    assert telefono.sueldo == 10


def test_a_quick_match_is_one_tap_once_its_lesson_is_offered_and_seguir_says_which_match_it_resumes(telefono):
    pagina = telefono.ir("rapido=100")
    telefono.pulsar("Rápido: jugar ya a Parqués")
    expect(pagina.get_by_role("button", name="¿Primera vez?")).to_be_visible()
    expect(pagina.get_by_role("dialog").get_by_role("radio", name="Rápido")).to_be_checked()
    telefono.guardar({"mesa:ajustes": {"formato": 2, "lecciones": ["parques"]}})
    telefono.ir("rapido=100")
    telefono.pulsar("Rápido: jugar ya a Parqués")
    telefono.esperar_turno()
    assert telefono.partida["opciones"]["ritmo"] == "rapido"
    telefono.jugar(telefono.permitidos[0])
    telefono.pulsar("Volver al menú")
    escoger(telefono, "parques", "Sin piedad")
    expect(pagina.get_by_role("button", name="Seguir", exact=True)).to_have_accessible_description(
        "A medias: Parqués · Contra la IA · Suave · Ritmo: Rápido."
    )


def test_a_rematch_follows_a_change_of_role(telefono):
    entera = jugada_hasta(nueva("mancala"))
    pagina = telefono.abrir_partida(entera)
    telefono.pulsar("Volver al menú")
    telefono.pulsar("Soy Ella")
    pagina.go_back()
    telefono.pulsar("Revancha")
    pagina.wait_for_function("id => window.__mesa && __mesa.partida.id !== id", arg=entera["id"])
    assert [(a["nombre"], a["ia"]) for a in telefono.partida["asientos"]] == [("Él", "facil"), ("Ella", None)]


def test_a_typed_stake_leaves_a_voucher_on_the_menu_until_it_is_marked_paid(telefono):
    pagina = telefono.ir("rapido=100")
    escoger(telefono, "cajas", "3 × 3", "Los dos aquí")
    telefono.pulsar("Apostar")
    pagina.get_by_role("textbox").fill("<b>Arepas</b>")
    pagina.keyboard.press("Enter")
    telefono.pulsar("¡A jugar!")
    telefono.esperar_turno()
    expect(pagina.locator(".e-globo")).to_contain_text("En juego: <b>Arepas</b>")
    pagina.evaluate(_HASTA_EL_FINAL)
    pierde = ["Ella", "Él"][telefono.partida["fin"]["ganadores"][0]]
    expect(pagina.locator("#final")).to_contain_text(f"{pierde} debe: <b>Arepas</b>")
    telefono.pulsar("Otro juego")
    expect(pagina.locator("#vales")).to_contain_text(f"{pierde} le debe")
    telefono.pulsar("Ya pagó: <b>Arepas</b>")
    telefono.pulsar("Sí, ya pagó")
    expect(pagina.locator("#vales")).to_be_hidden()


def test_a_record_in_the_story_opens_its_replay(telefono):
    partida = jugada_hasta(nueva("dados", "local"))
    pagina = telefono.abrir_partida(cortada(partida, -1))
    telefono.repetir(partida)
    mejor = max(JUEGOS["dados"].puntos(telefono.estado))
    telefono.pulsar("Volver al menú")
    telefono.pulsar("Soy Él")
    pagina.get_by_role("button", name="Nuestra historia").tap()
    pagina.get_by_role("button", name=f"{mejor} puntos").tap()
    expect(pagina.locator(".maestro-repeticion")).to_be_visible()


def test_a_detective_who_is_out_skips_to_the_result_and_keeps_the_coins(telefono):
    pagina = telefono.abrir("juego=clue&jugadores=3&nivel=normal&semilla=7&empieza=el", rapido=1)
    arma = telefono.partida["jugadas"][0]["sobre"][1]
    telefono.jugar(next(m for m in telefono.permitidos if m["t"] == "acusar" and m["arma"] != arma))
    telefono.pulsar("Saltar al final")
    expect(pagina.locator("#final").get_by_role("button", name="Repaso")).to_be_visible()
    assert telefono.partida["fin"]["ganadores"] != [0] and telefono.sueldo == 2


@pytest.mark.parametrize("juego", ["clue", "dados", "parques"])
def test_a_first_match_offers_its_lesson_which_waits_for_the_right_move_and_pays_nothing(telefono, juego):
    archivo = Path(__file__).parents[2] / "web" / "juegos" / CARPETAS[juego] / f"leccion-{juego}.json"
    pasos = [paso for paso in json.loads(archivo.read_text(encoding="utf-8"))["pasos"] if "dice" in paso]
    pagina = telefono.ir("rapido=100")
    escoger(telefono, juego)
    pagina.get_by_role("button", name="Aprende jugando").tap()
    for paso in pasos:
        expect(pagina.locator(".narrador")).to_contain_text(paso["dice"].replace("{1}", "Michi"))
        buena, n = JUEGOS[juego].sin_azar(paso["jugada"]), len(telefono.partida["jugadas"])
        for otra in [m for m in telefono.permitidos if m not in (buena, *paso.get("tambien", []))][:1]:
            assert pagina.evaluate(_SUELTA_LA_PAGINA, otra)
            assert len(telefono.partida["jugadas"]) == n
        telefono.jugar(paso.get("tambien", [buena])[0])
        if buena["t"] == "ir":  # Pointing at the next move once hid the card that turns over there.
            expect(pagina.locator(".narrador")).to_contain_text("Paso 3")
            expect(pagina.get_by_role("button", name="Entendido")).to_be_visible()
        if buena.get("arma") == "chancla":  # The rival's turn once took this card away unread.
            pagina.wait_for_function("__mesa.partida.jugadas.at(-1).t === 'terminar'")
            pagina.get_by_role("group", name="esta carta: la chancla").get_by_role("button").tap()
    expect(pagina.locator(".narrador")).to_contain_text("¡Ya sabes jugar!")
    assert not [clave for clave in telefono.almacen() if "partida" in clave or "sueldo" in clave]
    assert json.loads(telefono.almacen()["mesa:ajustes"])["lecciones"] == [juego]
    telefono.pulsar("¡A jugar!")
    expect(pagina.locator(".narrador")).to_have_count(0)
    telefono.esperar_turno()
    assert [asiento["ia"] for asiento in telefono.partida["asientos"]] == [None, "facil"]


def test_the_daily_puzzle_takes_one_try_keeps_a_streak_and_shares_no_answer(telefono):
    pagina = telefono.pagina
    telefono.contexto.add_init_script("navigator.share = async ({ text }) => void (window.texto = text)")
    for dia, acierta in [(1, True), (2, True), (3, False)]:
        pagina.clock.set_fixed_time(datetime(2027, 3, dia, 23, 30))
        reto = RETOS[(date(2027, 3, dia) - date(1970, 1, 1)).days % len(RETOS)]
        telefono.ir("rapido=100")
        pagina.get_by_role("button", name="Reto del día").tap()
        telefono.esperar_turno()
        expect(pagina.locator(".narrador")).to_contain_text(reto["pregunta"])
        if reto["juego"] == "clue":  # Its large button once offered a roll, which is no answer.
            assert {m["t"] for m in telefono.permitidos} == {"acusar"}
            telefono.pulsar("Acusar")  # A shortcut here once gave the answer away, or spent the one try.
            expect(pagina.locator(".opcion")).to_have_count(6)
            expect(pagina.locator(".listo")).to_have_count(0)
        malas = [
            m
            for m in telefono.permitidos
            if m["t"] == reto["respuestas"][0]["t"] and m not in reto["respuestas"]
        ]
        telefono.jugar(reto["respuestas"][0] if acierta else malas[0])
        expect(pagina.get_by_role("dialog", name="¡Acertaste!" if acierta else "Hoy no fue")).to_be_visible()
        telefono.pulsar("Compartir")
        assert ("2 días seguidos" in pagina.evaluate("texto")) == (dia == 2)
    assert pagina.evaluate("texto").endswith(f"Hoy no fue {telefono.url}mesa.html?reto=1")
    pagina.reload()
    expect(pagina.locator(".narrador")).to_contain_text("Hoy no fue")
    assert telefono.sueldo == 0
