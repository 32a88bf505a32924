"""The players known at this computer: their settings, their wins, and what they know. All in one file."""

from collections.abc import Iterable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

from msgspec import Meta, Struct, field, structs

from worldwise_wonders.content import formats
from worldwise_wonders.content.user_text import folded
from worldwise_wonders.errors import UserError
from worldwise_wonders.paths import user_home
from worldwise_wonders.storage import files
from worldwise_wonders.storage.records.quiz_parts import QuestionRecord, TopicCode
from worldwise_wonders.storage.records.seats import AgeCode, CharacterCode, ColourCode, OwnAidsRecord
from worldwise_wonders.storage.table import OwnAids, PlayerColour, Seat
from worldwise_wonders.storage.times import EARLIEST, believable
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from worldwise_wonders.content.questions.packs import Pack

BUILT_IN_PACK = ""
_STABILITY = 0.001, 1e6  # In days. The least is that of FSRS.

Grasp = Literal["missed", "likely", "known"]
_Moment = Annotated[datetime, Meta(tz=True)]
_Count = Annotated[int, Meta(ge=0)]


class Border(Struct, frozen=True, tag="border"):
    """Whether two places touch. They need not."""

    deck: str
    a: str
    b: str

    @classmethod
    def between(cls, deck: str, one: str, other: str) -> "Border":
        return cls(deck, *sorted((one, other)))


class CardQuestion(Struct, frozen=True, tag="question"):
    """`pack` is the id of a user's pack, or `BUILT_IN_PACK`. A joker is number 0."""

    pack: str
    card: str
    number: Annotated[int, Meta(ge=0, le=3)]


class DeckFact(Struct, frozen=True, tag="deck"):
    """What a topic of Quiz asks about a place, a river or a wonder of a deck."""

    deck: str
    topic: TopicCode
    subject: str


class OwnQuestion(Struct, frozen=True, tag="own"):
    """A row of a user's quiz, by its key in `ProfileSet.questions`."""

    key: str


Fact = Border | CardQuestion | DeckFact | OwnQuestion


class Schedule(Struct, frozen=True):
    """What FSRS keeps of one fact."""

    state: Literal["Learning", "Review", "Relearning"]
    stability: Annotated[float, Meta(gt=0)]
    difficulty: Annotated[float, Meta(ge=1, le=10)]
    reviewed: _Moment
    due: _Moment

    def __post_init__(self) -> None:
        """Absurd figures would overflow FSRS, or put a fact off for ever. It is due now instead."""
        times = self.reviewed.timestamp(), self.due.timestamp()
        if not (all(map(believable, times)) and _STABILITY[0] <= self.stability <= _STABILITY[1]):
            long_ago = datetime.fromtimestamp(EARLIEST, UTC)
            for name, value in (("reviewed", long_ago), ("due", long_ago), ("stability", _STABILITY[0])):
                structs.force_setattr(self, name, value)


class Memory(Struct, omit_defaults=True):
    """Only a fact that has been missed at some time has a schedule."""

    fact: Fact
    grasp: Grasp
    schedule: Schedule | None = None


class Display(Struct, frozen=True, omit_defaults=True):
    """None leaves a setting as the table has it."""

    larger_text: bool | None = None
    reduced_motion: bool | None = None
    animation_speed: Annotated[float, Meta(ge=0.25, le=8)] | None = None

    def chosen(self) -> dict[str, Any]:
        return {name: value for name, value in structs.asdict(self).items() if value is not None}


def shared_display(displays: Iterable[Display]) -> dict[str, Any]:
    """The settings for one screen. Where players differ, the gentler choice holds."""
    wishes = [display.chosen() for display in displays]
    gentler = {"larger_text": max, "reduced_motion": max, "animation_speed": min}
    return {
        name: choose(values)
        for name, choose in gentler.items()
        if (values := [wish[name] for wish in wishes if name in wish])
    }


class Tally(Struct):
    games: _Count = 0
    wins: _Count = 0


class Drill(Struct, frozen=True):
    """What makes two quizzes alike enough to compare. `source` is a deck's id, or a user's list's title."""

    topic: TopicCode
    source: str
    count: _Count
    typed: bool


class Best(Struct, frozen=True):
    """A personal best. `name` is the deck's or the list's, and `match` the id of the quiz that set it."""

    drill: Drill
    name: str
    right: _Count
    seconds: Annotated[float, Meta(ge=0, le=1e12)]
    match: str


class HighScore(Struct, frozen=True):
    """The best score in a `game` played alone. Games on one `course` are alike enough to compare.

    One with a `day` is for that date's deal. `match` is the id of the game that set it.
    """

    game: str
    course: str
    points: int
    match: str
    day: str = ""


class Profile(Struct):
    """`tallies` go by game, and `met` lists the cards seen answered, by pack."""

    name: str
    colour: ColourCode
    stored_aids: OwnAidsRecord = field(default=OwnAidsRecord(), name="aids")
    display: Display = field(default_factory=Display)
    tallies: dict[str, Tally] = field(default_factory=dict)
    met: dict[str, set[str]] = field(default_factory=dict)
    memories: list[Memory] = field(default_factory=list)
    age: AgeCode = "adult"
    character: CharacterCode | None = None
    bests: list[Best] = field(default_factory=list)
    high_scores: list[HighScore] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.stored_aids.restored()  # Aids that the game does not allow make the file damaged.

    @property
    def aids(self) -> OwnAids:
        return self.stored_aids.restored()

    @aids.setter
    def aids(self, aids: OwnAids) -> None:
        self.stored_aids = OwnAidsRecord.of(aids)

    @property
    def seat(self) -> Seat:
        return Seat(self.name, self.colour, aids=self.aids, age=self.age, chosen_character=self.character)

    def best_at(self, drill: Drill) -> Best | None:
        return next((best for best in self.bests if best.drill == drill), None)

    def try_for_best(self, new: Best) -> None:
        """More right answers beat fewer, and then the shorter time wins."""
        old = self.best_at(new.drill)
        if new.right and (old is None or (new.right, -new.seconds) > (old.right, -old.seconds)):
            self.bests = [*(best for best in self.bests if best is not old), new]

    def high_score(self, game: str, course: str, day: str = "") -> HighScore | None:
        return next(
            (it for it in self.high_scores if (it.game, it.course, it.day) == (game, course, day)), None
        )

    def try_for_high_score(self, new: HighScore) -> None:
        """Of the scores for a day's deal, only those of the latest day are kept."""
        old = self.high_score(new.game, new.course, new.day)
        if old is None or new.points > old.points:
            kept = (it for it in self.high_scores if not (it.game == new.game and "" < it.day < new.day))
            self.high_scores = [*(it for it in kept if it is not old), new]

    def remember(self, seat: Seat) -> None:
        """All that was chosen for the seat, but for its name and colour."""
        self.aids, self.age, self.character = seat.aids, seat.age, seat.chosen_character


class Ledger(Struct):
    """What the profiles have counted of one match, so that nothing counts twice.

    `players` names each seat's profile, or is "" once that is deleted. `marks` identify the moves counted.
    """

    players: dict[int, str] = field(default_factory=dict)
    marks: set[str] = field(default_factory=set)
    finished: bool = False


class ProfileSet(Struct):
    """`met` counts the games in which each card has come up here, by the id of its pack.

    `former_paths` are what format 1 called those packs. It is emptied once the index of packs holds them.
    `questions` are those of users' quizzes as they were last played, so that practice can ask them.
    """

    format: int = formats.PROFILES.version
    profiles: list[Profile] = field(default_factory=list)
    met: dict[str, dict[str, _Count]] = field(default_factory=dict)
    matches: dict[str, Ledger] = field(default_factory=dict)
    former_paths: dict[str, str] = field(default_factory=dict)
    questions: dict[str, QuestionRecord] = field(default_factory=dict)

    def named(self, name: str) -> Profile | None:
        wanted = folded(name)
        return next((profile for profile in self.profiles if folded(profile.name) == wanted), None)

    def existing(self, name: str) -> Profile:
        if (profile := self.named(name)) is None:
            raise UserError(
                tr("The profile of {name} has been renamed or deleted in another window.", name=name)
            )
        return profile

    def name_problem(self, name: str, owner: str = "") -> str | None:
        """`owner` is the present name of the profile that is being renamed."""
        if not name.strip():
            return tr("Type a name first.")
        other = self.named(name)
        if other and other.name != owner:
            return tr("There is a profile called {name} already.", name=other.name)
        return None

    def add(self, name: str, colour: PlayerColour) -> Profile:
        if problem := self.name_problem(name):
            raise UserError(problem)
        self.profiles.append(Profile(name.strip(), colour))
        return self.profiles[-1]

    def rename(self, old: str, new: str) -> None:
        profile = self.existing(old)
        if problem := self.name_problem(new, profile.name):
            raise UserError(problem)
        self._reseat(profile.name, new.strip())
        profile.name = new.strip()

    def delete(self, name: str) -> None:
        if profile := self.named(name):
            self.profiles.remove(profile)
            self._reseat(profile.name, "")

    def _reseat(self, old: str, new: str) -> None:
        for ledger in self.matches.values():
            ledger.players = {seat: new if name == old else name for seat, name in ledger.players.items()}


def pack_key(pack: "Pack", card: str) -> str:
    """The id of the pack under which a card is remembered."""
    assert pack.id or pack.path is None, "The pack has not been identified."
    return BUILT_IN_PACK if (pack.cards.get(card) or pack.ancient[card]).borrowed else pack.id


def profiles_path() -> Path:
    return user_home() / "profiles.json"


def peek_profiles(path: Path | None = None) -> ProfileSet:
    """Empty if the file cannot be used. It is left for `ProfileBook` to report and set aside."""
    return files.peek(path or profiles_path(), ProfileSet, formats.PROFILES) or ProfileSet()
