"""The title screen."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface

from worldwise_wonders.storage.saves import list_saves
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shell.game_screens import GameScreens
from worldwise_wonders.ui.shell.routes import (
    Quit,
    Route,
    ToExplore,
    ToLesson,
    ToSave,
    ToSavedGames,
    ToSettings,
    ToSetUp,
)
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.widgets.base import Button, Label, Look, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.words import listed_briefly


@dataclass
class _Fan(Widget):
    picture: Surface | None

    def draw(self, painter: Painter, look: Look) -> None:
        painter.picture(self.picture, self.rect.move(0, -6 * look.hovered))


class Title(Scene):
    def __init__(self, screen: Screen, games: Mapping[str, GameScreens]) -> None:
        super().__init__(screen)
        self._games = games
        self.shown()

    def shown(self) -> None:
        self._saves = list_saves(self.screen.notices.add)

    def build(self, area: FRect) -> Iterator[Widget]:
        space = Space(centred(area.center, 1180, min(area.h - 36, 740)))
        yield Label(space.top(92, 0), "WorldWise Wonders", theme.LOGO, "centre")
        yield Label(
            space.top(30, 6), "Two games of geography, drawn from the real map", theme.MOTTO, "centre"
        )
        yield from self._bottom_row(space.bottom(theme.BUTTON_HEIGHT, 26))
        for game, rect in zip(self._games.values(), columns(space.rest, 2, 40), strict=True):
            tile, play = Space(rect), self._link(ToSetUp(game.id))
            name, blurb = game.title(), f"{game.tagline()} · {game.seats[0]} to {game.seats[-1]} players"
            buttons = Space(tile.bottom(54, 10).inflate(-130, 0))
            yield Label(tile.bottom(28, 0), blurb, theme.BODY.coloured(theme.MIST), "centre")
            yield Label(tile.bottom(52, 0), name, theme.TITLE, "centre")
            fan = centred(tile.rest.center, 570, 330)
            yield _Fan(fan, self._fan(game, fan), key=f"fan:{game.id}", focusable=False, on_click=play)
            learn = buttons.right(190, 10)
            yield Button(buttons.rest, "Play", theme.PRIMARY, theme.LEAD, key=game.id, on_click=play)
            hint, teach = "A short first game, with a guide", self._link(ToLesson(game.id))
            yield Button(learn, "Teach me", key=f"teach:{game.id}", hint=hint, on_click=teach)

    def _bottom_row(self, rect: FRect) -> Iterator[Widget]:
        """Settings and Quit keep their places, whether or not there is a game to go on with."""
        row = Space(rect)
        settings, leave = row.left(120, 24), row.right(120, 24)
        yield Button(settings, "Settings", key="settings", on_click=self._link(ToSettings()))
        if self._saves:
            path, saved = next(iter(self._saves.items()))
            game = self._games[saved.game].short_title()
            text = f"Continue {game}: {listed_briefly([seat.shown_name for seat in saved.seats])}"
            yield Button(row.left(480), text, theme.CHOSEN, key="continue", on_click=self._link(ToSave(path)))
            yield Button(row.left(160), "Saved games", key="saves", on_click=self._link(ToSavedGames()))
        explore = centred(row.rest.center, min(row.rest.w, 330), rect.h)
        yield Button(explore, "Explore and practise", key="explore", on_click=self._link(ToExplore()))
        yield Button(leave, "Quit", key="quit", on_click=self._link(Quit()))

    def _fan(self, game: GameScreens, rect: FRect) -> Surface | None:
        size = self.screen.painter.px_size(rect.size)
        return self.screen.pictures.picture(("fan", game.id), size, partial(game.title_picture, size))

    def _link(self, route: Route) -> Callable[[], None]:
        return partial(self.nav.go, route)
