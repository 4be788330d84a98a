"""The wardrobe's renders. tests/web/tienda.test.js checks that the page names the same ones."""

from pathlib import Path

from PIL import Image

from blender.elenco.ropero import capas
from blender.munecos import ROPERO

MUNECOS = Path(__file__).parents[2] / "public" / "modelos" / "munecos"
LAMINAS = [lamina for cajon, ids in ROPERO.items() for nombre in ids for lamina in capas(cajon, nombre)]


def test_the_wardrobe_holds_what_the_command_renders_and_nothing_else():
    hay = {ruta for ruta in (MUNECOS / "ropero").rglob("*") if ruta.is_file()}
    assert hay == {MUNECOS / f"{lamina.nombre}.webp" for lamina in LAMINAS}
    assert sum(ruta.stat().st_size for ruta in hay) <= 400_000


def test_every_layer_fills_its_parts_frame_and_none_is_cut_off():
    for lamina in LAMINAS:
        with Image.open(MUNECOS / f"{lamina.nombre}.webp") as imagen:
            assert (imagen.size, imagen.has_transparency_data) == (lamina.tamano, lamina.alfa), lamina.nombre
            if lamina.alfa:
                izquierda, arriba, derecha, abajo = imagen.getchannel("A").point(lambda a: a > 64).getbbox()
                assert min(izquierda, arriba, imagen.width - derecha, imagen.height - abajo) > 0, (
                    lamina.nombre
                )
