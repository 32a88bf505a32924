"""The ways of giving an answer: choosing, typing, or clicking the map. Nothing here shows the right one."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect

from worldwise_wonders.content.questions.asking import Posed
from worldwise_wonders.content.questions.judge import (
    LONGEST_ANSWER,
    Judgement,
    Verdict,
    judge_country,
    judge_country_code,
    judge_joker,
)
from worldwise_wonders.content.user_text import isolated
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.rules.wonders.cards import Kind, Question
from worldwise_wonders.rules.wonders.options import Aids
from worldwise_wonders.storage.table import Reply
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.world_map_view import WorldMapView
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.ui.widgets.text_field import TextField, Typed

_ON_PAPER = theme.BODY.on_paper()


def choice_rows(space: Space, count: int) -> list[FRect]:
    return [space.top(84 if count <= 3 else 60, 10) for _ in range(count)]


def marking(foot: Space, ask: str, mark: Callable[[bool], object]) -> Iterator[Widget]:
    """For a spoken answer, or a typed one that is close: one click says whether it counts."""
    right, wrong = foot.right(150), foot.right(150)
    yield Label(foot.rest, ask, theme.LEAD.on_paper())
    for rect, text, style, key, verdict in (
        (wrong, "✗  Wrong", theme.ALARM, pygame.K_w, False),
        (right, "✓  Right", theme.APPROVE, pygame.K_r, True),
    ):
        yield Button(rect, text, style, key=f"mark:{verdict}", shortcut=key, on_click=partial(mark, verdict))


def close_call(painter: Painter, space: Space, reply: Reply | None) -> Iterator[Widget]:
    """What was typed, in full, while it waits for the table."""
    if reply and reply.right is None and reply.said:
        text, style = f"“{isolated(reply.said)}” is close.", theme.LEAD.coloured(theme.BRASS_DARK)
        yield Label(space.top(painter.text_height(text, style, space.rest.w), 6), text, style, wrap=True)


def ask_the_table(rect: FRect, show: Callable[[], object]) -> Widget:
    """B23: a close guess leaves the choice between the guesses that are left and a look at the answer."""
    hint = "See the answer and decide. That ends the guessing."
    return Button(rect, "Does it count?", theme.PAPER, key="decide", hint=hint, on_click=show)


class AnswerForm:
    def __init__(
        self, scene: Scene, question: Question, posed: Posed, aids: Aids, give: Callable[[Reply], object]
    ) -> None:
        self._scene, self._question, self._posed, self._aids, self._give = scene, question, posed, aids, give
        self.typed = Typed(limit=LONGEST_ANSWER)
        self.map = WorldMapView(scene.screen, self._pick)
        self._unclear: tuple[str, Judgement] | None = None
        self._suggested: tuple[str, list[str]] = ("", [])
        scene.focus = "answer"

    def build(self, space: Space, *, spoken: bool, watching: bool) -> Iterator[Widget]:
        """While the table is `watching` a computer, nothing can be clicked."""
        posed = self._posed
        for index, (text, row) in enumerate(
            zip(posed.choices, choice_rows(space, len(posed.choices)), strict=True)
        ):
            yield Button(
                row,
                f"{index + 1}.  {text}",
                theme.PAPER,
                theme.CHOICE,
                "left",
                wrap=True,
                key="" if watching else f"choice:{index}",
                shortcut=pygame.K_1 + index,
                on_click=partial(self._choose, index),
            )
        if posed.clue:
            clue, style = f"Clue: {posed.clue}", theme.MOTTO.on_paper()
            height = self._scene.screen.painter.text_height(clue, style, space.rest.w)
            yield Label(space.top(min(130, max(60, height))), clue, style, wrap=True)
        if posed.choices or watching:
            return
        if not spoken:
            yield from self._typing(space)
        elif self._question.kind is Kind.COUNTRY:
            line = Space(space.top(50, 10))
            if self.map.chosen:
                yield Button(
                    line.right(280),
                    f"Answer {self.typed.text}",
                    theme.PAPER,
                    key="submit",
                    on_click=self._submit,
                )
            yield Label(line.rest, "Say it aloud, or click it on the map.", _ON_PAPER)
        else:
            yield Label(space.top(50), "Say your answer aloud.", _ON_PAPER)
        if self._question.kind is Kind.COUNTRY:
            yield from self.map.build(space.rest.inflate(-4, -4))

    def _typing(self, space: Space) -> Iterator[Widget]:
        row, text = Space(space.top(52, 8)), self.typed.text
        submit = row.right(140)
        is_country = self._question.kind is Kind.COUNTRY
        wanted = "a country or a continent" if self._aids.continent_is_enough else "a country"
        placeholder = f"Type {wanted}, or click the map" if is_country else "Type your answer"
        yield TextField(row.rest, self.typed, placeholder, self._enter, key="answer")
        reason = None if text.strip() else "Type an answer first."
        yield Button(
            submit,
            "Answer",
            theme.PRIMARY,
            key="submit",
            disabled=reason,
            disabled_style=theme.DISABLED_ON_PAPER,
            on_click=self._submit,
        )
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
        for name, width in zip(names, widths, strict=True):
            cell = row.left(width * squeeze, 6)
            take = partial(self._take_offer, name)
            yield Button(cell, name, theme.PAPER, key=f"offer:{name}", on_click=take)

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

    def _choose(self, index: int) -> None:
        countries = self._question.countries
        country = countries[index] if countries else None
        self._give(Reply(index == self._posed.right_choice, self._posed.choices[index], index, country))

    def _submit(self) -> None:
        card, text, aids = self._posed.card, self.typed.text, self._aids
        assert card
        if self._question.kind is Kind.JOKER:
            judged = judge_joker(card.joker, text, aids.nearness)
        elif code := self._map_answer():
            judged = judge_country_code(card, code, aids.continent_is_enough)
        else:
            judged = judge_country(card, text, aids.continent_is_enough)
        if judged.verdict is Verdict.UNCLEAR:
            self._unclear = text, judged
        else:
            right = None if judged.verdict is Verdict.CLOSE else judged.verdict is Verdict.RIGHT
            self._give(Reply(right, judged.understood, country=judged.country, remark=judged.message))
