"""Turns routes into scenes. An area is imported on its first visit, so that the window opens at once."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, assert_never

from worldwise_wonders.errors import UserError
from worldwise_wonders.storage.saves import keep_original, read_save
from worldwise_wonders.ui.loop.scene_stack import SceneStack
from worldwise_wonders.ui.menus.title import Title
from worldwise_wonders.ui.shared.language_dialog import LanguageDialog
from worldwise_wonders.ui.shell import routes
from worldwise_wonders.ui.shell.autosave import Autosave
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Scene, Screen
from worldwise_wonders.ui.shell.window_entry import Games
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from worldwise_wonders.matches.match import AnyMatch


class Router:
    def __init__(
        self,
        games: Games,
        screen: Screen,
        stack: SceneStack,
        settings: LiveSettings,
        autosave: Autosave,
        stop: Callable[[], None],
    ) -> None:
        self._games = games
        self._screen, self._stack, self._settings, self._autosave = screen, stack, settings, autosave
        self._stop = stop
        self._quit_question: Scene | None = None

    def follow(self, route: routes.Route) -> None:
        screen, stack, settings, autosave = self._screen, self._stack, self._settings, self._autosave
        match route:
            case routes.ToTitle():
                if stack.scenes:
                    stack.pop_to_title()
                else:
                    stack.push(Title(screen, self._games))
            case routes.ToSettings():
                from worldwise_wonders.ui.shared.settings_dialog import SettingsDialog

                stack.push(SettingsDialog(screen, settings))
            case routes.ToAbout():
                from worldwise_wonders.ui.menus.about import About

                stack.push(About(screen))
            case routes.ToLanguage():
                stack.push(LanguageDialog(screen, settings))
            case routes.ToSavedGames():
                from worldwise_wonders.ui.menus.saved_games import SavedGames

                stack.push(SavedGames(screen, autosave, self._games))
            case routes.ToExplore(name):
                from worldwise_wonders.ui.learning.hub import Hub

                stack.push(hub := Hub(screen, settings, autosave.profiles, list(self._games.values())))
                if name and (profile := autosave.profiles.profile_set.named(name)):
                    hub.practise(profile)
            case routes.ToMapImport(path):
                from worldwise_wonders.ui.importing.map_import import MapImport

                stack.push(MapImport(screen, path))
            case routes.ToSetUp():
                self._set_up(route)
            case routes.ToDeck(deck):
                game = next(game for game in self._games.values() if game.uses_decks)
                self._set_up(routes.ToSetUp(game.id, deck=deck))
            case routes.ToTable(match):
                self.open_table(match, self.table(match))
            case routes.ToSave(path):
                self._resume(path)
            case routes.ToLesson(game_id):
                stack.reset_to(self._games[game_id].lesson(screen, settings, autosave))
            case routes.ToReview(match):
                stack.push(self._games[match.name].review(screen, match))
            case routes.ToResults(game_id):
                stack.push(self._games[game_id].results(screen))
            case routes.ToPrint(jobs):
                from worldwise_wonders.ui.shared.print_dialog import PrintDialog

                stack.push(PrintDialog(screen, settings, jobs))
            case routes.ToPhones():
                from worldwise_wonders.ui.shared.room_dialog import show_room

                show_room(screen, route)
            case routes.Quit():
                self._quit()
            case _:
                assert_never(route)

    def table(self, match: "AnyMatch", *, resumed: bool = False) -> Scene:
        game = self._games[match.name]
        return game.table(self._screen, self._settings, self._autosave, match, resumed=resumed)

    def open_table(self, match: "AnyMatch", table: Scene, path: Path | None = None) -> None:
        """Show the table, and save its match from now on: in `path` if it came from there."""
        from worldwise_wonders.learning.record import profiles_at
        from worldwise_wonders.storage.profiles import shared_display

        self._autosave.keep(match, path)
        self._stack.reset_to(table)
        players = profiles_at(match, self._autosave.profiles.profile_set)
        self._settings.borrow(**shared_display(profile.display for profile in players))

    def _set_up(self, route: routes.ToSetUp) -> None:
        from worldwise_wonders.ui.table.setup_page import SetupPage

        self._games[route.game].open_setup(self._screen, self._settings, self._autosave, route)
        if route.opponent is not None and isinstance(page := self._stack.top, SetupPage):
            page.players.offer_opponent(route.opponent)

    def _resume(self, path: Path) -> None:
        from worldwise_wonders.ui.shared.dialogs import tell

        try:
            # Read afresh: another window may have played on since the list was made.
            saved = read_save(path)
            if saved is None:
                raise UserError(tr("It has been finished or deleted in another window."))
            match = self._games[saved.game].restore(saved)
            table = self.table(match, resumed=True)
            if not match.replayed:
                aside = keep_original(path)
                self._screen.notices.add(
                    tr(
                        "This game goes on where it stood, but its log and review begin here. "
                        "The save as it was has been set aside as {file}",
                        file=aside,
                    )
                )
        except UserError as error:
            tell(self._screen, tr("That game cannot be opened"), str(error))
            return
        self.open_table(match, table, path)
        self._screen.phones.reopen(match.room)

    def _quit(self) -> None:
        from worldwise_wonders.ui.shared.dialogs import Confirm

        if not (trouble := self._autosave.check_all()):
            self._stop()
        elif self._quit_question not in self._stack.scenes:  # A click on the window's cross sends two events.
            self._quit_question = Confirm(
                self._screen,
                tr("Quit without saving?"),
                trouble,
                tr("Quit"),
                self._stop,
                tr("Stay"),
                loses=True,
            )
            self._stack.push(self._quit_question)
