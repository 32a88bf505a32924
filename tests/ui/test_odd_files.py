"""Stored files as an editor, a wrong clock or a slip of the hand leaves them."""

import json
import os
import shutil
from datetime import UTC, datetime

import pytest

from tests.matches.tables import posed
from tests.ui.test_kept_copies import SAMPLE, go_on, ui  # noqa: F401
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.world.board import load_board
from worldwise_wonders.learning.memory import learn
from worldwise_wonders.storage.pack_shelf import load_shelf
from worldwise_wonders.storage.profiles import peek_profiles
from worldwise_wonders.storage.saves import kept_folder, list_saves
from worldwise_wonders.storage.settings import load_settings
from worldwise_wonders.storage.upkeep import sweep_kept


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_every_json_file_may_have_a_byte_order_mark(ui, home, encoding):  # noqa: F811
    def everything():
        farm = load_deck("farm")
        stored = load_settings(), load_shelf(), peek_profiles(), load_board(), list_saves(pytest.fail)
        return *stored, farm.places, farm.shapes

    clean = everything()
    for path in home.rglob("*.json"):
        text = "\ufeff" + path.read_text(encoding="utf-8").replace("\n", "\r\n")
        path.write_bytes(text.encode(encoding))
    assert everything() == clean
    for copy in kept_folder().iterdir():
        os.utime(copy, (1e9, 1e9))
    sweep_kept()
    for folder in ("decks", "packs"):
        shutil.rmtree(home / folder)
    assert go_on(ui, home, "open-play").seats[0].name == "Łucja"
    assert posed(go_on(ui, home, "mid-question")).title == "Victoria Falls"


@pytest.mark.parametrize(
    "when", ["1e18", "1e999", "4e10", "-1", "-1e300", "NaN", "Infinity", "null", '"yesterday"', "9" * 400]
)
def test_a_save_with_an_absurd_time_is_listed_last_and_opens(ui, home, when):  # noqa: F811
    path = home / "saves/open-play.json"
    saved = json.dumps(json.loads(path.read_bytes()) | {"saved_at": "WHEN"})
    path.write_text(saved.replace('"WHEN"', when), encoding="utf-8")
    ui.click("saves")
    assert ui.texts().count("date unknown") == 1
    ui.click("continue:3")
    assert ui.app.autosave.check() is None
    assert next(iter(list_saves(pytest.fail))) == path


@pytest.mark.parametrize(
    "absurd",
    [
        {"due": "9999-12-31T23:59:59-23:00"},
        {"reviewed": "0001-01-01T00:00:00+23:00"},
        {"reviewed": "9999-12-31T23:59:59Z"},
        {"stability": 1e308},
        {"stability": 5e-324},
    ],
)
def test_a_fact_with_an_absurd_schedule_is_due_now_and_can_be_practised(home, absurd):
    profile_set = json.loads((SAMPLE / "profiles.json").read_bytes())
    owner = next(it for it in profile_set["profiles"] if any("schedule" in one for one in it["memories"]))
    owner["memories"] = [next(memory for memory in owner["memories"] if "schedule" in memory)]
    owner["memories"][0]["schedule"] |= absurd | {"state": "Review"}
    home.mkdir()
    (home / "profiles.json").write_text(json.dumps(profile_set), encoding="utf-8")
    profile, now = peek_profiles().named(owner["name"]), datetime.now(UTC)
    (memory,) = profile.memories
    assert memory.schedule.due <= now
    learn(profile, [(memory.fact, "known")], now, practice=True)
    assert 0 < (memory.schedule.due - now).days < 30
