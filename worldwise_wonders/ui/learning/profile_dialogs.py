"""Naming a profile, and changing its settings."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from worldwise_wonders.content.user_text import LONGEST_NAME, shown_name
from worldwise_wonders.matches.levels import wonders_aids, worldwise_aids
from worldwise_wonders.matches.seating import COLOURS
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.profiles import Profile, ProfileSet
from worldwise_wonders.storage.table import FAMILY_RULES, Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.aids import AidsDialog, AidsFor, age_names
from worldwise_wonders.ui.shared.character_picker import CharacterPicker
from worldwise_wonders.ui.shared.settings_dialog import setting_rows
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.choices import one_of, setting
from worldwise_wonders.ui.widgets.frames import dialog, done_button
from worldwise_wonders.ui.widgets.layout import columns
from worldwise_wonders.ui.widgets.text_field import TextField, Typed
from worldwise_wonders.words import tr


def make_profile(screen: Screen, book: ProfileBook, then: Callable[[Profile], object]) -> None:
    def make(name: str) -> None:
        colour = min(COLOURS, key=[profile.colour for profile in book.profile_set.profiles].count)
        book.change(lambda profile_set: profile_set.add(name, colour))
        then(book.profile_set.existing(name))

    screen.nav.push(NameDialog(screen, book, tr("What is your name?"), "", make))


class NameDialog(Scene):
    is_dialog = True

    def __init__(
        self, screen: Screen, profiles: ProfileBook, title: str, name: str, then: Callable[[str], object]
    ) -> None:
        super().__init__(screen)
        self._profiles = profiles
        self._title, self._old, self._then, self.focus = title, name, then, "name"
        self._typed = Typed(name, LONGEST_NAME)
        self._typed.all_selected = True

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = dialog(area, 560, 266, self._title, style=theme.HEADING)
        yield from frame
        problem = self._problem()
        yield TextField(space.top(50), self._typed, tr("Type a name"), self._agree, key="name")
        if problem and self._typed.text.strip():
            yield Label(space.top(28), problem, theme.NOTE.coloured(theme.WRONG_LIGHT), "centre")
        cancel, agree = columns(space.bottom(theme.BUTTON_HEIGHT), 2, 12)
        yield Button(cancel, tr("Cancel"), key="cancel", on_click=self.back)
        yield Button(agree, tr("OK"), theme.PRIMARY, key="ok", disabled=problem, on_click=self._agree)

    def _problem(self) -> str | None:
        return self._profiles.profile_set.name_problem(self._typed.text, self._old)

    def _agree(self) -> None:
        if not self._problem():
            self.nav.pop()
            self._then(self._typed.text.strip())


class ProfileSettings(Scene):
    is_dialog = True

    def __init__(self, screen: Screen, profiles: ProfileBook, profile: Profile) -> None:
        super().__init__(screen)
        self._profiles, self._profile = profiles, profile

    def build(self, area: FRect) -> Iterator[Widget]:
        profile = self._profile
        title = tr("Settings for {name}", name=shown_name(profile.name))
        note = tr("They hold whenever this player takes a seat or practises.")
        frame, space = dialog(area, 800, 548, title, note)
        yield from frame
        rect = yield from setting(space, tr("Character"), label_width=220)
        picker = partial(CharacterPicker, self.screen, profile.seat, self._remember)
        yield Button(
            rect,
            tr("Pick a character and a colour"),
            key="character",
            on_click=lambda: self.nav.push(picker()),
        )
        rect = yield from setting(space, tr("Level"), label_width=220)
        yield from one_of(rect, "age", age_names(), profile.age, partial(self._set, "age"))
        for name, title, labels in setting_rows():
            if hasattr(profile.display, name):
                rect = yield from setting(space, title, label_width=220)
                # Translators: the player has no setting of their own, and uses everyone's.
                options: Mapping[Any, str] = {None: tr("As the table"), **labels}
                yield from one_of(
                    rect, name, options, getattr(profile.display, name), partial(self._set_display, name)
                )
        rect = yield from setting(space, tr("Extra help"), label_width=220)
        games: tuple[tuple[str, str, AidsFor], ...] = (
            ("worldwise", tr("In WorldWise…"), partial(worldwise_aids, rules=FAMILY_RULES)),
            ("wonders", tr("In Wonders…"), partial(wonders_aids, family=True)),
        )
        for cell, (game, text, aids_for) in zip(columns(rect, 2, 4), games, strict=True):
            yield Button(cell, text, key=f"aids:{game}", on_click=partial(self._show_aids, aids_for))
        yield done_button(space.bottom(theme.BUTTON_HEIGHT), self.back)

    def _show_aids(self, aids_for: AidsFor) -> None:
        self.nav.push(AidsDialog(self.screen, self._profile.seat, aids_for, self._remember))

    def _remember(self, seat: Seat) -> None:
        self._set("colour", seat.colour)
        self._profiles.change(lambda profile_set: profile_set.existing(seat.name).remember(seat))

    def _set_display(self, name: str, value: Any) -> None:
        self._set("display", replace(self._profile.display, **{name: value}))

    def _set(self, field: str, value: object) -> None:
        name = self._profile.name

        def change(profile_set: ProfileSet) -> None:
            setattr(profile_set.existing(name), field, value)

        self._profiles.change(change)
