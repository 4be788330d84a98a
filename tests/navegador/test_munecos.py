"""The dolls, as they are drawn."""

import io
import re
import time

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from herramientas.navegador import ACOSTADO, DE_PIE, PEQUENO
from tests.telefono import ESPERA_MS

IPHONE = {"user_agent": "Mozilla/5.0 (iPhone) AppleWebKit/605.1.15 Version/17.0 Mobile/15E148 Safari/604.1"}
AZUL_DE_EL = (0x5B, 0x8F, 0xD6)
SIN_TARJETAS = """#reacciones { background: #fff }
#reacciones button { all: unset; position: relative; height: 180px; color: #0000 }"""
COSQUILLAS = ("risita", "brinco", "pirueta", "susto", "venia")
MEDIR = """() => [...document.querySelectorAll(".muneco")].map((el) => {
  const [{ x, y }, u] = [el.getBoundingClientRect(), parseFloat(getComputedStyle(el).fontSize)];
  const cajas = [...document.querySelectorAll(".redondo, .e-etiqueta")].map((e) => e.getBoundingClientRect());
  const tapa = (c) =>
    c.left < x + 1.1 * u && x - 1.1 * u < c.right && c.top < y + 0.15 * u && y - 3.1 * u < c.bottom;
  return { alto: 3.1 * u, tapado: cajas.some(tapa) };
})"""


def foto(elemento):
    return Image.open(io.BytesIO(elemento.screenshot())).convert("RGB")


def cuantos(imagen, condicion):
    return sum(n for n, color in imagen.getcolors(2**24) if condicion(color))


def es_pelo(color):
    return max(color) < 110


def esperar_foto(elemento, condicion):
    """The worker draws in its own time, and tells the page nothing."""
    limite = time.monotonic() + ESPERA_MS / 1000
    while not condicion(imagen := foto(elemento)):
        assert time.monotonic() < limite, "never drawn"
    return imagen


def test_the_mover_reacts_the_other_answers_and_waiting_is_noticed(telefono):
    pagina = telefono.pagina
    pagina.clock.install()
    telefono.abrir("juego=dados&modo=local&empieza=el&semilla=1", rapido=1)
    actuando = pagina.locator("[data-reaccion]")
    expect(actuando).to_have_count(2)
    expect(actuando).to_have_count(0)
    pagina.clock.fast_forward(13_000)
    expect(actuando).not_to_have_count(0)


@pytest.mark.parametrize(("opciones", "obreros"), [({}, 2), (IPHONE, 1)])
def test_a_doll_is_drawn_and_moves_from_a_worker_only_in_chromium(telefonos, opciones, obreros):
    pagina = telefonos(**opciones).abrir("juego=mancala&empieza=el")
    lienzo = pagina.locator(".muneco canvas").first
    pagina.add_style_tag(content=".e-globo, .e-etiqueta { display: none }")
    antes = esperar_foto(lienzo, lambda imagen: cuantos(imagen, es_pelo) > 1000)
    esperar_foto(lienzo, lambda imagen: ImageChops.difference(imagen, antes).getbbox())
    assert len(pagina.workers) == obreros


def test_the_gallery_draws_every_reaction_differently(telefonos):
    telefono = telefonos(tamano=(1280, 1400))
    pagina = telefono.pagina
    pagina.goto(f"{telefono.url}galeria.html")
    pagina.add_style_tag(content=SIN_TARJETAS)
    hoja = pagina.locator("#reacciones")
    expect(hoja.locator("[data-reaccion]").nth(23)).to_be_attached()
    cajas = hoja.evaluate(
        """el => [...el.children].map((b) => [b.offsetLeft - el.offsetLeft, b.offsetTop - el.offsetTop])
          .map(([x, y]) => [x + 20, y, x + 120, y + 160])"""
    )

    def todas_distintas(imagen):
        tarjetas = [imagen.crop(caja) for caja in cajas]
        dibujadas = {tarjeta.tobytes() for tarjeta in tarjetas if cuantos(tarjeta, es_pelo) > 300}
        return len(dibujadas) == len(cajas)

    esperar_foto(hoja, todas_distintas)


@pytest.mark.quieto
def test_a_doll_whose_pictures_are_missing_is_drawn_in_its_colour(telefono):
    telefono.tolerar("/modelos/")
    telefono.contexto.route("**/modelos/munecos/**", lambda ruta: ruta.abort())
    lienzo = telefono.abrir("juego=mancala&empieza=el").locator(".muneco canvas").first
    esperar_foto(lienzo, lambda imagen: cuantos(imagen, AZUL_DE_EL.__eq__) > 1000)


@pytest.mark.parametrize("opciones", [{}, IPHONE])
def test_dolls_that_cannot_be_drawn_stand_still_and_the_match_goes_on(telefonos, opciones):
    telefono = telefonos(**opciones)
    telefono.tolerar("tramoya", "titiritero")
    telefono.contexto.route(re.compile("tramoya|titiritero"), lambda ruta: ruta.abort())
    pagina = telefono.abrir("juego=mancala&empieza=el")
    expect(pagina.locator(".muneco img[src*=figura]")).to_have_count(2)
    telefono.jugar(telefono.permitidos[0])
    assert telefono.esperar_turno()


@pytest.mark.quieto
def test_a_doll_answers_a_tap_and_two_people_at_one_phone_each_have_gestures(telefono):
    pagina = telefono.abrir("juego=cajas&modo=local&empieza=el", rapido=1)
    el, ella = pagina.locator(".muneco").all()
    telefono.pulsar("Mandar un gesto de Ella")
    expect(ella).to_have_attribute("data-reaccion", re.compile("|".join(COSQUILLAS)))
    telefono.pulsar("Beso")
    expect(ella).to_have_attribute("data-reaccion", "beso")
    expect(el).to_have_attribute("data-reaccion", "flechazo")
    expect(pagina.get_by_role("button", name="Beso")).to_be_hidden()


@pytest.mark.quieto
@pytest.mark.parametrize("consulta", ["juego=cajas&jugadores=4", "juego=dados&jugadores=6"])
def test_no_doll_of_a_group_is_a_speck_or_lies_under_a_button_or_a_name(telefono, consulta):
    pagina = telefono.ir(f"{consulta}&empieza=el")
    expect(pagina.locator(".muneco")).to_have_count(int(consulta[-1]))
    for ancho, alto in (DE_PIE, PEQUENO, ACOSTADO):
        pagina.set_viewport_size({"width": ancho, "height": alto})
        medidas = pagina.evaluate(MEDIR)
        assert not any(medida["tapado"] for medida in medidas), (ancho, alto)
        assert min(medida["alto"] for medida in medidas) >= (72 if ancho > alto else 48), (ancho, alto)
