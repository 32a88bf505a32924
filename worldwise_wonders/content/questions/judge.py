"""Judges typed answers. Players can overrule a verdict, so nothing here changes the game."""

from dataclasses import dataclass, replace

from worldwise_wonders.content.names import NameIndex, all_words, fold
from worldwise_wonders.content.questions.card_languages import in_language, jokers_of
from worldwise_wonders.content.questions.cards import Card, Joker
from worldwise_wonders.content.questions.joker_numbers import allowance
from worldwise_wonders.content.questions.jokers import Translations, is_listed, verdict_on
from worldwise_wonders.content.questions.verdict import Verdict, right_if
from worldwise_wonders.content.vocabulary import Vocabulary, finder, language_of, vocabularies
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.rules.wonders.options import Nearness
from worldwise_wonders.rules.wonders.track import Continent
from worldwise_wonders.words import ENGLISH, Message, current, tr

__all__ = [
    "LONGEST_ANSWER",
    "Judgement",
    "Verdict",
    "allowance",
    "judge_card",
    "judge_country",
    "judge_country_code",
    "judge_joker",
]

LONGEST_ANSWER = 120  # Room for any answer that a pack may list.
_CONTINENT = Message("That is a continent. Which country?")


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


def _unclear(message: str, *candidates: str) -> Judgement:
    return Judgement(Verdict.UNCLEAR, message=message, candidates=candidates)


def judge_country(card: Card, text: str, continent_is_enough: bool = False) -> Judgement:
    """B6, B23. Whether an answer is unclear never depends on the card, so asking again gives nothing away."""
    if not text.strip():
        return _unclear(tr("Type an answer first."))
    world = load_world()
    index = world.shown_index
    known = vocabularies()
    readings = [(it, *_named_in(text, index, it)) for it in known.values()]
    whole = (it for it in readings if it[1] and (it[0].fillers | it[0].ors).issuperset(it[2]))
    vocabulary, named, rest = (understood := next(whole, None)) or readings[0]
    keys = list(dict.fromkeys(key for its in named.values() for key in its))
    part = next(filter(None, (world.part_meant(its[0], name) for name, its in named.items())), None)
    if not understood:
        # "Paris, France" may well mean France. "Not France" and "Sea of Japan" name no country.
        is_denied = index.is_other(text) or any(
            finder(it.listed.denials).search(" ".join(rest)) for it in (vocabulary, known[ENGLISH])
        )
        keys, part = (
            list(index.find(text).keys or world.index.find(text).keys) or ([] if is_denied else keys),
            None,
        )
        keys = [] if index.is_other(text) else keys
    elif not part and all(len(its) == 1 for its in named.values()):
        return _judge_places(card, keys, continent_is_enough, hedged=not vocabulary.ors.isdisjoint(rest))
    names = [world.name(key) for key in keys if continent_is_enough or key in world.countries]
    if not names:
        return _unclear(
            _CONTINENT() if keys else tr("No country has that name. Try another spelling, or use the map.")
        )
    if len(names) > 1:
        return _unclear(tr("Which one do you mean?"), *names)
    if part:
        part = world.part_name(part)
        asked = tr("{part} is part of a country. Do you mean {country}?", part=part, country=names[0])
        return _unclear(asked, *names)
    return _unclear(tr("Did you mean {name}?", name=names[0]), *names)


def _named_in(text: str, index: NameIndex, vocabulary: Vocabulary) -> tuple[dict[str, list[str]], list[str]]:
    """An apostrophe may be an elision, as in "l'Inde", or part of a name, as in "Côte d'Ivoire"."""
    said = vocabulary.unhedged(text)
    tries = (index.named_in(it) for it in (said, vocabulary.unelided(said)))
    # The index takes the German "dem" for a short "democratic".
    left = set(all_words(said))
    found = [
        (named, ["dem" if it == "democratic" and it not in left else it for it in rest])
        for named, rest in tries
    ]
    return min(found, key=lambda it: len(set(it[1]) - vocabulary.fillers))


def _judge_places(card: Card, keys: list[str], continent_is_enough: bool, hedged: bool) -> Judgement:
    """A wonder on a border may be given all its countries. Where only some are right, the players decide."""
    world = load_world()
    codes = [key for key in keys if key in world.countries]
    if not (codes or continent_is_enough):
        return _unclear(_CONTINENT())
    judged = [judge_country_code(card, code, continent_is_enough) for code in codes] or [
        Judgement(right_if(Continent(key) in _right_continents(card)), key) for key in keys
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
    return Judgement(right_if(code in card.countries), country.name, code)


def _right_continents(card: Card) -> set[Continent]:
    """Where a wonder lies far from its country (Easter Island), the country's continent is right too."""
    theirs = {continent for code in card.countries for continent in load_world().countries[code].continents}
    return {card.continent} if card.continent in theirs else {card.continent, *theirs}


def judge_card(card: Card, text: str, nearness: Nearness = Nearness.CARD) -> Judgement:
    """For its joker, which is shown in the language in use. `card` is as its pack has it."""
    shown = in_language(card)
    code = None if shown is card else current().code
    return judge_joker(shown.joker, text, nearness, code, lambda: jokers_of(card))


def judge_joker(
    joker: Joker,
    text: str,
    nearness: Nearness = Nearness.CARD,
    code: str | None = None,
    translations: Translations = dict,
) -> Judgement:
    """`code` is the joker's language. Without one, its words tell. `translations` gives it in others."""
    typed = " ".join(text.split())
    if not fold(typed) and not is_listed(typed, joker):
        return _unclear(tr("Type an answer first."))
    written = vocabularies().get(code or "") or language_of(f"{joker.text} {joker.answers[0]}")
    verdict = verdict_on(typed, joker, written, translations, nearness)
    if verdict is Verdict.UNCLEAR:
        return _unclear(tr("Type one number, with a fitting unit if you like."))
    return Judgement(verdict, typed)
