"""The entry for Quiz. Each part is imported when it is wanted."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from worldwise_wonders.errors import UserError
from worldwise_wonders.games.entry import GameEntry
from worldwise_wonders.games.flags import Flags, Note
from worldwise_wonders.rules.quiz.options import MAX_PLAYERS, MAX_WITH_PHONES, Options
from worldwise_wonders.words import Message, tr

if TYPE_CHECKING:
    from PIL.Image import Image

    from worldwise_wonders.art.printing.document import Paper, Printout, Progress
    from worldwise_wonders.content.quiz.question import Quiz
    from worldwise_wonders.learning.evidence import Reader
    from worldwise_wonders.matches.match import AnyMatch
    from worldwise_wonders.phones.handsets.handset import Handset
    from worldwise_wonders.phones.pictures import Pictures
    from worldwise_wonders.storage.saves import SavedGame
    from worldwise_wonders.ui.shell.autosave import Autosave
    from worldwise_wonders.ui.shell.live_settings import LiveSettings
    from worldwise_wonders.ui.shell.routes import ToSetUp
    from worldwise_wonders.ui.shell.scene import Scene, Screen


class QuizGame(GameEntry):
    id = "quiz"
    title = short_title = Message("Quiz")
    tagline = Message("Map quizzes, or your own questions")
    seats = range(1, MAX_PLAYERS + 1)
    print_flags = ("--topic", "--deck", "--pack", "--encoding", "--count", "--typed")
    play_flags = (*print_flags, "--seconds", "--bonus")
    keeps_results = True

    @property
    def seats_with_phones(self) -> range:
        return range(1, MAX_WITH_PHONES + 1)

    def title_picture(self, size: tuple[int, int]) -> Image:
        from worldwise_wonders.art.decor.title_art import quiz_fan

        return quiz_fan(size)

    def restore(self, saved: SavedGame) -> AnyMatch:
        from worldwise_wonders.matches.quiz.match import QuizMatch
        from worldwise_wonders.storage.records.quiz import SavedQuiz

        assert isinstance(saved, SavedQuiz)
        return QuizMatch.restored(saved)

    def open_setup(self, screen: Screen, settings: LiveSettings, autosave: Autosave, route: ToSetUp) -> None:
        from worldwise_wonders.ui.quiz.setup import open_setup

        open_setup(self, screen, settings, autosave, route.file)

    def handset(self, match: AnyMatch, pictures: Pictures) -> Handset[AnyMatch]:
        from worldwise_wonders.matches.quiz.match import QuizMatch
        from worldwise_wonders.phones.handsets.quiz import QuizHandset

        assert isinstance(match, QuizMatch)
        return QuizHandset(match, pictures)

    def table(
        self, screen: Screen, settings: LiveSettings, autosave: Autosave, match: AnyMatch, *, resumed: bool
    ) -> Scene:
        from worldwise_wonders.matches.quiz.match import QuizMatch
        from worldwise_wonders.ui.quiz.table import QuizTable

        assert isinstance(match, QuizMatch)
        return QuizTable(screen, settings, autosave, match)

    def results(self, screen: Screen) -> Scene:
        from worldwise_wonders.ui.quiz.result_list import ResultList

        return ResultList(screen)

    def opens_file(self, path: Path) -> bool:
        from worldwise_wonders.content.quiz.reader import is_quiz_file

        return is_quiz_file(path)

    def evidence_reader(self) -> Reader:
        from worldwise_wonders.learning.quiz_evidence import quiz_evidence

        return quiz_evidence

    def new_match(self, names: list[str], flags: Flags, seed: int | None, note: Note) -> AnyMatch:
        from worldwise_wonders.matches.quiz.match import QuizMatch
        from worldwise_wonders.matches.seating import seats_named, with_phones
        from worldwise_wonders.storage.profiles import peek_profiles

        if flags.phones:
            seats = with_phones((), names, peek_profiles())
        else:
            seats = seats_named(names, self.seats)[: len(names) or 1]
        return QuizMatch.new(quiz_from(flags, _options(flags), seed, note), seats, _options(flags), seed=seed)

    def print_kit(
        self, flags: Flags, paper: Paper, note: Note, seed: int | None = None
    ) -> Callable[[Progress], Printout]:
        from worldwise_wonders.art.printing.quiz_sheets import print_quiz

        return partial(print_quiz, quiz_from(flags, _options(flags), seed, note), paper)


def _options(flags: Flags) -> Options:
    """A user's list is asked whole, unless a count is given."""
    count = flags.count or (None if flags.pack else Options().count)
    return Options(count, flags.seconds or 0, flags.bonus, flags.typed)


def quiz_from(flags: Flags, options: Options, seed: int | None, note: Note) -> Quiz:
    """The user's list that --pack names, or else the topic on the deck."""
    from worldwise_wonders.content.quiz.dealing import best_deck, new_chance, own_quiz, topic_quiz
    from worldwise_wonders.content.quiz.question import DECK_TOPICS
    from worldwise_wonders.storage.pack_shelf import open_quiz

    if flags.pack:
        if flags.topic:
            raise UserError(tr("Give either a topic or a file of your own, not both."))
        own = open_quiz(flags.pack, flags.encoding)
        for remark in own.remarks:
            note(remark)
        deck = flags.open_deck() if flags.deck else best_deck(own.rows)
        return own_quiz(own.title, own.rows, deck, options, new_chance(seed))
    if flags.encoding:
        raise UserError(tr("--encoding is for a pack of your own, and none is named."))
    topic = next((it for it in DECK_TOPICS if it == (flags.topic or DECK_TOPICS[0]).casefold()), None)
    if topic is None:
        raise UserError(
            tr(
                "There is no topic {name}. Choose from: {topics}.",
                name=repr(flags.topic),
                topics=", ".join(DECK_TOPICS),
            )
        )
    return topic_quiz(topic, flags.open_deck(), options, new_chance(seed))
