"""The deck that a dropped map became, and what its maker should know about it."""

from collections.abc import Iterator

import pygame
from pygame import FRect

from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.decks.import_reports import Made
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.shared.print_jobs import deck_jobs, print_button
from worldwise_wonders.ui.shell.routes import ToDeck
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.theme import TextStyle
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.frames import corner, page
from worldwise_wonders.ui.widgets.layout import Space, fitted
from worldwise_wonders.words import listed, tr, trn

_NAMES_IN_A_PARAGRAPH = 12
_GAP = 8

Paragraph = tuple[str, TextStyle]
Page = list[tuple[Paragraph, float]]


class MapReport(Scene):
    def __init__(self, screen: Screen, made: Made) -> None:
        super().__init__(screen)
        self.deck = deck = load_deck(made.deck_id)
        self._recipe = made.recipe
        self._art = CardArt(screen, deck)
        self._sample = min(sorted(deck.graph), key=lambda place: abs(len(deck.graph[place]) - 5))
        self._paragraphs = list(_paragraphs(made))
        self._open = Pages()
        self._laid_out: tuple[object, list[Page]] = None, []
        self.focus = "play"

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("{deck} is ready", deck=self.deck.shown_title), self.back)
        yield from frame
        yield print_button(self.screen, corner(area), lambda: deck_jobs(self.deck))
        foot = Space(space.bottom(56, 14))
        play = foot.right(260, 20)
        card = fitted(space.left(min(400, space.rest.h / theme.CARD_ASPECT), 28), theme.CARD_ASPECT)
        panel = FRect(space.rest.x, card.y, space.rest.w, card.h)
        yield Drawing(card, lambda *_: self._art.draw(self._sample, "reference", card))
        yield Panel(panel)
        yield from self._findings(Space(panel.inflate(-56, -36)))
        yield Label(
            foot.rest,
            tr("To change a name or a border, follow the notes in {path}", path=self._recipe),
            theme.NOTE,
            wrap=True,
        )
        yield Button(
            play,
            tr("Play this deck"),
            theme.PRIMARY,
            theme.LEAD,
            key="play",
            shortcut=pygame.K_RETURN,
            on_click=self._play,
        )

    def _findings(self, space: Space) -> Iterator[Widget]:
        places = trn("{count} place", "{count} places", len(self.deck.places))
        totals = listed([places, trn("{count} border", "{count} borders", self.deck.border_count)])
        head = Space(space.top(40, 8))
        arrows = head.right(320)
        yield Label(head.rest, totals, theme.HEADING)
        if self._laid_out[0] is not self.screen.painter:
            self._laid_out = self.screen.painter, self._pages(space.rest)
        pages = self._laid_out[1]
        (lines,) = self._open.of(pages, 1)
        yield from self._open.page_buttons(arrows, len(pages), 1)
        for (text, style), height in lines:
            if style == theme.CAPTION:
                space.top(0, _GAP)
            yield Label(space.top(height, _GAP), text, style, wrap=True)

    def _pages(self, room: FRect) -> list[Page]:
        pages: list[Page] = [[]]
        used = 0.0
        for text, style in self._paragraphs:
            height = min(self.screen.painter.text_height(text, style, room.w), room.h - 50)
            if used + height + 2 * _GAP > room.h:
                # A caption moves to the next page with its text.
                pages.append([pages[-1].pop()] if pages[-1][-1][0][1] == theme.CAPTION else [])
                used = sum(taken + 2 * _GAP for _, taken in pages[-1])
            pages[-1].append(((text, style), height))
            used += height + _GAP * (2 if style == theme.CAPTION else 1)
        return pages

    def _play(self) -> None:
        self.nav.pop()
        self.nav.go(ToDeck(self.deck.id))


def _paragraphs(made: Made) -> Iterator[Paragraph]:
    alone = [
        ", ".join(made.alone[n : n + _NAMES_IN_A_PARAGRAPH])
        for n in range(0, len(made.alone), _NAMES_IN_A_PARAGRAPH)
    ]
    if not (alone or made.near_misses or made.corners):
        yield tr("Every place has a neighbour, and no border was in doubt."), theme.BODY
    for caption, items in (
        # Translators: the heading over a list of places that have no neighbour.
        (tr("TOUCH NOTHING"), alone),
        (tr("NEAR MISSES, NOT COUNTED AS BORDERS"), made.near_misses),
        (tr("MEET ONLY IN A CORNER, NOT COUNTED AS BORDERS"), made.corners),
        (tr("GOOD TO KNOW"), made.notes),
    ):
        if items:
            yield caption, theme.CAPTION
        for item in items:
            yield item, theme.BODY
