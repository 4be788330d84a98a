"""The committed art of Dados, Mancala and Cajas, and the cloths."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from blender.juegos import cajas, dados, mancala, manteles
from reglas.cajas import CAJAS
from tests.navegador.pixeles import desvio, es_alfiler

MODELOS = Path(__file__).parents[2] / "public" / "modelos"
LADOS = CAJAS.ficha["opciones"]["lado"]["valores"]
LAMINAS = {
    "cajas": [*map(cajas.tablero, LADOS), *cajas.piezas()],
    "dados": [*map(dados.forma, dados.BANDEJAS), *dados.piezas()],
    "mancala": [mancala.tablero(), mancala.semillas()],
    "manteles": [manteles.mantel(carpeta) for carpeta in manteles.MANTELES],
}


@pytest.mark.parametrize("carpeta", LAMINAS)
def test_a_folder_holds_what_its_command_renders(carpeta):
    rutas = [ruta for ruta in (MODELOS / carpeta).iterdir() if not ruta.name.startswith(("d_", "giro_"))]
    hay = {}
    for ruta in rutas:
        with Image.open(ruta) as imagen:
            hay[ruta.stem] = imagen.size
    assert hay == {lamina.nombre: lamina.tamano for lamina in LAMINAS[carpeta]}


@pytest.mark.parametrize("juego", ["cajas", "dados", "mancala"])
def test_a_games_art_keeps_to_its_budget(juego):
    rutas = [*(MODELOS / juego).iterdir(), MODELOS / "manteles" / f"{juego}.webp"]
    assert sum(ruta.stat().st_size for ruta in rutas) <= 350_000


@pytest.mark.parametrize("lado", LADOS)
def test_each_quilt_has_a_pin_at_both_ends_of_every_line(lado):
    puntas = {tuple(linea[cabo]) for linea in CAJAS.tablero({"lado": lado})["lineas"] for cabo in ("de", "a")}
    with Image.open(MODELOS / f"cajas/tablero_{lado}.webp") as imagen:
        caja = imagen.width * cajas.REJILLA / lado
        puntos = (np.array(list(puntas)) - lado / 2) * caja + imagen.width / 2
        assert desvio(imagen, puntos, caja / 7, es_alfiler) < caja / 50


@pytest.mark.parametrize("carpeta", manteles.MANTELES)
def test_a_cloth_shows_no_seam_where_it_repeats(carpeta):
    with Image.open(MODELOS / f"manteles/{carpeta}.webp") as imagen:
        tela = np.asarray(imagen.convert("L"), float)
    for eje in (0, 1):
        saltos = np.abs(tela - np.roll(tela, 1, axis=eje)).mean(axis=1 - eje)
        assert saltos[0] < saltos[1:].max() + 2
