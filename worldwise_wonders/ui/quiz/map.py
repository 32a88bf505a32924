"""The map of a quiz on the screen. It goes to where each question is, and can be moved from there."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from pygame import K_RETURN, K_SPACE, Surface, Vector2

from worldwise_wonders.art.decks.chart import ChartView, aimed_at
from worldwise_wonders.art.decks.deck_map import DeckMap
from worldwise_wonders.art.decks.map_paint import SEA
from worldwise_wonders.art.decks.quiz_map import GOLD, Marks, render_quiz_map
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.shared.map_view import MapView, draw_moved
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.widgets.base import Look
from worldwise_wonders.words import tr


@dataclass(frozen=True)
class _Aim:
    """A view that is worked out with its picture, off the window's thread."""

    size: tuple[int, int]
    place: str
    river: str


@dataclass(frozen=True, eq=False)
class _Drawn:
    wanted: tuple[Deck, _Aim | ChartView, Marks]
    view: ChartView
    picture: Surface
    places: DeckMap


def _render(deck: Deck, where: _Aim | ChartView, marks: Marks) -> _Drawn:
    view = aimed_at(deck, where.size, where.place, where.river) if isinstance(where, _Aim) else where
    places = render_quiz_map(deck, view, marks)
    return _Drawn((deck, where, marks), view, to_surface(places.image), places)


def _lit(drawn: _Drawn, place: str) -> tuple[ChartView, str, Surface, tuple[int, int]]:
    image, corner = drawn.places.highlight(
        place, SEA if drawn.wanted[0].places[place].kind == "sea" else GOLD
    )
    return drawn.view, place, to_surface(image), corner


class QuizMap(MapView[ChartView]):
    def __init__(self, owner: Scene, deck: Deck) -> None:
        super().__init__(owner.screen, ChartView.whole((2, 2)))
        self._owner, self.deck = owner, deck
        self.marks = Marks()
        self.pick: Callable[[str], object] | None = None
        self.is_ready = False  # The picture of the present question is on the screen.
        self._aim, self._occasion = ("", ""), object()
        self._led_to: ChartView | None = self.view  # None once the player has moved the map.
        self._drawn: _Drawn | None = None
        self._is_steered = False
        self._just_picked: str | None = None  # Lit up, it would show the next player the last one's answer.

    def lead(self, occasion: Hashable, place: str = "", river: str = "") -> None:
        """Go there, once for each `occasion`. With neither a place nor a river, show the whole map."""
        if occasion != self._occasion:
            self._jump_to(self.view)
            self._is_steered = False
            self._aim, self._occasion, self._led_to, self.is_ready = (
                (place, river),
                occasion,
                self.view,
                False,
            )

    def _pointed(self) -> str | None:
        if self._drawn is None or self.pick is None:
            return None
        return self._drawn.places.place_at(*self._drawn.view.to_pixel(self.view.to_plane(self._pointer())))

    def _steer(self, key: int) -> bool:
        """An Enter that was meant for the last question only shows the cross-hair."""
        was_steered, self._is_steered = self._is_steered, True
        if key in (K_RETURN, K_SPACE) and not was_steered:
            self._screen.controls.by_keyboard = True
            return True
        return super()._steer(key)

    def _clicked(self) -> None:
        if self.pick and (place := self._pointed()):
            self._just_picked = place
            self.pick(place)

    def _draw(self, painter: Painter, look: Look) -> None:
        if self._led_to and self._led_to.size != self.view.size:
            self._led_to = self.view
        elif self._led_to != self.view:
            self._led_to = None
        size, pictures = self.view.size, self._screen.pictures
        wanted = self.deck, _Aim(size, *self._aim) if self._led_to else self.view, self.marks
        drawn = pictures.get((self._owner, "map"), wanted, partial(_render, *wanted), 3 * size[0] * size[1])
        self._drawn = drawn = (
            drawn if drawn and (drawn.wanted[0], drawn.view.size) == (self.deck, size) else None
        )
        if drawn and drawn.wanted == wanted:
            if not self.is_ready:  # Computers and time limits need another frame to begin.
                self._screen.clock.wake_at(self._screen.clock.now + theme.SLOW)
            self.is_ready = True
            if self._led_to:
                self.view = self._led_to = drawn.view
        painter.border(self._rect, theme.BRASS_DARK)
        if drawn is None or drawn.view != self.view:
            painter.bar(self._rect, theme.SEA)
        if drawn is None:
            painter.text(tr("Unrolling the map…"), theme.MOTTO.on_paper(), self._rect, "centre")
            return
        draw_moved(painter.compositor, painter.px_rect(self._rect), drawn.picture, drawn.view, self.view)
        if (
            look.hovered
            and drawn.view == self.view
            and (place := self._pointed())
            and place not in (*self.marks.wrong, self._just_picked)
        ):
            self._just_picked = None
            lit = pictures.get((self._owner, "pointed"), (drawn, place), partial(_lit, drawn, place), 0)
            if lit and lit[:2] == (self.view, place):
                painter.blit(lit[2], Vector2(lit[3]) / painter.scale + self._rect.topleft, "topleft", 0.7)
            if place in dict(self.marks.filled) and place not in drawn.places.named:
                self._draw_tag(painter, self.deck.name_of(place))
