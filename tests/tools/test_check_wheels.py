"""tools/check_wheels.py, on a folder of made-up packages in place of the index."""

import io
import sys
import tarfile
from dataclasses import replace
from pathlib import Path

import pytest

from tests.tools.wheels import write_wheel

for needed in ("lief", "uv"):
    pytest.importorskip(needed, reason="the tool needs the lint extra")

from tools.check_wheels import SYSTEMS, faults  # noqa: E402

WINDOWS, MAC, _, LINUX = SYSTEMS


@pytest.fixture
def index(tmp_path, monkeypatch):
    settings = tmp_path / "uv.toml"
    settings.write_text(f'no-index = true\nno-cache = true\nfind-links = ["{tmp_path.as_uri()}"]')
    monkeypatch.setenv("UV_CONFIG_FILE", str(settings))
    return tmp_path


def test_a_wheel_must_suit_the_python_and_the_system(index):
    write_wheel(index, "smooth", tag="cp314-cp314-macosx_14_0_arm64")
    assert not list(faults(MAC, "3.14", ["smooth"]))
    for system, python in ((MAC, "3.15"), (replace(MAC, macos="13.0"), "3.14"), (WINDOWS, "3.14")):
        (fault,) = faults(system, python, ["smooth"])
        assert "smooth" in fault


def test_each_system_reads_the_markers_of_indirect_packages_its_own_way(index):
    write_wheel(index, "console", needs=["colours; sys_platform == 'win32'"])
    assert not list(faults(LINUX, "3.11", ["console"]))
    (fault,) = faults(WINDOWS, "3.11", ["console"])
    assert "colours" in fault


def test_a_newer_release_with_only_source_must_be_ruled_out(index):
    write_wheel(index, "numbers", 2)
    with tarfile.open(index / "numbers-3.tar.gz", "w:gz") as source:
        about = b"Metadata-Version: 2.2\nName: numbers\nVersion: 3\n"
        entry = tarfile.TarInfo("numbers-3/PKG-INFO")
        entry.size = len(about)
        source.addfile(entry, io.BytesIO(about))
    (fault,) = faults(LINUX, "3.11", ["numbers"])
    assert "pip would choose numbers==3" in fault
    assert not list(faults(LINUX, "3.11", ["numbers<3"]))


def test_a_library_that_the_system_lacks_is_named(index):
    write_wheel(index, "canvas", files={"canvas.so": Path(sys.executable).read_bytes()})
    found = list(faults(replace(LINUX, libraries="none at all"), "3.11", ["canvas"]))
    assert found and all(fault.startswith("canvas.so needs ") for fault in found)
    assert not list(faults(replace(LINUX, libraries=".*"), "3.11", ["canvas"]))
