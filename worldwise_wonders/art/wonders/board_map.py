"""The map under the board's routes: a deep sea with ripples along its coasts, and continents in relief."""

import math

import shapely
from PIL import Image, ImageChops, ImageEnhance, ImageFilter, ImageOps
from shapely import LineString, MultiLineString

from worldwise_wonders.art.canvas import Canvas, dashes, polygons, shape_mask
from worldwise_wonders.art.style import BRASS_LIGHT, IVORY, Colour
from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.art.world.world_layers import detailed, graticule, in_view, open_relief, relief_in_view
from worldwise_wonders.content.world.world_plane import WIDTH, XY, y_of
from worldwise_wonders.content.world.world_shapes import load_layer
from worldwise_wonders.rules.wonders.track import Continent

CONTINENT_COLOURS: dict[Continent, Colour] = {
    Continent.AFRICA: (236, 186, 76),
    Continent.ASIA: (230, 142, 92),
    Continent.EUROPE: (176, 156, 222),
    Continent.NORTH_AMERICA: (178, 190, 104),
    Continent.SOUTH_AMERICA: (104, 178, 126),
    Continent.OCEANIA: (222, 116, 150),
}
_DEEP: Colour = (11, 50, 68)
_OPEN_SEA: Colour = (22, 92, 112)
_SHALLOWS: Colour = (78, 164, 166)
_COAST: Colour = (48, 42, 36)
_TROPIC = 23.44
# The glow and the wash are soft, so they are made this wide and then enlarged.
_GLOW_WIDTH, _WASH_WIDTH = 720, 1200
_STRIP = 256
_RELIEF_WIDTH = 5400  # Wider than this, the relief has no more to show, and is made at half size.


def paint_map(view: Viewport, compass: XY) -> Image.Image:
    unit = view.scale
    relief = _land(view)
    countries = in_view(detailed("countries", view), view)
    land = shape_mask(view.size, countries)
    canvas = Canvas(view.size, _DEEP)
    canvas.paste(_sea(land))
    _chart_lines(canvas, view, compass)
    _ripples(canvas, view)
    canvas.paint(land, _DEEP, (round(unit * 0.3), round(unit * 0.45)), 0.55)
    canvas.stroke(countries, _COAST, min(unit * 0.3, 2.6), 0.7)
    # Neighbours' soft edges leave a faint seam in the mask, through which the stroke shows as a border.
    canvas.paste(relief, mask=land)
    del relief
    canvas.stroke(countries, _COAST, min(max(0.5, unit * 0.12), 2.6), 0.16)
    canvas.fill(in_view(detailed("lakes", view), view), (58, 138, 150))
    canvas.stroke(graticule(view, 15), IVORY, max(0.6, unit * 0.14), 0.13)
    return canvas.image


def _sea(land: Image.Image) -> Image.Image:
    small = land.resize((_GLOW_WIDTH, _GLOW_WIDTH // 2), Image.Resampling.BOX)
    light = Image.radial_gradient("L").resize(small.size, Image.Resampling.BILINEAR, (20, 40, 236, 216))
    sea = ImageOps.colorize(light, _OPEN_SEA, _DEEP, blackpoint=50, whitepoint=235)
    for radius, strength in ((16, 0.55), (4, 1.15)):
        glow = small.filter(ImageFilter.GaussianBlur(radius))
        sea.paste(_SHALLOWS, mask=glow.point([min(255, round(level * strength)) for level in range(256)]))
    return sea.resize(land.size, Image.Resampling.BILINEAR)


def _chart_lines(canvas: Canvas, view: Viewport, compass: XY) -> None:
    """The rhumb lines of an old sea chart, the equator and the tropics."""
    unit, (width, _) = view.scale, view.size
    x, y = compass[0] * unit, compass[1] * unit
    turns = [math.tau * point / 32 for point in range(32)]
    rhumbs = MultiLineString([[(x, y), (x + width * math.cos(a), y + width * math.sin(a))] for a in turns])
    canvas.stroke(shapely.clip_by_rect(rhumbs, 0, 0, *view.size), BRASS_LIGHT, max(0.6, unit * 0.14), 0.11)
    for lat in (-_TROPIC, 0, _TROPIC):
        y = view.to_pixel((0, y_of(lat)))[1]
        line = LineString([(0, y), (width, y)])
        canvas.stroke(dashes(line, unit * 0.7, unit * 0.9) if lat else line, BRASS_LIGHT, unit * 0.2, 0.3)


def _ripples(canvas: Canvas, view: Viewport) -> None:
    """Water-lining, as on an engraved map."""
    parts = load_layer("continents").polygons
    rough = shapely.simplify(parts[shapely.area(parts) > 0.5], 0.45, preserve_topology=False)
    shore = shapely.union_all(shapely.buffer(rough, 1.7, quad_segs=4)).buffer(-0.6, quad_segs=4)
    for distance, opacity in ((0, 0.26), (1.1, 0.17), (2.5, 0.1)):
        ripple = view.place(shore.simplify(0.04).buffer(distance, quad_segs=5))
        canvas.stroke(ripple, (190, 232, 222), min(max(0.7, view.scale * 0.17), 2.6), opacity)


def _land(view: Viewport) -> Image.Image:
    """The relief's own colours, washed with the colour of each continent. Ice stays white."""
    if view.size[0] > _RELIEF_WIDTH:
        half = view.resized((view.size[0] // 2, view.size[1] // 2))
        return _land(half).resize(view.size, Image.Resampling.BILINEAR)
    land = relief_in_view(open_relief(WIDTH * view.scale * 0.9), view, Image.Resampling.BICUBIC)
    land = land.filter(ImageFilter.UnsharpMask(min(view.scale * 0.6, 2), 90, 0))
    wash = _wash(view)
    shading = [min(255, max(0, round(128 + (level - 172) * 1.25))) for level in range(256)]
    iciness = [min(255, max(0, (level - 188) * 7)) for level in range(256)]
    # Strip by strip, since every whole copy of a 4K board takes 25 MB.
    for top in range(0, land.height, _STRIP):
        bottom = min(top + _STRIP, land.height)
        relief = land.crop((0, top, land.width, bottom))
        rows = top * wash.height / land.height, bottom * wash.height / land.height
        colours = wash.resize(relief.size, Image.Resampling.BILINEAR, (0, rows[0], wash.width, rows[1]))
        tinted = ImageChops.hard_light(colours, relief.convert("L").point(shading).convert("RGB"))
        blended = Image.blend(tinted, ImageEnhance.Color(relief).enhance(1.35), 0.3)
        land.paste(Image.composite(relief, blended, relief.getchannel("B").point(iciness)), (0, top))
    return land


def _wash(view: Viewport) -> Image.Image:
    """Each continent's colour, spread a little beyond its coast."""
    small = view.resized((_WASH_WIDTH, round(_WASH_WIDTH * view.size[1] / view.size[0])))
    wash = Canvas(small.size, (226, 230, 232))
    continents = load_layer("continents")
    shapes = {
        colour: in_view(continents, small, [name]).simplify(0.8, preserve_topology=False)
        for name, colour in CONTINENT_COLOURS.items()
    }
    # Boxes first, for the islands that are too small to survive being simplified.
    for name, colour in CONTINENT_COLOURS.items():
        boxes = shapely.buffer(shapely.envelope(polygons(in_view(continents, small, [name]))), 2, quad_segs=1)
        wash.fill(shapely.GeometryCollection(list(boxes)), colour)
    for colour, shape in shapes.items():
        wash.stroke(shape, colour, 2.5)
        wash.fill(shape, colour)
    return wash.image
