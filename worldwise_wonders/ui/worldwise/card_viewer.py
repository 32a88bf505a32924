"""A hand laid out in full, with one card enlarged, which may be turned over if the house rules allow."""

import math
from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect

from worldwise_wonders.matches.worldwise import WorldWiseMatch
from worldwise_wonders.rules.worldwise.cards import WILDS
from worldwise_wonders.rules.worldwise.state import ReferenceSides
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.shared.dialogs import Confirm
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Widget
from worldwise_wonders.ui.widgets.frames import sheet
from worldwise_wonders.ui.widgets.layout import centred, columns

_WHY_NOT = {
    ReferenceSides.OWN_CARDS: "You may turn over only your own cards, on your turn.",
    ReferenceSides.EXPERT: "In an expert game, only a challenge turns a card over.",
}


class _LookAway(Confirm):
    def back(self) -> None:
        """Past the viewer under it, to the table."""
        self.nav.pop()
        self.nav.pop()


class CardViewer(Scene):
    is_dialog = True

    def __init__(
        self,
        screen: Screen,
        match: WorldWiseMatch,
        title: str,
        cards: list[int],
        card: int,
        play_button: Callable[[FRect, int], Widget] | None = None,
    ) -> None:
        super().__init__(screen)
        self._match, self._title, self._play_button = match, title, play_button
        self._art = CardArt(screen, match.deck)
        self.cards, self.card = cards, card
        self.reference_up = False
        self._flip = screen.clock.tween(0)
        self._sides = match.game.state.options.reference_sides
        self._others_can_see = self._sides is ReferenceSides.OWN_CARDS and len(match.humans) > 1

    def turn_over(self) -> None:
        if self._others_can_see:
            name = self._match.seats[self._match.game.actor].shown_name
            text = f"Only {name} may see the backs of these cards."
            self.nav.push(
                _LookAway(self.screen, "Everyone else: look away!", text, "Show me", self._turn_in_private)
            )
        else:
            self.reference_up = not self.reference_up
            self._flip = self.screen.clock.tween(theme.SLOW)

    def update(self) -> None:
        if self.reference_up and self._match.may_turn_over(self.card):
            self._match.look_up(self._match.game.actor, self._match.game.state.faces[self.card])

    def build(self, area: FRect) -> Iterator[Widget]:
        panel, space = sheet(area)
        yield panel
        large = space.left(space.rest.h / theme.CARD_ASPECT, 32)
        reason = None if self._match.may_turn_over(self.card) else _WHY_NOT[self._sides]
        yield Drawing(
            large,
            partial(self._draw_large, large),
            key="large",
            focusable=False,
            disabled=reason,
            on_click=self.turn_over,
        )
        yield Label(space.top(48, 0), self._title, theme.TITLE)
        yield Label(space.top(32, 10), self._to_match(), theme.LEAD.coloured(theme.BRASS_LIGHT))
        turn, *middle, close = columns(space.bottom(52, 16), 3 if self._play_button else 2, 12)
        yield from self._grid(space.rest)
        text = "Show the front" if self.reference_up else "Turn over"
        yield Button(
            turn,
            text,
            key="turn",
            hint="Key: T",
            shortcut=pygame.K_t,
            disabled=reason,
            on_click=self.turn_over,
        )
        if self._play_button:
            yield self._play_button(middle[0], self.card)
        yield Button(
            close,
            "Back to the table",
            theme.PRIMARY,
            key="close",
            shortcut=pygame.K_RETURN,
            on_click=self.back,
        )

    def _to_match(self) -> str:
        state, narrator = self._match.game.state, self._match.narrator
        if state.up is None:
            return "Any card may be played now."
        verb = "counts as" if state.faces[state.pile[-1]] in WILDS else "is"
        return f"The top card {verb} {narrator.face(state.up)}."

    def _turn_in_private(self) -> None:
        self._others_can_see = False
        self.turn_over()

    def _grid(self, rect: FRect) -> Iterator[Widget]:
        def cell_width(across: int) -> float:
            return min(180, rect.w / across, rect.h / math.ceil(len(self.cards) / across) / theme.CARD_ASPECT)

        across = max(range(len(self.cards), 0, -1), key=cell_width)
        width = cell_width(across)
        for index, card in enumerate(self.cards):
            row, column = divmod(index, across)
            centre = rect.x + (column + 0.5) * width, rect.y + (row + 0.5) * width * theme.CARD_ASPECT
            cell = centred(centre, width * 0.9, width * 0.9 * theme.CARD_ASPECT)
            choose = partial(setattr, self, "card", card)
            yield Drawing(cell, partial(self._draw_small, card, cell), key=f"view:{card}", on_click=choose)

    def _draw_small(self, card: int, rect: FRect, painter: Painter, look: Look) -> None:
        rect = rect.move(0, -4 * look.hovered)
        self._art.draw(self._match.game.state.faces[card], "playing", rect)
        if card == self.card:
            painter.ring(rect.inflate(9, 9), theme.BRASS_LIGHT)

    def _draw_large(self, rect: FRect, painter: Painter, look: Look) -> None:
        face = self._match.game.state.faces[self.card]
        if face in WILDS or not self._match.may_turn_over(self.card):
            self._art.draw(face, "playing", rect)
        else:
            self._art.draw_turning(
                face, rect, self._flip.share if self.reference_up else 1 - self._flip.share
            )
