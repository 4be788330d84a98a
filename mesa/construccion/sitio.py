"""Putting the site together, and writing it."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from reglas import JUEGOS
from reglas.munecos import COLORES, MUNECOS
from reglas.registro import CARPETAS

from .. import supabase
from ..buzon import SQL
from . import motor, nodo
from .escritura import ENCABEZADO, escribir
from .fuentes import AQUI, MODELOS, REGLAS, WEB, Archivos, ErrorDeConstruccion, huella, leer
from .inicios import inicios_de
from .licencias import licencias
from .paquete_web import CARPETA, OBRERO, SIN_RED, TRAMOYA, PaqueteWeb, empaquetar


def construir(destino: Path, entorno: Mapping[str, str] = os.environ) -> None:
    """Write the whole site. It refuses to replace a file that no build wrote."""
    if destino.exists() and not destino.is_dir():
        raise ErrorDeConstruccion(f"«{destino}» es un archivo; el sitio necesita una carpeta.")
    version, linea = _version(entorno), _supabase(entorno)
    modelos = leer(MODELOS)
    huellas = {nombre: huella(contenido)[:6] for nombre, contenido in modelos.items()}
    web = empaquetar(huellas)
    guion_sin_red = web.archivos.pop(web.direcciones[SIN_RED])
    archivos = dict(web.archivos)
    sitio = {
        "version": version,
        "supabase": linea,
        "munecos": MUNECOS,
        "colores": COLORES,
        "modelos": huellas,
        "estilos": {e.split("/")[-2]: d for e, d in web.direcciones.items() if _es_estilo_suelto(e)},
        "juegos": {
            nombre: _juego(nombre, web, archivos)
            for nombre in JUEGOS
            if f"juegos/{CARPETAS[nombre]}/vista.css" in web.direcciones
        },
        "retos": _dato(archivos, WEB / "aprender" / "retos.txt"),
        "tramoya": web.direcciones[TRAMOYA],
        "motor": _motor(web, archivos),
    }
    paginas = _paginas(sitio, web)
    paginas["licencias.txt"] = licencias(web.librerias).encode()
    otros = {"rele.json": _json({"rele": False}), SQL.name: SQL.read_bytes()}
    lista = {
        "version": version,
        "paginas": list(paginas),
        "archivos": [*archivos, *(_modelo(sitio, nombre) for nombre in modelos)],
        "huellas": {nombre: huella(contenido) for nombre, contenido in (otros | paginas).items()},
    }
    # Writing the renders over themselves would undo one that finished during the build.
    en_su_sitio = (destino / "modelos").resolve() == MODELOS
    if not en_su_sitio:
        archivos |= {f"modelos/{nombre}": contenido for nombre, contenido in modelos.items()}
    # The pages and the service worker go last, so that they never name a file that is not there yet.
    archivos |= otros | paginas | {"sw.js": ENCABEZADO + _json(lista) + b";\n" + guion_sin_red}
    escribir(destino, archivos, intocables=["modelos"] if en_su_sitio else [])


def esta_al_dia(destino: Path, entorno: Mapping[str, str] = os.environ) -> bool:
    ultimo = destino / "sw.js"
    return ultimo.is_file() and f'"version":"{_version(entorno)}"' in ultimo.read_text(encoding="utf-8")


def _version(entorno: Mapping[str, str]) -> str:
    return huella(
        *map(leer, (REGLAS, WEB, MODELOS, AQUI)),
        nodo.manifiestos(),
        SQL.read_bytes(),
        _json(_supabase(entorno)),
    )


def _supabase(entorno: Mapping[str, str]) -> Any:
    try:
        return supabase.configuracion(entorno)
    except ValueError as error:
        raise ErrorDeConstruccion(str(error)) from error


def _es_estilo_suelto(entrada: str) -> bool:
    return entrada.endswith(".css") and not entrada.startswith(("paginas/", "juegos/"))


def _juego(nombre: str, web: PaqueteWeb, archivos: Archivos) -> dict[str, Any]:
    juego, carpeta, inicios = JUEGOS[nombre], CARPETAS[nombre], inicios_de(nombre)
    return {
        **juego.ficha,
        "opciones": juego.opciones,
        "carpeta": carpeta,
        "tarjeta": next(otro for otro in JUEGOS if JUEGOS[otro].ficha["nombre"] == juego.ficha["nombre"]),
        "reglas": juego.version,
        "vista": web.precargas(f"juegos/{carpeta}/vista.js"),
        "estilo": web.direcciones[f"juegos/{carpeta}/vista.css"],
        "leccion": _dato(archivos, WEB / "juegos" / carpeta / f"leccion-{nombre}.json"),
        "inicios": _con_huella(archivos, f"inicios-{nombre}.json", _json(inicios))["url"],
    }


def _dato(archivos: Archivos, ruta: Path) -> str | None:
    """The address of a file that a page fetches, if there is one."""
    return _con_huella(archivos, ruta.name, ruta.read_bytes())["url"] if ruta.is_file() else None


def _motor(web: PaqueteWeb, archivos: Archivos) -> dict[str, Any]:
    python, carpeta = motor.paquetes_de_python(), motor.carpeta()
    return {
        "obrero": web.direcciones[OBRERO],
        "guion": _con_huella(archivos, "pyodide.js", (carpeta / motor.GUION).read_bytes()),
        "binario": _con_huella(archivos, "pyodide.wasm", (carpeta / motor.BINARIO).read_bytes()),
        "python": {n: _con_huella(archivos, f"python-{n}.bin", contenido) for n, contenido in python.items()},
    }


def _con_huella(archivos: Archivos, nombre: str, contenido: bytes) -> dict[str, Any]:
    """Add a file to the site under its hashed name."""
    base, extension = nombre.rsplit(".", 1)
    url = f"{CARPETA}/{base}-{huella(contenido)}.{extension}"
    archivos[url] = contenido
    return {"url": url, "bytes": len(contenido)}


def _modelo(sitio: dict[str, Any], nombre: str) -> str:
    if nombre not in sitio["modelos"]:
        raise ErrorDeConstruccion(f"Una plantilla pide public/modelos/{nombre}, que no existe.")
    return f"modelos/{nombre}?v={sitio['modelos'][nombre]}"


def _paginas(sitio: dict[str, Any], web: PaqueteWeb) -> Archivos:
    jinja = Environment(
        loader=FileSystemLoader(WEB, encoding="utf-8"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "ensure_ascii": False}
    jinja.globals.update(sitio=sitio, web=web, modelo=lambda nombre: _modelo(sitio, nombre))
    return {
        ruta.stem: jinja.get_template(f"paginas/{ruta.name}").render(pagina=ruta.stem.split(".")[0]).encode()
        for ruta in sorted(WEB.glob("paginas/[!_]*.j2"))
    }


def _json(datos: Any) -> bytes:
    return json.dumps(datos, separators=(",", ":"), ensure_ascii=False).encode()
