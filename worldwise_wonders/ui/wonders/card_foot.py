"""The row under a question: the ways to go on, and the verdict."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from worldwise_wonders.matches.prompts import Option, Prompt
from worldwise_wonders.matches.wonders.answering import Answering
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.wonders.narration import reward, verdict
from worldwise_wonders.storage.table import Reply
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.answer_form import ask_the_table, marking
from worldwise_wonders.ui.shared.verdict_badge import verdict_badge, verdict_colour
from worldwise_wonders.ui.table.game_table import GameTable
from worldwise_wonders.ui.widgets.base import Label, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.words import isolated, tr, trn

_ROOM_FOR_REWARD = 400
_MODEST = replace(theme.PAPER, fill=theme.IVORY, text=theme.INK_SOFT)


def detail(reply: Reply, name: str) -> str:
    """What was answered, or why the verdict is not what that would suggest."""
    if reply.remark:
        return reply.remark.text
    return tr("{name} said: {answer}", name=name, answer=isolated(reply.said)) if reply.said else ""


class CardFoot:
    def __init__(self, table: GameTable[WondersMatch], take: Callable[[Option], object]) -> None:
        self._table, self.take = table, take

    def button(
        self, rect: FRect, option: Option, style: theme.ButtonStyle = theme.PAPER, **more: Any
    ) -> Widget:
        more |= {"on_click": partial(self.take, option), "disabled_style": theme.DISABLED_ON_PAPER}
        return self._table.button(rect, option, style, **more)

    def before_answer(self, foot: Space, answering: Answering, prompt: Prompt) -> Iterator[Widget]:
        seat = self._table.match.seats[answering.seat]
        if "continue" not in prompt.options:
            give_up = prompt.options["give up"]  # Not a message: an id.
            if aloud := prompt.options.get("aloud"):
                corner = foot.right(230)
                yield self.button(foot.right(170), give_up)
                yield self.button(corner, aloud)
            else:
                yield self.button(foot.left(170), give_up)  # Hands go to the other corner by habit.
            return
        yield from self.ways_on(foot, prompt)
        if seat.level:
            yield Label(foot.rest, tr("{name} is thinking…", name=seat.shown_name), theme.MOTTO.on_paper())
        elif (tries := answering.tries_left) > 1:
            text = trn("Say up to {count} guess first.", "Say up to {count} guesses first.", tries)
            yield Label(foot.rest, text, theme.BODY.on_paper())

    def after_answer(
        self, foot: Space, answering: Answering, prompt: Prompt, note: str = "", *, with_verdict: bool = True
    ) -> Iterator[Widget]:
        """`note` goes under the verdict."""
        seats, reply = self._table.match.seats, answering.reply
        assert reply
        if "mark:True" in prompt.options:
            if note:
                yield Label(foot.left(foot.rest.w * 0.35, 16), note, theme.BODY.on_paper(), wrap=True)
            ask = tr("{name}, was that right?", name=seats[answering.marker].shown_name)
            yield from marking(foot, ask, lambda right: self.take(prompt.options[f"mark:{right}"]))
            return
        ways_on = list(self.ways_on(foot, prompt))
        if not ways_on:
            foot.right(150)  # Hands go to this corner by habit, so nothing that overrules may take it.
        if decide := prompt.options.get("decide"):
            yield ask_the_table(foot.right(190), partial(self.take, decide))
        if overrule := prompt.options.get("overrule"):
            yield self.button(foot.right(164), overrule, _MODEST, hint=tr("Overrule the judge"))
        yield from ways_on
        if reply.right is not None and with_verdict:
            yield from self.verdict(foot, answering, note)

    def ways_on(self, foot: Space, prompt: Prompt) -> Iterator[Widget]:
        painter, buttons = self._table.screen.painter, []
        if go_on := prompt.options.get("continue") or prompt.options.get("go"):
            width = max(150, painter.text_width(go_on.label, theme.STRONG) + 36)
            buttons.append(self.button(foot.right(width), go_on, theme.PRIMARY, shortcut=pygame.K_RETURN))
        if decline := prompt.options.get("decline"):
            buttons.append(self.button(foot.right(140), decline, shortcut=pygame.K_n))
        return reversed(buttons)

    def verdict(self, foot: Space, answering: Answering, note: str = "") -> Iterator[Widget]:
        seat = self._table.match.seats[answering.seat]
        assert answering.reply
        right = bool(answering.reply.right)
        yield self._table.portrait(centred(foot.left(60, 6).center, 66, 66), answering.seat)
        yield from verdict_badge(centred(foot.left(44, 10).center, 44, 44), seat, right=right)
        if note:
            yield Label(foot.bottom(22, 0), note, theme.NOTE.on_paper())
        words = verdict(answering, seat)
        if foot.rest.w > _ROOM_FOR_REWARD:
            words = f"{words}  {reward(answering, seat)}"
        yield Label(foot.rest, words.rstrip(), theme.LEAD.coloured(verdict_colour(seat, right=right)))
