"""What the owl says and points at in the guided game of Mapmaker."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from worldwise_wonders.matches.mapmaker.lesson import YOU
from worldwise_wonders.ui.mapmaker.table import MapmakerTable
from worldwise_wonders.ui.shell.routes import ToReview, ToSetUp
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.table.coach import Tip
from worldwise_wonders.ui.table.guide import Guide
from worldwise_wonders.ui.table.lesson_end import LessonEnd
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.ui.widgets.layout import Space


class MapmakerGuide(Guide):
    def __init__(self, table: MapmakerTable) -> None:
        super().__init__(table)
        self._table = table

    def tip(self, top: Scene, widgets: Sequence[Widget]) -> Tip | None:
        landing = self._table.landing
        return self.step_tip() if top is self._table and (landing is None or landing.is_told) else None

    def bubble_room(self, top: Scene, area: FRect) -> FRect:
        """Over Russia, which the lesson leaves blank."""
        return Space(Space(self._table.layout(area).map.inflate(-36, -36)).right(300)).top(262)

    def as_seen(self, widget: Widget) -> Widget:
        return (
            replace(widget, rect=widget.rect.inflate(44, 44)) if widget.key.startswith("place:") else widget
        )

    def ending(self) -> Scene:
        match = self._table.match
        setup = ToSetUp(match.name, opponent=match.seats[1])
        return LessonEnd(self.screen, match.seats[YOU], self.script.learnt, setup, ToReview(match))
