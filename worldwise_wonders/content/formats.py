"""The version of every stored format, and its upgrades. See docs/developers/stored-formats.md."""

import hashlib
import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

import msgspec

from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

T = TypeVar("T")
Table = dict[str, Any]


class Unreadable(UserError):
    """A file's contents cannot be used. The error's own text suits the brackets of another message."""

    def about(self, file: object) -> str:
        """A sentence whose subject is the file."""
        raise NotImplementedError

    def at(self, where: object) -> str:
        """A line that begins with the file or the cell, as in a list of problems."""
        raise NotImplementedError


class Damaged(Unreadable):
    def __init__(self, cause: object) -> None:
        # Translators: "it" is a file. This stands in brackets, after "cannot be read".
        super().__init__(tr("it is damaged ({cause})", cause=cause))
        self.cause = cause

    def about(self, file: object) -> str:
        return tr("{file} is damaged ({cause}).", file=file, cause=self.cause)

    def at(self, where: object) -> str:
        return tr("{file}: is damaged ({cause}).", file=where, cause=self.cause)


class Newer(Unreadable):
    def __init__(self, version: int) -> None:
        # Translators: "it" is a file. This stands in brackets, after "cannot be read".
        super().__init__(
            tr("it has format {version}, and needs a newer version of the game", version=version)
        )
        self.version = version

    def about(self, file: object) -> str:
        return tr(
            "{file} has format {version}, and needs a newer version of the game.",
            file=file,
            version=self.version,
        )

    def at(self, where: object) -> str:
        return tr(
            "{file}: has format {version}, and needs a newer version of the game.",
            file=where,
            version=self.version,
        )


@dataclass(frozen=True)
class Format:
    """The first of `upgrades` changes a table of format 1 into one of format 2, in place, and so on."""

    upgrades: list[Callable[[Table], object]] = field(default_factory=list)

    @property
    def version(self) -> int:
        return len(self.upgrades) + 1

    def upgrade(self, table: Table, version: int) -> None:
        if version > self.version:
            raise Newer(version)
        try:
            for step in self.upgrades[version - 1 :]:
                step(table)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            raise Damaged(
                tr("it is not of format {version}: {error}", version=version, error=repr(error))
            ) from error


def asks_for_false_choice(text: str) -> bool:
    """Format 1 had no key for the kind of a question, and marked it by these words."""
    # Not a message: a keyword of the format.
    return "NOT true" in text


def pack_id_from(text: str) -> str:
    """The id that a pack gets from the path at which it is first seen."""
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:12]


def _box_gets_pack_id_and_question_kinds(box: Table) -> None:
    pack = box["pack"]
    # Finding the id needs the packs themselves, so that is left to whoever opens the box.
    pack["id"], pack["former_path"] = "", pack.pop("path")
    for card in (*pack["cards"].values(), *pack["ancient"].values()):
        for question in card["questions"]:
            question["kind"] = "pick-false" if asks_for_false_choice(question["text"]) else "pick-true"


def _keep_only_chosen_aids(players: list[Table]) -> None:
    """Format 1 stored every aid. One at its default was not chosen, and is now left to the player's level."""
    defaults = {"attempts": 2, "joker_attempts": 1, "nearness": "card"}
    for player in players:
        aids = player.get("aids", {})
        player["aids"] = {name: value for name, value in aids.items() if value != defaults.get(name, False)}


def _profiles_get_pack_ids(table: Table) -> None:
    paths = table["former_paths"] = {}

    def id_for(path: str) -> str:
        if path == "":  # The built-in pack.
            return ""
        paths[pack_id_from(path)] = path
        return pack_id_from(path)

    profiles = table.get("profiles", [])
    _keep_only_chosen_aids(profiles)
    for owner in (table, *profiles):
        owner["met"] = {id_for(path): cards for path, cards in owner.get("met", {}).items()}
    for profile in profiles:
        for memory in profile.get("memories", []):
            if "pack" in memory["fact"]:
                memory["fact"]["pack"] = id_for(memory["fact"]["pack"])


def _save_drops_english(table: Table) -> None:
    _keep_only_chosen_aids(table["seats"])
    summary = table.pop("summary")
    if "deck" in table:  # Its summary was like "Europe, 15 cards left to draw".
        table["title"] = summary.rpartition(", ")[0]
    if reply := table.get("reply"):
        # Not a message: what format 1 stored.
        remarks = {"The right continent is enough.": "continent", "The table has overruled.": "overruled"}
        reply["remark"] = remarks.get(reply.get("remark"), "")


SAVE = Format([_save_drops_english])
KEPT_BOX = Format([_box_gets_pack_id_and_question_kinds])
SETTINGS = Format([lambda table: _keep_only_chosen_aids(table.get("last_seats", []))])
PROFILES = Format([_profiles_get_pack_ids])
PACK_INDEX = Format()
RESULT = Format()
SHELF = Format([lambda table: table.setdefault("encodings", {})])
# Format 2 of these three adds only optional keys.
DECK = Format([lambda _: None])
RECIPE = Format([lambda _: None])
DECK_SHAPES = Format([lambda _: None])
PACK = Format([lambda _: None])  # Format 2 adds only the optional `wrong` of a joker.
LANGUAGE = Format()
BOARD = Format()
BOARD_LAYOUT = Format()
COUNTRIES = Format()
COUNTRIES_RECIPE = Format()
# A spreadsheet is read by its headings, so it has no table to upgrade: old headings stay known.
SHEET_VERSION = 1


class _Versioned(msgspec.Struct):
    format: int


def as_utf8(data: bytes) -> bytes:
    """JSON as Notepad may have saved it: with a byte order mark, or in UTF-16."""
    encoding = json.detect_encoding(data)
    return data if encoding == "utf-8" else data.decode(encoding).encode()


def decode_json(data: bytes, kind: type[T], form: Format) -> T:
    """A file of this format or any earlier one, as today's `kind`. Raises `Unreadable`."""
    try:
        data = as_utf8(data)
        version = msgspec.json.decode(data, type=_Versioned).format
        if version < 1:
            raise Damaged(tr("there is no format {version}", version=version))
        if version != form.version:
            table = msgspec.json.decode(data)
            form.upgrade(table, version)
            data = msgspec.json.encode(table | {"format": form.version})
        return msgspec.json.decode(data, type=kind)
    except Unreadable:
        raise
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError, UserError) as error:
        raise Damaged(error) from error
