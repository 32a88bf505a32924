from collections import Counter
from dataclasses import fields, replace

import pytest

from tests.rules.wonders.table import (
    AFRICA,
    ASIA,
    EUROPE,
    JOKER,
    OCEANIA,
    PLAIN,
    SOUTH_AMERICA,
    SPINNER,
    TRACK,
    about_to_roll,
    box,
    on,
    play,
    rolled,
    started,
)
from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.wonders import events as said
from worldwise_wonders.rules.wonders.actions import (
    Answer,
    Decline,
    Fly,
    MoveTo,
    Place,
    Refusal,
    Roll,
    Spin,
    TakeCard,
    TryExtra,
)
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.wonders.engine import Game
from worldwise_wonders.rules.wonders.events import Cause, Ending
from worldwise_wonders.rules.wonders.options import Aids, Options, Seat
from worldwise_wonders.rules.wonders.state import Phase, set_up
from worldwise_wonders.rules.wonders.track import CONTINENTS, Route, Track

pytestmark = pytest.mark.quick

RIGHT, WRONG = Answer(True), Answer(False)


def test_b1_b4_everyone_starts_with_a_pass_no_pieces_and_a_free_choice_of_continent():
    game = Game(set_up(TRACK, box(), [Seat()] * 3, seed=1, first=0))
    assert game.legal_actions() == [Place(continent) for continent in CONTINENTS]
    play(game, Place(ASIA), Place(ASIA), Place(OCEANIA))
    view = game.view(0)
    assert (view.spaces, view.passes, view.pieces) == ((1, 1, 5), (True,) * 3, ((),) * 3)
    assert [len(pile) for pile in game.state.ancient_piles] == [5] * 7


@pytest.mark.parametrize("players", [0, 7])
def test_b2_one_to_six_players(players):
    with pytest.raises(UserError, match="1 to 6"):
        set_up(TRACK, box(), [Seat()] * players, seed=1)


@pytest.mark.parametrize(
    ("routes", "message"),
    [
        ((*TRACK.routes, Route(AFRICA, EUROPE, ".....")), "at least 6 spaces"),
        ((*TRACK.routes, Route(AFRICA, EUROPE, "..Q...")), "only the spaces"),
        ((*TRACK.routes, Route(AFRICA, AFRICA, "......")), "different continents"),
        (TRACK.routes[:4], "to Oceania"),
    ],
)
def test_b2_a_track_joins_all_continents_more_than_a_roll_apart(routes, message):
    with pytest.raises(UserError, match=message):
        Track(routes, ())


def test_b2_one_player_alone_counts_turns():
    game = started(players=1)
    assert play(game, TakeCard(), WRONG)[-1] == said.TurnBegan(0, round=2)


def test_b3_piles_are_used_in_rotation_and_cards_go_under():
    game = started(players=1, attempts=9)
    piles = [list(pile) for pile in game.state.piles]
    asked = [play(game, TakeCard(), WRONG)[0].question.card for _ in range(4)]
    assert asked == [piles[0][0], piles[1][0], piles[2][0], piles[0][1]]
    assert game.state.piles[1] == [*piles[1][1:], piles[1][0]]


def test_b3_cards_seen_before_come_up_last():
    seen = {f"card-{number}" for number in range(9)}
    state = set_up(TRACK, box(), [Seat()], seed=3, seen=seen)
    assert {pile[0] for pile in state.piles} == {"card-9", "card-10", "card-11"}


def test_b5_the_first_player_is_named_or_drawn_and_starts_with_a_question():
    assert {set_up(TRACK, box(), [Seat()] * 3, seed).first for seed in range(30)} == {0, 1, 2}
    game = Game(set_up(TRACK, box(), [Seat()] * 3, seed=1, first=2))
    assert play(game, *[Place(ASIA)] * 3)[-1] == said.TurnBegan(2, round=1)
    assert game.refusal(Roll()) is Refusal.CARD_FIRST
    assert play(game, TakeCard(), WRONG)[-1] == said.TurnBegan(0, round=1)


def test_b6_b7_a_card_asks_for_the_country_and_then_two_shuffled_choices():
    orders = set()
    for seed in range(40):
        game = started(seed=seed)
        events = play(game, TakeCard(), RIGHT, TryExtra(), RIGHT, MoveTo(7), TryExtra())
        asked = [event.question for event in events if isinstance(event, said.Asked)]
        assert [(q.kind, q.number) for q in asked] == [(Kind.COUNTRY, 1), (Kind.SECOND, 2), (Kind.THIRD, 3)]
        assert len({question.card for question in asked}) == 1
        orders.add(game.state.order)
    assert len(orders) == 6


def test_b8_a_joker_has_no_choices_and_a_view_has_no_secrets():
    game = on(JOKER)
    assert (game.state.order, game.state.question.countries) == ((), ())
    assert not {field.name for field in fields(game.view(0))} & {"order", "piles", "box", "chance"}


@pytest.mark.parametrize(
    ("humans", "reader"),
    [((True, True, True), 1), ((True, False, True), 2), ((True, False), 0), ((False, False), None)],
)
def test_b10_the_nearest_human_to_the_left_reads(humans, reader):
    game = Game(set_up(TRACK, box(), [Seat(human) for human in humans], seed=1, first=0))
    assert play(game, *[Place(ASIA)] * len(humans), TakeCard())[-1].question.reader == reader


def test_b11_landing_asks_at_once_and_wins_the_piece_of_the_space():
    for seed in range(6):
        game = rolled(1, space=11, seed=seed)
        assert play(game, MoveTo(1))[-1].question.kind is Kind.COUNTRY
        assert said.PieceTaken(0, ASIA) in play(game, RIGHT)


def test_b12_extras_move_two_steps_of_choice_and_one_more_without_setting_spaces_off():
    game = started()
    assert play(game, TakeCard(), RIGHT)[-1] == said.ExtraOffered(0, number=2, steps=2)
    play(game, TryExtra(), RIGHT)
    assert game.legal_actions() == [MoveTo(SPINNER), MoveTo(40)]
    assert play(game, MoveTo(SPINNER)) == [said.Moved(0, (0, 6, 7), Cause.BONUS), said.ExtraOffered(0, 3, 1)]
    assert play(game, TryExtra(), RIGHT)[-3:] == [
        said.Moved(0, (SPINNER, JOKER), Cause.BONUS),
        said.TurnEnded(0, Ending.EXTRAS_DONE),
        said.TurnBegan(1, 1),
    ]


@pytest.mark.parametrize(
    ("actions", "why"), [([Decline()], Ending.DECLINED), ([TryExtra(), WRONG], Ending.EXTRA_MISSED)]
)
def test_b12_a_wrong_or_declined_extra_costs_nothing(actions, why):
    game = started(players=1)
    assert said.TurnEnded(0, why) in play(game, TakeCard(), RIGHT, *actions)
    assert (game.state.phase, game.view(0).pieces, game.view(0).spaces) == (Phase.ROLL, ((AFRICA,),), (0,))


@pytest.mark.parametrize("cards", [2, 3, 12])
def test_b13_the_second_attempt_is_another_card_with_its_extras(cards):
    game = started(players=3, cards=cards)
    first = play(game, *[TakeCard(), WRONG] * 3)
    assert first[2] == said.TurnEnded(0, Ending.TRY_AGAIN)
    second = play(game, TakeCard(), RIGHT)
    assert second[0].question.card != first[0].question.card
    assert second[-1] == said.ExtraOffered(0, 2, 2)


@pytest.mark.parametrize("attempts", [1, 2, 3])
def test_b13_b23_after_the_last_attempt_you_leave_and_may_come_back(attempts):
    game = started(players=1, attempts=attempts)
    assert play(game, *[TakeCard(), WRONG] * attempts)[-2] == said.TurnEnded(0, Ending.OUT_OF_ATTEMPTS)
    assert game.refusal(TakeCard()) is game.refusal(Decline()) is Refusal.ROLL_FIRST
    game.apply(Roll())
    assert game.refusal(MoveTo(0)) is Refusal.OUT_OF_REACH
    game.state.steps = 1
    play(game, MoveTo(PLAIN), Roll(), MoveTo(0))
    assert (game.state.phase, game.state.players[0].attempts_left) == (Phase.ANSWER, attempts)


def test_b14_a_continent_whose_piece_you_have_lets_you_roll_again():
    game = rolled(3, space=11, pieces=[ASIA])
    assert play(game, MoveTo(1))[-1] == said.MayRollAgain(0, ASIA)
    assert (game.actor, game.legal_actions()) == (0, [Roll(), Decline()])


def test_b15_the_die_is_fair_and_a_move_goes_either_way_without_turning_back():
    dice = Counter(about_to_roll(seed=seed).apply(Roll())[0].die for seed in range(1200))
    assert sorted(dice) == [1, 2, 3, 4, 5, 6]
    assert all(150 < count < 250 for count in dice.values())
    game = rolled(2, space=9)
    game.state.players[1].space = 11
    assert game.legal_actions() == [MoveTo(11), MoveTo(7)]


def test_b16_b17_question_spaces_stop_a_move_and_other_spaces_need_the_exact_number():
    assert play(rolled(6, space=10), MoveTo(1))[0] == said.Moved(0, (10, 11, 1), Cause.DIE)
    assert play(rolled(4), MoveTo(9))[1:] == [said.TurnEnded(0, Ending.PLAIN_SPACE), said.TurnBegan(1, 1)]


def test_b9_b18_all_21_sectors_are_as_likely_and_ask_that_question_of_the_top_card():
    sectors = Counter()
    for seed in range(2100):
        game = on(SPINNER, seed=seed)
        tops = [pile[0] for pile in game.state.ancient_piles]
        spun, asked = game.apply(Spin())
        assert (asked.question.card, asked.question.number) == (tops[spun.wonder], spun.number)
        assert game.state.ancient_piles[spun.wonder][-1] == asked.question.card
        sectors[spun.wonder, spun.number] += 1
    assert set(sectors) == {(wonder, number) for wonder in range(7) for number in (1, 2, 3)}
    assert all(65 < count < 135 for count in sectors.values())


def test_b19_a_joker_space_asks_the_joker_of_a_top_card():
    game = rolled(3)
    top = game.state.piles[0][0]
    question = play(game, MoveTo(JOKER))[-1].question
    assert (question.kind, question.card, game.state.piles[0][-1]) == (Kind.JOKER, top, top)


@pytest.mark.parametrize(("space", "first"), [(JOKER, []), (SPINNER, [Spin()])])
def test_b20_a_right_answer_takes_the_shortcut_and_a_wrong_one_stays(space, first):
    game = on(space, players=1)
    moved, ended, _ = play(game, *first, RIGHT)[-3:]
    assert moved == said.Moved(0, (*range(space, 12), 1), Cause.SHORTCUT)
    assert (ended.why, game.state.phase) == (Ending.SHORTCUT_TAKEN, Phase.TAKE_CARD)
    game = on(space, players=1)
    play(game, *first, WRONG)
    assert (game.view(0).spaces, game.state.phase) == ((space,), Phase.ROLL)


def test_b20_next_is_the_way_you_were_going_and_b14_applies_there():
    game = rolled(2, space=10, pieces=[AFRICA])
    assert play(game, MoveTo(JOKER), RIGHT)[-2:] == [
        said.Moved(0, (8, 7, 6, 0), Cause.SHORTCUT),
        said.MayRollAgain(0, AFRICA),
    ]


def test_b21_one_flight_a_game_either_way_in_place_of_a_roll():
    game = about_to_roll(pieces=[EUROPE])
    assert game.legal_actions() == [Roll(), Fly(EUROPE), Fly(SOUTH_AMERICA)]
    assert game.refusal(Fly(ASIA)) is Refusal.NO_SUCH_FLIGHT
    assert play(game, Fly(EUROPE)) == [said.Flew(0, AFRICA, EUROPE), said.MayRollAgain(0, EUROPE)]
    assert game.refusal(Fly(AFRICA)) is Refusal.PASS_USED
    assert play(about_to_roll(), Fly(SOUTH_AMERICA))[-1].question.kind is Kind.COUNTRY
    assert about_to_roll(PLAIN).refusal(Fly(EUROPE)) is Refusal.NO_AIRPORT
    assert rolled(2).refusal(Fly(EUROPE)) is Refusal.MOVE_FIRST


@pytest.mark.parametrize("pieces", [3, 4, 6])
def test_b22_the_last_piece_wins_at_once(pieces):
    others = [continent for continent in CONTINENTS if continent is not ASIA]
    game = rolled(1, 11, others[: pieces - 2], options=Options(pieces))
    play(game, MoveTo(1), RIGHT)
    assert game.outcome is None
    game = rolled(1, 11, others[: pieces - 1], options=Options(pieces))
    assert play(game, MoveTo(1), RIGHT)[-1] == said.Ended(game.outcome)
    assert (game.outcome.winners, game.legal_actions()) == ((0,), [])


@pytest.mark.parametrize("continent_is_enough", [False, True])
def test_b23_four_countries_hold_exactly_one_right_answer(continent_is_enough):
    positions = set()
    for seed in range(40):
        game = started(seed=seed, four_countries=True, continent_is_enough=continent_is_enough)
        question = game.apply(TakeCard())[0].question
        facts, continents = game.state.box.cards[question.card], game.state.box.countries
        right = [
            country in facts.countries or (continent_is_enough and facts.continent in continents[country])
            for country in question.countries
        ]
        assert (len(set(question.countries)), sum(right)) == (4, 1)
        positions.add(right.index(True))
    assert positions == {0, 1, 2, 3}


def test_b23_three_joker_attempts_with_a_clue():
    game = on(JOKER, joker_attempts=3, joker_clues=True)
    assert game.state.question.clue
    assert not on(JOKER).state.question.clue
    assert [event.tries_left for event in play(game, WRONG, WRONG)] == [2, 1]
    assert play(game, RIGHT)[1].cause is Cause.SHORTCUT
    for actions in ([WRONG] * 3, [Decline()]):
        assert play(on(JOKER, joker_attempts=3), *actions)[-2].why is Ending.SHORTCUT_MISSED


def test_b23_aids_belong_to_one_player():
    game = Game(set_up(TRACK, box(), [Seat(aids=Aids(four_countries=True)), Seat()], seed=1, first=0))
    play(game, Place(ASIA), Place(ASIA))
    assert [len(play(game, TakeCard(), WRONG)[0].question.countries) for _ in range(2)] == [4, 0]


@pytest.mark.parametrize(
    ("value", "change"),
    [(Options(), {"pieces": 5}), (Aids(), {"attempts": 0}), (Aids(), {"joker_attempts": 2})],
)
def test_impossible_options_are_refused(value, change):
    with pytest.raises(UserError):
        replace(value, **change)
