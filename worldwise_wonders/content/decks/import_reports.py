"""What `new-deck` tells the window that started it, as one line of JSON each."""

from msgspec import Struct


class Working(Struct, frozen=True, tag=True):
    doing: str
    share: float | None = None


class Choose(Struct, frozen=True, tag=True):
    subject: str
    """One "column", one "layer", one "encoding", or any number of "near misses"."""
    options: dict[str, str]


class Preview(Struct, frozen=True, tag=True):
    """The map as it was read, with y growing downward and a longer side of 1."""

    size: tuple[float, float]
    outlines: list[str]
    """As WKT."""
    labels: dict[str, tuple[float, float]]
    can_flip: bool
    encoding: str | None
    """If it is a guess."""
    readings: dict[str, str]
    """A few names as each encoding reads them."""


class Failed(Struct, frozen=True, tag=True):
    message: str


class Made(Struct, frozen=True, tag=True):
    deck_id: str
    recipe: str
    near_misses: list[str]
    corners: list[str]
    alone: list[str]
    notes: list[str]


Report = Working | Choose | Preview | Failed | Made
