"""Finished quizzes: one file each, with every answer in the words that the players saw."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from worldwise_wonders.content import formats
from worldwise_wonders.paths import user_home
from worldwise_wonders.rules.quiz.leaders import leaders
from worldwise_wonders.rules.quiz.teams import team_scores
from worldwise_wonders.storage import files
from worldwise_wonders.storage.records.quiz_parts import TOPICS, QuestionRecord, QuizOptionsRecord, TopicCode
from worldwise_wonders.storage.records.seats import SeatRecord
from worldwise_wonders.storage.table import PlayerColour
from worldwise_wonders.storage.times import believable
from worldwise_wonders.words import tr


class Given(Struct, frozen=True, omit_defaults=True):
    """A player's first answer to a question. `by` is the pupil who gave a team's.

    An `absent` player was not there to be asked.
    """

    said: str
    right: bool
    points: Annotated[int, Meta(ge=0, le=9)]
    seconds: Annotated[float, Meta(ge=0, le=1e9)]
    late: bool = False
    by: str = ""
    absent: bool = False


class Marked(Struct, frozen=True):
    """`given` goes by seat."""

    question: QuestionRecord
    heading: str
    answer: str
    given: list[Given]

    @property
    def misses(self) -> int:
        return sum(not (it.right or it.absent) for it in self.given)


class QuizResult(Struct, frozen=True):
    """`questions` are those that were answered. `planned` is more than that if the quiz was ended early."""

    format: int
    id: str
    finished_at: float
    topic: TopicCode
    name: str
    of_misses: bool
    options: QuizOptionsRecord
    seats: Annotated[list[SeatRecord], Meta(min_length=1)]
    teams: list[tuple[str, ...]]
    planned: int
    questions: list[Marked]

    def __post_init__(self) -> None:
        fits = all(
            len(it.given) == len(self.seats) and it.question.restored().is_whole for it in self.questions
        )
        if not fits or len(self.teams) not in (0, len(self.seats)) or not all(self.teams):
            raise ValueError(tr("its answers do not fit its questions"))
        for seat in self.seats:
            seat.restored()

    @property
    def title(self) -> str:
        return TOPICS.member(self.topic).titled(self.name, of_misses=self.of_misses)

    @property
    def when(self) -> float | None:
        return self.finished_at if believable(self.finished_at) else None

    @property
    def most_missed(self) -> list[Marked]:
        """Those that anyone missed."""
        return sorted((it for it in self.questions if it.misses), key=lambda it: -it.misses)

    @property
    def team_scores(self) -> dict[PlayerColour, int]:
        """Best first. Empty unless each colour's players were a team."""
        marks = ([None if it.absent else it.points for it in marked.given] for marked in self.questions)
        return team_scores([seat.colour for seat in self.seats], marks) if self.options.in_teams else {}

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats that won or, after an early end, led. A team's players lead together."""
        teams = self.team_scores
        return leaders(
            {at: teams[it.colour] if teams else self.points(at) for at, it in enumerate(self.seats)}
        )

    def right(self, seat: int) -> int:
        return sum(it.given[seat].right for it in self.questions)

    def points(self, seat: int) -> int:
        return sum(it.given[seat].points for it in self.questions)

    def seconds(self, seat: int) -> float:
        return round(sum(it.given[seat].seconds for it in self.questions), 1)


def results_folder() -> Path:
    return user_home() / "results"


def result_path(result_id: str) -> Path:
    return results_folder() / f"{Path(result_id).name}.json"


def store_result(result: QuizResult) -> None:
    files.write_atomically(result_path(result.id), msgspec.json.encode(result))


def list_results(report: Callable[[str], object]) -> dict[Path, QuizResult]:
    """Newest first. Each file that cannot be used is reported, and the rest are listed."""
    found = {}
    for path in results_folder().glob("*.json"):
        try:
            if result := files.read(path, QuizResult, formats.RESULT, 0):
                found[path] = result
        except files.StorageError as error:
            report(str(error))
    return dict(sorted(found.items(), key=lambda item: (-(item[1].when or 0), item[0])))


def delete_result(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise files.failure(files.CANNOT_DELETE, path, error) from error
