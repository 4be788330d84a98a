"""Each sentence of the coach and the assistant is read back, and its claim checked against the real match."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, get_args

import pytest

from reglas import resultado
from reglas.clue import CLUE, decir, ia
from reglas.clue.bits import CLASE_DE, SOBRE
from reglas.clue.caminos import distancia, leer
from reglas.clue.cartas import CARTAS, SOSPECHOSOS
from reglas.clue.estado import Estado, Sospecha, cartas_de, esquinas
from reglas.clue.frases import a_la, de_la, la
from reglas.clue.ia.conteo import contar
from reglas.clue.ia.logica import razonar
from reglas.clue.plano import CUARTOS
from reglas.tipos import Movimiento, Voz

MESAS: list[dict[str, Any]] = [{}, {"variante": "tercera_mano"}, *({"jugadores": n} for n in (3, 4, 6))]
CIFRADAS = {
    **{la(c): f"<{c}>" for c in CARTAS},
    **{a_la(c): f"a <{c}>" for c in CARTAS},
    **{de_la(c): f"de <{c}>" for c in CARTAS},
}
NOMBRE = re.compile(r"\b(" + "|".join(sorted(CIFRADAS, key=len, reverse=True)) + r")\b")


@dataclass
class Momento:
    """A position, every suspicion so far as it really went, and the seat whose knowledge is spoken of."""

    e: Estado
    oidas: list[Sospecha]
    yo: int

    @cached_property
    def rivales(self) -> set[str]:
        return {c for i, mano in enumerate(self.e["manos"]) if i != self.yo for c in mano}

    @cached_property
    def vistas(self) -> set[str | None]:
        recibidas = {s["carta"] for s in self.oidas if s["asiento"] == self.yo}
        return {*self.e["manos"][self.yo], *CLUE.visible(self.e, self.yo)["resto"], *recibidas}

    @cached_property
    def chances(self) -> dict[str, float]:
        """test_ia.py holds this count to a list of every deal."""
        conteo = resultado(contar(razonar(CLUE.visible(self.e, self.yo)), CLUE.vistazo))
        return {carta: donde[SOBRE] for carta, donde in conteo.donde.items()}

    def ya_vio(self, carta: str) -> bool:
        return any((s["asiento"], s["carta"]) == (self.e["activo"], carta) for s in self.oidas)

    def en_duda(self, carta: str, cifra: str | None) -> bool:
        chance = 100 * self.chances[carta]
        dicha = chance if not cifra else 0 if "menos" in cifra else int(cifra.strip(" (%)"))
        return carta not in self.vistas and 0 < chance < 100 and abs(dicha - chance) <= 1

    def en(self, sitio: str) -> list[str]:
        if "{" in sitio:
            return self.e["manos"][int(sitio[-2])]
        return self.e["sobre"] if "sobre" in sitio else self.e["resto"]

    def fallidas(self) -> list[list[str]]:
        return [cartas_de(a) for a in self.e["acusaciones"] if cartas_de(a) != self.e["sobre"]]


def partida(semilla: int, **opciones: Any) -> Iterator[Momento]:
    """Normal's play, with many random moves, and now and then an accusation that is nearly right."""
    azar, e, oidas = Random(semilla), CLUE.inicial(**opciones), list[Sospecha]()
    while (asiento := CLUE.turno(e)) is not None:
        yield Momento(e, oidas, asiento)
        m = CLUE.ia(e, "normal", azar)
        if azar.random() < 0.4:
            m = azar.choice([m for m in CLUE.movimientos(e) if m["t"] != "acusar"])
        if e["fase"] == "cerrar" and e["turnos"] > 8 and azar.random() < 0.03:
            m = {"t": "acusar", "sospechoso": e["sobre"][0], "arma": e["sobre"][1], "cuarto": "patio"}
        e = CLUE.aplicar(e, CLUE.sortear(e, m, azar))
        if m["t"] in ("sospechar", "mostrar") and e["sospecha"]:
            oidas = [*(oidas if m["t"] == "sospechar" else oidas[:-1]), e["sospecha"]]
    yield Momento(e, oidas, e["activo"])


def cifrar(frase: str) -> str:
    return NOMBRE.sub(lambda nombre: CIFRADAS[nombre[0]], frase)


def cartas(texto: str) -> list[str]:
    return re.findall(r"<(\w+)>", texto)


def trio(x: Momento, m: Movimiento) -> list[str]:
    return [m["sospechoso"], m["arma"], m.get("cuarto") or x.e["lugares"][x.yo]]


def posibles(x: Momento) -> list[str]:
    return [carta for carta in cartas_de(x.oidas[-1]) if carta in x.e["manos"][x.yo]]


Prueba = Callable[..., object]
C, O, CIFRA = r"<(\w+)>", r"((?:a )?<\w+>)", r"( \((?:menos del 1|\d+) %\))?"  # noqa: E741
RIVAL = r"(?:\{(\d)\}|quien preguntó|un rival)"


def objeto(texto: str) -> str:
    (carta,) = cartas(texto)
    assert texto.startswith("a ") == (carta in SOSPECHOSOS), "a person takes «a», and a thing does not"
    return carta


# Each is given the moment, the move and what its pattern caught. «ahora~entonces» are a verb's two tenses.
ACCIONES: dict[str, Prueba] = {
    "(?:Reparte~[Rr]epart\\w+) las cartas": lambda x, m: m["t"] == "repartir",
    f"(?:Tira~[Tt]ir\\w+) los dados(?: para ir hacia {C})?": lambda x, m, c: c != x.e["lugares"][x.yo],
    f"(?:Toma~[Tt]om\\w+) el pasadizo a {C}": lambda x, m, c: CUARTOS[x.e["lugares"][x.yo]].pasadizo == c,
    f"(?:Entra~[Ee]ntr\\w+) a {C}": lambda x, m, c: m["a"] == c,
    f"(?:Camina~[Cc]amin\\w+) hasta quedar a (\\d+) pasos? de {C}": (
        lambda x, m, n, c: distancia(leer(m["a"]), c) == int(n)
    ),
    "(?:Camina~[Cc]amin\\w+) por el pasillo": lambda x, m: isinstance(m["a"], list),
    f"(?:Pregunta~[Pp]regunt\\w+) por {C} y {C}": lambda x, m, *dos: list(dos) == trio(x, m)[:2],
    f"(?:Muestra~[Mm]ostr\\w+) {O}": lambda x, m, o: objeto(o) == m["carta"],
    "(?:Mira~[Mm]ir\\w+) la carta (\\d)": lambda x, m, n: int(n) == m["cual"] + 1,
    f"(?:(?:¡Ya lo tienes! Acusa|No acuses)~[Aa]cus\\w+) a {C} con {C} en {C}": (
        lambda x, m, *tres: list(tres) == trio(x, m)
    ),
    "(?:Termina~[Tt]ermin\\w+) el turno( sin preguntar)?": (
        lambda x, m, sin: bool(sin) == (x.e["fase"] == "sospechar")
    ),
}
# Here `m` also has the `cuarto` that the action spoke of.
MOTIVOS: dict[str, Prueba] = {
    "": lambda x, m: True,
    "las pistas ya (?:alcanzan~alcanzaban) para acusar": lambda x, m: all(
        x.chances[c] == 1 for c in x.e["sobre"]
    ),
    "todavía (?:es~era) arriesgado acusar": lambda x, m: any(x.chances[c] < 1 for c in x.e["sobre"]),
    "allá (?:te falta~faltaba) ver la carta boca abajo": (
        lambda x, m: esquinas(x.e).index(m["cuarto"]) not in x.e["miradas"][x.yo]
    ),
    "ningún rival (?:tiene~tenía) ese cuarto, así que .*": lambda x, m: m["cuarto"] not in x.rivales,
    f"ese cuarto (?:sigue~seguía) en duda{CIFRA}": lambda x, m, cifra: x.en_duda(m["cuarto"], cifra),
    "las pistas ya (?:descartan~descartaban) ese cuarto": lambda x, m: m["cuarto"] not in x.e["sobre"],
    f"las pistas ya (?:dicen~decían) que {RIVAL} (?:tiene~tenía) {O}": (
        lambda x, m, r, o: (
            objeto(o) in set(trio(x, m)) & x.rivales & set(x.e["manos"][int(r)] if r else CARTAS)
        )
    ),
    "ningún rival (?:tiene~tenía) ninguna de las tres cartas": lambda x, m: not x.rivales & set(trio(x, m)),
    "el rival no (?:tiene~tenía) ninguna de las tres, y (?:puedes~se podía) mirar una tapada": (
        lambda x, m: CLUE.aplicar(x.e, m)["fase"] == "mirar" and len(x.e["miradas"][x.yo]) < 4
    ),
    f"de las tres cartas, un rival solo (?:puede~podía) mostrar {O}": (
        lambda x, m, o: x.rivales & set(trio(x, m)) <= {objeto(o)} <= set(trio(x, m)) - x.vistas
    ),
    "los rivales solo (?:pueden~podían) mostrar cartas ya descartadas": (
        lambda x, m: not any(x.chances[c] for c in x.rivales & set(trio(x, m)))
    ),
    "(?:sigue~seguía)(n?) en duda (.*)": lambda x, m, n, lista: (
        bool(n) == (len(cartas(lista)) > 1)
        and all(c in trio(x, m) and x.en_duda(c, cifra) for c, cifra in re.findall(C + CIFRA, lista))
    ),
    f"{RIVAL} ya (?:vio~había visto) esa carta": (
        lambda x, m, r: r in (None, str(x.e["activo"])) and x.ya_vio(m["carta"])
    ),
    "no (?:tienes~había) otra para mostrar": lambda x, m: posibles(x) == [m["carta"]],
    f"{RIVAL} ya (?:vio~había visto) {O}": lambda x, m, r, o: (
        x.ya_vio(objeto(o)) and objeto(o) in posibles(x)
    ),
    f"así {RIVAL} (?:se queda~se quedaba) sin ver {O}": (
        lambda x, m, r, o: not x.ya_vio(objeto(o)) and objeto(o) in set(posibles(x)) - {m["carta"]}
    ),
    f"ya (?:sabes~se sabía) que (?:es~era) {C}": lambda x, m, c: x.e["resto"][m["cual"]] == c in x.vistas,
    "que (?:no has visto~faltaba por ver)": lambda x, m: m["cual"] not in x.e["miradas"][x.yo],
    "no (?:queda~quedaba) otra posibilidad": lambda x, m: trio(x, m) == x.e["sobre"],
    f"las pistas ya (?:descartan~descartaban) {O}": (
        lambda x, m, o: objeto(o) in set(trio(x, m)) - set(x.e["sobre"])
    ),
    "esa misma acusación ya (?:falló~había fallado)": lambda x, m: trio(x, m) in x.fallidas(),
    f"{C} (?:sigue~seguía) en duda{CIFRA}": lambda x, m, c, cifra: c in trio(x, m) and x.en_duda(c, cifra),
}
SITIO = r"(en el sobre|boca abajo|en la mano de \{\d\})"
CUALES = r"las (\d) cartas (boca abajo|de \{\d\})"
RAZONES: dict[str, Prueba] = {
    r"\{(\d)\} pasó cuando le preguntaron por (.*)": lambda x, r, lista: any(
        int(r) in s["pasaron"] and cartas_de(s) == cartas(lista) for s in x.oidas
    ),
    rf"\{{(\d)\}} tiene alguna carta entre (.*)\. Como no es (.*), es {C}": lambda x, r, lista, otras, c: (
        any(s["refuta"] == int(r) and cartas_de(s) == cartas(lista) for s in x.oidas)
        and set(x.e["manos"][int(r)]) & set(cartas(lista)) == {c} == set(cartas(lista)) - set(cartas(otras))
    ),
    f"Ya se sabe cuáles son {CUALES}, y {C} no es una de ellas": (
        lambda x, n, sitio, c: len(x.en(sitio)) == int(n) and c not in x.en(sitio)
    ),
    f"Por descarte salen {CUALES}, y una es {C}": (
        lambda x, n, sitio, c: len(x.en(sitio)) == int(n) and c in x.en(sitio)
    ),
    f"En el sobre está {C}, así que no puede estar {C}": lambda x, si, no: (
        x.e["sobre"][CLASE_DE[no]] == si != no
    ),
    f"Las pistas descartan (.*): en el sobre está {C}": lambda x, demas, c: (
        c in x.e["sobre"] and demas.endswith(("sospechosos", "armas", "cuartos")[CLASE_DE[c]])
    ),
    f"Por descarte, {C} solo puede estar {SITIO}": lambda x, c, sitio: c in x.en(sitio),
    f"Nadie tiene {O}(, y no es de las que sobraron)?: está en el sobre": (
        lambda x, o, sobraron: objeto(o) in x.e["sobre"] and bool(sobraron) == bool(x.e["resto"])
    ),
    f"Una acusación fallida acertó con {C} y {C}: el error fue {C}": lambda x, a, b, c: (
        {a, b, c} in map(set, x.fallidas()) and {a, b, c} - set(x.e["sobre"]) == {c}
    ),
    f"Las pistas solo cuadran si {C} (no )?está {SITIO}": lambda x, c, no, sitio: (
        (c in x.en(sitio)) != bool(no)
    ),
}


def en_su_tiempo(pruebas: dict[str, Prueba], ahora: bool) -> list[tuple[str, re.Pattern[str], Prueba]]:
    tiempo = r"\1" if ahora else r"\2"
    return [
        (patron, re.compile(re.sub(r"\(\?:((?:\(.*?\)|[^~()])+)~([^)]+)\)", tiempo, patron)), prueba)
        for patron, prueba in pruebas.items()
    ]


def comprobar(pruebas: list[tuple[str, re.Pattern[str], Prueba]], texto: str, *datos: object) -> str:
    """The pattern that the text fits, whose claim must hold."""
    for patron, compilado, prueba in pruebas:
        if leido := compilado.fullmatch(texto):
            assert prueba(*datos, *leido.groups()), texto
            return patron
    raise AssertionError(f"Nothing checks «{texto}»")


def test_every_sentence_about_a_move_is_true_in_each_voice() -> None:
    azar, dichas, posiciones = Random(1), set[str](), 0
    pruebas = {
        ahora: [en_su_tiempo(tabla, ahora) for tabla in (ACCIONES, MOTIVOS)] for ahora in (True, False)
    }
    for x in (x for mesa in MESAS for semilla in range(4) for x in partida(semilla, **mesa)):
        vista = CLUE.visible(x.e, x.yo)
        tasadas = resultado(CLUE.tasar(vista, CLUE.vistazo))["jugadas"]
        azar.shuffle(tasadas)
        posiciones += 1
        for tasada in {(t["jugada"]["t"], t["hechos"]["que"]): t for t in tasadas}.values():
            for voz in get_args(Voz):
                frase = cifrar(CLUE.decir(vista, tasada, voz))
                inicio = {"hizo": f"{{{x.yo}}} ", "mejor": "Era mejor "}.get(voz, "")
                assert (
                    frase.startswith(inicio) and frase.endswith(".") and not (voz == "mejor" and "{" in frase)
                )
                accion, *motivo = re.split(r": |, aunque |, (?=que )", frase[len(inicio) : -1], maxsplit=1)
                acciones, motivos = pruebas[voz == "consejo"]
                m = tasada["jugada"]
                dichas.add(comprobar(acciones, accion, x, m))
                if m["t"] in ("tirar", "ir", "pasadizo"):
                    m = {**m, "cuarto": next(iter(cartas(accion)), None)}
                dichas.add(comprobar(motivos, "".join(motivo), x, m))
    assert dichas == {*ACCIONES, *MOTIVOS} and len(MOTIVOS) == len(decir._MOTIVOS) and posiciones > 2000


def test_every_reason_and_finding_is_true_of_any_seat() -> None:
    razones, dichas, finales = en_su_tiempo(RAZONES, True), set[str](), Counter[str]()
    for mesa, semilla in ((mesa, semilla) for mesa in MESAS for semilla in range(10, 18)):
        momentos = list(partida(semilla, **mesa))
        for x in momentos[::4]:
            for marca in ia.deducciones(CLUE.visible(x.e, x.yo)):
                dichas.add(comprobar(razones, cifrar(marca["porque"])[:-1], x))
        for hallazgo in resultado(ia.repasar([x.e for x in momentos]))["hallazgos"]:
            yo, entonces = hallazgo["asiento"], momentos[hallazgo["jugada"]]
            dichas |= {comprobar(razones, cifrar(paso)[:-1], entonces) for paso in hallazgo["pasos"]}
            finales[comprobar_hallazgo(hallazgo["titulo"], momentos, hallazgo["jugada"], yo)] += 1
    assert dichas == set(RAZONES) and len(finales) >= 6


def comprobar_hallazgo(titulo: str, momentos: list[Momento], jugada: int, yo: int) -> str:
    final, chances = momentos[-1].e, Momento(momentos[jugada].e, [], yo).chances
    acuso = [cartas_de(a) for a in final["acusaciones"] if a["asiento"] == yo]
    turnos = sorted({x.e["turnos"] for x in momentos[:-1] if x.e["activo"] == yo})
    luego = [turno for turno in turnos if turno >= momentos[jugada].e["turnos"]]
    if leido := re.fullmatch(
        rf"(Cuando acusó|Al final), a \{{{yo}\}} todavía le quedaban (.*) en duda\.", titulo
    ):
        assert (leido[1] == "Cuando acusó") == bool(acuso)
        quedan = Counter(("sospechosos", "armas", "cuartos")[CLASE_DE[c]] for c in CARTAS if chances[c])
        dichos = {clase: int(n) for n, clase in re.findall(r"(\d) (\w+)", leido[2])}
        assert "hasta" in titulo or dichos == {clase: n for clase, n in quedan.items() if n > 1}
        return leido[1]
    assert all(chances[carta] == 1 for carta in final["sobre"])
    inicio = f"{{{yo}}} tuvo pistas suficientes en su turno {len(turnos) - len(luego) + 1}, "
    if not luego:
        assert titulo == f"{{{yo}}} ya tenía pistas suficientes, pero no le volvió a tocar."
        return "sin turno"
    demora = {1: "de una", 2: "1 turno después"}.get(len(luego), f"{len(luego) - 1} turnos después")
    cierre = (
        "pero no acusó"
        if not acuso
        else f"y acusó {demora}"
        if acuso == [final["sobre"]]
        else "pero acusó mal"
    )
    assert titulo == f"{inicio}{cierre}."
    return cierre[:13]


@pytest.mark.parametrize("mesa", [MESAS[0], MESAS[3]], ids=str)
def test_a_routine_move_is_the_best_one(mesa: dict[str, Any]) -> None:
    rutinas = 0
    for x in (x for semilla in range(4) for x in partida(semilla, **mesa)):
        vista = CLUE.visible(x.e, x.yo)
        for m in CLUE.movimientos(x.e)[:3]:
            if CLUE.de_rutina(vista, m):
                rutinas += 1
                assert resultado(CLUE.tasar(vista, CLUE.vistazo))["jugadas"][0]["jugada"] == m
    assert rutinas > 50
