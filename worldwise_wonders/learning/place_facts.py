"""What the atlas says of a place, besides what it touches."""

from dataclasses import dataclass

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.questions.ancient_sites import site_of
from worldwise_wonders.content.questions.cards import Card
from worldwise_wonders.content.world.facts import (
    Capital,
    River,
    capitals_of,
    is_of_provinces,
    lies_in,
    rivers_of,
)
from worldwise_wonders.content.world.river_lines import rivers_through
from worldwise_wonders.learning.library import Library, Wonder
from worldwise_wonders.storage.profiles import BUILT_IN_PACK
from worldwise_wonders.words import alphabetical


@dataclass(frozen=True)
class PlaceFacts:
    country: str | None = None
    """Its code, if the place is a country."""
    capitals: tuple[Capital, ...] = ()
    rivers: tuple[River, ...] = ()
    wonders: tuple[Wonder, ...] = ()
    """The best known first."""


def country_facts(country: str, library: Library) -> PlaceFacts:
    wonders = tuple(it for it, site in _sites(library) if country in site.countries)
    return PlaceFacts(country, capitals_of(country), tuple(rivers_of(country)), wonders)


def province_facts(deck: Deck, place: str, library: Library) -> PlaceFacts:
    """Found from its shape, which takes a moment to read. A sea or a user's place has none."""
    if not is_of_provinces(deck) or deck.places[place].kind == "sea":
        return PlaceFacts()
    land = deck.shapes.lands[place]
    wonders = tuple(it for it, site in _sites(library) if site.spot and lies_in(deck, place, site.spot))
    return PlaceFacts(rivers=tuple(rivers_through(land)), wonders=wonders)


def _sites(library: Library) -> list[tuple[Wonder, Card]]:
    """The built-in wonders, each with a card that says where it is. The easiest come first."""
    ancient = library.packs[BUILT_IN_PACK].ancient
    sites = [
        (it, it.card or site_of(ancient[it.ids[0]])) for it in library.wonders if it.pack == BUILT_IN_PACK
    ]
    return sorted(sites, key=lambda pair: (pair[1].difficulty, alphabetical(pair[0].name)))
