"""A computer player of Quiz. It knows no geography: its level sets how often it is right."""

from collections.abc import Sequence

from worldwise_wonders.opponents.fixed_chance import fixed_chance
from worldwise_wonders.rules.seats import ComputerLevel

_RIGHT = {"novice": 0.45, "regular": 0.65, "expert": 0.9}


def quiz_answer(level: ComputerLevel, right: str, wrong: Sequence[str], *moment: object) -> str:
    """Empty if it misses and has no wrong answer to give."""
    if fixed_chance("quiz", *moment) < _RIGHT[level]:
        return right
    return wrong[int(fixed_chance("wrong", *moment) * len(wrong))] if wrong else ""
