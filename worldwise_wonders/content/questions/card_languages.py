"""A card in another language. Packs, saves and profiles hold the English, and it is translated when shown."""

from functools import cache, lru_cache
from pathlib import Path
from typing import cast

from worldwise_wonders.content.catalogues import CARDS, read_texts
from worldwise_wonders.content.languages import folders
from worldwise_wonders.content.questions.card_text import AnyCard, ShapeError, messages_of, reworded
from worldwise_wonders.content.questions.cards import AncientCard, Card, Joker
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import ENGLISH, Language, current


def in_language(card: AnyCard) -> AnyCard:
    """In the language in use. If any part of it has no translation of today's English, all stays English."""
    folder = _folder_of(current())
    return (folder and cast("AnyCard | None", _translation(card, folder))) or card


def jokers_of(card: Card) -> dict[str, Joker]:
    """By language, the one that is shown first. `card` is as its pack has it.

    These all ask the same, so that an answer to one is an answer to each.
    """
    jokers = {ENGLISH: card.joker}
    for code, folder in folders().items():
        if isinstance(translation := _translation(card, folder), Card):
            jokers[code] = translation.joker
    first = current().code if current().code in jokers else ENGLISH
    others = {code: joker for code, joker in jokers.items() if not (joker.adapted or jokers[first].adapted)}
    return {first: jokers[first]} | others


def texts_in_language(card: Card | AncientCard, number: int) -> dict[str, str]:
    """For each English text of one question, the one to show. The joker's `number` is 0."""
    return dict(zip(_texts_of(card, number), _texts_of(in_language(card), number), strict=True))


def _texts_of(card: Card | AncientCard, number: int) -> tuple[str, ...]:
    if isinstance(card, Card) and number == 0:
        return card.joker.text, card.joker.answers[0], *card.joker.wrong, card.joker.clue
    if isinstance(card, Card) and number == 1:
        return (card.info,)
    question = card.questions[number - (2 if isinstance(card, Card) else 1)]
    return question.text, *question.choices, question.footnote


@cache
def _folder_of(spoken: Language) -> Path | None:
    return None if spoken.code == ENGLISH else folders().get(spoken.code)


@lru_cache(maxsize=2048)
def _translation(card: Card | AncientCard, folder: Path) -> Card | AncientCard | None:
    texts = _texts(folder)
    try:
        words = {context: texts[context, english] for context, english in messages_of(card).items()}
        return reworded(card, words)
    except (KeyError, ShapeError):
        return None


@cache
def _texts(folder: Path) -> dict[tuple[str, str], str]:
    try:
        return read_texts(folder / CARDS)
    except UserError:  # It is reported when its language is chosen, and must not stop a game in another.
        return {}
