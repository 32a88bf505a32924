"""The world's countries and territories, and the names that they go by."""

from dataclasses import dataclass
from functools import cache, cached_property

from worldwise_wonders.content import formats
from worldwise_wonders.content.decks.deck import Deck, bundled_deck
from worldwise_wonders.content.decks.deck_files import DECK_FILE
from worldwise_wonders.content.decks.place import usually_takes_the
from worldwise_wonders.content.names import NameIndex, fold
from worldwise_wonders.content.world.board import BUNDLED, COUNTRIES_FILE, read_built
from worldwise_wonders.paths import MAPS
from worldwise_wonders.rules.wonders.track import CONTINENTS, Continent
from worldwise_wonders.words import PLACE, Phrase, local_name, phrase_for

TINT_COUNT = 7

# Not a message: names that players may type, whatever the language of the game.
_CONTINENT_ALIASES = {
    Continent.AFRICA: ("Afrika", "Afrique"),
    Continent.ASIA: ("Asien", "Asie"),
    Continent.EUROPE: ("Europa",),
    Continent.NORTH_AMERICA: ("N America", "Central America", "Nordamerika", "Norteamérica"),
    Continent.SOUTH_AMERICA: ("S America", "Südamerika", "Sudamérica"),
    Continent.OCEANIA: ("Australasia", "Ozeanien", "Océanie"),
}


@dataclass(frozen=True, slots=True)
class Country:
    """`code` is ISO 3166 alpha-3. A `dependency` (Greenland) is an answer of its own.

    `parts` are names that people give for it, though they mean only some of it (England).
    `tint` is one of seven map colours, and differs from its neighbours'.
    """

    code: str
    name: str
    continents: tuple[Continent, ...]
    dependency: bool
    tint: int
    aliases: tuple[str, ...]
    parts: tuple[str, ...]


@dataclass(frozen=True)
class World:
    countries: dict[str, Country]
    format: int = formats.COUNTRIES.version

    @cached_property
    def index(self) -> NameIndex:
        """Finds country codes, and continents by their names. It is the same in every language."""
        return _index_of(self.names)

    @property
    def shown_index(self) -> NameIndex:
        """For players' answers: like `index`, but the names that the game shows outrank all others."""
        keys = (*self.countries, *CONTINENTS)
        shown = tuple(map(self.name, keys))
        if shown == tuple(map(self.english_name, keys)):
            return self.index
        if shown not in self._shown_indexes:
            # English names become aliases here, and must still outrank other countries' aliases.
            taken = {fold(self.english_name(key)) for key in keys}
            names = {
                key: (self.name(key), english, *(alias for alias in aliases if fold(alias) not in taken))
                for key, (english, *aliases) in self.names.items()
            }
            self._shown_indexes[shown] = _index_of(names)
        return self._shown_indexes[shown]

    @cached_property
    def _shown_indexes(self) -> dict[tuple[str, ...], NameIndex]:
        return {}

    @property
    def names(self) -> dict[str, tuple[str, ...]]:
        """All the names of each key of `index`."""
        names = {code: (c.name, *c.aliases, *c.parts) for code, c in self.countries.items()}
        return names | {c.value: (c.value, *_CONTINENT_ALIASES[c]) for c in CONTINENTS}

    def name(self, key: str) -> str:
        """What users read for a key of `index`."""
        return local_name(self.english_name(key), PLACE)

    def in_sentence(self, key: str) -> Phrase:
        name = self.english_name(key)
        return phrase_for(name, PLACE, takes_the=usually_takes_the(name, "country"))

    def english_name(self, key: str) -> str:
        return self.countries[key].name if key in self.countries else key

    def part_named(self, code: str, text: str) -> str | None:
        parts = self.countries[code].parts if code in self.countries else ()
        return next((part for part in parts if fold(part) == fold(text)), None)

    def suggest(self, prefix: str, limit: int = 5, continents: bool = False) -> list[str]:
        """Shown names for a half-typed answer, which may be in English."""
        most = limit + len(CONTINENTS)
        keys = self.shown_index.suggest(prefix, most) or self.index.suggest(prefix, most)
        return [self.name(key) for key in keys if continents or key in self.countries][:limit]


def _index_of(names: dict[str, tuple[str, ...]]) -> NameIndex:
    """The decks' other places, such as seas, are not taken for a misspelt country."""
    places = [place for deck in bundled_decks() for place in deck.places.values()]
    return NameIndex(names, (name for it in places for name in (it.name, *it.cardless_neighbours)))


@cache
def bundled_decks() -> list[Deck]:
    return [bundled_deck(file.parent.name) for file in sorted(MAPS.glob(f"decks/*/{DECK_FILE}"))]


@cache
def load_world() -> World:
    """Always the bundled names: packs and saved games must read alike whichever board is in use."""
    return read_built(BUNDLED / COUNTRIES_FILE, World, formats.COUNTRIES)
