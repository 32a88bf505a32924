"""A quiz as the JSON of the `quiz` command."""

from typing import Any

from worldwise_wonders.content.quiz.question import Question, Quiz
from worldwise_wonders.content.quiz.wording import label, posed, solution
from worldwise_wonders.words import in_english


def quiz_listing(quiz: Quiz) -> dict[str, Any]:
    with in_english():
        return {"questions": [_listed(quiz, question) for question in quiz.questions]}


def _listed(quiz: Quiz, question: Question) -> dict[str, Any]:
    deck = quiz.deck_of(question)
    asked, places = posed(question, deck), [deck.name_of(it) for it in question.places] if deck else []
    return {
        "text": asked.text,
        "choices": list(asked.choices),
        "answers": [label(question, deck, answer) for answer in question.answers],
        "place": places[0] if places else None,
        "places": places,
        "note": solution(question, deck).note or None,
        "picture": str(question.picture) if question.picture else None,
        "seconds": question.seconds or None,
    }
