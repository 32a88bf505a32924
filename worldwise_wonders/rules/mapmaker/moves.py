"""Mapmaker's actions, its events, and why an action may be refused."""

from dataclasses import dataclass
from enum import Enum, auto

from worldwise_wonders.words import Message, Worded


@dataclass(frozen=True, slots=True)
class Take:
    """M2. Taking another card puts the first one back, and rubs out its marks. So does taking none."""

    card: str | None


@dataclass(frozen=True, slots=True)
class Mark:
    """M2. Marking a place again rubs the mark out."""

    place: str


@dataclass(frozen=True, slots=True)
class Finish:
    """The marks are final."""


@dataclass(frozen=True, slots=True)
class Call:
    """M3. With no place, the player makes no call."""

    place: str | None


@dataclass(frozen=True, slots=True)
class SetAids:
    """P1: a change of level in mid-game."""

    seat: int
    free_mark: bool
    shown_where: bool


Action = Take | Mark | Finish | Call | SetAids


class Verdict(Enum):
    RIGHT = auto()
    WRONG = auto()
    FORGIVEN = auto()  # A Child's first wrong mark.
    CLOSE = auto()  # M6: only a ruling of ours keeps the two apart.
    MISSED = auto()  # A border that nobody named.


@dataclass(frozen=True, slots=True)
class Finding:
    """What came of one mark, call or missed border. `seat` is whose it was."""

    place: str
    seat: int
    verdict: Verdict

    @property
    def points(self) -> int:
        return (self.verdict is Verdict.RIGHT) - (self.verdict is Verdict.WRONG)

    @property
    def touches(self) -> bool:
        return self.verdict in (Verdict.RIGHT, Verdict.MISSED)


@dataclass(frozen=True, slots=True)
class Taken:
    seat: int
    card: str | None
    shown_where: bool


@dataclass(frozen=True, slots=True)
class Marked:
    seat: int
    marks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Finished:
    seat: int
    card: str
    marks: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Called:
    seat: int
    place: str | None


@dataclass(frozen=True, slots=True)
class Landed:
    """M4. `findings` are those of the marks, then of the calls, then the missed borders."""

    seat: int
    card: str
    findings: tuple[Finding, ...]

    @property
    def is_perfect(self) -> bool:
        """There were borders, and the player on turn marked just those."""
        return {(it.seat, it.verdict) for it in self.findings} == {(self.seat, Verdict.RIGHT)}

    def points(self, seat: int) -> int:
        return sum(it.points for it in self.findings if it.seat == seat)


@dataclass(frozen=True, slots=True)
class AidsSet:
    seat: int


Event = Taken | Marked | Finished | Called | Landed | AidsSet


class Refusal(Worded):
    GAME_OVER = "game_over", Message("The game is over.")
    NOT_IN_ROW = "not_in_row", Message("That card is not in the row.")
    IN_HAND = "in_hand", Message("You hold this card. Mark on the map what it touches.")
    NO_CARD = "no_card", Message("Take a card first.")
    NOT_ON_MAP = "not_on_map", Message("That place is not on the map yet.")
    CALLING = "calling", Message("The marks are final. Now the others may call.")
    NOT_CALLING = "not_calling", Message("Calls come once the marks are final.")
    CLAIMED = "claimed", Message("That place has been marked or called already.")
    NO_SUCH_SEAT = "no_such_seat", Message("Nobody sits there.")
