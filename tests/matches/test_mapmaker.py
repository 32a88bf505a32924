"""Mapmaker's referee: calls and their clock, Today's map, saves, and what profiles learn."""

import random
from datetime import date
from itertools import islice

import pytest

from tests.matches.maps import best_claim, claim, mapmaker
from tests.matches.tables import (
    dealt,
    engine,
    force_at_random,
    hand_over,
    let_computers_play,
    pick,
    refused,
    reopened,
)
from tests.matches.test_secrets import all_that_is_told, changed
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.learning.mapmaker_evidence import mapmaker_evidence
from worldwise_wonders.learning.record import record
from worldwise_wonders.matches.actions import SCREEN, ChangeLevel, EndEarly, Hurry, Undo
from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
from worldwise_wonders.matches.on_phones import OnPhones
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.rules.mapmaker.moves import Call, Finish, Mark, Take
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.records.mapmaker import Rules
from worldwise_wonders.storage.table import OwnAids, Region

DAY = date(2026, 3, 14)


def scores(match):
    return match.view(SCREEN).scores


def new(names, deck="europe", **how):
    return MapmakerMatch.new(
        load_deck(deck), seats_named(names, range(1, 7)), how.pop("rules", Rules()), **how
    )


def test_one_action_ends_the_calls_of_a_whole_table():
    match = claim(mapmaker("Ada", "Ben", "Cy", "Di"), "Germany", "France")
    match.submit(1, match.prompt(SCREEN).blanks["place"].action("Poland"))
    assert match.prompt(SCREEN).headline == "Cy’s call"
    pick(match, SCREEN, "close")
    assert scores(match) == (1, 1, 0, 0) and match.view(SCREEN).marker == 1


@pytest.mark.parametrize(("child", "seconds"), [(None, 10), (2, 15), (0, 10)])
def test_with_no_action_the_card_lands_when_the_time_is_up(child, seconds):
    match = claim(mapmaker("Ada", "Ben", "Cy", child=child), "Germany")
    match.tick(100)
    match.submit(SCREEN, Hurry())
    assert match.due == 100 + seconds and not match.tick(match.due - 0.1)
    match.tick(100 + seconds)
    assert len(match.turns) == 1


def test_the_time_to_call_starts_anew_after_a_hold_and_can_be_unlimited():
    match = claim(mapmaker("Ada", "Ben"), "Germany")
    match.tick(0)
    match.hold(4)
    assert not match.tick(50) and match.due == 60
    patient = claim(mapmaker("Ada", "Ben", call_seconds=0), "Germany")
    assert not patient.tick(0) and patient.due is None and not patient.tick(1e6)


def test_computers_with_no_call_keep_nobody_waiting():
    match = mapmaker("Ada", "computer", "computer")
    state = engine(match).state
    state.graph["Iceland"] |= {"Poland"}  # A border that no computer remembers.
    claim(match, "Iceland")
    assert len(match.turns) == 1


def test_a_computer_calls_a_border_that_was_left_out():
    match = claim(mapmaker("Ada", "computer:expert"), "Germany")
    let_computers_play(match, 2)
    assert scores(match) == (0, 1)


def test_a_call_made_early_is_hidden_and_counts_in_turn_order():
    match = claim(mapmaker("Ada", "Ben", "Cy", "Di"), "Germany")
    match.phones = OnPhones(frozenset({2, 3}))
    match.submit(3, Call("France"))
    match.submit(2, Call("Poland"))
    view = match.view(SCREEN)
    assert (view.calls, view.deciding) == ((), (1,)) and refused(match, 2, Call(None)) == "decided"
    match.submit(1, Call("Poland"))
    assert match.view(2).asked == 2 and refused(match, 2, Call("Poland")) == "claimed"
    assert match.prompt(2).advice.startswith("That was called first.")
    match.submit(2, Call("Italy"))
    assert scores(match) == (0, 1, -1, 1)


def test_one_who_speaks_up_calls_first_with_more_time_and_nobody_loses_a_call():
    match = claim(mapmaker("Ada", "Ben", "computer:expert", "Di"), "Germany", "France")
    match.submit(3, match.prompt(SCREEN).options["seat:3"].action)
    match.tick(0)
    assert (match.prompt(SCREEN).headline, match.due) == ("Di’s call", 15)
    match.submit(3, Call("Poland"))
    assert match.view(SCREEN).calls == ((3, "Poland"),) and refused(match, 1, Call("Poland")) == "claimed"
    match.submit(1, Call("Austria"))
    assert scores(match) == (1, 1, 0, 1)


@pytest.mark.parametrize(
    ("deck", "card", "place", "is_close"),
    [
        ("europe", "Croatia", "Mediterranean Sea", True),
        ("europe", "Spain", "United Kingdom", True),
        ("africa", "Indian Ocean", "Gulf of Aden", True),
        ("united-states", "Arizona", "Colorado", True),
        ("europe", "Austria", "Mediterranean Sea", False),
    ],
)
def test_m6_a_close_call_is_one_that_only_a_ruling_decides(deck, card, place, is_close):
    close = dealt(new(["Ada"], deck)).close
    assert (place in close.get(card, ())) == (card in close.get(place, ())) == is_close


def test_only_a_child_on_turn_is_shown_which_cards_score():
    match = mapmaker("Ada", "Ben", child=0, row=["Germany", "Iceland", "Spain"])
    assert match.view(SCREEN).scoring == ("Germany", "Spain")
    claim(match, "Spain").submit(1, Call(None))
    assert match.view(SCREEN).scoring == ()


def test_a_phone_out_of_reach_calls_at_the_screen():
    match = claim(mapmaker("Ada", "Ben", "Cy"), "Germany")
    match.phones = OnPhones(frozenset({1, 2}), away=frozenset({2}))
    assert match.prompt(SCREEN).options["pass"].seat == 2


def test_nobody_moves_for_another():
    match = mapmaker("Ada", "Ben", "computer")
    assert refused(match, 1, Take("Spain")) == refused(match, SCREEN, Take("Spain")) == "wrong_seat"
    claim(match, "Germany")
    reasons = [refused(match, seat, Call("Poland")) for seat in (0, 2, SCREEN)]
    assert reasons == ["own_card", "computer_plays", "wrong_seat"]


def test_a_mark_can_be_undone_but_not_the_end_of_the_marks():
    match = mapmaker("Ada", "Ben")
    for action in (Take("Germany"), Mark("France"), Undo()):
        match.submit(0, action)
    assert match.view(SCREEN).marks == ()
    pick(match, 0, "finish")
    assert refused(match, 0, Undo()) == "secret_shown"


def test_the_calls_end_when_one_who_spoke_up_finds_the_last_border():
    match = claim(mapmaker("Ada", "Ben", "Cy"), "Germany", "France", "Austria")
    match.submit(2, Call("Poland"))
    assert scores(match) == (2, 0, 1)


def test_a_call_made_early_survives_a_change_of_seats():
    match = claim(mapmaker("Ada", "Ben", "Cy"), "Germany", "France")
    match.submit(2, Call("Italy"))
    hand_over(match, [None, None, None])
    match.submit(1, Call(None))
    assert scores(match) == (1, 0, -1)


def test_a_phone_can_put_its_card_back():
    match = mapmaker("Ada", "Ben")
    for action in (Take("Spain"), Mark("Poland")):
        match.submit(0, action)
    pick(match, 0, "put_back")
    view = reopened(match).view(0)
    assert (view.card, view.marks, view.asked) == (None, (), 0) and refused(match, 0, Take(None)) == "no_card"


def test_a_computer_finishes_a_turn_that_it_is_handed():
    match = mapmaker("Ada", "Ben", call_seconds=0)
    for action in (Take("Spain"), Mark("Poland")):
        match.submit(0, action)
    hand_over(match, ["expert", None])
    let_computers_play(match, 9)
    marks = next(move.events[0].marks for move in match.history if move.action == Finish())
    assert marks and set(marks) <= dealt(match).graph["Spain"]


def test_a_change_of_level_changes_the_aids_and_survives_a_save():
    match = mapmaker("Ada", "Ben")
    match.submit(0, Take("Germany"))
    assert not match.view(SCREEN).shown_where
    match.submit(SCREEN, ChangeLevel(0, "child", OwnAids().changed(free_mark=False)))
    again = reopened(match)
    assert again.shown_cards == {"Germany"}
    assert again.replayed and again.view(SCREEN).shown_where and not engine(again).state.aids[0].free_mark


def test_m7_todays_map_is_one_deal_for_any_table_and_any_house_rules():
    alone, family = new(["Ada"], day=DAY), new(["A", "B", "computer"], day=DAY, rules=Rules("short"), seed=5)
    first, second = ((it.placed, it.row, it.deck) for it in (dealt(alone), dealt(family)))
    assert first == second and dealt(new(["Ada"], day=date(2026, 3, 15))).placed != first[0]
    # Other computers, and other releases, must deal this too.
    assert first[0] == ["Lithuania", "Germany", "Kosovo", "Turkey", "Norwegian Sea", "Slovakia"]
    assert alone.rematch().day is None and reopened(alone).day == DAY


def test_m1_a_large_deck_plays_a_region_and_todays_is_the_same_for_all():
    drawn = new(["Ada"], "world", seed=1)
    assert 40 < len(drawn.places) <= 70 and drawn.rematch().places != drawn.places
    assert reopened(drawn).places == drawn.places
    assert (
        new(["Ada"], "world", day=DAY, region=Region("Peru")).places == new(["Ben"], "world", day=DAY).places
    )


@pytest.mark.parametrize("names", [["Ada"], ["Ada", "computer", "Ben"]])
def test_a_save_comes_back_the_same_at_any_moment(names):
    match, chance = new(names, seed=2, rules=Rules("short")), random.Random(1)
    while not match.winners:
        force_at_random(match, chance)
        if chance.random() < 0.1:
            again = reopened(match)
            assert again.replayed and (again.view(SCREEN), again.log()) == (match.view(SCREEN), match.log())
    assert dealt(match.rematch()).first == (dealt(match).first + 1) % len(names)


@pytest.mark.parametrize("seed", range(3))
def test_nothing_tells_what_touches_what_or_which_card_comes_next(seed):
    match, chance = new(["Ada", "computer", "Ben"], seed=seed), random.Random(seed)
    opposite = {place: match.places - near for place, near in dealt(match).graph.items()}
    for _ in islice(iter(lambda: force_at_random(match, chance), None), 100):
        told, state = all_that_is_told(match), engine(match).state
        with changed(state, deck=chance.sample(state.deck, len(state.deck)), graph=opposite):
            assert all_that_is_told(match) == told


def test_everyone_gets_an_award_for_what_they_did():
    match = claim(mapmaker("Ada", "Ben"), "Germany", "France", "Poland", "Austria")
    claim(match, "Spain", "France")
    match.submit(0, Call("Portugal"))
    match.submit(SCREEN, EndEarly())
    awards = match.result().awards
    assert [(it.title, it.deed) for it in awards.values()] == [
        ("SURVEYOR", "1 perfect turn"),
        ("PATHFINDER", "1 border named"),
    ]


def recorded(match):
    book = ProfileBook(lambda _: None, pytest.fail)
    record(match, book, mapmaker_evidence)
    record(match, book, mapmaker_evidence)
    book.close()
    return book.profile_set


def grasps(profile):
    return {"/".join((it.fact.a, it.fact.b)): it.grasp for it in profile.memories}


def test_profiles_learn_each_border_that_was_named_left_out_or_wrongly_marked():
    match = claim(mapmaker("Ada", "Ben", child=1), "Germany", "France", "Italy")
    match.submit(1, Call("Poland"))
    claim(match, "Croatia", "Mediterranean Sea")
    claim(match, "Vatican City", "Italy")
    ada, ben = map(grasps, recorded(match).profiles)
    missed = dict.fromkeys(["Germany/Italy", "Germany/Poland", "Austria/Germany"], "missed")
    assert ada == {"France/Germany": "likely", **missed}
    assert ben == {"Germany/Poland": "known", "Italy/Vatican City": "likely"}


def played_alone(perfect, **how):
    match = new(["Ada"], **how)
    while match.winners is None:
        claim(match, *best_claim(match)[: None if perfect else 1])
    return match


def test_alone_the_best_score_is_kept_and_no_win_is_counted():
    best = played_alone(True, seed=1)
    recorded(best)
    ada = recorded(played_alone(False, seed=2)).named("Ada")
    assert [(it.points, it.match) for it in ada.high_scores] == [
        (scores(best)[0], best.id)
    ] and not ada.tallies


def test_only_the_latest_days_best_is_kept():
    for day in (DAY, date(2026, 3, 15)):
        ada = recorded(played_alone(True, day=day)).named("Ada")
    assert [it.day for it in ada.high_scores] == ["2026-03-15"]


def test_a_score_that_a_computer_helped_with_is_nobodys_best():
    match = new(["Ada"], seed=1)
    hand_over(match, ["expert"])
    let_computers_play(match, 3)
    hand_over(match, [None])
    match = reopened(match)
    while match.winners is None:
        match.submit(0, engine(match).legal_actions()[-1 if engine(match).state.card else 0])
    assert not match.bests()
