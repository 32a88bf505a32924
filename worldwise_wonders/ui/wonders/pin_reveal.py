"""The pins drop, the map zooms to the wonder, and a line runs from it to each pin."""

from functools import partial

from pygame import FRect, Surface, Vector2

from worldwise_wonders.art.world.pins_map import PinsMap, line_to, render_pins_map
from worldwise_wonders.art.world.viewport import Viewport
from worldwise_wonders.content.questions.cards import Card
from worldwise_wonders.content.world.world_plane import project
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.wonders.narration import distance
from worldwise_wonders.rules.wonders.events import PinsShown
from worldwise_wonders.rules.wonders.pins import MeasuredPin
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.motion import ease_out
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.shared.map_view import draw_moved
from worldwise_wonders.ui.table.game_table import GameTable
from worldwise_wonders.ui.widgets.base import Drawing, Look, Widget
from worldwise_wonders.ui.widgets.layout import centred
from worldwise_wonders.ui.wonders.pin_map import HEAD, HEAD_ABOVE, draw_pin, draw_world

_DROP, _ZOOM, _LINES = 0.9, 1.1, 0.7  # Seconds.
_FALL = 90
_LABEL = 148, HEAD + 4


def _between(start: Viewport, end: Viewport, share: float) -> Viewport:
    """The scale grows evenly, while the middle of `end` slides straight to the middle of the picture."""
    if share >= 1:
        return end
    scale = start.scale * (end.scale / start.scale) ** share
    off = (Vector2(start.to_pixel(end.centre)) - Vector2(start.size) / 2) * (1 - share) / scale
    return Viewport(start.size, (end.centre[0] - off.x, end.centre[1] - off.y), scale)


def _draw_line(painter: Painter, start: Vector2, end: Vector2, colour: theme.Paint, width: float) -> None:
    if start.distance_to(end) > 1:
        aside = (end - start).normalize().rotate(90) * width / 2
        painter.polygon([start + aside, end + aside, end - aside, start - aside], colour, theme.INK)


class PinReveal:
    def __init__(self, table: GameTable[WondersMatch], card: Card, shown: PinsShown) -> None:
        self._table, self._screen, self._card, self._shown = table, table.screen, card, shown
        clock = table.screen.clock
        self._drop, self._zoom = clock.tween(_DROP), clock.tween(_ZOOM, _DROP)
        self._lines = clock.tween(_LINES, _DROP + _ZOOM)

    @property
    def has_arrived(self) -> bool:
        """The map has reached the wonder."""
        return self._zoom.done

    @property
    def done(self) -> bool:
        return self._lines.done

    def widget(self, rect: FRect) -> Widget:
        return Drawing(rect, partial(self._draw, rect))

    def _close_up(self, size: tuple[int, int]) -> tuple[Surface, PinsMap] | None:
        shown, label = self._shown, self._screen.painter.px_size(_LABEL)

        def render() -> tuple[Surface, PinsMap]:
            image, plan = render_pins_map(self._card, shown.wonder, shown.pins, size, label)
            return to_surface(image), plan

        return self._screen.pictures.current(("pins", shown), size, render, size[0] * size[1])

    def _draw(self, rect: FRect, painter: Painter, look: Look) -> None:
        """The zoom only scales two pictures that the other thread has drawn."""
        view = Viewport.whole_world(painter.px_size(rect.size))
        close_up, share = self._close_up(view.size), self._zoom.share
        if close_up and share:
            view = _between(view, close_up[1].view, share * share * (3 - 2 * share))
        if close_up and self.has_arrived:
            painter.border(rect, theme.BRASS_DARK)
        else:
            draw_world(self._screen, rect, view)
        if close_up and share:
            draw_moved(painter.compositor, painter.px_rect(rect), close_up[0], close_up[1].view, view)
        painter.clip(rect)
        if close_up and self.has_arrived:
            self._draw_measured(painter, rect, close_up[1])
        else:
            self._draw_dropping(painter, rect, view)
        painter.clip(None)

    def _draw_dropping(self, painter: Painter, rect: FRect, view: Viewport) -> None:
        # In the order of the seats, since the order of the distances would tell who has won.
        pins = sorted(self._shown.pins, key=lambda pin: pin.seat)
        for index, pin in enumerate(pins):
            fallen = min(1, self._drop.share * (len(pins) + 2) / 2 - index / 2)
            if fallen > 0:
                point = (
                    Vector2(view.to_pixel(project(pin.spot.lon, pin.spot.lat))) / painter.scale + rect.topleft
                )
                x, y = point - (0, _FALL * (1 - fallen**2))
                face = self._table.portrait(centred((x, y - HEAD_ABOVE), HEAD, HEAD), pin.seat)
                draw_pin(painter, face, self._table.match.seats[pin.seat].colour, (x, y))

    def _draw_measured(self, painter: Painter, rect: FRect, plan: PinsMap) -> None:
        def placed(pixel: tuple[float, float]) -> Vector2:
            return Vector2(pixel) / painter.scale + rect.topleft

        share, labels = ease_out(self._lines.share), []
        for pin, centre in reversed(list(zip(self._shown.pins, plan.labels, strict=True))):
            wonder, point = map(placed, line_to(plan.view, self._shown.wonder, pin.spot))
            colour = theme.PLAYER_COLOURS[self._table.match.seats[pin.seat].colour]
            start = point + Vector2((_LABEL[0] - _LABEL[1]) / 2, -HEAD_ABOVE)
            label = centred(start.lerp(placed(centre), share), *_LABEL)
            _draw_line(painter, wonder, wonder.lerp(point, share), colour, 5 if pin.wins else 3.5)
            _draw_line(painter, point, Vector2(label.center), theme.INK, 0.6)
            painter.box(centred(point, 13, 13), colour, theme.INK, radius=7, edge_width=1.5)
            labels.append((pin, label, colour))
        for pin, label, colour in labels:
            self._draw_label(painter, pin, label, colour)

    def _draw_label(self, painter: Painter, pin: MeasuredPin, rect: FRect, colour: theme.Paint) -> None:
        fill = theme.LIT if pin.wins and self.done else theme.IVORY
        painter.box(rect, fill, colour, radius=rect.h / 2, edge_width=3.5)
        face = centred((rect.x + rect.h / 2 + 2, rect.centery), HEAD, HEAD)
        self._table.portrait(face, pin.seat).draw(painter, Look())
        if self.done:
            words = FRect(face.right, rect.y, rect.right - face.right - 12, rect.h)
            painter.text(distance(pin.km), theme.STRONG.on_paper(), words, "centre")
