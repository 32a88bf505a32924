"""Memories and moods differ, so most tests count what many players do in one position."""

from collections import Counter
from dataclasses import replace

import pytest

from tests.opponents.maps import position
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.opponents.worldwise_player import WorldWisePlayer
from worldwise_wonders.rules.seats import LEVELS
from worldwise_wonders.rules.worldwise.actions import Draw, Pass, Play, Question, Shed
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD
from worldwise_wonders.rules.worldwise.events import Passed, Played, Questioned

pytestmark = pytest.mark.quick

EUROPE = load_deck().graph
DECK = ("Malta",) * 8
FAR_OFF = ["Cyprus", "Armenia", "Iceland"]


def hundred(level, seat=0):
    return [WorldWisePlayer(level, EUROPE, seat, seed) for seed in range(100)]


def choices(players, game):
    """How many players choose each face, or each kind of action that has no card."""
    view = game.view(game.actor)
    actions = [player.choose(view) for player in players]
    return Counter(
        view.faces[action.card] if isinstance(action, Play | Shed) else action for action in actions
    )


def doubters(players, game):
    return sum(player.questions(game.view(player.seat)) for player in players)


def played_on_portugal(face, also=FAR_OFF):
    game = position(EUROPE, "Portugal", [face, *also], FAR_OFF, deck=DECK)
    game.apply(Play(1))
    return game


def watch(players, up, face, *, player, times, questioner=None):
    """They see the same play several times: questioned, or left to stand."""
    view = position(EUROPE, up, [face], FAR_OFF).view(0)
    bluff = face not in EUROPE[up]
    then = Passed(0) if questioner is None else Questioned(questioner, player, 1, up, bluff)
    for observer in players:
        observer.observe(view, [Played(player, 1, up), then] * times)


@pytest.mark.parametrize("level", LEVELS)
def test_a_card_that_fits_is_played_before_a_wild(level):
    game = position(EUROPE, "Portugal", [WILD, "Finland", "Spain", SUPER_WILD], FAR_OFF, deck=DECK)
    chosen = choices(hundred(level), game)
    assert chosen["Spain"] >= 70
    assert chosen["Finland"] == 0


@pytest.mark.parametrize("level", LEVELS)
def test_bluffs_are_plausible_and_not_automatic(level):
    game = position(EUROPE, "Portugal", ["Finland", "France", "Cyprus"], *[FAR_OFF] * 3, deck=DECK)
    chosen = choices(hundred(level), game)
    assert chosen.keys() == {"France", Draw()}
    hopeless = position(EUROPE, "Portugal", ["Finland", "Cyprus"], FAR_OFF, deck=DECK)
    assert choices(hundred(level), hopeless) == {Draw(): 100}


@pytest.mark.parametrize("level", LEVELS)
def test_the_worse_a_play_looks_the_more_it_is_questioned(level):
    players = hundred(level, seat=1)
    sound, near, far = (
        doubters(players, played_on_portugal(face)) for face in ("Spain", "France", "Finland")
    )
    assert sound < 15 < near < far


def test_nobody_questions_their_own_play_or_a_play_that_is_not_open():
    assert doubters(hundred("expert"), played_on_portugal("Finland")) == 0
    assert doubters(hundred("expert", 1), position(EUROPE, "Portugal", FAR_OFF, FAR_OFF)) == 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_doubtful_last_card_is_always_questioned(level):
    assert doubters(hundred(level, seat=1), played_on_portugal("Finland", also=[])) == 100


@pytest.mark.parametrize("level", LEVELS)
def test_a_revealed_card_is_remembered(level):
    first, second = hundred(level), hundred(level, seat=1)
    watch(first + second, "Portugal", "France", player=0, questioner=1, times=1)
    watch(first + second, "Portugal", "Spain", player=0, questioner=1, times=1)
    assert doubters(second, played_on_portugal("France")) == 100
    assert doubters(second, played_on_portugal("Spain")) == 0
    assert choices(first, position(EUROPE, "Portugal", ["France", "Cyprus"], FAR_OFF, deck=DECK)) == {
        Draw(): 100
    }
    assert choices(first, position(EUROPE, "Portugal", ["France", "Spain"], FAR_OFF)) == {"Spain": 100}


@pytest.mark.parametrize("level", LEVELS)
def test_a_known_bluffer_is_questioned_more_than_an_honest_player(level):
    wary, trusting = hundred(level, seat=1), hundred(level, seat=1)
    watch(wary, "Norway", "Greece", player=0, questioner=1, times=10)
    watch(trusting, "Norway", "Sweden", player=0, times=10)
    game = played_on_portugal("France")
    assert doubters(wary, game) > doubters(trusting, game) + 20


@pytest.mark.parametrize("level", LEVELS)
def test_a_keen_questioner_is_bluffed_less(level):
    fresh, warned = hundred(level), hundred(level)
    watch(warned, "Norway", "Sweden", player=0, questioner=1, times=20)
    game = position(EUROPE, "Portugal", ["France", "Cyprus"], FAR_OFF, deck=DECK)
    assert choices(fresh, game)["France"] > choices(warned, game)["France"] + 20


def test_the_expert_leaves_the_next_player_stuck():
    def plays(level, theirs):
        return choices(hundred(level), position(EUROPE, "France", ["Spain", "Belgium"], theirs, deck=DECK))

    assert plays("expert", ["Portugal"])["Belgium"] >= 85
    assert plays("expert", ["Netherlands"])["Spain"] >= 85
    assert plays("regular", ["Portugal"]) == plays("regular", ["Netherlands"])


def test_the_expert_names_a_place_that_suits_itself_and_not_the_next_player():
    game = position(EUROPE, "Malta", [SUPER_WILD, "Portugal"], ["Andorra", "Finland"], deck=DECK)
    game.apply(Play(1))
    names = Counter(player.choose(game.view(0)).place for player in hundred("expert"))
    assert names["North Atlantic Ocean"] + names["Portugal"] >= 80


def test_the_expert_does_not_hand_a_free_play_to_a_last_card():
    game = position(EUROPE, "Portugal", [WILD, SUPER_WILD, "Cyprus"], ["Finland"], deck=DECK)
    assert choices(hundred("expert"), game)[WILD] == 0


@pytest.mark.parametrize("level", LEVELS)
def test_a_last_wild_is_played(level):
    game = position(EUROPE, "Portugal", [WILD], ["Finland"])
    assert choices(hundred(level), game) == {WILD: 100}


def test_the_expert_passes_to_win_unless_the_table_plays_fresh_leads():
    game = position(EUROPE, "Portugal", ["Spain", WILD], FAR_OFF)
    game.state.passes = 1
    experts = hundred("expert")
    assert choices(experts, game) == {Pass(): 100}
    game.state.options = replace(game.state.options, fresh_lead=True)
    assert choices(experts, game)[Pass()] < 10
    game.state.on_fresh_lead = True
    assert choices(experts, game) == {Pass(): 100}


@pytest.mark.parametrize("level", LEVELS)
def test_a_reward_never_costs_a_wild_and_the_expert_sheds_an_awkward_card(level):
    game = position(EUROPE, "Portugal", ["Spain", WILD, "Germany", "Vatican City"], FAR_OFF, deck=DECK)
    game.apply(Play(1))
    game.apply(Question(1))
    chosen = choices(hundred(level), game)
    assert chosen.keys() == ({"Vatican City"} if level == "expert" else {"Germany", "Vatican City"})
