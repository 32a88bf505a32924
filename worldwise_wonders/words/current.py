"""The language in use: the window's, or for a while another, such as a phone's."""

import gettext
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import ParamSpec, TypeVar

ENGLISH = "en"

P = ParamSpec("P")
T = TypeVar("T")


@dataclass(frozen=True)
class Liaison:
    """A `word` that `becomes` another before a value with this `start`, as "y" does in "España e Italia"."""

    word: str
    start: str
    becomes: str


@dataclass(frozen=True, eq=False)
class Language:
    """`code` is that of its sentences, and `names_code` that of its places' names.

    `names` and `forms` go by context, and then by English name. `locale` is Babel's, for numbers and dates.
    `letters` are those that sort as letters of their own, each with the one that it follows.
    """

    code: str = ENGLISH
    names_code: str = ENGLISH
    catalogue: gettext.NullTranslations = field(default_factory=gettext.NullTranslations)
    names: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    forms: Mapping[str, Mapping[str, Mapping[str, str]]] = field(default_factory=dict)
    locale: str = "en_GB"
    letters: Mapping[str, str] = field(default_factory=dict)
    liaisons: tuple[Liaison, ...] = ()
    thousands: str = ""  # What sets them apart, where that is not Babel's sign.

    @property
    def id(self) -> str:
        """As `--language` takes it: "de", or "de+tr" for German with Turkish names."""
        return self.code if self.code == self.names_code else f"{self.code}+{self.names_code}"


_in_use = _english = Language()
_for_a_while: ContextVar[Language | None] = ContextVar("language", default=None)


def use(chosen: Language) -> None:
    global _in_use
    _in_use = chosen


def current() -> Language:
    return _for_a_while.get() or _in_use


def language() -> str:
    """The id of the language in use. Pictures with words in them are cached under it."""
    return current().id


@contextmanager
def speaking(chosen: Language) -> Iterator[None]:
    """Other threads keep their language."""
    token = _for_a_while.set(chosen)
    try:
        yield
    finally:
        _for_a_while.reset(token)


def in_english() -> AbstractContextManager[None]:
    """For JSON and stored text, which are the same in every language."""
    return speaking(_english)


def pinned(job: Callable[P, T]) -> Callable[P, T]:
    """For another thread. The job runs in the language that is in use now, even if that changes meanwhile."""
    chosen = current()

    def run(*arguments: P.args, **named: P.kwargs) -> T:
        with speaking(chosen):
            return job(*arguments, **named)

    return run
