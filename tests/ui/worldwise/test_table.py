import pygame
import pytest

from tests.matches.tables import (
    engine,
)
from tests.ui.worldwise.tables import card_key, play_card, table_with
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.matches.worldwise.actions import CardRefusal
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, is_appropriate
from worldwise_wonders.rules.worldwise.state import Phase, ReferenceSides
from worldwise_wonders.ui.shared.dialogs import Confirm
from worldwise_wonders.ui.table.result import ResultPage
from worldwise_wonders.ui.worldwise import place_picker
from worldwise_wonders.ui.worldwise.card_viewer import CardViewer
from worldwise_wonders.ui.worldwise.challenge import Challenge
from worldwise_wonders.ui.worldwise.place_picker import PlacePicker
from worldwise_wonders.ui.worldwise.table import WorldWiseTable


def test_a_whole_game_by_mouse_from_the_title_to_a_rematch(ui, monkeypatch):
    monkeypatch.setattr("random.getrandbits", lambda bits: 5)
    for key in ("worldwise", "preset:rulebook", "add", "start"):
        ui.click(key)
    table = ui.scene
    game, state = engine(table.match), engine(table.match).state
    seen = set()

    def challenge():
        ui.click(f"question:{(state.open_play.seat + 2) % 3}")
        ui.settle()
        seen.add("caught" if ui.scene.event.was_bluff else "wrong challenge")
        assert ("is caught bluffing!" if ui.scene.event.was_bluff else "It fits!") in ui.texts()
        ui.click("continue")

    while not game.outcome:
        ui.frame(2)
        ui.frame(1)
        hand = state.hands[game.actor][-1:] if state.phase is Phase.DRAWN else state.hands[game.actor]
        fitting = [card for card in hand if is_appropriate(state.graph, state.faces[card], state.up)]
        if isinstance(ui.scene, PlacePicker):
            ui.click("place:Austria")
            ui.click("name")
            seen.add("super wild")
            assert state.up == "Austria"
        elif state.phase is Phase.LAST_CARD:
            ui.click("stand")
        elif state.phase is Phase.REWARD:
            play_card(ui, f"card:{hand[0]}")
        elif fitting or "caught" not in seen:
            play_card(ui, f"card:{(fitting or hand)[0]}")
            if state.open_play and (not fitting or "wrong challenge" not in seen):
                challenge()
        else:
            ui.click("deck" if state.deck and state.phase is Phase.TURN else "pass")
    assert seen == {"caught", "wrong challenge", "super wild"}
    ui.settle()
    assert isinstance(ui.scene, ResultPage)
    assert table.match.seats[game.outcome.winners[0]].name in ui.scene.headline
    ui.click("rematch")
    assert engine(ui.scene.match).state.dealer == (state.dealer + 1) % 3


def test_dragging_plays_a_card_only_if_it_is_dropped_on_the_table(ui):
    table = table_with(ui, ["Spain", "Italy"], ["France"])
    ui.drag(card_key(table, "Spain"), (60, 600))
    assert engine(table.match).state.up == "Portugal"
    ui.drag(card_key(table, "Spain"), ui.point_on("pile"))
    assert engine(table.match).state.up == "Spain"


def test_w15_nobody_plays_on_until_the_moment_for_questions_has_passed(ui):
    table = table_with(ui, ["Spain", "Italy"], ["France", "Malta"])
    play_card(ui, card_key(table, "Spain"))
    ui.frame(1.9)
    ui.click_at((5, 5))  # Skips animations, but not this wait.
    ui.click(card_key(table, "France"))
    assert table.lifted is None
    assert (engine(table.match).state.up, ui.widget("deck").disabled) == (
        "Spain",
        CardRefusal.TIME_TO_QUESTION.text,
    )
    ui.frame(0.2)
    assert ui.widget("question:1").disabled is None
    play_card(ui, card_key(table, "France"))
    assert engine(table.match).state.up == "France"


def test_w15_each_seat_has_a_key_and_the_log_waits_for_the_verdict(ui):
    table = table_with(ui, ["Italy", "Spain"], ["France"], ["Malta"])
    play_card(ui, card_key(table, "Italy"))
    ui.press(pygame.K_1)
    assert ui.scene is table
    ui.press(pygame.K_3)
    assert isinstance(ui.scene, Challenge)
    assert ui.scene.event.questioner == 2
    assert "bluff" not in ui.texts() + table.match.log()[-1].text
    ui.settle()
    assert "Italy and Portugal do not touch" in ui.texts()
    ui.press(pygame.K_RETURN)
    assert "Zoë questions that: Ada was bluffing!" in ui.texts()


def test_w12_a_bluff_looks_like_any_play(ui):
    screens = []
    for up in ("Portugal", "Norway"):
        table = table_with(ui, ["Spain", "Italy"], ["France"], up=up)
        play_card(ui, card_key(table, "Spain"))
        words = ui.texts().replace(up, "the up card").split(" | ")
        screens.append(
            ([w for w in words if "deals" not in w], [w.disabled for w in ui.app.widgets() if w.key])
        )
    assert screens[0] == screens[1]


def test_w12_own_cards_all_turn_over_once_the_others_look_away_and_w15_they_are_called_back(ui):
    table = table_with(ui, ["Spain", "Italy"], ["France"])
    ui.click(card_key(table, "Italy"), button=3)
    assert isinstance(ui.scene, Confirm)
    assert "look away" in ui.texts()
    ui.click("yes")
    assert ui.scene.reference_up
    assert engine(table.match).state.faces[ui.scene.card] == "Italy"
    assert table.match.looked_up == {(0, "Spain"), (0, "Italy")}
    ui.click("play")
    ui.frame(30)
    assert "Everyone may look again!" in ui.texts()
    ui.click("yes")
    ui.frame(1.9)
    assert ui.scene is table
    assert ui.widget("deck").disabled == CardRefusal.TIME_TO_QUESTION.text


@pytest.mark.parametrize(
    ("sides", "key", "turns"),
    [
        (ReferenceSides.OWN_CARDS, "pile", False),
        (ReferenceSides.OWN_CARDS, "seat:1", False),
        (ReferenceSides.EXPERT, "study", False),
        (ReferenceSides.LEARNING, "pile", True),
        (ReferenceSides.LEARNING, "seat:1", True),
    ],
)
def test_w11_and_w12_any_card_can_be_seen_but_not_turned_over(ui, sides, key, turns):
    table_with(ui, ["Spain", "Italy"], ["France"], reference_sides=sides)
    ui.click(key)
    ui.click("large" if sides == "expert" else "turn")
    assert isinstance(ui.scene, CardViewer)
    assert ui.scene.reference_up is turns


def test_w12_learning_marks_the_cards_that_fit(ui):
    table_with(ui, ["Spain", "Italy", SUPER_WILD], ["France"], reference_sides=ReferenceSides.LEARNING)
    assert "✓" not in ui.texts()
    ui.click("fits")
    assert ui.texts().count("✓") == 2


def test_sorting_changes_the_order_shown_and_not_which_card_was_drawn(ui):
    table = table_with(ui, ["Spain", "Baltic Sea", "Italy"], ["France"])
    state = engine(table.match).state

    def shown():
        return [state.faces[int(key[5:])] for key in ui.controls() if key.startswith("card:")]

    ui.click("sort")
    assert shown() == ["Baltic Sea", "Italy", "Spain"]
    ui.click("sort")
    assert shown() == ["Italy", "Spain", "Baltic Sea"]
    drawn = state.deck[-1]
    ui.click("deck")
    assert [key for key in ui.controls() if key.startswith("card:") and not ui.widget(key).disabled] == [
        f"card:{drawn}"
    ]


def test_a_super_wild_is_named_by_search_or_on_the_map(ui):
    table = table_with(ui, [SUPER_WILD, "Italy"], [SUPER_WILD, "France"])
    play_card(ui, card_key(table, SUPER_WILD))
    ui.settle()
    ui.type("czech rep")
    ui.press(pygame.K_RETURN)
    assert engine(table.match).state.up == "Czechia"
    play_card(ui, card_key(table, SUPER_WILD))
    ui.settle()
    ui.click("map")
    pointed = ui.scene.pointed_at(ui.widget("map").rect)
    ui.click("name")
    assert isinstance(ui.scene, WorldWiseTable)
    assert engine(table.match).state.up == pointed


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_all_of_25_cards_and_six_seats_can_be_clicked(ui, size):
    ui.resize(size)
    places = [place for place in load_deck().places if place != "Portugal"]
    table_with(
        ui, places[:25], *([place] for place in places[25:30]), names=[f"{'W' * 23}{n}" for n in range(6)]
    )
    assert (
        len({ui.point_on(key) for key in ui.controls() if key.startswith(("card:", "seat:", "question:"))})
        == 37
    )


def test_the_table_comes_to_rest(ui):
    table = table_with(ui, ["Spain", "Italy"], ["France"])
    play_card(ui, card_key(table, "Spain"))
    assert ui.app.moving
    ui.settle()
    ui.frame(0.01)
    assert not ui.app.moving


def test_w15_quick_play_does_not_escape_a_computer(ui):
    hands = ["Finland", "Malta"], ["Spain", "France"], ["Italy", "Greece"]
    table = table_with(ui, *hands, names=["Ada", "Ben", "computer:expert"])
    play_card(ui, card_key(table, "Finland"))
    ui.frame(2.01)
    ui.press(pygame.K_d)
    assert "speaks up before Ben plays on" in ui.texts()
    assert [(type(step.action).__name__, step.actor) for step in table.match.history[1:]] == [("Question", 2)]


def test_the_place_picker_lights_a_place_afresh_for_each_size_of_map(ui, monkeypatch):
    sizes, highlight = set(), place_picker._highlight

    def noting(deck_map, name):
        sizes.add(deck_map.image.size)
        return highlight(deck_map, name)

    monkeypatch.setattr(place_picker, "_highlight", noting)
    # A new map may be given the address of one that was freed.
    monkeypatch.setattr(place_picker, "id", lambda _: 0, raising=False)
    table = table_with(ui, ["*super wild", "Malta"], ["Spain", "France"])
    play_card(ui, card_key(table, "*super wild"))
    ui.settle()
    ui.type("Spain")
    ui.settle()
    ui.resize((1280, 720))
    ui.settle()
    assert len(sizes) == 2
