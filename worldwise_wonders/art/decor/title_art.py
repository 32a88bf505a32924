"""The two fans of cards on the title screen."""

import math
from collections.abc import Sequence

from PIL import Image

from worldwise_wonders import paths
from worldwise_wonders.art.canvas import rounded_box, shape_mask
from worldwise_wonders.art.decks.faces import Side, card_image
from worldwise_wonders.art.pictures import render_picture
from worldwise_wonders.art.shadow import with_shadow
from worldwise_wonders.art.style import IVORY
from worldwise_wonders.content.decks.deck import bundled_deck
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD

# Not a message: ids of places.
_CARDS: tuple[tuple[str, Side], ...] = (
    (SUPER_WILD, "playing"),
    ("Baltic Sea", "playing"),
    ("Italy", "playing"),
    ("Austria", "reference"),
)
_POSTERS = ("machu-picchu", "uluru", "taj-mahal")


def worldwise_fan(size: tuple[int, int]) -> Image.Image:
    # Always the bundled deck: a rebuilt one may lack these places.
    deck = bundled_deck()
    return _fan(size, [card_image(deck, card, side, round(size[1] * 0.56)) for card, side in _CARDS], 0.3, 9)


def wonders_fan(size: tuple[int, int]) -> Image.Image:
    width = round(size[1] * 0.8)
    inner, rim = (width, width * 3 // 4), width // 30
    postcards = []
    for name in _POSTERS:
        postcard = Image.new("RGB", (inner[0] + 2 * rim, inner[1] + 2 * rim), IVORY)
        postcard.paste(
            render_picture(paths.ASSETS / "wonders" / "pictures" / f"{name}.svg", inner), (rim, rim)
        )
        postcard.putalpha(shape_mask(postcard.size, rounded_box(0, 0, *postcard.size, rim)))
        postcards.append(postcard)
    return _fan(size, postcards, 0.36, 11, middle_on_top=True)


def _fan(
    size: tuple[int, int],
    cards: Sequence[Image.Image],
    step: float,
    degrees: float,
    middle_on_top: bool = False,
) -> Image.Image:
    fan = Image.new("RGBA", size)
    placed = [(index - (len(cards) - 1) / 2, card) for index, card in enumerate(cards)]
    for place, card in sorted(placed, key=lambda pair: -abs(pair[0]) if middle_on_top else pair[0]):
        turned = with_shadow(card).rotate(-place * degrees, Image.Resampling.BICUBIC, expand=True)
        x = size[0] / 2 + place * step * size[1]
        y = size[1] * (0.47 + 1.8 * (1 - math.cos(math.radians(place * degrees))))
        fan.alpha_composite(turned, (round(x - turned.width / 2), round(y - turned.height / 2)))
    return fan
