"""The world's countries and territories, and the names that they go by."""

from dataclasses import dataclass
from functools import cache, cached_property

from worldwise_wonders.content import formats
from worldwise_wonders.content.decks.deck import Deck, bundled_deck
from worldwise_wonders.content.decks.deck_files import DECK_FILE
from worldwise_wonders.content.decks.naming import provinces_context
from worldwise_wonders.content.decks.place import usually_takes_the
from worldwise_wonders.content.names import NameIndex, fold
from worldwise_wonders.content.translated_names import names_by_language, namings, translated_index
from worldwise_wonders.content.vocabulary import Vocabulary, items, vocabularies
from worldwise_wonders.content.world.board import BUNDLED, COUNTRIES_FILE, read_built
from worldwise_wonders.paths import MAPS
from worldwise_wonders.rules.wonders.track import CONTINENTS, Continent
from worldwise_wonders.words import ENGLISH, PLACE, Phrase, current, local_name, phrase_for, speaking

TINT_COUNT = 7
_STATES = provinces_context("united-states")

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
        return NameIndex(self.names, _english_places())

    @property
    def shown_index(self) -> NameIndex:
        """For players' answers: it knows every translated language, and shown names outrank the rest."""
        state = current(), namings()
        if state not in self._shown_indexes:
            keys = (*self.countries, *CONTINENTS)
            self._shown_indexes[state] = translated_index(
                {key: (self.name(key), *names) for key, names in self.names.items()},
                {key: {key: self.english_name(key)} for key in keys},
                self.name,
                other_places(),
                spare={code: list(self._part_names(code)) for code in self.countries},
            )
        return self._shown_indexes[state]

    @cached_property
    def _shown_indexes(self) -> dict[object, NameIndex]:
        return {}

    def _part_names(self, code: str) -> dict[str, str]:
        """The English name of each part, by its names in every language."""
        parts = self.countries[code].parts if code in self.countries else ()
        if not parts:
            return {}
        names = {self.part_name(part): part for part in parts}
        for naming in namings():
            with speaking(naming.language):
                for part in parts:
                    name = local_name(part, _STATES)
                    names |= dict.fromkeys([name, *naming.others_for(part, name)], part)
        return names

    def part_name(self, part: str) -> str:
        """What users read for a country's part."""
        spoken = vocabularies().get(current().names_code)
        listed = items(spoken.listed.names.get(part, "")) if spoken else []
        return listed[0] if listed else local_name(part, _STATES)

    def part_meant(self, code: str, text: str) -> str | None:
        """Like `part_named`, in any language. A part's name may be the whole country's in the one shown."""
        typed = fold(self.shown_index.name_in(text))
        if typed == fold(self.name(code)):
            return None
        parts = (part for name, part in self._part_names(code).items() if fold(name) == typed)
        return self.part_named(code, typed) or next(parts, None)

    def key_named(self, text: str, vocabulary: Vocabulary) -> str | None:
        """The key of `index` that a card's answer names, in the language of the card."""
        if vocabulary.code == ENGLISH:
            return self.index.exactly(text)
        return self.shown_index.exactly(text)

    def is_main_name(self, key: str, text: str, vocabulary: Vocabulary) -> bool:
        """Whether it is the usual name in English or in this language, and not one such as Ceylon."""
        usual = self.english_name(key), self.name_in(key, vocabulary)
        return fold(self.shown_index.name_in(text)) in map(fold, usual)

    def name_in(self, key: str, vocabulary: Vocabulary) -> str:
        english = self.english_name(key)
        return names_by_language(english, lambda: self.name(key)).get(vocabulary.code, [english])[0]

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

    def code_named(self, name: str) -> str | None:
        """The country that has exactly this English name. A part's name (England) is not one."""
        code = self.index.exactly(name)
        return code if code in self.countries and not self.part_named(code, name) else None

    def part_named(self, code: str, text: str) -> str | None:
        parts = self.countries[code].parts if code in self.countries else ()
        return next((part for part in parts if fold(part) == fold(text)), None)

    def suggest(self, prefix: str, limit: int = 5, continents: bool = False) -> list[str]:
        """Shown names for a half-typed answer, which may be in English."""
        most = limit + len(CONTINENTS)
        keys = self.shown_index.suggest(prefix, most) or self.index.suggest(prefix, most)
        return [self.name(key) for key in keys if continents or key in self.countries][:limit]


def _english_places() -> list[str]:
    """The decks' other places, such as seas, are not taken for a misspelt country."""
    places = [place for deck in bundled_decks() for place in deck.places.values()]
    return [name for it in places for name in (it.name, *it.cardless_neighbours)]


def other_places() -> list[str]:
    """The names of the bundled decks' places, in English, as shown and in every translated language."""
    english = dict.fromkeys(_english_places())
    names = [*english, *(local_name(it, PLACE, _STATES) for it in english)]
    for naming in namings():
        with speaking(naming.language):
            names += [local_name(it, PLACE, _STATES) for it in english]
        names += [it for listed in naming.vocabulary.listed.names.values() for it in items(listed)]
    return list(dict.fromkeys(names))


@cache
def bundled_decks() -> list[Deck]:
    return [bundled_deck(file.parent.name) for file in sorted(MAPS.glob(f"decks/*/{DECK_FILE}"))]


@cache
def load_world() -> World:
    """Always the bundled names: packs and saved games must read alike whichever board is in use."""
    return read_built(BUNDLED / COUNTRIES_FILE, World, formats.COUNTRIES)
