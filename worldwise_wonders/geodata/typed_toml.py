"""Turns a TOML file's table into a struct. msgspec checks it, one table at a time."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Any, TypeVar, get_args, get_origin

import msgspec
from msgspec import Struct

from worldwise_wonders.content.toml_file import DECIMALS_HINT
from worldwise_wonders.errors import UserError

T = TypeVar("T", bound=Struct)

_MOST_LISTED = 30
_WORDS = {"str": "text", "float": "a number", "int": "a whole number", "bool": "true or false"}
_WORDS |= {"array": "a list", "object": "a table"}


def to_struct(path: Path, table: dict[str, Any], form: type[T]) -> T:
    """The struct's own keys may be in any case."""
    problems: list[str] = []
    struct: T = _converted(table, form, "", problems)
    refuse(path, problems)
    return struct


def refuse(path: Path, problems: list[str]) -> None:
    """Raises an error that lists the problems, if there are any."""
    if len(problems) == 1:
        raise UserError(f"{path}: {problems[0]}")
    if problems:
        listed = "".join(f"\n  {problem}" for problem in problems[:_MOST_LISTED])
        more = f"\n  and {len(problems) - _MOST_LISTED} more." if len(problems) > _MOST_LISTED else ""
        raise UserError(f"{path} has {len(problems)} problems:{listed}{more}")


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
    fields = {field.name: field.type for field in msgspec.structs.fields(form)}
    if not isinstance(value, dict):
        kind = _WORDS.get(type(value).__name__, "a list" if isinstance(value, list) else "a date")
        problems.append(f"`{where}` is {value!r:.60}: expected a table, got {kind}.")
        return form(**dict.fromkeys(fields))
    prefix, table = f"{where}." if where else "", {}
    for key, item in value.items():
        if (name := re.sub("[- ]", "_", key.strip().lower())) in table:
            problems.append(f"`{prefix}{name}` is given twice.")
        table[name] = _converted(item, fields.get(name), prefix + name, problems)
    try:
        return msgspec.convert(table, form)
    except msgspec.ValidationError as error:
        problems.append(_in_plain_words(str(error), table, fields, prefix))
        return form(**dict.fromkeys(fields))  # So that the outer table does not report it again.


def _in_plain_words(complaint: str, table: dict[str, Any], fields: dict[str, Any], prefix: str) -> str:
    if found := re.fullmatch(
        r"Object (missing required|contains unknown) field `(.*)`", complaint, re.DOTALL
    ):
        if found[2] in fields:
            return f"`{prefix}{found[2]}` is missing."
        hint = "".join(f" Did you mean `{close}`?" for close in get_close_matches(found[2], fields, 1))
        return f"`{prefix}{found[2]}` is not a key that is known here.{hint}"
    complaint, _, place = complaint.rpartition(" - at ")
    name = re.findall(r"\$\.(\w+)", place)[0]
    if "matching regex" in complaint:
        return f"`{prefix}{name}` {get_args(fields[name])[1].description}."
    complaint = re.sub(r"`(\w+)`", lambda kind: _WORDS.get(kind[1], kind[0]), complaint).lower()
    commas = re.search(r"'-?\d+,\d+'", repr(table[name])) or re.search(r"list of length \d", complaint)
    return f"`{prefix}{name}` is {table[name]!r:.60}: {complaint}." + f" {DECIMALS_HINT()}" * bool(commas)
