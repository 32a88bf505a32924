"""What both engines have in common.

Each game is a class `Game` with `state` (plain dataclasses, all there is to save), `actor`,
`legal_actions()`, `refusal(action)`, `apply(action)`, `view(seat)` and `outcome`.
"""

from dataclasses import dataclass

from worldwise_wonders.errors import UserError
from worldwise_wonders.words import Worded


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
