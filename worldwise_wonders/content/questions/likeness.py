"""Whether a typed phrase surely says what a listed answer says, surely does not, or is close to it."""

import re
from enum import IntEnum
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from worldwise_wonders.content.names import fold, sound, words
from worldwise_wonders.content.questions.numbers import in_digits
from worldwise_wonders.content.world.countries import load_world

_FILLERS = """a an the it its is was are were be they theyre that thats there he she you his her their some
    of in on at by to from with but called um umm er erm hmm maybe probably perhaps definitely obviously must
    might could would just please about around roughly approximately approx nearly almost exactly like"""
FILLERS = frozenset(_FILLERS.split())
NEGATIONS = frozenset({"not", "no", "never", "isnt", "wasnt", "arent", "except", "neither"})
_HEDGES = re.compile(
    r"\b((i|i.?m|i am|i.?d|i would) (think|guess(ing)?|believe|reckon|presume|know|say)|no idea|idk|lol"
    r"|(i.?m |i am )?(not|pretty) sure|(i )?(don.?t know|dunno)|or (so|something)|(kind|type|sort) of"
    r"|(my )?(answer|guess) is)\b"
)
_SIGNS = re.compile(r"[+#♯♭]|(?<=\d)[.:/](?=\d)|(?<!\w)-(?=\d)")
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"
_NUMERALS = {
    word: str(value) for series in (_ROMAN, _ORDINALS) for value, word in enumerate(series.split(), 1)
}


class Verdict(IntEnum):
    """Best first. The table decides a close answer; an unclear one is asked for again."""

    RIGHT = 1
    CLOSE = 2
    WRONG = 3
    UNCLEAR = 4


def without_hedges(text: str) -> str:
    return _HEDGES.sub(" ", text.casefold()).strip() or text.casefold()


def compare(typed: str, answer: str, question: str) -> Verdict:
    given, wanted = _terms(typed, question), _terms(answer, question)
    if not (given and wanted):
        return Verdict.WRONG
    grid = [[spelling(mine, theirs) for theirs in wanted] for mine in given]
    if negations := NEGATIONS.intersection(given).difference(wanted):
        # "Not a lion" denies the answer. "Not a tiger, it's a lion" may not.
        found_at = [index for index, row in enumerate(grid) if min(row) is Verdict.RIGHT]
        is_denied = not found_at or found_at[0] - 1 in map(given.index, negations)
        return Verdict.WRONG if is_denied else Verdict.CLOSE
    mine, theirs, world = "".join(given), "".join(wanted), load_world()
    if mine != theirs and (place := world.index.exactly(mine)) and (meant := world.index.exactly(theirs)):
        parts = [world.part_named(meant, name) for name in (mine, theirs)]
        # Any of a country's names will do, unless the card asks for one of them, such as "Ceylon".
        is_plain = theirs == fold(world.name(meant)) and not any(parts)
        return Verdict.WRONG if place != meant or all(parts) else Verdict.RIGHT if is_plain else Verdict.CLOSE
    # How well the typed words are found among the answer's, and the answer's among the typed.
    found = [max(map(min, lines)) for lines in (grid, zip(*grid, strict=True))]
    verdict = max(found) if len(given) == len(wanted) else min(max(found), spelling(mine, theirs))
    if _SIGNS.findall(typed) != _SIGNS.findall(answer):
        verdict = max(verdict, Verdict.CLOSE)
    return min(verdict, max(Verdict.CLOSE, min(found)))


def spelling(given: str, wanted: str) -> Verdict:
    """For one word. A misspelling is forgiven only if it is no word itself, as Athens and Manet are."""
    one, other = _singular(given), _singular(wanted)
    if one == other or re.search(r"\d", one + other):
        return Verdict.RIGHT if one == other else Verdict.WRONG
    slips = min(OSA.distance(given, wanted), OSA.distance(one, other))
    sounds_alike = sound(given) == sound(wanted) or sound(one) == sound(other)
    # "Smoked" has the stem of "smoking" in it, and Chinese puts no spaces between words.
    stem = other.removesuffix("ing")
    holds_it = stem in one and (len(stem) > 3 or not stem.isascii())
    if not (sounds_alike or holds_it or slips <= len(wanted) / 2):
        return Verdict.WRONG
    if f" {given} " in _dictionary():
        is_near = slips == 1 and (len(other) > 5 or sorted(one) == sorted(other))
        return Verdict.CLOSE if sounds_alike or holds_it or is_near else Verdict.WRONG
    room = len(wanted) // 2 if sounds_alike else (one[:1] == other[:1]) * min(2, (len(wanted) - 1) // 4)
    if slips > room or len(wanted) < 4 or not given.isascii():
        return Verdict.CLOSE
    # "Mongul" is one slip from Mogul, but sounds like another word.
    has_rival = not sounds_alike and re.search(f" {re.sub('[aeiou]', '[aeiou]', given)} ", _dictionary())
    return Verdict.CLOSE if has_rival else Verdict.RIGHT


@cache
def _dictionary() -> str:
    """English words and well-known names, kept as one text because the library's table is far larger."""
    from spellchecker import SpellChecker

    return f" {' '.join(SpellChecker())} "


@lru_cache(maxsize=256)
def _terms(text: str, question: str) -> list[str]:
    """The words that count, with "II", "2nd", "two" and "the Second" all as "2"."""
    said = words(re.sub(r"(?<=\d)(,(?=\d{3})|(st|nd|rd|th)\b)", "", in_digits(text)))
    # As the last word, "A" is no article: vitamin A.
    terms = [_NUMERALS.get(word, word) for word in said if word not in FILLERS] + ["a"] * (said[-1:] == ["a"])
    # The question's common words add nothing: "the Ming dynasty". Its names and choices may be guesses.
    echoes = [] if " or " in question else words(re.sub(r"\w*[A-Z\d]\w*", "", question))
    spare = set(map(_singular, echoes)) - NEGATIONS
    return [term for term in terms if _singular(term) not in spare] or terms or said


def _singular(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?<!s)s$|(?<=ch|sh|\wx|\wo)es$", "", re.sub(r"(?<=\w\w)ies$", "y", word))
