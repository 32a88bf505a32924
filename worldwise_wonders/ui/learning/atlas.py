"""The atlas: any place of any deck, its card, and what it touches."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.names import fold
from worldwise_wonders.content.place_names import place_index
from worldwise_wonders.content.user_text import isolated
from worldwise_wonders.learning.library import Library
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.learning.deck_view import DeckView
from worldwise_wonders.ui.shared.card_art import CardArt, Side
from worldwise_wonders.ui.shared.chooser import deck_button
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.frames import page, sheet
from worldwise_wonders.ui.widgets.layout import Space, centred, columns, fitted
from worldwise_wonders.ui.widgets.text_field import TextField, Typed
from worldwise_wonders.words import tr, trc, trn

_SIDES: tuple[Side, Side] = ("playing", "reference")
_WATER = replace(theme.PAPER, fill=theme.SEA)
_LINK_HEIGHT, _LINK_GAP = 32, 5


def card_widget(art: CardArt, place: str, side: Side, rect: FRect) -> Widget:
    def paint(painter: Painter, look: Look) -> None:
        art.draw(place, side, rect.move(0, -3 * look.hovered))

    return Drawing(rect, paint)


class AtlasPage(Scene):
    def __init__(self, screen: Screen, library: Library) -> None:
        super().__init__(screen)
        self._library = library
        self._pages = Pages()
        self._searched = ""
        self._open(library.first_deck)

    @property
    def chosen(self) -> str | None:
        return self.view.chosen

    def update(self) -> None:
        if (text := self._search.text.strip()) != self._searched:
            self._searched, self._pages.at = text, 0
            self._found = self._names.suggest(text, len(self.deck.places)) if text else []

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Atlas"), self.back)
        yield from frame
        panel = space.right(452, 18)
        bar = Space(space.bottom(40, 12))
        decks = deck_button(self.screen, bar.right(280), self._library, self.deck, self._open)
        yield from self.view.build(space.rest.inflate(-4, -4), bar)
        yield decks
        yield Panel(panel)
        side = Space(panel.inflate(-28, -28))
        row = Space(side.top(42, 10))
        everything = row.right(120) if self.chosen or self._searched else None
        yield TextField(row.rest, self._search, tr("Search for a place"), self._take_first, key="search")
        if everything:
            yield Button(everything, tr("All places"), key="all", on_click=self._clear)
        if self._searched:
            if self._first_found():
                caption = trc("search results", "Found")
            else:
                caption = tr("This deck has no card for “{text}”", text=isolated(self._searched))
            yield from self._listing(side, caption, self._found)
        elif self.chosen:
            yield from self._details(side, self.chosen)
        else:
            caption = trn(
                "{count} place · pick one here or on the map",
                "{count} places · pick one here or on the map",
                len(self._index),
            )
            yield from self._listing(side, caption, self._index)

    def _details(self, side: Space, place: str) -> Iterator[Widget]:
        for rect, face in zip(columns(side.top(290, 8), 2, 12), _SIDES, strict=True):
            card = card_widget(self._art, place, face, fitted(rect, theme.CARD_ASPECT))
            card.key, card.hint = f"card:{face}", tr("Look closer")
            card.on_click = lambda: self.nav.push(BothSides(self.screen, self._art, place))
            yield card
        places, name = self.deck.places, self.deck.name_of(place)
        touching = sorted(self.deck.graph[place], key=lambda it: (places[it].kind, self._sort_key(it)))
        touching += places[place].cardless_neighbours
        # Translators: the heading over a list of the place's neighbours.
        caption = tr("{place} touches", place=name) if touching else tr("{place} touches no card", place=name)
        yield from self._listing(side, caption, touching)

    def _sort_key(self, place: str) -> str:
        return fold(self.deck.name_of(place))

    def _listing(self, side: Space, caption: str, places: Sequence[str]) -> Iterator[Widget]:
        yield Label(side.top(24, 6), caption.upper(), theme.CAPTION)
        lines = self._lines(places, side.rest.w)
        room = int((side.rest.h + _LINK_GAP) // (_LINK_HEIGHT + _LINK_GAP))
        room -= len(lines) > room
        for line in self._pages.of(lines, room):
            row = Space(side.top(_LINK_HEIGHT, _LINK_GAP))
            for place, width in line:
                yield self._link(row.left(width, _LINK_GAP), place)
        yield from self._pages.page_buttons(side.bottom(_LINK_HEIGHT), len(lines), room)

    def _lines(self, places: Sequence[str], room: float) -> list[list[tuple[str, float]]]:
        """Wrap the places' buttons into lines `room` wide. Each place comes with its button's width."""
        lines: list[list[tuple[str, float]]] = []
        left = 0.0
        for place in places:
            width = min(room, self.screen.painter.text_width(self._link_text(place), theme.NOTE) + 26)
            if width > left:
                lines.append([])
                left = room
            lines[-1].append((place, width))
            left -= width + _LINK_GAP
        return lines

    def _link_text(self, place: str) -> str:
        name = self.deck.name_of(place)
        return name if place in self.deck.places else f"({name})"

    def _link(self, rect: FRect, place: str) -> Widget:
        card = self.deck.places.get(place)
        return Button(
            rect,
            self._link_text(place),
            _WATER if card and card.kind == "sea" else theme.PAPER,
            theme.NOTE,
            key=f"place:{place}",
            disabled=None
            if card
            else tr("{place} has no card in this deck.", place=self.deck.name_of(place)),
            on_click=partial(self._go_to, place),
        )

    def _open(self, deck: Deck) -> None:
        self.deck, self._art = deck, CardArt(self.screen, deck)
        self.view = DeckView(self.screen, deck, self._choose)
        self._names = place_index(deck)
        self._index = sorted(deck.places, key=self._sort_key)
        self._clear()

    def _clear(self) -> None:
        self._choose(None)
        self.focus = "search"

    def _choose(self, place: str | None) -> None:
        self.view.chosen, self._pages.at = place, 0
        self._search, self._searched, self._found = Typed(), "", list[str]()

    def _go_to(self, place: str) -> None:
        self._choose(place)
        self.view.visit(place)
        if self.focus != "search":
            self.focus = "card:reference"

    def _take_first(self) -> None:
        self.update()
        if place := self._first_found():
            self._go_to(place)

    def _first_found(self) -> str | None:
        return self._found[0] if self._found and not self._names.is_other(self._searched) else None


class BothSides(Scene):
    """The front and back of a place's card, enlarged."""

    is_dialog = True

    def __init__(self, screen: Screen, art: CardArt, place: str) -> None:
        super().__init__(screen)
        self._art, self._place, self.focus = art, place, "close"

    def build(self, area: FRect) -> Iterator[Widget]:
        panel, space = sheet(area)
        yield panel
        close = space.right(130, 20)
        pair = centred(space.rest.center, 2 * space.rest.h / theme.CARD_ASPECT + 28, space.rest.h)
        for rect, side in zip(columns(pair.clip(space.rest), 2, 28), _SIDES, strict=True):
            yield card_widget(self._art, self._place, side, fitted(rect, theme.CARD_ASPECT))
        yield Button(
            Space(close).bottom(theme.BUTTON_HEIGHT),
            tr("Close"),
            theme.PRIMARY,
            key="close",
            on_click=self.back,
        )
