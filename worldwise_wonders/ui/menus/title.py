"""The title screen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from pygame import FRect, Surface

from worldwise_wonders.storage.saves import list_saves
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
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
from worldwise_wonders.ui.shell.window_entry import Games, WindowEntry
from worldwise_wonders.ui.widgets.base import Button, Label, Look, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns
from worldwise_wonders.words import listed_briefly, tr

_TILE_WIDTH = 570  # With two games. More make their tiles narrower.


@dataclass
class _Fan(Widget):
    picture: Surface | None

    def draw(self, painter: Painter, look: Look) -> None:
        painter.picture(self.picture, self.rect.move(0, -6 * look.hovered))


class Title(Scene):
    def __init__(self, screen: Screen, games: Games) -> None:
        super().__init__(screen)
        self._games = games
        self.shown()

    def shown(self) -> None:
        self._saves = list_saves(self.screen.notices.add)

    def build(self, area: FRect) -> Iterator[Widget]:
        space = Space(centred(area.center, 1180, min(area.h - 36, 740)))
        count = len(self._games)
        motto = (
            tr("Two games of geography, drawn from the real map")
            if count == 2
            else tr("Games of geography, drawn from the real map")
        )
        yield Label(space.top(92, 0), tr("WorldWise Wonders"), theme.LOGO, "centre")
        yield Label(space.top(30, 6), motto, theme.MOTTO, "centre")
        yield from self._bottom_row(space.bottom(theme.BUTTON_HEIGHT, 26))
        for game, rect in zip(self._games.values(), columns(space.rest, count, 40), strict=True):
            yield from self._tile(game, rect)

    def _tile(self, game: WindowEntry, rect: FRect) -> Iterator[Widget]:
        tile, play = Space(rect), self._link(ToSetUp(game.id))
        scale = min(1, rect.w / _TILE_WIDTH)
        buttons = Space(tile.bottom(54, 10).inflate(-130 * scale, 0))
        blurb = tr(
            "{tagline} · {fewest} to {most} players",
            tagline=game.tagline(),
            fewest=game.seats[0],
            most=game.seats[-1],
        )
        yield Label(tile.bottom(28, 0), blurb, theme.BODY.coloured(theme.MIST), "centre")
        yield Label(tile.bottom(52, 0), game.title(), theme.TITLE, "centre")
        fan = centred(tile.rest.center, _TILE_WIDTH * scale, 330 * scale)
        yield _Fan(fan, self._fan(game, fan), key=f"fan:{game.id}", focusable=False, on_click=play)
        learn = buttons.right(190 * scale, 10)
        yield Button(buttons.rest, tr("Play"), theme.PRIMARY, theme.LEAD, key=game.id, on_click=play)
        hint, teach = tr("A short first game, with a guide"), self._link(ToLesson(game.id))
        yield Button(learn, tr("Teach me"), key=f"teach:{game.id}", hint=hint, on_click=teach)

    def _bottom_row(self, rect: FRect) -> Iterator[Widget]:
        """Settings and Quit keep their places, whether or not there is a game to go on with."""
        row = Space(rect)
        settings, leave = row.left(120, 24), row.right(120, 24)
        yield Button(settings, tr("Settings"), key="settings", on_click=self._link(ToSettings()))
        if self._saves:
            path, saved = next(iter(self._saves.items()))
            game = self._games[saved.game].short_title()
            names = listed_briefly([seat.shown_name for seat in saved.seats])
            text = tr("Continue {game}: {players}", game=game, players=names)
            yield Button(row.left(480), text, theme.CHOSEN, key="continue", on_click=self._link(ToSave(path)))
            yield Button(row.left(160), tr("Saved games"), key="saves", on_click=self._link(ToSavedGames()))
        explore = centred(row.rest.center, min(row.rest.w, 330), rect.h)
        yield Button(explore, tr("Explore and practise"), key="explore", on_click=self._link(ToExplore()))
        yield Button(leave, tr("Quit"), key="quit", on_click=self._link(Quit()))

    def _fan(self, game: WindowEntry, rect: FRect) -> Surface | None:
        size = self.screen.painter.px_size(rect.size)
        return self.screen.pictures.picture(("fan", game.id), size, partial(game.title_picture, size))

    def _link(self, route: Route) -> Callable[[], None]:
        return partial(self.nav.go, route)
