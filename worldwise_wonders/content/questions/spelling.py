"""Whether a typed word is the one that is wanted, a slip for it, or another word."""

import re

from rapidfuzz.distance import OSA, Indel

from worldwise_wonders.content.dictionary import has_dictionary, has_word
from worldwise_wonders.content.questions.verdict import Verdict, right_if
from worldwise_wonders.content.vocabulary import Vocabulary
from worldwise_wonders.words import ENGLISH

# Among all the languages, a shorter word is one slip from too many others.
_LEAST_FOR_A_FOREIGN_SLIP = 6


def is_same_word(given: str, wanted: str, vocabulary: Vocabulary) -> bool:
    """But for its ending."""
    return not set(vocabulary.stems(given)).isdisjoint(vocabulary.stems(wanted))


def spelling(given: str, wanted: str, vocabulary: Vocabulary) -> Verdict:
    """A changed letter is forgiven only if it makes no other word, as it does in Athens and Manet."""
    one, other = vocabulary.stems(given)[0], vocabulary.stems(wanted)[0]
    if (is_same := is_same_word(given, wanted, vocabulary)) or not (one + other).isalpha():
        return right_if(is_same)
    sound = vocabulary.sound
    slips = min(OSA.distance(given, wanted), OSA.distance(one, other))
    sounds_alike = sound(given) == sound(wanted) or sound(one) == sound(other)
    holds_it = (
        one.startswith(other.removesuffix("ing") if len(other) > 6 else other)
        or (other in one and not one.isascii())
        or (vocabulary.listed.compounds and len(one) - 2 > len(other) > 2 and one.endswith(other))
    )
    if not (sounds_alike or holds_it or slips <= len(wanted) / 2):
        return Verdict.WRONG
    if sounds_alike and len(wanted) > 4 and Indel.distance(given, wanted) == 1:
        return Verdict.RIGHT
    # Only the English list has many names.
    if _is_word(given, vocabulary) or (vocabulary.code != ENGLISH and has_word(given)):
        is_near = given[0] == wanted[0] and slips <= (len(wanted) > 3) + (len(wanted) > 7)
        return Verdict.CLOSE if sounds_alike or holds_it or is_near else Verdict.WRONG
    room = (
        len(wanted) // 2
        if sounds_alike
        else (given[0] == wanted[0] or len(wanted) > 5) * min(2, len(wanted) // 4)
    )
    if vocabulary.code != ENGLISH and not sounds_alike:
        room = min(room, 1)  # These lists lack names such as "Toltèques", two slips from Olmèques.
    if slips > room or not given.isascii():
        return Verdict.CLOSE
    # "Mongul" is one slip from Mogul, but sounds like another word. With no list, any word may.
    has_rival = not sounds_alike and (
        has_word(re.sub("[aeiou]", "[aeiou]", given), vocabulary.code) or not has_dictionary(vocabulary.code)
    )
    return Verdict.CLOSE if has_rival else Verdict.RIGHT


def sure_spelling(given: str, wanted: str, vocabulary: Vocabulary, shown: Vocabulary) -> Verdict:
    """Right or wrong, for a language not shown. The English "arch" is no form of the French "arche"."""
    if vocabulary.stems(given)[-1] == vocabulary.stems(wanted)[-1]:
        return Verdict.RIGHT
    is_slip = len(wanted) >= _LEAST_FOR_A_FOREIGN_SLIP and (
        OSA.distance(given, wanted) == 1
        or (bool(vocabulary.listed.sounds) and vocabulary.sound(given) == vocabulary.sound(wanted))
    )
    return right_if(
        (is_slip or is_same_word(given, wanted, vocabulary))
        and given.isalpha()
        and not _is_word(given, shown)
        and spelling(given, wanted, vocabulary) is Verdict.RIGHT
    )


def _is_word(word: str, vocabulary: Vocabulary) -> bool:
    return any(has_word(re.escape(it), vocabulary.code) for it in {word, vocabulary.respelt(word)})
