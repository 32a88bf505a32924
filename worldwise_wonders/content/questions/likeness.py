"""Whether a typed phrase surely says what a listed answer says, surely does not, or is close to it."""

import re
from enum import IntEnum
from functools import cache

from rapidfuzz.distance import OSA

from worldwise_wonders.content.names import fold, sound, words
from worldwise_wonders.content.questions.numbers import in_digits
from worldwise_wonders.content.world.countries import load_world

_FILLERS = """a an the it its is was are were be they theyre that thats there he she you his her their some
    of in on at by to from with but called um umm er erm hmm maybe probably perhaps definitely obviously must
    might could just please about around roughly approximately approx nearly almost exactly like"""
FILLERS = frozenset(_FILLERS.split())
NEGATIONS = frozenset({"not", "no", "never", "isnt", "wasnt", "arent", "except", "neither"})
_HEDGES = re.compile(
    r"\b(i (think|guess|believe|reckon|presume|know|would say)|i.?d say|(i.?m )?(not|pretty) sure|no idea"
    r"|(i )?(don.?t know|dunno)|idk|or (so|something)|(kind|type|sort) of|(my )?(answer|guess) is)\b"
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
    # The question's common words add nothing: "the Ming dynasty". Its names and choices may be guesses.
    echoes = [] if " or " in question else words(re.sub(r"\w*[A-Z\d]\w*", "", question))
    given, wanted = _terms(typed, echoes), _terms(answer, echoes)
    if not (given and wanted):
        return Verdict.WRONG
    grid = [[spelling(mine, theirs) for theirs in wanted] for mine in given]
    if negations := NEGATIONS.intersection(given).difference(wanted):
        claim = grid[: min(map(given.index, negations))]
        return Verdict.CLOSE if any(min(row) is Verdict.RIGHT for row in claim) else Verdict.WRONG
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
    # "Rained" has rain in it, and Chinese puts no spaces between words.
    holds_it = other in one and (len(other) > 3 or not other.isascii())
    if not (sounds_alike or holds_it or slips <= 0.45 * len(wanted)):
        return Verdict.WRONG
    if f" {given} " in _dictionary():
        is_near = slips == 1 and (len(other) > 5 or sorted(one) == sorted(other))
        return Verdict.CLOSE if sounds_alike or holds_it or is_near else Verdict.WRONG
    room = len(wanted) // 2 if sounds_alike else (one[:1] == other[:1]) * min(2, (len(wanted) - 1) // 4)
    return Verdict.RIGHT if slips <= room and len(wanted) > 3 and given.isascii() else Verdict.CLOSE


@cache
def _dictionary() -> str:
    """English words and well-known names, kept as one text because the library's table is far larger."""
    from spellchecker import SpellChecker

    return f" {' '.join(SpellChecker())} "


def _terms(text: str, echoes: list[str]) -> list[str]:
    """The words that count, with "II", "2nd", "two" and "the Second" all as "2"."""
    said = words(re.sub(r"(?<=\d)(,(?=\d{3})|(st|nd|rd|th)\b)", "", in_digits(text)))
    # As the last word, "A" is no article: vitamin A.
    terms = [_NUMERALS.get(word, word) for word in said if word not in FILLERS] + ["a"] * (said[-1:] == ["a"])
    spare = set(map(_singular, echoes)) - NEGATIONS
    return [term for term in terms if _singular(term) not in spare] or terms or said


def _singular(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?<!s)s$|(?<=ch|sh|\wx|\wo)es$", "", re.sub(r"(?<=\w\w)ies$", "y", word))
