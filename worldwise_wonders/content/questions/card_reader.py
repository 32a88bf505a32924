"""Turns the tables of a pack file into cards, noting every problem on the way."""

import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta

from worldwise_wonders.content.names import Likeness, NameIndex, fold, words
from worldwise_wonders.content.questions.cards import (
    ANCIENT_NAMES,
    AncientCard,
    Card,
    ChoiceKind,
    Joker,
    MultipleChoice,
    Photo,
    kind_implied_by,
)
from worldwise_wonders.content.questions.numbers import CARD_UNITS
from worldwise_wonders.content.questions.picture_check import find_picture, picture_fault
from worldwise_wonders.content.toml_file import Fields
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.paths import ASSETS
from worldwise_wonders.rules.wonders.cards import ANCIENT_QUESTIONS, CHOICES
from worldwise_wonders.rules.wonders.track import CONTINENTS, Continent

STAND_IN_PICTURE = ASSETS / "wonders" / "stand-in.svg"

# What fits on a card in the smallest window.
_NAME, _INFO, _QUESTION, _CHOICE, _FOOTNOTE, _PATH = 60, 420, 240, 110, 320, 250
_LATITUDE = Annotated[float, Meta(ge=-90, le=90)]
_LONGITUDE = Annotated[float, Meta(ge=-180, le=180)]
_NUMBER = Annotated[float, Meta(ge=-1e15, le=1e15)]
_TOLERANCE = Annotated[float, Meta(ge=0, le=1e15)]
_ANCIENT_INDEX = NameIndex({str(number): names for number, names in enumerate(ANCIENT_NAMES)})


@dataclass(frozen=True)
class PictureFolder:
    """With `thorough`, each picture is opened as well as found."""

    path: Path
    thorough: bool


def read_card(fields: Fields, folder: PictureFolder) -> Card:
    """The card is sound only if no problem was noted."""
    name = fields.text("name", _NAME)
    if name:
        fields.where += f" ({name})"
    countries = tuple(dict.fromkeys(_country(fields, text) for text in fields.texts("countries", _NAME)))
    lat, lon = _coordinates(fields)
    card = Card(
        id=fields.text("id", _NAME, "") or "-".join(words(name)) or name,
        name=name,
        kind=fields.get("kind", Literal["built", "natural"], '"built" or "natural"', "built"),
        continent=_continent(fields, countries),
        countries=countries,
        lat=lat,
        lon=lon,
        difficulty=fields.get("difficulty", Literal[1, 2, 3], "1, 2 or 3", 2),
        picture=_picture(fields, "picture", folder) or STAND_IN_PICTURE,
        info=fields.text("info", _INFO),
        questions=_questions(fields, count=2, first=2),
        joker=_joker(fields.table("joker")),
        photo=_photo(fields.table("photo", None), folder),
    )
    fields.finish()
    return card


def read_ancient_card(fields: Fields, folder: PictureFolder) -> AncientCard:
    name = fields.text("wonder", _NAME)
    found = _ANCIENT_INDEX.find(name)
    known = found.match in (Likeness.EXACT, Likeness.DID_YOU_MEAN)
    if name and not known:
        fields.complain(f"`wonder` must be one of: {', '.join(names[0] for names in ANCIENT_NAMES)}")
    wonder = int(found.keys[0]) if known else 0
    questions = _questions(fields, count=ANCIENT_QUESTIONS, first=1)
    # The id does not depend on the card's position, so a saved game survives a reordered file.
    digest = zlib.crc32("".join(question.text + question.right for question in questions).encode())
    picture = _picture(fields, "picture", folder) or STAND_IN_PICTURE
    fields.finish()
    return AncientCard(f"{ANCIENT_NAMES[wonder][1].lower()}-{digest:08x}", wonder, picture, questions)


def _country(fields: Fields, text: str) -> str:
    world = load_world()
    if text.upper() in world.countries or not text:
        return text.upper()
    found = world.index.find(text)
    codes = [key for key in found.keys if key in world.countries]
    if found.match is Likeness.EXACT and codes:
        return codes[0]
    advice = f" (did you mean {' or '.join(map(world.name, codes))}?)" if codes else ""
    fields.complain_of("countries", f"has {text!r}, which is not the name or code of one country{advice}")
    return ""


def _continent(fields: Fields, countries: tuple[str, ...]) -> Continent:
    if text := fields.text("continent", _NAME, ""):
        for continent in CONTINENTS:
            if fold(continent) == fold(text):
                return continent
        fields.complain_of("continent", f"must be one of: {', '.join(CONTINENTS)}")
    elif countries and countries[0]:
        country = load_world().countries[countries[0]]
        if len(country.continents) == 1:
            return country.continents[0]
        fields.complain_of("continent", f"is missing, and is needed for {country.name}")
    return CONTINENTS[0]


def _coordinates(fields: Fields) -> tuple[float | None, float | None]:
    lat = fields.get("lat", _LATITUDE, "a number from -90 to 90", None)
    lon = fields.get("lon", _LONGITUDE, "a number from -180 to 180", None)
    if fields.has("lat") != fields.has("lon"):
        fields.complain_of(
            "lon" if fields.has("lat") else "lat", "is missing: give both coordinates, or neither"
        )
    return lat, lon


def _picture(fields: Fields, key: str, folder: PictureFolder) -> Path | None:
    if not (text := fields.text(key, _PATH, "")):
        return None
    try:
        path = find_picture(folder.path, text)
        exists = path.is_file()
    except (OSError, ValueError, RuntimeError):
        path, exists = folder.path / text, False
    if "://" in text or not path.is_relative_to(folder.path):
        fields.complain_of(key, f"must be a file in the pack's folder or below it, not {text!r}")
    elif not exists:
        fields.complain_of(key, f"names {text!r}, and there is no such file in the pack's folder")
    elif fault := picture_fault(path, folder.thorough):
        fields.complain_of(key, f"names {text!r}, which cannot be read as a picture ({fault})")
    return path


def _questions(fields: Fields, count: int, first: int) -> tuple[MultipleChoice, ...]:
    tables = fields.tables("question", first)
    if len(tables) != count:
        fields.complain(f"needs {count} multiple-choice questions, and has {len(tables)}")
    return tuple(map(_question, tables))


def _question(fields: Fields) -> MultipleChoice:
    text = fields.text("text", _QUESTION)
    question = MultipleChoice(
        text,
        fields.text("right", _CHOICE),
        fields.texts("wrong", _CHOICE),
        fields.text("footnote", _FOOTNOTE, ""),
        fields.get("kind", ChoiceKind, '"pick-true" or "pick-false"', kind_implied_by(text)),
    )
    if question.wrong and len(question.choices) != CHOICES:
        fields.complain(f"`wrong` needs {CHOICES - 1} choices, and has {len(question.wrong)}")
    choices = [choice.casefold() for choice in question.choices]
    for item, choice in enumerate(choices[1:]):
        if choice and choice in choices[: item + 1]:
            fields.complain_of("wrong", f"repeats {question.wrong[item]!r}: two choices are the same", item)
    if question.asks_for_the_false_one and not question.footnote:
        fields.complain_of("footnote", "is missing: a NOT true question needs its false statement corrected")
    fields.finish()
    return question


def _joker(fields: Fields | None) -> Joker:
    if fields is None:
        return Joker("", ())
    units = ", ".join(f'"{unit}"' for unit in CARD_UNITS)
    joker = Joker(
        text=fields.text("text", _QUESTION),
        answers=fields.texts("answers", _CHOICE),
        clue=fields.text("clue", _QUESTION, ""),
        number=fields.get("number", _NUMBER, "a number", None),
        unit=fields.get("unit", Literal[CARD_UNITS], f"one of {units}", ""),
        tolerance=fields.get("tolerance", _TOLERANCE, "a number, 0 or more", 0),
    )
    if joker.number is None and (joker.unit or joker.tolerance):
        fields.complain("`unit` and `tolerance` need a `number`")
    fields.finish()
    return joker


def _photo(fields: Fields | None, folder: PictureFolder) -> Photo | None:
    if fields is None:
        return None
    file = _picture(fields, "file", folder)
    credit, licence = fields.text("credit", _QUESTION), fields.text("licence", _CHOICE)
    if file is None:
        fields.complain("`file` is missing")
    fields.finish()
    return Photo(file, credit, licence) if file else None
