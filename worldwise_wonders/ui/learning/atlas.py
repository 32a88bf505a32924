"""The atlas: any place of any deck, its card, its facts, and what it touches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.deck_folders import WORLD_DECK, built_in_id
from worldwise_wonders.content.world.facts import countries_in, is_of_provinces
from worldwise_wonders.learning.atlas_search import AtlasSearch, Fit, Hit
from worldwise_wonders.learning.library import Library
from worldwise_wonders.learning.place_facts import PlaceFacts, country_facts, province_facts
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.learning.deck_view import DeckView
from worldwise_wonders.ui.learning.fact_sheet import fact_rows, headline
from worldwise_wonders.ui.shared.card_art import CardArt, Side, card_widget
from worldwise_wonders.ui.shared.deck_chooser import deck_button
from worldwise_wonders.ui.shared.print_jobs import deck_jobs, print_button
from worldwise_wonders.ui.shared.search_box import SearchBox
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.frames import corner, page, sheet
from worldwise_wonders.ui.widgets.layout import Space, centred, columns, fitted
from worldwise_wonders.words import alphabetical, isolated, tr, trc, trn

_SIDES: tuple[Side, Side] = ("playing", "reference")
_WATER = replace(theme.PAPER, fill=theme.SEA)
_LINK_HEIGHT, _LINK_GAP = 32, 5


@dataclass(frozen=True)
class _Link:
    place: str
    text: str
    deck: Deck


class AtlasPage(Scene):
    def __init__(self, screen: Screen, library: Library) -> None:
        super().__init__(screen)
        self._library = library
        self._pages = Pages()
        self._box = SearchBox(self._look_for)
        self._searches: dict[Deck, AtlasSearch] = {}
        self._open(library.first_deck)

    @property
    def chosen(self) -> str | None:
        return self.view.chosen

    def shown(self) -> None:
        if not self._library.deck(self.deck.lasting_id):  # It has been removed in the chooser.
            self._open(self._library.first_deck)

    def update(self) -> None:
        self._box.keep_focus(self)
        self._box.update()
        if self.view.map:  # They are slow to make, so they are made before the first letter is typed.
            self.screen.pictures.job((self, "searches"), self.deck, self._prepare_searches)

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Atlas"), self.back)
        yield from frame
        yield print_button(self.screen, corner(area), lambda: deck_jobs(self.deck)[::-1])
        panel = space.right(452, 18)
        bar = Space(space.bottom(40, 12))
        decks = deck_button(self.screen, bar.right(280), self.deck, self._open)
        self.view.facts = self._facts(self.chosen) if self.chosen else PlaceFacts()
        yield from self.view.build(space.rest.inflate(-4, -4), bar)
        yield decks
        yield Panel(panel)
        side = Space(panel.inflate(-28, -28))
        row = Space(side.top(42, 10))
        everything = row.right(120) if self.chosen or self._box.text else None
        hint = tr("Find a place or a capital") if self._countries else tr("Find a place")
        yield self._box.field(row.rest, hint, self._take_first)
        if everything:
            yield Button(everything, tr("All places"), key="all", on_click=self._clear)
        if self._box.text:
            yield from self._results(side)
        elif self.chosen:
            yield from self._details(side, self.chosen, self.view.facts)
        else:
            if self.deck.note:
                yield Label(side.bottom(44), self.deck.note, theme.NOTE, wrap=True)
            caption = trn(
                "{count} place · pick one here or on the map",
                "{count} places · pick one here or on the map",
                len(self._index),
            )
            yield from self._listing(side, caption, self._index)

    def _facts(self, place: str) -> PlaceFacts:
        if place not in self._known_facts:
            if place in self._countries:
                self._known_facts[place] = country_facts(self._countries[place], self._library)
            elif found := self.screen.pictures.job(
                (self, self.deck, place), None, partial(province_facts, self.deck, place, self._library)
            ):
                self._known_facts[place] = found
        return self._known_facts.get(place, PlaceFacts())

    def _results(self, side: Space) -> Iterator[Widget]:
        best = self._best_hit()
        if best and best.deck is self.deck:
            caption = trc("search results", "Found")
        elif best:
            caption = tr("Found on the world map")
        else:
            caption = tr("This deck has no card for “{text}”", text=isolated(self._box.text))
        yield from self._listing(side, caption, list(map(_link_to_hit, self._found)))

    def _details(self, side: Space, place: str, facts: PlaceFacts) -> Iterator[Widget]:
        places, name = self.deck.places, self.deck.name_of(place)
        # Where there may be more to tell, the cards make room for it.
        if facts.country or (self._is_of_provinces and places[place].kind != "sea"):
            head = Space(side.top(84, 6))
            cards = columns(head.right(128, 8), 2, 8)
            yield from headline(self.screen, head.rest, name, facts)
        else:
            cards = columns(side.top(290, 2), 2, 12)
        for rect, face in zip(cards, _SIDES, strict=True):
            card = card_widget(self._art, place, face, fitted(rect, theme.CARD_ASPECT))
            card.key, card.hint = f"card:{face}", tr("Look closer")
            card.on_click = lambda: self.nav.push(BothSides(self.screen, self._art, place))
            yield card
        yield from fact_rows(self.screen, side, facts)
        touching = sorted(self.deck.graph[place], key=lambda it: (places[it].kind, self._sort_key(it)))
        links = [_Link(it, self.deck.name_of(it), self.deck) for it in touching]
        links += [
            _Link(it, f"({self.deck.name_of(it)})", self.deck) for it in places[place].cardless_neighbours
        ]
        named = self.deck.in_sentence(place)
        # Translators: the heading over a list of the place's neighbours.
        caption = (
            tr("{place:The} touches", place=named)
            if links
            else tr("{place:The} touches no card", place=named)
        )
        yield from self._listing(side, caption, links)

    def _sort_key(self, place: str) -> tuple[str, str]:
        return alphabetical(self.deck.name_of(place))

    def _listing(self, side: Space, caption: str, links: Sequence[_Link]) -> Iterator[Widget]:
        yield Label(side.top(24, 6), caption.upper(), theme.CAPTION)
        lines = self._lines(links, side.rest.w)
        room = int((side.rest.h + _LINK_GAP) // (_LINK_HEIGHT + _LINK_GAP))
        room -= len(lines) > room
        for line in self._pages.of(lines, room):
            row = Space(side.top(_LINK_HEIGHT, _LINK_GAP))
            for link, width in line:
                yield self._button(row.left(width, _LINK_GAP), link)
        yield from self._pages.page_buttons(side.bottom(_LINK_HEIGHT), len(lines), room)

    def _lines(self, links: Sequence[_Link], room: float) -> list[list[tuple[_Link, float]]]:
        """Wrap the links into lines `room` wide. Each comes with its button's width."""
        lines: list[list[tuple[_Link, float]]] = []
        left = 0.0
        for link in links:
            width = min(room, self.screen.painter.text_width(link.text, theme.NOTE) + 26)
            if width > left:
                lines.append([])
                left = room
            lines[-1].append((link, width))
            left -= width + _LINK_GAP
        return lines

    def _button(self, rect: FRect, link: _Link) -> Widget:
        card = link.deck.places.get(link.place)
        return Button(
            rect,
            link.text,
            _WATER if card and card.kind == "sea" else theme.PAPER,
            theme.NOTE,
            key=f"place:{link.place}",
            disabled=None
            if card
            else tr("{place:The} has no card in this deck.", place=link.deck.in_sentence(link.place)),
            on_click=partial(self._go_to, link.deck, link.place),
        )

    def _open(self, deck: Deck) -> None:
        self._library.keep(deck.lasting_id, deck)
        self.deck, self._art = deck, CardArt(self.screen, deck)
        self.view = DeckView(self.screen, deck, self._pick_on_map)
        self._countries = countries_in(deck)
        self._is_of_provinces, self._known_facts = is_of_provinces(deck), dict[str, PlaceFacts]()
        self._index = [_Link(it, deck.name_of(it), deck) for it in sorted(deck.places, key=self._sort_key)]
        self._clear()

    def _clear(self) -> None:
        self._choose(None)
        self.focus = "search"

    def _choose(self, place: str | None) -> None:
        self.view.chosen, self._pages.at = place, 0
        self._found: list[Hit] = []
        self._box.clear()

    def _pick_on_map(self, place: str) -> None:
        self._choose(place)
        if self.view.shows_whole_world:  # Most places are specks there.
            self.view.visit(place)

    def _go_to(self, deck: Deck, place: str) -> None:
        if deck is not self.deck:
            self._open(deck)
        self._choose(place)
        self.view.visit(place)
        if self.focus != "search":
            self.focus = "card:reference"

    def _find(self, text: str) -> list[Hit]:
        """A country or a capital that this deck lacks is looked for in the world's."""
        here = self._search_in(self.deck).find(text)
        if not self._world or (here and here[0].fit <= Fit.BEGINNING):
            return here
        there = self._search_in(self._world).find(text)
        return there if there and (not here or there[0].fit < here[0].fit) else here

    @property
    def _world(self) -> Deck | None:
        return self._library.deck(built_in_id(WORLD_DECK))

    def _search_in(self, deck: Deck) -> AtlasSearch:
        if deck not in self._searches:
            self._searches[deck] = AtlasSearch(deck)
        return self._searches[deck]

    def _prepare_searches(self) -> None:
        for deck in filter(None, (self.deck, self._world)):
            self._search_in(deck)

    def _look_for(self, text: str) -> None:
        self._found, self._pages.at = self._find(text) if text else [], 0

    def _take_first(self) -> None:
        if hit := self._best_hit():
            self._go_to(hit.deck, hit.place)

    def _best_hit(self) -> Hit | None:
        return self._found[0] if self._found and self._found[0].fit is not Fit.NAMESAKE else None


def _link_to_hit(hit: Hit) -> _Link:
    name = hit.deck.name_of(hit.place)
    if hit.capital:
        name = tr("{city}, {country}", city=hit.capital.with_role, country=name)
    return _Link(hit.place, name, hit.deck)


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
