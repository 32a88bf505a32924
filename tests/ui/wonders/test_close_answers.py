import random

import pygame
import pytest

from tests.matches.tables import engine, force, new_wonders, posed
from tests.ui.learning.people import give_profile, grasps
from tests.ui.wonders.tables import asking
from worldwise_wonders.rules.wonders.actions import Place
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.wonders.events import Answered
from worldwise_wonders.rules.wonders.track import Continent
from worldwise_wonders.storage.profiles import CardQuestion
from worldwise_wonders.storage.table import OwnAids

JOKER = CardQuestion("", "sigiriya", 0)
either_way = pytest.mark.parametrize("right", [True, False])


def answer(ui, text):
    ui.type(text)
    ui.press(pygame.K_RETURN)


def marks(match):
    return [event.right for step in match.history for event in step.events if isinstance(event, Answered)]


def practise(ui):
    give_profile(ui, missed=[JOKER])
    for key in ("explore", "practice", "pick:Ada"):
        ui.click(key)
    ui.frame(1)


@either_way
def test_the_table_decides_a_close_answer_with_one_click(ui, right):
    match = asking(ui, "sigiriya", joker=True)
    answer(ui, "sea lion")
    ui.press(pygame.K_RETURN)
    assert marks(match) == []
    assert all(text in ui.texts() for text in ("Ben, was that right?", "“sea lion” is close.", "Lion"))
    ui.click(f"mark:{right}")
    assert marks(match) == [right]


@pytest.mark.parametrize(("tries", "button"), [(1, "mark:True"), (3, "decide")])
def test_a_saved_game_resumes_at_a_close_answer(ui, tries, button):
    match = new_wonders(aids=OwnAids(joker_attempts=tries))
    for _ in match.seats:
        force(match, Place(Continent.AFRICA))
    chance = random.Random(1)
    while not (engine(match).state.question and engine(match).state.question.kind is Kind.JOKER):
        force(match, chance.choice(engine(match).legal_actions()))
    ui.open_table(ui.table(match))
    ui.settle()
    typed = f"more than {posed(match).answer}"
    answer(ui, typed)
    ui.app.autosave.put_away()
    ui.show(None)
    ui.click("continue")
    assert ui.app.autosave.match is not match
    assert f"“{typed}” is close." in ui.texts()
    assert button in ui.controls()


def test_the_table_decides_a_list_of_countries_that_is_partly_right(ui):
    match = asking(ui, "victoria-falls")
    answer(ui, "Zambia and Botswana")
    ui.click("mark:True")
    assert marks(match) == [True]


def test_b23_a_close_guess_keeps_the_answer_hidden_until_the_table_is_asked(ui):
    match = asking(ui, "sigiriya", joker=True, aids=OwnAids(joker_attempts=3))
    answer(ui, "sea lion")
    assert "Lion" not in ui.texts()
    ui.click("continue")
    assert engine(match).state.tries_left == 2
    ui.frame(1)
    answer(ui, "loin")
    ui.click("decide")
    assert "Lion" in ui.texts()
    ui.click("mark:False")
    assert engine(match).actor == 1


@either_way
def test_practice_lets_the_player_decide(ui, right):
    practise(ui)
    answer(ui, "sea lion")
    assert "Close!" in ui.texts()
    for key in ["overrule:0"] * right + ["continue"]:
        ui.click(key)
    assert grasps(ui) == {JOKER: "known" if right else "missed"}
