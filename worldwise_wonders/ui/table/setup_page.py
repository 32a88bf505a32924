"""What the set-up screens of all games share."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import ClassVar

import pygame
from pygame import FRect

from worldwise_wonders.errors import UserError
from worldwise_wonders.learning.record import remember_seats
from worldwise_wonders.matches.match import AnyMatch
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.dialogs import Confirm, tell
from worldwise_wonders.ui.shared.rulebook import Rulebook
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import ToTable
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.shell.window_entry import WindowEntry
from worldwise_wonders.ui.table.seats import SeatEditor
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.frames import page, section
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.words import Message, tr


class SetupPage(Scene):
    start_text: ClassVar[Message]

    def __init__(
        self, game: WindowEntry, screen: Screen, settings: LiveSettings, profiles: ProfileBook
    ) -> None:
        super().__init__(screen)
        self.game, self._settings, self._profiles = game, settings, profiles
        self.players = SeatEditor(self, game.seats, settings.current.last_seats, profiles.refresh())

    def update(self) -> None:
        self.players.update()

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, self.game.title(), self.back)
        yield from frame
        foot = Space(space.bottom(56, 14))
        frame, players = section(space.left(530, 18), tr("Players, clockwise"))
        yield from frame
        yield from self.seating(players.rest)
        frame, rules = section(space.rest, tr("House rules"))
        yield from frame
        yield from self.house_rules(rules)
        start, how = foot.right(260, 12), foot.right(170, 20)
        yield Label(foot.rest, self.note(), theme.BODY, wrap=True)
        yield Button(
            how,
            tr("How to play"),
            key="rules",
            on_click=lambda: self.nav.push(Rulebook(self.screen, self.game.id)),
        )
        yield Button(
            start,
            self.start_text(),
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

    def new_match(self) -> AnyMatch:
        raise NotImplementedError

    def rebuilt_row(
        self, space: Space, reset: Callable[[], object], *, note: str, question: str, warning: str
    ) -> Iterator[Widget]:
        """A `note` that the deck or board is the user's rebuild, and a button that offers to `reset` it."""
        ask = Confirm(self.screen, question, warning, tr("Use the original"), lambda: self.attempt(reset))
        row = Space(space.bottom(40))
        yield Button(row.right(190), tr("Use the original"), key="reset", on_click=lambda: self.nav.push(ask))
        yield Label(row.rest, note, theme.STRONG.coloured(theme.BRASS_LIGHT))

    def attempt(self, action: Callable[[], object]) -> None:
        """Run `action`, and show any `UserError` in a dialog."""
        try:
            action()
        except UserError as error:
            tell(self.screen, tr("That did not work"), str(error))

    def _start(self) -> None:
        self.players.update()
        seats = tuple(self.players.seats)
        self._settings.change(last_seats=seats)
        self._profiles.change(partial(remember_seats, seats))
        self.attempt(lambda: self.nav.go(ToTable(self.new_match())))


def open_or_offer_reset(
    screen: Screen, make_page: Callable[[], SetupPage], reset: Callable[[], object]
) -> None:
    """Open a set-up page. If a rebuilt deck or board is too damaged for that, offer the original."""

    def reset_and_open() -> None:
        try:
            reset()
            screen.nav.push(make_page())
        except UserError as error:
            tell(screen, tr("That did not work"), str(error))

    try:
        screen.nav.push(make_page())
    except UserError as error:
        screen.nav.push(
            Confirm(
                screen, tr("The game cannot be set up"), str(error), tr("Use the original"), reset_and_open
            )
        )
