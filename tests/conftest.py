import os

import pytest
from filelock import FileLock

from herramientas.navegador import abrir_chromium, servir
from mesa.construccion import construir
from mesa.servidor import crear_app
from tests.en_linea import Red, conectar
from tests.telefono import Telefono


@pytest.fixture(scope="session")
def sitio(tmp_path_factory, worker_id):
    """The built site's folder, which a run's workers share: copy it before changing it."""
    base = tmp_path_factory.getbasetemp()
    carpeta = (base if worker_id == "master" else base.parent) / "sitio"
    with FileLock(carpeta.with_suffix(".lock")):
        if not (carpeta / "sw.js").exists():
            construir(carpeta, {})
    return carpeta


@pytest.fixture
def servidor(sitio):
    """Each test's own, or its mailbox would hand one test's ledger to another with the same pairing."""
    with servir(crear_app(sitio)) as abierto:
        yield abierto


@pytest.fixture(scope="session")
def navegador():
    # A test is over before optimising Pyodide would pay, and every page would do it again.
    with abrir_chromium("--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering") as abierto:
        yield abierto


@pytest.fixture
def telefonos(navegador, servidor, request):
    """Makes phones, each with its own storage and seed. The test fails if any logs an error."""
    hechos = []
    comunes = {"reduced_motion": "reduce"} if request.node.get_closest_marker("quieto") else {}

    def hacer(url=servidor.url, **opciones):
        semilla = f"{request.node.nodeid} {len(hechos)} {os.environ.get('MESA_SEMILLA', '')}"
        hechos.append(Telefono(navegador, url, semilla=semilla, **comunes, **opciones))
        return hechos[-1]

    yield hacer
    errores = [error for telefono in hechos for error in telefono.errores]
    for telefono in hechos:
        telefono.cerrar()
    assert errores == []


@pytest.fixture
def red(sitio, tmp_path):
    """A relay of the test's own, which it can make noisy or switch off."""
    propia = Red(sitio, tmp_path)
    yield propia
    propia.apagar()


@pytest.fixture
def en_red(red, telefonos):
    """Makes phones on that network."""

    def hacer(entero=False, **opciones):
        return conectar(telefonos(red.url, **opciones), entero)

    return hacer


@pytest.fixture
def telefono(telefonos):
    return telefonos()
