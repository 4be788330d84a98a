"""Sin piedad: counts the deals, asks what teaches most, plans its walk, and accuses only when sure."""

from __future__ import annotations

from functools import lru_cache
from random import Random

from ...tipos import Calculo, Movimiento
from ..bits import CLASE_DE, CLASES, SOBRE, cuantas, mascara
from ..caminos import leer
from ..cartas import SOSPECHOSOS
from ..estado import Vista
from ..jugadas import cuarto_actual, de_tipo, pasadizo, tipos
from .comun import acusar, esquinas_sin_ver, mejor, ya_mostradas
from .conteo import Conteo, contar
from .logica import razonar
from .preguntas import Preguntas
from .rutas import Rutas

PRESUPUESTO = 20_000
# Dragging a rival off its route is worth a little, and showing it a face-down card costs more.
_POR_ESTORBAR, _POR_REGALAR = 0.01, 0.05


def jugar(vista: Vista, azar: Random) -> Calculo[Movimiento]:
    fase = vista["fase"]
    if fase == "mostrar":
        return mejor(de_tipo(vista, vista["mano"], fase), lambda m: -delata(vista, m["carta"]), azar)
    if fase == "mirar":
        return mejor(de_tipo(vista, vista["mano"], fase), lambda m: vista["resto"][m["cual"]] is None, azar)
    conteo = yield from contar(razonar(vista), PRESUPUESTO)
    if segura := solucion(conteo):
        return acusar(segura)
    abiertas = sin_acusar(vista)
    if len(abiertas) == 1:
        return abiertas[0]
    valores = yield from Plan(vista, conteo).valorar(abiertas)
    return abiertas[mejor(range(len(abiertas)), valores.__getitem__, azar)]


def solucion(conteo: Conteo) -> list[str] | None:
    seguras = [carta for carta, chances in conteo.donde.items() if chances[SOBRE] == 1]
    return seguras if len(seguras) == 3 else None


def sin_acusar(vista: Vista) -> list[Movimiento]:
    return [m for tipo in tipos(vista) if tipo != "acusar" for m in de_tipo(vista, vista["mano"], tipo)]


def delata(vista: Vista, carta: str) -> float:
    """How much showing a card tells the asker, from 0 to 1."""
    suyas = ya_mostradas(vista, vista["activo"])
    if carta in suyas:
        return 0.0
    clase = CLASE_DE[carta]
    # A room costs the asker a walk to ask about again; of the rest, one among many says least.
    precio = 0.7 if clase == 2 else 0.4
    precio += 0.25 / cuantas(CLASES[clase] & ~mascara(suyas))
    return precio - (0.1 if carta in ya_mostradas(vista) else 0.0)


@lru_cache(maxsize=2)
def _planear(
    conteo: Conteo, rivales: tuple[int, ...], tapadas: int, tercera_mano: bool, sin_ver: tuple[str, ...]
) -> tuple[Preguntas, Rutas]:
    """One turn's roll, walk and question all draw on the same plan."""
    preguntas = Preguntas(conteo, rivales, tapadas, tercera_mano)
    return preguntas, Rutas(preguntas, sin_ver)


class Plan:
    """The doubt that each move of the detective on turn can expect to clear, now and in the next turns."""

    def __init__(self, vista: Vista, conteo: Conteo) -> None:
        self._vista = vista
        asientos = len(vista["lugares"])
        self.preguntas, self.rutas = _planear(
            conteo,
            tuple((vista["activo"] + salto) % asientos for salto in range(1, asientos)),
            vista["resto"].count(None),
            vista["variante"] == "tercera_mano",
            tuple(esquinas_sin_ver(vista)),
        )

    def valorar(self, jugadas: list[Movimiento]) -> Calculo[list[float]]:
        yield self.preguntas.nodos
        valores = [self._valor(m) for m in jugadas]
        yield self.rutas.nodos
        return valores

    def _valor(self, m: Movimiento) -> float:
        vista, cuarto = self._vista, cuarto_actual(self._vista)
        aqui = leer(vista["lugares"][vista["activo"]])
        if m["t"] == "tirar":
            return self.rutas.tirar(aqui)
        if m["t"] == "ir":
            return self.rutas.ir(leer(m["a"]))
        if m["t"] == "pasadizo":
            return self.rutas.ir(pasadizo(vista) or aqui)
        if cuarto is None:
            return self.rutas.ir(aqui)
        despues = self.rutas.seguir(cuarto)
        if m["t"] == "terminar":
            return despues
        ganancia = self.preguntas.ganancia(m["sospechoso"], m["arma"], cuarto)
        return despues + ganancia * (1 + self._arrastre(m["sospechoso"], cuarto))

    def _arrastre(self, sospechoso: str, cuarto: str) -> float:
        """What naming a suspect does to the rival who tails it."""
        vista, rival = self._vista, list(SOSPECHOSOS).index(sospechoso)
        if rival not in self.preguntas.rivales or vista["fuera"][rival] or vista["lugares"][rival] == cuarto:
            return 0.0
        return -_POR_REGALAR if cuarto in esquinas_sin_ver(vista, rival) else _POR_ESTORBAR
