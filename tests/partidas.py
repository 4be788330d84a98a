"""Match records for tests, played in CPython."""

from random import Random

from reglas import JUEGOS, resultado
from reglas.munecos import MUNECOS
from reglas.partida import FORMATO, avanzar, completar, decidir, empezar, recorrer, turno


def nueva(juego, modo="ia", nivel="facil", semilla=7, empieza=0, yo=0, jugadas=(), **opciones):
    """A record as the page would save it. `jugadas` are whole entries, chance included."""
    reglas = JUEGOS[juego]
    cuantos = len(reglas.puntos(reglas.inicial(**opciones)))
    asientos = [
        {**ficha, "muneco": muneco, "ia": ia, "persona": muneco if i < 2 and not ia else None}
        for i, (muneco, ficha) in enumerate(list(MUNECOS.items())[:cuantos])
        for ia in [nivel if modo == "ia" and i != yo else None]
    ]
    return {
        "formato": FORMATO,
        "id": f"{Random(f'{juego}{modo}{nivel}{semilla}{empieza}{yo}').getrandbits(64):016x}",
        "juego": juego,
        "reglas": reglas.version,
        "modo": modo,
        "opciones": reglas.completar_opciones(opciones),
        "semilla": str(semilla),
        "empieza": empieza,
        "asientos": asientos,
        "linea": None,
        "apuesta": None,
        "jugadas": list(jugadas),
        "fin": None,
    }


def guardada(partida, yo=0, notas=None):
    """The record that holds it in storage, before the page has opened it."""
    apuntes = {"yo": yo, "notas": notas, "extra": {}, "fecha": 1, "turno": None, "desenlace": None}
    return {"formato": FORMATO, "partida": partida, **apuntes, "visto": len(partida["jugadas"])}


def posicion_de(partida):
    pasos = list(recorrer(partida))
    return pasos[-1].despues if pasos else empezar(partida)


def jugada_hasta(partida, parar=lambda posicion: False, persona="facil"):
    """The match played on, as the page would, until `parar(posicion)` or its end.

    People play as the AI of level `persona`, or as the function `persona(estado)`.
    """
    juego, azar = JUEGOS[partida["juego"]], Random(partida["semilla"])
    posicion, jugadas = posicion_de(partida), list(partida["jugadas"])
    while not posicion["fin"] and not parar(posicion):
        estado = posicion["estado"]
        if posicion["asientos"][turno(partida, posicion)]["ia"]:
            m = resultado(decidir(partida, posicion))
        else:
            m = juego.automatica(estado) or (
                persona(estado) if callable(persona) else juego.ia(estado, persona, azar)
            )
        jugadas.append(completar(partida, posicion, m))
        posicion = avanzar(partida, posicion, jugadas[-1]).despues
    return {**partida, "jugadas": jugadas, "fin": posicion["fin"]}


def cortada(partida, n):
    """The first `n` entries; a negative `n` drops that many from the end."""
    return {**partida, "jugadas": partida["jugadas"][:n], "fin": None}


def ante_una_eleccion(juego):
    """A match under way in which seat 0 has a real choice; in Clue, whether to suspect."""
    reglas, desde = JUEGOS[juego], min(12, len(jugada_hasta(nueva(juego))["jugadas"]) // 4)

    def parar(posicion):
        e = posicion["estado"]
        elige = len(reglas.movimientos(e)) > 1 and not reglas.automatica(e)
        elige &= e.get("fase") in (None, "sospechar")
        return posicion["n"] > desde and reglas.turno(e) == 0 and elige

    return jugada_hasta(nueva(juego), parar)
