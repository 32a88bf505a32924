"""The question card while everyone pins (B25), and as the pins are measured."""

from collections.abc import Callable, Iterator
from dataclasses import replace

import pygame
from pygame import FRect

from worldwise_wonders.art.style import mix
from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.matches.prompts import Prompt
from worldwise_wonders.matches.wonders.answering import Answering
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.wonders.narration import distance, pins_outcome
from worldwise_wonders.rules.wonders.pins import MeasuredPin
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared import card_face
from worldwise_wonders.ui.table.game_table import GameTable
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.ui.wonders.card_foot import CardFoot
from worldwise_wonders.ui.wonders.pin_map import PinMap, draw_world
from worldwise_wonders.ui.wonders.pin_reveal import PinReveal
from worldwise_wonders.ui.wonders.token_art import TokenArt
from worldwise_wonders.words import numeral, tr

_COLUMN, _ROW = 300, 48


class PinLayout:
    """The map keeps its place from the first pin to the last line."""

    def __init__(self, inside: FRect) -> None:
        space = Space(inside)
        self.foot = space.bottom(52, 12)
        left = Space(space.left(_COLUMN, 24))
        self.poster, self.title = left.top(_COLUMN * 0.75, 2), left.top(44, 2)
        self.players = left.rest
        self.head = space.top(max(96, space.rest.h - space.rest.w * 0.55), 8)
        self.map = space.rest.inflate(-4, -4)


class PinPage:
    def __init__(self, table: GameTable[WondersMatch], art: TokenArt, foot: CardFoot) -> None:
        self._table, self._art, self._button, self._take = table, art, foot.button, foot.take

    def pinning(
        self, layout: PinLayout, answering: Answering, prompt: Prompt, chart: PinMap
    ) -> Iterator[Widget]:
        pinner, head, foot = answering.pinners[0], Space(layout.head), Space(layout.foot)
        yield from self._wonder(layout, answering)
        yield from self._players(layout.players, answering, lambda seat: self._progress(seat, answering))
        colour = theme.PLAYER_COLOURS[self._table.match.seats[pinner].colour]
        yield Panel(layout.head, mix(theme.IVORY, colour, 0.3), colour)
        yield self._table.portrait(centred(head.left(116, 6).center, 104, 104), pinner)
        words = Space(centred(head.rest.center, head.rest.w - 16, 84))
        yield Label(words.top(54, 0), prompt.headline, theme.TITLE.on_paper())
        yield Label(words.rest, prompt.advice, theme.CHOICE.on_paper())
        for widget in chart.build(layout.map):
            yield replace(widget, arriving=not chart.ready)
        skip = prompt.options[f"skip:{pinner}"]
        yield self._button(foot.right(150), skip, key="skip", shortcut=pygame.K_s, arriving=not chart.ready)
        if not (undo := prompt.options["undo"]).refusal:
            yield self._button(
                foot.right(150), undo, shortcut=pygame.K_u, hint=tr("Take back the last pin (U)")
            )
        yield from self._prize(foot)

    def awaiting_phones(self, layout: PinLayout, answering: Answering, prompt: Prompt) -> Iterator[Widget]:
        screen, head, foot = self._table.screen, Space(layout.head), Space(layout.foot)
        yield from self._wonder(layout, answering)
        yield from self._players(layout.players, answering, lambda seat: self._progress(seat, answering))
        yield Label(head.top(58, 0), prompt.headline, theme.TITLE.on_paper(), "centre")
        yield Label(head.top(30), prompt.advice, theme.CHOICE.on_paper(), "centre")
        world = Viewport.whole_world(screen.painter.px_size(layout.map.size))
        yield Drawing(layout.map, lambda *_: draw_world(screen, layout.map, world))

        def go_without() -> None:
            for seat in answering.pinners:
                self._take(prompt.options[f"skip:{seat}"])

        # Far from Skip and Continue, so that a double click takes nobody's pin away.
        yield Button(
            foot.left(_COLUMN, 24), tr("Don’t wait for them"), theme.PAPER, key="no pins", on_click=go_without
        )
        yield from self._prize(foot)

    def _prize(self, foot: Space) -> Iterator[Widget]:
        yield self._counter(centred(foot.left(40, 10).center, 40, 40))
        yield Label(
            foot.rest,
            tr("The nearest pin wins a tailwind: one space more or less on a roll."),
            theme.MOTTO.on_paper(),
        )

    def measuring(self, layout: PinLayout, answering: Answering, reveal: PinReveal) -> Iterator[Widget]:
        assert answering.pins
        posed, head = answering.posed, Space(layout.head)
        yield from self._wonder(layout, answering)
        if reveal.done:
            yield from self._players(layout.players, answering, lambda _: tr("No pin"), answering.pins.pins)
        else:
            yield from self._players(layout.players, answering, lambda _: tr("Ready"))
        if reveal.has_arrived:
            top = Space(head.top(44, 0))
            if reveal.done:
                outcome = pins_outcome(answering.pins, self._table.match.seats)
                style = theme.LEAD.coloured(theme.BRASS_DARK)
                yield Label(top.right(top.rest.w * 0.46, 12), outcome, style, "right", wrap=True)
            else:
                top.right(top.rest.w * 0.46, 12)
            yield Label(top.rest, posed.answer, theme.TITLE.coloured(theme.RIGHT))
            yield Label(head.rest, posed.note, theme.BODY.on_paper(), wrap=True)
        else:
            yield Label(head.rest, tr("And it is…"), theme.TITLE.on_paper(), "centre")
        yield reveal.widget(layout.map)

    def _wonder(self, layout: PinLayout, answering: Answering) -> Iterator[Widget]:
        yield card_face.poster(self._table.screen, answering.posed.picture, layout.poster)
        yield Label(layout.title, answering.posed.title, theme.HEADING.on_paper(), "centre")

    def _progress(self, seat: int, answering: Answering) -> str:
        if seat not in answering.pinners:
            return tr("Ready")
        return tr("Pinning now") if self._is_pinning(seat, answering) else tr("Waiting")

    def _is_pinning(self, seat: int, answering: Answering) -> bool:
        is_asked = answering.pinners[:1] == (seat,) or self._table.match.phones.reaches(seat)
        return is_asked and seat in answering.pinners

    def _players(
        self,
        room: FRect,
        answering: Answering,
        status: Callable[[int], str],
        pins: tuple[MeasuredPin, ...] = (),
    ) -> Iterator[Widget]:
        """Those with `pins` come first, the nearest at the top."""
        seats, space = self._table.match.seats, Space(room)
        by_seat = {pin.seat: pin for pin in pins}
        others = [(answering.seat + step) % len(seats) for step in range(1, len(seats))]
        height = min(_ROW + 10, room.h / len(others) - 3)
        for seat in dict.fromkeys([*by_seat, *others]):
            rect, pin = space.top(height, 3), by_seat.get(seat)
            is_lit = pin.wins if pin else self._is_pinning(seat, answering)
            yield Panel(rect, theme.BRASS_LIGHT if is_lit else theme.PARCHMENT, None, 10)
            row = Space(rect.inflate(-12, -2))
            yield self._table.portrait(centred(row.left(height, 6).center, height, height), seat)
            if pin and pin.earns:
                yield self._counter(centred(row.right(36, 4).center, 34, 34))
            yield Label(row.top(row.rest.h * 0.54, 0), seats[seat].shown_name, theme.STRONG.on_paper())
            yield Label(row.rest, _measure(pin) if pin else status(seat), theme.NOTE.on_paper())

    def _counter(self, rect: FRect) -> Widget:
        return Drawing(rect, lambda painter, _: painter.picture(self._art.tailwind(rect.w), rect))


def _measure(pin: MeasuredPin) -> str:
    if pin.counted_km == pin.km:
        return distance(pin.km)
    # Translators: a child's distance counts half. Keep this short.
    return tr("Counts half: {km} km", km=numeral(pin.counted_km))
