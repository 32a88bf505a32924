"""The journey so far, on the table's map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Vector2

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.worldwise.journey import Way
from worldwise_wonders.matches.worldwise.route import Stop
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.shared.name_tag import draw_name_tag
from worldwise_wonders.ui.shared.still_map import StillMap, draw_still_map
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.widgets.base import Drawing, Look, Widget
from worldwise_wonders.ui.widgets.layout import centred
from worldwise_wonders.ui.worldwise.trail import along

if TYPE_CHECKING:
    from worldwise_wonders.art.decks.journey_map import JourneyChart

_TRAVELLER = 20


@dataclass(frozen=True, eq=False)
class _RouteMap(StillMap):
    spots: Mapping[str, tuple[float, float]]
    route: tuple[Stop, ...]


class TableMap:
    def __init__(self, table: Scene, deck: Deck, seats: Sequence[Seat], places: Sequence[str] | None) -> None:
        self._table, self._screen, self._deck = table, table.screen, deck
        self._places = places
        self._colours = [seat.colour for seat in seats]
        self._chart: JourneyChart | None = None  # Only the picture loader's thread touches it.
        self._shown: _RouteMap | None = None
        self._before: _RouteMap | None = None
        self._inking = table.screen.clock.tween(0)

    def update(self, rect: FRect, route: tuple[Stop, ...]) -> None:
        size = self._screen.painter.px_size(rect.size)
        render = partial(self._render, size, route)
        picture = self._screen.pictures.get(
            (self._table, "journey"), (size, route), render, size[0] * size[1]
        )
        if picture and picture is not self._shown:
            has_grown = self._shown is not None and self._shown.route != picture.route
            self._before, self._shown = self._shown if has_grown else None, picture
            self._inking = self._screen.clock.tween(theme.SLOW if has_grown else 0)

    def widget(self, rect: FRect) -> Widget:
        """It has no key, so that a click on it hurries the computers, as a click on the table does."""
        return Drawing(rect, partial(self._draw, rect))

    def _render(self, size: tuple[int, int], route: tuple[Stop, ...]) -> _RouteMap:
        from worldwise_wonders.art.decks.journey_map import JourneyChart, Visit

        if self._chart is None or self._chart.size != size:
            self._chart = JourneyChart(self._deck, size, self._places)
        colours = {None: theme.IVORY} | {
            seat: theme.PLAYER_COLOURS[it] for seat, it in enumerate(self._colours)
        }
        inked = self._chart.inked([Visit(stop.place, colours[stop.seat], stop.jump) for stop in route])
        return _RouteMap(to_surface(inked.map.image), inked.map, inked.spots, route)

    def _draw(self, rect: FRect, painter: Painter, look: Look) -> None:
        shown, share = self._shown, self._inking.eased
        under = self._before if self._before and share < 1 else shown
        draw_still_map(painter, rect, under.picture if under else None)
        if shown is None:
            return
        if under is not shown:
            painter.picture(shown.picture, rect, share)
        if shown.route:
            spots = [shown.point_of(rect, shown.spots[stop.place]) for stop in shown.route[-2:]]
            self._draw_traveller(painter, along(Way.BORDER, spots[0], spots[-1], share), shown.route[-1].seat)
        controls = self._screen.controls
        is_free = self._screen.nav.top is self._table and not (controls.hovered or controls.dragging)
        if is_free and (place := shown.place_at(rect, controls.pointer)):
            draw_name_tag(painter, self._deck.name_of(place), controls.pointer, rect)

    def _draw_traveller(self, painter: Painter, centre: Vector2, seat: int | None) -> None:
        if seat is None:
            painter.box(centred(centre, 14, 14), theme.BRASS, theme.INK, radius=7, edge_width=1.5)
        else:
            painter.box(
                centred(centre, _TRAVELLER + 4, _TRAVELLER + 4), theme.WHITE, theme.INK, radius=_TRAVELLER
            )
            painter.emblem(self._colours[seat], centre, _TRAVELLER)
