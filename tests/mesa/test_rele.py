"""The relay on the wire. The browser tests drive it with Supabase's own client."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from aiohttp import WSCloseCode, WSMsgType, WSServerHandshakeError, web
from aiohttp.test_utils import TestClient, TestServer

from mesa.rele import RUTA, Limites, montar

TEMA = "realtime:sala-ÑANDÚ"


def asincrona(prueba):
    return lambda: asyncio.run(asyncio.wait_for(prueba(), 60))


@asynccontextmanager
async def rele(**ajustes):
    app = web.Application()
    montar(app, **ajustes)
    async with TestClient(TestServer(app)) as http:
        yield http


async def unir(http, clave="", tema=TEMA, **difusion):
    ws = await http.ws_connect(f"{RUTA}?vsn=2.0.0")
    config = {"broadcast": difusion, "presence": {"key": clave}}
    await ws.send_json(["1", "1", tema, "phx_join", {"config": config}])
    assert (await ws.receive_json())[4]["status"] == "ok"
    return ws, (await ws.receive_json())[4]


def binaria(carga):
    tema = TEMA.encode()
    return bytes((3, 1, 1, len(tema), 1, 0, 0)) + b"12" + tema + b"m" + carga


async def pendientes(ws):
    """Everything that was queued for `ws`, found by sending a heartbeat behind it."""
    await ws.send_json([None, "fin", "phoenix", "heartbeat", {}])
    recibidos = []
    while True:
        mensaje = await ws.receive()
        datos = mensaje.json() if mensaje.type == WSMsgType.TEXT else mensaje.data
        if datos[1] == "fin":
            return recibidos
        recibidos.append(datos)


async def anunciarse(ws, datos):
    await ws.send_json(["1", "2", TEMA, "presence", {"type": "presence", "event": "track", "payload": datos}])


async def cierre(ws):
    async for _ in ws:
        pass
    return ws.close_code


@asincrona
async def test_a_broadcast_reaches_only_the_others_on_its_channel():
    async with rele() as http:
        assert await (await http.get("/rele.json")).json() == {"rele": True}
        (a, _), (b, _), (ajeno, _) = await unir(http), await unir(http), await unir(http, tema="realtime:x")
        await a.send_bytes(binaria(b"\x00\xff"))
        assert await pendientes(a) == []
        tema = TEMA.encode()
        assert await pendientes(b) == [bytes((4, len(tema), 1, 0, 0)) + tema + b"m\x00\xff"]
        assert await pendientes(ajeno) == []


@asincrona
async def test_a_client_of_protocol_1_hears_json_broadcasts():
    async with rele() as http:
        viejo = await http.ws_connect(f"{RUTA}?vsn=1.0.0")
        await viejo.send_json({"topic": TEMA, "event": "phx_join", "payload": {}, "ref": "1"})
        assert [(await viejo.receive_json())["event"] for _ in range(2)] == ["phx_reply", "presence_state"]
        nuevo, _ = await unir(http)
        await nuevo.send_bytes(binaria(b"sellado"))
        await nuevo.send_json(["1", "2", TEMA, "broadcast", {"event": "juego", "payload": {"de": "el"}}])
        assert (await viejo.receive_json())["payload"]["payload"] == {"de": "el"}


@asincrona
async def test_presence_follows_joins_and_dropped_sockets():
    async with rele() as http:
        a, _ = await unir(http, "a")
        await anunciarse(a, {"rol": "el"})
        await pendientes(a)
        b, presentes = await unir(http, "b")
        assert presentes["a"]["metas"][0]["rol"] == "el"
        await a.close()
        assert (await b.receive_json())[4] == {"joins": {}, "leaves": presentes}


@asincrona
async def test_a_sixth_presence_call_closes_the_channel_as_supabase_does():
    async with rele() as http:
        ws, _ = await unir(http)
        for _ in range(5):
            await anunciarse(ws, {})
        assert "phx_close" not in [trama[3] for trama in await pendientes(ws)]
        await anunciarse(ws, {})
        assert [trama[3] for trama in await pendientes(ws)] == ["system", "phx_close"]


@asincrona
async def test_malformed_and_oversized_frames_cost_only_their_sender():
    difusion = f'["1","2","{TEMA}","broadcast",%s]'
    malas = ["", "{", "7", "[]", "{}", "[" * 9000, b"", b"\x03", b"\x09" * 20, binaria(b"")[:12]]
    malas += [
        difusion % carga for carga in ("null", '{"a":NaN}', '{"a":1e999}', '{"a":' * 99 + "1" + "}" * 99)
    ]
    async with rele() as http:
        testigo, _ = await unir(http)
        for mala in malas:
            ws, _ = await unir(http)
            await (ws.send_str(mala) if isinstance(mala, str) else ws.send_bytes(mala))
            assert await cierre(ws) == WSCloseCode.UNSUPPORTED_DATA, mala
        ws, _ = await unir(http)
        await ws.send_bytes(binaria(bytes(Limites().bytes_por_mensaje)))
        assert await cierre(ws) in (WSCloseCode.MESSAGE_TOO_BIG, WSCloseCode.ABNORMAL_CLOSURE)
        assert await pendientes(testigo) == []


@asincrona
async def test_a_flood_is_hung_up_on():
    async with rele(limites=Limites(mensajes_por_segundo=2)) as http:
        ws, _ = await unir(http)
        for _ in range(30):
            await ws.send_bytes(binaria(b""))
        assert await cierre(ws) == WSCloseCode.POLICY_VIOLATION


@asincrona
async def test_a_full_relay_refuses_and_a_silent_client_frees_its_place():
    async with rele(limites=Limites(conexiones=1)) as http:
        _primero = await unir(http)
        with pytest.raises(WSServerHandshakeError, match="429"):
            await unir(http)
    async with rele(limites=Limites(conexiones=1, silencio=0.05)) as http:
        for _ in range(2):
            assert await cierre(await http.ws_connect(RUTA)) == WSCloseCode.GOING_AWAY


@asincrona
async def test_a_client_that_stops_reading_is_dropped_and_delays_nobody():
    limites = Limites(bytes_en_cola=500_000, bytes_por_segundo=10**10, mensajes_por_segundo=10**6)
    async with rele(limites=limites) as http:
        sordo, _ = await unir(http, "sordo")
        await anunciarse(sordo, {})
        await pendientes(sordo)
        ws, _ = await unir(http)
        while not (novedades := await pendientes(ws)):
            await ws.send_bytes(binaria(bytes(200_000)))
        assert list(novedades[0][4]["leaves"]) == ["sordo"]


@asincrona
async def test_noise_is_seeded_and_drops_and_repeats_its_share():
    async def recibidos(**ruido):
        async with rele(semilla=5, **ruido) as http:
            ws, _ = await unir(http, self=True)
            for n in range(150):
                await ws.send_bytes(binaria(bytes([n])))
            return [trama[-1] for trama in await pendientes(ws)]

    assert await recibidos() == list(range(150))
    con_perdida = await recibidos(perdida=0.3)
    assert 90 < len(con_perdida) < 120
    assert con_perdida == await recibidos(perdida=0.3)
    assert 180 < len(await recibidos(duplicados=0.3)) < 210


@asincrona
async def test_a_broadcast_counts_once_and_once_more_for_each_receiver():
    app = web.Application()
    central = montar(app, perdida=0.5)
    async with TestClient(TestServer(app)) as http:
        (a, _), *_otros = [await unir(http, ack=True) for _ in range(3)]
        await a.send_bytes(binaria(b""))
        await pendientes(a)
        assert central.mensajes == 1 + 2
        await anunciarse(a, {})
        await pendientes(a)
        assert central.mensajes == 3 + 1 + 3


def test_a_loss_given_as_a_percentage_is_refused():
    with pytest.raises(ValueError, match="va de 0 a 1"):
        montar(web.Application(), perdida=8)
