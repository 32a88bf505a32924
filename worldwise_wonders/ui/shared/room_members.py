"""The phones in the room, and what the host can do with each."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from worldwise_wonders.content.user_text import shown_name
from worldwise_wonders.phones.messages import Goodbye
from worldwise_wonders.phones.room import Member, Room, Standing
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.chooser import Chooser, ListItem
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.layout import Space, grid
from worldwise_wonders.words import tr, trc

_A_PAGE = 60
_FADED = replace(theme.DISABLED, lit=theme.PANEL_LIT)


class MemberList:
    def __init__(self, screen: Screen, room: Room) -> None:
        self._screen, self._room, self._pages = screen, room, Pages()

    def build(self, rect: FRect) -> Iterator[Widget]:
        yield Panel(rect, theme.GLASS, None)
        space = Space(rect.inflate(-24, -24))
        members = sorted(self._room.members, key=lambda it: it.standing is not Standing.KNOCKING)
        if not members:
            yield Label(rect, tr("Waiting for the first phone…"), theme.MOTTO, "centre")
            return
        foot = Space(space.bottom(26, 6))
        yield from self._pages.page_buttons(foot.right(260), len(members), _A_PAGE)
        yield Label(foot.rest, tr("Click a name for what you can do."), theme.NOTE)
        shown = self._pages.of(members, _A_PAGE)
        for member, cell in zip(shown, grid(space.rest, len(shown), (240, 56)), strict=True):
            yield self._chip(cell, member)

    def let_all_in(self) -> None:
        for member in self._room.knocking:
            if not self._room.why_not_in(member):
                self._room.let_in(member)

    def _chip(self, rect: FRect, member: Member) -> Widget:
        name, (state, style) = shown_name(member.name), self._state(member)
        if member.standing is Standing.REMOVED:  # It may have been removed for its name.
            name = f"{shown_name(member.name[:2])}…"
        return Button(
            rect,
            f"{name} · {state}" if state else name,
            style,
            theme.LEAD if rect.h > 44 else theme.STRONG,
            key=f"member:{member.key[:12]}",
            on_click=lambda: self._screen.nav.push(Chooser(self._screen, name, list(self._choices(member)))),
        )

    def _state(self, member: Member) -> tuple[str, theme.ButtonStyle]:
        match member.standing:
            case Standing.KNOCKING:
                return trc("a phone", "knocking"), theme.PRIMARY
            case Standing.REMOVED:
                return trc("a phone", "removed"), _FADED
            case Standing.AT_SCREEN:
                return trc("a phone", "at the screen"), theme.PLAIN
        if not member.is_online:
            return trc("a phone", "away"), _FADED
        if self._room.match and self._room.seat_of(member) is None:
            return trc("a phone", "no seat"), theme.PLAIN
        return "", theme.CHOSEN

    def _choices(self, member: Member) -> Iterator[ListItem]:
        room = self._room
        refusals = {
            Goodbye.FULL: tr("The room is full."),
            Goodbye.NAME_TAKEN: tr("Another phone has that name."),
        }
        barred = refusals[why] if (why := room.why_not_in(member)) else None
        ways_in = {
            Standing.KNOCKING: tr("Let in"),
            Standing.REMOVED: tr("Let back in"),
            Standing.AT_SCREEN: tr("Give the seat back"),
        }
        if member.standing in ways_in:
            yield ListItem("admit", ways_in[member.standing], partial(room.let_in, member), disabled=barred)
        elif room.seat_of(member) is not None:
            take_over = partial(room.set_standing, member, Standing.AT_SCREEN)
            yield ListItem("take_over", tr("Take over at the screen"), take_over)
        if room.match and room.seat_of(member) is None and member.standing is not Standing.REMOVED:
            none = None if self._free_seats(member) else tr("Every human seat has a phone.")
            yield ListItem(
                "seat", tr("Give a seat"), partial(self._choose_seat, member), disabled=barred or none
            )
        if member.standing is not Standing.REMOVED:
            yield ListItem("remove", tr("Remove"), partial(room.remove, member))

    def _free_seats(self, member: Member) -> list[ListItem]:
        match = self._room.match
        return [
            ListItem(str(index), seat.shown_name, partial(self._room.let_in, member, seat.name), seat.colour)
            for index, seat in enumerate(match.seats if match else ())
            if match and not (seat.level or match.phones.reaches(index))
        ]

    def _choose_seat(self, member: Member) -> None:
        self._screen.nav.push(Chooser(self._screen, tr("Which seat?"), self._free_seats(member)))
