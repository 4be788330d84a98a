"""A match in a link."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from pathlib import Path
from typing import Any

import pytest

from reglas import JUEGOS, resultado
from reglas.maestro.enlace import MAX_BYTES, desempacar, empacar
from reglas.partida import PartidaIlegible, servicio
from tests.reglas.maestro.apoyo import jugada


def abrir(codigo: str) -> Any:
    """As the page does."""
    return resultado(servicio.abrir(desempacar(codigo)["partida"], None))["cuadro"]


def sellar(texto: bytes) -> str:
    """A well-formed link around any content."""
    cuerpo = zlib.compress(texto)[2:-4]
    return urlsafe_b64encode(zlib.crc32(cuerpo).to_bytes(4, "big") + cuerpo).decode().rstrip("=")


@pytest.mark.parametrize("juego", JUEGOS)
def test_a_link_holds_the_whole_match(juego: str) -> None:
    codigo = empacar(jugada(juego), 1)
    assert desempacar(codigo) == {"partida": jugada(juego), "yo": 1}
    assert len(codigo) < 4000 and codigo.replace("-", "").replace("_", "").isalnum()


def test_every_cut_and_every_altered_character_of_a_link_is_noticed() -> None:
    codigo = empacar(jugada("mancala"), 0)
    cortados = [codigo[:i] for i in range(len(codigo))]
    cambiados = [codigo[:i] + ("A" if c != "A" else "B") + codigo[i + 1 :] for i, c in enumerate(codigo)]
    for malo in [*cortados, *cambiados, codigo + "A", "ñ" + codigo, sellar(b"[" * 100_000)]:
        with pytest.raises(PartidaIlegible, match="cortado o cambiado"):
            desempacar(malo)


def test_a_link_that_unpacks_to_over_a_megabyte_is_refused() -> None:
    texto = json.dumps({"partida": jugada("mancala"), "yo": None}).encode()
    assert desempacar(sellar(texto.ljust(MAX_BYTES)))["partida"] == jugada("mancala")
    for enorme in (sellar(texto.ljust(MAX_BYTES + 1)), sellar(b" " * 20 * MAX_BYTES), "A" * 3 * MAX_BYTES):
        with pytest.raises(PartidaIlegible, match="1 MB"):
            desempacar(enorme)


@pytest.mark.parametrize("cambio", [{"color": "url(x.png)"}, {"muneco": "../otro"}, {"nombre": 7}])
def test_a_link_cannot_bring_its_own_styles_or_images(cambio: dict[str, Any]) -> None:
    partida = jugada("mancala")
    asientos = [{**asiento, **cambio} for asiento in partida["asientos"]]
    with pytest.raises(PartidaIlegible, match=r"color|muñeco|asientos"):
        abrir(sellar(json.dumps({"partida": {**partida, "asientos": asientos}, "yo": 0}).encode()))


@pytest.mark.parametrize(
    ("cambio", "yo"),
    [
        ({"juego": "ajedrez"}, 0),
        ({"asientos": [3]}, 0),
        ({"jugadas": 3}, 0),
        ({}, 2),
    ],
)
def test_a_sound_link_with_an_unsound_match_is_refused(cambio: dict[str, Any], yo: int) -> None:
    with pytest.raises(PartidaIlegible, match=r"una partida de|«jugadas»"):
        abrir(sellar(json.dumps({"partida": {**jugada("mancala"), **cambio}, "yo": yo}).encode()))


@pytest.mark.parametrize("cola", [".", ").", "%C2%BB", " mira esto", "¡"])
def test_a_link_with_a_full_stop_after_it_opens(cola: str) -> None:
    codigo = empacar(jugada("mancala"), 0)
    assert desempacar(codigo + cola) == desempacar(codigo)


@pytest.mark.parametrize("cifra", ["NaN", "-Infinity", "1e999", "0.5"])
def test_a_link_that_holds_nan_says_so(cifra: str) -> None:
    texto = json.dumps({"partida": {**jugada("mancala"), "otro": "?"}, "yo": 0}).replace('"?"', cifra)
    with pytest.raises(PartidaIlegible, match=f"«{cifra}»"):
        desempacar(sellar(texto.encode()))


def test_a_link_tells_nothing_of_the_pairing() -> None:
    partida = jugada("mancala")
    en_linea: Any = {
        **partida,
        "modo": "linea",
        "linea": {"grupo": "oculto", "ronda": 1, "escritores": ["oculto", "oculto"]},
        "apuesta": {"id": "1", "texto": "oculto", "victorias": 1},
        "asientos": [{**asiento, "persona": "oculto"} for asiento in partida["asientos"]],
        "jugadas": [{"t": "rendirse", "asiento": 0, "pluma": "oculto"}],
    }
    codigo = empacar(en_linea, 0)
    assert b"oculto" not in zlib.decompress(urlsafe_b64decode(codigo + "==")[4:], -15)
    assert abrir(codigo)["desenlace"]["rendido"] == 0


def test_links_made_by_the_first_release_still_open() -> None:
    enlaces = json.loads((Path(__file__).parent / "enlaces_publicados.json").read_text(encoding="utf-8"))
    for enlace in enlaces.values():
        assert abrir(enlace["codigo"])["posicion"]["fin"] == enlace["fin"]
