"""Draws a deck's faces before its first game, and shows how far that has got."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect, Surface

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.deck_faces import Face
from worldwise_wonders.errors import UserError
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.shared.dialogs import tell
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns, fitted
from worldwise_wonders.ui.widgets.progress import percentage, progress_bar
from worldwise_wonders.words import tr

_CARD_WIDTH = 190
_SHOWN_EVERY = 6  # Only every sixth face is shown, as showing each would flicker.


class DrawingCards(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, deck: Deck, faces: list[Face], then: Callable[[], object]) -> None:
        super().__init__(screen)
        self._deck, self._faces, self._then = deck, faces, then
        self._done = 0
        self._card: Surface | None = None

    def update(self) -> None:
        while self._done < len(self._faces):
            width = 0 if self._done % _SHOWN_EVERY else self.screen.painter.px(_CARD_WIDTH)
            draw = partial(_draw, self._deck, self._faces[self._done], width)
            try:
                drawn = self.screen.pictures.get((self, self._done), None, draw, 2 * width**2)
            except UserError as error:
                self.nav.pop()
                tell(self.screen, tr("The cards cannot be drawn"), str(error))
                return
            if drawn is None:
                return
            card, kept = drawn
            self._card = card or self._card
            # If faces cannot be cached, stop here. The game draws each when it needs it.
            self._done = self._done + 1 if kept else len(self._faces)
        self._play()

    def build(self, area: FRect) -> Iterator[Widget]:
        panel = centred(area.center, 800, _CARD_WIDTH * theme.CARD_ASPECT + 64)
        yield Panel(panel, edge=theme.BRASS_DARK)
        space = Space(panel.inflate(-64, -64))
        card = fitted(space.left(_CARD_WIDTH, 32), theme.CARD_ASPECT)
        yield Panel(card, theme.PANEL_LIT, None)
        yield Drawing(card, lambda painter, _: painter.picture(self._card, card))
        yield Label(space.top(40, 4), tr("Getting the deck ready"), theme.HEADING)
        about = tr("Its maps are painted once, before its first game.")
        yield Label(space.top(60, 14), about, theme.BODY, wrap=True)
        yield from progress_bar(space.top(14), self._done / len(self._faces))
        yield Label(space.top(24), percentage(self._done / len(self._faces)), theme.NOTE)
        cancel, play = columns(space.bottom(theme.BUTTON_HEIGHT), 2, 12)
        yield Button(cancel, tr("Cancel"), key="cancel", on_click=self.back)
        yield Button(
            play,
            tr("Play now"),
            theme.PRIMARY,
            key="play",
            hint=tr("The other cards are painted as they come up."),
            shortcut=pygame.K_RETURN,
            on_click=self._play,
        )

    def _play(self) -> None:
        self.nav.pop()
        self._then()


def _draw(deck: Deck, face: Face, width: int) -> tuple[Surface | None, bool]:
    """Draw and cache a face. Returns the card at `width` (None for 0), and whether caching worked."""
    from worldwise_wonders.art.decks.faces import cache_face, card_image

    _, kept = cache_face(deck, *face)
    return to_surface(card_image(deck, *face, width)) if width and kept else None, kept
