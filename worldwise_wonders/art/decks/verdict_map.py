"""The map that settles a challenge: two places, and the border that they share or the gap between them."""

from dataclasses import dataclass

import numpy as np
import shapely
from PIL import Image
from shapely.geometry.base import BaseGeometry

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import Canvas, Font, dashes, text_mask
from worldwise_wonders.art.decks.atlas import Atlas, Drawing, atlas_of
from worldwise_wonders.art.decks.framing import island_groups
from worldwise_wonders.art.decks.label_placing import place_labels
from worldwise_wonders.art.decks.labels import Label, NoRoom, Request
from worldwise_wonders.art.decks.map_paint import (
    NATURAL,
    SEA_INK,
    blurred,
    paint_dot,
    paint_labels,
    paint_map,
    short_contact,
    tiny_spot,
)
from worldwise_wonders.art.decks.projection import (
    Floats,
    View,
    circle_around,
    distance_km,
    extent_km,
    frame,
    vectors_of,
)
from worldwise_wonders.art.style import Colour, mix
from worldwise_wonders.content.decks.deck import Deck

# The played card's colour, then the up card's.
_LAND: tuple[Colour, Colour] = (184, 78, 50), (36, 98, 74)
_SEA: tuple[Colour, Colour] = (30, 92, 156), (36, 134, 164)
_OTHER_SEA: Colour = (104, 100, 176)
_GOLD: Colour = (255, 200, 48)
_MOST_LANDMARKS = 14


@dataclass(frozen=True)
class Verdict:
    image: Image.Image
    glow: Image.Image
    """An RGBA overlay: the lit border, or the dashed gap. For one place played on itself, its outline."""
    gap_km: float | None
    """The shortest distance between two places that do not touch, if the map has a scale."""
    labels: list[Label]
    """Kept so that tests can check what the map names, and where."""

    def lit(self) -> Image.Image:
        """The map with its glow, as one opaque picture."""
        picture = self.image.convert("RGB")
        picture.paste(self.glow, mask=self.glow)
        return picture


def render_verdict(deck: Deck, played: str, up: str, size: tuple[int, int], widely: bool = False) -> Verdict:
    """A land on a part of the sea shows its coast there. Counted `widely` (W29), both are one colour."""
    atlas = atlas_of(deck)
    unit = max(0.6, (size[0] * size[1]) ** 0.5 / 520)
    places = list(dict.fromkeys((played, up)))
    gap_km = None
    border = played, up
    part = deck.wider_seas(played).get(up) or deck.wider_seas(up).get(played)
    if part:
        land, sea = sorted(places, key=atlas.is_sea)
        border = land, part
        view = _frame_part(atlas, land, part, sea, size)
    elif played == up:
        view = frame(island_groups(atlas, up)[0].vectors, size, min(size) * 0.16)
    elif up in deck.graph[played]:
        view = _frame_pair(atlas, places, vectors_of(atlas.border(played, up)), size, touching=True)
    else:
        ends = nearest_points(atlas, played, up)
        gap_km = distance_km(*ends)
        view = _frame_pair(atlas, places, ends, size, touching=False)
    drawing = atlas.draw(view)

    if gap_km is not None:
        line: BaseGeometry = shapely.LineString(view.project(_great_circle(*ends)))
    else:
        line = drawing.shape(up) if played == up else view.shape(atlas.border(*border))
    ring = None
    if played != up and (spot := short_contact(line, 20 * unit)):
        ring = shapely.Point(spot).buffer(20 * unit)

    colours = {place: (_SEA if atlas.is_sea(place) else _LAND)[index] for index, place in enumerate(places)}
    if part:
        parts = [other for other, whole in deck.parts.items() if whole == sea] if widely else [part]
        colours |= dict.fromkeys(parts, mix(colours[sea], style.WHITE, 0.16) if widely else _OTHER_SEA)
        places.append(part)
    canvas = paint_map(drawing, colours, NATURAL, unit, raised=places)
    for place in places:
        if spot := tiny_spot(drawing.shape(place), 8 * unit):
            paint_dot(canvas, spot, colours[place], 4.5 * unit)
    keep_clear: list[BaseGeometry] = [ring] if ring else []
    for shape in map(drawing.shape, places):
        if tiny_spot(shape, 60 * unit):
            keep_clear.append(shape.convex_hull.buffer(6 * unit).boundary)
    if gap_km is not None:
        keep_clear.append(line)
    labels = _labels(atlas, drawing, places, None if played == up else line, keep_clear, unit)
    fills, inks = dict(colours), dict.fromkeys(places, style.WHITE)
    for place in {label.request.place for label in labels} - set(places):
        fills.setdefault(place, NATURAL.water if atlas.is_sea(place) else NATURAL.land)
        inks[place] = (
            style.WHITE
            if place in colours
            else mix(SEA_INK if atlas.is_sea(place) else style.INK, fills[place], 0.36)
        )
    paint_labels(canvas, labels, fills, inks)

    glow = Canvas(size)
    if gap_km is None:
        _light(glow, line, ring, unit)
    else:
        _measure(glow, line, ring, unit)
    overlay = glow.image
    _spare_names(overlay, labels)
    return Verdict(canvas.image, overlay, gap_km if deck.on_globe else None, labels)


def nearest_points(atlas: Atlas, a: str, b: str) -> Floats:
    """The two ends of the shortest way from one place to the other."""
    first, second = vectors_of(atlas.shapes[a]), vectors_of(atlas.shapes[b])
    # A rough search on the sphere tells where to centre a flat map, on which the exact search is true.
    rough = first[:: len(first) // 400 + 1], second[:: len(second) // 400 + 1]
    row, column = divmod(int(np.einsum("ik,jk->ij", *rough).argmax()), len(rough[1]))
    view = View.around(np.array([rough[0][row], rough[1][column]]))
    outlines = [view.shape(atlas.shapes[place].boundary) for place in (a, b)]
    shapely.prepare(outlines[0])
    return view.unproject(shapely.get_coordinates(shapely.shortest_line(*outlines)))


def _great_circle(start: Floats, end: Floats) -> Floats:
    points = np.linspace(start, end, 24)
    return np.asarray(points / np.linalg.norm(points, axis=1)[:, None])


def _frame_pair(atlas: Atlas, places: list[str], line: Floats, size: tuple[int, int], touching: bool) -> View:
    """Both places whole if they are alike in size; otherwise the small one, and the near end of the large."""
    bodies = [island_groups(atlas, place)[0].vectors for place in places]
    extents = [extent_km(body) for body in bodies]
    small, large = (bodies[index] for index in np.argsort(extents))
    if touching and len(line) > 2:
        # Far islands have coasts too, but they matter only when nothing nearer touches.
        lens = View.around(small)
        away = np.hypot(*lens.project(line).T)
        line = line[away <= max(min(extents), away.min() * 1.2)]
    middle = line.mean(axis=0)
    length = extent_km(line)
    deck_extent = extent_km(atlas.core)
    # A speck inside a large place needs enough around it to show where it is.
    surroundings = min(max(extents), deck_extent / 3) / (
        2.5 if touching and length < max(extents) / 50 else 12
    )
    room = max(2.2 * min(extents), 1.2 * length, surroundings)
    if max(extents) <= min(1.4 * room, deck_extent):
        points = np.vstack([small, large, line])
    elif min(extents) > deck_extent:
        points = np.vstack([line, circle_around(middle, deck_extent / 4)])
    else:
        nearest = large[np.linalg.norm(large - middle, axis=1).argmin()] if touching else None
        end = line[int(large is bodies[1])] if nearest is None else nearest
        points = np.vstack([small, line, circle_around(end, room / 3.5)])
    return frame(points, size, min(size) * 0.09)


def _frame_part(atlas: Atlas, land: str, part: str, sea: str, size: tuple[int, int]) -> View:
    """The coast, the part that it lies on, and enough of the larger sea to bear its name."""
    coast, body, water = (
        vectors_of(atlas.border(land, part)),
        island_groups(atlas, land)[0].vectors,
        vectors_of(atlas.shapes[part]),
    )
    body_km, water_km = (extent_km(points) for points in (body, water))
    beyond = vectors_of(atlas.shapes[sea])
    mouth = beyond[np.linalg.norm(beyond - water.mean(axis=0), axis=1).argmin()]
    points = [coast, water, circle_around(mouth, water_km / 2), *([body] if body_km < 2 * water_km else [])]
    return frame(np.vstack(points), size, min(size) * 0.09)


def _labels(
    atlas: Atlas,
    drawing: Drawing,
    places: list[str],
    line: BaseGeometry | None,
    keep_clear: list[BaseGeometry],
    unit: float,
) -> list[Label]:
    """The two names, and quiet ones for the countries around that help to tell where this is."""
    width, height = drawing.view.size
    seen = shapely.area(shapely.clip_by_rect(shapely.envelope(drawing.polygons), 0, 0, width, height))
    largest = dict.fromkeys(
        drawing.places[np.argsort(-seen)[: np.count_nonzero(seen > 2500 * unit**2)]].tolist()
    )
    landmarks = [
        Request(
            place,
            atlas.deck.name_of(place),
            style.SERIF_ITALIC if atlas.is_sea(place) else style.SANS,
            (13 * unit,),
            required=False,
        )
        for place in largest
        if place in atlas.deck.places and place not in places
    ]
    for shrink in (1, 0.75, 0.5):
        sizes = tuple(size * unit * shrink for size in (30, 25, 21, 19))
        requests = [
            Request(
                place,
                atlas.deck.name_of(place),
                style.SERIF_ITALIC if atlas.is_sea(place) else style.SERIF_BOLD,
                sizes,
                line,
            )
            for place in places
        ]
        try:
            return place_labels(drawing, requests + landmarks[:_MOST_LANDMARKS], keep_clear, places)
        except NoRoom:
            continue
    return []  # The picture is too small for any text.


def _light(glow: Canvas, line: BaseGeometry, ring: BaseGeometry | None, unit: float) -> None:
    line = shapely.simplify(line, 0.4 * unit)
    beam = Canvas(glow.size, (0, 0, 0))
    # A coast of fjords and islands doubles back on itself, and at full strength would be one blot.
    raggedness = line.length / max(line.convex_hull.length, 1)
    beam.stroke(line, style.WHITE, float(np.clip(3.2 / max(raggedness, 1), 0.8, 2.5)))
    if ring:
        beam.stroke(ring, style.WHITE, 2.5)
    trace = beam.image.getchannel("R")
    glow.paint(_widened(trace, 7 * unit, 3.2 * unit), _GOLD, opacity=0.75)
    glow.paint(_widened(trace, 2.2 * unit, 4.6 * unit), (206, 110, 8), opacity=0.8)
    glow.paint(_widened(trace, 1.3 * unit, 2.8 * unit), _GOLD)
    glow.paint(_widened(trace, 0.7 * unit, 1.25 * unit), (255, 252, 226))


def _widened(trace: Image.Image, radius: float, gain: float) -> Image.Image:
    """Blurring and brightening thickens a line at the same small cost however ragged the coast."""
    return blurred(trace, radius).point([min(255, round(level * gain)) for level in range(256)])


def _measure(glow: Canvas, line: BaseGeometry, ring: BaseGeometry | None, unit: float) -> None:
    assert isinstance(line, shapely.LineString)
    broken = dashes(line, 8 * unit, 9 * unit) if line.length > 25 * unit else line
    ends = shapely.buffer(shapely.get_point(line, [0, -1]), min(5 * unit, max(line.length / 5, 2 * unit)))
    for colour, extra in ((style.WHITE, 3.5 * unit), (style.WRONG, 0)):
        glow.stroke(broken, colour, 3.6 * unit + extra)
        if ring:
            glow.stroke(ring, colour, 2.6 * unit + extra)
        glow.fill(shapely.GeometryCollection(list(shapely.buffer(ends, extra / 2))), colour)


def _spare_names(overlay: Image.Image, labels: list[Label]) -> None:
    """The light passes under the two names, not over them."""
    alpha = overlay.getchannel("A")
    for label in labels:
        if label.anchor:
            left, top, right, bottom = map(round, label.box.bounds)
            alpha.paste(0, (left, top, right, bottom))
        elif label.request.required:
            mask = text_mask(
                label.text, Font(label.request.face, label.size), 0, label.size / 10, label.angle
            )
            x, y = label.centre
            alpha.paste(0, (round(x - mask.width / 2), round(y - mask.height / 2)), mask)
    overlay.putalpha(alpha)
