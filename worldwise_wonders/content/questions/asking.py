"""Looks up the text, choices and answer of the question that the engine has asked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from worldwise_wonders.content.questions.cards import AncientCard, Card, MultipleChoice
from worldwise_wonders.content.questions.packs import Pack
from worldwise_wonders.content.user_text import isolated
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.rules.wonders.cards import Kind, Question
from worldwise_wonders.words import Message, listed

COUNTRY_QUESTION = Message("In which country is this wonder?")


@dataclass(frozen=True, slots=True)
class Posed:
    """Up to `clue`, the fields may be shown before the answer; the rest only after it.

    `right_choice` is an index into `choices`, or None for an open question. With `starred`, the right choice
    is a false statement: it is marked * and corrected by `note`. Otherwise `note` is the card's information
    or a footnote, if any. `card` is None for an Ancient wonder. Right-to-left text is `isolated`.
    """

    title: str
    picture: Path
    text: str
    choices: tuple[str, ...] = ()
    clue: str = ""
    right_choice: int | None = None
    answer: str = ""
    starred: bool = False
    note: str = ""
    card: Card | None = None


def country_names(card: Card) -> str:
    """All the right countries: "Zambia and Zimbabwe"."""
    return listed([load_world().name(code) for code in card.countries])


def pose(pack: Pack, question: Question, order: Sequence[int]) -> Posed:
    """`order` is the engine's `state.order`, which is good until the question is answered."""
    posed = _as_written(pack, question, order)
    return replace(
        posed,
        title=isolated(posed.title),
        text=isolated(posed.text),
        choices=tuple(map(isolated, posed.choices)),
        clue=isolated(posed.clue),
        answer=isolated(posed.answer),
        note=isolated(posed.note),
    )


def _as_written(pack: Pack, question: Question, order: Sequence[int]) -> Posed:
    if question.kind is Kind.ANCIENT:
        ancient = pack.ancient[question.card]
        return _choose(ancient, ancient.questions[question.number - 1], order)
    card = pack.cards[question.card]
    if question.kind is Kind.JOKER:
        joker = card.joker
        clue = joker.clue if question.clue else ""
        return Posed(card.name, card.picture, joker.text, clue=clue, answer=joker.answers[0], card=card)
    if question.kind is Kind.COUNTRY:
        right = (index for index, code in enumerate(question.countries) if code in card.countries)
        return Posed(
            card.name,
            card.picture,
            COUNTRY_QUESTION(),
            choices=tuple(map(load_world().name, question.countries)),
            right_choice=next(right, None),
            answer=country_names(card),
            note=card.info,
            card=card,
        )
    return _choose(card, card.questions[question.number - 2], order)


def _choose(card: Card | AncientCard, question: MultipleChoice, order: Sequence[int]) -> Posed:
    return Posed(
        card.name,
        card.picture,
        question.text,
        choices=tuple(question.choices[index] for index in order),
        right_choice=order.index(0),
        answer=question.right,
        starred=question.asks_for_the_false_one,
        note=question.footnote,
        card=card if isinstance(card, Card) else None,
    )
