"""A touch phone with La Mesa on it."""

import json
import os
from pathlib import Path

from playwright.sync_api import expect

from herramientas.navegador import DE_PIE, centro, como_telefono
from tests.partidas import guardada

# How long a condition may take. Lower it to see a failure sooner.
ESPERA_MS = int(os.environ.get("MESA_ESPERA_MS", 90_000))
expect.set_options(timeout=ESPERA_MS)

_SEMBRAR = Path(__file__).with_name("azar_sembrado.js").read_text(encoding="utf-8").replace("export ", "")

_QUIETA = """() =>
  window.__mesa && (!!document.querySelector("#final:not([hidden])") || __mesa.permitidos.length > 0)"""

_HACIA = """(el) => el !== document.activeElement &&
  (el.compareDocumentPosition(document.activeElement) & el.DOCUMENT_POSITION_FOLLOWING ? "Shift+Tab" : "Tab")
"""
# The moves of a record that are a person's to make, through `__mesa`, until the log is as long.
_REPETIR = """async (jugadas) => {
  const cabe = (m, entera) => Object.keys(m).every((k) => JSON.stringify(m[k]) === JSON.stringify(entera[k]));
  for (let n; (n = __mesa.partida.jugadas.length) < jugadas.length; ) {
    const { permitidos } = __mesa;
    if (permitidos.length) await __mesa.jugar(permitidos.find((m) => cabe(m, jugadas[n])));
    else await new Promise((seguir) => setTimeout(seguir, 10));
  }
}"""
# As Back and Forward do. It passes by the menu, where what another tab has stored is taken up.
_PASAR = """async ([consulta, marca, textos]) => {
  const ir = (marca, url) => {
    history.pushState(marca, "", url);
    dispatchEvent(new PopStateEvent("popstate"));
  };
  ir({}, "mesa.html?");
  while (window.__mesa || document.querySelector("dialog[open]"))
    await new Promise((seguir) => setTimeout(seguir, 10));
  Object.assign(localStorage, textos);
  dispatchEvent(new Event("storage"));
  ir(marca, `mesa.html?${consulta}`);
}"""


class Telefono:
    def __init__(self, navegador, url, tamano=DE_PIE, semilla="", **opciones):
        """`opciones` go to Playwright's context: `service_workers="allow"`, `device_scale_factor=2`…"""
        self.url = url
        self.errores = []
        self._tolerados = []
        self.contexto = como_telefono(navegador, tamano, **opciones)
        self.contexto.add_init_script(f"({_SEMBRAR})({json.dumps(semilla)})")
        self.contexto.set_default_timeout(ESPERA_MS)
        self.contexto.on(
            "console", lambda m: m.type == "error" and self._anotar(f"{m.text} {m.location['url']}")
        )
        self.contexto.on("weberror", lambda e: self._anotar(f"{e.error} {e.error.stack}"))
        self.pagina = self.contexto.new_page()

    def tolerar(self, *textos):
        """Console errors that this test brings about on purpose, such as a blocked request's."""
        self._tolerados += textos

    def ir(self, consulta=""):
        self.pagina.goto(f"{self.url}mesa.html{'?' if consulta else ''}{consulta}")
        return self.pagina

    def abrir(self, consulta, rapido=100):
        """Open a link, and wait until a person may move."""
        self.ir(f"{consulta}&rapido={rapido}")
        self.esperar_turno()
        return self.pagina

    def abrir_partida(self, partida, yo=0, rapido=100, notas=None):
        """Resume a record made with tests/partidas.py."""
        self.guardar_partida(partida, yo, notas)
        self.pagina.evaluate(
            "([id, url]) => history.replaceState({partida: id}, '', url)",
            [partida["id"], f"mesa.html?juego={partida['juego']}&modo={partida['modo']}&rapido={rapido}"],
        )
        self.pagina.reload()
        self.esperar_turno()
        return self.pagina

    def pasar_a(self, consulta, marca=None, datos=None):
        """Open a link with no reload, which spares starting the engine again. `datos` are stored first."""
        textos = {clave: json.dumps(valor) for clave, valor in (datos or {}).items()}
        self.pagina.evaluate(_PASAR, [consulta, marca or {}, textos])
        self.pagina.wait_for_function("!!window.__mesa", polling=20)

    def guardar_partida(self, partida, yo=0, notas=None):
        self.guardar({f"mesa:partida:{partida['juego']}:{partida['modo']}": guardada(partida, yo, notas)})

    def guardar(self, datos):
        """Write localStorage from a page that runs nothing. Values that are not text go as JSON."""
        self.pagina.route(
            "**/vacia", lambda r: r.fulfill(body="<link rel=icon href=data:,>", content_type="text/html")
        )
        self.pagina.goto(f"{self.url}vacia")
        self.pagina.unroute("**/vacia")
        textos = {clave: v if isinstance(v, str) else json.dumps(v) for clave, v in datos.items()}
        self.pagina.evaluate("textos => void Object.assign(localStorage, textos)", textos)

    def almacen(self):
        return self.pagina.evaluate("({...localStorage})")

    def esperar_turno(self):
        """Wait until a person may move (True), or the end panel shows (False)."""
        self.pagina.wait_for_function(_QUIETA, polling=20)
        return self.pagina.evaluate("__mesa.permitidos.length > 0")

    def tocar(self, objetivo):
        """A real tap on the middle of a locator, or of the button with that name, even a disabled one."""
        if isinstance(objetivo, str):
            objetivo = self.pagina.get_by_role("button", name=objetivo)
        self.pagina.touchscreen.tap(*centro(objetivo))

    def jugar(self, m):
        self.pagina.evaluate("m => __mesa.jugar(m)", m)

    def repetir(self, partida, esperar=True):
        self.pagina.evaluate(_REPETIR if esperar else f"js => void ({_REPETIR})(js)", partida["jugadas"])

    def pulsar(self, nombre):
        """Tap the one button with exactly that name, once it is enabled and has stopped moving."""
        self.pagina.get_by_role("button", name=nombre, exact=True).tap()

    def teclear(self, objetivo):
        """Reach a locator with Tab or Shift+Tab, and press Enter."""
        el = objetivo.element_handle()
        for _ in range(80):
            if not (tecla := el.evaluate(_HACIA)):
                return self.pagina.keyboard.press("Enter")
            self.pagina.keyboard.press(tecla)
        raise AssertionError(f"Tab never reaches {objetivo}")

    def jugada_tras(self, gesto):
        """The entry that the gesture adds to the log."""
        n = self.pagina.evaluate("__mesa.partida.jugadas.length")
        gesto()
        self.pagina.wait_for_function("n => __mesa.partida.jugadas.length > n", arg=n, polling=10)
        return self.pagina.evaluate("n => __mesa.partida.jugadas[n]", n)

    def girar(self):
        tamano = self.pagina.viewport_size
        self.pagina.set_viewport_size({"width": tamano["height"], "height": tamano["width"]})

    @property
    def estado(self):
        return self.pagina.evaluate("__mesa.estado")

    @property
    def partida(self):
        return self.pagina.evaluate("__mesa.partida")

    @property
    def permitidos(self):
        return json.loads(self.pagina.evaluate("JSON.stringify(__mesa.permitidos)"))

    @property
    def sueldo(self):
        return int(self.almacen().get("nuestro-hogar-sueldo", 0))

    @property
    def renglon(self):
        return self.pagina.locator("#renglon")

    def cerrar(self):
        self.contexto.close()

    def _anotar(self, error):
        if not any(texto in error for texto in self._tolerados):
            self.errores.append(error)
