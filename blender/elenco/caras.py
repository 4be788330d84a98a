"""Faces. They are sewn about the middle of a head, so every doll can wear any of them."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from ..kit import curvas
from ..kit.obra import Obra
from ..kit.telas import brillo, liso, luz
from .costura import TINTA, Bulto, a_cada_lado, blando, disco

Rasgo = Callable[[Obra, Bulto], None]

OJO = (0.42, -0.07)
BOCA = -0.27
HILO = liso(TINTA)
# Its gloss is sewn on: real highlights would smudge at this size.
PUPILA = liso("#170b0b")
GARGANTA = liso("#6b1f24")
LENGUA = liso("#f4788a")
DIENTES = luz("#f4efe8")
LAGRIMA = brillo("#7cc8f5")


def _raya(*puntos: tuple[float, float], desde: tuple[float, float], radio: float) -> Rasgo:
    return lambda o, b: b.cordon(o, np.add(puntos, desde), radio, HILO)


_parpado = partial(_raya, desde=(OJO[0], OJO[1]), radio=0.036)
_ceja = partial(_raya, desde=(OJO[0], OJO[1] + 0.27), radio=0.027)
_labio = partial(_raya, desde=(0, BOCA), radio=0.027)


def _destello(o: Obra, b: Bulto, dx: float, dz: float, radio: float) -> None:
    # The light comes from one side, also in the mirrored eye.
    x = OJO[0] + dx * np.sign(o.marco[0, 0])
    b.parche(o, disco(x, OJO[1] + dz, radio), luz("#ffffff"), grosor=0.01, alza=0.07)


def ojo(o: Obra, b: Bulto, talla: float = 1) -> None:
    b.parche(o, disco(*OJO, 0.125 * talla, 0.155 * talla), PUPILA, grosor=0.06)
    _destello(o, b, -0.04 * talla, 0.06 * talla, 0.052 * talla)
    _destello(o, b, 0.045 * talla, -0.06 * talla, 0.022 * talla)


def _ojo_pelado(o: Obra, b: Bulto, pupila: float = 0.105) -> None:
    b.parche(o, disco(*OJO, 0.18, 0.2), HILO, grosor=0.01)
    b.parche(o, disco(*OJO, 0.158, 0.178), DIENTES, grosor=0.03, alza=0.01)
    b.parche(o, disco(*OJO, pupila, pupila * 1.12), PUPILA, alza=0.04)
    _destello(o, b, -0.035, 0.04, pupila * 0.3)


def ojo_entornado(o: Obra, b: Bulto, caida: float = 0) -> None:
    """Half shut; `caida` lowers the lid towards the nose."""
    contorno = curvas.ovalo(0.13, 0.15)
    contorno[:, 1] = np.minimum(contorno[:, 1], 0.05 + caida * contorno[:, 0])
    b.parche(o, contorno + OJO, PUPILA, grosor=0.05)
    tapa = [(x, 0.06 + caida * x) for x in (-0.17, 0, 0.18)]
    b.cordon(o, np.add(tapa, OJO), 0.03, HILO, alza=0.04)
    _destello(o, b, -0.04, -0.025, 0.03)


def _ojo_lloroso(o: Obra, b: Bulto) -> None:
    ojo(o, b, 1.15)
    b.cordon(
        o,
        np.add(OJO, [(-0.11, -0.15), (0.02, -0.19), (0.15, -0.14)]),
        [0.02, 0.04, 0.045],
        LAGRIMA,
        alza=0.06,
    )


def _ojo_en_llanto(o: Obra, b: Bulto) -> None:
    chorro = blando((-0.08, 0), (-0.09, -0.3), (-0.02, -0.46), (0.1, -0.38), (0.11, -0.02))
    b.parche(o, chorro + OJO, LAGRIMA, grosor=0.015)
    b.cordon(o, np.add(OJO, [(-0.15, 0.03), (0, 0.03), (0.17, -0.04)]), 0.038, HILO, alza=0.03)


def _ojo_de_estrella(o: Obra, b: Bulto) -> None:
    ojo(o, b, 1.35)
    b.parche(o, curvas.estrella(0.175, 4, 0.42) + OJO, luz("#ffd84a"), grosor=0.01, alza=0.09)


def _ojo_de_corazon(o: Obra, b: Bulto) -> None:
    b.parche(o, curvas.corazon(0.22) + OJO, brillo("#e8264f"), grosor=0.06)
    _destello(o, b, -0.09, 0.08, 0.035)


def _ojo_en_espiral(o: Obra, b: Bulto) -> None:
    b.cordon(o, curvas.arco(1, 1, 0, 760, 22) * np.linspace(0.015, 0.19, 22)[:, None] + OJO, 0.023, HILO)


def _ojo_apretado(o: Obra, b: Bulto) -> None:
    for z in (0.11, -0.1):
        _parpado((-0.11, 0), (0.13, z))(o, b)


ojo_feliz = _parpado((-0.14, -0.04), (-0.08, 0.06), (0, 0.09), (0.08, 0.06), (0.14, -0.04))
_ojo_cerrado = _parpado((-0.14, 0), (-0.07, -0.06), (0, -0.075), (0.07, -0.06), (0.14, 0))
_ojo_plano = _parpado((-0.14, 0), (0, 0), (0.15, 0))

ceja_alta = _ceja((-0.1, 0.04), (0, 0.08), (0.11, 0.04))
_ceja_triste = _ceja((-0.13, 0.06), (-0.02, 0), (0.13, -0.03))


sonrisa = _labio((-0.13, 0.04), (-0.07, -0.025), (0, -0.045), (0.07, -0.025), (0.13, 0.04))
media_sonrisa = _labio((-0.12, 0), (0, -0.04), (0.11, -0.01), (0.19, 0.07))
_puchero = _labio((-0.12, -0.08), (-0.06, -0.025), (0, -0.01), (0.06, -0.025), (0.12, -0.08))
_boca_recta = _labio((-0.11, -0.02), (0, -0.02), (0.11, -0.02))
_boca_torcida = _labio((-0.02, -0.05), (0.07, -0.01), (0.16, -0.02))
_boca_temblorosa = _labio(*((x / 12, -0.03 + 0.03 * (-1) ** x) for x in range(-2, 3)))


def boca_abierta(o: Obra, b: Bulto, talla: float = 1) -> None:
    contorno = blando((0, 0.025), (-0.16, 0.04), (-0.13, -0.1), (0, -0.17), (0.13, -0.1), (0.16, 0.04))
    b.parche(o, contorno * talla + (0, BOCA), GARGANTA, grosor=0.015)
    b.parche(o, disco(0, BOCA - 0.105 * talla, 0.09 * talla, 0.05 * talla), LENGUA, grosor=0.015, alza=0.015)


def _boca_redonda(o: Obra, b: Bulto, talla: float = 1) -> None:
    b.parche(o, disco(0, BOCA - 0.08, 0.09 * talla, 0.115 * talla), GARGANTA, grosor=0.015)


def _berrido(o: Obra, b: Bulto) -> None:
    contorno = blando((0, 0.07), (-0.15, 0), (-0.2, -0.2), (0, -0.21), (0.2, -0.2), (0.15, 0))
    b.parche(o, np.add(contorno, (0, BOCA)), GARGANTA, grosor=0.015)
    b.parche(o, disco(0, BOCA - 0.15, 0.11, 0.05), LENGUA, grosor=0.015, alza=0.015)


def _dientes(o: Obra, b: Bulto) -> None:
    centro = (0, BOCA - 0.06)
    b.parche(o, curvas.rectangulo(0.46, 0.2, 0.09) + centro, HILO, grosor=0.01)
    b.parche(o, curvas.rectangulo(0.41, 0.15, 0.07) + centro, DIENTES, grosor=0.015, alza=0.015)
    for x in (-0.1, 0, 0.1):
        b.cordon(o, np.add([(x, -0.07), (x, 0.07)], centro), 0.01, HILO, alza=0.03)


def _lengua_afuera(o: Obra, b: Bulto) -> None:
    contorno = blando((-0.1, -0.02), (-0.1, -0.19), (0.01, -0.27), (0.12, -0.19), (0.11, -0.02))
    b.parche(o, np.add(contorno, (0, BOCA)), liso("#ec5670"))
    b.cordon(o, [(0.005, BOCA - 0.04), (0.01, BOCA - 0.16)], 0.011, GARGANTA, alza=0.03)
    b.cordon(o, [(-0.18, BOCA + 0.04), (0, BOCA - 0.015), (0.18, BOCA + 0.04)], 0.027, HILO, alza=0.035)


def trompita(o: Obra, b: Bulto) -> None:
    for z, ancho in ((0.01, 0.075), (-0.075, 0.085)):
        b.parche(o, disco(0, BOCA + z, ancho, 0.055), brillo("#d62f4d"), grosor=0.06)


class Cara(NamedTuple):
    """A pair of features is (right of the picture, left); a single one is mirrored."""

    ojos: Rasgo | tuple[Rasgo, Rasgo]
    boca: Rasgo | None
    cejas: Rasgo | tuple[Rasgo, Rasgo] | None = None

    def coser(self, o: Obra, cabeza: Bulto) -> None:
        for lado in a_cada_lado(o):
            for rasgo in filter(None, (self.ojos, self.cejas)):
                (rasgo[lado < 0] if isinstance(rasgo, tuple) else rasgo)(o, cabeza)
        if self.boca:
            self.boca(o, cabeza)


# In the order of the sheet, which web/escenario/hojas.js repeats.
CARAS = {
    "normal": Cara(ojo, sonrisa),
    "parpadeo": Cara(_ojo_cerrado, sonrisa),
    "contenta": Cara(ojo_feliz, sonrisa),
    "feliz": Cara(ojo_feliz, partial(boca_abierta, talla=1.15)),
    "risa": Cara(_ojo_apretado, partial(boca_abierta, talla=1.55)),
    "guino": Cara((_ojo_apretado, ojo), boca_abierta),
    "estrellas": Cara(_ojo_de_estrella, partial(boca_abierta, talla=1.25)),
    "corazones": Cara(_ojo_de_corazon, boca_abierta),
    "beso": Cara(_ojo_cerrado, trompita, ceja_alta),
    "picara": Cara(
        ojo_entornado, media_sonrisa, (ceja_alta, _ceja((-0.12, -0.07), (0, -0.04), (0.12, -0.04)))
    ),
    "lengua": Cara((ojo, _ojo_apretado), _lengua_afuera),
    "sorpresa": Cara(_ojo_pelado, _boca_redonda, ceja_alta),
    "nervios": Cara(partial(_ojo_pelado, pupila=0.08), _dientes, _ceja_triste),
    "piensa": Cara(ojo, _boca_torcida, (ceja_alta, _ceja_triste)),
    "plana": Cara(_ojo_plano, _boca_recta),
    "triste": Cara(_ojo_lloroso, _puchero, _ceja_triste),
    "llanto": Cara(_ojo_en_llanto, _berrido, _ceja_triste),
    "rabia": Cara(partial(ojo_entornado, caida=0.5), _puchero),
    "dormida": Cara(_ojo_cerrado, partial(_boca_redonda, talla=0.6)),
    "mareo": Cara(_ojo_en_espiral, _boca_temblorosa),
}
