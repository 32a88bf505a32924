"""The entry for Mapmaker. Each part is imported when it is wanted."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from datetime import date
from typing import TYPE_CHECKING

from worldwise_wonders.errors import UserError
from worldwise_wonders.games.entry import GameEntry, Simulation
from worldwise_wonders.games.flags import Flags, Note
from worldwise_wonders.rules.mapmaker.state import SEATS
from worldwise_wonders.words import Message, tr

if TYPE_CHECKING:
    from PIL.Image import Image

    from worldwise_wonders.learning.evidence import Reader
    from worldwise_wonders.matches.match import AnyMatch
    from worldwise_wonders.phones.handsets.handset import Handset
    from worldwise_wonders.phones.pictures import Pictures
    from worldwise_wonders.storage.saves import SavedGame
    from worldwise_wonders.ui.shell.autosave import Autosave
    from worldwise_wonders.ui.shell.live_settings import LiveSettings
    from worldwise_wonders.ui.shell.routes import ToSetUp
    from worldwise_wonders.ui.shell.scene import Scene, Screen


class Mapmaker(GameEntry):
    id = "mapmaker"
    title = short_title = Message("Mapmaker")
    tagline = Message("Ink the map, border by border")
    seats = SEATS
    play_flags = ("--deck", "--region", "--today")
    simulate_flags = ("--deck", "--region")
    yardsticks = "marks-everything and marks-nothing"  # Not a message: a command's help.
    uses_decks = True

    def title_picture(self, size: tuple[int, int]) -> Image:
        from worldwise_wonders.art.mapmaker.title import mapmaker_fan

        return mapmaker_fan(size)

    def restore(self, saved: SavedGame) -> AnyMatch:
        from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
        from worldwise_wonders.storage.records.mapmaker import SavedMapmaker

        assert isinstance(saved, SavedMapmaker)
        return MapmakerMatch.restored(saved)

    def open_setup(self, screen: Screen, settings: LiveSettings, autosave: Autosave, route: ToSetUp) -> None:
        from worldwise_wonders.ui.mapmaker.setup import MapmakerSetup

        MapmakerSetup(self, screen, settings, autosave.profiles).open()

    def handset(self, match: AnyMatch, pictures: Pictures) -> Handset[AnyMatch]:
        from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
        from worldwise_wonders.phones.handsets.mapmaker import MapmakerHandset

        assert isinstance(match, MapmakerMatch)
        return MapmakerHandset(match, pictures)

    def table(
        self, screen: Screen, settings: LiveSettings, autosave: Autosave, match: AnyMatch, *, resumed: bool
    ) -> Scene:
        from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
        from worldwise_wonders.ui.mapmaker.table import MapmakerTable

        assert isinstance(match, MapmakerMatch)
        return MapmakerTable(screen, settings, autosave, match, resumed=resumed)

    def lesson(self, screen: Screen, settings: LiveSettings, autosave: Autosave) -> Scene:
        from worldwise_wonders.matches.mapmaker.lesson import lesson
        from worldwise_wonders.ui.mapmaker.guide import MapmakerGuide
        from worldwise_wonders.ui.mapmaker.table import MapmakerTable

        table = MapmakerTable(screen, settings, autosave, lesson())
        table.guide = MapmakerGuide(table)
        return table

    def review(self, screen: Screen, match: AnyMatch) -> Scene:
        from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
        from worldwise_wonders.ui.mapmaker.review import MapmakerReview

        assert isinstance(match, MapmakerMatch)
        return MapmakerReview(screen, match)

    def evidence_reader(self) -> Reader:
        from worldwise_wonders.learning.mapmaker_evidence import mapmaker_evidence

        return mapmaker_evidence

    def new_match(self, names: list[str], flags: Flags, seed: int | None, note: Note) -> AnyMatch:
        from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
        from worldwise_wonders.matches.regions import region_told
        from worldwise_wonders.matches.seating import seats_named
        from worldwise_wonders.storage.records.mapmaker import Rules

        if flags.today and (seed is not None or flags.region is not None):
            raise UserError(tr("--today is the same deal for everyone, so it takes no --seed or --region."))
        deck, day = flags.open_deck(), date.today() if flags.today else None
        seats, region = seats_named(names, self.seats), flags.region_of(deck, seed, note)
        match = MapmakerMatch.new(deck, seats, Rules(), seed, region=region, day=day)
        if match.region:
            note(region_told(deck, match.region.centre, len(match.places)))
        return match

    def simulate(
        self, players: list[str], games: int, flags: Flags, seed: int, after_game: Callable[[], object]
    ) -> Simulation:
        from worldwise_wonders.matches.mapmaker.dealing import borders_in_play
        from worldwise_wonders.matches.regions import region_by_lot, region_told
        from worldwise_wonders.opponents.mapmaker_simulator import simulate_mapmaker

        deck = flags.open_deck()
        notes: list[str] = []
        region = flags.region_of(deck, seed, notes.append) or region_by_lot(deck, seed)
        graph, close = borders_in_play(deck, region)
        figures = simulate_mapmaker(graph, close, players, games, seed, after_game)
        notes += [region_told(deck, region.centre, len(graph))] if region else []
        places = sorted(deck.places[place].name for place in graph) if region else None
        totals = [
            (tr("Rounds"), str(figures.rounds)),
            (tr("Turns with two or more cards that score"), f"{figures.choice_turns:.1%}"),
            (tr("Borders scored in a turn"), f"{figures.borders_scored:.2f}"),
            (tr("Of those, by a call"), f"{figures.right_calls:.2f}"),
        ]
        return Simulation(asdict(figures) | {"region": places}, totals, notes=notes)
