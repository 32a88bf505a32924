"""The dialog in which a player picks a character and a colour."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from worldwise_wonders.matches.seating import CHARACTERS, COLOURS
from worldwise_wonders.storage.table import Character, PlayerColour, Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Emblem, Label, Widget
from worldwise_wonders.ui.widgets.frames import dialog, done_button
from worldwise_wonders.ui.widgets.layout import Space, centred, columns, rows
from worldwise_wonders.words import tr, trc

_ACROSS, _SIDE = 6, 132


def _character_names() -> dict[Character, str]:
    return {
        "fox": tr("Fox"),
        "penguin": tr("Penguin"),
        "lion": tr("Lion"),
        "frog": tr("Frog"),
        "octopus": tr("Octopus"),
        "rabbit": tr("Rabbit"),
        "panda": tr("Panda"),
        "elephant": tr("Elephant"),
        "koala": tr("Koala"),
        "toucan": tr("Toucan"),
        "turtle": tr("Turtle"),
        "giraffe": tr("Giraffe"),
    }


def _colour_names() -> dict[PlayerColour, str]:
    return {
        "red": trc("colour", "Red"),
        "blue": trc("colour", "Blue"),
        "yellow": trc("colour", "Yellow"),
        "green": trc("colour", "Green"),
        "violet": trc("colour", "Violet"),
        "pink": trc("colour", "Pink"),
    }


class CharacterPicker(Scene):
    is_dialog = True

    def __init__(
        self, screen: Screen, seat: Seat, change: Callable[[Seat], object], others: Sequence[Seat] = ()
    ) -> None:
        """`change` is called at each click. The characters of the `others` cannot be picked."""
        super().__init__(screen)
        self._seat, self._change = replace(seat, chosen_character=seat.character), change
        self._taken = {other.character: other for other in others}

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = dialog(area, 1000, 598, tr("Pick a character"))
        yield from frame
        foot = Space(space.bottom(54, 20))
        cells = [cell for row in rows(space.rest, 2, 10) for cell in columns(row, _ACROSS, 10)]
        for character, cell in zip(CHARACTERS, cells, strict=True):
            yield from self._tile(character, cell)
        done = foot.right(220, 40)
        for cell, colour in zip(columns(foot.rest, len(COLOURS), 6), COLOURS, strict=True):
            yield Button(
                cell,
                "",
                theme.CHOSEN if colour == self._seat.colour else theme.PLAIN,
                key=f"colour:{colour}",
                hint=_colour_names()[colour],
                on_click=partial(self._set, colour=colour),
            )
            yield Emblem(centred(cell.center, 36, 36), colour)
        yield done_button(done, self.back)

    def _tile(self, character: Character, cell: FRect) -> Iterator[Widget]:
        owner, chosen = self._taken.get(character), character == self._seat.character
        style = theme.CHOSEN if chosen else theme.PLAIN
        yield Button(
            cell,
            "",
            style,
            key=f"character:{character}",
            disabled=tr("{name} has this one.", name=owner.shown_name) if owner else None,
            on_click=partial(self._set, chosen_character=character),
        )
        inside = Space(cell.inflate(-12, -20))
        name = owner.shown_name if owner else _character_names()[character]
        ink = theme.DISABLED.text if owner else style.text
        yield Label(inside.bottom(28, 0), name, theme.NAME.coloured(ink), "centre")
        seat = owner or replace(self._seat, chosen_character=character)
        side = _SIDE * (0.7 if owner else 1)
        yield portrait(
            self.screen, centred(inside.rest.center, side, side), seat, "cheer" if chosen else "calm"
        )

    def _set(self, **changes: Any) -> None:
        self._seat = replace(self._seat, **changes)
        self._change(self._seat)
