"""W28: choosing the region of a large deck, on its map, by name or by lot."""

from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import pygame
from pygame import FRect

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.regions import region_around
from worldwise_wonders.content.place_names import place_index
from worldwise_wonders.matches.regions import region_by_lot
from worldwise_wonders.rules.chance import new_seed
from worldwise_wonders.storage.table import Region
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.shared.name_tag import draw_name_tag
from worldwise_wonders.ui.shared.search_box import SearchBox
from worldwise_wonders.ui.shared.still_map import StillMap, draw_still_map
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Widget
from worldwise_wonders.ui.widgets.frames import done_button, page
from worldwise_wonders.ui.widgets.layout import Space, centred
from worldwise_wonders.words import isolated, tr, trn

if TYPE_CHECKING:
    from worldwise_wonders.art.decks.deck_map import DeckMap


@dataclass(frozen=True, eq=False)
class _RegionMap(StillMap):
    centre: str | None
    in_play: Collection[str]


class RegionPicker(Scene):
    """Each choice is passed to `choose` as it is made. None is the whole deck."""

    def __init__(
        self,
        screen: Screen,
        deck: Deck,
        region: Region | None,
        choose: Callable[[Region | None], object],
        *,
        offers_whole: bool = True,
    ) -> None:
        super().__init__(screen)
        self._deck, self.region, self._choose = deck, region, choose
        self._offers_whole, self._names = offers_whole, place_index(deck)
        self._box, self._lacking = SearchBox(self._look_for), False
        self._map: DeckMap | None = None  # Only the picture loader's thread touches it.
        self._shown: _RegionMap | None = None

    def update(self) -> None:
        self._box.keep_focus(self)
        self._box.update()

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Choose a region"), self.back)
        yield from frame
        foot = Space(space.bottom(56, 14))
        rect = space.rest.inflate(-4, -4)
        centre, size = self.region.centre if self.region else None, self.screen.painter.px_size(rect.size)
        render = partial(self._render, size, centre)
        self._shown = self.screen.pictures.get((self, "map"), (size, centre), render, 2 * size[0] * size[1])
        click = partial(self._click, rect)
        yield Drawing(rect, partial(self._draw, rect), key="map", focusable=False, on_click=click)
        widths = 130, 160 if self._offers_whole else -12, 160, 220
        done, whole, lot, search = (foot.right(width, 12).inflate(0, -10) for width in widths)
        yield from self._words(Space(foot.rest), centre)
        yield self._box.field(search, tr("Search"), self.back)
        by_lot = self.region is not None and self.region.by_lot
        yield Button(
            lot,
            tr("Draw again") if by_lot else tr("Draw by lot"),
            theme.CHOSEN if by_lot else theme.PLAIN,
            key="lot",
            hint=tr("Each game then has a new region"),
            on_click=self._draw_lots,
        )
        if self._offers_whole:
            style = theme.PLAIN if self.region else theme.CHOSEN
            yield Button(whole, tr("Whole deck"), style, key="whole", on_click=partial(self._pick, None))
        yield done_button(done, self.back, pygame.K_RETURN)

    def _words(self, space: Space, centre: str | None) -> Iterator[Widget]:
        deck, shown = self._deck, self._shown
        title = tr("Around {place:the}", place=deck.in_sentence(centre)) if centre else deck.shown_title
        yield Label(space.top(34, 0), title, theme.HEADING)
        if self._lacking:
            words = tr("This deck has no card for “{text}”.", text=isolated(self._box.text))
            yield Label(space.rest, words, theme.NOTE.coloured(theme.WRONG_LIGHT))
        elif shown:
            count = trn("{count} place is in play.", "{count} places are in play.", len(shown.in_play))
            yield Label(space.rest, " ".join((count, tr("Click a place to play around it."))), theme.NOTE)

    def _look_for(self, text: str) -> None:
        found = [] if self._names.is_other(text) else self._names.suggest(text, 1)
        self._lacking = bool(text and not found)
        if found:
            self._set(Region(found[0]))

    def _set(self, region: Region | None) -> None:
        self.region = region
        self._choose(region)

    def _pick(self, region: Region | None) -> None:
        self._box.clear()
        self._lacking = False
        self._set(region)

    def _draw_lots(self) -> None:
        last = self._shown.in_play if self._shown else ()
        self._pick(region_by_lot(self._deck, new_seed(), last))

    def _click(self, rect: FRect) -> None:
        if place := self._pointed_at(rect):
            self._pick(Region(place))

    def _pointed_at(self, rect: FRect) -> str | None:
        return self._shown.place_at(rect, self.screen.controls.pointer) if self._shown else None

    def _render(self, size: tuple[int, int], centre: str | None) -> _RegionMap:
        from worldwise_wonders.art.decks.deck_map import render_deck_map
        from worldwise_wonders.art.decks.region_map import lit_region

        if self._map is None or self._map.image.size != size:
            self._map = render_deck_map(self._deck, size)
        places = region_around(self._deck, centre) if centre else self._deck.places
        image = lit_region(self._map, places) if centre else self._map.image.convert("RGB")
        return _RegionMap(to_surface(image), self._map, centre, places)

    def _draw(self, rect: FRect, painter: Painter, look: Look) -> None:
        shown = self._shown
        draw_still_map(painter, rect, shown.picture if shown else None)
        if shown and shown.centre:
            spot = shown.point_of(rect, shown.places.spot(shown.centre))
            painter.box(centred(spot, 14, 14), theme.WRONG, theme.WHITE, radius=7, edge_width=2)
        if place := self._pointed_at(rect):
            draw_name_tag(painter, self._deck.name_of(place), self.screen.controls.pointer, rect)
