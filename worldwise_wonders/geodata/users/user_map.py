"""A user's boundary file as named places."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from shapely import MultiPolygon

from worldwise_wonders.content.code_pages import checked_encoding
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.contacts import METRES_PER_DEGREE
from worldwise_wonders.geodata.formats.features import ChoiceNeeded, Features
from worldwise_wonders.geodata.read import fits_degrees, read_map, repair
from worldwise_wonders.geodata.users.columns import Columns, text_columns
from worldwise_wonders.geodata.users.name_column import find_name_column, obvious_column
from worldwise_wonders.geodata.users.namesakes import told_apart
from worldwise_wonders.geodata.users.user_seas import fit_to_land, seas_beside
from worldwise_wonders.words import numeral, tr, trn

Shapes = dict[str, MultiPolygon]

_PATCH_DEGREES = 5
_MOST_LISTED = 12


@dataclass(frozen=True)
class UserMap:
    lands: Shapes
    """In longitude and latitude. A map in units of its own lies on a patch at the equator."""
    seas: Shapes
    on_globe: bool
    metres_per_unit: float | None
    """For a map in units of its own: how long one of them is on its patch."""
    notes: list[str]
    """What was guessed, merged or left out in reading it."""
    guessed_encoding: str | None
    flipped: bool

    @property
    def advice(self) -> list[str]:
        """The options that mend a wrong guess."""
        advice = []
        if self.guessed_encoding:
            advice.append(tr("If names look wrong, give the file’s encoding, as in --encoding cp1250."))
        if not (self.on_globe or self.flipped):
            advice.append(
                tr("If its cards come out upside down, as those of a map for screens do, use --flip.")
            )
        return advice


@dataclass(frozen=True)
class _Layer:
    places: Shapes
    on_globe: bool
    notes: list[str]
    guessed_encoding: str | None

    @property
    def in_degrees(self) -> bool:
        return self.on_globe or fits_degrees(np.array(list(self.places.values()), dtype=object))


def read_user_map(
    path: Path,
    seas_path: Path | None = None,
    name_field: str | None = None,
    most_places: int | None = None,
    encoding: str | None = None,
    flip: bool = False,
) -> UserMap:
    """`flip` is for a drawing whose y grows downward, as on a screen."""
    encoding = checked_encoding(encoding) if encoding else None
    land = _places(path, read_map(path, encoding, flip), name_field, most_places)
    lands, seas, notes, guess = land.places, {}, land.notes, land.guessed_encoding
    if seas_path:
        sea = _seas(seas_path, read_map(seas_path, encoding, flip), name_field)
        if (sea.on_globe and not land.in_degrees) or (land.on_globe and not sea.in_degrees):
            unknown = path if sea.on_globe else seas_path
            raise UserError(
                tr(
                    "{path}: has no coordinate system, so land and seas cannot be laid together.",
                    path=unknown,
                )
            )
        # Not a message: these names become ids and JSON keys.
        seas = {f"{name} (sea)" if name in lands else name: shape for name, shape in sea.places.items()}
        notes += [tr("Seas: {note}", note=note) for note in sea.notes]
        guess = guess or sea.guessed_encoding

    metres_per_unit = None
    if not land.on_globe:
        every = np.array([*lands.values(), *seas.values()], dtype=object)
        in_degrees = not flip and land.in_degrees and (not seas_path or sea.in_degrees)
        if flip:
            notes.append(tr("The map is read as a flat drawing, with top and bottom flipped."))
        elif in_degrees:
            notes.append(tr("The map’s projection is not known, so it is read as longitude and latitude."))
        else:
            notes.append(tr("The map’s projection is not known, so it is read as a flat drawing."))
        if not in_degrees:
            low, high = shapely.total_bounds(every).reshape(2, 2)
            middle, factor = (low + high) / 2, _PATCH_DEGREES / (high - low).max()
            lands, seas = (_moved(shapes, middle, factor) for shapes in (lands, seas))
            metres_per_unit = float(factor * METRES_PER_DEGREE)
    if seas:
        near = seas_beside(list(lands.values()), seas)
        fitted = fit_to_land(list(lands.values()), list(near.values())) if near else []
        kept = {name: shape for name, shape in zip(near, fitted, strict=True) if not shape.is_empty}
        if left_out := [name for name in seas if name not in kept]:
            notes.append(
                tr("Seas left out, as far from the map or covered by it: {names}.", names=listed(left_out))
            )
        seas = kept
    return UserMap(lands, seas, land.on_globe, metres_per_unit, notes, guess, flip)


def _seas(path: Path, features: Features, name_field: str | None) -> _Layer:
    """--name-field serves the seas too, if they have that column."""
    try:
        return _places(path, features, name_field)
    except ChoiceNeeded:
        if name_field is None:
            raise
        return _places(path, features, None)


def _places(path: Path, features: Features, name_field: str | None, most: int | None = None) -> _Layer:
    every = text_columns(features.columns)
    # Points and lines among the rows, such as OpenStreetMap's labels, have no say in the names.
    areas = {row: shape for row, shape in enumerate(features.shapes) if shape}
    texts = {name: [values[row] for row in areas] for name, values in every.items()}
    column = find_name_column(path, texts, name_field)
    names = given = texts[column]
    if name_field is None or not _groups_places(column, texts):
        names = told_apart(given, texts, list(areas.values()))
    rows: dict[str, list[Any]] = defaultdict(list)
    for name, shape in zip(names, areas.values(), strict=True):
        rows[name].append(shape)

    notes = []
    if features.guessed_encoding:
        notes.append(
            tr(
                "The file does not name its encoding, so it is read as {encoding}.",
                encoding=features.guessed_encoding,
            )
        )
    if name_field is None and sum(map(any, texts.values())) > 1:
        notes.append(tr("Names are from the column {column}.", column=column))
    if nameless := rows.pop("", None):
        notes.append(
            trn(
                "Left out, with no name in {column}: {nameless} of the {count} features.",
                "Left out, with no name in {column}: {nameless} of the {count} features.",
                len(features.shapes),
                column=column,
                nameless=numeral(len(nameless)),
            )
        )
    if broken := [
        every[column][row] or tr("feature {number}", number=row + 1) for row in sorted(features.broken)
    ]:
        notes.append(tr("Left out, with coordinates that are not numbers: {names}.", names=listed(broken)))
    told = {"", *given, *broken}
    if shapeless := [name for name in dict.fromkeys(every[column]) if name not in told]:
        notes.append(tr("Left out, with no area: {names}.", names=listed(shapeless)))
    if renamed := sorted({new for new, old in zip(names, given, strict=True) if new != old}):
        notes.append(tr("Places that share a name are told apart: {names}.", names=listed(renamed, "; ")))
    if merged := [f"{name} ({len(shapes)})" for name, shapes in rows.items() if len(shapes) > 1]:
        notes.append(tr("Rows with the same name are one place: {names}.", names=listed(merged)))
    count = len(rows)
    if most is not None and count > most:
        raise UserError(
            trn(
                "{path}: has {count} place, and a deck holds at most {most}. Cut out a part.",
                "{path}: has {count} places, and a deck holds at most {most}. Cut out a part.",
                count,
                path=path,
                most=numeral(most),
            )
        )
    places = {
        name: shapes[0] if len(shapes) == 1 else repair(shapely.union_all(shapes))
        for name, shapes in sorted(rows.items())
    }
    return _Layer(places, features.crs is not None, notes, features.guessed_encoding)


def _groups_places(column: str, texts: Columns) -> bool:
    """As when a map of counties is named by its column of states, to get a map of the states."""
    own = obvious_column(texts)
    return own is not None and len(set(texts[own])) > len(set(texts[column]))


def _moved(shapes: Shapes, middle: np.ndarray, factor: float) -> Shapes:
    return {
        name: repair(shapely.transform(shape, lambda points: (points - middle) * factor))
        for name, shape in shapes.items()
    }


def listed(items: Iterable[str], joint: str = ", ") -> str:
    every = list(items)
    rest = len(every) - _MOST_LISTED
    # Translators: the last entry of a list that is cut short.
    more = [trn("and {count} more", "and {count} more", rest)] if rest > 0 else []
    return joint.join(every[:_MOST_LISTED] + more)
