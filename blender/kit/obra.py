"""A model under construction: plump shapes and stitches, as plain arrays. z is up and -y is the front."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from . import curvas
from .curvas import Puntos, en_3d, unitario
from .telas import ACABADOS, Color, Tela, lineal, liso

# One colour, or a pattern: the colour of the face whose centre is (x, y, z), in the shape's own frame.
Pintura = Color | Callable[[float, float, float], Color]
Giro = float | Sequence[float]
ORIGEN = (0.0, 0.0, 0.0)


class Malla(NamedTuple):
    vertices: Puntos
    esquinas: Puntos  # the vertex at each corner of each face, in a row
    lados: Puntos  # how many corners each face has
    colores: Puntos  # linear RGB of each face
    acabados: Puntos  # index into ACABADOS of each face


def unir(mallas: Sequence[Malla]) -> Malla:
    inicios = np.cumsum([0, *(len(m.vertices) for m in mallas)])
    corridas = (m._replace(esquinas=m.esquinas + inicio) for m, inicio in zip(mallas, inicios))
    return Malla(*(np.concatenate(campo) for campo in zip(*corridas)))


def matriz(lugar: ArrayLike = ORIGEN, giro: Giro = 0, escala: ArrayLike = 1) -> Puntos:
    """Scales, turns about x, y and z in that order (degrees; one number turns about z), then moves."""
    m = np.eye(4)
    m[:3, :3] *= np.asarray(escala, float)
    for eje, angulo in enumerate(np.radians(giro if np.ndim(giro) else np.array([0, 0, giro]))):
        if not angulo:
            continue
        i, j = (eje + 1) % 3, (eje + 2) % 3
        m[[i, j]] = (
            np.array([[np.cos(angulo), -np.sin(angulo)], [np.sin(angulo), np.cos(angulo)]]) @ m[[i, j]]
        )
    m[:3, 3] = en_3d(lugar)
    return m


class Obra:
    """Its name seeds `azar`, so that changing one model changes no other. `lados` is how round things are."""

    def __init__(self, nombre: str, lados: int = 32) -> None:
        self.nombre = nombre
        self.lados = lados
        self.azar = Random(nombre)
        self.piezas: list[Malla] = []
        self.marco = np.eye(4)

    def malla(self) -> Malla:
        return unir(self.piezas)

    @contextmanager
    def en(self, lugar: ArrayLike = ORIGEN, giro: Giro = 0, escala: ArrayLike = 1) -> Iterator[None]:
        """Whatever is made inside is moved, turned and scaled. It nests, and a negative scale mirrors."""
        anterior = self.marco
        self.marco = anterior @ matriz(lugar, giro, escala)
        try:
            yield
        finally:
            self.marco = anterior

    def piel(self, anillos: ArrayLike, color: Pintura, *, tapas: bool = True, tubular: bool = True) -> None:
        """The surface over a stack of rings (rows × points × 3), or over an open sheet if not `tubular`.

        Several stacks of one shape can be given at once, along a first axis.
        """
        puntos = np.asarray(anillos, float)
        grupos = _caras(puntos.shape[:-1], tapas and tubular, tubular)
        if np.linalg.det(self.marco) < 0:
            grupos = [caras[:, ::-1] for caras in grupos]
        vertices = puntos.reshape(-1, 3)
        lados = np.concatenate([np.full(len(caras), caras.shape[1]) for caras in grupos])
        if callable(color):
            pintas = [color(*centro) for caras in grupos for centro in vertices[caras].mean(axis=1)]
        else:
            pintas = [color]
        telas = [Tela(p) if isinstance(p, str) else p for p in pintas]
        self.piezas.append(
            Malla(
                vertices @ self.marco[:3, :3].T + self.marco[:3, 3],
                np.concatenate([caras.ravel() for caras in grupos]),
                lados,
                np.broadcast_to([lineal(t.color) for t in telas], (len(lados), 3)),
                np.broadcast_to([ACABADOS.index(t.acabado) for t in telas], len(lados)),
            )
        )

    def _losa(self, borde: Puntos, afuera: Puntos, niveles: ArrayLike, color: Pintura) -> None:
        """A ring for each (inset, height): the outline, moved that far against `afuera`."""
        pasos = np.asarray(niveles, float)
        anillos = np.empty((len(pasos), len(borde), 3))
        anillos[..., :2] = borde - pasos[:, :1, None] * afuera
        anillos[..., 2] = pasos[:, 1:]
        self.piel(anillos, color)

    def torno(self, base: ArrayLike, perfil: ArrayLike, color: Pintura, giro: Giro = 0) -> None:
        """Turns a profile of (radius, height) about z, from the bottom up. `curvas.suave` rounds one."""
        circulo = curvas.ovalo(1, n=self.lados)
        with self.en(base, giro):
            self._losa(0 * circulo, -circulo, np.maximum(perfil, (1e-4, -np.inf)), color)

    def bola(self, centro: ArrayLike, radio: ArrayLike, color: Pintura, giro: Giro = 0) -> None:
        """A ball, or an ellipsoid with three radii."""
        with self.en(centro, giro, radio):
            self.torno(ORIGEN, curvas.arco(1, 1, -89, 89, self.lados // 2 + 1), color)

    def cilindro(self, base: ArrayLike, radio: float, alto: float, color: Pintura, giro: Giro = 0) -> None:
        """A drum with round edges, standing on `base`."""
        self.torno(base, [(radio - d, z) for d, z in _canto(alto, min(radio * 0.3, alto / 2))], color, giro)

    def cojin(
        self,
        base: ArrayLike,
        medidas: Sequence[float],
        color: Pintura,
        giro: Giro = 0,
        *,
        radio: float | None = None,
        hilo: str | None = None,
    ) -> None:
        """A plump box standing on `base`. `radio` rounds its corners, and `hilo` sews round its top."""
        ancho, fondo, alto = medidas
        corto = min(ancho, fondo)
        r = min(min(corto * 0.3, 0.09) if radio is None else radio, corto * 0.499)
        canto = min(r * 0.9, alto / 2)
        n = self.lados // 8 + 2
        with self.en(base, giro):
            borde = curvas.rectangulo(ancho, fondo, r, n)
            self._losa(borde, curvas.rectangulo(2, 2, 1, n), _canto(alto, canto), color)
            if hilo:
                margen = min(max(canto, 0.06), corto / 4)
                borde = curvas.rectangulo(ancho - 2 * margen, fondo - 2 * margen, max(r - margen, 0.02))
                self.puntadas(en_3d(borde, alto), hilo, cerrada=True)

    def recorte(
        self,
        base: ArrayLike,
        contorno: ArrayLike,
        grosor: float,
        color: Pintura,
        giro: Giro = 0,
        *,
        hilo: str | None = None,
    ) -> None:
        """An (x, y) outline cut from thick felt, lying on `base`; giro=(90, 0, 0) stands it facing front."""
        borde = curvas.antihorario(contorno)
        corto = float(np.ptp(borde, axis=0).min())
        canto = min(grosor / 2, corto / 12, 0.04)
        with self.en(base, giro):
            self._losa(borde, borde - curvas.encoger(borde, 1), _canto(grosor, canto), color)
            if hilo:
                self.puntadas(en_3d(curvas.encoger(borde, min(0.07, corto / 7)), grosor), hilo, cerrada=True)

    def tubo(self, puntos: ArrayLike, radio: ArrayLike, color: Pintura, *, suave: bool = True) -> None:
        """A cord with round ends through the points, with one radius or one for each point."""
        p = en_3d(puntos)
        p = np.column_stack([p, np.broadcast_to(radio, len(p))])
        if suave and len(p) > 2:
            p = curvas.suave(p)
        eje, radios = p[:, :3], np.maximum(p[:, 3], 1e-4)
        rumbos = unitario(np.gradient(eje, axis=0))
        circulo = curvas.ovalo(1, n=max(6, self.lados // 2))
        # Each ring's axis follows from the last one's, so that the cord never twists.
        ejes = [np.eye(3)[np.abs(rumbos[0]).argmin()]]
        for rumbo in rumbos:
            u = ejes[-1] - rumbo * (ejes[-1] @ rumbo)
            ejes.append(u / max(np.sqrt(u @ u), 1e-12))
        planos = np.stack([ejes[1:], np.cross(rumbos, ejes[1:])], axis=1)
        anillos = list(eje[:, None] + radios[:, None, None] * (circulo @ planos))
        casquete = curvas.arco(1, 1, 28, 84, 3)
        inicio = [eje[0] + (anillos[0] - eje[0]) * c - rumbos[0] * radios[0] * s for c, s in casquete[::-1]]
        fin = [eje[-1] + (anillos[-1] - eje[-1]) * c + rumbos[-1] * radios[-1] * s for c, s in casquete]
        self.piel(inicio + anillos + fin, color)

    def aro(self, centro: ArrayLike, radio: float, grosor: float, color: Pintura, giro: Giro = 0) -> None:
        """A ring lying flat; `grosor` is the radius of its cord."""
        perfil = curvas.arco(grosor, grosor, -180, 180, self.lados // 3 + 3)
        circulo = curvas.ovalo(1, n=self.lados + 8)
        with self.en(centro, giro):
            self.piel([en_3d(circulo * (radio + r), z) for r, z in perfil], color, tapas=False)

    def puntadas(
        self,
        puntos: ArrayLike,
        color: str,
        *,
        paso: float = 0.15,
        radio: float = 0.013,
        cerrada: bool = False,
    ) -> None:
        """A running stitch along a path, one every `paso`, a little uneven as by hand."""
        p = en_3d(puntos)
        if cerrada:
            p = np.vstack([p, p[0]])
        largo = curvas.recorrido(p)[-1]
        cuantas = max(1, round(largo / paso))
        # A generator of its own: adding a seam must not reshuffle the rest of the model.
        pulso = np.random.default_rng(cuantas).uniform(-0.6, 0.6, (cuantas, 2, 3)) * radio
        cabos = curvas.a_lo_largo(p, (np.arange(cuantas)[:, None] + [0.2, 0.8]) * largo / cuantas) + pulso
        a, b = cabos[:, :1], cabos[:, 1:]
        rumbo = unitario(b - a)
        u = unitario(np.cross(rumbo, np.eye(3)[np.abs(rumbo).argmin(axis=-1)]))
        anillo = curvas.ovalo(radio, n=5) @ np.concatenate([u, np.cross(rumbo, u)], axis=1)
        hebras = [a + (b - a) * t + anillo * r for t, r in ((0, 0.4), (0.2, 1), (0.8, 1), (1, 0.4))]
        self.piel(np.stack(hebras, axis=1), liso(color), tapas=False)


@cache
def _caras(forma: tuple[int, ...], tapas: bool, tubular: bool) -> list[Puntos]:
    """The corners of the quads between rings, and then those of the end caps."""
    indice = np.arange(np.prod(forma)).reshape(-1, *forma[-2:])
    r = np.dstack([indice, indice[:, :, :1]]) if tubular else indice
    cuadros = np.stack([r[:, :-1, :-1], r[:, :-1, 1:], r[:, 1:, 1:], r[:, 1:, :-1]], axis=-1).reshape(-1, 4)
    return [cuadros, np.vstack([indice[:, 0, ::-1], indice[:, -1]])] if tapas else [cuadros]


def _canto(alto: float, radio: float) -> list[tuple[float, float]]:
    """The (inset, height) of each ring of a slab with rounded edges."""
    abajo = [(radio - x, radio + z) for x, z in curvas.arco(radio, radio, -90, -4, 4)]
    # The extra ring keeps smooth shading from bending the flat faces.
    abajo.insert(0, (radio * 1.08, 0))
    return abajo + [(d, alto - z) for d, z in reversed(abajo)]
