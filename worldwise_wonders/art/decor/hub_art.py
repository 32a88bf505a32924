"""The pictures that lead to the atlas, the gallery, practice and the profiles."""

from PIL import Image

from worldwise_wonders.art.canvas import round_corners
from worldwise_wonders.art.decks.atlas_map import SheetView, render_atlas, render_plain_world, sheet_of
from worldwise_wonders.art.decks.faces import card_image
from worldwise_wonders.art.pictures import render_picture
from worldwise_wonders.art.shadow import with_shadow
from worldwise_wonders.art.style import IVORY, TABLE_DEEP
from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.world_plane import project

Size = tuple[int, int]


def _rounded(picture: Image.Image) -> Image.Image:
    return round_corners(picture.convert("RGB"), picture.width / 30)


def atlas_picture(deck: Deck, size: Size) -> Image.Image:
    view = SheetView.whole(sheet_of(deck), size)
    return _rounded(render_atlas(view.zoomed(2.6, (size[0] * 0.45, size[1] * 0.6))).image)


def gallery_picture(size: Size) -> Image.Image:
    """Of Ancient wonders, which the spinner shows to everyone anyway."""
    wall, gap = Image.new("RGB", size, IVORY), max(2, size[0] // 60)
    half, third = (size[0] - gap) // 2, (size[1] - 2 * gap) * 3 // 11
    low = size[1] - third
    frames = [
        (0, 0, half, third),
        (half + gap, 0, size[0] - half - gap, third),
        (0, third + gap, size[0], low - third - 2 * gap),
        (0, low, half, third),
        (half + gap, low, size[0] - half - gap, third),
    ]
    pictures = load_pack().ancient_pictures()
    for wonder, (x, y, width, height) in zip((1, 5, 0, 3, 6), frames, strict=True):
        wall.paste(render_picture(pictures[wonder], (width, height)), (x, y))
    return _rounded(wall)


def practice_picture(deck: Deck, size: Size) -> Image.Image:
    cloth = Image.new("RGBA", size, TABLE_DEEP)
    # Not a message: ids of places.
    wanted = [name for name in ("Adriatic Sea", "Greece") if name in deck.places]
    for name, side in zip([*wanted, *deck.places][:2], (-1, 1), strict=True):
        card = with_shadow(card_image(deck, name, "playing", round(size[0] * 0.53)))
        card = card.rotate(-8 * side, Image.Resampling.BICUBIC, expand=True)
        x, y = size[0] * (0.5 + 0.16 * side), size[1] * (0.5 + 0.12 * side)
        cloth.alpha_composite(card, (round(x - card.width / 2), round(y - card.height / 2)))
    return _rounded(cloth)


def profiles_picture(size: Size) -> Image.Image:
    return _rounded(render_plain_world(Viewport(size, project(22, 16), size[0] / 92).clamped()))
