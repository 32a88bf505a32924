"""Lists and labels."""

from collections.abc import Sequence
from functools import reduce

from worldwise_wonders.words.messages import tr, trn


def listed(items: Sequence[str]) -> str:
    """As in "A, B and C"."""
    if len(items) < 2:
        return "".join(items)
    return tr("{others} and {last}", others=", ".join(items[:-1]), last=items[-1])


def either(items: Sequence[str]) -> str:
    """As in "A, B or C"."""
    if len(items) < 2:
        return "".join(items)
    return tr("{others} or {last}", others=", ".join(items[:-1]), last=items[-1])


def any_of(items: Sequence[str]) -> str:
    """As in "A or B or C", for items that may hold commas."""
    return reduce(lambda others, last: either([others, last]), items)


def listed_briefly(names: Sequence[str], room: int = 50) -> str:
    """As many names as fit in `room` letters, and a count of the rest."""
    shown = len(names)
    while shown > 1 and len(", ".join(names[:shown])) > room:
        shown -= 1
    if shown == len(names):
        return listed(names)
    return trn(
        "{names} and {count} other",
        "{names} and {count} others",
        len(names) - shown,
        names=", ".join(names[:shown]),
    )


def labelled(label: str, text: str) -> str:
    """As in "Ada: Peru". French puts a space before the colon."""
    return tr("{label}: {text}", label=label, text=text)
