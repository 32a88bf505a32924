"""Plays a journey back: by itself, or a play at a time."""

from collections.abc import Iterator, Sequence
from functools import partial

import pygame
from pygame import FRect, Vector2

from worldwise_wonders.matches.findings import reason
from worldwise_wonders.matches.worldwise.journey import Leg, Way, told
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Button, Drawing, Emblem, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns, fitted
from worldwise_wonders.ui.worldwise.trail import Trail, draw_badge, draw_line
from worldwise_wonders.words import Message, tr, trc, trn

_SECONDS_A_PLAY, _SECONDS_A_BLUFF = 1.0, 2.0
_KEY = {
    Way.BORDER: Message("Over a border"),
    Way.JUMP: Message("A wild jump"),
    Way.BLUFF: Message("A card that slipped through"),
}


class Replay:
    def __init__(self, screen: Screen, match: WorldWiseMatch, legs: Sequence[Leg]) -> None:
        self._screen, self._match, self._legs = screen, match, legs
        self._trail, self._art = Trail(screen, match, legs), CardArt(screen, match.deck)
        self._last = len(legs) - 1
        self.playing = self._last > 0 and not screen.clock.reduced_motion
        self.at = 0 if self.playing else self._last
        self._travel = screen.clock.tween(0)
        self._rest = screen.clock.pause(_SECONDS_A_PLAY)

    def update(self) -> None:
        if not self.playing:
            return
        if self._rest.skips != self._screen.clock.skips:
            self._go(self._last)
        elif not self._trail.ready:
            self._rest = self._screen.clock.pause(_SECONDS_A_PLAY)
        elif self._rest.done:
            self._go(self.at + 1, playing=True)

    def build(self, space: Space) -> Iterator[Widget]:
        side = space.right(330, 18)
        timeline = space.bottom(26, 10)
        chart = space.rest.inflate(-4, -4)
        yield Drawing(chart, partial(self._trail.draw, chart, self.at, self._travel.eased))
        yield Drawing(
            timeline,
            partial(self._draw_timeline, timeline),
            key="timeline",
            focusable=False,
            on_click=lambda: self._scrub(timeline),
            on_drag=lambda _: self._scrub(timeline),
        )
        yield Panel(side)
        inside = Space(side.inflate(-32, -28))
        yield from self._controls(inside.bottom(theme.BUTTON_HEIGHT), inside.bottom(theme.BUTTON_HEIGHT, 12))
        for way, text in reversed(_KEY.items()):
            row = Space(inside.bottom(24, 2))
            sample = row.left(54, 12)
            yield Drawing(sample, partial(_draw_sample, way, sample))
            yield Label(row.rest, text(), theme.NOTE)
        yield from self._play(inside)

    def _play(self, space: Space) -> Iterator[Widget]:
        leg = self._legs[self.at]
        seat = self._match.seats[leg.seat]
        if self.at:
            caption = tr("PLAY {number} OF {last}", number=self.at, last=self._last)
        else:
            caption = trn("THE DEAL · {count} PLAY", "THE DEAL · {count} PLAYS", self._last)
        yield Label(space.top(22, 4), caption, theme.CAPTION)
        row = Space(space.top(34, 2))
        yield Emblem(centred(row.left(30, 10).center, 30, 30), seat.colour)
        yield Label(row.rest, seat.shown_name, theme.HEADING)
        bluff = leg.way in (Way.BLUFF, Way.CAUGHT)
        style = theme.BODY.coloured(theme.WRONG_LIGHT) if bluff and not seat.is_child else theme.BODY
        yield Label(space.top(76, 4), told(self._match.deck, leg, by_child=seat.is_child), style, wrap=True)
        crosses = bluff or leg.way is Way.BORDER
        if crosses and leg.start and (why := reason(self._match.deck, leg.face, leg.start, fits=not bluff)):
            note = theme.NOTE.coloured(theme.BRASS_LIGHT)
            height = min(130, self._screen.painter.text_height(why, note, space.rest.w))
            yield Label(space.top(height, 0), why, note, wrap=True)
        card = fitted(space.rest.inflate(0, -20), theme.CARD_ASPECT)

        def paint(painter: Painter, look: Look) -> None:
            self._art.draw(leg.face, "playing", card)
            for coming in self._legs[self.at + 1 : self.at + 3] if self._trail.ready else ():
                self._art.surface(coming.face, "playing", card.w, when="ahead")

        yield Drawing(card, paint)

    def _controls(self, lower: FRect, upper: FRect) -> Iterator[Widget]:
        at_start = tr("This is the start.") if self.at == 0 else None
        at_end = tr("This is the end.") if self.at == self._last else None
        row = Space(upper)
        earlier, later = row.left(72), row.right(72)
        yield Button(earlier, "←", key="earlier", disabled=at_start, on_click=lambda: self._go(self.at - 1))
        yield Button(
            row.rest,
            tr("Pause") if self.playing else tr("Watch again") if at_end else trc("start a replay", "Play"),
            theme.PRIMARY,
            key="watch",
            shortcut=pygame.K_RETURN,
            disabled=None if self._last else tr("No card was played in this game."),
            on_click=self._toggle,
        )
        yield Button(later, "→", key="later", disabled=at_end, on_click=lambda: self._go(self.at + 1))
        for cell, (text, key, shortcut, why_not, to) in zip(
            columns(lower, 2),
            (
                (tr("To the start"), "start", pygame.K_HOME, at_start, 0),
                (trc("skip ahead in a replay", "To the end"), "end", pygame.K_END, at_end, self._last),
            ),
            strict=True,
        ):
            yield Button(
                cell, text, key=key, shortcut=shortcut, disabled=why_not, on_click=partial(self._go, to)
            )

    def _go(self, at: int, *, playing: bool = False) -> None:
        clock, bluff = self._screen.clock, self._legs[at].way in (Way.BLUFF, Way.CAUGHT)
        self._travel = clock.tween(theme.SLOW if at == self.at + 1 else 0)
        self.at, self.playing = at, playing and at < self._last
        if self.playing:
            self._rest = clock.pause((_SECONDS_A_BLUFF if bluff else _SECONDS_A_PLAY) / clock.speed)

    def _toggle(self) -> None:
        if self.playing:
            self.playing = False
        else:
            self._go(0 if self.at == self._last else self.at + 1, playing=True)

    def _scrub(self, rect: FRect) -> None:
        share = (self._screen.controls.pointer.x - rect.x) / rect.w
        self._go(max(0, min(self._last, int(share * len(self._legs)))))

    def _draw_timeline(self, rect: FRect, painter: Painter, look: Look) -> None:
        cells = columns(
            rect.inflate(0, -12 if look.hovered else -14), len(self._legs), 2 if self._last < 150 else 0
        )
        for index, (leg, cell) in enumerate(zip(self._legs, cells, strict=True)):
            colour = theme.PLAYER_COLOURS[self._match.seats[leg.seat].colour]
            painter.box(cell, colour if index <= self.at else theme.PANEL_EDGE, radius=3)
        painter.ring(cells[self.at].inflate(6, 8), theme.IVORY, 5, 2)
        for leg, cell in zip(self._legs[: self.at + 1], cells, strict=False):
            if leg.way is Way.BLUFF:
                draw_badge(painter, leg.way, Vector2(cell.center))


def _draw_sample(way: Way, rect: FRect, painter: Painter, look: Look) -> None:
    start, end = (
        Vector2(painter.px_point(point)) for point in (rect.move(4, 3).midleft, rect.move(-4, 3).midright)
    )
    draw_line(painter, way, theme.MIST, start, end)
    if way is Way.BLUFF:
        draw_badge(painter, way, Vector2(rect.center))
