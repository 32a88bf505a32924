"""The referee: who may act, the clocks, computers' turns, the events and the save."""

import copy
import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from worldwise_wonders.errors import UserError
from worldwise_wonders.matches.actions import (
    SCREEN,
    ChangeLevel,
    EndEarly,
    EndedEarly,
    HandOver,
    Hurry,
    Next,
    TableRefusal,
    Undo,
)
from worldwise_wonders.matches.on_phones import OnPhones
from worldwise_wonders.matches.prompts import Blank, Option, Prompt
from worldwise_wonders.matches.results import Result
from worldwise_wonders.matches.script import Script
from worldwise_wonders.matches.stream import LogLine, Numbered, Stream
from worldwise_wonders.matches.waits import Wait
from worldwise_wonders.rules.game import Engine, IllegalActionError, Outcome
from worldwise_wonders.rules.seats import LEVELS, ComputerLevel
from worldwise_wonders.storage.records.room import RoomRecord
from worldwise_wonders.storage.saves import SavedGame, SaveSlot
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import Worded, tr

if TYPE_CHECKING:
    from worldwise_wonders.storage.profile_book import ProfileBook
    from worldwise_wonders.storage.profiles import Best, HighScore

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT")
ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class HistoryEntry(Generic[ActionT, EventT]):
    """One action of the engine's, and what came of it."""

    actor: int
    action: ActionT
    events: list[EventT]


class Match(ABC, Generic[StateT, ActionT, EventT, ViewT]):
    """Runs a whole game with no window. Where a seat is asked for, `SCREEN` means the shared screen."""

    name: ClassVar[str]
    action_types: ClassVar[tuple[type, ...]]
    _engine: Engine[ActionT, EventT]

    def __init__(self, seats: list[Seat], start: StateT, seed: int, script: Script | None = None) -> None:
        self.seats, self.script = seats, script
        self.id = uuid.uuid4().hex[:12]
        self.slot: SaveSlot | None = None
        self.on_move: Callable[[], object] | None = None
        self.history: list[HistoryEntry[ActionT, EventT]] = []
        self.looked_up: set[tuple[int, str]] = set()  # Each seat, with each card whose answers it has read.
        self.replayed = True  # False if the moves of its save did not lead to its state.
        self.ended_early = False
        self.earlier_wins: tuple[int, ...] = ()  # By seat. Empty unless this is a rematch.
        self.phones = OnPhones()
        self.room: RoomRecord | None = None  # It is only saved, for the phones' sake.
        self._put_off: dict[Callable[[], object], None] | None = None  # A set that keeps its order.
        self._start, self._seed = start, seed
        self._stream = Stream()
        self._now = 0.0
        self._pause: Wait | None = None  # Before a computer's move.
        self._reading = -1, Wait(0, 0)  # A step of the script, and the time to read it.
        self._replay([])

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.level is None]

    @property
    def winners(self) -> tuple[int, ...] | None:
        """None until the game is over. Empty if it was ended early, or if a quiz gave no points."""
        if self.ended_early:
            return ()
        outcome = self._outcome()
        return tuple(outcome.winners) if outcome else None

    @property
    def is_contest(self) -> bool:
        """Whether profiles count it among their games and wins."""
        return True

    def bests(self) -> "Mapping[int, Best | HighScore]":
        """By seat, once the game is over: what each did that may be a personal best."""
        return {}

    def update_profiles(self, book: "ProfileBook") -> None:
        """Bring up to date what the profiles hold on this match's cards, before any move is counted."""

    def submit(self, seat: int | None, action: object) -> list[object]:
        """Carry out `action` and give its events, or raise `IllegalActionError` and change nothing."""
        if reason := self.refusal(seat, action):
            raise IllegalActionError(reason)
        before = self._stream.last
        match action:
            case Undo():
                self._replay([move.action for move in self.history[:-1]])
                self.save()
            case HandOver(levels):
                self._hand_over(levels)
            case ChangeLevel(index, age, aids):
                self.seats = list(self.seats)
                self.seats[index] = replace(self.seats[index], age=age, aids=aids)
                self._follow_levels()
                self.save()
            case EndEarly():
                self._end_early()
            case Hurry():
                self._hurry()
            case Next():
                assert self.script
                self.script.go_on()
            case _:
                self._carry_out(seat, action)
        return [event for _, event in self._stream.since(before)]

    @contextmanager
    def together(self) -> Iterator[None]:
        """Moves that come at one moment are saved and reported once, at the end."""
        if self._put_off is not None:
            yield
            return
        self._put_off = put_off = dict[Callable[[], object], None]()
        try:
            yield
        finally:
            self._put_off = None
            for call in put_off:
                call()

    def admit(self, name: str, *, guest: bool) -> bool:
        """Seat a latecomer, if the game allows that."""
        return False

    def refusal(self, seat: int | None, action: object) -> Worded | None:
        """Why `seat` may not do this now, or None if it may."""
        if seat is not None and seat not in range(len(self.seats)):
            return TableRefusal.NO_SUCH_SEAT
        if self.ended_early:
            return TableRefusal.GAME_OVER
        match action:
            case Undo():
                return TableRefusal.LESSON_UNDO if self.script else self._undo_refusal(seat)
            case HandOver() | ChangeLevel() | EndEarly() | Hurry() | Next() if seat is not None:
                return TableRefusal.SCREEN_ONLY
            case HandOver(levels) if len(levels) != len(self.seats):
                return TableRefusal.NO_SUCH_SEAT
            case HandOver(levels) if not set(levels) <= {None, *LEVELS}:
                return TableRefusal.NO_SUCH_ACTION
            case ChangeLevel(index) if index not in range(len(self.seats)):
                return TableRefusal.NO_SUCH_SEAT
            case ChangeLevel() | EndEarly() if self._outcome():
                return TableRefusal.GAME_OVER
            case HandOver() | ChangeLevel() | EndEarly():
                return TableRefusal.LESSON_SEATS if self.script else None
            case Hurry():
                return None
            case Next():
                return None if self.script and self.script.waits_for_next else TableRefusal.NO_SUCH_ACTION
        if reason := self._refusal(seat, action):
            return reason
        if seat is not None and self.seats[seat].level:
            return TableRefusal.COMPUTER_PLAYS
        if self.script and isinstance(action, self.action_types) and not self.script.expects(action):
            return TableRefusal.OFF_SCRIPT
        return None

    def tick(self, now: float, speed: float = 1) -> list[object]:
        """Tell the time, in seconds. A computer whose pause is over makes one move, whose events are given.

        A wait begins at the first tick after its cause. `speed` divides computers' pauses.
        """
        if self.ended_early:
            return []
        before = self._stream.last
        self._enforce_limits(now)
        self._now = now
        self._start_waits(speed)
        if self._pause and self._pause.is_over(now):
            self._carry_out(*self._computer_move())
            self._start_waits(speed)
        return [event for _, event in self._stream.since(before)]

    def hold(self, now: float) -> None:
        """As `tick`, while the players watch something else: no computer moves, and its pause starts anew."""
        self._now, self._pause = now, None

    @property
    def due(self) -> float | None:
        """After a tick: when the next one will change something. None if only a human can."""
        ends = [wait.end for wait in self._waits() if wait and not wait.is_over(self._now)]
        return self._pause.end if self._pause else min(ends, default=None)

    @abstractmethod
    def view(self, seat: int | None) -> ViewT:
        """What `seat` may know. It shares nothing that changes with the match."""

    def prompt(self, seat: int | None) -> Prompt:
        """What `seat` is being asked. The screen's prompt has the options of everyone at it."""
        view = self.view(seat)
        last_actor = self.history[-1].actor if self.history else SCREEN
        common = [Option("undo", tr("Undo"), last_actor if seat is SCREEN else seat, Undo())]
        if self.script and self.script.waits_for_next:
            common.append(Option("next", tr("Next"), SCREEN, Next()))
        prompt = Prompt(*self._headline(view))
        for item in (*self._asked(view), *common):
            if seat is not SCREEN and item.seat != seat:
                continue
            if isinstance(item, Blank):
                prompt.blanks[item.id] = item
            else:
                item.refusal = self.refusal(item.seat, item.action)
                prompt.options[item.id] = item
        return prompt

    @property
    def last_event(self) -> int:
        return self._stream.last

    def events_since(self, number: int) -> list[Numbered]:
        """Those after `number`. From 0, they tell the whole game as it stands. All are public."""
        return self._stream.since(number)

    @abstractmethod
    def log_line(self, event: object) -> LogLine | None:
        """What the log says of an event, if anything."""

    def log(self) -> list[LogLine]:
        return [line for _, event in self.events_since(0) if (line := self.log_line(event))]

    def lengths(self) -> list[Option]:
        """The lengths that the screen may give this game now, shortest first. The present one is `chosen`."""
        return []

    def result(self) -> Result:
        """Once there are `winners`."""
        return self._result().ended_early() if self.ended_early else self._result()

    @abstractmethod
    def aids_for(self, seat: Seat) -> object:
        """The aids that such a seat would have in this game."""

    @property
    def evening(self) -> tuple[int, ...]:
        """Each seat's wins in this game and in those that it is a rematch of."""
        earlier = self.earlier_wins or (0,) * len(self.seats)
        return tuple(wins + (seat in (self.winners or ())) for seat, wins in enumerate(earlier))

    def rematch(self) -> Self:
        match = self._rematch()
        match.earlier_wins = self.evening
        return match

    def save(self) -> None:
        if self._put_off is not None:
            self._put_off[self.save] = None
        elif self.slot:
            saved = self._saved(
                id=self.id,
                seats=self.seats,
                seed=self._seed,
                actions=[move.action for move in self.history],
                looked_up=sorted(self.looked_up),
                earlier_wins=self.earlier_wins,
                room=self.room,
            )
            self.slot.write(saved, self._keep_content)

    def _catch_up(self, saved: SavedGame, state: StateT) -> None:
        """Replay a save. Should the rules have changed so that this ends elsewhere, go on from `state`."""
        self.id, self.looked_up = saved.id, set(saved.looked_up)
        self.earlier_wins, self.room = saved.earlier_wins, saved.room
        try:
            replayed = self._replay(saved.actions)
        except (UserError, KeyError):
            replayed = None
        if replayed != state:
            self._start, self.replayed = state, False
            self._replay([])

    def _outcome(self) -> Outcome | None:
        return self._engine.outcome

    def _undo_refusal(self, seat: int | None) -> Worded | None:
        if not self.history or self.history[-1].actor != seat or seat not in self.humans:
            return TableRefusal.NOTHING_TO_UNDO
        return TableRefusal.GAME_OVER if self._outcome() else self._why_final(self.history[-1])

    def _hand_over(self, levels: Iterable[ComputerLevel | None]) -> None:
        self.seats = [replace(seat, level=level) for seat, level in zip(self.seats, levels, strict=True)]
        self._replay([move.action for move in self.history])
        self.save()
        self._follow_levels()

    def _follow_levels(self) -> None:
        """Give the engine the aids that the seats have now."""

    def _enforce_limits(self, now: float) -> None:
        """Make the moves of humans whose time is up."""

    def _end_early(self) -> None:
        self.ended_early, self._pause = True, None
        self._stream.add(EndedEarly())
        if self.on_move:
            self.on_move()

    def _hurry(self) -> None:
        self._reading = self._reading[0], Wait(self._now, 0)
        if self._pause:
            self._carry_out(*self._computer_move())

    def _start_waits(self, speed: float) -> None:
        if script := self.script:
            if self._reading[0] != script.done:
                self._reading = script.done, Wait(self._now, script.reading_seconds / speed)
            if script.waits_for_next or not self._reading[1].is_over(self._now):
                return
        if self._pause is None and (seconds := self._computer_seconds()) is not None:
            self._pause = Wait(self._now, seconds / speed)

    def _waits(self) -> list[Wait | None]:
        return [self._reading[1]]

    def _play(self, action: ActionT) -> None:
        """Make a move in the engine, and keep it."""
        self._record(action)
        if self.script:
            self.script.follow(action)
        self.save()
        if self.on_move and self._put_off is not None:
            self._put_off[self.on_move] = None
        elif self.on_move:
            self.on_move()

    def _replay(self, actions: list[ActionT]) -> StateT:
        state = copy.deepcopy(self._start)
        self.history, self._pause = [], None
        self._stream.rewind()
        self._stream.add(self._begin(state))
        for action in actions:
            self._record(action)
        self._retell_pending()
        return state

    def _retell_pending(self) -> None:
        """After a replay, add the events of whatever the engine has yet to hear of."""

    def _record(self, action: ActionT) -> None:
        move = self._apply(action)
        self.history.append(move)
        self._pause = None
        for event in move.events:
            self._stream.add(event)

    @abstractmethod
    def _begin(self, state: StateT) -> object:
        """Set up the engine and the computer players on `state`, and give the first event."""

    @abstractmethod
    def _rematch(self) -> Self: ...

    @abstractmethod
    def _result(self) -> Result:
        """As the game stands, even if it has no outcome."""

    @abstractmethod
    def _refusal(self, seat: int | None, action: object) -> Worded | None: ...

    @abstractmethod
    def _carry_out(self, seat: int | None, action: object) -> None:
        """Do what is allowed. An action of the engine's goes to `_play`."""

    @abstractmethod
    def _apply(self, action: ActionT) -> HistoryEntry[ActionT, EventT]: ...

    @abstractmethod
    def _why_final(self, move: HistoryEntry[ActionT, EventT]) -> Worded | None:
        """Why this move cannot be undone."""

    @abstractmethod
    def _computer_seconds(self) -> float | None:
        """How long a computer pauses before its move. None while no computer may move."""

    @abstractmethod
    def _computer_move(self) -> tuple[int, object]:
        """The seat and its action."""

    @abstractmethod
    def _headline(self, view: ViewT) -> tuple[int, str, str]:
        """The seat that the prompt is about, its headline and its advice."""

    @abstractmethod
    def _asked(self, view: ViewT) -> Iterable[Option | Blank]: ...

    @abstractmethod
    def _saved(self, **common: Any) -> SavedGame: ...

    @abstractmethod
    def _keep_content(self) -> None:
        """Make sure that what the save refers to is stored. Runs on the saving thread."""


AnyMatch = Match[Any, Any, Any, Any]
