"""A file dropped on the window: a game opens it if it can, or else it is taken for a map."""

from pathlib import Path

from worldwise_wonders.ui.shell.routes import ToMapImport, ToSetUp, ToTitle
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.shell.window_entry import Games
from worldwise_wonders.words import tr

_SHAPEFILE_COMPANIONS = (".dbf", ".shx", ".prj", ".cpg", ".sbn", ".sbx", ".qix", ".qmd")


def open_dropped(screen: Screen, games: Games, paths: list[Path]) -> None:
    """All the files of a shapefile may be dropped together."""
    from worldwise_wonders.content.questions.recognising import looks_like_recipe

    path = min(paths, key=lambda path: path.suffix.lower() in _SHAPEFILE_COMPANIONS)
    if looks_like_recipe(path):
        screen.notices.repeat(
            tr("That is a deck’s recipe. To make its deck, give it to the command worldwise-wonders build.")
        )
        return
    screen.nav.go(ToTitle())
    game = next((game for game in games.values() if game.opens_file(path)), None)
    screen.nav.go(ToSetUp(game.id, file=path) if game else ToMapImport(path))
