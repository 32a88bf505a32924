"""Looks a message up in the catalogue, and fills in its placeholders."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from string import Formatter
from typing import Self

from worldwise_wonders.words.conventions import numeral, with_local_marks
from worldwise_wonders.words.current import ENGLISH, current


def tr(message: str, /, **values: object) -> str:
    return filled(current().catalogue.gettext(message), values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which fills the placeholder `{count}`."""
    written = numeral(count) if count >= 1000 else count
    return filled(current().catalogue.ngettext(one, many, count), {"count": written} | values)


def trc(context: str, message: str, /, **values: object) -> str:
    """For English that has several meanings, which another language may tell apart."""
    return filled(current().catalogue.pgettext(context, message), values)


def translated(context: str, text: str) -> str:
    """Words from a data file, such as a deck's title. They have no placeholders, so braces are plain text."""
    return current().catalogue.pgettext(context, text)


def filled(message: str, values: Mapping[str, object]) -> str:
    spoken = current()
    if spoken.code == ENGLISH or not values:
        return message.format_map(values)
    pieces: list[str] = []
    for before, name, form, conversion in _parsed(message):
        value = "" if name is None else _written(values[name], form or "", conversion)
        for liaison in spoken.liaisons:
            if before.lower().endswith(f"{liaison.word} ") and re.match(liaison.start, value):
                before = _joined(before, liaison.word, liaison.becomes)
        pieces += before, value
    return "".join(pieces)


def _written(value: object, form: str, conversion: str | None) -> str:
    text = format(Formatter().convert_field(value, conversion), form)
    return with_local_marks(text) if form and isinstance(value, int | float) else text


@lru_cache(maxsize=1024)
def _parsed(message: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(message))


def _joined(text: str, word: str, becomes: str) -> str:
    start, last = text[: -len(word) - 1], text[-len(word) - 1 :]
    if start[-1:].isalpha():
        return text
    return start + (becomes[:1].upper() + becomes[1:] if last[0].isupper() else becomes)


@dataclass(frozen=True, slots=True)
class Message:
    """A message that is translated each time that it is called."""

    english: str

    def __call__(self, **values: object) -> str:
        return tr(self.english, **values)


class Worded(StrEnum):
    """Ids that users read about. A member is written as `ID = "id", Message("Its words.")`."""

    _value_: str
    _message: Message

    def __new__(cls, value: str, message: Message | None = None) -> Self:
        # The default is for type checkers, which take `Worded("id")` for a call of this.
        assert message
        member = str.__new__(cls, value)
        member._value_, member._message = value, message
        return member

    @property
    def text(self) -> str:
        return self._message()
