"""The doll generator. A doll stands on the origin; it is 3 units tall, and its head is 2 wide."""

from collections.abc import Callable
from dataclasses import dataclass
from math import cos, radians, sin

from ..kit import curvas
from ..kit.lamina import Camara, Luces, Sol
from ..kit.obra import Obra
from ..kit.telas import mezcla, oscuro
from .caras import CARAS, Cara
from .costura import BLANCO, Bulto, a_cada_lado, disco, ovoide, puesto, torneado

Adorno = Callable[[Obra], None]

# The third sun is low and in front: without it the big head leaves its own chin and the body in shade.
LUCES = Luces(
    0.6,
    (
        Sol((-0.55, -0.8, 0.8), 1.45),
        Sol((0.8, 0.5, 0.5), 1.2, "#ffffff"),
        Sol((0.25, -1, -0.3), 0.75, suavidad=60),
    ),
)
ELEVACION = 8
CENTRO_DE_LA_CABEZA = (0, 0, 1.95)
ALTURA_DEL_HOMBRO = 0.99
LARGO_DEL_BRAZO = 0.56

CABEZA = ovoide(1, 0.82, 0.86)
CAMISA = torneado([(0.02, 0.3), (0.38, 0.33), (0.53, 0.5), (0.5, 0.85), (0.38, 1.15), (0.02, 1.32)], 0.8)
VESTIDO = torneado([(0.02, 0.34), (0.55, 0.35), (0.69, 0.42), (0.55, 0.72), (0.38, 1.1), (0.02, 1.32)], 0.8)


def manga(o: Obra, color: str, hilo: str = BLANCO) -> None:
    o.tubo([(0, 0, 0), (0, 0, -0.2), (0, 0, -0.36)], [0.13, 0.15, 0.155], color)
    o.puntadas(curvas.en_3d(curvas.ovalo(0.16), -0.33), hilo, paso=0.1, cerrada=True)


def mano(o: Obra, color: str) -> None:
    o.bola((0, 0, -LARGO_DEL_BRAZO), (0.15, 0.14, 0.155), color)


@dataclass(frozen=True)
class Figura:
    piel: str
    ropa: str
    tocado: Adorno  # hair, hat and all else on the head, about its middle
    traje: Adorno  # whatever goes over the torso
    zapatos: str
    piernas: str | None = None  # bare by default
    mangas: str | None = None  # as `ropa` by default
    manos: str | None = None  # as `piel` by default
    cabeza: Bulto = CABEZA
    torso: Bulto = CAMISA
    cara: Cara = CARAS["normal"]
    rubor: str = "#f2646e"
    ladeo: float = 0  # of the head, in degrees
    hombros: float = 0.44
    brazos: tuple[float, float] = (28, 28)  # degrees from hanging: right of the picture, left
    lleva: tuple[Adorno | None, Adorno | None] = (None, None)  # about each hand, as if it were the right one

    def testa(self, o: Obra) -> None:
        """The head without its face."""
        with puesto(o, CENTRO_DE_LA_CABEZA, self.ladeo):
            self.cabeza.rellenar(o, self.piel)
            for _ in a_cada_lado(o):
                mejilla = disco(0.6, -0.3, 0.14, 0.095)
                self.cabeza.parche(o, mejilla, mezcla(self.piel, self.rubor, 0.6), grosor=0.015)
            self.tocado(o)

    def testa_con_cara(self, o: Obra) -> None:
        self.testa(o)
        with puesto(o, CENTRO_DE_LA_CABEZA, self.ladeo):
            self.cara.coser(o, self.cabeza)

    def cuerpo(self, o: Obra) -> None:
        self.torso.rellenar(o, self.ropa)
        self.traje(o)

    def brazo(self, o: Obra) -> None:
        """Hanging from the origin."""
        manga(o, self.mangas or self.ropa)
        mano(o, self.manos or self.piel)

    def pie(self, o: Obra) -> None:
        """Standing on the origin."""
        o.tubo([(0, 0, 0.2), (0, 0, 0.46)], 0.135, self.piernas or self.piel)
        o.bola((0, -0.06, 0.13), (0.19, 0.26, 0.14), self.zapatos)
        o.cilindro((0, -0.08, 0), 0.19, 0.05, oscuro(self.zapatos, 0.35))

    def entera(self, o: Obra) -> None:
        self.testa_con_cara(o)
        self.cuerpo(o)
        for lado in a_cada_lado(o):
            with o.en((0.22, 0, 0), 12):
                self.pie(o)
            angulo, cosa = self.brazos[lado < 0], self.lleva[lado < 0]
            with o.en((self.hombros, -0.16, ALTURA_DEL_HOMBRO)):
                with o.en(giro=(0, -angulo, 0)):
                    self.brazo(o)
                if cosa:
                    a = radians(angulo)
                    with o.en((LARGO_DEL_BRAZO * sin(a), -0.1, -LARGO_DEL_BRAZO * cos(a))):
                        cosa(o)


def encuadre(ancho: float, altura: float) -> Camara:
    """The dolls' camera, `ancho` units across, centred `altura` above the feet as the picture measures it."""
    return Camara((0, 0, altura / cos(radians(ELEVACION))), ancho, ELEVACION)
