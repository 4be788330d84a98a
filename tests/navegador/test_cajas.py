from random import Random

import pytest
from playwright.sync_api import expect

from reglas.cajas import CAJAS
from tests.navegador.dedo import Dedo
from tests.navegador.pixeles import centros, desvio, es_alfiler, foto, sin_imagenes

LOCAL = "juego=cajas&modo=local&rol=el&empieza=el&semilla=1"

_DUENOS = """(clase) => [...document.querySelectorAll(clase)]
  .sort((a, b) => a.dataset.linea - b.dataset.linea || 0)
  .map((el) => (el.querySelector("span") ? Number(el.dataset.dueno) : null))"""


def linea(telefono, n):
    return telefono.pagina.locator(f'#tablero [data-linea="{n}"]')


def en_pantalla(telefono, x, y):
    """A place given in boxes from the top left dot."""
    rejilla, lado = telefono.pagina.locator(".cajas .rejilla").bounding_box(), telefono.estado["lado"]
    return rejilla["x"] + rejilla["width"] * x / lado, rejilla["y"] + rejilla["height"] * y / lado


def trazadas(telefono):
    return [m["linea"] for m in telefono.partida["jugadas"]]


def esperar_jugada(telefono, antes):
    telefono.pagina.wait_for_function("n => __mesa.partida.jugadas.length > n", arg=antes)
    return telefono.esperar_turno()


def comprobar_tablero(telefono):
    e, pagina = telefono.estado, telefono.pagina
    assert pagina.evaluate(_DUENOS, ".cajas .linea") == e["lineas"]
    assert pagina.evaluate(_DUENOS, ".cajas .caja") == e["cajas"]
    senas = pagina.locator(".caja .marca").evaluate_all(
        "ms => ms.map((m) => m.style.getPropertyValue('--sena'))"
    )
    assert senas == [str(dueno) for dueno in e["cajas"] if dueno is not None]
    assert pagina.locator(".cajas .ultima").get_attribute("data-linea") == str(e["ultima"])


def comprobar_alfileres(telefono, sin):
    lado = telefono.estado["lado"]
    esquinas = [en_pantalla(telefono, x, y) for x in (0, 2, lado) for y in (0, 1, lado)]
    assert desvio(foto(telefono.pagina, sin), esquinas, 12, es_alfiler) < 2


@pytest.mark.quieto
@pytest.mark.parametrize(
    "consulta", ["modo=ia&nivel=dificil&lado=5&rol=ella", "modo=local&lado=3&jugadores=4"]
)
def test_a_match_is_played_to_its_end_by_taps(telefono, consulta):
    telefono.abrir(f"juego=cajas&semilla=3&{consulta}")
    azar, sigue = Random(1), True
    while sigue:
        antes, m = len(trazadas(telefono)), CAJAS.ia(telefono.estado, "normal", azar)
        telefono.tocar(linea(telefono, m["linea"]))
        sigue = esperar_jugada(telefono, antes)
        assert trazadas(telefono)[antes] == m["linea"]
        comprobar_tablero(telefono)
    assert telefono.partida["fin"] == CAJAS.fin(telefono.estado)


@pytest.mark.quieto
def test_a_match_is_played_to_its_end_by_keyboard_with_no_pictures(telefono):
    sin_imagenes(telefono, "cajas")
    pagina = telefono.abrir("juego=cajas&nivel=facil&lado=3&semilla=2&empieza=el")
    comprobar_alfileres(telefono, sin=".hebra")
    while not pagina.evaluate("document.activeElement.matches('.linea')"):
        pagina.keyboard.press("Tab")
    for tecla in ("ArrowRight", "ArrowDown", "ArrowDown"):
        pagina.keyboard.press(tecla)
    expect(pagina.locator(":focus")).to_have_accessible_name("Línea B2 a C2: libre")
    sigue = True
    while sigue:
        antes = len(trazadas(telefono))
        pagina.keyboard.press("Enter" if antes % 2 else "Space")
        sigue = esperar_jugada(telefono, antes)
        if len(trazadas(telefono)) == 2:
            lanas = centros(pagina, ".linea span")
            assert desvio(foto(pagina, ".hebra"), lanas, 5, lambda r, g, b: (r < 160) & (g < 80)) < 2
    assert trazadas(telefono)[0] == 4
    assert telefono.partida["fin"]


def test_taps_take_the_nearest_free_line_once_and_drags_join_two_dots(telefono):
    pagina, dedo = telefono.abrir(f"{LOCAL}&lado=6", rapido=1), Dedo(telefono)
    comprobar_alfileres(telefono, sin=".colcha::before")
    dedo.tocar_dos_veces(*en_pantalla(telefono, 0.5, 0.3), entre=lambda: esperar_jugada(telefono, 0))
    telefono.tocar(linea(telefono, 83))
    esperar_jugada(telefono, 1)
    assert trazadas(telefono) == [0, 83]

    expect(pagina.locator(".escudo")).to_have_count(0)  # any sooner, it would be a double tap
    telefono.tocar(linea(telefono, 83))
    expect(telefono.renglon).to_contain_text("Esa línea ya está trazada")
    pagina.touchscreen.tap(*en_pantalla(telefono, 0.35, 0.3))
    esperar_jugada(telefono, 2)

    for x, apuntada, destino in ((4, "16", (4, 2)), (2, "14", (2.1, 3.05))):  # back to its own dot cancels
        dedo.poner(*en_pantalla(telefono, x + 0.1, 2))
        dedo.deslizar(*en_pantalla(telefono, x + 0.9, 2.1))
        expect(pagina.locator(".linea.apuntada")).to_have_attribute("data-linea", apuntada)
        dedo.deslizar(*en_pantalla(telefono, *destino))
        dedo.levantar()
    esperar_jugada(telefono, 3)
    assert trazadas(telefono) == [0, 83, 42, 58]

    telefono.girar()
    expect(pagina.locator(".placa")).to_have_class(["placa en-turno", "placa"])
    expect(pagina.locator(".cajas")).to_have_text("")  # names and scores are on the stage
    comprobar_tablero(telefono)
