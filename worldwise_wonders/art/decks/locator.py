"""The small round map on a reference side, which shows where in its deck a place lies."""

from functools import lru_cache

import numpy as np
import shapely

from worldwise_wonders.art.canvas import Canvas
from worldwise_wonders.art.decks.atlas import Atlas, atlas_of
from worldwise_wonders.art.decks.framing import island_groups
from worldwise_wonders.art.decks.map_paint import UNCHARTED, card_colour, tiny_spot
from worldwise_wonders.art.decks.projection import EARTH_KM, View, in_disc, unit_vectors
from worldwise_wonders.art.style import WHITE, Colour
from worldwise_wonders.content.decks.deck import Deck

_WATER: Colour = (206, 226, 234)
_TURN = 30  # Degrees by which a globe turns, so that many cards share one.
_NEARLY_A_GLOBE = 0.5  # The cosine of the widest arc from the middle of a map.


def draw_locator(atlas: Atlas, place: str, side: int, unit: float) -> Canvas:
    base, view = _ground_for(atlas, place, side)
    locator, colour = Canvas(base.size, WHITE), card_colour(atlas, place)
    locator.paste(base)
    shape = atlas.draw(view, [place]).shape(place)
    locator.fill(shape, colour)
    if not atlas.is_sea(place):
        locator.stroke(shape, colour, unit)
    if spot := tiny_spot(shape, 9 * unit):
        locator.stroke(shapely.Point(spot).buffer(9 * unit), colour, 2.4 * unit)
        locator.disc(spot, 2.5 * unit, colour)
    return locator


def _ground_for(atlas: Atlas, place: str, side: int) -> tuple[Canvas, View]:
    """The deck's own map, widened for a far place. For a very far one, a globe that is turned towards it."""
    points = island_groups(atlas, place)[0].vectors
    if not _spans_the_globe(atlas.deck):
        base, view = _shared_ground(atlas.deck, side, None)
        if atlas.is_sea(place) or np.hypot(*(view.project(points) - side / 2).T).min() < 0.46 * side:
            return base, view
        both = np.vstack([atlas.core, points])
        if (both @ View.around(both).axes[2]).min() > _NEARLY_A_GLOBE:
            return _ground(atlas, in_disc(both, side), is_globe=False)
    x, y, z = View.around(points).axes[2]
    lon, lat = np.round(np.degrees([np.arctan2(y, x), np.arcsin(z) * 0.8]) / _TURN) * _TURN
    return _shared_ground(atlas.deck, side, (float(lon), float(lat)))


# The caches have a deck for a key, since an atlas would stay in memory.
@lru_cache(maxsize=2)
def _spans_the_globe(deck: Deck) -> bool:
    outline = atlas_of(deck).outline
    return bool((outline @ View.around(outline).axes[2]).min() < -0.3)


@lru_cache(maxsize=40)
def _shared_ground(deck: Deck, side: int, facing: tuple[float, float] | None) -> tuple[Canvas, View]:
    atlas = atlas_of(deck)
    if facing:
        axes = View.around(unit_vectors(np.array([facing]))).axes
        view = View(axes, side / 2 / (1.3 * EARTH_KM), (side / 2, side / 2), (side, side))
    else:
        view = in_disc(atlas.core if atlas.worldwide else atlas.outline, side)
    return _ground(atlas, view, is_globe=facing is not None)


def _ground(atlas: Atlas, view: View, *, is_globe: bool) -> tuple[Canvas, View]:
    side = view.size[0]
    drawing = atlas.draw(view)
    canvas = Canvas(view.size, _WATER if atlas.worldwide else UNCHARTED)
    if not atlas.worldwide:
        canvas.fill(drawing.select(drawing.is_sea), _WATER)
    land = drawing.is_land
    if is_globe:  # Land on the far side is stretched around the rim, and could come to enclose the globe.
        points, owners = shapely.get_coordinates(drawing.polygons, return_index=True)
        land &= np.isin(np.arange(len(land)), owners[np.hypot(*(points - side / 2).T) < 0.6 * side])
    canvas.fill(drawing.select(land), (228, 222, 206))
    canvas.fill(drawing.select(land & np.isin(drawing.places, list(atlas.deck.places))), (206, 192, 158))
    return canvas, view
