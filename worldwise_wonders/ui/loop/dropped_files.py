"""A file dropped on the window: a game opens it if it can, or else it is taken for a map."""

from collections.abc import Sequence
from pathlib import Path

from worldwise_wonders.ui.shell.game_screens import GameScreens
from worldwise_wonders.ui.shell.routes import ToMapImport, ToSetUp, ToTitle
from worldwise_wonders.ui.shell.scene import Screen

_SHAPEFILE_COMPANIONS = (".dbf", ".shx", ".prj", ".cpg", ".sbn", ".sbx", ".qix", ".qmd")


def open_dropped(screen: Screen, games: Sequence[GameScreens], paths: list[Path]) -> None:
    """All the files of a shapefile may be dropped together."""
    from worldwise_wonders.content.questions.recognising import looks_like_recipe

    path = min(paths, key=lambda path: path.suffix.lower() in _SHAPEFILE_COMPANIONS)
    if looks_like_recipe(path):
        screen.notices.repeat(
            "That is a deck’s recipe. To make its deck, give it to the command worldwise-wonders build."
        )
        return
    screen.nav.go(ToTitle())
    game = next((game for game in games if game.opens_file(path)), None)
    screen.nav.go(ToSetUp(game.id, file=path) if game else ToMapImport(path))
