"""What every engine has in common."""

from dataclasses import dataclass
from typing import Protocol, TypeVar

from worldwise_wonders.errors import UserError
from worldwise_wonders.words import Worded

ActionT_contra = TypeVar("ActionT_contra", contravariant=True)
EventT = TypeVar("EventT")


class IllegalActionError(UserError):
    """The action was refused and nothing changed. `reason` is an id, and `reason.text` its words."""

    def __init__(self, reason: Worded) -> None:
        super().__init__(reason.text)
        self.reason = reason


@dataclass(frozen=True, slots=True)
class Outcome:
    """Who won (several seats share a win), and the id of the way that the game ended."""

    winners: tuple[int, ...]
    reason: str


class Engine(Protocol[ActionT_contra, EventT]):
    """Each game's class `Game`. Its `state` is plain dataclasses, and is all there is to save."""

    @property
    def actor(self) -> int:
        """The seat that the game waits for."""

    @property
    def outcome(self) -> Outcome | None: ...

    def refusal(self, action: ActionT_contra) -> Worded | None:
        """Why `action` is not allowed now, or None if it is."""

    def apply(self, action: ActionT_contra) -> list[EventT]:
        """Carry out `action` and say what happened, or raise `IllegalActionError` and change nothing."""
