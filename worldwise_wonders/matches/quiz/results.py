"""How a quiz came out: the standings, the record that is kept, and the quiz of its misses."""

import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from msgspec.structs import replace as changed

from worldwise_wonders.content import formats
from worldwise_wonders.content.decks.deck import Deck, load_deck
from worldwise_wonders.content.decks.deck_folders import is_lasting, is_ready
from worldwise_wonders.content.quiz.dealing import dealt
from worldwise_wonders.content.quiz.question import Question, Quiz
from worldwise_wonders.content.quiz.wording import heading, label, solution
from worldwise_wonders.errors import UserError
from worldwise_wonders.matches.quiz.view import pupil_at
from worldwise_wonders.matches.results import Result, Standing
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.quiz.leaders import leaders
from worldwise_wonders.rules.quiz.options import Options
from worldwise_wonders.rules.quiz.state import State
from worldwise_wonders.storage.records.quiz_parts import TOPICS, QuestionRecord, QuizOptionsRecord
from worldwise_wonders.storage.records.seats import SeatRecord
from worldwise_wonders.storage.results import Given, Marked, QuizResult
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import ENGLISH, in_english, language, tr, trn


def standings(seats: Sequence[Seat], scores: Mapping[int, int]) -> Result:
    """A seat that is not in `scores` has no points."""
    ahead, points = leaders(scores), [scores.get(it, 0) for it in range(len(seats))]
    return Result(
        [
            Standing(seats[it], score, trn("{count} point", "{count} points", score), it in ahead)
            for it, score in enumerate(points)
        ],
        "",
        {},
    )


def record_of(
    match_id: str,
    quiz: Quiz,
    options: Options,
    seats: Sequence[Seat],
    teams: list[tuple[str, ...]],
    state: State,
    contestants: Sequence[int],
) -> QuizResult:
    """Call it `in_english`, since it is stored."""
    marked = []
    for number, asked in enumerate(state.scored):
        question = quiz.questions[asked.question]
        deck = quiz.deck_of(question)
        given = [
            Given(
                label(question, deck, asked.misses[0] if asked.misses else reply.said),
                asked.knew(seat),
                state.points(asked, seat),
                reply.seconds,
                reply.late,
                pupil_at(teams[seat], number) if teams else "",
                reply.absent,
            )
            for seat in contestants
            if (reply := asked.replies[seat])
        ]
        marked.append(
            Marked(
                QuestionRecord.of(question), heading(question, deck), solution(question, deck).answer, given
            )
        )
    return QuizResult(
        format=formats.RESULT.version,
        id=match_id,
        finished_at=time.time(),
        topic=TOPICS.code(quiz.topic),
        name=quiz.name,
        of_misses=quiz.of_misses,
        options=QuizOptionsRecord.of(options),
        seats=[SeatRecord.of(seats[it]) for it in contestants],
        teams=teams,
        planned=len(quiz.questions),
        questions=marked,
    )


def result_in_language(result: QuizResult) -> QuizResult:
    """For showing. A question whose deck has changed or gone stays in English, as it is stored."""
    if language() == ENGLISH:
        return result
    decks = {}
    for deck_id in {it.question.deck for it in result.questions}:
        if deck_id and is_lasting(deck_id) and is_ready(deck_id):
            with suppress(UserError):
                decks[deck_id] = load_deck(deck_id)
    return changed(result, questions=[_in_language(it, decks) for it in result.questions])


def _in_language(marked: Marked, decks: Mapping[str, Deck]) -> Marked:
    if (question := askable_on(marked.question.restored(), decks)) is None:
        return marked
    deck = decks.get(question.deck)
    with in_english():
        ids = {label(question, deck, it): it for it in (*(deck.places if deck else ()), *question.choices)}
    given = [changed(it, said=label(question, deck, ids.get(it.said, it.said))) for it in marked.given]
    return Marked(marked.question, heading(question, deck), solution(question, deck).answer, given)


def quiz_of_misses(result: QuizResult, decks: Mapping[str, Deck], chance: Chance) -> Quiz:
    """`decks` are those that can still be opened. Raises `UserError` if no miss can be asked."""
    questions = [it for marked in result.most_missed if (it := askable_on(marked.question.restored(), decks))]
    if not questions:
        raise UserError(
            tr("The map of this quiz has changed or gone, so its questions cannot be asked again.")
        )
    used = {it.deck: decks[it.deck] for it in questions if it.deck}
    ready = dealt(questions, used, result.options.restored(), chance)
    return Quiz(TOPICS.member(result.topic), result.name, ready, used, of_misses=True)


def askable_on(question: Question, decks: Mapping[str, Deck]) -> Question | None:
    """A written question that has lost its map is typed."""
    if question.deck in decks and question.fits(decks[question.deck]):
        return question
    return replace(question, deck="", places=()) if question.is_written else None
