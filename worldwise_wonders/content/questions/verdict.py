"""What the judge says of an answer."""

from enum import IntEnum


class Verdict(IntEnum):
    """Best first. The players decide a close answer; an unclear one is asked for again."""

    RIGHT = 1
    CLOSE = 2
    WRONG = 3
    UNCLEAR = 4


def right_if(is_right: bool) -> Verdict:
    return Verdict.RIGHT if is_right else Verdict.WRONG
