"""A small sign for each topic of Quiz."""

from PIL import Image

from worldwise_wonders.art.sprites import css, sprite
from worldwise_wonders.art.style import Colour
from worldwise_wonders.content.quiz.question import Topic

# Not a message: paths of SVG, on a square of 100 round the origin.
_PATHS = {
    Topic.FIND: "M0 42C-14 22-28 6-28-13A28 28 0 0 1 28-13C28 6 14 22 0 42Z"
    "M-9-13A9 9 0 1 0 9-13A9 9 0 1 0-9-13",
    Topic.NAME: "M-42 0L-20-25H40V25H-20ZM-8-8H26M-8 8H14",
    Topic.CAPITALS: "M0-38L11-12L39-10L18 9L24 37L0 22L-24 37L-18 9L-39-10L-11-12Z",
    Topic.FLAGS: "M-30 42V-38M-30-32C-8-46 10-18 36-32V8C10 22-8-6-30 8",
    Topic.RIVERS: "M2-40C-34-22-26-6-8 2S-8 26-34 40M22-40C-8-24 4-16 20-6S34 26 8 40",
    Topic.BORDERS: "M-40-30H40V30H-40ZM4-30L-8-10L8 8L-4 30",
    Topic.WONDERS: "M-40-14L0-38L40-14ZM-26-2V22M0-2V22M26-2V22M-40 35H40",
    Topic.OWN: "M-30-40H12L30-22V40H-30ZM-14-10H14M-14 6H14M-14 22H2",
}


def render_topic_icon(topic: Topic, side: int, colour: Colour) -> Image.Image:
    path = (
        f'<path d="{_PATHS[topic]}" fill="none" stroke="{css(colour)}" stroke-width="7" '
        'stroke-linejoin="round" stroke-linecap="round"/>'  # Not a message: SVG.
    )
    return sprite(path, (100, 100), (side, side))
