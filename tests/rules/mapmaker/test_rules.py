"""M1 to M6, on Europe and on made-up strips of land."""

import copy
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.game import IllegalActionError
from worldwise_wonders.rules.mapmaker.engine import Game
from worldwise_wonders.rules.mapmaker.moves import Call, Finish, Landed, Mark, Take, Verdict
from worldwise_wonders.rules.mapmaker.state import Aids, deal, most_players, rounds_for

pytestmark = pytest.mark.quick
PLACED = ["France", "Poland", "Italy", "Portugal", "Austria", "Mediterranean Sea"]


def strip(count):
    return {str(at): frozenset(str(it) for it in (at - 1, at + 1) if 0 <= it < count) for at in range(count)}


def holding(card, players=3, aids=None, close=None):
    state = deal(load_deck().graph, [aids or Aids()] * players, 1, first=0, close=close)
    rest = sorted(state.graph.keys() - {*PLACED, card})
    state.placed, state.row, state.deck = list(PLACED), [card, *rest[:7]], rest[7:]
    game = Game(state)
    game.apply(Take(card))
    return game


def turn(game, marks=(), calls=()):
    events = [event for action in (*map(Mark, marks), Finish()) for event in game.apply(action)]
    calls = list(calls)
    while not isinstance(events[-1], Landed):
        events = game.apply(Call(calls.pop(0) if calls else None))
    return [(it.place, it.seat, it.verdict) for it in events[-1].findings]


def refused(game, action):
    before = copy.deepcopy(game.state)
    with pytest.raises(IllegalActionError) as error:
        game.apply(action)
    assert game.state == before
    return error.value.reason


@pytest.mark.parametrize(
    ("places", "placed", "row"), [(65, 6, 8), (24, 6, 8), (16, 4, 8), (9, 2, 7), (4, 1, 3)]
)
def test_m1_six_places_start_or_a_quarter_of_a_small_deck(places, placed, row):
    state = deal(strip(places), [Aids()], 1)
    assert (len(state.placed), len(state.row), len(state.deck)) == (placed, row, places - placed - row)


@pytest.mark.parametrize("seed", range(20))
def test_m1_the_starting_places_are_well_joined_and_lie_apart(seed):
    graph = load_deck("asia").graph
    placed = deal(graph, [Aids()], seed).placed
    assert all(len(graph[place]) >= 3 and graph[place].isdisjoint(placed) for place in placed)


@pytest.mark.parametrize("seed", range(10))
def test_m1_three_cards_of_the_row_can_always_score_and_none_leaves_it_unplayed(seed):
    game = Game(deal(load_deck("asia").graph, [Aids()], seed))
    while not game.outcome:
        before, card = set(game.state.row), game.state.scoring[0]
        assert len(game.state.scoring) >= 3
        game.apply(Take(card))
        turn(game)
        assert before - set(game.state.row) == {card}


@pytest.mark.parametrize(("third", "drawn"), [("Greece", "Latvia"), ("Iceland", "Czechia")])
def test_m1_the_top_card_is_passed_over_only_when_too_few_can_score(third, drawn):
    state = holding("Germany").state
    state.row = ["Spain", "Slovakia", third, "Ireland", "Finland", "Estonia", "Armenia"]
    state.deck = ["Latvia", "Norway", "Czechia"]
    assert state.draw() == drawn and len(state.deck) == 2


def test_m1_the_row_shrinks_as_cards_run_out():
    game, rows = Game(deal(strip(13), [Aids()], 1, rounds=None)), []
    while not game.outcome:
        game.apply(Take(game.state.row[0]))
        turn(game)
        rows.append(len(game.state.row))
    assert rows == [8, 8, 7, 6, 5, 4, 3, 2, 1, 0]


def test_m2_a_mark_can_be_rubbed_out_and_another_card_starts_afresh():
    game = holding("Germany")
    for place in ("France", "Italy", "France"):
        game.apply(Mark(place))
    assert game.state.marks == ["Italy"]
    assert (refused(game, Mark("Spain")), refused(game, Take("Italy"))) == ("not_on_map", "not_in_row")
    game.apply(Take(game.state.row[1]))
    assert game.state.marks == [] and "Germany" in game.state.row


def test_m2_a_turn_needs_a_card_but_no_mark():
    game = holding("Iceland")
    assert turn(game) == [] and game.state.scores == [0, 0, 0]
    assert refused(game, Finish()) == refused(game, Mark("France")) == "no_card"


def test_m3_each_other_player_has_one_call_on_a_place_that_was_left_out():
    game = holding("Germany")
    assert refused(game, Call("Poland")) == "not_calling"
    game.apply(Mark("France"))
    game.apply(Finish())
    assert (game.actor, refused(game, Call("France")), refused(game, Mark("Poland"))) == (
        1,
        "claimed",
        "calling",
    )
    game.apply(Call("Poland"))
    assert (game.actor, refused(game, Call("Poland"))) == (2, "claimed")
    assert isinstance(game.apply(Call(None))[-1], Landed)


def test_m3_nobody_is_asked_when_no_border_is_left_out():
    game = holding("Germany")
    for place in ("France", "Poland", "Austria", "Italy"):
        game.apply(Mark(place))
    assert isinstance(game.apply(Finish())[-1], Landed)


def test_m3_the_calls_end_with_the_last_border():
    game = holding("Germany")
    for action in (Mark("France"), Mark("Poland"), Finish()):
        game.apply(action)
    assert isinstance(game.apply(Call("Austria"))[-1], Landed)


def test_m4_right_scores_one_wrong_costs_one_and_the_row_is_refilled():
    game = holding("Germany")
    coming = game.state.deck[0]
    assert turn(game, ["France", "Italy", "Portugal"], ["Poland", "Mediterranean Sea"]) == [
        ("France", 0, Verdict.RIGHT),
        ("Italy", 0, Verdict.WRONG),
        ("Portugal", 0, Verdict.WRONG),
        ("Poland", 1, Verdict.RIGHT),
        ("Mediterranean Sea", 2, Verdict.WRONG),
        ("Austria", 0, Verdict.MISSED),
    ]
    state = game.state
    assert (state.scores, state.row[0], state.owners["Germany"], state.owners["France"]) == (
        [-1, 1, -1],
        coming,
        0,
        None,
    )


def test_m4_only_a_childs_first_wrong_mark_is_free():
    game = holding("Germany", aids=Aids(free_mark=True))
    found = turn(game, ["France", "Italy", "Portugal"], ["Mediterranean Sea"])
    assert [verdict for *_, verdict in found[1:4]] == [Verdict.FORGIVEN, Verdict.WRONG, Verdict.WRONG]
    assert game.state.scores == [0, -1, 0]


def test_m5_turns_go_there_and_back_and_calls_go_the_same_way():
    game, order = Game(deal(load_deck().graph, [Aids()] * 3, 1, first=1)), []
    while not game.outcome:
        order.append((game.actor, *game.state.callers))
        game.apply(Take(game.state.row[0]))
        turn(game)
    assert order == [(1, 2, 0), (2, 0, 1), (0, 1, 2), (0, 2, 1), (2, 1, 0), (1, 0, 2)] * 4
    assert game.outcome.winners == (0, 1, 2) and refused(game, Take(game.state.row[0])) == "game_over"


@pytest.mark.parametrize(
    ("places", "players", "rounds"),
    [
        (65, 6, 8),
        (60, 6, 6),
        (47, 4, 8),
        (47, 6, 4),
        (65, 1, 16),
        (16, 1, 12),
        (16, 2, 4),
        (16, 3, 4),
        (16, 6, 2),
    ],
)
def test_m5_the_rounds_are_even_and_stop_before_the_deck_runs_out(places, players, rounds):
    assert rounds_for(places, players) == rounds


def test_m5_a_deck_seats_only_as_many_as_get_two_turns():
    assert [most_players(strip(count)) for count in (3, 4, 5, 9, 14, 15)] == [0, 1, 2, 3, 5, 6]
    with pytest.raises(UserError, match="only 3 players"):
        deal(strip(9), [Aids()] * 4, 1)
    with pytest.raises(UserError, match="some of which touch"):
        deal(dict.fromkeys("abcdef", frozenset()), [Aids()], 1)


def test_m6_a_close_call_neither_scores_nor_costs_nor_spends_a_free_mark():
    game = holding("Croatia", aids=Aids(free_mark=True), close={"Croatia": frozenset({"Mediterranean Sea"})})
    assert [it[2] for it in turn(game, ["Mediterranean Sea", "France"])] == [Verdict.CLOSE, Verdict.FORGIVEN]
    assert game.state.scores == [0, 0, 0]


@settings(max_examples=25)
@given(st.integers(0, 2**32), st.integers(4, 30), st.integers(1, 6))
def test_any_game_ends_with_every_card_in_one_place_and_the_highest_score_winning(seed, places, players):
    graph, chance = strip(places), random.Random(seed)
    game, turns = Game(deal(graph, [Aids()] * min(players, most_players(graph)), seed)), []
    while legal := game.legal_actions():
        events = game.apply(Finish() if Finish() in legal and chance.random() < 0.3 else chance.choice(legal))
        turns += [it for it in events if isinstance(it, Landed)]
    state = game.state
    assert sorted([*state.placed, *state.row, *state.deck]) == sorted(graph)
    assert state.scores == [sum(it.points(seat) for it in turns) for seat in range(state.players)]
    assert {state.scores[seat] for seat in game.outcome.winners} == {max(state.scores)}
    borders = sum(len(graph[place] & {*state.placed}) for place in state.placed) // 2
    begun = state.placed[: -len(turns)]
    at_start = sum(len(graph[place] & {*begun}) for place in begun) // 2
    assert sum(it.touches for turn in turns for it in turn.findings) == borders - at_start
