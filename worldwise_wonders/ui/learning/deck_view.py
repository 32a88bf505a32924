"""A deck's map on the screen."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import partial

from pygame import FRect, Surface

from worldwise_wonders.art.decks.atlas_map import (
    Sheet,
    SheetView,
    Visit,
    render_atlas,
    render_borders,
    sheet_of,
    visit_to,
)
from worldwise_wonders.art.decks.deck_map import DeckMap
from worldwise_wonders.art.decks.line_styles import LineStyle
from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.learning.place_facts import PlaceFacts
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.shared.map_view import MapView
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.widgets.base import Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.words import tr


class DeckView:
    """Highlights the place `chosen` and its neighbours. If `borders` is given, draws those lines instead."""

    def __init__(
        self,
        screen: Screen,
        deck: Deck,
        pick: Callable[[str], object],
        borders: Mapping[tuple[str, str], LineStyle] | None = None,
    ) -> None:
        self._screen, self.deck, self.pick, self.borders = screen, deck, pick, borders
        self.chosen: str | None = None
        self.facts = PlaceFacts()  # Of the chosen place.
        self.map: _SheetMap | None = None
        self._to_visit: str | None = None

    def visit(self, place: str) -> None:
        self.chosen = self._to_visit = place

    @property
    def is_arriving(self) -> bool:
        return self._to_visit is not None

    @property
    def shows_whole_world(self) -> bool:
        return self.map is not None and self.map.view.sheet.is_cylindrical

    def build(self, rect: FRect, bar: Space) -> Iterator[Widget]:
        if self.map is None:
            sheet = self._screen.pictures.job("sheet", self.deck, partial(sheet_of, self.deck))
            if sheet is None:
                yield Panel(rect)
                yield Label(rect, tr("Unrolling the map…"), theme.MOTTO, "centre")
                return
            self.map = _SheetMap(self._screen, self, sheet, self._screen.painter.px_size(rect.size))
        if self._to_visit:
            self._go_to(self.map, self._to_visit)
        yield from self.map.build_with_bar(rect, bar)

    def _go_to(self, chart: "_SheetMap", place: str) -> None:
        """Its view is found off the window's thread, and the map stays as it is until then."""
        plan = partial(visit_to, chart.home.sheet, place)
        if visit := self._screen.pictures.job("visit", (self.deck, place), plan):
            chart.visit(visit)
            self._to_visit = None


class _SheetMap(MapView[SheetView]):
    _layers = 3

    def __init__(self, screen: Screen, owner: DeckView, sheet: Sheet, size: tuple[int, int]) -> None:
        super().__init__(screen, SheetView.whole(sheet, size))
        self._owner = owner
        self._content: tuple[Hashable, Callable[[SheetView], tuple[Surface, DeckMap]]] | None = None
        self._drawn: tuple[SheetView, DeckMap] | None = None

    @property
    def home(self) -> SheetView:
        return self._home

    def visit(self, visit: Visit) -> None:
        self._jump_to(self.view.visiting(visit))

    def _same_map(self, other: SheetView) -> bool:
        return other.sheet is self.view.sheet

    def _pointed(self) -> str | None:
        """The place under the pointer in the picture on the screen, which may be of an earlier view."""
        if self._drawn is None:
            return None
        drawn_for, deck_map = self._drawn
        return deck_map.place_at(*drawn_for.to_pixel(self.view.to_plane(self._pointer())))

    def _clicked(self) -> None:
        if place := self._pointed():
            self._owner.pick(place)

    def _draw(self, painter: Painter, look: Look) -> None:
        chosen, borders, facts = self._owner.chosen, self._owner.borders, self._owner.facts

        def render(view: SheetView) -> tuple[Surface, DeckMap]:
            if borders is None:
                deck_map = render_atlas(view, chosen, facts.capitals, facts.rivers)
            else:
                deck_map = render_borders(view, borders, chosen)
            return to_surface(deck_map.image), deck_map

        # One key for every deck, so that only one of these heavy pictures is ever kept.
        content = chosen, facts.rivers if borders is None else tuple(borders.items())
        # A picture of the old view with the new place in it would only delay the right one.
        if self._content is None or not self._owner.is_arriving:
            self._content = content, render
        self._drawn = self._show(painter, "deck_view", *self._content)
        if look.hovered and (place := self._pointed()):
            self._draw_tag(painter, self._owner.deck.name_of(place))
