"""Puts a language's numbers, units and eras into the digits and English that `numbers` reads.

text2num reads English. In other languages it wants perfect spelling, and misreads "soixante dix sept".
"""

import math
import re
from functools import cache

from worldwise_wonders.content.names import plain
from worldwise_wonders.content.questions.numbers import SCALES, in_digits
from worldwise_wonders.content.vocabulary import WORD_END, WORD_START, Vocabulary, any_of, finder, spellings
from worldwise_wonders.words import ENGLISH

_SCALE_NAMES: dict[float, str] = {size: name for name, size in SCALES.items()}
_AND, _POINT = -1.0, -2.0
_HALF = 0.5

# A word's value, and whether it multiplies what stands before it.
_Part = tuple[float, bool]


class _Reader:
    def __init__(self, vocabulary: Vocabulary) -> None:
        listed = vocabulary.listed
        self._fillers = vocabulary.fillers
        tables = (listed.numbers, False), (listed.scales, True)
        numbers = {
            it: (float(value), is_scale)
            for table, is_scale in tables
            for value, names in table.items()
            for it in spellings(names)
        }
        links = dict.fromkeys(spellings(listed.and_), (_AND, False))
        links |= dict.fromkeys(spellings(listed.point), (_POINT, False))
        self._parts = {_letters(word): part for word, part in (links | numbers).items()}
        self._part = re.compile(any_of(links | numbers))
        number = any_of(numbers)
        self._run = re.compile(rf"{WORD_START}{number}(?:[ -]*(?:{any_of(links)}[ -]*)?{number})*{WORD_END}")

    def in_digits(self, text: str, with_articles: bool = False) -> str:
        def digits(run: re.Match[str]) -> str:
            if run[0] in self._fillers and not with_articles:  # "Un lion" counts no lions.
                return run[0]
            parts = [self._parts[_letters(it)] for it in self._part.findall(run[0])]
            if re.search(r"\d ?$", text[: run.start()]) and all(is_scale for _, is_scale in parts):
                # It stays a word, since the digits before it may have two readings.
                return f" {_SCALE_NAMES.get(math.prod(value for value, _ in parts), run[0])}"
            return " " * text[: run.start()][-1:].isdigit() + _written(parts)

        return self._run.sub(digits, text)


def _letters(word: str) -> str:
    return re.sub("[ .'-]", "", word)


def _written(parts: list[_Part]) -> str:
    if (_POINT, False) not in parts:
        first, *more = map(_digits, _values(parts))
        # In "achtzehn neunundachtzig", two numbers stand side by side.
        is_year = len(more) == 1 and len(first) == len(more[0]) == 2 and (_AND, False) not in parts[:2]
        return ("" if is_year else " ").join([first, *more])
    at = parts.index((_POINT, False))
    end = next((it for it in range(at, len(parts)) if parts[it][0] >= 1000), len(parts))
    if parts.count(parts[at]) > 1 or not all(is_scale for _, is_scale in parts[end:]):
        return f"{_written(parts[:at])} {_written(parts[at + 1 :])}"
    decimals = "".join(map(_digits, _values(parts[at + 1 : end])))
    scale = math.prod(value for value, _ in parts[end:])
    return f"{_written(parts[:at])}.{decimals} {_SCALE_NAMES.get(scale, '')}".strip()


def _digits(value: float) -> str:
    return f"{value:f}".rstrip("0").rstrip(".")


def _values(parts: list[_Part]) -> list[float]:
    """Words that make no one number, as in "acht neun", make several."""
    numbers: list[list[float]] = [[]]
    before: _Part = (0, False)
    is_linked = False
    for value, is_scale in parts:
        terms = numbers[-1]
        if value == _AND:
            is_linked = True
            continue
        if is_scale:
            smaller = []
            while terms and terms[-1] < value:
                smaller.append(terms.pop())
            terms.append((sum(smaller) or 1) * value)
        elif value == _HALF:
            if before == (1, False) and not is_linked:  # "Eine halbe Million", "zweieinhalb".
                terms.pop()
                if not terms and len(numbers) > 1:
                    numbers.pop()
            numbers[-1].append(value * (before[0] if before[1] else 1))
        elif not terms or _follows(value, sum(terms), before, is_linked):
            terms.append(value)
        else:
            numbers.append([value])
        before, is_linked = (value, is_scale), False
    return [sum(terms) for terms in numbers]


def _follows(value: float, total: float, before: _Part, is_linked: bool) -> bool:
    if not (value and total):
        return False
    if before[1]:
        return value < before[0]
    if value < 10 or value >= 100:
        return total % (10 if value < 10 else 1000) == 0
    tens = total % 100
    # "Soixante-douze" and "einundzwanzig".
    return tens == 0 or (tens in (60, 80) and value < 20) or (is_linked and tens < 10 and value % 10 == 0)


_reader = cache(_Reader)


def with_digits(text: str, vocabulary: Vocabulary) -> str:
    """Made `plain`, with number words as digits."""
    text = vocabulary.unelided(text)
    return in_digits(text) if vocabulary.code == ENGLISH else _reader(vocabulary).in_digits(text)


def as_amount(text: str, vocabulary: Vocabulary, with_articles: bool = False) -> str:
    """The same, with units and eras in English. `with_articles` reads "ein Meter" as 1 m."""
    meanings, phrases = _measures(vocabulary)
    text = phrases.sub(lambda it: f" {meanings[_letters(it[0])]} ", plain(text))
    text = _reader(vocabulary).in_digits(vocabulary.unelided(text), with_articles)
    return in_digits(text) if vocabulary.code == ENGLISH else " ".join(text.split())


def as_question(text: str, vocabulary: Vocabulary) -> str:
    """With the unit and the scale that it asks for in English: "in Metern", "wie viele Millionen"."""
    if vocabulary.code == ENGLISH:
        return text
    listed, text = vocabulary.listed, plain(text)
    for size, names in listed.scales.items():
        # The prefix keeps it from being read again, as the German Billion or as a number.
        text = finder(names).sub(f"xx{_SCALE_NAMES.get(float(size), '')}", text)
    # Not a message: `unit_meant` looks for it.
    return as_amount(finder(listed.before_unit).sub("many", text), vocabulary)


@cache
def _measures(vocabulary: Vocabulary) -> tuple[dict[str, str], re.Pattern[str]]:
    lists = {**vocabulary.listed.units, "": vocabulary.listed.qualifiers}
    meanings = {_letters(it): meaning for meaning, names in lists.items() for it in spellings(names)}
    return meanings, finder(",".join(lists.values()))
