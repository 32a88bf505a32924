"""No view holds what its seat may not know: change every secret, and each seat sees just the same."""

import random
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.matches.tables import dealt, engine, force, new_wonders, play_at_random, wonders_asking
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.matches.actions import SCREEN, Write
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.wonders.actions import DropPin
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.wonders.options import Answers
from worldwise_wonders.rules.wonders.pins import Spot
from worldwise_wonders.rules.worldwise.actions import AskHint, Play, Question
from worldwise_wonders.rules.worldwise.cards import WILDS
from worldwise_wonders.rules.worldwise.state import Options, ReferenceSides
from worldwise_wonders.storage.table import FAMILY_RULES, HouseRules, OwnAids
from worldwise_wonders.ui.worldwise.table_speech import table_speech

pytestmark = pytest.mark.quick
seeds = st.integers(0, 2**32)
tables = st.sampled_from([["Ada", "Ben"], ["Ada", "computer", "Ben"], ["computer:expert", "Ada"]])


def all_that_is_told(match):
    seats = [SCREEN, *range(len(match.seats))]
    return [(match.view(seat), match.prompt(seat)) for seat in seats], match.events_since(0)


@contextmanager
def changed(target, **values):
    old = {name: getattr(target, name) for name in values}
    for name, value in values.items():
        setattr(target, name, value)
    yield
    for name, value in old.items():
        setattr(target, name, value)


@settings(max_examples=8)
@given(seeds, tables, st.sampled_from(ReferenceSides))
def test_worldwise_tells_neither_the_order_of_the_deck_nor_what_touches_what(seed, names, sides):
    chance, rules = random.Random(seed), replace(FAMILY_RULES, options=Options(reference_sides=sides))
    match = WorldWiseMatch.new(load_deck(), seats_named(names, range(2, 7)), rules, seed)
    graph = dealt(match).graph
    # Every honest play is a bluff in this graph, and every bluff is honest.
    opposite = {place: frozenset(graph) - near for place, near in graph.items()}
    for _ in islice(play_at_random(match, chance), 120):
        told, state = all_that_is_told(match), engine(match).state
        other_graph = graph if sides is ReferenceSides.LEARNING else opposite
        with changed(state, deck=chance.sample(state.deck, len(state.deck)), graph=other_graph):
            assert all_that_is_told(match) == told
        assert match.winners or match.journey() == []


@settings(max_examples=8)
@given(seeds)
def test_the_journey_map_and_the_voice_are_the_same_whichever_plays_were_bluffs(seed):
    chance, seats = random.Random(seed), seats_named(["Ada", "Ben", "Zoë"], range(2, 7))
    match = WorldWiseMatch.new(load_deck(), seats, FAMILY_RULES, seed)
    opposite = {place: frozenset(match.deck.graph) - near for place, near in match.deck.graph.items()}
    twin = WorldWiseMatch(match.deck, seats, FAMILY_RULES, replace(dealt(match), graph=opposite), seed)
    while match.winners is None:
        action = chance.choice(
            [it for it in engine(match).legal_actions() if not isinstance(it, Question | AskHint)]
        )
        before = match.view(SCREEN)
        for table in (match, twin):
            force(table, action)
        view = match.view(SCREEN)
        assert all_that_is_told(match) == all_that_is_told(twin)
        assert table_speech(match, view, None) == table_speech(twin, twin.view(SCREEN), None)
        if isinstance(action, Play) and view.faces[action.card] not in WILDS:
            # Each play is inked when it can no longer be questioned, and not before.
            assert len(view.route) - len(before.route) == bool(before.open_card) + (not view.open_card)


def with_other_answers(card):
    """The card looks the same, but each question's first wrong choice is now the right one."""
    questions = tuple(
        replace(it, right=it.wrong[0], wrong=(it.right, *it.wrong[1:]), footnote="?") for it in card.questions
    )
    if not hasattr(card, "joker"):
        return replace(card, questions=questions)
    joker = replace(
        card.joker,
        answers=card.joker.wrong[:1],
        wrong=(card.joker.answers[0], card.joker.wrong[1]),
        number=None,
    )
    return replace(
        card, questions=questions, joker=joker, countries=("TUV",), info="?", lat=0, lon=0, photo=None
    )


@settings(max_examples=10)
@given(seeds, tables, st.sampled_from(Answers), st.booleans(), st.booleans())
def test_wonders_tells_neither_the_piles_nor_the_throws_nor_an_answer_before_it_shows(
    seed, names, way, aided, family
):
    chance, aids = random.Random(seed), OwnAids(four_countries=aided, joker_attempts=3)
    match = new_wonders(names, seed, aids, ages=["child"], answers=way, family=family, everyone_pins=family)
    for _ in islice(play_at_random(match, chance), 200):
        told, state, pack = all_that_is_told(match), engine(match).state, match.pack
        piles = {name: [pile[::-1] for pile in getattr(state, name)] for name in ("piles", "ancient_piles")}
        order, answering = state.order, match.view(SCREEN).answering
        if answering and (answering.reply is None or answering.answer_hidden):
            kind = "ancient" if answering.question.kind is Kind.ANCIENT else "cards"
            cards, asked = getattr(pack, kind), answering.question.card
            pack = replace(pack, **{kind: cards | {asked: with_other_answers(cards[asked])}})
            order = tuple((1, 0, 2)[index] for index in order)
        pins, reply = dict.fromkeys(state.pins, Spot(1, 1)), match._reply
        if answering and answering.pinners:
            reply = replace(reply, right=not reply.right, said="?", country="TUV")
        with (
            changed(state, chance=Chance(seed), order=order, pins=pins, **piles),
            changed(match, pack=pack, _reply=reply),
        ):
            assert all_that_is_told(match) == told


def test_b25_neither_an_answer_nor_a_pin_shows_until_the_last_pin_is_in():
    def told(answer, spot):
        match = wonders_asking("machu-picchu", names=["Ada", "Ben", "Zoë"], everyone_pins=True)
        match.submit(0, Write(answer))
        match.submit(1, DropPin(1, spot))
        before = all_that_is_told(match), match.log()
        match.submit(2, DropPin(2, None))
        return before, match.view(SCREEN)

    (before, after), (other_before, other_after) = told("Peru", Spot(-13, -72)), told("Chad", None)
    assert before == other_before
    assert after != other_after


@pytest.mark.parametrize("game", ["worldwise", "wonders"])
def test_prompts_alone_lead_to_the_end_of_a_game_and_a_view_never_changes_afterwards(game):
    names = ["Ada", "computer:expert", "Ben"]
    if game == "wonders":
        match = new_wonders(names, pieces=3)
    else:
        match = WorldWiseMatch.new(load_deck(), seats_named(names, range(2, 7)), HouseRules(), 1)
    steps = islice(play_at_random(match, random.Random(1)), 0, 3000, 20)
    views = [(view := match.view(0), repr(view)) for _ in steps]
    assert match.winners
    assert all(repr(view) == as_it_was for view, as_it_was in views)
