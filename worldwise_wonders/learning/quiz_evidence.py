"""The fact that each question of a quiz is about, and what its answers show."""

from collections.abc import Iterator

from worldwise_wonders.content.quiz.question import Question, Quiz, Topic
from worldwise_wonders.content.world.facts import countries_in
from worldwise_wonders.learning.evidence import Evidence
from worldwise_wonders.matches.quiz.match import QuizMatch
from worldwise_wonders.matches.quiz.view import pupil_at
from worldwise_wonders.rules.quiz.moves import Closed
from worldwise_wonders.storage.profiles import (
    BUILT_IN_PACK,
    Border,
    CardQuestion,
    DeckFact,
    Fact,
    Grasp,
    OwnQuestion,
)
from worldwise_wonders.storage.records.quiz_parts import TOPICS


def fact_of(question: Question, quiz: Quiz) -> Fact:
    """A border, and a wonder's country, are the same facts that the other games teach."""
    deck = quiz.deck_of(question)
    match question.topic:
        case Topic.BORDERS:
            return Border.between(question.deck, *question.places)
        case Topic.OWN:
            return OwnQuestion(question.subject)
        case Topic.CARD:
            return CardQuestion(question.source, question.subject, question.number)
        case Topic.WONDERS if deck and countries_in(deck):
            return CardQuestion(BUILT_IN_PACK, question.subject, 1)
    return DeckFact(question.deck, TOPICS.code(question.topic), question.subject)


def quiz_evidence(match: QuizMatch, event: object) -> Iterator[Evidence]:
    """The reader for Quiz."""
    if not isinstance(event, Closed):
        return
    question, again = match.quiz.questions[event.question], event.round >= len(match.quiz.questions)
    for seat in range(len(match.seats)):
        if (right := match.knew(event.round, seat)) is None:
            continue
        # An answer that was shown a minute ago proves little, and lets no fact rest.
        grasp: Grasp = (
            "missed" if not right else "likely" if question.choices or question.clue or again else "known"
        )
        yield Evidence(
            seat,
            fact_of(question, match.quiz),
            grasp,
            pupil_at(match.teams[seat], event.round) if match.teams else "",
            practice=match.quiz.topic is Topic.PRACTICE and not (again and right),
        )
