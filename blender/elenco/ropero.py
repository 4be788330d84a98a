"""The layers from which web/comun/sastre.js puts the couple's dolls together.

Skin and wool are rendered nearly white, for the page to dye. Whatever would hide part of a layer is cut out
of it, so the page only has to stack them.
"""

from dataclasses import replace
from functools import partial

from PIL.Image import Image

from .. import dado
from ..kit.lamina import Lamina
from ..kit.obra import Obra
from . import pelo
from .costura import BLANCO, puesto
from .figura import CABEZA, CAMISA, CENTRO_DE_LA_CABEZA, Adorno, Figura, manga, mano
from .gente import GENTE
from .laminas import pieza
from .manteles import mantel
from .peinados import PEINADOS
from .prendas import PRENDAS
from .sombreros import GAFAS, SOMBREROS

PIEL_CRUDA, LANA_CRUDA = "#ffe6d2", "#e6e6e6"


def _en_la_cabeza(*adornos: Adorno) -> Adorno:
    def modelar(o: Obra) -> None:
        with puesto(o, CENTRO_DE_LA_CABEZA):
            for adorno in adornos:
                adorno(o)

    return modelar


def _capa(nombre: str, marco: str, modelar: Adorno, tapar: Adorno | None = None) -> Lamina:
    return replace(pieza(f"ropero/{nombre}", nombre, marco, modelar), tapar=tapar)


def _craneo(o: Obra) -> None:
    CABEZA.rellenar(o, PIEL_CRUDA)


def _orejas(o: Obra) -> None:
    pelo.orejas(o, PIEL_CRUDA)


def _base(nombre: str) -> Lamina:
    if nombre == "piel":
        return _capa("piel", "cabeza", Figura(PIEL_CRUDA, BLANCO, _orejas, _orejas, BLANCO).testa)
    if nombre == "mano":
        return _capa("mano", "brazo", partial(mano, color=PIEL_CRUDA))
    figura = GENTE[nombre]
    return _manga(nombre, figura.mangas or figura.ropa, BLANCO)


def _manga(nombre: str, color: str, hilo: str) -> Lamina:
    return _capa(
        f"manga_{nombre}", "brazo", partial(manga, color=color, hilo=hilo), partial(mano, color=BLANCO)
    )


def _ahondar(imagen: Image) -> Image:
    """White wool lights its own creases, as dyed wool would not."""
    return imagen.point(
        [min(255, round(255 * (tono / 232) ** 1.8)) for tono in range(256)] * 3 + [*range(256)]
    )


def _peinado(nombre: str) -> list[Lamina]:
    peinado = PEINADOS[nombre]

    def lana(o: Obra) -> None:
        peinado.lana(o, LANA_CRUDA)

    def muneco(o: Obra) -> None:
        _en_la_cabeza(_craneo, *[_orejas] * peinado.orejas)(o)
        CAMISA.rellenar(o, BLANCO)

    laminas = [replace(_capa(f"peinado_{nombre}", "cabeza", _en_la_cabeza(lana), muneco), retocar=_ahondar)]
    if peinado.lazo:
        laminas.append(
            _capa(f"lazo_{nombre}", "cabeza", _en_la_cabeza(peinado.lazo), _en_la_cabeza(_craneo, lana))
        )
    return laminas


def capas(cajon: str, nombre: str) -> list[Lamina]:
    match cajon:
        case "bases":
            return [_base(nombre)]
        case "peinados":
            return _peinado(nombre)
        case "sombreros":
            return [
                _capa(
                    f"sombrero_{nombre}", "cabeza", _en_la_cabeza(SOMBREROS[nombre]), _en_la_cabeza(_craneo)
                )
            ]
        case "gafas":
            return [_capa(f"gafas_{nombre}", "cabeza", _en_la_cabeza(GAFAS[nombre]), _en_la_cabeza(_craneo))]
        case "ropa":
            prenda = PRENDAS[nombre]
            return [
                _capa(f"ropa_{nombre}", "cuerpo", prenda.torso),
                _manga(nombre, prenda.manga, prenda.hilo),
            ]
        case "dados":
            caras = [dado.cara(numero, nombre) for numero in dado.PUNTOS]
            return caras + [dado.giro(cuadro, nombre) for cuadro in range(dado.CUADROS)]
    return [mantel(nombre)]
