"""Draws a journey on the deck's map."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Rect, Surface, Vector2

from worldwise_wonders.art.decks.deck_map import render_deck_map
from worldwise_wonders.matches.worldwise.journey import Leg, Way
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing import surfaces
from worldwise_wonders.ui.drawing.graphics import Graphics
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.shared.name_tag import draw_name_tag
from worldwise_wonders.ui.shared.still_map import draw_still_map
from worldwise_wonders.ui.widgets.base import Look
from worldwise_wonders.ui.widgets.layout import centred
from worldwise_wonders.words import tr

# For each kind of leg: how far its line curves, its thickness, and the gap between its dots.
_LINES = {
    Way.BORDER: (0.1, 4.5, 1.0),
    Way.BLUFF: (0.1, 4.5, 1.0),
    Way.CAUGHT: (0.1, 4.5, 1.0),
    Way.JUMP: (0.18, 3.0, 10.0),
}
_BADGES = {Way.BLUFF: "!", Way.CAUGHT: "✗"}
_STOP, _TRAVELLER = 16, 30


@dataclass
class _Chart:
    picture: Surface
    spots: dict[str, Vector2]


def along(way: Way, start: Vector2, end: Vector2, share: float) -> Vector2:
    """Every line curves to its left, so that a return trip does not cover the outward one."""
    bow = (end - start).rotate(-90) * _LINES[way][0]
    return start.lerp(end, share) + bow * 4 * share * (1 - share)


def draw_line(
    painter: Painter,
    way: Way,
    colour: theme.Paint,
    start: Vector2,
    end: Vector2,
    share: float = 1,
    onto: Surface | None = None,
) -> None:
    """In pixels. The line is a row of dots, which is far faster to draw than a true curve."""
    _, thickness, spacing = _LINES[way]
    count = math.ceil(start.distance_to(end) / (spacing * painter.scale)) + 1
    points = [along(way, start, end, index / count) for index in range(round(count * share) + 1)]
    for paint, width in ((theme.INK, thickness + 2.5), (colour, thickness)):
        side = painter.px(width / 2) * 2 + 1
        bead = painter.cache.get(("bead", paint, side), partial(_bead, side, paint))
        beads = tuple((bead, (int(x) - side // 2, int(y) - side // 2)) for x, y in points)
        if onto:
            onto.fblits(beads)
            painter.compositor.changed(onto)
        else:
            boxes = [Rect(corner, bead.size) for _, corner in beads]
            painter.compositor.add(boxes[0].unionall(boxes), Surface.fblits, beads)


def _bead(side: int, paint: theme.Paint) -> Surface:
    return surfaces.rounded((side, side), side, paint, None, 0)


def draw_badge(painter: Painter, way: Way, centre: Vector2) -> None:
    rect = centred(centre, 20, 20)
    painter.box(rect, theme.WRONG, theme.WHITE, radius=10, edge_width=1.5)
    painter.text(_BADGES[way], theme.CAPTION.coloured(theme.WHITE), rect, "centre")


class Trail:
    def __init__(self, graphics: Graphics, match: WorldWiseMatch, legs: Sequence[Leg]) -> None:
        self._graphics, self._match, self._legs = graphics, match, legs
        self._chart: _Chart | None = None
        self._inked: tuple[_Chart, Surface, int] | None = None  # A chart, its picture, and the legs drawn.

    @property
    def ready(self) -> bool:
        return self._chart is not None

    def draw(self, rect: FRect, at: int, share: float, painter: Painter, look: Look) -> None:
        """Draws all the legs before number `at`, and `share` of that one."""
        chart = self._chart = self._order(painter.px_size(rect.size))
        draw_still_map(painter, rect, self._with_legs(painter, chart, at) if chart else None)
        if chart is None:
            return
        spots = {
            name: spot * rect.w / chart.picture.width + rect.topleft for name, spot in chart.spots.items()
        }
        painter.clip(rect)
        leg = self._legs[at]
        if leg.way in _LINES and leg.start and leg.end:
            start, end = (Vector2(painter.px_point(spots[name])) for name in (leg.start, leg.end))
            draw_line(painter, leg.way, self._paint(leg), start, end, share)
        visitors = {
            past.end: past.seat for past in self._legs[:at] if past.end and past.way is not Way.CAUGHT
        }
        for name, seat in visitors.items():
            self._draw_token(painter, seat, spots[name], _STOP)
        for past in self._legs[: at + (share > 0.5)]:
            if (
                past.start
                and past.end
                and (past.way is Way.BLUFF or (past.way is Way.CAUGHT and past is leg))
            ):
                draw_badge(painter, past.way, along(past.way, spots[past.start], spots[past.end], 0.5))
        self._draw_traveller(painter, rect, spots, leg, share)
        painter.clip(None)

    def _draw_traveller(
        self, painter: Painter, rect: FRect, spots: dict[str, Vector2], leg: Leg, share: float
    ) -> None:
        place = leg.end or leg.start
        if place is None:
            return
        centre = (
            along(leg.way, spots[leg.start], spots[leg.end], share) if leg.start and leg.end else spots[place]
        )
        if leg.way is Way.WILD:
            centre = centre - (0, 22 * math.sin(share * math.pi))
        painter.shadow(centred(centre, _TRAVELLER * 0.7, _TRAVELLER * 0.7), 12)
        self._draw_token(painter, leg.seat, centre, _TRAVELLER)
        if share >= 1:
            text = self._match.deck.name_of(leg.end) if leg.end else tr("Wild!")
            draw_name_tag(painter, text, centre, rect)

    def _draw_token(self, painter: Painter, seat: int, centre: Vector2, side: float) -> None:
        painter.box(centred(centre, side + 5, side + 5), theme.WHITE, theme.INK, radius=side)
        painter.emblem(self._match.seats[seat].colour, centre, side)

    def _paint(self, leg: Leg) -> theme.Paint:
        return theme.PLAYER_COLOURS[self._match.seats[leg.seat].colour]

    def _with_legs(self, painter: Painter, chart: _Chart, count: int) -> Surface:
        """The picture is kept, so a step forward draws only the new legs."""
        if self._inked is None or self._inked[0] is not chart or self._inked[2] > count:
            self._inked = chart, chart.picture.copy(), 0
        _, picture, done = self._inked
        for leg in self._legs[done:count]:
            if leg.way in _LINES and leg.way is not Way.CAUGHT and leg.start and leg.end:
                ends = chart.spots[leg.start], chart.spots[leg.end]
                draw_line(painter, leg.way, self._paint(leg), *ends, onto=picture)
        self._inked = chart, picture, count
        return picture

    def _order(self, size: tuple[int, int]) -> _Chart | None:
        deck = self._match.deck
        places = {name for leg in self._legs for name in (leg.start, leg.end) if name}

        def draw() -> _Chart:
            deck_map = render_deck_map(deck, size, self._match.region_places)
            spots = {name: Vector2(deck_map.spot(name)) for name in places}
            return _Chart(to_surface(deck_map.image.convert("RGB")), spots)

        return self._graphics.pictures.get((self, "chart"), size, draw, size[0] * size[1])
