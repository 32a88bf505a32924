"""The title screen. Every other scene is imported when it is opened, so that the window opens at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect, Surface

from worldwise_wonders.storage.saves import list_saves
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shell.app import App
from worldwise_wonders.ui.shell.scene import Scene
from worldwise_wonders.ui.widgets.base import Button, Label, Look, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.words import listed_briefly

if TYPE_CHECKING:
    from PIL.Image import Image

_GAMES = {
    "worldwise": ("WorldWise", "Bluff your way across the map · 2 to 6 players"),
    "wonders": ("Wonders of the World", "A quiz race round the globe · 1 to 6 players"),
}


@dataclass
class _Fan(Widget):
    picture: Surface | None

    def draw(self, painter: Painter, look: Look) -> None:
        painter.picture(self.picture, self.rect.move(0, -6 * look.hovered))


class Title(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saves = list_saves(app.notices.add)

    def shown(self) -> None:
        self._saves = list_saves(self.app.notices.add)

    def build(self, area: FRect) -> Iterator[Widget]:
        space = Space(centred(area.center, 1180, min(area.h - 36, 740)))
        yield Label(space.top(92, 0), "WorldWise Wonders", theme.LOGO, "centre")
        yield Label(
            space.top(30, 6), "Two games of geography, drawn from the real map", theme.MOTTO, "centre"
        )
        yield from self._bottom_row(space.bottom(theme.BUTTON_HEIGHT, 26))
        for (game, (name, blurb)), rect in zip(_GAMES.items(), columns(space.rest, 2, 40), strict=True):
            tile, play = Space(rect), partial(self._set_up, game)
            buttons = Space(tile.bottom(54, 10).inflate(-130, 0))
            yield Label(tile.bottom(28, 0), blurb, theme.BODY.coloured(theme.MIST), "centre")
            yield Label(tile.bottom(52, 0), name, theme.TITLE, "centre")
            fan = centred(tile.rest.center, 570, 330)
            yield _Fan(fan, self._fan(game, fan), key=f"fan:{game}", focusable=False, on_click=play)
            learn = buttons.right(190, 10)
            yield Button(buttons.rest, "Play", theme.PRIMARY, theme.LEAD, key=game, on_click=play)
            hint, teach = "A short first game, with a guide", partial(self._teach, game)
            yield Button(learn, "Teach me", key=f"teach:{game}", hint=hint, on_click=teach)

    def _bottom_row(self, rect: FRect) -> Iterator[Widget]:
        """Settings and Quit keep their places, whether or not there is a game to go on with."""
        row = Space(rect)
        settings, leave = row.left(120, 24), row.right(120, 24)
        yield Button(settings, "Settings", key="settings", on_click=self._settings)
        if self._saves:
            saved = next(iter(self._saves.values()))
            game = "WorldWise" if saved.is_worldwise else "Wonders"
            text = f"Continue {game}: {listed_briefly([seat.shown_name for seat in saved.seats])}"
            yield Button(row.left(480), text, theme.CHOSEN, key="continue", on_click=self._continue)
            yield Button(row.left(160), "Saved games", key="saves", on_click=self._list_saves)
        explore = centred(row.rest.center, min(row.rest.w, 330), rect.h)
        yield Button(explore, "Explore and practise", key="explore", on_click=self._explore)
        yield Button(leave, "Quit", key="quit", on_click=self.app.quit)

    def _fan(self, game: str, rect: FRect) -> Surface | None:
        size = self.app.painter.px_size(rect.size)

        def draw() -> "Image":
            from worldwise_wonders.art.decor import title_art

            return title_art.worldwise_fan(size) if game == "worldwise" else title_art.wonders_fan(size)

        return self.app.pictures.picture(("fan", game), size, draw)

    def _set_up(self, game: str) -> None:
        if game == "worldwise":
            from worldwise_wonders.ui.worldwise.setup import open_setup as open_worldwise

            open_worldwise(self.app)
        else:
            from worldwise_wonders.ui.wonders.setup import open_setup as open_wonders

            open_wonders(self.app)

    def _teach(self, game: str) -> None:
        if game == "worldwise":
            from worldwise_wonders.ui.tutorial.worldwise_table import GuidedWorldWise

            self.app.go_to(GuidedWorldWise(self.app))
        else:
            from worldwise_wonders.ui.tutorial.wonders_table import GuidedWonders

            self.app.go_to(GuidedWonders(self.app))

    def _explore(self) -> None:
        from worldwise_wonders.ui.learning.hub import Hub

        self.app.push(Hub(self.app))

    def _continue(self) -> None:
        from worldwise_wonders.ui.menus.saved_games import resume

        resume(self.app, next(iter(self._saves)))

    def _list_saves(self) -> None:
        from worldwise_wonders.ui.menus.saved_games import SavedGames

        self.app.push(SavedGames(self.app))

    def _settings(self) -> None:
        from worldwise_wonders.ui.menus.settings_scene import SettingsDialog

        self.app.push(SettingsDialog(self.app))
