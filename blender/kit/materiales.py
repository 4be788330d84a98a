"""One Blender material for each finish. Colour comes from the mesh, in the face attribute `tinte`."""

from typing import Any

import bpy

from .telas import Acabado

_AJUSTES: dict[Acabado, dict[str, float]] = {
    "fieltro": {"Roughness": 1, "Specular IOR Level": 0, "Sheen Weight": 0.25, "Sheen Roughness": 0.45},
    "liso": {"Roughness": 1, "Specular IOR Level": 0},
    "brillo": {"Roughness": 0.22, "Specular IOR Level": 0.5},
    "metal": {"Roughness": 0.36, "Metallic": 0.75},
}


def material(acabado: Acabado, grano: float) -> Any:
    """`grano` is how many specks of felt fit in a unit of length."""
    hecho = bpy.data.materials.new(acabado)
    hecho.use_nodes = True
    nodos, unir = hecho.node_tree.nodes, hecho.node_tree.links.new
    atributo = nodos.new("ShaderNodeAttribute")
    atributo.attribute_name = "tinte"
    color = atributo.outputs["Color"]
    if acabado == "luz":
        emision = nodos.new("ShaderNodeEmission")
        emision.inputs["Strength"].default_value = 1.15
        unir(color, emision.inputs["Color"])
        unir(emision.outputs[0], nodos["Material Output"].inputs["Surface"])
        hecho.cycles.emission_sampling = "NONE"
        return hecho
    bsdf = nodos["Principled BSDF"]
    for entrada, valor in _AJUSTES[acabado].items():
        bsdf.inputs[entrada].default_value = valor
    if acabado == "fieltro":
        color = _jaspear(hecho.node_tree, color, grano)
        unir(color, bsdf.inputs["Sheen Tint"])
    unir(color, bsdf.inputs["Base Color"])
    return hecho


def _jaspear(arbol: Any, color: Any, grano: float) -> Any:
    """The grain is in the colour rather than in a bump: it is cheaper, and the denoiser keeps it."""
    nodos, unir = arbol.nodes, arbol.links.new
    ruido = nodos.new("ShaderNodeTexNoise")
    for entrada, valor in {"Scale": grano, "Detail": 1.5, "Roughness": 0.8}.items():
        ruido.inputs[entrada].default_value = valor
    unir(nodos.new("ShaderNodeNewGeometry").outputs["Position"], ruido.inputs["Vector"])
    rango = nodos.new("ShaderNodeMapRange")
    rango.inputs["To Min"].default_value = 0.7
    rango.inputs["To Max"].default_value = 1.25
    unir(ruido.outputs["Fac"], rango.inputs["Value"])
    producto = nodos.new("ShaderNodeVectorMath")
    producto.operation = "SCALE"
    unir(color, producto.inputs[0])
    unir(rango.outputs[0], producto.inputs["Scale"])
    return producto.outputs["Vector"]
