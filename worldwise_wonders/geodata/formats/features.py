"""What every format is read into, and the limits on it."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.content.decks.import_reports import Subject
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import Message, numeral, tr, trn

MOST_BYTES = 500_000_000
MOST_FEATURES = 200_000
MOST_VERTICES = 20_000_000
_MOST_COLUMNS = 1000
NO_POLYGONS = Message("{path}: holds no polygons. Places must be areas, not points or lines.")
_TOO_LARGE = Message("{path}: is {size:,.0f} MB, and the limit is {most:,.0f} MB.")


class MapError(Exception):
    """What is wrong with a map file. A reader may see only a copy, so `read_map` fills in `{path}`."""

    def __init__(self, message: Callable[..., str], **values: object) -> None:
        self._message, self._values = message, values

    def about(self, path: Path) -> str:
        return self._message(path=path, **self._values)


class ChoiceNeeded(UserError):
    """The file leaves a choice open. `options` maps each answer to a description."""

    def __init__(self, problem: str, subject: Subject, options: dict[str, str]) -> None:
        width = max(map(len, options))
        rows = "".join(f"\n  {option:{width}}  {about}" for option, about in options.items())
        super().__init__(f"{problem}{rows}")
        self.subject, self.options = subject, options


class LayerNeeded(ChoiceNeeded):
    def __init__(self, layers: dict[str, str], wanted: str | None, file_name: str) -> None:
        if wanted is None:
            problem = tr("{path}: holds several maps.", path=file_name)
        else:
            problem = tr("{path}: has no layer {layer!r}.", path=file_name, layer=wanted)
        advice = tr("Name one after the file, as in {example}", example=f"{file_name}#{next(iter(layers))}")
        super().__init__(f"{problem} {advice}", Subject.LAYER, layers)


@dataclass
class Features:
    columns: dict[str, list[Any]]
    shapes: Sequence[BaseGeometry | None]
    crs: str | None
    guessed_encoding: str | None = None
    broken: set[int] = field(default_factory=set)
    """The rows whose shapes are left out, since their coordinates are not numbers."""


def from_records(
    records: Sequence[Mapping[str, Any]], shapes: list[BaseGeometry], crs: str | None
) -> Features:
    names = Counter(name for record in records for name in record)
    kept = dict(names.most_common(_MOST_COLUMNS))
    return Features({name: [row.get(name) for row in records] for name in names if name in kept}, shapes, crs)


def polygons_of(polygons: Iterable[Iterable[Any]]) -> BaseGeometry:
    """From lists of rings, which may be open or have heights. A ring of under three points is dropped."""
    parts = []
    for polygon in polygons:
        rings = [_points(ring) for ring in polygon]
        if not all(np.isfinite(ring).all() for ring in rings):
            return shapely.Point(np.inf, np.inf)  # No ring can be made of these, and the row is left out.
        if rings and len(rings[0]) >= 3:
            parts.append(shapely.Polygon(rings[0], [hole for hole in rings[1:] if len(hole) >= 3]))
    return shapely.MultiPolygon(parts)


def _points(ring: Any) -> Any:
    return ring if isinstance(ring, np.ndarray) else np.array([point[:2] for point in ring], dtype=float)


def check_feature_count(count: int) -> None:
    if count > MOST_FEATURES:
        raise MapError(
            lambda path: trn(
                "{path}: has {count} feature, and the limit is {most}. Simplify it, or cut out a part.",
                "{path}: has {count} features, and the limit is {most}. Simplify it, or cut out a part.",
                count,
                path=path,
                most=numeral(MOST_FEATURES),
            )
        )


def check_vertex_count(count: int) -> None:
    if count > MOST_VERTICES:
        raise MapError(
            lambda path: trn(
                "{path}: has {count} vertex, and the limit is {most}. Simplify it, or cut out a part.",
                "{path}: has {count} vertices, and the limit is {most}. Simplify it, or cut out a part.",
                count,
                path=path,
                most=numeral(MOST_VERTICES),
            )
        )


def check_bytes(count: int, message: Message = _TOO_LARGE) -> None:
    if count > MOST_BYTES:
        raise MapError(message, size=count / 1e6, most=MOST_BYTES / 1e6)


def choose_by_size(sizes: Mapping[str, int], wanted: str | None, file_name: str) -> str:
    """`sizes` counts the features of each layer. A layer of one, such as an outline, is seldom the map."""
    if not sizes:
        raise MapError(NO_POLYGONS)
    likely = [name for name, size in sizes.items() if size > 1] or list(sizes)
    if wanted is None and len(likely) == 1:
        return likely[0]
    about = {name: trn("{count} feature", "{count} features", size) for name, size in sizes.items()}
    return choose_layer(about, wanted, file_name)


def choose_layer(layers: dict[str, str], wanted: str | None, file_name: str) -> str:
    if wanted in layers:
        return wanted
    raise LayerNeeded(layers, wanted, file_name)
