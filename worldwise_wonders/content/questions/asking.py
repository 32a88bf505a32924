"""Looks up the text, choices and answer of the question that the engine has asked."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from worldwise_wonders.content.questions.card_languages import in_language, texts_in_language
from worldwise_wonders.content.questions.cards import AncientCard, Card, MultipleChoice
from worldwise_wonders.content.questions.packs import Pack
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.rules.wonders.cards import Kind, Question
from worldwise_wonders.words import PLACE, Message, isolated, listed, local_name

COUNTRY_QUESTION = Message("In which country is this wonder?")


@dataclass(frozen=True, slots=True)
class Posed:
    """Up to `countries`, the fields may be shown before the answer; the rest only after it.

    `right_choice` is an index into `choices`, or None for an open question. With `starred`, the right choice
    is a false statement: it is marked * and corrected by `note`. Otherwise `note` is the card's information
    or a footnote, if any. `card` is None for an Ancient wonder. Right-to-left text is `isolated`.
    `struck` is the index of a choice that is struck out, and `countries` the codes of choices that are such.
    """

    title: str
    picture: Path
    text: str
    choices: tuple[str, ...] = ()
    clue: str = ""
    struck: int | None = None
    countries: tuple[str, ...] = ()
    right_choice: int | None = None
    answer: str = ""
    starred: bool = False
    note: str = ""
    card: Card | None = None

    @property
    def open_choices(self) -> dict[int, str]:
        """Those that can be chosen, by their index."""
        return {index: choice for index, choice in enumerate(self.choices) if index != self.struck}

    def unanswered(self) -> "Posed":
        """B8: only what may be shown before the answer."""
        return Posed(
            self.title, self.picture, self.text, self.choices, self.clue, self.struck, self.countries
        )


def country_names(card: Card) -> str:
    """All the right countries: "Zambia and Zimbabwe"."""
    return listed([load_world().name(code) for code in card.countries])


def said_in_language(pack: Pack, question: Question, said: str) -> str:
    """A choice or a country is kept in English, so that a save does not depend on the language."""
    if question.kind is Kind.COUNTRY:
        return ", ".join(local_name(name, PLACE) for name in said.split(", "))
    card = pack.ancient[question.card] if question.kind is Kind.ANCIENT else pack.cards[question.card]
    return texts_in_language(card, 0 if question.kind is Kind.JOKER else question.number).get(said, said)


def pose(pack: Pack, question: Question, order: Sequence[int]) -> Posed:
    """`order` is the engine's `state.order`, which is good until the question is answered."""
    posed = _as_written(pack, question, order)
    return replace(
        posed,
        title=isolated(posed.title),
        text=isolated(posed.text),
        choices=tuple(map(isolated, posed.choices)),
        clue=isolated(posed.clue),
        struck=question.struck,
        answer=isolated(posed.answer),
        note=isolated(posed.note),
    )


def _as_written(pack: Pack, question: Question, order: Sequence[int]) -> Posed:
    if question.kind is Kind.ANCIENT:
        ancient = in_language(pack.ancient[question.card])
        return _choose(ancient, ancient.questions[question.number - 1], order)
    card = in_language(pack.cards[question.card])
    if question.kind is Kind.JOKER:
        return _joker(card, question, order)
    if question.kind is Kind.COUNTRY:
        right = (index for index, code in enumerate(question.countries) if code in card.countries)
        return Posed(
            card.name,
            card.picture,
            COUNTRY_QUESTION(),
            choices=tuple(map(load_world().name, question.countries)),
            countries=question.countries,
            right_choice=next(right, None),
            answer=country_names(card),
            note=card.info,
            card=card,
        )
    return _choose(card, card.questions[question.number - 2], order)


def _joker(card: Card, question: Question, order: Sequence[int]) -> Posed:
    joker = card.joker
    posed = Posed(card.name, card.picture, joker.text, answer=joker.answers[0], card=card)
    # A card that was corrected during the game may have lost its choices. Its clue then stands in.
    if question.joker_choices and joker.wrong:
        choices = joker.answers[0], *joker.wrong
        posed = replace(posed, choices=tuple(choices[index] for index in order), right_choice=order.index(0))
    with_clue = question.clue or (question.joker_choices and not posed.choices)
    return replace(posed, clue=joker.clue) if with_clue else posed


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
