"""Q1: what each topic can ask about on a deck, and the right answers."""

import shapely

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.in_play import wide_contact
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.content.names import fold, words
from worldwise_wonders.content.questions.cards import Card
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.quiz.question import DECK_TOPICS, MOST_CHOICES, NO, YES, Question, Topic
from worldwise_wonders.content.world.facts import (
    River,
    capitals_of,
    countries_in,
    country_of,
    load_facts,
    only_place_at,
    places_by_code,
    rivers_of,
)
from worldwise_wonders.content.world.river_lines import km_of, lengths_in, river_lines
from worldwise_wonders.content.world.similar_flags import twin_flag

# The lowest rank of a river that is asked. Below these, few people outside its country know it.
_WORLD_RANK, _CONTINENT_RANK, _MANY_COUNTRIES, _LEAST_KM = 4, 6, 100, 250
_MOST_RIVERS_OF_A_COUNTRY = 16
# Not a message: words that many English names share.
_PLAIN_WORDS = {"city", "river", "north", "south", "east", "west", "great", "island", "islands", "saint"}


def topics_of(deck: Deck) -> list[Topic]:
    """Slow the first time, as it reads the deck's shapes."""
    return [topic for topic in DECK_TOPICS if questions_on(topic, deck)]


def gives_away(shown: str, answer: str) -> bool:
    """Whether one name can be read in the other, as with Tunisia and Tunis."""
    return any(
        word in fold(other)
        for one, other in ((shown, answer), (answer, shown))
        for word in words(one)
        if len(word) > 3 and word not in _PLAIN_WORDS
    )


@map_cache(maxsize=len(DECK_TOPICS))
def questions_on(topic: Topic, deck: Deck) -> tuple[Question, ...]:
    """All of them, without choices. Empty if the deck lacks the topic."""
    key, countries = deck.lasting_id, countries_in(deck)
    match topic:
        case Topic.FIND | Topic.NAME:
            return tuple(Question(topic, it, (it,), deck=key, places=(it,)) for it in deck.places)
        case Topic.BORDERS:
            return tuple(border_question(deck, *pair) for pair in _pairs(deck))
        case Topic.CAPITALS:
            found = [
                Question(topic, place, tuple(it.name for it in capitals_of(code)), deck=key, places=(place,))
                for place, code in countries.items()
                if capitals_of(code)
            ]
        case Topic.FLAGS:
            named = places_by_code(deck)
            found = []
            for place, code in countries.items():
                twins = [named[twin]] if (twin := twin_flag(code)) and twin in named else []
                found.append(Question(topic, place, (place, *twins), deck=key, places=(place,)))
        case Topic.RIVERS:
            found = [
                Question(topic, river.id, (river.name,), deck=key, places=places)
                for river, places in _rivers(deck, countries).items()
            ]
        case _:
            found = [
                Question(
                    topic, card.id, places, deck=key, places=places, title=card.name, picture=card.picture
                )
                for card, places in _wonders(deck, countries)
            ]
    return tuple(found) if len(found) >= MOST_CHOICES else ()


def border_question(deck: Deck, a: str, b: str) -> Question:
    answer = YES if b in deck.graph[a] else NO
    return Question(Topic.BORDERS, a, (answer,), (YES, NO), deck.lasting_id, (a, b))


def _pairs(deck: Deck) -> list[tuple[str, str]]:
    """True borders, and near misses, which share a neighbour."""
    touching = {(a, b) for a, others in deck.graph.items() for b in others if a < b}
    # A place across an ocean is no near miss, so the neighbour that they share must be land.
    near = {
        (a, b)
        for between, others in deck.graph.items()
        if deck.places[between].kind != "sea"
        for a in others
        for b in others
        if a < b
    }
    # Whether Croatia is on the Mediterranean is a house rule, and so no fair question.
    return sorted(touching | {pair for pair in near if not wide_contact(deck, *pair)})


def _rivers(deck: Deck, countries: dict[str, str]) -> dict[River, tuple[str, ...]]:
    """Each with the places that it runs through or along. No two have one name."""
    lines, found = river_lines(), dict[River, tuple[str, ...]]()
    if countries:
        region = shapely.box(*deck.shapes.region)
        named = places_by_code(deck)
        lowest = _WORLD_RANK if len(named) > _MANY_COUNTRIES else _CONTINENT_RANK
        for river in dict.fromkeys(river for code in named for river in rivers_of(code)):
            line = lines[river.id]
            if (
                river.rank <= lowest
                and km_of(line) > _LEAST_KM
                and 2 * len(named.keys() & set(river.countries)) >= len(river.countries)
                and (line & region).length > 0.75 * line.length
            ):
                codes = sorted(river.countries, key=lambda it: river not in rivers_of(it))
                found[river] = tuple(named[it] for it in codes if it in named)
    elif country := country_of(deck):
        rivers = [river for river in load_facts().rivers.values() if country in river.countries]
        rivers = [it for it in rivers if it in rivers_of(country) or km_of(lines[it.id]) > _LEAST_KM]
        rivers.sort(key=lambda it: (it not in rivers_of(country), it.rank, -lines[it.id].length))
        courses = {river.id: lines[river.id] for river in rivers[:_MOST_RIVERS_OF_A_COUNTRY]}
        lands = {place: land for place, land in deck.shapes.lands.items() if place in deck.places}
        km = {place: lengths_in(land, courses) for place, land in lands.items()}
        for river in rivers[:_MOST_RIVERS_OF_A_COUNTRY]:
            crossed = [place for place in km if river.id in km[place]]
            found[river] = tuple(sorted(crossed, key=lambda place: -km[place][river.id]))
    greatest = {fold(river.name): river for river in sorted(found, key=lambda river: -river.rank)}
    return {river: found[river] for river in greatest.values() if found[river]}


def _wonders(deck: Deck, countries: dict[str, str]) -> list[tuple[Card, tuple[str, ...]]]:
    """The built-in ones that lie on the deck's map, each with its places."""
    found, country = [], country_of(deck)
    if not (countries or country):
        return []
    named = places_by_code(deck)
    for card in load_pack().cards.values():
        if not card.spot or not (country in card.countries or named.keys() & set(card.countries)):
            continue
        places = tuple(named[code] for code in card.countries if code in named)
        if country and (place := only_place_at(deck, card.spot)):
            places = (place,)
        in_sight = shapely.contains_xy(shapely.box(*deck.shapes.region), card.spot.lon, card.spot.lat)
        if (in_sight or country) and places and not any(gives_away(card.name, it) for it in places):
            found.append((card, places))
    return found
