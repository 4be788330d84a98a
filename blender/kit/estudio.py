"""Renders a picture with Cycles."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import radians
from pathlib import Path
from typing import Any

import bpy
import numpy as np
from mathutils import Euler, Vector  # importable only after bpy

from .lamina import Camara, Lamina, Luces
from .materiales import material
from .obra import Malla, Obra, unir
from .pelusa import pelusa
from .telas import ACABADOS, lineal

DISTANCIA = 40
# The view transform takes away the glare that glossy things have. Felt has none, so it is added here.
VELO = 0.025


def renderizar(lamina: Lamina, png: Path, rapido: bool, avance: Callable[[float], None]) -> None:
    """Writes the picture to `png`, telling `avance` what share of the samples is done."""
    escena = _escena_vacia()
    _poblar(lamina)
    _enfocar(escena, lamina.camara)
    _iluminar(escena, lamina.luces)
    _ajustar(escena, lamina, rapido)

    def informar(estado: str) -> None:
        if cuenta := re.search(r"Sample (\d+)/(\d+)", estado):
            avance(int(cuenta[1]) / int(cuenta[2]))

    escena.render.filepath = str(png)
    bpy.app.handlers.render_stats.append(informar)
    try:
        with _en_silencio():
            bpy.ops.render.render(write_still=True)
    finally:
        bpy.app.handlers.render_stats.remove(informar)


def _escena_vacia() -> Any:
    datos = bpy.data
    for grupo in (datos.objects, datos.meshes, datos.materials, datos.lights, datos.cameras, datos.worlds):
        datos.batch_remove(list(grupo))
    return bpy.context.scene


def _poner(datos: Any) -> Any:
    objeto = bpy.data.objects.new(datos.name, datos)
    bpy.context.scene.collection.objects.link(objeto)
    return objeto


def _poblar(lamina: Lamina) -> None:
    pixel = lamina.camara.ancho / lamina.tamano[0]
    materiales = [material(acabado, 1 / (pixel * lamina.grano)) for acabado in ACABADOS]

    def piezas(modelar: Callable[[Obra], object]) -> list[Malla]:
        obra = Obra(lamina.semilla or lamina.nombre, lamina.lados)
        modelar(obra)
        return obra.piezas

    visibles = piezas(lamina.modelar)
    if lamina.pelusa:
        visibles += [pelusa(pieza, pixel, lamina.pelusa) for pieza in visibles if not pieza.acabados.all()]
    _objeto(unir(visibles), materiales)
    if lamina.tapar:
        _objeto(unir(piezas(lamina.tapar)), materiales).is_holdout = True
    if lamina.sombrear:
        _objeto(unir(piezas(lamina.sombrear)), materiales).visible_camera = False


def _objeto(malla: Malla, materiales: list[Any]) -> Any:
    datos = bpy.data.meshes.new("obra")
    datos.vertices.add(len(malla.vertices))
    datos.vertices.foreach_set("co", malla.vertices.astype(np.float32).ravel())
    datos.loops.add(len(malla.esquinas))
    datos.loops.foreach_set("vertex_index", malla.esquinas.astype(np.int32))
    datos.polygons.add(len(malla.lados))
    datos.polygons.foreach_set("loop_start", (np.cumsum(malla.lados) - malla.lados).astype(np.int32))
    datos.polygons.foreach_set("material_index", malla.acabados.astype(np.int32))
    color = datos.attributes.new("tinte", "FLOAT_VECTOR", "FACE")
    color.data.foreach_set("vector", (malla.colores * (1 - VELO) + VELO).astype(np.float32).ravel())
    for uno in materiales:
        datos.materials.append(uno)
    datos.update(calc_edges=True)
    datos.shade_smooth()
    return _poner(datos)


def _enfocar(escena: Any, camara: Camara) -> None:
    lente = bpy.data.cameras.new("camara")
    lente.type, lente.sensor_fit, lente.ortho_scale = "ORTHO", "HORIZONTAL", camara.ancho
    giro = Euler((radians(90 - camara.elevacion), 0, radians(camara.giro)))
    escena.camera = _poner(lente)
    escena.camera.rotation_euler = giro
    escena.camera.location = Vector(camara.mira) + giro.to_matrix() @ Vector((0, 0, DISTANCIA))


def _iluminar(escena: Any, luces: Luces) -> None:
    escena.world = bpy.data.worlds.new("cielo")
    escena.world.use_nodes = True
    fondo = escena.world.node_tree.nodes["Background"]
    fondo.inputs["Color"].default_value = (1, 0.97, 0.95, 1)
    fondo.inputs["Strength"].default_value = luces.ambiente
    for sol in luces.soles:
        foco = bpy.data.lights.new("sol", "SUN")
        foco.energy, foco.color, foco.angle = sol.fuerza, lineal(sol.color), radians(sol.suavidad)
        _poner(foco).rotation_euler = Vector(sol.desde).to_track_quat("Z", "Y").to_euler()
    for bombillo in luces.bombillos:
        foco = bpy.data.lights.new("bombillo", "POINT")
        foco.energy, foco.color, foco.shadow_soft_size = bombillo.fuerza, lineal(bombillo.color), 0.08
        _poner(foco).location = bombillo.lugar


def _ajustar(escena: Any, lamina: Lamina, rapido: bool) -> None:
    render = escena.render
    render.engine = "CYCLES"
    ancho, alto = render.resolution_x, render.resolution_y = lamina.tamano
    render.resolution_percentage = 100
    render.film_transparent = lamina.alfa
    render.dither_intensity = 0
    render.image_settings.color_mode = "RGBA" if lamina.alfa else "RGB"
    izquierda, arriba, derecha, abajo = lamina.recuadro
    render.use_border = render.use_crop_to_border = lamina.ventana is not None
    # Blender truncates the border to whole pixels; the quarter keeps rounding from losing one.
    render.border_min_x, render.border_max_x = ((x + 0.25) / ancho for x in (izquierda, derecha))
    render.border_min_y, render.border_max_y = ((alto - y + 0.25) / alto for y in (abajo, arriba))
    escena.view_settings.view_transform = "Khronos PBR Neutral"

    cycles = escena.cycles
    cycles.samples = max(2, lamina.muestras // 6) if rapido else lamina.muestras
    cycles.use_adaptive_sampling = cycles.use_auto_tile = False
    cycles.caustics_reflective = cycles.caustics_refractive = False
    cycles.max_bounces = cycles.diffuse_bounces = 2 if rapido else 3
    cycles.filter_width = 1.2
    cycles.use_denoising = True
    cycles.denoising_prefilter = "NONE" if rapido else "FAST"
    cycles.denoising_quality = "FAST" if rapido else "HIGH"


@contextmanager
def _en_silencio() -> Iterator[None]:
    """Blender logs every sample straight to the standard output's descriptor."""
    sys.stdout.flush()
    original = os.dup(1)
    try:
        with Path(os.devnull).open("wb") as nada:
            os.dup2(nada.fileno(), 1)
        yield
    finally:
        os.dup2(original, 1)
        os.close(original)
