from datetime import UTC, datetime, timedelta

import pygame
import pytest

from tests.matches.quizzes import asked
from tests.ui.learning.people import give_profile, grasps, practised, stored
from tests.ui.quiz.quizzing import answer
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.learning.library import Library
from worldwise_wonders.learning.memory import learn
from worldwise_wonders.learning.rounds import ROUND, due, new_round
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.storage.profiles import Border, CardQuestion, Memory, Profile, ProfileSet
from worldwise_wonders.storage.table import OwnAids

IBERIA = Border("europe", "Portugal", "Spain")
NOW = datetime(2030, 1, 1, tzinfo=UTC)


def practise(ui, *missed, **fields):
    give_profile(ui, missed=missed, **fields)
    for key in ("explore", "practice", "pick:Ada"):
        ui.click(key)
    ui.frame(1)


def test_right_answers_rest_ever_longer_and_a_miss_comes_back_in_minutes():
    profile, now, rests = Profile("Ada", "red"), NOW, []
    learn(profile, [(IBERIA, "missed")], now, practice=False)
    (memory,) = profile.memories
    assert memory.schedule.due == now
    for _ in range(5):
        learn(profile, [(IBERIA, "likely")], now, practice=True)
        rests.append(memory.schedule.due - now)
        now = memory.schedule.due
    assert rests == sorted(set(rests))
    assert (rests[0] >= timedelta(days=1), memory.grasp) == (True, "known")
    learn(profile, [(IBERIA, "missed")], now, practice=True)
    assert memory.schedule.due - now == timedelta(minutes=10)


def test_a_clock_that_is_set_back_does_no_harm():
    profile = Profile("Ada", "red")
    for days, grasp in ((0, "missed"), (-400, "likely"), (-800, "missed")):
        learn(profile, [(IBERIA, grasp)], NOW + timedelta(days=days), practice=True)
    assert profile.memories[0].schedule.stability > 0


def test_a_round_opens_with_what_is_due_and_new_borders_are_no_more_often_true_than_false():
    library, profile = Library(ProfileSet(), pytest.fail), Profile("Ada", "red")
    deck, resting = library.first_deck, Border("europe", "France", "Spain")
    learn(profile, [(IBERIA, "missed")], NOW, practice=False)
    learn(profile, [(resting, "missed")], NOW, practice=True)
    assert due(profile, library, NOW) == [IBERIA]
    rounds = [new_round(profile, library, deck, NOW, Chance(seed)) for seed in range(40)]
    assert all(facts[0] == IBERIA and len(set(facts) - {resting}) == ROUND for facts in rounds)
    true = [fact.b in deck.graph[fact.a] for facts in rounds for fact in facts[1:]]
    assert 0.4 < sum(true) / len(true) < 0.6


def test_a_child_practises_only_easy_cards_that_they_were_asked_themselves():
    library, profile = Library(ProfileSet(), pytest.fail), Profile("Mia", "red", age="child")
    right, missed, hard = (
        CardQuestion("", "uluru", 1),
        CardQuestion("", "big-ben", 2),
        CardQuestion("", "stone-money", 0),
    )
    learn(profile, [(right, "likely"), (missed, "missed"), (hard, "missed")], NOW, practice=False)
    profile.met[""] = {"uluru", "big-ben", "stone-money", "taj-mahal"}  # The last was someone else's.
    facts = new_round(profile, library, library.first_deck, NOW, Chance(1))
    assert set(facts) == {right, missed, CardQuestion("", "big-ben", 1)}
    profile.age = "adult"
    assert hard in due(profile, library, NOW)


def test_new_borders_are_those_of_the_places_that_the_player_has_met():
    library, profile = Library(ProfileSet(), pytest.fail), Profile("Ada", "red")
    learn(profile, [(IBERIA, "likely")], NOW, practice=False)
    facts = new_round(profile, library, library.first_deck, NOW, Chance(1))
    assert len(facts) == ROUND
    assert all({fact.a, fact.b} & {"Portugal", "Spain"} for fact in facts)


def test_a_child_is_read_the_question_and_then_the_answer(ui):
    practise(ui, CardQuestion("", "uluru", 1), age="child")
    assert all(choice in ui.said[-1] for choice in ui.scene.view.posed.choices)
    ui.click("give up")
    assert ui.said[-1].replace("\u2068", "").replace("\u2069", "") == "Good try!\nAustralia"


def test_a_profile_shows_what_was_got_right_once(ui):
    give_profile(ui, memories=[Memory(IBERIA, "likely"), Memory(CardQuestion("", "uluru", 2), "likely")])
    give_profile(ui, "Ben", missed=[IBERIA])
    ui.click("explore")
    ui.click("profiles")
    assert "Got 1 border and 1 question right" in ui.texts()
    assert "0" not in ui.texts()


def test_a_whole_round_by_keyboard(ui):
    practise(ui, IBERIA)
    facts = practised(ui)
    for _ in range(ROUND):
        for key in (pygame.K_y, pygame.K_RETURN):
            ui.press(key)
            ui.frame(1)
    graph = Library(ProfileSet(), pytest.fail).first_deck.graph
    expected = {fact: "likely" if fact.b in graph[fact.a] else "missed" for fact in facts}
    assert (grasps(ui), len(facts)) == (expected, ROUND)
    while "again" not in ui.controls():
        for key in (pygame.K_n, pygame.K_RETURN):
            ui.press(key)
            ui.frame(1)
    assert f"{list(expected.values()).count('likely')} of 10 right" in ui.texts()
    ui.click("again")
    assert IBERIA not in practised(ui)


def test_a_typed_answer_can_be_overruled_and_counts_though_the_round_is_left(ui):
    fact = CardQuestion("", "taj-mahal", 1)
    practise(ui, fact)
    ui.type("Agra, India")
    ui.press(pygame.K_RETURN)
    assert ui.scene.view.scores == (0,)
    ui.click("overrule:0")
    ui.click("continue")
    ui.app.autosave.put_away()
    assert grasps(ui) == {fact: "known"}
    ui.show(None)
    ui.click("explore")
    ui.settle()
    assert "NOTHING IS DUE" in ui.texts()


@pytest.mark.parametrize(("card", "number"), [("uluru", 1), ("uluru", 2), ("uluru", 3), (None, 2)])
def test_questions_with_choices_are_asked_as_in_the_game(ui, card, number):
    fact = CardQuestion("", card or next(iter(load_pack().ancient)), number)
    practise(ui, fact, aids=OwnAids(four_countries=True))
    answer(ui)
    ui.click("continue")
    assert grasps(ui) == {fact: "likely"}


def test_a_joker_is_asked_again(ui):
    fact = CardQuestion("", "uluru", 0)
    practise(ui, fact)
    ui.type(load_pack().cards["uluru"].joker.answers[0])
    ui.press(pygame.K_RETURN)
    ui.click("continue")
    assert grasps(ui) == {fact: "known"}


def test_a_newcomer_gives_a_name_and_begins(ui):
    for key in ("explore", "practice"):
        ui.click(key)
    ui.type("Łucja")
    ui.press(pygame.K_RETURN)
    assert "Practice for Łucja" in ui.texts()
    assert stored(ui).named("łucja")


def test_b23_practice_gives_a_player_their_joker_attempts(ui):
    practise(ui, CardQuestion("", "uluru", 0), aids=OwnAids(joker_attempts=3))
    for left in (2, 1, 0):
        ui.type(f"Big Red {left}")
        ui.press(pygame.K_RETURN)
        assert (f"{left} more tr" in ui.texts()) is bool(left)
        assert (asked(ui.scene.match).answers[0] in ui.texts()) is not bool(left)
    assert ui.scene.view.scores == (0,)
