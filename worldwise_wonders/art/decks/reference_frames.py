"""Which maps a reference side needs to show a place and all that it touches, and what each one takes in."""

from dataclasses import dataclass, field, replace
from itertools import combinations

import numpy as np
import shapely

from worldwise_wonders.art.decks.atlas import Atlas
from worldwise_wonders.art.decks.framing import Group, Inset, arrange, island_groups
from worldwise_wonders.art.decks.projection import (
    Floats,
    View,
    circle_around,
    distance_km,
    extent_km,
    frame,
    unit_vectors,
    vectors_of,
)
from worldwise_wonders.words import PLACE, local_name, trc

GAP, CAPTION_HEIGHT = 8, 32

_INSET_SIZE = 180, 150
_CLOSE_UP_SIZE = 250, 280
_MOST_OUTPOSTS = 4
_FARTHEST_LANDMARK = 2500  # Km.

Size = tuple[int, int]


@dataclass(frozen=True)
class Sketch:
    """A map of the card, before any name is placed on it."""

    view: View
    neighbours: list[str]
    corner: tuple[int, int] = (0, 0)
    insets: list[Inset] = field(default_factory=list)
    caption: str = ""


class Subject:
    """The points that a place's maps must hold, whatever their size."""

    def __init__(self, atlas: Atlas, place: str, neighbours: list[str]) -> None:
        self._atlas, self._place, self._neighbours = atlas, place, neighbours
        self._lines = {other: vectors_of(atlas.border(place, other)) for other in neighbours}
        self._outposts: list[list[str]] = []
        self._far: list[Group] = []
        self._is_cut = bool(neighbours) and place in atlas.stored.partial
        if self._is_cut:
            self._points = self._shores()
            self._extent = extent_km(self._points)
        else:
            main, *self._far = island_groups(atlas, place)
            self._points = self._body = main.vectors
            self._extent = extent_km(main.vectors)
            self._reach_every_neighbour()

    def height_at(self, width: int) -> float:
        """How tall the maps would like to be."""
        across, down = np.ptp(View.around(self._points).project(self._points), axis=0)
        return float((width - 110) * down / max(across, 1e-6) + 110) * (1.4 if self._outposts else 1)

    def sketches(self, size: Size, crowded: bool = False) -> list[Sketch]:
        """The main map, and under it a small one for each distant part that has neighbours of its own."""
        if not self._outposts:
            return [self._main(self._neighbours, size, crowded)]
        (width, height), count = size, len(self._outposts)
        small = (width - GAP * (count - 1)) // count, round(height * 0.3)
        distant = {other for outpost in self._outposts for other in outpost}
        near = [other for other in self._neighbours if other not in distant]
        sketches = [self._main(near, (width, height - small[1] - GAP), crowded)]
        for index, outpost in enumerate(self._outposts):
            corner = index * (small[0] + GAP), height - small[1]
            points = self._around(outpost)
            caption, margin = self._caption(points), min(small) * 0.2
            within = margin, margin, small[0] - margin, small[1] - margin - CAPTION_HEIGHT * bool(caption)
            sketches.append(
                Sketch(View.around(points).fitted(points, small, within), outpost, corner, [], caption)
            )
        return sketches

    def _caption(self, points: Floats) -> str:
        middle, reach = points.mean(axis=0), extent_km(points)
        captions = self._atlas.stored.captions
        away = {
            text: distance_km(unit_vectors(np.array([spot]))[0], middle) for text, spot in captions.items()
        }
        near = [text for text in away if away[text] < reach]
        return local_name(min(near, key=away.__getitem__), PLACE) if near else ""

    def _main(self, neighbours: list[str], size: Size, crowded: bool) -> Sketch:
        points, far = self._points, self._far
        if crowded:
            # Numbers need room at the sides, and the key leaves little of it above and below.
            width, height = size
            beside = 56 if self._extent > 300 else 120
            above = min(beside, height * 0.08) if self._atlas.is_sea(self._place) else min(beside, height / 9)
            within = beside, above, width - beside, height - above
            return Sketch(View.around(points).fitted(points, size, within), neighbours)
        if self._is_cut:
            return Sketch(frame(points, size, 50), neighbours)
        margin = float(np.interp(self._extent, (30, 200, 1000, 3000), (170, 115, 85, 56))) * min(size) / 698
        if not self._outposts and (magnified := self._with_close_up(size)):
            return magnified
        whole = frame(points, size, margin)
        far = [group for group in far if not whole.shows(group.vectors, 20).all()]
        view, insets = arrange(points, far, size, margin, _INSET_SIZE)
        # Islands that are in sight anyway would appear twice.
        if near := [group for group in far if view.shows(group.vectors).mean() > 0.5]:
            points = np.vstack([points, *(group.vectors for group in near)])
            view, insets = arrange(points, [g for g in far if g not in near], size, margin, _INSET_SIZE)
        return Sketch(view, neighbours, insets=[_no_closer_than(inset, 10 * view.scale) for inset in insets])

    def _shores(self) -> Floats:
        """For a sea that runs on beyond the deck: each card's main coast, and the near end of the rest."""
        atlas, points = self._atlas, []
        middle = atlas.core.mean(axis=0)
        for other, line in self._lines.items():
            whole = other in atlas.deck.places and not atlas.is_sea(other)
            if whole and len(line) > 2:  # The coasts of far islands would leave the mainland a speck.
                body = island_groups(atlas, other)[0].vectors
                line = (
                    line[seen]
                    if (seen := frame(body, (100, 100), 10).shows(line)).any()
                    else _closest(line, middle)
                )
            points.append(line if whole or len(line) == 2 else _closest(line, middle))
        shores = np.vstack(points)
        # One short coast says nothing of where it is.
        return np.vstack([shores, circle_around(shores.mean(axis=0), extent_km(atlas.core) / 8)])

    def _reach_every_neighbour(self) -> None:
        """Widens the frame for one that only far islands touch, unless the place would be lost in it."""
        middle = self._body.mean(axis=0)
        view = frame(self._body, (700, 700), 60)
        self._contacts = {other: _closest(line, middle) for other, line in self._lines.items()}
        for other in sorted(self._lines, key=lambda other: distance_km(self._contacts[other][0], middle)):
            line = self._lines[other]
            # A line of two points is a gap that the recipe bridges.
            if len(line) > 2 and view.shows(line, 50).any():
                continue
            wanted = line if len(line) == 2 else self._contacts[other]
            holding = [group.vectors for group in self._far if _holds(group.vectors, wanted[0])]
            wider = np.vstack([self._points, wanted, *holding])
            if extent_km(wider) > max(3 * self._extent, 1500):
                self._outposts.append([other])
            else:
                self._points, view = wider, frame(wider, (700, 700), 60)
        self._join_outposts()
        spots = [self._contacts[other][0] for outpost in self._outposts for other in outpost]
        self._far = [group for group in self._far if not any(_holds(group.vectors, spot) for spot in spots)]

    def _join_outposts(self) -> None:
        def apart(pair: tuple[list[str], list[str]]) -> float:
            return max(
                distance_km(self._contacts[a][0], self._contacts[b][0]) for a in pair[0] for b in pair[1]
            )

        while len(self._outposts) > 1:
            pair = min(combinations(self._outposts, 2), key=apart)
            if apart(pair) > 900 and len(self._outposts) <= _MOST_OUTPOSTS:
                break
            self._outposts.remove(pair[1])
            pair[0].extend(pair[1])

    def _around(self, outpost: list[str]) -> Floats:
        """Where these neighbours touch, with the pieces of the place that they touch."""
        spots = np.vstack([self._contacts[other] for other in outpost])
        pieces = map(vectors_of, shapely.get_parts(self._atlas.shapes[self._place]))
        touched = [piece for piece in pieces if any(_holds(piece, spot) for spot in spots)]
        return np.vstack([spots, *touched, circle_around(spots.mean(axis=0), 60)])

    def _with_close_up(self, size: Size) -> Sketch | None:
        """Seen from close by, a small place lies in a blank field: show where it is, and magnify it."""
        atlas, middle = self._atlas, frame(self._body, size, 0).axes[2]
        deck_km = extent_km(atlas.core)
        if len(self._neighbours) > 2 or self._extent > min(deck_km / 12, 130) or atlas.is_sea(self._place):
            return None
        farthest = min(_FARTHEST_LANDMARK, deck_km / 2)
        wide = atlas.draw(frame(circle_around(middle, farthest), (200, 200), 0))
        foreign = wide.is_land & ~np.isin(wide.places, [self._place, *self._neighbours])
        # Islets are no help in telling where this is, unless there is nothing else.
        large = foreign & (shapely.area(wide.polygons) > (2 * self._extent * wide.view.scale) ** 2)
        away = shapely.distance(shapely.Point(100, 100), wide.polygons[large if large.sum() > 3 else foreign])
        landmarks = np.sort(away)[:4] / wide.view.scale
        radius = max(1.25 * landmarks[-1] if len(landmarks) else farthest, 3 * self._extent)
        around = circle_around(middle, min(radius, farthest) * 0.8)
        view = frame(np.vstack([around, self._points, *(group.vectors for group in self._far)]), size, 70)
        if self._extent * view.scale > _CLOSE_UP_SIZE[0] / 3:
            return Sketch(view, self._neighbours)
        close_up = frame(circle_around(middle, self._extent * 0.72), _CLOSE_UP_SIZE, 0)
        inset = Inset(
            close_up,
            _emptiest_corner(atlas, self._place, view),
            trc("caption of a magnified map", "close up"),
        )
        return Sketch(view, self._neighbours, insets=[inset])


def _no_closer_than(inset: Inset, scale: float) -> Inset:
    """An islet of a few corners must not fill its inset, and look as large as the mainland."""
    view = inset.view
    shrink = min(1, scale / view.scale)
    middle = np.array([view.size[0], view.size[1] - CAPTION_HEIGHT * bool(inset.caption)]) / 2
    x, y = middle + (view.origin - middle) * shrink
    return replace(inset, view=replace(view, scale=view.scale * shrink, origin=(x, y)))


def _emptiest_corner(atlas: Atlas, place: str, view: View) -> tuple[int, int]:
    """Where a close-up hides the least land, and none of the place."""
    cell, (width, height) = 10, _CLOSE_UP_SIZE
    drawing = atlas.draw(view.zoomed(1 / cell))
    land = np.append(drawing.is_land, False)[drawing.raster(1)].astype(int)
    own = shapely.get_coordinates(drawing.shape(place)).clip(0, drawing.view.size).astype(int)
    land[own[:, 1], own[:, 0]] = land.size
    corners = [(x, y) for y in (12, view.size[1] - height - 12) for x in (view.size[0] - width - 12, 12)]
    return min(
        corners,
        key=lambda at: land[
            at[1] // cell : (at[1] + height) // cell, at[0] // cell : (at[0] + width) // cell
        ].sum(),
    )


def _closest(vectors: Floats, to: Floats) -> Floats:
    return np.asarray(vectors[[np.linalg.norm(vectors - to, axis=1).argmin()]])


def _holds(outline: Floats, spot: Floats) -> bool:
    return bool(np.linalg.norm(outline - spot, axis=1).min() < 0.002)
