"""The maps shown after an answer: the wonder's pin and, for question 1, the countries concerned."""

import math

import shapely
from PIL import Image
from shapely import LineString, Point

from worldwise_wonders.art.canvas import XY, dashes
from worldwise_wonders.art.sprites import NIGHT, centred
from worldwise_wonders.art.style import (
    BRASS_DARK,
    IVORY,
    PARCHMENT,
    RIGHT,
    WRONG,
    Colour,
    mix,
)
from worldwise_wonders.art.world.map_labels import (
    draw_pin,
    draw_tag,
    home_of,
    lettering_size,
    name_the_others,
    room_for_pin,
    wonder_pin,
)
from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.art.world.world_layers import detailed, in_view
from worldwise_wonders.art.world.world_map import anchor_of, dots, draw_dot, paint_countries
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.content.questions.cards import Card
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.content.world.world_plane import WIDTH, project
from worldwise_wonders.content.world.world_shapes import Layer, load_layer
from worldwise_wonders.words import isolated, tr

RIGHT_LAND: Colour = (132, 200, 138)
WRONG_LAND: Colour = (238, 150, 132)
_OTHER_LAND = mix(IVORY, PARCHMENT, 0.4)
# The least width shown, so that even a tiny country is seen among its neighbours.
_LEAST_SPAN = 30
_ISLAND_REACH = 12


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
        parts = layer.polygons[layer.keys == code]
        main = parts[0]
        for part in parts[shapely.area(parts) >= main.area / 8]:
            if part is main or part.distance(main) < _ISLAND_REACH:
                west, north, east, south = part.bounds
                shift = round((pin[0] - main.centroid.x) / WIDTH) * WIDTH
                points += [(west + shift, north), (east + shift, south)]
    west, north, east, south = shapely.MultiPoint(points).bounds
    copies = shapely.points([(pin[0] + shift, pin[1]) for shift in (-WIDTH, 0, WIDTH)])
    remoteness = _large_lands(layer).query_nearest(copies, return_distance=True)[1].min()
    span = max(
        _LEAST_SPAN, (east - west) * 1.35, max((south - north) * 1.45, remoteness * 2.4) * size[0] / size[1]
    )
    return Viewport(size, ((west + east) / 2, (north + south) / 2), size[0] / span).clamped()


@map_cache(maxsize=1)
def _large_lands(layer: Layer) -> shapely.STRtree:
    return shapely.STRtree(layer.polygons[shapely.area(layer.polygons) > 20])


def render_answer_map(
    card: Card, answered: str | None, size: tuple[int, int], player: str = ""
) -> Image.Image:
    """`answered` is the code of the country that `player` gave, if they gave one."""
    world = load_world()
    wrong = answered if answered not in card.countries else None
    view = frame_answer(card, wrong, size)
    lit = dict.fromkeys(card.countries, RIGHT_LAND) | ({wrong: WRONG_LAND} if wrong else {})
    canvas = paint_countries(view, dict.fromkeys(world.countries, _OTHER_LAND) | lit)
    text = lettering_size(size)
    homes = {code: home_of(view, code) for code in lit}
    pinned = card.lat is not None
    pin = view.to_pixel(spot_of(card)) if pinned else homes[card.countries[0]]
    for code, colour in lit.items():
        canvas.stroke(in_view(detailed("countries", view), view, [code]), mix(colour, NIGHT, 0.55), 1.3)
    if wrong and math.dist(homes[wrong], pin) > text:
        canvas.stroke(dashes(LineString([homes[wrong], pin]), text * 0.4, text * 0.3), WRONG, text * 0.13)
    marked = [code for code in lit if code == wrong or code in dots(view)]
    for code in marked:
        draw_dot(canvas, homes[code], text * 0.32, lit[code])

    taken = [room_for_pin(pin, text)] if pinned else []
    taken += [Point(homes[code]).buffer(text * 0.5) for code in marked]
    for code in lit:
        label = _wrong_answer_label(world.name(code), player) if code == wrong else world.name(code)
        draw_tag(canvas, label, homes[code], WRONG if code == wrong else RIGHT, text, taken)
    taken += [LineString([homes[wrong], pin]).buffer(1)] if wrong else []
    name_the_others(canvas, view, set(lit), max(11, text * 0.72), taken)
    if pinned:
        draw_pin(canvas, pin, text)
    return canvas.image


def render_site_map(card: Card, size: tuple[int, int]) -> Image.Image:
    """For any other question. No country is lit or tagged, as that would pass for the answer."""
    view, text = frame_answer(card, None, size), lettering_size(size)
    canvas = paint_countries(view, dict.fromkeys(load_world().countries, _OTHER_LAND))
    pin = view.to_pixel(spot_of(card))
    taken = [room_for_pin(pin, text)]
    draw_tag(canvas, isolated(card.name), pin, BRASS_DARK, text, taken)
    name_the_others(canvas, view, set(), max(11, text * 0.72), taken)
    if card.spot:
        draw_pin(canvas, pin, text)
    return canvas.image


def render_locator(card: Card, size: tuple[int, int]) -> Image.Image:
    """The right countries and the pin, without names, for a map the size of a stamp."""
    view = frame_answer(card, None, size)
    tints = dict.fromkeys(load_world().countries, _OTHER_LAND) | dict.fromkeys(card.countries, RIGHT_LAND)
    canvas = paint_countries(view, tints)
    if card.lat is None:
        for code in dots(view).keys() & card.countries:
            draw_dot(canvas, home_of(view, code), size[1] * 0.04, RIGHT_LAND)
    else:
        marker = wonder_pin(round(size[1] * 0.55))
        canvas.paste(marker, centred(marker, view.to_pixel(spot_of(card))))
    return canvas.image


def _wrong_answer_label(country: str, player: str) -> str:
    if player:
        return tr("{name}’s answer: {country}", name=player, country=country)
    return tr("Your answer: {country}", country=country)
