"""A small outline of a user's map, with a few of its names, for the window to ask whether it looks right."""

import numpy as np
import shapely

from worldwise_wonders.content.code_pages import ENCODINGS
from worldwise_wonders.content.decks.import_reports import Preview
from worldwise_wonders.geodata.users.user_map import UserMap

_DETAIL = 1 / 600
_MOST_LABELS, _MOST_SAMPLES = 40, 4


def sketch(places: UserMap) -> Preview:
    named = sorted(places.lands.items(), key=lambda place: -place[1].area)
    shapes = np.array([shape for _, shape in named], dtype=object)
    west, south, east, north = shapely.total_bounds(shapes)
    squeeze = np.cos(np.radians((south + north) / 2))
    size = np.array([(east - west) * squeeze, north - south])
    shapes = shapely.transform(shapes, lambda points: (points - (west, north)) * (squeeze, -1) / size.max())
    middles = shapely.get_coordinates(shapely.point_on_surface(shapes[:_MOST_LABELS])).tolist()
    width, height = (size / size.max()).tolist()
    return Preview(
        size=(width, height),
        outlines=shapely.to_wkt(shapely.simplify(shapes, _DETAIL), rounding_precision=4).tolist(),
        labels={name: (x, y) for (name, _), (x, y) in zip(named, middles, strict=False)},
        can_flip=not places.on_globe,
        encoding=places.guessed_encoding,
        readings=_readings(places),
    )


def _readings(places: UserMap) -> dict[str, str]:
    names = [name for name in (*places.lands, *places.seas) if not name.isascii()]
    if not (places.guessed_encoding and names):
        return {}
    sample = ", ".join(names[:_MOST_SAMPLES]).encode(places.guessed_encoding, "replace")
    return {
        encoding: sample.decode(encoding, "replace")
        for encoding in (places.guessed_encoding, *ENCODINGS, "utf-8")
    }
