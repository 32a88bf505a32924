"""A match of Mapmaker."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import Any, Self, cast, get_args

from worldwise_wonders.content.decks.deck import Deck, as_on_disk
from worldwise_wonders.content.decks.regions import has_regions
from worldwise_wonders.matches.actions import SCREEN, TableRefusal
from worldwise_wonders.matches.mapmaker import narration, prompts
from worldwise_wonders.matches.mapmaker.actions import CallRefusal, CloseCalls, Dealt, Decided, SpeakUp
from worldwise_wonders.matches.mapmaker.dealing import aids_of, deal_to, plan_deal, seed_of
from worldwise_wonders.matches.mapmaker.results import result_of
from worldwise_wonders.matches.mapmaker.view import MapmakerView
from worldwise_wonders.matches.match import HistoryEntry, Match
from worldwise_wonders.matches.prompts import Blank, Option
from worldwise_wonders.matches.regions import next_region, region_by_lot
from worldwise_wonders.matches.results import Result
from worldwise_wonders.matches.script import Script
from worldwise_wonders.matches.stream import LogLine
from worldwise_wonders.matches.waits import Wait
from worldwise_wonders.opponents.mapmaker_player import MapmakerPlayer
from worldwise_wonders.opponents.mapmaker_simulator import experts_score
from worldwise_wonders.rules.chance import new_seed
from worldwise_wonders.rules.mapmaker.engine import Game
from worldwise_wonders.rules.mapmaker.moves import (
    Action,
    Call,
    Event,
    Landed,
    Marked,
    Refusal,
    SetAids,
    Taken,
)
from worldwise_wonders.rules.mapmaker.state import Aids, State
from worldwise_wonders.rules.seats import ComputerLevel
from worldwise_wonders.storage.kept_decks import KeptDeck, kept_deck
from worldwise_wonders.storage.profiles import HighScore
from worldwise_wonders.storage.records.mapmaker import Rules, SavedMapmaker
from worldwise_wonders.storage.table import Region, Seat
from worldwise_wonders.words import Worded

CHOOSING_SECONDS, MARKING_SECONDS = 1.0, 0.6  # A computer's pauses.
_MORE_TIME = 1.5  # Times as long to call: for a Child, on a phone, or after speaking up.


def course_of(deck: Deck, rounds: int) -> str:
    """Scores on one deck in games of one length can be compared."""
    return f"{deck.lasting_id}/{rounds}"


class MapmakerMatch(Match[State, Action, Event, MapmakerView]):
    """Calls count in turn order (M3), but humans need not wait for their turn to decide on one."""

    name = "mapmaker"
    action_types = get_args(Action)
    _engine: Game

    def __init__(
        self,
        deck: Deck,
        seats: list[Seat],
        rules: Rules,
        start: State,
        seed: int,
        script: Script | None = None,
        region: Region | None = None,
        day: date | None = None,
    ) -> None:
        self.deck, self.rules, self.region, self.day = deck, rules, region, day
        self.places = frozenset(start.graph)
        self.course = course_of(deck, start.rounds)
        self.call_time: Wait | None = None  # What is left for the humans to call in.
        self._speaker: int | None = None  # Who has spoken up to call.
        self._stood_in = False
        self._kept = KeptDeck(deck)
        super().__init__(seats, start, seed, script)

    @classmethod
    def new(
        cls,
        deck: Deck,
        seats: list[Seat],
        rules: Rules,
        seed: int | None = None,
        first: int | None = None,
        region: Region | None = None,
        day: date | None = None,
    ) -> Self:
        """With a `day`, that date decides the deal, the region and the length (M7)."""
        if day:
            seed, first = seed_of(day), 0
        seed = new_seed(seed)
        deck = as_on_disk(deck)  # The save keeps a copy of the files, which must match the deal.
        region, length = plan_deal(deck, rules, region, day)
        if not (region and region.centre in deck.places and has_regions(deck)):
            region = region_by_lot(deck, seed)
        start = deal_to(deck, seats, length, seed, first, region)
        return cls(deck, list(seats), rules, start, seed, region=region, day=day)

    @classmethod
    def restored(cls, saved: SavedMapmaker) -> Self:
        deck = kept_deck(saved.deck, saved.kept, saved.has_borders_of)
        match = cls(deck, saved.seats, saved.rules, saved.start, saved.seed, None, saved.region, saved.day)
        match._stood_in = saved.stood_in
        match._catch_up(saved, saved.state)
        return match

    @property
    def is_contest(self) -> bool:
        return len(self.seats) > 1

    @property
    def turns(self) -> list[Landed]:
        """Those that are over."""
        return [last for move in self.history if isinstance(last := move.events[-1], Landed)]

    def bests(self) -> dict[int, HighScore]:
        if self.is_contest or self._stood_in or not self._outcome():
            return {}
        day = self.day.isoformat() if self.day else ""
        return {0: HighScore(self.name, self.course, self._engine.state.scores[0], self.id, day)}

    def par(self) -> int:
        """For one who plays alone: an expert computer's score on this deal."""
        return experts_score(self._start, self._seed)

    def aids_for(self, seat: Seat) -> Aids:
        return aids_of(seat)

    def view(self, seat: int | None) -> MapmakerView:
        state, deciding = self._engine.state, self._deciding
        shown_where = state.aids[state.marker].shown_where and not state.outcome
        return MapmakerView(
            seat=seat,
            marker=state.marker,
            next_marker=state.seat_at(state.turn + 1) if state.turn + 1 < state.turns else None,
            round=min(state.turn // state.players + 1, state.rounds),
            rounds=state.rounds,
            scores=tuple(state.scores),
            inked=tuple(state.owners.items()),
            row=tuple(state.row),
            card=state.card,
            marks=tuple(state.marks),
            shown_where=shown_where,
            scoring=tuple(state.scoring) if shown_where else (),
            calls=None if state.calls is None else self._open_calls,
            deciding=tuple(deciding),
            at_screen=tuple(self._at_screen),
            beaten=frozenset(self._beaten),
            outcome=state.outcome,
            time_left=self.call_time.share_left(self._now) if self.call_time else 0,
        )

    def log_line(self, event: object) -> LogLine | None:
        return narration.log_line(event, self.seats, self.deck)

    def hold(self, now: float) -> None:
        super().hold(now)
        self.call_time = None

    @property
    def _deciding(self) -> list[int]:
        state = self._engine.state
        to_come = () if state.calls is None else state.callers[len(state.calls) :]
        return [seat for seat in to_come if seat not in self._decided]

    @property
    def _at_screen(self) -> list[int]:
        seats = (seat for seat in self._deciding if seat in self.humans and not self.phones.reaches(seat))
        return sorted(seats, key=lambda seat: seat != self._speaker)

    @property
    def _open_calls(self) -> tuple[tuple[int, str], ...]:
        """A call that is made at the screen ahead of its turn has been seen, so it holds its place."""
        state = self._engine.state
        early = ((seat, place) for seat, place in self._decided.items() if not self.phones.reaches(seat))
        calls = (*zip(state.callers, state.calls or (), strict=False), *early)
        return tuple((seat, place) for seat, place in calls if place)

    def _refusal(self, seat: int | None, action: object) -> Worded | None:
        engine = self._engine
        if isinstance(action, CloseCalls):
            if seat is not SCREEN:
                return TableRefusal.SCREEN_ONLY
            if self.script:
                return TableRefusal.OFF_SCRIPT
            return None if self._at_screen else CallRefusal.NOBODY_LEFT
        if isinstance(action, SpeakUp):
            return None if seat in self._at_screen else CallRefusal.NOBODY_LEFT
        if isinstance(action, Call) and action.place in dict(self._open_calls).values():
            return Refusal.CLAIMED
        if isinstance(action, SetAids) or not isinstance(action, self.action_types):
            return TableRefusal.NO_SUCH_ACTION
        if not isinstance(action, Call) and not engine.outcome:
            if seat != engine.state.marker:
                return TableRefusal.WRONG_SEAT
            if seat not in self.humans:
                return TableRefusal.COMPUTER_PLAYS
        if reason := engine.refusal(cast(Action, action)):
            return reason
        if not isinstance(action, Call) or seat in self._deciding:
            return None
        if seat is SCREEN:
            return TableRefusal.WRONG_SEAT
        return CallRefusal.OWN_CARD if seat == engine.state.marker else CallRefusal.DECIDED

    def _carry_out(self, seat: int | None, action: object) -> None:
        if isinstance(action, CloseCalls):
            self._decide(dict.fromkeys(self._at_screen))
        elif isinstance(action, SpeakUp):
            self._speaker, self.call_time = seat, None
        elif isinstance(action, Call):
            assert seat is not None
            self._decide({seat: action.place})
        else:
            self._stood_in |= not self.humans
            self._play(cast(Action, action))
            self._decide({})

    def _decide(self, calls: dict[int, str | None]) -> None:
        """Make every call whose turn has come. A computer that has none keeps nobody waiting."""
        self._decided |= calls
        self.call_time = self._speaker = None
        if {place for _, place in self._open_calls}.issuperset(self._engine.state.left_out):
            self._decided |= dict.fromkeys(self._deciding)
        with self.together():
            while self._engine.state.calls is not None:
                if (seat := self._engine.actor) in self._decided:
                    call = Call(self._decided.pop(seat))
                elif self._computers[seat] and self._computer_move()[1] == Call(None):
                    call = Call(None)
                else:
                    break
                # One whose place has been called before them is asked again.
                if self._engine.refusal(call):
                    self._beaten.add(seat)
                    self._stream.add(Decided(seat))
                    break
                self._play(call)
        for seat in sorted(calls.keys() & self._decided.keys()):
            self._stream.add(Decided(seat))

    def _start_waits(self, speed: float) -> None:
        super()._start_waits(speed)
        deciding = self._deciding
        if deciding and deciding[0] in self.humans and self.rules.call_seconds and not self.call_time:
            needs_more = any(
                self.seats[seat].is_child or self.phones.reaches(seat) or seat == self._speaker
                for seat in deciding
            )
            self.call_time = Wait(self._now, self.rules.call_seconds * (_MORE_TIME if needs_more else 1))

    def _waits(self) -> list[Wait | None]:
        return [*super()._waits(), self.call_time]

    def _computer_seconds(self) -> float | None:
        if self._outcome() or not self._computers[self._engine.actor]:
            return None
        return MARKING_SECONDS if self._engine.state.card else CHOOSING_SECONDS

    def _computer_move(self) -> tuple[int, object]:
        seat = self._engine.actor
        player = self._computers[seat]
        assert player
        view = self._engine.view()
        if view.calls is not None:
            view = replace(view, calls=tuple(place for _, place in self._open_calls))
        return seat, self.script.step.action if self.script else player.choose(view)

    def _headline(self, view: MapmakerView) -> tuple[int, str, str]:
        return narration.headline(view, self.seats, self.deck)

    def _asked(self, view: MapmakerView) -> Iterable[Option | Blank]:
        return prompts.asked(view, self.deck, by_human=view.marker in self.humans)

    def _begin(self, state: State) -> Dealt:
        self._engine = Game(state)
        self._computers = [
            MapmakerPlayer(seat.level, state.graph, index, self._seed) if seat.level else None
            for index, seat in enumerate(self.seats)
        ]
        self._decided: dict[int, str | None] = {}  # By seat: calls that wait for their turn.
        self._speaker = None
        self._beaten: set[int] = set()  # The seats whose place somebody else called first.
        self.call_time = None
        self.shown_cards: set[str] = set()  # Those whose rough place everyone has seen.
        return Dealt(state.marker, tuple(state.placed))

    def _apply(self, action: Action) -> HistoryEntry[Action, Event]:
        move = HistoryEntry(self._engine.actor, action, self._engine.apply(action))
        state = self._engine.state
        if state.card and state.aids[state.marker].shown_where:
            self.shown_cards.add(state.card)
        if isinstance(move.events[-1], Landed):
            self._decided, self._beaten = {}, set()
        return move

    def _why_final(self, move: HistoryEntry[Action, Event]) -> Worded | None:
        """That calls begin at all shows that a border was left out."""
        match move.events[-1]:
            case Marked() | Taken(shown_where=False):
                return None
        return TableRefusal.NOTHING_TO_UNDO if isinstance(move.action, SetAids) else TableRefusal.SECRET_SHOWN

    def _enforce_limits(self, now: float) -> None:
        if self.call_time and self.call_time.is_over(now):
            self._decide(dict.fromkeys(it for it in self._deciding if it in self.humans))

    def _hand_over(self, levels: Iterable[ComputerLevel | None]) -> None:
        decided = self._decided
        super()._hand_over(levels)
        self._decide({seat: place for seat, place in decided.items() if seat in self.humans})

    def _follow_levels(self) -> None:
        for index, seat in enumerate(self.seats):
            if (due := aids_of(seat)) != self._engine.state.aids[index] and not self._outcome():
                self._play(SetAids(index, due.free_mark, due.shown_where))

    def _result(self) -> Result:
        return result_of(self.view(SCREEN), self.deck, self.seats, self.turns)

    def _rematch(self) -> Self:
        region = next_region(self.deck, self.region, self.places)
        return self.new(self.deck, self.seats, self.rules, first=self._start.first + 1, region=region)

    def _saved(self, **common: Any) -> SavedMapmaker:
        return SavedMapmaker(
            title=self.deck.title,
            deck=self.deck.lasting_id,
            kept=self._kept.name,
            rules=self.rules,
            region=self.region,
            day=self.day,
            stood_in=self._stood_in,
            start=self._start,
            state=self._engine.state,
            **common,
        )

    def _keep_content(self) -> None:
        self._kept.store()
