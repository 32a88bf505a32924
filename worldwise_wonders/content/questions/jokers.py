"""Judges the answer to a joker in every language, and settles which language's verdict counts."""

import re
from collections.abc import Callable, Mapping

from worldwise_wonders.content.dictionary import has_word
from worldwise_wonders.content.names import all_words, fold, plain
from worldwise_wonders.content.questions.cards import Joker
from worldwise_wonders.content.questions.joker_numbers import judge_number
from worldwise_wonders.content.questions.joker_words import is_denial, judge_words, terms
from worldwise_wonders.content.questions.verdict import Verdict
from worldwise_wonders.content.vocabulary import Vocabulary, finder, vocabularies
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.rules.wonders.options import Nearness

# A joker, the language that it is written in, and the one that the answer is read in.
_Reading = tuple[Joker, Vocabulary, Vocabulary]
Translations = Callable[[], Mapping[str, Joker]]


def verdict_on(
    text: str, joker: Joker, shown: Vocabulary, translations: Translations, nearness: Nearness
) -> Verdict:
    """`joker` is the shown one. Its `translations` are slow to load, and a plain answer needs none."""
    if is_listed(text, joker):
        return Verdict.RIGHT
    if joker.number is not None:
        return _of_number(text, joker, shown, translations, nearness)
    said = terms(_said(text, joker, shown), shown)
    if _is_choice(text, joker, shown):
        return Verdict.WRONG
    if any(said == terms(it, shown) for it in joker.answers):
        return Verdict.RIGHT
    readings = _readings(joker, shown, translations())
    if any(is_listed(text, it) for it, _, _ in readings):
        return _unless_a_country(text, joker, shown)
    verdict = _of_words(text, joker, shown, readings)
    # "Ananas" is a wrong choice in German, and one slip from bananas.
    if verdict is Verdict.RIGHT and any(_is_choice(text, it, written) for it, written, _ in readings):
        return Verdict.WRONG
    return verdict


def _readings(joker: Joker, shown: Vocabulary, jokers: Mapping[str, Joker]) -> list[_Reading]:
    """Each other language reads its own joker, and the shown one too: "der Dodo" suits any card."""
    others = [it for it in vocabularies().values() if it is not shown]
    own = [(jokers[it.code], it, it) for it in others if it.code in jokers]
    return [*own, *((joker, shown, it) for it in others)]


def _of_words(text: str, joker: Joker, shown: Vocabulary, readings: list[_Reading]) -> Verdict:
    verdict = _verdict((joker, shown, shown), text, Nearness.CARD)
    if verdict is Verdict.RIGHT:
        return verdict
    # A word that is a filler elsewhere may matter here: "Zeus's son".
    sure = (it for it in readings if not _ends_in_filler(it, text, shown))
    if any(_verdict(it, text, Nearness.CARD, shown) is Verdict.RIGHT for it in sure):
        return _unless_a_country(text, joker, shown)
    is_taken_back = verdict is Verdict.CLOSE and any(_is_taken_back(it, text, shown) for it in readings)
    return Verdict.WRONG if is_taken_back else verdict


def is_listed(text: str, joker: Joker) -> bool:
    return text.casefold() in (" ".join(answer.casefold().split()) for answer in joker.answers)


def _verdict(reading: _Reading, text: str, nearness: Nearness, shown: Vocabulary | None = None) -> Verdict:
    joker, written, typed = reading
    if is_listed(text, joker):
        return Verdict.RIGHT
    said = _said(text, joker, typed)
    if joker.number is None:
        verdict = judge_words(joker, said, written, typed, shown)
    else:
        verdict = judge_number(joker, said, written, typed, nearness)
    return Verdict.WRONG if verdict is not Verdict.UNCLEAR and is_denial(joker, said, typed) else verdict


def _said(text: str, joker: Joker, vocabulary: Vocabulary) -> str:
    """A hedge stays if it is part of an answer, as in "C'est la vie"."""
    hedges = finder(vocabulary.listed.hedges)
    if set(hedges.findall(plain(text))) & set(hedges.findall(plain(" ".join(joker.answers)))):
        return plain(text)
    return vocabulary.unhedged(text) or plain(text)


def _is_choice(text: str, joker: Joker, written: Vocabulary) -> bool:
    """Whether it is one of the wrong choices, with any language's fillers."""
    wrong = {terms(it, written) for it in joker.wrong} - {terms(it, written) for it in joker.answers}
    return bool(wrong) and any(terms(it.unhedged(text), it) in wrong for it in vocabularies().values())


def _unless_a_country(text: str, joker: Joker, shown: Vocabulary) -> Verdict:
    """For an answer that another language finds right. In English, Ecuador is not the equator."""
    world = load_world()
    key = world.key_named(text, shown)
    if key is None or fold(text) != fold(world.name_in(key, shown)):
        return Verdict.RIGHT
    return min(Verdict.CLOSE, _verdict((joker, shown, shown), text, Nearness.CARD))


def _ends_in_filler(reading: _Reading, text: str, shown: Vocabulary) -> bool:
    typed = reading[2]
    said = typed.unhedged(text)
    last = "".join(all_words(said)[-1:])
    return last in typed.fillers and last not in terms(said, typed) and has_word(re.escape(last), shown.code)


def _is_taken_back(reading: _Reading, text: str, shown: Vocabulary) -> bool:
    """By another language's "not", or by its "or" with a wrong guess."""
    joker, _, typed = reading
    said = typed.unhedged(text)
    found = terms(said, typed)
    if is_denial(joker, said, typed):
        return not has_word(re.escape(found[0]), shown.code)  # "No, a lion" denies nothing in English.
    has_or = any(len(word) > 1 and word in typed.ors for word in found[1:-1])
    return has_or and _verdict(reading, text, Nearness.CARD) is Verdict.WRONG


def _of_number(
    text: str, joker: Joker, shown: Vocabulary, translations: Translations, nearness: Nearness
) -> Verdict:
    """A language that reads every word settles it. One that does not would only call it close."""
    verdict = _verdict((joker, shown, shown), text, nearness)
    if verdict is Verdict.RIGHT or is_denial(joker, shown.unhedged(text), shown):
        return verdict
    # Digits read alike everywhere, and a German Billion is not an English one.
    scales = finder(",".join([*shown.listed.scales.values(), "billion"]))
    is_settled = (
        not any(map(str.isalpha, text)) or scales.search(plain(text)) or _is_choice(text, joker, shown)
    )
    if verdict is Verdict.WRONG and is_settled:
        return verdict
    verdicts: set[Verdict] = {verdict}
    for reading in _readings(joker, shown, translations()):
        asked, _, typed = reading
        is_denied = is_denial(asked, typed.unhedged(text), typed)
        if not is_denied or _is_taken_back(reading, text, shown):
            verdicts.add(_verdict(reading, text, nearness))
    return next(it for it in (Verdict.RIGHT, Verdict.WRONG, Verdict.CLOSE, Verdict.UNCLEAR) if it in verdicts)
