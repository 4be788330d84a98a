"""The part of medir_repaso that runs on either commit's rules, in CPython or in Pyodide.

It goes through the worker's door, so its times include the JSON.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from statistics import median
from typing import Any

from reglas import despacho

_ULTIMAS = 20  # moves timed
_SIN_MEDIR = 8  # entries that the background has not reached when a match ends
_ENTRADAS_POR_TRAMO = 120


class Obrero:
    """Runs jobs as the worker does, and keeps its longest slice."""

    def __init__(self, reloj: Callable[[], float]) -> None:
        self.reloj = reloj
        self.rodaja = 0.0

    def pedir(self, nombre: str, **argumentos: Any) -> Any:
        despacho.encargar(f"1 {nombre} {json.dumps(argumentos)}")
        while True:
            inicio = self.reloj()
            texto = despacho.avanzar("1")
            self.rodaja = max(self.rodaja, self.reloj() - inicio)
            if texto.startswith("{"):
                respuesta = json.loads(texto)
                if "error" in respuesta:
                    raise RuntimeError(respuesta)
                return respuesta["valor"]


class Revisor:
    """The calls of web/maestro/revisor.js, in its order."""

    def __init__(self, pedir: Callable[..., Any], partida: Any) -> None:
        self._pedir, self._partida = pedir, partida
        self._cabecera = {**partida, "jugadas": []}
        self._paradas: dict[int, Any] = {0: None}
        self._medidas: list[Any] = []
        self._comentarios: list[Any] = []

    def medir(self, hasta: int) -> Any:
        while (n := max(self._paradas)) < hasta:
            jugadas = self._partida["jugadas"][n : min(hasta, n + _ENTRADAS_POR_TRAMO)]
            tramo = self._pedir(
                "maestro.medir",
                partida=self._cabecera,
                posicion=self._paradas[n],
                jugadas=jugadas,
                sabidas={},
            )
            self._paradas[tramo["posicion"]["n"]] = tramo["posicion"]
            self._medidas += tramo["medidas"]
        return self._resumir()

    def graficar(self) -> Any:
        revision = self.medir(len(self._partida["jugadas"]))
        if not revision["curvas"]:
            self._pedir("maestro.repasar", partida=self._partida)
        return revision

    def comentar(self, revision: Any) -> Any:
        while faltan := next((j["faltan"] for j in revision["jugadores"] if j["faltan"]), None):
            for n in faltan:
                desde = max(parada for parada in self._paradas if parada <= n)
                tramo = {"posicion": self._paradas[desde], "jugadas": self._partida["jugadas"][desde : n + 1]}
                self._comentarios.append(self._pedir("maestro.comentar", partida=self._cabecera, **tramo))
            revision = self._resumir()
        return revision

    def _resumir(self) -> Any:
        return self._pedir(
            "maestro.resumir", partida=self._cabecera, medidas=self._medidas, comentarios=self._comentarios
        )


def _en_la_mesa(partida: Any, reloj: Callable[[], float]) -> dict[str, float]:
    """Resuming, before anything else has warmed a cache with this log; and a move near its end."""
    pedir, jugadas, cabecera = Obrero(reloj).pedir, partida["jugadas"], {**partida, "jugadas": []}
    abierta = reloj()
    pedir("partida.abrir", partida=partida, mira=0)
    retomar = reloj() - abierta
    antes = pedir("partida.abrir", partida={**partida, "jugadas": jugadas[:-_ULTIMAS]}, mira=0)
    posicion, inicio = antes["cuadro"]["posicion"], reloj()
    for entrada in jugadas[-_ULTIMAS:]:
        avance = pedir("partida.seguir", partida=cabecera, posicion=posicion, jugadas=[entrada], mira=0)
        posicion = avance["escenas"][-1]["cuadro"]["posicion"]
    return {"jugada": (reloj() - inicio) / _ULTIMAS, "retomar": retomar}


def tomar_muestra(archivo: str, que: str, reloj: Callable[[], float]) -> dict[str, float]:
    """Seconds. `que`: "mesa" for a move and resuming, "frio" for a review, "recien" for one just played.

    "crece" gives those of "mesa" over the same at a tenth of the log, taking turns to meet the same load.
    """
    partida, obrero = json.loads(Path(archivo).read_text(encoding="utf-8")), Obrero(reloj)
    jugadas = partida["jugadas"]
    if que == "mesa":
        veces = [_en_la_mesa(partida, reloj) for _ in range(3)]
        return {"jugada": veces[0]["jugada"], "retomar": min(vez["retomar"] for vez in veces)}
    if que == "crece":
        corta = {**partida, "jugadas": jugadas[: len(jugadas) // 10]}
        pares = [(_en_la_mesa(partida, reloj), _en_la_mesa(corta, reloj)) for _ in range(5)]
        return {
            f"{c}_x": median(toda[c] / decima[c] for toda, decima in pares) for c in ("jugada", "retomar")
        }

    servicio = import_module("reglas.maestro.servicio")
    obrero.pedir("partida.abrir", partida=partida, mira=0)
    obrero.rodaja, inicio = 0.0, reloj()
    revisor = Revisor(obrero.pedir, partida)
    if que == "recien":
        revisor.comentar(revisor.medir(len(jugadas) - _SIN_MEDIR))
        inicio = reloj()
        revision = revisor.graficar()
        grafica = reloj() - inicio
        revisor.comentar(revision)
        return {"grafica": grafica, "entero": reloj() - inicio, "rodaja_en_pyodide": obrero.rodaja}
    if hasattr(servicio, "revisar"):  # the released review was one job
        obrero.pedir("maestro.revisar", partida=partida)
    else:
        revisor.comentar(revisor.graficar())
    return {"repaso": reloj() - inicio, "rodaja": obrero.rodaja}
