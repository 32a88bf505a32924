"""Judges the answer to a joker that asks for a number, by the rules of one language."""

import re

from worldwise_wonders.content.names import plain, words
from worldwise_wonders.content.questions.cards import Joker
from worldwise_wonders.content.questions.joker_words import terms
from worldwise_wonders.content.questions.number_words import as_amount, as_question
from worldwise_wonders.content.questions.numbers import SCALES, read_number, unit_meant, without_amounts
from worldwise_wonders.content.questions.spelling import is_same_word
from worldwise_wonders.content.questions.verdict import Verdict, right_if
from worldwise_wonders.content.vocabulary import Vocabulary, finder
from worldwise_wonders.rules.wonders.options import Nearness


def allowance(joker: Joker, nearness: Nearness) -> float:
    """B23: how far from a joker's number an answer may be."""
    assert joker.number is not None
    if nearness is Nearness.GENEROUS:
        return max(2 * joker.tolerance, 5 if joker.unit == "year" else abs(joker.number) / 10)
    return joker.tolerance if nearness is Nearness.CARD else 0


def judge_number(
    joker: Joker, said: str, written: Vocabulary, typed: Vocabulary, nearness: Nearness
) -> Verdict:
    """The joker is `written` in one language, and `said` is read as `typed` in that or another."""
    if re.search(r"\d", amount := as_amount(said, typed)):
        return _judge(joker, amount, written, typed, nearness)
    # An article is a number in "ein Meter", but not in "ein paar".
    if re.search(r"\d", amount := as_amount(said, typed, with_articles=True)):
        verdict = _judge(joker, amount, written, typed, nearness)
        return Verdict.UNCLEAR if verdict is Verdict.CLOSE else verdict
    return Verdict.UNCLEAR


def _judge(joker: Joker, said: str, written: Vocabulary, typed: Vocabulary, nearness: Nearness) -> Verdict:
    assert joker.number is not None
    question = as_question(joker.text, written)
    first, *others = (as_amount(it, written) for it in joker.answers)
    unit = joker.unit or unit_meant(first, question)
    values = read_number(said, unit)
    if unit == "year" and joker.number < 0 and not {"ad", "ce"} & set(words(said.replace(".", ""))):
        values = [-abs(value) for value in values]
    # Asked "how many million years?", people answer both "60" and "60 million".
    values += [
        value / size for scale, size in SCALES.items() if scale in question.casefold() for value in values
    ]
    # A conversion from feet is never exact, so an answer is rounded as finely as the card's own number.
    decimals = len(f"{joker.number:f}".rstrip("0").partition(".")[2])
    miss = min((abs(round(value, decimals) - joker.number) for value in values), default=0)
    is_listed = any(read_number(answer, unit)[:1] == values[:1] for answer in others)
    # Other words may change what it means: "more than 10", "10 months".
    asked = finder(written.listed.denials).sub("", plain(" ".join([joker.text, *joker.answers])))
    known = terms(asked, written)
    has_stray = any(
        word not in typed.fillers and not _is_among(word, known, written)
        for word in terms(without_amounts(said), typed)
    )
    if has_stray or not values or (unit == "year" and joker.number % 100 in values and miss):
        return Verdict.CLOSE
    return right_if(is_listed or miss <= allowance(joker, nearness) + 1e-9)


def _is_among(word: str, known: tuple[str, ...], vocabulary: Vocabulary) -> bool:
    return any(is_same_word(word, it, vocabulary) for it in known)
