import json
import re
from collections import Counter
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.content.sample_pack import PACK, write_pack
from tests.content.sample_sheet import sample_rows, write_csv
from worldwise_wonders.cli import app
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.errors import UserError


def run(*arguments):
    return CliRunner().invoke(app, ["cards", *map(str, arguments)], catch_exceptions=False).stdout


def test_json_lists_every_card_with_its_choices_in_a_stable_shuffled_order():
    output = run("--json")
    listing, pack = json.loads(output), load_pack()
    assert output == run("--json")
    assert [card["id"] for card in listing["cards"]] == list(pack.cards)
    assert {"name", "continent", "countries", "lat", "lon", "picture", "info", "joker"} < set(
        listing["cards"][0]
    )
    listed = [question for card in listing["cards"] + listing["ancient"] for question in card["questions"]]
    cards = [*pack.cards.values(), *pack.ancient.values()]
    assert [q["choices"][q["answer"]] for q in listed] == [q.right for card in cards for q in card.questions]
    positions = Counter(question["answer"] for question in listed)
    assert all(positions[index] > len(listed) / 4 for index in range(3))


def test_a_pack_is_listed_with_its_text_as_written(tmp_path):
    path = write_pack(tmp_path, PACK.replace("Victoria Falls", "[red]Falls[/b] :smile:"))
    assert "[red]Falls[/b] :smile:" in run(path)
    assert json.loads(run(path, "--json"))["ancient"] == []


@pytest.mark.parametrize("name", ["falls.svg", "falls.png"])
def test_a_picture_that_cannot_be_opened_is_reported(tmp_path, name):
    (tmp_path / name).write_text("not a picture")
    with pytest.raises(UserError, match=f"{name}', which cannot be read as a picture"):
        run(write_pack(tmp_path, PACK.replace("lon =", f'picture = "{name}"\nlon =')))


def test_the_example_in_the_manual_is_a_sound_pack(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "teachers" / "question-packs.md").read_text("utf-8")
    example = re.search("```toml\n(.*?)```", manual, re.DOTALL)[1]
    assert "Question cards: 1." in run(write_pack(tmp_path, example))


@pytest.mark.parametrize("name", ["mine.csv", "mine.XLSX", "new folder/mine.ods"])
def test_the_template_is_a_sound_pack_and_never_overwrites_a_file(tmp_path, name):
    run("--template", tmp_path / name)
    cards = json.loads(run(tmp_path / name, "--json"))["cards"]
    assert [(card["countries"], card["lat"]) for card in cards] == [
        (["ZMB", "ZWE"], -17.924),
        (["FRA"], None),
    ]
    (tmp_path / name).write_text("An evening's work")
    with pytest.raises(UserError, match="is there already"):
        run("--template", tmp_path / name)
    assert (tmp_path / name).read_text() == "An evening's work"


def test_a_check_names_the_examples_left_in_and_says_how_to_play(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WORLDWISE_WONDERS_COMMAND", "python3 tools/run.py")
    path = Path("quiz.csv")
    run("--template", path)
    text = path.read_text("utf-8")
    assert "Question 1 is always" in text
    assert "delete them: Victoria Falls, Château de Chambord." in run(path)
    path.write_text(text.replace("A monastery", "A school"), "utf-8")
    assert (
        "delete them: Victoria Falls.\nTo play it: python3 tools/run.py play wonders --pack quiz.csv"
        in run(path)
    )


def test_a_named_encoding_mends_a_wrong_guess_and_play_remembers_it(tmp_path, monkeypatch):
    def name(*flags):
        return json.loads(run(path, "--json", *flags))["cards"][0]["name"]

    path = write_csv(tmp_path, sample_rows(Wonder="Győr")[:2], encoding="cp1250")
    assert (name(), name("--encoding", "Windows-1250")) == ("Gyõr", "Győr")
    assert "--encoding cp1250" in run(path, "--encoding", "cp1250")
    assert name() == "Gyõr"
    monkeypatch.setattr("worldwise_wonders.ui.loop.launch.launch", lambda *_, listening: None)
    arguments = ["play", "wonders", "--pack", str(path), "--encoding", "1250"]
    CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert name() == "Győr"
    with pytest.raises(UserError, match="none is named"):
        run("--encoding", "cp1250")


def test_letters_that_no_font_has_are_noted(tmp_path):
    path = write_pack(tmp_path, PACK.replace("Zambezi", "Zambezi \u0378"))
    assert (
        "No font on this computer has these letters: U+0378"
        in CliRunner().invoke(app, ["cards", str(path)]).stderr
    )
