"""The dialog for one player's level, and for the aids that can be set one by one (P1)."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass, replace
from functools import partial
from typing import Any

from pygame import FRect

from worldwise_wonders.rules.wonders.options import JOKER_ATTEMPTS, Nearness
from worldwise_wonders.storage.table import Age, OwnAids, Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.portraits import portrait
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.choices import off_on, one_of
from worldwise_wonders.ui.widgets.frames import dialog, done_button
from worldwise_wonders.ui.widgets.layout import Space, columns
from worldwise_wonders.words import tr, trc

# A game's aids for a seat, under the house rules in question.
AidsFor = Callable[[Seat], object]

_READ_ALOUD = "read_aloud"
_ROW, _MOST_IN_ONE_COLUMN = 56, 6


def age_names() -> dict[Age, str]:
    return {"child": trc("level", "Child"), "teen": trc("level", "Teen"), "adult": trc("level", "Adult")}


def _numbers(*values: int) -> dict[int, str]:
    return {value: str(value) for value in values}


def _rows() -> tuple[tuple[str, str, Mapping[Any, str]], ...]:
    """Each is a field of `OwnAids`, its title, and the label of each value."""
    hardest = {1: trc("cards", "Easy"), 2: trc("cards", "Middling"), 3: trc("cards", "Hard")}
    nearness = {
        Nearness.EXACT: trc("nearness", "Exact"),
        Nearness.CARD: trc("nearness", "Close"),
        Nearness.GENEROUS: trc("nearness", "Generous"),
    }
    return (
        (_READ_ALOUD, tr("Read aloud"), off_on()),
        ("hardest", tr("Hardest cards"), hardest),
        ("four_countries", tr("Four countries to choose from"), off_on()),
        ("continent_is_enough", tr("The right continent is enough"), off_on()),
        ("attempts", tr("Attempts on a question space"), _numbers(1, 2, 3, 4)),
        ("strike_one", tr("One wrong choice struck out"), off_on()),
        ("half_distance", tr("A pin’s distance counts half"), off_on()),
        ("joker_choices", tr("Three choices for a joker"), off_on()),
        ("joker_clues", tr("Clues with jokers"), off_on()),
        ("joker_attempts", tr("Attempts at a joker"), _numbers(*JOKER_ATTEMPTS)),
        ("nearness", tr("How near a number must be"), nearness),
        ("cards_dealt", tr("Cards dealt"), _numbers(3, 5, 7, 10)),
        ("penalty", tr("Cards drawn as a penalty"), _numbers(1, 2)),
        ("hints", tr("Hints in a game"), _numbers(0, 1, 2, 5, 9)),
    )


class AidsDialog(Scene):
    """It offers the aids that the game has, and calls `change` at each click."""

    is_dialog = True

    def __init__(
        self,
        screen: Screen,
        seat: Seat,
        aids_for: AidsFor,
        change: Callable[[Seat], object],
        *,
        dealt: bool = False,
    ) -> None:
        """With `dealt`, the game has begun."""
        super().__init__(screen)
        self._seat, self._aids_for, self._change = seat, aids_for, change
        aids = aids_for(seat)
        self._rows = [
            row
            for row in _rows()
            if row[0] == _READ_ALOUD or (hasattr(aids, row[0]) and not (dealt and row[0] == "cards_dealt"))
        ]
        switches = fields(aids) if is_dataclass(aids) else ()
        self._rows += [(it.name, it.metadata["title"](), off_on()) for it in switches if it.metadata]

    def build(self, area: FRect) -> Iterator[Widget]:
        seat, across = self._seat, 1 + (len(self._rows) > _MOST_IN_ONE_COLUMN)
        down = -(-len(self._rows) // across)
        frame, space = dialog(area, 300 + 460 * across, 296 + _ROW * down)
        yield from frame
        head = Space(space.top(110, 14))
        yield portrait(self.screen, head.left(110, 18), seat)
        yield Label(head.top(54, 6), tr("Help for {name}", name=seat.shown_name), theme.TITLE)
        yield from one_of(Space(head.top(44)).left(420), "age", age_names(), seat.age, self._set_age)
        yield Label(space.top(40, 10), self._advice(), theme.NOTE, wrap=True)
        reset, done = columns(space.bottom(theme.BUTTON_HEIGHT), 2, 12)
        for first, column in zip((0, down), columns(space.rest, across, 36), strict=False):
            cells = Space(column)
            for name, title, labels in self._rows[first:][:down]:
                yield from self._row(Space(cells.top(_ROW - 12, 12)), name, title, labels)
        own = {name: None for name, *_ in self._rows if seat.aids.get(name) is not None}
        yield Button(
            reset,
            tr("Reset"),
            key="reset",
            disabled=None if own else tr("Nothing has been changed here."),
            on_click=lambda: self._use(replace(seat, aids=seat.aids.changed(**own))),
        )
        yield done_button(done, self.back)

    def _advice(self) -> str:
        child, adult = (
            self._aids_for(replace(self._seat, age=age, aids=OwnAids())) for age in ("child", "adult")
        )
        if child == adult:
            return tr("Under the Rulebook, a level only turns reading aloud on. Choose any other help below.")
        return tr("A level sets all of these at once. You can still change any of them.")

    def _row(self, row: Space, name: str, title: str, labels: Mapping[Any, str]) -> Iterator[Widget]:
        value, is_own = self._value(self._seat, name), self._seat.aids.get(name) is not None
        if value not in labels:  # The table's size of hand.
            labels = _numbers(*sorted([*labels, value]))
        yield from one_of(row.right(row.rest.w * 0.56), name, labels, value, partial(self._set, name))
        yield Label(
            row.rest, title, theme.STRONG.coloured(theme.BRASS_LIGHT if is_own else theme.IVORY), wrap=True
        )

    def _value(self, seat: Seat, name: str) -> Any:
        return seat.reads_aloud if name == _READ_ALOUD else getattr(self._aids_for(seat), name)

    def _set(self, name: str, value: Any) -> None:
        self._use(replace(self._seat, aids=self._seat.aids.changed(**{name: value})))

    def _set_age(self, age: Age) -> None:
        self._use(replace(self._seat, age=age))

    def _use(self, seat: Seat) -> None:
        self._seat = seat
        self._change(seat)
