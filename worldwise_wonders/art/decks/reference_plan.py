"""Lays out a reference side: which maps it needs, and where each neighbour's name goes (W2, W3)."""

from collections.abc import Iterator
from dataclasses import dataclass, field

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import XY
from worldwise_wonders.art.decks.atlas import Atlas, Drawing
from worldwise_wonders.art.decks.framing import Inset, arrange, island_groups
from worldwise_wonders.art.decks.label_placing import place_labels
from worldwise_wonders.art.decks.labels import Label, NoRoom, Request
from worldwise_wonders.art.decks.map_paint import TINY, short_contact, tiny_spot
from worldwise_wonders.art.decks.projection import Floats, View, circle_around, frame, span, vectors_of
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import trc, trn

MAP_SIZE = 698, 800
MARKER_RADIUS = 15
_SHORT = 20  # Pixels: a shared line that spans less is ringed.
_CROWD, _THRONG = 16, 27  # Neighbours. A throng hardly fits one map, and finding that out is slow.
_ISLET = 2500  # Square pixels. If a place has nothing larger, the sea's name keeps off it all.
_STRIP_HEIGHT, _GAP = 300, 8
_INSET_SIZE = 180, 150
_CLOSE_UP_SIZE = 220, 260


@dataclass(frozen=True)
class _Sketch:
    """A map of the card, before any name is placed on it."""

    view: View
    neighbours: list[str]
    top: int = 0
    insets: list[Inset] = field(default_factory=list)


@dataclass(frozen=True)
class Panel:
    drawing: Drawing
    top: int
    labels: list[Label]
    borders: dict[str, BaseGeometry]
    """The line shared with each neighbour that this panel names, in pixels."""
    markers: list[XY]
    dots: dict[str, XY]
    """Places too small to see."""
    insets: list[Inset]


@dataclass(frozen=True)
class ReferencePlan:
    panels: list[Panel]
    partial: bool
    """The place goes on beyond the deck's region, where its neighbours are not shown."""


class CrowdedCard(UserError):
    """Worded only when it is shown, since it may come from a drawing process that has no catalogue."""

    def __str__(self) -> str:
        place, neighbour, count = self.args
        return trn(
            "The card of {place} has no room to name {neighbour}, one of its {count} neighbours.",
            "The card of {place} has no room to name {neighbour}, one of its {count} neighbours.",
            count,
            place=place,
            neighbour=neighbour,
        )


def plan_reference(atlas: Atlas, place: str) -> ReferencePlan:
    """The first layout in which every name is large. Failing that, the names shrink."""
    for shrink in (1, 0.9, 0.8, 0.65, 0.5):
        for layout in _layouts(atlas, place, shrink):
            try:
                panels = [_panel(atlas, place, sketch, shrink) for sketch in layout]
            except NoRoom as error:
                stuck = error.place
            else:
                return ReferencePlan(panels, place in atlas.stored.partial)
    count = len(atlas.deck.graph[place]) + len(atlas.deck.places[place].cardless_neighbours)
    raise CrowdedCard(atlas.deck.name_of(place), atlas.deck.name_of(stuck), count)


def _layouts(atlas: Atlas, place: str, shrink: float) -> Iterator[list[_Sketch]]:
    cards, cardless = sorted(atlas.deck.graph[place]), list(atlas.deck.places[place].cardless_neighbours)
    neighbours, shape = cards + cardless, atlas.shapes[place]
    if neighbours and place in atlas.stored.partial:
        points = _contact_points(atlas, place, neighbours)
        single = _Sketch(frame(points, MAP_SIZE, 50), neighbours)
    else:
        points = vectors_of(shape)
        beyond = shapely.clip_by_rect(shape, *atlas.stored.region).area < 0.6 * shape.area
        if cards and cardless and beyond and not atlas.is_sea(place):
            yield _both_ends(atlas, place, cards, cardless)
        if halves := _halves(atlas, place, neighbours):
            yield halves
        view, insets = _frame_whole(atlas, place, neighbours)
        single = _Sketch(view, neighbours, insets=insets)
    if len(neighbours) < _THRONG or shrink < 1:
        yield [single]
    yield from _with_close_up(atlas, place, neighbours, points)


def _both_ends(atlas: Atlas, place: str, cards: list[str], cardless: list[str]) -> list[_Sketch]:
    """A giant meets the other cards at one end, which needs a map of its own."""
    width, height = MAP_SIZE
    near = frame(_contact_points(atlas, place, cards), (width, height - _STRIP_HEIGHT - _GAP), 36)
    rest = vectors_of(atlas.shapes[place])
    if near.shows(rest).mean() > 0.6:
        rest = np.vstack([_contact_points(atlas, place, [other]) for other in cardless])
    far = View.around(rest).fitted(rest, (width, _STRIP_HEIGHT), (30, 20, width - 30, _STRIP_HEIGHT - 46))
    return [_Sketch(near, cards), _Sketch(far, cardless, height - _STRIP_HEIGHT)]


def _with_close_up(
    atlas: Atlas, place: str, neighbours: list[str], points: Floats
) -> Iterator[list[_Sketch]]:
    """The place above, and below it a closer look at the spot where most neighbours crowd together."""
    if len(neighbours) < 6:
        return
    lines = [vectors_of(atlas.border(place, other)) for other in neighbours]
    spots = np.vstack([_closest(line, line.mean(axis=0)) for line in lines])
    apart = np.linalg.norm(spots[:, None] - spots, axis=2)
    width, height = MAP_SIZE
    for share, low in ((0.45, 420), (0.55, 420), (0.65, 480)):
        count = round(share * len(neighbours))
        crowd = np.argsort(apart[np.sort(apart)[:, count - 1].argmin()], kind="stable")[:count]
        close = [neighbours[index] for index in sorted(crowd)]
        around = np.vstack([spots[crowd], circle_around(spots[crowd].mean(axis=0), _extent(points) / 40)])
        whole = frame(points, (width, height - low - _GAP), 24)
        yield [
            _Sketch(whole, [other for other in neighbours if other not in close]),
            _Sketch(frame(around, (width, low), 44), close, height - low),
        ]


def _extent(points: Floats) -> float:
    return span(View.around(points).project(points))


def _halves(atlas: Atlas, place: str, neighbours: list[str]) -> list[_Sketch] | None:
    """A long, low place with many neighbours is shown twice as large in two maps: west above east."""
    if len(neighbours) < _CROWD:
        return None
    points = vectors_of(atlas.shapes[place])
    lens = View.around(points)
    flat = lens.project(points)
    width, height = np.ptp(flat, axis=0)
    if width < 2 * height:
        return None
    size = MAP_SIZE[0], MAP_SIZE[1] // 2 - 4
    lines = {other: vectors_of(atlas.border(place, other)) for other in neighbours}
    western = {other for other, line in lines.items() if np.median(lens.project(line)[:, 0]) < 0}
    panels = []
    for is_west, top in ((True, 0), (False, MAP_SIZE[1] - size[1])):
        named = [other for other in neighbours if (other in western) == is_west]
        half = points[(flat[:, 0] < 0) == is_west]
        shown = np.vstack([half, *(_closest(lines[other], half.mean(axis=0)) for other in named)])
        panels.append(_Sketch(frame(shown, size, 42), named, top))
    return panels


def _frame_whole(atlas: Atlas, place: str, neighbours: list[str]) -> tuple[View, list[Inset]]:
    main, *far = island_groups(atlas, place)
    points = main.vectors
    lens = View.around(points)
    extent = span(lens.project(points))
    if len(neighbours) == 1 and not atlas.is_sea(neighbours[0]):
        host = island_groups(atlas, neighbours[0])[0].vectors
        if extent < (host_extent := span(lens.project(host))) / 50:
            # Seen from close by, an enclave lies in a blank field: show where it is, and magnify it.
            middle = points.mean(axis=0)
            close_up = frame(circle_around(middle, extent * 0.85), _CLOSE_UP_SIZE, 0)
            corner = MAP_SIZE[0] - _CLOSE_UP_SIZE[0] - 12, 12
            return frame(circle_around(middle, host_extent / 5), MAP_SIZE, 0), [
                Inset(close_up, corner, trc("caption of a magnified map", "close up"))
            ]
    view = frame(points, MAP_SIZE, 60)
    for other in neighbours:
        line = vectors_of(atlas.border(place, other))
        if len(line) == 2 or not view.shows(line, 50).any():
            # Only far islands touch this neighbour, or the recipe joins the two across a gap.
            wanted = line if len(line) == 2 else _closest(line, points.mean(axis=0))
            holding = [
                group for group in far if np.linalg.norm(group.vectors - wanted[0], axis=1).min() < 0.002
            ]
            points = np.vstack([points, wanted, *(group.vectors for group in holding)])
            view = frame(points, MAP_SIZE, 60)
    margin = float(np.interp(extent, (30, 200, 1000, 3000), (170, 115, 85, 30)))
    whole = frame(points, MAP_SIZE, margin)
    far = [group for group in far if not whole.shows(group.vectors, 20).all()]
    view, insets = arrange(points, far, MAP_SIZE, margin, _INSET_SIZE)
    # Islands that are in sight anyway would appear twice.
    if near := [group for group in far if view.shows(group.vectors).mean() > 0.5]:
        points = np.vstack([points, *(group.vectors for group in near)])
        return arrange(points, [group for group in far if group not in near], MAP_SIZE, margin, _INSET_SIZE)
    return view, insets


def _contact_points(atlas: Atlas, place: str, neighbours: list[str]) -> Floats:
    """All of each line shared with a country that has a card, and the near end of every other."""
    middle = atlas.core.mean(axis=0)
    points = []
    for other in neighbours:
        line = vectors_of(atlas.border(place, other))
        whole = other in atlas.deck.places and not atlas.is_sea(other)
        points.append(line if whole or len(line) == 2 else _closest(line, middle))
    return np.vstack(points)


def _closest(vectors: Floats, to: Floats) -> Floats:
    return np.asarray(vectors[[np.linalg.norm(vectors - to, axis=1).argmin()]])


def _panel(atlas: Atlas, place: str, sketch: _Sketch, shrink: float) -> Panel:
    view, neighbours = sketch.view, sketch.neighbours
    drawing = atlas.draw(view)
    borders = {other: view.shape(atlas.border(place, other)) for other in neighbours}
    dots = {other: spot for other in (place, *neighbours) if (spot := tiny_spot(drawing.shape(other)))}
    markers = [
        spot
        for other, line in borders.items()
        if other in atlas.deck.places
        and not dots.keys() & {place, other}
        and (spot := short_contact(line, _SHORT))
    ]
    keep_clear = [shapely.box(*inset.rect).buffer(4, quad_segs=1) for inset in sketch.insets]
    keep_clear += [shapely.Point(spot).buffer(MARKER_RADIUS, quad_segs=3) for spot in markers]
    keep_clear += [shapely.Point(spot).buffer(9, quad_segs=2) for spot in dots.values()]
    parts = shapely.get_parts(drawing.shape(place))
    if (
        len(parts) > 1
        and place not in dots
        and shapely.area(parts).max() < _ISLET
        and not atlas.is_sea(place)
    ):
        keep_clear += list(shapely.buffer(shapely.convex_hull(parts), 4, quad_segs=1))
    for lonlat in atlas.stored.captions.values():
        islands = view.shape(shapely.Point(lonlat)).buffer(10, quad_segs=2)
        if not atlas.is_sea(place) and shapely.intersects(islands, shapely.envelope(parts)).any():
            keep_clear.append(islands)
    is_small = tiny_spot(drawing.shape(place), 4 * TINY) is not None
    requests = [_request(atlas, other, line, shrink) for other, line in borders.items()]
    face = style.SERIF_ITALIC if atlas.is_sea(place) else style.SERIF_BOLD
    requests.append(
        Request(
            place,
            atlas.deck.name_of(place),
            face,
            tuple(size * shrink for size in (50, 42, 35, 29)),
            required=is_small,
        )
    )
    labels = place_labels(drawing, requests, keep_clear, [place])
    return Panel(drawing, sketch.top, labels, borders, markers, dots, sketch.insets)


def _request(atlas: Atlas, place: str, line: BaseGeometry, shrink: float) -> Request:
    has_card = place in atlas.deck.places
    face = style.SERIF_ITALIC if atlas.is_sea(place) else style.SERIF if has_card else style.SANS
    sizes = (36, 31, 28, 25) if has_card else (27, 24, 22) if atlas.is_sea(place) else (24, 21, 19)
    text = atlas.deck.name_of(place)
    return Request(
        place, text if has_card else f"({text})", face, tuple(size * shrink for size in sizes), line
    )
