"""What a match knows and its engine does not: who sits at the table, house rules, a pending answer."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace
from typing import TYPE_CHECKING, Any, Literal, TypeVar, get_args

from worldwise_wonders.content.user_text import shown_name
from worldwise_wonders.rules.seats import ComputerLevel
from worldwise_wonders.rules.wonders import options as wonders
from worldwise_wonders.rules.worldwise import state as worldwise
from worldwise_wonders.rules.worldwise.cards import MixName
from worldwise_wonders.words import Message, Worded

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

PlayerColour = Literal["red", "blue", "yellow", "green", "violet", "pink"]
Age = Literal["child", "teen", "adult"]  # P1: a human's level.
Character = Literal[
    "fox", "penguin", "lion", "frog", "octopus", "rabbit",
    "panda", "elephant", "koala", "toucan", "turtle", "giraffe",
]  # fmt: skip

AidsT = TypeVar("AidsT", bound="DataclassInstance")

_CHARACTER_OF_COLOUR: dict[PlayerColour, Character] = dict(
    zip(get_args(PlayerColour), get_args(Character), strict=False)
)


# Translators: teams are named after their characters.
_TEAMS = (
    Message("Foxes"),
    Message("Penguins"),
    Message("Lions"),
    Message("Frogs"),
    Message("Octopuses"),
    Message("Rabbits"),
)


def team_name(colour: PlayerColour) -> str:
    return _TEAMS[get_args(PlayerColour).index(colour)]()


@dataclass(frozen=True)
class OwnAids:
    """P1: the aids that a player has set one by one. None leaves an aid to their level.

    All but `read_aloud` are fields of one game's `Aids`. One that is only on or off needs no field here:
    `switches` holds it by its name.
    """

    read_aloud: bool | None = None
    continent_is_enough: bool | None = None
    four_countries: bool | None = None
    attempts: int | None = None
    joker_attempts: int | None = None
    joker_clues: bool | None = None
    nearness: wonders.Nearness | None = None
    hardest: int | None = None
    strike_one: bool | None = None
    joker_choices: bool | None = None
    half_distance: bool | None = None
    cards_dealt: int | None = None
    penalty: int | None = None
    hints: int | None = None
    switches: tuple[tuple[str, bool], ...] = ()

    def __post_init__(self) -> None:
        self.over(wonders.Aids())  # It refuses values that the game does not allow.

    def over(self, aids: AidsT) -> AidsT:
        chosen = {name: own for name in asdict(aids) if (own := self.get(name)) is not None}
        return replace(aids, **chosen)

    def get(self, name: str) -> Any:
        return getattr(self, name, dict(self.switches).get(name))

    def changed(self, **aids: Any) -> "OwnAids":
        switches = dict(self.switches) | {
            name: aids.pop(name) for name in list(aids) if not hasattr(self, name)
        }
        own = tuple(sorted(switch for switch in switches.items() if switch[1] is not None))
        return replace(replace(self, switches=own), **aids)


@dataclass(frozen=True)
class Seat:
    """`level` is None for a human. `matches.levels` gives the aids that come of `age` and `aids`.

    A `guest` has no profile and gets none: the seat was left unnamed, or its profile has been deleted.
    """

    name: str
    colour: PlayerColour
    level: ComputerLevel | None = None
    aids: OwnAids = field(default_factory=OwnAids)
    guest: bool = False
    age: Age = "adult"
    chosen_character: Character | None = None

    @property
    def shown_name(self) -> str:
        return shown_name(self.name)

    @property
    def character(self) -> Character:
        return self.chosen_character or _CHARACTER_OF_COLOUR[self.colour]

    @property
    def is_child(self) -> bool:
        return self.level is None and self.age == "child"

    @property
    def reads_aloud(self) -> bool:
        """Whether the game should speak for this player, under any preset."""
        wanted = self.is_child if self.aids.read_aloud is None else self.aids.read_aloud
        return wanted and self.level is None


@dataclass(frozen=True)
class HouseRules:
    """The house rules of WorldWise. The defaults are the Rulebook preset. With `family`, levels count."""

    wilds: MixName = "standard"
    options: worldwise.Options = field(default_factory=worldwise.Options)
    question_seconds: int = 2
    family: bool = False
    quick_for_children: bool = False
    journey_map: bool = False
    wide_seas: bool = False  # W29

    def wilds_for(self, seats: Iterable[Seat]) -> MixName:
        return "quick" if self.quick_for_children and any(seat.is_child for seat in seats) else self.wilds


# W27
FAMILY_RULES = HouseRules(
    options=worldwise.Options(reference_sides=worldwise.ReferenceSides.EXPERT),
    family=True,
    quick_for_children=True,
    journey_map=True,
    wide_seas=True,
)


@dataclass(frozen=True)
class Region:
    """W28: the part of a large deck around the place `centre`. If drawn `by_lot`, a rematch draws another."""

    centre: str
    by_lot: bool = False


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
