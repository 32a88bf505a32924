"""Practice is a quiz of a player's own facts. This gives each fact its question."""

from collections.abc import Sequence
from dataclasses import replace

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.content.decks.deck_folders import WORLD_DECK, built_in_id
from worldwise_wonders.content.questions.asking import pose
from worldwise_wonders.content.questions.judge import allowance
from worldwise_wonders.content.quiz.dealing import dealt
from worldwise_wonders.content.quiz.question import Question, Quiz, Topic
from worldwise_wonders.content.quiz.subjects import border_question, questions_on
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.content.world.facts import countries_in
from worldwise_wonders.learning.library import Library
from worldwise_wonders.matches.levels import wonders_aids
from worldwise_wonders.matches.quiz.results import askable_on
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.quiz.options import Options
from worldwise_wonders.rules.wonders.cards import Kind, ask, tries_at
from worldwise_wonders.rules.wonders.options import Aids
from worldwise_wonders.storage.profiles import Border, CardQuestion, Fact, OwnQuestion, Profile
from worldwise_wonders.storage.records.quiz_parts import TOPICS
from worldwise_wonders.words import in_english

_KINDS = (Kind.JOKER, Kind.COUNTRY, Kind.SECOND, Kind.THIRD)


def practice_quiz(profile: Profile, facts: Sequence[Fact], library: Library, chance: Chance) -> Quiz:
    aids = wonders_aids(profile.seat, family=True)
    questions = [it for fact in facts if (it := _question(fact, library, aids, chance))]
    decks = {it.deck: deck for it in questions if it.deck and (deck := library.deck(it.deck))}
    questions = [fit for it in questions if (fit := askable_on(it, decks))]
    return Quiz(Topic.PRACTICE, profile.name, dealt(questions, decks, Options(), chance), decks)


def _question(fact: Fact, library: Library, aids: Aids, chance: Chance) -> Question | None:
    if isinstance(fact, CardQuestion):
        with in_english():  # It is saved, and `wording` translates it.
            return _card_question(fact, library, aids, chance)
    if isinstance(fact, OwnQuestion):
        return library.questions[fact.key].restored()
    if (deck := library.deck(fact.deck)) is None:
        return None
    if isinstance(fact, Border):
        return border_question(deck, fact.a, fact.b)
    return next(
        (it for it in questions_on(TOPICS.member(fact.topic), deck) if it.subject == fact.subject), None
    )


def _card_question(fact: CardQuestion, library: Library, aids: Aids, chance: Chance) -> Question:
    """As Wonders would ask it of a player with these aids. One for whom a continent will do gets choices."""
    pack = library.packs[fact.pack]
    kind = Kind.ANCIENT if fact.card in pack.ancient else _KINDS[fact.number]
    aids = replace(aids, four_countries=aids.four_countries or aids.continent_is_enough)
    asked, order = ask(pack.box(), kind, fact.card, fact.number, None, aids, chance)
    posed = pose(pack, asked, order)
    right = posed.answer if posed.right_choice is None else posed.choices[posed.right_choice]
    question = Question(
        Topic.CARD,
        fact.card,
        (right,),
        tuple(posed.open_choices.values()),
        text=posed.text,
        title=posed.title,
        clue=posed.clue,
        note=posed.note,
        picture=posed.picture,
        source=fact.pack,
        number=fact.number,
        tries=tries_at(asked, aids),
    )
    if (card := posed.card) and kind is Kind.COUNTRY:
        question = replace(question, answers=tuple(map(load_world().name, card.countries)))
        return _on_world(question, card.countries, library.deck(built_in_id(WORLD_DECK)))
    if card and kind is Kind.JOKER and not posed.choices:
        joker = card.joker
        amount = None if joker.number is None else (joker.number, joker.unit, allowance(joker, aids.nearness))
        return replace(question, answers=joker.answers, amount=amount)
    return question


def _on_world(question: Question, codes: Sequence[str], world: Deck | None) -> Question:
    """A territory such as Greenland has no card there, and so is typed."""
    places = tuple(place for place, code in countries_in(world).items() if code in codes) if world else ()
    return (
        replace(question, deck=world.lasting_id, places=places)
        if world and len(places) == len(codes)
        else question
    )
