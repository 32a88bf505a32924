"""Seats and their aids, as saves, settings and profiles hold them."""

from typing import Literal

from msgspec import Struct

from worldwise_wonders.rules.wonders.options import Aids, Nearness
from worldwise_wonders.storage.records.codes import Codes
from worldwise_wonders.storage.table import Seat

ColourCode = Literal["red", "blue", "yellow", "green", "violet", "pink"]
_LevelCode = Literal["novice", "regular", "expert"]
_NearnessCode = Literal["card", "exact", "generous"]

_NEARNESS = Codes[Nearness, _NearnessCode](
    {Nearness.CARD: "card", Nearness.EXACT: "exact", Nearness.GENEROUS: "generous"}
)


class AidsRecord(Struct, frozen=True):
    continent_is_enough: bool = False
    four_countries: bool = False
    attempts: int = 2
    joker_attempts: int = 1
    joker_clues: bool = False
    nearness: _NearnessCode = "card"

    @classmethod
    def of(cls, aids: Aids) -> "AidsRecord":
        return cls(
            aids.continent_is_enough,
            aids.four_countries,
            aids.attempts,
            aids.joker_attempts,
            aids.joker_clues,
            _NEARNESS.code(aids.nearness),
        )

    def restored(self) -> Aids:
        return Aids(
            continent_is_enough=self.continent_is_enough,
            four_countries=self.four_countries,
            attempts=self.attempts,
            joker_attempts=self.joker_attempts,
            joker_clues=self.joker_clues,
            nearness=_NEARNESS.member(self.nearness),
        )


class SeatRecord(Struct, frozen=True):
    name: str
    colour: ColourCode
    level: _LevelCode | None = None
    aids: AidsRecord = AidsRecord()
    guest: bool = False

    @classmethod
    def of(cls, seat: Seat) -> "SeatRecord":
        return cls(seat.name, seat.colour, seat.level, AidsRecord.of(seat.aids), seat.guest)

    def restored(self) -> Seat:
        return Seat(
            name=self.name, colour=self.colour, level=self.level, aids=self.aids.restored(), guest=self.guest
        )
