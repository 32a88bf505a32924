"""Tells apart places that share a name, such as Fairfax County and Fairfax city."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from shapely import STRtree
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.content.free_names import first_free
from worldwise_wonders.geodata.users.columns import ROW_ID, Columns, last_part
from worldwise_wonders.geodata.users.name_column import is_wordy

# Columns in which the islands of one place differ too.
_OF_A_ROW = re.compile(
    r"(?:osm|ne|cartodb|feat(?:ure)?|poly(?:gon)?|shape_?part|rec(?:ord)?)_?(?:id|no|num|number)"
    r"|(?:.*[_: -])?(?:parts?(?![a-z])|partn|island|isle|descriptio|popup|snippet|note|comment|remark"
    r"|source|style|fill|stroke|colou?r|user|editor|creat|updat|edited|timestamp|date|version|changeset|url).*"
)
_KINDS_OF_PART = {"mainland", "island", "islet", "exclave", "land", "water"}
_CODE = re.compile(r"code|fips|insee|nuts|(?:id|cd|fp|key|ags|ref|iso|nr|no|num|number)(?:_?\d+)?$")
_MEASURE = re.compile(r"[-+(\[]?\d*[.,:/ -]\d.*|\d+ ?(?:k?m[2²]?|ha|acres?|sq.*)|\{?[\da-fA-F]{8}-.*")
_REGION = re.compile(r"state|country|province|region|county|district|admin$|land$|kreis|d[eé]p")
_LONGEST_CODE = 12


_FULLER_NAME, _REGION_NAME, _WORDS, _LETTERS, _NUMBER = range(5)


@dataclass(frozen=True)
class _Mark:
    """A column that can tell places apart."""

    values: list[str]
    rank: tuple[int, int]
    """How well it reads in a name. The lowest is the best."""
    is_key: bool = False
    """A code of the places themselves, as no two names share one."""


def told_apart(names: list[str], columns: Columns, shapes: Sequence[BaseGeometry]) -> list[str]:
    """Each row's name, made longer where other columns show that rows of one name are different places."""
    rows: dict[str, list[int]] = defaultdict(list)
    for row, name in enumerate(names):
        rows[name].append(row)
    shared = {
        name: group
        for name, group in rows.items()
        if name and not all(shapes[row] == shapes[group[0]] for row in group[1:])
    }
    if not shared:
        return names
    marks = [mark for column, values in columns.items() if (mark := _mark(column, values, names))]
    distinct, taken = list(names), set(rows)
    for name, group in shared.items():
        usable = [mark for mark in marks if all(mark.values[row] for row in group)]
        deciding = [mark for mark in usable if mark.is_key] or usable
        places: dict[tuple[str, ...], list[int]] = defaultdict(list)
        # Rows that touch are parts of one place, unless full names or both a region and a code say otherwise.
        kinds, has_key = {mark.rank[0] for mark in usable}, any(mark.is_key for mark in usable)
        is_sure = _FULLER_NAME in kinds or (_REGION_NAME in kinds and has_key)
        for row, first in zip(group, group if is_sure else _first_touching(group, shapes), strict=True):
            places[tuple(mark.values[first].casefold() for mark in deciding)].append(row)
        if len(places) == 1:
            continue
        taken.remove(name)
        for label, place in zip(_labels(name, [*places.values()], usable), places.values(), strict=True):
            free = first_free(label, taken.__contains__)
            taken.add(free)
            for row in place:
                distinct[row] = free
    # Names that nearly all repeat are those of regions, and the rows are their parts.
    return distinct if len(taken) <= 2 * len(rows) else names


def _first_touching(rows: list[int], shapes: Sequence[BaseGeometry]) -> list[int]:
    """For each row, the first one that it is joined to, directly or by way of others."""
    own = [shapes[row] for row in rows]
    pairs = STRtree(own).query(own, "dwithin", 1e-9).T.tolist()
    first = list(range(len(rows)))
    while unsettled := [(one, other) for one, other in pairs if first[other] < first[one]]:
        for one, other in unsettled:
            first[one] = min(first[one], first[other])
    return [rows[index] for index in first]


def _mark(column: str, values: list[str], names: list[str]) -> _Mark | None:
    title, filled = last_part(column), [value for value in values if value]
    if not filled or ROW_ID.fullmatch(title) or _OF_A_ROW.fullmatch(title):
        return None
    if _KINDS_OF_PART.issuperset(map(str.lower, filled)):
        return None
    variety = len(set(filled))
    if is_wordy(filled):
        fuller = sum(value != name and _holds(value, name) for value, name in zip(values, names, strict=True))
        kind = (
            _FULLER_NAME if fuller > 0.8 * len(names) else _REGION_NAME if _REGION.search(title) else _WORDS
        )
        return _Mark(values, (kind, variety))  # The column with fewer values names what the places lie in.
    is_named_code = bool(_CODE.search(title))
    if all(map(str.isdigit, filled)):
        one_width = len(set(map(len, filled))) == 1
        is_padded = one_width and any(len(value) > 1 and value[0] == "0" for value in filled)
        if not (is_named_code or is_padded):
            return None
    elif not is_named_code and any(map(_MEASURE.fullmatch, filled)):
        return None
    if title.endswith("id") and variety == len(values) and _numbers_the_rows(title, filled):
        return None
    pairs = {(value, name) for value, name in zip(values, names, strict=True) if value}
    rank = (_LETTERS, variety) if all(map(str.isalpha, filled)) else (_NUMBER, -variety)
    return _Mark(values, rank, is_named_code and len(pairs) == variety)


def _holds(fuller: str, name: str) -> bool:
    return f" {name} ".casefold() in f" {fuller} ".casefold()


def _numbers_the_rows(title: str, values: list[str]) -> bool:
    """A plain `id` is a code only if it looks like one, as the 51001 of a county does."""
    if title == "id" and not all(
        re.fullmatch(r"[A-Z\d.-]{2,12}", value) and (len(value) > 3 or not value.isdigit())
        for value in values
    ):
        return True
    numbers = [int(re.sub("[^0-9]", "", value)[-15:] or 0) for value in values]
    is_a_run = max(numbers) - min(numbers) + 1 == len(set(numbers)) == len(values)
    return is_a_run or (title == "id" and len(set(map(len, values))) > 1)


def _labels(name: str, places: list[list[int]], marks: list[_Mark]) -> list[str]:
    """A fuller name if there is one, then in brackets as little as tells the places apart."""
    options = []
    for mark in marks:
        values = [mark.values[place[0]] for place in places]
        is_steady = all(len({mark.values[row] for row in place}) == 1 for place in places)
        if is_steady and (mark.rank[0] < _LETTERS or max(map(len, values)) <= _LONGEST_CODE):
            options.append((mark.rank, values))
    chosen: list[list[str]] = []
    for _, values in sorted(options):
        if _count([*chosen, values]) > _count(chosen):
            chosen.append(values)
    for values in chosen[::-1]:  # A later column may do the work of an earlier one.
        if _count(others := [other for other in chosen if other is not values]) == len(places):
            chosen = others
    if _count(chosen) < len(places):
        chosen = [[str(number) for number in range(1, len(places) + 1)]]
    stems = chosen.pop(0) if all(_holds(value, name) for value in chosen[0]) else [name] * len(places)
    return [
        f"{stem} ({', '.join(rest)})" if rest else stem for stem, *rest in zip(stems, *chosen, strict=True)
    ]


def _count(columns: list[list[str]]) -> int:
    """How many places these columns tell apart."""
    return len(set(zip(*columns, strict=True))) or 1
