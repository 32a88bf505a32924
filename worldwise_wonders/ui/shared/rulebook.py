"""Shows the rules of a game, from the Markdown file that is also its manual."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from worldwise_wonders.content.rulebooks import screen_rules
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.frames import page
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.words import tr

_GAP = 16


class Rulebook(Scene):
    def __init__(self, screen: Screen, game: str) -> None:
        super().__init__(screen)
        rules = screen_rules(game)
        self._title, self.chapters = rules.title, rules.chapters
        self._open = next(iter(self.chapters.values()))

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("How to play {game}", game=self._title), self.back)
        yield from frame
        contents = Space(space.left(250, 20))
        for chapter in self.chapters.values():
            style = theme.CHOSEN if chapter is self._open else theme.PLAIN
            turn_to = partial(setattr, self, "_open", chapter)
            rect, key = contents.top(54, 10), f"chapter:{chapter.id}"
            yield Button(rect, chapter.heading, style, align="left", key=key, on_click=turn_to)
        yield Panel(space.rest, theme.IVORY, theme.BRASS)
        paper = Space(space.rest.inflate(-80, -44))
        yield Label(paper.top(52, 10), self._open.heading, theme.TITLE.on_paper())
        yield from self._paragraphs(paper)

    def _paragraphs(self, paper: Space) -> Iterator[Widget]:
        paragraphs, width = self._open.paragraphs, paper.rest.w - 20
        for size in (22, 21, 20, 19, 18, 17, 16):
            style = replace(theme.BODY.on_paper(), size=size)
            heights = [self.screen.painter.text_height(it.text, style, width) for it in paragraphs]
            if sum(heights) + _GAP * len(paragraphs) <= paper.rest.h:
                break
        for paragraph, height in zip(paragraphs, heights, strict=True):
            row = Space(paper.top(height, _GAP))
            if paragraph.is_ruling:
                yield Panel(row.left(5, 15), theme.BRASS, None, 2)
            else:
                row.right(20, 0)
            yield Label(row.rest, paragraph.text, style, wrap=True)
