"""Where a scene can ask to go. The loop's router turns a route into a scene, so no area imports another."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from worldwise_wonders.matches.match import AnyMatch


class ToTitle:
    pass


class ToSettings:
    pass


class ToSavedGames:
    pass


class ToExplore:
    pass


class Quit:
    """Asks first if anything would be lost."""


@dataclass(frozen=True)
class ToSetUp:
    game: str
    deck: str | None = None  # The id of a deck to choose.
    file: Path | None = None  # A dropped file of the game's own kind, such as a question pack.
    opponent: str | None = None  # Offers a novice computer of this name. Empty for its default name.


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
class ToMapImport:
    path: Path


Route = (
    ToTitle
    | ToSettings
    | ToSavedGames
    | ToExplore
    | Quit
    | ToSetUp
    | ToDeck
    | ToTable
    | ToSave
    | ToLesson
    | ToReview
    | ToMapImport
)
