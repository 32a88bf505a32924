"""Turns an attempt at a question, or a computer's knowledge, into a reply with its verdict."""

from collections.abc import Collection
from dataclasses import replace

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.questions.judge import LONGEST_ANSWER, Verdict
from worldwise_wonders.content.quiz.marking import judge_typed
from worldwise_wonders.content.quiz.question import Question
from worldwise_wonders.content.user_text import showable
from worldwise_wonders.matches.actions import Choose, GiveUp, Write
from worldwise_wonders.matches.quiz.actions import Attempt, Point, QuizRefusal
from worldwise_wonders.opponents.quiz_player import quiz_answer
from worldwise_wonders.rules.quiz.options import QUICK_SECONDS
from worldwise_wonders.rules.quiz.state import Reply
from worldwise_wonders.rules.seats import ComputerLevel


def why_unsuited(attempt: Attempt, question: Question, deck: Deck | None) -> QuizRefusal | None:
    match attempt:
        case Choose(index) if index not in range(len(question.choices)):
            return QuizRefusal.NO_SUCH_ANSWER
        case Point(place) if not (question.is_on_map and deck and place in deck.places):
            return QuizRefusal.NO_SUCH_ANSWER
        case Write(text) if not question.is_typed or len(text) > LONGEST_ANSWER:
            return QuizRefusal.NO_SUCH_ANSWER
        case Write(text) if not showable(text).strip():
            return QuizRefusal.NOTHING_TYPED
    return None


def marked(attempt: Attempt, question: Question, deck: Deck | None, seconds: float) -> Reply:
    reply = Reply(seconds=seconds, quick=seconds <= QUICK_SECONDS)
    match attempt:
        case Choose(index):
            return replace(
                reply, said=question.choices[index], right=question.choices[index] in question.answers
            )
        case Point(place):
            return replace(reply, said=place, right=place in question.places)
        case Write(text):
            verdict, said = judge_typed(question, deck, showable(text))
            return replace(reply, said=said, right=verdict is Verdict.RIGHT, close=verdict is Verdict.CLOSE)
        case GiveUp():
            return reply


def computers_reply(
    level: ComputerLevel,
    question: Question,
    deck: Deck | None,
    misses: Collection[str],
    moment: tuple[int, ...],
) -> Reply:
    """The same `moment` gives the same reply."""
    right = next((it for it in question.choices if it in question.answers), question.answers[0])
    wrong = [it for it in question.choices if it not in question.answers]
    if deck and question.is_on_map:
        right = question.places[0]
        wrong = sorted(deck.graph[right] - {*question.places, *misses})
    said = quiz_answer(level, right, wrong, *moment)
    # It is quick as often as it is right.
    return Reply(said, said == right, quick=bool(quiz_answer(level, right, (), "quick", *moment)))
