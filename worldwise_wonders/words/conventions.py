"""Numbers, dates and the order of the alphabet, as the language in use has them.

Babel is imported when first needed, since the engines use this package too.
"""

import unicodedata
from datetime import date

from worldwise_wonders.words.current import ENGLISH, current


def numeral(number: float) -> str:
    """With its thousands set apart: "8,849" or "8.849"."""
    return with_local_marks(f"{number:,.12g}")


def with_local_marks(number: str) -> str:
    """For a number as Python writes it."""
    if current().code == ENGLISH:
        return number
    from babel.numbers import get_decimal_symbol, get_group_symbol

    # The fonts have no narrow space.
    group = current().thousands or get_group_symbol(current().locale).replace("\u202f", "\u00a0")
    return number.translate({ord(","): group, ord("."): get_decimal_symbol(current().locale)})


def long_date(day: date) -> str:
    from babel.dates import format_date

    return format_date(day, "long", current().locale)


def alphabetical(name: str) -> tuple[str, str]:
    """A key to sort by. Capitals, accents and punctuation only break ties."""
    letters = unicodedata.normalize("NFC", name).casefold()
    for order, (letter, follows) in enumerate(current().letters.items()):
        letters = letters.replace(letter, follows + chr(0x20000 + order))  # That sorts after every alphabet.
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", letters))), name
