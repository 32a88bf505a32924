"""The players of a quiz at set-up, once phones have joined."""

from collections.abc import Callable, Iterator, Sequence

from pygame import FRect

from worldwise_wonders.matches.seating import COLOURS
from worldwise_wonders.rules.quiz.options import MAX_PLAYERS
from worldwise_wonders.storage.table import Seat, team_name
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.seats import SeatEditor
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import one_of
from worldwise_wonders.ui.widgets.frames import done_button, sheet
from worldwise_wonders.ui.widgets.layout import Space, centred, columns, grid
from worldwise_wonders.words import tr, trc, trn


def team_counts(rect: FRect, count: int, choose: Callable[[int], object]) -> Iterator[Widget]:
    row = Space(rect)
    yield Label(row.left(90), tr("Teams"), theme.STRONG)
    counts = {0: trc("teams", "None")} | {number: str(number) for number in range(2, MAX_PLAYERS + 1)}
    yield from one_of(row.rest, "teams", counts, count, choose)


def crowd_panel(
    screen: Screen,
    rect: FRect,
    seats: Sequence[Seat],
    players: SeatEditor,
    teams: int,
    choose: Callable[[int], object],
) -> Iterator[Widget]:
    at_screen = {seat.name for seat in players.seats}

    def told(seat: Seat) -> str:
        return tr("{name} (screen)", name=seat.shown_name) if seat.name in at_screen else seat.shown_name

    yield Panel(rect)
    space = Space(rect.inflate(-28, -24))
    head = Space(space.top(40, 12))
    yield Button(
        head.right(210, 24),
        tr("At the screen: {count}", count=len(players.seats)),
        key="at the screen",
        hint=tr("Add players who have no phone, or computers"),
        on_click=lambda: screen.nav.push(ScreenPlayers(screen, players)),
    )
    yield from team_counts(head.right(520), teams, choose)
    yield Label(head.rest, trn("{count} player", "{count} players", len(seats)), theme.HEADING)
    if not teams:
        for seat, cell in zip(seats, grid(space.rest, len(seats), (250, 76)), strict=True):
            yield Panel(cell, theme.PANEL_LIT, None, 8)
            row = Space(cell.inflate(-8, -4))
            yield portrait(screen, row.left(row.rest.h), seat)
            yield Label(row.rest, told(seat), theme.HEADING if cell.h > 60 else theme.STRONG)
        return
    for colour, cell in zip(COLOURS, columns(space.rest, teams, 10), strict=False):
        yield Panel(cell, theme.GLASS, theme.PLAYER_COLOURS[colour])
        lines, names = Space(cell.inflate(-16, -12)), [told(it) for it in seats if it.colour == colour]
        top = Space(lines.top(44, 4))
        yield portrait(screen, top.left(44), Seat("", colour))
        yield Label(top.rest, team_name(colour), theme.NAME)
        for name, line in zip(names, grid(lines.rest, len(names), (150, 28), 0), strict=True):
            yield Label(line.inflate(-6, 0), name, theme.BODY)


class ScreenPlayers(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, players: SeatEditor) -> None:
        super().__init__(screen)
        self._players, self._owner, players.scene = players, players.scene, self

    def update(self) -> None:
        self._players.update()

    def back(self) -> None:
        self._players.scene = self._owner
        super().back()

    def build(self, area: FRect) -> Iterator[Widget]:
        panel, space = sheet(area)
        yield panel
        yield Label(space.top(56, 0), tr("Who plays at the screen?"), theme.TITLE, "centre")
        yield Label(
            space.top(30), tr("They answer in turn, while the phones answer at once."), theme.NOTE, "centre"
        )
        done = centred(space.bottom(50).center, 260, 50)
        yield from self._players.build(centred(space.rest.center, space.rest.w, 390), lambda seat: None)
        yield done_button(done, self.back)
