"""Naming a super wild: from one's own cards, from a list, or from the map where that may be shown."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Surface, Vector2

from worldwise_wonders.content.place_names import place_index
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.worldwise.cards import WILDS
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.shared.card_art import CardArt
from worldwise_wonders.ui.shared.name_tag import draw_name_tag
from worldwise_wonders.ui.shared.read_aloud import repeat_button
from worldwise_wonders.ui.shared.search_box import SearchBox
from worldwise_wonders.ui.shared.still_map import StillMap, draw_still_map
from worldwise_wonders.ui.shell.click_guard import SLOW_DOUBLE_CLICK_SECONDS, ClickGuard
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.table.game_table import GameTable, words_of
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Widget
from worldwise_wonders.ui.widgets.frames import sheet
from worldwise_wonders.ui.widgets.layout import Space, columns
from worldwise_wonders.ui.worldwise.card_grid import card_grid
from worldwise_wonders.ui.worldwise.table_speech import picked
from worldwise_wonders.words import isolated, tr

if TYPE_CHECKING:
    from worldwise_wonders.art.decks.deck_map import DeckMap

HAND_HEIGHT, LIST_WIDTH = 140, 310
_ROW_HEIGHT = 36
_SPARE_CARDS = 8


class PlacePicker(Scene):
    is_dialog = True

    def __init__(self, table: GameTable[WorldWiseMatch]) -> None:
        super().__init__(table.screen)
        match, prompt = table.match, table.prompt
        self._table, self._match, self._view = table, match, match.view(SCREEN)
        self._blank, self._undo = prompt.blanks["name"], prompt.options["undo"]
        self._art, self._names = CardArt(table.screen, match.deck), place_index(match.deck)
        self._places = match.deck.by_name(match.places)
        self._box = SearchBox(self._look_for)
        self._listed = self._places
        self._lacking = False
        self._outside: str | None = None  # The place that was searched for, if it is not in the region.
        self._first_row = 0
        self._map: StillMap | None = None
        self.chosen: str | None = None
        self._guard = ClickGuard(table.screen.clock, SLOW_DOUBLE_CLICK_SECONDS)
        self.focus = "search"

    def speech(self) -> str:
        if self.chosen:
            return picked(self._match.deck.name_of(self.chosen), self._match.seats[self._blank.seat])
        return f"{self._title()}\n{self._advice()}"

    def welcomes_phones(self) -> bool:
        return True

    def follow_phones(self) -> None:
        """The card has been named on its player's phone, or taken back."""
        self.nav.pop()
        self._table.follow()

    def back(self) -> None:
        if self._undo.refusal:
            self._table.back()
        else:
            self._table.take(self._undo)

    def update(self) -> None:
        self._box.update()

    def build(self, area: FRect) -> Iterator[Widget]:
        panel, space = sheet(area)
        yield panel
        head = Space(space.top(52, 12))
        yield self._table.portrait(head.left(52, 14), self._blank.seat)
        yield repeat_button(self.screen, head.right(44).inflate(0, -8))
        yield Button(head.right(110).inflate(0, -8), tr("Menu"), key="menu", on_click=self._table.back)
        yield self._table.button(
            head.right(192, 14).inflate(0, -8),
            replace(self._undo, label=tr("Take it back")),
            hint=tr("Put the super wild back in your hand (Esc)"),
        )
        yield Label(head.rest, self._title(), theme.TITLE)
        side = Space(space.right(LIST_WIDTH, 22))
        yield from self._map_and_hand(space) if self._view.atlas_allowed else self._cards_alone(space)
        yield self._box.field(side.top(theme.BUTTON_HEIGHT), tr("Search"), self._confirm)
        confirm = side.bottom(54, 12)
        yield from self._list(side)
        yield Button(
            confirm,
            tr("Name {place:the}", place=self._match.deck.in_sentence(self.chosen))
            if self.chosen
            else self._blank.label,
            theme.PRIMARY,
            key="name",
            disabled=self._why_not(),
            on_click=self._confirm,
        )

    def pointed_at(self, rect: FRect) -> str | None:
        return self._map.place_at(rect, self.screen.controls.pointer) if self._map else None

    def _title(self) -> str:
        return tr("{name}, name your super wild", name=self._match.seats[self._blank.seat].shown_name)

    def _advice(self) -> str:
        if self._view.atlas_allowed:
            return tr("Pick one of your cards, or a place on the map or in the list.")
        if self._own_places():
            return tr("Pick one of your cards, or any place in the list.")
        return tr("Pick any place in the list.")

    def _own_places(self) -> list[str]:
        view = self._view
        faces = (view.faces[card] for card in view.sorted_hands[view.actor])
        return list(dict.fromkeys(face for face in faces if face not in WILDS))

    def _map_and_hand(self, space: Space) -> Iterator[Widget]:
        row, width, places = (
            Space(space.bottom(HAND_HEIGHT, 12)),
            HAND_HEIGHT / theme.CARD_ASPECT,
            self._own_places(),
        )
        if places:
            yield Label(row.left(66), tr("Your\ncards"), theme.STRONG, wrap=True)
        step = min(width + 6, (row.rest.w - width) / max(1, len(places) - 1))
        for index, place in enumerate(places):
            rect = FRect(row.rest.x + index * step, row.rest.y, width, HAND_HEIGHT)
            yield self._card(place, rect, tucked=step < width)
        rect = space.rest
        self._order_map(rect)
        yield Drawing(
            rect,
            partial(self._draw_map, rect),
            key="map",
            focusable=False,
            on_click=lambda: self._choose(self.pointed_at(rect)),
        )

    def _cards_alone(self, space: Space) -> Iterator[Widget]:
        """With no place in hand, a few of the deck's cards stand in, as a child may not read the list."""
        if self._match.script:
            space.bottom(HAND_HEIGHT)  # The owl stands there, and gives the advice.
        else:
            yield Label(space.top(30, 10), self._advice(), theme.LEAD.coloured(theme.BRASS_LIGHT))
        places = self._own_places() or self._places[:: len(self._places) // _SPARE_CARDS + 1]
        cells = card_grid(space.rest, len(places), min(240, space.rest.w / 4))
        to_middle = Vector2(space.rest.center) - cells[0].unionall(cells).center
        for place, rect in zip(places, cells, strict=True):
            yield self._card(place, rect.move(to_middle), tucked=False)

    def _card(self, place: str, rect: FRect, *, tucked: bool) -> Widget:
        def paint(painter: Painter, look: Look) -> None:
            seen = rect.move(0, -4 * look.hovered)
            self._art.draw(place, "playing", seen, tucked=tucked)
            if place == self.chosen:
                painter.ring(seen.inflate(10, 10), theme.LIT, width=5)

        return Drawing(rect, paint, key=f"own:{place}", on_click=partial(self._choose, place))

    def _list(self, side: Space) -> Iterator[Widget]:
        earlier, later = columns(side.bottom(34, 6), 2)
        if self._lacking:
            words = tr("This deck has no card for “{text}”.", text=isolated(self._box.text))
            if self._outside:
                words = tr(
                    "This game’s region has no card for {place:the}.",
                    place=self._match.deck.in_sentence(self._outside),
                )
            yield Label(side.top(2 * _ROW_HEIGHT, 0), words, theme.NOTE, "centre", wrap=True)
        count = int(side.rest.h // _ROW_HEIGHT)
        last_start = max(0, len(self._listed) - count)
        first = min(self._first_row, last_start)

        def scroll(rows: float) -> None:
            self._first_row = max(0, min(last_start, first + round(rows)))

        yield Widget(side.rest.copy(), on_wheel=lambda clicks: scroll(-3 * clicks))
        for place in self._listed[first : first + count]:
            style = theme.CHOSEN if place == self.chosen else theme.QUIET
            row, choose = side.top(_ROW_HEIGHT - 2, 2), partial(self._choose, place)
            name = self._match.deck.name_of(place)
            yield Button(row, name, style, theme.BODY, "left", key=f"place:{place}", on_click=choose)
        for cell, arrow, rows, at_end in (
            (earlier, "↑", -count, first == 0),
            (later, "↓", count, first == last_start),
        ):
            reason = tr("The list ends here.") if at_end else None
            yield Button(cell, arrow, key=f"list:{arrow}", disabled=reason, on_click=partial(scroll, rows))

    def _look_for(self, text: str) -> None:
        found = self._names.suggest(text, len(self._match.deck.places)) if text else self._places
        self._listed, self._first_row = [place for place in found if place in self._places], 0
        named = self._names.exactly(text) or (found[0] if found and not self._listed else None)
        self._outside = None if named in self._places else named
        self._lacking = bool(self._outside) or not self._listed or self._names.is_other(text)
        self.chosen = self._listed[0] if text and not self._lacking else None

    def _choose(self, place: str | None) -> None:
        """As in the hand, a second click confirms, but not a double click."""
        if place and place != self.chosen:
            self.chosen = place
            self._guard.restart()
        elif place and not self._guard.is_active:
            self._confirm()

    def _why_not(self) -> str | None:
        if self.chosen is None:
            return self._advice()
        return words_of(self._match.refusal(self._blank.seat, self._blank.action(self.chosen)))

    def _confirm(self) -> None:
        if self.chosen and not self._why_not():
            self.nav.pop()
            self._table.send(self._blank.seat, self._blank.action(self.chosen))

    def _order_map(self, rect: FRect) -> None:
        deck, size = self._match.deck, self.screen.painter.px_size(rect.size)

        def draw() -> StillMap:
            from worldwise_wonders.art.decks.deck_map import render_deck_map

            deck_map = render_deck_map(deck, size, self._match.region_places)
            return StillMap(to_surface(deck_map.image.convert("RGB")), deck_map)

        self._map = self.screen.pictures.get(
            ("deck map", deck, self._match.region), size, draw, 2 * size[0] * size[1]
        )

    def _draw_map(self, rect: FRect, painter: Painter, look: Look) -> None:
        draw_still_map(painter, rect, self._map.picture if self._map else None)
        if self._map is None:
            return
        deck_map, picture, pointed = self._map.places, self._map.picture, self.pointed_at(rect)
        for name in filter(None, {self.chosen, pointed}):
            key = ("highlight", self._match.deck, self._match.region, picture.size, name)
            if lit := self.screen.pictures.get(
                key, None, partial(_highlight, deck_map, name), picture.width * 200
            ):
                surface, (x, y) = lit
                at = rect.x + x / painter.scale, rect.y + y / painter.scale
                painter.blit(surface, at, "topleft", 1 if name == self.chosen else 0.55)
        if pointed:
            draw_name_tag(painter, self._match.deck.name_of(pointed), self.screen.controls.pointer, rect)


def _highlight(deck_map: "DeckMap", name: str) -> tuple[Surface, tuple[int, int]]:
    image, offset = deck_map.highlight(name)
    return to_surface(image), offset
