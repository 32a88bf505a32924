"""Turns the rows of a user's quiz into questions, and says what is wrong with each that makes none."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from worldwise_wonders.content.names import fold
from worldwise_wonders.content.questions.picture_check import find_picture, picture_fault
from worldwise_wonders.content.questions.sheets.grid import Cell, at_column
from worldwise_wonders.content.quiz.headings import Role
from worldwise_wonders.content.quiz.question import MOST_CHOICES, Question, Topic
from worldwise_wonders.content.user_file import located
from worldwise_wonders.content.user_text import showable
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

LONGEST_TEXT = 300
MOST_SECONDS = 600
# Not a message: answers that users write. A row with one of these is asked with both.
_EITHER_WAY = (
    ("True", "False"),
    ("Yes", "No"),
    ("Wahr", "Falsch"),
    ("Richtig", "Falsch"),
    ("Ja", "Nein"),
    ("Vrai", "Faux"),
    ("Oui", "Non"),
    ("Verdadero", "Falso"),
    ("Sí", "No"),
)
_TYPED_KIND = re.compile(r"\b(typing|typed|type[ -]?(in|answer)|fill|blank|open|short)", re.IGNORECASE)
_LABEL = re.compile(r"(^|(?<=[;,]))\s*\(?[A-Da-d][).:]\s+")


def either_way(choices: Sequence[str]) -> list[str]:
    """True and false, or yes and no, in that order. Empty for any other choices."""
    given = {fold(it): it for it in choices}
    pair = next((it for it in _EITHER_WAY if {*map(fold, it)} == given.keys() and len(choices) == 2), ())
    return [given[fold(it)] for it in pair]


@dataclass(frozen=True)
class Row:
    """`cells` and `roles` go by column. `title` says what is asked for, if the headings do."""

    where: str
    cells: Mapping[int, Cell]
    roles: Mapping[int, Role]
    title: str = ""

    def columns(self, role: Role) -> list[int]:
        return [column for column, its in self.roles.items() if its is role]

    def texts(self, role: Role) -> dict[int, str]:
        """Of those cells that hold something."""
        filled = (column for column in self.columns(role) if column in self.cells)
        return {it: text for it in filled if (text := showable(" ".join(self.cells[it].text.split())))}

    def text(self, role: Role) -> str:
        return next(iter(self.texts(role).values()), "")

    def fault(self, role: Role, problem: str, column: int | None = None) -> UserError:
        columns = self.columns(role)[:1] if column is None else [column]
        return UserError(located(at_column(self.where, columns[0]) if columns else self.where, problem))

    @property
    def is_unused(self) -> bool:
        """Templates number their empty rows, and may give them a time."""
        return all(
            self.roles.get(column) in (None, Role.NUMBER, Role.TIME, Role.KIND) for column in self.cells
        )

    def by_position(self) -> list[int] | None:
        """The columns of the right choices, if the cell of right answers reads as "1,3" or "B"."""
        marks = re.findall(
            r"[^\s,;./&+|)]+", re.sub(r"\b(and|or|answer|option)\b|\.0$", " ", self._right.lower())
        )
        if not marks or not all(re.fullmatch(r"[1-9]|[a-f]", mark) for mark in marks):
            return None
        columns = self.columns(Role.OPTION)
        places = [int(mark) - 1 if mark.isdigit() else ord(mark) - ord("a") for mark in marks]
        return sorted({columns[place] if place < len(columns) else -1 for place in places})

    def by_text(self) -> list[int] | None:
        """The same, if it repeats their words, perhaps after a letter: "A) Paris"."""
        options = self.texts(Role.OPTION)
        bare = _LABEL.sub("", self._right)
        for parts in ([self._right], [bare], bare.split(";"), bare.split(",")):
            for key in (str.strip, str.casefold, lambda text: fold(text) or text):
                found = {column for it in parts for column, text in options.items() if key(text) == key(it)}
                if len(found) == len(parts):
                    return sorted(found)
        return None

    @property
    def may_stand_beside(self) -> bool:
        """Whether the right answer is none of the choices. A number is so only before other numbers."""
        options = self.texts(Role.OPTION)
        is_first_number = self.columns(Role.RIGHT)[0] < min(options) and all(
            it[0].isdigit() for it in (self._right, *options.values())
        )
        return not self.by_text() and (is_first_number or not self.by_position())

    @property
    def _right(self) -> str:
        return ";".join(self.texts(Role.RIGHT).values())


class Way(Enum):
    """How a sheet with columns of choices gives the right one. `BESIDE` is when those are all wrong."""

    POSITION = auto()
    TEXT = auto()
    BESIDE = auto()
    UNKNOWN = auto()


def way_of(rows: Sequence[Row], heading_asks_for_positions: bool) -> Way:
    """A "2" may be the second choice, the one that reads 2, or another. Rows that leave no doubt decide."""
    rows = [row for row in rows if row.texts(Role.OPTION) and row.text(Role.RIGHT)]
    positions = [row for row in rows if row.by_position() and not row.by_text()]
    texts = [row for row in rows if row.by_text() and -1 in (row.by_position() or [-1])]
    if len(rows) > 1 and not heading_asks_for_positions and all(row.may_stand_beside for row in rows):
        return Way.BESIDE
    if positions or texts:
        return Way.UNKNOWN if positions and texts else Way.POSITION if positions else Way.TEXT
    return Way.POSITION if heading_asks_for_positions else Way.UNKNOWN


def question_in(row: Row, title: str, folder: Path, way: Way, remarks: list[str]) -> Question:
    """Raises `UserError`, which names the cell."""
    for column, cell in sorted(row.cells.items()):
        if row.roles.get(column) in (None, Role.NUMBER):
            continue
        if cell.fault:
            raise row.fault(Role.QUESTION, cell.fault, column)
        if len(cell.text) > LONGEST_TEXT and row.roles[column] is not Role.PICTURE:
            problem = tr("is longer than the {most} characters that fit on the screen.", most=LONGEST_TEXT)
            raise row.fault(Role.QUESTION, problem, column)
    text, picture = row.text(Role.QUESTION), _picture(row, folder, remarks)
    if not text:
        raise row.fault(Role.QUESTION, tr("has no question."))
    answers, choices = _answers(row, way)
    if len(choices) > MOST_CHOICES:
        problem = tr("has more than {most} choices, which is the most that are shown.", most=MOST_CHOICES)
        raise UserError(located(row.where, problem))
    if twice := next((it for it in choices if choices.count(it) > 1), None):
        raise UserError(located(row.where, tr("has the choice {choice} twice.", choice=repr(twice))))
    key = hashlib.sha256("\n".join([title, text, picture.name if picture else ""]).encode(errors="replace"))
    return Question(
        Topic.OWN,
        key.hexdigest()[:12],
        answers,
        choices,
        text=text,
        title=row.title,
        note=row.text(Role.NOTE),
        picture=picture,
        seconds=_seconds(row),
        source=title,
    )


def _answers(row: Row, way: Way) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The right answers, and the choices. A row with no wrong answer has none, unless it is true or false."""
    options, right = row.texts(Role.OPTION), list(row.texts(Role.RIGHT).values())
    wrong = list(row.texts(Role.WRONG).values())
    if options and (_TYPED_KIND.search(row.text(Role.KIND)) or (len(options) == 1 and not right)):
        return tuple(options.values()), ()
    if not right:
        raise row.fault(Role.RIGHT, tr("has no right answer."))
    if way is Way.BESIDE:
        wrong = [*options.values(), *wrong]
    elif options:
        right = [options[column] for column in _right_columns(row, options, way)]
        return tuple(right), (*options.values(), *wrong) if len(options) + len(wrong) > 1 else ()
    if len(row.columns(Role.WRONG)) == len(wrong) == 1 and not re.search(r";|, ", right[0]):
        wrong = list(_alternatives(wrong[0].replace(", ", ";") if wrong[0].count(", ") > 1 else wrong[0]))
    if wrong:
        return tuple(right), (*right, *wrong)
    # After a lone word, as in "Nobelium, No", it is just an answer.
    for pair in _EITHER_WAY if re.search(r"[ ?.]", row.text(Role.QUESTION)) else ():
        if answer := next((it for it in pair if [fold(it)] == list(map(fold, right))), None):
            return (answer,), pair
    return tuple(part for text in right for part in _alternatives(text)), ()


def _alternatives(text: str) -> Iterator[str]:
    """Semicolons part short answers, as in a pack. In a definition they are punctuation."""
    is_list = ";" in text and all(len(part.split()) <= 3 for part in text.split(";"))
    return filter(None, map(str.strip, text.split(";"))) if is_list and text.strip("; ") else iter([text])


def _right_columns(row: Row, options: Mapping[int, str], way: Way) -> list[int]:
    positions, texts, right = row.by_position(), row.by_text(), repr(row.text(Role.RIGHT))
    fits = positions and all(column in options for column in positions)
    if positions and fits and texts and positions != texts and way is Way.UNKNOWN:
        problem = tr(
            "has {answer}, which could be a choice’s number or its text. "
            "Write the choice’s letter: A, B, C or D.",
            answer=right,
        )
        raise row.fault(Role.RIGHT, problem)
    if positions and fits and (way is Way.POSITION or not texts):
        return positions
    if texts and not (positions and way is Way.POSITION):
        return texts
    if positions:
        raise row.fault(Role.RIGHT, tr("has {answer}, and this row has no such choice.", answer=right))
    problem = tr(
        "has {answer}, which is none of this row’s choices. Write the right choice, or its number or letter.",
        answer=right,
    )
    raise row.fault(Role.RIGHT, problem)


def _seconds(row: Row) -> int:
    if not (text := row.text(Role.TIME)):
        return 0
    found = re.fullmatch(r"(?i)([0-9]{1,4})(?:[.,]0*)? ?(s|sec\w*\.?)?", text)
    if not found or int(found[1]) > MOST_SECONDS:
        problem = tr(
            "has {text}. A time limit is a number of seconds, up to {most}.",
            text=repr(text),
            most=MOST_SECONDS,
        )
        raise row.fault(Role.TIME, problem)
    return int(found[1])


def _picture(row: Row, folder: Path, remarks: list[str]) -> Path | None:
    if not (name := row.text(Role.PICTURE)):
        return None
    if "://" in name:
        problem = tr(
            "is a web address, so the picture is left out. Save it beside the quiz, and write its name."
        )
        remarks.append(str(row.fault(Role.PICTURE, problem)))
        return None
    try:
        path = find_picture(folder, name)
        is_there = path.is_relative_to(folder) and path.is_file()
    except (OSError, ValueError, RuntimeError):
        is_there = False
    if not is_there:
        problem = tr("names {file}, and there is no such picture in the quiz’s folder.", file=f"{name!r:.80}")
        raise row.fault(Role.PICTURE, problem)
    if fault := picture_fault(path, thorough=True):
        problem = tr(
            "names {file}, which cannot be read as a picture ({reason})", file=repr(name), reason=fault
        )
        raise row.fault(Role.PICTURE, problem)
    return path
