"""Makes a quiz of a topic on a deck, or of a user's list: which questions, and how each is answered."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from worldwise_wonders.content.decks.deck import Deck, load_deck
from worldwise_wonders.content.decks.deck_folders import RESERVED_IDS, WORLD_DECK, built_in_id
from worldwise_wonders.content.names import NameIndex, fold
from worldwise_wonders.content.place_names import place_index
from worldwise_wonders.content.quiz.question import MOST_CHOICES, NO, YES, Question, Quiz, Topic
from worldwise_wonders.content.quiz.rows import either_way
from worldwise_wonders.content.quiz.subjects import questions_on, topics_of
from worldwise_wonders.content.quiz.wrong_choices import with_choices
from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.chance import Chance, new_seed
from worldwise_wonders.rules.quiz.options import Options
from worldwise_wonders.words import tr

_MOST_TYPED_WORDS = 3  # A longer answer, such as a definition, is seldom typed as its author wrote it.
# Not a message: words of a user's question or choice that refer to the choices.
_NEEDS_CHOICES = re.compile(r"\b(of these|following|which one|odd one|not)\b", re.IGNORECASE)
_NEEDS_ORDER = re.compile(r"^(both |only )?[A-D1-4] (and|or|&) [A-D1-4]$", re.IGNORECASE)
_COMES_LAST = re.compile(r"\b(the above|of these|of them)\W*$", re.IGNORECASE)
# Not a message: words of a user's question whose answer is no place of a map, though it may be named so.
_NO_PLACE = re.compile(r"(?i)^who\b|\b(capital|hauptstadt|capitale|city|town|river|lake)\b")
# Not a message: words that ask for a place all the same.
_A_PLACE = re.compile(r"(?i)\b(where|(which|what) (\w+ )?(country|state|province|region|sea|ocean))\b")
# Not a message: the start of a sea's id.
_PART_OF_OCEAN = re.compile(r"(?i)(north|south) (pacific|atlantic)")


def new_chance(seed: int | None = None) -> Chance:
    return Chance(new_seed(seed))


def askable(topic: Topic, deck: Deck, options: Options) -> list[Question]:
    """Without the seas, if the options leave them out and anything else is left."""
    questions = questions_on(topic, deck)
    dry = [it for it in questions if all(deck.places[place].kind != "sea" for place in it.places)]
    return list(questions) if options.seas or not dry else dry


def topic_quiz(topic: Topic, deck: Deck, options: Options, chance: Chance) -> Quiz:
    questions = askable(topic, deck, options)
    if not questions:
        raise UserError(
            tr(
                "The {deck} deck has no quiz on {topic}. Choose from: {topics}.",
                deck=deck.shown_title,
                topic=topic.value,
                topics=", ".join(topics_of(deck)),
            )
        )
    chance.shuffle(questions)
    if topic is Topic.BORDERS:
        questions = half_true(questions, chance)
    decks = {deck.lasting_id: deck}
    return Quiz(topic, deck.title, dealt(questions[: options.count], decks, options, chance), decks)


def half_true(borders: Sequence[Question], chance: Chance) -> list[Question]:
    """Every true border, and near misses between them by the toss of a coin, so guessing gains nothing."""
    true, false = ([it for it in reversed(borders) if it.answers == (answer,)] for answer in (YES, NO))
    mixed = []
    while true:
        mixed.append((false if false and chance.below(2) else true).pop())
    return mixed


def dealt(
    questions: Iterable[Question], decks: dict[str, Deck], options: Options, chance: Chance
) -> tuple[Question, ...]:
    """Those from a deck get fresh choices, and the choices of written ones a fresh order."""
    ready = []
    for question in questions:
        if not question.is_written:
            bare = question if question.topic is Topic.BORDERS else replace(question, choices=())
            ready.append(bare if options.typed else with_choices(bare, decks[question.deck], chance))
            continue
        choices = list(question.choices)
        if pair := either_way(choices):
            choices = pair
        elif not any(map(_NEEDS_ORDER.search, choices)):
            chance.shuffle(choices)
            choices.sort(key=lambda it: bool(_COMES_LAST.search(it)))
            needs_them = _NEEDS_CHOICES.search(question.text) or any(map(_COMES_LAST.search, choices))
            if options.typed and _is_short(question) and len(question.answers) == 1 and not needs_them:
                choices = []
        ready.append(replace(question, choices=tuple(choices)))
    return tuple(ready)


def own_quiz(
    name: str, rows: Sequence[Question], deck: Deck | None, options: Options, chance: Chance
) -> Quiz:
    """The questions keep the author's order. Answers that name a place of `deck` can be given on its map."""
    picked = list(range(len(rows)))
    chance.shuffle(picked)
    index = place_index(deck) if deck and options.on_map else None
    questions = []
    for row in (rows[at] for at in sorted(picked[: options.count])):
        if deck and index and (places := _places_meant(row, index)):
            row = replace(row, deck=deck.lasting_id, places=places)
        elif not row.choices and (options.borrow_choices or not _is_short(row)):
            row = _with_borrowed_choices(row, rows, chance)
        questions.append(row)
    decks = {deck.lasting_id: deck} if deck and any(it.deck for it in questions) else {}
    return Quiz(Topic.OWN, name, dealt(questions, decks, options, chance), decks)


def best_deck(rows: Sequence[Question], chosen: Deck | None = None) -> Deck | None:
    """The deck with the most of the answers: `chosen` if none has more, or else the smallest such."""
    decks = sorted(map(load_deck, (*RESERVED_IDS, built_in_id(WORLD_DECK))), key=lambda it: len(it.places))
    counts = {}
    for deck in [chosen, *decks] if chosen else decks:
        index = place_index(deck)
        counts[deck] = sum(bool(_places_meant(row, index)) for row in rows)
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] else None


def _places_meant(row: Question, index: NameIndex) -> tuple[str, ...]:
    """None for "Thailand's former name?", which the question itself would answer."""
    places = tuple(filter(None, map(index.exactly, row.answers)))
    asked = row.title or row.text
    if len(places) < len(row.answers) or (_NO_PLACE.search(asked) and not _A_PLACE.search(asked)):
        return ()
    # The Pacific is not the North Pacific Ocean, though on a map of Asia that name finds it.
    if _PART_OF_OCEAN.match(places[0]) and not _PART_OF_OCEAN.match(row.answers[0]):
        return ()
    named = index.named_in(re.sub(r"['’]s\b", "", row.text))[0]
    return () if any(place in keys for keys in named.values() for place in places) else places


def _is_short(row: Question) -> bool:
    return len(row.answers[0].split()) <= _MOST_TYPED_WORDS


def _with_borrowed_choices(row: Question, rows: Sequence[Question], chance: Chance) -> Question:
    """Other rows' answers of the same sort and about the same length, so that the right one does not show."""
    right = row.answers[0]
    taken = {fold(answer) or answer for it in rows if it.text == row.text for answer in it.answers}
    others = {
        fold(it.answers[0]) or it.answers[0]: it.answers[0] for it in rows if not either_way(it.choices)
    }
    wrong = [text for key, text in others.items() if key not in taken]
    chance.shuffle(wrong)
    wrong.sort(
        key=lambda it: (it[0].isdigit() != right[0].isdigit(), abs(len(it.split()) - len(right.split())) // 3)
    )
    return replace(row, choices=(right, *wrong[: MOST_CHOICES - 1])) if wrong else row
