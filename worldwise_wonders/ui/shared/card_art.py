"""Card faces as surfaces with a soft shadow, drawn off the main thread."""

from typing import TYPE_CHECKING
from weakref import WeakSet

from pygame import FRect, Surface

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.deck_faces import Side
from worldwise_wonders.rules.worldwise.cards import WILD
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.graphics import Graphics
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import When
from worldwise_wonders.ui.drawing.sprites import Sprite, draw_flipping
from worldwise_wonders.ui.widgets.base import Drawing, Look, Widget
from worldwise_wonders.ui.widgets.layout import centred

if TYPE_CHECKING:
    from PIL.Image import Image

__all__ = ["CardArt", "Side", "card_widget"]

_NARROWEST_NAMED = 80


def card_widget(art: "CardArt", place: str, side: Side, rect: FRect) -> Widget:
    def paint(painter: Painter, look: Look) -> None:
        art.draw(place, side, rect.move(0, -3 * look.hovered))

    return Drawing(rect, paint)


class CardArt:
    def __init__(self, graphics: Graphics, deck: Deck) -> None:
        self._graphics, self._deck = graphics, deck
        self._face_up: WeakSet[Sprite] = WeakSet()  # Those whose last picture was of their face.

    def surface(
        self, face: str, side: Side, width: float, *, tucked: bool = False, when: When = "now"
    ) -> Surface | None:
        """None until it has been drawn. `width` is that of the card, without its shadow.

        A `tucked` playing side has its whole name on the left, for when another card covers the rest.
        """
        deck, pixels = self._deck, self._graphics.painter.px(width)
        face = WILD if side == "back" else face

        def draw() -> "Image":
            from worldwise_wonders.art.decks.faces import card_image, tucked_image
            from worldwise_wonders.art.shadow import with_shadow

            return with_shadow(
                tucked_image(deck, face, pixels) if tucked else card_image(deck, face, side, pixels)
            )

        key = ("card", deck, face, side, pixels, tucked)
        return self._graphics.pictures.picture(key, (pixels, round(pixels * theme.CARD_ASPECT)), draw, when)

    def draw(self, face: str, side: Side, rect: FRect, *, tucked: bool = False) -> None:
        painter = self._graphics.painter
        if picture := self.surface(face, side, rect.w, tucked=tucked):
            painter.blit(picture, rect.center)
        else:
            self._draw_blank("" if side == "back" else face, rect, tucked=tucked)

    def draw_turning(self, face: str, rect: FRect, turned: float) -> None:
        """From the playing side at 0 to the reference side at 1."""
        sides = self.surface(face, "playing", rect.w), self.surface(face, "reference", rect.w)
        if picture := sides[turned > 0.5]:
            draw_flipping(self._graphics.painter, picture, rect.center, turned)
        else:
            self._draw_blank(face, rect, tucked=False)

    def draw_sprite(self, sprite: Sprite, face: str, width: float, *, tucked: bool) -> None:
        """`width` is the card's width where it will come to rest."""
        pose, is_up = sprite.pose, sprite.pose.face_up > 0.5
        picture = self.surface(face, "playing" if is_up else "back", width, tucked=tucked and is_up)
        if picture and is_up:
            self._face_up.add(sprite)
        elif picture:
            self._face_up.discard(sprite)
        is_blank = is_up and sprite not in self._face_up
        is_full_size = sprite.tween.done or (is_up and abs(pose.width - width) < 1)
        if (is_blank or not sprite.draw(self._graphics.painter, picture, width)) and is_full_size:
            blank = centred((pose.x, pose.y), sprite.target.width, sprite.target.width * theme.CARD_ASPECT)
            self._draw_blank(face if is_up else "", blank, tucked=tucked)

    def _draw_blank(self, face: str, rect: FRect, *, tucked: bool) -> None:
        """A card can be played by its name until its picture comes. With no `face`, it is a back."""
        painter = self._graphics.painter
        if not face:
            painter.box(rect, theme.PANEL_LIT, theme.PANEL_EDGE)
            return
        painter.box(rect, theme.IVORY, theme.BRASS_DARK, radius=8)
        if rect.w < _NARROWEST_NAMED or not painter.area.contains(rect):
            return
        room = FRect(rect.x + 4, rect.y + 6, (rect.w * 0.55 if tucked else rect.w) - 8, rect.h * 0.45)
        style = theme.HEADING if rect.w > 180 else theme.STRONG
        painter.text(
            self._deck.name_of(face), style.on_paper(), room, "left" if tucked else "centre", wrap=True
        )
