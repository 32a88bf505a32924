"""The map shown after question 1: the right countries, the wonder's pin, and where the answer was."""

import math
from collections.abc import Iterator

import shapely
from PIL import Image
from shapely import LineString, Point, Polygon

from worldwise_wonders.art.canvas import XY, Canvas, Font, dashes, polygons, rounded_box, text_size
from worldwise_wonders.art.sprites import NIGHT, WHITE, blur, centred, css, dome, sprite
from worldwise_wonders.art.style import (
    BRASS,
    INK_SOFT,
    IVORY,
    PARCHMENT,
    RIGHT,
    SANS,
    SANS_BOLD,
    WRONG,
    Colour,
    mix,
)
from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.art.world.world_layers import detailed, in_view
from worldwise_wonders.art.world.world_map import anchor_of, dots, draw_dot, paint_countries
from worldwise_wonders.content.questions.cards import Card
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.content.world.world_plane import WIDTH, project
from worldwise_wonders.content.world.world_shapes import load_layer
from worldwise_wonders.words import Message, tr

RIGHT_LAND: Colour = (132, 200, 138)
WRONG_LAND: Colour = (238, 150, 132)
_OTHER_LAND = mix(IVORY, PARCHMENT, 0.4)
# The least width shown, so that even a tiny country is seen among its neighbours.
_LEAST_SPAN = 30
_ISLAND_REACH = 12
# Land that its country's name alone would misplace: a longitude and latitude in it, and its label.
_OUTLYING = {"FRA": ((-53.2, 3.9), Message("French\nGuiana\n(France)"))}


def spot_of(card: Card) -> XY:
    """On the plane: the wonder's pin or, for a card without one, a point in its first country."""
    if card.lat is None or card.lon is None:
        return anchor_of(card.countries[0])
    return project(card.lon, card.lat)


def frame_answer(card: Card, answered: str | None, size: tuple[int, int]) -> Viewport:
    """A view of the pin, the countries concerned, and enough other land to tell where they are."""
    pin = spot_of(card)
    layer = load_layer("countries-0")
    points = [pin]
    for code in (*card.countries, *([answered] if answered else [])):
        parts = layer.of(code).geoms
        main = parts[0]
        for part in parts:
            if part.area >= main.area / 8 and part.distance(main) < _ISLAND_REACH:
                west, north, east, south = part.bounds
                shift = round((pin[0] - main.centroid.x) / WIDTH) * WIDTH
                points += [(west + shift, north), (east + shift, south)]
    west, north, east, south = shapely.MultiPoint(points).bounds
    large = layer.polygons[shapely.area(layer.polygons) > 20]
    copies = (Point(pin[0] + shift, pin[1]) for shift in (-WIDTH, 0, WIDTH))
    remoteness = min(shapely.distance(large, copy).min() for copy in copies)
    span = max(
        _LEAST_SPAN, (east - west) * 1.35, max((south - north) * 1.45, remoteness * 2.4) * size[0] / size[1]
    )
    return Viewport(size, ((west + east) / 2, (north + south) / 2), size[0] / span).clamped()


def render_answer_map(
    card: Card, answered: str | None, size: tuple[int, int], player: str = ""
) -> Image.Image:
    """`answered` is the code of the country that `player` gave, if they gave one."""
    world = load_world()
    wrong = answered if answered not in card.countries else None
    view = frame_answer(card, wrong, size)
    lit = dict.fromkeys(card.countries, RIGHT_LAND) | ({wrong: WRONG_LAND} if wrong else {})
    canvas = paint_countries(view, dict.fromkeys(world.countries, _OTHER_LAND) | lit)
    text = max(12, min(size[0] / 30, size[1] / 19))
    homes = {code: _home(view, code) for code in lit}
    pinned = card.lat is not None
    pin = view.to_pixel(spot_of(card)) if pinned else homes[card.countries[0]]
    for code, colour in lit.items():
        canvas.stroke(in_view(detailed("countries", view), view, [code]), mix(colour, NIGHT, 0.55), 1.3)
    if wrong and math.dist(homes[wrong], pin) > text:
        canvas.stroke(dashes(LineString([homes[wrong], pin]), text * 0.4, text * 0.3), WRONG, text * 0.13)
    marked = [code for code in lit if code == wrong or code in dots(view)]
    for code in marked:
        draw_dot(canvas, homes[code], text * 0.32, lit[code])

    taken = [shapely.box(pin[0] - text * 0.8, pin[1] - text * 2.2, pin[0] + text * 0.8, pin[1] + text * 0.3)]
    taken = taken if pinned else []
    taken += [Point(homes[code]).buffer(text * 0.5) for code in marked]
    for code in lit:
        label = _wrong_answer_label(world.name(code), player) if code == wrong else world.name(code)
        _draw_tag(canvas, label, homes[code], WRONG if code == wrong else RIGHT, text, taken)
    taken += [LineString([homes[wrong], pin]).buffer(1)] if wrong else []
    _name_the_others(canvas, view, set(lit), max(11, text * 0.72), taken)
    if pinned:
        marker = _pin(round(text * 4.6))
        canvas.paste(marker, centred(marker, pin))
    return canvas.image


def render_locator(card: Card, size: tuple[int, int]) -> Image.Image:
    """The right countries and the pin, without names, for a map the size of a stamp."""
    view = frame_answer(card, None, size)
    tints = dict.fromkeys(load_world().countries, _OTHER_LAND) | dict.fromkeys(card.countries, RIGHT_LAND)
    canvas = paint_countries(view, tints)
    if card.lat is None:
        for code in dots(view).keys() & card.countries:
            draw_dot(canvas, _home(view, code), size[1] * 0.04, RIGHT_LAND)
    else:
        marker = _pin(round(size[1] * 0.55))
        canvas.paste(marker, centred(marker, view.to_pixel(spot_of(card))))
    return canvas.image


def _wrong_answer_label(country: str, player: str) -> str:
    if player:
        return tr("{name}’s answer: {country}", name=player, country=country)
    return tr("Your answer: {country}", country=country)


def _largest_in_view(view: Viewport, code: str) -> Polygon | None:
    shape = in_view(detailed("countries", view), view, [code])
    parts = polygons(shapely.clip_by_rect(shape, 0, 0, *view.size))
    return max(parts, key=lambda part: part.area, default=None)


def _middle(part: Polygon) -> XY:
    x, y = shapely.maximum_inscribed_circle(part, math.sqrt(part.area) / 30).coords[0]
    return x, y


def _home(view: Viewport, code: str) -> XY:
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


def _draw_tag(
    canvas: Canvas, label: str, home: XY, colour: Colour, size: float, taken: list[Polygon]
) -> None:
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


def _name_the_others(
    canvas: Canvas, view: Viewport, lit: set[str], size: float, taken: list[Polygon]
) -> None:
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


def _pin(side: int) -> Image.Image:
    """Its point is the middle of the picture."""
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
