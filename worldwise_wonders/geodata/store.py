"""Writes a derived deck to its two files."""

import re
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import cast

import numpy as np
import shapely
from anyascii import anyascii
from msgspec import UNSET
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.content import formats
from worldwise_wonders.content.decks.deck_files import (
    DECK_FILE,
    SHAPES_FILE,
    DeckFile,
    ShapesFile,
    StoredMix,
    StoredPlace,
    in_oldest_format,
    write_records,
)
from worldwise_wonders.content.free_names import first_free
from worldwise_wonders.geodata.areas import Area
from worldwise_wonders.geodata.derive import Derived
from worldwise_wonders.geodata.read import repair
from worldwise_wonders.geodata.thinning import Thinner
from worldwise_wonders.rules.worldwise.cards import WildMix

LandTexts = dict[tuple[int, bool], str]
"""Stored outlines, by a land's index and whether it is named."""

# Degrees by which a stored outline may stray from the source.
_EXACT, _LINE, _NEARBY, _DISTANT = 1e-6, 0.003, 0.01, 0.1
_OCEAN = 20  # Square degrees.
_LEAST_LAKE = 6  # A lake is kept if it is this many times as wide as outlines may stray around it.


def write_deck_file(folder: Path, derived: Derived, wilds: dict[str, WildMix]) -> None:
    recipe = derived.recipe
    places = []
    slugs: set[str] = set()
    cards = recipe.cards
    cardless: dict[str, list[str]] = defaultdict(list)
    for pair in derived.borders:
        for place, other in (pair, pair[::-1]):
            if other not in cards:
                cardless[place].append(other)
    for place, card in sorted(cards.items()):
        name = recipe.name_of(place)
        places.append(
            StoredPlace(
                name=name,
                kind="country" if place in recipe.land.cards else "sea",
                slug=_new_slug(place, slugs),
                aliases=tuple(card.aliases),
                cardless_neighbours=tuple(sorted(cardless[place])),
                id=None if name == place else place,
                the=None if card.the is UNSET else card.the,
            )
        )
    mixes = {name: StoredMix(mix.wild, mix.super_wild) for name, mix in wilds.items()}
    shown = cards.keys() | {place for pair in derived.borders for place in pair}
    stored = DeckFile(
        formats.DECK.version,
        recipe.id,
        recipe.title,
        mixes,
        places,
        derived.edges,
        recipe.on_globe,
        derived.older,
        parts={part: sea for part, sea in sorted(derived.parts.items()) if part in shown and sea in cards},
        rulings=derived.rulings,
    )
    write_records(folder / DECK_FILE, in_oldest_format(stored))


def write_shapes_file(folder: Path, derived: Derived, known: LandTexts | None = None) -> None:
    """`known` spares the work on lands that a draft of the deck has had done."""
    recipe = derived.recipe
    shown = {name for pair in derived.borders for name in pair} | recipe.cards.keys()
    with ThreadPoolExecutor(2) as threads:  # GEOS works outside the interpreter's lock.
        seas, land = (
            threads.submit(_seas, derived, shown),
            threads.submit(_lands, derived, shown, {} if known is None else known),
        )
        borders, lakes = threads.submit(_borders, derived), threads.submit(_lakes, derived)
    lands, backdrop = land.result()
    stored = ShapesFile(
        format=formats.DECK_SHAPES.version,
        region=recipe.region,
        captions=recipe.captions,
        lands=lands,
        seas=seas.result(),
        borders=borders.result(),
        backdrop=backdrop,
        lakes=lakes.result(),
        partial=sorted(sea.name for sea in derived.seas if sea.card and not derived.window.covers(sea.shape)),
        dashed=[_wkt(line, _LINE) for line in derived.dashed if derived.window.intersects(line)],
    )
    write_records(folder / SHAPES_FILE, in_oldest_format(stored))


def _extent(derived: Derived) -> tuple[float, float]:
    west, south, east, north = shapely.total_bounds([land.shape for land in derived.lands if land.card])
    return east - west, north - south


def _thinner(derived: Derived) -> Thinner:
    """Each thread needs its own, since it holds prepared shapes."""
    width, height = _extent(derived)
    whole_world = derived.recipe.region[2] - derived.recipe.region[0] > 300 and width > 300 and height > 100
    return Thinner([area.shape for area in (*derived.lands, *derived.seas) if area.card], whole_world)


def _lands(derived: Derived, shown: set[str], known: LandTexts) -> tuple[dict[str, str], list[str]]:
    """The cards and their neighbours, and all other land."""
    thinner = _thinner(derived)
    listed = {area.name for area in (*derived.lands, *derived.seas) if area.listed}
    region = shapely.box(*derived.recipe.region)
    shapely.prepare(region)
    nearby = min(_NEARBY, max(_extent(derived)) / 2000)  # A town's surroundings are seen close up.

    def text(land: Area, is_named: bool) -> str:
        if is_named:
            thinned = thinner.area(_without_pinholes(_in_one_piece(land.shape)))
            return _wkt(thinned, 0 if land.card else _LINE)
        return _wkt(land.shape, nearby if region.intersects(land.shape) else _DISTANT, rough=True)

    lands, backdrop = {}, []
    for index, land in enumerate(derived.lands):
        is_named = land.name in shown and (land.listed or land.name not in listed)
        if (index, is_named) not in known:
            known[index, is_named] = text(land, is_named)
        if is_named:
            lands[land.name] = known[index, is_named]
        else:
            backdrop.append(known[index, is_named])
    return dict(sorted(lands.items())), [it for it in backdrop if not it.endswith("EMPTY")]


def _seas(derived: Derived, shown: set[str]) -> dict[str, str]:
    thinner = _thinner(derived)

    def text(sea: Area) -> str:
        if sea.card:
            return _wkt(thinner.area(sea.shape), _EXACT)
        # Land is drawn over an ocean, so that can lose the holes of its smallest islands.
        return _wkt(sea.shape, _NEARBY, rough=sea.shape.area > _OCEAN)

    seas = sorted(derived.seas, key=lambda sea: sea.name)
    return {sea.name: text(sea) for sea in seas if sea.listed and sea.name in shown}


def _borders(derived: Derived) -> list[tuple[str, str, str]]:
    thinner, added = _thinner(derived), {tuple(sorted(edge.between)) for edge in derived.recipe.add_edge}
    return [
        (a, b, _bridge_wkt(line) if (a, b) in added else _wkt(line, max(_LINE, thinner.line_stray(line))))
        for (a, b), line in sorted(derived.borders.items())
    ]


def _lakes(derived: Derived) -> list[str]:
    """A lake is worth its bytes where cards are seen close up, or if it is large enough to see from afar."""
    lakes, thinner = np.array(derived.lakes, dtype=object), _thinner(derived)
    region = shapely.box(*derived.recipe.region)
    shapely.prepare(region)
    inside = shapely.intersects(region, lakes)
    wanted = inside | ((shapely.area(lakes) > 1) & shapely.intersects(derived.window, lakes))
    lakes, strays = lakes[wanted], np.where(inside[wanted], _LINE, _NEARBY)
    spots = shapely.point_on_surface(lakes)
    kept = np.ones(len(lakes), dtype=bool)
    seas = np.array([sea.shape for sea in derived.seas if sea.card], dtype=object)
    kept[shapely.STRtree(spots).query(seas, "contains")[1]] = False
    if thinner.whole_world:
        strays = np.maximum(strays, thinner.strays(shapely.get_coordinates(spots)))
        kept &= shapely.area(lakes) > (_LEAST_LAKE * strays) ** 2
        lakes = shapely.simplify(lakes, strays)
    return [_wkt(lake, stray) for lake, stray in zip(lakes[kept], strays[kept], strict=True)]


def _new_slug(name: str, taken: set[str]) -> str:
    stem = re.sub(r"[^a-z0-9]+", "-", anyascii(name).lower()).strip("-")[:50] or "place"
    slug = first_free(stem, taken.__contains__, "-")
    taken.add(slug)
    return slug


def _in_one_piece(shape: BaseGeometry) -> BaseGeometry:
    """Joins land that the source cuts at the 180th meridian, by carrying its western parts on past 180."""
    parts = shapely.get_parts(shape)
    west, _, east, _ = shapely.bounds(parts).T
    cut_west, cut_east = west < -179.999, east > 179.999
    if not (cut_west.any() and cut_east.any()) or (cut_west & cut_east).any():
        return shape
    parts = np.array(
        [translate(part, 360) if moved else part for part, moved in zip(parts, east < 0, strict=True)]
    )
    joined = shapely.union_all(parts[cut_west | cut_east], grid_size=_EXACT)
    return repair(shapely.GeometryCollection([joined, *parts[~(cut_west | cut_east)]]))


def _without_pinholes(shape: BaseGeometry) -> BaseGeometry:
    """A hole too small to survive rounding would leave a sliver beside the enclave that fills it."""
    smallest = shape.length / 10_000
    return shapely.MultiPolygon(
        [
            shapely.Polygon(
                part.exterior, [hole for hole in part.interiors if hole.length > min(smallest, 0.01)]
            )
            for part in shapely.get_parts(shape)
        ]
    )


def _bridge_wkt(line: BaseGeometry) -> str:
    """An edge that the recipe adds is the two ends of the gap, or the corner in which the places meet."""
    return str(shapely.to_wkt(line if line.length > 1e-4 else line.envelope.centroid, rounding_precision=5))


def _with_short_sides(shape: BaseGeometry) -> BaseGeometry:
    """A long straight side follows its parallel or meridian only if it has points along the way."""
    if not isinstance(shape, shapely.MultiPolygon) or shape.is_empty:
        return shapely.segmentize(shape, 1)
    # Given polygons, GEOS would check them all again, which takes far longer.
    rings, parts = shapely.get_rings(shapely.get_parts(shape), return_index=True)
    polygons = np.asarray(shapely.polygons(shapely.segmentize(rings, 1), indices=parts))
    return cast(BaseGeometry, shapely.multipolygons(polygons))


def _simpler(shape: BaseGeometry, stray: float) -> BaseGeometry:
    """Nothing vanishes."""
    if not isinstance(shape, shapely.MultiLineString):
        return shapely.simplify(shape, stray)
    # Coasts may cross a little, and the quick way will do. But it flattens small islands.
    parts = shapely.get_parts(shape)
    simple = shapely.simplify(parts, stray, preserve_topology=False)
    flat = shapely.is_closed(parts) & (shapely.get_num_coordinates(simple) < 5)
    simple[flat] = shapely.simplify(parts[flat], stray)
    return cast(BaseGeometry, shapely.multilinestrings(simple))


def _wkt(shape: BaseGeometry, stray: float, rough: bool = False) -> str:
    """`rough` lets specks vanish. Otherwise nothing does, and a small shape keeps more of its detail."""
    west, south, east, north = shape.bounds
    size = max(east - west, north - south, _EXACT)
    if rough:
        shape = shapely.simplify(shape, stray, preserve_topology=False)
    elif stray > _EXACT:
        shape = _simpler(shape, min(stray, size / 300))
    elif stray:
        shape = shapely.simplify(shape, stray, preserve_topology=False)
    shape = shapely.normalize(_with_short_sides(shape))
    decimals = 2 if stray >= _DISTANT else int(np.clip(3.5 - np.log10(size), 4, 7))
    return str(shapely.to_wkt(shape, rounding_precision=decimals)).replace(", ", ",")
