"""The art's commands and models. Renders go to temporary folders, never into the site."""

import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from blender.casona import obra_negra, tablero
from blender.casona.sala import despejado
from blender.elenco.armas import arma
from blender.kit import imprenta
from blender.kit.obra import Obra
from blender.kit.telas import lineal, luz
from reglas.clue.plano import CUARTOS

RAIZ = Path(__file__).parents[2]


def correr(guion, *argumentos):
    orden = [sys.executable, RAIZ / "blender" / guion, *argumentos]
    return subprocess.run(orden, capture_output=True, encoding="utf-8")


def sala(nombre):
    o = Obra("casona", 8)
    o.marco = tablero.INCLINACION
    tablero.construir_sala(o, nombre)
    return o


def test_a_draft_of_one_id_renders_only_that_and_shows_its_progress(tmp_path):
    hecho = correr("clue.py", tmp_path / "png", "armas:olla", "--rapido", "--webp", tmp_path / "webp")
    assert hecho.returncode == 0 and "faltan" in hecho.stderr
    assert sorted(ruta.name for ruta in tmp_path.glob("*/*")) == ["a_olla.png", "a_olla.webp"]
    with Image.open(tmp_path / "webp/a_olla.webp") as nueva:
        with Image.open(RAIZ / "public/modelos/clue/a_olla.webp") as publicada:
            siluetas = [np.asarray(imagen.getchannel("A")) > 128 for imagen in (nueva, publicada)]
        assert (siluetas[0] != siluetas[1]).mean() < 0.01 < siluetas[0].mean()


@pytest.mark.parametrize(
    ("guion", "palabra", "valido"),
    [
        ("clue.py", "tablro", "sospechosos"),
        ("clue.py", "sospechosos:fresa,pera", "maracuya"),
        ("dados.py", "caras:7", "1, 2, 3"),
        ("munecos.py", "munecos:nadie", "ella"),
    ],
)
def test_a_wrong_word_is_refused_before_any_render_with_the_valid_ones(tmp_path, guion, palabra, valido):
    hecho = correr(guion, palabra, "--webp", tmp_path)
    assert hecho.returncode == 2 and valido in hecho.stderr
    assert list(tmp_path.iterdir()) == []


def test_an_interrupted_save_leaves_the_old_image(tmp_path):
    destino = tmp_path / "a.webp"
    destino.write_bytes(b"entera")
    with pytest.raises(KeyboardInterrupt), imprenta.de_golpe(destino) as parcial:
        parcial.write_bytes(b"a medi")
        raise KeyboardInterrupt
    assert [ruta.read_bytes() for ruta in tmp_path.iterdir()] == [b"entera"]


def test_the_rendered_floor_is_within_a_pixel_of_the_svg_grid(tmp_path):
    esquinas = [(0, 0), (24, 0), (0, 16), (24, 16), (7, 5), (17, 11)]

    def marcas(o):
        o.marco = tablero.INCLINACION
        for x, y in esquinas:
            o.cilindro((x, -y, 0), 0.15, 0.002, luz("#ffffff"))

    lamina = replace(tablero.tablero(), modelar=marcas, alfa=True)
    imprenta.imprimir([lamina], tmp_path, tmp_path, rapido=True)
    with Image.open(tmp_path / "tablero.png") as imagen:
        assert imagen.size == (2040, 1400)
        alfa = np.asarray(imagen.getchannel("A"), float)
    for x, y in esquinas:
        trozo = alfa[30 + 80 * y : 90 + 80 * y, 30 + 80 * x : 90 + 80 * x]
        centro = [(trozo * (eje + 0.5)).sum() / trozo.sum() for eje in np.indices(trozo.shape)]
        assert centro == pytest.approx([30, 30], abs=1)


@pytest.mark.parametrize("nombre", CUARTOS)
def test_a_rooms_mats_lie_at_the_doors_of_the_rules_and_nowhere_else(nombre):
    rojo, (x, y, ancho, alto) = lineal(obra_negra.TAPETE), CUARTOS[nombre].caja
    tapetes = [pieza for pieza in sala(nombre).piezas if np.allclose(pieza.colores, rojo)]
    pisadas = set()
    for tapete in tapetes:
        (x0, y0, _), (x1, y1, _) = tapete.vertices.min(axis=0), tapete.vertices.max(axis=0)
        celdas = {(int(cx), int(-cy)) for cx in (x0, x1) for cy in (y0, y1)}
        pisadas |= {(cx, cy) for cx, cy in celdas if not (x <= cx < x + ancho and y <= cy < y + alto)}
    assert pisadas == set(CUARTOS[nombre].puertas) and len(tapetes) == len(pisadas)


@pytest.mark.parametrize("nombre", CUARTOS)
def test_a_room_has_ten_different_things_and_none_stands_where_the_figures_do(nombre):
    muebles = tablero.SALAS[nombre].muebles
    assert len({str(mueble.hacer) for mueble in muebles}) >= 10
    for mueble in muebles:
        o = Obra("casona", 8)
        o.marco = tablero.INCLINACION
        tablero.colocar(o, mueble)
        _, y, z = o.malla().vertices.T
        assert -y[z > 0.1].min(initial=0) <= despejado(CUARTOS[nombre].caja), mueble


def test_a_model_does_not_depend_on_what_was_made_before_it():
    def olla():
        o = Obra("a_olla")
        arma("olla").modelar(o)
        return o.malla().vertices

    antes, cocina = olla(), sala("cocina").malla().vertices
    junto = sala("patio")
    junto.piezas.clear()
    tablero.construir_sala(junto, "cocina")
    assert np.array_equal(junto.malla().vertices, cocina) and np.array_equal(olla(), antes)
