"""The fans of cards on the title screen."""

import math
from collections.abc import Sequence

from PIL import Image, ImageOps

from worldwise_wonders import paths
from worldwise_wonders.art.canvas import round_corners
from worldwise_wonders.art.decks.faces import Side, card_image
from worldwise_wonders.art.pictures import render_picture
from worldwise_wonders.art.shadow import with_shadow
from worldwise_wonders.art.style import IVORY
from worldwise_wonders.art.world.flags import render_flag
from worldwise_wonders.content.decks.deck import bundled_deck
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD

# Not a message: ids of places.
_CARDS: tuple[tuple[str, Side], ...] = (
    (SUPER_WILD, "playing"),
    ("Baltic Sea", "playing"),
    ("Italy", "playing"),
    ("Austria", "reference"),
)
QUIZ_PICTURE = paths.ASSETS / "quiz.webp"
_POSTERS = ("machu-picchu", "uluru", "taj-mahal")


def worldwise_fan(size: tuple[int, int]) -> Image.Image:
    # Always the bundled deck: a rebuilt one may lack these places.
    deck = bundled_deck()
    return fan(
        size,
        [card_image(deck, card, side, round(size[1] * 0.56), keep=True) for card, side in _CARDS],
        0.3,
        9,
    )


def wonders_fan(size: tuple[int, int]) -> Image.Image:
    width = round(size[1] * 0.8)
    inner, rim = (width, width * 3 // 4), width // 30
    posters = (
        render_picture(paths.ASSETS / "wonders" / "pictures" / f"{name}.svg", inner) for name in _POSTERS
    )
    return fan(size, [postcard(poster, rim) for poster in posters], 0.36, 11, middle_on_top=True)


def quiz_fan(size: tuple[int, int]) -> Image.Image:
    """The map is drawn ahead, as the title screen must not wait for a deck's shapes."""
    side, rim = round(size[1] * 0.74), round(size[1] * 0.027)
    with Image.open(QUIZ_PICTURE) as stored:
        chart = stored.convert("RGB").resize((side, side), Image.Resampling.LANCZOS)
    left, right = (render_flag(code, (round(side * 0.92), round(side * 0.69))) for code in ("BRA", "ZAF"))
    return fan(size, [postcard(it, rim) for it in (left, chart, right)], 0.4, 11, middle_on_top=True)


def postcard(picture: Image.Image, rim: int) -> Image.Image:
    return round_corners(ImageOps.expand(picture, rim, IVORY), rim)


def fan(
    size: tuple[int, int],
    cards: Sequence[Image.Image],
    step: float,
    degrees: float,
    middle_on_top: bool = False,
) -> Image.Image:
    picture = Image.new("RGBA", size)
    placed = [(index - (len(cards) - 1) / 2, card) for index, card in enumerate(cards)]
    for place, card in sorted(placed, key=lambda pair: -abs(pair[0]) if middle_on_top else pair[0]):
        turned = with_shadow(card).rotate(-place * degrees, Image.Resampling.BICUBIC, expand=True)
        x = size[0] / 2 + place * step * size[1]
        y = size[1] * (0.47 + 1.8 * (1 - math.cos(math.radians(place * degrees))))
        picture.alpha_composite(turned, (round(x - turned.width / 2), round(y - turned.height / 2)))
    return picture
