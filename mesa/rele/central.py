"""Who is on which channel, and what each connection may send."""

from __future__ import annotations

import asyncio
import json
import secrets
import time
from collections import deque
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from aiohttp import WSCloseCode, WSMsgType, web

from .tramas import VERSIONES, Trama, TramaInvalida, escribir, leer


@dataclass(frozen=True)
class Limites:
    # Those of Supabase's free plan, so that what works here works there.
    conexiones: int = 200
    canales: int = 100
    bytes_por_mensaje: int = 256_000
    mensajes_por_segundo: int = 100  # here for each connection; there, for the whole project
    presencias: int = 5  # calls in any `ventana_de_presencia` seconds
    ventana_de_presencia: float = 30.0
    claves_de_presencia: int = 10
    # Our own, which bound the memory that one client can hold.
    bytes_por_segundo: int = 1_000_000
    bytes_por_presencia: int = 1_000
    bytes_en_cola: int = 2_000_000
    silencio: float = 60.0


class Ruido:
    """A bad network, for tests and for trying one out."""

    def __init__(self, perdida: float, duplicados: float, demora: float, semilla: int | None) -> None:
        for nombre, valor in (("perdida", perdida), ("duplicados", duplicados)):
            if not 0 <= valor <= 1:
                raise ValueError(f"«{nombre}» va de 0 a 1 (0.08 es el 8 %), no {valor}.")
        self.perdida, self.duplicados, self.demora = perdida, duplicados, demora
        self._azar = Random(semilla)

    def esperas(self) -> list[float]:
        """The delay of each copy of a delivery."""
        if self._azar.random() < self.perdida:
            return []
        copias = 2 if self._azar.random() < self.duplicados else 1
        return [self._azar.random() * self.demora for _ in range(copias)]


class _Cupo:
    """A token bucket that holds two seconds' worth."""

    def __init__(self, por_segundo: int) -> None:
        self._por_segundo = por_segundo
        self._saldo = 2.0 * por_segundo
        self._cuando = time.monotonic()

    def gastar(self, cuanto: int) -> bool:
        ahora = time.monotonic()
        recarga = (ahora - self._cuando) * self._por_segundo
        self._saldo = min(2 * self._por_segundo, self._saldo + recarga) - cuanto
        self._cuando = ahora
        return self._saldo >= 0


class _Cliente:
    """A connection. It has a queue of its own, so that one that stops reading delays nobody else."""

    def __init__(self, peticion: web.Request, version: str, limites: Limites) -> None:
        self.ws = web.WebSocketResponse(
            max_msg_size=limites.bytes_por_mensaje,
            receive_timeout=limites.silencio,
            compress=False,
            timeout=1,
        )
        self.version = version
        self.canales: dict[str, _Miembro] = {}
        self.mensajes = _Cupo(limites.mensajes_por_segundo)
        self.caudal = _Cupo(limites.bytes_por_segundo)
        self._peticion = peticion
        self._cola: asyncio.Queue[str | bytes] = asyncio.Queue()
        self._libre = limites.bytes_en_cola

    def enviar(self, trama: Trama) -> None:
        self.encolar(escribir(trama, self.version))

    def responder(self, trama: Trama, error: str | None = None) -> None:
        carga = {"status": "error" if error else "ok", "response": {"reason": error} if error else {}}
        self.enviar(trama._replace(event="phx_reply", payload=carga))

    def encolar(self, datos: str | bytes | None) -> None:
        if datos is None:
            return
        if len(datos) > self._libre:
            if self._peticion.transport:
                self._peticion.transport.abort()
            return
        self._libre -= len(datos)
        self._cola.put_nowait(datos)

    async def despachar(self) -> None:
        with suppress(ConnectionError):
            while True:
                datos = await self._cola.get()
                await (self.ws.send_str(datos) if isinstance(datos, str) else self.ws.send_bytes(datos))
                self._libre += len(datos)


@dataclass(eq=False)
class _Miembro:
    cliente: _Cliente
    tema: str
    join_ref: str | None
    clave: str
    eco: bool
    acuse: bool
    presencia: dict[str, Any] | None = None
    llamadas: deque[float] = field(default_factory=deque)


class Central:
    def __init__(self, limites: Limites, ruido: Ruido) -> None:
        self.limites, self.ruido = limites, ruido
        # As Supabase bills them: one for each message sent, and one more for each client that it goes to.
        self.mensajes = 0
        self._clientes: set[_Cliente] = set()
        self._canales: dict[str, list[_Miembro]] = {}

    async def atender(self, peticion: web.Request) -> web.StreamResponse:
        version = peticion.query.get("vsn", "1.0.0")
        if version not in VERSIONES:
            raise web.HTTPBadRequest(text=f"vsn must be one of {', '.join(VERSIONES)}")
        if len(self._clientes) >= self.limites.conexiones:
            raise web.HTTPTooManyRequests(text="Too many connected users")
        cliente = _Cliente(peticion, version, self.limites)
        self._clientes.add(cliente)
        despacho = asyncio.create_task(cliente.despachar())
        try:
            await cliente.ws.prepare(peticion)
            codigo, motivo = await self._escuchar(cliente)
        finally:
            despacho.cancel()
            self._clientes.discard(cliente)
            for miembro in list(cliente.canales.values()):
                self._sacar(miembro)
        await cliente.ws.close(code=codigo, message=motivo.encode(), drain=False)
        return cliente.ws

    async def cerrar(self) -> None:
        """Hang up on everyone."""
        abiertos = [cliente.ws for cliente in self._clientes if cliente.ws.prepared]
        await asyncio.gather(*(ws.close(code=WSCloseCode.GOING_AWAY, drain=False) for ws in abiertos))

    async def _escuchar(self, cliente: _Cliente) -> tuple[WSCloseCode, str]:
        """Serve a connection until it must close, and say why."""
        try:
            async for mensaje in cliente.ws:
                if mensaje.type not in (WSMsgType.TEXT, WSMsgType.BINARY):
                    break
                if not (cliente.mensajes.gastar(1) and cliente.caudal.gastar(len(mensaje.data))):
                    return WSCloseCode.POLICY_VIOLATION, "Too many messages per second"
                self._recibir(cliente, leer(mensaje.data))
        except TramaInvalida:
            return WSCloseCode.UNSUPPORTED_DATA, "Malformed message"
        except TimeoutError:
            return WSCloseCode.GOING_AWAY, "No heartbeat"
        return WSCloseCode.OK, ""

    def _recibir(self, cliente: _Cliente, trama: Trama) -> None:
        miembro = cliente.canales.get(trama.topic)
        if (trama.topic, trama.event) == ("phoenix", "heartbeat"):
            cliente.responder(trama)
        elif trama.event == "phx_join":
            self._unir(cliente, trama)
        elif miembro is None:
            cliente.responder(trama, None if trama.event == "phx_leave" else "unmatched topic")
        elif trama.event == "phx_leave":
            cliente.responder(trama)
            self._cerrar_canal(miembro)
        elif trama.event == "broadcast":
            self._difundir(miembro, trama)
        elif trama.event == "presence":
            self._atender_presencia(miembro, trama)

    def _unir(self, cliente: _Cliente, trama: Trama) -> None:
        if anterior := cliente.canales.get(trama.topic):
            self._cerrar_canal(anterior)
        if not trama.topic.startswith("realtime:"):
            cliente.responder(trama, "unmatched topic")
            return
        if len(cliente.canales) >= self.limites.canales:
            cliente.responder(trama, "ChannelRateLimitReached: Too many channels")
            return
        config = _objeto(trama.payload, "config")
        difusion = _objeto(config, "broadcast")
        clave = str(_objeto(config, "presence").get("key") or secrets.token_hex(8))[:100]
        eco, acuse = bool(difusion.get("self")), bool(difusion.get("ack"))
        miembro = cliente.canales[trama.topic] = _Miembro(
            cliente, trama.topic, trama.join_ref, clave, eco, acuse
        )
        miembros = self._canales.setdefault(trama.topic, [])
        miembros.append(miembro)
        cliente.responder(trama)
        cliente.enviar(Trama(trama.join_ref, None, trama.topic, "presence_state", _presentes(miembros)))

    def _difundir(self, autor: _Miembro, trama: Trama) -> None:
        salida = trama._replace(join_ref=None, ref=None)
        oyentes = [m.cliente for m in self._canales[autor.tema] if m is not autor or autor.eco]
        self.mensajes += 1 + len(oyentes)
        escritas = {version: escribir(salida, version) for version in {c.version for c in oyentes}}
        for cliente in oyentes:
            for espera in self.ruido.esperas():
                if espera:
                    asyncio.get_running_loop().call_later(espera, cliente.encolar, escritas[cliente.version])
                else:
                    cliente.encolar(escritas[cliente.version])
        if autor.acuse:
            autor.cliente.responder(trama)

    def _atender_presencia(self, miembro: _Miembro, trama: Trama) -> None:
        ahora, limites = time.monotonic(), self.limites
        while miembro.llamadas and ahora - miembro.llamadas[0] > limites.ventana_de_presencia:
            miembro.llamadas.popleft()
        miembro.llamadas.append(ahora)
        self.mensajes += 1
        datos = _objeto(trama.payload, "payload")
        if len(miembro.llamadas) > limites.presencias:
            self._cerrar_canal(miembro, "Client presence rate limit exceeded")
        elif len(datos) > limites.claves_de_presencia or len(json.dumps(datos)) > limites.bytes_por_presencia:
            self._cerrar_canal(miembro, "Track message size exceeded")
        else:
            miembro.cliente.responder(trama)
            sigue = trama.payload.get("event") == "track"
            self._poner_presencia(miembro, {**datos, "phx_ref": secrets.token_hex(8)} if sigue else None)

    def _poner_presencia(self, miembro: _Miembro, presencia: dict[str, Any] | None) -> None:
        salen = _presentes([miembro])
        miembro.presencia = presencia
        if salen or presencia:
            cambio = {"joins": _presentes([miembro]), "leaves": salen}
            self.mensajes += len(self._canales[miembro.tema])
            for otro in self._canales[miembro.tema]:
                otro.cliente.enviar(Trama(None, None, miembro.tema, "presence_diff", cambio))

    def _cerrar_canal(self, miembro: _Miembro, error: str | None = None) -> None:
        self._sacar(miembro)
        cierre = Trama(miembro.join_ref, miembro.join_ref, miembro.tema, "phx_close", {})
        if error:
            canal = miembro.tema.removeprefix("realtime:")
            aviso = {"extension": "system", "status": "error", "message": error, "channel": canal}
            miembro.cliente.enviar(cierre._replace(ref=None, event="system", payload=aviso))
        miembro.cliente.enviar(cierre)

    def _sacar(self, miembro: _Miembro) -> None:
        del miembro.cliente.canales[miembro.tema]
        self._canales[miembro.tema].remove(miembro)
        self._poner_presencia(miembro, None)
        if not self._canales[miembro.tema]:
            del self._canales[miembro.tema]


def _objeto(datos: dict[str, Any], clave: str) -> dict[str, Any]:
    valor = datos.get(clave)
    return valor if isinstance(valor, dict) else {}


def _presentes(miembros: list[_Miembro]) -> dict[str, Any]:
    estado: dict[str, Any] = {}
    for miembro in miembros:
        if miembro.presencia:
            estado.setdefault(miembro.clave, {"metas": []})["metas"].append(miembro.presencia)
    return estado
