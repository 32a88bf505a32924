"""What a match knows and its engine does not: who sits at the table, house rules, a pending answer."""

from dataclasses import dataclass, field
from typing import Literal

from worldwise_wonders.content.user_text import shown_name
from worldwise_wonders.rules.wonders.options import Aids
from worldwise_wonders.rules.worldwise.state import Options
from worldwise_wonders.words import Message, Worded

PlayerColour = Literal["red", "blue", "yellow", "green", "violet", "pink"]
ComputerLevel = Literal["novice", "regular", "expert"]


@dataclass(frozen=True)
class Seat:
    """`level` is None for a human. `aids` are a player's own rules in Wonders.

    A `guest` has no profile and gets none: the seat was left unnamed, or its profile has been deleted.
    """

    name: str
    colour: PlayerColour
    level: ComputerLevel | None = None
    aids: Aids = field(default_factory=Aids)
    guest: bool = False

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)


@dataclass(frozen=True)
class HouseRules:
    """The house rules of WorldWise."""

    wilds: Literal["standard", "quick", "few"] = "standard"
    options: Options = field(default_factory=Options)
    question_seconds: int = 2


class Remark(Worded):
    """Why a verdict is not what the answer alone would suggest."""

    BY_CONTINENT = "by_continent", Message("The right continent is enough.")
    OVERRULED = "overruled", Message("The table has overruled.")


@dataclass(frozen=True)
class Reply:
    """An answer in Wonders that has been given, but that the table may still overrule.

    `right` is None until a spoken answer is marked. `country` is the code of the country answered.
    Once the answer has been seen, a miss is final.
    """

    right: bool | None
    said: str = ""
    choice: int | None = None
    country: str | None = None
    remark: Remark | None = None
    answer_seen: bool = False
