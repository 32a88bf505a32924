"""The large picture of a question: the map, a flag or a poster over it, or two cards."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import FRect, Surface

from worldwise_wonders.art.decks.quiz_map import Marks
from worldwise_wonders.art.decks.verdict_map import render_verdict
from worldwise_wonders.art.pictures import changed_at, whole_picture
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.quiz.question import Topic
from worldwise_wonders.matches.quiz.view import QuizView
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.quiz.map import QuizMap
from worldwise_wonders.ui.shared.card_art import CardArt, card_widget
from worldwise_wonders.ui.shared.flag import flag
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Drawing, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import centred, columns, fitted

_SMALL = 168, 126
_MOST_WRONG = 6


def picture(screen: Screen, path: Path, room: FRect) -> Widget:
    """Whole, in the middle of `room`."""

    def paint(painter: Painter, look: Look) -> None:
        size = painter.px_size(room.size)
        if drawn := screen.pictures.picture(
            ("whole", path, changed_at(path), size), size, partial(whole_picture, path, size)
        ):
            rect = centred(room.center, drawn.width / painter.scale, drawn.height / painter.scale)
            painter.border(rect, theme.BRASS_DARK)
            painter.picture(drawn, rect)

    return Drawing(room, paint)


class Stage:
    def __init__(self, owner: Scene) -> None:
        self._owner, self._screen = owner, owner.screen
        self.map: QuizMap | None = None

    def is_ready(self, view: QuizView) -> bool:
        """Whether the players can see what they are asked. No time runs until then."""
        needs_map = view.on_map or view.posed.lit or view.posed.river
        return not needs_map or (self.map is not None and self.map.is_ready)

    def build(
        self, rect: FRect, view: QuizView, deck: Deck, pick: Callable[[str], object] | None
    ) -> Iterator[Widget]:
        if view.posed.cards:
            yield from self._border(rect, view, deck)
            return
        if self.map is None or self.map.deck is not deck:
            self.map = QuizMap(self._owner, deck)
        self._lead(self.map, view)
        self.map.marks, self.map.pick = _marks(view), pick
        asked = view.posed
        has_poster = view.topic in (Topic.FLAGS, Topic.WONDERS)
        chart = list(self.map.build(rect))
        if has_poster and not view.solution:
            chart[0].key = ""
            yield chart[0]
            yield Drawing(rect, lambda painter, _: painter.box(rect, (*theme.PANEL, 120), radius=1))
            frame = fitted(rect.inflate(-rect.w * 0.28, -60), 0.75)
        else:
            yield from chart
            frame = FRect(rect.right - _SMALL[0] - 20, rect.top + 20, *_SMALL)
        if has_poster:
            mount = frame.inflate(frame.w / 16, frame.w / 16)
            yield Drawing(mount, lambda painter, _: painter.shadow(mount))
            yield Panel(mount, theme.IVORY, theme.BRASS, 8)
            if asked.picture:
                yield picture(self._screen, asked.picture, frame)
            elif asked.flag:
                yield flag(self._screen, asked.flag, frame, nameless=not view.solution)

    def _lead(self, chart: QuizMap, view: QuizView) -> None:
        """Q2: each player starts from the same view, or the last one's would show their answer."""
        asked, solution = view.posed, view.solution
        if asked.lit or asked.river:
            chart.lead(view.round, asked.lit, asked.river)
        elif solution and not view.on_map:
            chart.lead((view.round, True), solution.places[0])
        elif not (solution and len(view.replies) == 1 and view.replies[0].right):
            chart.lead((view.round, view.actor if view.is_asked else None, bool(solution)))

    def _border(self, rect: FRect, view: QuizView, deck: Deck) -> Iterator[Widget]:
        size, places = self._screen.painter.px_size(rect.size), view.posed.cards

        def draw() -> tuple[tuple[str, ...], Surface]:
            return places, to_surface(render_verdict(deck, places[0], places[1], size).lit())

        # It is drawn ahead, and kept out of sight until everyone has answered.
        drawn = self._screen.pictures.get(
            (self._owner, "border"),
            (deck, places, size),
            draw,
            size[0] * size[1],
            "now" if view.solution else "ahead",
        )
        if view.solution and drawn and drawn[0] == places:
            yield Drawing(rect, lambda painter, _: painter.border(rect, theme.BRASS_DARK))
            yield Drawing(rect, lambda painter, _: painter.picture(drawn[1], rect))
            return
        yield Panel(rect, theme.GLASS, None)
        for cell, place in zip(columns(rect.inflate(-80, -60), 2, 36), places, strict=True):
            yield card_widget(CardArt(self._screen, deck), place, "playing", fitted(cell, theme.CARD_ASPECT))


def _marks(view: QuizView) -> Marks:
    asked, solution = view.posed, view.solution
    missed = Counter(it.place for it in (*view.misses, *view.replies) if it.place and not it.right)
    wrong = tuple(place for place, _ in missed.most_common(_MOST_WRONG))
    marks = Marks(view.filled, view.rivers, asked.lit, asked.river, wrong=wrong)
    marks = replace(marks, parts_seas=view.on_map or view.topic is Topic.NAME)
    if solution is None:
        return marks
    return replace(marks, lit="", right=() if asked.river else solution.places, spots=solution.spots)
