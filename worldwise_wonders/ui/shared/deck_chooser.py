"""Choosing a deck: the world, a continent, one of the user's own, or any country on a map or by name."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from worldwise_wonders.content.decks.catalogue import deck_entries
from worldwise_wonders.content.decks.deck import Deck, load_deck
from worldwise_wonders.content.decks.deck_folders import WORLD_DECK, id_in_use, is_games_own
from worldwise_wonders.content.decks.deck_removal import reset_deck
from worldwise_wonders.content.world.facts import countries_in
from worldwise_wonders.errors import UserError
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.graphics import Graphics
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.drawing.picture_loader import to_surface
from worldwise_wonders.ui.shared.deck_opening import open_deck
from worldwise_wonders.ui.shared.deck_search import Choice, DeckSearch
from worldwise_wonders.ui.shared.dialogs import Confirm, tell
from worldwise_wonders.ui.shared.flag import flag
from worldwise_wonders.ui.shared.search_box import SearchBox
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Drawing, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.choices import Pages
from worldwise_wonders.ui.widgets.frames import page
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.words import alphabetical, isolated, tr, trc, trn

if TYPE_CHECKING:
    from PIL.Image import Image

_ROW, _ROW_GAP = 56, 6
_CORNER = 7


def contents(deck: Deck, *, briefly: bool = False) -> str:
    count, seas = len(deck.places), sum(place.kind == "sea" for place in deck.places.values())
    if seas and not briefly:
        return trn(
            "{count} place, {seas} of them water", "{count} places, {seas} of them water", count, seas=seas
        )
    return trn("{count} place", "{count} places", count)


def preview(graphics: Graphics, deck: Deck, rect: FRect) -> tuple[list[Widget], str]:
    """The deck's map, and what is wrong with the deck if that cannot be drawn."""
    size, corner = graphics.painter.px_size(rect.size), graphics.painter.px(_CORNER)

    def draw() -> Surface | str:
        from worldwise_wonders.art.decks.faces import preview_image

        try:
            return to_surface(preview_image(deck, size, corner))
        except UserError as error:
            return str(error)

    key = "deck_preview", deck.id, deck.fingerprint, rect.w // 40
    made = graphics.pictures.get(key, size, draw, size[0] * size[1])
    if isinstance(made, Surface):
        return [Drawing(rect, lambda painter, _: painter.picture(made, rect))], ""
    return [Panel(rect, theme.GLASS, None, _CORNER)], made or ""


def offer_removal(screen: Screen, deck_id: str, problem: str, then: Callable[[], object]) -> None:
    """Ask whether to remove a user's deck. Removing a rebuild of a bundled deck restores the original."""

    def remove() -> None:
        try:
            reset_deck(deck_id)
        except UserError as error:
            tell(screen, tr("That did not work"), str(error))
        then()

    if is_games_own(deck_id):
        yes, warning = tr("Use the original"), tr("The rebuilt deck is removed, but no file of your own.")
    else:
        yes, warning = (
            tr("Remove it"),
            tr("The deck's folder, with its recipe and map, moves to set-aside in your data folder."),
        )
    title = tr("This deck cannot be opened") if problem else tr("Remove this deck?")
    screen.nav.push(
        Confirm(screen, title, f"{problem}\n{warning}".strip(), yes, remove, tr("Keep it"), loses=True)
    )


def _draw_continent(deck_id: str, size: tuple[int, int], corner: int) -> "Image":
    from worldwise_wonders.art.world.continent_picture import render_continent

    return render_continent(deck_id, countries_in(load_deck(deck_id)).values(), size, corner)


def deck_button(screen: Screen, rect: FRect, shown: Deck, choose: Callable[[Deck], object]) -> Widget:
    """Names the deck whose map is shown, and opens the chooser."""
    return Button(
        rect,
        tr("Map: {deck}", deck=shown.shown_title),
        key="deck",
        hint=tr("Choose another deck’s map"),
        on_click=lambda: screen.nav.push(DeckChooser(screen, shown.id, choose)),
    )


class DeckChooser(Scene):
    def __init__(self, screen: Screen, chosen: str, choose: Callable[[Deck], object]) -> None:
        # Imported here, so that a set-up page opens without the libraries that draw maps.
        from worldwise_wonders.ui.shared.country_map import CountryMap

        super().__init__(screen)
        self._chosen, self._choose = f"deck:{chosen}", choose
        self._box, self._found = SearchBox(self._look_for), list[Choice]()
        self._pages, self.focus = Pages(), "search"
        self._look_for_decks()
        with_decks = [code for code, choice in self._search.countries.items() if choice.entry]
        self.map = CountryMap(screen, with_decks, lambda code: self._pick(self._search.countries[code]))
        # What the map lights up, and the line under it is about, while nothing is pointed at.
        self._in_view = self._search.with_key(self._chosen)

    def update(self) -> None:
        self._box.keep_focus(self)
        self._box.update()

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = page(area, tr("Choose a deck"), self.back)
        yield from frame
        side = space.right(340, 18)
        tiles, bar = (
            space.top(max(136, space.rest.h - 68 - space.rest.w * 0.53), 14),
            Space(space.bottom(44, 10)),
        )
        pointed = self._pointed()
        told = pointed or self._in_view
        self.map.chosen = told.country if told and not self.map.pointed() else None
        for cell, choice in zip(columns(tiles, len(self._continents), 10), self._continents, strict=True):
            yield from self._tile(cell, choice)
        yield from self.map.build(space.rest.inflate(-4, -4))
        if told and (pointed or told.country):
            style = theme.BODY.coloured(theme.IVORY if told.entry else theme.BRASS_LIGHT)
            yield Label(bar.rest, told.about, style, "centre", wrap=True)
        else:
            yield Label(bar.rest, tr("Or pick a country, for a deck of its provinces"), theme.MOTTO, "centre")
        yield Panel(side)
        yield from self._side(Space(side.inflate(-24, -24)))

    def _pointed(self) -> Choice | None:
        if code := self.map.pointed():
            return self._search.countries[code]
        return self._search.with_key(self.screen.controls.pointed_at(self))

    def _side(self, side: Space) -> Iterator[Widget]:
        yield self._box.field(side.top(44, 12), tr("Type a country"), self._take_first)
        listed: Sequence[Choice] = self._found if self._box.text else self._at_hand
        if self._box.text and not listed:
            text = tr("No deck or country is called “{text}”.", text=isolated(self._box.text))
            yield Label(side.top(80), text, theme.BODY, "centre", wrap=True)
        else:
            caption = trc("search results", "Found") if self._box.text else tr("Ready to play")
            yield Label(side.top(22, 6).inflate(-8, 0), caption.upper(), theme.CAPTION)
        if not (self._box.text and listed):
            text = tr(
                "Any map can be a deck: drop a shapefile, GeoJSON, GeoPackage or KML file on this window."
            )
            yield Label(side.bottom(66, 6), text, theme.NOTE, "centre", wrap=True)
        each = int((side.rest.h + _ROW_GAP) // (_ROW + _ROW_GAP))
        if len(listed) > each:
            each = int((side.rest.h - 36) // (_ROW + _ROW_GAP))
        for choice in self._pages.of(listed, each):
            yield from self._row(side.top(_ROW, _ROW_GAP), choice)
        yield from self._pages.page_buttons(side.bottom(36), len(listed), each)

    def _tile(self, cell: FRect, choice: Choice) -> Iterator[Widget]:
        space = Space(cell.inflate(-12, -12))
        name = space.bottom(28, 3)
        problem = choice.entry and choice.entry.problem
        lit = choice.key == self._chosen and not problem
        # A search may list the same deck, and a key must not be on the screen twice.
        key = f"tile:{choice.key}" if choice in self._found else choice.key
        style = theme.CHOSEN if lit else theme.PLAIN
        yield Button(cell, "", style, key=key, on_click=partial(self._pick, choice))
        if problem:
            wrong = theme.NOTE.coloured(theme.WRONG_LIGHT)
            yield Label(space.rest, tr("Cannot be opened"), wrong, "centre", wrap=True)
        else:
            yield self._continent(choice, space.rest)
        yield Label(name, choice.title, theme.NAME.coloured(style.text), "centre")

    def _row(self, rect: FRect, choice: Choice) -> Iterator[Widget]:
        entry, row = choice.entry, Space(rect.inflate(-16, -14))
        frame = row.left(56, 12)
        problem = entry.problem if entry else ""
        if choice.country:
            picture = [flag(self.screen, choice.country, frame)]
        elif choice in self._continents and not problem:
            picture = [self._continent(choice, frame)]
        else:
            picture, problem = self._preview(choice, frame)
        lit = choice is self._found[0] if self._found else choice.key == self._chosen
        style = theme.DISABLED if entry is None else theme.CHOSEN if lit and not problem else theme.PLAIN
        yield Button(rect, "", style, key=choice.key, on_click=partial(self._pick, choice))
        yield from picture
        if entry and entry.kind == "own" and not problem:
            yield Button(
                centred(row.right(32, 2).center, 32, 32),
                "×",
                theme.PAPER if lit else theme.QUIET,
                theme.LEAD,
                key=f"remove:{entry.id}",
                hint=tr("Remove this deck"),
                on_click=partial(offer_removal, self.screen, entry.id, "", self._look_for_decks),
            )
        yield Label(row.top(23, 0), isolated(choice.title), theme.STRONG.coloured(style.text))
        if problem:
            yield Label(row.rest, tr("Cannot be opened"), theme.NOTE.coloured(theme.WRONG_LIGHT))
        else:
            yield Label(
                row.rest, choice.summary, theme.NOTE.on_paper() if style is theme.CHOSEN else theme.NOTE
            )

    def _continent(self, choice: Choice, rect: FRect) -> Widget:
        assert choice.entry
        deck_id = choice.entry.id

        def paint(painter: Painter, look: Look) -> None:
            size = painter.px_size(rect.size)
            draw = partial(_draw_continent, deck_id, size, painter.px(_CORNER))
            if picture := self.screen.pictures.picture((self, deck_id, rect.w // 40), size, draw):
                painter.picture(picture, rect)
            else:
                painter.box(rect, theme.GLASS, radius=_CORNER)

        return Drawing(rect, paint)

    def _preview(self, choice: Choice, rect: FRect) -> tuple[list[Widget], str]:
        assert choice.entry
        if choice.key not in self._decks and choice.key not in self._problems:
            try:
                self._decks[choice.key] = load_deck(choice.entry.id)
            except UserError as error:
                self._problems[choice.key] = str(error)
        if choice.key in self._problems:
            return [Panel(rect, theme.GLASS, None, _CORNER)], self._problems[choice.key]
        picture, problem = preview(self.screen, self._decks[choice.key], rect)
        if problem:
            self._problems[choice.key] = problem
        return picture, problem

    def _look_for(self, text: str) -> None:
        self._found, self._pages.at = self._search.find(text), 0
        self._in_view = self._found[0] if self._found else None

    def _take_first(self) -> None:
        if self._found:
            self._pick(self._found[0])

    def _pick(self, choice: Choice) -> None:
        self._in_view = choice
        if (entry := choice.entry) is None:
            return
        if problem := entry.problem or self._problems.get(choice.key):
            offer_removal(self.screen, entry.id, problem, self._look_for_decks)
        else:
            open_deck(self.screen, entry.id, self._take)

    def _take(self, deck: Deck) -> None:
        self.nav.pop()
        self._choose(deck)

    def _look_for_decks(self) -> None:
        self._search = DeckSearch(deck_entries())
        self._decks: dict[str, Deck] = {}
        self._problems: dict[str, str] = {}
        decks = [(choice, choice.entry) for choice in self._search.decks if choice.entry]
        self._continents = [choice for choice, entry in decks if entry.kind == "countries"]
        self._continents.sort(key=lambda choice: choice.key != f"deck:{id_in_use(WORLD_DECK)}")
        self._at_hand = sorted(
            (choice for choice, entry in decks if entry.kind != "countries" and entry.ready),
            key=lambda choice: (choice.key != self._chosen, alphabetical(choice.title)),
        )
        self._found, self._in_view = self._search.find(self._box.text) if self._box.text else [], None
