"""The value of each line, and why."""

from __future__ import annotations

from ..tipos import Analisis, Calculo, Valorada
from . import libro
from .busqueda import Busqueda
from .red import ANILLO
from .rejilla import Croquis, Estado, cajas, libres, marcador, ventaja
from .valoracion import Tanteo, intentar, tamano, tantear

_EN_LETRAS = {2: "dos", 4: "cuatro"}


def analizar(e: Estado, presupuesto: int) -> Calculo[Analisis]:
    if e["turno"] is None:
        return {"jugadas": [], "unidad": "cajas", "exacto": True}
    croquis = Croquis.de(e)
    tanteos = yield from tantear(croquis, libres(e))
    valores, exacto = yield from _valorar(e, croquis, tanteos, presupuesto)
    tanteos.sort(key=lambda tanteo: (-valores[tanteo.linea], -tanteo.a_simple_vista()))
    de_ventaja = ventaja(marcador(e), e["turno"])
    jugadas: list[Valorada] = []
    for tanteo in tanteos:
        valor = de_ventaja + valores[tanteo.linea]
        porque = _que_hace(croquis, tanteo, tanteos, valores) + (_final(valor) if exacto else "")
        jugadas.append(
            {"jugada": {"t": "linea", "linea": tanteo.linea}, "valor": valor, "porque": porque + "."}
        )
    return {"jugadas": jugadas, "unidad": "cajas", "exacto": exacto}


def _valorar(
    e: Estado, croquis: Croquis, tanteos: list[Tanteo], presupuesto: int
) -> Calculo[tuple[dict[int, int], bool]]:
    def todos(busqueda: Busqueda) -> Calculo[dict[int, int]]:
        valores = {}
        for tanteo in tanteos:
            valores[tanteo.linea] = yield from tanteo.valor(busqueda)
        return valores

    if e["jugadores"] > 2:
        return {tanteo.linea: tanteo.a_simple_vista() for tanteo in tanteos}, False
    if valores := libro.consultar(e):
        return valores, True
    tramos, seguros = tamano(croquis)
    a_fondo, por_encima = Busqueda(presupuesto * 3 // 4), Busqueda(presupuesto // 4, estrecha=True)
    # A full search triples in cost with every two tramos; a narrow one doubles with each safe one.
    if 3 ** (tramos // 2) <= presupuesto and (valores := (yield from intentar(a_fondo, todos))):
        return valores, True
    if 2**seguros <= presupuesto and (valores := (yield from intentar(por_encima, todos))):
        return valores, False
    return {tanteo.linea: tanteo.a_simple_vista() for tanteo in tanteos}, False


def _final(valor: int) -> str:
    if valor > 0:
        return f"; jugando bien, ganas por {valor}"
    return f"; si el rival no falla, pierdes por {-valor}" if valor else "; jugando bien, empatas"


def _que_hace(croquis: Croquis, tanteo: Tanteo, todos: list[Tanteo], valores: dict[int, int]) -> str:
    if tanteo.cerradas:
        return _al_cerrar(tanteo)
    regalo = tanteo.bocado.cajas
    if not regalo:
        return _sin_regalar(croquis.con(tanteo.linea))
    if croquis.servidas():
        if regalo == croquis.botin() and regalo in _EN_LETRAS and not tanteo.bocado.peaje:
            return _al_ceder(croquis.con(tanteo.linea), tanteo)
        return f"Le dejas {cajas(regalo)} al rival cuando podías cerrar"

    seguras = [valores[otro.linea] for otro in todos if not otro.bocado.cajas]
    if seguras and valores[tanteo.linea] > max(seguras):
        return f"Sacrifica {cajas(regalo)} ahora, que rinde más que cualquier línea segura"
    if seguras:
        return f"Regalas {cajas(regalo)} cuando aún hay líneas seguras"
    if regalo == 2 and tanteo.bocado.peaje:
        return "Regalas 2 cajas por la punta, y así te las pueden devolver"
    if regalo == 2:
        return "Regala estas dos por el medio, para que no te las devuelvan"
    if regalo == min(otro.bocado.cajas for otro in todos):
        return f"Toca regalar, y aquí das lo mínimo: {cajas(regalo)}"
    return f"Toca regalar, y aquí das {cajas(regalo)}"


def _al_cerrar(tanteo: Tanteo) -> str:
    cierra = "Cierra esta caja" if tanteo.cerradas == 1 else "Cierra dos cajas de un trazo"
    return f"{cierra}, que detrás hay {tanteo.bocado.cajas} más" if tanteo.bocado.cajas else cierra


def _sin_regalar(despues: Croquis) -> str:
    quedan = sum(not despues.abre(linea) for linea in despues.libres())
    if not quedan:
        return "No regalas nada, y al rival no le queda ninguna línea segura"
    if quedan == 1:
        return "No regalas nada, y queda 1 línea segura"
    return f"No regalas nada, y quedan {quedan} líneas seguras"


def _al_ceder(despues: Croquis, tanteo: Tanteo) -> str:
    """The double-cross: what the rival must open once they have taken the toll."""
    regala = f"Regala estas {_EN_LETRAS[tanteo.bocado.cajas]}"
    comido = despues.sin_servidas()
    abiertas = sum(1 for faltan in comido.faltan if faltan)
    if not abiertas:
        return f"Le dejas las últimas {_EN_LETRAS[tanteo.bocado.cajas]} al rival"
    menor = min(comido.con(linea).botin() for linea in comido.libres())
    if menor == abiertas > 2:
        return (
            f"{regala} y te llevas {'el anillo' if tanteo.bocado.red[0] & ANILLO else 'la cadena'} de {menor}"
        )
    if menor:
        return f"{regala} y al rival le toca abrirte al menos {cajas(menor)}"
    return f"{regala} y es el rival quien gasta la próxima línea"
