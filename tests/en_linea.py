"""Phones that play each other through a relay of their own."""

import hashlib
import json
import time
from contextlib import ExitStack

from aiohttp import web
from playwright.sync_api import expect

from herramientas.navegador import CASA, servir
from mesa import buzon, rele
from mesa.servidor import montar_sitio
from reglas import JUEGOS
from tests.partidas import guardada as registro_de
from tests.partidas import jugada_hasta, nueva
from tests.telefono import ESPERA_MS

SECRETO = "5ec2e70f" * 4

# Plays whenever it may, until the log is `hasta` long. In Clue it accuses only with no `hasta`, at random.
_JUGAR_SOLO = """(hasta) => {
  const vez = (window.__vez = {});
  (async () => {
    while (window.__vez === vez) {
      const todas = window.__mesa?.permitidos ?? [];
      const n = todas.length && __mesa.partida.jugadas.length;
      if (!todas.length || n >= (hasta ?? Infinity)) await new Promise((seguir) => setTimeout(seguir, 15));
      else {
        // The same position gets the same move, however the test came to it.
        let semilla = 1e6 + n;
        const azar = (tope) => (semilla = (semilla * 48271) % 2147483647) % tope;
        const buenas = todas.filter(({ t }) => (t === "acusar") === (hasta === null));
        const tipos = [...new Set((buenas.length ? buenas : todas).map(({ t }) => t))];
        const tipo = ["sospechar", "anotar"].find((t) => tipos.includes(t)) ?? tipos[azar(tipos.length)];
        const deEseTipo = todas.filter(({ t }) => t === tipo);
        const aUnCuarto = deEseTipo.find(({ a }) => typeof a === "string");
        await __mesa.jugar(aUnCuarto ?? deEseTipo[azar(deEseTipo.length)]);
      }
    }
  })();
}"""

# Headless Chromium never hides a page.
_OCULTAR = """(oculta) => {
  for (const [nombre, value] of [["hidden", oculta], ["visibilityState", oculta ? "hidden" : "visible"]])
    Object.defineProperty(document, nombre, { value, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""

# `cable` is the page's way out. It can go dead with no notice to either end, or admit no new socket, and it
# counts the calls to the mailbox that are under way.
_CABLE = """
self.cable = { cortado: false, admite: true, llamadas: 0 };
self.WebSocket = class extends WebSocket {
  #admitido = cable.admite;
  constructor(...argumentos) {
    super(...argumentos);
    this.addEventListener("message", (evento) => cable.cortado && evento.stopImmediatePropagation());
  }
  send(trama) {
    if (this.#admitido && !cable.cortado) super.send(trama);
  }
};
self.fetch = ((fetch) => async (url, peticion) => {
  if (!`${url}`.includes("/rpc/")) return fetch(url, peticion);
  if (cable.cortado) throw new TypeError("Failed to fetch");
  cable.llamadas++;
  try {
    const respuesta = await fetch(url, peticion);
    const texto = await respuesta.text();
    return Object.assign(respuesta, { json: async () => JSON.parse(texto) });
  } finally {
    cable.llamadas--;
  }
})(fetch);"""

# Sound, pixels and the coach's reading ahead cost more than the match. Only an `entero` phone has them.
_LIVIANO = """
delete self.AudioContext;
document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].replaceSync("body { opacity: 0 }");
self.Worker = class extends Worker {
  postMessage(mensaje, ...resto) {
    if (!mensaje.nombre?.startsWith("maestro.")) super.postMessage(mensaje, ...resto);
  }
};"""


class Red:
    """The site, its relay and its mailbox, at a name that is no secure context, as on a home network."""

    def __init__(self, sitio, datos):
        self._sitio, self._datos, self._pila, self._puerto = sitio, datos, ExitStack(), 0
        self.encender()
        self.url = f"http://{CASA}:{self._puerto}/"

    def encender(self, con_buzon=True):
        app = web.Application()
        self.ruido = rele.montar(app, semilla=1).ruido
        if con_buzon:
            buzon.montar(app, buzon.Casillero(self._datos / "buzon.sqlite"))
        montar_sitio(app, self._sitio)
        self.servidor = self._pila.enter_context(servir(app, self._puerto))
        self._puerto = self.servidor.puerto

    def apagar(self):
        self._pila.close()


def conectar(telefono, entero=False):
    """Readies a phone for a `Red`."""
    telefono.tolerar("WebSocket connection")
    telefono.contexto.add_init_script(_CABLE + ("" if entero else _LIVIANO))
    return telefono


def enlace(juego, rol, secreto=SECRETO):
    return f"juego={juego}&modo=linea&rol={rol}&semilla=7&empieza=el&rapido=100#pareja={secreto}"


def sentar(el, ella, juego):
    """Both open the same link, and land in one match."""
    el.ir(enlace(juego, "el"))
    ella.ir(enlace(juego, "ella"))
    for telefono in (el, ella):
        telefono.pagina.wait_for_function("window.__mesa")


def dejar_a_medias(el, ella, partida):
    """Each phone given is paired, and holds that match. With one seed, both can repeat a record."""
    grupo = hashlib.sha256(f'grupo"{SECRETO}"'.encode()).hexdigest()[:16]
    personas = [asiento["persona"] for asiento in partida["asientos"]]
    escritores = [("b" if persona == "ella" else "a") * 16 for persona in personas]
    partida = {**partida, "linea": {"grupo": grupo, "ronda": 1, "escritores": escritores}}
    ranura = f"mesa:partida:{partida['juego']}:linea:{grupo}"
    for telefono, rol in ((el, "el"), (ella, "ella")):
        if telefono is None:
            continue
        yo = personas.index(rol)
        telefono.guardar(
            {
                "mesa:linea:pareja": {"formato": 2, "secreto": SECRETO, "rol": rol, "confirmado": True},
                "mesa:linea:pluma": json.dumps(escritores[yo]),
                ranura: registro_de(partida, yo, {"empezado": True}),
            }
        )


def ante_una_refutacion():
    """A match of Clue in which Él has just suspected, and Ella has a choice of cards to show."""
    clue = JUEGOS["clue"]

    def parar(posicion):
        e = posicion["estado"]
        return e["fase"] == "mostrar" and clue.turno(e) == 1 and not clue.automatica(e)

    partida = jugada_hasta(nueva("clue", modo="linea"), parar)
    assert not partida["fin"]
    return partida


def cerrar_la_app(telefono):
    ocultar(telefono)
    telefono.pagina.wait_for_function("cable.llamadas === 0", polling=20)
    telefono.guardar({})


def dichos(telefono):
    """The last things that the table said, of which its line shows only one."""
    return telefono.pagina.get_by_role("log")


def entrega(telefono):
    return expect(telefono.pagina.locator(".l-entrega"))


def jugar_solo(*telefonos, hasta=None):
    for telefono in telefonos:
        telefono.pagina.evaluate(_JUGAR_SOLO, hasta)


def avanzar(telefonos, n):
    """Play until every log has `n` entries or more and one of them may move; returns that one."""
    jugar_solo(*telefonos, hasta=n)
    for telefono in telefonos:
        esperar_jugadas(telefono, n)
    limite = time.monotonic() + ESPERA_MS / 1000
    while not (le_toca := [t for t in telefonos if t.permitidos]):
        assert time.monotonic() < limite, [t.pagina.locator("#mesa").inner_text() for t in telefonos]
        telefonos[0].pagina.wait_for_timeout(50)
    for telefono in telefonos:
        telefono.pagina.evaluate("window.__vez = null")
        esperar_jugadas(telefono, len(le_toca[0].partida["jugadas"]))
    return le_toca[0]


def esperar_jugadas(telefono, n):
    telefono.pagina.wait_for_function("n => window.__mesa?.partida.jugadas.length >= n", arg=n, polling=100)


def terminar(*telefonos):
    """Play to the end, check that all hold the same match, and return it."""
    jugar_solo(*telefonos)
    for telefono in telefonos:
        telefono.pagina.locator("#final").wait_for(timeout=6 * ESPERA_MS)
    copias = [({**t.partida, "semilla": None}, t.estado) for t in telefonos]
    assert all(copia == copias[0] for copia in copias)
    return copias[0][0]


def ocultar(telefono, oculto=True):
    telefono.pagina.evaluate(_OCULTAR, oculto)


def pausa(telefono):
    return expect(telefono.pagina.locator("#pausa"))


def guardada(telefono, juego):
    ranura = f"mesa:partida:{juego}:linea:"
    (texto,) = (texto for clave, texto in telefono.almacen().items() if clave.startswith(ranura))
    return json.loads(texto)["partida"]


def entrar_a_la_sala(telefono, nombre, accion="Entrar a la sala"):
    telefono.pagina.get_by_label("Tu nombre").fill(nombre)
    telefono.pulsar(accion)


def abrir_sala(telefono, nombre):
    """Returns its code."""
    telefono.ir("rapido=100")
    telefono.pulsar("Con amigos")
    telefono.pulsar("Abrir una sala")
    entrar_a_la_sala(telefono, nombre, "Abrir la sala")
    return telefono.pagina.locator(".l-letras").text_content()
