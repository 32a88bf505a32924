"""The capitals and main rivers of the world's countries. `tools/make_facts.py` writes their file."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING, Literal

import msgspec

from worldwise_wonders.content import formats
from worldwise_wonders.content.decks.country_decks import country_decks
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.deck_folders import (
    UNITED_STATES,
    WORLD_DECK,
    is_games_own,
    on_demand_id_of,
)
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.content.names import NameIndex
from worldwise_wonders.content.translated_names import namings, translated_index
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.paths import MAPS
from worldwise_wonders.words import Message, current, local_name

if TYPE_CHECKING:
    from worldwise_wonders.rules.wonders.pins import Spot

FACTS_FILE = MAPS / "facts" / "facts.json"
FORMAT = formats.Format()

Role = Literal["capital", "government", "parliament", "courts", "economic", "former", "disputed"]

_WITH_ROLE: dict[Role, Message] = {
    "government": Message("{city} (government)"),
    "parliament": Message("{city} (parliament)"),
    "courts": Message("{city} (courts)"),
    "economic": Message("{city} (economic)"),
    "former": Message("{city} (former)"),
    "disputed": Message("{city} (status disputed)"),
}
_CONTINENT_DECKS = ("europe", "africa", "americas", "asia")
# Degrees. A wonder on a coast or a border may lie this far outside the map's outline.
_NEAR = 0.03


class Capital(msgspec.Struct, frozen=True, omit_defaults=True):
    """`aliases` are GeoNames' other names for it, in many languages. They are for finding, not showing."""

    name: str
    lon: float
    lat: float
    role: Role = "capital"
    aliases: tuple[str, ...] = ()

    @property
    def shown_name(self) -> str:
        return local_name(self.name, "city")

    @property
    def with_role(self) -> str:
        return self.shown_name if self.role == "capital" else _WITH_ROLE[self.role](city=self.shown_name)


class River(msgspec.Struct, frozen=True):
    """Several rivers share a name, so `id` tells them apart. `rank` is 1 for the greatest, and at most 12.

    `countries` are all that it runs through or along, whether or not it is among their main rivers.
    """

    id: str
    name: str
    rank: int
    countries: tuple[str, ...]

    @property
    def shown_name(self) -> str:
        return local_name(self.name, "river")


class Facts(msgspec.Struct, frozen=True):
    format: int
    capitals: dict[str, tuple[Capital, ...]]
    cities: dict[str, tuple[str, ...]]
    """The largest that are not capitals."""
    main_rivers: dict[str, tuple[str, ...]]
    rivers: dict[str, River]


@cache
def load_facts() -> Facts:
    return formats.decode_json(FACTS_FILE.read_bytes(), Facts, FORMAT)


def capitals_of(country: str) -> tuple[Capital, ...]:
    """The main one first. A few territories have none."""
    return load_facts().capitals.get(country, ())


def rivers_of(country: str) -> list[River]:
    """Its few main rivers, the most important first."""
    facts = load_facts()
    return [facts.rivers[river] for river in facts.main_rivers.get(country, ())]


def capital_index() -> NameIndex:
    """Finds a country's code by any name of a capital."""
    return _capital_index(current(), namings())


@lru_cache(maxsize=1)
def _capital_index(*_languages: object) -> NameIndex:
    capitals = load_facts().capitals
    return translated_index(
        {
            country: [name for city in cities for name in (city.shown_name, city.name, *city.aliases)]
            for country, cities in capitals.items()
        },
        {country: {city.name: city.name for city in cities} for country, cities in capitals.items()},
        lambda city: local_name(city, "city"),
    )


def is_of_provinces(deck: Deck) -> bool:
    """Whether it is one of the game's own decks of a country."""
    return is_games_own(deck.id) and not _is_of_countries(deck)


def country_of(deck: Deck) -> str | None:
    """The code of the country whose provinces it holds."""
    if not is_of_provinces(deck):
        return None
    plain = on_demand_id_of(deck.id)
    return country_decks()[plain].country if plain else UNITED_STATES[deck.id]


def lies_in(deck: Deck, place: str, spot: "Spot") -> bool:
    import shapely

    return bool(deck.shapes.lands[place].dwithin(shapely.Point(spot.lon, spot.lat), _NEAR))


def only_place_at(deck: Deck, spot: "Spot") -> str | None:
    """None near a border, where the shapes are too coarse to tell: they put the Gateway Arch in Illinois."""
    near = [it for it in deck.shapes.lands if lies_in(deck, it, spot)]
    return near[0] if len(near) == 1 and near[0] in deck.places else None


def places_by_code(deck: Deck) -> dict[str, str]:
    return {code: place for place, code in countries_in(deck).items()}


def _is_of_countries(deck: Deck) -> bool:
    return deck.id in _CONTINENT_DECKS or on_demand_id_of(deck.id) == WORLD_DECK


@map_cache(maxsize=2)
def countries_in(deck: Deck) -> dict[str, str]:
    """The code of each card that is a country, by its id.

    Only the game's decks of countries have any: a province or a user's place may just share a name.
    """
    if not _is_of_countries(deck):
        return {}
    lands = (it for it in deck.places.values() if it.kind != "sea")
    return {it.id: code for it in lands if (code := load_world().code_named(it.name))}
