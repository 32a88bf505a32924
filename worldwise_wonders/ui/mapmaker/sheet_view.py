"""The map on the screen: it can be zoomed, and each inked place can be pointed at."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import pygame
from pygame import FRect, Surface, Vector2

from worldwise_wonders.art.canvas import XY
from worldwise_wonders.art.decks.chart import ChartView
from worldwise_wonders.art.mapmaker.ground import Ground, ground_of, unit_of
from worldwise_wonders.art.mapmaker.paper import MARGIN, PAPER, SEPIA
from worldwise_wonders.art.mapmaker.sheet import Finder, Inking, render_sheet
from worldwise_wonders.art.mapmaker.washes import Patch, halo
from worldwise_wonders.art.style import Colour
from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import When, to_surface
from worldwise_wonders.ui.shared.map_view import MapView, draw_moved
from worldwise_wonders.ui.shared.name_tag import draw_name_tag
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.widgets.base import Button, Drawing, Look, Widget
from worldwise_wonders.ui.widgets.layout import centred
from worldwise_wonders.words import long_date, tr

Inked = Sequence[tuple[str, int | None]]


@dataclass(frozen=True, eq=False)
class Sheet:
    inking: Inking
    picture: Surface
    finder: Finder

    @property
    def view(self) -> ChartView:
        return self.finder.ground.view


@dataclass
class _Place(Widget):
    """The pointer finds it by its shape, and the arrow keys by its spot."""

    name: str
    covers: Callable[[Vector2], bool]

    @property
    def spoken(self) -> str:
        return self.name

    def contains(self, point: Vector2) -> bool:
        return self.covers(point)


def inking_of(match: MapmakerMatch, inked: Inked, *, finished: bool = False) -> Inking:
    colours = [seat.colour for seat in match.seats]
    return Inking.of(inked, colours, long_date(match.day) if match.day else "", finished)


class SheetView(MapView[ChartView]):
    """`overlay` draws on the map. With a `pick`, places answer to clicks and keys."""

    def __init__(self, owner: Scene, match: MapmakerMatch, inking: Inking) -> None:
        super().__init__(owner.screen, ChartView.whole((2, 2)))
        self._owner, self._match, self.inking = owner, match, inking
        self.overlay: Callable[[Painter], object] = lambda _: None
        self.pick: Callable[[str], object] | None = None
        self.sheet: Sheet | None = None  # An earlier one stands in until the wanted one is drawn.
        self._aimed_at: object = None
        self._found: tuple[Hashable, str | None] = None, None

    @property
    def rect(self) -> FRect:
        return self._rect

    @property
    def is_ready(self) -> bool:
        return self.sheet is not None and (self.sheet.inking, self.sheet.view) == (self.inking, self.view)

    def widgets(self, rect: FRect, *, arriving: bool = False) -> Iterator[Widget]:
        surface, *zooms = self.build(rect)
        self._refresh()
        yield replace(surface, focusable=False, on_key=None)
        for place, spot in self.sheet.finder.spots.items() if self.sheet else ():
            yield _Place(
                centred(self.on_screen(spot), 26, 26),
                self._match.deck.name_of(place),
                partial(self._is_on, place),
                key=f"place:{place}",
                focusable=self.pick is not None,
                arriving=arriving,
                on_click=partial(self.pick, place) if self.pick else surface.on_click,
                on_drag=surface.on_drag,
            )
        for button, key in zip(zooms, (pygame.K_EQUALS, pygame.K_MINUS), strict=True):
            assert isinstance(button, Button)
            yield replace(button, rect=button.rect.move(12, -12), style=theme.PAPER, shortcut=key)
        yield Drawing(rect, self._draw_name)

    def ordered(self, inking: Inking, view: ChartView, when: When = "now") -> Sheet | None:
        """None until it is drawn. Two are kept: the map as it is, and as it will be."""
        match = self._match

        def render() -> Sheet:
            image, finder = render_sheet(ground_of(match.deck, match.places, view), inking)
            return Sheet(inking, to_surface(image), finder)

        key, pixels = (self._owner, "sheet", len(inking.places) % 2), view.size[0] * view.size[1]
        sheet = self._screen.pictures.get(key, (view, inking), render, pixels, when)
        return sheet if sheet and sheet.inking == inking and sheet.view.size == view.size else None

    def show_only(self, places: Sequence[str]) -> None:
        """Zoom in on these. Call it in every frame: it takes a moment to find them."""
        match, whole = self._match, ChartView.whole(self.view.size)

        def find() -> ChartView:
            return ground_of(match.deck, match.places, whole).view_of(places)

        found = self._screen.pictures.job((self._owner, "aim"), (places, whole), find)
        if found and (places, whole) != self._aimed_at:
            self._aimed_at = places, whole
            self._jump_to(found)

    def on_screen(self, pixel: XY) -> Vector2:
        """For a pixel of the sheet that is shown."""
        assert self.sheet
        return self.of_plane(self.sheet.view.to_plane(pixel))

    def of_plane(self, point: XY) -> Vector2:
        return Vector2(self.view.to_pixel(point)) / self._screen.painter.scale + self._rect.topleft

    def pin_of(self, place: str) -> Vector2 | None:
        pin = self.sheet and self.sheet.finder.pins.get(place)
        return self.on_screen(pin) if pin else None

    def patch(self, key: Hashable, make: Callable[[Ground], Patch]) -> tuple[Surface, Vector2] | None:
        """A small picture for the present view, and its corner on the screen. None until it is drawn."""
        if self.sheet is None or self.sheet.view != self.view:
            return None
        finder, view = self.sheet.finder, self.view

        def draw() -> tuple[ChartView, Surface, XY]:
            image, corner = finder.under_names(make(finder.ground))
            return view, to_surface(image), corner

        version, pixels = (view, self.sheet.inking), view.size[0] * view.size[1] // 8
        made = self._screen.pictures.get((self._owner, key), version, draw, pixels)
        return (made[1], self.on_screen(made[2])) if made and made[0] == view else None

    def draw_patch(self, key: Hashable, make: Callable[[Ground], Patch], opacity: float = 1) -> None:
        if made := self.patch(key, make):
            self._screen.painter.blit(*made, "topleft", opacity)

    def draw_halo(self, place: str, colour: Colour, opacity: float = 1) -> None:
        self.draw_patch(("halo", place, colour), lambda ground: halo(ground, place, colour), opacity)

    def _refresh(self) -> None:
        if self.sheet and self.sheet.view.size != self.view.size:
            self.sheet = None
        if not self.is_ready:
            self.sheet = self.ordered(self.inking, self.view) or self.sheet

    def _is_on(self, place: str, point: Vector2) -> bool:
        """Every place is asked about the same point in turn."""
        if self.sheet is None or not self._rect.collidepoint(point):
            return False
        if self._found[0] != (asked := (self.sheet, self.view, *point)):
            x, y = (point - self._rect.topleft) * self._screen.painter.scale
            self._found = asked, self.sheet.finder(*self.sheet.view.to_pixel(self.view.to_plane((x, y))))
        return self._found[1] == place

    @property
    def pointed(self) -> str:
        key = self._screen.controls.pointed_at(self._owner) if self._screen.nav.top is self._owner else ""
        place = key.removeprefix("place:")
        return place if self.sheet and key != place and place in self.sheet.finder.spots else ""

    def _clicked(self) -> None:
        self._screen.clock.skip()

    def _draw(self, painter: Painter, look: Look) -> None:
        sheet = self.sheet
        painter.border(self._rect, theme.BRASS_DARK)
        if sheet is None or sheet.view != self.view:
            painter.bar(self._rect, PAPER)
        if sheet is None:
            painter.text(tr("Unrolling the map…"), theme.MOTTO.coloured(SEPIA), self._rect, "centre")
            return
        draw_moved(painter.compositor, painter.px_rect(self._rect), sheet.picture, sheet.view, self.view)
        neatline = MARGIN * unit_of(self.view.size) / painter.scale
        painter.clip(self._rect.inflate(-2 * neatline, -2 * neatline))
        if self.pick and self.pointed:
            self.draw_halo(self.pointed, SEPIA, 0.8)
        self.overlay(painter)
        painter.clip(None)

    def _draw_name(self, painter: Painter, look: Look) -> None:
        """For a place whose name found no room."""
        if self.sheet and (place := self.pointed) and place not in self.sheet.finder.labels:
            spot = self.on_screen(self.sheet.finder.spots[place])
            draw_name_tag(painter, self._match.deck.name_of(place), spot, self._rect)
