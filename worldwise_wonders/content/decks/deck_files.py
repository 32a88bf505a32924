"""The two JSON files of a deck. Each has one record a line, so that a diff shows what changed."""

import re
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from worldwise_wonders.content import formats
from worldwise_wonders.content.user_file import unreadable
from worldwise_wonders.errors import UserError
from worldwise_wonders.held_files import patiently

DECK_FILE = "deck.json"
SHAPES_FILE = "shapes.json"
FACES_FOLDER = "faces"
RECIPE_FILE = "recipe.toml"
SLUG = r"[a-z0-9][a-z0-9-]{0,63}"
# Windows takes these for devices, in any folder and with any suffix.
DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")

Slug = Annotated[str, Meta(pattern=rf"^{SLUG}\Z")]
Count = Annotated[int, Meta(ge=0, le=10_000)]
Kind = Literal["country", "sea"]
Box = tuple[float, float, float, float]


class StoredPlace(Struct, frozen=True, omit_defaults=True):
    name: str
    kind: Kind
    slug: Slug
    aliases: tuple[str, ...] = ()
    cardless_neighbours: tuple[str, ...] = ()
    id: str | None = None
    """Left out while it is the same as the name."""
    the: bool | None = None
    """Left out unless the recipe says."""


class Edge(Struct, frozen=True, omit_defaults=True):
    """Joins two places by their ids."""

    a: str
    b: str
    km: float | None = None
    """None in a deck that is not on the globe."""
    reason: str = ""
    """Why the recipe adds this edge; empty for one derived from the map."""


class Ruling(Struct, frozen=True, omit_defaults=True):
    """The choice that decides whether two cards touch. `content/decks/rulings.py` puts it into words."""

    a: str
    b: str
    kind: str
    """One of `RulingKind`. Any other is from a later version, and is passed over."""
    via: str = ""
    """The name of the water or territory on which it turns."""
    reason: str = ""
    """In the recipe's own words."""


class RulingKind(StrEnum):
    MERGED = "merged"
    """The sea `a` meets `b` only at `via`, a gulf or strait that is merged into it."""
    OUTLYING = "outlying"
    """`a` meets `b` only at `via`, an exclave or a far part of `a`."""
    APART = "apart"
    """`b` touches `via`, which does not count as part of `a`."""
    POINT = "point"
    ADDED = "added"
    REMOVED = "removed"
    WRITTEN = "written"


class StoredMix(Struct, frozen=True):
    wild: Count
    super_wild: Count


class DeckFile(Struct, frozen=True):
    format: int
    id: Slug
    title: str
    wilds: dict[str, StoredMix]
    places: Annotated[list[StoredPlace], Meta(min_length=2)]
    edges: list[Edge]
    on_globe: bool = True
    older: bool = False
    """Its provinces are of a division that the country has since changed."""
    parts: dict[str, str] = {}
    """For each sea that people count as part of a larger one, that one's id. The part may have no card."""
    rulings: list[Ruling] = []


class ShapesFile(Struct, frozen=True):
    """Geometry as WKT, in longitude and latitude, by the places' ids."""

    format: int
    region: Box
    captions: dict[str, tuple[float, float]]
    lands: dict[str, str]
    seas: dict[str, str]
    borders: list[tuple[str, str, str]]
    backdrop: list[str]
    lakes: list[str]
    partial: list[str] = []
    dashed: list[str] = []


_File = TypeVar("_File", DeckFile, ShapesFile)


def in_oldest_format(stored: _File) -> _File:
    """A file that needs nothing of format 2 is written as format 1, which every release can open."""
    if isinstance(stored, ShapesFile):
        needs_more = bool(stored.dashed)
    else:
        renames = any(place.id is not None or place.the is not None for place in stored.places)
        # An older release plays the same without the rulings, which most users' decks have.
        needs_more = renames or stored.older or bool(stored.parts)
    return stored if needs_more else msgspec.structs.replace(stored, format=1)


def folder_name(deck_id: str) -> str:
    return f"{deck_id}-deck" if DEVICE.fullmatch(deck_id) else deck_id


def read_versioned(path: Path, kind: type[_File]) -> _File:
    form = formats.DECK if kind is DeckFile else formats.DECK_SHAPES
    try:
        return formats.decode_json(patiently(path.read_bytes), kind, form)
    except OSError as error:
        raise UserError(unreadable(path, error)) from error
    except formats.Unreadable as error:
        raise UserError(error.at(path)) from error


def write_records(path: Path, stored: Struct) -> None:
    def line(value: object) -> str:
        return msgspec.json.format(msgspec.json.encode(value), indent=0).decode()

    def block(value: object) -> str:
        if isinstance(value, list) and value:
            return "[\n" + ",\n".join(f"    {line(item)}" for item in value) + "\n  ]"
        if isinstance(value, dict) and value:
            return "{\n" + ",\n".join(f"    {line(k)}: {line(v)}" for k, v in value.items()) + "\n  }"
        return line(value)

    fields = [f'  "{name}": {block(value)}' for name, value in msgspec.structs.asdict(stored).items()]
    path.write_text("{\n" + ",\n".join(fields) + "\n}\n", encoding="utf-8", newline="\n")
