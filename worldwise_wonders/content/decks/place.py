"""A place that has a card, and how a deck's file stores it."""

import re
from dataclasses import dataclass
from typing import Self

from worldwise_wonders.content.decks.deck_files import Kind, StoredPlace

_LAND_WITH_THE = re.compile(
    r"^(United|DR |Isle of )|^(Bahamas|Comoros|Gambia|Maldives|Netherlands|Philippines|Seychelles)$"
    r"|\b(Republic|Islands)\b"
)
_SEA_WITHOUT_THE = re.compile(r"^Lake | (Bay|Sound)$")


@dataclass(frozen=True, slots=True)
class Place:
    name: str
    """In English, or as the deck's maker wrote it. Show `Deck.name_of(id)`, which follows the language."""
    kind: Kind
    slug: str
    """Names the files of its faces."""
    aliases: tuple[str, ...] = ()
    cardless_neighbours: tuple[str, ...] = ()
    """Shown in parentheses (W3). Nothing stored refers to these, so their names serve as their ids."""
    takes_the: bool = False
    """Whether an English sentence puts "the" before the name."""
    id: str = ""
    """Its key in the graph, the shapes, saves and profiles: by default its name. It is never shown."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "id", self.id or self.name)

    @classmethod
    def from_stored(cls, stored: StoredPlace) -> Self:
        return cls(
            id=stored.id or "",
            name=stored.name,
            kind=stored.kind,
            slug=stored.slug,
            aliases=stored.aliases,
            cardless_neighbours=stored.cardless_neighbours,
            takes_the=usually_takes_the(stored.name, stored.kind) if stored.the is None else stored.the,
        )


def usually_takes_the(name: str, kind: Kind) -> bool:
    """For a place whose recipe does not say."""
    return not _SEA_WITHOUT_THE.search(name) if kind == "sea" else bool(_LAND_WITH_THE.search(name))
