"""Finding a place by a name as people type it."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache

from anyascii import anyascii
from rapidfuzz import process
from rapidfuzz.distance import OSA

_SKIPPED_WORDS = {"the", "and"}
_SHORT_WORDS = {"st": "saint", "mt": "mount", "rep": "republic", "dem": "democratic", "utd": "united"}
_ACCENTS = re.compile("[\u0300-\u036f\u0591-\u05c7\u064b-\u0655]")
_APOSTROPHES = re.compile("['`\u00b4\u2018\u2019\u02bb\u02bc]")
# Not a message: letters.
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue"})
_MOST_CANDIDATES = 6
# A prefix shorter than this matches too many names to be of use.
_LEAST_LETTERS = 4
_SAME_SOUNDS = (
    ("ph", "f"),
    ("tch", "ch"),
    ("c(?=[eiy])|z", "s"),
    ("ck|ch(?=[lnr])|c(?!h)|que$|q", "k"),
    ("x", "ks"),
    ("^k(?=n)|(?<=[^cst])h|(?<=..[^aeiou])e$", ""),
    (r"(\D)\1+", r"\1"),
    ("[aeiouy]+(w(?![aeiouy]))?", "a"),
)


class Likeness(StrEnum):
    EXACT = "exact"
    DID_YOU_MEAN = "did-you-mean"
    AMBIGUOUS = "ambiguous"
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Found:
    """`keys` holds one key if exact or did-you-mean, several if ambiguous, and none if unknown."""

    match: Likeness
    keys: tuple[str, ...] = ()


@cache
def _plain(character: str) -> str:
    # Other scripts are left as they are: transliterated, they would collide with English names.
    if unicodedata.name(character, "").startswith("LATIN"):
        return anyascii(character).lower()
    return character if unicodedata.category(character)[0] in "LMN" else " "


def plain(text: str) -> str:
    """Without case or accents, but with its punctuation."""
    if text.isascii():
        return text.lower().replace("`", "'")
    # Spanish keyboards have the ordinal sign in place of the degree's.
    bare = unicodedata.normalize("NFKD", _APOSTROPHES.sub("'", text).replace("º", "°")).casefold()
    return "".join(_plain(it) if it.isalpha() else it for it in _ACCENTS.sub("", bare))


def spelt_out(text: str) -> str:
    """As it is typed on a keyboard without umlauts: "Tuerkei"."""
    return text.translate(_UMLAUTS)


def _split(text: str) -> list[str]:
    if text.isascii():
        return re.findall("[a-z0-9]+", _APOSTROPHES.sub("", text).lower())
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", _APOSTROPHES.sub("", text)).casefold())
    return "".join(map(_plain, bare)).split()


def words(text: str) -> list[str]:
    """The words of a name, without case, accents, punctuation, "the" or "and"."""
    found = _split(text)
    return [_SHORT_WORDS.get(word, word) for word in found if word not in _SKIPPED_WORDS] or found


def all_words(text: str) -> list[str]:
    """Like `words`, for any language: "thé" is tea in French, and "dem" an article in German."""
    found = _split(text)
    return [
        word if word == "dem" and not after.startswith("rep") else _SHORT_WORDS.get(word, word)
        for word, after in zip(found, [*found[1:], ""], strict=False)
    ]


def fold(text: str) -> str:
    """One spelling for every way of typing a name: "U.K." and " uk " fold alike."""
    return "".join(words(text))


def slips_allowed(folded: str) -> int:
    """How many wrong, missing, extra or swapped letters still make a slip of the finger."""
    return sum(len(folded) >= length for length in (4, 8, 14))


@lru_cache(maxsize=1024)
def sound(folded: str) -> str:
    """Roughly how English says it, with all vowels alike: "grease" and "greece" sound the same."""
    for spelling, said in _SAME_SOUNDS:
        folded = re.sub(spelling, said, folded)
    return folded


def _by_name(names: Mapping[str, Iterable[str]]) -> dict[str, list[str]]:
    keys: dict[str, list[str]] = {}
    for key, spellings in names.items():
        for name in dict.fromkeys(map(fold, spellings)):
            keys.setdefault(name, []).append(key)
    return keys


class NameIndex:
    """Keys by their names. The first name of a key is its main one, and outranks any other key's alias.

    `others` are real names that have no key here. Neither they nor their slips are taken for a key.
    Nor is what `is_word` knows taken for a slip.

    `ranks` hold more names, the best first. These yield to main names, and outrank aliases.
    `spare` names count only where no other does. `bare` gives what may be the name in "in der Schweiz".
    """

    def __init__(
        self,
        names: Mapping[str, Iterable[str]],
        others: Iterable[str] = (),
        is_word: Callable[[str], bool] = lambda _: False,
        *,
        ranks: Iterable[Mapping[str, Iterable[str]]] = (),
        spare: Mapping[str, Iterable[str]] | None = None,
        bare: Callable[[str], list[str]] = lambda _: [],
    ) -> None:
        self._is_word, self._bare = is_word, bare
        self._main_words: dict[str, list[str]] = {}
        main: dict[str, list[str]] = {}
        aliases: dict[str, list[str]] = {}
        for key, spellings in names.items():
            for position, name in enumerate(spellings):
                parts = words(name)
                if position == 0:
                    self._main_words[key] = parts
                keys = (aliases if position else main).setdefault("".join(parts), [])
                if key not in keys:
                    keys.append(key)
        self._keys = _by_name(spare or {}) | aliases
        for rank in reversed(list(ranks)):
            self._keys |= _by_name(rank)
        self._keys |= main
        self._keys.pop("", None)
        self._main = main
        uses = Counter(word for parts in self._main_words.values() for word in parts)
        self._common_words = {word for word, count in uses.items() if count > 1}
        self._others = {fold(name) for name in others} - self._keys.keys()

    def exactly(self, text: str) -> str | None:
        """The one key that has this name, without looking for slips."""
        keys = self._keys.get(fold(self.name_in(text)), [])
        return keys[0] if len(keys) == 1 else None

    def name_in(self, text: str) -> str:
        """Without what leads a known name. One that starts with an article, as La Paz does, stays whole."""
        if self._knows(text):
            return text
        return next(filter(self._knows, self._bare(text)), text)

    def _knows(self, name: str) -> bool:
        return (typed := fold(name)) in self._keys or typed in self._others

    def named_in(self, text: str) -> tuple[dict[str, list[str]], list[str]]:
        """The keys of each name that stands in a text, and the words that are left. Long names go first."""
        left, named, rest = words(text), {}, []
        while left:
            runs = (left[:count] for count in range(len(left), 0, -1))
            if run := next((run for run in runs if "".join(run) in self._keys), []):
                named[" ".join(run)] = self._keys["".join(run)]
            else:
                rest.append(left[0])
            del left[: len(run) or 1]
        return named, rest

    def is_other(self, text: str) -> bool:
        """Whether a search names a real place that has no key. "Ma" is taken as the start of a name."""
        typed = fold(self.name_in(text))
        return typed in self._others and (len(typed) >= _LEAST_LETTERS or not typed.isascii())

    def find(self, text: str) -> Found:
        found = self._find(name := self.name_in(text))
        if found.keys or self._knows(name):
            return found
        return next((self._find(it) for it in self._shortest(text)), found)

    def _shortest(self, text: str) -> list[str]:
        """The text without all that leads it, if anything does."""
        return [it for it in self._bare(text)[-1:] if fold(it) != fold(text)]

    def _find(self, text: str) -> Found:
        typed = fold(text)
        if keys := self._keys.get(typed):
            return Found(Likeness.EXACT if len(keys) == 1 else Likeness.AMBIGUOUS, tuple(keys))
        if not typed or typed in self._others:
            return Found(Likeness.UNKNOWN)
        keys = self._containing(words(text)) or self._nearest(text) or self._starting(typed)
        if not 0 < len(keys) <= _MOST_CANDIDATES:
            return Found(Likeness.UNKNOWN)
        return Found(Likeness.DID_YOU_MEAN if len(keys) == 1 else Likeness.AMBIGUOUS, tuple(keys))

    def suggest(self, prefix: str, limit: int = 5) -> list[str]:
        """Keys for a half-typed name: the name itself, then main names, their later words, and aliases."""
        name = self.name_in(prefix)
        if not fold(prefix):
            return []
        if self.is_other(name):  # "Jersey" shows New Jersey, but "India" is not the start of Indiana.
            return self._containing(words(name))[:limit]
        keys = [*self._keys.get(fold(name), ()), *self._begun(prefix)]
        texts = [] if keys else [prefix, *self._shortest(prefix)]
        tries = (look(it) for look in (self._begun, self._nearest) for it in texts)
        return list(dict.fromkeys(keys or next(filter(None, tries), [])))[:limit]

    def _begun(self, prefix: str) -> list[str]:
        typed = fold(prefix)
        # A half-typed "st" or "the" may be the start of a word, so the unexpanded letters count too.
        starts = (typed, "".join(map(_plain, prefix.casefold())).replace(" ", ""))
        ranked = sorted(self._main_words.items(), key=lambda item: item[1])
        keys = [key for key, parts in ranked if "".join(parts).startswith(starts)]
        keys += [
            key
            for key, parts in ranked
            if any("".join(parts[first:]).startswith(starts) for first in range(1, len(parts)))
        ]
        if len(typed) >= 3 or not typed.isascii():
            keys += [key for name, found in self._keys.items() if name.startswith(typed) for key in found]
        return keys

    def _containing(self, typed: list[str]) -> list[str]:
        """Keys whose main name has all of these words: "Korea", "Atlantic"."""
        if len("".join(typed)) < _LEAST_LETTERS:
            return []
        return [key for key, parts in self._main_words.items() if set(typed) <= set(parts)]

    def _nearest(self, text: str) -> list[str]:
        typed = fold(text)
        # Words that many names share allow no extra slips: the Gulf of Oman is not the Gulf of Aden.
        doubtful = "".join(word for word in words(text) if word not in self._common_words)
        room = max(slips_allowed(doubtful), min(1, slips_allowed(typed)))
        names = [*self._keys, *self._others]
        close = process.extract(typed, names, scorer=OSA.distance, score_cutoff=room, limit=None)
        best = [name for name, distance, _ in close if distance == close[0][1]] or self._sounding(typed)
        # A letter left out of the middle is a slip even if it leaves a word: "Span", "Cameron".
        lacks_a_letter = any(
            name[0] == typed[0] and len(name) - len(typed) == 1 == OSA.distance(name, typed) for name in best
        )
        if best and not lacks_a_letter and self._is_word(typed):
            return []
        best = [name for name in best if name in self._main] or best
        return list(dict.fromkeys(key for name in best for key in self._keys.get(name, ())))

    def _sounding(self, typed: str) -> list[str]:
        alike = (name for name in self._main if OSA.distance(typed, name) < len(name) / 2)
        return [name for name in alike if len(typed) > _LEAST_LETTERS and sound(name) == sound(typed)]

    def _starting(self, typed: str) -> list[str]:
        if len(typed) < _LEAST_LETTERS:
            return []
        return [key for name, keys in self._main.items() if name.startswith(typed) for key in keys]
