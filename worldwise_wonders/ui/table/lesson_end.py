"""The end of a guided game: what was learnt, and the way to a real game."""

from collections.abc import Iterator, Sequence

import pygame
from pygame import FRect

from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shell.routes import ToReview, ToSetUp, ToTitle
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.coach import owl
from worldwise_wonders.ui.table.confetti import Confetti
from worldwise_wonders.ui.table.podium import laurels
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns, rows
from worldwise_wonders.words import tr


class LessonEnd(Scene):
    def __init__(
        self,
        screen: Screen,
        winner: Seat,
        learnt: Sequence[str],
        setup: ToSetUp,
        review: ToReview | None = None,
        note: str = "",
    ) -> None:
        """`note` says how a real game will differ."""
        super().__init__(screen)
        self._learnt, self._setup, self._review, self._note = learnt, setup, review, note
        self._confetti = Confetti(screen.clock, [winner.colour])
        self.focus = "play"
        screen.sounds.play("win")

    def build(self, area: FRect) -> Iterator[Widget]:
        space = Space(centred(area.center, 720, 670 if self._note else 630))
        crest = space.top(210, 4).center
        yield laurels(self.screen, "rays", crest, 640)
        yield laurels(self.screen, "wreath", crest, 250)
        yield Panel(centred(crest, 136, 136), theme.IVORY, theme.BRASS_DARK, 68)
        yield owl(self.screen, centred(crest, 104, 104))
        yield Label(space.top(92, 0), tr("You win!"), theme.LOGO, "centre")
        yield Label(space.top(36, 20), tr("Look at all you can do now."), theme.MOTTO, "centre")
        *others, play = columns(space.bottom(54, 10 if self._note else 30), 3 if self._review else 2, 14)
        if self._note:
            style = theme.BODY.coloured(theme.BRASS_LIGHT)
            yield Label(space.bottom(50, 10), self._note, style, "centre", wrap=True)
        cells = [cell for row in rows(space.rest, (len(self._learnt) + 1) // 2) for cell in columns(row, 2)]
        for text, cell in zip(self._learnt, cells, strict=False):
            yield Panel(cell)
            row = Space(cell.inflate(-28, 0))
            tick = centred(row.left(30, 12).center, 30, 30)
            yield Panel(tick, theme.RIGHT, theme.IVORY, 15)
            yield Label(tick, "✓", theme.STRONG, "centre")
            yield Label(row.rest, text, theme.CHOICE)
        yield Button(others[0], tr("Title screen"), key="title", on_click=self.back)
        if review := self._review:
            yield Button(others[1], tr("Review the game"), key="review", on_click=lambda: self.nav.go(review))
        yield Button(
            play,
            tr("Play a real game"),
            theme.PRIMARY,
            key="play",
            shortcut=pygame.K_RETURN,
            on_click=self._play,
        )
        yield self._confetti.widget(area)

    def _play(self) -> None:
        self.nav.go(ToTitle())
        self.nav.go(self._setup)
