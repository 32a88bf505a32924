"""The table on a player's page of all that they have been asked, with their personal bests."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from worldwise_wonders.learning.knowledge import Subject
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.learning.wonder_map import MARKS
from worldwise_wonders.ui.widgets.base import Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.layout import Space, columns
from worldwise_wonders.ui.widgets.progress import minutes_and_seconds
from worldwise_wonders.words import tr

_ROW, _GAP = 48, 6


def subject_table(rect: FRect, subjects: Sequence[Subject], pages: Pages) -> Iterator[Widget]:
    yield Panel(rect)
    space = Space(rect.inflate(-32, -28))
    if not subjects:
        yield Label(space.rest, tr("Nothing has been asked yet."), theme.MOTTO, "centre")
        return
    grasps = [grasp for grasp in MARKS if grasp]
    foot, headings = space.bottom(36), [MARKS[grasp][2]() for grasp in grasps]
    yield from _row(space.top(28, 4), "", headings, tr("Personal best"), theme.NOTE)
    each = int((space.rest.h + _GAP) // (_ROW + _GAP))
    for subject in pages.of(subjects, each):
        row, best = space.top(_ROW, _GAP), ""
        if it := subject.best:
            best = tr(
                "{right} of {total} in {time}",
                right=it.right,
                total=it.drill.count,
                time=minutes_and_seconds(it.seconds),
            )
        yield Panel(row, theme.GLASS, None, 8)
        yield from _row(
            row, subject.title, [str(subject.grasps[grasp]) for grasp in grasps], best, theme.STRONG
        )
    yield from pages.page_buttons(foot, len(subjects), each)


def _row(
    rect: FRect, title: str, counts: Sequence[str], best: str, style: theme.TextStyle
) -> Iterator[Widget]:
    row = Space(rect.inflate(-24, -4))
    yield Label(row.right(180), best, style.coloured(theme.BRASS_LIGHT), "right")
    for cell, count in zip(columns(row.right(320), len(counts)), counts, strict=True):
        yield Label(cell, count, style, "centre")
    yield Label(row.rest, title, theme.NAME)
