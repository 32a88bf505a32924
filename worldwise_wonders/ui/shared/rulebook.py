"""Shows the rules of a game, from the Markdown file that is also its manual."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from worldwise_wonders.paths import ASSETS
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.frames import page
from worldwise_wonders.ui.widgets.layout import Space

_RULING = "Our ruling"
_GAP = 16


class Rulebook(Scene):
    def __init__(self, screen: Screen, game: str) -> None:
        super().__init__(screen)
        title, *chapters = (ASSETS / "rules" / f"{game}.md").read_text(encoding="utf-8").split("\n## ")
        self._title = title.strip("# \n")
        self.chapters = {
            heading: body for heading, *body in (text.strip().split("\n\n") for text in chapters)
        }
        self._open = next(iter(self.chapters))

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, f"How to play {self._title}", self.back)
        yield from frame
        contents = Space(space.left(250, 20))
        for heading in self.chapters:
            style = theme.CHOSEN if heading == self._open else theme.PLAIN
            turn_to = partial(setattr, self, "_open", heading)
            yield Button(contents.top(54, 10), heading, style, align="left", key=heading, on_click=turn_to)
        yield Panel(space.rest, theme.IVORY, theme.BRASS)
        paper = Space(space.rest.inflate(-80, -44))
        yield Label(paper.top(52, 10), self._open, theme.TITLE.on_paper())
        yield from self._paragraphs(paper)

    def _paragraphs(self, paper: Space) -> Iterator[Widget]:
        texts, width = self.chapters[self._open], paper.rest.w - 20
        for size in (22, 21, 20, 19, 18, 17, 16):
            style = replace(theme.BODY.on_paper(), size=size)
            heights = [self.screen.painter.text_height(text, style, width) for text in texts]
            if sum(heights) + _GAP * len(texts) <= paper.rest.h:
                break
        for text, height in zip(texts, heights, strict=True):
            row = Space(paper.top(height, _GAP))
            if text.startswith(_RULING):
                yield Panel(row.left(5, 15), theme.BRASS, None, 2)
            else:
                row.right(20, 0)
            yield Label(row.rest, text, style, wrap=True)
