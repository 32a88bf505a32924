"""The columns of a pack's spreadsheet, and the headings that they go by."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache

from rapidfuzz import fuzz, process

from worldwise_wonders.content import formats
from worldwise_wonders.content.names import fold
from worldwise_wonders.words import Message, listed


@dataclass(frozen=True, slots=True)
class Column:
    """`key` is where the value goes in a card's TOML table. `others` are further headings for it."""

    key: str
    heading: str
    advice: str
    required: bool = True
    others: tuple[str, ...] = ()


# Not a message: headings that are read, and the advice in the template, which is in English.
def _question(number: int) -> tuple[Column, ...]:
    key = f"question {number}"
    return (
        Column(f"{key}.text", f"Question {number}", "A question with three choices.", others=(f"Q{number}",)),
        Column(
            f"{key}.right",
            f"Right answer {number}",
            "The game shuffles the choices.",
            others=(f"Answer {number}", f"Right {number}", f"Correct answer {number}"),
        ),
        *(
            Column(
                f"{key}.wrong.{item}",
                f"Wrong answer {number}{letter}",
                "A wrong choice.",
                others=(f"Wrong {number}{letter}",),
            )
            for item, letter in enumerate("ab")
        ),
        Column(
            f"{key}.footnote",
            f"Footnote {number}",
            "Shown after the answer. If the question says NOT true, the right answer is the false "
            "statement, and this must correct it.",
            False,
        ),
    )


# Not a message: as for `_question`.
COLUMNS = (
    Column(
        "name", "Wonder", "Its name. Question 1 asks for its country, so leave that out.", True, ("Name",)
    ),
    Column("countries", "Country", "By name. For several: Zambia and Zimbabwe.", True, ("Countries",)),
    Column(
        "info", "Information", "A sentence or two, shown after question 1.", True, ("Info", "Description")
    ),
    Column(
        "picture",
        "Picture",
        "The name of a photo in the same folder as this file, such as falls.jpg.",
        False,
        ("Photo", "Image"),
    ),
    *_question(2),
    *_question(3),
    Column("joker.text", "Joker question", "An open question, without choices.", True, ("Joker",)),
    Column(
        "joker.answers",
        "Joker answer",
        "Words or a number. To accept several, put a semicolon between them.",
        others=("Joker answers",),
    ),
    Column(
        "joker.tolerance",
        "Joker tolerance",
        "For a number: how far off is still right, such as 20 or 10%.",
        False,
        ("Tolerance",),
    ),
    Column("joker.clue", "Joker clue", "For players who get clues.", False, ("Clue",)),
    Column("lat", "Latitude", "For a pin on the map: -17.924 or 17.924 S.", False, ("Lat",)),
    Column("lon", "Longitude", "For a pin on the map: 25.857 or 25.857 E.", False, ("Lon", "Long", "Lng")),
    Column("continent", "Continent", "Matters only for a country on two, such as Turkey.", False),
    Column("difficulty", "Difficulty", "1, 2 or 3. Computer players miss hard cards more often.", False),
)
BY_KEY = {column.key: column for column in COLUMNS}
# The parts of a card that take several columns, by how their keys start.
# Not a message: the keys, which are ids.
PARTS = {
    # Translators: this and the next two are listed after "lacks" and after "has no columns for".
    "question 2.": Message("question 2"),
    "question 3.": Message("question 3"),
    "joker.": Message("the joker"),
}
WHAT_A_CARD_IS = Message(
    "A card is one wonder with four questions: its country (question 1), "
    "two with three choices each (questions 2 and 3), and an open one (the joker)."
)
_BY_HEADING = {fold(name): column for column in COLUMNS for name in (column.heading, *column.others)}
_LONGEST_HEADING = 80


def template_headings() -> list[str]:
    """The format's version is a heading, so that it stays when the examples are deleted."""
    # Not a message: headings that are read.
    return [
        *(c.heading + ("" if c.required else " (optional)") for c in COLUMNS),
        f"Format {formats.SHEET_VERSION}",
    ]


def parts_without(keys: Collection[str]) -> list[str]:
    """The keys of `PARTS` that none of `keys` belongs to."""
    return [part for part in PARTS if not any(key.startswith(part) for key in keys)]


def named(parts: Collection[str]) -> str:
    return listed([PARTS[part]() for part in parts])


def _bare(heading: str) -> str:
    return fold(re.sub(r"\(.*?\)", "", heading[:_LONGEST_HEADING]))


@lru_cache(maxsize=256)
def column_headed(heading: str) -> Column | None:
    return _BY_HEADING.get(_bare(heading))


def column_nearly_headed(heading: str, among: list[Column]) -> Column | None:
    names = [name for name, column in _BY_HEADING.items() if column in among]
    close = process.extractOne(_bare(heading), names, scorer=fuzz.ratio, score_cutoff=80)
    return _BY_HEADING[close[0]] if close else None


def format_in(heading: str) -> int | None:
    found = re.fullmatch(r"format([0-9]{1,6})", _bare(heading))
    return int(found[1]) if found else None
