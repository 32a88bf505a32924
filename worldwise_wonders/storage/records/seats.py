"""Seats and their aids, as saves, settings and profiles hold them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from worldwise_wonders.rules.wonders.options import Nearness
from worldwise_wonders.storage.records.codes import Codes
from worldwise_wonders.storage.table import OwnAids, Seat

ColourCode = Literal["red", "blue", "yellow", "green", "violet", "pink"]
AgeCode = Literal["child", "teen", "adult"]
CharacterCode = Literal[
    "fox", "penguin", "lion", "frog", "octopus", "rabbit",
    "panda", "elephant", "koala", "toucan", "turtle", "giraffe",
]  # fmt: skip
_LevelCode = Literal["novice", "regular", "expert"]
NearnessCode = Literal["card", "exact", "generous"]

NEARNESS = Codes[Nearness, NearnessCode](
    {Nearness.CARD: "card", Nearness.EXACT: "exact", Nearness.GENEROUS: "generous"}
)


class OwnAidsRecord(Struct, frozen=True, omit_defaults=True):
    read_aloud: bool | None = None
    continent_is_enough: bool | None = None
    four_countries: bool | None = None
    attempts: int | None = None
    joker_attempts: int | None = None
    joker_clues: bool | None = None
    nearness: NearnessCode | None = None
    hardest: int | None = None
    strike_one: bool | None = None
    joker_choices: bool | None = None
    half_distance: bool | None = None
    cards_dealt: Annotated[int, Meta(ge=1, le=20)] | None = None
    penalty: Annotated[int, Meta(ge=1, le=2)] | None = None
    hints: Annotated[int, Meta(ge=0, le=9)] | None = None
    switches: tuple[tuple[str, bool], ...] = ()

    @classmethod
    def of(cls, aids: OwnAids) -> "OwnAidsRecord":
        return cls(
            read_aloud=aids.read_aloud,
            continent_is_enough=aids.continent_is_enough,
            four_countries=aids.four_countries,
            attempts=aids.attempts,
            joker_attempts=aids.joker_attempts,
            joker_clues=aids.joker_clues,
            nearness=NEARNESS.code(aids.nearness) if aids.nearness else None,
            hardest=aids.hardest,
            strike_one=aids.strike_one,
            joker_choices=aids.joker_choices,
            half_distance=aids.half_distance,
            cards_dealt=aids.cards_dealt,
            penalty=aids.penalty,
            hints=aids.hints,
            switches=aids.switches,
        )

    def restored(self) -> OwnAids:
        return OwnAids(
            read_aloud=self.read_aloud,
            continent_is_enough=self.continent_is_enough,
            four_countries=self.four_countries,
            attempts=self.attempts,
            joker_attempts=self.joker_attempts,
            joker_clues=self.joker_clues,
            nearness=NEARNESS.member(self.nearness) if self.nearness else None,
            hardest=self.hardest,
            strike_one=self.strike_one,
            joker_choices=self.joker_choices,
            half_distance=self.half_distance,
            cards_dealt=self.cards_dealt,
            penalty=self.penalty,
            hints=self.hints,
            switches=self.switches,
        )


class SeatRecord(Struct, frozen=True):
    name: str
    colour: ColourCode
    level: _LevelCode | None = None
    aids: OwnAidsRecord = OwnAidsRecord()
    guest: bool = False
    age: AgeCode = "adult"
    character: CharacterCode | None = None

    @classmethod
    def of(cls, seat: Seat) -> "SeatRecord":
        aids = OwnAidsRecord.of(seat.aids)
        return cls(seat.name, seat.colour, seat.level, aids, seat.guest, seat.age, seat.chosen_character)

    def restored(self) -> Seat:
        return Seat(
            name=self.name,
            colour=self.colour,
            level=self.level,
            aids=self.aids.restored(),
            guest=self.guest,
            age=self.age,
            chosen_character=self.character,
        )
