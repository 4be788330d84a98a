"""JSON for the worker, straight from `json`'s C half.

The package itself imports `re` and `enum`, which were a third of all that the worker imported to start.
"""

from __future__ import annotations

import _json
from typing import Any, NoReturn


class _ComoLeer:
    strict = True
    object_hook = object_pairs_hook = None
    parse_float = parse_constant = float
    parse_int = int


def _no_es_json(valor: object) -> NoReturn:
    raise TypeError(f"{type(valor).__name__} is not JSON data")


_c: Any = _json
_leer = _c.make_scanner(_ComoLeer)
_escribir = _c.make_encoder(None, _no_es_json, _c.encode_basestring_ascii, None, ":", ",", False, False, True)


def de_texto(texto: str) -> Any:
    return _leer(texto, 0)[0]


def a_texto(datos: Any) -> str:
    return "".join(_escribir(datos, 0))
