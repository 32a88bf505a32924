import json
import random
import shutil
from dataclasses import replace

import pytest

from tests.matches.tables import dealt, engine, force, new_wonders
from tests.storage.mutants import LATEST, SAMPLE, try_mutants
from tests.ui.driver import Driver
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.worldwise.state import Options
from worldwise_wonders.storage.records.mapmaker import Rules
from worldwise_wonders.storage.saves import list_saves, read_save
from worldwise_wonders.storage.table import HouseRules, OwnAids


@pytest.mark.parametrize("name", ["open-play", "mid-question"])
def test_a_save_with_a_seat_missing_is_set_aside_and_the_rest_are_listed(home, name):
    shutil.copytree(SAMPLE, home)
    path, told = home / f"saves/{name}.json", []
    saved = json.loads(path.read_bytes())
    path.write_bytes(data := json.dumps(saved | {"seats": saved["seats"][:1]}).encode())
    assert len(list_saves(told.append)) == 3
    (aside,) = home.glob("saves/set-aside/*")
    why = "is damaged (its game is for 2, but the list of players has 1)"
    assert (told, aside.read_bytes()) == ([f"{path.name} {why}. It has been set aside as {aside}"], data)


@pytest.mark.parametrize("phase", sorted({*Phase} - {Phase.ANSWER}))
def test_an_answered_question_fits_no_other_phase(home, phase):
    shutil.copytree(SAMPLE, home)
    saved = read_save(home / "saves/answer-given.json")
    saved.state.phase = phase
    assert saved.fault()
    saved.reply = None
    assert bool(saved.fault()) == (phase not in (Phase.PLACE, Phase.TAKE_CARD))


def test_an_answer_that_no_map_can_show_is_damage(home):
    shutil.copytree(SAMPLE, home)
    path, told = home / "saves/answer-given.json", []
    path.write_bytes(path.read_bytes().replace(b'"country":"KWT"', b'"country":"Atlantis"'))
    list_saves(told.append)
    assert "its answer names no country" in told[0]


@pytest.mark.parametrize(
    ("sample", "saves"),
    [(SAMPLE, "*"), (LATEST, "quiz*"), (LATEST, "mid-call*")],
    ids=["games", "quizzes", "mapmaker"],
)
def test_a_save_with_any_one_value_changed_is_refused_or_played_and_loses_nothing(home, sample, saves):
    shutil.copytree(sample, home)
    ui = Driver()
    try:
        assert try_mutants(ui, home, 150, 1, saves=saves).keys() == {"refused", "whole", "from its state"}
    finally:
        ui.app.close()


class Checker:
    """Takes the place of a match's slot."""

    def write(self, saved, _keep_content):
        assert saved.fault() is None


@pytest.mark.parametrize("seed", range(12))
def test_no_moment_of_a_real_game_is_taken_for_damage(seed):
    chance, names = random.Random(seed), list("ABCDEF")[: seed % 6 + 1]
    aids = OwnAids(None, seed % 4 == 0, seed % 2 == 0, seed % 3 + 1, (1, 3)[seed % 2])
    wonders = new_wonders(names, seed, aids, pieces=3)
    dealt(wonders).first = dealt(wonders).turn = engine(wonders).state.first = engine(wonders).state.turn = (
        seed % len(names)
    )
    rules = replace(HouseRules(), options=Options(hand_size=seed % 7 + 1, fresh_lead=seed % 2 == 0))
    worldwise = WorldWiseMatch.new(load_deck(), seats_named([*names[:5], "Z"], range(2, 7)), rules, seed)
    mapmaker = MapmakerMatch.new(load_deck(), seats_named(names, range(1, 7)), Rules("short"), seed)
    for match in (wonders, worldwise, mapmaker):
        match.slot = Checker()
        while match.winners is None:
            if match is wonders and engine(match).state.phase is Phase.ANSWER:
                match._give(match._answering().made_up_reply(chance.random() < 0.5, dealt(match).box, chance))
                match._settle(match._answering())
            else:
                force(match, chance.choice(engine(match).legal_actions()))
