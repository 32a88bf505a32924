"""Judges typed answers. The table has the last word, so nothing here touches the game."""

import re
from dataclasses import dataclass, replace

from worldwise_wonders.content.names import fold, words
from worldwise_wonders.content.questions.cards import Card, Joker
from worldwise_wonders.content.questions.likeness import (
    FILLERS,
    NEGATIONS,
    Verdict,
    compare,
    spelling,
    without_hedges,
)
from worldwise_wonders.content.questions.numbers import (
    SCALES,
    in_digits,
    number_words,
    read_number,
    unit_meant,
)
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.rules.wonders.options import Nearness
from worldwise_wonders.rules.wonders.track import Continent

__all__ = ["LONGEST_ANSWER", "Judgement", "Verdict", "judge_country", "judge_country_code", "judge_joker"]

LONGEST_ANSWER = 120  # Room for any answer that a pack may list.
_EITHER = re.compile(r"\bor\b|(?<=[^\W\d]{3}) ?/ ?(?=[^\W\d]{3})", re.IGNORECASE)
_BETWEEN_GUESSES = re.compile(r"\b(?:or|and|to(?= \d))\b|(?<=\d) ?[-–] ?(?=\d)|,(?!\d| \d{3}\b)|[;/&()]")
_CONTINENT = "That is a continent. Which country?"
_SPAN = re.compile(r"\b(second|minute|hour|day|week|month|decade|centur)")
_BOUND = re.compile(r"\b(more|less|fewer|over|under|least|most|before|after|plus|times|half)\b|[+<>]")


@dataclass(frozen=True, slots=True)
class Judgement:
    """An unclear answer costs nothing: show `message`, offer `candidates` (names to judge), and ask again.

    `understood` is the answer as the judge read it, and `country` its code if it was a country.
    """

    verdict: Verdict
    understood: str = ""
    country: str | None = None
    message: str = ""
    candidates: tuple[str, ...] = ()


def _verdict(right: bool) -> Verdict:
    return Verdict.RIGHT if right else Verdict.WRONG


def _unclear(message: str, *candidates: str) -> Judgement:
    return Judgement(Verdict.UNCLEAR, message=message, candidates=candidates)


def judge_country(card: Card, text: str, continent_is_enough: bool = False) -> Judgement:
    """B6, B23. Whether an answer is unclear never depends on the card, so asking again gives nothing away."""
    if not text.strip():
        return _unclear("Type an answer first.")
    world = load_world()
    named, rest = world.index.named_in(without_hedges(text))
    keys = list(dict.fromkeys(key for its in named.values() for key in its))
    part = next(filter(None, (world.part_named(its[0], name) for name, its in named.items())), None)
    if not (named and FILLERS.issuperset(set(rest) - {"or"})):
        # "Paris, France" may well mean France. "Not France" and "Sea of Japan" name no country.
        is_denied = NEGATIONS & set(rest) or world.index.is_other(text)
        keys, part = list(world.index.find(text).keys) or ([] if is_denied else keys), None
    elif not part and all(len(its) == 1 for its in named.values()):
        return _judge_places(card, keys, continent_is_enough, hedged="or" in rest)
    names = [world.name(key) for key in keys if continent_is_enough or key in world.countries]
    if not names:
        return _unclear(
            _CONTINENT if keys else "No country has that name. Try another spelling, or use the map."
        )
    if len(names) > 1:
        return _unclear("Which one do you mean?", *names)
    if part:
        return _unclear(f"{part} is part of a country. Do you mean {names[0]}?", *names)
    return _unclear(f"Did you mean {names[0]}?", *names)


def _judge_places(card: Card, keys: list[str], continent_is_enough: bool, hedged: bool) -> Judgement:
    """A wonder on a border may be given all its countries. Where only some are right, the table decides."""
    world = load_world()
    codes = [key for key in keys if key in world.countries]
    if not (codes or continent_is_enough):
        return _unclear(_CONTINENT)
    judged = [judge_country_code(card, code, continent_is_enough) for code in codes] or [
        Judgement(_verdict(Continent(key) in _right_continents(card)), key) for key in keys
    ]
    verdict = _together([it.verdict for it in judged], hedged)
    return replace(judged[0], verdict=verdict, understood=", ".join(it.understood for it in judged))


def _together(verdicts: list[Verdict], hedged: bool) -> Verdict:
    """For an answer in several parts. A wrong guess among `hedged` ones spoils them all."""
    if len(set(verdicts)) == 1:
        return verdicts[0]
    return Verdict.WRONG if hedged and Verdict.WRONG in verdicts else Verdict.CLOSE


def judge_country_code(card: Card, code: str, continent_is_enough: bool = False) -> Judgement:
    """For a country clicked on the map."""
    country = load_world().countries[code]
    if code not in card.countries and continent_is_enough and _right_continents(card) & {*country.continents}:
        return Judgement(Verdict.RIGHT, country.name, code, "The right continent is enough.")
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
        return _unclear("Type an answer first.")
    said = without_hedges(typed)
    if joker.number is None:
        return Judgement(_judge_words(joker, said), typed)
    said = in_digits(re.sub("[a-z]+", lambda word: _respelt(word[0]), said))
    guesses = [guess for guess in _BETWEEN_GUESSES.split(said) if re.search(r"\d", guess)]
    if not guesses:
        return _unclear("Type one number, with a fitting unit if you like.")
    verdict = _together([_judge_number(joker, it, nearness) for it in guesses], hedged="or" in words(said))
    return Judgement(max(verdict, Verdict.CLOSE) if _BOUND.search(said) else verdict, typed)


def _judge_words(joker: Joker, said: str) -> Verdict:
    answers = [form for answer in joker.answers for form in _forms(answer, joker.text)]
    guesses = [guess for guess in _BETWEEN_GUESSES.split(said) if not FILLERS.issuperset(words(guess))]
    # In "fish and lion", a word from the question is a guess of its own.
    whole = min(compare(said, answer, joker.text if len(guesses) < 2 else "") for answer in answers)
    if whole is Verdict.RIGHT or len(guesses) < 2:
        return whole
    verdicts = [min(compare(guess, answer, joker.text) for answer in answers) for guess in guesses]
    if set(verdicts) == {Verdict.WRONG} and not _EITHER.search(said):
        return whole
    return _together(verdicts, hedged=bool(_EITHER.search(said)) or verdicts.count(Verdict.WRONG) > 1)


def _forms(answer: str, question: str) -> list[str]:
    """What an author offers in "Stork or heron", "Stork/heron", "Stork, heron" and "Stork (white stork)"."""
    bare = re.sub(r"\(.*?\)", " ", answer)
    forms = _EITHER.split(bare)
    # Commas also join what is wanted whole: "Red, white and blue", or the answer to "Which two rivers?"
    if not re.search(r"\band\b|&", bare) and not {"two", "three", "four", "both"} & set(words(question)):
        first, *later = (part for form in forms for part in form.split(", "))
        # "Lagos, Nigeria" does not offer Nigeria.
        is_place = load_world().index.exactly
        forms += [first, *(part for part in later if is_place(first) or not is_place(part))]
    asides = [aside for aside in re.findall(r"\((.*?)\)", answer) if set(words(bare)) <= set(words(aside))]
    return [answer, *filter(fold, forms + asides)]


def _respelt(word: str) -> str:
    """ "Fourty" is forty, but "thousands" is no number."""
    meant = (number for number in number_words() if spelling(word, number) is Verdict.RIGHT)
    return word if word.endswith("s") else next(meant, word)


def _judge_number(joker: Joker, guess: str, nearness: Nearness) -> Verdict:
    assert joker.number is not None
    said, unit = set(words(guess.replace(".", ""))), joker.unit or unit_meant(joker.answers[0], joker.text)
    if not (values := read_number(guess, unit)):
        return Verdict.CLOSE
    if NEGATIONS & said:
        return Verdict.WRONG
    if unit == "year" and joker.number < 0 and not {"ad", "ce"} & said:
        values = [-abs(value) for value in values]
    # Asked "how many million years?", people answer both "60" and "60 million".
    scales = [1, *(size for scale, size in SCALES.items() if scale in joker.text.casefold())]
    # A conversion from feet is never exact, so an answer is rounded as finely as the card's own number.
    decimals = len(f"{joker.number:f}".rstrip("0").partition(".")[2])
    near = [
        min(abs(round(value / scale, decimals) - joker.number) for scale in scales)
        <= allowance(joker, nearness) + 1e-9
        or any(value in read_number(answer, unit)[:1] for answer in joker.answers[1:])
        for value in values
    ]
    if not any(near):
        is_short_year = unit == "year" and values[0] == joker.number % 100
        return Verdict.CLOSE if is_short_year else Verdict.WRONG
    # Words after the number only say what is counted, unless they are another span of time: "2 months".
    stray = {*words(re.split(r"\d", guess)[0]), *_SPAN.findall(guess)} - FILLERS - {"minus", "ad", "year"}
    is_qualified = any(word not in f"{joker.text} {joker.answers[0]}".casefold() for word in stray)
    # In English, "8,849 km" is not 8.849 km.
    is_stretched = not near[0] and re.search(r"\d,\d{3}", guess)
    return Verdict.CLOSE if is_qualified or is_stretched else Verdict.RIGHT
