"""Judges a typed answer to a question of a quiz. The table can overrule the verdict."""

import re

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.content.names import Likeness, fold, words
from worldwise_wonders.content.place_names import place_index
from worldwise_wonders.content.questions.cards import Joker
from worldwise_wonders.content.questions.judge import Verdict, judge_joker
from worldwise_wonders.content.questions.sheets.typed import amount_in
from worldwise_wonders.content.quiz.question import Question, Topic
from worldwise_wonders.content.quiz.wording import label
from worldwise_wonders.content.world.facts import capital_index, countries_in

_index = map_cache(maxsize=1)(place_index)
# Not a message: players type it before or after a river's name.
_RIVER = re.compile(r"\briver\b", re.IGNORECASE)
_SIGNS = re.compile(r"['^+*=<>]")


def judge_typed(question: Question, deck: Deck | None, text: str) -> tuple[Verdict, str]:
    """The verdict, which is never unclear, and the id of the place that was named or else the text."""
    typed = " ".join(text.split())
    if deck and question.topic is Topic.CAPITALS:
        found = capital_index().find(typed)
        is_own = countries_in(deck).get(question.subject) in found.keys
        if found.match is Likeness.EXACT:
            return Verdict.RIGHT if is_own else Verdict.WRONG, typed
        if is_own:
            return min(Verdict.CLOSE, _in_words(question, deck, typed)), typed
    elif deck and question.places and question.topic is not Topic.RIVERS:
        found = _index(deck).find(typed)
        right = set(found.keys) & set(question.places if question.is_written else question.answers)
        if found.match is Likeness.EXACT:
            return Verdict.RIGHT if right else Verdict.WRONG, found.keys[0]
        if right:
            # A slip is forgiven. A part of the name, such as "Korea", is for the table to decide.
            return min(Verdict.CLOSE, _in_words(question, deck, typed)), typed
        named = [key for keys in _index(deck).named_in(typed)[0].values() for key in keys]
        if set(named) & set(question.places):
            return Verdict.CLOSE, typed
    return _in_words(question, deck, typed), typed


def _in_words(question: Question, deck: Deck | None, typed: str) -> Verdict:
    answers = tuple(
        dict.fromkeys([*(label(question, deck, it) for it in question.answers), *question.answers])
    )
    if question.topic is Topic.RIVERS:
        typed, answers = _RIVER.sub("", typed).strip() or typed, tuple(_RIVER.sub("", it) for it in answers)
    amount = question.amount
    if question.topic is Topic.OWN:
        numbers, unit = amount_in(answers[0], question.text, surely=False)
        amount = (numbers[0], unit, 0) if numbers else None
    joker = Joker(question.text, answers, "", *amount) if amount else Joker(question.text, answers)
    verdict = judge_joker(joker, typed).verdict
    if question.topic is Topic.OWN and not any(_spelt_alike(typed, it, bool(amount)) for it in answers):
        verdict = max(verdict, Verdict.CLOSE)
    return Verdict.WRONG if verdict is Verdict.UNCLEAR else verdict


def _spelt_alike(typed: str, answer: str, is_number: bool) -> bool:
    """A teacher may be testing the very letter or sign that differs, as with "its" and "it's"."""
    signs = [_SIGNS.findall(it.replace("’", "'")) for it in (typed, answer)]
    one, other = sorted(({*words(typed)}, {*words(answer)}), key=len)
    return signs[0] == signs[1] and (is_number or fold(typed) == fold(answer) or one <= other)
