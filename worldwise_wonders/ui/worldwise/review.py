"""After a game of WorldWise: its journey over the map, and the bluffs that got through."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect, Surface

from worldwise_wonders.art.decks.verdict_map import render_verdict
from worldwise_wonders.matches.findings import do_not_touch, reason
from worldwise_wonders.matches.worldwise.journey import Leg, Way
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.shared.reason_strip import reason_height, reason_strip
from worldwise_wonders.ui.shared.still_map import draw_still_map
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.review_list import LIST_WIDTH, Entry, EntryList, nothing_to_show
from worldwise_wonders.ui.widgets.base import Button, Drawing, Emblem, Label, Widget
from worldwise_wonders.ui.widgets.frames import page
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.ui.worldwise.replay import Replay
from worldwise_wonders.words import tr, trn


class WorldWiseReview(Scene):
    def __init__(self, screen: Screen, match: WorldWiseMatch) -> None:
        super().__init__(screen)
        self._match, self._legs = match, match.journey()
        self._bluffs = [(number, leg) for number, leg in enumerate(self._legs) if leg.way is Way.BLUFF]
        self._list = EntryList(
            [
                Entry(
                    match.seats[leg.seat],
                    tr(
                        "{card:The} on {place:the}",
                        card=match.deck.in_sentence(leg.face),
                        place=match.deck.in_sentence(leg.start),
                    ),
                    tr("{name} · play {number}", name=match.seats[leg.seat].shown_name, number=number),
                )
                for number, leg in self._bluffs
                if leg.start
            ]
        )
        self.replay = Replay(screen, match, self._legs)
        self._on_bluffs = False

    def update(self) -> None:
        self.replay.update()

    def build(self, area: FRect) -> Iterator[Widget]:
        with_child = any(seat.is_child for seat in self._match.seats)
        title = tr("Slipped through") if with_child else tr("The bluffs")
        frame, space = page(area, title if self._on_bluffs else tr("The journey"), self.back)
        yield from frame
        tabs = Space(FRect(space.rest.right - 330, frame[0].rect.y, 330, theme.BUTTON_HEIGHT))
        for cell, text, key, on_bluffs in (
            (tabs.left(163, 4), tr("Journey"), "tab:journey", False),
            (tabs.rest, tr("Got away · {count}", count=len(self._bluffs)), "tab:bluffs", True),
        ):
            style = theme.CHOSEN if on_bluffs == self._on_bluffs else theme.PLAIN
            yield Button(cell, text, style, key=key, on_click=partial(self._open_tab, on_bluffs))
        if not self._on_bluffs:
            yield from self.replay.build(space)
        elif self._bluffs:
            yield from self._list.build(space.right(LIST_WIDTH, 18))
            yield from self._bluff(space, self._bluffs[self._list.chosen][1])
        elif with_child:
            text = tr("Every card that stayed on the pile was a true fit.")
            yield from nothing_to_show(space.rest, tr("Nothing slipped through"), text)
        else:
            caught = sum(leg.way is Way.CAUGHT for leg in self._legs)
            text = (
                trn(
                    "Sharp eyes! The table caught {count} bluff.",
                    "Sharp eyes! The table caught {count} bluffs.",
                    caught,
                )
                if caught
                else tr("An honest game: nobody even tried one.")
            )
            yield from nothing_to_show(space.rest, tr("No bluff got through"), text)

    def _open_tab(self, on_bluffs: bool) -> None:
        self._on_bluffs, self.replay.playing = on_bluffs, False

    def _bluff(self, space: Space, leg: Leg) -> Iterator[Widget]:
        assert leg.start
        deck, up, seat = self._match.deck, leg.start, self._match.seats[leg.seat]
        head = Space(space.top(72, 10))
        if why := reason(deck, leg.face, up, fits=False):
            yield from reason_strip(space.top(reason_height(self.screen.painter, why, space.rest.w)), why)
        rect = space.rest.inflate(-4, -4)
        size = self.screen.painter.px_size(rect.size)

        def draw() -> tuple[Surface, float | None]:
            verdict = render_verdict(deck, leg.face, up, size)
            return to_surface(verdict.lit()), verdict.gap_km

        drawn = self.screen.pictures.get(("bluff", deck, leg.face, up), size, draw, size[0] * size[1])
        picture, gap = drawn or (None, None)
        yield Emblem(centred(head.left(52, 14).center, 52, 52), seat.colour)
        yield Label(
            head.top(40, 0),
            tr("{name}’s card slipped through!", name=seat.shown_name)
            if seat.is_child
            else tr("{name} got away with it!", name=seat.shown_name),
            theme.HEADING.coloured(theme.BRASS_LIGHT),
        )
        yield Label(head.rest, do_not_touch(deck, leg.face, up, gap))
        yield Drawing(rect, lambda painter, _: draw_still_map(painter, rect, picture))
