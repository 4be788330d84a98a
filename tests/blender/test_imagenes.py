"""The committed renders."""

import re
from pathlib import Path

import pytest
from PIL import Image

from reglas.clue.cartas import ARMAS, SOSPECHOSOS
from reglas.munecos import MUNECOS

RAIZ = Path(__file__).parents[2]
MODELOS = RAIZ / "public" / "modelos"
COLORES = ("amarillo", "azul", "verde", "rosado")
PIEZAS = {
    "figura": (240, 320),
    "retrato": (128, 128),
    "cabeza": (336, 364),
    "cuerpo": (224, 140),
    "brazo": (56, 112),
    "pie": (84, 84),
}
RECORTADAS = {
    **{f"clue/s_{nombre}.webp": (300, 400) for nombre in SOSPECHOSOS},
    **{f"clue/a_{nombre}.webp": (300, 300) for nombre in ARMAS},
    **{f"dados/d_{cara}.webp": (256, 256) for cara in range(1, 7)},
    **{f"dados/giro_{n}.webp": (256, 256) for n in range(8)},
    **{f"munecos/{quien}/{pieza}.webp": tamano for quien in MUNECOS for pieza, tamano in PIEZAS.items()},
    **{f"parchis/ficha_{color}_{color}.webp": (128, 128) for color in COLORES},
    "parchis/ficha_amarillo_azul.webp": (128, 128),
    "parchis/ficha_verde_rosado.webp": (128, 128),
    "parchis/cerca.webp": (216, 88),
    "parchis/reja.webp": (420, 420),
    "munecos/caras.webp": (910, 520),
    "munecos/cosas.webp": (600, 720),
    "munecos/pareja.webp": (448, 352),
}
OPACAS = {"clue/tablero.webp": (2040, 1400), "icono_192.png": (192, 192), "icono_512.png": (512, 512)}
OPACAS |= {f"parchis/{que}_{color}.webp": (420, 420) for que in ("casa", "carcel") for color in COLORES}
OPACAS["parchis/tablero.webp"] = (1200, 1200)
PORTADAS = ("clue", "dados", "mancala", "cajas", "parchis", "parques")
OPACAS |= {f"portadas/{juego}.webp": (600, 375) for juego in PORTADAS}


def test_the_folder_holds_these_images_and_no_others():
    hay = {ruta.relative_to(MODELOS).as_posix() for ruta in MODELOS.rglob("*") if ruta.is_file()}
    hay = {nombre for nombre in hay if not nombre.startswith("munecos/ropero/")}  # test_ropero.py
    de_los_juegos = r"(cajas|mancala|manteles)/|dados/(?!d_|giro_)"  # test_juegos.py
    hay = {nombre for nombre in hay if not re.match(de_los_juegos, nombre)}
    assert hay == {*RECORTADAS, *OPACAS, "fieltro.webp"}


def test_every_image_that_the_site_names_exists():
    fuentes = "\n".join(r.read_text(encoding="utf-8") for r in (RAIZ / "web").rglob("*") if r.is_file())
    nombradas = set(re.findall(r"""modelo\([`"]([^`"]+)[`"]\)|modelos/([\w/]+\.\w+)""", fuentes))
    patrones = {re.sub(r"\$\{.*?\}", "*", uno or otro) for uno, otro in nombradas}
    assert len(patrones) > 5
    assert [patron for patron in patrones if not list(MODELOS.glob(patron))] == []


def test_each_sprite_has_its_size_and_alpha_and_is_not_cut_off():
    for nombre, tamano in RECORTADAS.items():
        with Image.open(MODELOS / nombre) as imagen:
            assert (imagen.size, imagen.mode) == (tamano, "RGBA"), nombre
            izquierda, arriba, derecha, abajo = imagen.getchannel("A").point(lambda a: a > 64).getbbox()
        assert min(izquierda, arriba, tamano[0] - derecha, tamano[1] - abajo) > 0, nombre


@pytest.mark.parametrize("nombre", OPACAS)
def test_the_board_and_the_icons_are_opaque(nombre):
    with Image.open(MODELOS / nombre) as imagen:
        assert imagen.size == OPACAS[nombre] and not imagen.has_transparency_data


def test_clues_images_keep_to_their_budget():
    assert (MODELOS / "clue/tablero.webp").stat().st_size <= 600_000
    assert sum(ruta.stat().st_size for ruta in (MODELOS / "clue").iterdir()) <= 900_000


def test_the_menus_covers_keep_to_their_budget():
    assert sum(ruta.stat().st_size for ruta in (MODELOS / "portadas").iterdir()) <= 150_000
