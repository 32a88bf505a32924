"""Small turns of English."""


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def about_km(km: float) -> str:
    """To two figures at most, which is all that a map of this scale can vouch for."""
    return "less than 1 km" if km < 1 else f"about {round(float(f'{km:.2g}')):,} km"


def do_not_touch(first: str, second: str, gap_km: float | None) -> str:
    apart = f": they are {about_km(gap_km)} apart" if gap_km else ""
    return sentence(f"{first} and {second} do not touch{apart}.")
