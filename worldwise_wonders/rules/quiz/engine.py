"""The engine of Quiz: its actions, its events, and what each action does."""

from dataclasses import dataclass, replace

from worldwise_wonders.rules.game import IllegalActionError, Outcome
from worldwise_wonders.rules.quiz.leaders import leaders
from worldwise_wonders.rules.quiz.moves import (
    Action,
    Answer,
    Answered,
    Asked,
    Closed,
    Event,
    GoOn,
    Join,
    Joined,
    Missed,
    Overrule,
    Overruled,
    Refusal,
    Shown,
)
from worldwise_wonders.rules.quiz.options import MAX_WITH_PHONES
from worldwise_wonders.rules.quiz.state import Reply, Round, State


@dataclass
class Game:
    state: State

    @property
    def actor(self) -> int:
        """Q2: who answers next at one screen. Who goes first rotates."""
        return next(iter(self.waiting), (len(self.state.rounds) - 1) % self.state.players)

    @property
    def waiting(self) -> list[int]:
        """Those who have yet to answer, in that order."""
        state = self.state
        first, replies = (len(state.rounds) - 1) % state.players, state.rounds[-1].replies
        return [seat for seat in (*range(first, state.players), *range(first)) if replies[seat] is None]

    @property
    def outcome(self) -> Outcome | None:
        if not self.state.is_over:
            return None
        return Outcome(leaders(dict(enumerate(self.state.scores()))), "asked")

    def refusal(self, action: Action) -> Refusal | None:
        asked = self.state.rounds[-1]
        if self.state.is_over:
            return Refusal.OVER
        if isinstance(action, Join):  # One who began alone plays by Q5, which suits no second player.
            return None if 1 < self.state.players < MAX_WITH_PHONES else Refusal.NO_ROOM
        if not isinstance(action, GoOn) and action.seat not in range(self.state.players):
            return Refusal.NO_SUCH_SEAT
        if not isinstance(action, Answer):
            return None if asked.is_shown else Refusal.NOT_SHOWN
        if asked.replies[action.seat]:
            return Refusal.ANSWERED
        return Refusal.TRIED if action.reply.said in asked.misses else None

    def apply(self, action: Action) -> list[Event]:
        if reason := self.refusal(action):
            raise IllegalActionError(reason)
        asked = self.state.rounds[-1]
        match action:
            case Answer():
                return self._answer(asked, action)
            case Overrule(seat):
                reply = asked.replies[seat]
                assert reply
                asked.replies[seat] = replace(reply, right=not reply.right, close=False)
                return [Overruled(seat, not reply.right)]
            case GoOn():
                return self._go_on(asked)
            case Join():
                for it in self.state.rounds:
                    it.replies.append(Reply(absent=True) if it.is_shown else None)
                self.state.players += 1
                return [Joined(self.state.players - 1)]

    def _answer(self, asked: Round, answer: Answer) -> list[Event]:
        reply = answer.reply
        is_miss = reply.said and not (reply.right or reply.close)
        if is_miss and len(asked.misses) + 1 < self.state.tries[asked.question]:
            asked.misses.append(reply.said)
            return [Missed(answer.seat, reply.said)]
        asked.replies[answer.seat] = reply
        return [Answered(answer.seat), *([Shown(asked.question)] if asked.is_shown else [])]

    def _go_on(self, asked: Round) -> list[Event]:
        state = self.state
        closed = Closed(len(state.rounds) - 1, asked.question)
        order = state.order
        if len(state.rounds) == len(order):
            state.is_over = True
            return [closed]
        question, again = order[len(state.rounds)], len(state.rounds) >= len(state.tries)
        state.rounds.append(Round(question, [None] * state.players, again))
        return [closed, Asked(question)]
