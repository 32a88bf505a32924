"""Judges the answer to a joker that asks for words, by the rules of one language."""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from worldwise_wonders.content.names import all_words, fold, plain
from worldwise_wonders.content.questions.cards import Joker
from worldwise_wonders.content.questions.number_words import with_digits
from worldwise_wonders.content.questions.spelling import spelling, sure_spelling
from worldwise_wonders.content.questions.verdict import Verdict
from worldwise_wonders.content.vocabulary import Vocabulary, any_of, finder, items, spellings
from worldwise_wonders.content.world.countries import load_world

# Not a message: numerals that players type.
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
_NUMERALS = {word: str(value) for value, word in enumerate(_ROMAN.split(), 1)}

_Spelling = Callable[[str, str], Verdict]


@lru_cache(maxsize=256)
def terms(text: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    """The words and signs that count, with "II", "2nd" and "the Second" all as "2"."""
    ordinal = any_of(spellings(vocabulary.listed.ordinal_endings))
    said = all_words(re.sub(rf"(?<=\d)([,.](?=\d{{3}})|{ordinal}\b)", "", with_digits(text, vocabulary)))
    kept = [word for word in said if word not in vocabulary.fillers]
    kept += [word for word in said[-1:] if len(word) == 1 and word in vocabulary.fillers]  # Vitamin A.
    # A name may be a filler too, as in "die Seine".
    return *(_NUMERALS.get(term, term) for term in kept or said[-1:]), *re.findall(
        r"[+#<>]|(?<!\w)-(?=\d)", text
    )


def is_denial(joker: Joker, said: str, vocabulary: Vocabulary) -> bool:
    denial = finder(vocabulary.listed.denials)
    is_denied = denial.match(" ".join(terms(said, vocabulary)))
    return bool(is_denied) and not denial.search(plain(" ".join(joker.answers)))


def judge_words(
    joker: Joker, said: str, written: Vocabulary, typed: Vocabulary, shown: Vocabulary | None = None
) -> Verdict:
    """The joker is `written` in one language, and `said` is read as `typed` in that or another.

    With `shown`, the player sees a different language, and only a sure match counts.
    """
    if shown is None:
        verdict = _by_spelling(joker, said, written, typed, partial(spelling, vocabulary=written))
    else:
        spelt = partial(sure_spelling, vocabulary=written, shown=shown)
        verdict = _by_spelling(joker, said, written, typed, spelt)
    if verdict is Verdict.RIGHT and terms(said, typed) in (terms(it, written) for it in joker.answers):
        return verdict
    return _as_place(joker, said, written, verdict)


def _as_place(joker: Joker, said: str, written: Vocabulary, by_spelling: Verdict) -> Verdict:
    """Any of a country's names will do, unless the card asks for one of them, such as "Ceylon"."""
    world = load_world()
    meant = {it: key for it in joker.answers if (key := world.key_named(it, written))}
    place = world.shown_index.exactly(said) if meant else None
    if place is None:
        return by_spelling
    if place not in meant.values():
        return max(by_spelling, Verdict.CLOSE)  # "Irlande" is no slip for Islande.
    part = world.part_meant(place, said)
    is_plain = any(
        part == world.part_meant(place, it) and (part or world.is_main_name(place, it, written))
        for it, key in meant.items()
        if key == place
    )
    return Verdict.RIGHT if is_plain else Verdict.CLOSE


def _by_spelling(
    joker: Joker, said: str, written: Vocabulary, typed: Vocabulary, spelt: _Spelling
) -> Verdict:
    offers_choice = written.ors & set(all_words(joker.text)[1:]) or typed.ors & set(all_words(said)[1:-1])
    echoes = () if offers_choice else _echoes(joker.text, written)

    def telling(text: str, vocabulary: Vocabulary) -> list[str]:
        found = list(terms(text, vocabulary)) or [text]  # Such as "€", or the "?" that is left of "idk?".
        return [term for term in found if all(spelt(term, echo) > Verdict.RIGHT for echo in echoes)] or found

    given = telling(said, typed)
    forms = [telling(form, written) for it in joker.answers for form in _forms(it, joker.text, written)]
    guesses = [mine for mine in given if mine not in typed.ors] or given
    # How well each typed word is found in any answer, and a whole answer among the typed words.
    each = [min(spelt(mine, theirs) for form in forms for theirs in form) for mine in guesses]
    whole = min(_found_in(given, form, spelt) for form in forms)
    if guesses != given and Verdict.WRONG in each:
        return Verdict.WRONG
    joined = [spelt("".join(given), "".join(form)) for form in forms if len(form) != len(given)]
    return min(max(whole, *each), max(Verdict.CLOSE, min(whole, max(each))), *joined)


@lru_cache(maxsize=16)
def _echoes(question: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    """Plain words repeated from the question are ignored, like "dynasty" in "the Ming dynasty".

    Names that the question mentions still count, as they may be the answer.
    """
    listed = vocabulary.listed
    kept = re.sub(r"\w+", lambda it: it[0] * (it[0].isalpha() and it[0] == it[0].lower()), question)
    if listed.capital_nouns:  # The noun after "which" is no name.
        asked = re.findall(
            rf"\b(?i:{any_of(items(listed.question_words))})(?: \w+){{0,2}}? ([A-ZÄÖÜ]\w+)", question
        )
        kept = " ".join([kept, *asked])
    return terms(finder(listed.denials).sub("", plain(kept)), vocabulary)


def _found_in(given: list[str], form: list[str], spelt: _Spelling) -> Verdict:
    """In another order it may mean something else: "west to east"."""
    found = [min((spelt(mine, theirs), at) for at, mine in enumerate(given)) for theirs in form]
    verdicts, order = zip(*found, strict=True)
    return max(*verdicts, Verdict.RIGHT if list(order) == sorted(order) else Verdict.CLOSE)


def _forms(answer: str, question: str, vocabulary: Vocabulary) -> list[str]:
    """What an author offers in "Stork or heron", "Stork/heron", "Stork, heron" and "Stork (white stork)"."""
    listed = vocabulary.listed
    both, either = (f" {any_of(items(it))} " for it in (listed.and_, listed.or_))
    if re.search(f"{both}|&", answer) or finder(listed.several).search(plain(question)):
        return [answer]
    # Most commas join what is wanted whole: "July 4, 1776", "Red, white, blue".
    comma = "|, " if re.search(either, answer) or re.fullmatch(r"[^\W\d]+, [^\W\d]+", answer) else ""
    first, *others = re.split(rf"{either}{comma}|(?<=[^\W\d]{{3}}) ?/", re.sub(r"\(.*?\)", " ", answer))
    is_place = partial(
        load_world().key_named, vocabulary=vocabulary
    )  # "Lagos, Nigeria" does not offer Nigeria.
    return [answer, *filter(fold, (first, *(it for it in others if is_place(first) or not is_place(it))))]
