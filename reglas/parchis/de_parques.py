"""The rules that are Parqués's own: the jail, pairs, three tries, crowning and the soplo."""

from __future__ import annotations

from collections.abc import Sequence

from .posicion import CORONAR, NINGUNA, NUEVO, TERCERA, Jugada, Posicion, Turno, gastar
from .tablero import CASA, EXPUESTA, META, PASILLO, Formacion

INTENTOS = 3
_SACAN_TODAS = (1, 6)


class DeParques(Posicion):
    carcel = True
    casa = "la cárcel"

    def __init__(self, f: Formacion, sitios: list[int], soplar: bool) -> None:
        super().__init__(f, sitios)
        self.soplar = soplar

    def cuantos_dados(self, asiento: int) -> int:
        faltan = [self.sitios[pieza] for pieza in self.piezas_de(asiento) if self.sitios[pieza] != META]
        return 1 if len(faltan) == 1 and META - faltan[0] <= 6 else 2

    def intentos(self, t: Turno) -> int:
        """The tries at a pair that a seat about to roll has left; 0 if it has only the usual roll."""
        if t.racha or any(CASA < self.sitios[pieza] < META for pieza in self.piezas_de(t.asiento)):
            return 0
        return INTENTOS - t.fallidos

    def tirar(self, t: Turno, dados: Sequence[int]) -> Turno:
        dado, otro = dados[0], dados[1] if len(dados) == 2 else 0
        racha = t.racha + 1 if dado == otro else 0
        if not racha and self.intentos(t) > 1:
            return Turno(t.asiento, fallidos=t.fallidos + 1)
        if racha == TERCERA:
            dado = otro = 0
        elif racha:
            presas = [pieza for pieza in self.piezas_de(t.asiento) if self.sitios[pieza] == CASA]
            for pieza in presas if dado in _SACAN_TODAS else presas[:2]:
                self.llevar(pieza, 0)
            dado, otro = 0 if presas else dado, 0 if len(presas) > 1 else otro
        t = self._seguir(t.asiento, racha, dado, otro, NINGUNA)
        if self.soplar and (comen := [jugada[0] for jugada in t.jugadas if self.come(jugada)]):
            return t._replace(soplo=min(comen))
        return t

    def jugar(self, t: Turno, jugada: Jugada) -> Turno:
        pieza, pasos = jugada
        hasta = self.destino(jugada)
        comio = self.llevar(pieza, hasta)
        if hasta == META and self.gano(self.f.bando[pieza]):
            return Turno(t.asiento)
        if pasos == CORONAR:
            return Turno(self.f.siguiente(t.asiento))
        a_salvo = comio or (pieza == t.soplo and hasta >= PASILLO)
        dado, otro = gastar(t, pasos)
        return self._seguir(t.asiento, t.racha, dado, otro, NINGUNA if a_salvo else t.soplo)

    def legales(self, t: Turno) -> list[Jugada]:
        return self._jugadas(t.asiento, t.racha, t.dado, t.otro)

    def victimas(self, pieza: int, hasta: int) -> list[int]:
        celda = self.f.rutas[pieza][hasta]
        if (EXPUESTA[celda] or hasta == 0) and self.celdas[celda]:
            return self.rivales_en(celda, pieza)
        return []

    def _seguir(self, asiento: int, racha: int, dado: int, otro: int, soplo: int) -> Turno:
        if jugadas := self._jugadas(asiento, racha, dado, otro):
            return Turno(asiento, racha, NINGUNA, 0, dado, otro, 0, soplo, jugadas)
        if soplo != NINGUNA:
            self.poner(soplo, CASA)
        return Turno(asiento, racha) if racha else NUEVO[self.f.siguiente(asiento)]

    def _jugadas(self, asiento: int, racha: int, dado: int, otro: int) -> list[Jugada]:
        sitios = self.sitios
        if racha == TERCERA:
            return [(pieza, CORONAR) for pieza in self.piezas_de(asiento) if sitios[pieza] != META]
        if dado and otro:
            cuentas = [dado + otro, dado] if dado == otro else [dado + otro, dado, otro]
        elif dado or otro:
            cuentas = [dado + otro]
        else:
            return []
        piezas = self.piezas_de(asiento)
        return [(p, pasos) for pasos in cuentas for p in piezas if CASA < sitios[p] <= META - pasos]
