"""Judges typed answers. Players can overrule a verdict, so nothing here changes the game."""

import re
from dataclasses import dataclass, replace
from enum import IntEnum

from rapidfuzz.distance import OSA, Indel

from worldwise_wonders.content.dictionary import has_word
from worldwise_wonders.content.names import fold, sound, words
from worldwise_wonders.content.questions.cards import Card, Joker
from worldwise_wonders.content.questions.numbers import (
    SCALES,
    in_digits,
    read_number,
    unit_meant,
    without_amounts,
)
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.rules.wonders.options import Nearness
from worldwise_wonders.rules.wonders.track import Continent
from worldwise_wonders.words import Message, tr

LONGEST_ANSWER = 120  # Room for any answer that a pack may list.
# Not a message: words that players type.
_FILLERS = """a an the it its is was are were they thats there he she his her some of in on at by to from with
    called um er hmm maybe probably definitely must be just really about around roughly nearly like mr sir
    type kind sort ish"""
FILLERS = frozenset(_FILLERS.split())
_HEDGES = re.compile(r"\b(i (think|guess|reckon|know)|(i.?m )?(not|pretty) sure|or (so|something)|idk|lol)\b")
_DENIAL = re.compile(r"\b(not|never|isn.?t|except|anything but)\b")
_PLURAL = re.compile(r"(?<=\w\w)ies$|(?<=ch|sh|\wx|\wo)es$|(?<=\w{3})(?<!s)s$")
# Not a message: numerals that players type.
_ROMAN = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx"
_NUMERALS = {word: str(value) for value, word in enumerate(_ROMAN.split(), 1)}
_OR = " or "  # Not a message: it is looked for in cards and typed answers.
_CONTINENT = Message("That is a continent. Which country?")


class Verdict(IntEnum):
    """Best first. The players decide a close answer; an unclear one is asked for again."""

    RIGHT = 1
    CLOSE = 2
    WRONG = 3
    UNCLEAR = 4


@dataclass(frozen=True, slots=True)
class Judgement:
    """An unclear answer costs nothing: show `message`, offer `candidates` (names to judge), and ask again.

    `understood` is the answer as typed, or the English name of the place that it was read as.
    `country` is its code if it was a country.
    """

    verdict: Verdict
    understood: str = ""
    country: str | None = None
    message: str = ""
    candidates: tuple[str, ...] = ()
    by_continent: bool = False  # B23: the country is wrong, but its continent is enough.


def _verdict(right: bool) -> Verdict:
    return Verdict.RIGHT if right else Verdict.WRONG


def _unclear(message: str, *candidates: str) -> Judgement:
    return Judgement(Verdict.UNCLEAR, message=message, candidates=candidates)


def judge_country(card: Card, text: str, continent_is_enough: bool = False) -> Judgement:
    """B6, B23. Whether an answer is unclear never depends on the card, so asking again gives nothing away."""
    if not text.strip():
        return _unclear(tr("Type an answer first."))
    world = load_world()
    index = world.shown_index
    named, rest = index.named_in(_HEDGES.sub(" ", text.casefold()))
    keys = list(dict.fromkeys(key for its in named.values() for key in its))
    part = next(filter(None, (_part_named(its[0], name) for name, its in named.items())), None)
    if not (named and FILLERS.issuperset(set(rest) - {"or"})):
        # "Paris, France" may well mean France. "Not France" and "Sea of Japan" name no country.
        is_denied = _DENIAL.search(" ".join(rest)) or index.is_other(text)
        keys, part = (
            list(index.find(text).keys or world.index.find(text).keys) or ([] if is_denied else keys),
            None,
        )
    elif not part and all(len(its) == 1 for its in named.values()):
        return _judge_places(card, keys, continent_is_enough, hedged="or" in rest)
    names = [world.name(key) for key in keys if continent_is_enough or key in world.countries]
    if not names:
        return _unclear(
            _CONTINENT() if keys else tr("No country has that name. Try another spelling, or use the map.")
        )
    if len(names) > 1:
        return _unclear(tr("Which one do you mean?"), *names)
    if part:
        asked = tr("{part} is part of a country. Do you mean {country}?", part=part, country=names[0])
        return _unclear(asked, *names)
    return _unclear(tr("Did you mean {name}?", name=names[0]), *names)


def _part_named(code: str, text: str) -> str | None:
    """A part's name may be the whole country's in the language shown, as Holland is in Danish."""
    world = load_world()
    return None if fold(text) == fold(world.name(code)) else world.part_named(code, text)


def _judge_places(card: Card, keys: list[str], continent_is_enough: bool, hedged: bool) -> Judgement:
    """A wonder on a border may be given all its countries. Where only some are right, the players decide."""
    world = load_world()
    codes = [key for key in keys if key in world.countries]
    if not (codes or continent_is_enough):
        return _unclear(_CONTINENT())
    judged = [judge_country_code(card, code, continent_is_enough) for code in codes] or [
        Judgement(_verdict(Continent(key) in _right_continents(card)), key) for key in keys
    ]
    best, worst = min(it.verdict for it in judged), max(it.verdict for it in judged)
    verdict = worst if hedged or best is worst else Verdict.CLOSE
    return replace(judged[0], verdict=verdict, understood=", ".join(it.understood for it in judged))


def judge_country_code(card: Card, code: str, continent_is_enough: bool = False) -> Judgement:
    """For a country clicked on the map."""
    country = load_world().countries[code]
    if code not in card.countries and continent_is_enough and _right_continents(card) & {*country.continents}:
        return Judgement(
            Verdict.RIGHT, country.name, code, tr("The right continent is enough."), by_continent=True
        )
    return Judgement(_verdict(code in card.countries), country.name, code)


def _right_continents(card: Card) -> set[Continent]:
    """Where a wonder lies far from its country (Easter Island), the country's continent is right too."""
    theirs = {continent for code in card.countries for continent in load_world().countries[code].continents}
    return {card.continent} if card.continent in theirs else {card.continent, *theirs}


def allowance(joker: Joker, nearness: Nearness) -> float:
    """B23: how far from a joker's number an answer may be."""
    assert joker.number is not None
    if nearness is Nearness.GENEROUS:
        return max(2 * joker.tolerance, 5 if joker.unit == "year" else abs(joker.number) / 10)
    return joker.tolerance if nearness is Nearness.CARD else 0


def judge_joker(joker: Joker, text: str, nearness: Nearness = Nearness.CARD) -> Judgement:
    typed = " ".join(text.split())
    if typed.casefold() in (" ".join(answer.casefold().split()) for answer in joker.answers):
        return Judgement(Verdict.RIGHT, typed)
    if not fold(typed):
        return _unclear(tr("Type an answer first."))
    said = in_digits(_HEDGES.sub(" ", typed.casefold()).strip() or typed)
    if joker.number is not None and not re.search(r"\d", said):
        return _unclear(tr("Type one number, with a fitting unit if you like."))
    verdict = _judge_words(joker, said) if joker.number is None else _judge_number(joker, said, nearness)
    is_denial = _DENIAL.match(" ".join(_terms(said))) and not _DENIAL.search(
        " ".join(joker.answers).casefold()
    )
    return Judgement(Verdict.WRONG if is_denial else verdict, typed)


def _judge_number(joker: Joker, said: str, nearness: Nearness) -> Verdict:
    assert joker.number is not None
    unit = joker.unit or unit_meant(joker.answers[0], joker.text)
    values = read_number(said, unit)
    if unit == "year" and joker.number < 0 and not {"ad", "ce"} & set(words(said.replace(".", ""))):
        values = [-abs(value) for value in values]
    # Asked "how many million years?", people answer both "60" and "60 million".
    values += [
        value / size for scale, size in SCALES.items() if scale in joker.text.casefold() for value in values
    ]
    # A conversion from feet is never exact, so an answer is rounded as finely as the card's own number.
    decimals = len(f"{joker.number:f}".rstrip("0").partition(".")[2])
    miss = min((abs(round(value, decimals) - joker.number) for value in values), default=0)
    is_listed = any(read_number(answer, unit)[:1] == values[:1] for answer in joker.answers[1:])
    # Other words may change what it means: "more than 10", "10 months".
    stray = set(_terms(without_amounts(said))) - set(_terms(f"{joker.text} {joker.answers[0]}")) - FILLERS
    if stray or not values or (unit == "year" and joker.number % 100 in values and miss):
        return Verdict.CLOSE
    return _verdict(is_listed or miss <= allowance(joker, nearness) + 1e-9)


def _judge_words(joker: Joker, said: str) -> Verdict:
    world = load_world()
    place = world.shown_index.exactly(said)
    if (
        place
        and fold(said) not in map(fold, joker.answers)
        and place in map(world.index.exactly, joker.answers)
    ):
        # Any of a country's names will do, unless the card asks for one of them, such as "Ceylon".
        is_plain = world.english_name(place) in joker.answers and not _part_named(place, said)
        return Verdict.RIGHT if is_plain else Verdict.CLOSE
    # Plain words repeated from the question are ignored, like "dynasty" in "the Ming dynasty".
    # Names and choices that the question mentions still count, as they may be the answer.
    echoes = [] if _OR in joker.text + said else _terms(re.sub(r"\w*[A-Z\d]\w*|not", "", joker.text))

    def telling(text: str) -> list[str]:
        terms = _terms(text) or [text]  # Such as "€", or the "?" that is left of "idk?".
        return [
            term for term in terms if all(_spelling(term, echo) > Verdict.RIGHT for echo in echoes)
        ] or terms

    given = telling(said)
    forms = [telling(form) for answer in joker.answers for form in _forms(answer, joker.text)]
    # How well each typed word is found in any answer, and a whole answer among the typed words.
    typed = [
        min(_spelling(mine, theirs) for form in forms for theirs in form) for mine in given if mine != "or"
    ] or [Verdict.WRONG]
    whole = min(_found_in(given, form) for form in forms)
    if "or" in given and Verdict.WRONG in typed:
        return Verdict.WRONG
    joined = [_spelling("".join(given), "".join(form)) for form in forms if len(form) != len(given)]
    return min(max(whole, *typed), max(Verdict.CLOSE, min(whole, max(typed))), *joined)


def _found_in(given: list[str], form: list[str]) -> Verdict:
    """In another order it may mean something else: "west to east"."""
    found = [min((_spelling(mine, theirs), at) for at, mine in enumerate(given)) for theirs in form]
    verdicts, order = zip(*found, strict=True)
    return max(*verdicts, Verdict.RIGHT if list(order) == sorted(order) else Verdict.CLOSE)


def _forms(answer: str, question: str) -> list[str]:
    """What an author offers in "Stork or heron", "Stork/heron", "Stork, heron" and "Stork (white stork)"."""
    if re.search(r" and |&", answer) or re.search(r"\b(two|three|both)\b", question):
        return [answer]
    # Most commas join what is wanted whole: "July 4, 1776", "Red, white, blue".
    comma = "|, " if _OR in answer or re.fullmatch(r"[^\W\d]+, [^\W\d]+", answer) else ""
    first, *others = re.split(rf" or {comma}|(?<=[^\W\d]{{3}}) ?/", re.sub(r"\(.*?\)", " ", answer))
    is_place = load_world().index.exactly  # "Lagos, Nigeria" does not offer Nigeria.
    return [answer, *filter(fold, (first, *(it for it in others if is_place(first) or not is_place(it))))]


def _terms(text: str) -> list[str]:
    """The words and signs that count, with "II", "2nd" and "the Second" all as "2"."""
    said = words(re.sub(r"(?<=\d)(,(?=\d{3})|(st|nd|rd|th)\b)", "", in_digits(text)))
    terms = [word for word in said if word not in FILLERS] + ["a"] * (said[-1:] == ["a"])  # Vitamin A.
    return [_NUMERALS.get(term, term) for term in terms or said] + re.findall(r"[+#<>]|(?<!\w)-(?=\d)", text)


def _spelling(given: str, wanted: str) -> Verdict:
    """A changed letter is forgiven only if it makes no other word, as it does in Athens and Manet."""
    one, other = (_PLURAL.sub(lambda end: "y" * (end[0] == "ies"), word) for word in (given, wanted))
    if one == other or not (one + other).isalpha():
        return Verdict.RIGHT if one == other else Verdict.WRONG
    slips = min(OSA.distance(given, wanted), OSA.distance(one, other))
    sounds_alike = sound(given) == sound(wanted) or sound(one) == sound(other)
    holds_it = one.startswith(other.removesuffix("ing") if len(other) > 6 else other) or (
        other in one and not one.isascii()
    )
    if not (sounds_alike or holds_it or slips <= len(wanted) / 2):
        return Verdict.WRONG
    if sounds_alike and len(wanted) > 4 and Indel.distance(given, wanted) == 1:
        return Verdict.RIGHT
    if has_word(given):
        is_near = given[0] == wanted[0] and slips <= (len(wanted) > 3) + (len(wanted) > 7)
        return Verdict.CLOSE if sounds_alike or holds_it or is_near else Verdict.WRONG
    room = (
        len(wanted) // 2
        if sounds_alike
        else (given[0] == wanted[0] or len(wanted) > 5) * min(2, len(wanted) // 4)
    )
    # "Mongul" is one slip from Mogul, but sounds like another word.
    has_rival = not sounds_alike and has_word(re.sub("[aeiou]", "[aeiou]", given))
    return Verdict.RIGHT if slips <= room and given.isascii() and not has_rival else Verdict.CLOSE
