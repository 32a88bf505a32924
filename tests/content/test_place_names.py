from dataclasses import replace
from functools import partial

import pytest

from worldwise_wonders.content.decks.deck import bundled_deck
from worldwise_wonders.content.decks.place import Place
from worldwise_wonders.content.dictionary import has_word
from worldwise_wonders.content.names import Found, Likeness, fold
from worldwise_wonders.content.place_names import place_index
from worldwise_wonders.content.translated_names import names_by_language
from worldwise_wonders.content.world.countries import bundled_decks, load_world

WORLD = load_world()
PLACES = [place for deck in bundled_decks() for place in deck.places.values()]
KNOWN = {name for names in WORLD.names.values() for name in names} | {
    name for place in PLACES for name in (place.name, *place.aliases, *place.cardless_neighbours)
}
every_deck = pytest.mark.parametrize("deck", bundled_decks(), ids=lambda deck: deck.id)


def country_of(deck, place):
    code = WORLD.index.exactly(place.name)
    return WORLD.countries[code] if code and deck.id != "united-states" else None


def deck_of(*lands, seas=()):
    kinds = dict.fromkeys(lands, "country") | dict.fromkeys(seas, "sea")
    places = {name: Place(name, kind, "slug") for name, kind in kinds.items()}
    return replace(bundled_deck(), places=places, graph=dict.fromkeys(places, frozenset()))


@every_deck
def test_every_known_name_finds_its_own_card_or_none(deck):
    cards = {}
    for place in deck.places.values():
        country = country_of(deck, place)
        for name in (place.name, *place.aliases, *((country.name, *country.aliases) if country else ())):
            cards.setdefault(fold(name), set()).add(place.name)
        for names in names_by_language(place.name, partial(deck.name_of, place.id)).values():
            for name in names:
                cards.setdefault(fold(name), {place.name})
    index = place_index(deck)
    for name in KNOWN:
        found, own = index.find(name), cards.get(fold(name), set())
        assert set(found.keys) <= own, name
        assert bool(found.keys) == bool(own), name
        if len(fold(name)) > 3 and not index.is_other(name):
            assert index.suggest(name)[0] in own, name


@every_deck
def test_a_slip_still_finds_every_card(deck):
    index = place_index(deck)
    for name in (name for name in deck.places if len(name) > 4):
        for slip in (name[:2] + name[3] + name[2] + name[4:], name[:-2] + name[-1], name[:3] + name[2:]):
            is_real = index.is_other(slip) or (len(slip) > len(name) and has_word(fold(slip)))
            assert name in index.find(slip).keys or is_real, slip


@pytest.mark.parametrize(
    ("deck", "typed"),
    [
        ("europe", "Australia"), ("europe", "Austrailia"), ("europe", "Siberia"), ("europe", "Gulf of Oman"),
        ("united-states", "India"), ("united-states", "Sakartvelo"), ("united-states", "Jersey"),
        ("americas", "California"), ("africa", "Africa"), ("africa", "Gulf of Oman"), ("asia", "Java"),
        ("europe", "Prussia"), ("asia", "Silesia"), ("asia", "Lagos"), ("africa", "Maui"),
    ],
)  # fmt: skip
def test_a_real_place_is_not_taken_for_a_card(deck, typed):
    assert place_index(bundled_deck(deck)).find(typed) == Found(Likeness.UNKNOWN)


def test_a_search_that_is_only_begun_is_not_taken_for_a_code():
    index = place_index(bundled_deck())
    assert (index.suggest("Ma")[0], index.is_other("Ma")) == ("Malta", False)


def test_a_users_deck_gains_the_names_of_its_countries_and_seas():
    index = place_index(deck_of("Czech Republic", "Austria", "England", seas=["North Atlantic Ocean"]))
    assert index.find("Czechia").keys == ("Czech Republic",)
    assert index.find("Atlantic").keys == ("North Atlantic Ocean",)
    assert index.find("United Kingdom").keys == index.find("Australia").keys == ()


def test_a_search_for_a_real_place_lists_the_cards_named_after_it():
    index = place_index(deck_of("Washington County", "Indiana County"))
    assert (index.suggest("Washington"), index.suggest("India")) == (["Washington County"], [])


def test_no_sea_or_state_is_taken_for_a_slip_of_a_country():
    for place in PLACES:
        assert WORLD.index.find(place.name).match is (
            Likeness.UNKNOWN if place.kind == "sea" else Likeness.EXACT
        )
    assert WORLD.index.find("Indiana").keys == ("USA",)
