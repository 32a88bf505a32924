"""`--language` changes what is printed and told, and no JSON."""

import re

import pypdfium2
import pytest
from typer.testing import CliRunner

from worldwise_wonders import words
from worldwise_wonders.cli import app
from worldwise_wonders.errors import UserError


def run(*arguments):
    words.use(words.Language())
    return CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False).stdout


@pytest.mark.parametrize(
    "command",
    [
        "decks",
        "cards",
        "neighbours Spain",
        "quiz capitals --seed 1",
        "quiz wonders --seed 1",
        "quiz rivers --seed 1",
        "judge colosseum sable",
        "judge eiffel-tower Frankreich --question country",
        "simulate worldwise --games 2 --seed 1",
        "simulate wonders --games 2 --seed 1",
        "simulate mapmaker --games 2 --seed 1",
    ],
)
def test_json_is_the_same_in_every_language(command):
    outputs = (run(*flag, *command.split(), "--json") for flag in ([], ["--language", "de"]))
    assert len({re.sub('.*seconds":.*', "", it) for it in outputs}) == 1


def test_a_command_stays_english_unless_it_is_told(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    assert run("neighbours", "Andorra") == "Andorra: France, Spain\n"
    assert run("--language", "es", "neighbours", "Andorra") == "Andorra: España, Francia\n"


@pytest.mark.parametrize(("flag", "name"), [([], "Österreich"), (["--language", "pl"], "Szwajcaria")])
def test_sheets_follow_the_system_and_the_flag(tmp_path, monkeypatch, flag, name):
    monkeypatch.setenv("LANGUAGE", "de")
    run(*flag, "print", "europe", "--blank-map", "--out", tmp_path / "map.pdf")
    text = " ".join(
        page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(tmp_path / "map.pdf")
    )
    assert (name in text, "Europa" in text, "Switzerland" in text) == (True, True, False)


def test_an_unknown_language_is_refused():
    with pytest.raises(UserError, match=r"no language 'klingon'.*en, de, es, fr"):
        run("--language", "klingon", "decks")
