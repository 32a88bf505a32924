"""WorldWise for a mixed table: aids, hints, lengths, the journey map, awards and what is learnt."""

import random
from dataclasses import replace
from itertools import islice
from statistics import fmean

import msgspec
import pytest

from tests.matches.tables import (
    card_of,
    dealt,
    engine,
    force,
    hand_over,
    pick,
    play_at_random,
    refused,
    worldwise_with,
)
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.learning.evidence import evidence_of
from worldwise_wonders.learning.worldwise_evidence import worldwise_evidence
from worldwise_wonders.matches.actions import SCREEN, ChangeLevel, EndEarly, TableRefusal, Undo
from worldwise_wonders.matches.levels import worldwise_aids
from worldwise_wonders.matches.seating import COLOURS
from worldwise_wonders.matches.worldwise.actions import CardRefusal, TurnOver
from worldwise_wonders.matches.worldwise.dealing import plan_deal
from worldwise_wonders.matches.worldwise.journey import told
from worldwise_wonders.matches.worldwise.length import likely_minutes, likely_turns
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.matches.worldwise.route import Stop
from worldwise_wonders.opponents.worldwise_simulator import play_games
from worldwise_wonders.rules.worldwise.actions import (
    AskHint,
    Draw,
    NamePlace,
    Pass,
    Play,
    Question,
    SetAids,
    SetLength,
    Shed,
)
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD, WILDS
from worldwise_wonders.rules.worldwise.state import Aids, Options
from worldwise_wonders.storage.records.save import ConversionCache
from worldwise_wonders.storage.records.worldwise import SavedWorldWise
from worldwise_wonders.storage.table import FAMILY_RULES, HouseRules, OwnAids, Seat

pytestmark = pytest.mark.quick
ADA, BEN = 0, 1
FAMILY = [
    Seat("Ada", "red", age="child"),
    Seat("Ben", "blue", age="teen"),
    Seat("Zoë", "yellow"),
    Seat("Comet", "violet", "regular"),
]


def family_with(*hands, **how):
    return worldwise_with(*hands, rules=FAMILY_RULES, child=ADA, **how)


def play(match, face):
    return force(match, Play(card_of(match, face)))


def reopened(match):
    """By way of the bytes of its save."""
    written = []
    match.slot = type("Slot", (), {"write": lambda _, saved, keep: (written.append(saved), keep())})()
    match.save()
    match.slot = None
    data = msgspec.json.encode(written[0].to_record(ConversionCache()))
    saved = SavedWorldWise.from_record(msgspec.json.decode(data, type=SavedWorldWise.record_type))
    assert saved.fault() is None
    again = WorldWiseMatch.restored(saved)
    assert again.replayed
    return again


def test_w27_family_deals_by_level_with_quick_wilds_and_turns_nothing_over():
    deck = load_deck()
    match = WorldWiseMatch.new(deck, FAMILY, FAMILY_RULES, 1)
    view = match.view(SCREEN)
    assert view.aids == (Aids(7, 1, 5), Aids(10, 2, 2), Aids(10, 2, 1), Aids(10, 2, 0))
    assert [len(hand) for hand in view.hands] == [7, 10, 10, 10]
    assert view.faces.count(WILD) == deck.wilds["quick"].wild
    assert refused(match, view.actor, TurnOver(view.hands[view.actor][0])) is CardRefusal.EXPERT_GAME
    assert not (view.private_backs or view.atlas_allowed)
    adults = WorldWiseMatch.new(deck, FAMILY[1:], FAMILY_RULES, 1)
    assert adults.faces.count(WILD) == deck.wilds["standard"].wild


def test_p1_rulebook_ignores_levels_and_deals_what_the_first_release_dealt():
    match = WorldWiseMatch.new(load_deck(), FAMILY[:3], HouseRules(), 3)
    view = match.view(SCREEN)
    assert (view.hands[0], dealt(match).dealer) == ((9, 58, 50, 5, 17, 81, 10, 68, 37, 66), 0)
    assert (set(view.aids), view.route) == ({Aids()}, None)
    assert "hint" not in match.prompt(SCREEN).options


@pytest.mark.parametrize(("cards", "copies"), [(7, 1), (20, 2)])
def test_w4_set_up_counts_the_copies_that_are_dealt(cards, copies):
    deck, seats = load_deck(), [Seat(it, it, aids=OwnAids(cards_dealt=cards)) for it in COLOURS[:4]]
    assert plan_deal(deck, HouseRules(), seats).copies == copies
    assert WorldWiseMatch.new(deck, seats, HouseRules(), 1).faces.count("Spain") == copies


def test_w26_a_hint_is_public_final_counted_and_saved():
    match = family_with(["Italy", "Spain"], ["France"])
    pick(match, ADA, "hint")
    assert refused(match, ADA, Undo()) is TableRefusal.SECRET_SHOWN
    for table in (match, reopened(match)):
        assert table.view(BEN).hint.card == card_of(match, "Spain")
        assert table.prompt(SCREEN).options["hint"].label == "Hint · 4"
        assert table.prompt(SCREEN).advice == "Hint: Spain fits on Portugal."
        assert table.log()[-1].text == "Ada takes a hint: Spain fits."


def test_p1_new_aids_reach_the_engine_and_leave_a_play_open_with_its_time_running():
    match = family_with(["Italy", "Spain"], ["France", "Malta"])
    play(match, "Italy")
    match.tick(0)
    match.submit(SCREEN, ChangeLevel(ADA, "adult", OwnAids(hints=3)))
    match.tick(1)
    assert match.view(SCREEN).open_card.time_left == 0.5
    assert refused(match, BEN, Undo()) is TableRefusal.NOTHING_TO_UNDO
    assert refused(match, SCREEN, SetAids(ADA, 1, 9)) is TableRefusal.NO_SUCH_ACTION
    match = reopened(match)
    match.submit(BEN, Question(BEN))
    assert (len(match.view(SCREEN).hands[ADA]), match.view(SCREEN).hints_left[ADA]) == (4, 3)


def test_p1_a_seat_that_is_handed_over_and_back_keeps_only_the_hints_that_it_had_left():
    match = family_with(["Italy", "Spain"], ["France"])
    pick(match, ADA, "hint")
    hand_over(match, ["novice", None])
    assert match.view(SCREEN).aids[ADA] == Aids(7, 2, 0)
    hand_over(match, [None, None])
    assert reopened(match).view(SCREEN).hints_left[ADA] == 4


def test_p3_the_screen_sets_the_length_and_the_present_one_is_chosen_as_it_runs_down():
    match = family_with(["Italy", "Spain"], ["France"])

    def chosen():
        return [option.id for option in match.lengths() if option.chosen]

    assert chosen() == ["length:end"]
    assert refused(match, ADA, SetLength(3)) is TableRefusal.SCREEN_ONLY
    three = next(option for option in match.lengths() if option.id == "length:3")
    match.submit(three.seat, three.action)
    assert chosen() == ["length:3"]
    for move in (Draw(), Pass()) * 2:
        force(match, move)
    match = reopened(match)
    assert chosen() == ["length:2"]
    for move in (Draw(), Pass()) * 6:
        force(match, move)
    assert match.winners == (BEN,)
    assert "last round" in match.result().why
    assert all(option.refusal for option in match.lengths())


def test_a_place_is_inked_once_it_stands_and_a_caught_card_never_is():
    match = family_with(["Italy", "Spain", WILD, "Malta"], ["Norway", "Poland", SUPER_WILD, "France"])
    start = Stop("Portugal", None, jump=True)
    play(match, "Italy")
    assert match.view(SCREEN).route == (start,)
    force(match, Question(BEN))
    force(match, Shed(None))
    play(match, "Norway")
    assert match.view(SCREEN).route == (start,)
    play(match, WILD)
    play(match, "Poland")
    assert match.view(SCREEN).route == (
        start,
        Stop("Norway", BEN, jump=False),
        Stop("Poland", BEN, jump=True),
    )


def test_undo_gives_no_free_look_at_the_map():
    match = family_with(["Spain", "Italy", "Malta"], [SUPER_WILD, WILD, "France"])
    play(match, "Spain")
    play(match, SUPER_WILD)
    assert len(match.view(SCREEN).route) == 1
    match.submit(BEN, Undo())
    assert match.view(SCREEN).open_card
    for moves in ([WILD], [SUPER_WILD, NamePlace("Latvia")]):
        again = reopened(match)
        for move in moves:
            play(again, move) if move in WILDS else force(again, move)
        assert refused(again, BEN, Undo()) is CardRefusal.ON_THE_MAP


def grasps(match):
    return [(it.seat, it.grasp) for _, it in evidence_of(match, worldwise_evidence)]


@pytest.mark.parametrize(
    ("face", "help", "learnt"),
    [
        ("Italy", None, [(BEN, "likely"), (ADA, "missed")]),
        ("Italy", "back", [(BEN, "likely")]),
        ("Italy", "hint", []),
        ("Spain", None, [(ADA, "likely"), (BEN, "missed")]),
        ("Spain", "hint", [(BEN, "missed")]),
    ],
)
def test_a_play_made_with_help_shows_neither_a_gap_nor_knowledge(face, help, learnt):
    match = worldwise_with(["Italy", "Spain"], ["France"], rules=HouseRules(family=True))
    if help:
        match.submit(ADA, AskHint() if help == "hint" else TurnOver(card_of(match, face)))
    play(match, face)
    force(match, Question(BEN))
    assert grasps(match) == learnt


@pytest.mark.parametrize("child", [ADA, None])
def test_only_a_grown_players_false_card_is_called_a_bluff(child):
    match = worldwise_with(["Italy", "Norway", "Malta"], ["France"], rules=FAMILY_RULES, child=child)
    play(match, "Italy")
    for move in (Question(BEN), Shed(None), Draw(), Pass()):
        force(match, move)
    play(match, "Norway")
    match.submit(SCREEN, EndEarly())
    lines = [
        match.log()[2].text,
        *(told(match.deck, leg, by_child=child == ADA) for leg in match.journey()[1:]),
    ]
    assert ["bluff" in line.lower() for line in lines] == [child is None] * 3


@pytest.mark.parametrize("seed", range(3))
def test_p3_after_an_early_end_at_any_moment_everyone_who_had_a_turn_has_an_award(seed):
    match = WorldWiseMatch.new(load_deck(), FAMILY, FAMILY_RULES, seed)
    for _ in islice(play_at_random(match, random.Random(seed)), 0, 150, 3):
        if match.winners:
            break
        ended = reopened(match)
        ended.submit(SCREEN, EndEarly())
        result, hands = ended.result(), engine(match).state.hands
        had_a_turn = {
            move.actor for move in match.history if isinstance(move.action, Play | Draw | Pass | AskHint)
        }
        assert had_a_turn <= result.awards.keys()
        assert [it.won for it in result.standings] == [len(hand) == min(map(len, hands)) for hand in hands]
        assert all(told(match.deck, leg, by_child=False) for leg in ended.journey())


@pytest.mark.parametrize(
    ("deck", "rules", "seats"),
    [
        ("europe", FAMILY_RULES, FAMILY[:3]),
        ("europe", HouseRules(), FAMILY[:2]),
        ("africa", HouseRules("few"), FAMILY),
        ("united-states", HouseRules("quick", Options(5)), FAMILY),
    ],
)
def test_the_likely_number_of_turns_is_near_the_simulators(deck, rules, seats):
    deck, aids = load_deck(deck), [worldwise_aids(seat, rules) for seat in seats]
    games = play_games(deck.graph, deck.wilds[rules.wilds_for(seats)], ["regular"] * len(seats), 7, aids)
    simulated = fmean(record.turns for record in islice(games, 60))
    assert likely_turns(plan_deal(deck, rules, seats)) == pytest.approx(simulated, rel=0.3)


def test_smaller_hands_and_computers_make_a_game_shorter_and_peeking_longer():
    deck, computers = load_deck(), [replace(seat, level="regular") for seat in FAMILY]

    def estimate(rules, seats):
        return likely_minutes(plan_deal(deck, rules, seats), rules, seats)

    minutes = estimate(HouseRules(), FAMILY)
    assert estimate(HouseRules(options=Options(4)), FAMILY) < minutes
    assert estimate(HouseRules(), computers) < minutes
    assert estimate(HouseRules(options=FAMILY_RULES.options), FAMILY) < minutes
