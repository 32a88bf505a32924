"""W28: a region of a large deck, and smaller hands from a small one."""

import random
from dataclasses import replace

import pytest

from tests.matches.tables import NAMES, dealt, let_computers_play, play_at_random, refused, reopened
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.decks.in_play import graph_in_play
from worldwise_wonders.content.decks.regions import centre_by_lot, has_regions, region_around
from worldwise_wonders.learning.evidence import evidence_of
from worldwise_wonders.learning.worldwise_evidence import worldwise_evidence
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.matches.worldwise.dealing import plan_deal
from worldwise_wonders.matches.worldwise.length import likely_turns
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.opponents.wild_mixes import wild_mixes
from worldwise_wonders.rules.worldwise.actions import NamePlace, Play, Refusal
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILDS, one_copy
from worldwise_wonders.storage.profiles import Border
from worldwise_wonders.storage.table import FAMILY_RULES, HouseRules, Region

KENYA = Region("Kenya")
PAIR = seats_named(NAMES[:2], range(2, 7))


@pytest.fixture(scope="module")
def world():
    return load_deck("world")


def reached(graph, start):
    found = [start]
    for place in found:
        found += graph[place].difference(found)
    return set(found)


def test_a_region_is_connected_and_holds_about_60_places_around_its_centre(world):
    for centre in sorted(world.places)[::12]:
        region = region_around(world, centre)
        assert 46 <= len(region) <= 70
        assert reached(graph_in_play(world, region), centre) == region


@pytest.mark.parametrize(
    ("centre", "continent", "outside"),
    [
        ("Kenya", "africa", {"India", "Italy", "Brazil"}),
        ("Poland", "europe", {"Brazil", "China", "Nigeria"}),
        ("Chile", "americas", {"Senegal", "Samoa", "France"}),
        ("Canada", "americas", {"Russia", "Norway"}),
    ],
)
def test_a_region_is_mostly_the_continent_of_its_centre(world, centre, continent, outside):
    region = region_around(world, centre)
    lands = {place for place in region if world.places[place].kind != "sea"}
    assert len(lands & load_deck(continent).places.keys()) > 0.8 * len(lands)
    assert len(region - lands) >= 4
    assert not region & outside


def test_the_region_of_kenya_is_africa_and_its_seas(world):
    corners = {"Morocco", "Egypt", "Senegal", "South Africa", "Madagascar"}
    assert corners | {"Indian Ocean", "Red Sea", "Mediterranean Sea"} < region_around(world, "Kenya")


def test_a_region_takes_in_its_islands_and_no_far_neighbour_of_a_giant(world):
    assert {"United Kingdom", "Ireland"} < region_around(world, "Germany")
    assert "Estonia" not in region_around(world, "Japan")


def test_only_a_large_deck_that_hangs_together_has_regions(world):
    assert has_regions(world)
    assert not has_regions(load_deck())
    assert not has_regions(replace(world, graph=dict.fromkeys(world.graph, frozenset())))


def test_a_place_that_touches_nothing_is_never_drawn_and_gives_way_to_a_near_one(world):
    graph = {place: near - {"Lesotho"} for place, near in world.graph.items()} | {"Lesotho": frozenset()}
    deck = replace(world, graph=graph)
    drawn = {centre_by_lot(deck, seed) for seed in range(3000)}
    assert drawn == {place.id for place in world.places.values() if place.kind != "sea"} - {"Lesotho"}
    region = region_around(deck, "Lesotho")
    assert "South Africa" in region
    assert "Lesotho" not in region


def test_only_the_region_is_dealt_with_wilds_of_its_own(world):
    match = WorldWiseMatch.new(world, PAIR, HouseRules(), 1, region=KENYA)
    graph = graph_in_play(world, region_around(world, "Kenya"))
    assert sorted(match.faces) == sorted(one_copy(graph, wild_mixes(graph)["standard"]))
    assert f"{len(graph)} places around Kenya are in play." in match.log()[0].text
    plans = (plan_deal(world, HouseRules(), PAIR, region) for region in (KENYA, None))
    assert len(set(map(likely_turns, plans))) == 2


def test_a_super_wild_names_only_a_place_in_the_region(world):
    matches = (WorldWiseMatch.new(world, PAIR, HouseRules(), seed, 1, KENYA) for seed in range(99))
    match = next(it for it in matches if SUPER_WILD in (it.faces[card] for card in dealt(it).hands[0]))
    match.submit(0, Play(next(card for card in dealt(match).hands[0] if match.faces[card] == SUPER_WILD)))
    assert refused(match, 0, NamePlace("Japan")) is Refusal.NOT_A_PLACE
    match.submit(0, NamePlace("Uganda"))
    assert match.view(SCREEN).up == "Uganda"


def test_a_saved_region_reopens_and_is_played_to_its_end(world):
    seats = seats_named(["computer:expert", "computer:novice"], range(2, 7))
    match = WorldWiseMatch.new(world, seats, FAMILY_RULES, 1, region=KENYA)
    let_computers_play(match, 20)
    again = reopened(match)
    assert (again.region, again.places, again.log()) == (KENYA, match.places, match.log())
    let_computers_play(again, 5000)
    assert again.winners
    assert {leg.end for leg in again.journey()} - {None} <= set(match.places)


def test_a_rematch_keeps_a_chosen_region_and_draws_another_by_lot(world):
    chosen, drawn = (
        WorldWiseMatch.new(world, PAIR, HouseRules(), 1, region=Region("Kenya", by_lot))
        for by_lot in (False, True)
    )
    assert chosen.rematch().places == chosen.places == drawn.places
    again = drawn.rematch()
    assert again.region.by_lot
    assert again.region.centre not in drawn.places


def test_a_centre_that_the_deck_has_lost_gives_way_to_a_lot(world):
    assert WorldWiseMatch.new(world, PAIR, HouseRules(), 1, region=Region("Atlantis")).region.by_lot


def test_a_region_teaches_borders_of_the_whole_deck(world):
    seats = seats_named(["computer:expert", "computer:expert"], range(2, 7))
    match = WorldWiseMatch.new(world, seats, FAMILY_RULES, 1, region=KENYA)
    let_computers_play(match, 5000)
    crossed = {
        Border.between(world.lasting_id, leg.start, leg.end)
        for leg in match.journey()
        if leg.start and leg.face not in WILDS and leg.end in world.graph[leg.start]
    }
    assert crossed & {evidence.fact for _, evidence in evidence_of(match, worldwise_evidence)}


def test_a_tiny_deck_plays_with_six_and_says_why_the_hands_are_small(tiny_deck):
    match = WorldWiseMatch.new(tiny_deck, seats_named(NAMES, range(2, 7)), HouseRules(), 1)
    size = len(dealt(match).hands[0])
    said = f"The deck is small, so everyone gets only {size} cards."
    assert match.opening_notes() == [said]
    assert said in reopened(match).log()[0].text
    list(play_at_random(match, random.Random(1)))
    assert match.winners
    assert match.opening_notes() == []
