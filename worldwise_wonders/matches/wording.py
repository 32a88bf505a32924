"""Small turns of English."""

import unicodedata
from collections.abc import Sequence


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if len(items) > 1 else "".join(items)


def listed_briefly(names: Sequence[str], room: int = 50) -> str:
    """As many names as fit in `room` letters, and a count of the rest."""
    shown = len(names)
    while shown > 1 and len(", ".join(names[:shown])) > room:
        shown -= 1
    return listed([*names[:shown], *([counted(len(names) - shown, "other")] if names[shown:] else [])])


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def about_km(km: float) -> str:
    """To two figures at most, which is all that a map of this scale can vouch for."""
    return "less than 1 km" if km < 1 else f"about {round(float(f'{km:.2g}')):,} km"


def do_not_touch(first: str, second: str, gap_km: float | None) -> str:
    apart = f": they are {about_km(gap_km)} apart" if gap_km else ""
    return sentence(f"{first} and {second} do not touch{apart}.")


def showable(text: str) -> str:
    """Without control characters."""
    return "".join(char for char in text if unicodedata.category(char) not in ("Cc", "Cs"))
