"""Question cards and Ancient wonders cards, as read from a pack."""

import zlib
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from worldwise_wonders.content.formats import asks_for_false_choice
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.wonders.pins import Spot
from worldwise_wonders.rules.wonders.track import Continent
from worldwise_wonders.words import translated

# In the order of the spinner: each wonder's full name, its short name, and what else a pack may call it.
# Not a message: packs, JSON and cards' ids hold these. Users are shown `ancient_name`.
ANCIENT_NAMES = (
    ("Great Pyramid of Giza", "Pyramid", "Pyramids of Giza"),
    ("Hanging Gardens of Babylon", "Gardens", "Hanging Gardens"),
    ("Statue of Zeus at Olympia", "Zeus", "Statue of Zeus"),
    ("Temple of Artemis at Ephesus", "Artemis", "Temple of Artemis"),
    ("Mausoleum at Halicarnassus", "Mausoleum", "Mausoleum of Halicarnassus"),
    ("Colossus of Rhodes", "Colossus"),
    ("Lighthouse of Alexandria", "Lighthouse", "Pharos of Alexandria"),
)


def ancient_name(wonder: int) -> str:
    """What users read for a wonder of the spinner."""
    return translated("ancient wonder", ANCIENT_NAMES[wonder][0])


class ChoiceKind(StrEnum):
    """What a multiple-choice question asks for. The values are those of the key `kind` in a pack."""

    PICK_TRUE = "pick-true"
    PICK_FALSE = "pick-false"


def kind_implied_by(text: str) -> ChoiceKind:
    """For files that state no kind."""
    return ChoiceKind.PICK_FALSE if asks_for_false_choice(text) else ChoiceKind.PICK_TRUE


@dataclass(frozen=True, slots=True)
class MultipleChoice:
    text: str
    right: str
    wrong: tuple[str, ...]
    footnote: str
    kind: ChoiceKind = ChoiceKind.PICK_TRUE

    @property
    def choices(self) -> tuple[str, ...]:
        """The right one first."""
        return self.right, *self.wrong

    @property
    def printed_choices(self) -> list[str]:
        """In an order that is the same on every run, and says nothing about the answer."""
        choices = sorted(self.choices)
        Chance(zlib.crc32("\n".join([self.text, *choices]).encode())).shuffle(choices)
        return choices

    @property
    def asks_for_the_false_one(self) -> bool:
        return self.kind is ChoiceKind.PICK_FALSE


@dataclass(frozen=True, slots=True)
class Joker:
    """The first of `answers` is the form shown. `number` is None unless the answer is a number.

    `wrong` has the two other choices that a child gets, or is empty. An `adapted` joker is a translation
    that asks for something else, so the answers in other languages do not count for it.
    """

    text: str
    answers: tuple[str, ...]
    clue: str = ""
    number: float | None = None
    unit: str = ""
    tolerance: float = 0
    wrong: tuple[str, ...] = ()
    adapted: bool = False


@dataclass(frozen=True, slots=True)
class Photo:
    """Shown, with its credit, only after the answer."""

    file: Path
    credit: str
    licence: str


@dataclass(frozen=True, slots=True)
class Card:
    """`lat` and `lon` are both None if there is no pin. A `borrowed` card comes from the built-in pack.

    A `famous` one is built in too, but is not among the 259 of the printed box.
    """

    id: str
    name: str
    kind: str
    continent: Continent
    countries: tuple[str, ...]
    lat: float | None
    lon: float | None
    difficulty: int
    picture: Path
    info: str
    questions: tuple[MultipleChoice, ...]
    joker: Joker
    photo: Photo | None = None
    borrowed: bool = False
    famous: bool = False

    @property
    def spot(self) -> Spot | None:
        return None if self.lat is None or self.lon is None else Spot(self.lat, self.lon)


@dataclass(frozen=True, slots=True)
class AncientCard:
    """`wonder` is the index into `ANCIENT_NAMES`. A `borrowed` card comes from the built-in pack."""

    id: str
    wonder: int
    picture: Path
    questions: tuple[MultipleChoice, ...]
    borrowed: bool = False

    @property
    def name(self) -> str:
        """As shown to users."""
        return ancient_name(self.wonder)
