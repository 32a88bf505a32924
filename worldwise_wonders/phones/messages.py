"""What a phone and the computer say to each other, as JSON. page/messages.d.ts has the same shapes."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from worldwise_wonders.phones.limits import LONGEST_MESSAGE
from worldwise_wonders.words import ENGLISH, Message, Worded

_Short = Annotated[str, Meta(max_length=100)]
_Share = Annotated[float, Meta(ge=0, le=1)]

Point = tuple[float, float]
"""On a picture, as shares of its width and height."""


class _FromPhone(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower):
    pass


class Hello(_FromPhone, frozen=True):
    """The phone draws its own token, so that saying this twice makes one player. It alone gets back in."""

    token: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    code: _Short | None = None
    name: _Short = ""
    language: _Short = ""  # Empty for that of the big screen.


class Act(_FromPhone, frozen=True):
    """Takes the option, or fills in the blank, with this `id` on the page that had this `stamp`."""

    number: Annotated[int, Meta(ge=0, le=2**31)]
    stamp: _Short
    id: _Short
    text: Annotated[str, Meta(max_length=400)] = ""
    at: tuple[_Share, _Share] | None = None


class Leave(_FromPhone, frozen=True):
    pass


class Ping(_FromPhone, frozen=True):
    """A page cannot see the protocol's own pings."""


_reader = msgspec.json.Decoder(Hello | Act | Leave | Ping)


def read(data: str | bytes) -> Hello | Act | Leave | Ping | None:
    """None for anything else."""
    try:
        message: Hello | Act | Leave | Ping = _reader.decode(data[: LONGEST_MESSAGE + 1])
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    return message if len(data) <= LONGEST_MESSAGE else None


class _Part(Struct, omit_defaults=True):
    pass


Look = Literal["plain", "main", "quiet", "alarm", "choice"]


class Button(_Part):
    """One that lies `at` a point is also marked on the page's map, with its `number`.

    The mark of one that `spends` something of the player's has another colour.
    """

    id: str
    label: str
    look: Look = "plain"
    refusal: str = ""
    number: int = 0
    at: Point | None = None
    spends: bool = False


class Card(_Part):
    """It has either the address of its `back`, or a button that will `turn` it over, or neither."""

    name: str
    picture: str
    play: Button
    lit: bool = False
    back: str = ""
    turn: Button | None = None


class Field(_Part):
    """Text to type, a point of the page's map, or one of the `names` (each an id and its words).

    A "map" point is sent once it is confirmed, and a "tap" at once.
    """

    id: str
    label: str
    form: Literal["text", "map", "tap", "list"]
    names: list[tuple[str, str]] = []
    longest: int = 0


class Map(_Part):
    picture: str
    label: str
    here: Point | None = None
    pins: list[Point] = []


class Page(Struct, omit_defaults=True, tag="page"):
    """All that one phone shows. `stamp` changes whenever a move made from this page would be out of date.

    `seconds` are those left and those allowed. While there is a reason to `wait`, nothing can be done.
    """

    name: str
    headline: str
    advice: str = ""
    stamp: str = ""
    portrait: str = ""
    colour: str = ""
    score: str = ""
    tone: Literal["", "turn", "right", "wrong"] = ""
    title: str = ""
    question: str = ""
    note: str = ""
    map: Map | None = None
    fields: list[Field] = []
    buttons: list[Button] = []
    cards: list[Card] = []
    seconds: tuple[float, float] | None = None
    wait: str = ""
    may_leave: bool = False
    language: str = ENGLISH


class Done(Struct, tag="done"):
    """The reply to an `Act`. With no `refusal`, the referee has it."""

    number: int
    refusal: str = ""


class Pong(Struct, tag="pong"):
    pass


class Goodbye(Worded):
    """Why a connection is closed. The page does not then come back by itself."""

    STRANGER = "stranger", Message("You are no longer in the room. Its code is on the big screen.")
    WRONG_CODE = "wrong_code", Message("That is not the room’s code. It is on the big screen.")
    GUESSING = "guessing", Message("Too many wrong codes. Wait a few seconds, then try again.")
    NO_NAME = "no_name", Message("Type a name first.")
    LONG_NAME = "long_name", Message("That name is too long.")
    NAME_TAKEN = "name_taken", Message("Somebody here has that name. Choose another.")
    FULL = "full", Message("The room is full.")
    CLOSED = "closed", Message("The host has closed the room. Thanks for playing!")
    ELSEWHERE = "elsewhere", Message("You are playing in another tab. Join again to play in this one.")
    TOO_FAST = "too_fast", Message("That was too much at once. Join again to go on.")
    GARBLED = "garbled", Message("The game did not understand this page. Load it again.")


class Bye(Struct, tag="bye"):
    reason: str
    text: str

    @classmethod
    def of(cls, why: Goodbye) -> "Bye":
        return cls(why.value, why.text)


ToPhone = Page | Done | Pong | Bye
