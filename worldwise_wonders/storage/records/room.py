"""The phones' room, as a save holds it, so that they find their seats when the game goes on."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

StandingCode = Literal["playing", "knocking", "at_screen", "removed"]


class MemberRecord(Struct, frozen=True):
    """`key` is a hash of the phone's token, so the file lets nobody into a seat."""

    key: str
    name: str
    standing: StandingCode


class RoomRecord(Struct, frozen=True):
    code: str
    host: str
    port: Annotated[int, Meta(ge=1, le=65535)]
    members: tuple[MemberRecord, ...]
