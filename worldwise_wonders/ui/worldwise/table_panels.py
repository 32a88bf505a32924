"""The parts of the WorldWise table that only report: a seat, the draw deck, and the countdown to the end."""

from collections.abc import Iterator
from dataclasses import dataclass

import pygame
from pygame import FRect, Surface, Vector2

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.worldwise.view import WorldWiseView
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD
from worldwise_wonders.storage.table import ComputerLevel, Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing import surfaces
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.sprites import Sprite
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.widgets.base import Emblem, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.ui.widgets.prompt import SeatFrame
from worldwise_wonders.words import listed_briefly, tr, trn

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
            painter.text(tr("No cards\nleft to draw"), theme.MOTTO, self.rect, "centre", wrap=True)
            return
        inviting = look.hovered and not self.disabled
        for layer in range(min(2, (self.cards + 6) // 8), 0, -1):
            self.art.draw(WILD, "back", self.rect.move(-3 * layer, 3 * layer))
        top = self.rect.move(0, -6 * inviting)
        self.art.draw(WILD, "back", top)
        tag = centred((top.centerx, top.bottom - 12), top.w - 50, 32)
        painter.box(tag, theme.BRASS_LIGHT if inviting else theme.IVORY, theme.BRASS_DARK, radius=17)
        painter.text(tr("Draw · {count}", count=self.cards), theme.STRONG.on_paper(), tag, "centre")


@dataclass
class HandCard(Widget):
    """The clickable area of a card in the hand. Its sprite does the drawing."""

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


def last_card_flag(painter: Painter, seat: FRect) -> Iterator[Widget]:
    text, style = tr("LAST CARD"), theme.CAPTION.coloured(theme.WHITE)
    flag = centred(seat.midtop, min(seat.w, max(108, painter.text_width(text, style) + 10)), 21)
    yield Panel(flag, theme.WRONG, theme.IVORY, 10)
    yield Label(flag.inflate(-10, 0), text, style, "centre")


def computer_label(rect: FRect, level: ComputerLevel) -> Widget:
    texts = {
        "novice": tr("Novice computer"),
        "regular": tr("Regular computer"),
        "expert": tr("Expert computer"),
    }
    return Label(rect, texts[level], theme.NOTE, "centre")


def fits_mark(card: FRect) -> Iterator[Widget]:
    tick = centred((card.x + 16, card.y - 2), 30, 30)
    yield Panel(tick, theme.RIGHT, theme.IVORY, 15)
    yield Label(tick, "✓", theme.STRONG, "centre")


def super_wild_ribbon(pile: FRect, view: WorldWiseView, deck: Deck) -> Iterator[Widget]:
    """What a super wild counts as, while it is on top or under a card that may be questioned."""
    if view.up and view.faces[view.pile[-1]] == SUPER_WILD:
        ribbon = centred((pile.centerx, pile.bottom - 44), pile.w + 36, 52)
        text, style = deck.name_of(view.up), theme.HEADING
    elif view.open_card and view.faces[view.pile[-2]] == SUPER_WILD:
        ribbon = centred((pile.centerx - 24, pile.bottom - 26), pile.w + 84, 36)
        # Translators: a label on a card, which names the place that it was played on.
        text, style = tr("on {place}", place=deck.in_sentence(view.open_card.on)), theme.NAME
    else:
        return
    yield Panel(ribbon, theme.BRASS_LIGHT, theme.BRASS_DARK)
    yield Label(ribbon.inflate(-16, 0), text, style.on_paper(), "centre")


def hand_label(painter: Painter, foot: Vector2, seat: Seat, note: str) -> Iterator[Widget]:
    """Says whose hand is shown. `foot` is its bottom centre, where it covers no card's name."""
    text = "  ·  ".join(filter(None, (tr("{name}’s hand", name=seat.shown_name), note)))
    tab = FRect(0, 0, painter.text_width(text, theme.STRONG) + 62, 34)
    tab.midbottom = foot.x, foot.y
    yield Panel(tab, theme.PANEL, theme.PLAYER_COLOURS[seat.colour], 17)
    row = Space(tab.inflate(-12, -10))
    yield Emblem(row.left(24), seat.colour)
    yield Label(row.rest, text, theme.STRONG)


def countdown(rect: FRect, view: WorldWiseView, seats: list[Seat]) -> Iterator[Widget]:
    """Shows how near the game is to running out of cards, since most games end that way."""
    closing = view.deck_size <= LOW_DECK
    yield Panel(rect, theme.GLASS, theme.BRASS if closing else None)
    space = Space(rect.inflate(-28, -20))
    caption = (
        tr("NO CARDS TO DRAW")
        if not view.deck_size
        else tr("THE END IS NEAR")
        if closing
        else tr("HOW TO WIN")
    )
    yield Label(space.top(24, 0), caption, theme.CAPTION)
    if not closing:
        yield Label(space.top(40, 4), tr("Play all your cards"), theme.LEAD)
        text = tr("If the deck runs out and everyone passes, the fewest cards wins.")
    elif view.deck_size:
        yield Label(
            space.top(40, 4), trn("{count} card to draw", "{count} cards to draw", view.deck_size), theme.LEAD
        )
        text = tr("When they are gone and everyone passes, the fewest cards wins.")
    else:
        pips = Space(space.top(40, 4))
        for index in range(len(seats)):
            fill = theme.BRASS_LIGHT if index < view.passes else theme.CLEAR
            yield Panel(centred(pips.left(26, 7).center, 26, 26), fill, theme.BRASS, 13)
        more = len(seats) - view.passes
        if view.fresh_lead_to_come:
            text = trn(
                "{count} more pass in a row, and any card may lead.",
                "{count} more passes in a row, and any card may lead.",
                more,
            )
        else:
            text = trn(
                "{count} more pass in a row, and the fewest cards wins.",
                "{count} more passes in a row, and the fewest cards wins.",
                more,
            )
    fewest = min(map(len, view.hands))
    leaders = [seat.shown_name for seat, hand in zip(seats, view.hands, strict=True) if len(hand) == fewest]
    lead = (
        tr("Nobody is ahead")
        if len(leaders) == len(seats)
        else tr("Ahead: {names}", names=listed_briefly(leaders))
    )
    yield Label(space.bottom(44, 2), lead, theme.STRONG.coloured(theme.BRASS_LIGHT), wrap=True)
    yield Label(space.top(min(space.rest.h, 100)), text, theme.NOTE, wrap=True)
