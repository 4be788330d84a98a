"""Realtime's wire formats: JSON objects at protocol 1.0.0; JSON arrays and binary broadcasts at 2.0.0."""

from __future__ import annotations

import json
import math
from typing import Any, NamedTuple

VERSIONES = ("1.0.0", "2.0.0")
_DEL_CLIENTE, _AL_CLIENTE = 3, 4  # the first byte of a binary broadcast
_CARGA_JSON = 1
_NOMBRE_MAXIMO = 255  # a binary frame gives each name's length in one byte
_HONDURA_MAXIMA = 32


class TramaInvalida(ValueError):
    pass


class Trama(NamedTuple):
    join_ref: str | None
    ref: str | None
    topic: str
    event: str
    payload: dict[str, Any]  # a broadcast's own "payload" may be bytes


def leer(datos: str | bytes) -> Trama:
    try:
        trama = _leer_texto(datos) if isinstance(datos, str) else _leer_binaria(datos)
        nombres = (trama.topic, trama.event, trama.join_ref or "", trama.ref or "")
        if isinstance(trama.payload, dict) and all(len(str(n).encode()) <= _NOMBRE_MAXIMO for n in nombres):
            return trama._replace(topic=str(trama.topic), event=str(trama.event))
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise TramaInvalida from error
    raise TramaInvalida


def escribir(trama: Trama, version: str) -> str | bytes | None:
    """None for a binary broadcast to a client whose protocol has no form for one."""
    carga = trama.payload.get("payload")
    if not isinstance(carga, bytes):
        return json.dumps(trama._asdict() if version == "1.0.0" else trama, separators=(",", ":"))
    if version == "1.0.0":
        return None
    tema, evento = trama.topic.encode(), str(trama.payload["event"]).encode()
    return bytes((_AL_CLIENTE, len(tema), len(evento), 0, 0)) + tema + evento + carga


def _leer_texto(texto: str) -> Trama:
    datos = _json(texto)
    if isinstance(datos, dict):
        datos = [datos.get("join_ref"), datos.get("ref"), datos["topic"], datos["event"], datos["payload"]]
    return Trama(*datos)


def _leer_binaria(datos: bytes) -> Trama:
    tipo, *largos, codificacion = datos[:7]
    if tipo != _DEL_CLIENTE or len(datos) < 7 + sum(largos):
        raise TramaInvalida
    campos, desde = [], 7
    for largo in largos:
        campos.append(datos[desde : desde + largo].decode())
        desde += largo
    join_ref, ref, tema, evento, _metadatos = campos
    carga = _json(datos[desde:].decode()) if codificacion == _CARGA_JSON else datos[desde:]
    return Trama(join_ref, ref, tema, "broadcast", {"type": "broadcast", "event": evento, "payload": carga})


def _json(texto: str) -> Any:
    """Only what can be written again for a browser: no NaN, and no nesting near the recursion limit."""
    datos = json.loads(texto)
    nivel = [datos]
    for _ in range(_HONDURA_MAXIMA):
        if any(isinstance(valor, float) and not math.isfinite(valor) for valor in nivel):
            break
        grupos = [v.values() if isinstance(v, dict) else v for v in nivel if isinstance(v, dict | list)]
        nivel = [valor for grupo in grupos for valor in grupo]
        if not nivel:
            return datos
    raise TramaInvalida
