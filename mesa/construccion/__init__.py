"""The builder: from reglas/, web/ and the renders to a static site."""

from .fuentes import INSTALADO, SITIO_POR_DEFECTO, ErrorDeConstruccion
from .sitio import construir, esta_al_dia

__all__ = ["INSTALADO", "SITIO_POR_DEFECTO", "ErrorDeConstruccion", "construir", "esta_al_dia"]
