"""A small picture of a deck of countries. It is cut from the world map, so no deck's shapes are read."""

from collections.abc import Collection

from PIL import Image

from worldwise_wonders.art.canvas import round_corners
from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.art.world.world_map import TINTS, paint_countries
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.content.world.world_plane import x_of, y_of

# The longitude of the middle, and the latitudes at the bottom and the top.
_FRAMES = {"europe": (15, 34, 71), "africa": (18, -37, 39), "americas": (-85, -57, 72), "asia": (88, -12, 60)}
_WORLD = (-12, -58, 76)


def render_continent(
    deck_id: str, countries: Collection[str], size: tuple[int, int], corner: float
) -> Image.Image:
    """RGBA, with round corners. Only `countries` have colour."""
    lon, south, north = _FRAMES.get(deck_id, _WORLD)
    top, bottom = y_of(north), y_of(south)
    scale = size[1] / (bottom - top)
    view = Viewport(size, (x_of(lon), (top + bottom) / 2), scale).clamped()
    known = load_world().countries
    picture = paint_countries(view, {code: TINTS[known[code].tint] for code in countries}).image
    return round_corners(picture, corner)
