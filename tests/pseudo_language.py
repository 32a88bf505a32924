"""A made-up language, 40% longer than English, in which every word that was translated has an accent.

"Play {card}" becomes "[Pḷåý {card} ḏōṟ]". It knows only the messages that the catalogue tool finds.
"""

import math
import re
from itertools import cycle, islice

from babel.messages import Catalog
from babel.messages.pofile import write_po

from tools.messages import extract
from worldwise_wonders.art.style import SANS
from worldwise_wonders.art.text.layout import width_of
from worldwise_wonders.content.catalogues import MESSAGES, PLACES, forms_in
from worldwise_wonders.content.decks.place import usually_takes_the
from worldwise_wonders.content.local_names import names_in
from worldwise_wonders.words import ENGLISH, PLACE
from worldwise_wonders.words.places import ANY_NAME, ANY_PLACE

CODE, GROWTH = "xx", 1.4


def _both_cases(letters):
    return letters + letters.upper()


# The bundled fonts have no accented b, f, p, q, v or x.
_PLAIN, _ACCENTED = _both_cases("acdeghijklmnorstuwyz"), _both_cases("åċḍěġḥíĵķḷṃñőṛšṭůŵýž")
_FILLER = "ḏōṟēṉ śāḻīṯ ćūṉḏā ṯēḻōś "  # It shares no letter with the rest, so that it can be taken out again.
_FILLING = "".join(set(_both_cases(_FILLER)) - {" "})
_ACCENT, _UNACCENT = str.maketrans(_PLAIN, _ACCENTED), str.maketrans(_ACCENTED, _PLAIN)
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")
_WORD = re.compile(r"[^\W\d_]{2,}")


def pseudo(english):
    """Longer by `GROWTH` at least, both in letters and in width."""
    pieces = _PLACEHOLDER.split(english)
    pieces[::2] = (_WORD.sub(_accented, piece) for piece in pieces[::2])
    text = "".join(pieces)
    extra = max(0, math.ceil(len(english) * GROWTH) - len(text) - 2)
    while _width(made := f"[{text}{_filler(extra)}]") < GROWTH * _width(english):
        extra += 1
    return made


def to_english(text):
    """Undoes `pseudo`, wherever in the text it has been applied."""
    return re.sub(f" ?[{_FILLING}]+|[][]", "", text).translate(_UNACCENT)


def plain_words(text):
    """Those that have not been through `pseudo`. A lone letter is no word: it may name a key."""
    return [word for word in _WORD.findall(text) if not set(word) & set(_ACCENTED + _FILLING)]


def write_language(folder):
    """Its files, as a translator would leave them."""
    messages, places = Catalog(locale="en_GB", fuzzy=False), Catalog(locale="en_GB", fuzzy=False)
    for message in extract():
        if message.context == "forms":
            messages.add(message.id, f"the: {pseudo(forms_in(message.id)['the'])}", context=message.context)
        elif message.id:
            strings = tuple(map(pseudo, message.id)) if message.pluralizable else pseudo(message.id)
            messages.add(message.id, strings, context=message.context)
    places.add(ANY_NAME, f"the: {ANY_NAME}", context=ANY_PLACE)
    for context in (PLACE, "place in united-states", "city", "river"):
        for name in names_in(ENGLISH)[context]:
            the = f"the {name}" if usually_takes_the(name, "sea" if " " in name else "country") else name
            places.add(name, f"name: {pseudo(name)}\nthe: {pseudo(the)}", context=context)
    folder.mkdir(parents=True)
    for name, catalogue in ((MESSAGES, messages), (PLACES, places)):
        with (folder / name).open("wb") as file:
            write_po(file, catalogue)


def _accented(word):
    accented = word[0].translate(_ACCENT)
    return accented if accented != word[0] else accented + _FILLER[1]


def _filler(length):
    """A letter or two lengthen the last word. More make words of their own."""
    letters = "".join(islice(cycle(_FILLER), length))
    letters = " " + letters[:-1] if length > 2 else letters
    return re.sub(" $", _FILLER[1], letters)


def _width(text):
    return width_of(text.replace("\n", " "), SANS)
