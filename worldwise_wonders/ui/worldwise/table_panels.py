"""The parts of the WorldWise table that only report: a seat, the draw deck, and the countdown to the end."""

from collections.abc import Iterator
from dataclasses import dataclass

from pygame import FRect

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.worldwise.view import WorldWiseView
from worldwise_wonders.rules.seats import ComputerLevel
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.sprites import Sprite
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.widgets.base import Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.ui.widgets.prompt import SeatFrame
from worldwise_wonders.words import listed_briefly, tr, trn

LOW_DECK = 10


@dataclass
class SeatPanel(SeatFrame):
    seat: Seat
    cards: int

    @property
    def portrait(self) -> FRect:
        side = min(76, self.rect.h - 10)
        return centred((self.rect.x + 6 + side / 2, self.rect.centery), side, side)

    @property
    def button(self) -> FRect:
        return self._rows()[1]

    def _rows(self) -> tuple[FRect, FRect]:
        inside = Space(self.rect.inflate(-14, -max(10, self.rect.h - 96)))
        inside.left(self.portrait.w, 7)
        return inside.top(inside.rest.h / 2 - 2, 3), inside.rest

    def draw(self, painter: Painter, look: Look) -> None:
        super().draw(painter, look)
        row = Space(self._rows()[0])
        painter.emblem(self.seat.colour, row.left(18, 5).center, 18)
        count = centred(row.right(32, 6).center, 30, min(40, row.rest.h))
        paper = theme.WRONG if self.cards == 1 else theme.IVORY
        painter.box(count.move(3, -1), theme.PARCHMENT, theme.BRASS_DARK, radius=5)
        painter.box(count, paper, theme.BRASS_DARK, radius=5)
        figure = theme.LEAD if self.cards == 1 else theme.LEAD.on_paper()
        painter.text(str(self.cards), figure, count.inflate(-2, 0), "centre")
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
            painter.text(
                tr("No cards\nleft to draw"), theme.MOTTO, self.rect.inflate(-10, -10), "centre", wrap=True
            )
            return
        inviting = look.hovered and not self.disabled
        for layer in range(min(2, (self.cards + 6) // 8), 0, -1):
            self.art.draw(WILD, "back", self.rect.move(-3 * layer, 3 * layer))
        top = self.rect.move(0, -6 * inviting)
        self.art.draw(WILD, "back", top)
        tag = centred((top.centerx, top.bottom - 12), max(top.w - 50, 104), 32)
        painter.box(tag, theme.BRASS_LIGHT if inviting else theme.IVORY, theme.BRASS_DARK, radius=17)
        painter.text(
            tr("Draw · {count}", count=self.cards), theme.STRONG.on_paper(), tag.inflate(-12, 0), "centre"
        )


@dataclass
class HandCard(Widget):
    """The clickable area of a card in the hand. Its sprite does the drawing."""

    sprite: Sprite | None
    name: str
    dimmed: bool

    @property
    def spoken(self) -> str:
        return self.name

    @property
    def seen(self) -> FRect:
        """Where the card is just now, as it may be rising or being dragged."""
        if self.sprite is None:
            return self.rect.copy()
        pose = self.sprite.pose
        return centred((pose.x, pose.y), pose.width, pose.width * theme.CARD_ASPECT)

    def draw(self, painter: Painter, look: Look) -> None:
        if self.dimmed:
            painter.box(self.rect, theme.GLASS, radius=8)

    def draw_focus(self, painter: Painter) -> None:
        painter.ring(self.seen.inflate(14, 14), theme.INK, 15, 9)
        painter.ring(self.seen.inflate(14, 14), theme.FOCUS, 15, 6)


def last_card_flag(painter: Painter, seat: FRect) -> Iterator[Widget]:
    text, style = tr("LAST CARD"), theme.CAPTION.coloured(theme.WHITE)
    flag = FRect(seat.x - 6, seat.y - 9, min(seat.w, painter.text_width(text, style) + 14), 19)
    yield Panel(flag, theme.WRONG, theme.IVORY, 9)
    yield Label(flag.inflate(-10, 2), text, style, "centre")


def computer_label(rect: FRect, level: ComputerLevel) -> Widget:
    texts = {
        "novice": tr("Novice computer"),
        "regular": tr("Regular computer"),
        "expert": tr("Expert computer"),
    }
    return Label(rect, texts[level], theme.NOTE)


def fits_mark(card: FRect) -> Iterator[Widget]:
    tick = centred((card.x + 18, card.y - 8), 30, 30)
    yield Panel(tick, theme.RIGHT, theme.IVORY, 15)
    yield Label(tick, "✓", theme.STRONG, "centre")


def super_wild_ribbon(pile: FRect, view: WorldWiseView, deck: Deck) -> Iterator[Widget]:
    """What a super wild counts as, while it is on top or under a card that may be questioned."""
    if view.up and view.faces[view.pile[-1]] == SUPER_WILD:
        ribbon = centred((pile.centerx, pile.bottom - 44), pile.w + 16, 52)
        text, style = deck.name_of(view.up), theme.HEADING
    elif view.open_card and view.faces[view.pile[-2]] == SUPER_WILD:
        ribbon = centred((pile.centerx - 24, pile.bottom - 26), pile.w + 60, 36)
        # Translators: a label on a card, which names the place that it was played on.
        text, style = tr("on {place:the}", place=deck.in_sentence(view.open_card.on)), theme.NAME
    else:
        return
    yield Panel(ribbon, theme.BRASS_LIGHT, theme.BRASS_DARK)
    yield Label(ribbon.inflate(-16, 0), text, style.on_paper(), "centre")


def key_advice(painter: Painter, foot: tuple[float, float], text: str) -> Iterator[Widget]:
    """`foot` is its bottom centre, where it covers no card's name."""
    tab = FRect(0, 0, painter.text_width(text, theme.STRONG) + 28, 28)
    tab.midbottom = foot
    yield Panel(tab, theme.PANEL, theme.PANEL_EDGE, 14)
    yield Label(tab, text, theme.STRONG, "centre")


def countdown(rect: FRect, view: WorldWiseView, seats: list[Seat], notes: list[str]) -> Iterator[Widget]:
    """How near the game is to its end, and who would win it. `notes` on the deal come before that."""
    closing = view.deck_size <= LOW_DECK or view.rounds_left is not None
    yield Panel(rect, theme.GLASS, theme.BRASS if closing else None)
    space, (title, text) = Space(rect.inflate(-24, -12)), _goal(view)
    head = Space(space.top(30, 0))
    for index in reversed(range(0 if view.deck_size else len(seats))):
        fill = theme.BRASS_LIGHT if index < view.passes else theme.CLEAR
        yield Panel(centred(head.right(14, 3).center, 14, 14), fill, theme.BRASS, 7)
    yield Label(head.rest, title, theme.LEAD)
    leaders = [seats[seat].shown_name for seat in view.leaders]
    if len(leaders) == len(seats):
        lead = tr("Nobody is ahead")
    elif len(leaders) > 2:
        lead = trn("{count} player is ahead", "{count} players are ahead", len(leaders))
    else:
        lead = tr("Ahead: {names}", names=listed_briefly(leaders))
    yield Label(space.bottom(25, 0), lead, theme.STRONG.coloured(theme.BRASS_LIGHT))
    if notes:
        yield Label(space.rest, " ".join(notes), theme.NOTE.coloured(theme.IVORY), wrap=True)
    else:
        yield Label(space.rest, text, theme.NOTE, wrap=True)


def _goal(view: WorldWiseView) -> tuple[str, str]:
    if (rounds := view.rounds_left) is not None:
        more = rounds - 1
        title = (
            trn("This round, and {count} more", "This round, and {count} more", more)
            if more > 0
            else tr("Last round!")
        )
        return title, tr("After that, the fewest cards wins.")
    if view.deck_size > LOW_DECK:
        return tr("Play all your cards"), tr(
            "If the deck runs out and everyone passes, the fewest cards wins."
        )
    if view.deck_size:
        title = trn("{count} card to draw", "{count} cards to draw", view.deck_size)
        return title, tr("When they are gone and everyone passes, the fewest cards wins.")
    more = len(view.hands) - view.passes
    if more <= 0:
        text = ""
    elif view.fresh_lead_to_come:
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
    return tr("No cards to draw"), text
