"""Writing a site into a folder, touching only the files that a build wrote.

`sw.js` begins with the list of its build's files, and has done so in every release. While a build is
writing, a hidden file names what it may leave behind, so that the next can pick up after it.
"""

from __future__ import annotations

import json
import os
from collections.abc import Collection
from pathlib import Path

from .fuentes import Archivos, ErrorDeConstruccion, huella

_LISTA = "sw.js"
ENCABEZADO = b"self.LISTA="
_A_MEDIAS = ".construyendo.json"
_NOMBRADOS = 12
# The first release listed these without their hashes.
_SENALES_SIN_HUELLA = {
    "index.html": 'location.replace("mesa.html" + location.search + location.hash)',
    "mesa.html": "globalThis.__sitio=",
    "galeria.html": "globalThis.__sitio=",
    "manifest.webmanifest": '"start_url":"mesa.html"',
    "licencias.txt": "La Mesa bundles the following works.",
    "rele.json": '{"rele":false}',
}


def escribir(destino: Path, archivos: Archivos, intocables: Collection[str] = ()) -> None:
    """Write `archivos` in order, then remove the last build's others, outside the `intocables` folders."""
    try:
        propios = {nombre for nombre in _propios(destino) if nombre.split("/")[0] not in intocables}
        nuevos = {n: contenido for n, contenido in archivos.items() if not _dice(destino / n, contenido)}
        estorbos = (_estorbo(destino, nombre, propios) for nombre in nuevos)
        if ajenos := sorted({estorbo for estorbo in estorbos if estorbo}):
            resto = f" y {len(ajenos) - _NOMBRADOS} más" if len(ajenos) > _NOMBRADOS else ""
            raise ErrorDeConstruccion(
                f"No se escribió nada: en «{destino}» hay archivos que no son de La Mesa, y el sitio los "
                f"reemplazaría: {', '.join(ajenos[:_NOMBRADOS])}{resto}. Muévelos, o escoge otra carpeta."
            )
        _poner(destino / _A_MEDIAS, json.dumps(sorted({*propios, *archivos})).encode())
        for nombre, contenido in nuevos.items():
            _poner(destino / nombre, contenido)
        for nombre in propios - archivos.keys():
            if (destino / nombre).is_file():
                (destino / nombre).unlink()
        (destino / _A_MEDIAS).unlink(missing_ok=True)
    except OSError as error:
        raise ErrorDeConstruccion(f"No se pudo escribir en «{destino}»: {error.strerror}.") from error


def _propios(destino: Path) -> set[str]:
    """What the last build wrote, if nobody has put something else there since."""
    nombres: list[str] = []
    lista = _leer_json(destino / _LISTA, ENCABEZADO)
    if isinstance(lista, dict) and lista.keys() >= {"version", "paginas", "archivos"}:
        huellas = lista.get("huellas", {})
        nombres.append(_LISTA)
        for direccion in ["rele.json", *lista["paginas"], *huellas, *lista["archivos"]]:
            nombre, _, de_modelo = direccion.partition("?v=")
            if (destino / nombre).is_file():
                contenido, anotada = (destino / nombre).read_bytes(), huellas.get(nombre, de_modelo)
                senal = _SENALES_SIN_HUELLA.get(nombre, "").encode()
                if huella(contenido).startswith(anotada) if anotada else senal in contenido:
                    nombres.append(nombre)
    if isinstance(a_medias := _leer_json(destino / _A_MEDIAS), list):
        nombres += a_medias
    return {nombre for nombre in nombres if (destino / nombre).resolve().is_relative_to(destino.resolve())}


def _leer_json(ruta: Path, encabezado: bytes = b"") -> object:
    """What the file's first line holds after `encabezado`, or None."""
    linea = ruta.read_bytes().split(b"\n")[0] if ruta.is_file() else b""
    try:
        return json.loads(linea[len(encabezado) :].rstrip(b";\r")) if linea.startswith(encabezado) else None
    except ValueError:
        return None


def _estorbo(destino: Path, nombre: str, propios: set[str]) -> str | None:
    """Someone else's file at that path, or where one of its folders must go."""
    for carpeta in Path(nombre).parents:
        if os.path.lexists(destino / carpeta) and not (destino / carpeta).is_dir():
            return carpeta.as_posix()
    return nombre if os.path.lexists(destino / nombre) and nombre not in propios else None


def _dice(ruta: Path, contenido: bytes) -> bool:
    return ruta.is_file() and ruta.read_bytes() == contenido


def _poner(ruta: Path, contenido: bytes) -> None:
    ruta.parent.mkdir(parents=True, exist_ok=True)
    a_medias = ruta.with_name(f".{ruta.name}.{os.getpid()}")
    a_medias.write_bytes(contenido)
    a_medias.replace(ruta)
