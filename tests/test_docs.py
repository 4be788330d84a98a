"""The docs' examples run, and their links lead somewhere."""

import doctest
import json
import re
from pathlib import Path

import pytest

from reglas.partida import comprobar, recorrer

RAIZ = Path(__file__).parents[1]
PAGINAS = [RAIZ / "README.md", *sorted((RAIZ / "docs").rglob("*.md"))]


def leer(pagina):
    return pagina.read_text(encoding="utf-8")


def test_the_apis_examples_run():
    fallos, ejemplos = doctest.testfile(str(RAIZ / "docs/api.md"), module_relative=False, encoding="utf-8")
    assert fallos == 0 and ejemplos > 10


def test_the_saved_match_in_the_docs_replays():
    ejemplo = json.loads(re.search(r"```json\n(.*?)```", leer(RAIZ / "docs/guardado.md"), re.S)[1])
    assert len(list(recorrer(comprobar(ejemplo["partida"])))) == 1


@pytest.mark.parametrize("pagina", PAGINAS, ids=lambda pagina: pagina.stem)
def test_every_link_leads_to_a_file_and_a_heading(pagina):
    for ruta, ancla in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", leer(pagina)):
        destino = pagina.parent / ruta if ruta else pagina
        assert destino.is_file(), ruta
        if ancla:
            titulos = re.findall(r"^#+ (.*)", leer(destino).lower(), re.M)
            assert ancla in [titulo.replace(" ", "-") for titulo in titulos], ancla
