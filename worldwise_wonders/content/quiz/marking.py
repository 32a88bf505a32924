"""Judges a typed answer to a question of a quiz. The table can overrule the verdict."""

import re
from dataclasses import replace
from functools import cache, partial

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.content.names import Likeness, NameIndex, fold, plain, spelt_out, words
from worldwise_wonders.content.place_names import place_index
from worldwise_wonders.content.questions.card_languages import in_language, jokers_of
from worldwise_wonders.content.questions.cards import Card, Joker
from worldwise_wonders.content.questions.judge import Verdict, judge_joker
from worldwise_wonders.content.questions.number_words import as_amount, as_question
from worldwise_wonders.content.questions.sheets.typed import amount_in
from worldwise_wonders.content.quiz.question import Question, Topic
from worldwise_wonders.content.quiz.wording import built_in_card, label
from worldwise_wonders.content.translated_names import names_by_language
from worldwise_wonders.content.vocabulary import Vocabulary, finder, language_of, vocabularies
from worldwise_wonders.content.world.facts import capital_index, countries_in, load_facts
from worldwise_wonders.words import ENGLISH, Language, current, in_english, local_name

_SIGNS = re.compile(r"['^+*=<>]")


@map_cache(maxsize=1)
def _index(deck: Deck, _language: Language) -> NameIndex:
    return place_index(deck)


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
        found = _index(deck, current()).find(typed)
        right = set(found.keys) & set(question.places if question.is_written else question.answers)
        if found.match is Likeness.EXACT:
            return Verdict.RIGHT if right else Verdict.WRONG, found.keys[0]
        if right:
            # A slip is forgiven. A part of the name, such as "Korea", is for the table to decide.
            return min(Verdict.CLOSE, _in_words(question, deck, typed)), typed
        named = [key for keys in _index(deck, current()).named_in(typed)[0].values() for key in keys]
        if set(named) & set(question.places):
            return Verdict.CLOSE, typed
    return _in_words(question, deck, typed), typed


def _in_words(question: Question, deck: Deck | None, typed: str) -> Verdict:
    if question.topic is Topic.OWN:
        verdict = _as_written(question, deck, typed)
    elif question.topic is Topic.CARD and question.number == 0:
        verdict = _as_joker(question, typed)
    else:
        verdict = _as_name(question, deck, typed)
    return Verdict.WRONG if verdict is Verdict.UNCLEAR else verdict


def _as_joker(question: Question, typed: str) -> Verdict:
    """The question's own margin counts, as it follows the player's aids."""
    card = built_in_card(question)
    joker = Joker(question.text, question.answers, "", *(question.amount or (None, "", 0)))
    if not isinstance(card, Card):
        return judge_joker(joker, typed).verdict

    def fitted(it: Joker) -> Joker:
        return replace(it, number=joker.number, unit=joker.unit, tolerance=joker.tolerance)

    def translations() -> dict[str, Joker]:
        return {code: fitted(it) for code, it in jokers_of(card).items()}

    shown = in_language(card)
    code = ENGLISH if shown is card else current().code
    return judge_joker(fitted(shown.joker), typed, code=code, translations=translations).verdict


def _as_name(question: Question, deck: Deck | None, typed: str) -> Verdict:
    known = vocabularies()
    names: dict[str, list[str]] = {code: [] for code in known}
    for answer in question.answers:
        with in_english():
            english = label(question, deck, answer)
        names[ENGLISH] += [english, answer]
        for code, its in names_by_language(english, partial(label, question, deck, answer)).items():
            names[code] += its
    spoken = next(iter(known))
    names[spoken] = [*(label(question, deck, it) for it in question.answers), *names[spoken]]
    least = Verdict.RIGHT
    if question.topic is Topic.RIVERS:
        river = finder(",".join(it.listed.rivers for it in known.values()))
        own = {code: [river.sub("", plain(it)).strip() or it for it in its] for code, its in names.items()}
        # The shown name of another river is no slip, nor this one's name in another language.
        said = {fold(it) for it in known[spoken].bare(typed)}
        if said & _shown_rivers(current()) and said.isdisjoint(map(fold, [*names[spoken], *own[spoken]])):
            least = Verdict.CLOSE
        typed, names = river.sub("", plain(typed)).strip() or typed, own
    jokers = {code: Joker("", tuple(dict.fromkeys(its))) for code, its in names.items()}
    return max(least, judge_joker(jokers[spoken], typed, code=spoken, translations=lambda: jokers).verdict)


@cache
def _shown_rivers(_language: Language) -> frozenset[str]:
    return frozenset(fold(local_name(it.name, "river")) for it in load_facts().rivers.values())


def _as_written(question: Question, deck: Deck | None, typed: str) -> Verdict:
    answers = tuple(
        dict.fromkeys([*(label(question, deck, it) for it in question.answers), *question.answers])
    )
    written = language_of(f"{question.text} {answers[0]}")
    # An answer in number words may be a test of their spelling, and stays in words.
    is_foreign_amount = written.code != ENGLISH and re.search(r"\d", answers[0])
    answer = as_amount(answers[0], written) if is_foreign_amount else answers[0]
    numbers, unit = amount_in(answer, as_question(question.text, written), surely=False)
    # Outside English, the author's "8.849" may be either number.
    meant = numbers if is_foreign_amount else numbers[:1]
    jokers = [Joker(question.text, answers, "", it, unit) for it in meant] or [Joker(question.text, answers)]
    verdict = min(judge_joker(it, typed, code=written.code).verdict for it in jokers)
    if any(_spelt_alike(typed, it, bool(numbers), written) for it in answers):
        return verdict
    return max(verdict, Verdict.CLOSE)


def _spelt_alike(typed: str, answer: str, is_number: bool, written: Vocabulary) -> bool:
    """A teacher may be testing the very letter or sign that differs, as with "its" and "it's"."""
    if fold(typed) == fold(spelt_out(answer)):
        answer = spelt_out(answer)
    typed, answer = (written.unelided(written.unhedged(it) or it) for it in (typed, answer))
    signs = [_SIGNS.findall(it) for it in (typed, answer)]
    one, other = sorted(({*words(typed)}, {*words(answer)}), key=len)
    return signs[0] == signs[1] and (is_number or fold(typed) == fold(answer) or one <= other)
