"""The entry for WorldWise. Each part is imported when it is wanted."""

from __future__ import annotations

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


class WorldWise(GameScreens):
    id = "worldwise"
    title = short_title = Message("WorldWise")
    tagline = Message("Bluff your way across the map")
    seats = range(2, 7)
    uses_decks = True

    def title_picture(self, size: tuple[int, int]) -> Image:
        from worldwise_wonders.art.decor.title_art import worldwise_fan

        return worldwise_fan(size)

    def restore(self, saved: SavedGame) -> AnyMatch:
        from worldwise_wonders.matches.worldwise import WorldWiseMatch
        from worldwise_wonders.storage.records.worldwise import SavedWorldWise

        assert isinstance(saved, SavedWorldWise)
        return WorldWiseMatch.restored(saved)

    def open_setup(self, screen: Screen, settings: LiveSettings, autosave: Autosave, route: ToSetUp) -> None:
        from worldwise_wonders.ui.worldwise.setup import open_setup

        open_setup(screen, settings, autosave.profiles, route.deck)

    def table(
        self, screen: Screen, settings: LiveSettings, autosave: Autosave, match: AnyMatch, *, resumed: bool
    ) -> Scene:
        from worldwise_wonders.matches.worldwise import WorldWiseMatch
        from worldwise_wonders.ui.worldwise.table import Table

        assert isinstance(match, WorldWiseMatch)
        return Table(screen, settings, autosave, match, resumed=resumed)

    def lesson(self, screen: Screen, settings: LiveSettings, autosave: Autosave) -> Scene:
        from worldwise_wonders.ui.worldwise.guided import GuidedWorldWise

        return GuidedWorldWise(screen, settings, autosave)

    def review(self, screen: Screen, match: AnyMatch) -> Scene:
        from worldwise_wonders.matches.worldwise import WorldWiseMatch
        from worldwise_wonders.ui.worldwise.review import WorldWiseReview

        assert isinstance(match, WorldWiseMatch)
        return WorldWiseReview(screen, match)
