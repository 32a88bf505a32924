"""A game is the same in every language. Only its words differ."""

import random
from dataclasses import replace
from unittest.mock import Mock

import msgspec
import pytest

from tests.matches.quizzes import finished, new_quiz
from tests.matches.tables import new_wonders, reply, wonders_asking
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.languages import load_language
from worldwise_wonders.content.questions.card_languages import in_language
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.quiz import wording
from worldwise_wonders.learning.library import Library
from worldwise_wonders.learning.practice import practice_quiz
from worldwise_wonders.matches.actions import SCREEN, Write
from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
from worldwise_wonders.matches.quiz.results import result_in_language
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.storage.profiles import BUILT_IN_PACK, CardQuestion, Profile, ProfileSet
from worldwise_wonders.storage.records.mapmaker import Rules
from worldwise_wonders.storage.records.save import ConversionCache
from worldwise_wonders.storage.table import FAMILY_RULES
from worldwise_wonders.words import speaking

CODES = ("de", "es", "fr", "de+ja")
NAMES = ("Ada", "computer")
GAMES = {
    "worldwise": lambda: WorldWiseMatch.new(load_deck(), seats_named(NAMES, range(2, 7)), FAMILY_RULES, 2),
    "mapmaker": lambda: MapmakerMatch.new(load_deck(), seats_named(NAMES, range(2, 7)), Rules(), 1),
    "wonders": lambda: new_wonders(NAMES, ages=["child"], family=True),
    "capitals": lambda: new_quiz("capitals", NAMES),
    "wonders quiz": lambda: new_quiz("wonders", NAMES),
}


def saves_and_words(match, code):
    """Of a game at random."""
    saves, said, chance = [], [], random.Random(1)

    def write(saved, _):
        saves.append(msgspec.json.encode(replace(saved, id="", saved_at=0).to_record(ConversionCache())))

    match.slot = Mock(write=write)
    with speaking(load_language(code)):
        for now in range(0, 12_000, 100):
            match.tick(now)
            prompt = match.prompt(SCREEN)
            said.append(prompt.headline)
            # By id, since a hand is sorted by its shown names.
            offers = [it for key, it in sorted(prompt.options.items()) if not it.refusal and key != "undo"]
            if naming := prompt.blanks.get("name"):
                match.submit(naming.seat, naming.action("France"))
            elif offers and match.winners is None:
                match.submit((offer := chance.choice(offers)).seat, offer.action)
        said += [line.text for line in match.log()]
    return saves, said


@pytest.mark.parametrize("game", GAMES)
def test_the_same_moves_give_the_same_saves(game):
    saves, english = saves_and_words(GAMES[game](), "en")
    for code in CODES:
        others, said = saves_and_words(GAMES[game](), code)
        assert others == saves and len(saves) > 5
        assert said != english
        assert not any("{" in text for text in said)


def test_an_answer_given_in_one_language_is_shown_in_another():
    match = wonders_asking("eiffel-tower")
    with speaking(load_language("es")):
        match.submit(0, Write("Alemania"))
    assert reply(match).said == "Germany"
    with speaking(load_language("fr")):
        assert (reply(match).said, match.view(SCREEN).answering.posed.title) == ("Allemagne", "Tour Eiffel")


@pytest.mark.parametrize("topic", ["find", "capitals", "borders", "wonders", "rivers"])
def test_a_result_is_kept_in_english_and_shown_in_the_language(topic):
    english = finished(new_quiz(topic)).record().questions
    with speaking(load_language("de")):
        result = finished(new_quiz(topic)).record()
        shown = result_in_language(result).questions
    assert result.questions == english
    assert all(it.heading != kept.heading for it, kept in zip(shown, english, strict=True))
    assert all(it.given[0].said in it.answer for it in shown)


@pytest.mark.parametrize("number", range(4))
def test_practice_is_kept_in_english_and_shown_in_the_language(number):
    def question():
        fact, library = CardQuestion(BUILT_IN_PACK, "colosseum", number), Library(ProfileSet(), print)
        return practice_quiz(Profile("Ada", "red"), [fact], library, Chance(1)).questions[0]

    english = question()
    with speaking(load_language("de")):
        assert question() == english
        card, posed = in_language(load_pack().cards["colosseum"]), wording.posed(english, None)
        answer = wording.solution(replace(english, places=()), None).answer
    assert (posed.title, posed.text == english.text) == ("Kolosseum", False)
    assert answer == [card.joker.answers[0], "Italien", *(it.right for it in card.questions)][number]
