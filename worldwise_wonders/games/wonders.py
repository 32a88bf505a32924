"""The entry for Wonders of the World. Each part is imported when it is wanted."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from worldwise_wonders.errors import UserError
from worldwise_wonders.games.entry import GameEntry, Simulation
from worldwise_wonders.games.flags import Flags, Note
from worldwise_wonders.rules.wonders.state import MAX_PLAYERS
from worldwise_wonders.words import Message, tr, trc

if TYPE_CHECKING:
    from PIL.Image import Image

    from worldwise_wonders.art.printing.document import Paper, Printout, Progress
    from worldwise_wonders.learning.evidence import Reader
    from worldwise_wonders.matches.match import AnyMatch
    from worldwise_wonders.phones.handsets.handset import Handset
    from worldwise_wonders.phones.pictures import Pictures
    from worldwise_wonders.storage.saves import SavedGame
    from worldwise_wonders.ui.shell.autosave import Autosave
    from worldwise_wonders.ui.shell.live_settings import LiveSettings
    from worldwise_wonders.ui.shell.routes import ToSetUp
    from worldwise_wonders.ui.shell.scene import Scene, Screen


class Wonders(GameEntry):
    id = "wonders"
    is_printed = True
    # Not a message: a command's help.
    yardsticks = "a model of a child, teen or adult, or a share of right answers such as 60%"
    title = Message("Wonders of the World")
    short_title = Message("Wonders")
    tagline = Message("A quiz race round the globe")
    seats = range(1, MAX_PLAYERS + 1)
    play_flags = ("--pack", "--mix", "--encoding")
    print_flags = (*play_flags, "--cards-only")
    simulate_flags = ("--preset",)

    def title_picture(self, size: tuple[int, int]) -> Image:
        from worldwise_wonders.art.decor.title_art import wonders_fan

        return wonders_fan(size)

    def restore(self, saved: SavedGame) -> AnyMatch:
        from worldwise_wonders.matches.wonders.match import WondersMatch
        from worldwise_wonders.storage.records.wonders import SavedWonders

        assert isinstance(saved, SavedWonders)
        return WondersMatch.restored(saved)

    def open_setup(self, screen: Screen, settings: LiveSettings, autosave: Autosave, route: ToSetUp) -> None:
        from worldwise_wonders.ui.wonders.setup import open_setup

        open_setup(self, screen, settings, autosave, route.file)

    def handset(self, match: AnyMatch, pictures: Pictures) -> Handset[AnyMatch]:
        from worldwise_wonders.matches.wonders.match import WondersMatch
        from worldwise_wonders.phones.handsets.wonders import WondersHandset

        assert isinstance(match, WondersMatch)
        return WondersHandset(match, pictures)

    def table(
        self, screen: Screen, settings: LiveSettings, autosave: Autosave, match: AnyMatch, *, resumed: bool
    ) -> Scene:
        from worldwise_wonders.matches.wonders.match import WondersMatch
        from worldwise_wonders.ui.wonders.table import WondersTable

        assert isinstance(match, WondersMatch)
        return WondersTable(screen, settings, autosave, match)

    def lesson(self, screen: Screen, settings: LiveSettings, autosave: Autosave) -> Scene:
        from worldwise_wonders.matches.wonders.lesson import lesson
        from worldwise_wonders.ui.wonders.guide import WondersGuide
        from worldwise_wonders.ui.wonders.table import WondersTable

        table = WondersTable(screen, settings, autosave, lesson())
        table.guide = WondersGuide(table)
        return table

    def review(self, screen: Screen, match: AnyMatch) -> Scene:
        from worldwise_wonders.matches.wonders.match import WondersMatch
        from worldwise_wonders.ui.wonders.review import WondersReview

        assert isinstance(match, WondersMatch)
        return WondersReview(screen, match)

    def opens_file(self, path: Path) -> bool:
        from worldwise_wonders.content.questions.recognising import looks_like_pack
        from worldwise_wonders.content.quiz.reader import is_quiz_file

        return looks_like_pack(path) and not is_quiz_file(path)

    def evidence_reader(self) -> Reader:
        from worldwise_wonders.learning.wonders_evidence import wonders_evidence

        return wonders_evidence

    def new_match(self, names: list[str], flags: Flags, seed: int | None, note: Note) -> AnyMatch:
        from worldwise_wonders.content.world.board import load_board
        from worldwise_wonders.matches.seating import seats_named
        from worldwise_wonders.matches.wonders.match import WondersMatch
        from worldwise_wonders.rules.wonders.options import Options

        pack = flags.open_pack(note)
        if pack.path and flags.encoding:
            _remember_encoding(pack.path, flags.encoding, note)
        return WondersMatch.new(pack, load_board(), seats_named(names, self.seats), Options(), seed)

    def simulate(
        self, players: list[str], games: int, flags: Flags, seed: int, after_game: Callable[[], object]
    ) -> Simulation:
        from worldwise_wonders.matches.wonders.simulation import simulate_table
        from worldwise_wonders.rules.wonders.options import FAMILY, Options
        from worldwise_wonders.rules.wonders.track import Continent

        presets = {"rulebook": Options(), "family": FAMILY}
        if (options := presets.get((flags.preset or "rulebook").casefold())) is None:
            raise UserError(
                tr(
                    "There is no preset {preset}. Choose from: {presets}.",
                    preset=repr(flags.preset),
                    presets=", ".join(presets),
                )
            )
        figures = simulate_table(players, options, games, seed, after_game)
        totals = [
            (tr("Median turns"), f"{figures.median_turns:g}"),
            (tr("Median rounds"), f"{figures.median_rounds:g}"),
        ]
        headings = trc("the continent where a player starts", "Start"), tr("Players who won from it")
        rates = [(Continent(start).text, f"{rate:.1%}") for start, rate in figures.win_rate_by_start.items()]
        return Simulation(asdict(figures), totals, [headings, *rates])

    def print_kit(
        self, flags: Flags, paper: Paper, note: Note, seed: int | None = None
    ) -> Callable[[Progress], Printout]:
        from worldwise_wonders.art.printing.wonders_kit import print_wonder_cards, print_wonders
        from worldwise_wonders.content.world.board import load_board

        pack = flags.open_pack(note).boxed()
        return (
            partial(print_wonder_cards, pack, paper)
            if flags.cards_only
            else partial(print_wonders, pack, load_board(), paper)
        )


def _remember_encoding(pack: Path, encoding: str, note: Note) -> None:
    """The saved game will read the pack again, for corrections."""
    from worldwise_wonders.content.code_pages import checked_encoding
    from worldwise_wonders.storage.pack_shelf import change_shelf

    try:
        change_shelf(lambda shelf: shelf.with_encoding(pack, checked_encoding(encoding)))
    except UserError as error:
        note(tr("the encoding will not be remembered. {why}", why=error))
