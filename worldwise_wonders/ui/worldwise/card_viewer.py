"""A hand laid out in full, with one card enlarged. If the house rules allow, all turn over at once."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect

from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.worldwise.actions import TurnOver
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.worldwise.actions import Shed
from worldwise_wonders.rules.worldwise.cards import WILDS
from worldwise_wonders.rules.worldwise.state import ReferenceSides
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.table.game_table import GameTable, words_of
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Widget
from worldwise_wonders.ui.widgets.frames import sheet
from worldwise_wonders.ui.widgets.layout import columns
from worldwise_wonders.ui.worldwise.card_grid import card_grid
from worldwise_wonders.ui.worldwise.look_away import LookAway
from worldwise_wonders.words import Worded, tr


class CardViewer(Scene):
    is_dialog = True

    def __init__(self, table: GameTable[WorldWiseMatch], title: str, cards: Sequence[int], card: int) -> None:
        super().__init__(table.screen)
        self._table, self._match, self._title = table, table.match, title
        self._view, self._art = table.match.view(SCREEN), CardArt(table.screen, table.match.deck)
        self.cards, self.card = cards, card
        self.reference_up = False
        self._read: set[int] = set()
        self._flip = table.screen.clock.tween(0)
        humans, actor = self._match.humans, self._view.actor
        self._reader = actor if actor in humans else SCREEN
        self._is_own_hand = actor in humans and card in self._view.hands[actor]
        self._others_can_see = self._view.private_backs

    @property
    def refusal(self) -> Worded | None:
        """Why the enlarged card may not be turned over."""
        return self._match.refusal(self._reader, TurnOver(self.card))

    def turn_over(self) -> None:
        if self._others_can_see:
            name = self._match.seats[self._view.actor].shown_name
            text = tr("Only {name} may see the backs of these cards.", name=name)
            self.nav.push(
                LookAway(
                    self.screen, tr("Everyone else: look away!"), text, tr("Show me"), self._turn_in_private
                )
            )
        else:
            self.reference_up = not self.reference_up
            self._flip = self.screen.clock.tween(theme.SLOW)

    def speech(self) -> str:
        return self._match.deck.name_of(self._view.faces[self.card])

    def update(self) -> None:
        self._table.hold()
        for card in self._turnable() if self.reference_up else ():
            if card not in self._read:
                self._read.add(card)
                self._table.send(self._reader, TurnOver(card))

    def build(self, area: FRect) -> Iterator[Widget]:
        panel, space = sheet(area)
        yield panel
        large = space.left(space.rest.h / theme.CARD_ASPECT, 32)
        reason = words_of(self.refusal)
        yield Drawing(
            large,
            lambda *_: self._draw_card(self._enlarged(), large),
            key="large",
            focusable=False,
            disabled=reason,
            on_click=self.turn_over,
        )
        yield Label(space.top(48, 0), self._title, theme.TITLE)
        yield Label(space.top(32, 10), self._to_match(), theme.LEAD.coloured(theme.BRASS_LIGHT))
        has_backs = self._match.rules.options.reference_sides is not ReferenceSides.EXPERT
        *cells, close = columns(space.bottom(52, 16), 1 + has_backs + self._is_own_hand, 12)
        yield from self._grid(space.rest)
        if has_backs:
            yield Button(
                cells[0],
                tr("See the fronts") if self.reference_up else tr("See the backs"),
                key="turn",
                hint=tr("Key: {key}", key="T"),
                shortcut=pygame.K_t,
                disabled=reason,
                on_click=self.turn_over,
            )
        if self._is_own_hand:
            yield self._play_button(cells[-1])
        yield Button(
            close,
            tr("Back to the table"),
            theme.PRIMARY,
            key="close",
            shortcut=pygame.K_RETURN,
            on_click=self.back,
        )

    def _play_button(self, rect: FRect) -> Widget:
        option = self._table.prompt.options[f"card:{self.card}"]

        def play() -> None:
            self.nav.pop()
            self._table.take(option)

        card = self._match.deck.in_sentence(self._view.faces[self.card])
        is_reward = isinstance(option.action, Shed)
        text = tr("Get rid of {card:the}", card=card) if is_reward else tr("Play {card:the}", card=card)
        hint, reason = tr("Key: {key}", key="P"), words_of(option.refusal)
        return Button(rect, text, key="play", hint=hint, shortcut=pygame.K_p, disabled=reason, on_click=play)

    def _to_match(self) -> str:
        view = self._view
        if view.up is None:
            return tr("Any card may be played now.")
        place = self._match.deck.in_sentence(view.up)
        if view.faces[view.pile[-1]] in WILDS:
            return tr("The top card counts as {place:the}.", place=place)
        return tr("The top card is {place:the}.", place=place)

    def _turn_in_private(self) -> None:
        self._others_can_see = False
        self.turn_over()

    def _enlarged(self) -> int:
        """Pointing is enough, so that all the backs can be read in one sweep."""
        pointed_at = self.screen.controls.pointed_at(self)
        return next((card for card in self.cards if pointed_at == f"view:{card}"), self.card)

    def _turnable(self) -> list[int]:
        return [card for card in self.cards if not self._match.refusal(self._reader, TurnOver(card))]

    def _grid(self, rect: FRect) -> Iterator[Widget]:
        for card, cell in zip(self.cards, card_grid(rect, len(self.cards), 240), strict=True):
            choose = partial(setattr, self, "card", card)
            yield Drawing(cell, partial(self._draw_small, card, cell), key=f"view:{card}", on_click=choose)

    def _draw_small(self, card: int, rect: FRect, painter: Painter, look: Look) -> None:
        rect = rect.move(0, -4 * look.hovered)
        self._draw_card(card, rect)
        if card == self.card:
            painter.ring(rect.inflate(9, 9), theme.BRASS_LIGHT)

    def _draw_card(self, card: int, rect: FRect) -> None:
        face = self._view.faces[card]
        if face in WILDS or card not in self._read:
            self._art.draw(face, "playing", rect)
        else:
            self._art.draw_turning(
                face, rect, self._flip.share if self.reference_up else 1 - self._flip.share
            )
