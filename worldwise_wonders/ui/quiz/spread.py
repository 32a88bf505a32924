"""How a crowd's typed and clicked answers were spread."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from worldwise_wonders.content.names import fold
from worldwise_wonders.matches.prompts import Option, Prompt
from worldwise_wonders.matches.quiz.view import QuizView
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.words import isolated, tr

_ROW = 38


@dataclass
class Group:
    """Those who gave one answer."""

    text: str
    seats: list[int]
    right: bool = False
    close: bool = False
    is_hidden: bool = False


def groups_of(view: QuizView, *, every: bool = False) -> list[Group]:
    """A wrong answer that only one player typed is hidden, or anyone could write on the big screen."""
    groups: dict[tuple[str, bool], Group] = {}
    others, silent = Group(tr("Other answers"), [], is_hidden=True), Group(tr("No answer"), [])
    for seat, reply in enumerate(view.replies):
        if reply.text:
            key = reply.place or fold(reply.text) or reply.text, reply.right
            groups.setdefault(key, Group(isolated(reply.text), [], reply.right, reply.close)).seats.append(
                seat
            )
        elif not reply.absent:
            silent.seats.append(seat)
    shown = []
    for group in sorted(groups.values(), key=lambda it: (not (it.right or it.close), -len(it.seats))):
        if every or group.right or group.close or len(group.seats) > 1 or view.replies[group.seats[0]].place:
            shown.append(group)
        else:
            others.seats += group.seats
    return [group for group in (*shown, others, silent) if group.seats]


def share_bar(rect: FRect, share: float, *, right: bool) -> Iterator[Widget]:
    if share:
        colour = theme.RIGHT_LIGHT if right else theme.WRONG_LIGHT
        yield Panel(
            FRect(rect.topleft, (max(18, rect.w * share), rect.h)).inflate(-4, -4), (*colour, 150), None, 7
        )


class Spread:
    """`take` overrules the verdicts of a group."""

    def __init__(self, take: Callable[[list[Option]], object]) -> None:
        self._take, self._pages, self._shows_every = take, Pages(), False

    def build(self, space: Space, view: QuizView, prompt: Prompt) -> Iterator[Widget]:
        groups, each = groups_of(view, every=self._shows_every), max(1, int((space.rest.h + 4) // (_ROW + 4)))
        if len(groups) > each:
            each = max(1, each - 1)
            yield from self._pages.page_buttons(space.bottom(34, 4), len(groups), each, on_paper=True)
        for group in self._pages.of(groups, each):
            row = Space(space.top(_ROW, 4))
            if view.typed:
                yield from self._button(row.right(148, 6), group, prompt)
            yield Panel(row.rest.copy(), theme.RIGHT_TINT if group.right else theme.PARCHMENT, None, 8)
            yield from share_bar(row.rest, len(group.seats) / len(view.replies), right=group.right)
            words = Space(row.rest.inflate(-20, 0))
            yield Label(words.right(34), str(len(group.seats)), theme.LEAD.on_paper(), "right")
            yield Label(words.rest, f"✓ {group.text}" if group.right else group.text, theme.BODY.on_paper())

    def _button(self, rect: FRect, group: Group, prompt: Prompt) -> Iterator[Widget]:
        if group.is_hidden:
            show = partial(setattr, self, "_shows_every", True)
            yield Button(rect, tr("Show them"), theme.PAPER, theme.NOTE, key="others", on_click=show)
        elif options := [it for seat in group.seats if (it := prompt.options.get(f"overrule:{seat}"))]:
            style, take = theme.PRIMARY if group.close else theme.PAPER, partial(self._take, options)
            yield Button(rect, options[0].label, style, theme.NOTE, key=options[0].id, on_click=take)
