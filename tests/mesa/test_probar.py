"""What `./probar` runs."""

import platform
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from herramientas.probar import plan
from mesa.entorno import RAIZ


@pytest.mark.parametrize("procesador", ["x86_64", "aarch64"])
def test_on_arm_linux_bpy_is_not_installed_and_only_its_tests_are_left_out(monkeypatch, procesador):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(platform, "machine", lambda: procesador)
    proyecto = tomllib.loads((RAIZ / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    bpy = next(r for r in map(Requirement, proyecto["optional-dependencies"]["arte"]) if r.name == "bpy")
    se_instala = bpy.marker.evaluate(
        {"python_version": "3.11", "sys_platform": "linux", "platform_machine": procesador}
    )
    sin, omitido = plan(rapido=False)
    if procesador == "x86_64":
        assert se_instala and (sin, omitido) == ([], "")
    else:
        assert not se_instala
        assert "tests/blender/test_taller.py" in omitido and "bpy" in omitido
        assert all(argumento.startswith("--ignore=tests/blender/") for argumento in sin)
