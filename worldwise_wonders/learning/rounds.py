"""Which facts make up a round of practice."""

from datetime import datetime

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.quiz.dealing import half_true
from worldwise_wonders.content.quiz.question import Topic
from worldwise_wonders.content.quiz.subjects import questions_on
from worldwise_wonders.learning.library import Library
from worldwise_wonders.matches.levels import wonders_aids
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.storage.profiles import Border, CardQuestion, DeckFact, Fact, Profile

ROUND = 10
_NEW_WONDERS = 3


def _waiting(profile: Profile, library: Library) -> list[tuple[datetime, Fact]]:
    """The facts that are scheduled for practice, the soonest first."""
    dated = [(memory.schedule.due, memory.fact) for memory in profile.memories if memory.schedule]
    return sorted((pair for pair in dated if _suits(pair[1], profile, library)), key=lambda pair: pair[0])


def due(profile: Profile, library: Library, now: datetime) -> list[Fact]:
    return [fact for when, fact in _waiting(profile, library) if when <= now]


def last_deck_id(profile: Profile, library: Library) -> str:
    """Of the deck in which the player last met something new."""
    facts = (memory.fact for memory in reversed(profile.memories))
    return next(
        (it.deck for it in facts if isinstance(it, Border | DeckFact) and library.holds(it)),
        library.first_deck.lasting_id,
    )


def decks_to_build(profile: Profile, library: Library, deck_id: str, now: datetime) -> list[str]:
    """The ids of those that the next round needs, if its new borders come from `deck_id`."""
    asked = (fact.deck for fact in due(profile, library, now)[:ROUND] if isinstance(fact, Border | DeckFact))
    return list(filter(library.awaits_build, dict.fromkeys([*asked, deck_id])))


def new_round(profile: Profile, library: Library, deck: Deck, now: datetime, chance: Chance) -> list[Fact]:
    """What is due comes first. Any room left goes to the player's own wonders and places, if not yet known.

    Other borders of `deck` fill the round, unless the player has met none and has other things to learn.
    """
    missed = due(profile, library, now)[:ROUND]
    settled = {memory.fact for memory in profile.memories if memory.schedule or memory.grasp == "known"}
    own = [memory.fact for memory in profile.memories]
    cards = {(fact.pack, fact.card) for fact in own if isinstance(fact, CardQuestion)}
    borders = [fact for fact in own if isinstance(fact, Border)]
    countries = (CardQuestion(it.pack, it.ids[0], 1) for it in library.wonders if it.card)
    wonders = [it for it in countries if (it.pack, it.card) in cards and _suits(it, profile, library)]
    chance.shuffle(wonders)
    fresh: list[Fact] = [fact for fact in wonders if fact not in settled]
    drilled = [it for it in own if not isinstance(it, Border | CardQuestion) and it not in settled]
    fresh += filter(library.holds, drilled)
    if borders or not (missed or fresh):
        places = {place for fact in borders if fact.deck == deck.lasting_id for place in (fact.a, fact.b)}
        new = [it for it in _borders(deck, chance, easy=profile.age == "child") if it not in settled]
        chance.shuffle(fresh)
        fresh[_NEW_WONDERS:] = sorted(new, key=lambda border: not {border.a, border.b} & places)
    fresh = fresh[: ROUND - len(missed)]
    chance.shuffle(missed)
    chance.shuffle(fresh)
    return missed + fresh


def _suits(fact: Fact, profile: Profile, library: Library) -> bool:
    """B24. A card above the player's level waits until they are older, unless its pack has none easier."""
    if not library.holds(fact):
        return False
    if not isinstance(fact, CardQuestion) or fact.card in library.packs[fact.pack].ancient:
        return True
    cards = library.packs[fact.pack].cards
    card = cards[fact.card]
    hardest = wonders_aids(profile.seat, family=True).hardest
    return card.difficulty <= hardest or all(card.difficulty <= it.difficulty for it in cards.values())


def _borders(deck: Deck, chance: Chance, *, easy: bool) -> list[Border]:
    """With `easy`, those of places with many neighbours come first, as they are the best known."""
    questions = list(questions_on(Topic.BORDERS, deck))
    chance.shuffle(questions)
    if easy:
        questions.sort(key=lambda it: -min(len(deck.graph[place]) for place in it.places))
    return [Border.between(it.deck, *it.places) for it in half_true(questions, chance)]
