"""The records of WorldWise: its save and house rules."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Literal, Self

from msgspec import Meta, Struct

from worldwise_wonders.content.decks.naming import local_title
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.rules.worldwise.actions import Action
from worldwise_wonders.rules.worldwise.events import Hinted
from worldwise_wonders.rules.worldwise.state import (
    EMPTIED_HAND,
    FEWEST_CARDS,
    OUT_OF_ROUNDS,
    Aids,
    OpenPlay,
    Options,
    Phase,
    ReferenceSides,
    State,
)
from worldwise_wonders.storage.records.codes import Codes
from worldwise_wonders.storage.records.save import (
    ActionRecord,
    Checks,
    ConversionCache,
    Saved,
    SaveRecord,
)
from worldwise_wonders.storage.records.worldwise_actions import ACTION_RECORDS, record_of
from worldwise_wonders.storage.records.worldwise_checks import game_checks
from worldwise_wonders.storage.table import HouseRules, Region
from worldwise_wonders.words import tr, trn

if TYPE_CHECKING:
    from worldwise_wonders.content.decks.deck import Deck

_Count = Annotated[int, Meta(ge=0)]
_SidesCode = Literal["own cards", "learning", "expert"]
_PhaseCode = Literal["turn", "drawn", "naming", "reward", "last card", "over"]
_ReasonCode = Literal["emptied hand", "fewest cards", "out of rounds"]

# Not a message: what the file holds.
_SIDES = Codes[ReferenceSides, _SidesCode](
    {
        ReferenceSides.OWN_CARDS: "own cards",
        ReferenceSides.LEARNING: "learning",
        ReferenceSides.EXPERT: "expert",
    }
)
# Not a message: what the file holds.
_PHASES = Codes[Phase, _PhaseCode](
    {
        Phase.TURN: "turn",
        Phase.DRAWN: "drawn",
        Phase.NAMING: "naming",
        Phase.REWARD: "reward",
        Phase.LAST_CARD: "last card",
        Phase.OVER: "over",
    }
)
# Not a message: what the file holds.
_REASONS = Codes[str, _ReasonCode](
    {EMPTIED_HAND: "emptied hand", FEWEST_CARDS: "fewest cards", OUT_OF_ROUNDS: "out of rounds"}
)


class _Options(Struct, frozen=True):
    hand_size: int = 10
    reference_sides: _SidesCode = "own cards"  # Not a message: what the file holds.
    fresh_lead: bool = False

    @classmethod
    def of(cls, options: Options) -> "_Options":
        return cls(options.hand_size, _SIDES.code(options.reference_sides), options.fresh_lead)

    def restored(self) -> Options:
        sides = _SIDES.member(self.reference_sides)
        return Options(hand_size=self.hand_size, reference_sides=sides, fresh_lead=self.fresh_lead)


class HouseRulesRecord(Struct, frozen=True):
    wilds: Literal["standard", "quick", "few"] = "standard"
    options: _Options = _Options()
    question_seconds: Annotated[int, Meta(ge=1, le=10)] = 2
    family: bool = False
    quick_for_children: bool = False
    journey_map: bool = False
    wide_seas: bool | None = None  # If it is left out, it is as in the preset.

    @classmethod
    def of(cls, rules: HouseRules) -> "HouseRulesRecord":
        return cls(
            rules.wilds,
            _Options.of(rules.options),
            rules.question_seconds,
            rules.family,
            rules.quick_for_children,
            rules.journey_map,
            rules.wide_seas,
        )

    def restored(self) -> HouseRules:
        return HouseRules(
            wilds=self.wilds,
            options=self.options.restored(),
            question_seconds=self.question_seconds,
            family=self.family,
            quick_for_children=self.quick_for_children,
            journey_map=self.journey_map,
            wide_seas=self.family if self.wide_seas is None else self.wide_seas,
        )


class _Region(Struct):
    """Its places are those in the state's graph."""

    centre: str
    by_lot: bool = False


class _OpenPlay(Struct):
    seat: int
    on: str
    passes_if_caught: int


class _Outcome(Struct):
    winners: tuple[int, ...]
    reason: _ReasonCode


class _Aids(Struct):
    cards_dealt: Annotated[int, Meta(ge=1)]
    penalty: Annotated[int, Meta(ge=1)]
    hints: _Count


class _Hint(Struct):
    seat: int
    on: str
    among: tuple[int, ...]
    card: int | None


class _State(Struct):
    graph: dict[str, frozenset[str]]
    options: _Options
    faces: tuple[str, ...]
    hands: list[list[int]]
    deck: list[int]
    pile: list[int]
    dealer: int
    turn: int
    up: str | None
    phase: _PhaseCode = "turn"
    open_play: _OpenPlay | None = None
    rewarded: int | None = None
    passes: int = 0
    on_fresh_lead: bool = False
    out_of_game: list[int] = []
    outcome: _Outcome | None = None
    aids: list[_Aids] = []
    hints_used: list[_Count] = []
    hint: _Hint | None = None
    rounds_left: _Count | None = None

    @classmethod
    def of(cls, state: State) -> "_State":
        play, outcome, hint = state.open_play, state.outcome, state.hint
        return cls(
            graph=state.graph,
            options=_Options.of(state.options),
            faces=state.faces,
            hands=state.hands,
            deck=state.deck,
            pile=state.pile,
            dealer=state.dealer,
            turn=state.turn,
            up=state.up,
            phase=_PHASES.code(state.phase),
            open_play=_OpenPlay(play.seat, play.on, play.passes_if_caught) if play else None,
            rewarded=state.rewarded,
            passes=state.passes,
            on_fresh_lead=state.on_fresh_lead,
            out_of_game=state.out_of_game,
            outcome=_Outcome(outcome.winners, _REASONS.code(outcome.reason)) if outcome else None,
            aids=[_Aids(own.cards_dealt, own.penalty, own.hints) for own in state.aids],
            hints_used=state.hints_used,
            hint=_Hint(hint.seat, hint.on, hint.among, hint.card) if hint else None,
            rounds_left=state.rounds_left,
        )

    def restored(self) -> State:
        play, outcome, hint = self.open_play, self.outcome, self.hint
        return State(
            graph=self.graph,
            options=self.options.restored(),
            faces=self.faces,
            hands=self.hands,
            deck=self.deck,
            pile=self.pile,
            dealer=self.dealer,
            turn=self.turn,
            up=self.up,
            phase=_PHASES.member(self.phase),
            open_play=OpenPlay(play.seat, play.on, play.passes_if_caught) if play else None,
            rewarded=self.rewarded,
            passes=self.passes,
            on_fresh_lead=self.on_fresh_lead,
            out_of_game=self.out_of_game,
            outcome=Outcome(outcome.winners, _REASONS.member(outcome.reason)) if outcome else None,
            aids=[Aids(own.cards_dealt, own.penalty, own.hints) for own in self.aids],
            hints_used=self.hints_used,
            hint=Hinted(hint.seat, hint.on, hint.among, hint.card) if hint else None,
            rounds_left=self.rounds_left,
        )


class _Save(SaveRecord, tag="worldwise", kw_only=True):
    deck: str
    title: str
    rules: HouseRulesRecord
    start: _State
    state: _State
    region: _Region | None = None


@dataclass(kw_only=True)
class SavedWorldWise(Saved[State, Action]):
    """`deck` is the deck's id. Its `title` is here so that saves can be listed without reading any deck."""

    game = "worldwise"
    record_type = _Save
    action_records = ACTION_RECORDS

    deck: str
    title: str
    rules: HouseRules
    region: Region | None = None

    @classmethod
    def from_record(cls, record: _Save) -> Self:
        return cls(
            deck=record.deck,
            title=record.title,
            rules=record.rules.restored(),
            region=Region(record.region.centre, record.region.by_lot) if record.region else None,
            start=record.start.restored(),
            state=record.state.restored(),
            **cls._common_from_record(record),
        )

    def to_record(self, cache: ConversionCache) -> _Save:
        return _Save(
            deck=self.deck,
            title=self.title,
            rules=HouseRulesRecord.of(self.rules),
            region=_Region(self.region.centre, self.region.by_lot) if self.region else None,
            start=_State.of(self.start),
            state=_State.of(self.state),
            **self._common_to_record(cache),
        )

    @staticmethod
    def action_record(action: Action) -> ActionRecord:
        return record_of(action)

    def has_borders_of(self, deck: "Deck") -> bool:
        """Whether this deck gives the game's graph, under its rules and in its region."""
        from worldwise_wonders.content.decks.in_play import graph_in_play

        graph = self.state.graph
        return graph == graph_in_play(deck, graph if self.region else None, wide_seas=self.rules.wide_seas)

    def summary(self) -> str:
        left = len(self.state.deck)
        return trn(
            "{deck}, {count} card left to draw",
            "{deck}, {count} cards left to draw",
            left,
            deck=local_title(self.title),
        )

    def checks(self) -> Checks:
        yield "\0" not in self.title, tr("a name is garbled")
        yield from game_checks(self.start, self.state, len(self.seats))
