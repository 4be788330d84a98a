"""A finger that can stay down and slide, which Playwright's tap cannot."""

import time


class Dedo:
    def __init__(self, telefono):
        self._pantalla = telefono.contexto.new_cdp_session(telefono.pagina)

    def poner(self, x, y):
        self._enviar("touchStart", {"x": x, "y": y})

    def deslizar(self, x, y):
        self._enviar("touchMove", {"x": x, "y": y})

    def pellizcar(self, x, y, desde, hasta):
        """Two fingers about a point, `desde` and then `hasta` pixels apart."""
        for tipo, abertura in (
            ("touchStart", desde),
            ("touchMove", (desde + hasta) / 2),
            ("touchMove", hasta),
        ):
            self._enviar(
                tipo, {"x": x - abertura / 2, "y": y, "id": 0}, {"x": x + abertura / 2, "y": y, "id": 1}
            )
        self.levantar()

    def levantar(self):
        self._enviar("touchEnd")

    def tocar_dos_veces(self, x, y, entre=lambda: None, pausa=0.1):
        """Two taps `pausa` seconds apart by their own timestamps, however long `entre` takes."""
        ahora = time.time()
        for instante in (0.0, 0.05 + pausa):
            self._enviar("touchStart", {"x": x, "y": y}, timestamp=ahora + instante)
            self._enviar("touchEnd", timestamp=ahora + instante + 0.05)
            entre()

    def _enviar(self, tipo, *puntos, **otros):
        self._pantalla.send("Input.dispatchTouchEvent", {"type": tipo, "touchPoints": list(puntos), **otros})
