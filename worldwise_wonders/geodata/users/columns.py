"""A map's columns as plain text, with those that exports wrap up in another one brought out."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from html.parser import HTMLParser
from typing import Any

Columns = dict[str, list[str]]

ROW_ID = re.compile(r"(?:.*_)?(?:[fog]id|objectid|rowid|globalid|[gu]uid|unique_?id|index|row)(?:_\d*)?|@id")
_MOST_COLUMNS = 1000
_DEEPEST = 3
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufeff\ufffe\uffff]")
# How portals and GDAL write a list of one in a format that has no lists.
_LIST_OF_ONE = re.compile(r"""\['([^']+)'\]|\[ ?"([^"]+)" ?\]|\(1:(.+)\)""")
_BALLOONS = ("description", "descriptio", "popupinfo")


def as_text(value: Any) -> str:
    """A cell as one line of text. The number 7.0 is "7"."""
    if value is None or (isinstance(value, float) and math.isnan(value)) or isinstance(value, bytes):
        return ""
    text = f"{value:.0f}" if isinstance(value, float) and value.is_integer() else str(value)
    return unicodedata.normalize("NFC", " ".join(_UNPRINTABLE.sub(" ", text).split()))


def last_part(column: str) -> str:
    """Of `tags.name` this is `name`."""
    return column.rstrip(".").rpartition(".")[2].lower()


def text_columns(columns: Mapping[str, list[Any]]) -> Columns:
    """What lies in a table within a cell gets a name such as `tags.name`."""
    texts: Columns = {}
    for name, values in columns.items():
        if name.lower() in _BALLOONS:
            values = [_balloon_fields(value) or value for value in values]
        texts[name] = list(map(_cell, values))
        rows = (
            [dict(_inner_cells(name, value, _DEEPEST)) for value in values]
            if dict in map(type, values)
            else []
        )
        filled = Counter(column for row in rows for column in row)
        common = dict(filled.most_common(max(0, _MOST_COLUMNS - len(texts))))
        texts |= {column: [row.get(column, "") for row in rows] for column in filled if column in common}
    return texts


def _cell(value: Any) -> str:
    if isinstance(value, list):
        plain = (as_text(item) for item in value if not isinstance(item, list | dict))
        return " / ".join(dict.fromkeys(filter(None, plain)))
    text = "" if isinstance(value, dict) else as_text(value)
    wrapped = _LIST_OF_ONE.fullmatch(text)
    return "".join(filter(None, wrapped.groups())) if wrapped else text


def _inner_cells(name: str, table: Any, depth: int) -> Iterator[tuple[str, str]]:
    for key, value in table.items() if depth and isinstance(table, dict) else ():
        column = f"{name}.{as_text(key)}"
        if text := _cell(value):
            yield column, text
        yield from _inner_cells(column, value, depth - 1)


def _balloon_fields(html: Any) -> dict[str, str]:
    if not isinstance(html, str) or "<" not in html:
        return {}
    balloon = _Balloon()
    balloon.feed(f"{html}<br>".replace("<![", "<"))  # Older parsers fail on a section that they do not know.
    return balloon.fields


class _Balloon(HTMLParser):
    """The fields in a place's description: table rows of two cells, or lines such as `Ward: Ash`."""

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, str] = {}
        self._cells: list[str] = []
        self._line = ""

    def handle_data(self, data: str) -> None:
        if self.cdata_elem:  # A script or a style.
            return
        if self._cells:
            self._cells[-1] += data
        else:
            self._line += data

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in ("td", "th"):
            self._cells.append("")
        else:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        is_break = tag in ("br", "li", "p", "div")
        if is_break and self._cells:
            self._cells[-1] += " "
        elif is_break or tag in ("tr", "table"):
            pair = [as_text(part) for part in self._cells or re.split(r":(?!//)|=", self._line, maxsplit=1)]
            if len(pair) == 2 and pair[0] and pair[1] != "<Null>":
                self.fields.setdefault(pair[0].rstrip(": "), pair[1])
            self._cells, self._line = [], ""
