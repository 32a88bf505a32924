"""The settings of this computer, and the seats and house rules of its last games."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from worldwise_wonders.content import formats
from worldwise_wonders.content.quiz.class_list import MOST_PUPILS, ClassList
from worldwise_wonders.content.quiz.question import Topic
from worldwise_wonders.paths import user_home
from worldwise_wonders.rules.quiz.options import MAX_PLAYERS
from worldwise_wonders.rules.quiz.options import Options as QuizOptions
from worldwise_wonders.rules.wonders.options import FAMILY, Options
from worldwise_wonders.storage import files
from worldwise_wonders.storage.records.quiz_parts import TOPICS, QuizOptionsRecord, TopicCode
from worldwise_wonders.storage.records.seats import SeatRecord
from worldwise_wonders.storage.records.wonders_state import OptionsRecord
from worldwise_wonders.storage.records.worldwise import HouseRulesRecord
from worldwise_wonders.storage.table import FAMILY_RULES, HouseRules, Seat

_Speed = Annotated[float, Meta(ge=0.25, le=8)]

# With the seas, a quiz on Canada would be half water.
_USUAL_QUIZ = QuizOptions(seas=False)


@dataclass(frozen=True)
class Settings:
    language: str = ""  # Its id. Empty for the system's.
    larger_text: bool = False
    reduced_motion: bool = False
    animation_speed: float = 1.0
    computer_speed: float = 1.0
    volume: int = 60
    full_screen: bool = False
    last_seats: tuple[Seat, ...] = ()
    deck: str = "europe"
    # By deck: the centre of the chosen region, or None for the whole deck. Any other large deck draws lots.
    regions: dict[str, str | None] = field(default_factory=dict)
    worldwise: HouseRules = FAMILY_RULES
    wonders: Options = FAMILY
    quiz: QuizOptions = _USUAL_QUIZ
    topic: Topic = Topic.FIND
    quiz_files: tuple[str, ...] = ()  # The chosen one first.
    class_list: ClassList = field(default_factory=ClassList)
    paper: Literal["a4", "letter"] = "a4"
    saves_ink: bool = False
    # By game: the house rules of one that has no field here, as its own record writes them.
    games: dict[str, dict[str, Any]] = field(default_factory=dict)


class SettingsRecord(Struct, frozen=True):
    format: int
    language: str = ""
    larger_text: bool = False
    reduced_motion: bool = False
    animation_speed: _Speed = 1.0
    computer_speed: _Speed = 1.0
    volume: Annotated[int, Meta(ge=0, le=100)] = 60
    full_screen: bool = False
    last_seats: Annotated[tuple[SeatRecord, ...], Meta(max_length=6)] = ()
    deck: str = "europe"
    regions: dict[str, str | None] = {}
    worldwise: HouseRulesRecord = HouseRulesRecord.of(FAMILY_RULES)
    wonders: OptionsRecord = OptionsRecord.of(FAMILY)
    quiz: QuizOptionsRecord = QuizOptionsRecord.of(_USUAL_QUIZ)
    topic: TopicCode = "find"
    quiz_files: tuple[Annotated[str, Meta(pattern=r"^[^\0]*$")], ...] = ()
    pupils: Annotated[tuple[str, ...], Meta(max_length=MOST_PUPILS)] = ()
    teams: Annotated[int, Meta(ge=0, le=MAX_PLAYERS)] = 0
    absent: tuple[str, ...] = ()
    paper: Literal["a4", "letter"] = "a4"
    saves_ink: bool = False
    games: dict[str, dict[str, Any]] = {}

    def __post_init__(self) -> None:
        self.restored()  # A value that a game does not allow makes the file damaged.

    @classmethod
    def of(cls, settings: Settings) -> "SettingsRecord":
        return cls(
            format=formats.SETTINGS.version,
            language=settings.language,
            larger_text=settings.larger_text,
            reduced_motion=settings.reduced_motion,
            animation_speed=settings.animation_speed,
            computer_speed=settings.computer_speed,
            volume=settings.volume,
            full_screen=settings.full_screen,
            last_seats=tuple(map(SeatRecord.of, settings.last_seats)),
            deck=settings.deck,
            regions=settings.regions,
            worldwise=HouseRulesRecord.of(settings.worldwise),
            wonders=OptionsRecord.of(settings.wonders),
            quiz=QuizOptionsRecord.of(settings.quiz),
            topic=TOPICS.code(settings.topic),
            quiz_files=settings.quiz_files,
            pupils=settings.class_list.pupils,
            teams=settings.class_list.team_count,
            absent=tuple(sorted(settings.class_list.absent)),
            paper=settings.paper,
            saves_ink=settings.saves_ink,
            games=settings.games,
        )

    def restored(self) -> Settings:
        return Settings(
            language=self.language,
            larger_text=self.larger_text,
            reduced_motion=self.reduced_motion,
            animation_speed=self.animation_speed,
            computer_speed=self.computer_speed,
            volume=self.volume,
            full_screen=self.full_screen,
            last_seats=tuple(seat.restored() for seat in self.last_seats),
            deck=self.deck,
            regions=self.regions,
            worldwise=self.worldwise.restored(),
            wonders=self.wonders.restored(),
            quiz=self.quiz.restored(),
            topic=TOPICS.member(self.topic),
            quiz_files=self.quiz_files,
            class_list=ClassList(self.pupils, self.teams, frozenset(self.absent)),
            paper=self.paper,
            saves_ink=self.saves_ink,
            games=self.games,
        )


def _path() -> Path:
    return user_home() / "settings.json"


def _restored(stored: SettingsRecord | None) -> Settings:
    return stored.restored() if stored else Settings()


def load_settings() -> Settings:
    return _restored(files.read(_path(), SettingsRecord, formats.SETTINGS))


def store_settings(**changes: Any) -> None:
    def changed(stored: SettingsRecord | None) -> SettingsRecord:
        return SettingsRecord.of(replace(_restored(stored), **changes))

    files.update(_path(), SettingsRecord, formats.SETTINGS, changed)
