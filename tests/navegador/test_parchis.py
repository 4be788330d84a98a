"""Both Parchís and Parqués, played by real taps and by keyboard."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from herramientas.navegador import centro
from reglas import JUEGOS
from tests.partidas import cortada, jugada_hasta, nueva, posicion_de

LIBRE = '[aria-disabled="false"]'


def opciones(juego, e):
    """Each move of a piece, with its preview; none if the table would play for you."""
    reglas = JUEGOS[juego]
    if reglas.automatica(e):
        return []
    return [{**m, **reglas.previa(e, m)} for m in reglas.movimientos(e) if m["t"] == "mover"]


def abrir_donde(telefono, juego, condicion, **mesa):
    """Opens the first position, of two people's matches, whose state and choices meet the condition."""

    def parar(posicion):
        jugadas = opciones(juego, posicion["estado"])
        return jugadas and condicion(posicion["estado"], jugadas)

    partidas = (jugada_hasta(nueva(juego, "local", semilla=semilla, **mesa), parar) for semilla in range(50))
    partida = next(partida for partida in partidas if not partida["fin"])
    telefono.abrir_partida(partida)
    e = posicion_de(partida)["estado"]
    return e, opciones(juego, e)


def ficha(telefono, asiento, numero):
    grupo = telefono.pagina.get_by_role("group", name="Fichas de").nth(asiento)
    return grupo.get_by_role("button").nth(numero)


def dado(telefono, cara):
    return telefono.pagina.get_by_role("button", name=f"Dado: {cara}")


def tocar_ficha(telefono, asiento, m):
    hecha = telefono.jugada_tras(lambda: telefono.tocar(ficha(telefono, asiento, m["ficha"])))
    assert hecha == {"t": "mover", "ficha": m["ficha"], "pasos": m["pasos"]}


def pulsar_hasta(pagina, tecla, selector):
    for _ in range(20):
        if pagina.locator(f"{selector}:focus").count():
            return
        pagina.keyboard.press(tecla)
    pytest.fail(f"{tecla} never reaches {selector}")


def test_a_whole_match_of_one_colour_against_the_ai_by_taps(telefono):
    pagina = telefono.abrir("juego=parchis&nivel=dificil&rol=ella&semilla=3&ritmo=rapido&empieza=ella")
    expect(pagina.locator("#tablero .dado:visible")).to_have_count(0)
    tablero = centro(pagina.locator(".tabla"))
    assert centro(ficha(telefono, 1, 3))[1] > tablero[1] > centro(ficha(telefono, 0, 3))[1]
    blancos = pagina.locator(f"#tablero {LIBRE}")
    while telefono.esperar_turno():
        telefono.jugada_tras(lambda: telefono.tocar(blancos.last))
    (ganador,) = telefono.partida["fin"]["ganadores"]
    expect(pagina.get_by_role("button", name="en la meta")).to_have_count(
        sum(fichas.count(71) for fichas in telefono.estado["fichas"])
    )
    assert telefono.estado["fichas"][ganador].count(71) == 2


@pytest.mark.quieto
def test_two_people_finish_two_colours_by_taps_sideways(telefono):
    telefono.abrir_partida(cortada(jugada_hasta(nueva("parchis2", "local")), -40))
    telefono.girar()
    azar = Random(1)
    while telefono.esperar_turno():
        e, m = telefono.estado, azar.choice(telefono.permitidos)
        if m["t"] == "tirar":
            telefono.jugada_tras(lambda: telefono.tocar(telefono.pagina.locator(f".tirar{LIBRE}")))
            continue
        if not e["premio"] and m["pasos"] in e["dados"]:
            telefono.tocar(dado(telefono, m["pasos"]).first)
        tocar_ficha(telefono, e["turno"], m)
    assert [71] * 8 in telefono.estado["fichas"]


def test_the_higher_die_starts_chosen_a_tap_chooses_the_other_and_a_spent_one_dims(telefono):
    def libres(e, jugadas):
        tranquilas = all(not m["comidas"] and 0 < m["hasta"] < 60 for m in jugadas)
        return (
            tranquilas and len({m["pasos"] for m in jugadas}) == 2 and len({m["hasta"] for m in jugadas}) > 5
        )

    e, jugadas = abrir_donde(telefono, "parchis2", libres)
    bajo, alto = sorted(e["dados"])
    for cara in (alto, bajo):
        expect(telefono.pagina.get_by_role("button", pressed=True)).to_have_accessible_name(f"Dado: {cara}")
        assert set(telefono.pagina.locator(".destino").all_text_contents()) == {str(cara)}
        telefono.tocar(dado(telefono, bajo))
    tocar_ficha(telefono, e["turno"], next(m for m in jugadas if m["pasos"] == bajo))
    expect(dado(telefono, f"{bajo}, ya jugado")).to_have_css("opacity", "0.45")
    expect(dado(telefono, alto)).to_have_attribute("aria-pressed", "true")


def test_dice_that_add_up_to_five_offer_the_way_out_beside_their_own_moves(telefono):
    e, jugadas = abrir_donde(
        telefono, "parchis2", lambda e, jugadas: {len(m["gasta"]) for m in jugadas} == {1, 2}
    )
    tocar_ficha(telefono, e["turno"], next(m for m in jugadas if m["gasta"] == [0, 1]))


def test_a_tap_on_the_victim_eats_it_and_another_counts_twenty(telefono):
    def come_y_elige(e, jugadas):
        come = [{c: m[c] for c in ("t", "ficha", "pasos")} for m in jugadas if m["comidas"]]
        return len(come) == 1 and opciones("parchis", JUEGOS["parchis"].aplicar(e, come[0]))

    _, jugadas = abrir_donde(telefono, "parchis", come_y_elige)
    presa = ficha(telefono, *next(m["comidas"][0] for m in jugadas if m["comidas"]).values())
    assert centro(telefono.pagina.locator(".destino:has(.mira)")) == pytest.approx(centro(presa), abs=1)
    telefono.jugada_tras(lambda: telefono.tocar(presa))
    telefono.esperar_turno()
    expect(telefono.renglon).to_contain_text("¡cuenta 20!", ignore_case=True)
    assert "en la casa" in presa.get_attribute("aria-label")
    destino = telefono.pagina.get_by_role("button", name="Con 20").first
    assert telefono.jugada_tras(lambda: telefono.tocar(destino))["pasos"] == 20


def test_a_barrier_shows_says_whom_it_stops_and_either_of_its_pieces_can_be_tapped(telefono):
    def frenada(e):
        (frenos,) = JUEGOS["parchis"].apuntes(e)["frenos"].values()
        return [f for f, freno in enumerate(frenos) if "le cierra el paso" in freno]

    def pareja(e, jugadas):
        return [m for m in jugadas if JUEGOS["parchis"].apuntes(e)["barreras"][e["turno"]][m["ficha"]]]

    e, jugadas = abrir_donde(telefono, "parchis", lambda e, j: frenada(e) and len(pareja(e, j)) == 2)
    barreras = sum(map(sum, JUEGOS["parchis"].apuntes(e)["barreras"])) // 2
    expect(telefono.pagina.locator(".barrera")).to_have_count(barreras)
    telefono.tocar(ficha(telefono, e["turno"], frenada(e)[0]))
    expect(telefono.renglon).to_contain_text("le cierra el paso")
    assert telefono.estado == e

    una, otra = (ficha(telefono, e["turno"], m["ficha"]) for m in pareja(e, jugadas))
    assert max(abs(a - b) for a, b in zip(centro(una), centro(otra))) > 0.9 * una.bounding_box()["width"]
    tocar_ficha(telefono, e["turno"], pareja(e, jugadas)[1])


def test_a_tap_beside_a_piece_takes_it_and_one_far_from_all_does_nothing(telefono):
    abrir_donde(telefono, "parchis2", lambda e, _: e["turno"] == 0 and max(e["fichas"][0]) < 0)
    caja = telefono.pagina.locator(".tabla").bounding_box()
    telefono.pagina.touchscreen.tap(caja["x"] + caja["width"] / 2, caja["y"] + 20)
    assert telefono.permitidos
    x, y = centro(ficha(telefono, 0, 3))
    assert telefono.jugada_tras(lambda: telefono.pagina.touchscreen.tap(x + 24, y + 4))["ficha"] == 3


def test_an_only_move_plays_itself_and_the_line_says_why(telefono):
    telefono.abrir_partida(nueva("parchis", "local", jugadas=[{"t": "tirar", "dados": [5]}]))
    assert telefono.estado["fichas"][0] == [0, -1, -1, -1]
    assert telefono.jugada_tras(lambda: telefono.tocar("Tirar el dado: Ella"))["dados"] != [5]
    expect(telefono.renglon).to_contain_text("Ella no puede mover: para salir hace falta un 5")


@pytest.mark.quieto
def test_two_colours_can_be_finished_by_keyboard_alone(telefono):
    pagina = telefono.abrir_partida(cortada(jugada_hasta(nueva("parchis2", "local", semilla=2)), -45))
    enfocado, cambios = pagina.locator("#tablero :focus"), 0
    pulsar_hasta(pagina, "Tab", ":is(.ficha, .tirar)")
    while telefono.esperar_turno():
        if pagina.locator(f".tirado{LIBRE}").count():
            pulsar_hasta(pagina, "Shift+Tab", '.tirado[aria-pressed="false"]')
            pagina.keyboard.press("Space")
            expect(enfocado).to_have_attribute("aria-pressed", "true")
            pulsar_hasta(pagina, "Tab", ".ficha")
            cambios += 1
        telefono.jugada_tras(lambda: pagina.keyboard.press("Enter"))
    assert cambios
    assert [71] * 8 in telefono.estado["fichas"]


@pytest.mark.quieto
def test_four_at_one_phone_finish_parques_in_teams_with_no_pictures(telefono):
    telefono.tolerar("Failed to load resource")
    telefono.contexto.route("**/modelos/parchis/*", lambda ruta: ruta.abort())

    mesa, pagina = {"jugadores": 4, "parejas": "si"}, telefono.pagina
    _, jugadas = abrir_donde(telefono, "parques", lambda e, j: j[0]["dueno"] != e["turno"], **mesa)
    expect(pagina.locator(".ficha .silueta")).to_have_count(16)
    expect(pagina.locator(".tabla .dibujada")).to_be_visible()
    m = max(jugadas, key=lambda m: m["pasos"])
    tocar_ficha(telefono, m["dueno"], m)

    telefono.abrir_partida(cortada(jugada_hasta(nueva("parques", "local", **mesa)), -12))
    blancos = pagina.locator(f":is(.ficha, .tirar){LIBRE}")
    while telefono.esperar_turno():
        telefono.jugada_tras(lambda: telefono.tocar(blancos.last))
    assert telefono.partida["fin"]["ganadores"] in ([0, 2], [1, 3])


def test_a_soplo_is_shown_before_the_one_tap_sum_that_brings_it(telefono):
    def descuidadas(jugadas):
        return [m for m in jugadas if m["suma"] and m["soplo"] and m["soplo"]["ficha"] != m["ficha"]]

    telefono.pagina.set_viewport_size({"width": 360, "height": 640})
    e, jugadas = abrir_donde(telefono, "parques", lambda _, j: descuidadas(j), jugadores=4, soplar="si")
    m = descuidadas(jugadas)[0]
    amenazada = ficha(telefono, *m["soplo"].values())
    expect(amenazada).to_contain_class("amenazada")
    caja = telefono.pagina.locator(".tabla").bounding_box()
    assert caja["width"] > 320
    for control in telefono.pagina.locator(".mano button").all():
        suya = control.bounding_box()
        assert suya["y"] > caja["y"] + caja["height"] and suya["y"] + suya["height"] <= 640
    telefono.tocar("Los dos dados")
    expect(telefono.pagina.locator(".con-soplo").first).to_have_accessible_name(re.compile("te soplan"))
    tocar_ficha(telefono, e["turno"], m)
    expect(amenazada).to_have_accessible_name(re.compile("en la cárcel"))


def test_a_third_pair_crowns_with_a_tap_on_any_of_your_pieces(telefono):
    par = {"t": "tirar", "dados": [6, 6]}
    jugadas = [par, par, {"t": "mover", "ficha": 0, "pasos": 12}, par]
    telefono.abrir_partida(nueva("parques", "local", jugadas=jugadas))
    expect(telefono.pagina.locator(f".ficha{LIBRE}")).to_have_count(4)
    expect(telefono.pagina.locator('.ficha[data-pila="3"]')).to_have_count(3)
    assert telefono.jugada_tras(lambda: telefono.tocar(ficha(telefono, 0, 3)))["t"] == "coronar"


def test_the_trays_switch_rolls_for_you(telefono):
    pagina = telefono.abrir("juego=parques&nivel=facil&rol=el&empieza=el&semilla=1")
    assert telefono.jugada_tras(pagina.get_by_role("switch", name="Tirar por mí").tap)["t"] == "tirar"
    assert telefono.esperar_turno() and telefono.permitidos[0]["t"] == "mover"
