"""The parts of the WorldWise table that only report: a seat, the draw deck, and the countdown to the end."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame import FRect, Surface, Vector2

from worldwise_wonders.matches.wording import counted
from worldwise_wonders.rules.worldwise.cards import WILD
from worldwise_wonders.rules.worldwise.state import State
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing import surfaces
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.sprites import Sprite
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.widgets.base import Emblem, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.ui.widgets.prompt import SeatFrame
from worldwise_wonders.words import listed_briefly

LOW_DECK = 10


@dataclass
class SeatPanel(SeatFrame):
    seat: Seat
    cards: int

    def draw(self, painter: Painter, look: Look) -> None:
        super().draw(painter, look)
        row = Space(FRect(self.rect.x + 10, self.rect.y + 6, self.rect.w - 22, 48))
        painter.emblem(self.seat.colour, row.left(30, 7).center, 30)
        count = centred(row.right(32, 6).center, 32, 42)
        painter.box(count.move(3, -1), theme.PARCHMENT, theme.BRASS_DARK, radius=5)
        painter.box(count, theme.IVORY, theme.BRASS_DARK, radius=5)
        painter.text(str(self.cards), theme.LEAD.on_paper(), count.inflate(-2, 0), "centre")
        name = self.seat.shown_name
        too_long = painter.text_width(name, theme.NAME) > row.rest.w * 1.25
        if too_long and " " in name:
            painter.text(name, theme.NOTE.coloured(theme.IVORY), row.rest, wrap=True)
        else:
            painter.text(name, theme.NAME, row.rest)


@dataclass
class DrawDeck(Widget):
    art: CardArt
    cards: int

    def draw(self, painter: Painter, look: Look) -> None:
        if not self.cards:
            painter.box(self.rect, theme.GLASS, theme.PANEL_EDGE)
            painter.text("No cards\nleft to draw", theme.MOTTO, self.rect, "centre", wrap=True)
            return
        inviting = look.hovered and not self.disabled
        for layer in range(min(2, (self.cards + 6) // 8), 0, -1):
            self.art.draw(WILD, "back", self.rect.move(-3 * layer, 3 * layer))
        top = self.rect.move(0, -6 * inviting)
        self.art.draw(WILD, "back", top)
        tag = centred((top.centerx, top.bottom - 12), top.w - 50, 32)
        painter.box(tag, theme.BRASS_LIGHT if inviting else theme.IVORY, theme.BRASS_DARK, radius=17)
        painter.text(f"Draw · {self.cards}", theme.STRONG.on_paper(), tag, "centre")


@dataclass
class HandCard(Widget):
    """The part of the table that belongs to a card in the fan. Its sprite does the drawing."""

    angle: float
    sprite: Sprite | None

    def draw_focus(self, painter: Painter) -> None:
        """The ring is turned like the card, and rises with it."""
        size = painter.px_size(self.rect.inflate(14, 14).size)

        def make() -> Surface:
            def band(colour: theme.Paint, width: float) -> Surface:
                return surfaces.rounded(size, painter.px(16), (*colour[:3], 0), colour, width * painter.scale)

            # Without a clear margin, turning leaves the edge jagged.
            ring = Surface((size[0] + 4, size[1] + 4), pygame.SRCALPHA)
            ring.fill((*theme.FOCUS, 0))
            ring.blit(band(theme.INK, 9), (2, 2))
            ring.blit(band(theme.FOCUS, 6), (2, 2))
            return pygame.transform.rotozoom(ring, self.angle, 1)

        centre = (self.sprite.pose.x, self.sprite.pose.y) if self.sprite else self.rect.center
        painter.blit(painter.cache.get(("card ring", size, self.angle), make), centre)

    def contains(self, point: Vector2) -> bool:
        return self.rect.collidepoint((point - self.rect.center).rotate(self.angle) + self.rect.center)


def last_card_flag(seat: FRect) -> Iterator[Widget]:
    flag = centred(seat.midtop, 108, 21)
    yield Panel(flag, theme.WRONG, theme.IVORY, 10)
    yield Label(flag.inflate(-10, 0), "LAST CARD", theme.CAPTION.coloured(theme.WHITE), "centre")


def hand_label(painter: Painter, foot: Vector2, seat: Seat, note: str) -> Iterator[Widget]:
    """Whose cards lie open. It stands on `foot`, where the cards have nothing to read."""
    text = f"{seat.shown_name}’s hand{note}"
    tab = FRect(0, 0, painter.text_width(text, theme.STRONG) + 62, 34)
    tab.midbottom = foot.x, foot.y
    yield Panel(tab, theme.PANEL, theme.PLAYER_COLOURS[seat.colour], 17)
    row = Space(tab.inflate(-12, -10))
    yield Emblem(row.left(24), seat.colour)
    yield Label(row.rest, text, theme.STRONG)


def countdown(rect: FRect, state: State, seats: list[Seat]) -> Iterator[Widget]:
    """Most games end on fewest cards, so the table sees that end coming."""
    closing = len(state.deck) <= LOW_DECK
    yield Panel(rect, theme.GLASS, theme.BRASS if closing else None)
    space = Space(rect.inflate(-28, -20))
    caption = "NO CARDS TO DRAW" if not state.deck else "THE END IS NEAR" if closing else "HOW TO WIN"
    yield Label(space.top(24, 0), caption, theme.CAPTION)
    if not closing:
        yield Label(space.top(40, 4), "Play all your cards", theme.LEAD)
        text = "If the deck runs out and everyone passes, the fewest cards wins."
    elif state.deck:
        yield Label(space.top(40, 4), f"{counted(len(state.deck), 'card')} to draw", theme.LEAD)
        text = "When they are gone and everyone passes, the fewest cards wins."
    else:
        pips = Space(space.top(40, 4))
        for index in range(len(seats)):
            fill = theme.BRASS_LIGHT if index < state.passes else theme.CLEAR
            yield Panel(centred(pips.left(26, 7).center, 26, 26), fill, theme.BRASS, 13)
        more = len(seats) - state.passes
        text = f"{more} more {'pass' if more == 1 else 'passes'} in a row, and "
        text += "any card may lead." if state.fresh_lead_to_come else "the fewest cards wins."
    fewest = min(map(len, state.hands))
    leaders = [seat.shown_name for seat, hand in zip(seats, state.hands, strict=True) if len(hand) == fewest]
    lead = "Nobody is ahead" if len(leaders) == len(seats) else f"Ahead: {listed_briefly(leaders)}"
    yield Label(space.bottom(44, 2), lead, theme.STRONG.coloured(theme.BRASS_LIGHT), wrap=True)
    yield Label(space.top(min(space.rest.h, 100)), text, theme.NOTE, wrap=True)
