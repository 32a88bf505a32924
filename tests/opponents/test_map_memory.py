import pytest

from tests.opponents.maps import graph_of
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.opponents.map_memory import FAR, HAZY, SURE, MapMemory
from worldwise_wonders.opponents.worldwise_player import SKILLS
from worldwise_wonders.rules.seats import LEVELS

pytestmark = pytest.mark.quick

EUROPE = load_deck().graph


def memories(level, count, graph=EUROPE):
    return [MapMemory(graph, SKILLS[level].knowledge, str(seed)) for seed in range(count)]


def test_portugal_may_be_thought_to_touch_france_but_not_finland():
    novices = memories("novice", 200)
    assert 5 <= sum(memory.belief("Portugal", "France") == SURE for memory in novices) <= 50
    assert {memory.belief("Portugal", "Finland") for memory in novices} == {FAR}


def test_a_shared_ocean_misleads_less_than_a_shared_country():
    novices = memories("novice", 200)

    def misled(other):
        return sum(memory.belief("Portugal", other) >= HAZY for memory in novices)

    assert misled("Iceland") * 3 < misled("France")


def test_each_level_makes_fewer_mistakes_and_none_is_perfect():
    def mistakes(memory):
        return sum((memory.belief(a, b) >= SURE) != (b in EUROPE[a]) for a in EUROPE for b in EUROPE if a < b)

    novice, regular, expert = ([mistakes(memory) for memory in memories(level, 5)] for level in LEVELS)
    assert sum(novice) > sum(regular) > sum(expert)
    assert min(expert) > 0


def test_a_memory_is_its_own_and_the_same_both_ways():
    first, second = memories("regular", 2)
    assert first.around != second.around
    assert all(first.belief(a, b) == first.belief(b, a) for a in EUROPE for b in EUROPE)
    first.learn("Portugal", "Finland", touches=True)
    assert first.belief("Finland", "Portugal") == 1
    assert memories("regular", 1)[0].belief("Finland", "Portugal") == FAR


@pytest.mark.parametrize("level", LEVELS)
def test_a_place_that_touches_nothing_fits_only_on_itself(level):
    (memory,) = memories(level, 1, graph_of("A-B", "B-C", alone=["Island"]))
    assert memory.around["Island"] == {"Island": 1}
