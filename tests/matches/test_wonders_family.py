"""The referee of Wonders with pins, levels and changes in mid-game."""

import random
from dataclasses import asdict, replace
from itertools import islice

import msgspec
import pytest

from tests.matches.tables import (
    engine,
    force,
    hand_over,
    new_wonders,
    pick,
    play_at_random,
    posed,
    refused,
    wonders_asking,
)
from worldwise_wonders.learning.evidence import evidence_of
from worldwise_wonders.learning.wonders_evidence import wonders_evidence
from worldwise_wonders.matches.actions import SCREEN, ChangeLevel, Choose, EndEarly, TableRefusal, Undo, Write
from worldwise_wonders.matches.prompts import Form
from worldwise_wonders.matches.wonders.actions import AnswerRefusal, GoOn, Mark, Overrule, SayAloud, Sealed
from worldwise_wonders.matches.wonders.length import likely_minutes, seconds_of
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.wonders.simulation import simulate_table
from worldwise_wonders.rules.wonders import events as said
from worldwise_wonders.rules.wonders import options
from worldwise_wonders.rules.wonders.actions import DropPin, Place, Refusal, Reseat, SetLength, TryExtra
from worldwise_wonders.rules.wonders.options import FAMILY, Options
from worldwise_wonders.rules.wonders.pins import Spot
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import CONTINENTS, Continent
from worldwise_wonders.storage.records.save import ConversionCache
from worldwise_wonders.storage.records.wonders import SavedWonders
from worldwise_wonders.storage.table import OwnAids, Seat

ADA, BEN, ZOE = 0, 1, 2
THREE = ["Ada", "Ben", "Zoë"]
LIMA, PARIS = Spot(-12, -77), Spot(49, 2)


def machu_picchu(names=THREE, **how):
    return wonders_asking("machu-picchu", names=names, everyone_pins=True, **how)


def reopened(match):
    """By way of the stored record."""
    actions = [move.action for move in match.history]
    saved = match._saved(id="a", seats=match.seats, seed=match._seed, actions=actions, looked_up=[])
    record = msgspec.json.encode(saved.to_record(ConversionCache()))
    saved = SavedWonders.from_record(msgspec.json.decode(record, type=SavedWonders.record_type))
    assert saved.fault() is None
    match._keep_content()
    return WondersMatch.restored(saved)


def test_b25_pins_come_after_the_answer_and_before_its_verdict():
    match = machu_picchu()
    assert refused(match, BEN, DropPin(BEN, LIMA)) is Refusal.NO_PIN_DUE
    assert match.submit(ADA, Write("Peru")) == [Sealed(ADA)]
    assert refused(match, ADA, GoOn()) is refused(match, BEN, Overrule()) is Refusal.PINS_FIRST
    assert refused(match, BEN, DropPin(ZOE, LIMA)) is TableRefusal.WRONG_SEAT
    pin = match.prompt(BEN).blanks["pin:1"].action
    assert refused(match, BEN, pin("Lima")) is refused(match, BEN, pin("91,0")) is Refusal.OFF_THE_MAP
    assert match.submit(BEN, pin("-12,-77")) == [said.Pinned(BEN)]
    _, shown, replied = pick(match, ZOE, "skip:2")
    assert (shown.winners[0].seat, replied.reply.right) == (BEN, True)
    assert match.view(SCREEN).answering.pins == shown
    assert match.log()[-1].text == "Ben wins a tailwind!"


def test_b25_a_spoken_answer_is_marked_after_the_pins():
    match = machu_picchu(["Ada", "Ben"])
    match.submit(ADA, SayAloud())
    assert refused(match, BEN, Mark(True)) is Refusal.PINS_FIRST
    match.submit(BEN, DropPin(BEN, PARIS))
    assert said.PieceTaken(ADA, Continent.AFRICA) in match.submit(BEN, Mark(True))


def test_b25_computers_pin_at_once_and_wait_for_a_humans_pin_on_their_own_turn():
    match = machu_picchu(["computer", "computer:novice", "Zoë"])
    match.tick(0)
    assert match.tick(match.due) == [Sealed(0), said.Pinned(1)]
    assert (match.tick(1000), match.due) == ([], None)
    match.submit(ZOE, DropPin(ZOE, LIMA))
    match.tick(1000)
    assert isinstance(match.tick(match.due)[0], said.Answered)


def test_b25_a_pin_can_be_undone_until_all_are_shown_and_a_computer_can_take_over():
    match = new_wonders(THREE, everyone_pins=True)
    for option in ("space:0", "space:0", "space:0", "go", "give up"):
        pick(match, match.view(SCREEN).actor, option)
    match.submit(BEN, DropPin(BEN, PARIS))
    assert refused(match, ADA, Undo()) is TableRefusal.NOTHING_TO_UNDO
    assert match.submit(BEN, Undo())[-1] == Sealed(ADA)
    assert match.view(SCREEN).answering.pinners == (BEN, ZOE)
    hand_over(match, [None, None, "expert"])
    match.submit(BEN, DropPin(BEN, LIMA))
    assert {pin.seat for pin in match.view(SCREEN).answering.pins.pins} == {BEN, ZOE}
    assert refused(match, BEN, Undo()) is TableRefusal.SECRET_SHOWN


@pytest.mark.parametrize("seed", [1, 2])
def test_a_family_game_can_be_saved_at_any_moment_whatever_is_changed_on_the_way(seed):
    chance, sealed = random.Random(seed), 0
    match = new_wonders(THREE, seed, ages=["child"], **asdict(FAMILY))
    for _ in islice(play_at_random(match, chance), 0, 360, 9):
        if match.winners is not None:
            break
        length = chance.choice([it.action for it in match.lengths() if not it.refusal])
        level = ChangeLevel(chance.randrange(3), chance.choice(["child", "adult"]), OwnAids())
        match.submit(SCREEN, chance.choice([length, level]))
        if chance.random() < 0.2:
            hand_over(match, [None, chance.choice([None, "novice"]), None])
        again = reopened(match)
        assert again.replayed
        assert (again.view(SCREEN), again.log()) == (match.view(SCREEN), match.log())
        sealed += isinstance(again.events_since(0)[-1].event, Sealed)
    assert sealed


def test_p1_an_answer_keeps_the_aids_that_it_was_given_under():
    match = wonders_asking("machu-picchu", aids=OwnAids(continent_is_enough=True))
    match.submit(ADA, Write("Chile"))
    match.submit(SCREEN, ChangeLevel(ADA, "adult", OwnAids()))
    match.submit(ADA, GoOn())
    assert not match.aids_of(ADA).continent_is_enough
    assert [it.grasp for _, it in evidence_of(match, wonders_evidence)] == ["likely"]
    assert refused(match, ADA, Reseat(ADA, options.Seat())) is TableRefusal.NO_SUCH_ACTION
    assert refused(match, ADA, Undo()) is TableRefusal.NOTHING_TO_UNDO


def test_p2_the_rulebook_spares_a_child_the_marking_too():
    match = wonders_asking("machu-picchu", names=THREE, ages=["adult", "child"])
    assert match.view(SCREEN).answering.marker == ZOE
    match.submit(SCREEN, ChangeLevel(ZOE, "child", OwnAids()))
    assert match.view(SCREEN).answering.marker == ADA


def test_b24_a_struck_choice_cannot_be_chosen_and_a_joker_with_choices_is_no_proof():
    aids = OwnAids(strike_one=True, joker_choices=True)
    match = wonders_asking("machu-picchu", aids=aids)
    match.submit(ADA, Write("Peru"))
    pick(match, ADA, "continue")
    assert len(match.prompt(ADA).of_form(Form.CHOICE)) == 2
    assert refused(match, ADA, Choose(posed(match).struck)) is AnswerRefusal.NO_SUCH_ANSWER

    match = wonders_asking("machu-picchu", joker=True, aids=aids)
    joker = match.pack.cards["machu-picchu"].joker
    assert sorted(posed(match).choices) == sorted([joker.answers[0], *joker.wrong])
    match.submit(ADA, Choose(posed(match).choices.index(joker.answers[0])))
    match.submit(ADA, GoOn())
    assert [it.grasp for _, it in evidence_of(match, wonders_evidence)] == ["likely"]


def test_b12_one_click_accepts_a_right_answer_and_makes_the_choice_that_follows():
    match = wonders_asking("machu-picchu")
    match.submit(ADA, Write("Chile"))
    assert refused(match, ADA, GoOn(TryExtra())) is AnswerRefusal.NOT_EARNED
    match.submit(BEN, Overrule())
    pick(match, ADA, "continue")
    match.submit(ADA, Choose(posed(match).right_choice))
    ways = match.prompt(ADA).of_form(Form.SPACE)
    assert {way.label for way in ways} == {f"Towards {it}" for it in ("Europe", "Oceania", "South America")}
    match.submit(ADA, ways[1].action)
    assert (match.view(ADA).offered, match.view(ADA).spaces[ADA]) == (3, ways[1].action.then.space)


@pytest.mark.parametrize(("family", "phase"), [(True, Phase.ANSWER), (False, Phase.TAKE_CARD)])
def test_in_family_a_card_comes_without_a_click(family, phase):
    match = new_wonders(["Ada"], family=family)
    force(match, Place(Continent.ASIA))
    match.tick(0)
    match.tick(5)
    assert match.view(SCREEN).phase is phase


def test_b22_the_screen_changes_the_length_and_a_rematch_keeps_it():
    match = new_wonders()
    engine(match).state.players[BEN].pieces = list(CONTINENTS[:3])
    offered = [(it.id, it.chosen, it.refusal) for it in match.lengths()]
    assert offered == [
        ("length:3", False, Refusal.TOO_SHORT),
        ("length:4", False, None),
        ("length:6", True, None),
    ]
    assert refused(match, ADA, SetLength(4)) is TableRefusal.SCREEN_ONLY
    match.submit(SCREEN, SetLength(4))
    assert match.view(SCREEN).options.pieces == match.rematch().view(SCREEN).options.pieces == 4


@pytest.mark.parametrize(("attempt", "pieces"), [(Write("Peru"), 1), (Write("Chile"), 0), (SayAloud(), 0)])
def test_p3_an_early_end_counts_an_answer_that_was_marked_even_if_pins_are_due(attempt, pieces):
    match = machu_picchu()
    match.submit(ADA, attempt)
    match.submit(SCREEN, EndEarly())
    assert (match.winners, match.result().standings[ADA].score) == ((), pieces)
    assert len(list(evidence_of(match, wonders_evidence))) == (attempt != SayAloud())
    assert ADA in match.result().awards


def test_p3_an_early_end_does_not_rob_a_winning_answer():
    match = machu_picchu(pieces=3)
    engine(match).state.players[ADA].pieces = list(CONTINENTS[1:3])
    match.submit(ADA, Write("Peru"))
    match.submit(SCREEN, EndEarly())
    assert match.winners == (ADA,)


def test_the_nearest_pin_earns_an_award_before_its_owner_has_had_a_turn():
    match = machu_picchu()
    match.submit(ADA, Write("Chile"))
    match.submit(BEN, DropPin(BEN, PARIS))
    match.submit(ZOE, DropPin(ZOE, LIMA))
    match.submit(SCREEN, EndEarly())
    assert [award.title for award in match.result().awards.values()] == [
        "EXPLORER",
        "MAP READER",
        "SHARP EYE",
    ]


@pytest.mark.parametrize(
    ("players", "rules"),
    [
        (["child", "adult", "adult"], FAMILY),
        (["teen"], replace(FAMILY, pieces=6)),
        (["child", "teen", "adult", "adult", "novice", "expert"], FAMILY),
        (["adult", "adult"], Options()),
        (["child", "regular"], Options(pieces=3)),
    ],
)
def test_the_likely_length_is_that_of_simulated_games(players, rules):
    ages = "child", "teen", "adult"
    seats = [Seat(it, "red", age=it) if it in ages else Seat(it, "red", it) for it in players]
    tallies = simulate_table(players, rules, games=120, seed=1).per_game
    seconds = sum(
        seconds_of(rules, seats, seat, it["turns"], it["first_questions"], it["other_questions"])
        for seat, it in enumerate(tallies)
    )
    assert likely_minutes(rules, seats) == pytest.approx(seconds / 60, rel=0.15)
