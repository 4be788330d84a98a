"""Holds a game's sentences to its public rules, claim by claim, in all four voices."""

import json
import re
from typing import get_args

from reglas import resultado
from reglas.tipos import Voz


def cotejar_frases(juego, posiciones, verdades, presupuesto, cuantas=3):
    """`verdades(e, tasada, tasacion)` maps each claim's pattern to a function that gives what is true:
    what its groups must be, or whether it holds. A figure that no pattern vouches for fails, and so does a
    pattern that no sentence used."""
    usadas, patrones = set(), set()
    for numero, e in enumerate(posiciones):
        tasacion = resultado(juego.tasar(e, presupuesto))
        todas = tasacion["jugadas"]
        for tasada in [todas[0], *todas[1 + numero % 2 :: max(1, len(todas) // (cuantas - 1))]]:
            assert json.loads(json.dumps(tasada)) == tasada
            ciertas, sabidas = verdades(e, tasada, tasacion), {}
            patrones.update(ciertas)
            for voz in get_args(Voz):
                frase = sin_probar = juego.decir(e, tasada, voz)
                _comprobar_voz(frase, voz, juego.turno(e))
                for patron, verdad in ciertas.items():
                    if dicho := re.search(patron, frase, re.IGNORECASE):
                        cierto = sabidas[patron] = sabidas[patron] if patron in sabidas else verdad()
                        cierto = cierto if type(cierto) is tuple else (cierto,)
                        assert (dicho.groups() or ("True",)) == tuple(map(str, cierto)), (frase, patron, e)
                        sin_probar = sin_probar.replace(dicho[0], "")
                        usadas.add(patron)
                assert sin_probar != frase and not re.search(r"\d(?!})", sin_probar), frase
    assert usadas == patrones


def _comprobar_voz(frase, voz, asiento):
    assert frase.endswith(".") and "[" not in frase
    assert frase.startswith(f"{{{asiento}}} ") == (voz == "hizo")
    assert frase.startswith("Era mejor ") == (voz == "mejor")
    assert bool(re.match(r"\w+ste\b", frase)) == (voz == "hiciste")
    if voz in ("hizo", "mejor"):
        assert not re.search(r"\b(te|tus?|\w+[ai]ste|ganas|pierdes|dejas)\b", frase), frase


def veredictos(valor):
    """The claims about the result, given the mover's true final lead."""
    return {
        r"(?:ganas|ganaba) por (\d+)": valor,
        r"pierdes por (\d+)": lambda: -valor(),
        r"empata": lambda: valor() == 0,
    }
