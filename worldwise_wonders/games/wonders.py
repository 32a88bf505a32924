"""The entry for Wonders of the World. Each part is imported when it is wanted."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from worldwise_wonders.ui.shell.game_screens import GameScreens
from worldwise_wonders.words import Message

if TYPE_CHECKING:
    from PIL.Image import Image

    from worldwise_wonders.storage.saves import SavedGame
    from worldwise_wonders.ui.shell.autosave import Autosave
    from worldwise_wonders.ui.shell.live_settings import LiveSettings
    from worldwise_wonders.ui.shell.routes import AnyMatch, ToSetUp
    from worldwise_wonders.ui.shell.scene import Scene, Screen


class Wonders(GameScreens):
    id = "wonders"
    title = Message("Wonders of the World")
    short_title = Message("Wonders")
    tagline = Message("A quiz race round the globe")
    seats = range(1, 7)

    def title_picture(self, size: tuple[int, int]) -> Image:
        from worldwise_wonders.art.decor.title_art import wonders_fan

        return wonders_fan(size)

    def restore(self, saved: SavedGame) -> AnyMatch:
        from worldwise_wonders.matches.wonders import WondersMatch
        from worldwise_wonders.storage.records.wonders import SavedWonders

        assert isinstance(saved, SavedWonders)
        return WondersMatch.restored(saved)

    def open_setup(self, screen: Screen, settings: LiveSettings, autosave: Autosave, route: ToSetUp) -> None:
        from worldwise_wonders.ui.wonders.setup import open_setup

        open_setup(screen, settings, autosave, route.file)

    def table(
        self, screen: Screen, settings: LiveSettings, autosave: Autosave, match: AnyMatch, *, resumed: bool
    ) -> Scene:
        from worldwise_wonders.matches.wonders import WondersMatch
        from worldwise_wonders.ui.wonders.table import WondersTable

        assert isinstance(match, WondersMatch)
        return WondersTable(screen, settings, autosave, match)

    def lesson(self, screen: Screen, settings: LiveSettings, autosave: Autosave) -> Scene:
        from worldwise_wonders.ui.wonders.guided import GuidedWonders

        return GuidedWonders(screen, settings, autosave)

    def review(self, screen: Screen, match: AnyMatch) -> Scene:
        from worldwise_wonders.matches.wonders import WondersMatch
        from worldwise_wonders.ui.wonders.review import WondersReview

        assert isinstance(match, WondersMatch)
        return WondersReview(screen, match)

    def opens_file(self, path: Path) -> bool:
        from worldwise_wonders.content.questions.recognising import looks_like_pack

        return looks_like_pack(path)
