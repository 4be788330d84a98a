"""The couple's phones as the release of format 1 left them. tests/web/linea/ goes through every match."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.en_linea import avanzar

GUARDADOS = Path(__file__).parents[1] / "guardados"


@pytest.mark.quieto
def test_with_no_mailbox_they_meet_settle_their_coins_and_play_on_as_a_couple_and_in_their_room(red, en_red):
    red.apagar()
    red.encender(con_buzon=False)
    antes = [json.loads((GUARDADOS / f"celular-1-{rol}.json").read_bytes()) for rol in ("el", "ella")]
    el, ella = pareja = en_red(), en_red()
    for telefono, almacen in zip(pareja, antes):
        telefono.tolerar("/rest/v1/rpc/")
        telefono.guardar(almacen)
        telefono.ir("rapido=100")
    for telefono in pareja:
        expect(telefono.pagina.locator("#sueldo")).to_have_text("50")
    ella.pulsar("Ahora no")

    for ranura, enlace in [("mancala:linea", "juego=mancala&modo=linea"), ("sala:DCUNP", "sala=DCUNP")]:
        jugadas = json.loads(antes[0][f"mesa:partida:{ranura}"])["partida"]["jugadas"]
        for telefono in pareja:
            telefono.ir(f"{enlace}&rapido=100")
        avanzar(pareja, len(jugadas) + 3)
        assert ella.partida["jugadas"][: len(jugadas)] == jugadas
    assert (el.sueldo, ella.sueldo) == (36, 8 + 6)
