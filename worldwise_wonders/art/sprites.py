"""Small shaded things are described in SVG, which has the gradients and soft shadows that Pillow lacks."""

import io

import resvg_py
from PIL import Image

from worldwise_wonders.art.style import BRASS, BRASS_DARK, BRASS_LIGHT, IVORY, PARCHMENT, WHITE, Colour, mix

NIGHT: Colour = (8, 22, 30)

# An airliner seen from above, nose to the right, 100 long and centred on the origin.
AEROPLANE = (
    "M50 0C50-4 42-6 34-6H12L-16-46H-26L-10-6H-32L-42-19H-50L-45 0L-50 19H-42L-32 6H-10L-26 46H-16L12 6H34"
    "C42 6 50 4 50 0Z"
)


def css(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def _stops(colours: tuple[Colour, ...]) -> str:
    last = len(colours) - 1
    return "".join(f'<stop offset="{n / last}" stop-color="{css(c)}"/>' for n, c in enumerate(colours))


def sheen(name: str, *colours: Colour) -> str:
    """A gradient from the top left, where the light is, to the bottom right."""
    return f'<linearGradient id="{name}" x2="0.7" y2="1">{_stops(colours)}</linearGradient>'


def dome(name: str, *colours: Colour) -> str:
    """A gradient that makes a disc look rounded."""
    return f'<radialGradient id="{name}" cx="0.38" cy="0.3" r="0.8">{_stops(colours)}</radialGradient>'


def blur(name: str, radius: float, room: tuple[float, float] = (0.5, 1)) -> str:
    """It may spread by `room`, in widths and heights of its shape. All of that room takes time to draw."""
    across, down = room
    return (
        f'<filter id="{name}" x="{-across}" y="{-down}" width="{1 + 2 * across}" height="{1 + 2 * down}">'
        f'<feGaussianBlur stdDeviation="{radius}"/></filter>'
    )


_SHARED = sheen(
    "brass", mix(BRASS_LIGHT, WHITE, 0.4), BRASS, mix(BRASS, BRASS_DARK, 0.5), BRASS_LIGHT, BRASS_DARK
) + dome("ivory", mix(IVORY, WHITE, 0.6), IVORY, mix(PARCHMENT, BRASS, 0.15))


def sprite(body: str, view: tuple[float, float], size: tuple[int, int]) -> Image.Image:
    """Draws SVG elements as RGBA. The origin is the middle of `view`; "#brass" and "#ivory" are defined."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{max(size[0], 1)}" height="{max(size[1], 1)}" '
        f'viewBox="{-view[0] / 2} {-view[1] / 2} {view[0]} {view[1]}" preserveAspectRatio="none">'
        f"{_SHARED}{body}</svg>"
    )
    png = resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def centred(picture: Image.Image, centre: tuple[float, float]) -> tuple[int, int]:
    """The corner that puts the middle of `picture` at `centre`."""
    return round(centre[0] - picture.width / 2), round(centre[1] - picture.height / 2)
