"""Which questions make up a round of practice."""

import random
from collections.abc import Iterator
from datetime import datetime
from itertools import chain, islice

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.questions.asking import Posed, pose
from worldwise_wonders.content.questions.packs import Pack
from worldwise_wonders.learning.library import Library
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.wonders.cards import Kind, Question, ask
from worldwise_wonders.rules.wonders.options import Aids
from worldwise_wonders.storage.profiles import Border, CardQuestion, Fact, Profile

ROUND = 10
_NEW_WONDERS = 3
_KINDS = (Kind.JOKER, Kind.COUNTRY, Kind.SECOND, Kind.THIRD)


def waiting(profile: Profile, library: Library) -> list[tuple[datetime, Fact]]:
    """The facts that are scheduled for practice, the soonest first."""
    dated = [(memory.schedule.due, memory.fact) for memory in profile.memories if memory.schedule]
    return sorted((pair for pair in dated if library.holds(pair[1])), key=lambda pair: pair[0])


def due(profile: Profile, library: Library, now: datetime) -> list[Fact]:
    return [fact for when, fact in waiting(profile, library) if when <= now]


def new_round(
    profile: Profile, library: Library, deck: Deck, now: datetime, chance: random.Random
) -> list[Fact]:
    """What is due comes first. Any room left goes to wonders met and borders of `deck` not yet known."""
    missed = due(profile, library, now)[:ROUND]
    settled = {memory.fact for memory in profile.memories if memory.schedule or memory.grasp == "known"}
    met = [it for it in library.wonders if it.card and it.among(profile.met)]
    wonders = [fact for it in met if (fact := CardQuestion(it.pack, it.ids[0], 1)) not in settled]
    chance.shuffle(wonders)
    borders = (border for border in _borders(deck, chance) if border not in settled)
    fresh: list[Fact] = list(islice(chain(wonders[:_NEW_WONDERS], borders), ROUND - len(missed)))
    chance.shuffle(missed)
    chance.shuffle(fresh)
    return missed + fresh


def question_for(fact: CardQuestion, pack: Pack, aids: Aids, chance: random.Random) -> tuple[Question, Posed]:
    """As the game would ask it of a player with these aids."""
    kind = Kind.ANCIENT if fact.card in pack.ancient else _KINDS[fact.number]
    question, order = ask(
        pack.box(), kind, fact.card, fact.number, None, aids, Chance(chance.getrandbits(32))
    )
    return question, pose(pack, question, order)


def _borders(deck: Deck, chance: random.Random) -> Iterator[Border]:
    """True borders and near misses, mixed by the toss of a coin. A near miss shares a neighbour."""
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
    piles = [chance.sample(sorted(pile), len(pile)) for pile in (touching, near - touching)]
    while piles := [pile for pile in piles if pile]:
        yield Border(deck.id, *chance.choice(piles).pop())
