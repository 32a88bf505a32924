"""What the set-up screens of both games share."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import ClassVar

import pygame
from pygame import FRect

from worldwise_wonders.errors import UserError
from worldwise_wonders.learning.record import remember_seats
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.menus.rulebook import Rulebook
from worldwise_wonders.ui.shell.app import App
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.table.game_table import GameTable, open_table
from worldwise_wonders.ui.table.seats import SeatEditor
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.dialogs import Confirm, tell
from worldwise_wonders.ui.widgets.frames import page, section
from worldwise_wonders.ui.widgets.layout import Space


class SetupPage(Scene):
    game: ClassVar[str]
    title: ClassVar[str]
    start_text: ClassVar[str]

    def __init__(self, app: App, players: range) -> None:
        super().__init__(app)
        self.players = SeatEditor(self, players)

    def update(self) -> None:
        self.players.update()

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, self.title, self.back)
        yield from frame
        foot = Space(space.bottom(56, 14))
        frame, players = section(space.left(530, 18), "Players, clockwise")
        yield from frame
        yield from self.seating(players.rest)
        frame, rules = section(space.rest, "House rules")
        yield from frame
        yield from self.house_rules(rules)
        start, how = foot.right(260, 12), foot.right(170, 20)
        yield Label(foot.rest, self.note(), theme.BODY, wrap=True)
        yield Button(
            how, "How to play", key="rules", on_click=lambda: self.app.push(Rulebook(self.app, self.game))
        )
        yield Button(
            start,
            self.start_text,
            theme.PRIMARY,
            theme.LEAD,
            key="start",
            shortcut=pygame.K_RETURN,
            disabled=self.players.problem,
            on_click=self._start,
        )

    def seating(self, rect: FRect) -> Iterable[Widget]:
        return self.players.build(rect)

    def house_rules(self, space: Space) -> Iterable[Widget]:
        raise NotImplementedError

    def note(self) -> str:
        raise NotImplementedError

    def new_table(self) -> GameTable:
        raise NotImplementedError

    def rebuilt_row(self, space: Space, thing: str, reset: Callable[[], object]) -> Iterator[Widget]:
        """Says that a deck or board of the user's own making is in use, and offers the bundled one back."""
        text = f"The rebuilt {thing} is removed, but no file of your own. The build command makes it again."
        ask = Confirm(
            self.app, f"Use the original {thing}?", text, "Use the original", lambda: self.attempt(reset)
        )
        row = Space(space.bottom(40))
        yield Button(row.right(190), "Use the original", key="reset", on_click=lambda: self.app.push(ask))
        yield Label(
            row.rest, f"This is the {thing} that you rebuilt.", theme.STRONG.coloured(theme.BRASS_LIGHT)
        )

    def attempt(self, deed: Callable[[], object]) -> None:
        try:
            deed()
        except UserError as error:
            tell(self.app, "That did not work", str(error))

    def _start(self) -> None:
        self.players.update()
        seats = tuple(self.players.seats)
        self.app.change_settings(last_seats=seats)
        self.app.autosave.profiles.change(partial(remember_seats, seats))
        self.attempt(lambda: open_table(self.app, self.new_table()))


def open_or_offer_reset(app: App, page_type: Callable[[App], SetupPage], reset: Callable[[], object]) -> None:
    """A rebuilt deck or board that is damaged must not shut the players out of the game."""

    def reset_and_open() -> None:
        try:
            reset()
            app.push(page_type(app))
        except UserError as error:
            tell(app, "That did not work", str(error))

    try:
        app.push(page_type(app))
    except UserError as error:
        app.push(Confirm(app, "The game cannot be set up", str(error), "Use the original", reset_and_open))
