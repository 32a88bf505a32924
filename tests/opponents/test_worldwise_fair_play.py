"""A player knows no secrets, and its decisions can be replayed."""

import os
import random
import subprocess
import sys
from copy import deepcopy

import pytest

from tests.opponents.maps import graph_of, grid
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.opponents.worldwise_player import WorldWisePlayer
from worldwise_wonders.opponents.worldwise_simulator import next_action, play_out
from worldwise_wonders.rules.seats import LEVELS
from worldwise_wonders.rules.worldwise.cards import WildMix
from worldwise_wonders.rules.worldwise.engine import Game
from worldwise_wonders.rules.worldwise.state import Options, deal

EUROPE = load_deck().graph
MIX = WildMix(11, 8)


def table(seed, graph=EUROPE, levels=LEVELS, options=None):
    game = Game(deal(graph, MIX, len(levels), options or Options(), seed))
    return game, [WorldWisePlayer(level, graph, seat, seed) for seat, level in enumerate(levels)]


def act(game, players, action):
    events = game.apply(action)
    for player in players:
        player.observe(game.view(player.seat), events)


def step(game, players):
    act(game, players, action := next_action(game, players, game.view(game.actor)))
    return action


def decisions(game, players):
    doubts = [player.questions(game.view(player.seat)) for player in players]
    return players[game.actor].choose(game.view(game.actor)), doubts


@pytest.mark.parametrize("seed", range(4))
def test_the_order_of_the_deck_changes_no_decision(seed):
    game, players = table(seed)
    while game.outcome is None:
        shuffled = Game(deepcopy(game.state))
        random.Random(seed).shuffle(shuffled.state.deck)
        assert decisions(shuffled, players) == decisions(game, players)
        step(game, players)


@pytest.mark.parametrize("seed", range(4))
def test_the_true_map_changes_no_decision_after_set_up(seed):
    """The very graph that the twins were given is turned inside out, and so is the judge's."""
    game, players = table(seed)
    graph = {place: frozenset(neighbours) for place, neighbours in EUROPE.items()}
    _, twins = table(seed, graph)
    graph.update({place: frozenset(EUROPE) - EUROPE[place] - {place} for place in EUROPE})
    while game.outcome is None:
        inside_out = Game(deepcopy(game.state))
        inside_out.state.graph = graph
        assert decisions(inside_out, twins) == decisions(game, players)
        act(game, players + twins, next_action(game, players, game.view(game.actor)))


@pytest.mark.parametrize("seed", range(4))
def test_a_player_restored_by_observing_alone_decides_the_same(seed):
    game, players = table(seed)
    actions = []
    while game.outcome is None:
        if len(actions) % 7 == 0:
            replay, restored = table(seed)
            for action in actions:
                act(replay, restored, action)
            assert decisions(replay, restored) == decisions(game, players) == decisions(game, players)
        actions.append(step(game, players))


def test_games_do_not_depend_on_the_hash_seed():
    script = (
        "from itertools import islice\n"
        "from worldwise_wonders.content.decks.deck import load_deck\n"
        "from worldwise_wonders.opponents.worldwise_simulator import play_games\n"
        "deck = load_deck()\n"
        "games = play_games(deck.graph, deck.wilds['standard'], ['novice', 'regular', 'expert'], 1)\n"
        "print(list(islice(games, 20)))"
    )
    first, second = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed})
        for seed in "12"
    )
    assert first == second
    assert first.count(b"GameRecord") == 20


def test_a_saved_game_meets_the_same_players_on_every_python():
    """Changing how players think changes these figures, and how saved games go on."""
    records = [play_out(*table(seed, grid(6, 8))) for seed in range(6)]
    assert [(record.moves, record.questions) for record in records] == [
        (62, 6),
        (35, 2),
        (34, 1),
        (32, 0),
        (28, 2),
        (28, 2),
    ]


@pytest.mark.parametrize(
    "graph",
    [graph_of(alone="ABCDEFGHIJKL"), graph_of("A-B", "C-D", alone="E"), grid(15, 20)],
    ids=["islands", "tiny", "300 places"],
)
@pytest.mark.parametrize("options", [Options(3), Options(1), Options(5, fresh_lead=True)])
def test_every_action_is_legal_on_any_deck(graph, options):
    for seed in range(3):
        game, players = table(seed, graph, (*LEVELS, "expert"), options)
        assert play_out(game, players).outcome.winners
