"""The phones' room on the big screen: how to join it, who has, and what to do if nobody can."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from worldwise_wonders.art.qr_code import render_qr_code
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.dialogs import Confirm, attempt
from worldwise_wonders.ui.shared.room_members import MemberList
from worldwise_wonders.ui.shell.routes import ToPhones, ToTable
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import one_of
from worldwise_wonders.ui.widgets.frames import sheet
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.words import tr, trn

SECONDS_BEFORE_HELP = 30
_MOST_ADDRESSES = 4


def show_room(screen: Screen, route: ToPhones) -> None:
    def show() -> None:
        screen.phones.open()
        screen.nav.push(RoomDialog(screen, route))

    attempt(screen, show)


class RoomDialog(Scene):
    is_dialog = refuses_files = True

    def __init__(self, screen: Screen, route: ToPhones) -> None:
        super().__init__(screen)
        assert screen.phones.exchange
        self._phones, self._room, self._route = screen.phones, screen.phones.exchange.room, route
        self._port, self._members = screen.phones.exchange.port, MemberList(screen, self._room)
        self._patience = screen.clock.timer(0 if self._room.members else SECONDS_BEFORE_HELP)
        self._wants_help = False
        self._look_for_addresses()

    def update(self) -> None:
        self._room.watched = True

    def build(self, area: FRect) -> Iterator[Widget]:
        panel, space = sheet(area)
        yield panel
        yield from self._invitation(space.left(410, 28))
        head, foot = Space(space.top(52, 0)), Space(space.bottom(50, 14))
        if count := len(self._room.players):
            joined = trn("{count} phone", "{count} phones", count)
            yield Label(head.right(190), joined, theme.FIGURE.coloured(theme.BRASS_LIGHT), "right")
        yield Label(head.rest, tr("Join by phone"), theme.TITLE)
        how = tr("On this computer’s Wi-Fi, scan the code or type the address.")
        yield Label(space.top(30, 14), how, theme.BODY.coloured(theme.MIST))
        is_stuck = not self._room.members and (self._patience.done or not self._addresses)
        if is_stuck or self._wants_help:
            yield from self._help(space.rest)
        else:
            yield from self._members.build(space.rest)
        yield self._way_on(foot.right(190))
        yield Button(foot.left(180), tr("Close the room"), key="close room", on_click=self._ask_to_close)
        if not is_stuck:
            style = theme.CHOSEN if self._wants_help else theme.PLAIN
            yield Button(foot.left(160), tr("Can’t join?"), style, key="help", on_click=self._toggle_help)
        if len(self._room.knocking) > 1:
            yield Button(
                foot.rest,
                tr("Let all in"),
                theme.APPROVE,
                key="let all in",
                on_click=self._members.let_all_in,
            )

    def _invitation(self, rect: FRect) -> Iterator[Widget]:
        yield Panel(rect, theme.IVORY, theme.BRASS, 16)
        space, link = Space(centred(rect.center, rect.w - 44, 600)), self._phones.link
        square = space.top(space.rest.w, 14)
        side = self.screen.painter.px(square.w)
        code = self.screen.pictures.picture((self, link), (side, side), partial(render_qr_code, link, side))
        yield Drawing(square, lambda painter, _: painter.picture(code, square))
        yield Drawing(square, lambda painter, _: painter.border(square, theme.BRASS_DARK))
        caption = theme.CAPTION.coloured(theme.BRASS_DARK)
        yield Label(space.top(22, 0), tr("ADDRESS"), caption, "centre")
        address = f"{self._phones.address}:{self._port}"
        yield Label(space.top(52, 14), address, replace(theme.FIGURE, size=36, colour=theme.INK), "centre")
        yield Label(space.top(22, 0), tr("ROOM CODE"), caption, "centre")
        letters = "\N{THIN SPACE}".join(self._room.code)
        yield Label(space.rest, letters, replace(theme.FIGURE, size=72, colour=theme.TABLE), "centre")

    def _help(self, rect: FRect) -> Iterator[Widget]:
        yield Panel(rect, theme.GLASS, None)
        space = Space(rect.inflate(-44, -32))
        title = tr("Can nobody join?") if self._addresses else tr("This computer is on no network")
        yield Label(space.top(40, 8), title, theme.HEADING)
        for cause, cure in (
            (
                tr("Another network"),
                tr("Phones must be on the same Wi-Fi as this computer, not on mobile data or a VPN."),
            ),
            (
                tr("Guest Wi-Fi"),
                tr(
                    "Guest and some school networks keep devices apart. "
                    "Put this computer and the phones on one phone’s hotspot."
                ),
            ),
            (
                tr("The firewall"),
                tr("Allow this game, or Python, to take connections on port {port}.", port=self._port),
            ),
        ):
            row = Space(space.top(72, 6))
            yield Label(row.left(180), cause, theme.STRONG.coloured(theme.BRASS_LIGHT), wrap=True)
            yield Label(row.rest, cure, theme.BODY, wrap=True)
        row, words = Space(space.bottom(46, 6)), space.bottom(30)
        yield Button(row.right(140), tr("Look again"), key="look again", on_click=self._look_for_addresses)
        if len(self._addresses) > 1:
            yield Label(words, tr("Or try another of this computer’s addresses:"), theme.BODY)
            labels = {address: address for address in self._addresses[:_MOST_ADDRESSES]}
            choose = partial(setattr, self._phones, "address")
            yield from one_of(row.rest, "address", labels, self._phones.address, choose)
        elif self._addresses:
            yield Label(row.rest, tr("The room has no other address."), theme.NOTE)

    def _way_on(self, rect: FRect) -> Widget:
        way = Button(
            rect,
            tr("Done"),
            theme.PRIMARY,
            theme.LEAD,
            key="done",
            shortcut=pygame.K_RETURN,
            on_click=self.back,
        )
        if self._route.deal is None:
            return way
        fewest = self._route.seats[0]
        too_few = (
            tr("This game needs at least {count}.", count=fewest)
            if len(self._room.players) < fewest
            else None
        )
        return replace(
            way,
            text=tr("Start"),
            key="start",
            disabled=too_few,
            on_click=partial(attempt, self.screen, self._start),
        )

    def _start(self) -> None:
        assert self._route.deal
        self.nav.go(ToTable(self._route.deal(self._phones.names[: self._route.seats[-1]])))

    def _look_for_addresses(self) -> None:
        """The computer may have changed networks since the room was opened."""
        self._addresses = self._phones.addresses()
        if self._addresses and self._phones.address not in self._addresses:
            self._phones.address = self._addresses[0]

    def _toggle_help(self) -> None:
        self._wants_help = not self._wants_help

    def _ask_to_close(self) -> None:
        def close() -> None:
            self.nav.pop()
            self._phones.close(for_good=True)

        if not self._room.members:
            close()
            return
        text = tr("Every phone is sent away. Any game goes on at this screen.")
        self.nav.push(
            Confirm(self.screen, tr("Close the room?"), text, tr("Close the room"), close, loses=True)
        )
