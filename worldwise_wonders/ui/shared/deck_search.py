"""Finding a deck by what is typed, and what the chooser says of each."""

from collections.abc import Sequence
from dataclasses import dataclass

from worldwise_wonders.content.decks.catalogue import DeckEntry
from worldwise_wonders.content.decks.country_decks import NO_DECK
from worldwise_wonders.content.names import NameIndex, fold
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.rules.wonders.track import Continent
from worldwise_wonders.words import isolated, tr, trn

_MOST_FOUND = 60


@dataclass(frozen=True)
class Choice:
    """A deck, or else a country that has none."""

    key: str
    title: str
    country: str | None
    entry: DeckEntry | None = None
    has_twin: bool = False
    """Another of the user's decks has the same title."""

    @property
    def summary(self) -> str:
        if (entry := self.entry) is None:
            return tr("No deck")
        if entry.problem:
            return tr("Cannot be opened")
        if self.has_twin:
            return tr("Your deck {id}", id=entry.id)
        if entry.kind == "own":
            return trn("Your deck · {count} place", "Your deck · {count} places", entry.places)
        if entry.older:
            return trn("{count} place · older division", "{count} places · older division", entry.places)
        return trn("{count} place", "{count} places", entry.places)

    @property
    def about(self) -> str:
        name = isolated(self.title)
        if (entry := self.entry) is None:
            return NO_DECK(country=name)
        if entry.problem:
            return tr("This deck cannot be opened. Choose it to see why.")
        size = trn("{deck}: {count} place.", "{deck}: {count} places.", entry.places, deck=name)
        return f"{size} {entry.note}".strip()


class DeckSearch:
    def __init__(self, entries: Sequence[DeckEntry]) -> None:
        own = [fold(entry.title) for entry in entries if entry.kind == "own"]
        self.decks = [
            Choice(
                f"deck:{entry.id}",
                entry.shown_title,
                entry.country,
                entry,
                entry.kind == "own" and own.count(fold(entry.title)) > 1,
            )
            for entry in entries
        ]
        world = load_world()
        self.countries = {code: Choice(f"country:{code}", world.name(code), code) for code in world.countries}
        self.countries |= {choice.country: choice for choice in self.decks if choice.country}
        self._by_key = {choice.key: choice for choice in (*self.decks, *self.countries.values())}
        self._index: NameIndex | None = None

    def with_key(self, key: str) -> Choice | None:
        return self._by_key.get(key)

    def find(self, text: str) -> list[Choice]:
        """The best match first. A country with no deck leads only if its whole name was typed."""
        if self._index is None:
            self._index = NameIndex({key: _names(choice) for key, choice in self._by_key.items()})
        found = [self._by_key[key] for key in self._index.suggest(text, _MOST_FOUND)]
        typed = fold(text)
        return sorted(found, key=lambda it: it.entry is None and typed not in map(fold, _names(it)))


def _names(choice: Choice) -> tuple[str, ...]:
    stored: tuple[str, ...] = (choice.entry.title, choice.entry.id) if choice.entry else ()
    if choice.key == "deck:americas":
        stored += Continent.NORTH_AMERICA.text, Continent.SOUTH_AMERICA.text
    country = load_world().countries.get(choice.country or "")
    return choice.title, *stored, *((country.name, *country.aliases, *country.parts) if country else ())
