"""The rules that are Parchís's own: out on a 5, two to a square, barriers and bonuses."""

from __future__ import annotations

from collections.abc import Sequence

from .posicion import NINGUNA, NUEVO, PESO, TERCERA, Jugada, Posicion, Turno, gastar
from .tablero import CASA, EXPUESTA, META, PASILLO

SALIR = 5  # the steps that bring a piece out
PREMIO_COMER = 20
PREMIO_META = 10
BARRERA = 2 * sum(PESO)  # finds, in a cell, two pieces of any one seat


class DeParchis(Posicion):
    carcel = False
    casa = "la casa"

    def cuantos_dados(self, asiento: int) -> int:
        return self.f.colores

    def tirar(self, t: Turno, dados: Sequence[int]) -> Turno:
        dado, otro, repite = self.leer_dados(t.asiento, dados)
        racha = t.racha + 1 if repite else 0
        if racha == TERCERA:
            if t.ultima != NINGUNA and self.sitios[t.ultima] < PASILLO:
                self.poner(t.ultima, CASA)
            return Turno(self.f.siguiente(t.asiento))
        return self._seguir(t.asiento, racha, t.ultima, dado, otro, 0)

    def jugar(self, t: Turno, jugada: Jugada) -> Turno:
        pieza, pasos = jugada
        hasta = self.destino(jugada)
        premio = PREMIO_COMER if self.llevar(pieza, hasta) else PREMIO_META if hasta == META else 0
        if hasta == META and self.gano(self.f.bando[pieza]):
            return Turno(t.asiento)
        dado, otro = gastar(t, pasos)
        return self._seguir(t.asiento, t.racha, pieza, dado, otro, premio)

    def legales(self, t: Turno) -> list[Jugada]:
        return self._jugadas(t.asiento, t.dado, t.otro, t.premio)

    def victimas(self, pieza: int, hasta: int) -> list[int]:
        celda = self.f.rutas[pieza][hasta]
        if (EXPUESTA[celda] or hasta == 0) and self.celdas[celda]:
            return self.rivales_en(celda, pieza)[:1]
        return []

    def en_barrera(self, pieza: int) -> bool:
        return self.hay_barrera(pieza, self.sitios[pieza])

    def hay_barrera(self, pieza: int, sitio: int) -> bool:
        """Whether anyone's barrier stands at that position of the piece's route."""
        return CASA < sitio < META and self.celdas[self.f.rutas[pieza][sitio]] & BARRERA != 0

    def leer_dados(self, asiento: int, dados: Sequence[int]) -> tuple[int, int, bool]:
        """The steps of each die (0 for none), and whether the roll repeats."""
        if len(dados) == 2:
            return dados[0], dados[1], dados[0] == dados[1]
        if dados[0] != 6:
            return dados[0], 0, False
        return 6 if CASA in [self.sitios[pieza] for pieza in self.piezas_de(asiento)] else 7, 0, True

    def tope(self, pieza: int, pasos: int) -> int:
        """The position that stops a piece on the board from taking those steps; NINGUNA if none does."""
        desde = self.sitios[pieza]
        if desde + pasos > META:
            return META
        if self._avances([pieza], pasos):
            return NINGUNA
        return next((s for s in range(desde + 1, desde + pasos) if self.hay_barrera(pieza, s)), desde + pasos)

    def _seguir(self, asiento: int, racha: int, ultima: int, dado: int, otro: int, premio: int) -> Turno:
        if premio and (jugadas := self._jugadas(asiento, dado, otro, premio)):
            return Turno(asiento, racha, ultima, 0, dado, otro, premio, NINGUNA, jugadas)
        if (dado or otro) and (jugadas := self._jugadas(asiento, dado, otro, 0)):
            return Turno(asiento, racha, ultima, 0, dado, otro, 0, NINGUNA, jugadas)
        return Turno(asiento, racha, ultima) if racha else NUEVO[self.f.siguiente(asiento)]

    def _jugadas(self, asiento: int, dado: int, otro: int, premio: int) -> list[Jugada]:
        piezas = self.piezas_de(asiento)
        if premio:
            return self._avances(piezas, premio)
        jugadas = self._con_dado(piezas, dado) if dado else []
        if otro and otro != dado:
            jugadas += self._con_dado(piezas, otro)
            if dado and dado + otro == SALIR:
                jugadas += self._salidas(piezas)
        return jugadas

    def _con_dado(self, piezas: list[int], pasos: int) -> list[Jugada]:
        if pasos == SALIR:
            return self._salidas(piezas) or self._avances(piezas, pasos)
        jugadas = self._avances(piezas, pasos)
        if pasos >= 6 and self.f.colores == 1:
            return [jugada for jugada in jugadas if self.en_barrera(jugada[0])] or jugadas
        return jugadas

    def _salidas(self, piezas: list[int]) -> list[Jugada]:
        return [(pieza, SALIR) for pieza in piezas if self.sitios[pieza] == CASA and not self._tapada(pieza)]

    def _tapada(self, pieza: int) -> bool:
        """Two pieces of its side stand on its start."""
        salida = self.f.rutas[pieza][0]
        hay = self.celdas[salida]
        return (hay & BARRERA != 0 or _son_dos(hay)) and not self.rivales_en(salida, pieza)

    def _avances(self, piezas: list[int], pasos: int) -> list[Jugada]:
        sitios, celdas, rutas = self.sitios, self.celdas, self.f.rutas
        jugadas = []
        for pieza in piezas:
            desde = sitios[pieza]
            hasta = desde + pasos
            if desde == CASA or hasta > META:
                continue
            hay = 0
            for celda in rutas[pieza][desde + 1 : hasta + (hasta < META)]:
                hay = celdas[celda]
                if hay & BARRERA:
                    break
            else:
                if not hay or hasta == META or not _son_dos(hay):
                    jugadas.append((pieza, pasos))
        return jugadas


def _son_dos(hay: int) -> bool:
    """Whether a cell holds pieces of two seats."""
    return hay & (hay - 1) != 0
