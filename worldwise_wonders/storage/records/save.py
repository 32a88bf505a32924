"""What the saves of all games have in common. Each game's module subclasses `Saved` and `SaveRecord`."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Generic, Self, TypeVar

import msgspec
from msgspec import Meta, Struct

from worldwise_wonders.content import formats
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.storage.records.room import RoomRecord
from worldwise_wonders.storage.records.seats import SeatRecord
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import tr

T = TypeVar("T")
RecordT = TypeVar("RecordT")
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")

# An action's tag and fields. Profiles hold hashes of these, so the order of the fields is part of the format.
StoredAction = tuple[str, dict[str, Any]]
# Pairs of whether something holds, and what is wrong if not. A pair may rely on those before it.
Checks = Iterator[tuple[object, str]]

_MOST_CACHED = 8


class SaveRecord(Struct, kw_only=True, tag_field="game"):
    """A subclass's tag is its game's id."""

    format: int
    id: str
    saved_at: float
    seats: list[SeatRecord]
    seed: int
    actions: list[StoredAction]
    looked_up: list[tuple[int, str]]
    kept: str
    earlier_wins: tuple[Annotated[int, Meta(ge=0)], ...] = ()
    room: RoomRecord | None = None


class ActionRecord(Struct, frozen=True):
    """A subclass holds the fields of one kind of action."""

    tag: ClassVar[str]

    def restored(self) -> Any:
        raise NotImplementedError


class ConversionCache:
    """What the last save of a game converted. A save follows every action, on the window's thread.

    With `encodes`, the items of long lists are kept as JSON, and the record is good only for encoding.
    """

    def __init__(self, *, encodes: bool = False) -> None:
        self._encodes = encodes
        self._records: dict[int, tuple[object, Any]] = {}
        self._lists: dict[Hashable, tuple[Hashable, list[Any], list[Any]]] = {}

    def once(self, convert: Callable[[T], RecordT], unchanging: T) -> RecordT:
        if id(unchanging) not in self._records:
            if len(self._records) >= _MOST_CACHED:
                self._records.clear()
            # The object is kept too, so that no other can take its id.
            self._records[id(unchanging)] = unchanging, convert(unchanging)
        record: RecordT = self._records[id(unchanging)][1]
        return record

    def each(
        self, convert: Callable[[T], RecordT], items: list[T], version: Hashable = None
    ) -> list[RecordT]:
        """For a list that mostly grows. Its items change only along with `version`."""
        had, before, records = self._lists.get(convert, (None, [], []))
        known = len(before) if had == version and items[: len(before)] == before else 0
        fresh = map(convert, items[known:])
        records = records[:known]
        records += (msgspec.Raw(msgspec.json.encode(it)) for it in fresh) if self._encodes else fresh
        self._lists[convert] = version, list(items), records
        return records


@dataclass(kw_only=True)
class Saved(ABC, Generic[StateT, ActionT]):
    """A saved game, in the game's own objects.

    `actions` lead from `start` to `state`. They give back the log, undo and what computers have learnt.
    `kept` names the copy of the deck or cards that the game was dealt from.
    """

    game: ClassVar[str]
    record_type: ClassVar[type[SaveRecord]]
    action_records: ClassVar[tuple[type[ActionRecord], ...]]

    id: str
    seats: list[Seat]
    seed: int
    actions: list[ActionT]
    looked_up: list[tuple[int, str]]
    kept: str
    start: StateT
    state: StateT
    earlier_wins: tuple[int, ...] = ()
    room: RoomRecord | None = None
    saved_at: float = field(default_factory=lambda: time.time())  # A test may replace the clock.

    @classmethod
    @abstractmethod
    def from_record(cls, record: Any) -> Self:
        """Raises `UserError` for values that the game does not allow."""

    @abstractmethod
    def to_record(self, cache: ConversionCache) -> SaveRecord:
        """It shares lists with the state, so it must be encoded before the next action."""

    @staticmethod
    @abstractmethod
    def action_record(action: ActionT) -> ActionRecord: ...

    @abstractmethod
    def summary(self) -> str:
        """How far the game has got, for the list of saves."""

    @abstractmethod
    def checks(self) -> Checks:
        """What is true at every moment of this game."""

    @classmethod
    def stored_action(cls, action: ActionT) -> StoredAction:
        record = cls.action_record(action)
        return record.tag, msgspec.structs.asdict(record)

    def fault(self) -> str | None:
        """A file can be good JSON of the right shape, and still hold no game."""
        names = [seat.name for seat in self.seats]
        if not all(map(str.strip, names)):
            return tr("a player has no name")
        if "\0" in "".join([self.kept, *names]):
            return tr("a name is garbled")
        if len(self.earlier_wins) not in (0, len(names)):
            return tr("it names a seat that is not there")
        return next((fault for holds, fault in self.checks() if not holds), None)

    def _common_to_record(self, cache: ConversionCache) -> Mapping[str, Any]:
        return {
            "format": formats.SAVE.version,
            "id": self.id,
            "saved_at": self.saved_at,
            "seats": [SeatRecord.of(seat) for seat in self.seats],
            "seed": self.seed,
            "actions": cache.each(self.stored_action, self.actions),
            "looked_up": self.looked_up,
            "kept": self.kept,
            "earlier_wins": self.earlier_wins,
            "room": self.room,
        }

    @classmethod
    def _common_from_record(cls, record: SaveRecord) -> Mapping[str, Any]:
        kinds = {kind.tag: kind for kind in cls.action_records}
        try:
            actions = [msgspec.convert(fields, kinds[tag]).restored() for tag, fields in record.actions]
        except (KeyError, msgspec.ValidationError):
            actions = []  # The game can still go on from its state, with a new log.
        return {
            "id": record.id,
            "saved_at": record.saved_at,
            "seats": [seat.restored() for seat in record.seats],
            "seed": record.seed,
            "actions": actions,
            "looked_up": record.looked_up,
            "kept": record.kept,
            "earlier_wins": record.earlier_wins,
            "room": record.room,
        }


def seat_checks(seats: int, players: int, allowed: range, *named: int | None) -> Checks:
    yield (
        seats == players,
        tr("its game is for {players}, but the list of players has {seats}", players=players, seats=seats),
    )
    yield seats in allowed, tr("no game is for {seats}", seats=seats)
    yield all(seat is None or 0 <= seat < seats for seat in named), tr("it names a seat that is not there")


def outcome_checks(outcome: Outcome | None, over: bool, seats: int) -> Checks:
    yield over == (outcome is not None), tr("it is both over and not over")
    if outcome:
        seated = outcome.winners and set(outcome.winners) <= set(range(seats))
        yield seated, tr("its winner is not at the table")
