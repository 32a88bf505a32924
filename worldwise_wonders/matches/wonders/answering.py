"""The course of one question, from its asking to the verdict that the engine gets (B10, B23)."""

import random
from dataclasses import dataclass, replace

from worldwise_wonders.content.questions.asking import Posed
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
from worldwise_wonders.rules.wonders.actions import Answer, Decline, Refusal
from worldwise_wonders.rules.wonders.cards import Box, Kind, Question
from worldwise_wonders.storage.table import Remark, Reply
from worldwise_wonders.words import Worded

AnswerAction = Attempt | AskTheTable | Mark | Overrule | GoOn


@dataclass(frozen=True, slots=True)
class Answering:
    """`seat` answers, and `marker` has the last word. `tries_left` includes the guess in `reply`."""

    seat: int
    marker: int
    question: Question
    posed: Posed
    tries_left: int
    reply: Reply | None
    is_repeat: bool = False  # A guided game asks again after showing the answer.

    @property
    def answer_hidden(self) -> bool:
        """B23: with tries left, a wrong or close guess keeps the answer hidden. Seeing it ends the tries."""
        if (reply := self.reply) is None:
            return not self.is_repeat
        typed_a_miss = not reply.right and bool(reply.said)
        return typed_a_miss and not reply.answer_seen and self.tries_left > 1

    @property
    def awaits_mark(self) -> bool:
        return self.reply is not None and self.reply.right is None and not self.answer_hidden

    def in_public(self) -> "Answering":
        """B8: until the answer shows, nothing gives it away."""
        if not self.answer_hidden:
            return self
        posed = self.posed
        return replace(self, posed=Posed(posed.title, posed.picture, posed.text, posed.choices, posed.clue))

    def refusal(self, seat: int | None, action: AnswerAction) -> Worded | None:
        reply = self.reply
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
            case GoOn():
                return AnswerRefusal.MARK_FIRST if self.awaits_mark else None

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
            choice = guess.choice(
                [i for i in range(len(posed.choices)) if (i == posed.right_choice) == right]
            )
            return Reply(right, posed.choices[choice], choice, countries[choice] if countries else None)
        if self.question.kind is Kind.COUNTRY and (card := posed.card):
            near = [code for code, on in box.countries.items() if card.continent in on]
            if codes := card.countries if right else [code for code in near if code not in card.countries]:
                country = guess.choice(codes)
                return Reply(right, load_world().name(country), country=country)
        return Reply(right, posed.answer if right else "")
