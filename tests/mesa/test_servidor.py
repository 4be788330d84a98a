"""`mesa` on the wire: the mailbox over HTTP and on disk, a push to a mock service, and idle connections."""

import asyncio
import base64
import json
import os
import queue
import re
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import jwt
from aiohttp import web
from aiohttp.test_utils import TestClient, TestServer
from cryptography.hazmat.primitives.asymmetric import ec

from herramientas.navegador import servir
from mesa import rele, servidor
from mesa.buzon import RUTA, Casillero, Timbre
from mesa.construccion.nodo import NODE
from tests.mesa.buzones import Cara, nombre, sobre

ESPERA_S = 60

# The command itself, without its build.
_SERVIR = """
from mesa import cli, servir
servir.esta_al_dia = lambda _: True
cli.main(["servir", "--puerto", "0", "--escuchar", "127.0.0.1", *__import__("sys").argv[1:]])
"""


class PorHttp(Cara):
    def __init__(self, url):
        self._url = url

    def llamar(self, funcion, **argumentos):
        with urllib.request.urlopen(
            f"{self._url}{RUTA}{funcion}", json.dumps(argumentos).encode()
        ) as respuesta:
            return json.load(respuesta)


@contextmanager
def mesa_hasta_matarla(datos, *banderas):
    orden, entorno = [sys.executable, "-c", _SERVIR, *banderas], {**os.environ, "MESA_DATOS": str(datos)}
    with subprocess.Popen(orden, env=entorno, stdout=subprocess.PIPE, encoding="utf-8") as proceso:
        try:
            url = next(linea.split()[-1] for linea in proceso.stdout if "http://" in linea)
            yield PorHttp(url.removesuffix("/mesa.html"))
        finally:
            proceso.kill()


def test_the_mailbox_survives_a_kill_and_its_owner_can_close_the_door(tmp_path):
    with mesa_hasta_matarla(tmp_path / "datos") as buzon:
        assert buzon.dejar("el", "partida", sobre("jugada")) is None
    with mesa_hasta_matarla(tmp_path / "datos", "--buzon-cerrado") as buzon:
        assert buzon.recoger("ella")["sobres"] == [sobre("jugada")]
        assert buzon.dejar("el", "partida", sobre("a"), llave="O" * 43) == "cerrado"


def test_an_unreadable_mailbox_is_named_and_left_as_it_is_and_the_table_is_still_served(tmp_path, capfd):
    (tmp_path / "buzon.sqlite").write_bytes(b"no es una base" * 100)
    with mesa_hasta_matarla(tmp_path) as buzon:
        assert buzon.dejar("el", "partida", sobre("jugada")) is None
    assert "buzon.sqlite" in capfd.readouterr().err
    assert (tmp_path / "buzon.sqlite").read_bytes() == b"no es una base" * 100


def test_bad_requests_get_their_cause_and_another_origin_may_read_it(tmp_path):
    async def probar():
        async with TestClient(TestServer(servidor.crear_app(tmp_path))) as http:
            for funcion, cuerpo, estado, causa in (
                ("mesa_dejar", "{", 400, "invalido"),
                ("mesa_dejar", "[" * 100_000, 400, "invalido"),
                ("mesa_dejar", b"\xff", 400, "invalido"),
                ("mesa_dejar", "x" * 200_000, 413, "grande"),
                (
                    "mesa_dejar",
                    json.dumps({"llave": [], "aparato": nombre("a"), "casilla": {}}),
                    200,
                    "invalido",
                ),
                ("otra", "{}", 404, "ausente"),
            ):
                respuesta = await http.post(RUTA + funcion, data=cuerpo)
                assert (respuesta.status, (await respuesta.json())["causa"]) == (estado, causa)
                assert respuesta.headers["Access-Control-Allow-Origin"] == "*"
            permiso = await http.options(RUTA + "mesa_dejar")
            assert "apikey" in permiso.headers["Access-Control-Allow-Headers"]

    asyncio.run(probar())


def test_a_push_reaches_the_service_signed_with_the_couples_key_and_follows_no_redirect(tmp_path):
    llegados = queue.Queue()

    async def recibir(pedido):
        llegados.put((pedido.raw_path, pedido.headers, await pedido.read()))
        return web.Response(status=307 if pedido.path == "/mudado" else 201, headers={"Location": "/otro"})

    de_mentiras = web.Application()
    de_mentiras.router.add_post("/{ruta}", recibir)
    with servir(de_mentiras) as servicio:
        timbre = Timbre(admite=lambda destino: destino.startswith(servicio.url))
        with servir(servidor.crear_app(tmp_path, casillero=Casillero(timbre=timbre))) as mesa:
            destinos = [servicio.url + "mudado", servicio.url + "w?token=a%2bb%3d"]
            orden = [NODE, Path(__file__).with_name("celular.mjs"), mesa.url[:-1], *destinos]
            clave = bytes.fromhex(subprocess.check_output(orden, text=True))
            pedidos = sorted((llegados.get(timeout=ESPERA_S) for _ in destinos), key=lambda pedido: pedido[0])
    assert [ruta for ruta, *_ in pedidos] == ["/mudado", "/w?token=a%2bb%3d"] and llegados.empty()

    _, cabeceras, cuerpo = pedidos[1]
    assert cuerpo == b"" and cabeceras["Content-Length"] == "0" and int(cabeceras["TTL"]) > 0
    ficha, k = re.fullmatch(r"vapid t=(\S+), k=(\S+)", cabeceras["Authorization"]).groups()
    assert base64.urlsafe_b64decode(k + "=") == clave
    publica = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), clave)
    datos = jwt.decode(ficha, publica, algorithms=["ES256"], audience=servicio.url[:-1])
    assert datos["sub"] == "https://pareja.test/mesa/" and datos["exp"] < time.time() + 86_400


def test_idle_connections_are_closed_but_not_the_relays(tmp_path, monkeypatch):
    monkeypatch.setattr(servidor, "_OCIO_S", 0.5)

    async def probar():
        async with TestClient(TestServer(servidor.crear_app(tmp_path))) as http:
            ws = await http.ws_connect(rele.RUTA)
            dichos = [b"", b"GET /rele.json HT", b"GET /rele.json HTTP/1.1\r\nHost: a\r\n\r\n"] * 7
            conexiones = [await asyncio.open_connection("127.0.0.1", http.port) for _ in dichos]
            for (_, escritor), dicho in zip(conexiones, dichos):
                escritor.write(dicho)
            for lector, escritor in conexiones:
                await lector.read()
                escritor.close()
            await ws.send_json({"topic": "phoenix", "event": "heartbeat", "payload": {}, "ref": "1"})
            assert (await ws.receive_json())["payload"]["status"] == "ok"

    asyncio.run(asyncio.wait_for(probar(), ESPERA_S))
