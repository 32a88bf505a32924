"""Mapmaker's picture on the title screen."""

from PIL import Image

from worldwise_wonders import paths
from worldwise_wonders.art.decks.faces import card_image
from worldwise_wonders.art.decor.title_art import fan, postcard
from worldwise_wonders.content.decks.deck import bundled_deck

PICTURE = paths.ASSETS / "mapmaker.webp"
_CARDS = "Spain", "North Sea"  # Not a message: ids of places.


def mapmaker_fan(size: tuple[int, int]) -> Image.Image:
    """The map is drawn ahead, as the title screen must not wait for a deck's shapes."""
    side = round(size[1] * 0.78)
    with Image.open(PICTURE) as stored:
        chart = postcard(
            stored.convert("RGB").resize((side, side), Image.Resampling.LANCZOS), max(1, side // 60)
        )
    left, right = (
        card_image(bundled_deck(), card, "playing", round(side * 0.62), keep=True) for card in _CARDS
    )
    return fan(size, [left, chart, right], 0.5, 11, middle_on_top=True)
