import re
from random import Random

import pytest
from playwright.sync_api import expect

from herramientas.navegador import centro
from reglas.mancala import MANCALA
from tests.navegador.dedo import Dedo
from tests.navegador.pixeles import centros, desvio, foto, sin_imagenes

LOCAL = "juego=mancala&modo=local&rol=el&empieza=el&semilla=1"

# What the board shows of each pit: its count, and the seeds that lie within its bowl.
_A_LA_VISTA = """() => Array.from({length: 14}, (_, n) => {
  const hoyo = document.querySelector(`[data-hoyo="${n}"]`);
  const cuenco = hoyo.querySelector(".cuenco").getBoundingClientRect();
  const dentro = [...document.querySelectorAll(".semillas i")].filter((semilla) => {
    const {x, y, width, height} = semilla.getBoundingClientRect();
    const [cx, cy] = [x + width / 2, y + height / 2];
    return cx > cuenco.left && cx < cuenco.right && cy > cuenco.top && cy < cuenco.bottom;
  });
  return [Number(hoyo.querySelector(".cuenta").textContent), dentro.length];
})"""


def hoyo(telefono, n):
    return telefono.pagina.locator(f'#tablero [data-hoyo="{n}"]')


def comprobar_tablero(telefono):
    assert telefono.pagina.evaluate(_A_LA_VISTA) == [[n, n] for n in telefono.estado["hoyos"]]


def comprobar_talla(pagina):
    """The picture's hollows lie under the page's, and its felt discs under the counts."""
    imagen = foto(pagina, sin=".silueta, .semillas")
    paso = min(pagina.locator(".hoyo").first.bounding_box()[lado] for lado in ("width", "height"))
    assert desvio(imagen, centros(pagina, ".hoyo .cuenta"), paso * 0.26, lambda r, g, b: b > 185) < 2
    for cuenco in pagina.locator(".cuenco").all():
        x, y, ancho, alto = cuenco.bounding_box().values()
        for u, v in ((0.2, 0.5), (0.8, 0.5), (0.5, 0.2), (0.5, 0.8)):
            rojo, _, azul, *_ = imagen.getpixel((x + u * ancho, y + v * alto))
            assert azul > 0.33 * rojo, "The dark wood of the top, not the pale of a hollow"


def sembrados(telefono):
    return [m["hoyo"] for m in telefono.partida["jugadas"]]


@pytest.mark.quieto
@pytest.mark.parametrize(
    "consulta", ["modo=ia&nivel=dificil&rol=ella", "modo=local&semillas=6&captura=con_semillas"]
)
def test_a_match_is_played_to_its_end_by_taps(telefono, consulta):
    telefono.abrir(f"juego=mancala&semilla=3&{consulta}")
    azar = Random(1)
    while telefono.esperar_turno():
        comprobar_tablero(telefono)
        antes, m = len(sembrados(telefono)), MANCALA.ia(telefono.estado, "normal", azar)
        telefono.tocar(hoyo(telefono, m["hoyo"]))
        telefono.pagina.wait_for_function("n => __mesa.partida.jugadas.length > n", arg=antes)
        assert sembrados(telefono)[antes] == m["hoyo"]
    comprobar_tablero(telefono)
    assert telefono.partida["fin"] == MANCALA.fin(telefono.estado)


@pytest.mark.quieto
def test_a_match_is_played_to_its_end_by_keyboard_with_no_pictures(telefono):
    sin_imagenes(telefono, "mancala")
    pagina = telefono.abrir("juego=mancala&nivel=facil&semilla=2&empieza=el")
    imagen = foto(pagina, sin=".ribetes")
    assert desvio(imagen, centros(pagina, ".semillas i"), 3, lambda r, g, b: (r < 160) & (g < 50)) < 2
    while not pagina.evaluate("document.activeElement.matches('.hoyo')"):
        pagina.keyboard.press("Tab")
    expect(hoyo(telefono, 4)).to_have_class(re.compile("destino"))
    while telefono.esperar_turno():
        antes = len(sembrados(telefono))
        pagina.keyboard.press("ArrowDown")
        pagina.keyboard.press("Enter" if antes % 2 else "Space")
        pagina.wait_for_function("n => __mesa.partida.jugadas.length > n", arg=antes)
    assert telefono.partida["fin"]


def test_pressing_shows_the_landing_sliding_off_cancels_and_a_wrong_pit_says_why(telefono):
    pagina, dedo = telefono.abrir(LOCAL), Dedo(telefono)
    expect(hoyo(telefono, 2)).to_have_accessible_name(
        "Hoyo 3 de Él: 4 semillas. La última cae en el granero de Él. ¡Repites!"
    )
    dedo.poner(*centro(hoyo(telefono, 2)))
    expect(pagina.locator(".destino")).to_have_attribute("data-hoyo", "6")
    expect(pagina.locator(".mancala .letrero")).to_have_text("¡Repites!")
    dedo.deslizar(*centro(hoyo(telefono, 4)))
    expect(pagina.locator(".destino")).to_have_count(0)
    dedo.levantar()

    telefono.tocar(hoyo(telefono, 8))
    expect(telefono.renglon).to_contain_text("Ese hoyo es de Ella")
    assert sembrados(telefono) == []

    dedo.tocar_dos_veces(*centro(hoyo(telefono, 2)), entre=telefono.esperar_turno)
    expect(telefono.renglon).to_contain_text("Ese hoyo está vacío")
    assert sembrados(telefono) == [2]
    # The store and five pits: the empty one was once rimmed like the rest.
    expect(pagina.locator(".en-turno .ribetes .silueta:visible")).to_have_count(6)


def test_the_board_stands_on_end_and_turning_it_mid_sowing_loses_no_seed(telefono):
    pagina = telefono.abrir(LOCAL, rapido=1)
    (x_mio, y_mio), (x_suyo, y_suyo) = centro(hoyo(telefono, 6)), centro(hoyo(telefono, 13))
    assert x_mio == pytest.approx(x_suyo, abs=1)
    assert y_mio > y_suyo
    comprobar_talla(pagina)
    telefono.tocar(hoyo(telefono, 5))
    pagina.wait_for_function("__mesa.partida.jugadas.length === 1")
    telefono.girar()
    telefono.esperar_turno()
    comprobar_tablero(telefono)
    assert centro(hoyo(telefono, 0))[1] > centro(hoyo(telefono, 12))[1]
    comprobar_talla(pagina)
    expect(pagina.locator(".mancala .en-turno")).to_have_accessible_name("Lado de Ella")
