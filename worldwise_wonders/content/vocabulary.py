"""The words that players type in each language, as its typing.toml lists them."""

import math
import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache
from pathlib import Path

import msgspec

from worldwise_wonders.content import formats
from worldwise_wonders.content.languages import BUNDLED, folders
from worldwise_wonders.content.names import all_words, plain, sound, spelt_out
from worldwise_wonders.content.toml_file import read_toml
from worldwise_wonders.content.user_file import located
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import ENGLISH, current, tr

TYPING = "typing.toml"
# A digit may touch a word, as in "8849m".
WORD_START, WORD_END = r"(?<![^\W\d])", r"(?![^\W\d])"

_Rules = tuple[tuple[str, str], ...]


class Listed(msgspec.Struct, forbid_unknown_fields=True, rename={"or_": "or", "and_": "and"}):
    """The file as it is written. The German one explains each key."""

    fillers: str = ""
    hedges: str = ""
    denials: str = ""
    or_: str = ""
    and_: str = ""
    question_words: str = ""
    several: str = ""
    rivers: str = ""
    elided: str = ""
    ordinal_endings: str = ""
    capital_nouns: bool = False
    compounds: bool = False
    same_letters: _Rules = ()
    endings: _Rules = ()
    sounds: _Rules = ()
    point: str = ""
    qualifiers: str = ""
    before_unit: str = ""
    numbers: dict[str, str] = {}
    scales: dict[str, str] = {}
    units: dict[str, str] = {}
    names: dict[str, str] = {}


def items(listed: str) -> list[str]:
    return [" ".join(item.split()) for item in listed.split(",") if all_words(item)]


def spellings(listed: str) -> list[str]:
    """Each item as `plain` makes it, and with its umlauts spelt out."""
    return list(dict.fromkeys(plain(it) for item in items(listed) for it in (item, spelt_out(item))))


def any_of(phrases: Iterable[str]) -> str:
    """A pattern, with the longest first. Points and apostrophes may be left out, and a hyphen is a space."""

    def gap(found: re.Match[str]) -> str:
        if found[1]:
            return re.escape(found[1])
        if not found.string[found.end() :]:
            return r"\.?"
        return "[ .'-]*" if found[0].strip(" -") else "[ -]+"

    ranked = sorted(phrases, key=len, reverse=True)
    choices = "|".join(re.sub("([^ .'-]+)|[ .'-]+", gap, it) for it in ranked)
    return f"(?:{choices or '(?!)'})"


@cache
def finder(listed: str) -> re.Pattern[str]:
    """Finds a list's items, as whole words, in a text that is `plain`."""
    return re.compile(WORD_START + any_of(spellings(listed)) + WORD_END)


class Vocabulary:
    def __init__(self, code: str, listed: Listed) -> None:
        self.code, self.listed = code, listed
        # Each typed word is compared with every word of a question and its answers.
        self.stems, self.sound = lru_cache(1024)(self._stems), lru_cache(1024)(self._sound)

    @cached_property
    def fillers(self) -> frozenset[str]:
        return _word_set(self.listed.fillers)

    @cached_property
    def ors(self) -> frozenset[str]:
        return _word_set(self.listed.or_)

    @cached_property
    def _elision(self) -> re.Pattern[str]:
        # Some people type a space for the apostrophe.
        return re.compile(rf"(?<![\w°']){any_of(spellings(self.listed.elided))}(?:' ?| (?=[aeiouh]))")

    def unhedged(self, text: str) -> str:
        """Made `plain`, and without words of doubt."""
        return " ".join(finder(self.listed.hedges).sub(" ", plain(text)).split())

    def unelided(self, text: str) -> str:
        return self._elision.sub("", plain(text))

    def bare(self, name: str) -> Iterator[str]:
        """With ever fewer of the fillers that lead it: "in der Schweiz", "der Schweiz", "Schweiz"."""
        left = all_words(self.unelided(self.unhedged(name)))
        while left:
            yield " ".join(left)
            if left.pop(0) not in self.fillers:
                return

    def respelt(self, word: str) -> str:
        return _in_turn(self.listed.same_letters, word)

    def _stems(self, word: str) -> tuple[str, ...]:
        """The word without each ending that it may have, the likeliest first, and then whole."""
        whole = self.respelt(word)
        cut = (re.sub(ending, instead, whole) for ending, instead in self.listed.endings)
        return *(stem for stem in cut if stem and stem != whole), whole

    def _sound(self, word: str) -> str:
        return _in_turn(self.listed.sounds, self.respelt(word)) if self.listed.sounds else sound(word)


@cache
def _word_set(listed: str) -> frozenset[str]:
    return frozenset("".join(all_words(it)) for it in spellings(listed))


def _in_turn(rules: _Rules, word: str) -> str:
    for pattern, instead in rules:
        word = re.sub(pattern, instead, word)
    return word


def vocabularies() -> dict[str, Vocabulary]:
    """By code: that of the language in use, then English, then the others."""
    found = {code: _vocabulary(code, folder) for code, folder in {ENGLISH: BUNDLED, **folders()}.items()}
    first = current().code if current().code in found else ENGLISH
    return {first: found[first]} | found


def language_of(text: str) -> Vocabulary:
    """For a user's own question, which names no language. In doubt it is the one in use."""
    said, known = set(all_words(text)), list(vocabularies().values())

    def signs(it: Vocabulary) -> int:
        asks = said & _word_set(it.listed.question_words)
        elides = it.unelided(text) != plain(text)
        return len(said & it.fillers) + 3 * len(asks) + 2 * elides + (it is known[0])

    return max(known, key=signs)


def bare_names(text: str, known: Iterable[Vocabulary]) -> list[str]:
    """What may be the name in a text, in each of these languages. The longest come first."""
    found = dict.fromkeys(name for vocabulary in known for name in vocabulary.bare(text))
    return sorted(found, key=len, reverse=True)


def typing_faults(folder: Path) -> list[str]:
    """Why the game would ignore this folder's typing.toml. There need not be one."""
    try:
        _read(folder / TYPING)
    except UserError as error:
        return [str(error)]
    return []


@cache
def _vocabulary(code: str, folder: Path) -> Vocabulary:
    """A user's folder that replaces one of the game's may do without the file."""
    for path in (folder / TYPING, BUNDLED / code / TYPING):
        try:
            if listed := _read(path):
                return Vocabulary(code, listed)
        except UserError:  # It must not stop a game. `typing_faults` reports it.
            continue
    return Vocabulary(code, Listed())


def _read(path: Path) -> Listed | None:
    if not path.is_file():
        return None
    try:
        listed = msgspec.convert(read_toml(path, formats.LANGUAGE), Listed)
        _in_turn((*listed.same_letters, *listed.endings, *listed.sounds), "")
        for number in (*listed.numbers, *listed.scales):
            if not (math.isfinite(float(number)) and float(number) >= 0):
                raise ValueError(number)
    except (msgspec.ValidationError, re.error, ValueError, IndexError, OverflowError) as error:
        raise UserError(located(path, tr("cannot be read ({reason}).", reason=error))) from error
    return listed
