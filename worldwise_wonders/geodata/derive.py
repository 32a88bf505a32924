"""From a recipe to a deck's places, edges and shared lines."""

from dataclasses import dataclass, replace
from pathlib import Path

import shapely
from pyproj import Geod
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.content.decks.deck_files import Edge
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.areas import Area, read_areas
from worldwise_wonders.geodata.coasts import fit_seas, parts_near
from worldwise_wonders.geodata.contacts import METRES_PER_DEGREE, shared_lines
from worldwise_wonders.geodata.read import read_layer, repair
from worldwise_wonders.geodata.recipe import Recipe, read_recipe, source_path
from worldwise_wonders.geodata.rough_contacts import find_contacts

_EARTH = Geod(ellps="WGS84")
_ROUNDING = 1e-9  # Degrees: the least tolerance, which absorbs floating-point error.
_LARGEST_POND_KM2 = 500  # Enclosed water up to this size is a lagoon that needs no sea.


@dataclass(frozen=True)
class Derived:
    recipe: Recipe
    window: BaseGeometry
    """Where contacts count: the region, and the surroundings of cards that are kept whole."""
    lands: list[Area]
    seas: list[Area]
    lakes: list[BaseGeometry]
    borders: dict[tuple[str, str], BaseGeometry]
    """The line between each card and each neighbour, with a card or without, by sorted names."""
    edges: list[Edge]
    notes: list[str]
    """What the recipe overrules, and cards that touch nothing."""


def derive(recipe_path: Path, encoding: str | None = None) -> Derived:
    notes: list[str] = []
    recipe = read_recipe(recipe_path, encoding, notes)
    lands = read_areas(recipe_path, recipe, recipe.land)
    seas = read_areas(recipe_path, recipe, recipe.seas) if recipe.seas else []
    lakes = list(read_layer(source_path(recipe_path, recipe.lakes)).geometry) if recipe.lakes else []
    window = _window(recipe, [*lands, *seas])

    waters = seas
    if seas and not recipe.rough:
        fitted, enclosed = fit_seas([sea.shape for sea in seas], [land.shape for land in lands], window)
        _refuse_unclaimed_water(recipe_path, enclosed, lands)
        waters = [replace(sea, shape=shape) for sea, shape in zip(seas, fitted, strict=True)]
        if dry := [sea.name for sea in waters if sea.card and sea.shape.is_empty]:
            raise UserError(
                f"{recipe_path}: {dry[0]} is wholly covered by land or by other seas, or outside the region."
            )
        seas = [_with_far_part(water, sea, window) for water, sea in zip(waters, seas, strict=True)]

    borders = _borders(recipe_path, recipe, lands, waters, window)
    cards = {area.name: area.shape for area in (*lands, *seas) if area.card}
    edges = {
        pair: Edge(*pair, km=_length_km(line) if recipe.on_globe else None)
        for pair, line in borders.items()
        if set(pair) <= cards.keys()
    }
    notes += [
        f"Moved territory to {move.to}: {move.reason}" if move.to else f"Cut out territory: {move.reason}"
        for layer in recipe.layers
        for move in layer.moves
    ]
    for removal in recipe.remove_edge:
        a, b = sorted(removal.between)
        if (a, b) not in borders:
            raise UserError(f"{recipe_path}: removes the edge between {a} and {b}, but they do not touch.")
        del borders[a, b]
        edges.pop((a, b), None)
        notes.append(f"Removed the edge between {a} and {b}: {removal.reason}")
    for addition in recipe.add_edge:
        a, b = sorted(addition.between)
        if (a, b) in edges:
            raise UserError(f"{recipe_path}: adds an edge between {a} and {b}, but they touch already.")
        edges[a, b] = Edge(a, b, addition.km if recipe.on_globe else None, addition.reason)
        borders[a, b] = shapely.shortest_line(cards[a], cards[b])
        notes.append(f"Added an edge between {a} and {b}: {addition.reason}")
    alone = cards.keys() - {name for pair in edges for name in pair}
    notes += map(alone_note, sorted(alone))
    return Derived(
        recipe, window, lands, seas, lakes, borders, [edges[pair] for pair in sorted(edges)], notes
    )


def alone_note(name: str) -> str:
    return f"{name} touches no other card."


def _length_km(line: BaseGeometry) -> float:
    metres = sum(_EARTH.line_length(*shapely.get_coordinates(part).T) for part in shapely.get_parts(line))
    return round(float(metres) / 1000, 1)


def _window(recipe: Recipe, areas: list[Area]) -> BaseGeometry:
    cards = recipe.cards
    whole = [area.shape for area in areas if area.card and cards[area.name].whole]
    hulls = shapely.convex_hull([part for shape in whole for part in shape.geoms])
    window = shapely.union_all([shapely.box(*recipe.region), *shapely.buffer(hulls, 0.5, quad_segs=1)])
    return window.intersection(shapely.box(-180, -90, 180, 90))


def _with_far_part(fitted: Area, source: Area, window: BaseGeometry) -> Area:
    """An ocean goes on beyond the window, where its coarse outline is good enough."""
    if fitted.shape.is_empty or window.covers(source.shape):
        return fitted
    return replace(fitted, shape=repair(fitted.shape.union(source.shape.difference(window))))


def _refuse_unclaimed_water(recipe_path: Path, enclosed: list[shapely.Polygon], lands: list[Area]) -> None:
    for pond in enclosed:
        area_km2 = abs(_EARTH.geometry_area_perimeter(pond)[0]) / 1e6
        if area_km2 <= _LARGEST_POND_KM2:
            continue
        for land in lands:
            if land.card and land.shape.intersects(pond):
                spot = pond.representative_point()
                raise UserError(
                    f"{recipe_path}: {area_km2:,.0f} km² of water beside {land.name}, at longitude "
                    f"{spot.x:.1f} and latitude {spot.y:.1f}, belongs to no sea."
                )


def _borders(
    recipe_path: Path, recipe: Recipe, lands: list[Area], waters: list[Area], window: BaseGeometry
) -> dict[tuple[str, str], BaseGeometry]:
    areas = [*lands, *waters]
    shapely.prepare(window)
    shapes = [shapely.MultiPolygon(parts_near([area.shape], window)) for area in areas]
    tolerance = max(recipe.tolerance_m / METRES_PER_DEGREE, _ROUNDING)
    borders: dict[tuple[str, str], BaseGeometry] = {}
    left_over: set[str] = set()
    named: dict[str, int] = {area.name: index for index, area in enumerate(areas) if area.listed}
    lines = find_contacts(shapes, tolerance).borders if recipe.rough else shared_lines(shapes, tolerance)
    for pair, line in lines.items():
        first, second = areas[pair[0]], areas[pair[1]]
        if not (first.card or second.card) or not (first.name and second.name):
            continue
        for index in pair:
            name = areas[index].name
            if index >= len(lands) and not areas[index].listed:
                left_over.add(name)
            elif named.setdefault(name, index) != index:
                raise UserError(
                    f"{recipe_path}: two places are called {name!r}. Rename one under `cardless`."
                )
        borders[min(first.name, second.name), max(first.name, second.name)] = line
    if left_over:
        raise UserError(
            f"{recipe_path}: water is left over: {', '.join(sorted(left_over))}. "
            "Add each piece to a sea under [seas.cards] or [seas.cardless]."
        )
    return dict(sorted(borders.items()))
