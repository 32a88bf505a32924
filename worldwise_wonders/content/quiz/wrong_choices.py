"""Q4: the wrong choices for a question from a deck: those that people confuse with the right one."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import shapely

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.geometry import unit_vectors
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.content.quiz.question import MOST_CHOICES, Question, Topic
from worldwise_wonders.content.quiz.subjects import questions_on
from worldwise_wonders.content.world.facts import capitals_of, countries_in, load_facts, places_by_code
from worldwise_wonders.content.world.river_lines import river_lines
from worldwise_wonders.content.world.similar_flags import similar_flags
from worldwise_wonders.rules.chance import Chance


def with_choices(question: Question, deck: Deck, chance: Chance) -> Question:
    if question.topic in (Topic.FIND, Topic.BORDERS):
        return question
    # Every seat of a country is offered, and counts. Any other question has one right choice.
    right = question.answers[: MOST_CHOICES - 1 if question.topic is Topic.CAPITALS else 1]
    wrong: list[str] = []
    for choice in _confused_with(question, deck, chance):
        if len(right) + len(wrong) == MOST_CHOICES:
            break
        if choice not in (*question.answers, *wrong):
            wrong.append(choice)
    choices = [*right, *wrong]
    chance.shuffle(choices)
    return replace(question, choices=tuple(choices))


def _confused_with(question: Question, deck: Deck, chance: Chance) -> Iterator[str]:
    """The likeliest first. Chance has a little say, so that a set of choices is not learnt by heart."""
    place, countries = question.places[0], countries_in(deck)
    if question.topic is Topic.RIVERS:
        others = questions_on(Topic.RIVERS, deck)
        middles = shapely.centroid([river_lines()[it.subject] for it in others])
        away = shapely.distance(middles, river_lines()[question.subject])
        yield from _stirred(
            [others[index].answers[0] for index in np.argsort(away, kind="stable")], 6, chance
        )
    elif question.topic is Topic.CAPITALS:
        yield from load_facts().cities.get(countries[place], ())
        for other in _around(deck, place, chance):
            yield from (it.name for it in capitals_of(countries[other])[:1] if it.role != "disputed")
    else:
        if question.topic is Topic.FLAGS:
            named = places_by_code(deck)
            yield from _stirred(
                [named[it] for it in similar_flags(countries[place]) if it in named], 4, chance
            )
        yield from _around(deck, place, chance)


def _stirred(ranked: list[str], top: int, chance: Chance) -> list[str]:
    best = ranked[:top]
    chance.shuffle(best)
    return best + ranked[top:]


def _around(deck: Deck, place: str, chance: Chance) -> list[str]:
    """The other places: those of its kind first, and among them its neighbours, and then the nearest."""
    middles, kind = _middles(deck), deck.places[place].kind
    ranked = sorted(
        (
            other
            for other, card in deck.places.items()
            if other != place and (card.kind == kind or kind == "sea")
        ),
        key=lambda other: (
            deck.places[other].kind != kind,
            other not in deck.graph[place],
            float(np.linalg.norm(middles[other] - middles[place])),
        ),
    )
    alike = sum(deck.places[other].kind == kind for other in ranked)
    return _stirred(ranked, min(alike, 4), chance)


@map_cache(maxsize=1)
def _middles(deck: Deck) -> dict[str, np.ndarray]:
    """As unit vectors, so that Samoa is near Fiji."""
    shapes = deck.shapes.seas | deck.shapes.lands
    vectors = unit_vectors(shapely.get_coordinates(shapely.centroid([shapes[it] for it in deck.places])))
    return dict(zip(deck.places, vectors, strict=True))
