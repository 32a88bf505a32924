"""The engine of Mapmaker."""

from collections.abc import Iterator

from worldwise_wonders.rules.game import IllegalActionError, Outcome
from worldwise_wonders.rules.mapmaker.moves import (
    Action,
    AidsSet,
    Call,
    Called,
    Event,
    Finding,
    Finish,
    Finished,
    Landed,
    Mark,
    Marked,
    Refusal,
    SetAids,
    Take,
    Taken,
    Verdict,
)
from worldwise_wonders.rules.mapmaker.state import Aids, State, View


class Game:
    def __init__(self, state: State) -> None:
        self.state = state

    @property
    def actor(self) -> int:
        state = self.state
        return state.marker if state.calls is None else state.callers[len(state.calls)]

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def view(self) -> View:
        """It is the same for every seat."""
        state = self.state
        calls = None if state.calls is None else tuple(state.calls)
        return View(
            self.actor,
            state.turn,
            tuple(state.placed),
            tuple(state.row),
            state.card,
            tuple(state.marks),
            calls,
        )

    def legal_actions(self) -> list[Action]:
        placed = self.state.placed
        actions: list[Action] = [*map(Take, (*self.state.row, None)), *map(Mark, placed), Finish()]
        return [it for it in (*actions, *map(Call, (None, *placed))) if not self.refusal(it)]

    def refusal(self, action: Action) -> Refusal | None:
        state = self.state
        if state.turn >= state.turns:
            return Refusal.GAME_OVER
        match action:
            case SetAids(seat):
                return None if seat in range(state.players) else Refusal.NO_SUCH_SEAT
            case Call() if state.calls is None:
                return Refusal.NOT_CALLING
            case Call(None):
                return None
            case Take() | Mark() | Finish() if state.calls is not None:
                return Refusal.CALLING
            case Take(None):
                return None if state.card else Refusal.NO_CARD
            case Take(card) if card == state.card:
                return Refusal.IN_HAND
            case Take(card):
                return None if card in state.row else Refusal.NOT_IN_ROW
            case Mark() | Finish() if state.card is None:
                return Refusal.NO_CARD
            case Mark(place) | Call(place) if place not in state.placed:
                return Refusal.NOT_ON_MAP
            case Call(place) if place in state.claimed:
                return Refusal.CLAIMED
        return None

    def apply(self, action: Action) -> list[Event]:
        if reason := self.refusal(action):
            raise IllegalActionError(reason)
        state, seat = self.state, self.actor
        match action:
            case SetAids(other, free_mark, shown_where):
                state.aids[other] = Aids(shown_where, free_mark)
                return [AidsSet(other)]
            case Take(card):
                state.card, state.marks = card, []
                return [Taken(seat, card, state.aids[seat].shown_where)]
            case Mark(place):
                others = [it for it in state.marks if it != place]
                state.marks = others if place in state.marks else [*others, place]
                return [Marked(seat, tuple(state.marks))]
            case Finish():
                assert state.card
                state.calls = []
                return [Finished(seat, state.card, tuple(state.marks)), *self._land_if_due()]
            case Call(place):
                assert state.calls is not None
                state.calls.append(place)
                return [Called(seat, place), *self._land_if_due()]

    def _land_if_due(self) -> list[Event]:
        """M4: once everyone has had their call, or no border is left to call."""
        state = self.state
        assert state.card
        if len(state.calls or ()) < state.players - 1 and state.left_out:
            return []
        landed = Landed(state.marker, state.card, tuple(self._findings(state.card)))
        for finding in landed.findings:
            state.scores[finding.seat] += finding.points
        at = state.row.index(state.card)
        state.placed.append(state.row.pop(at))
        if state.deck:
            state.row.insert(at, state.draw())
        state.turn, state.card, state.marks, state.calls = state.turn + 1, None, [], None
        return [landed]

    def _findings(self, card: str) -> Iterator[Finding]:
        state, marker = self.state, self.state.marker
        forgives = state.aids[marker].free_mark
        calls = zip(state.callers, state.calls or (), strict=False)
        for seat, place in (*((marker, it) for it in state.marks), *calls):
            if place is None:
                continue
            if place in state.graph[card]:
                verdict = Verdict.RIGHT
            elif place in state.close.get(card, ()):
                verdict = Verdict.CLOSE
            elif forgives and seat == marker:
                verdict, forgives = Verdict.FORGIVEN, False
            else:
                verdict = Verdict.WRONG
            yield Finding(place, seat, verdict)
        yield from (Finding(place, marker, Verdict.MISSED) for place in state.left_out)
