"""The tags, names and pin on a map that shows where a wonder is."""

import math
from collections.abc import Iterator
from functools import lru_cache

import shapely
from PIL import Image
from shapely import Point, Polygon

from worldwise_wonders.art.canvas import XY, Canvas, Font, polygons, rounded_box, text_size
from worldwise_wonders.art.sprites import NIGHT, blur, centred, css, dome, sprite
from worldwise_wonders.art.style import (
    BRASS,
    INK_SOFT,
    IVORY,
    SANS,
    SANS_BOLD,
    WHITE,
    Colour,
    mix,
)
from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.art.world.world_layers import detailed, in_view
from worldwise_wonders.art.world.world_map import anchor_of
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.content.world.world_plane import project
from worldwise_wonders.words import Message

# Land that its country's name alone would misplace: a longitude and latitude in it, and its label.
_OUTLYING = {"FRA": ((-53.2, 3.9), Message("French\nGuiana\n(France)"))}


def lettering_size(size: tuple[int, int]) -> float:
    return max(12, min(size[0] / 30, size[1] / 19))


def room_for_pin(at: XY, text: float) -> Polygon:
    return shapely.box(at[0] - text * 0.8, at[1] - text * 2.2, at[0] + text * 0.8, at[1] + text * 0.3)


def draw_pin(canvas: Canvas, at: XY, text: float) -> None:
    marker = wonder_pin(round(text * 4.6))
    canvas.paste(marker, centred(marker, at))


def _largest_in_view(view: Viewport, code: str) -> Polygon | None:
    shape = in_view(detailed("countries", view), view, [code])
    parts = polygons(shapely.clip_by_rect(shape, 0, 0, *view.size))
    return max(parts, key=lambda part: part.area, default=None)


def _middle(part: Polygon) -> XY:
    x, y = shapely.maximum_inscribed_circle(part, math.sqrt(part.area) / 30).coords[0]
    return x, y


def home_of(view: Viewport, code: str) -> XY:
    part = _largest_in_view(view, code)
    return _middle(part) if part and part.area > 30 else view.to_pixel(anchor_of(code))


def _places(home: XY, width: float, height: float) -> Iterator[XY]:
    """Centres for a label, nearest first."""
    yield home
    for ring in (0.35, 0.6, 0.9, 1.4, 2, 3):
        for right, down in ((0, 1), (0, -1), (1, 0), (-1, 0), (0.6, 1), (-0.6, 1), (0.6, -1), (-0.6, -1)):
            yield (
                home[0] + right * (width / 2 + (ring - 0.35) * height),
                home[1] + down * height * (ring + 0.4),
            )


def draw_tag(canvas: Canvas, label: str, home: XY, colour: Colour, size: float, taken: list[Polygon]) -> None:
    room_x, room_y = canvas.size
    size *= min(1, room_x * 0.85 / text_size(label, Font(SANS_BOLD, size))[0])
    typeface = Font(SANS_BOLD, size)
    width, height = text_size(label, typeface)[0] + size * 1.1, size * 1.55
    tags = []
    for x, y in _places(home, width, height):
        x = min(max(x, width / 2 + 3), room_x - width / 2 - 3)
        y = min(max(y, height / 2 + 3), room_y - height / 2 - 3)
        tags.append(rounded_box(x - width / 2, y - height / 2, x + width / 2, y + height / 2, height * 0.45))
    crowd = shapely.union_all(taken)
    tag = min(tags, key=lambda tag: round((tag & crowd).area))
    taken.append(tag.buffer(2))
    if tag.distance(Point(home)) > size * 0.8:
        canvas.stroke(shapely.shortest_line(tag, Point(home)), colour, size * 0.1)
    canvas.fill(tag.buffer(size * 0.09), IVORY)
    canvas.fill(tag, colour)
    canvas.text((tag.centroid.x, tag.centroid.y), label, typeface, WHITE)


def name_the_others(canvas: Canvas, view: Viewport, lit: set[str], size: float, taken: list[Polygon]) -> None:
    """Names every other country that has room for its name within its own borders."""
    world, typeface, layer = load_world(), Font(SANS, size), detailed("countries", view)
    roomy = layer.keys[shapely.area(layer.polygons) * view.scale**2 > 4 * size**2]
    for code in sorted((set(roomy.tolist()) - lit) & world.countries.keys()):
        if (part := _largest_in_view(view, code)) is None or part.area < 4 * size**2:
            continue
        lines, (x, y) = _name_on(view, code, part), _middle(part)
        width = max(text_size(line, typeface)[0] for line in lines)
        height = text_size(lines[0], typeface)[1] + size * (len(lines) - 1)
        box = shapely.box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)
        inside = shapely.clip_by_rect(part, *box.bounds).area > (0.9 if len(lines) == 1 else 0.7) * box.area
        if (
            inside
            and shapely.box(0, 0, *view.size).contains(box)
            and not shapely.intersects(box, taken).any()
        ):
            taken.append(box.buffer(size * 0.3))
            for row, line in enumerate(lines):
                canvas.text((x, y + size * (row - (len(lines) - 1) / 2)), line, typeface, INK_SOFT)


def _name_on(view: Viewport, code: str, part: Polygon) -> tuple[str, ...]:
    if code in _OUTLYING:
        spot, label = _OUTLYING[code]
        if part.contains(Point(view.to_pixel(project(*spot)))):
            return tuple(label().splitlines())
    return (load_world().name(code),)


@lru_cache(maxsize=2)
def wonder_pin(side: int) -> Image.Image:
    """Its point is the middle of the picture. Do not draw on it."""
    return sprite(
        blur("soft", 1.2)
        + dome("head", mix(BRASS, WHITE, 0.55), (240, 176, 48), (190, 116, 24))
        + '<ellipse cx="3" rx="8" ry="3" opacity="0.5" filter="url(#soft)"/>'
        f'<path d="M0 0C-4-12-15-19-15-30A15 15 0 0 1 15-30C15-19 4-12 0 0Z" fill="url(#head)" '
        f'stroke="{css(NIGHT)}" stroke-width="2.4" stroke-linejoin="round"/>'
        f'<circle cy="-30" r="5.5" fill="{css(NIGHT)}"/>',
        (100, 100),
        (side, side),
    )
