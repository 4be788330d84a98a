"""The account of a line: what the dolls react to, and what a screen reader says."""

from __future__ import annotations

from ..tipos import Movimiento, Relato, TipoSuceso
from .rejilla import Croquis, Estado, cajas, inalcanzable, rejilla, siguiente

_RACHA_DE_FIESTA = 5


def nombrar_punto(x: int, y: int) -> str:
    """Dots are lettered from the left and numbered from the top; a box goes by its top left dot."""
    return f"{'ABCDEFG'[x]}{y + 1}"


def nombrar(lado: int, linea: int) -> str:
    return " a ".join(nombrar_punto(x, y) for x, y in rejilla(lado).puntas[linea])


def relatar(antes: Estado, m: Movimiento, despues: Estado) -> Relato:
    asiento, linea = antes["turno"], m["linea"]
    assert asiento is not None
    croquis = Croquis.de(antes)
    cerradas, quedan = croquis.cierra(linea), croquis.con(linea).botin()
    texto = f"{{{asiento}}} traza de {nombrar(antes['lado'], linea)}"
    tipos: list[TipoSuceso] = []
    if cerradas:
        texto += f" y cierra {cajas(len(cerradas))}"
        tipos = _al_cerrar(antes, despues, asiento, quedan)
    elif quedan:
        texto += f" y le deja {cajas(quedan)} a {{{siguiente(antes)}}}"
        tipos = ["regalo"]
    return {
        "asiento": asiento,
        "jugada": dict(m),
        "sucesos": [{"tipo": tipo, "asiento": asiento} for tipo in tipos],
        "texto": texto + ".",
        "detalle": {"cajas": cerradas},
    }


def _al_cerrar(antes: Estado, despues: Estado, asiento: int, quedan: int) -> list[TipoSuceso]:
    """A run is cheered where it starts and where it ends, so that the dolls keep up with a long chain."""
    if inalcanzable(despues, asiento) and not inalcanzable(antes, asiento):
        return ["logro"]
    if not antes["racha"]:
        return ["captura"]
    if quedan or despues["turno"] is None:
        return []
    return ["fiesta" if despues["racha"] >= _RACHA_DE_FIESTA else "repite"]
