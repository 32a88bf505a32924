"""Redirected output is UTF-8, although Windows offers it a code page."""

import os
import subprocess
import sys

import pytest


def piped(*arguments):
    command = [sys.executable, "-m", "worldwise_wonders", *map(str, arguments)]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")


def test_the_cards_can_be_listed_into_a_file():
    done = piped("cards")
    assert (done.returncode, done.stderr) == (0, "")
    with pytest.raises(UnicodeEncodeError):
        done.stdout.encode("cp1252")


def test_a_name_in_any_script_reaches_a_pipe(tmp_path):
    done = piped("cards", "--template", tmp_path / "Środek 北京.csv")
    assert done.returncode == 0, done.stderr
    assert "Środek 北京.csv" in done.stdout


def test_a_refusal_quotes_the_name_as_it_was_typed():
    done = piped("neighbours", "Środek北京")
    assert done.returncode == 1
    assert "Środek北京" in done.stderr
