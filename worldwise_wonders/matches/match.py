"""A game with the people who play it, its history, and its save. Scenes act on a game only through this."""

import copy
import uuid
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Generic, TypeVar

from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.storage.saves import SavedGame, SaveSlot
from worldwise_wonders.storage.table import ComputerLevel, Seat

StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT")


@dataclass(frozen=True)
class LogLine:
    text: str
    colour: str | None = None


@dataclass(frozen=True)
class Step(Generic[ActionT, EventT]):
    actor: int
    action: ActionT
    events: list[EventT]


class Match(ABC, Generic[StateT, ActionT, EventT]):
    name: ClassVar[str]

    def __init__(self, seats: list[Seat], start: StateT, seed: int) -> None:
        self.seats, self.start, self.seed = seats, start, seed
        self.id = uuid.uuid4().hex[:12]
        self.slot: SaveSlot | None = None
        self.on_move: Callable[[], object] | None = None
        self.history: list[Step[ActionT, EventT]] = []
        self.log: list[LogLine] = []
        self.looked_up: set[tuple[int, str]] = set()
        self.replayed = True  # False if the moves of its save did not lead to its state.
        self._replay([])

    @property
    def humans(self) -> list[int]:
        return [index for index, seat in enumerate(self.seats) if seat.level is None]

    @property
    def winners(self) -> tuple[int, ...] | None:
        """None until the game is over."""
        outcome = self._outcome()
        return tuple(outcome.winners) if outcome else None

    def act(self, action: ActionT) -> list[EventT]:
        """The caller passes the events to `tell` when it shows them, so that the log gives nothing away."""
        events = self._record(action)
        self.save()
        if self.on_move:
            self.on_move()
        return events

    def tell(self, events: list[EventT]) -> None:
        self.log += filter(None, map(self._line, events))

    def look_up(self, seat: int, card: str) -> None:
        """`seat` has read the answers on this card, so using them shows no knowledge."""
        if (seat, card) not in self.looked_up:
            self.looked_up.add((seat, card))
            self.save()

    def why_no_undo(self) -> str | None:
        if not self.history or self.history[-1].actor not in self.humans:
            return "There is no move of yours to undo."
        return "The game is over." if self._outcome() else self._why_final(self.history[-1])

    def undo(self) -> None:
        self._replay([step.action for step in self.history[:-1]])
        self.save()

    def hand_over(self, levels: list[ComputerLevel | None]) -> None:
        """Give seats to the computer, or back to humans."""
        self.seats = [replace(seat, level=level) for seat, level in zip(self.seats, levels, strict=True)]
        self._replay([step.action for step in self.history])
        self.save()

    def save(self) -> None:
        if self.slot:
            saved = self._saved(
                id=self.id,
                seats=self.seats,
                seed=self.seed,
                actions=[step.action for step in self.history],
                looked_up=sorted(self.looked_up),
            )
            self.slot.write(saved, self._keep_content)

    def catch_up(self, saved: SavedGame, state: StateT) -> None:
        """Replay a save. Should the rules have changed so that this ends elsewhere, go on from `state`."""
        self.id, self.looked_up = saved.id, set(saved.looked_up)
        try:
            replayed = self._replay(saved.actions)
        except (UserError, KeyError):
            replayed = None
        if replayed != state:
            self.start, self.replayed = state, False
            self._replay([])

    def _replay(self, actions: list[ActionT]) -> StateT:
        state = copy.deepcopy(self.start)
        self.history = []
        self.log[:] = self._begin(state)
        for action in actions:
            self.tell(self._record(action))
        return state

    def _record(self, action: ActionT) -> list[EventT]:
        step = self._apply(action)
        self.history.append(step)
        return step.events

    @abstractmethod
    def _begin(self, state: StateT) -> list[LogLine]:
        """Set up the engine and the computer players on `state`, and give the log's first lines."""

    @abstractmethod
    def _outcome(self) -> Outcome | None: ...

    @abstractmethod
    def _apply(self, action: ActionT) -> Step[ActionT, EventT]: ...

    @abstractmethod
    def _line(self, event: EventT) -> LogLine | None: ...

    @abstractmethod
    def _why_final(self, step: Step[ActionT, EventT]) -> str | None: ...

    @abstractmethod
    def _saved(self, **common: Any) -> SavedGame: ...

    @abstractmethod
    def _keep_content(self) -> None:
        """Make sure that what the save refers to is stored. Runs on the saving thread."""
