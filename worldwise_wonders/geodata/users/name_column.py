"""Finds the column that names a map's places."""

import re
from itertools import product
from pathlib import Path

from worldwise_wonders.content.decks.import_reports import Subject
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.formats.features import ChoiceNeeded
from worldwise_wonders.geodata.users.columns import ROW_ID, Columns, last_part
from worldwise_wonders.words import tr, trn

_WORDS = "name|nom|nombre|nome|naam|navn|namn|nimi|nazwa|nazev|nev|название|名称"
_JUST_NAME = re.compile(rf"(?:{_WORDS})(?:\d\d)?")
_SOME_NAME = re.compile(rf"name|(?<![a-z])(?:{_WORDS})(?![a-z])|(?:\d|_)nm$")
_SECOND_NAME = re.compile(r"^(?:var|nl_|alt|file)|_(?:alt|len|local)$")
# What programs call a shape that nobody has named.
_PLACEHOLDER = re.compile(
    r"(?:kml|id|(?:untitled )?(?:polygon|placemark)|feature|noname)[ _]?\d*", re.IGNORECASE
)


def find_name_column(path: Path, texts: Columns, wanted: str | None) -> str:
    """The column `wanted`, or else the obvious one."""
    filled = {name: values for name, values in texts.items() if any(values)}
    if not filled:
        sentences = [tr("{path}: has no column to name its places by.", path=path)]
        if path.suffix.lower() == ".shp":
            sentences.append(tr("Is its .dbf file missing?"))
        raise UserError(" ".join(sentences))
    chosen = obvious_column(texts) if wanted is None else _called(wanted, texts)
    if chosen in filled:
        return chosen
    if wanted is None:
        problem = tr("{path}: it is not clear which column holds the names.", path=path)
    elif chosen is None:
        problem = tr("{path}: has no column {column!r}.", path=path, column=wanted)
    else:
        problem = tr("{path}: its column {column!r} is empty.", path=path, column=chosen)
    advice = tr("Choose one with --name-field:")
    ranked = sorted(filled, key=lambda name: (not _SOME_NAME.search(name.lower()), -_promise(texts[name])))
    raise ChoiceNeeded(
        f"{problem} {advice}",
        Subject.COLUMN,
        {name: _samples(texts[name]) for name in ranked},
    )


def _called(wanted: str, texts: Columns) -> str | None:
    alike = [name for name in texts if name.casefold() == wanted.casefold()]
    within = [name for name in texts if last_part(name) == wanted.lower()]
    return wanted if wanted in texts else next(iter(alike or within), None)


def obvious_column(texts: Columns) -> str | None:
    nested = {name for name in texts if "." in name and name.partition(".")[0] in texts}
    texts = {name: values for name, values in texts.items() if any(values)}
    real = {name: values for name, values in texts.items() if not _is_placeholder(name, texts)}
    if any(map(is_wordy, real.values())):
        texts = real
    if len(texts) == 1:
        return next(iter(texts))
    rows = len(next(iter(texts.values())))
    counts = {name: len(set(values) - {""}) for name, values in texts.items() if values.count("") <= rows / 2}
    counts = {name: count for name, count in counts.items() if count >= min(2, rows)}
    # A table within a row may be about something else, such as the province. So it comes second.
    outer = [name for name in counts if name not in nested]
    inner = [name for name in counts if name in nested and counts[name] > rows / 2]
    for columns, pattern in product((outer, inner), (_JUST_NAME.fullmatch, _SOME_NAME.search)):
        named = [
            name for name in columns if pattern(last_part(name)) and not _SECOND_NAME.search(last_part(name))
        ]
        # Where a district's row also names its province, the finer column is the map's own.
        finest = [name for name in named if counts[name] > 0.8 * max(counts[other] for other in named)]
        if finest:
            # Portals add variants, such as com_name_upper beside com_name.
            first = finest[0]
            alike = (texts[name] == texts[first] or name.startswith(f"{first}_") for name in finest)
            return first if all(alike) else None
    for columns in (outer, inner):
        wordy = [name for name in columns if counts[name] > rows / 2 and is_wordy(texts[name])]
        if wordy := [name for name in wordy if name.lower() != "description"] or wordy:
            return wordy[0] if len(wordy) == 1 else None
    return None


def _is_placeholder(name: str, texts: Columns) -> bool:
    """ArcGIS may also label each shape with the row's number from its description."""
    values = texts[name]
    if any(
        other != name and "." in other and ROW_ID.fullmatch(last_part(other)) and texts[other] == values
        for other in texts
    ):
        return True
    return sum(bool(_PLACEHOLDER.fullmatch(value)) for value in values) > len(values) / 2


def is_wordy(values: list[str]) -> bool:
    """As opposed to numbers and codes."""
    words = sum(
        any(map(str.isalpha, value))
        and not any(map(str.isdigit, value))
        and not (value.isupper() and len(value) <= 3)
        for value in values
    )
    return words > len(values) / 2


def _promise(values: list[str]) -> float:
    """How likely a column is to hold names: words before whole numbers before measures."""
    kind = 2 if is_wordy(values) else 0 if any("." in value for value in values) else 1
    return kind + len(set(values)) / (len(values) + 1)


def _samples(values: list[str]) -> str:
    distinct = [value for value in dict.fromkeys(values) if value]
    shown = ", ".join(value if len(value) <= 24 else f"{value[:23]}…" for value in distinct[:3])
    if len(distinct) <= 3:
        return shown
    return trn(
        "{samples}, … ({count} different)",
        "{samples}, … ({count} different)",
        len(distinct),
        samples=shown,
    )
