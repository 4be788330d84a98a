"""The mailbox's back ends, behind one face for the contract. None of them sends a push anywhere."""

import json
import subprocess
from pathlib import Path

from mesa.buzon import SQL, Casillero, Timbre
from mesa.buzon.timbre import CABECERAS, es_destino
from mesa.construccion.nodo import NODE

LLAVE = "L" * 43

# pg_net cannot be had here. This has its function's signature, and only notes the request.
PG_NET = """
create schema net;
create table net.cola (url text, body jsonb, headers jsonb);
create function net.http_post(
  url text, body jsonb default '{}', params jsonb default '{}', headers jsonb default '{}',
  timeout_milliseconds int default 5000
) returns bigint language sql as 'insert into net.cola values (url, body, headers) returning 1';
"""


def nombre(texto):
    return str(texto).ljust(16, "_")


def sobre(texto, letras=40):
    return nombre(texto).ljust(letras, "x")


class Cara:
    def dejar(self, aparato, casilla, contenido, llave=LLAVE):
        """The cause of a refusal, or None."""
        lugar = {"llave": llave, "aparato": nombre(aparato), "casilla": nombre(casilla)}
        return self.llamar("mesa_dejar", **lugar, sobre=contenido).get("causa")

    def recoger(self, aparato, *tengo, llave=LLAVE):
        return self.llamar("mesa_recoger", llave=llave, aparato=nombre(aparato), tengo=[*map(nombre, tengo)])

    def envejecer(self, dias=0, segundos=0):
        for tabla in ("buzones", "sobres"):
            self.sql(f"update {tabla} set visto = visto - {dias * 86400 + segundos}")


class _TimbreQueAnota(Timbre):
    def __init__(self):
        super().__init__()
        self.cola = []

    def tocar(self, destino, firma):
        self.cola.append([destino, None, {"Authorization": firma, **CABECERAS}])


class EnSqlite(Cara):
    es_destino = staticmethod(es_destino)

    def __init__(self):
        self._casillero = Casillero(timbre=_TimbreQueAnota())

    def llamar(self, funcion, **argumentos):
        return self._casillero.atender(funcion, argumentos)

    def sql(self, orden):
        return [list(fila) for fila in self._casillero.base.execute(orden)]

    def cerrar_la_puerta(self):
        self._casillero.abierto = False

    def enmudecer(self):
        self._casillero.timbre = None

    def timbres(self):
        return self._casillero.timbre.cola


class Puente:
    """postgres.mjs."""

    def __init__(self):
        # Optimising Postgres's WebAssembly would take longer than the tests.
        orden = [NODE, "--liftoff-only", Path(__file__).with_name("postgres.mjs")]
        self.proceso = subprocess.Popen(
            orden, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
        )

    def __call__(self, *pedido):
        print(json.dumps(pedido), file=self.proceso.stdin, flush=True)
        respuesta = json.loads(self.proceso.stdout.readline())
        if "error" in respuesta:
            raise RuntimeError(respuesta["error"])
        return respuesta["valor"]


class EnPostgres(Cara):
    def __init__(self, puente):
        self._puente = puente
        self.sql("drop schema if exists la_mesa, net cascade")
        self.pegar()
        self.sql(PG_NET)

    def pegar(self):
        self._puente("sql", SQL.read_text(encoding="utf-8"))

    def llamar(self, funcion, **argumentos):
        return self._puente("llamar", funcion, argumentos)

    def sql(self, orden):
        return self._puente("sql", f"set local search_path = la_mesa; {orden}")

    def es_destino(self, destino):
        return self.sql(f"select es_destino($d${destino}$d$)")[0][0]

    def cerrar_la_puerta(self):
        """As the file's own heading says to."""
        self.sql(SQL.read_text(encoding="utf-8").split("To take no new couples:")[1].split("\n")[0])

    def enmudecer(self):
        self.sql("drop schema net cascade")

    def timbres(self):
        return self.sql("select * from net.cola")


class EnMemoria(Cara):
    """The stand-in of node's tests."""

    def __init__(self, puente):
        self._puente = puente
        puente("vaciarFalso")

    def llamar(self, funcion, **argumentos):
        return self._puente("falso", funcion, argumentos)
