"""A player's animal as a picture."""

from collections.abc import Callable
from functools import cache

import shapely
from PIL import Image

from worldwise_wonders.art import style
from worldwise_wonders.art.canvas import Canvas, polygons
from worldwise_wonders.art.characters import birds, mammals, swimmers
from worldwise_wonders.art.characters.parts import Figure, Layer, oval
from worldwise_wonders.art.characters.parts import Mood as Mood
from worldwise_wonders.art.coverage import Sides, coverage, sides_of_polygons
from worldwise_wonders.art.style import Colour

_DRAWINGS: dict[str, Callable[[Figure], None]] = {
    "fox": mammals.fox,
    "panda": mammals.panda,
    "penguin": birds.penguin,
    "lion": mammals.lion,
    "elephant": mammals.elephant,
    "frog": swimmers.frog,
    "koala": mammals.koala,
    "toucan": birds.toucan,
    "turtle": swimmers.turtle,
    "rabbit": mammals.rabbit,
    "giraffe": mammals.giraffe,
    "octopus": swimmers.octopus,
}

_TOLERANCE = 0.03  # A tenth of a pixel at 300 px. Fewer sides are quicker to fill.


def render_character(character: str, side: int, colour: Colour, mood: Mood = "calm") -> Image.Image:
    """A square RGBA picture on a transparent ground, with the neckerchief in `colour`."""
    canvas = Canvas((side, side))
    for sides, ink, opacity in _outlines(character, mood):
        if covered := coverage(sides * side, canvas.size, opacity):
            canvas.paint(covered[0], ink or colour, covered[1])
    return canvas.image


@cache
def _outlines(character: str, mood: Mood) -> list[tuple[Sides, Colour | None, float]]:
    """On a square of 1, to serve every size and colour."""
    figure = Figure(mood)
    _DRAWINGS[character](figure)
    return [
        (sides_of_polygons(polygons(shapely.simplify(shape, _TOLERANCE))) / 100, ink, opacity)
        for shape, ink, opacity in [Layer(oval(50, 95, 28, 3), style.INK, 0.2), *figure.layers]
    ]
