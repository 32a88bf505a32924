"""The table that the games lie on: lamp-lit cloth with the faint lines of an old sea chart."""

import math

import shapely
from PIL import Image, ImageChops, ImageOps

from worldwise_wonders.art.canvas import Canvas
from worldwise_wonders.art.style import BRASS, TABLE, TABLE_DEEP, mix

_ROSE_AT = (0.5, 0.4)


def render_tabletop(size: tuple[int, int]) -> Image.Image:
    light = Image.radial_gradient("L").resize(size, Image.Resampling.BILINEAR, box=(10, 34, 246, 246))
    table = Canvas(size, TABLE)
    table.paste(ImageOps.colorize(light, black=mix(TABLE, (60, 150, 148), 0.24), mid=TABLE, white=TABLE_DEEP))
    _draw_chart(table)
    # A little grain reads as cloth, and hides the bands of the gradient.
    grain = Image.effect_noise((256, 256), 1.6).convert("RGB")
    cloth = Image.new("RGB", size)
    for x in range(0, size[0], grain.width):
        for y in range(0, size[1], grain.height):
            cloth.paste(grain, (x, y))
    return ImageChops.add(table.image, cloth, offset=-128)


def _draw_chart(table: Canvas) -> None:
    width, height = table.size
    x, y = width * _ROSE_AT[0], height * _ROSE_AT[1]
    radius = min(width / 16, height / 9) * 3

    def at(turn: float, reach: float) -> tuple[float, float]:
        return x + radius * reach * math.sin(turn * math.tau), y - radius * reach * math.cos(turn * math.tau)

    rays = [[at(ray / 32, 1.06), at(ray / 32, 8)] for ray in range(32)]
    ticks = [[at(tick / 128, 1), at(tick / 128, 1.06)] for tick in range(128)]
    rings = [[at(step / 360, reach) for step in range(361)] for reach in (0.62, 1, 1.06, 1.9, 2.8)]
    table.stroke(shapely.MultiLineString(rays + ticks + rings), BRASS, max(1.0, radius / 240), 0.08)
    for point in range(16):
        reach = 0.98 if point % 4 == 0 else 0.8 if point % 2 == 0 else 0.6
        for side, opacity in ((-1, 0.063), (1, 0.024)):
            flank = at((point + side) / 16, 0.2)
            table.fill(shapely.Polygon([(x, y), at(point / 16, reach), flank]), BRASS, opacity)
