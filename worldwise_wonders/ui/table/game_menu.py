"""The menu of a game in progress."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from functools import partial

from pygame import FRect

from worldwise_wonders.matches.actions import SCREEN, ChangeLevel, EndEarly, HandOver
from worldwise_wonders.matches.match import AnyMatch
from worldwise_wonders.matches.seating import profile_of
from worldwise_wonders.rules.seats import ComputerLevel
from worldwise_wonders.storage.profiles import ProfileSet
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.aids import AidsDialog, age_names
from worldwise_wonders.ui.shared.chooser import Chooser, ListItem
from worldwise_wonders.ui.shared.dialogs import Confirm
from worldwise_wonders.ui.shared.phone_signs import room_label
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shared.rulebook import Rulebook
from worldwise_wonders.ui.shared.settings_dialog import SettingsDialog
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.routes import ToPhones, ToTitle
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.table.seats import level_names
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.choices import Pages, one_of
from worldwise_wonders.ui.widgets.frames import dialog, done_button
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.words import tr

_SEATS_A_PAGE = 6


class GameMenu(Scene):
    is_dialog = True

    def __init__(
        self,
        screen: Screen,
        settings: LiveSettings,
        autosave: Autosave,
        match: AnyMatch,
        send: Callable[[object], object],
    ) -> None:
        """`send` takes an action of the screen's."""
        super().__init__(screen)
        self._settings, self._autosave, self._match, self._send = settings, autosave, match, send

    def build(self, area: FRect) -> Iterator[Widget]:
        screen, match, nav = self.screen, self._match, self.nav
        refusal = match.refusal(SCREEN, EndEarly())
        entries: tuple[tuple[str, str, Callable[[], object]], ...] = (
            ("resume", tr("Back to the game"), self.back),
            (
                "players",
                tr("Players and help"),
                lambda: nav.replace(SeatsDialog(screen, match, self._reseat)),
            ),
            ("phones", room_label(screen), self._show_room),
            ("length", tr("Length of the game"), self._choose_length),
            ("rules", tr("Rules"), lambda: nav.push(Rulebook(screen, match.name))),
            ("settings", tr("Settings"), lambda: nav.replace(SettingsDialog(screen, self._settings))),
            ("end", tr("End the game now"), self._ask_to_end),
            ("leave", tr("Save and leave") if match.slot else tr("Leave"), self._ask_to_leave),
        )
        is_offered = {"length": bool(match.lengths()), "phones": not match.script}
        entries = tuple(entry for entry in entries if is_offered.get(entry[0], True))
        frame, space = dialog(area, 420, 104 + 58 * len(entries), tr("Menu"))
        yield from frame
        for key, text, action in entries:
            style = theme.PRIMARY if key == "resume" else theme.PLAIN
            reason = refusal.text if refusal and key in ("players", "length", "end") else None
            yield Button(
                space.top(theme.BUTTON_HEIGHT, 12), text, style, key=key, disabled=reason, on_click=action
            )

    def _show_room(self) -> None:
        self.nav.pop()
        self.nav.go(ToPhones())

    def _reseat(self, seats: Sequence[Seat]) -> None:
        """A new level holds for later games too."""
        for index, (old, new) in enumerate(zip(self._match.seats, seats, strict=True)):
            if (old.age, old.aids) != (new.age, new.aids):
                self._match.submit(SCREEN, ChangeLevel(index, new.age, new.aids))
                self._remember(old, new)
        self._send(HandOver(tuple(seat.level for seat in seats)))

    def _remember(self, old: Seat, new: Seat) -> None:
        """Only what was changed, since this game may be older than the player's other choices."""
        aids = {name: value for name, value in asdict(new.aids).items() if value != getattr(old.aids, name)}

        def changed(seat: Seat) -> Seat:
            age = seat.age if new.age == old.age else new.age
            return replace(seat, age=age, aids=replace(seat.aids, **aids))

        def change_profile(profile_set: ProfileSet) -> None:
            if profile := profile_of(profile_set, replace(new, level=None)):
                profile.remember(changed(profile.seat))

        self._autosave.profiles.change(change_profile)
        last = self._settings.current.last_seats
        self._settings.change(last_seats=tuple(changed(it) if it.name == new.name else it for it in last))

    def _choose_length(self) -> None:
        items = [
            ListItem(
                option.id,
                option.label,
                partial(self._send, option.action),
                disabled=option.refusal.text if option.refusal and not option.chosen else None,
                chosen=option.chosen,
            )
            for option in self._match.lengths()
        ]
        self.nav.replace(Chooser(self.screen, tr("Length of the game"), items))

    def _ask_to_end(self) -> None:
        self.nav.replace(
            Confirm(
                self.screen,
                tr("End the game now?"),
                tr(
                    "You will see who leads. It counts as no win or loss, "
                    "and cannot be taken up again. To go on another day, choose “Save and leave”."
                ),
                tr("End the game"),
                partial(self._send, EndEarly()),
                tr("Play on"),
                loses=True,
            )
        )

    def _ask_to_leave(self) -> None:
        if trouble := self._autosave.check():
            self.nav.replace(
                Confirm(
                    self.screen,
                    tr("Leave without saving?"),
                    trouble,
                    tr("Leave"),
                    self._leave,
                    tr("Stay"),
                    loses=True,
                )
            )
        else:
            self._leave()

    def _leave(self) -> None:
        self.screen.phones.forget_room()
        self._autosave.put_away()
        self.nav.go(ToTitle())


class SeatsDialog(Scene):
    """Its changes hold once it is closed, in either way."""

    is_dialog = True

    def __init__(self, screen: Screen, match: AnyMatch, reseat: Callable[[Sequence[Seat]], object]) -> None:
        super().__init__(screen)
        self._match, self._seats, self._reseat = match, list(match.seats), reseat
        self._pages = Pages()

    def back(self) -> None:
        self._seats += self._match.seats[len(self._seats) :]  # Latecomers.
        if self._seats == self._match.seats:
            self.nav.pop()
        else:
            self._reseat(self._seats)

    def build(self, area: FRect) -> Iterator[Widget]:
        count = len(self._seats)
        height = 216 + 62 * min(count, _SEATS_A_PAGE) + 48 * (count > _SEATS_A_PAGE)
        note = tr("A player who leaves can take their seat back later.")
        frame, space = dialog(area, 1080, height, tr("Who plays each seat?"), note)
        yield from frame
        for index, seat in self._pages.of(list(enumerate(self._seats)), _SEATS_A_PAGE):
            row = Space(space.top(56, 6))
            yield portrait(self.screen, row.left(56, 12), seat)
            yield Label(row.left(230), seat.shown_name, theme.NAME)
            aids = row.right(230, 24).inflate(0, -12)
            # Not a message: the keys of the choices.
            yield from one_of(
                row.rest.inflate(0, -12),
                f"seat {index}",
                level_names(),
                seat.level,
                partial(self._set, index),
            )
            if not seat.level:
                text = tr("{level} · extra help…", level=age_names()[seat.age])
                yield Button(aids, text, key=f"aids:{index}", on_click=partial(self._show_aids, index))
        yield done_button(space.bottom(theme.BUTTON_HEIGHT), self.back)
        yield from self._pages.page_buttons(space.bottom(40), count, _SEATS_A_PAGE)

    def _set(self, index: int, level: ComputerLevel | None) -> None:
        self._seats[index] = replace(self._seats[index], level=level)

    def _show_aids(self, index: int) -> None:
        change = partial(self._seats.__setitem__, index)
        self.nav.push(AidsDialog(self.screen, self._seats[index], self._match.aids_for, change, dealt=True))
