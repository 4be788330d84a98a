"""Every sentence of the coach, against the dice and the cards."""

import re
from random import Random

import pytest

from reglas import resultado
from reglas.dados import DADOS
from reglas.dados.casillas import CASILLAS, NOMBRES
from reglas.dados.consejo import esperado
from tests.reglas.afirmaciones import cotejar_frases

CUANTOS = {"el": 1, "un": 1, "dos": 2, "tres": 3, "cuatro": 4}
CASILLA = "|".join(NOMBRES.values())


def posiciones():
    azar = Random(1)
    for jugadores in (2, 2, 2, 2, 2, 3, 3, 4, 6):
        e = DADOS.inicial(jugadores=jugadores)
        while not DADOS.fin(e):
            yield e
            e = DADOS.aplicar(e, DADOS.sortear(e, DADOS.ia(e, "facil", azar), azar))


def nombra(e, texto, m):
    """Whether «guardar dos treses y el 6» or «tachar Full» is that move."""
    if m["t"] == "anotar":
        puntos = DADOS.aplicar(e, m)["hojas"][e["turno"]]["casillas"][CASILLAS.index(m["casilla"])]
        verbo = rf"anot\w+ {puntos} en" if puntos else r"tach\w+"
        return bool(re.fullmatch(rf"{verbo} {NOMBRES[m['casilla']]}", texto, re.IGNORECASE))
    caras = []
    if texto.lower().startswith("guard"):
        for grupo in re.split(", | y ", texto.split(" ", 1)[1]):
            articulo, _, nombre = grupo.rpartition(" ")
            cara = int(nombre) if nombre.isdigit() else CASILLAS.index(nombre) + 1
            caras += [cara] * (e["dados"].count(cara) if articulo == "los" else CUANTOS.get(articulo, 1))
    elif not texto.lower().startswith("tir"):
        return False
    return sorted(caras) == sorted(e["dados"][i] for i in m["guardar"])


GRUPO = rf"(?:(?:los|el|un|dos|tres|cuatro) )?(?:\d|{'|'.join(CASILLAS[:6])})"
JUGADA = (
    rf"(?:anot\w+ \d+ en (?:{CASILLA})|tach\w+ (?:{CASILLA})"
    rf"|guard\w+ {GRUPO}(?:(?:, | y ){GRUPO})*|tir\w+ los (?:dados|cinco otra vez))"
)


def verdades(e, tasada, tasacion):
    m, consejo = tasada["jugada"], DADOS.decir(e, tasada, "consejo")
    nombradas = re.findall(JUGADA, consejo, re.IGNORECASE)

    def otra():
        return next(t for t in tasacion["jugadas"] if nombra(e, nombradas[1], t["jugada"]))

    def brecha():
        dicha = re.search(r"([\d,]+) puntos? (más|menos)", consejo)
        cifra = float(dicha[1].replace(",", ".")) * (1 if dicha[2] == "más" else -1)
        return cifra == pytest.approx(
            tasada["valor"] - otra()["valor"], abs=0.51 if abs(cifra) >= 3 else 0.06
        )

    def opciones():
        esta, aquella = map(int, re.findall(r"(\d+) %", consejo))
        return esta - aquella == pytest.approx(2 * (tasada["valor"] - otra()["valor"]), abs=2)

    def suya():
        frases = [DADOS.decir(e, tasada, voz) for voz in ("consejo", "hiciste", "hizo", "mejor")]
        return all(nombra(e, re.search(JUGADA, frase, re.IGNORECASE)[0], m) for frase in frases)

    return {
        rf"[\d,]+ puntos? (?:más|menos) que {JUGADA}": brecha,
        rf"casi lo mismo que {JUGADA}": lambda: abs(tasada["valor"] - otra()["valor"]) < 0.051,
        rf"en \d+ %; {JUGADA}, en \d+ %": opciones,
        r"la opción de ganar en (\d+) %": lambda: re.search(r"(\d+) %", consejo)[1],
        r"con ([\d-]+) en la mesa": lambda: "-".join(map(str, sorted(e["dados"]))),
        r"terminas con (\d+)": lambda: round(esperado(e["hojas"][e["turno"]])),
        r"la única casilla": lambda: DADOS.movimientos(e) == [m],
        JUGADA: suya,
    }


def test_every_sentence_is_true_in_every_voice():
    cotejar_frases(DADOS, posiciones(), verdades, DADOS.vistazo, cuantas=2)


def test_a_lead_is_over_the_best_of_several_rivals():
    e = DADOS.inicial(jugadores=3)
    e["hojas"][2]["casillas"][CASILLAS.index("cinco_iguales")] = 50
    mia, otra, suya = DADOS.pronostico(e)
    assert mia == otra == -suya < -30
    assert resultado(DADOS.tasar(e, 1))["jugadas"][0]["valor"] == pytest.approx(mia, abs=0.01)
