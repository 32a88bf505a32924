"""The built board of Wonders: where it is kept, and its layout on the world plane."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from worldwise_wonders.content import formats
from worldwise_wonders.content.user_file import located, unremovable
from worldwise_wonders.content.world.world_plane import XY
from worldwise_wonders.errors import UserError
from worldwise_wonders.held_files import patiently
from worldwise_wonders.paths import MAPS, user_home
from worldwise_wonders.rules.wonders.track import Continent, Track
from worldwise_wonders.words import tr

T = TypeVar("T")

BOARD_FILE = "board.json"
COUNTRIES_FILE = "countries.json"
SHAPES_FILE = "shapes.npz"
RELIEF_FILE = "relief.jpg"
FILES = (COUNTRIES_FILE, SHAPES_FILE, RELIEF_FILE, BOARD_FILE)
BUNDLED = MAPS / "wonders" / "board"

# Sizes on the world plane. In the smallest window, one unit is 2.7 pixels.
SPACE_RADIUS = 4.3
QUESTION_RADIUS = 10.5
SQUARE_SIZE = 5.4
SPINNER_RADIUS = 31.0
DIE_SIZE = 15.0

Line = tuple[XY, ...]


@dataclass(frozen=True, slots=True)
class Label:
    text: str
    at: XY


@dataclass(frozen=True, slots=True)
class Board:
    """`spaces` are centres, by space number. `trays` are the middles of the rows of waiting pieces.

    `steps` has, for each route, the line from each space to the next; `flights` has one line for each flight.
    A line across the Pacific is not cut: its x runs on past the edge of the plane.
    """

    track: Track
    spaces: tuple[XY, ...]
    steps: tuple[tuple[Line, ...], ...]
    flights: tuple[Line, ...]
    trays: dict[Continent, XY]
    spinner: XY
    die: XY
    title: XY
    compass: XY
    oceans: tuple[Label, ...]
    format: int = formats.BOARD.version
    rebuilt: bool = False


def rebuilt_folder() -> Path:
    return user_home() / "board"


def board_folder() -> Path:
    """The user's rebuilt board if there is one, or else the bundled one."""
    return rebuilt_folder() if (rebuilt_folder() / BOARD_FILE).is_file() else BUNDLED


def damaged(path: Path, cause: object) -> UserError:
    # Translators: "build board" is a command, and stays in English.
    problem = tr("cannot be read ({reason}). Reset the board, or run: build board", reason=cause)
    return UserError(located(path, problem))


def read_built(path: Path, kind: type[T], form: formats.Format = formats.BOARD) -> T:
    """One of the board's JSON files."""
    try:
        return formats.decode_json(patiently(path.read_bytes), kind, form)
    except OSError as error:
        raise damaged(path, error) from error
    except formats.Unreadable as error:
        raise damaged(path, error) from error


def refuse_if_newer(folder: Path) -> None:
    """The board's format is that of its whole folder. Damage to its own file does not spoil the others."""
    try:
        formats.decode_json((folder / BOARD_FILE).read_bytes(), Board, formats.BOARD)
    except formats.Newer as error:
        raise damaged(folder / BOARD_FILE, error) from error
    except (OSError, formats.Unreadable):
        return


def read_world(read: Callable[[Path], T]) -> T:
    """The shapes or relief of the board in use. All builds have the same, so the bundled can stand in."""
    folder = board_folder()
    try:
        return read(folder)
    except UserError:
        refuse_if_newer(folder)
        return read(BUNDLED)


def load_board() -> Board:
    folder = board_folder()
    board = read_built(folder / BOARD_FILE, Board)
    track = board.track
    found = len(board.spaces), [len(route) + 1 for route in board.steps], len(board.flights), len(board.trays)
    if found != (len(track.kinds), list(map(len, track.chains)), len(track.flights), len(Continent)):
        raise damaged(folder / BOARD_FILE, tr("its spaces do not match its routes"))
    return replace(board, rebuilt=folder != BUNDLED)


def reset_board() -> None:
    """Go back to the bundled board."""
    try:
        for name in reversed(FILES):
            (rebuilt_folder() / name).unlink(missing_ok=True)
    except OSError as error:
        raise UserError(unremovable(error.filename, error)) from error
