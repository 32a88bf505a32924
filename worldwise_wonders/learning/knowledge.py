"""How well a player knows each border, wonder and quiz, for the page of a profile."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.quiz.question import Topic
from worldwise_wonders.learning.library import Library, Wonder
from worldwise_wonders.storage.profiles import (
    Best,
    Border,
    CardQuestion,
    DeckFact,
    Grasp,
    OwnQuestion,
    Profile,
)
from worldwise_wonders.storage.records.quiz_parts import TOPICS


def borders_met(profile: Profile, deck: Deck) -> dict[tuple[str, str], Grasp]:
    """True borders only: there is no line to draw between places that do not touch."""
    return {
        (fact.a, fact.b): memory.grasp
        for memory in profile.memories
        if isinstance(fact := memory.fact, Border)
        and fact.deck == deck.lasting_id
        and fact.b in deck.graph.get(fact.a, ())
    }


def wonders_met(profile: Profile, library: Library) -> dict[Wonder, Grasp | None]:
    """To know a wonder is to know its country. None if the player has not been asked that."""
    grasps = {memory.fact: memory.grasp for memory in profile.memories}
    return {
        wonder: grasps.get(CardQuestion(wonder.pack, wonder.ids[0], 1))
        for wonder in library.wonders
        if wonder.card and wonder.among(profile.met)
    }


@dataclass(frozen=True)
class Subject:
    """A topic on a deck, or a user's quiz. `best` is that of its longest drill."""

    title: str
    grasps: Counter[Grasp]
    best: Best | None


def subjects_met(profile: Profile, library: Library) -> list[Subject]:
    """Every answer is counted under one of these. The latest to be met come first."""
    grasps = defaultdict[tuple[Topic, str], Counter[Grasp]](Counter)
    for memory in reversed(profile.memories):
        match memory.fact:
            case Border(deck_id):
                key = Topic.BORDERS, deck_id
            case DeckFact(deck_id, code):
                key = TOPICS.member(code), deck_id
            case OwnQuestion(question):
                key = Topic.OWN, library.questions[question].source if question in library.questions else ""
            case CardQuestion():
                key = Topic.CARD, ""
        grasps[key][memory.grasp] += 1
    bests = {
        (TOPICS.member(best.drill.topic), best.drill.source): best
        for best in sorted(profile.bests, key=lambda best: best.drill.count)
    }
    subjects = []
    for topic, source in dict.fromkeys([*grasps, *bests]):
        best = bests.get((topic, source))
        deck = None if topic in (Topic.OWN, Topic.CARD) else library.deck(source)
        name = deck.title if deck else best.name if best else source
        subjects.append(Subject(topic.titled(name) if name else topic.text, grasps[topic, source], best))
    return subjects
