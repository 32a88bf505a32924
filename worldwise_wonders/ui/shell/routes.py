"""Where a scene can ask to go. The loop's router turns a route into a scene, so no area imports another."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from worldwise_wonders.art.printing.document import Paper, Printout, Progress
    from worldwise_wonders.matches.match import AnyMatch
    from worldwise_wonders.storage.table import Seat


class ToTitle:
    pass


class ToLanguage:
    pass


class ToSettings:
    pass


class ToAbout:
    pass


class ToSavedGames:
    pass


@dataclass(frozen=True)
class ToExplore:
    practise: str | None = None  # The name of a profile whose practice begins at once.


class Quit:
    """Asks first if anything would be lost."""


@dataclass(frozen=True)
class ToSetUp:
    game: str
    deck: str | None = None  # The id of a deck to choose.
    file: Path | None = None  # A dropped file of the game's own kind, such as a question pack.
    opponent: Seat | None = None  # A computer to offer the second seat to.


@dataclass(frozen=True)
class ToDeck:
    """The set-up of the first game that is played with decks, with this deck chosen."""

    deck: str


@dataclass(frozen=True)
class ToTable:
    """Start a match, in a save of its own."""

    match: AnyMatch


@dataclass(frozen=True)
class ToSave:
    """Go on with a saved game."""

    path: Path


@dataclass(frozen=True)
class ToLesson:
    game: str


@dataclass(frozen=True)
class ToReview:
    match: AnyMatch


@dataclass(frozen=True)
class ToResults:
    game: str


@dataclass(frozen=True)
class PrintJob:
    """Something to print. `id` is part of its button's key, and `make` runs on another thread."""

    id: str
    title: str
    about: str
    file_name: str
    make: Callable[[Paper, Progress], Printout]
    has_colour: bool = True


@dataclass(frozen=True)
class ToPrint:
    jobs: Sequence[PrintJob]


@dataclass(frozen=True)
class ToPhones:
    """Open the room, and show how to join it. With `deal`, a game for so many `seats` starts from there."""

    deal: Callable[[list[str]], AnyMatch] | None = None
    seats: range = range(0)


@dataclass(frozen=True)
class ToMapImport:
    path: Path


Route = (
    ToTitle
    | ToSettings
    | ToAbout
    | ToLanguage
    | ToSavedGames
    | ToExplore
    | Quit
    | ToSetUp
    | ToDeck
    | ToTable
    | ToSave
    | ToLesson
    | ToReview
    | ToResults
    | ToPrint
    | ToPhones
    | ToMapImport
)
