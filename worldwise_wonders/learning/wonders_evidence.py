"""What an answer in Wonders shows of the cards that a player knows."""

from collections.abc import Iterator

from worldwise_wonders.learning.evidence import Evidence
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.rules.wonders.cards import Kind, Question
from worldwise_wonders.rules.wonders.events import Answered
from worldwise_wonders.rules.wonders.options import Aids
from worldwise_wonders.storage.profiles import CardQuestion, Grasp, pack_key


def wonders_evidence(match: WondersMatch, event: object) -> Iterator[Evidence]:
    if isinstance(event, Answered) and not event.tries_left:
        question = event.question
        fact = CardQuestion(pack_key(match.pack, question.card), question.card, question.number)
        yield Evidence(event.seat, fact, _grasp_of(question, event.aids, right=event.right))


def _grasp_of(question: Question, aids: Aids, *, right: bool) -> Grasp:
    """Only an open question, answered without help, rules out luck."""
    if not right:
        return "missed"
    if question.kind is Kind.COUNTRY:
        return "likely" if question.countries or aids.continent_is_enough else "known"
    return (
        "known" if question.kind is Kind.JOKER and not (question.clue or question.joker_choices) else "likely"
    )
