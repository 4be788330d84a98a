"""`mesa servir`: build if need be, listen, and say where."""

from __future__ import annotations

import argparse
import asyncio
import contextlib
import errno
import ipaddress
import os
import socket
import sqlite3
import sys
from pathlib import Path

import ifaddr
import segno
from aiohttp import web
from platformdirs import user_data_path

from .buzon import Casillero, Timbre
from .construccion import SITIO_POR_DEFECTO, construir, esta_al_dia
from .servidor import crear_app

# What a phone has saved belongs to the address, port included, so the port changes only if it must.
PUERTO = 8000
_PUERTOS_DE_REPUESTO = 20
_TODAS = "0.0.0.0"
_NO_SON_WIFI = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tailscale", "wg")


def configurar(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--puerto", type=_puerto, metavar="N", help=f"por defecto, {PUERTO} o el siguiente libre"
    )
    parser.add_argument(
        "--perdida",
        type=_fraccion,
        default=0.0,
        metavar="0.08",
        help="parte de los mensajes que el relé pierde",
    )
    parser.add_argument(
        "--escuchar", default=_TODAS, metavar="IP", help="127.0.0.1 lo deja solo para este computador"
    )
    parser.add_argument("--buzon-cerrado", action="store_true", help="el buzón no recibe parejas nuevas")


def ejecutar(args: argparse.Namespace) -> None:
    with _abrir_puerto(args.escuchar, args.puerto) as enchufe:
        if not esta_al_dia(SITIO_POR_DEFECTO):
            construir(SITIO_POR_DEFECTO)
        ip, puerto = enchufe.getsockname()
        red = next((f"http://{local}:{puerto}" for local in _direcciones_locales() if ip == _TODAS), None)
        casillero = _abrir_casillero(abierto=not args.buzon_cerrado)
        app = crear_app(SITIO_POR_DEFECTO, perdida=args.perdida, red=red, casillero=casillero)
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(_atender(app, enchufe))


def _abrir_casillero(abierto: bool) -> Casillero:
    carpeta = Path(os.environ.get("MESA_DATOS") or user_data_path("la-mesa"))
    archivo = carpeta / "buzon.sqlite"
    try:
        carpeta.mkdir(parents=True, exist_ok=True)
        return Casillero(archivo, Timbre(), abierto)
    except (OSError, sqlite3.Error) as error:
        causa = error.strerror if isinstance(error, OSError) else error
        print(
            f"No se pudo abrir el buzón en «{archivo}»: {causa}. Esta vez durará solo mientras «mesa» siga "
            "abierto. MESA_DATOS le da otra carpeta.",
            file=sys.stderr,
        )
        return Casillero(None, Timbre(), abierto)


async def _atender(app: web.Application, enchufe: socket.socket) -> None:
    servidor = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    await servidor.setup()
    try:
        await web.SockSite(servidor, enchufe).start()
        _anunciar(*enchufe.getsockname())
        await asyncio.Event().wait()
    finally:
        await servidor.cleanup()


def _abrir_puerto(ip: str, pedido: int | None) -> socket.socket:
    puertos = range(PUERTO, PUERTO + _PUERTOS_DE_REPUESTO) if pedido is None else [pedido]
    for puerto in puertos:
        try:
            return socket.create_server((ip, puerto))
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                causa = os.strerror(error.errno) if error.errno and error.errno > 0 else error
                sys.exit(f"No se puede escuchar en {ip}:{puerto}: {causa}.")
            print(f"El puerto {puerto} está ocupado.", file=sys.stderr)
    sys.exit("Elige otro con --puerto.")


def _anunciar(ip: str, puerto: int) -> None:
    print(f"\nLa Mesa está servida: http://{'localhost' if ip == _TODAS else ip}:{puerto}/mesa.html")
    for i, local in enumerate(_direcciones_locales() if ip == _TODAS else []):
        url = f"http://{local}:{puerto}/mesa.html"
        print(f"{'O si no' if i else 'En un celular con el mismo wifi'}: {url}")
        if i == 0:
            segno.make(url).terminal(compact=True, border=2)
    print("Ctrl+C la recoge.", flush=True)


def _direcciones_locales() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be its Wi-Fi first."""
    candidatas = [
        (tarjeta.nice_name.startswith(_NO_SON_WIFI), not ip.ip.startswith("192.168."), ip.ip)
        for tarjeta in ifaddr.get_adapters()
        for ip in tarjeta.ips
        if isinstance(ip.ip, str)
        and not (ipaddress.ip_address(ip.ip).is_loopback or ipaddress.ip_address(ip.ip).is_link_local)
    ]
    return [ip for *_, ip in sorted(candidatas)][:3]


def _puerto(texto: str) -> int:
    if not (texto.isdecimal() and int(texto) <= 65535):
        raise argparse.ArgumentTypeError(f"un puerto es un número de 0 a 65535, no «{texto}»")
    return int(texto)


def _fraccion(texto: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= float(texto) <= 1:
            return float(texto)
    raise argparse.ArgumentTypeError(f"la pérdida va de 0 a 1 (0.08 es el 8 %), no «{texto}»")
