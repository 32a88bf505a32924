"""Finding a place in the atlas, by its own name or its capital's."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cache

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.names import fold
from worldwise_wonders.content.place_names import place_index
from worldwise_wonders.content.translated_names import names_by_language
from worldwise_wonders.content.world.facts import Capital, capital_index, capitals_of, countries_in

# Capitals have thousands of other names, and fewer letters would match some of them by chance.
_LEAST_FOR_ALIASES = 4
_MOST_CAPITALS = 40


class Fit(IntEnum):
    """How well a text fits, the best first."""

    WHOLE = 0
    BEGINNING = 1
    LOOSE = 2
    NAMESAKE = 3
    """The text is a real place with no card, whose name is part of this one's: Jersey, of New Jersey."""


@dataclass(frozen=True)
class Hit:
    deck: Deck
    place: str
    fit: Fit
    capital: Capital | None = None
    """The city that was found, if it was not the place itself."""


class AtlasSearch:
    def __init__(self, deck: Deck) -> None:
        self._deck, self._places = deck, place_index(deck)
        self._cards = {country: place for place, country in countries_in(deck).items()}
        self._capitals = capital_index() if self._cards else None

    def find(self, text: str) -> list[Hit]:
        """The best first. Loose matches are given only if there is no better one."""
        hits = sorted([*self._by_name(text), *self._by_capital(text)], key=lambda hit: hit.fit)
        first: dict[str, Hit] = {}
        for hit in hits:
            if not (hit.capital and hit.fit is Fit.LOOSE and hits[0].fit < Fit.LOOSE):
                first.setdefault(hit.place, hit)
        return list(first.values())

    def _by_name(self, text: str) -> list[Hit]:
        def fit(place: str) -> Fit:
            if self._places.is_other(text):
                return Fit.NAMESAKE
            if self._places.exactly(text) == place:
                return Fit.WHOLE
            return Fit.BEGINNING if fold(text) in fold(self._deck.name_of(place)) else Fit.LOOSE

        return [Hit(self._deck, it, fit(it)) for it in self._places.suggest(text, len(self._deck.places))]

    def _by_capital(self, text: str) -> list[Hit]:
        typed, hits = fold(self._capitals.name_in(text) if self._capitals else text), []
        for country in self._capitals.suggest(text, _MOST_CAPITALS) if self._capitals else ():
            if country in self._cards:
                fit, _, city = min(
                    (_fit(city, typed), number, city) for number, city in enumerate(capitals_of(country))
                )
                # "Niger" is no slip for a capital's name.
                if fit is Fit.WHOLE or not self._places.is_other(text):
                    hits.append(Hit(self._deck, self._cards[country], fit, city))
        return hits


@cache
def _aliases(city: Capital) -> frozenset[str]:
    return frozenset(map(fold, city.aliases))


@cache
def _translations(city: Capital) -> frozenset[str]:
    names = names_by_language(city.name, lambda: city.shown_name)
    return frozenset(fold(name) for its in names.values() for name in its)


def _fit(city: Capital, typed: str) -> Fit:
    names = [fold(city.shown_name), fold(city.name)]
    if typed in {*names, *_translations(city)} or (
        len(typed) >= _LEAST_FOR_ALIASES and typed in _aliases(city)
    ):
        return Fit.WHOLE
    # By its words too, so that Jerusalem finds East Jerusalem.
    begins = any(name.startswith(typed) for name in names) or typed in map(fold, city.shown_name.split())
    return Fit.BEGINNING if begins else Fit.LOOSE
