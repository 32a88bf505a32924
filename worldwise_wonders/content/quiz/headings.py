"""Reads the headings of a user's quiz by their meaning, whichever program's template they come from."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from unicodedata import normalize

from worldwise_wonders.content.names import words
from worldwise_wonders.content.questions.sheets.grid import Cell

_LONGEST_HEADING = 160


class Role(Enum):
    NUMBER = auto()
    QUESTION = auto()
    RIGHT = auto()
    WRONG = auto()
    OPTION = auto()
    TIME = auto()
    PICTURE = auto()
    NOTE = auto()
    KIND = auto()


# Not a message: headings that are read. They are in the form that `_words_of` gives, with N for a number.
_ANSWER = "(answers?|antworte?n?|respuestas?|reponses?|ans)"
_CHOICE = f"({_ANSWER}|options?|choices?|alternatives?|opcion|choix|auswahl)"
_RIGHT = "(correct[ae]?|right|richtige?|bonne)"
_WRONG = "(incorrect[ae]?|wrong|false|falsche?|mauvaise|distractors?)"
# Not a message: as above.
_PATTERNS = {
    Role.NUMBER: "((question|q|frage) )?(number|no|nr|num|id)",
    Role.QUESTION: "(quiz )?(questions?|q|fragen?|preguntas?|prompt|terms?|words?|front|begriff)( text)?",
    Role.RIGHT: f"{_RIGHT}( {_CHOICE})?( N| number| letter| text)?|{_CHOICE} {_RIGHT}|{_ANSWER}( key| text)?"
    "|definitions?|meaning|back|solution|losung|key",
    Role.WRONG: f"{_WRONG}( {_CHOICE})?( N)?|{_CHOICE} {_WRONG}( N)?",
    Role.OPTION: f"({_CHOICE} )+N|N",
    Role.TIME: "(time|timer|zeit|tiempo|temps)( limit)?( in)?( seconds| secs?)?|seconds|zeitlimit",
    Role.PICTURE: "(picture|image|photo|bild|imagen|foto)( file| link| url| name)?",
    Role.NOTE: "(answer )?(explanation|notes?|feedback|erklarung|explicacion|explication)",
    Role.KIND: "(question )?(type|kind)|typing answer",
}
# Not a message: as above. Two of these over two columns are headings, such as Country and Capital.
_LABELS = """country countries capital capitalcity state city river flag currency language continent name
    place english french german spanish vocabulary keyword description land hauptstadt pays capitale pais
    element symbol"""


# Not a message: as above.
def _words_of(heading: str) -> list[str]:
    """Without the remarks that templates add in brackets, after a dash or on a second line."""
    text = re.sub(r"\(.*?\)|\[.*?\]", "", normalize("NFKC", heading[:_LONGEST_HEADING]), flags=re.DOTALL)
    text = re.sub(r"\s[-–—]\s.*", "", text, flags=re.DOTALL)
    text = re.sub(r"#(?!\s*\d)", " number ", re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", text))
    return words(text)


def _is_mark(word: str) -> bool:
    return bool(re.fullmatch(r"\d|[a-f]", word))


@lru_cache(maxsize=512)
def role_of(heading: str) -> Role | None:
    plain = " ".join("N" if _is_mark(word) else word for word in _words_of(heading))
    return next((role for role, it in _PATTERNS.items() if plain and re.fullmatch(it, plain)), None)


def roles_in(cells: Mapping[int, Cell], *, is_first: bool = True) -> dict[int, Role]:
    """By column, if this row is the headings of a quiz. Otherwise empty.

    Only in the first row are "Land" and "country" headings, and not a word to learn.
    """
    roles = {column: role for column, cell in cells.items() if (role := role_of(cell.text))}
    # "Answer 1" is the first choice, wherever its column stands.
    marks = {column: list(filter(_is_mark, _words_of(cells[column].text))) for column in roles}
    roles = dict(sorted(roles.items(), key=lambda it: (marks[it[0]], it[0])))
    options = [column for column, role in roles.items() if role is Role.OPTION]
    if len(options) == 1 and Role.RIGHT not in roles.values():  # "Q" and "A", or a lone "Answer 1".
        roles[options[0]] = Role.RIGHT
    if Role.QUESTION in roles.values() and {Role.RIGHT, Role.OPTION} & {*roles.values()}:
        return roles
    if (
        is_first
        and len(cells) == 2
        and all(
            "".join(words(cell.text)) in _LABELS.split() or roles.get(column) in (Role.QUESTION, Role.RIGHT)
            for column, cell in cells.items()
        )
    ):
        return dict(zip(sorted(cells), (Role.QUESTION, Role.RIGHT), strict=True))
    return {}


def asks_for_positions(heading: str) -> bool:
    """Whether the heading of the right answers says that they are given by number, as Kahoot's does."""
    return bool(re.search(r"\(s\)|#|number|index", heading, re.IGNORECASE))
