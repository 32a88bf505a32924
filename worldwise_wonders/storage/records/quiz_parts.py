"""A quiz's questions and options, as saves, results, profiles and settings hold them."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from worldwise_wonders.content.quiz.question import Question, Topic
from worldwise_wonders.paths import ASSETS, user_home
from worldwise_wonders.rules.quiz.options import Options
from worldwise_wonders.storage.records.codes import Codes

TopicCode = Literal[
    "find", "name", "capitals", "flags", "rivers", "borders", "wonders", "own", "card", "practice"
]
TOPICS = Codes[Topic, TopicCode](
    {
        Topic.FIND: "find",
        Topic.NAME: "name",
        Topic.CAPITALS: "capitals",
        Topic.FLAGS: "flags",
        Topic.RIVERS: "rivers",
        Topic.BORDERS: "borders",
        Topic.WONDERS: "wonders",
        Topic.OWN: "own",
        Topic.CARD: "card",
        Topic.PRACTICE: "practice",
    }
)
_Root = Literal["game", "home", "anywhere"]
_Text = Annotated[str, Meta(pattern=r"^[^\0]*$")]


def _roots() -> dict[_Root, Path]:
    return {"game": ASSETS, "home": user_home().resolve(), "anywhere": Path()}


def _stored_path(path: Path) -> tuple[_Root, str]:
    """From the game's folder or the data folder if it lies in one, so that it is found after they move."""
    for name, root in _roots().items():
        if path.is_relative_to(root):
            return name, path.relative_to(root).as_posix()
    return "anywhere", str(path)


class QuestionRecord(Struct, frozen=True, omit_defaults=True):
    topic: TopicCode
    subject: str
    answers: Annotated[tuple[Annotated[str, Meta(min_length=1)], ...], Meta(min_length=1)]
    choices: Annotated[tuple[str, ...], Meta(max_length=4)] = ()
    deck: _Text = ""
    places: tuple[str, ...] = ()
    text: str = ""
    title: str = ""
    clue: str = ""
    note: str = ""
    picture: tuple[_Root, _Text] | None = None
    seconds: Annotated[int, Meta(ge=0, le=3600)] = 0
    source: str = ""
    number: Annotated[int, Meta(ge=0, le=3)] = 0
    amount: tuple[float, str, float] | None = None
    tries: Annotated[int, Meta(ge=1, le=9)] = 1

    @classmethod
    def of(cls, question: Question) -> "QuestionRecord":
        return cls(
            topic=TOPICS.code(question.topic),
            subject=question.subject,
            answers=question.answers,
            choices=question.choices,
            deck=question.deck,
            places=question.places,
            text=question.text,
            title=question.title,
            clue=question.clue,
            note=question.note,
            picture=_stored_path(question.picture) if question.picture else None,
            seconds=question.seconds,
            source=question.source,
            number=question.number,
            amount=question.amount,
            tries=question.tries,
        )

    def restored(self) -> Question:
        return Question(
            topic=TOPICS.member(self.topic),
            subject=self.subject,
            answers=self.answers,
            choices=self.choices,
            deck=self.deck,
            places=self.places,
            text=self.text,
            title=self.title,
            clue=self.clue,
            note=self.note,
            picture=_roots()[self.picture[0]] / self.picture[1] if self.picture else None,
            seconds=self.seconds,
            source=self.source,
            number=self.number,
            amount=self.amount,
            tries=self.tries,
        )


class QuizOptionsRecord(Struct, frozen=True):
    count: Annotated[int, Meta(ge=1)] | None = 10
    seconds: Annotated[int, Meta(ge=-1, le=3600)] = 0
    bonus: bool = False
    typed: bool = False
    seas: bool = True
    on_map: bool = True
    borrow_choices: bool = False
    in_teams: bool = False

    @classmethod
    def of(cls, it: Options) -> "QuizOptionsRecord":
        return cls(
            it.count, it.seconds, it.bonus, it.typed, it.seas, it.on_map, it.borrow_choices, it.in_teams
        )

    def restored(self) -> Options:
        return Options(
            self.count,
            self.seconds,
            self.bonus,
            self.typed,
            self.seas,
            self.on_map,
            self.borrow_choices,
            self.in_teams,
        )
