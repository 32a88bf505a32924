"""Who sits at the table, and the house rules they chose."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from msgspec import Meta

from worldwise_wonders.content.user_text import shown_name
from worldwise_wonders.rules.wonders.options import Aids
from worldwise_wonders.rules.worldwise.state import Options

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
    """Those of WorldWise."""

    wilds: Literal["standard", "quick", "few"] = "standard"
    options: Options = field(default_factory=Options)
    question_seconds: Annotated[int, Meta(ge=1, le=10)] = 2
