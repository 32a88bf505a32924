"""`saves` and `play --continue`, on the saves that the first release wrote."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from worldwise_wonders.cli import app
from worldwise_wonders.errors import UserError

SAMPLE = Path(__file__).parents[1] / "samples" / "format-1"
STORED = {path.stem: json.loads(path.read_bytes()) for path in (SAMPLE / "saves").glob("*.json")}
NEWEST_FIRST = sorted(STORED, key=lambda name: -STORED[name]["saved_at"])


@pytest.fixture
def saves(home):
    return shutil.copytree(SAMPLE, home) / "saves"


@pytest.fixture
def opened(monkeypatch):
    """The save's file and the game of each window that was opened."""
    found = []

    def one_frame(window):
        window.frame([])
        found.append((window.autosave.match.slot.path.stem, window.autosave.match.name))

    monkeypatch.setattr("worldwise_wonders.ui.loop.launch.run", one_frame)
    return found


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False)


def contents(folder):
    return {
        path: path.is_file() and (path.read_bytes(), path.stat().st_mtime_ns) for path in folder.rglob("*")
    }


def rewrite(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))


def spoil_cards_of(path):
    """The save itself is whole, but names cards that are in no pack."""
    for kept in (path.parent / "kept").glob("*.json"):
        kept.unlink()
    shutil.rmtree(path.parents[1] / "packs")


def test_saves_are_listed_newest_first(saves):
    result = run("saves", "--json")
    assert [(it["id"], it["game"], it["players"], it["actions"]) for it in json.loads(result.stdout)] == [
        (name, saved["game"], [seat["name"] for seat in saved["seats"]], len(saved["actions"]))
        for name in NEWEST_FIRST
        for saved in [STORED[name]]
    ]
    assert result.stderr == ""
    assert [line.split()[0] for line in run("saves").stdout.splitlines()[1:5]] == NEWEST_FIRST


def test_copies_of_one_game_have_ids_of_their_own(saves):
    shutil.copy(saves / "open-play.json", saves / "twin.json")
    assert sorted(it["id"] for it in json.loads(run("saves", "--json").stdout)) == sorted([*STORED, "twin"])


def test_no_saves_is_an_empty_list_and_makes_no_folder(home):
    assert json.loads(run("saves", "--json").stdout) == []
    assert "No game" in run("saves").stdout
    assert not home.exists()


def test_each_bad_save_is_named_with_its_cause_and_no_file_changes(saves, home):
    (saves / "cut.json").write_text('{"format": 1, "ga')
    rewrite(Path(shutil.copy(saves / "open-play.json", saves / "future.json")), format=99)
    spoil_cards_of(saves / "mid-question.json")
    (home / "packs.json").write_text("[")
    before = contents(home)
    result = run("saves", "--json")
    assert contents(home) == before
    assert result.exit_code == 0
    assert {it["id"] for it in json.loads(result.stdout)} == {"open-play", "mid-challenge"}
    for cause in (
        "cut.json is damaged",
        "future.json is from a newer",
        "mid-question.json cannot be opened. The copy",
    ):
        assert cause in result.stderr


def test_listing_good_saves_changes_no_file_and_loads_no_pygame(saves, home):
    before = contents(home)
    code = (
        "import sys; from worldwise_wonders.cli import app;"
        "app(['saves'], standalone_mode=False); print('pygame' in sys.modules)"
    )
    output = subprocess.run([sys.executable, "-c", code], capture_output=True, encoding="utf-8").stdout
    assert "open-play" in output
    assert output.endswith("False\n")
    assert contents(home) == before


@pytest.mark.parametrize("name", sorted(STORED))
def test_each_save_is_continued_by_its_id(saves, opened, name):
    run("play", "--continue", name)
    assert opened == [(name, STORED[name]["game"])]


@pytest.mark.parametrize(
    ("arguments", "name"),
    [
        ("--continue", "open-play"),
        ("wonders --continue", "mid-question"),
        ("--continue wonders", "mid-question"),
        ("worldwise --continue=mid-challenge", "mid-challenge"),
    ],
)
def test_the_latest_is_continued_unless_one_is_named(saves, opened, arguments, name):
    for age, save in enumerate(["open-play", "mid-question", "answer-given", "mid-challenge"]):
        rewrite(saves / f"{save}.json", saved_at=1_700_000_000 - age)
    run("play", *arguments.split())
    assert [save for save, _ in opened] == [name]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--continue atlantis", "No saved game has the id 'atlantis'"),
        ("--continue ../settings", "No saved game has the id"),
        ("--continue cut", "cut.json is damaged"),
        ("--continue mid-question", "mid-question.json cannot be opened"),
        ("wonders --continue open-play", "is a game of WorldWise, not of Wonders"),
        ("--continue --seed 0", "does not go with --seed"),
        ("worldwise --continue --players Ada,Ben --deck asia", "does not go with --players or --deck"),
    ],
)
def test_what_cannot_be_continued_is_refused_before_a_window_opens(saves, home, opened, arguments, cause):
    (saves / "cut.json").write_text("{")
    spoil_cards_of(saves / "mid-question.json")
    before = contents(home)
    with pytest.raises(UserError, match=cause):
        run("play", *arguments.split())
    assert (opened, contents(home)) == ([], before)


@pytest.mark.parametrize(
    ("game", "cause"), [([], "no saved game to"), (["wonders"], "no saved game of Wonders")]
)
def test_with_no_saves_there_is_nothing_to_continue(opened, game, cause):
    with pytest.raises(UserError, match=cause):
        run("play", *game, "--continue")
    assert opened == []


def test_play_still_needs_a_game_unless_it_continues():
    result = run("play")
    assert result.exit_code == 2
    assert "worldwise, wonders" in result.stderr
