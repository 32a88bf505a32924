"""A class list: pasting it, and the teams that it makes."""

import random
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from worldwise_wonders.content.quiz.class_list import in_teams, names_in, told_apart
from worldwise_wonders.content.user_text import shown_name
from worldwise_wonders.errors import UserError
from worldwise_wonders.matches.seating import COLOURS, team_seats
from worldwise_wonders.rules.quiz.options import MAX_PLAYERS
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.shell.text_input import clipboard_text
from worldwise_wonders.ui.widgets.base import Button, Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import one_of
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
    def __init__(
        self, screen: Screen, pupils: Sequence[str], teams: int, use: Callable[[tuple[str, ...], int], object]
    ) -> None:
        """`use` gets the pupils and the number of teams when the page is left. With no teams, that is 0."""
        super().__init__(screen)
        self.pupils, self._teams, self._use, self._problem = tuple(pupils), teams, use, ""
        self._typed, self.focus = _ListField(self._add), "names"

    def update(self) -> None:
        if not self.screen.controls.by_keyboard:
            self.focus = "names"  # So that Ctrl+V works after any click.

    def back(self) -> None:
        self._add_typed()
        self.nav.pop()
        self._use(self.pupils, self._team_count)

    @property
    def _team_count(self) -> int:
        return min(self._teams, len(self.pupils)) if len(self.pupils) > 1 else 0

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Class list"), self.back)
        yield from frame
        row, count = Space(space.top(50, 12)), len(self.pupils)
        none = None if count else tr("Paste or type some names first.")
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
            clear, tr("Clear"), key="clear", disabled=none, on_click=partial(setattr, self, "pupils", ())
        )
        foot = Space(space.bottom(50, 10))
        yield Label(
            space.bottom(30, 10),
            self._problem or self._advice(),
            theme.BODY.coloured(theme.WRONG_LIGHT if self._problem else theme.MIST),
        )
        yield Panel(space.rest, theme.GLASS, None)
        yield from self._names(space.rest.inflate(-24, -24))
        yield Label(foot.left(90), tr("Teams"), theme.STRONG)
        counts = {0: tr("None")} | {number: str(number) for number in range(2, MAX_PLAYERS + 1)}
        yield from one_of(foot.left(520, 20), "teams", counts, self._teams, partial(setattr, self, "_teams"))
        yield Button(foot.left(190), tr("Mix the teams"), key="mix", disabled=none, on_click=self._mix)
        yield Button(foot.right(200), tr("Done"), theme.PRIMARY, theme.LEAD, key="done", on_click=self.back)

    def _advice(self) -> str:
        count = trn("{count} name.", "{count} names.", len(self.pupils))
        if self._team_count:
            return f"{count} " + tr(
                "Pupils take turns to answer for their team. Click a name to take it out."
            )
        if len(self.pupils) > MAX_PLAYERS:
            return f"{count} " + tr("Each gets a profile, to be picked with ▼ on a seat.")
        return f"{count} " + tr("Up to {most} play one by one, and more play in teams.", most=MAX_PLAYERS)

    def _names(self, rect: FRect) -> Iterator[Widget]:
        if not self.pupils:
            yield Label(
                rect,
                tr("Copy a column of names from a spreadsheet, or a list with one name on each line."),
                theme.MOTTO,
                "centre",
                wrap=True,
            )
        down = max(8, -(-len(self.pupils) // _ACROSS))
        cells = [cell for row in rows(rect, down, 5) for cell in columns(row, _ACROSS, 6)]
        teams = in_teams(self.pupils, self._team_count) or [self.pupils]
        listed = [(name, team) for team, names in enumerate(teams) for name in names]
        for index, ((name, team), cell) in enumerate(zip(listed, cells, strict=False)):
            yield Button(
                cell,
                "",
                key=f"pupil:{index}",
                hint=tr("Take this name out"),
                on_click=partial(self._remove, name),
            )
            line = Space(cell.inflate(-16, 0))
            if self._team_count:
                yield Emblem(centred(line.left(22).center, 22, 22), COLOURS[team])
            yield Label(line.rest, shown_name(name), theme.BODY)

    def _add_typed(self) -> None:
        if self._typed.text.strip():
            self._add(self._typed.text)
        self._typed = _ListField(self._add)

    def _add(self, text: str) -> None:
        """A name that is listed already is taken for the same pupil, so pasting twice does no harm."""
        names, listed = names_in(text), {name.casefold() for name in self.pupils}
        try:
            fresh = [name for name in told_apart(names) if name.casefold() not in listed]
            self.pupils = told_apart([*self.pupils, *fresh])
        except UserError as error:
            self._problem = str(error)
            return
        self._problem = "" if names else tr("No names were found. Copy them first, then paste.")
        if len(listed) <= MAX_PLAYERS < len(self.pupils) and not self._teams:
            self._teams = min(MAX_PLAYERS, -(-len(self.pupils) // _USUAL_TEAM))

    def _remove(self, name: str) -> None:
        self.pupils = tuple(other for other in self.pupils if other != name)

    def _mix(self) -> None:
        self.pupils = tuple(random.sample(self.pupils, len(self.pupils)))


def team_cards(screen: Screen, rect: FRect, teams: Sequence[Sequence[str]]) -> Iterator[Widget]:
    """They take the place of the seats at set-up."""
    row = centred(rect.center, min(rect.w, 400 * len(teams)), rect.h)
    for seat, names, cell in zip(team_seats(len(teams)), teams, columns(row, len(teams), 12), strict=True):
        yield Panel(cell, edge=theme.PLAYER_COLOURS[seat.colour])
        space = Space(cell.inflate(-20, -20))
        yield portrait(screen, centred(space.top(110, 2).center, 110, 110), seat)
        yield Label(space.top(36, 4), seat.shown_name, theme.HEADING, "centre")
        between = "\n" if len(names) <= 6 else " · "
        yield Label(space.rest, between.join(map(shown_name, names)), theme.BODY, "centre", wrap=True)
