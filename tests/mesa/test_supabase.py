import base64
import json

import pytest

from mesa.supabase import configuracion

URL = "https://abcd.supabase.co"


def jwt(rol):
    cuerpo = base64.urlsafe_b64encode(json.dumps({"iss": "supabase", "role": rol}).encode())
    return f"e30.{cuerpo.decode().rstrip('=')}.firma"


def test_unset_or_blank_variables_mean_no_supabase():
    assert configuracion({}) is None
    assert configuracion({"SUPABASE_URL": "", "SUPABASE_KEY": " "}) is None


@pytest.mark.parametrize("clave", ["sb_publishable_aB-9", jwt("anon"), "mi-rele"])
@pytest.mark.parametrize("url", [URL, f" {URL}/\n", f"{URL}/rest/v1/"])
def test_a_public_key_and_a_pasted_address_are_accepted(url, clave):
    assert configuracion({"SUPABASE_URL": url, "SUPABASE_KEY": clave}) == {"url": URL, "clave": clave}


@pytest.mark.parametrize("clave", ["sb_secret_abc", '"sb_secret_abc"', "sbp_abc", jwt("service_role")])
def test_a_secret_key_is_refused_without_being_printed(clave):
    with pytest.raises(ValueError, match="clave secreta") as error:
        configuracion({"SUPABASE_URL": URL, "SUPABASE_KEY": clave})
    assert clave not in str(error.value)


@pytest.mark.parametrize(
    ("url", "clave", "causa"),
    [
        (URL, "", "Falta SUPABASE_KEY"),
        ("", "k", "Falta SUPABASE_URL"),
        ("abcd.supabase.co", "k", "SUPABASE_URL debe"),
        ("https://yo:clave@abcd.supabase.co", "k", "SUPABASE_URL debe"),
        ("https://abcd.supabase.co:puerto", "k", "SUPABASE_URL debe"),
        (URL, "dos palabras", "SUPABASE_KEY trae"),
    ],
)
def test_a_bad_configuration_names_its_cause(url, clave, causa):
    with pytest.raises(ValueError, match=causa):
        configuracion({"SUPABASE_URL": url, "SUPABASE_KEY": clave})
