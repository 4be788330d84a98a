"""Every claim of a hint, a review or the status line, checked against the game's public calls alone."""

import re
from collections import Counter
from itertools import combinations_with_replacement, cycle

import pytest

from reglas import resultado
from reglas.parchis import PARCHIS, PARCHIS2
from reglas.parchis.tablero import CASA, META, PASILLO, SEGURAS
from tests.reglas.parchis import posiciones
from tests.reglas.parchis.posiciones import TODAS, de, en, estados, legales, mesa, mover, partida, tirar

VOCES = ("consejo", "hiciste", "hizo", "mejor")
LUGAR = r"la (?:casilla )?\d+(?: del pasillo)?|la cárcel|la meta"


class Notario:
    """One move, and what really happened."""

    def __init__(self, e, m, plano):
        self.juego, self.e, self.m, self.plano = de(e), e, m, plano
        self.despues = self.juego.aplicar(e, m)
        self.pieza = self.juego.apuntes(e)["dueno"], m["ficha"]
        self.desde = self.sitio(e, self.pieza)
        self.hasta = META if m["t"] == "coronar" else 0 if self.desde == CASA else self.desde + m["pasos"]
        (self.bando,) = (bando for bando in plano["bandos"] if e["turno"] in bando)
        todas = [(a, f) for a, fichas in enumerate(e["fichas"]) for f in range(len(fichas))]
        self.mias = [pieza for pieza in todas if pieza[0] in self.bando]
        self.rivales = [pieza for pieza in todas if pieza[0] not in self.bando]
        self.comidas = self.caidas(e, self.despues)

    def sitio(self, e, pieza):
        return e["fichas"][pieza[0]][pieza[1]]

    def color(self, pieza):
        return self.plano["colores"][self.plano["fichas"][pieza[0]][pieza[1]]]

    def casilla(self, pieza, sitio):
        return (self.color(pieza)["salida"] - 1 + sitio) % 68 + 1 if CASA < sitio < PASILLO else None

    def es(self, lugar, pieza, sitio):
        numero = re.search(r"\d+", lugar)
        if not numero:
            return sitio == (META if lugar == "la meta" else CASA)
        return int(numero[0]) == (sitio - 63 if "pasillo" in lugar else self.casilla(pieza, sitio))

    def llega_a(self, lugar):
        return self.es(lugar, self.pieza, self.hasta)

    def en(self, lugar, piezas):
        return [pieza for pieza in piezas if self.es(lugar, pieza, self.sitio(self.despues, pieza))]

    def caidas(self, antes, despues):
        return [p for p in self.rivales if self.sitio(antes, p) != self.sitio(despues, p)]

    def comen(self, e):
        return {pasos for ficha, pasos in legales(e) if self.caidas(e, mover(e, ficha, pasos))}

    def siempre_soplan(self, e):
        if legales(e):
            return all(self.siempre_soplan(mover(e, *jugada)) for jugada in legales(e))
        return any(self.sitio(self.e, p) != CASA == self.sitio(e, p) for p in self.mias)

    def a_tiro(self, e):
        """My pieces that some roll of some rival eats, bonuses aside."""
        caen = set()

        def seguir(ahora):
            caen.update(p for p in self.mias if self.sitio(e, p) != self.sitio(ahora, p))
            for jugada in [] if ahora["premio"] else legales(ahora):
                seguir(mover(ahora, *jugada))

        for rival in {asiento for asiento, _ in self.rivales}:
            suyo = {**e, "turno": rival, "pendientes": [0, 0], "premio": 0, "racha": 0, "soplo": -1}
            for dados in combinations_with_replacement(range(1, 7), self.juego.apuntes(suyo)["dados"]):
                seguir(tirar(suyo, *dados))
        return caen

    def refugio(self, pasos, cual):
        sitio = self.hasta + int(pasos)
        cierto = {
            "de la meta": sitio == META,
            "del pasillo": self.hasta < PASILLO <= sitio,
            "de un seguro": self.casilla(self.pieza, sitio) in SEGURAS,
        }
        return cierto[cual] and (self.pieza[1], int(pasos)) in legales(self.despues)

    def pareja_en(self, lugar):
        return sum(asiento == self.pieza[0] for asiento, _ in self.en(lugar, self.mias)) == 2


def es_segura(lugar):
    return int(lugar.split()[-1]) in SEGURAS


# Each thing that a sentence can say, and when it is true.
DICHOS = {
    rf"[Aa]van\w+ (\d+) desde ({LUGAR})": lambda t, n, x: (
        int(n) == t.m["pasos"] and t.es(x, t.pieza, t.desde)
    ),
    r"[Ss]ac\w+ una ficha (\w+)": lambda t, c: t.desde == CASA and t.color(t.pieza)["nombre"][:4] == c[:4],
    rf"[Cc]oron\w+ una ficha de ({LUGAR})": lambda t, x: t.m["t"] == "coronar" and t.es(x, t.pieza, t.desde),
    rf"hasta ({LUGAR})": Notario.llega_a,
    r"gan\w+ la partida": lambda t: t.juego.fin(t.despues) == {"ganadores": t.bando},
    r"ahorr\w+ (\d+) casillas": lambda t, n: int(n) == META - t.desde,
    r"com\w+ una ficha (\w+)": lambda t, c: [t.color(p)["nombre"][:4] for p in t.comidas] == [c[:4]],
    r"com\w+ (\d) fichas": lambda t, n: len(t.comidas) == int(n),
    r"que llevaba (\d+) casillas": lambda t, n: t.sitio(t.e, t.comidas[0]) == int(n),
    r"con (\d+) de premio": lambda t, n: {pasos for _, pasos in legales(t.despues)} == {int(n)},
    r"lleg\w+ a la meta": lambda t: t.hasta == META,
    r"qued\w+ con un (\d) para comer": lambda t, n: int(n) in t.comen(t.despues),
    r"entr\w+ al pasillo, donde nadie come": lambda t: t.desde < PASILLO <= t.hasta,
    rf"arm\w+ barrera en ({LUGAR})": lambda t, x: t.llega_a(x) and t.pareja_en(x) and not t.plano["carcel"],
    rf"lleg\w+ al seguro de ({LUGAR})": lambda t, x: t.llega_a(x) and es_segura(x),
    rf"escap\w+ al seguro de ({LUGAR})": lambda t, x: (
        t.llega_a(x) and es_segura(x) and t.pieza in t.a_tiro(t.e)
    ),
    r"qued\w+ a un (\d) (de la meta|del pasillo|de un seguro)": Notario.refugio,
    rf"escap\w+ a ({LUGAR}), fuera de tiro": lambda t, x: (
        t.llega_a(x) and t.pieza in t.a_tiro(t.e) - t.a_tiro(t.despues)
    ),
    rf"amenaz\w+ a la ficha \w+ de ({LUGAR})": lambda t, x: (
        t.en(x, t.rivales) and not es_segura(x) and any(t.es(x, t.pieza, t.hasta + n) for n in range(1, 7))
    ),
    rf"conserv\w+ la barrera de ({LUGAR})": lambda t, x: (
        max(Counter(a for a, _ in t.en(x, t.mias)).values()) == 2
    ),
    rf"conserv\w+ el seguro de ({LUGAR})": lambda t, x: t.en(x, t.mias) and es_segura(x),
    r"qued\w+ a (\d) de la meta": lambda t, n: t.hasta + int(n) == META,
    r"no dej\w+ ninguna ficha a tiro": lambda t: not t.a_tiro(t.despues),
    r"p\w+ una ficha por soplo": lambda t: t.siempre_soplan(t.despues),
    r"dej\w+ de comer": lambda t: t.comen(t.e) and not t.comidas and not t.comen(t.despues),
    rf"qued\w+ a tiro en ({LUGAR})": lambda t, x: t.llega_a(x) and t.pieza in t.a_tiro(t.despues),
    rf"dej\w+ a tiro la ficha de ({LUGAR})": lambda t, x: set(t.en(x, t.mias)) & t.a_tiro(t.despues),
    r"abr\w+ la barrera": lambda t: t.juego.apuntes(t.e)["barreras"][t.pieza[0]][t.pieza[1]],
    r"sal\w+ del seguro": lambda t: t.casilla(t.pieza, t.desde) in SEGURAS,
}
# A claim about the rivals' next roll takes thousands of moves to check, so each table checks a few.
CAROS, VECES = re.compile("tiro|escap"), 3


@pytest.mark.lenta
def test_every_claim_about_a_move_is_true_in_every_voice():
    dichos, voces, frases = Counter(), cycle(VOCES), 0
    for tabla, (_, opciones) in enumerate(posiciones.TABLAS):
        plano, aqui = de(estados(tabla)[0]).tablero(opciones), Counter()
        for e in estados(tabla):
            juego, legal = de(e), de(e).movimientos(e)
            tasadas = resultado(juego.tasar(e, juego.vistazo))["jugadas"] if "ficha" in legal[0] else []
            for tasada in tasadas[:: max(1, len(tasadas) - 1)]:
                frase = resto = juego.decir(e, tasada, next(voces))
                notario, frases = Notario(e, tasada["jugada"], plano), frases + 1
                for dicho, cierto in DICHOS.items():
                    if hallado := re.search(rf"\b{dicho}", resto):
                        resto, aqui[dicho] = resto.replace(hallado[0], ""), aqui[dicho] + 1
                        if aqui[dicho] <= VECES or not CAROS.search(dicho):
                            assert cierto(notario, *hallado.groups()), (frase, e)
                assert not re.sub(r"Era mejor|aunque|\by\b|\{\d\}|[ :,.]", "", resto), f"unchecked: {frase}"
        dichos += aqui
    assert frases > 2500 and len(dichos) >= len(DICHOS) - 1


def test_a_review_does_not_tell_the_engines_continuation_as_played():
    e = tirar(mesa([1, 20], [], colores=2), 1, 2)
    for tasada in resultado(PARCHIS2.tasar(e, PARCHIS2.vistazo))["jugadas"]:
        casillas = set(map(int, re.findall(r"la (?:casilla )?(\d+)", PARCHIS2.decir(e, tasada, "hiciste"))))
        desde = 22 + e["fichas"][0][tasada["jugada"]["ficha"]]
        assert casillas <= {desde, desde + tasada["jugada"]["pasos"]}


def test_a_mistake_is_told_by_its_cost_and_never_praised():
    e = tirar(mesa([1, 4], [en(20, 1), en(27, 1)]), 4)
    mejor, peor = resultado(PARCHIS.tasar(e, PARCHIS.vistazo))["jugadas"]
    assert PARCHIS.decir(e, peor, "hiciste") == "Avanzaste 4 desde la casilla 26 y dejaste de comer."
    assert PARCHIS.decir(e, peor, "hizo") == "{0} avanzó 4 desde la casilla 26 y dejó de comer."
    assert PARCHIS.decir(e, mejor, "mejor").startswith(
        "Era mejor avanzar 4 desde la casilla 23: comía una ficha"
    )


def test_a_one_and_a_four_that_only_bring_a_piece_out_do_not_ask_for_a_die():
    assert PARCHIS2.indicacion(tirar(mesa([], [], colores=2), 1, 4)) == "Suman 5: saca una ficha"


@TODAS
def test_the_status_line_orders_only_what_can_be_done_and_an_aviso_orders_nothing(tabla):
    for e, m, despues in partida(tabla):
        juego = de(e)
        orden, apuntes, jugadas = juego.indicacion(e), juego.apuntes(e), legales(e)
        fichas, pasos = e["fichas"][apuntes["dueno"]], {pasos for _, pasos in jugadas}
        dado, otro = e["pendientes"]
        ciertas = {
            "Tira": m["t"] == "tirar",
            "Tira el dado": len(m.get("dados", ())) == 1,
            "los dados": len(m.get("dados", ())) == 2,
            "intento": all(sitio in (CASA, META) for sitio in fichas),
            "coronar": m["t"] == "coronar",
            "Cuenta": any(f"Cuenta {n}!" in orden for n in pasos),
            "un dado": dado != otro and {dado, otro} <= pasos,
            "la suma": dado + otro in pasos - {dado, otro},
            "saca una ficha": any(fichas[f] == CASA for f, _ in jugadas),
            "abre la barrera": jugadas and all(apuntes["barreras"][apuntes["dueno"]][f] for f, _ in jugadas),
            "tu pareja": apuntes["dueno"] != e["turno"],
            "Come": "Come" in orden and any(juego.previa(e, j)["comidas"] for j in juego.movimientos(e)),
        }
        assert orden and all(cierta for dicho, cierta in ciertas.items() if dicho in orden), orden
        if nombrado := re.search(r"(?:Juega|jugar|con) el (\d)", orden):
            assert int(nombrado[1]) in pasos, orden
        aviso = juego.relatar(e, m, despues, None)["detalle"]["aviso"]
        assert not re.search("hay que|Tira|Cuenta|Toca|Escoge|se puede", aviso), aviso


@pytest.mark.parametrize("voz", VOCES)
def test_a_roll_has_its_sentence(voz):
    e = mesa([], [])
    (tasada,) = resultado(PARCHIS.tasar(e, PARCHIS.vistazo))["jugadas"]
    assert re.search(r"[Tt]ir\w+ el dado\.$", PARCHIS.decir(e, tasada, voz))
