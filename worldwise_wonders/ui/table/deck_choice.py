"""The deck that set-up has chosen, and its tile. Nothing here makes the window wait."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from worldwise_wonders.content.decks.country_decks import country_decks
from worldwise_wonders.content.decks.deck import FIRST_DECK, Deck, deck_ids, is_cached, load_deck, shown_title
from worldwise_wonders.content.decks.deck_folders import is_games_own, on_demand_id_of
from worldwise_wonders.errors import UserError
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.deck_chooser import DeckChooser, contents, offer_removal, preview
from worldwise_wonders.ui.shared.deck_opening import start_build
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.widgets.base import Button, Label, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.words import tr


class DeckChoice:
    """`deck` is None while a country's deck is being built."""

    def __init__(self, page: Scene, settings: LiveSettings) -> None:
        self._page, self._screen, self._settings = page, page.screen, settings
        self.deck: Deck | None = None
        self.problem = ""  # Why the deck in the settings has given way to another.
        self.map_problem = ""
        self._unbuilt = ""  # The id of a country whose build has failed. It is not tried again.
        self.refresh()

    def refresh(self) -> None:
        """Follow the settings, and the deck's files."""
        wanted = self._settings.current.deck
        if not _needs_build(wanted):
            deck, self.problem = _deck_or_another(wanted)
            self._use(deck)
        elif wanted != self._unbuilt:
            self.deck, self.problem, self.map_problem = None, "", ""
            self._changed()

    def update(self) -> None:
        if self.deck:
            return
        wanted = self._settings.current.deck
        built = self._screen.pictures.job((self._page, wanted), None, partial(_built, wanted), "aside")
        if isinstance(built, Deck):
            self._use(built)
        elif built:
            self._unbuilt, self.problem = wanted, built
            self._use(_deck_or_another(FIRST_DECK)[0])
            self._screen.notices.repeat(built)

    def report_problem(self) -> None:
        if self.problem and is_games_own(self._settings.current.deck):
            offer_removal(self._screen, self._settings.current.deck, self.problem, self.refresh)
        elif self.problem:
            self._screen.notices.add(self.problem)

    def tile(self, rect: FRect, *, low: bool = False) -> Iterator[Widget]:
        deck, nav, space = self.deck, self._page.nav, Space(rect)
        deck_id = deck.id if deck else self._settings.current.deck
        chooser = partial(DeckChooser, self._screen, deck_id, self._choose)
        yield Button(space.rest, "", key="deck", on_click=lambda: nav.push(chooser()))
        space = Space(space.rest.inflate(-24, -16 if low else -24))
        frame = space.left(150, 14)
        if deck:
            picture, self.map_problem = preview(self._screen, deck, frame)
            title, about = deck.shown_title, contents(deck, briefly=low)
        else:
            picture = [Panel(frame, theme.GLASS, None, 7)]
            title = shown_title(deck_id, country_decks()[on_demand_id_of(deck_id) or deck_id].title)
            about = tr("Unrolling the map…")
        yield from picture
        yield Label(space.top(36 if low else 40, 0), title, theme.HEADING)
        yield Label(space.bottom(28, 0), tr("Change deck  →"), theme.STRONG.coloured(theme.BRASS_LIGHT))
        yield Label(space.rest, about, theme.NOTE, wrap=True)

    def _use(self, deck: Deck) -> None:
        """A deck that has not changed is kept, with all that has been drawn of it."""
        if self.deck and (self.deck.folder, self.deck.fingerprint) == (deck.folder, deck.fingerprint):
            return
        self.deck, self.map_problem = deck, ""
        self._changed()

    def _changed(self) -> None:
        """Called when there is another deck, or none."""

    def _choose(self, deck: Deck) -> None:
        self._settings.change(deck=deck.id)
        self.problem = ""
        self._use(deck)


def _needs_build(deck_id: str) -> bool:
    country = on_demand_id_of(deck_id) or ""
    return country in country_decks() and not is_cached(country)


def _built(deck_id: str) -> Deck | str:
    try:
        return start_build(deck_id).result()
    except UserError as error:
        return str(error)


def _deck_or_another(wanted: str) -> tuple[Deck, str]:
    """The wanted deck, or another if it is gone or damaged. Also returns the wanted one's problem."""
    problems: dict[str, str] = {}
    for name in sorted(
        deck_ids(), key=lambda name: (name != wanted, name != FIRST_DECK, not is_games_own(name))
    ):
        try:
            return load_deck(name), problems.get(wanted, "")
        except UserError as error:
            problems[name] = str(error)
    cause = problems.get(wanted, tr("Install the game again."))
    raise UserError(tr("No deck can be opened. {cause}", cause=cause))
