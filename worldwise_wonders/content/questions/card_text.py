"""The words of a built-in card as messages, and the card with a translator's words in their place.

A question is one message, so that it can be adapted as a whole, and goes stale as a whole:

    In which year did the Eiffel Tower open?
    + 1889                                      the right choice, or one line for each answer to a joker
    - 1851                                      the wrong choices
    - 1925
    * It marked a hundred years since ...       the footnote, or a joker's clue

A joker that was given a different answer ends with the line `! adapted`.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self, TypeVar

from worldwise_wonders.content.questions.cards import AncientCard, Card, Joker, MultipleChoice

AnyCard = TypeVar("AnyCard", bound=Card | AncientCard)

_SHAPE = re.compile(r"(.+)((?:\n\+ .+)+)((?:\n- .+)*)(?:\n\* (.+))?(\n! adapted)?")


class ShapeError(ValueError):
    """A translated question has other lines than the English one."""


@dataclass(frozen=True)
class _Lines:
    text: str
    right: tuple[str, ...]
    wrong: tuple[str, ...]
    note: str
    adapted: bool = False

    def __str__(self) -> str:
        marked = [*(f"+ {it}" for it in self.right), *(f"- {it}" for it in self.wrong)]
        return "\n".join([self.text, *marked, *[f"* {self.note}"] * bool(self.note)])

    @classmethod
    def read(cls, message: str) -> Self:
        parts = _SHAPE.fullmatch("\n".join(filter(None, map(str.strip, message.splitlines()))))
        if parts is None:
            raise ShapeError(message)
        right, wrong = (tuple(line[2:].strip() for line in parts[at].split("\n")[1:]) for at in (2, 3))
        return cls(parts[1], right, wrong, parts[4] or "", bool(parts[5]))


def messages_of(card: Card | AncientCard) -> dict[str, str]:
    """The card's English, by the context that each message has in a catalogue."""
    questions = {
        context: str(_Lines(it.text, (it.right,), it.wrong, it.footnote))
        for context, it in _questions(card).items()
    }
    if isinstance(card, AncientCard):
        return questions
    joker = _Lines(card.joker.text, card.joker.answers, card.joker.wrong, card.joker.clue)
    # Not a message: contexts in the catalogue.
    return {
        f"{card.id} name": card.name,
        f"{card.id} info": card.info,
        **questions,
        f"{card.id} joker": str(joker),
    }


def reworded(card: AnyCard, words: Mapping[str, str]) -> AnyCard:
    """`words` has a text for each of `messages_of(card)`. Raises `ShapeError`."""
    questions = tuple(_question(it, words[context]) for context, it in _questions(card).items())
    if isinstance(card, AncientCard):
        return replace(card, questions=questions)
    name, info, joker = (words[f"{card.id} {part}"].strip() for part in ("name", "info", "joker"))
    return replace(card, name=name, info=info, questions=questions, joker=_joker(card.joker, joker))


def _questions(card: Card | AncientCard) -> dict[str, MultipleChoice]:
    first = 1 if isinstance(card, AncientCard) else 2
    # Not a message: a context in the catalogue.
    return {f"{card.id} question {number}": it for number, it in enumerate(card.questions, first)}


def _question(english: MultipleChoice, message: str) -> MultipleChoice:
    lines = _Lines.read(message)
    lacks_correction = english.asks_for_the_false_one and not lines.note
    if len(lines.right) != 1 or len(lines.wrong) != len(english.wrong) or lacks_correction:
        raise ShapeError(message)
    return replace(english, text=lines.text, right=lines.right[0], wrong=lines.wrong, footnote=lines.note)


def _joker(english: Joker, message: str) -> Joker:
    lines = _Lines.read(message)
    if len(lines.wrong) != len(english.wrong) or (english.clue and not lines.note):
        raise ShapeError(message)
    return replace(
        english,
        text=lines.text,
        answers=lines.right,
        wrong=lines.wrong,
        clue=lines.note,
        adapted=lines.adapted,
    )
