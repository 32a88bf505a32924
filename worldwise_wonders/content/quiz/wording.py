"""Puts a question into words, in two parts: what is shown while it is asked, and what only afterwards."""

from dataclasses import dataclass
from pathlib import Path

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.rulings import explain
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.quiz.question import YES, Question, Topic
from worldwise_wonders.content.quiz.subjects import gives_away
from worldwise_wonders.content.user_text import isolated
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.content.world.facts import capitals_of, countries_in
from worldwise_wonders.content.world.similar_flags import twin_flag
from worldwise_wonders.words import either, listed, tr, translated, trc

_MOST_NAMED = 2


@dataclass(frozen=True, slots=True)
class Posed:
    """All that may be shown before the answer.

    `lit` is a place and `river` a river that the map picks out. `cards` are two places to show as cards.
    """

    text: str
    choices: tuple[str, ...] = ()
    title: str = ""
    picture: Path | None = None
    clue: str = ""
    flag: str = ""
    lit: str = ""
    river: str = ""
    cards: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Solution:
    """`spots` are named points to mark on the map, in longitude and latitude."""

    answer: str
    right_choices: tuple[int, ...]
    note: str
    places: tuple[str, ...]
    spots: tuple[tuple[str, float, float], ...]


def label(question: Question, deck: Deck | None, said: str) -> str:
    """What users read for an answer or a choice. Typed words stay as they are."""
    match question.topic:
        case Topic.BORDERS:
            return "" if not said else trc("an answer", "Yes") if said == YES else trc("an answer", "No")
        case Topic.CAPITALS:
            return translated("city", said)
        case Topic.RIVERS:
            return translated("river", said)
    is_authors = question.is_written and said in (*question.answers, *question.choices)
    return deck.name_of(said) if deck and said in deck.places and not is_authors else said


def posed(question: Question, deck: Deck | None) -> Posed:
    choices = tuple(label(question, deck, choice) for choice in question.choices)
    if question.is_written or deck is None:
        return Posed(question.text, choices, question.title, question.picture, question.clue)
    place = question.places[0]
    name = isolated(deck.in_sentence(place))
    match question.topic:
        case Topic.FIND:
            return Posed(tr("Find {place}.", place=name), flag=countries_in(deck).get(place, ""))
        case Topic.NAME:
            is_sea = deck.places[place].kind == "sea"
            return Posed(
                tr("Which water is this?") if is_sea else tr("Which place is this?"), choices, lit=place
            )
        case Topic.CAPITALS:
            if any(gives_away(deck.name_of(place), label(question, deck, it)) for it in question.answers):
                return Posed(tr("What is the capital of this country?"), choices, lit=place)
            return Posed(tr("What is the capital of {place}?", place=name), choices, lit=place)
        case Topic.FLAGS:
            return Posed(tr("Whose flag is this?"), choices, flag=countries_in(deck).get(place, ""))
        case Topic.RIVERS:
            return Posed(_river_question(question, deck), choices, river=question.subject)
        case Topic.BORDERS:
            other = isolated(deck.in_sentence(question.places[1]))
            return Posed(
                tr("Do {first} and {second} touch?", first=name, second=other), choices, cards=question.places
            )
    return Posed(
        tr("Where is this wonder: {wonder}?", wonder=question.title), choices, picture=question.picture
    )


def solution(question: Question, deck: Deck | None) -> Solution:
    # A joker lists other spellings of its answer, and a flag's twin is told of in the note.
    has_one = question.topic is Topic.FLAGS or (question.topic is Topic.CARD and question.number == 0)
    shown = question.answers[:1] if has_one else question.answers
    answer = either([isolated(label(question, deck, it)) for it in shown])
    right = tuple(index for index, choice in enumerate(question.choices) if choice in question.answers)
    note, spots = question.note, list[tuple[str, float, float]]()
    card = load_pack().cards.get(question.subject) if question.topic is Topic.WONDERS else None
    code = countries_in(deck).get(question.subject, "") if deck else ""
    if card and card.spot:
        note, spots = card.info, [(card.name, card.spot.lon, card.spot.lat)]
    elif question.topic is Topic.CAPITALS:
        note, spots = _about_capitals(code), [(it.shown_name, it.lon, it.lat) for it in capitals_of(code)]
    elif question.topic is Topic.FLAGS and (twin := twin_flag(code)):
        note = tr("The flag of {country} is almost the same.", country=load_world().name(twin))
    elif question.topic is Topic.BORDERS and deck:
        note = explain(deck, *question.places) or ""
    return Solution(answer, right, note, question.places, tuple(spots))


def heading(question: Question, deck: Deck | None) -> str:
    """Tells the question from the others, in a list of results. Unlike its text, it may give the answer."""
    if question.is_written or deck is None:
        return f"{question.title}: {question.text}" if question.title else question.text
    place = deck.in_sentence(question.places[0])
    match question.topic:
        case Topic.NAME:
            return tr("Name {place}.", place=place)
        case Topic.CAPITALS:
            return tr("What is the capital of {place}?", place=place)
        case Topic.FLAGS:
            return tr("The flag of {place}", place=place)
        case Topic.RIVERS:
            return tr("Name the river: {river}", river=label(question, deck, question.answers[0]))
    return posed(question, deck).text


def _river_question(question: Question, deck: Deck) -> str:
    river = label(question, deck, question.answers[0])
    names = [deck.in_sentence(it) for it in question.places if not gives_away(deck.name_of(it), river)]
    if not names:
        return tr("Which river is this?")
    return tr("Which river is this? It runs through or along {places}.", places=listed(names[:_MOST_NAMED]))


def _about_capitals(code: str) -> str:
    cities = capitals_of(code)
    names = listed([city.with_role for city in cities])
    if any(city.role == "disputed" for city in cities):
        return tr(
            "Counted as right: {cities}. Not all countries recognise this capital, "
            "and the game takes no side.",
            cities=either([city.with_role for city in cities]),
        )
    if len(cities) > 1:
        return tr("There is more than one seat, and each counts: {cities}.", cities=names)
    if cities and cities[0].role != "capital":
        return tr("There is no official capital. The government sits in {city}.", city=cities[0].shown_name)
    return ""
