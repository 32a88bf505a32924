"""What the set-up screens of all games share."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, ClassVar, Generic, TypeVar

import pygame
from pygame import FRect

from worldwise_wonders.errors import UserError
from worldwise_wonders.learning.record import remember_seats
from worldwise_wonders.matches.match import AnyMatch
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.dialogs import Confirm, attempt, tell
from worldwise_wonders.ui.shared.phone_signs import room_button
from worldwise_wonders.ui.shared.print_jobs import print_button
from worldwise_wonders.ui.shared.rulebook import Rulebook
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import PrintJob, ToTable
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.shell.window_entry import WindowEntry
from worldwise_wonders.ui.table.seats import SeatEditor
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.frames import beside_back, corner, dialog, done_button, page
from worldwise_wonders.ui.widgets.layout import Space, columns
from worldwise_wonders.words import Message, tr, trn

RulesT = TypeVar("RulesT")


@dataclass(frozen=True)
class Preset(Generic[RulesT]):
    rules: RulesT
    summary: Message


class SetupPage(Scene, Generic[RulesT]):
    """Asks who is playing, and offers two presets. `rules` are those of one, with any changes."""

    start_text: ClassVar[Message]
    usual_seats: ClassVar[int] = 2
    family: Preset[RulesT]
    rulebook: Preset[RulesT]

    def __init__(
        self, game: WindowEntry, screen: Screen, settings: LiveSettings, profiles: ProfileBook, rules: RulesT
    ) -> None:
        super().__init__(screen)
        self.game, self.rules, self._settings, self._profiles = game, rules, settings, profiles
        self.players = SeatEditor(
            self, game.seats, settings.current.last_seats, profiles.refresh(), self.usual_seats
        )

    def update(self) -> None:
        self.seat_phones(self.screen.phones.names)
        self.players.update()

    def seat_phones(self, names: Sequence[str]) -> None:
        self.players.seat_phones(names)

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("{game}: who is playing?", game=self.game.short_title()), self.back, 320)
        yield from frame
        foot = Space(space.bottom(56, 14))
        yield from self.choices(space)
        start, how, rules = foot.right(260, 12), foot.right(170, 12), foot.right(170, 20)
        yield Label(foot.rest, self.note(), theme.BODY, wrap=True)
        yield Button(
            rules,
            tr("House rules"),
            key="house_rules",
            on_click=lambda: self.nav.push(HouseRulesDialog(self)),
        )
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
            disabled=self.problem or self.obstacle,
            on_click=self._start,
        )
        yield room_button(self.screen, beside_back(area, 170))
        yield print_button(self.screen, corner(area), self.print_jobs, self.obstacle)

    def choices(self, space: Space) -> Iterator[Widget]:
        *tiles, cards = columns(space.bottom(150, 14), 3, 12)
        yield from self.players.build(space.rest, self.aids_for)
        for rect, named in zip(tiles, self.presets(), strict=True):
            yield from self._preset(rect, *named)
        yield from self.cards(cards)

    def presets(self) -> Sequence[tuple[str, str, Preset[RulesT]]]:
        """The two, each with its key and its title."""
        return ("family", tr("Family"), self.family), ("rulebook", tr("Rulebook"), self.rulebook)

    @property
    def problem(self) -> str | None:
        """What is wrong with the players."""
        return self.players.problem

    @property
    def obstacle(self) -> str | None:
        """Why the cards can be neither played nor printed yet."""
        return None

    def print_jobs(self) -> Sequence[PrintJob]:
        raise NotImplementedError

    def remember_players(self) -> None:
        seats = tuple(self.players.seats)
        self._settings.change(last_seats=seats)
        self._profiles.change(partial(remember_seats, seats))

    @property
    def preset(self) -> Preset[RulesT]:
        """The one that `rules` began as."""
        raise NotImplementedError

    @property
    def has_house_rules(self) -> bool:
        return self.rules != self.preset.rules

    def choose(self, preset: Preset[RulesT]) -> None:
        self.rules = preset.rules

    def aids_for(self, seat: Seat) -> object:
        raise NotImplementedError

    def minutes(self, rules: RulesT) -> int | None:
        """How long a game is likely to take these players. None until that is known."""
        raise NotImplementedError

    def cards(self, rect: FRect) -> Iterable[Widget]:
        """The tile that chooses a deck or a pack."""
        raise NotImplementedError

    def house_rules(self, space: Space) -> Iterable[Widget]:
        raise NotImplementedError

    def note(self) -> str:
        raise NotImplementedError

    def new_match(self) -> AnyMatch:
        raise NotImplementedError

    def _preset(self, rect: FRect, key: str, title: str, preset: Preset[RulesT]) -> Iterator[Widget]:
        chosen = preset is self.preset
        yield Button(
            rect,
            "",
            theme.CHOSEN if chosen else theme.PLAIN,
            key=f"preset:{key}",
            on_click=partial(self.choose, preset),
        )
        space = Space(rect.inflate(-40, -26))
        head = Space(space.top(40, 6))
        minutes = self.minutes(self.rules if chosen else preset.rules)
        length = "" if minutes is None else trn("About {count} minute", "About {count} minutes", minutes)
        ink, soft, brass = (
            (theme.INK, theme.INK_SOFT, theme.BRASS_DARK)
            if chosen
            else (theme.IVORY, theme.MIST, theme.BRASS_LIGHT)
        )
        yield Label(head.right(180), length, theme.STRONG.coloured(brass), "right")
        if chosen:
            yield Label(head.left(26, 4), "✓", theme.LEAD.coloured(theme.RIGHT))
        yield Label(head.rest, title, theme.HEADING.coloured(ink))
        changed = chosen and self.has_house_rules
        summary = (
            tr("With your house rules. Click here to play without them.") if changed else preset.summary()
        )
        yield Label(space.rest, summary, theme.BODY.coloured(soft), wrap=True)

    def rebuilt_row(
        self, space: Space, reset: Callable[[], object], *, note: str, question: str, warning: str
    ) -> Iterator[Widget]:
        """A `note` that the deck or board is the user's rebuild, and a button that offers to `reset` it."""
        ask = Confirm(
            self.screen, question, warning, tr("Use the original"), lambda: attempt(self.screen, reset)
        )
        row = Space(space.top(40, 14))
        yield Button(row.right(190), tr("Use the original"), key="reset", on_click=lambda: self.nav.push(ask))
        yield Label(row.rest, note, theme.STRONG.coloured(theme.BRASS_LIGHT))

    def _start(self) -> None:
        self.players.update()
        self.remember_players()
        attempt(self.screen, lambda: self.nav.go(ToTable(self.new_match())))


class HouseRulesDialog(Scene):
    is_dialog = True

    def __init__(self, setup: SetupPage[Any]) -> None:
        super().__init__(setup.screen)
        self._setup = setup

    def build(self, area: FRect) -> Iterator[Widget]:
        trial = Space(FRect(0, 0, 820, 0))
        list(self._setup.house_rules(trial))  # To learn how tall they are.
        frame, space = dialog(area, 820, trial.rest.y + 172, tr("House rules"))
        yield from frame
        done = space.bottom(theme.BUTTON_HEIGHT, 10)
        yield from self._setup.house_rules(space)
        yield done_button(done, self.back)


def open_or_offer_reset(
    screen: Screen, make_page: Callable[[], SetupPage[Any]], reset: Callable[[], object]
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
