"""The mailbox's contract, on SQLite and on real Postgres, at the limits that docs/buzon.md gives."""

import json

import pytest

from tests.mesa.buzones import LLAVE, EnMemoria, EnPostgres, EnSqlite, Puente, nombre, sobre

OTRA = "O" * 43
VACIO = {"ok": True, "sobres": [], "mas": False, "sobran": [], "mios": {}}
DESTINO, FIRMA = "https://fcm.googleapis.com/fcm/send/a:b-c_d", "vapid t=a.b.c, k=BC-_"

tambien_el_falso = pytest.mark.parametrize("buzon", ["sqlite", "postgres", "falso"], indirect=True)
solo_postgres = pytest.mark.parametrize("buzon", ["postgres"], indirect=True)


@pytest.fixture(scope="session")
def puente():
    abierto = Puente()
    with abierto.proceso:
        yield abierto


@pytest.fixture(params=["sqlite", "postgres"])
def buzon(request):
    if request.param == "sqlite":
        return EnSqlite()
    return {"postgres": EnPostgres, "falso": EnMemoria}[request.param](request.getfixturevalue("puente"))


def timbrar(buzon, **cambios):
    argumentos = {"llave": LLAVE, "destino": DESTINO, "firma": FIRMA, **cambios}
    return buzon.llamar("mesa_timbrar", **argumentos).get("causa")


@tambien_el_falso
def test_a_device_gets_what_it_lacks_of_the_others_slots_and_the_fingerprints_of_its_own(buzon):
    assert buzon.recoger("ella") == VACIO
    assert buzon.dejar("el", "libro", sobre("pagina", 90)) is None
    buzon.dejar("el", "partida", sobre("uno"))
    assert buzon.recoger("ella") == {**VACIO, "sobres": [sobre("uno"), sobre("pagina", 90)]}
    assert buzon.recoger("ella", "uno", "pagina") == VACIO
    buzon.dejar("el", "partida", sobre("dos"))
    assert buzon.recoger("ella", "uno", "pagina") == {
        **VACIO,
        "sobres": [sobre("dos")],
        "sobran": [nombre("uno")],
    }
    assert buzon.dejar("el", "libro", None) is None
    assert buzon.recoger("el") == {**VACIO, "mios": {nombre("partida"): nombre("dos")}}


@tambien_el_falso
def test_no_write_undoes_another_devices(buzon):
    buzon.dejar("el", "partida", sobre("suya"))
    buzon.dejar("ella", "partida", sobre("otra"))
    buzon.dejar("ella", "partida", None)
    assert buzon.recoger("tableta")["sobres"] == [sobre("suya")]


def test_without_the_token_nobody_reads_or_overwrites_a_box_and_the_token_is_not_stored(buzon):
    buzon.dejar("el", "partida", sobre("suya"))
    ((guardado,),) = buzon.sql("select id from buzones")
    assert buzon.recoger("ella", llave=OTRA) == buzon.recoger("ella", llave=guardado[:43]) == VACIO
    buzon.dejar("el", "partida", None, llave=OTRA)
    assert len(buzon.sql("select id from buzones")) == 1
    buzon.dejar("el", "partida", sobre("ajena"), llave=OTRA)
    assert buzon.recoger("ella")["sobres"] == [sobre("suya")]
    assert LLAVE not in json.dumps(buzon.sql("select * from buzones, sobres"))


def test_malformed_and_oversized_calls_are_refused_and_store_nothing(buzon):
    buena = {"llave": LLAVE, "aparato": nombre("el"), "casilla": nombre("a"), "sobre": sobre("a")}
    for campo, valor in buena.items():
        for malo in ("", valor[:15], valor[:-1] + "\n", valor[:-1] + "ñ", *([None] * (campo != "sobre"))):
            assert buzon.llamar("mesa_dejar", **{**buena, campo: malo})["causa"] == "invalido", (campo, malo)
    assert buzon.dejar("el", "a", sobre("a", 128_001)) == "grande"
    for tengo, causa in ((None, "invalido"), ([None], "invalido"), ([nombre("a")] * 1001, "grande")):
        assert buzon.llamar("mesa_recoger", llave=LLAVE, aparato=nombre("el"), tengo=tengo)["causa"] == causa
    assert buzon.sql("select id from buzones") == []


def test_a_device_has_48_slots_and_may_still_rewrite_them(buzon):
    assert [buzon.dejar("el", n, sobre(n)) for n in range(49)] == [None] * 48 + ["lleno"]
    assert buzon.dejar("el", 0, sobre("nuevo")) is buzon.dejar("ella", 48, sobre("suyo")) is None


def test_a_box_holds_4_mb_and_hands_it_over_in_batches_smallest_first(buzon):
    assert [buzon.dejar("el", n, sobre(n, 128_000)) for n in range(32)] == [None] * 31 + ["lleno"]
    assert buzon.dejar("el", 0, sobre("nuevo", 128_000)) is buzon.dejar("el", "x", sobre("jugada")) is None
    tanda = buzon.recoger("ella")
    assert tanda["mas"] and tanda["sobres"] == [sobre("jugada"), sobre("nuevo", 128_000)]
    tanda = buzon.recoger("ella", "jugada", "nuevo", *range(29))
    assert not tanda["mas"] and tanda["sobres"] == [sobre(29, 128_000), sobre(30, 128_000)]
    assert buzon.dejar("ella", 0, sobre("suyo", 128_000)) == "lleno"
    buzon.envejecer(dias=8)
    assert buzon.dejar("ella", 0, sobre("suyo", 128_000)) is None


def test_a_ninth_device_replaces_only_one_that_has_been_away_for_a_week(buzon):
    buzon.dejar("perdido", "a", sobre("perdido"))
    buzon.envejecer(dias=2)
    assert [buzon.dejar(n, "a", sobre(n)) for n in range(8)] == [None] * 7 + ["lleno"]
    buzon.envejecer(dias=8)
    assert buzon.dejar("nuevo", "a", sobre("nuevo")) is None
    assert sorted(buzon.recoger("nuevo")["sobres"]) == [sobre(n) for n in range(7)]


def test_a_full_mailbox_refuses_new_boxes_and_serves_those_in_use(buzon):
    buzon.dejar("el", "a", sobre("a"))
    assert [buzon.dejar("el", "a", sobre("a"), llave=f"{n:043}") for n in range(64)] == [None] * 63 + [
        "lleno"
    ]
    assert buzon.dejar("ella", "a", sobre("b")) is None
    assert buzon.llamar("mesa_latir") == {"ok": True, "veto": "lleno", "timbre": True}
    assert buzon.llamar("mesa_latir", llave=LLAVE)["veto"] is None


def test_a_closed_door_keeps_out_only_new_couples(buzon):
    buzon.dejar("el", "a", sobre("a"))
    buzon.cerrar_la_puerta()
    assert buzon.dejar("el", "a", sobre("a"), llave=OTRA) == "cerrado"
    assert buzon.dejar("ella", "a", sobre("b")) is None


def test_what_goes_unused_for_180_days_expires_and_reading_is_use(buzon):
    for aparato, llave in (("el", LLAVE), ("perdido", LLAVE), ("el", OTRA)):
        buzon.dejar(aparato, "a", sobre(aparato), llave=llave)
    buzon.envejecer(dias=179)
    buzon.llamar("mesa_latir")
    assert buzon.recoger("el")["sobres"] == [sobre("perdido")]
    buzon.envejecer(dias=2)
    buzon.llamar("mesa_latir")
    assert buzon.recoger("ella")["sobres"] == [sobre("el")]
    assert buzon.sql("select count(*) from buzones") == buzon.sql("select count(*) from sobres") == [[1]]


def test_a_box_takes_300_calls_a_minute_and_starves_no_other(buzon):
    buzon.dejar("el", "a", sobre("a"))
    buzon.sql("update buzones set llamadas = llamadas + 298")
    assert buzon.recoger("ella")["ok"]
    assert buzon.recoger("ella")["causa"] == buzon.dejar("el", "a", sobre("b")) == timbrar(buzon) == "ritmo"
    assert buzon.dejar("el", "a", sobre("a"), llave=OTRA) is None
    buzon.envejecer(segundos=61)
    assert buzon.recoger("ella")["sobres"] == [sobre("a")]


def test_a_ring_needs_a_box_has_no_payload_and_goes_out_six_times_a_minute(buzon):
    assert timbrar(buzon) == "invalido"
    buzon.dejar("el", "a", sobre("a"))
    assert timbrar(buzon, firma=FIRMA + "\r\nOtra: cabecera") == timbrar(buzon, firma=None) == "invalido"
    assert timbrar(buzon, destino="https://ejemplo.test/a") == "destino"
    assert [timbrar(buzon) for _ in range(7)] == [None] * 6 + ["ritmo"]
    cabeceras = {"Authorization": FIRMA, "TTL": "259200", "Urgency": "high", "Topic": "mesa"}
    assert buzon.timbres() == [[DESTINO, None, cabeceras]] * 6
    buzon.envejecer(segundos=61)
    assert timbrar(buzon) is None


def test_a_mailbox_that_cannot_ring_says_so_and_does_the_rest(buzon):
    buzon.enmudecer()
    assert buzon.dejar("el", "a", sobre("a")) is None
    assert timbrar(buzon) == "mudo" and buzon.llamar("mesa_latir")["timbre"] is False


def test_the_guard_admits_only_the_push_services(buzon):
    for bueno in (
        DESTINO,
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAAAB-x_y=",
        "https://web.push.apple.com/QOx-1_a",
        "https://wns2-par02p.notify.windows.com/w/?token=BQYAAAB%2bx%2fy%3d",
    ):
        assert buzon.es_destino(bueno), bueno
    for malo in (
        DESTINO.replace("https", "http"),
        DESTINO + "\n",
        DESTINO + "a" * 2000,
        "https://fcm.googleapis.com.ejemplo.test/a",
        "https://fcm.googleapis.com@ejemplo.test/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcmxgoogleapis.com/a",
        "https://ejemplo.test/web.push.apple.com/a",
        "https://ejemplo.test\\.push.apple.com/a",
        f"https://ejemplo.test/?{DESTINO}",
        "",
    ):
        assert not buzon.es_destino(malo), malo


@solo_postgres
def test_pasting_the_file_again_keeps_the_envelopes_and_the_door(buzon):
    buzon.dejar("el", "a", sobre("a"))
    buzon.cerrar_la_puerta()
    buzon.pegar()
    assert buzon.recoger("ella")["sobres"] == [sobre("a")]
    assert buzon.llamar("mesa_latir")["veto"] == "cerrado"


@solo_postgres
def test_the_public_key_reaches_only_the_four_functions(buzon):
    for orden in ("select * from la_mesa.sobres", "delete from la_mesa.puerta", "select la_mesa.veto()"):
        with pytest.raises(RuntimeError, match="permission denied"):
            buzon.sql(f"set local role anon; {orden}")
    definidas = buzon.sql("select proname, proconfig from pg_proc where prosecdef order by 1")
    assert definidas == [[f"mesa_{f}", ['search_path=""']] for f in ("dejar", "latir", "recoger", "timbrar")]
