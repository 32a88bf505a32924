"""The part of a set-up screen that seats the players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pygame import FRect

from worldwise_wonders.content.user_text import LONGEST_NAME, folded, shown_name
from worldwise_wonders.matches.seating import (
    COLOURS,
    default_name,
    name_problem,
    profile_of,
    told_apart,
    under_name,
    with_profile,
)
from worldwise_wonders.rules.seats import LEVELS, ComputerLevel
from worldwise_wonders.storage.profiles import Profile, ProfileSet
from worldwise_wonders.storage.table import OwnAids, Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.aids import AidsDialog, AidsFor, age_names
from worldwise_wonders.ui.shared.character_picker import CharacterPicker
from worldwise_wonders.ui.shared.chooser import Chooser, ListItem, by_name
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import one_of
from worldwise_wonders.ui.widgets.layout import Space, centred, columns, fitted, rows
from worldwise_wonders.ui.widgets.text_field import TextField, Typed
from worldwise_wonders.words import tr, trc

_GAP, _WIDEST, _ADDING = 12, 280, 150
_ROOMY = 240  # A card of this width has its three levels side by side.
_MODEST = replace(theme.QUIET, edge=theme.PANEL_EDGE, text=theme.MIST)


def level_name(level: ComputerLevel | None) -> str:
    """A computer's level, or "Human" for None."""
    match level:
        case None:
            return trc("who plays", "Human")
        case "novice":
            return trc("who plays", "Novice")
        case "regular":
            return trc("who plays", "Regular")
        case "expert":
            return trc("who plays", "Expert")


def level_names() -> dict[ComputerLevel | None, str]:
    return {level: level_name(level) for level in (None, *LEVELS)}


@dataclass(eq=False)
class _Row:
    name: Typed
    seat: Seat
    profile: Profile | None = None  # The profile whose settings the seat has taken.
    own: Seat | None = None  # The seat as it was before it took them.
    has_phone: bool = False
    came_by_phone: bool = False


class SeatEditor:
    """Starts with the players of the last game, or else with the `usual` number of empty seats."""

    def __init__(
        self, scene: Scene, allowed: range, last_seats: Sequence[Seat], profile_set: ProfileSet, usual: int
    ) -> None:
        self.scene = scene
        self._allowed, self._last_names = allowed, {seat.name for seat in last_seats}
        self._rows = [_Row(Typed("" if seat.guest else seat.name, LONGEST_NAME), seat) for seat in last_seats]
        for _ in range((allowed[0] if self._rows else usual) - len(self._rows)):
            self._add(None)
        scene.focus = "" if last_seats else "name:0"
        self._profile_set = profile_set
        self.update()
        for row in self._rows:
            row.own = None  # The last game's seats had taken their profiles' settings already.

    @property
    def seats(self) -> list[Seat]:
        return told_apart(self._named)

    @property
    def _named(self) -> list[Seat]:
        return [under_name(row.seat, row.name.text.strip()) for row in self._rows]

    @property
    def problem(self) -> str | None:
        return name_problem(self.seats)

    def update(self) -> None:
        """A name that is a profile's brings its settings, whether it was picked or typed."""
        for index, row in enumerate(self._rows):
            profile = profile_of(self._profile_set, self._named[index])
            if profile is not row.profile:
                self._leave_profile(row)
                row.profile, row.own = profile, row.seat
                for other, seat in zip(
                    self._rows, with_profile(self._named, index, self._profile_set), strict=True
                ):
                    other.seat = seat

    def _leave_profile(self, row: _Row) -> None:
        """Undo what the row's profile set. Someone who types "Anna" must not keep Ann's settings."""
        if row.profile:
            own = row.own or Seat("", row.seat.colour)
            self._change(row, replace(own, level=row.seat.level))

    def seat_phones(self, names: Sequence[str]) -> None:
        """A phone takes the seat with its name, or an empty one, or a new one while there is room."""
        wanted = {folded(name): name for name in names}
        for row in sorted(self._rows, key=lambda it: not it.has_phone):
            is_named = row.seat.level is None and wanted.pop(folded(row.name.text), None) is not None
            if row.has_phone and not is_named and (row.came_by_phone or self.scene.screen.phones.room):
                self._rows.remove(row)
            row.has_phone = is_named
        for name in wanted.values():
            if not self._empty_rows and len(self._rows) < self._allowed[-1]:
                self._add(None)
            for row in self._empty_rows[:1]:
                row.name, row.has_phone, row.came_by_phone = Typed(name, LONGEST_NAME), True, True
        while len(self._rows) < self._allowed[0]:
            self._add(None)

    def offer_at_most(self, seats: int) -> None:
        """Seats that are taken already stay."""
        self._allowed = range(self._allowed[0], max(seats, self._allowed[0]) + 1)

    def stand_beside(self, names: Sequence[str], allowed: range) -> None:
        """For a game that seats its phones elsewhere. These are then only the players at the screen."""
        taken = set(map(folded, names))
        gone = [row for row in self._rows if folded(row.name.text) in taken]
        # At the first phone, nobody has said that the last game's players are here.
        if allowed[0] < self._allowed[0]:
            gone += self._empty_rows + [row for row in self._rows if row.name.text in self._last_names]
        self._rows = [row for row in self._rows if row not in gone]
        self._allowed = allowed
        while len(self._rows) < allowed[0]:
            self._add(None)

    @property
    def _empty_rows(self) -> list[_Row]:
        return [row for row in self._rows if not (row.name.text.strip() or row.seat.level)]

    def seat_only(self, names: Sequence[str]) -> None:
        self._rows = [
            _Row(Typed(name, LONGEST_NAME), Seat("", colour))
            for name, colour in zip(names, COLOURS, strict=False)
        ]

    def offer_opponent(self, computer: Seat) -> None:
        """Give the second seat to a computer, unless the players have chosen their seats."""
        if len(self._rows) == 2 and not any(row.name.text or row.seat.level for row in self._rows):
            first, second = self._rows
            if first.seat.colour == computer.colour:
                first.seat = replace(first.seat, colour=second.seat.colour)
            self._rows[1] = _Row(Typed(computer.name, LONGEST_NAME), computer)

    def build(self, rect: FRect, aids_for: AidsFor) -> Iterator[Widget]:
        """A card for each player, and the buttons that add one."""
        count = len(self._rows)
        adding = _ADDING + _GAP if count < self._allowed[-1] else 0
        space = Space(centred(rect.center, min(rect.w, count * (_WIDEST + _GAP) - _GAP + adding), rect.h))
        human, computer = rows(space.right(_ADDING, _GAP), 2, _GAP) if adding else (None, None)
        cells = columns(space.rest, count, _GAP) if count else []
        for index, (seat, cell) in enumerate(zip(self.seats, cells, strict=True)):
            yield from self._card(index, seat, cell, aids_for)
        if human and computer:
            yield Button(human, tr("+  Player"), key="add", on_click=partial(self._add, None))
            yield Button(
                computer, tr("+  Computer"), key="add computer", on_click=partial(self._add, "regular")
            )

    def _card(self, index: int, seat: Seat, rect: FRect, aids_for: AidsFor) -> Iterator[Widget]:
        row, screen, roomy = self._rows[index], self.scene.screen, rect.w >= _ROOMY
        yield Panel(rect, edge=theme.PLAYER_COLOURS[seat.colour])
        space = Space(rect.inflate(-20, -20))
        foot, levels, name = space.bottom(32, 8), space.bottom(44 if roomy else 104, 8), space.bottom(44, 4)
        others = [other for at, other in enumerate(self.seats) if at != index]
        picker = partial(CharacterPicker, screen, seat, partial(self._change, row), others)
        yield portrait(
            screen,
            fitted(space.rest, 1),
            seat,
            key=f"character:{index}",
            hint=tr("Pick a character and a colour"),
            on_click=lambda: screen.nav.push(picker()),
        )
        yield from self._name(index, Space(name))
        if seat.level:
            names = {level: level_name(level) for level in LEVELS}
            choose = partial(self._set, row, "level")
            yield from one_of(levels, f"level:{index}", names, seat.level, choose, upright=not roomy)
        else:
            choose = partial(self._set, row, "age")
            yield from one_of(levels, f"age:{index}", age_names(), seat.age, choose, upright=not roomy)
        if row.has_phone:
            sign, foot = (foot, foot) if seat.level else columns(foot, 2, 4)
            yield Label(sign, tr("On a phone"), theme.NOTE.coloured(theme.RIGHT_LIGHT), "centre")
        elif seat.level:
            yield Label(foot, trc("who plays", "Computer"), theme.NOTE, "centre")
        if not seat.level:
            yield Button(
                foot,
                tr("Extra help"),
                _MODEST if seat.aids == OwnAids() else theme.CHOSEN,
                theme.NOTE,
                key=f"aids:{index}",
                hint=tr("Choose what help this player gets"),
                on_click=lambda: screen.nav.push(
                    AidsDialog(screen, seat, aids_for, partial(self._change, row))
                ),
            )
        fewest = self._allowed[0]
        yield Button(
            FRect(rect.right - 38, rect.y + 4, 34, 34),
            "×",
            theme.QUIET,
            theme.LEAD,
            key=f"remove:{index}",
            hint=tr("Remove this player"),
            # Translators: {count} is a number of players.
            disabled=tr("This game needs at least {count}.", count=fewest)
            if len(others) < fewest and not row.has_phone
            else None,
            disabled_style=replace(theme.QUIET, text=theme.PANEL_EDGE),
            on_click=partial(self._remove, row),
        )

    def _remove(self, row: _Row) -> None:
        self._rows.remove(row)
        room = self.scene.screen.phones.room
        for member in room.players if room and row.has_phone else ():
            if room and folded(member.name) == folded(row.name.text):
                room.remove(member)

    def _name(self, index: int, line: Space) -> Iterator[Widget]:
        row = self._rows[index]
        if row.has_phone:
            yield Label(line.rest, shown_name(row.name.text), theme.HEADING, "centre")
            return
        pick = line.right(32, 2) if self._profile_set.profiles and not row.seat.level else None
        placeholder = default_name(row.seat) if row.seat.level else tr("Type a name")
        yield TextField(line.rest, row.name, placeholder, key=f"name:{index}")
        if pick:
            yield Button(
                pick,
                "▼",
                lettering=theme.CAPTION,
                key=f"profile:{index}",
                hint=tr("Pick a profile"),
                on_click=partial(self._choose_profile, row),
            )

    def _choose_profile(self, row: _Row) -> None:
        seated = [other.profile for other in self._rows if other is not row]
        options = [
            ListItem(
                profile.name,
                shown_name(profile.name),
                partial(setattr, row, "name", Typed(profile.name, LONGEST_NAME)),
                profile.colour,
                tr("{name} has a seat already.", name=shown_name(profile.name))
                if profile in seated
                else None,
            )
            for profile in by_name(self._profile_set.profiles)
        ]
        self.scene.nav.push(Chooser(self.scene.screen, tr("Who sits here?"), options))

    def _add(self, level: ComputerLevel | None) -> None:
        taken = {row.seat.colour for row in self._rows}
        if level is None:
            self.scene.focus = f"name:{len(self._rows)}"
        colour = next(colour for colour in COLOURS if colour not in taken)
        self._rows.append(_Row(Typed(limit=LONGEST_NAME), Seat("", colour, level)))

    def _set(self, row: _Row, field: str, value: Any) -> None:
        row.seat = replace(row.seat, **{field: value})

    def _change(self, row: _Row, seat: Seat) -> None:
        """Whoever has the new colour gets the old one, and keeps their character."""
        for other in self._rows:
            if other is not row and other.seat.colour == seat.colour:
                other.seat = replace(
                    other.seat, colour=row.seat.colour, chosen_character=other.seat.character
                )
        row.seat = seat
