"""Puts a question into words, in two parts: what is shown while it is asked, and what only afterwards."""

from dataclasses import dataclass
from pathlib import Path

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.rulings import explain
from worldwise_wonders.content.questions.asking import COUNTRY_QUESTION
from worldwise_wonders.content.questions.card_languages import in_language, texts_in_language
from worldwise_wonders.content.questions.cards import AncientCard, Card
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.quiz.question import YES, Question, Topic
from worldwise_wonders.content.quiz.subjects import gives_away
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.content.world.facts import capitals_of, countries_in
from worldwise_wonders.content.world.similar_flags import twin_flag
from worldwise_wonders.words import (
    ENGLISH,
    PLACE,
    either,
    in_english,
    isolated,
    labelled,
    language,
    listed,
    local_name,
    together,
    tr,
    trc,
)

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
            return local_name(said, "city")
        case Topic.RIVERS:
            return local_name(said, "river")
        case Topic.CARD:
            return _card_texts(question).get(said) or _as_named(question, deck, said)
    return _as_named(question, deck, said)


def _as_named(question: Question, deck: Deck | None, said: str) -> str:
    is_authors = question.is_written and said in (*question.answers, *question.choices)
    return deck.name_of(said) if deck and said in deck.places and not is_authors else said


def posed(question: Question, deck: Deck | None) -> Posed:
    choices = tuple(label(question, deck, choice) for choice in question.choices)
    if question.is_written or deck is None:
        title, text, clue = _in_words(question, question.title, question.text, question.clue)
        return Posed(text, choices, title, question.picture, clue)
    place = question.places[0]
    name = deck.in_sentence(place)
    match question.topic:
        case Topic.FIND:
            return Posed(tr("Find {place:the}.", place=name), flag=countries_in(deck).get(place, ""))
        case Topic.NAME:
            is_sea = deck.places[place].kind == "sea"
            return Posed(
                tr("Which water is this?") if is_sea else tr("Which place is this?"), choices, lit=place
            )
        case Topic.CAPITALS:
            if any(gives_away(deck.name_of(place), label(question, deck, it)) for it in question.answers):
                return Posed(tr("What is the capital of this country?"), choices, lit=place)
            return Posed(tr("What is the capital of {place:the}?", place=name), choices, lit=place)
        case Topic.FLAGS:
            return Posed(tr("Whose flag is this?"), choices, flag=countries_in(deck).get(place, ""))
        case Topic.RIVERS:
            return Posed(_river_question(question, deck), choices, river=question.subject)
        case Topic.BORDERS:
            other = deck.in_sentence(question.places[1])
            return Posed(
                tr("Do {first:the} and {second:the} touch?", first=name, second=other),
                choices,
                cards=question.places,
            )
    return Posed(
        tr("Where is this wonder: {wonder}?", wonder=_wonder_name(question)),
        choices,
        picture=question.picture,
    )


def solution(question: Question, deck: Deck | None) -> Solution:
    # A joker lists other spellings of its answer, and a flag's twin is told of in the note.
    has_one = question.topic is Topic.FLAGS or (question.topic is Topic.CARD and question.number == 0)
    shown = question.answers[:1] if has_one else question.answers
    answer = either([isolated(label(question, deck, it)) for it in shown])
    right = tuple(index for index, choice in enumerate(question.choices) if choice in question.answers)
    note, spots = _in_words(question, question.note)[0], list[tuple[str, float, float]]()
    card = load_pack().cards.get(question.subject) if question.topic is Topic.WONDERS else None
    code = countries_in(deck).get(question.subject, "") if deck else ""
    if card and card.spot:
        note, spots = in_language(card).info, [(in_language(card).name, card.spot.lon, card.spot.lat)]
    elif question.topic is Topic.CAPITALS:
        note, spots = _about_capitals(code), [(it.shown_name, it.lon, it.lat) for it in capitals_of(code)]
    elif question.topic is Topic.FLAGS and (twin := twin_flag(code)):
        note = tr("The flag of {country:the} is almost the same.", country=load_world().in_sentence(twin))
    elif question.topic is Topic.BORDERS and deck:
        note = explain(deck, *question.places) or ""
    return Solution(answer, right, note, question.places, tuple(spots))


def heading(question: Question, deck: Deck | None) -> str:
    """Tells the question from the others, in a list of results. Unlike its text, it may give the answer."""
    if question.is_written or deck is None:
        title, text = _in_words(question, question.title, question.text)
        return labelled(title, text) if title else text
    place = deck.in_sentence(question.places[0])
    match question.topic:
        case Topic.NAME:
            return tr("Name {place:the}.", place=place)
        case Topic.CAPITALS:
            return tr("What is the capital of {place:the}?", place=place)
        case Topic.FLAGS:
            return tr("The flag of {place:the}", place=place)
        case Topic.RIVERS:
            return tr("Name the river: {river}", river=label(question, deck, question.answers[0]))
    return posed(question, deck).text


def _in_words(question: Question, *texts: str) -> list[str]:
    translations = _card_texts(question)
    return [translations.get(text, text) for text in texts]


def _card_texts(question: Question) -> dict[str, str]:
    """A card's question is kept in English. This has the words to show for each of its texts."""
    if question.topic is not Topic.CARD or language() == ENGLISH:
        return {}
    with in_english():
        asks_country = question.text == COUNTRY_QUESTION()
    texts = {question.text: COUNTRY_QUESTION()} if asks_country else {}
    if asks_country:
        texts |= {name: local_name(name, PLACE) for name in (*question.answers, *question.choices)}
    if card := built_in_card(question):
        texts |= texts_in_language(card, question.number) | {question.title: in_language(card).name}
    return texts


def built_in_card(question: Question) -> Card | AncientCard | None:
    """The one that the question was taken from, if it still asks just that."""
    pack = load_pack()
    card = pack.cards.get(question.subject) or pack.ancient.get(question.subject)
    if question.topic is not Topic.CARD or card is None:
        return None
    if isinstance(card, Card) and question.number == 1:
        return card if card.name == question.title else None
    english = texts_in_language(card, question.number).keys()
    return card if english >= {question.text, question.answers[0], *question.choices} else None


def _wonder_name(question: Question) -> str:
    card = load_pack().cards.get(question.subject)
    return in_language(card).name if card else question.title


def _river_question(question: Question, deck: Deck) -> str:
    river = label(question, deck, question.answers[0])
    names = [deck.in_sentence(it) for it in question.places if not gives_away(deck.name_of(it), river)]
    if not names:
        return tr("Which river is this?")
    return tr(
        "Which river is this? It runs through or along {places:the}.", places=together(names[:_MOST_NAMED])
    )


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
