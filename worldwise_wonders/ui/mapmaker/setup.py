"""Choosing a deck, players and house rules for Mapmaker."""

from collections.abc import Iterator, Sequence
from datetime import date
from functools import partial

import msgspec

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.mapmaker.dealing import (
    ROUNDS_WANTED,
    Plan,
    aids_of,
    borders_in_play,
    plan_deal,
)
from worldwise_wonders.matches.mapmaker.length import likely_minutes
from worldwise_wonders.matches.mapmaker.match import MapmakerMatch, course_of
from worldwise_wonders.matches.mapmaker.narration import points_told
from worldwise_wonders.matches.regions import region_told
from worldwise_wonders.matches.seating import profile_of
from worldwise_wonders.rules.mapmaker.state import (
    MAX_PLAYERS,
    Aids,
    Graph,
    most_players,
    rounds_for,
    seating_problem,
)
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.records.mapmaker import Length, Rules
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.ui.shell.live_settings import LiveSettings
from worldwise_wonders.ui.shell.scene import Screen
from worldwise_wonders.ui.shell.window_entry import WindowEntry
from worldwise_wonders.ui.table.deck_setup import DeckSetup
from worldwise_wonders.ui.table.setup_page import Preset
from worldwise_wonders.ui.widgets.base import Widget
from worldwise_wonders.ui.widgets.choices import one_of, setting
from worldwise_wonders.ui.widgets.layout import Space
from worldwise_wonders.words import Message, tr, trc, trn

_NEW = Preset(False, Message("Take a card, and mark what it touches. Alone, play for your best score."))
_TODAY = Preset(True, Message("Everyone gets this deal today, on any computer. Who scores the most?"))


class MapmakerSetup(DeckSetup[bool]):
    """Its `rules` say whether it is Today's map. The house rules hold for both presets."""

    start_text = Message("Start the map")
    offers_whole = False

    def __init__(
        self, game: WindowEntry, screen: Screen, settings: LiveSettings, profiles: ProfileBook
    ) -> None:
        super().__init__(game, screen, settings, profiles, False)
        self.house = Rules.remembered(settings.current.games.get(game.id))

    @property
    def preset(self) -> Preset[bool]:
        return _TODAY if self.rules else _NEW

    @property
    def problem(self) -> str | None:
        graph = self._graph(self.rules)
        return self.players.problem or (
            None if graph is None else seating_problem(graph, len(self.players.seats))
        )

    def presets(self) -> Sequence[tuple[str, str, Preset[bool]]]:
        return ("new", tr("New map"), _NEW), ("today", tr("Today’s map"), _TODAY)

    def update(self) -> None:
        graph = self._graph(self.rules)
        self.players.offer_at_most(MAX_PLAYERS if graph is None else most_players(graph))
        self.choice.is_offered = not self.rules
        super().update()

    def aids_for(self, seat: Seat) -> Aids:
        return aids_of(seat)

    def minutes(self, rules: bool) -> int | None:
        rounds = self._rounds(rules)
        return likely_minutes(self.players.seats, rounds) if rounds else None

    def about_deal(self, deck: Deck) -> list[str]:
        seats, rounds, region = self.players.seats, self._rounds(self.rules), self._plan(self.rules).region
        graph, _ = borders_in_play(deck, region)
        if problem := seating_problem(graph, len(seats)):
            return [problem]
        sentences = [region_told(deck, region.centre, len(graph))] if region else []
        sentences.append(trn("{count} turn each.", "{count} turns each.", rounds))
        profile = profile_of(self._profiles.profile_set, seats[0]) if len(seats) == 1 else None
        day = date.today().isoformat() if self.rules else ""
        if profile and (best := profile.high_score(self.game.id, course_of(deck, rounds), day)):
            sentences.append(tr("Your best is {points}.", points=points_told(best.points)))
        return sentences

    def new_match(self) -> MapmakerMatch:
        assert self.deck
        self._settings.change(
            games=self._settings.current.games | {self.game.id: msgspec.to_builtins(self.house)}
        )
        day = date.today() if self.rules else None
        return MapmakerMatch.new(
            self.deck, self.players.seats, self.house, region=self.choice.region, day=day
        )

    def house_rules(self, space: Space) -> Iterator[Widget]:
        lengths: dict[Length, str] = {
            "short": trc("length of a game", "Short"),
            "usual": trc("length of a game", "Usual"),
            "whole": trc("length of a game", "Whole map"),
        }
        rounds = self._rounds(False)
        turns = trn("{count} turn each.", "{count} turns each.", rounds) if rounds else ""
        rect = yield from setting(
            space, tr("Length"), " ".join([turns, tr("Today’s map always has the usual length.")]).strip()
        )
        yield from one_of(rect, "length", lengths, self.house.length, partial(self._set, "length"))
        rect = yield from setting(
            space,
            tr("Time to call"),
            tr("Then the card lands by itself. A Child or a phone gets a little longer."),
        )
        times = {it: tr("{seconds} s", seconds=it) for it in (5, 10, 20)} | {0: tr("No limit")}
        yield from one_of(rect, "calls", times, self.house.call_seconds, partial(self._set, "call_seconds"))

    def _set(self, name: str, value: object) -> None:
        self.house = msgspec.structs.replace(self.house, **{name: value})

    def _plan(self, today: bool) -> Plan:
        assert self.deck
        return plan_deal(self.deck, self.house, self.choice.region, date.today() if today else None)

    def _graph(self, today: bool) -> Graph | None:
        """None until it is known which places are in play."""
        if self.deck is None or self.choice.map_problem or not self.choice.is_settled:
            return None
        return borders_in_play(self.deck, self._plan(today).region)[0]

    def _rounds(self, today: bool) -> int:
        if not (graph := self._graph(today)):
            return 0
        return rounds_for(len(graph), len(self.players.seats), ROUNDS_WANTED[self._plan(today).length])
