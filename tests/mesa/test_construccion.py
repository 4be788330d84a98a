"""The built site, its server, and an installed `mesa`."""

import gzip
import http.client
import io
import json
import os
import re
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from pathlib import Path

import pytest

from mesa.construccion import ErrorDeConstruccion, construir, esta_al_dia, motor, nodo, paquete_web
from mesa.construccion import sitio as constructor
from mesa.construccion.escritura import ENCABEZADO, escribir
from mesa.construccion.fuentes import huella, leer
from mesa.entorno import ruta_de_uv

RAIZ = Path(__file__).parents[2]
PAGINAS = {"index.html", "mesa.html", "galeria.html", "manifest.webmanifest", "licencias.txt"}


def poner(carpeta, archivos):
    for nombre, contenido in archivos.items():
        (carpeta / nombre).parent.mkdir(parents=True, exist_ok=True)
        (carpeta / nombre).write_bytes(contenido)


def con_lista(archivos):
    lista = {
        "version": "1",
        "paginas": [],
        "archivos": [],
        "huellas": {n: huella(c) for n, c in archivos.items()},
    }
    return {**archivos, "sw.js": ENCABEZADO + json.dumps(lista).encode()}


def test_every_built_file_but_the_pages_has_a_hash_in_its_name(sitio):
    assert {ruta.name for ruta in sitio.iterdir()} == {
        *PAGINAS,
        "sw.js",
        "rele.json",
        "buzon.sql",
        "recursos",
        "modelos",
    }
    for ruta in (sitio / "recursos").iterdir():
        assert re.fullmatch(r".+-\w{8,10}\.\w+", ruta.name)


@pytest.mark.lenta
def test_the_same_source_compiles_to_the_same_bytecode_and_no_source_ships(tmp_path):
    motor._compilar(tmp_path)
    paquetes = motor.paquetes_de_python()
    assert leer(tmp_path) == leer(motor.carpeta())
    contenido = {n: zipfile.ZipFile(io.BytesIO(gzip.decompress(d))).namelist() for n, d in paquetes.items()}
    assert not [nombre for nombres in contenido.values() for nombre in nombres if nombre.endswith(".py")]
    assert "reglas/dados/valores.bin" in contenido["dados"] and len(contenido["biblioteca"]) < 100


@pytest.mark.parametrize(
    ("antes", "despues"),
    [
        ("IN_BROWSER_WEB_WORKER", "EN_UN_OBRERO"),
        ("_PyUnicode_FromString", "_PyUnicode_DeUnTexto"),
        ("var Module=moduleArg;", "var Module=moduleArg;return new Promise(()=>{});"),
    ],
)
def test_a_pyodide_that_breaks_our_start_fails_the_build_by_name(tmp_path, monkeypatch, antes, despues):
    guion = shutil.copytree(nodo.paquetes() / "pyodide", tmp_path / "pyodide") / "pyodide.asm.js"
    guion.write_bytes(guion.read_bytes().replace(antes.encode(), despues.encode()))
    monkeypatch.setattr(nodo, "paquetes", lambda: tmp_path)
    with pytest.raises(ErrorDeConstruccion, match=r"Pyodide [\d.]+ no arranca .* web/motor/interprete.js"):
        motor._compilar(tmp_path)


def test_the_runtime_ships_without_the_exports_that_nothing_names(sitio):
    guion, binario = (next(sitio.glob(f"recursos/pyodide-*.{e}")).read_bytes() for e in ("js", "wasm"))
    for nombre, queda in ((b"PyObject_CallOneArg", True), (b"PyObject_DelItemString", False)):
        assert (nombre in guion, bytes([len(nombre)]) + nombre in binario) == (queda, queda)


def test_bundles_are_not_renamed_by_moving_the_checkout(tmp_path, monkeypatch):
    modelos = dict.fromkeys(leer(RAIZ / "public/modelos"), "0")
    aqui = paquete_web.empaquetar(modelos)
    monkeypatch.setattr(paquete_web, "WEB", shutil.copytree(RAIZ / "web", tmp_path / "a/b/web"))
    assert paquete_web.empaquetar(modelos).archivos == aqui.archivos


def test_a_render_ships_once_and_ios_keeps_its_text_size(sitio):
    recursos, modelos = leer(sitio / "recursos"), leer(sitio / "modelos")
    assert not set(recursos.values()) & set(modelos.values())
    estilos = b"".join(
        contenido for nombre, contenido in recursos.items() if nombre.endswith(".css")
    ).decode()
    pedidos = re.findall(r"\.\./modelos/([^?]+)\?v=(\w+)", estilos)
    assert pedidos and all(huella(modelos[nombre]).startswith(version) for nombre, version in pedidos)
    assert "-webkit-text-size-adjust" in estilos


def test_a_rebuild_drops_its_own_stale_files_and_leaves_others_alone(sitio, tmp_path):
    vieja = {"recursos/vieja-0123456789.js": b"", "mesa.html": b"vieja"}
    escribir(tmp_path, con_lista(vieja))
    ajenos = {"CNAME": b"", "recursos/foto-20240131.jpg": b"foto", "modelos/mio.webp": b"mio"}
    poner(tmp_path, ajenos)
    assert not esta_al_dia(tmp_path, {})
    construir(tmp_path, {})
    assert leer(tmp_path) == {**leer(sitio), **ajenos} and not list(tmp_path.glob(".*"))
    assert esta_al_dia(tmp_path, {})
    assert not esta_al_dia(tmp_path, {"SUPABASE_URL": "https://a.supabase.co", "SUPABASE_KEY": "k"})


def test_a_build_names_the_files_of_someone_else_that_it_would_replace_and_writes_nothing(sitio, tmp_path):
    ajenos = {
        "index.html": b"mi portada",
        "sw.js": b"// mio",
        "modelos": b"",
        "recursos/foto-20240131.jpg": b"foto",
    }
    poner(tmp_path, ajenos)
    with pytest.raises(ErrorDeConstruccion, match=r"reemplazaría: index.html, modelos, sw.js\. "):
        escribir(tmp_path, leer(sitio))
    assert leer(tmp_path) == ajenos and not list(tmp_path.glob(".*"))


@pytest.mark.parametrize("nombre", ["index.html", "modelos/icono_192.png"])
def test_a_built_file_that_someone_has_since_replaced_is_theirs(sitio, tmp_path, nombre):
    archivos = leer(sitio)
    poner(tmp_path, {**archivos, nombre: b"mio"})
    with pytest.raises(ErrorDeConstruccion, match=rf"reemplazaría: {nombre}\. "):
        escribir(tmp_path, archivos)


def test_the_first_releases_build_is_recognised_though_it_listed_no_hashes(sitio, tmp_path):
    lista = b'self.LISTA={"version":"1","paginas":["index.html","mesa.html"],'
    lista += b'"archivos":["recursos/a-4QETJYRV.js"]};\n'
    vieja = {"sw.js": lista, "mesa.html": b"<script>globalThis.__sitio={}", "recursos/a-4QETJYRV.js": b""}
    poner(tmp_path, {**vieja, "index.html": b"<a href=mesa.html>La Mesa</a>"})
    with pytest.raises(ErrorDeConstruccion, match=r"reemplazaría: index.html\. "):
        escribir(tmp_path, leer(sitio))
    (tmp_path / "index.html").unlink()
    escribir(tmp_path, leer(sitio))
    assert leer(tmp_path) == leer(sitio)


def test_a_build_that_was_cut_short_does_not_lock_out_the_next(tmp_path):
    with pytest.raises(TypeError):
        escribir(tmp_path, {"mesa.html": b"a medias", "recursos/a.js": b"", "sw.js": None})
    entera = con_lista({"mesa.html": b"entera"})
    escribir(tmp_path, entera)
    assert leer(tmp_path) == entera


def test_a_render_that_finishes_during_a_build_is_not_undone(tmp_path, monkeypatch):
    modelos = shutil.copytree(RAIZ / "public/modelos", tmp_path / "modelos")
    monkeypatch.setattr(constructor, "MODELOS", modelos)
    monkeypatch.setattr(
        constructor, "licencias", lambda _: str((modelos / "fieltro.webp").write_bytes(b"nuevo"))
    )
    construir(tmp_path, {})
    assert (modelos / "fieltro.webp").read_bytes() == b"nuevo"


def test_the_site_carries_the_licences_of_what_it_bundles(sitio):
    texto = (sitio / "licencias.txt").read_text(encoding="utf-8")
    for obra in ("pyodide", "realtime-js", "@noble/ciphers", "@noble/hashes", "uqr", "fredoka", "nunito"):
        assert re.search(rf"{obra} \d.*\n\n.+", texto)


def test_a_secret_key_or_a_file_for_a_folder_stops_the_build_before_it_writes(tmp_path):
    with pytest.raises(ErrorDeConstruccion, match="secreta"):
        construir(tmp_path, {"SUPABASE_URL": "https://a.supabase.co", "SUPABASE_KEY": "sb_secret_x"})
    assert list(tmp_path.iterdir()) == []
    (tmp_path / "nota").touch()
    with pytest.raises(ErrorDeConstruccion, match="es un archivo"):
        construir(tmp_path / "nota", {})


def test_the_server_serves_nothing_outside_the_site(sitio, servidor):
    (sitio.parent / "afuera.txt").write_text("secreto", encoding="utf-8")

    def estado(ruta):
        conexion = http.client.HTTPConnection("127.0.0.1", servidor.puerto)
        conexion.request("GET", ruta)
        return conexion.getresponse().status

    fuera = ["/../afuera.txt", "/%2e%2e/afuera.txt", "/..%5cafuera.txt", f"/{sitio.parent}/afuera.txt"]
    assert {estado(ruta) for ruta in [*fuera, "/recursos/", "/a%00b"]} == {404}
    assert estado("/") == estado("/mesa.html") == 200


@pytest.mark.lenta
@pytest.mark.parametrize("origen", ["wheel", "git"])
def test_installed_outside_the_checkout_it_builds_and_serves_with_its_art(origen, tmp_path):
    def correr(*orden):
        subprocess.run(orden, cwd=tmp_path, check=True)

    uv, paquete = ruta_de_uv(), f"git+{RAIZ.as_uri()}"
    if origen == "wheel":
        correr(uv, "build", "--quiet", "--wheel", "--out-dir", tmp_path, RAIZ)
        (paquete,) = tmp_path.glob("*.whl")
    correr(uv, "venv", "--quiet", "--python", sys.executable, "entorno")
    correr(uv, "pip", "install", "--quiet", "--python", "entorno", paquete)
    mesa = tmp_path / "entorno" / ("Scripts" if os.name == "nt" else "bin") / "mesa"
    correr(mesa, "construir", "sitio")
    # A git URL brings what is committed, which a render in progress is not.
    de_git = subprocess.check_output(
        ["git", "ls-tree", "-rz", "--name-only", "HEAD:public/modelos"], cwd=RAIZ, text=True
    )
    esperados = set(de_git.split("\0")[:-1] if origen == "git" else leer(RAIZ / "public/modelos"))
    assert set(leer(tmp_path / "sitio/modelos")) == esperados and len(esperados) > 50
    assert "mesa_dejar" in (tmp_path / "sitio/buzon.sql").read_text(encoding="utf-8")

    orden = [mesa, "servir", "--puerto", "0", "--escuchar", "127.0.0.1"]
    entorno = {**os.environ, "MESA_DATOS": str(tmp_path / "datos")}
    with subprocess.Popen(
        orden, cwd=tmp_path, env=entorno, stdout=subprocess.PIPE, encoding="utf-8"
    ) as proceso:
        try:
            url = next(linea.split()[-1] for linea in proceso.stdout if "http://" in linea)
            with urllib.request.urlopen(url) as respuesta:
                assert "¿Quién fue?" in respuesta.read().decode()
        finally:
            proceso.terminate()
