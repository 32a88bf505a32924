"""Opening a deck. A country's is built first if need be, while the window goes on."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

from pygame import FRect

from worldwise_wonders.content.decks.country_decks import OLDER_NOTE, country_decks
from worldwise_wonders.content.decks.deck import Deck, load_deck, shown_title
from worldwise_wonders.content.decks.deck_folders import is_ready, on_demand_id_of
from worldwise_wonders.errors import UserError
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.shared.deck_wait import waiting_bar, warm_up
from worldwise_wonders.ui.shared.dialogs import tell
from worldwise_wonders.ui.shared.flag import flag
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Widget
from worldwise_wonders.ui.widgets.frames import dialog
from worldwise_wonders.ui.widgets.layout import centred
from worldwise_wonders.words import tr

# One build at a time, so that a country which is cancelled and picked again is not built twice.
_builder = ThreadPoolExecutor(max_workers=1, thread_name_prefix="decks")


def start_build(deck_id: str) -> Future[Deck]:
    """The only way in which the window builds a country's deck."""
    return _builder.submit(load_deck, deck_id)


def open_deck(
    screen: Screen,
    deck_id: str,
    then: Callable[[Deck], object],
    failed: Callable[[], object] = lambda: None,
) -> None:
    """Calls `then` now, or after a build, or never if the user cancels. `failed` comes before the message."""
    if is_ready(deck_id):
        _hand_over(screen, lambda: load_deck(deck_id), then, failed)
    else:
        screen.nav.push(BuildingDeck(screen, deck_id, then, failed))


def _hand_over(
    screen: Screen, load: Callable[[], Deck], then: Callable[[Deck], object], failed: Callable[[], object]
) -> None:
    try:
        deck = load()
    except UserError as error:
        failed()
        tell(screen, tr("This deck cannot be opened"), str(error))
    else:
        then(deck)


class BuildingDeck(Scene):
    is_dialog = True
    refuses_files = True

    def __init__(
        self, screen: Screen, deck_id: str, then: Callable[[Deck], object], failed: Callable[[], object]
    ) -> None:
        super().__init__(screen)
        self._country = country_decks()[on_demand_id_of(deck_id) or deck_id]
        self._title, self._then, self._failed = shown_title(deck_id, self._country.title), then, failed
        self.focus = "stop"
        self.job = start_build(deck_id)
        warm_up(self)

    def update(self) -> None:
        if self.job.done():
            self.nav.pop()
            _hand_over(self.screen, self.job.result, self._then, self._failed)

    def back(self) -> None:
        """A build that has begun is left to end, and the deck is then ready for next time."""
        self.job.cancel()
        self.nav.pop()

    def build(self, area: FRect) -> Iterator[Widget]:
        frame, space = dialog(area, 604, 334 + 50 * self._country.older)
        yield from frame
        yield flag(self.screen, self._country.country, space.top(78, 10))
        yield Label(space.top(44, 0), self._title, theme.HEADING, "centre")
        about = tr("Making its deck. This happens only once.")
        yield Label(space.top(32, 14), about, theme.BODY, "centre")
        yield from waiting_bar(self.screen, space.top(12, 12).inflate(-120, 0))
        stop = centred(space.bottom(theme.BUTTON_HEIGHT).center, 200, theme.BUTTON_HEIGHT)
        if self._country.older:
            yield Label(space.rest, OLDER_NOTE(), theme.NOTE, "centre", wrap=True)
        yield Button(stop, tr("Cancel"), key="stop", on_click=self.back)
