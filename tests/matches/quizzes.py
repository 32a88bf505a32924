"""Quizzes to play with no window."""

from dataclasses import replace

from tests.matches.tables import engine, pick
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.quiz.dealing import own_quiz, topic_quiz
from worldwise_wonders.content.quiz.question import Question, Topic
from worldwise_wonders.matches.actions import SCREEN, Choose, GiveUp, Write
from worldwise_wonders.matches.quiz.actions import Point
from worldwise_wonders.matches.quiz.match import QuizMatch
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.quiz.options import Options


def new_quiz(topic="capitals", names=("Ada", "Ben"), deck="europe", teams=(), seed=1, ages=(), **options):
    """`topic` may be a list of (question, answer)."""
    options, seats = Options(**{"count": 3} | options), seats_named(names, range(1, 7))
    seats[: len(ages)] = [replace(seat, age=age) for seat, age in zip(seats, ages, strict=False)]
    if isinstance(topic, str):
        quiz = topic_quiz(Topic(topic), load_deck(deck), options, Chance(seed))
    else:
        rows = [Question(Topic.OWN, text, (answer,), text=text, source="Week 1") for text, answer in topic]
        quiz = own_quiz("Week 1", rows, load_deck(deck), options, Chance(seed))
    return QuizMatch.new(quiz, seats, options, teams, seed)


def asked(match):
    """The question being asked, with its answers."""
    return match.quiz.questions[engine(match).state.rounds[-1].question]


def attempt(match, right=True):
    question = asked(match)
    if question.choices:
        return Choose(next(at for at, it in enumerate(question.choices) if (it in question.answers) == right))
    if not right:
        return GiveUp()
    return Point(question.places[0]) if question.is_on_map else Write(question.answers[0])


def answer(match, right=True):
    return match.submit(match.view(SCREEN).actor, attempt(match, right))


def go_on(match):
    return pick(match, SCREEN, "continue")


def finished(match, knows=lambda seat, round_number: True):
    while match.winners is None:
        view = match.view(SCREEN)
        go_on(match) if view.solution else answer(match, knows(view.actor, view.round))
    return match
