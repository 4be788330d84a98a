"""The six suspects: dolls whose head is their fruit or food."""

from functools import partial

import numpy as np

from reglas.clue.cartas import SOSPECHOSOS

from ..kit import curvas
from ..kit.lamina import Lamina
from ..kit.obra import Obra
from ..kit.telas import ORO, Color, brillo, claro, liso, mezcla, oscuro
from . import caras
from .caras import OJO, Cara
from .costura import (
    BLANCO,
    DE_FRENTE,
    TINTA,
    Bulto,
    a_cada_lado,
    almohada,
    blando,
    bolsillo,
    disco,
    flor,
    hoja,
    mono,
    puesto,
    torneado,
)
from .figura import CABEZA, CAMISA, LUCES, VESTIDO, Figura, encuadre

COLOR = {nombre: sospechoso.color for nombre, sospechoso in SOSPECHOSOS.items()}
VERDE, MADERA, ROJO = "#4c9a3f", "#b9804f", "#c2412f"

FRESA = torneado(
    [(0.02, -1), (0.36, -0.86), (0.8, -0.35), (1.04, 0.25), (0.9, 0.72), (0.45, 0.92), (0.02, 0.92)], 0.82
)
AREPA = torneado(
    [(0.02, -0.92), (0.6, -0.8), (1.08, -0.38), (1.2, 0.08), (1.05, 0.58), (0.6, 0.94), (0.02, 1.05)], 0.3
)
AGUACATE = torneado(
    [
        (0.02, -1.66),
        (0.62, -1.52),
        (1.03, -1.05),
        (1.02, -0.5),
        (0.8, 0.05),
        (0.66, 0.55),
        (0.4, 0.92),
        (0.02, 1.02),
    ],
    0.4,
)


def _pestanas(o: Obra, b: Bulto) -> None:
    for z in (0.02, 0.09):
        b.cordon(
            o, np.add(OJO, [(0.1, z), (0.17, z + 0.015), (0.22, z + 0.06)]), 0.018, caras.HILO, alza=0.03
        )


def _bigote(o: Obra, b: Bulto, color: str, talla: float) -> None:
    for _ in a_cada_lado(o):
        guia = np.array([(0.05, 0), (0.22, -0.07), (0.42, -0.05), (0.56, 0.09)]) * talla + (0, -0.28)
        b.cordon(o, guia, np.array([0.07, 0.12, 0.08, 0.025]) * talla, color, alza=0.08)


def _lente(o: Obra, b: Bulto, color: Color, radio: float = 0.25) -> None:
    o.aro(b.frente(OJO, 0.12), radio, 0.032, color, (90, 0, 14))


def _gafas(o: Obra, b: Bulto, color: Color) -> None:
    for _ in a_cada_lado(o):
        _lente(o, b, color, 0.27)
    b.cordon(o, [(-0.16, -0.02), (0, 0.02), (0.16, -0.02)], 0.028, color, alza=0.1)


def _cabeza_de_fresa(o: Obra) -> None:
    semillas = [
        (0.2, 0.2),
        (0.55, 0.3),
        (0.88, 0.22),
        (0.78, -0.06),
        (0.36, 0.48),
        (0.74, 0.52),
        (0.34, -0.56),
        (0.13, -0.72),
    ]
    for _ in a_cada_lado(o):
        for x, z in semillas:
            FRESA.parche(o, disco(x, z, 0.034, 0.056), liso("#ffe58a"))
    for inclinacion, largo in ((-112, 0.95), (-72, 0.9), (-32, 0.6), (35, 0.62), (74, 0.9), (114, 0.95)):
        with puesto(o, (0, -0.25, 0.98), inclinacion):
            almohada(o, hoja(largo, 0.42), 0.1, VERDE, claro(VERDE, 0.5))
    for inclinacion in (-138, 180, 138):
        with o.en((0, -0.46, 1.02), (-36, 0, 0)), puesto(o, (0, 0, 0), inclinacion):
            almohada(o, hoja(0.62, 0.38), 0.09, claro(VERDE, 0.1), claro(VERDE, 0.5))
    o.tubo([(0, -0.2, 0.95), (0.02, -0.2, 1.3), (0.2, -0.2, 1.52)], [0.1, 0.07, 0.06], oscuro(VERDE, 0.15))
    with puesto(o, (-0.68, -0.72, 0.72), 0, 0.52):
        flor(o, BLANCO)


def _vestido_de_fresa(o: Obra) -> None:
    for z, color in ((0.38, BLANCO), (0.55, "#f9a7a7")):
        for punto in VESTIDO.cintura(z)[::2]:
            o.bola(punto, (0.13, 0.1, 0.095), color)
    with puesto(o, VESTIDO.frente((0, 0.8), 0.06), 0, 0.42):
        mono(o, VERDE)


def _abanico(o: Obra) -> None:
    for i, inclinacion in enumerate(range(-25, 70, 18)):
        with puesto(o, (-0.04, -0.2 - 0.01 * i, 0), inclinacion):
            almohada(
                o, blando((0, 0), (0.11, 0.5), (0, 0.6), (-0.11, 0.5)), 0.03, "#f9a7a7" if i % 2 else BLANCO
            )
    o.bola((-0.04, -0.3, 0), 0.05, ORO)


def _cabeza_de_maracuya(o: Obra) -> None:
    for _ in a_cada_lado(o):
        for x, z in ((0.8, 0.05), (0.72, 0.2), (0.86, -0.14), (0.3, -0.66), (0.12, -0.72)):
            CABEZA.parche(o, disco(x, z, 0.025), "#c98a1c", grosor=0.01)
    _bigote(o, CABEZA, BLANCO, 1.35)
    bronce = brillo("#8a5a1c")
    _lente(o, CABEZA, bronce)
    CABEZA.cordon(o, [(0.66, -0.12), (0.84, -0.3), (0.74, -0.52)], 0.014, bronce, alza=0.1)
    verde = "#4f6b2f"
    with o.en((0, 0, 0.52), (-6, -6, 0), (1, 0.86, 1)):
        o.torno(
            (0, 0, 0), curvas.suave([(0.8, 0), (0.82, 0.25), (1.08, 0.52), (0.9, 0.68), (0.02, 0.76)]), verde
        )
        o.cilindro((0, 0, 0), 0.86, 0.22, ROJO)
        o.bola((0, -0.62, 0), (0.72, 0.56, 0.06), brillo("#3a2a20"), (18, 0, 0))
        o.tubo(curvas.en_3d(curvas.arco(0.88, 0.88, 205, 335, 9), 0.1), 0.035, ORO)
        with o.en((0, -1.02, 0.44)):
            almohada(o, curvas.estrella(0.2), 0.06, ORO)
    # The passion flower is his cockade.
    with puesto(o, (-0.86, -0.7, 1.12), 0, 0.7):
        flor(o, BLANCO, "#9fc64a")
        for x, z in curvas.ovalo(0.33, n=14):
            o.tubo([(0.4 * x, -0.12, 0.4 * z), (x, -0.12, z)], 0.03, "#7a3fb5")


def _guerrera(o: Obra) -> None:
    CAMISA.cordon(o, [(-0.34, 1.05), (0, 0.8), (0.44, 0.55)], 0.06, ROJO)
    o.tubo(CAMISA.cintura(0.48), 0.055, "#5a3a22", suave=False)
    o.bola(CAMISA.frente((0, 0.48), 0.05), (0.1, 0.04, 0.08), ORO)
    for x in (0.14, 0.29):
        o.bola(CAMISA.frente((x, 0.9), 0.04), (0.06, 0.03, 0.06), ORO)
    for _ in a_cada_lado(o):
        o.bola((0.52, -0.16, 1.1), (0.22, 0.2, 0.07), ORO, (0, 15, 0))


def _medio_maracuya(o: Obra) -> None:
    with o.en((0.03, -0.55, 0.22), (52, 0, 14), 1.12):
        o.torno((0, 0, 0), curvas.arco(0.46, 0.5, -89, 0, 9), COLOR["maracuya"])
        o.aro((0, 0, 0), 0.42, 0.05, COLOR["maracuya"])
        o.aro((0, 0, 0.01), 0.35, 0.04, BLANCO)
        o.bola((0, 0, 0), (0.34, 0.34, 0.06), liso("#f58a12"))
        for x, y in [*curvas.ovalo(0.23, n=8), *curvas.ovalo(0.09, n=3)]:
            o.bola((x, y, 0.05), (0.06, 0.045, 0.035), liso(TINTA), o.azar.uniform(0, 180))


def _cabeza_de_arepa(o: Obra) -> None:
    tostado = "#b9742f"
    # A grill's criss-cross, clear of the face: parallel strokes alone read as a head of garlic.
    for lado in (-1, 1):
        for x in np.arange(-1.2, 0.7, 0.4):
            raya = np.linspace((lado * x, 0.22), (lado * (x + 0.7), 0.92), 24)
            raya = raya[np.hypot(raya[:, 0] / 0.96, raya[:, 1] / 0.86) < 1]
            if len(raya) > 3:
                AREPA.cordon(o, raya, 0.045, tostado, alza=-0.02)
    for x, z, radio in ((-0.86, 0.2, 0.11), (0.88, 0.16, 0.1), (-0.48, -0.64, 0.09), (0.42, -0.68, 0.1)):
        AREPA.parche(o, disco(x, z, radio, radio * 0.75), "#d89a4e", grosor=0.015)
    canto = np.vstack([AREPA.perfil, AREPA.perfil[::-1] * (-1, 1)])
    o.tubo(np.insert(canto * 0.97, 1, 0, axis=1), 0.15, "#dc9f45", suave=False)
    o.puntadas(AREPA.frente(canto * 0.9, 0.02), "#d2a464", cerrada=True, radio=0.016)
    mantequilla = "#ffd95a"
    with puesto(o, (0.62, -0.2, 0.88), 32):
        o.bola((0, -0.02, 0), (0.4, 0.26, 0.1), brillo(mantequilla))
        o.cojin((0, 0, 0.04), (0.52, 0.4, 0.24), mantequilla, (14, 0, 20), radio=0.05)
    for _ in a_cada_lado(o):
        o.aro((1.14, -0.14, -0.56), 0.15, 0.03, ORO, DE_FRENTE)


def _delantal(o: Obra) -> None:
    VESTIDO.parche(o, blando((-0.24, 1), (-0.44, 0.5), (0, 0.42), (0.44, 0.5), (0.24, 1)), ROJO, hilo=BLANCO)
    VESTIDO.parche(o, bolsillo(0.66, 0.3, 0.18), BLANCO, alza=0.03)
    VESTIDO.pespunte(o, 0.42, ROJO)


def _cuchara(o: Obra) -> None:
    with puesto(o, (0, -0.3, 0), 14):
        o.tubo([(0, 0.1, -0.3), (0, 0, 0.5)], 0.045, MADERA)
        o.bola((0, 0, 0.66), (0.17, 0.06, 0.23), MADERA)
        o.bola((0, -0.04, 0.67), (0.11, 0.035, 0.16), oscuro(MADERA, 0.25))


def _cuerpo_de_aguacate(o: Obra) -> None:
    borde = np.vstack([AGUACATE.perfil, AGUACATE.perfil[::-1] * (-1, 1)])
    o.tubo(np.insert(borde, 1, -0.04, axis=1), 0.125, "#2f6b2f", suave=False)
    o.tubo(AGUACATE.frente(borde * 0.9 - (0, 0.03), -0.04), 0.1, COLOR["aguacate"], suave=False)
    o.puntadas(np.insert(borde, 1, -0.165, axis=1), claro(VERDE, 0.4), cerrada=True)
    o.bola((0, -0.36, -0.98), (0.46, 0.34, 0.48), "#8a4a26")
    _bigote(o, AGUACATE, "#3a2a20", 0.85)
    paja = "#f3e2b8"
    with o.en((0.08, 0, 0.82), (6, 10, 0)):
        o.bola((0, 0, 0.04), (0.98, 0.7, 0.07), paja)
        o.puntadas(curvas.en_3d(curvas.ovalo(0.88, 0.62), 0.08), MADERA, cerrada=True)
        o.torno((0, 0, 0), curvas.suave([(0.52, 0), (0.5, 0.35), (0.4, 0.56), (0.02, 0.52)]), paja)
        o.cilindro((0, 0, 0.08), 0.54, 0.17, TINTA)


def _baston(o: Obra) -> None:
    o.tubo(
        [
            (0.05, -0.1, -0.4),
            (0.05, -0.1, -0.1),
            (0.05, -0.1, 0.25),
            (-0.04, -0.1, 0.38),
            (-0.16, -0.1, 0.29),
        ],
        0.045,
        MADERA,
    )


def _baya(o: Obra, azul: str) -> None:
    """The five-pointed crown that tells a blueberry, opening upwards from the origin."""
    o.cilindro((0, 0, 0), 0.36, 0.14, "#1f2250")
    for giro in range(0, 360, 72):
        with o.en(giro=giro), o.en((0, 0.3, 0), (-44, 0, 0)):
            almohada(
                o,
                blando((-0.23, 0), (0.23, 0), (0.16, 0.22), (0, 0.36), (-0.16, 0.22)),
                0.06,
                mezcla(azul, "#27307a", 0.7),
            )


def _cabeza_de_arandano(o: Obra) -> None:
    azul = COLOR["arandano"]
    with o.en((0, -0.3, 0.78), (38, 0, 0), 1.05):
        _baya(o, azul)
    for lado in a_cada_lado(o):
        with o.en((1.02, -0.1, 0.42)):
            o.bola((0, 0, 0), 0.32, mezcla(azul, "#3a4fa8", 0.6))
            with o.en((0.1, -0.24, 0.08), (72, 0, 22), 0.28):
                _baya(o, azul)
        o.bola((0.92, -0.2, -0.42), 0.09, brillo(BLANCO))
        if lado < 0:
            for inclinacion in (-14, 30):
                with puesto(o, (0.85, 0.1, 0.6), inclinacion):
                    almohada(o, hoja(0.68, 0.34), 0.06, VERDE, claro(VERDE, 0.5))


def _perlas(o: Obra) -> None:
    for x, z in curvas.arco(0.36, 0.3, 190, 350, 8):
        o.bola(VESTIDO.frente((x, z + 1.1), 0.04), 0.066, brillo(BLANCO))
    for punto in VESTIDO.cintura(0.4):
        o.bola(punto, o.azar.uniform(0.08, 0.11), "#dbe8fb")


def _cartera(o: Obra) -> None:
    o.aro((0.05, -0.05, -0.14), 0.15, 0.025, ORO, DE_FRENTE)
    o.cojin((0.05, -0.05, -0.56), (0.5, 0.2, 0.36), "#e86a8a")
    o.bola((0.05, -0.17, -0.3), 0.05, ORO)


def _cabeza_de_mora(o: Obra) -> None:
    morado = COLOR["mora"]
    filas = ((-0.7, 10), (-0.42, 14), (-0.08, 16), (0.26, 16), (0.56, 13), (0.8, 7))
    for fila, (z, cuantas) in enumerate(filas):
        r = float(CABEZA.radio(z))
        for x, y in curvas.arco(r, r * 0.82, 180 * fila / cuantas, 180 * fila / cuantas + 360, cuantas + 1)[
            :-1
        ]:
            if y > 0 or (x / 0.86) ** 2 + ((z + 0.14) / 0.56) ** 2 > 1:
                tinte = mezcla(morado, o.azar.choice(("#3a1450", "#7a1f5c")), o.azar.uniform(0.2, 0.7))
                o.bola((1.04 * x, y, z), 0.225, tinte)
                o.bola((1.04 * x - 0.07, y - 0.18, z + 0.11), 0.032, liso("#e9d6f7"))
    _gafas(o, CABEZA, ORO)
    for inclinacion in (-100, -62):
        with puesto(o, (-0.55, -0.5, 0.82), inclinacion):
            almohada(o, hoja(0.72, 0.36), 0.07, VERDE, claro(VERDE, 0.5))
    with o.en((0.1, 0, 0.98), (8, 11, 0)):
        o.cilindro((0, 0, 0), 0.55, 0.3, "#33283d")
        o.cojin((0, 0, 0.28), (1.5, 1.5, 0.08), "#33283d", 40, hilo=claro(morado))
        o.tubo([(0, 0, 0.4), (0.6, -0.3, 0.4), (0.86, -0.4, 0.3), (0.9, -0.4, 0.05)], 0.025, "#f2b632")
        o.tubo([(0.9, -0.4, 0.05), (0.92, -0.4, -0.15)], [0.05, 0.085], "#f2b632")


def _chaleco(o: Obra) -> None:
    CAMISA.parche(o, blando((-0.24, 1.1), (-0.12, 0.75), (0, 0.58), (0.12, 0.75), (0.24, 1.1)), BLANCO)
    with puesto(o, CAMISA.frente((0, 0.88), 0.12), 0, 0.5):
        mono(o, VERDE)
    CAMISA.pespunte(o, 0.45, BLANCO)


def _libro(o: Obra) -> None:
    with o.en((0.1, -0.12, 0.05), (0, 12, -18)):
        o.cojin((0.02, 0, -0.29), (0.48, 0.12, 0.6), BLANCO, radio=0.03)
        o.recorte((0, -0.05, 0), curvas.rectangulo(0.5, 0.66, 0.05), 0.05, ROJO, DE_FRENTE, hilo="#f2b632")


def _puntero(o: Obra) -> None:
    o.tubo([(-0.06, 0, -0.15), (0.36, -0.1, 0.75)], [0.04, 0.025], MADERA)


def _con_pestanas(ojo: caras.Rasgo) -> caras.Rasgo:
    def coser(o: Obra, b: Bulto) -> None:
        ojo(o, b)
        _pestanas(o, b)

    return coser


def _cejas_canosas(o: Obra, b: Bulto) -> None:
    b.cordon(o, [(0.2, 0.14), (0.42, 0.24), (0.66, 0.24)], [0.05, 0.075, 0.03], BLANCO, alza=0.05)


ELENCO = {
    "fresa": Figura(
        COLOR["fresa"],
        COLOR["fresa"],
        _cabeza_de_fresa,
        _vestido_de_fresa,
        VERDE,
        piernas=BLANCO,
        manos=BLANCO,
        cabeza=FRESA,
        torso=VESTIDO,
        rubor="#ffc9c0",
        ladeo=-7,
        cara=Cara((_con_pestanas(caras.ojo_feliz), _con_pestanas(caras.ojo)), caras.boca_abierta),
        brazos=(52, 35),
        lleva=(_abanico, None),
    ),
    "maracuya": Figura(
        COLOR["maracuya"],
        oscuro(COLOR["maracuya"], 0.1),
        _cabeza_de_maracuya,
        _guerrera,
        "#3a2a20",
        piernas="#4f6b2f",
        manos=BLANCO,
        cara=Cara(caras.ojo, None, _cejas_canosas),
        brazos=(20, 48),
        lleva=(None, _medio_maracuya),
    ),
    "arepa": Figura(
        "#fbf1d9",
        COLOR["arepa"],
        _cabeza_de_arepa,
        _delantal,
        ROJO,
        cabeza=AREPA,
        torso=VESTIDO,
        ladeo=4,
        cara=Cara(_con_pestanas(caras.ojo_feliz), partial(caras.boca_abierta, talla=1.2)),
        brazos=(60, 40),
        lleva=(_cuchara, None),
    ),
    "aguacate": Figura(
        "#d9e58a",
        "#2f6b2f",
        _cuerpo_de_aguacate,
        lambda o: None,
        "#6e3a22",
        piernas="#2f6b2f",
        manos=COLOR["aguacate"],
        cabeza=AGUACATE,
        torso=Bulto(CAMISA.perfil * (0.6, 1), 0.3),
        cara=Cara(caras.ojo, None, caras.ceja_alta),
        hombros=1.02,
        brazos=(24, 152),
        lleva=(_baston, None),
    ),
    "arandano": Figura(
        COLOR["arandano"],
        "#3560b5",
        _cabeza_de_arandano,
        _perlas,
        "#e86a8a",
        manos=BLANCO,
        torso=VESTIDO,
        rubor="#ff9ec4",
        ladeo=5,
        cara=Cara(_con_pestanas(caras.ojo_entornado), caras.trompita, caras.ceja_alta),
        brazos=(40, 72),
        lleva=(None, _cartera),
    ),
    "mora": Figura(
        claro(COLOR["mora"], 0.3),
        oscuro(COLOR["mora"], 0.15),
        _cabeza_de_mora,
        _chaleco,
        "#33283d",
        piernas="#33283d",
        manos=BLANCO,
        cara=Cara(caras.ojo, caras.media_sonrisa),
        brazos=(70, 42),
        lleva=(_puntero, _libro),
    ),
}


def sospechoso(nombre: str) -> Lamina:
    return Lamina(
        f"s_{nombre}", (300, 400), ELENCO[nombre].entera, encuadre(3, 1.86), LUCES, pelusa=4, calidad=86
    )
