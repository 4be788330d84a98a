"""Push in the browser, the invitation to install, and «Probar conexión». No real push service is asked."""

import subprocess

import pytest
from aiohttp import web
from playwright.sync_api import expect

from herramientas.navegador import CASA, servir
from mesa import buzon, rele
from mesa.construccion import nodo
from mesa.construccion.fuentes import WEB
from mesa.servidor import montar_sitio
from tests.en_linea import ocultar

pytestmark = pytest.mark.quieto

SECRETO = "5ec2e70f" * 4
_SIN_MOTOR = "WebAssembly.compileStreaming = () => new Promise(() => {});"
_IPHONE = "navigator.standalone = false"

# The browser's permission prompt and push service.
_SERVICIO = """
window.permiso = "default";
Object.defineProperty(Notification, "permission", { get: () => permiso });
Notification.requestPermission = async () => (permiso = respuesta);
PushManager.prototype.getSubscription = async () => window.suscripcion ?? null;
PushManager.prototype.subscribe = async ({ applicationServerKey: clave }) => {
  if (window.sinServicio) throw new DOMException("", "AbortError");
  return (window.suscripcion ??= {
    endpoint: `https://servicio.test/${clave.length}-${clave[1]}`,
    options: { applicationServerKey: clave.buffer },
    unsubscribe: async () => void (window.suscripcion = null),
  });
};"""

# The phone's tray and home screen, which a headless browser lacks. A notice replaces one of the same tag.
_BANDEJA = """() => {
  self.bandeja = new Map();
  navigator.setAppBadge = async (n) => void (self.insignia = n);
  registration.showNotification = async (title, { tag = Symbol(), icon }) =>
    void bandeja.set(tag, { title, icon, close: () => bandeja.delete(tag) });
}"""
_TOCAR_EL_AVISO = """() => {
  const [notification] = bandeja.values();
  dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil() {} }));
}"""


@pytest.fixture(scope="module")
def piezas():
    """The controls on their own, wherever the screens place them."""
    modulos = ("linea/avisos", "sinred/iphone", "sinred/insignia")
    entrada = "".join(f'export * from "./{modulo}.js";' for modulo in modulos)
    fuente = "stdin: {contents: process.argv[1], resolveDir: '.'}"
    opciones = f"{{{fuente}, bundle: true, globalName: 'piezas', write: false}}"
    guion = f"console.log(require('esbuild').buildSync({opciones}).outputFiles[0].text)"
    return subprocess.check_output([nodo.NODE, "-e", guion, entrada], cwd=WEB, encoding="utf-8")


def abrir(telefono, piezas, antes=""):
    """The menu, with no engine."""
    telefono.contexto.add_init_script(antes)
    telefono.contexto.add_init_script(_SIN_MOTOR)
    pagina = telefono.ir()
    pagina.add_script_tag(content=piezas)
    return pagina


def poner_el_control(pagina):
    pagina.evaluate(
        """secreto => document.body.replaceChildren(
          piezas.controlDeAvisos({ secreto, alCambiar: (timbre) => (window.timbre = timbre) }))""",
        SECRETO,
    )
    return pagina.locator("[data-avisos]")


def test_a_tap_subscribes_a_push_shows_one_notice_and_a_badge_and_its_tap_opens_what_waits(telefonos, piezas):
    telefono = telefonos(service_workers="allow")
    telefono.contexto.add_init_script(_SIN_MOTOR + _SERVICIO)
    pagina = telefono.ir()
    pagina.evaluate("void navigator.serviceWorker.register('sw.js')")
    pagina.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    pagina.add_script_tag(content=piezas)
    control, mando = poner_el_control(pagina), pagina.get_by_role("switch")
    assert pagina.evaluate("permiso") == "default"
    for antes, estado in (
        ("respuesta = 'denied'", "bloqueados"),
        ("respuesta = 'granted'; sinServicio = true", "fallaron"),
        ("sinServicio = false", "encendidos"),
    ):
        pagina.evaluate(antes)
        mando.tap()
        expect(control).to_have_attribute("data-avisos", estado)
        expect(mando).to_be_checked(checked=estado == "encendidos")
    timbre = pagina.evaluate("timbre")
    assert timbre["destino"].startswith("https://servicio.test/65-")
    assert pagina.evaluate("s => (suscripcion = null, piezas.miTimbre(s))", SECRETO) == timbre
    assert pagina.evaluate("piezas.miTimbre('otra pareja')")["destino"] != timbre["destino"]
    mando.tap()
    pagina.wait_for_function("timbre === null && suscripcion === null")

    (obrero,) = telefono.contexto.service_workers
    obrero.evaluate(_BANDEJA)
    pagina.evaluate("piezas.ponerInsignia(1)")
    sesion = telefono.contexto.new_cdp_session(pagina)
    sesion.send("ServiceWorker.enable")
    for insignia in (2, 3):
        sesion.send(
            "ServiceWorker.deliverPushMessage", {"origin": telefono.url, "registrationId": "0", "data": ""}
        )
        obrero.evaluate(
            "async n => { while (self.insignia !== n) await new Promise((r) => setTimeout(r, 20)) }", insignia
        )
    pagina.evaluate("navigator.setAppBadge = async (n) => void (window.insignia = n), 0")
    ocultar(telefono, False)
    pagina.wait_for_function("window.insignia === 1")
    (aviso,) = obrero.evaluate("[...bandeja.values()]")
    assert aviso["title"] == "Te esperan en La Mesa" and "icono_192" in aviso["icon"]
    with pagina.expect_navigation(url="**/mesa.html*", wait_until="commit") as llegada:
        obrero.evaluate(_TOCAR_EL_AVISO)
    assert (
        llegada.value.url == f"{telefono.url}mesa.html?pendiente=1" and obrero.evaluate("bandeja.size") == 0
    )


def test_where_there_can_be_no_push_it_says_what_to_do_and_an_iphone_is_invited_to_install(
    telefonos, servidor, piezas
):
    en_casa = abrir(telefonos(f"http://{CASA}:{servidor.puerto}/"), piezas)
    expect(poner_el_control(en_casa)).to_contain_text("https")
    for llamada in ("miTimbre('a')", "ponerInsignia(2)", "dejarDeAvisar()", "invitacionAInstalar()"):
        assert en_casa.evaluate(f"piezas.{llamada}") is None

    iphone = telefonos()
    pagina = abrir(iphone, piezas, _IPHONE)
    expect(poner_el_control(pagina)).to_contain_text("solo si instalas")
    pagina.evaluate("document.body.append(piezas.invitacionAInstalar())")
    iphone.pulsar("Ahora no")
    assert pagina.evaluate("piezas.invitacionAInstalar() === null")
    assert pagina.evaluate(
        "(Date.now = ((t) => () => t)(Date.now() + 4 * 864e5), !!piezas.invitacionAInstalar())"
    )
    iphone.pulsar("Cómo instalarla")
    expect(pagina.get_by_role("dialog")).to_contain_text("Agregar a inicio")


def test_the_connection_test_passes_and_names_what_fails(telefonos, sitio):
    app = web.Application()
    ruido = rele.montar(app).ruido
    buzon.montar(app, buzon.Casillero(timbre=buzon.Timbre(admite=lambda _: False)))
    montar_sitio(app, sitio)
    with servir(app) as abierto:
        telefono = telefonos(abierto.url)
        telefono.tolerar("mesa_latir")
        telefono.contexto.add_init_script(_SIN_MOTOR)
        pagina = telefono.ir()
        for boton in ("Ajustes", "Probar conexión"):
            telefono.pulsar(boton)
        veredicto = pagina.get_by_role("dialog", name="Probar conexión").get_by_role("status")
        expect(veredicto).to_contain_text("Todo bien")
        for estado, frase in (
            (404, "Pueden jugar en vivo. Este sitio no tiene buzón"),
            (402, "gastó su cupo"),
        ):
            pagina.route("**/mesa_latir", lambda ruta, _, estado=estado: ruta.fulfill(status=estado))
            telefono.pulsar("Probar otra vez")
            expect(veredicto).to_contain_text(frase)
            expect(pagina.locator("[data-estado=mal]")).to_contain_text("Buzón")
        expect(pagina.get_by_text("Usage")).to_be_hidden()

        pagina.unroute("**/mesa_latir")
        ruido.perdida = 1
        telefono.pulsar("Probar otra vez")
        expect(pagina.locator("[data-estado=mal]")).to_contain_text("Eco")
        pagina.close()
