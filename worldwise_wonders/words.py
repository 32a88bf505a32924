"""Every sentence that a user reads passes through here, as one whole message of a gettext catalogue.

A message is English with named placeholders: `tr("{name} passes.", name=name)`. Call `tr` when the words
are needed, never at import, so that they follow the language. A constant is a `Message`.
"""

import gettext
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from typing import Self

ENGLISH = "en"

_UNTRANSLATED = gettext.NullTranslations()
_catalogue = _UNTRANSLATED
_english_only = ContextVar("english_only", default=False)


def use(catalogue: gettext.NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


@contextmanager
def in_english() -> Iterator[None]:
    """For JSON, which is the same in every language. Other threads keep their language."""
    token = _english_only.set(True)
    try:
        yield
    finally:
        _english_only.reset(token)


def _current() -> gettext.NullTranslations:
    return _UNTRANSLATED if _english_only.get() else _catalogue


def language() -> str:
    """The catalogue's language code. Pictures with words in them are cached under it."""
    if type(_catalogue) is gettext.NullTranslations or _english_only.get():
        return ENGLISH
    return _catalogue.info().get("language") or type(_catalogue).__name__


def tr(message: str, /, **values: object) -> str:
    return _current().gettext(message).format_map(values)


def trn(one: str, many: str, count: int, /, **values: object) -> str:
    """The form that suits `count`, which fills the placeholder `{count}`."""
    return _current().ngettext(one, many, count).format_map({"count": count} | values)


def trc(context: str, message: str, /, **values: object) -> str:
    """For English that has several meanings, which another language may tell apart."""
    return _current().pgettext(context, message).format_map(values)


def translated(context: str, text: str) -> str:
    """Words from a data file, such as a place's name. They have no placeholders, so braces are plain text."""
    return _current().pgettext(context, text)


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


def listed(items: Sequence[str]) -> str:
    """As in "A, B and C"."""
    if len(items) < 2:
        return "".join(items)
    return tr("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])


def either(items: Sequence[str]) -> str:
    """As in "A, B or C"."""
    if len(items) < 2:
        return "".join(items)
    return tr("{others} or {last}", others=", ".join(items[:-1]), last=items[-1])


def any_of(items: Sequence[str]) -> str:
    """As in "A or B or C", for items that may hold commas."""
    return reduce(lambda others, last: either([others, last]), items)


def listed_briefly(names: Sequence[str], room: int = 50) -> str:
    """As many names as fit in `room` letters, and a count of the rest."""
    shown = len(names)
    while shown > 1 and len(", ".join(names[:shown])) > room:
        shown -= 1
    if shown == len(names):
        return listed(names)
    return trn(
        "{names} and {count} other",
        "{names} and {count} others",
        len(names) - shown,
        names=", ".join(names[:shown]),
    )
