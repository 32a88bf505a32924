"""Reads the names of a class as a teacher pastes them, and shares them out among teams."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from worldwise_wonders.content.free_names import first_free
from worldwise_wonders.content.user_text import folded, showable
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

MOST_PUPILS = 60
_LONGEST_NAME, _LONGEST_LIST = 60, 50_000
# Not a message: headings that are read.
_HEADING = re.compile(
    r"((first|last|given|family|full|sur|fore|student|pupil)?names?|students?|pupils?|class)+"
)


def names_in(text: str) -> list[str]:
    """One on each line, or all on one with commas. A spreadsheet's numbers and addresses are left out."""
    lines = [line for line in text[:_LONGEST_LIST].splitlines() if line.strip()]
    if len(lines) == 1 and ("\t" not in lines[0].strip() or lines[0].count("\t") > 2):
        lines = re.split(r"[,;\t]", lines[0])
    # A comma parts columns only beside a number or an address, as "Lee, Ann" is one name.
    has_columns = any(re.search(r"@|(^|[,;])\d+([,;]|$)", line) for line in lines)
    rows = [
        [cell for cell in re.split(r"[\t,;]" if has_columns else r"\t", line) if _is_name(cell)]
        for line in lines
    ]
    # A column that is the same in every row holds the class or the school.
    common = set(rows[-1]).intersection(*rows[1:]) if len(rows) > 3 and len(rows[-1]) > 1 else set()
    names = []
    for cells in rows:
        name = showable(" ".join(" ".join(cell for cell in cells if cell not in common).split()))
        name = re.sub(r"^(\d+[.)]?|[-•*]) +|^\d+[.)]", "", name).strip(",; ")
        if name and not any(_HEADING.fullmatch(re.sub(r"\W", "", cell.casefold())) for cell in cells):
            names.append(name[:_LONGEST_NAME])
    return names


def _is_name(cell: str) -> bool:
    return any(map(str.isalpha, cell)) and not re.fullmatch(r"\S+@\S+\.\S+", cell.strip())


def numbered_apart(names: Sequence[str]) -> tuple[str, ...]:
    """A second Sam becomes Sam 2, as each name is a profile's. Raises `UserError` if there are too many."""
    if len(names) > MOST_PUPILS:
        raise UserError(
            tr(
                "A class can have up to {most} names, and that would make {count}.",
                most=MOST_PUPILS,
                count=len(names),
            )
        )
    apart: dict[str, str] = {}
    for name in names:
        free = first_free(name, lambda it: folded(it) in apart)
        apart[folded(free)] = free
    return tuple(apart.values())


@dataclass(frozen=True)
class ClassList:
    """With no `team_count`, the quiz has ordinary seats."""

    pupils: tuple[str, ...] = ()
    team_count: int = 0
    absent: frozenset[str] = frozenset()

    @property
    def whole_teams(self) -> list[tuple[str, ...]]:
        """Dealt round like cards, so that no team has two more than another."""
        return [
            self.pupils[first :: self.team_count] for first in range(min(self.team_count, len(self.pupils)))
        ]

    @property
    def teams(self) -> list[tuple[str, ...]]:
        """Without those who are absent, so that nobody else changes team."""
        teams = [tuple(name for name in team if name not in self.absent) for team in self.whole_teams]
        return list(filter(None, teams))

    @property
    def present(self) -> list[str]:
        return [name for name in self.pupils if name not in self.absent]
