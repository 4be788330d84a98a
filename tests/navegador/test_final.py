"""The ending, as a scene. tests/web/escenario.test.js proves who acts what."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from herramientas.navegador import ACOSTADO, PEQUENO
from reglas import JUEGOS
from tests.partidas import jugada_hasta, nueva, posicion_de

SE_CRUZAN = """([a, b]) => {
  const [p, q] = [a, b].map((cual) => document.querySelector(cual).getBoundingClientRect());
  return p.left < q.right && q.left < p.right && p.top < q.bottom && q.top < p.bottom;
}"""


def ganada_por(asiento, juego, **opciones):
    partidas = (jugada_hasta(nueva(juego, semilla=semilla, **opciones)) for semilla in range(50))
    return next(partida for partida in partidas if partida["fin"]["ganadores"] == [asiento])


def test_a_tap_skips_a_win_to_its_full_purse_and_its_picture_can_be_kept(telefono):
    # So slow that only the tap can end it.
    telefono.guardar({"mesa:ajustes": {"formato": 2, "velocidad": 0.1}})
    pagina = telefono.abrir_partida(ganada_por(0, "mancala"), rapido=1)
    expect(pagina.locator("#final h2")).to_have_text("¡Ganaste!")
    expect(pagina.locator("#final [data-gano] .muneco")).to_have_attribute("data-reaccion", "campeon")
    assert pagina.locator(".f-cielo i").count() > 0 and pagina.locator(".f-bolsa").inner_text() == "0"
    telefono.tocar(pagina.locator("#final h2"))
    assert pagina.locator(".f-cielo i").count() == 0 and pagina.locator(".f-bolsa").inner_text() == "8"
    expect(pagina.locator(".f-tanteo")).to_have_text("Él va 1 – 0 en nivel Suave")

    telefono.pulsar("Foto")
    expect(pagina.get_by_role("img", name="Mancala: ¡Ganó Él!")).to_be_visible()
    with pagina.expect_download() as descarga:
        pagina.get_by_role("link", name="Guardar").tap()
    with Image.open(descarga.value.path()) as foto:
        pelo_y_ojos = sum(foto.convert("L").crop((100, 300, 980, 700)).histogram()[:90])
        assert foto.size == (1080, 1080) and pelo_y_ojos > 10_000


@pytest.mark.quieto
def test_the_ending_of_a_clue_does_not_cover_who_did_it(telefonos):
    partida = jugada_hasta(nueva("clue"))
    pagina = telefonos(tamano=PEQUENO).abrir_partida(partida)
    resumen = pagina.locator("#final .resumen")
    expect(resumen).to_be_in_viewport(ratio=1)
    cartas = JUEGOS["clue"].tablero(posicion_de(partida)["estado"])["cartas"]
    assert all(cartas[carta]["la"] in resumen.inner_text() for carta in partida["jugadas"][0]["sobre"])


@pytest.mark.quieto
def test_the_ai_that_finished_one_seat_of_a_team_is_not_said_to_have_played_both(telefono):
    mesa = {"modo": "local", "jugadores": 4, "parejas": "si", "ritmo": "rapido"}
    retiro = [{"t": "retirarse", "asiento": 0, "ia": "normal"}]
    partidas = (jugada_hasta(nueva("parques", semilla=s, jugadas=retiro, **mesa)) for s in range(50))
    pagina = telefono.abrir_partida(next(p for p in partidas if p["fin"]["ganadores"] == [0, 2]))
    expect(pagina.locator("#final h2")).to_have_text("¡Ganaron Crespos y la IA, por Él!")


@pytest.mark.quieto
def test_a_loss_ranks_everyone_fits_a_small_phone_and_folds_off_the_board(telefonos):
    telefono = telefonos(tamano=PEQUENO)
    pagina = telefono.abrir_partida(ganada_por(2, "cajas", jugadores=4))
    expect(pagina.locator("#final")).to_have_attribute("data-animo", "pierde")
    expect(pagina.locator("#final h2")).to_have_text("Ganó Crespos")
    puntos = [int(texto) for texto in pagina.locator("#final .e-puntos").all_inner_texts()]
    assert len(puntos) == 4 and puntos == sorted(puntos, reverse=True)
    assert pagina.locator("#final .e-lugar").all_inner_texts() == [f"{puntos.index(p) + 1}.º" for p in puntos]
    for ancho, alto in (PEQUENO, ACOSTADO):
        pagina.set_viewport_size({"width": ancho, "height": alto})
        for parte in pagina.locator("#final :is(h2, .e-puesto, .f-mandos button)").all():
            expect(parte).to_be_in_viewport(ratio=1)
        telefono.pulsar("Ver el tablero")
        expect(pagina.locator("#escenario .e-puesto")).to_have_count(4)
        assert not pagina.evaluate(SE_CRUZAN, ["#tablero", "#final"])
        telefono.pulsar("Ver el resultado")
    telefono.pulsar("Otro juego")
    expect(pagina.locator("#menu")).to_be_visible()
