"""Reads the TOML files that people write, and collects all that is wrong with one."""

import re
import tomllib
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec
from rapidfuzz import process

from worldwise_wonders.content import faults, formats
from worldwise_wonders.content.faults import Fault
from worldwise_wonders.content.user_file import located, read_at_most, text_in
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import Message, tr

REQUIRED: Any = object()
DECIMALS_HINT = Message("Write decimals with a point, as in 1.5.")

_SLIPS = {
    r"=\s*-?\d+,\d+\s*(#|$)": DECIMALS_HINT,
    "[“”„‘’]": Message('Use straight quotes ("), not curly ones.'),
    r'"[^"]*\\': Message("Write a path with / instead of \\."),
    r"=\s*(True|TRUE|False|FALSE)\b": Message("Write true and false in small letters."),
}
# Text pasted from the web brings these along: zero-width spaces and soft hyphens.
_UNSEEN = re.compile("[\u200b\ufeff\u00ad]")
_CONTROL = re.compile("[\x00-\x1f\x7f]")


def read_toml(
    path: Path, form: formats.Format, encoding: str | None = None, remarks: list[str] | None = None
) -> dict[str, Any]:
    """The file's table, however it was saved, in today's format and without its `format` key."""
    table = _parse(path, _text_of(path, encoding, [] if remarks is None else remarks))
    version = table.pop(next((key for key in table if key.lower() == "format"), ""), None)
    if type(version) is not int or version < 1:
        problem = tr("must start with the line: format = {version}", version=form.version)
        raise UserError(located(path, problem))
    try:
        form.upgrade(table, version)
    except formats.Unreadable as error:
        raise UserError(error.at(path)) from error
    return table


def _parse(path: Path, text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        # Before Python 3.14, only tomllib's message gives the line. That message is never translated.
        found = re.search(r"at line (\d+)", str(error))
        line = text.rstrip().split("\n")[int(found[1]) - 1 :][:1] if found else text.rstrip().split("\n")[-1:]
        hints = [hint() for slip, hint in _SLIPS.items() if re.search(slip, "".join(line))]
        problem = tr("is not valid TOML: {reason}.", reason=error)
        raise UserError(located(path, " ".join([problem, *hints[:1]]))) from error


def _text_of(path: Path, encoding: str | None, remarks: list[str]) -> str:
    data = read_at_most(path)
    said: list[str] = []
    try:
        text = text_in(data, encoding, said)
    except UserError as error:
        raise UserError(located(path, str(error))) from error
    remarks += [located(path, remark) for remark in said]
    # Text copied from a web page has no-break spaces. Inside a name, one may be the map's own.
    text = re.sub(r'("[^"\n]*")|\xa0', lambda found: found[1] or " ", re.sub("\r\n?", "\n", text))
    return unicodedata.normalize("NFC", text)


class Fields:
    """One table. A missing or mistyped value is added to `problems` and read as None."""

    def __init__(self, table: dict[str, Any], where: str, problems: list[str]) -> None:
        self.where = where
        self._table = table
        self._problems = problems
        self._known: list[str] = []

    def complain(self, problem: str) -> None:
        self._problems.append(located(self.where, problem))

    def report(self, fault: Fault, item: int = 0) -> None:
        """`item` says which of a list is meant."""
        self.complain(fault.of_key)

    def has(self, key: str) -> bool:
        return key in self._table

    def get(self, key: str, kind: Any, mistyped: Callable[[str, str], Fault], default: Any = REQUIRED) -> Any:
        """If the value is not of this `kind`, `mistyped` is given the key and the value."""
        self._known.append(key)
        if key not in self._table:
            if default is not REQUIRED:
                return default
            self.report(faults.missing(key))
            return None
        try:
            return msgspec.convert(self._table[key], kind)
        except msgspec.ValidationError:
            self.report(mistyped(key, f"{self._table[key]!r:.60}"))
            return None

    def text(self, key: str, longest: int, default: Any = REQUIRED) -> str:
        """One line of text. A number counts as text, so that `right = 1889` works."""
        value = self.get(key, str | int | float, faults.not_text, default)
        return "" if value is None else self._tidy(key, value, longest, default is REQUIRED)

    def texts(self, key: str, longest: int) -> tuple[str, ...]:
        """A list of texts. One text alone is a list of one."""
        values = self.get(key, list[str | int | float] | str | int | float, faults.not_texts)
        if values == []:
            self.report(faults.empty(key))
        values = values if isinstance(values, list) else [] if values is None else [values]
        return tuple(self._tidy(key, value, longest, True, item) for item, value in enumerate(values))

    def table(self, key: str, default: Any = REQUIRED) -> "Fields | None":
        value = self.get(key, dict[str, Any], faults.not_table, default)
        return None if value is None else self._inner(value, key)

    def tables(self, key: str, name: Message, first: int = 1) -> list["Fields"]:
        """`name` says where a problem is, by the table's `{number}`."""
        values = self.get(key, list[dict[str, Any]], faults.not_tables, []) or []
        return [self._inner(value, name(number=number)) for number, value in enumerate(values, first)]

    def finish(self) -> None:
        """Reports the keys that nothing asked for, since they are usually misspelt."""
        for key in self._table:
            if key in self._known:
                continue
            if close := process.extractOne(key.lower(), self._known, score_cutoff=70):
                self.complain(tr("unknown key `{key}` (did you mean `{guess}`?)", key=key, guess=close[0]))
            else:
                self.complain(tr("unknown key `{key}`", key=key))

    def _inner(self, table: dict[str, Any], name: str) -> "Fields":
        return Fields(table, f"{self.where}, {name}", self._problems)

    def _tidy(self, key: str, value: object, longest: int, required: bool, item: int = 0) -> str:
        text = unicodedata.normalize("NFC", " ".join(_UNSEEN.sub("", str(value)).split()))
        if required and not text:
            self.report(faults.empty(key), item)
        elif len(text) > longest:
            self.report(faults.too_long(key, len(text), longest), item)
        elif _CONTROL.search(text):
            self.report(faults.control_character(key), item)
        return text
