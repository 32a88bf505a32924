"""Mapmaker's computer players, and the balance that `simulate mapmaker` shows."""

import json

import pytest
from typer.testing import CliRunner

from worldwise_wonders import cli
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.opponents.mapmaker_player import MapmakerPlayer
from worldwise_wonders.opponents.mapmaker_simulator import simulate_mapmaker
from worldwise_wonders.opponents.worldwise_player import WorldWisePlayer
from worldwise_wonders.rules.seats import LEVELS

DECKS = ["europe", "africa", "americas", "asia"]


def run(players, *more):
    return CliRunner().invoke(cli.app, ["simulate", "mapmaker", "--players", ",".join(players), *more])


def simulated(players, deck, games):
    figures = json.loads(run(players, "--deck", deck, "--games", str(games), "--json").stdout)
    return figures | {"shares": [wins / games for wins in figures["wins"]]}


@pytest.mark.parametrize("level", LEVELS)
def test_a_computer_remembers_the_map_as_it_does_in_worldwise(level):
    graph = load_deck().graph
    assert (
        MapmakerPlayer(level, graph, 1, 7).memory.around == WorldWisePlayer(level, graph, 1, 7).memory.around
    )


def test_a_choice_is_two_cards_that_touch_the_map():
    islands = {"a": frozenset("b"), "b": frozenset("a")} | dict.fromkeys("cdefghij", frozenset())
    assert simulate_mapmaker(islands, {}, ["expert"], 5, 1).choice_turns == 0
    joined = {it: frozenset("abcdefghijk") - {it} for it in "abcdefghijk"}
    assert simulate_mapmaker(joined, {}, ["expert"], 5, 1).choice_turns == 1


def test_a_computer_leaves_borders_for_others_to_call():
    assert simulated(["regular"] * 4, "europe", 50)["right_calls"] > 0.2


@pytest.mark.parametrize("deck", DECKS)
@pytest.mark.parametrize("players", [2, 4, 6])
def test_no_seat_is_favoured_and_most_turns_have_a_choice(deck, players):
    figures = simulated(["regular"] * players, deck, 400)
    assert all(abs(share - 1 / players) <= 0.06 for share in figures["shares"])
    assert players != 4 or figures["choice_turns"] >= 0.8


@pytest.mark.parametrize("deck", DECKS)
def test_each_level_beats_the_one_below_and_fixed_habits_lose(deck):
    for better, worse in (
        ("expert", "regular"),
        ("regular", "novice"),
        ("novice", "marks-everything"),
        ("novice", "marks-nothing"),
    ):
        assert simulated([worse, better], deck, 60)["shares"][1] >= 0.65


def test_a_large_deck_is_simulated_in_a_region():
    assert 40 < len(simulated(["novice"], "world", 1)["region"]) <= 70


@pytest.mark.parametrize(
    ("players", "more", "words"),
    [
        (["genius"], [], "marks-everything"),
        (["novice"] * 7, [], "1 to 6 players"),
        (["novice"], ["--games", "0"], "at least one game"),
        (["novice"], ["--wilds", "few"], "is for worldwise"),
    ],
)
def test_bad_input_is_refused_in_words(players, more, words):
    result = run(players, *more)
    assert result.exit_code and words in f"{result.output}{result.exception}"
