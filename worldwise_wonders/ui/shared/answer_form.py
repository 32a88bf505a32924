"""The ways of giving an answer: choosing, typing, or clicking the map. Nothing here shows the right one."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from worldwise_wonders.art.style import mix
from worldwise_wonders.content.questions.asking import Posed
from worldwise_wonders.content.questions.judge import (
    LONGEST_ANSWER,
)
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.matches.actions import Write
from worldwise_wonders.matches.prompts import Blank, Option
from worldwise_wonders.matches.wonders.actions import Pin, SayAloud
from worldwise_wonders.matches.wonders.marking import UnclearAnswerError
from worldwise_wonders.rules.wonders.options import Aids
from worldwise_wonders.storage.table import Reply
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.answer_row import answer_row
from worldwise_wonders.ui.shared.country_choices import country_choices, country_rows
from worldwise_wonders.ui.shared.world_map_view import WorldMapView
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Widget
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.ui.widgets.text_field import Typed
from worldwise_wonders.words import isolated, tr, trc

_ON_PAPER = theme.BODY.on_paper()
_FADED = mix(theme.INK_SOFT, theme.IVORY, 0.3)


def choice_rows(space: Space, count: int) -> list[FRect]:
    return [space.top(84, 10) for _ in range(count)]


def struck_choice(rect: FRect, text: str) -> Widget:
    """B24: a wrong choice that has been ruled out."""
    style, inside = theme.CHOICE.coloured(_FADED), rect.inflate(-24, -4)

    def strike(painter: Painter, look: Look) -> None:
        painter.box(rect, theme.IVORY, theme.PAPER.edge, radius=theme.RADIUS - 2)
        painter.text(text, style, inside, wrap=True)
        width = min(inside.w, painter.text_width(text, style))
        painter.bar(FRect(inside.x - 4, inside.centery - 1, width + 8, 3), theme.WRONG)

    return Drawing(rect, strike, key="struck", focusable=False, disabled=tr("It is not this one."))


def marking(foot: Space, ask: str, mark: Callable[[bool], object]) -> Iterator[Widget]:
    """For a spoken answer, or a typed one that is close: one click says whether it counts."""
    right, wrong = foot.right(150), foot.right(150)
    yield Label(foot.rest, ask, theme.LEAD.on_paper())
    for rect, text, style, key, verdict in (
        (wrong, "✗  " + trc("an answer", "Wrong"), theme.ALARM, pygame.K_w, False),
        (right, "✓  " + trc("an answer", "Right"), theme.APPROVE, pygame.K_r, True),
    ):
        yield Button(rect, text, style, key=f"mark:{verdict}", shortcut=key, on_click=partial(mark, verdict))


def close_call(painter: Painter, space: Space, reply: Reply | None) -> Iterator[Widget]:
    """What was typed, in full, while it waits for the table."""
    if reply and reply.right is None and reply.said:
        text, style = (
            tr("“{answer}” is close.", answer=isolated(reply.said)),
            theme.LEAD.coloured(theme.BRASS_DARK),
        )
        yield Label(space.top(painter.text_height(text, style, space.rest.w), 6), text, style, wrap=True)


def ask_the_table(rect: FRect, show: Callable[[], object]) -> Widget:
    """B23: a close guess leaves the choice between the guesses that are left and a look at the answer."""
    hint = tr("See the answer and decide. That ends the guessing.")
    return Button(rect, tr("Does it count?"), theme.PAPER, key="decide", hint=hint, on_click=show)


class AnswerForm:
    def __init__(self, scene: Scene, aids: Aids, attempt: Callable[[Any], object]) -> None:
        """`attempt` takes the action, and may raise `UnclearAnswerError`."""
        self._scene, self._aids, self._attempt = scene, aids, attempt
        self.typed = Typed(limit=LONGEST_ANSWER)
        self.map = WorldMapView(scene.screen, self._pick)
        self._unclear: tuple[str, UnclearAnswerError] | None = None
        self._suggested: tuple[str, list[str]] = ("", [])
        scene.focus = "answer"

    def build(self, space: Space, posed: Posed, ways: Mapping[str, Option | Blank]) -> Iterator[Widget]:
        """`ways` are those offered, by id. While a computer answers there are none."""
        yield from self._choices(space, posed, ways)
        if posed.clue:
            clue, style = tr("Clue: {clue}", clue=posed.clue), theme.MOTTO.on_paper()
            height = self._scene.screen.painter.text_height(clue, style, space.rest.w)
            yield Label(space.top(min(130, max(60, height))), clue, style, wrap=True)
        if field := ways.get("answer"):
            yield from self._typing(space, field.label, is_country="map" in ways)
        elif pin := ways.get("map"):
            line = Space(space.top(50, 10))
            if self.map.chosen:
                text = tr("Answer {country}", country=self.typed.text)
                yield Button(line.right(280), text, theme.PAPER, key="submit", on_click=self._submit)
            yield Label(line.rest, pin.label, _ON_PAPER)
        elif not posed.choices and any(way.action == SayAloud() for way in ways.values()):
            yield Label(space.top(50), tr("Say your answer aloud."), _ON_PAPER)
        if "map" in ways:
            yield from self.map.build(space.rest.inflate(-4, -4))

    def _choices(self, space: Space, posed: Posed, ways: Mapping[str, Option | Blank]) -> Iterator[Widget]:
        rows = country_rows(space) if posed.countries else choice_rows(space, len(posed.choices))
        buttons = []
        for index, (text, row) in enumerate(zip(posed.choices, rows, strict=False)):
            choice, label = ways.get(f"choice:{index}"), f"{index + 1}.  {text}"
            if index == posed.struck:
                yield struck_choice(row, label)
                continue
            buttons.append(
                Button(
                    row,
                    label,
                    theme.PAPER,
                    theme.CHOICE,
                    "left",
                    wrap=True,
                    key=choice.id if choice else "",
                    shortcut=pygame.K_1 + index,
                    on_click=partial(self._attempt, choice.action) if choice else None,
                )
            )
        if posed.countries:
            screen = self._scene.screen
            pointed_at = screen.controls.pointed_at(self._scene)
            yield from country_choices(screen, buttons, posed.countries, space.rest, pointed_at)
        else:
            yield from buttons

    def _typing(self, space: Space, placeholder: str, *, is_country: bool) -> Iterator[Widget]:
        yield from answer_row(
            space.top(52), self.typed, placeholder, self._submit, button_width=140, on_enter=self._enter
        )
        text = self.typed.text
        names: list[str] = []
        if self._unclear and self._unclear[0] == text:
            yield Label(space.top(28, 4), self._unclear[1].message, theme.STRONG.coloured(theme.WRONG))
            names = list(self._unclear[1].candidates)
        elif is_country and not self._map_answer():
            if self._suggested[0] != text:
                self._suggested = text, load_world().suggest(text, 4, self._aids.continent_is_enough)
            names = self._suggested[1]
        if is_country:
            yield from self._offers(Space(space.top(38, 8)), names)

    def _offers(self, row: Space, names: list[str]) -> Iterator[Widget]:
        widths = [self._scene.screen.painter.text_width(name, theme.STRONG) + 30 for name in names]
        squeeze = min(1, (row.rest.w - 6 * len(names)) / max(1, sum(widths)))
        for index, (name, width) in enumerate(zip(names, widths, strict=True)):
            cell = row.left(width * squeeze, 6)
            take = partial(self._take_offer, name)
            yield Button(cell, name, theme.PAPER, key=f"offer:{index}", on_click=take)

    def _map_answer(self) -> str | None:
        """The country clicked, unless something else has been typed since."""
        code = self.map.chosen
        return code if code and self.typed.text == load_world().name(code) else None

    def _pick(self, code: str) -> None:
        self.typed = Typed(load_world().name(code), LONGEST_ANSWER)
        self.typed.all_selected = True

    def _enter(self) -> None:
        """A second Enter says yes to "Did you mean"."""
        asked = self._unclear[1].candidates if self._unclear and self._unclear[0] == self.typed.text else ()
        if len(asked) == 1:
            self._take_offer(asked[0])
        else:
            self._submit()

    def _take_offer(self, name: str) -> None:
        self.typed = Typed(name, LONGEST_ANSWER)
        self._submit()

    def _submit(self) -> None:
        code, text = self._map_answer(), self.typed.text
        try:
            self._attempt(Pin(code) if code else Write(text))
        except UnclearAnswerError as unclear:
            self._unclear = text, unclear
