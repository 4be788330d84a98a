"""The real engine for node's tests: a job a line, through the worker's own door."""

import json
import sys

from reglas import JUEGOS, despacho
from reglas.munecos import COLORES, MUNECOS
from reglas.registro import CARPETAS

if sys.argv[1:] == ["sitio"]:
    juegos = {
        nombre: {**j.ficha, "opciones": j.opciones, "carpeta": CARPETAS[nombre], "reglas": j.version}
        for nombre, j in JUEGOS.items()
    }
    print(json.dumps({"version": "prueba", "juegos": juegos, "munecos": MUNECOS, "colores": COLORES}))
else:
    for linea in sys.stdin.buffer:
        despacho.encargar(f"1 {linea.decode()}")
        while not (respuesta := despacho.avanzar("1")).startswith("{"):
            pass
        print(respuesta, flush=True)
