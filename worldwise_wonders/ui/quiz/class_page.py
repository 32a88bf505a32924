"""A class list: pasting it, and the teams that it makes."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from worldwise_wonders.content.quiz.class_list import ClassList, names_in, numbered_apart
from worldwise_wonders.content.user_text import shown_name
from worldwise_wonders.errors import UserError
from worldwise_wonders.matches.seating import COLOURS, team_seats
from worldwise_wonders.rules.quiz.options import MAX_PLAYERS
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.quiz.crowd_setup import team_counts
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.shell.text_input import clipboard_text
from worldwise_wonders.ui.widgets.base import Button, Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.frames import page
from worldwise_wonders.ui.widgets.layout import Space, centred, columns, rows
from worldwise_wonders.ui.widgets.text_field import TextField, Typed
from worldwise_wonders.words import tr, trn

_ACROSS, _USUAL_TEAM = 6, 5


class _ListField(Typed):
    """What is pasted goes straight into the list, where an ordinary field would join its lines."""

    def __init__(self, take: Callable[[str], object]) -> None:
        super().__init__(limit=400)
        self._take = take

    def paste(self, text: str) -> None:
        self._take(text)


class ClassPage(Scene):
    def __init__(self, screen: Screen, listed: ClassList, use: Callable[[ClassList], object]) -> None:
        """`use` gets the list when the page is left."""
        super().__init__(screen)
        self.listed, self._use, self._problem = listed, use, ""
        self._typed, self.focus = _ListField(self._add), "names"

    def update(self) -> None:
        if not self.screen.controls.by_keyboard:
            self.focus = "names"  # So that Ctrl+V works after any click.

    def back(self) -> None:
        self._add_typed()
        self.nav.pop()
        self._use(self.listed)

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Class list"), self.back)
        yield from frame
        row = Space(space.top(50, 12))
        none = None if self.listed.pupils else tr("Paste or type some names first.")
        clear, paste = row.right(130), row.right(190)
        yield TextField(
            row.rest,
            self._typed,
            tr("Paste a list here, or type names with commas between them"),
            self._add_typed,
            key="names",
        )
        yield Button(paste, tr("Paste the list"), key="paste", on_click=lambda: self._add(clipboard_text()))
        yield Button(
            clear,
            tr("Clear"),
            key="clear",
            disabled=none,
            on_click=partial(setattr, self, "listed", ClassList()),
        )
        foot = Space(space.bottom(50, 10))
        yield Label(
            space.bottom(30, 10),
            self._problem or self._advice(),
            theme.BODY.coloured(theme.WRONG_LIGHT if self._problem else theme.MIST),
        )
        yield Panel(space.rest, theme.GLASS, None)
        yield from self._names(space.rest.inflate(-24, -24))
        yield from team_counts(
            foot.left(618, 20), self.listed.team_count, lambda it: self._change(team_count=it)
        )
        yield Button(foot.left(190), tr("Mix the teams"), key="mix", disabled=none, on_click=self._mix)
        yield Button(foot.right(200), tr("Done"), theme.PRIMARY, theme.LEAD, key="done", on_click=self.back)

    def _advice(self) -> str:
        count = trn("{count} pupil is here.", "{count} pupils are here.", len(self.listed.present))
        if self.listed.teams:
            return f"{count} " + tr("They take turns to answer for their team. Click anyone who is absent.")
        if len(self.listed.present) > MAX_PLAYERS:
            return f"{count} " + tr("Each gets a profile, to be picked with ▼ on a seat.")
        return f"{count} " + tr("Up to {most} play one by one, and more play in teams.", most=MAX_PLAYERS)

    def _names(self, rect: FRect) -> Iterator[Widget]:
        pupils = self.listed.pupils
        if not pupils:
            yield Label(
                rect,
                tr("Copy a column of names from a spreadsheet, or a list with one name on each line."),
                theme.MOTTO,
                "centre",
                wrap=True,
            )
            return
        teams = self.listed.whole_teams or [pupils]
        across = _ACROSS // len(teams)
        down = max(8, -(-len(teams[0]) // across))
        for colour, names, block in zip(COLOURS, teams, columns(rect, len(teams), 14), strict=False):
            cells = [cell for column in columns(block, across, 4) for cell in rows(column, down, 4)]
            for name, cell in zip(names, cells, strict=False):
                yield from self._pupil(cell, name, colour if self.listed.team_count else None)

    def _pupil(self, rect: FRect, name: str, colour: str | None) -> Iterator[Widget]:
        index, is_absent = self.listed.pupils.index(name), name in self.listed.absent
        style, toggle = (
            theme.DISABLED if is_absent else theme.PLAIN,
            partial(self._change, absent=self.listed.absent ^ {name}),
        )
        yield Button(
            rect, "", style, key=f"pupil:{index}", hint=tr("Absent") if is_absent else "", on_click=toggle
        )
        line = Space(rect.inflate(-10, -2))
        remove = partial(
            self._change,
            pupils=tuple(it for it in self.listed.pupils if it != name),
            absent=self.listed.absent - {name},
        )
        yield Button(
            line.right(28, 0),
            "×",
            theme.QUIET,
            key=f"remove:{index}",
            hint=tr("Take this name out"),
            on_click=remove,
        )
        mark = centred(line.left(24, 6).center, 22, 22)
        if is_absent:
            yield Label(mark, "–", theme.NOTE, "centre")
        elif colour:
            yield Emblem(mark, colour)
        yield Label(line.rest, shown_name(name), theme.BODY.coloured(style.text))

    def _change(self, **changes: Any) -> None:
        self.listed = replace(self.listed, **changes)

    def _add_typed(self) -> None:
        if self._typed.text.strip():
            self._add(self._typed.text)
        self._typed = _ListField(self._add)

    def _add(self, text: str) -> None:
        """A name that is listed already is taken for the same pupil, so pasting twice does no harm."""
        names, known = names_in(text), {name.casefold() for name in self.listed.pupils}
        try:
            fresh = [name for name in numbered_apart(names) if name.casefold() not in known]
            pupils = numbered_apart([*self.listed.pupils, *fresh])
        except UserError as error:
            self._problem = str(error)
            return
        self._problem = "" if names else tr("No names were found. Copy them first, then paste.")
        self._change(pupils=pupils)
        if len(known) <= MAX_PLAYERS < len(pupils) and not self.listed.team_count:
            self._change(team_count=min(MAX_PLAYERS, -(-len(pupils) // _USUAL_TEAM)))

    def _mix(self) -> None:
        self._change(pupils=tuple(random.sample(self.listed.pupils, len(self.listed.pupils))))


def team_cards(screen: Screen, rect: FRect, teams: Sequence[Sequence[str]]) -> Iterator[Widget]:
    """They take the place of the seats at set-up."""
    row = centred(rect.center, min(rect.w, 400 * len(teams)), rect.h)
    for seat, names, cell in zip(team_seats(len(teams)), teams, columns(row, len(teams), 12), strict=True):
        yield Panel(cell, edge=theme.PLAYER_COLOURS[seat.colour])
        space = Space(cell.inflate(-20, -20))
        yield portrait(screen, centred(space.top(110, 2).center, 110, 110), seat)
        yield Label(space.top(36, 4), seat.shown_name, theme.HEADING, "centre")
        between = "\n" if len(names) <= 6 else " · "
        text = between.join(map(shown_name, names))
        height = min(space.rest.h, screen.painter.text_height(text, theme.BODY, space.rest.w) + 12)
        yield Label(space.top(height), text, theme.BODY, "centre", wrap=True)
