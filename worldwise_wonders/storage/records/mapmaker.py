"""The records of Mapmaker: its save and house rules."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self, assert_never

import msgspec
from msgspec import Meta, Struct

from worldwise_wonders.content.decks.naming import local_title
from worldwise_wonders.rules.mapmaker import moves
from worldwise_wonders.rules.mapmaker.moves import Action
from worldwise_wonders.rules.mapmaker.state import ROW, SEATS, Aids, State
from worldwise_wonders.storage.records.save import (
    ActionRecord,
    Checks,
    ConversionCache,
    Saved,
    SaveRecord,
    seat_checks,
)
from worldwise_wonders.storage.table import Region
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from worldwise_wonders.content.decks.deck import Deck

Length = Literal["short", "usual", "whole"]


class Rules(Struct, frozen=True):
    """The house rules. With `call_seconds` at 0, the table takes as long as it likes."""

    length: Length = "usual"
    call_seconds: Annotated[int, Meta(ge=0, le=60)] = 10

    @classmethod
    def remembered(cls, stored: dict[str, Any] | None) -> "Rules":
        with suppress(msgspec.ValidationError):
            return msgspec.convert(stored, cls)
        return cls()


class _Take(ActionRecord, frozen=True):
    tag = "take"
    card: str | None

    def restored(self) -> Action:
        return moves.Take(self.card)


class _Mark(ActionRecord, frozen=True):
    tag = "mark"
    place: str

    def restored(self) -> Action:
        return moves.Mark(self.place)


class _Finish(ActionRecord, frozen=True):
    tag = "finish"

    def restored(self) -> Action:
        return moves.Finish()


class _Call(ActionRecord, frozen=True):
    tag = "call"
    place: str | None

    def restored(self) -> Action:
        return moves.Call(self.place)


class _SetAids(ActionRecord, frozen=True):
    tag = "aids"
    seat: int
    free_mark: bool
    shown_where: bool

    def restored(self) -> Action:
        return moves.SetAids(self.seat, self.free_mark, self.shown_where)


class _Aids(Struct):
    shown_where: bool
    free_mark: bool


class _State(Struct):
    graph: dict[str, frozenset[str]]
    close: dict[str, frozenset[str]]
    placed: list[str]
    row: list[str]
    deck: list[str]
    first: int
    rounds: Annotated[int, Meta(ge=1)]
    scores: list[Annotated[int, Meta(ge=-(10**9), le=10**9)]]
    aids: list[_Aids]
    turn: Annotated[int, Meta(ge=0)]
    card: str | None
    marks: list[str]
    calls: list[str | None] | None

    @classmethod
    def of(cls, state: State) -> "_State":
        return cls(
            graph=state.graph,
            close=state.close,
            placed=state.placed,
            row=state.row,
            deck=state.deck,
            first=state.first,
            rounds=state.rounds,
            scores=state.scores,
            aids=[_Aids(own.shown_where, own.free_mark) for own in state.aids],
            turn=state.turn,
            card=state.card,
            marks=state.marks,
            calls=state.calls,
        )

    def restored(self) -> State:
        return State(
            graph=self.graph,
            close=self.close,
            placed=self.placed,
            row=self.row,
            deck=self.deck,
            first=self.first,
            rounds=self.rounds,
            scores=self.scores,
            aids=[Aids(own.shown_where, own.free_mark) for own in self.aids],
            turn=self.turn,
            card=self.card,
            marks=self.marks,
            calls=self.calls,
        )


class _Save(SaveRecord, tag="mapmaker", kw_only=True):
    deck: str
    title: str
    rules: Rules
    start: _State
    state: _State
    region: tuple[str, bool] | None = None  # Its centre, and whether it was drawn by lot.
    day: date | None = None
    stood_in: bool = False


@dataclass(kw_only=True)
class SavedMapmaker(Saved[State, Action]):
    """`deck` is the deck's id. A `day` is the date of Today's map."""

    game = "mapmaker"
    record_type = _Save
    action_records = _Take, _Mark, _Finish, _Call, _SetAids

    deck: str
    title: str
    rules: Rules
    region: Region | None = None
    day: date | None = None
    stood_in: bool = False  # Whether a computer has moved for one who plays alone.

    @classmethod
    def from_record(cls, record: _Save) -> Self:
        return cls(
            deck=record.deck,
            title=record.title,
            rules=record.rules,
            region=Region(*record.region) if record.region else None,
            day=record.day,
            stood_in=record.stood_in,
            start=record.start.restored(),
            state=record.state.restored(),
            **cls._common_from_record(record),
        )

    def to_record(self, cache: ConversionCache) -> _Save:
        return _Save(
            deck=self.deck,
            title=self.title,
            rules=self.rules,
            region=(self.region.centre, self.region.by_lot) if self.region else None,
            day=self.day,
            stood_in=self.stood_in,
            start=_State.of(self.start),
            state=_State.of(self.state),
            **self._common_to_record(cache),
        )

    @staticmethod
    def action_record(action: Action) -> ActionRecord:
        match action:
            case moves.Take(card):
                return _Take(card)
            case moves.Mark(place):
                return _Mark(place)
            case moves.Finish():
                return _Finish()
            case moves.Call(called):
                return _Call(called)
            case moves.SetAids(seat, free_mark, shown_where):
                return _SetAids(seat, free_mark, shown_where)
        assert_never(action)

    def has_borders_of(self, deck: "Deck") -> bool:
        from worldwise_wonders.content.decks.in_play import graph_in_play

        return self.state.graph == graph_in_play(deck, self.state.graph if self.region else None)

    def summary(self) -> str:
        state = self.state
        return tr(
            "{deck}, round {number} of {total}",
            deck=local_title(self.title),
            number=min(state.turn // state.players + 1, state.rounds),
            total=state.rounds,
        )

    def checks(self) -> Checks:
        yield "\0" not in self.title, tr("a name is garbled")
        for state in (self.start, self.state):
            yield from _state_checks(state, len(self.seats))
        yield self.start.graph == self.state.graph, tr("its deck changes during the game")


def _state_checks(state: State, seats: int) -> Checks:
    yield from seat_checks(seats, state.players, SEATS, state.first)
    yield len(state.aids) == seats, tr("its aids are not those of its players")
    cards, left = sorted([*state.placed, *state.row, *state.deck]), len(state.row) + len(state.deck)
    is_whole = cards == sorted(state.graph) and len(state.row) == min(ROW, left)
    yield is_whole and state.turn < len(state.placed), tr("a card is missing, or is in two places")
    yield 0 <= state.turns - state.turn <= left, tr("it goes on after its last round")
    named = [*state.marks, *(it for it in state.calls or () if it is not None)]
    yield len(named) == len(state.claimed & {*state.placed}), tr("it names a place that is not in its deck")
    is_idle = state.card is None and not state.marks and state.calls is None
    is_held = state.card in state.row and state.turn < state.turns
    is_due = state.calls is None or len(state.calls) < seats - 1
    yield is_idle or (is_held and is_due), tr("its last play cannot have been made")
