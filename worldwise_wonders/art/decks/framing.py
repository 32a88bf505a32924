"""Splits a place into its mainland and far islands, and finds room for the islands' insets."""

from dataclasses import dataclass
from itertools import product
from weakref import WeakKeyDictionary

import numpy as np
import shapely

from worldwise_wonders.art.decks.atlas import Atlas
from worldwise_wonders.art.decks.projection import Floats, Rect, View, span, unit_vectors, vectors_of
from worldwise_wonders.art.decks.spread import Shapes, clusters, grown
from worldwise_wonders.words import PLACE, language, local_name

_NEAR_KM = 250  # Islands nearer than this, or than a fifth of the mainland's length, stay in place.
_SPECK = 0.0005  # A far group with less than this share of the place's area is not worth an inset.
_CLOSE = 0.3  # Of a mainland's length: islands as near as this are part of it.
_MAINLAND = 0.67  # The share of its group's area that makes a mainland. Hawaii's largest island is none.
_SHRUNK = 2.6  # How many times smaller its islands may make it.
_MOST_INSETS = 3
_ARCHIPELAGO = 50  # Islands.
_FEWEST_CORNERS = 20  # With fewer, a nameless islet is only the source's placeholder.


@dataclass(frozen=True, eq=False)
class Group:
    vectors: Floats
    caption: str


@dataclass(frozen=True)
class Inset:
    view: View
    corner: tuple[int, int]
    caption: str

    @property
    def rect(self) -> Rect:
        (left, top), (width, height) = self.corner, self.view.size
        return left, top, left + width, top + height


def island_groups(atlas: Atlas, place: str) -> list[Group]:
    """The main body of a place, then its far groups of islands, largest first."""
    key, last = (place, language()), _last_split.get(atlas)
    if last is None or last[0] != key:
        last = _last_split[atlas] = key, _split(atlas, place)
    return list(last[1])


# One card asks several times. This does not keep an atlas in memory, as a cache would.
_last_split: WeakKeyDictionary[Atlas, tuple[tuple[str, str], list[Group]]] = WeakKeyDictionary()


def _split(atlas: Atlas, place: str) -> list[Group]:
    shape = atlas.shapes[place]
    parts = shapely.get_parts(shape)
    if atlas.is_sea(place) or len(parts) == 1:
        return [Group(vectors_of(shape), "")]
    view = View.around(vectors_of(shape))
    flat = shapely.get_parts(view.shape(shape))
    areas, hulls = shapely.area(flat), shapely.convex_hull(flat)
    length = span(shapely.get_coordinates(hulls[areas.argmax()]))
    # A small main island would be lost among its far outliers. A chain of atolls has no main one.
    near = min(_NEAR_KM, 5 * length) if len(parts) < _ARCHIPELAGO else _NEAR_KM
    reach = max(near, length / 5)
    reaches = np.where(areas < _SPECK * areas.sum(), reach / 2, reach)  # A far rock is not worth the room.
    reaches[areas > areas.max() / 2] = max(reach, length)  # Nor is half a country an outlier.
    groups = clusters(np.ones(len(parts), dtype=bool), hulls, areas, reaches)
    body = grown(np.arange(len(parts)) == areas.argmax(), groups[0], hulls, 0, _CLOSE)
    is_mainland = areas[body].sum() > _MAINLAND * areas[groups[0]].sum()
    if is_mainland and _length(hulls[groups[0]]) > _SHRUNK * _length(hulls[body]):
        # A chain of islets leads far from the mainland, as Tokyo's does, by steps that are each short.
        groups = [body, *clusters(~body, hulls, areas, np.minimum(reaches, _length(hulls[body])))]
    heaviest = max(groups, key=lambda members: areas[members].sum())
    groups.sort(key=lambda members: members is not heaviest)

    captions = {
        local_name(caption, PLACE): shapely.Point(view.project(unit_vectors(np.array([spot])))[0])
        for caption, spot in atlas.stored.captions.items()
    }
    kept: list[Group] = []
    for members in groups:
        if not kept or areas[members].sum() >= _SPECK * areas.sum():
            hull = shapely.GeometryCollection(list(hulls[members])).convex_hull
            caption = next(
                (text for text, spot in captions.items() if hull.distance(spot) < max(reach, _NEAR_KM) / 5),
                "",
            )
            corners = shapely.get_coordinates(parts[members])
            if not kept or caption or len(corners) >= _FEWEST_CORNERS or not atlas.small_scale:
                kept.append(Group(unit_vectors(corners), caption))
    return kept[: 1 + _MOST_INSETS]


def _length(hulls: Shapes) -> float:
    return span(shapely.get_coordinates(hulls))


def arrange(
    main: Floats,
    far: list[Group],
    size: tuple[int, int],
    margin: float,
    inset_size: tuple[int, int],
    clearance: float = 0,
) -> tuple[View, list[Inset]]:
    """The main points as large as they go while the insets, lined up from a corner, cover none of them."""
    width, height = size
    lens = View.around(main)
    if not far:
        return lens.fitted(main, size, (margin, margin, width - margin, height - margin)), []
    sample = main[:: max(1, len(main) // 400)]
    full = lens.fitted(main, size, (margin, margin, width - margin, height - margin))
    bounds = full.project(main)
    low, high = bounds.min(axis=0), bounds.max(axis=0)
    points = full.project(sample) - low
    # Islands look most natural on the side where they really lie.
    bearing = full.project(far[0].vectors).mean(axis=0) - (low + high) / 2
    layouts = sorted(_layouts(len(far), size, inset_size), key=lambda corners: -float(corners[0] @ bearing))
    shifts = sorted(
        product((0.5, 0.25, 0.75, 0, 1), repeat=2), key=lambda s: abs(s[0] - 0.5) + abs(s[1] - 0.5)
    )
    clearance = clearance or max(margin * 0.7, 24)

    def first_fit() -> tuple[Floats, Floats, Floats]:
        for shrink, corners, shift in product(np.arange(1, 0.3, -0.08), layouts, shifts):
            extent = (high - low) * shrink
            start = margin + (np.array(size) - 2 * margin - extent) * shift
            offsets = (points * shrink + start)[:, None] - corners
            if not ((offsets > -clearance) & (offsets < np.add(inset_size, clearance))).all(axis=2).any():
                break
        return start, start + extent, corners

    start, end, corners = first_fit()
    insets = []
    for group, (left, top) in zip(far, corners.tolist(), strict=True):
        within = 18, 16, inset_size[0] - 18, inset_size[1] - (44 if group.caption else 16)
        view = View.around(group.vectors).fitted(group.vectors, inset_size, within)
        insets.append(Inset(view, (round(left), round(top)), group.caption))
    return lens.fitted(main, size, (start[0], start[1], end[0], end[1])), insets


def _layouts(count: int, size: tuple[int, int], inset_size: tuple[int, int]) -> list[Floats]:
    """Top left corners for a column or a row of insets that starts in any corner of the picture."""
    gap = 12
    last = np.array(size) - inset_size - gap
    layouts = []
    for right, bottom, axis in product((0, 1), (0, 1), (1, 0)):
        step = np.eye(2)[axis] * np.add(inset_size, gap) * (-1 if (right, bottom)[axis] else 1)
        corners = np.where((right, bottom), last, gap) + np.arange(count)[:, None] * step
        if ((corners >= gap) & (corners <= last)).all():
            layouts.append(corners)
    return layouts
