"""The mailbox's four calls, on SQLite. buzon.sql is the same on Postgres, held to the same tests."""

from __future__ import annotations

import hashlib
import re
import sqlite3
import threading
import time
from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from typing import Any

from .timbre import Timbre, es_firma

_DIA = 86_400
MAX_LETRAS = 128_000
_LETRAS_POR_BUZON = 4_000_000
_LETRAS_POR_TANDA = 256_000
_BUZONES, _APARATOS, _CASILLAS, _HUELLAS = 64, 8, 48, 1000
_LLAMADAS_POR_MINUTO, _TIMBRES_POR_MINUTO = 300, 6
_CADUCA, _CEDE = 180 * _DIA, 7 * _DIA
_LARGO_DE_LLAVE, _LARGO_DE_HUELLA = 43, 16

# The two counts are for the minute that began at `visto`. A write that was answered survives a kill.
_ESQUEMA = """
pragma journal_mode = wal;
pragma synchronous = normal;
pragma foreign_keys = on;
create table if not exists buzones (
  id text primary key, visto integer not null,
  llamadas integer not null default 0, timbres integer not null default 0
);
create table if not exists sobres (
  buzon text not null references buzones on delete cascade, aparato text not null, casilla text not null,
  visto integer not null, huella text not null, letras integer not null, sobre text not null,
  primary key (buzon, aparato, casilla)
);
"""

Respuesta = dict[str, Any]


class _Negativa(Exception):
    """Its argument is the cause."""


class Casillero:
    """Every couple's box. With no `archivo` it lives in memory, and with no `timbre` it rings nobody."""

    def __init__(
        self, archivo: Path | None = None, timbre: Timbre | None = None, abierto: bool = True
    ) -> None:
        self.timbre, self.abierto = timbre, abierto
        self._turno = threading.Lock()
        self.base = sqlite3.connect(archivo or ":memory:", isolation_level=None, check_same_thread=False)
        self.base.executescript(_ESQUEMA)
        self.funciones: dict[str, tuple[Callable[..., Respuesta], tuple[str, ...]]] = {
            "mesa_dejar": (self._dejar, ("llave", "aparato", "casilla", "sobre")),
            "mesa_recoger": (self._recoger, ("llave", "aparato", "tengo")),
            "mesa_timbrar": (self._timbrar, ("llave", "destino", "firma")),
            "mesa_latir": (self._latir, ("llave",)),
        }

    def atender(self, nombre: str, argumentos: dict[str, Any]) -> Respuesta:
        """One call, in one transaction. A refusal is an answer, and still counts towards the rate."""
        funcion, parametros = self.funciones[nombre]
        with self._turno, self.base:
            self.base.execute("begin immediate")
            try:
                return {"ok": True, **funcion(*map(argumentos.get, parametros))}
            except _Negativa as negativa:
                return {"ok": False, "causa": str(negativa)}

    def cerrar(self) -> None:
        with self._turno:
            self.base.close()

    def _dejar(self, llave: Any, aparato: Any, casilla: Any, sobre: Any) -> Respuesta:
        _exigir(not isinstance(sobre, str) or len(sobre) <= MAX_LETRAS, "grande")
        _exigir(_es_huella(aparato) and _es_huella(casilla))
        _exigir(sobre is None or _es_base64(sobre, _LARGO_DE_HUELLA, MAX_LETRAS))
        buzon = _id_de(llave)
        existe, lugar = self._anotar(buzon), (buzon, aparato, casilla)
        if sobre is None:
            self._sql("delete from sobres where (buzon, aparato, casilla) = (?, ?, ?)", *lugar)
            return {}
        if not existe:
            if veto := self._veto():
                raise _Negativa(veto)
            self._sql("insert into buzones values (?, ?, 1, 0)", buzon, _ahora())
        self._hacer_sitio(*lugar, len(sobre))
        fila = (*lugar, _ahora(), sobre[:_LARGO_DE_HUELLA], len(sobre), sobre)
        self._sql("replace into sobres values (?, ?, ?, ?, ?, ?, ?)", *fila)
        return {}

    def _hacer_sitio(self, buzon: str, aparato: str, casilla: str, letras: int) -> None:
        """Devices that have been away for a week give way, the longest away first."""
        demas = self._sql(
            "select aparato, count(*), sum(letras), max(visto) from sobres"
            " where buzon = ? and (aparato, casilla) <> (?, ?) group by aparato order by max(visto)",
            *(buzon, aparato, casilla),
        )
        _exigir(all(casillas < _CASILLAS for quien, casillas, *_ in demas if quien == aparato), "lleno")
        letras += sum(suyas for _, _, suyas, _ in demas)
        otros = [fila for fila in demas if fila[0] != aparato]
        while len(otros) >= _APARATOS or letras > _LETRAS_POR_BUZON:
            _exigir(bool(otros) and otros[0][3] < _ahora() - _CEDE, "lleno")
            ausente, _, suyas, _ = otros.pop(0)
            letras -= suyas
            self._sql("delete from sobres where (buzon, aparato) = (?, ?)", buzon, ausente)

    def _recoger(self, llave: Any, aparato: Any, tengo: Any) -> Respuesta:
        _exigir(not isinstance(tengo, list) or len(tengo) <= _HUELLAS, "grande")
        _exigir(_es_huella(aparato) and isinstance(tengo, list) and all(map(_es_huella, tengo)))
        buzon, ahora = _id_de(llave), _ahora()
        self._anotar(buzon)
        self._sql(
            "update sobres set visto = ? where (buzon, aparato) = (?, ?) and visto < ?",
            *(ahora, buzon, aparato, ahora - _DIA),
        )
        self._sql("delete from sobres where buzon = ? and visto < ?", buzon, ahora - _CADUCA)
        # The smallest first, so that a move never waits for a ledger.
        todos = self._sql(
            "select letras, aparato, casilla, huella, rowid from sobres where buzon = ? order by 1, 2, 3",
            buzon,
        )
        leidas, guardadas = set(tengo), {huella for *_, huella, _ in todos}
        nuevos = [(n, fila) for n, de, _, huella, fila in todos if de != aparato and huella not in leidas]
        caben = sum(suma <= _LETRAS_POR_TANDA for suma in accumulate(n for n, _ in nuevos))
        return {
            "sobres": [
                self._sql("select sobre from sobres where rowid = ?", f)[0][0] for _, f in nuevos[:caben]
            ],
            "mas": caben < len(nuevos),
            "sobran": [huella for huella in tengo if huella not in guardadas],
            "mios": {casilla: huella for _, de, casilla, huella, _ in todos if de == aparato},
        }

    def _timbrar(self, llave: Any, destino: Any, firma: Any) -> Respuesta:
        buzon = _id_de(llave)
        _exigir(isinstance(destino, str) and isinstance(firma, str) and es_firma(firma))
        if self.timbre is None:
            raise _Negativa("mudo")
        _exigir(self.timbre.admite(destino), "destino")
        _exigir(self._anotar(buzon))
        ((timbres,),) = self._sql("select timbres from buzones where id = ?", buzon)
        _exigir(timbres < _TIMBRES_POR_MINUTO, "ritmo")
        self._sql("update buzones set timbres = timbres + 1 where id = ?", buzon)
        self.timbre.tocar(destino, firma)
        return {}

    def _latir(self, llave: Any) -> Respuesta:
        veto = self._veto()
        tiene = _es_llave(llave) and self._sql("select 1 from buzones where id = ?", _id_de(llave))
        return {"veto": None if tiene else veto, "timbre": self.timbre is not None}

    def _anotar(self, buzon: str) -> bool:
        """Count a call, and say whether there is such a box."""
        self._sql(
            "update buzones set visto = ?, llamadas = 0, timbres = 0 where id = ? and abs(? - visto) >= 60",
            *(_ahora(), buzon, _ahora()),
        )
        self._sql("update buzones set llamadas = llamadas + 1 where id = ?", buzon)
        filas = self._sql("select llamadas from buzones where id = ?", buzon)
        _exigir(not filas or filas[0][0] <= _LLAMADAS_POR_MINUTO, "ritmo")
        return bool(filas)

    def _veto(self) -> str | None:
        """Clear out expired boxes, and say why a new one would be refused."""
        self._sql("delete from buzones where visto < ?", _ahora() - _CADUCA)
        ((buzones,),) = self._sql("select count(*) from buzones")
        return "cerrado" if not self.abierto else "lleno" if buzones >= _BUZONES else None

    def _sql(self, orden: str, *valores: object) -> list[Any]:
        return self.base.execute(orden, valores).fetchall()


def _ahora() -> int:
    return int(time.time())


def _exigir(condicion: bool, causa: str = "invalido") -> None:
    if not condicion:
        raise _Negativa(causa)


def _es_base64(texto: object, minimo: int, maximo: int) -> bool:
    return (
        isinstance(texto, str) and minimo <= len(texto) <= maximo and not re.search(r"[^A-Za-z0-9_-]", texto)
    )


def _es_huella(texto: object) -> bool:
    return _es_base64(texto, _LARGO_DE_HUELLA, _LARGO_DE_HUELLA)


def _es_llave(texto: object) -> bool:
    return _es_base64(texto, _LARGO_DE_LLAVE, _LARGO_DE_LLAVE)


def _id_de(llave: Any) -> str:
    """A box is stored under its token's hash, so that a copy of the database opens none."""
    _exigir(_es_llave(llave))
    return hashlib.sha256(llave.encode()).hexdigest()
