"""Where a deployed site meets other phones, as given by SUPABASE_URL and SUPABASE_KEY."""

from __future__ import annotations

import base64
import json
import re
from collections.abc import Mapping
from typing import TypedDict
from urllib.parse import urlsplit


class Configuracion(TypedDict):
    url: str
    clave: str


def configuracion(entorno: Mapping[str, str]) -> Configuracion | None:
    """None if neither variable is set. Errors never quote a value, since it may be a secret."""
    url, clave = (entorno.get(nombre, "").strip() for nombre in ("SUPABASE_URL", "SUPABASE_KEY"))
    if not url and not clave:
        return None
    if _es_secreta(clave):
        raise ValueError(
            "SUPABASE_KEY es una clave secreta (secret o service_role), y el sitio se la mostraría a "
            "cualquiera. Usa la clave pública: sb_publishable_… o anon."
        )
    if not url or not clave:
        falta, hay = ("SUPABASE_KEY", "SUPABASE_URL") if url else ("SUPABASE_URL", "SUPABASE_KEY")
        raise ValueError(f"Falta {falta}: va junto con {hay}.")
    if not re.fullmatch(r"[\w.\-]+", clave, re.ASCII):
        raise ValueError("SUPABASE_KEY trae espacios, comillas u otros signos que una clave no tiene.")
    return {"url": _direccion(url), "clave": clave}


def _direccion(url: str) -> str:
    try:
        partes = urlsplit(url)
        valida = partes.scheme in ("http", "https") and bool(partes.hostname) and partes.port != 0
    except ValueError:
        valida = False
    if not valida or re.search(r"[\s@?#]", url):
        raise ValueError("SUPABASE_URL debe ser la dirección del proyecto, como https://abcd.supabase.co.")
    # The dashboard also shows the address of each service, which is easy to copy by mistake.
    return re.sub(r"/(rest|realtime)/v1$", "", url.rstrip("/"))


def _es_secreta(clave: str) -> bool:
    if "sb_secret_" in clave or clave.startswith("sbp_"):
        return True
    # A legacy key is a JWT, and only the role "anon" is meant to be published.
    try:
        _, cuerpo, _ = clave.split(".")
        datos = json.loads(base64.urlsafe_b64decode(cuerpo + "=="))
    except ValueError:
        return False
    return isinstance(datos, dict) and datos.get("role", "anon") != "anon"
