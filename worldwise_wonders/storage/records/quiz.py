"""A saved quiz. It holds its questions, so it needs no file of the user's but their pictures."""

from dataclasses import dataclass
from typing import Annotated, ClassVar, Self

from msgspec import Meta, Struct

from worldwise_wonders.content.quiz.question import Question, Topic
from worldwise_wonders.rules.quiz.moves import Action, Answer, GoOn, Join, Overrule
from worldwise_wonders.rules.quiz.options import MAX_WITH_PHONES, Options
from worldwise_wonders.rules.quiz.state import Reply, Round, State
from worldwise_wonders.storage.records.quiz_parts import TOPICS, QuestionRecord, QuizOptionsRecord, TopicCode
from worldwise_wonders.storage.records.save import (
    ActionRecord,
    Checks,
    ConversionCache,
    Saved,
    SaveRecord,
    seat_checks,
)
from worldwise_wonders.words import tr

_Seconds = Annotated[float, Meta(ge=0, le=1e9)]


class _ReplyRecord(Struct, frozen=True, omit_defaults=True):
    said: str = ""
    right: bool = False
    close: bool = False
    late: bool = False
    quick: bool = False
    seconds: _Seconds = 0
    absent: bool = False

    @classmethod
    def of(cls, it: Reply) -> Self:
        return cls(it.said, it.right, it.close, it.late, it.quick, it.seconds, it.absent)

    def restored(self) -> Reply:
        return Reply(self.said, self.right, self.close, self.late, self.quick, self.seconds, self.absent)


class _RoundRecord(Struct, omit_defaults=True):
    question: int
    replies: list[_ReplyRecord | None]
    again: bool = False
    misses: list[str] = []

    @classmethod
    def of(cls, it: Round) -> Self:
        replies = [_ReplyRecord.of(reply) if reply else None for reply in it.replies]
        return cls(it.question, replies, it.again, it.misses)


class _StateRecord(Struct):
    players: int
    tries: tuple[int, ...]
    bonus: bool
    rounds: list[_RoundRecord]
    is_over: bool

    @classmethod
    def of(cls, state: State, cache: ConversionCache | None = None) -> Self:
        """A round that is closed changes only when a latecomer joins."""
        closed = (cache or ConversionCache()).each(_RoundRecord.of, state.rounds[:-1], state.players)
        rounds = [*closed, _RoundRecord.of(state.rounds[-1])]
        return cls(state.players, state.tries, state.bonus, rounds, state.is_over)

    def restored(self) -> State:
        rounds = [
            Round(
                it.question,
                [reply.restored() if reply else None for reply in it.replies],
                it.again,
                it.misses,
            )
            for it in self.rounds
        ]
        return State(self.players, self.tries, self.bonus, rounds, self.is_over)


class _AnswerRecord(ActionRecord, frozen=True):
    tag: ClassVar[str] = "reply"
    seat: int
    reply: _ReplyRecord

    def restored(self) -> Answer:
        return Answer(self.seat, self.reply.restored())


class _OverruleRecord(ActionRecord, frozen=True):
    tag: ClassVar[str] = "overrule"
    seat: int

    def restored(self) -> Overrule:
        return Overrule(self.seat)


class _GoOnRecord(ActionRecord, frozen=True):
    tag: ClassVar[str] = "go_on"

    def restored(self) -> GoOn:
        return GoOn()


class _JoinRecord(ActionRecord, frozen=True):
    tag: ClassVar[str] = "join"

    def restored(self) -> Join:
        return Join()


class QuizRecord(SaveRecord, kw_only=True, tag="quiz"):
    topic: TopicCode
    name: str
    of_misses: bool
    questions: list[QuestionRecord]
    decks: dict[str, str]
    teams: list[tuple[str, ...]]
    options: QuizOptionsRecord
    start: _StateRecord
    state: _StateRecord


def _records_of(questions: tuple[Question, ...]) -> list[QuestionRecord]:
    return list(map(QuestionRecord.of, questions))


@dataclass(kw_only=True)
class SavedQuiz(Saved[State, Action]):
    """`decks` names the kept copy of each deck, by its id. `teams` has each seat's pupils, or is empty."""

    game = "quiz"
    record_type = QuizRecord
    action_records = (_AnswerRecord, _OverruleRecord, _GoOnRecord, _JoinRecord)

    topic: Topic
    name: str
    of_misses: bool
    questions: tuple[Question, ...]
    decks: dict[str, str]
    teams: list[tuple[str, ...]]
    options: Options

    @classmethod
    def from_record(cls, record: QuizRecord) -> Self:
        return cls(
            **cls._common_from_record(record),
            topic=TOPICS.member(record.topic),
            name=record.name,
            of_misses=record.of_misses,
            questions=tuple(it.restored() for it in record.questions),
            decks=record.decks,
            teams=record.teams,
            options=record.options.restored(),
            start=record.start.restored(),
            state=record.state.restored(),
        )

    def to_record(self, cache: ConversionCache) -> QuizRecord:
        return QuizRecord(
            **self._common_to_record(cache),
            topic=TOPICS.code(self.topic),
            name=self.name,
            of_misses=self.of_misses,
            questions=cache.once(_records_of, self.questions),
            decks=self.decks,
            teams=self.teams,
            options=QuizOptionsRecord.of(self.options),
            start=cache.once(_StateRecord.of, self.start),
            state=_StateRecord.of(self.state, cache),
        )

    @staticmethod
    def action_record(action: Action) -> ActionRecord:
        match action:
            case Answer(seat, reply):
                return _AnswerRecord(seat, _ReplyRecord.of(reply))
            case Overrule(seat):
                return _OverruleRecord(seat)
            case GoOn():
                return _GoOnRecord()
            case Join():
                return _JoinRecord()

    def summary(self) -> str:
        count = len(self.questions)
        return tr(
            "{quiz}, question {number} of {total}",
            quiz=self.topic.titled(self.name, of_misses=self.of_misses),
            number=min(count, len(self.state.rounds)),
            total=count,
        )

    def checks(self) -> Checks:
        seats, fault = len(self.seats), tr("its answers do not fit its questions")
        yield "\0" not in "".join([*self.decks, *self.decks.values()]), tr("a name is garbled")
        yield len(self.teams) in (0, seats) and all(self.teams), tr("it names a seat that is not there")
        for question in self.questions:
            yield question.is_whole and (question.deck in self.decks or not question.deck), fault
        yield from seat_checks(seats, self.state.players, range(1, MAX_WITH_PHONES + 1))
        yield 0 < self.start.players <= seats, tr("it names a seat that is not there")
        for state in (self.start, self.state):
            yield len(state.tries) == len(self.questions) and state.rounds, fault
            yield all(len(it.replies) == state.players for it in state.rounds), fault
            order = [(question, at >= len(state.tries)) for at, question in enumerate(state.order)]
            yield [(it.question, it.again) for it in state.rounds] == order[: len(state.rounds)], fault
            yield all(it.is_shown for it in state.rounds[: None if state.is_over else -1]), fault
