import statistics
from dataclasses import replace

import pytest

from tests.rules.wonders.table import (
    ASIA,
    EUROPE,
    JOKER,
    NORTH_AMERICA,
    OCEANIA,
    SOUTH_AMERICA,
    TRACK,
    about_to_roll,
    box,
    on,
    rolled,
    started,
)
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.opponents.wonders_player import WondersPlayer
from worldwise_wonders.opponents.wonders_simulator import simulate_wonders
from worldwise_wonders.rules.seats import LEVELS
from worldwise_wonders.rules.wonders.actions import Answer, Fly, MoveTo, Roll, TakeCard
from worldwise_wonders.rules.wonders.cards import Kind, Question
from worldwise_wonders.rules.wonders.engine import Game
from worldwise_wonders.rules.wonders.options import PIECES_TO_WIN, Options, Seat
from worldwise_wonders.rules.wonders.state import Phase, set_up
from worldwise_wonders.rules.wonders.track import CONTINENTS

pytestmark = pytest.mark.quick


def all_but(*missing):
    return [continent for continent in CONTINENTS if continent not in missing]


def choice(level, game):
    return WondersPlayer(level, seed=1).choose(game.view(0))


def share_right(level, game, difficulty):
    return sum(WondersPlayer(level, seed).knows(game.view(0), difficulty) for seed in range(1000)) / 1000


def asked_for_a_country(**aids):
    game = started(**aids)
    game.apply(TakeCard())
    return game


@pytest.mark.parametrize(
    ("level", "shares"),
    [
        ("novice", [0.70, 0.45, 0.25]),
        ("regular", [0.85, 0.62, 0.42]),
        ("expert", [0.97, 0.82, 0.62]),
    ],
)
def test_countries_are_known_by_level_and_difficulty(level, shares):
    game = asked_for_a_country()
    assert [share_right(level, game, difficulty) for difficulty in (1, 2, 3)] == pytest.approx(
        shares, abs=0.04
    )


def test_choices_help_and_a_joker_is_harder():
    joker, plain, helped = on(JOKER), asked_for_a_country(), asked_for_a_country(four_countries=True)
    shares = [share_right("novice", game, 2) for game in (joker, plain, helped)]
    assert shares == pytest.approx([0.34, 0.45, 0.59], abs=0.04)


@pytest.mark.parametrize("level", LEVELS)
def test_it_heads_for_the_piece_that_it_lacks(level):
    assert choice(level, rolled(1, pieces=all_but(ASIA))) == MoveTo(6)
    assert choice(level, rolled(1, pieces=all_but(OCEANIA))) == MoveTo(41)


@pytest.mark.parametrize("level", LEVELS)
def test_it_flies_when_that_saves_time_and_not_otherwise(level):
    assert choice(level, about_to_roll(pieces=all_but(EUROPE))) == Fly(EUROPE)
    assert choice(level, about_to_roll(pieces=all_but(NORTH_AMERICA))) in (Fly(EUROPE), Fly(SOUTH_AMERICA))
    assert choice(level, about_to_roll(pieces=all_but(ASIA))) == Roll()


def test_the_expert_keeps_its_pass_where_a_novice_spends_it():
    """The flight to Europe would leave Asia behind."""
    game = about_to_roll(pieces=all_but(ASIA, EUROPE, NORTH_AMERICA))
    assert choice("novice", game) == Fly(EUROPE)
    assert choice("expert", game) == Roll()


@pytest.mark.parametrize("pieces", PIECES_TO_WIN)
def test_a_new_player_at_every_step_decides_the_same_whatever_the_piles_hold(pieces):
    game = Game(set_up(TRACK, box(), [Seat(human=False)] * 3, pieces, Options(pieces)))
    players = [WondersPlayer(level, 5) for level in LEVELS]

    def decide(player, game):
        view = game.view(game.actor)
        return Answer(player.knows(view, 2)) if view.phase is Phase.ANSWER else player.choose(view)

    while game.outcome is None:
        player, state = players[game.actor], game.state
        other = Game(replace(state, piles=[pile[::-1] for pile in state.piles], order=state.order[::-1]))
        action = decide(player, game)
        assert decide(WondersPlayer(player.level, 5), other) == action
        game.apply(action)
    assert len(game.state.players[game.outcome.winners[0]].pieces) == pieces


def test_each_level_wins_more_than_the_one_below():
    novice, regular, expert = simulate_wonders(list(LEVELS), games=150, seed=1).wins
    assert 0 < novice < regular < expert


def pin_errors(level, card, cards=None):
    cards = cards or load_pack().box()
    view = replace(started().view(1), question=Question(Kind.COUNTRY, card, 1, None))
    spots = [WondersPlayer(level, seed).pin(view, cards).spot for seed in range(300)]
    assert all(spot.on_earth for spot in spots)
    return [spot.km_to(cards.cards[card].spot) for spot in spots]


def test_b25_pins_go_wrong_as_peoples_do_by_level_and_difficulty():
    novice, expert = (pin_errors(level, "eiffel-tower") for level in ("novice", "expert"))
    hard = pin_errors("novice", "koutammakou")
    assert statistics.median(expert) < statistics.median(novice) < 2000 < statistics.median(hard)
    for nearest, furthest in ((30, 1000), (1000, 5000), (5000, 20_100)):
        assert sum(nearest < km < furthest for km in hard) > 30


def test_b25_it_errs_in_a_pack_of_one_card_too():
    cards = load_pack().box()
    alone = replace(cards, cards={"koutammakou": cards.cards["koutammakou"]})
    assert statistics.median(pin_errors("novice", "koutammakou", alone)) > 2000


@pytest.mark.parametrize(("die", "space", "held", "end"), [(2, 9, 1, 1), (4, 0, 1, 9), (4, 0, 2, 10)])
def test_b25_it_spends_a_tailwind_to_arrive_or_when_it_has_one_to_spare(die, space, held, end):
    game = rolled(die, space, pieces=all_but(ASIA))
    game.state.players[0].tailwinds = held
    game.state.track = replace(TRACK, routes=tuple(replace(it, spaces="......") for it in TRACK.routes))
    assert choice("regular", game) == MoveTo(end)
