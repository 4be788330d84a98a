"""Renders Él, Ella and the friends: python3.11 blender/munecos.py --help"""

from __future__ import annotations

import sys
from pathlib import Path
from typing import TYPE_CHECKING

if not __package__:
    sys.path[0] = str(Path(__file__).resolve().parents[1])

from blender.kit import orden
from reglas.munecos import MUNECOS

if TYPE_CHECKING:
    from blender.kit.lamina import Lamina

# The layers of the couple's dolls, and the shop's dice and cloths. The page lists the same ids.
ROPERO = {
    "bases": ["piel", "mano", "el", "ella"],
    "peinados": ["corto", "coletas", "crespos", "trenzas", "largo", "melena", "mono", "copete", "rapado"],
    "sombreros": ["gorra", "flores", "boina", "lana", "aguadeno", "detective", "vueltiao"],
    "gafas": ["redondas", "bigote", "sol", "corazones", "antifaz"],
    "ropa": ["camiseta", "pijama", "carriel", "ruana", "pollera", "gala"],
    "dados": ["cafe", "amor", "esmeralda"],
    "manteles": ["margaritas", "cafetal", "estrellas", "mochila"],
}
PARTES: dict[str, list[str]] = {
    "munecos": list(MUNECOS),
    "caras": [],
    "cosas": [],
    **{cajon: list(ids) for cajon, ids in ROPERO.items()},
    "iconos": [],
    "elenco": [],
}


def laminas(parte: str, ids: list[str]) -> list[Lamina]:
    from blender.elenco.laminas import caras, cosas, muneco, pareja
    from blender.elenco.ropero import capas

    if parte in ROPERO:
        return [lamina for i in ids for lamina in capas(parte, i)]
    sueltas = {"caras": caras, "cosas": cosas, "iconos": pareja}
    return [sueltas[parte]()] if parte in sueltas else [lamina for i in ids for lamina in muneco(i)]


def montar(pedido: orden.Pedido) -> None:
    """The icons and the cast picture have homes of their own, unless --webp names a folder."""
    from blender.elenco import montajes

    al_sitio = pedido.webp == orden.MODELOS / "munecos"
    if "iconos" in pedido.partes:
        montajes.iconos(pedido.webp / "pareja.webp", orden.MODELOS if al_sitio else pedido.webp)
    if "elenco" in pedido.partes:
        carpeta = orden.MODELOS.parents[1] / "docs" / "imagenes" if al_sitio else pedido.webp
        montajes.elenco(orden.MODELOS, carpeta / "elenco.webp")


if __name__ == "__main__":
    pedido = orden.leer(
        "Dibuja los muñecos, sus caras, sus cosas y su ropero, los iconos y la foto del elenco.",
        "munecos",
        PARTES,
    )
    orden.cumplir(pedido, laminas)
    montar(pedido)
