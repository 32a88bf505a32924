"""Q3: what can be chosen for a quiz."""

from dataclasses import dataclass

MAX_PLAYERS = 6
MAX_WITH_PHONES = 60
TRIES_ALONE = 3  # Q5
QUICK_SECONDS = 5
AS_WRITTEN = -1
"""As a time limit: that which a user's list gives for each question."""


@dataclass(frozen=True, slots=True)
class Options:
    """`count` is None for every question, and `seconds` is 0 for no limit.

    `on_map` and `borrow_choices` are for the rows of a user's list that give no wrong answers. Those are
    otherwise typed. With `in_teams`, the players of each colour are a team, and all of them answer.
    """

    count: int | None = 10
    seconds: int = 0
    bonus: bool = False
    typed: bool = False
    seas: bool = True
    on_map: bool = True
    borrow_choices: bool = False
    in_teams: bool = False
