"""The ivory card of a quiz: the question, the ways to answer it, and then how everyone did."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

import pygame
from pygame import FRect

from worldwise_wonders.art.style import SANS_BOLD
from worldwise_wonders.content.questions.judge import LONGEST_ANSWER
from worldwise_wonders.content.quiz.question import Topic
from worldwise_wonders.matches.prompts import Form, Option, Prompt
from worldwise_wonders.matches.quiz.match import QuizMatch
from worldwise_wonders.matches.quiz.prompts import verdict_for
from worldwise_wonders.matches.quiz.view import QuizView, Said
from worldwise_wonders.rules.quiz.options import MAX_PLAYERS
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.quiz.spread import Spread, share_bar
from worldwise_wonders.ui.quiz.stage import picture
from worldwise_wonders.ui.shared.answer_row import answer_row
from worldwise_wonders.ui.shared.flag import flag
from worldwise_wonders.ui.shared.verdict_badge import verdict_badge, verdict_colour
from worldwise_wonders.ui.table.game_table import GameTable
from worldwise_wonders.ui.widgets.base import Button, Drawing, Emblem, Label, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns, rows
from worldwise_wonders.ui.widgets.text_field import Typed
from worldwise_wonders.words import isolated, tr

_BIG_QUESTION, _BIG_CHOICE = replace(theme.QUESTION, size=44), replace(theme.CHOICE, size=28)
_CHOICE, _ANSWER = replace(theme.CHOICE, size=23), replace(theme.TITLE, size=34, colour=theme.RIGHT)
_ADVICE = theme.BODY.coloured(theme.INK_SOFT)


class QuizCard:
    """One for each turn at a question. It stands beside a map, over one, or alone."""

    def __init__(self, table: GameTable[QuizMatch]) -> None:
        self._table, self._screen = table, table.screen
        self.typed, self._spread = Typed(limit=LONGEST_ANSWER), Spread(self._take_all)

    def beside(self, rect: FRect, view: QuizView, prompt: Prompt) -> Iterator[Widget]:
        space = Space(rect.inflate(-36, -32))
        yield from self._paper(rect)
        yield from self._foot(Space(space.bottom(48, 10)), view, prompt)
        yield from self._turn(space.top(34, 6), view, prompt)
        asked, solution, painter = view.posed, view.solution, self._screen.painter
        if asked.title:
            yield Label(space.top(30, 0), asked.title, theme.NAME.coloured(theme.BRASS_DARK))
        is_short = view.topic is Topic.FIND and (len(view.scores) < 5 or not solution)
        style = _lettered(_BIG_QUESTION if is_short else theme.QUESTION, view)
        height = min(painter.text_height(asked.text, style, space.rest.w), 110 if solution else 170)
        yield Label(space.top(height, 10), isolated(asked.text), style, wrap=True)
        if solution and solution.note:
            height = min(120, painter.text_height(solution.note, theme.NOTE, space.rest.w))
            yield Label(space.bottom(height), solution.note, theme.NOTE.coloured(theme.INK), wrap=True)
        if asked.choices:
            yield from self._choices(
                rows(space.top(min(space.rest.h, 78 * len(asked.choices))), len(asked.choices)),
                view,
                prompt,
                _CHOICE,
            )
        elif solution:
            yield from self._replies(space, view, prompt)
        else:
            yield from self._asking(space, view, prompt)
        if view.on_map and asked.picture and space.rest.h > 90:
            yield picture(self._screen, asked.picture, space.rest.inflate(-4, -4))
        elif view.on_map and asked.flag and space.rest.h > 110:
            yield flag(self._screen, asked.flag, centred(space.rest.center, 200, min(150, space.rest.h)))

    def over(self, rect: FRect, view: QuizView, prompt: Prompt) -> Iterator[Widget]:
        """For a place to find on a wide map."""
        row = Space(rect.inflate(-32, -20))
        yield from self._paper(rect)
        yield from self._foot(Space(centred(row.right(350, 14).center, 350, 48)), view, prompt)
        if view.posed.flag:
            yield flag(self._screen, view.posed.flag, row.left(76, 14))
        side = Space(row.right(340, 14))
        yield Label(row.rest, view.posed.text, replace(_BIG_QUESTION, size=38))
        if not view.solution:
            yield from self._turn(side.top(32, 0), view, prompt)
            yield self._advice(side.rest, view, prompt)

    def alone(
        self, rect: FRect, view: QuizView, prompt: Prompt, chart: Callable[[FRect], Iterator[Widget]] | None
    ) -> Iterator[Widget]:
        """For a written question. Once it is answered, `chart` draws the place that it was about."""
        space, asked, solution = Space(rect.inflate(-56, -36)), view.posed, view.solution
        yield from self._paper(rect)
        yield from self._foot(Space(space.bottom(48, 12)), view, prompt)
        yield from self._turn(space.top(36, 4), view, prompt)
        cells: list[FRect] = []
        if asked.choices:
            lines, across = (2, 2) if len(asked.choices) == 4 else (1, len(asked.choices))
            band = space.bottom(208 if lines > 1 else 130, 16)
            cells = [cell for row in rows(band, lines, 12) for cell in columns(row, across, 12)]
        if solution and chart:
            yield from chart(space.right(space.rest.w * 0.42, 24))
        elif asked.picture:
            yield picture(self._screen, asked.picture, space.left(space.rest.w * 0.42, 28))
        if solution and solution.note:
            yield Label(space.bottom(76), solution.note, theme.BODY.on_paper(), "centre", wrap=True)
        below = 0 if cells else 62 + 40 * min(len(view.replies), MAX_PLAYERS) if solution else 190
        under = Space(centred(space.bottom(below, 0).center, min(space.rest.w, 640), below))
        if asked.title:
            yield Label(space.top(40, 0), asked.title, theme.HEADING.coloured(theme.BRASS_DARK), "centre")
        yield Label(space.rest, isolated(asked.text), _lettered(_BIG_QUESTION, view), "centre", wrap=True)
        if cells:
            yield from self._choices(cells, view, prompt, _BIG_CHOICE)
        else:
            yield from self._replies(under, view, prompt) if solution else self._asking(under, view, prompt)

    def _paper(self, rect: FRect) -> Iterator[Widget]:
        yield Panel(rect, theme.IVORY, theme.BRASS, 16)
        if limit := self._table.match.time_left:
            share = limit.share_left(self._screen.clock.now)
            bar = FRect(rect.x + 16, rect.y + 4, (rect.w - 32) * share, 6)
            yield Drawing(
                bar, lambda painter, _: painter.bar(bar, theme.BRASS if share > 0.25 else theme.WRONG)
            )

    def _turn(self, rect: FRect, view: QuizView, prompt: Prompt) -> Iterator[Widget]:
        if view.solution:
            return
        row, seats = Space(rect), self._table.match.seats
        if limit := self._table.match.time_left:
            left = str(max(0, int(limit.end - self._screen.clock.now + 0.99)))
            yield Label(row.right(50), left, theme.FIGURE.coloured(theme.BRASS_DARK), "right")
        if not view.is_asked:
            yield Label(row.rest, prompt.headline, theme.LEAD.coloured(theme.BRASS_DARK))
        elif len(seats) > 1 or view.pupils:
            yield Emblem(centred(row.left(30, 10).center, 30, 30), seats[view.actor].colour)
            yield Label(row.rest, prompt.headline, theme.LEAD.on_paper())
        elif view.again:
            yield Label(row.rest, tr("ONE YOU MISSED"), theme.CAPTION.coloured(theme.BRASS_DARK))

    def _advice(self, rect: FRect, view: QuizView, prompt: Prompt) -> Widget:
        return Label(
            rect, prompt.advice, theme.LEAD.coloured(theme.WRONG) if view.misses else _ADVICE, wrap=True
        )

    def _asking(self, space: Space, view: QuizView, prompt: Prompt) -> Iterator[Widget]:
        if field := prompt.blanks.get("answer"):
            submit = partial(self._table.take, field.filled(self.typed.text))
            yield from answer_row(space.top(52), self.typed, field.label, submit, button_width=110)
        if prompt.advice:
            yield self._advice(space.top(58 if view.misses else 30), view, prompt)
        if view.posed.clue:
            yield Label(
                space.top(70), tr("Clue: {clue}", clue=view.posed.clue), theme.MOTTO.on_paper(), wrap=True
            )

    def _choices(
        self, cells: list[FRect], view: QuizView, prompt: Prompt, style: theme.TextStyle
    ) -> Iterator[Widget]:
        options, solution, is_crowd = prompt.of_form(Form.CHOICE), view.solution, self._table.match.is_crowd
        for index, (text, cell) in enumerate(zip(view.posed.choices, cells, strict=False)):
            row, ink = Space(cell.inflate(-20, -8)), theme.INK
            pickers = [seat for seat, reply in enumerate(view.replies) if reply.choice == index]
            mark, colour = str(index + 1), theme.TABLE
            if solution is None and not options:
                yield Panel(cell, theme.PAPER.fill, theme.PAPER.edge, 10)
            elif solution is None:
                option = options[index]
                choose = partial(self._table.take, option)
                yield Button(
                    cell,
                    "",
                    theme.PAPER,
                    key="" if option.refusal else option.id,
                    shortcut=pygame.K_1 + index,
                    on_click=choose,
                )
                if view.topic is Topic.BORDERS and not option.refusal:
                    letter = (pygame.K_y, pygame.K_n)[index]
                    yield Widget(
                        FRect(), key=f"letter:{index}", focusable=False, shortcut=letter, on_click=choose
                    )
            elif index in solution.right_choices:
                mark, colour = "✓", theme.RIGHT
                yield Panel(cell, theme.RIGHT_TINT, theme.RIGHT, 10)
            else:
                mark, colour, ink = (
                    ("✗", theme.WRONG, ink) if pickers else (mark, theme.PAPER.edge[:3], theme.INK_SOFT)
                )
                yield Panel(cell, theme.WRONG_TINT if pickers else theme.IVORY, colour, 10)
            if solution and is_crowd:
                yield from share_bar(cell, len(pickers) / len(view.replies), right=mark == "✓")
                yield Label(row.right(40), str(len(pickers)), theme.FIGURE.coloured(ink), "right")
            disc = centred(row.left(36, 12).center, 36, 36)
            yield Panel(disc, colour, None, 18)
            yield Label(disc, mark, theme.STRONG, "centre")
            for seat in reversed(pickers if len(view.replies) > 1 and not is_crowd else ()):
                yield Emblem(centred(row.right(20, 2).center, 24, 24), self._table.match.seats[seat].colour)
            yield Label(row.rest, isolated(text), style.coloured(ink), wrap=True)

    def _replies(self, space: Space, view: QuizView, prompt: Prompt) -> Iterator[Widget]:
        assert view.solution
        if view.topic is not Topic.FIND:
            yield Label(space.top(54, 6), view.solution.answer, _lettered(_ANSWER, view), wrap=True)
        if self._table.match.is_crowd:
            yield from self._spread.build(space, view, prompt)
            return
        height = min(36, space.rest.h / len(view.replies) - 4)
        for index in self._table.match.contestants:
            row = Space(space.top(height, 4))
            seat, reply = self._table.match.seats[index], view.replies[index]
            yield from verdict_badge(centred(row.left(26, 8).center, 26, 26), seat, right=reply.right)
            if len(view.replies) > 1:
                yield Label(
                    row.left(row.rest.w * (0.24 if view.typed and not view.on_map else 0.32), 6),
                    seat.shown_name,
                    theme.STRONG.on_paper(),
                )
            if option := prompt.options.get(f"overrule:{index}"):
                style = theme.PRIMARY if reply.close else theme.PAPER
                yield self._table.button(
                    row.right(max(144, space.rest.w * 0.28), 6), option, style, lettering=theme.NOTE
                )
            yield Label(row.rest, _said(reply), theme.BODY.on_paper(), wrap=True)

    def _take_all(self, options: list[Option]) -> None:
        with self._table.match.together():
            for option in options:
                self._table.take(option)

    def _foot(self, row: Space, view: QuizView, prompt: Prompt) -> Iterator[Widget]:
        table, options = self._table, prompt.options
        if go_on := options.get("continue"):
            yield table.button(row.right(150), go_on, theme.PRIMARY, shortcut=pygame.K_RETURN)
            yield self._verdict(row.rest, view)
        elif reveal := options.get("reveal"):
            yield table.button(row.left(200), reveal, theme.PAPER, hint=tr("Stop waiting for the phones"))
        elif give_up := options.get("give up"):  # Not a message: it is an id.
            # Far from Continue, so that a double click gives nothing up.
            yield table.button(row.left(160), give_up, theme.PAPER, disabled_style=theme.DISABLED_ON_PAPER)
            if not options["undo"].refusal:
                yield table.button(
                    row.left(90), options["undo"], theme.PAPER, hint=tr("Take back the last answer")
                )

    def _verdict(self, rect: FRect, view: QuizView) -> Widget:
        right, seat = sum(reply.right for reply in view.replies), self._table.match.seats[0]
        if len(view.replies) > 1:
            return Label(rect, verdict_on(view, is_child=False), theme.LEAD.on_paper())
        colour = theme.BRASS_DARK if view.replies[0].close else verdict_colour(seat, right=bool(right))
        return Label(rect, verdict_on(view, is_child=seat.is_child), theme.LEAD.coloured(colour))


def verdict_on(view: QuizView, *, is_child: bool) -> str:
    """In a few words, once everyone has answered."""
    if len(view.replies) == 1:
        return verdict_for(view, 0, is_child=is_child)
    asked = [it for it in view.replies if not it.absent]
    return tr("{right} of {total} right", right=sum(it.right for it in asked), total=len(asked))


def _lettered(style: theme.TextStyle, view: QuizView) -> theme.TextStyle:
    """In the serif's old-style figures, a teacher's 1:25,000 would read as letters."""
    return replace(style, font=SANS_BOLD, size=round(style.size * 0.88)) if view.topic is Topic.OWN else style


def _said(reply: Said) -> str:
    if reply.text:
        return tr("{answer} (close)", answer=isolated(reply.text)) if reply.close else isolated(reply.text)
    return tr("Time ran out") if reply.late else tr("No answer")
