"""Runs pytest on tests that misbehave, with a made-up folder in the place of the real one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
HEAD = """
import os, subprocess, sys, threading
from pathlib import Path
import pytest
from worldwise_wonders.paths import user_home

REAL = Path(os.environ["MADE_UP_FOLDER"])
ASK = [sys.executable, "-c", "from worldwise_wonders.paths import user_home; print(user_home().name)"]
"""
GOOD = """
AT_COLLECTION = user_home()

@pytest.fixture(scope="session")
def early():
    return user_home().name, subprocess.check_output(ASK, text=True).strip()

def test_good(early):
    assert REAL.name not in (AT_COLLECTION.name, *early, user_home().name)
"""
BAD = """
@pytest.fixture(scope="module")
def listing():
    return os.listdir(REAL)

def test_fixture(listing): pass
def test_write(): (REAL / "settings.json").write_bytes(b"spoilt")
def test_unset(monkeypatch): monkeypatch.delenv("WORLDWISE_WONDERS_HOME")
def test_set(monkeypatch): monkeypatch.setenv("WORLDWISE_WONDERS_HOME", str(REAL))
def test_child(): subprocess.run([sys.executable, "-V"], env={"PATH": os.environ["PATH"]})

def test_thread():
    thread = threading.Thread(target=(REAL / "settings.json").unlink)
    thread.start()
    thread.join()
"""


def test_the_real_data_folder_is_out_of_reach(tmp_path):
    real, suite = tmp_path / "made-up", tmp_path / "suite"
    real.mkdir()
    suite.mkdir()
    (real / "settings.json").write_bytes(b"mine")
    shutil.copy(ROOT / "tests/conftest.py", suite)
    for name, text in {"good": GOOD, "bad": BAD, "early": "(REAL / 'settings.json').read_bytes()"}.items():
        (suite / f"test_{name}.py").write_text(HEAD + text, encoding="utf-8")
    own = {"WORLDWISE_WONDERS_HOME": str(real), "MADE_UP_FOLDER": str(real), "PYTHONPATH": str(ROOT)}
    lines = subprocess.run(
        [sys.executable, "-m", "pytest", "-rA", "--tb=no", "--continue-on-collection-errors"],
        cwd=suite,
        env=os.environ | own | {"COLUMNS": "500"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    ).stdout.splitlines()
    refused = {line.split()[1] for line in lines if " - Failed: No test may use the real data folder" in line}
    bad = ("fixture", "write", "unset", "set", "child", "thread")
    assert refused == {"test_early.py", *(f"test_bad.py::test_{name}" for name in bad)}
    assert "PASSED test_good.py::test_good" in lines
    assert (real / "settings.json").read_bytes() == b"mine"
