"""The title screen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect, Surface

from worldwise_wonders.storage.saves import list_saves
from worldwise_wonders.ui import theme
from worldwise_wonders.ui.drawing.painter import Painter
from worldwise_wonders.ui.shared.language_dialog import language_button
from worldwise_wonders.ui.shared.phone_signs import room_button
from worldwise_wonders.ui.shell.routes import (
    Quit,
    Route,
    ToAbout,
    ToExplore,
    ToLanguage,
    ToLesson,
    ToResults,
    ToSave,
    ToSavedGames,
    ToSettings,
    ToSetUp,
)
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.shell.window_entry import Games, WindowEntry
from worldwise_wonders.ui.widgets.base import Button, Label, Look, Panel, Widget
from worldwise_wonders.ui.widgets.layout import Space, centred, columns, rows
from worldwise_wonders.words import listed_briefly, tr

_TILE_WIDTH = 570  # At most.
_SHELF_WIDTH, _SMALL_HEIGHT = 356, 216  # For the games that were never printed.
_FAN_REACH = 1.07  # A fan's picture has clear margins, which may reach into the gap between tiles.


@dataclass
class _Fan(Widget):
    picture: Surface | None

    def draw(self, painter: Painter, look: Look) -> None:
        painter.picture(self.picture, self.rect.move(0, -6 * look.hovered))


def _players(game: WindowEntry) -> str:
    return tr("{fewest} to {most} players", fewest=game.seats[0], most=game.seats_with_phones[-1])


class Title(Scene):
    def __init__(self, screen: Screen, games: Games) -> None:
        super().__init__(screen)
        self._games = games
        self.shown()

    def shown(self) -> None:
        self._saves = list_saves(self.screen.notices.add)

    def build(self, area: FRect) -> Iterator[Widget]:
        space = Space(centred(area.center, 1220, min(area.h - 36, 740)))
        motto = tr("Games of geography, drawn from the real map")
        yield Label(space.top(92, 0).inflate(-320, 0), tr("WorldWise Wonders"), theme.LOGO, "centre")
        yield Label(space.top(30, 6), motto, theme.MOTTO, "centre")
        yield from self._bottom_row(space.bottom(theme.BUTTON_HEIGHT, 26))
        printed = [game for game in self._games.values() if game.is_printed]
        others = [game for game in self._games.values() if not game.is_printed]
        shelf = space.right(_SHELF_WIDTH, 30)
        for game, rect in zip(printed, columns(space.rest, len(printed), 30), strict=True):
            yield from self._tile(game, rect)
        shelf = centred(shelf.center, shelf.w, min(shelf.h, len(others) * _SMALL_HEIGHT))
        for game, rect in zip(others, rows(shelf, len(others), 16), strict=True):
            yield from self._small_tile(game, rect)

    def _tile(self, game: WindowEntry, rect: FRect) -> Iterator[Widget]:
        scale = min(1, rect.w / _TILE_WIDTH)
        fan_height = 330 * min(1, scale * _FAN_REACH)
        tile = Space(centred(rect.center, rect.w, min(rect.h, fan_height + 190)))
        buttons = Space(tile.bottom(54, 14).inflate(-100 * scale, 0))
        yield Label(tile.bottom(24, 0), _players(game), theme.NOTE, "centre")
        yield Label(tile.bottom(28, 0), game.tagline(), theme.BODY.coloured(theme.MIST), "centre")
        yield Label(tile.bottom(52, 0), game.title(), replace(theme.TITLE, size=36), "centre")
        yield self._fan(game, centred(tile.rest.center, fan_height * _TILE_WIDTH / 330, fan_height))
        yield from self._buttons(game, buttons, 210 * scale)

    def _small_tile(self, game: WindowEntry, rect: FRect) -> Iterator[Widget]:
        yield Panel(rect, theme.GLASS, None)
        tile = Space(rect.inflate(-32, -28))
        buttons = Space(tile.bottom(theme.BUTTON_HEIGHT, 8))
        scale = min(1, tile.rest.h / 96)
        yield self._fan(game, centred(tile.left(154 * scale, 14).center, 166 * scale, 96 * scale))
        words = Space(centred(tile.rest.center, tile.rest.w, min(tile.rest.h, 112)))
        yield Label(words.top(38, 0), game.title(), replace(theme.TITLE, size=30))
        yield Label(words.bottom(24, 0), _players(game), theme.NOTE)
        yield Label(words.rest, game.tagline(), theme.NOTE.coloured(theme.IVORY), wrap=True)
        yield from self._buttons(game, buttons, 150)

    def _buttons(self, game: WindowEntry, row: Space, learn_width: float) -> Iterator[Widget]:
        learn, play = row.right(learn_width, 10), self._link(ToSetUp(game.id))
        yield Button(row.rest, tr("Play"), theme.PRIMARY, theme.LEAD, key=game.id, on_click=play)
        if game.keeps_results:
            yield Button(
                learn, tr("Results"), key=f"results:{game.id}", on_click=self._link(ToResults(game.id))
            )
        else:
            hint, teach = tr("A short first game, with a guide"), self._link(ToLesson(game.id))
            yield Button(learn, tr("Teach me"), key=f"teach:{game.id}", hint=hint, on_click=teach)

    def _bottom_row(self, rect: FRect) -> Iterator[Widget]:
        """Settings and Quit keep their places, whether or not there is a game to go on with."""
        row = Space(rect)
        settings, leave = row.left(150, 24), row.right(120, 24)
        yield Button(settings, tr("Settings"), key="settings", on_click=self._link(ToSettings()))
        top = Space(FRect(rect.left, self.screen.painter.area.top + 20, rect.w, rect.h))
        yield from language_button(top.left(150), self._link(ToLanguage()))
        if self._saves:
            path, saved = next(iter(self._saves.items()))
            game = self._games[saved.game].short_title()
            names = listed_briefly([seat.shown_name for seat in saved.seats])
            text = tr("Continue {game}: {players}", game=game, players=names)
            yield Button(row.left(480), text, theme.CHOSEN, key="continue", on_click=self._link(ToSave(path)))
            yield Button(row.left(160), tr("Saved games"), key="saves", on_click=self._link(ToSavedGames()))
        corner = top.right(120)
        yield Button(corner, tr("About"), key="about", on_click=self._link(ToAbout()))
        if self.screen.phones.room:
            yield room_button(self.screen, FRect(corner.right - 130, corner.bottom + 10, 130, corner.h))
        explore = centred(row.rest.center, min(row.rest.w, 330), rect.h)
        yield Button(explore, tr("Explore and practise"), key="explore", on_click=self._link(ToExplore()))
        yield Button(leave, tr("Quit"), key="quit", on_click=self._link(Quit()))

    def _fan(self, game: WindowEntry, rect: FRect) -> Widget:
        size = self.screen.painter.px_size(rect.size)
        picture = self.screen.pictures.picture(("fan", game.id), size, partial(game.title_picture, size))
        return _Fan(
            rect, picture, key=f"fan:{game.id}", focusable=False, on_click=self._link(ToSetUp(game.id))
        )

    def _link(self, route: Route) -> Callable[[], None]:
        return partial(self.nav.go, route)
