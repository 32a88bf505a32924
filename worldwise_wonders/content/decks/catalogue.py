"""Lists every deck that can be played or built, without building any."""

from dataclasses import dataclass
from typing import Literal

from worldwise_wonders.content.decks.country_decks import OLDER_NOTE, country_decks
from worldwise_wonders.content.decks.deck import load_deck, shown_title
from worldwise_wonders.content.decks.deck_folders import (
    RESERVED_IDS,
    UNITED_STATES,
    WORLD_DECK,
    id_in_use,
    is_games_own,
    is_ready,
    users_ids,
)
from worldwise_wonders.errors import UserError

Kind = Literal["countries", "provinces", "own"]


@dataclass(frozen=True)
class DeckEntry:
    id: str
    title: str
    kind: Kind
    places: int = 0
    country: str | None = None
    """The code of the country whose provinces it holds."""
    older: bool = False
    ready: bool = True
    """It opens without a build."""
    problem: str = ""
    """Why it cannot be opened. Its title is then its id."""

    @property
    def shown_title(self) -> str:
        return shown_title(self.id, self.title)

    @property
    def note(self) -> str:
        return OLDER_NOTE() if self.older else ""


def deck_entries() -> list[DeckEntry]:
    """The ready-made decks, then the user's own, then the countries."""
    first, *others = RESERVED_IDS
    made = dict.fromkeys([first, id_in_use(WORLD_DECK), *others, *users_ids()])
    countries = ((id_in_use(deck_id), deck) for deck_id, deck in country_decks().items())
    return [
        *map(_entry, made),
        *(
            DeckEntry(
                deck_id, deck.title, "provinces", deck.places, deck.country, deck.older, is_ready(deck_id)
            )
            for deck_id, deck in countries
            if deck_id not in made
        ),
    ]


def _entry(deck_id: str) -> DeckEntry:
    country = UNITED_STATES.get(deck_id)
    kind: Kind = "provinces" if country else "countries" if is_games_own(deck_id) else "own"
    try:
        deck = load_deck(deck_id)
    except UserError as error:
        return DeckEntry(deck_id, deck_id, kind, country=country, problem=str(error))
    return DeckEntry(deck_id, deck.title, kind, len(deck.places), country, deck.older)
