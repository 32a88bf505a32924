"""The entry for WorldWise. Each part is imported when it is wanted."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import TYPE_CHECKING

from worldwise_wonders.errors import UserError
from worldwise_wonders.games.entry import GameEntry, Simulation
from worldwise_wonders.games.flags import Flags, Note
from worldwise_wonders.rules.worldwise.cards import hands_that_fit, one_copy
from worldwise_wonders.rules.worldwise.state import MAX_PLAYERS, MIN_PLAYERS, Options
from worldwise_wonders.words import Message, tr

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


class WorldWise(GameEntry):
    id = "worldwise"
    title = short_title = Message("WorldWise")
    tagline = Message("Bluff your way across the map")
    seats = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    play_flags = ("--deck", "--region", "--wide-seas")
    simulate_flags = ("--deck", "--wilds", "--region", "--wide-seas")
    yardsticks = "always-bluffs and always-questions"  # Not a message: a command's help.
    print_flags = ("--cards-only", "--blank-map")
    uses_decks = is_printed = True

    def title_picture(self, size: tuple[int, int]) -> Image:
        from worldwise_wonders.art.decor.title_art import worldwise_fan

        return worldwise_fan(size)

    def restore(self, saved: SavedGame) -> AnyMatch:
        from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
        from worldwise_wonders.storage.records.worldwise import SavedWorldWise

        assert isinstance(saved, SavedWorldWise)
        return WorldWiseMatch.restored(saved)

    def open_setup(self, screen: Screen, settings: LiveSettings, autosave: Autosave, route: ToSetUp) -> None:
        from worldwise_wonders.ui.worldwise.setup import open_setup

        open_setup(self, screen, settings, autosave.profiles, route.deck)

    def handset(self, match: AnyMatch, pictures: Pictures) -> Handset[AnyMatch]:
        from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
        from worldwise_wonders.phones.handsets.worldwise import WorldWiseHandset

        assert isinstance(match, WorldWiseMatch)
        return WorldWiseHandset(match, pictures)

    def table(
        self, screen: Screen, settings: LiveSettings, autosave: Autosave, match: AnyMatch, *, resumed: bool
    ) -> Scene:
        from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
        from worldwise_wonders.ui.worldwise.table import WorldWiseTable

        assert isinstance(match, WorldWiseMatch)
        return WorldWiseTable(screen, settings, autosave, match, resumed=resumed)

    def lesson(self, screen: Screen, settings: LiveSettings, autosave: Autosave) -> Scene:
        from worldwise_wonders.matches.worldwise.lesson import lesson
        from worldwise_wonders.ui.worldwise.guide import WorldWiseGuide
        from worldwise_wonders.ui.worldwise.table import WorldWiseTable

        table = WorldWiseTable(screen, settings, autosave, lesson())
        table.guide = WorldWiseGuide(table)
        return table

    def review(self, screen: Screen, match: AnyMatch) -> Scene:
        from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
        from worldwise_wonders.ui.worldwise.review import WorldWiseReview

        assert isinstance(match, WorldWiseMatch)
        return WorldWiseReview(screen, match)

    def evidence_reader(self) -> Reader:
        from worldwise_wonders.learning.worldwise_evidence import worldwise_evidence

        return worldwise_evidence

    def new_match(self, names: list[str], flags: Flags, seed: int | None, note: Note) -> AnyMatch:
        from worldwise_wonders.matches.seating import seats_named
        from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
        from worldwise_wonders.matches.worldwise.narration import about_deal
        from worldwise_wonders.storage.table import HouseRules

        deck = flags.open_deck()
        seats, rules = seats_named(names, self.seats), HouseRules(wide_seas=flags.wide_seas)
        match = WorldWiseMatch.new(deck, seats, rules, seed, region=flags.region_of(deck, seed, note))
        for sentence in about_deal(match.dealt, deck, match.faces):
            note(sentence)
        return match

    def simulate(
        self, players: list[str], games: int, flags: Flags, seed: int, after_game: Callable[[], object]
    ) -> Simulation:
        from worldwise_wonders.matches.regions import region_told
        from worldwise_wonders.matches.worldwise.dealing import cards_in_play
        from worldwise_wonders.matches.worldwise.narration import smaller_hands_told
        from worldwise_wonders.opponents.worldwise_simulator import simulate_worldwise

        deck = flags.open_deck()
        notes: list[str] = []
        region = flags.region_of(deck, seed, notes.append)
        graph, mixes = cards_in_play(deck, region, flags.wide_seas)
        mix = mixes.get("standard" if flags.wilds is None else flags.wilds.casefold())
        if mix is None:
            raise UserError(
                tr(
                    "There is no wild mix {name}. Choose from: {choices}.",
                    name=repr(flags.wilds),
                    choices=", ".join(mixes),
                )
            )
        figures = simulate_worldwise(graph, mix, players, games, seed, after_game)
        wanted = [Options().hand_size] * len(players)
        hands = hands_that_fit(wanted, len(one_copy(graph, mix)))
        notes += [region_told(deck, region.centre, len(graph))] if region else []
        notes += [smaller_hands_told(hands)] if hands != wanted else []
        places = sorted(deck.places[place].name for place in graph) if region else None
        totals = [
            (tr("Median turns"), f"{figures.median_turns:g}"),
            (tr("Games that end with an emptied hand"), f"{figures.emptied_hand:.1%}"),
            (tr("Standing plays that needed a border"), f"{figures.border_plays:.1%}"),
            (tr("Bluffs and mistakes a game"), f"{figures.bluffs:.1f}"),
            (tr("Of those, caught"), f"{figures.bluffs_caught:.1f}"),
            (tr("Challenges a game"), f"{figures.questions:.1f}"),
        ]
        return Simulation(asdict(figures) | {"hand_size": hands[0], "region": places}, totals, notes=notes)

    def print_kit(
        self, flags: Flags, paper: Paper, note: Note, seed: int | None = None
    ) -> Callable[[Progress], Printout]:
        from worldwise_wonders.art.printing.map_sheets import print_blank_map
        from worldwise_wonders.art.printing.worldwise_kit import print_deck

        if flags.blank_map and flags.cards_only:
            raise UserError(tr("Give either --blank-map or --cards-only, not both."))
        deck = flags.open_deck()
        if flags.blank_map:
            return partial(print_blank_map, deck, paper)
        return partial(print_deck, deck, paper, cards_only=flags.cards_only)
