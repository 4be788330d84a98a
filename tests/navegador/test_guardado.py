"""Coins, saved matches and moving to another phone, on screen. tests/web/partida/ has their logic."""

import json
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from reglas import JUEGOS
from tests.partidas import cortada, jugada_hasta, nueva, posicion_de

pytestmark = pytest.mark.quieto

SUELDO = "nuestro-hogar-sueldo"
RANURA = "mesa:partida:mancala:ia"
GUARDADOS = sorted((Path(__file__).parents[1] / "guardados").glob("formato-*.json"))
# Whose phone each came from, and its purse.
EN_EL_MENU = {"formato-1": ("Ella", "16"), "formato-2": ("Toñita 🐸", "32")}


def terminada(ganadores, modo="ia", nivel="facil"):
    """A Mancala with that result, whoever holds the seats."""
    partidas = (jugada_hasta(nueva("mancala", semilla=semilla)) for semilla in range(200))
    jugadas = next(p for p in partidas if p["fin"]["ganadores"] == ganadores)["jugadas"]
    return nueva("mancala", modo, nivel, semilla=len(jugadas), jugadas=jugadas)


def a_medias(juego="mancala", n=6, **opciones):
    turno = JUEGOS[juego].turno
    return jugada_hasta(nueva(juego, **opciones), lambda p: p["n"] >= n and turno(p["estado"]) == 0)


def importar(telefono, contenido):
    if not telefono.pagina.locator("dialog.ajustes").count():
        telefono.pulsar("Ajustes")
    with telefono.pagina.expect_file_chooser() as eleccion:
        telefono.pulsar("Importar")
    eleccion.value.set_files({"name": "copia.json", "mimeType": "application/json", "buffer": contenido})


def test_a_win_pays_the_wage_and_the_purse_and_only_one_between_the_two_counts_in_the_score(telefono):
    telefono.guardar({SUELDO: "100"})
    for ganadores, modo, paga in [([1], "ia", 2), ([0], "local", 10)]:
        pagina = telefono.abrir_partida(terminada(ganadores, modo))
        expect(pagina.locator("#final .premio")).to_contain_text(f"+{paga}")
    telefono.pulsar("Volver al menú")
    expect(pagina.locator("#sueldo")).to_have_text("12")
    expect(pagina.locator("[data-tarjeta=mancala] .marcador")).to_have_text("Él 1 Ella 0")
    assert telefono.sueldo == 112


def test_a_match_pays_once_through_reloads_tabs_and_a_collected_wage_and_the_rematch_swaps(telefono):
    entera = terminada([1], "local")
    pagina = telefono.abrir_partida(cortada(entera, -1))
    assert telefono.sueldo == 0
    telefono.repetir(entera)
    assert telefono.sueldo == 10
    pagina.evaluate(f"localStorage['{SUELDO}'] = '0'")
    otra = telefono.contexto.new_page()
    otra.goto(f"{telefono.url}mesa.html")
    pagina.reload()
    telefono.esperar_turno()
    telefono.pulsar("Revancha")
    expect(pagina.locator("#final")).to_be_hidden()
    telefono.esperar_turno()
    assert (telefono.sueldo, telefono.partida["empieza"]) == (0, 1)
    assert telefono.partida["semilla"] != entera["semilla"]


@pytest.mark.parametrize("juego", JUEGOS)
def test_reloading_at_random_moments_changes_neither_the_moves_nor_the_dice(telefono, juego):
    entera, azar = jugada_hasta(nueva(juego, nivel="normal"), lambda p: p["n"] >= 24), Random(juego)
    pagina = telefono.abrir(f"juego={juego}&semilla=7&empieza=el", rapido=30)
    primera = telefono.partida["id"]
    for n in sorted(azar.sample(range(1, len(entera["jugadas"]) - 1), 3)):
        telefono.repetir(cortada(entera, n), esperar=False)
        pagina.wait_for_function("n => __mesa.partida.jugadas.length >= n", arg=n, polling=5)
        pagina.reload()
        pagina.wait_for_function("window.__mesa")
        assert telefono.partida["id"] == primera and len(telefono.partida["jugadas"]) >= n
    telefono.repetir(entera)
    assert telefono.partida["jugadas"][:24] == entera["jugadas"]


def test_a_move_is_saved_before_it_is_animated(telefono):
    pagina = telefono.abrir("juego=mancala&empieza=el", rapido=1)
    pagina.evaluate("void __mesa.jugar({t: 'sembrar', hoyo: 2})")
    permitidos = pagina.wait_for_function(
        f"localStorage['{RANURA}'].includes('sembrar') && [__mesa.permitidos]"
    )
    assert permitidos.json_value() == [[]]


def test_a_fresh_link_asks_before_it_replaces_a_match_and_an_abandoned_one_pays_nothing(telefono):
    partida = a_medias()
    telefono.guardar_partida(partida)
    telefono.ir("juego=mancala&semilla=99&rapido=100")
    telefono.pulsar("Seguir")
    telefono.esperar_turno()
    assert telefono.partida == partida
    telefono.ir("juego=mancala&semilla=98&rapido=100")
    telefono.pulsar("Empezar de nuevo")
    telefono.esperar_turno()
    assert (telefono.partida["semilla"], telefono.sueldo) == ("98", 0)


def test_an_overtaken_tab_stops_and_can_take_the_newer_match_back(telefono):
    primera = telefono.abrir_partida(a_medias())
    telefono.pagina = telefono.contexto.new_page()
    telefono.abrir("juego=mancala")
    telefono.jugar(telefono.permitidos[0])
    telefono.esperar_turno()
    avanzada, segunda, telefono.pagina = telefono.partida, telefono.pagina, primera
    expect(primera.get_by_text("La partida siguió en otra pestaña")).to_be_visible()
    assert telefono.permitidos == []
    telefono.pulsar("Seguir aquí")
    telefono.esperar_turno()
    assert telefono.partida == avanzada
    expect(segunda.get_by_role("button", name="Seguir aquí")).to_be_visible()


def test_a_save_with_an_illegal_move_is_reported_and_kept_aside(telefono):
    telefono.guardar_partida(a_medias())
    texto = telefono.almacen()[RANURA].replace('"hoyo": ', '"hoyo": 2', 1)
    telefono.guardar({RANURA: texto})
    expect(telefono.ir("juego=mancala").locator(".aviso")).to_contain_text("jugada 1 no vale")
    expect(telefono.pagina.locator("#menu")).to_be_visible()
    (apartado,) = [json.loads(v) for clave, v in telefono.almacen().items() if "apartado" in clave]
    assert apartado["texto"] == texto


@pytest.mark.parametrize(
    "estorbo",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "window.__defineGetter__('localStorage', () => { throw new DOMException('', 'SecurityError') })",
    ],
    ids=["full", "blocked"],
)
def test_with_no_storage_play_goes_on_and_says_so(telefono, estorbo):
    telefono.contexto.add_init_script(estorbo)
    pagina = telefono.ir("juego=cajas&lado=3&modo=local&empieza=el&rapido=100")
    expect(pagina.locator(".aviso")).to_contain_text("No se está guardando")
    telefono.esperar_turno()
    telefono.repetir(jugada_hasta(nueva("cajas", "local", lado=3)))
    expect(pagina.locator("#final .premio")).to_contain_text("+10")


def test_everything_moves_to_another_phone_and_importing_twice_adds_nothing(telefonos):
    viejo, nuevo, partida = telefonos(), telefonos(), a_medias("clue", 12)
    viejo.abrir_partida(terminada([0], "local"))
    viejo.guardar_partida(partida, notas={"marcas": {"olla": "duda"}})
    pagina = viejo.ir()
    viejo.pulsar("Ajustes")
    with pagina.expect_download() as descarga:
        viejo.pulsar("Exportar todo")
    texto = Path(descarga.value.path()).read_text(encoding="utf-8")

    nuevo.ir("rapido=100")
    for copia in (texto.encode(), json.dumps(json.loads(texto), indent=2).encode("utf-16")):
        importar(nuevo, copia)
        expect(nuevo.pagina.locator("dialog")).to_have_count(0)
        expect(nuevo.pagina.locator("#sueldo")).to_have_text("10")
        expect(nuevo.pagina.locator("#total")).to_have_text("1 – 0")
    nuevo.pagina.get_by_role("button", name="Seguir ¿Quién fue?").tap()
    nuevo.esperar_turno()
    assert nuevo.partida == partida and "duda" in nuevo.almacen()["mesa:partida:clue:ia"]


def test_a_wrong_file_is_refused_with_its_cause_and_changes_nothing(telefono):
    buena = GUARDADOS[0].read_bytes()
    telefono.guardar_partida(a_medias())
    pagina, antes = telefono.ir(), telefono.almacen()
    for contenido, causa in [
        (b"", "vacío"),
        (b" " * 5_000_001, "más de 5 MB"),
        (b"\x89PNG\r\n\x1a\n\xff", "no es texto"),
        (buena.replace(b'"t":"sembrar"', b'"t":"regar"'), "Mancala"),
    ]:
        importar(telefono, contenido)
        expect(pagina.locator(".aviso")).to_contain_text(causa)
        telefono.pulsar("Cerrar el aviso")
        assert telefono.almacen() == antes


def test_a_copy_of_the_other_role_asks_who_holds_the_phone(telefono):
    pagina = telefono.ir()
    telefono.pulsar("Soy Él")
    importar(telefono, GUARDADOS[0].read_bytes())
    telefono.pulsar("Sigo siendo Él")
    expect(pagina.locator("#sueldo")).to_have_text("16")
    expect(pagina.get_by_role("button", name="Soy Él")).to_have_attribute("aria-pressed", "true")


@pytest.mark.parametrize("archivo", GUARDADOS, ids=lambda archivo: archivo.stem)
def test_what_a_released_format_stored_opens_whole(telefono, archivo):
    copia = json.loads(archivo.read_text(encoding="utf-8"))
    telefono.guardar({**copia["registros"], SUELDO: str(copia["sueldo"])})
    pagina = telefono.ir("rapido=100")
    nombre, bolsa = EN_EL_MENU[archivo.stem]
    expect(pagina.locator("#sueldo")).to_have_text(bolsa)
    expect(pagina.get_by_role("button", name=f"Soy {nombre}")).to_have_attribute("aria-pressed", "true")
    enteras = [r["partida"] for clave, r in copia["registros"].items() if clave.startswith("mesa:partida:")]
    partidas = [partida for partida in enteras if not partida["fin"]]
    pagina.get_by_role("button", name=" más").tap()
    expect(pagina.locator("#a-medias button")).to_have_count(len(partidas))
    for partida in partidas:
        telefono.pasar_a(f"juego={partida['juego']}&modo={partida['modo']}")
        assert telefono.partida["jugadas"][: len(partida["jugadas"])] == partida["jugadas"]
    telefono.ir()
    telefono.pulsar("Partidas jugadas")
    terminadas = [r["partida"] for clave, r in copia["registros"].items() if ":terminada:" in clave]
    expect(pagina.locator(".maestro-lista button")).to_have_count(len(terminadas))
    assert all(posicion_de(partida)["fin"] == partida["fin"] for partida in terminadas)
    assert not [clave for clave in telefono.almacen() if "apartado" in clave]
