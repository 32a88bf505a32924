"""Turns a TOML file's table into a struct. msgspec checks it, one table at a time."""

import re
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import Struct

from worldwise_wonders.content.toml_file import DECIMALS_HINT
from worldwise_wonders.content.user_file import located, under_heading
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import Message, tr

T = TypeVar("T", bound=Struct)

MISMATCH = "mismatch"
"""The key in a field's `Meta.extra` of the `Message` for text that does not match its pattern."""

_MOST_LISTED = 30
# Translators: these are kinds of value in a file, as in "expected a number, got text".
_KINDS = {
    "str": Message("text"),
    "float": Message("a number"),
    "int": Message("a whole number"),
    "bool": Message("true or false"),
    "array": Message("a list"),
    "object": Message("a table"),
}
_DATE = Message("a date")


def to_struct(path: Path, table: dict[str, Any], form: type[T]) -> T:
    """The struct's own keys may be in any case."""
    problems: list[str] = []
    struct: T = _converted(table, form, "", problems)
    refuse(path, problems)
    return struct


def refuse(path: Path, problems: list[str]) -> None:
    """Raises an error that lists the problems, if there are any."""
    if len(problems) == 1:
        raise UserError(located(path, problems[0]))
    if problems:
        raise UserError(under_heading(path, problems, _MOST_LISTED))


def _converted(value: Any, form: Any, where: str, problems: list[str]) -> Any:
    """Inner tables go first, since msgspec stops at one fault and does not say under which key it lies."""
    origin, inner = get_origin(form), get_args(form)
    if origin is list and isinstance(value, list):
        return [_converted(item, inner[0], f"{where}[{n}]", problems) for n, item in enumerate(value, 1)]
    if origin is dict and isinstance(value, dict):
        return {key: _converted(item, inner[1], f"{where}.{key}", problems) for key, item in value.items()}
    form = inner[0] if type(None) in inner else form
    if not (isinstance(form, type) and issubclass(form, Struct)):
        return value
    fields = _fields_of(form)
    if not isinstance(value, dict):
        kind = _KINDS.get("array" if isinstance(value, list) else type(value).__name__, _DATE)
        problems.append(_wrong_kind(where, value, _KINDS["object"](), kind()))
        return form(**dict.fromkeys(fields))
    prefix, table = f"{where}." if where else "", {}
    for key, item in value.items():
        if (name := re.sub("[- ]", "_", key.strip().lower())) in table:
            problems.append(tr("`{key}` is given twice.", key=prefix + name))
        table[name] = _converted(item, fields.get(name), prefix + name, problems)
    try:
        return msgspec.convert(table, form)
    except msgspec.ValidationError as error:
        problems.append(_in_plain_words(str(error), table, fields, prefix))
        return form(**dict.fromkeys(fields))  # So that the outer table does not report it again.


@cache
def _fields_of(form: type[Struct]) -> dict[str, Any]:
    return {field.name: field.type for field in msgspec.structs.fields(form)}


def _in_plain_words(complaint: str, table: dict[str, Any], fields: dict[str, Any], prefix: str) -> str:
    """msgspec says what is wrong only in its message, which is always in English."""
    if found := re.fullmatch(
        r"Object (missing required|contains unknown) field `(.*)`", complaint, re.DOTALL
    ):
        if found[2] in fields:
            return tr("`{key}` is missing.", key=prefix + found[2])
        hints = [tr("Did you mean `{key}`?", key=close) for close in get_close_matches(found[2], fields, 1)]
        return " ".join([tr("`{key}` is not a key that is known here.", key=prefix + found[2]), *hints])
    complaint, _, place = complaint.rpartition(" - at ")
    name = re.findall(r"\$\.(\w+)", place)[0]
    if "matching regex" in complaint:  # Not a message: msgspec's own words.
        mismatch: Message = get_args(fields[name])[-1].extra[MISMATCH]
        return mismatch(key=prefix + name)
    problem = _wrong_value(complaint, prefix + name, table[name])
    commas = re.search(r"'-?\d+,\d+'", repr(table[name])) or re.search(r"`array` of length \d", complaint)
    return f"{problem} {DECIMALS_HINT()}" if commas else problem


def _wrong_value(complaint: str, key: str, value: object) -> str:
    if found := re.fullmatch(r"Expected `([^`]+)`, got `([^`]+)`", complaint):
        expected, got = (_KINDS[kind]() if kind in _KINDS else f"`{kind}`" for kind in found.groups())
        return _wrong_kind(key, value, expected, got)
    shown = repr(value)[:60]
    if found := re.fullmatch(r"Expected `array` of length (\d+), got (\d+)", complaint):
        return tr(
            "`{key}` is {value}: expected a list of length {length}, got {found}.",
            key=key,
            value=shown,
            length=found[1],
            found=found[2],
        )
    if found := re.fullmatch(r"Expected `array` of length ([<>= \d]+)", complaint):
        # Translators: {length} is a number or a limit, such as ">= 1".
        return tr(
            "`{key}` is {value}: expected a list of length {length}.", key=key, value=shown, length=found[1]
        )
    if found := re.fullmatch(r"Expected `float` ([<>]=? \S+)", complaint):
        # Translators: {limit} is such as "<= 180.0".
        return tr("`{key}` is {value}: expected a number {limit}.", key=key, value=shown, limit=found[1])
    return tr("`{key}` is {value}: {cause}.", key=key, value=shown, cause=complaint.lower())


def _wrong_kind(key: str, value: object, expected: str, found: str) -> str:
    return tr(
        "`{key}` is {value}: expected {expected}, got {found}.",
        key=key,
        value=repr(value)[:60],
        expected=expected,
        found=found,
    )
