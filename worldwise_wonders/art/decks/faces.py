"""Every face of a deck: drawn at build time or on first use, stored as WebP, and scaled for the screen."""

from pathlib import Path

from PIL import Image
from webp import WebPConfig, WebPPicture

from worldwise_wonders.art.canvas import round_corners
from worldwise_wonders.art.decks.atlas import Atlas, atlas_of
from worldwise_wonders.art.decks.card_stock import CORNER, HEIGHT, WIDTH
from worldwise_wonders.art.decks.map_paint import NATURAL, paint_map, tints
from worldwise_wonders.art.decks.overview import overview_of
from worldwise_wonders.art.decks.playing_side import draw_playing_side
from worldwise_wonders.art.decks.reference_side import draw_reference_side
from worldwise_wonders.art.decks.special_cards import draw_back, draw_super_wild, draw_wild
from worldwise_wonders.art.decks.tucked_side import tucked
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.deck_faces import (
    Side,
    cache_folder,
    face_folders,
    face_path,
    put_in_cache,
)
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD
from worldwise_wonders.words import in_english

__all__ = ["Side", "cache_face", "card_image", "draw_face", "preview_image", "store_face", "tucked_image"]

_PREVIEW, _PREVIEW_SIZE = "map.preview.webp", (1200, 600)
_LEAST_WIDTH = 250


def card_image(deck: Deck, card: str, side: Side, width: int, *, keep: bool = False) -> Image.Image:
    """RGBA, 5:7, with round corners. A wild is the same on both sides, and all cards have the same back.

    With `keep`, even a small one is drawn whole and cached, for a picture that every run will want.
    """
    if width > WIDTH:
        face = draw_face(deck, card, side, width)
    elif side != "reference" and not keep and 2 * width < WIDTH:
        # A hand is waited for, and this takes half as long as drawing its faces whole and keeping them.
        face = _stored_face(deck, card, side) or draw_face(deck, card, side, max(2 * width, _LEAST_WIDTH))
    else:
        face = _kept_face(deck, card, side)
    return _as_card(face, width)


def tucked_image(deck: Deck, card: str, width: int) -> Image.Image:
    """As `card_image`, for a playing side of which only the left edge is sure to show."""
    return _as_card(tucked(_kept_face(deck, card, "playing"), deck.name_of(card)), width)


def preview_image(deck: Deck, size: tuple[int, int], corner: float) -> Image.Image:
    """The whole deck on a map without names: RGBA, with round corners."""
    picture = _stored(cache_folder(deck) / _PREVIEW)
    if picture is None:
        picture = _draw_preview(atlas_of(deck))
        put_in_cache(deck, _PREVIEW, _encoded(picture))
    scale = min(picture.width / size[0], picture.height / size[1])
    x, y = (picture.width - size[0] * scale) / 2, (picture.height - size[1] * scale) / 2
    middle = max(x, 0), max(y, 0), picture.width - max(x, 0), picture.height - max(y, 0)
    return round_corners(picture.resize(size, Image.Resampling.LANCZOS, middle), corner)


def draw_face(deck: Deck, card: str, side: Side, width: int = WIDTH) -> Image.Image:
    """RGB, with square corners."""
    atlas = atlas_of(deck)
    if side == "back":
        return draw_back(atlas, width)
    if card in (WILD, SUPER_WILD):
        return (draw_wild if card == WILD else draw_super_wild)(atlas, width)
    return (draw_playing_side if side == "playing" else draw_reference_side)(atlas, card, width)


def store_face(deck: Deck, card: str, side: Side) -> None:
    """Faces that are stored with the deck are in English, whatever the language of the build."""
    with in_english():
        face_path(deck, card, side).write_bytes(_encoded(draw_face(deck, card, side)))


def cache_face(deck: Deck, card: str, side: Side) -> tuple[Image.Image, bool]:
    """Draws the face, and says whether it could be kept for the next time."""
    face = draw_face(deck, card, side)
    return face, put_in_cache(deck, face_path(deck, card, side).name, _encoded(face))


def _kept_face(deck: Deck, card: str, side: Side) -> Image.Image:
    return _stored_face(deck, card, side) or cache_face(deck, card, side)[0]


def _stored_face(deck: Deck, card: str, side: Side) -> Image.Image | None:
    file = face_path(deck, card, side).name
    return next(filter(None, (_stored(folder / file) for folder in face_folders(deck))), None)


def _as_card(face: Image.Image, width: int) -> Image.Image:
    size = width, round(width * HEIGHT / WIDTH)
    return round_corners(face.resize(size, Image.Resampling.LANCZOS, reducing_gap=3), CORNER * width / WIDTH)


def _draw_preview(atlas: Atlas) -> Image.Image:
    colours = tints(atlas, [name for name in atlas.deck.places if not atlas.is_sea(name)])
    overview = overview_of(atlas, _PREVIEW_SIZE, 26)
    return overview.painted(lambda drawing: paint_map(drawing, colours, NATURAL, 1.8), 1.8).image


def _encoded(picture: Image.Image) -> bytes:
    """Pillow takes a fifth longer over this."""
    return bytes(WebPPicture.from_pil(picture).encode(WebPConfig.new(quality=76, method=0)).buffer())


def _stored(path: Path) -> Image.Image | None:
    """None if the file is missing or damaged: the picture can always be drawn again."""
    try:
        with Image.open(path, formats=["WEBP"]) as picture:
            return picture.convert("RGB")
    except OSError:
        return None
