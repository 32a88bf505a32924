"""The spinner's wheel: seven Ancient wonders, with the numbers 1 to 3 in each."""

import math
from collections.abc import Sequence
from pathlib import Path

import shapely
from PIL import Image

from worldwise_wonders.art.canvas import XY, Canvas, Font, shape_mask
from worldwise_wonders.art.pictures import picture_or_stand_in
from worldwise_wonders.art.sprites import NIGHT, centred, css, sprite
from worldwise_wonders.art.style import BRASS_DARK, BRASS_LIGHT, INK, IVORY, SANS_BOLD, Colour, mix
from worldwise_wonders.rules.wonders.cards import ANCIENT_QUESTIONS, SECTORS, sector_of

SECTOR_DEGREES = 360 / SECTORS
WONDER_COLOURS: tuple[Colour, ...] = (
    (214, 158, 52),
    (62, 142, 88),
    (126, 84, 164),
    (204, 98, 60),
    (40, 132, 146),
    (176, 58, 78),
    (52, 94, 168),
)
# Distances from the middle, where the rim is at 100.
_NUMBERS_FROM, _NUMBERS_TO = 74, 94
_MEDALLION_AT, _MEDALLION_RADIUS = 51.5, 20


def sector_angle(sector: int) -> float:
    """The middle of a sector, in degrees clockwise from straight up."""
    return (sector + 0.5) * SECTOR_DEGREES


def sector_at(angle: float) -> int:
    return int(angle // SECTOR_DEGREES) % SECTORS


def _point(angle: float, distance: float) -> XY:
    return distance * math.sin(math.radians(angle)), -distance * math.cos(math.radians(angle))


def _wedge(first: int, count: int, radius: float, fill: Colour, line: float) -> str:
    (x0, y0), (x1, y1) = (_point(edge * SECTOR_DEGREES, radius) for edge in (first, first + count))
    return (
        f'<path d="M0 0L{x0} {y0}A{radius} {radius} 0 0 1 {x1} {y1}Z" fill="{css(fill)}" '
        f'stroke="{css(BRASS_DARK)}" stroke-width="{line}"/>'
    )


def render_spinner(pictures: Sequence[Path], diameter: int) -> Image.Image:
    """The wheel as RGBA, without its needle. `pictures` are those of `Pack.ancient_pictures`."""
    middles = [sector_angle(wonder * ANCIENT_QUESTIONS + 1) for wonder in range(len(pictures))]
    body = f'<circle r="99.5" fill="url(#brass)" stroke="{css(mix(BRASS_DARK, NIGHT, 0.5))}"/>'
    for sector in range(SECTORS):
        pale = mix(WONDER_COLOURS[sector_of(sector)[0]], IVORY, 0.68)
        body += _wedge(sector, 1, _NUMBERS_TO, pale, 0.5)
    for wonder, colour in enumerate(WONDER_COLOURS):
        body += _wedge(wonder * ANCIENT_QUESTIONS, ANCIENT_QUESTIONS, _NUMBERS_FROM, colour, 0)
    body += (
        '<radialGradient id="well"><stop stop-opacity="0.65"/><stop offset="0.9" stop-opacity="0"/>'
        f'</radialGradient><circle r="{_NUMBERS_FROM}" fill="url(#well)" stroke="{css(BRASS_LIGHT)}"/>'
    )
    for sector in range(SECTORS):
        spoke = f'<path d="M0 0V-{_NUMBERS_TO}" stroke="{css(BRASS_DARK)}" stroke-width="1.6"/>'
        body += (
            f'<g transform="rotate({sector * SECTOR_DEGREES})">{"" if sector % ANCIENT_QUESTIONS else spoke}'
            f'<circle cy="-96" r="1.9" fill="url(#ivory)" stroke="{css(BRASS_DARK)}" stroke-width="0.6"/></g>'
        )
    for angle in middles:
        x, y = _point(angle, _MEDALLION_AT)
        body += f'<circle cx="{x}" cy="{y}" r="{_MEDALLION_RADIUS + 1.3}" fill="url(#brass)"/>'
    body += f'<circle r="12" fill="url(#brass)" stroke="{css(BRASS_DARK)}"/>'

    canvas = Canvas((diameter, diameter))
    canvas.paste(sprite(body, (200, 200), canvas.size))
    unit = diameter / 200

    def at(angle: float, distance: float) -> XY:
        x, y = _point(angle, distance)
        return (100 + x) * unit, (100 + y) * unit

    side = max(2, round(2 * _MEDALLION_RADIUS * unit))
    round_mask = shape_mask((side, side), shapely.Point(side / 2, side / 2).buffer(side / 2, quad_segs=24))
    for path, angle in zip(pictures, middles, strict=True):
        # Drawn at twice the size, since fine lines break up in so small a picture.
        medallion = picture_or_stand_in(path, (2 * side, 2 * side)).reduce(2)
        canvas.paste(medallion, centred(medallion, at(angle, _MEDALLION_AT)), round_mask)
    for sector in range(SECTORS):
        centre = at(sector_angle(sector), (_NUMBERS_FROM + _NUMBERS_TO) / 2)
        canvas.text(centre, str(sector_of(sector)[1]), Font(SANS_BOLD, 14.5 * unit), INK)
    return canvas.image
