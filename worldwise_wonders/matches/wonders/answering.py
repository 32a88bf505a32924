"""The course of one question, from its asking to the verdict that the engine gets (B10, B23, B25)."""

import random
from dataclasses import dataclass, replace

from worldwise_wonders.content.questions.asking import Posed, pose
from worldwise_wonders.content.questions.packs import Pack
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.matches.actions import TableRefusal
from worldwise_wonders.matches.wonders.actions import (
    AnswerRefusal,
    AskTheTable,
    Attempt,
    GoOn,
    Mark,
    Overrule,
)
from worldwise_wonders.matches.wonders.marking import suits
from worldwise_wonders.rules.wonders.actions import Answer, Decline, MoveTo, Refusal, TryExtra
from worldwise_wonders.rules.wonders.cards import Box, Kind, Question
from worldwise_wonders.rules.wonders.engine import BONUS_STEPS
from worldwise_wonders.rules.wonders.events import PinsShown
from worldwise_wonders.rules.wonders.state import State
from worldwise_wonders.rules.wonders.track import Move
from worldwise_wonders.storage.table import Remark, Reply
from worldwise_wonders.words import Worded

AnswerAction = Attempt | AskTheTable | Mark | Overrule | GoOn


@dataclass(frozen=True, slots=True)
class Answering:
    """`seat` answers, and `marker` has the last word. `tries_left` includes the guess in `reply`.

    The question has been answered while there are `pinners`, who have yet to pin. `pins` come after that.
    `routes` are the bonus moves that a right answer would earn.
    """

    seat: int
    marker: int
    question: Question
    posed: Posed
    tries_left: int
    reply: Reply | None
    is_repeat: bool = False  # A guided game asks again after showing the answer.
    for_the_win: bool = False
    routes: tuple[Move, ...] = ()
    pins_follow: bool = False
    pinners: tuple[int, ...] = ()
    pins: PinsShown | None = None
    only_phones_pin: bool = False

    @classmethod
    def of(cls, state: State, question: Question, pack: Pack, reply: Reply | None) -> "Answering":
        player = state.players[state.turn]
        assert player.space is not None
        return cls(
            seat=state.turn,
            marker=state.turn if question.reader is None else question.reader,
            question=question,
            posed=pose(pack, question, state.order),
            tries_left=state.tries_left,
            reply=reply,
            for_the_win=question.kind is Kind.COUNTRY and len(player.pieces) + 1 == state.options.pieces,
            routes=state.track.moves(player.space, BONUS_STEPS[2]) if question.kind is Kind.SECOND else (),
            pins_follow=bool(state.pinners),
            pinners=tuple(state.pinners) if reply else (),
        )

    @property
    def answer_hidden(self) -> bool:
        """B23: with tries left, a wrong or close guess keeps the answer hidden. Seeing it ends the tries."""
        if self.pinners:
            return True
        if (reply := self.reply) is None:
            return not self.is_repeat
        typed_a_miss = not reply.right and bool(reply.said)
        return typed_a_miss and not reply.answer_seen and self.tries_left > 1

    @property
    def awaits_mark(self) -> bool:
        return self.reply is not None and self.reply.right is None and not self.answer_hidden

    @property
    def sequels(self) -> list[TryExtra | Decline | MoveTo]:
        """B12: what the player chooses between, once the verdict as it stands is accepted."""
        if self.pinners or not (self.reply and self.reply.right) or self.for_the_win:
            return []
        if self.question.kind is Kind.COUNTRY:
            return [TryExtra(), Decline()]
        return [MoveTo(move.end) for move in self.routes]

    def in_public(self) -> "Answering":
        """B8: until the answer shows, nothing gives it away. Before the pins are in, a verdict would."""
        if not self.answer_hidden:
            return self
        return replace(self, posed=self.posed.unanswered(), reply=None if self.pinners else self.reply)

    def refusal(self, seat: int | None, action: AnswerAction) -> Worded | None:
        reply = self.reply
        if self.pinners:
            return Refusal.PINS_FIRST
        if seat != (self.marker if isinstance(action, Mark | Overrule) else self.seat):
            return TableRefusal.WRONG_SEAT
        if isinstance(action, Attempt):
            if reply:
                return AnswerRefusal.ANSWERED
            return None if suits(action, self.question, self.posed) else AnswerRefusal.NO_SUCH_ANSWER
        if reply is None:
            return Refusal.ANSWER_FIRST
        match action:
            case Mark():
                return None if self.awaits_mark else AnswerRefusal.NOTHING_TO_MARK
            case AskTheTable():
                return None if reply.right is None and self.answer_hidden else AnswerRefusal.NOTHING_TO_MARK
            case Overrule():
                return AnswerRefusal.MARK_FIRST if reply.right is None else None
            case GoOn() if self.awaits_mark:
                return AnswerRefusal.MARK_FIRST
            case GoOn(then):
                return None if then is None or then in self.sequels else AnswerRefusal.NOT_EARNED

    def revised(self, action: AskTheTable | Mark | Overrule) -> Reply:
        assert self.reply
        match action:
            case AskTheTable():
                return replace(self.reply, answer_seen=True)
            case Mark(right):
                return replace(self.reply, right=right, answer_seen=True)
            case Overrule():
                remark, seen = Remark.OVERRULED, not self.answer_hidden
                return replace(self.reply, right=not self.reply.right, remark=remark, answer_seen=seen)

    def verdict(self) -> Answer | Decline:
        """What the reply, once it is final, means to the engine."""
        assert self.reply
        forfeits_tries = not self.reply.right and self.tries_left > 1 and not self.answer_hidden
        return Decline() if forfeits_tries else Answer(bool(self.reply.right))

    def made_up_reply(self, right: bool, box: Box, guess: random.Random) -> Reply:
        """A computer only decides whether it knows. This gives it a right or wrong answer to show."""
        posed, countries = self.posed, self.question.countries
        if posed.choices:
            choice = guess.choice([i for i in posed.open_choices if (i == posed.right_choice) == right])
            return Reply(right, posed.choices[choice], choice, countries[choice] if countries else None)
        if self.question.kind is Kind.COUNTRY and (card := posed.card):
            near = [code for code, on in box.countries.items() if card.continent in on]
            if codes := card.countries if right else [code for code in near if code not in card.countries]:
                country = guess.choice(codes)
                return Reply(right, load_world().name(country), country=country)
        return Reply(right, posed.answer if right else "")
