"""The committed art of Parchís and Parqués, against the places where the page puts things."""

import json
import subprocess
from functools import cache
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np
import pytest
from PIL import Image

from mesa.construccion.nodo import NODE
from reglas import JUEGOS

RAIZ = Path(__file__).parents[2]
MODELOS = RAIZ / "public" / "modelos"
TABLERO = JUEGOS["parques"].tablero(JUEGOS["parques"].completar_opciones({"jugadores": 4}))
_GUION = """
const tablero = datos;
const plano = p.crearPlano(tablero, tablero.fichas.findIndex(([color]) => color === 0));
const lados = (celda) => [[0, 0], [0, 0.5], [-0.45, 0]].map(([dx, dy]) => {
  const { x, y } = p.centroEnBrazo(celda);
  return plano.girar({ x: x + dx * (celda.columna || 1), y: y + dy }, celda.brazo);
});
console.log(JSON.stringify({ ...p, celdas: tablero.celdas.map(lados) }));
"""


def en_node(guion, datos):
    inicio = """import * as p from "./web/juegos/parchis/plano.js";
    import { readFileSync } from "node:fs";
    const datos = JSON.parse(readFileSync(0, "utf8"));"""
    orden = [NODE, "--input-type=module", "-e", inicio + guion]
    hecho = subprocess.run(orden, cwd=RAIZ, input=json.dumps(datos).encode(), capture_output=True, check=True)
    return json.loads(hecho.stdout)


@cache
def pagina():
    """plano.js's measures; and each square's centre, its outer seam, and a spot of its bare cloth."""
    return en_node(_GUION, TABLERO)


@cache
def imagen(nombre):
    with Image.open(MODELOS / "parchis" / f"{nombre}.webp") as abierta:
        return np.asarray(abierta.convert("RGBA"), float)


def alrededor(nombre, lado, punto, radio):
    pixeles = imagen(nombre)
    x, y = (round((punto[eje] / lado + 0.5) * len(pixeles)) for eje in "xy")
    return pixeles[y - radio : y + radio, x - radio : x + radio, :3]


def test_every_seam_of_the_render_is_within_two_pixels_of_the_pages_grid():
    lisas = {
        (c["brazo"], c["columna"], c["fila"]) for c in TABLERO["celdas"] if c["numero"] and not c["segura"]
    }
    for celda, (centro, costura, _) in zip(TABLERO["celdas"], pagina()["celdas"]):
        if not {(celda["brazo"], celda["columna"], celda["fila"] - i) for i in (0, 1)} <= lisas:
            continue  # a seam is told by being darker than both sides
        luz = alrededor("tablero", pagina()["LADO"], costura, 12).sum(axis=2)
        perfil = luz.mean(axis=1 if costura["x"] == centro["x"] else 0)
        oscuros = np.flatnonzero(perfil < perfil.min() + 0.25 * np.ptp(perfil))
        assert abs(oscuros.mean() - 11.5) <= 2, celda


def test_each_square_has_the_cloth_that_the_rules_give_it():
    telas = {color["nombre"]: color["tono"] for color in TABLERO["colores"]}
    telas |= {"seguro": "#a98acb", "lisa": "#f0e2c6"}
    salidas = {color["ruta"][0] for color in TABLERO["colores"]}
    for i, (celda, puntos) in enumerate(zip(TABLERO["celdas"], pagina()["celdas"])):
        propia = celda["numero"] is None or i in salidas
        debida = TABLERO["colores"][celda["brazo"]]["nombre"] if propia else "lisa"
        debida = "seguro" if celda["segura"] and not propia else debida
        vista = np.median(alrededor("tablero", pagina()["LADO"], puntos[2], 16), axis=(0, 1))
        lejos = {tela: np.linalg.norm(vista - list(bytes.fromhex(tono[1:]))) for tela, tono in telas.items()}
        assert min(lejos, key=lejos.get) == debida, celda


@pytest.mark.parametrize("color", [color["nombre"] for color in TABLERO["colores"]])
def test_a_home_has_a_pale_cushion_under_each_pawn_and_a_window_behind_the_portrait(color):
    for nombre, sitios in (
        ("casa", [*pagina()["NIDOS"], pagina()["RETRATO"]]),
        ("carcel", [pagina()["RETRATO"]]),
    ):
        for sitio in sitios:
            assert alrededor(f"{nombre}_{color}", pagina()["CASA"], sitio, 11).sum(axis=2).min() > 500


def test_the_four_pawns_differ_in_outline_and_not_only_in_colour():
    siluetas = [imagen("ficha_{0}_{0}".format(color["nombre"]))[..., 3] > 128 for color in TABLERO["colores"]]
    assert min((una != otra).sum() / una.sum() for una, otra in combinations(siluetas, 2)) > 0.08


@pytest.mark.parametrize("sin", ["casa_", "carcel_"])
def test_a_games_pictures_keep_to_their_budget(sin):
    rutas = [*(MODELOS / "parchis").iterdir(), *(MODELOS / "dados").glob("[dg]*_?.webp")]
    rutas.append(MODELOS / "manteles" / "parchis.webp")
    assert sum(ruta.stat().st_size for ruta in rutas if not ruta.name.startswith(sin)) <= 350_000


_REPARTOS = """
const { tablero, posiciones } = datos;
const plano = p.crearPlano(tablero, 0);
const dados = tablero.fichas.flatMap(([color]) => p.TEJADO.map((sitio) => plano.enCasa(color, sitio)));
const repartir = (fichas) => plano.repartir(fichas.flatMap((suyas, asiento) =>
  suyas.map((posicion, ficha) => ({ color: tablero.fichas[asiento][ficha], posicion, ficha }))));
console.log(JSON.stringify({ dados, poses: posiciones.map((fichas) => [...new Set(repartir(fichas))]) }));
"""


@pytest.mark.parametrize(
    ("nombre", "opciones"), [("parques", {"jugadores": 4}), ("parchis", {"jugadores": 4}), ("parchis2", {})]
)
def test_through_a_match_no_pawn_overlaps_another_or_lies_under_a_die(nombre, opciones):
    juego, azar = JUEGOS[nombre], Random(1)
    e, posiciones = juego.inicial(**opciones), []
    while juego.turno(e) is not None:
        e = juego.aplicar(e, juego.sortear(e, azar.choice(juego.movimientos(e)), azar))
        posiciones.append(e["fichas"])
    tablero = juego.tablero(juego.completar_opciones(opciones))
    hecho = en_node(_REPARTOS, {"tablero": tablero, "posiciones": posiciones})
    dados = np.array([(d["x"], d["y"], d["escala"]) for d in hecho["dados"]])
    tallas = []
    for poses in hecho["poses"]:
        fichas = np.array([(f["x"], f["y"], f["escala"]) for f in poses])
        todos = np.vstack([fichas, dados])
        holgura = (
            np.linalg.norm(fichas[:, None, :2] - todos[:, :2], axis=2) - (fichas[:, 2:] + todos[:, 2]) / 2
        )
        np.fill_diagonal(holgura, 0)
        assert holgura.min() > -1e-9
        tallas += list(fichas[:, 2])
    assert min(tallas) > 0.55 and np.median(tallas) > 1.2
