"""The map as it stands. Until the game is over, a place that has not been played leaves no trace on it."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np
import shapely
from PIL import Image, ImageChops
from shapely.affinity import translate
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import XY, Canvas, Font, shape_mask, text_mask
from worldwise_wonders.art.decks.atlas import BACKDROP, LAKES
from worldwise_wonders.art.decks.label_placing import place_what_fits
from worldwise_wonders.art.decks.labels import Label, Request
from worldwise_wonders.art.decks.map_paint import blurred, paint_labels
from worldwise_wonders.art.decks.outlines import solid_outline
from worldwise_wonders.art.mapmaker import paper
from worldwise_wonders.art.mapmaker.ground import Ground
from worldwise_wonders.art.mapmaker.paper import PAPER
from worldwise_wonders.art.mapmaker.washes import DEEP, DOT, NOBODYS, WATER, Patch, paint_dot, wash
from worldwise_wonders.art.sprites import centred
from worldwise_wonders.art.style import Colour, mix
from worldwise_wonders.words import tr

_SIZES = 19, 16, 13.5, 12, 10.5  # Of names, in units.
_TAG_SIZES = (13.5, 18), (12, 32), (10.5, math.inf), (9, math.inf)  # Each with the most places that it suits.
_PIN = 16  # Units: the radius of what may stand on a pin.
_OVER_NAMES = 0.2  # The most opacity.
_REACH = 9  # Units. A click this near to a place, and on no other, is meant for it.


@dataclass(frozen=True, slots=True)
class Inking:
    """`places` have the colours of those who played them. `line` goes under the title.

    A map that is `finished` also has the rest of the world in pencil.
    """

    places: tuple[tuple[str, Colour | None], ...]
    line: str = ""
    finished: bool = False

    @classmethod
    def of(
        cls,
        inked: Iterable[tuple[str, int | None]],
        colours: Sequence[str],
        line: str = "",
        finished: bool = False,
    ) -> Self:
        """`inked` has each place with its seat, and `colours` go by seat."""
        places = ((it, None if seat is None else style.PLAYER_COLOURS[colours[seat]]) for it, seat in inked)
        # Translators: this stands under the title of a map, in the style of an old atlas.
        return cls(tuple(places), line or tr("newly surveyed"), finished)


@dataclass(frozen=True, eq=False)
class Finder:
    """Where the inked places in sight are, in pixels. A pin stands at `pins`, clear of the name."""

    ground: Ground
    labels: dict[str, Label]
    spots: dict[str, XY]
    pins: dict[str, XY]

    def __call__(self, x: float, y: float) -> str | None:
        """The inked place at this pixel. Its tag counts, and a dot reaches further than it is drawn."""
        ground = self.ground
        if not (0 <= x < ground.view.size[0] and 0 <= y < ground.view.size[1]):
            return None
        for place, label in self.labels.items():
            if label.anchor and shapely.contains_xy(label.box, x, y):
                return place
        dots = ((math.dist((x, y), spot), it) for it, spot in ground.dots.items() if it in self.spots)
        away, dot = min(dots, default=(math.inf, ""))
        if away <= (DOT + 1.5) * ground.unit:
            return dot
        if under := self.under(x, y):
            return under
        ways = np.exp(1j * np.linspace(0, 2 * np.pi, 8, endpoint=False))
        around = np.outer((0.4, 1), ways).ravel() * _REACH * ground.unit + complex(x, y)
        if away <= (DOT + _REACH) * ground.unit:
            return dot
        return next(filter(None, (self.under(at.real, at.imag) for at in around)), None)

    def under_names(self, patch: Patch) -> Patch:
        """The patch, made so faint over each name that the name can be read."""
        boxes = shapely.GeometryCollection([label.box for label in self.labels.values()])
        names = shape_mask(patch.image.size, translate(boxes, -patch.corner[0], -patch.corner[1]))
        most = names.point([255 - round(it * (1 - _OVER_NAMES)) for it in range(256)])
        patch.image.putalpha(ImageChops.darker(patch.image.getchannel("A"), most))
        return patch

    def under(self, x: float, y: float) -> str | None:
        rows, columns = self.ground.owners.shape
        index = self.ground.owners[min(max(int(y / 2), 0), rows - 1), min(max(int(x / 2), 0), columns - 1)]
        place = str(self.ground.drawing.places[index]) if index >= 0 else ""
        return next((it for it in (place, self.ground.islands.get(place)) if it in self.spots), None)


def render_sheet(ground: Ground, inking: Inking, lettering: float = 1) -> tuple[Image.Image, Finder]:
    """`lettering` enlarges the names."""
    canvas, unit, colours = Canvas(ground.view.size, PAPER), ground.unit, dict(inking.places)
    canvas.paste(ground.paper)
    page = shapely.box(0, 0, *canvas.size)
    shown = [it for it in colours if shapely.intersects(page, shapely.envelope(ground.shapes[it]))]
    # An empty inset would say that a card belongs there.
    insets = [
        box
        for box, (_, drawing) in zip(ground.overview.boxes, ground.overview.insets, strict=True)
        if inking.finished or np.isin(drawing.places, shown).any()
    ]
    for box in insets:
        canvas.fill(box, mix(PAPER, style.IVORY, 0.4))
    if inking.finished:
        _pencil_in(canvas, ground)
    for place in sorted(shown, key=lambda it: (not ground.atlas.is_sea(it), -ground.shapes[it].area)):
        canvas.paste(*wash(ground, place, colours))
    for box in insets:
        canvas.stroke(box, paper.SEPIA, 1.2 * unit)
    dots = {place: ground.dots[place] for place in shown if place in ground.dots}
    for place, spot in dots.items():
        paint_dot(canvas, spot, colours[place] or NOBODYS, unit)
    ornaments = _paint_ornaments(canvas, ground, inking.line)
    edge = page.buffer(-(paper.MARGIN - 1) * unit).exterior
    clear = [
        edge,
        *ornaments,
        *(box.boundary for box in insets),
        *(shapely.Point(it).buffer(DOT * unit) for it in dots.values()),
    ]
    named = {place: colours[place] for place in shown if lettering}
    labels = _paint_names(canvas, ground, named, clear, lettering * unit)
    paper.paint_neatline(canvas, unit)
    spots = {place: ground.spot(place) for place in shown}
    finder = Finder(ground, labels, spots, {})
    spots.update({it: _free_spot(finder, it) for it in shown if finder(*spots[it]) != it})
    finder.pins.update({place: _pin(finder, place) for place in shown})
    return canvas.image, finder


def _pencil_in(canvas: Canvas, ground: Ground) -> None:
    drawing = ground.drawing
    water = ImageChops.invert(ground.land) if drawing.worldwide else Image.new("L", canvas.size)
    if not drawing.worldwide:
        water = ImageChops.subtract(
            shape_mask(canvas.size, drawing.select(drawing.is_sea & (drawing.places != BACKDROP))),
            ground.land,
        )
    canvas.paint(water, WATER, opacity=0.34)
    canvas.paint(ImageChops.multiply(ground.waterlines, water), DEEP, opacity=0.35)
    canvas.stroke(
        solid_outline(drawing.select(drawing.is_land), drawing.dashed), paper.SEPIA, 0.6 * ground.unit, 0.4
    )


def _paint_ornaments(canvas: Canvas, ground: Ground, line: str) -> list[BaseGeometry]:
    rose, cartouche = ground.ornaments
    if rose:
        paper.paint_rose(canvas, (rose.centroid.x, rose.centroid.y + 5 * ground.unit), ground.unit)
    if cartouche:
        centre = cartouche.centroid.x, cartouche.centroid.y
        paper.paint_cartouche(canvas, centre, ground.unit, ground.deck.shown_title, line)
    return [box for box in (rose, cartouche) if box]


def _paint_names(
    canvas: Canvas, ground: Ground, colours: dict[str, Colour | None], clear: list[BaseGeometry], unit: float
) -> dict[str, Label]:
    deck, is_sea, drawing = ground.deck, ground.atlas.is_sea, ground.drawing
    sizes = tuple(dict.fromkeys(max(10, round(size * unit)) for size in _SIZES))
    requests = [
        Request(it, deck.name_of(it), style.SERIF_ITALIC if is_sea(it) else style.SERIF_BOLD, sizes)
        for it in colours
    ]
    known = np.isin(drawing.places, [*colours, LAKES])
    tag_sizes = [max(9, round(size * unit)) for size, most in _TAG_SIZES if len(colours) <= most]
    inked = replace(drawing, places=np.where(known, drawing.places, BACKDROP))
    labels = place_what_fits(inked, requests, clear, tag_sizes)
    fills = {
        it: mix(style.IVORY, WATER if is_sea(it) else own or NOBODYS, 0.6 if is_sea(it) else 0.24)
        for it, own in colours.items()
    }
    inks = {
        it: mix(DEEP, style.BLACK, 0.3) if is_sea(it) else mix(paper.SEPIA, style.BLACK, 0.35)
        for it in colours
    }
    for label in labels:
        if not label.anchor:  # Neither ripples nor a ragged coast may run through a name.
            place, font = label.request.place, Font(label.request.face, label.size)
            glow = blurred(text_mask(label.text, font, 0, label.size / 4, label.angle), label.size / 9)
            behind = mix(WATER, PAPER, 0.25) if is_sea(place) else mix(PAPER, colours[place] or NOBODYS, 0.38)
            canvas.paint(glow, behind, centred(glow, label.centre), 0.9)
    paint_labels(canvas, labels, fills, inks)
    return {label.request.place: label for label in labels}


def _free_spot(finder: Finder, place: str) -> XY:
    """For a place whose heart lies under another's tag: its own name, or else a part that shows."""
    if label := finder.labels.get(place):
        return label.centre
    ground, heart = finder.ground, finder.spots[place]
    own = np.argwhere(np.isin(ground.owners, np.flatnonzero(ground.drawing.places == place)))[:, ::-1] * 2 + 1
    nearest = own[np.hypot(*(own - heart).T).argsort()].tolist()
    return next(((x, y) for x, y in nearest[:: 1 + len(nearest) // 200] if finder(x, y) == place), heart)


def _pin(finder: Finder, place: str) -> XY:
    """Beside the place's name: on the place itself if that can be, and over no other name."""
    if (label := finder.labels.get(place)) is None:
        return finder.spots[place]
    radius, page = _PIN * finder.ground.unit, shapely.box(0, 0, *finder.ground.view.size)
    ring = label.box.buffer(radius, quad_segs=2).exterior
    points = shapely.line_interpolate_point(ring, np.linspace(0, 1, 16, endpoint=False), normalized=True)
    names = shapely.union_all([it.box for it in finder.labels.values() if it is not label] + [page.exterior])
    home = shapely.Point(label.anchor or (label.centre[0], label.centre[1] - radius))

    def cost(point: shapely.Point) -> tuple[bool, bool, bool, float]:
        under, is_out = finder.under(point.x, point.y), not page.contains(point)
        hides = is_out or shapely.dwithin(names, point, radius * 0.8)
        # A tag's pin stands at its far end, and so off the little place that the tag points to.
        away = (
            abs(point.y - label.centre[1]) * 2 - point.distance(home)
            if label.anchor
            else point.distance(home)
        )
        return bool(hides), under not in (place, None), under != place and not label.anchor, away

    best = min(points, key=cost)
    return best.x, best.y
