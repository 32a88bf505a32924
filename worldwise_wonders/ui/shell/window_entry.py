"""What the window needs to know of a game. Importing this loads neither pygame nor any scene."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from worldwise_wonders.words import Message

if TYPE_CHECKING:
    from PIL.Image import Image

    from worldwise_wonders.learning.evidence import Reader
    from worldwise_wonders.matches.match import AnyMatch
    from worldwise_wonders.phones.handsets.handset import Handset
    from worldwise_wonders.phones.pictures import Pictures
    from worldwise_wonders.storage.saves import SavedGame
    from worldwise_wonders.ui.shell.autosave import Autosave
    from worldwise_wonders.ui.shell.live_settings import LiveSettings
    from worldwise_wonders.ui.shell.routes import ToSetUp
    from worldwise_wonders.ui.shell.scene import Scene, Screen


class WindowEntry(ABC):
    """The window's half of an entry in the table of games."""

    id: str  # Also the `name` of its matches, the `game` of its saves, and the name of its rules file.
    title: Message
    short_title: Message
    tagline: Message
    seats: range
    is_printed = False  # The printed games come first, and largest, on the title screen.
    uses_decks = False
    keeps_results = False  # Such a game needs no lesson and no review: it has `results` in their place.

    @abstractmethod
    def title_picture(self, size: tuple[int, int]) -> Image:
        """Called on the picture loader's thread."""

    @abstractmethod
    def restore(self, saved: SavedGame) -> AnyMatch:
        """Raises `UserError` if the save cannot be opened."""

    @abstractmethod
    def open_setup(self, screen: Screen, settings: LiveSettings, autosave: Autosave, route: ToSetUp) -> None:
        """Push the set-up page, and any dialog that belongs over it."""

    @abstractmethod
    def table(
        self, screen: Screen, settings: LiveSettings, autosave: Autosave, match: AnyMatch, *, resumed: bool
    ) -> Scene: ...

    @property
    def seats_with_phones(self) -> range:
        return self.seats

    @abstractmethod
    def handset(self, match: AnyMatch, pictures: Pictures) -> Handset[AnyMatch]:
        """What the game is like on a phone."""

    def lesson(self, screen: Screen, settings: LiveSettings, autosave: Autosave) -> Scene:
        """The guided first game."""
        raise NotImplementedError

    def review(self, screen: Screen, match: AnyMatch) -> Scene:
        raise NotImplementedError

    def results(self, screen: Screen) -> Scene:
        """The list of finished games."""
        raise NotImplementedError

    def evidence_reader(self) -> Reader:
        """Reads from each event of a match what it shows of the players' knowledge. By default, nothing."""
        return lambda match, event: ()

    def opens_file(self, path: Path) -> bool:
        """Whether a file dropped on the window is for this game's set-up."""
        return False


Games = Mapping[str, WindowEntry]
"""The table of games, by id."""
