"""What a newcomer trips over: stray clicks, the keyboard, the pace, and what the screen leaves unsaid."""

import pygame
import pytest

from tests.matches.tables import engine
from tests.ui.learner import advice, steps
from tests.ui.worldwise.tables import card_key, play_card, table_with
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD
from worldwise_wonders.storage.table import FAMILY_RULES
from worldwise_wonders.ui.table.game_menu import GameMenu
from worldwise_wonders.ui.widgets.prompt import PromptBar
from worldwise_wonders.ui.worldwise.place_picker import PlacePicker


def questioned(ui, face, seat=1):
    table = table_with(ui, [face, "Malta", "Greece"], ["France", "Norway", "Poland"])
    play_card(ui, card_key(table, face))
    ui.press(pygame.K_1 + seat)
    ui.settle()
    return table


def prompt(ui):
    return next(widget for widget in ui.app.widgets() if isinstance(widget, PromptBar))


@pytest.mark.parametrize("height", [0.4, 0.8, 0.97], ids=["middle", "where Play appears", "foot"])
@pytest.mark.parametrize("reward", [False, True])
def test_a_double_click_only_lifts_a_card_and_a_later_click_lets_it_go(ui, reward, height):
    table = questioned(ui, "Italy") if reward else table_with(ui, ["Spain", "Italy"], ["France", "Malta"])
    if reward:
        ui.click("continue")
    ui.settle()
    moves, rect = len(table.match.history), ui.widget(f"card:{table.hand[0]}").rect
    at = ui.app.painter.px_point((rect.x + 30, rect.y + rect.h * height))
    for _ in range(2):
        ui.click_at(at)
        ui.frame(0.3)
    assert (len(table.match.history), table.lifted) == (moves, table.hand[0])
    for _ in range(2):
        ui.click_at(at)
        ui.frame(0.2)
    assert (len(table.match.history), table.lifted) == (moves + 1, None)


@pytest.mark.parametrize("key", ["card:", "deck"])
def test_a_click_does_not_fall_through_a_dialog_that_closes(ui, key):
    table = table_with(ui, ["Spain", "Italy"], ["France"])
    ui.settle()
    at = ui.point_on(next(other for other in ui.controls() if other.startswith(key)))
    ui.click("menu")
    ui.click("resume")
    ui.click_at(at)
    assert not table.match.history
    assert table.lifted is None


def test_another_card_takes_the_lifted_ones_place_and_escape_puts_it_down(ui):
    table = table_with(ui, ["Spain", "Italy", "Malta"], ["France"])
    for face in ("Italy", "Spain", "Malta"):
        ui.click(card_key(table, face))
        assert f"card:{table.lifted}" == card_key(table, face)
    ui.press(pygame.K_ESCAPE)
    assert (ui.scene, table.lifted, table.match.history) == (table, None, [])
    for key in (card_key(table, "Spain"), "menu", "resume", "play"):
        ui.click(key)
    assert engine(table.match).state.up == "Spain"


@pytest.mark.parametrize(("speed", "seconds"), [(1, 6), (4, 3)])
def test_the_bar_runs_until_a_computer_plays_over_a_card_that_a_human_could_question(ui, speed, seconds):
    ui.app.settings.change(computer_speed=speed)
    hands = ["Spain", "Italy"], ["France", "Malta"], ["Greece", "Norway"]
    table = table_with(ui, *hands, names=["Ada", "computer:expert", "Ben"])
    play_card(ui, card_key(table, "Spain"))
    ui.frame(seconds - 0.1)
    ui.click_at((5, 5))
    assert len(table.match.history) == 1
    assert prompt(ui).time_left == pytest.approx(0.1 / seconds)
    assert not ui.widget("question:2").disabled
    ui.frame(0.11)
    assert len(table.match.history) == 2


@pytest.mark.parametrize("key", [pygame.K_RIGHT, pygame.K_UP, pygame.K_TAB])
def test_the_first_arrow_or_tab_lands_in_the_hand_also_after_a_challenge(ui, key):
    table = table_with(ui, ["Italy", "Spain"], ["France", "Malta"])
    ui.press(key)
    assert table.focus == card_key(table, "Italy")
    assert "Enter lifts" in ui.texts()
    ui.press(pygame.K_RETURN)
    ui.frame(0.5)
    assert not table.match.history
    ui.press(pygame.K_RETURN)
    table.focus = "question:1"
    ui.press(pygame.K_RETURN)
    ui.settle()
    ui.press(pygame.K_RETURN)
    ui.press(key)
    assert table.focus == card_key(table, "France")


def test_the_bar_says_whose_hand_is_open_and_a_last_card_is_flagged(ui):
    table = table_with(ui, ["Spain", "Italy"], ["France", "Malta"])
    assert prompt(ui).headline == "Ada’s turn"
    assert "LAST CARD" not in ui.texts()
    play_card(ui, card_key(table, "Spain"))
    assert "Ben is next" in prompt(ui).advice
    assert "’s hand" not in ui.texts()
    assert ui.texts().count("LAST CARD") == 1


def test_the_viewer_names_the_top_card_opens_on_a_place_and_plays_it(ui):
    table = table_with(ui, [WILD, "Spain"], ["France"])
    ui.click("study")
    ui.press(pygame.K_ESCAPE)
    assert ui.scene is table
    ui.click("seat:1")
    assert "play" not in ui.controls()
    for key in ("close", "study", "yes"):
        ui.click(key)
    assert "The top card is Portugal." in ui.texts()
    ui.click("play")
    ui.click("yes")
    assert (ui.scene, engine(table.match).state.up) == (table, "Spain")


def test_the_picker_shows_the_hand_and_gives_the_super_wild_back(ui, monkeypatch):
    table = table_with(ui, [SUPER_WILD, "Italy", "Malta"], ["France"])
    play_card(ui, card_key(table, SUPER_WILD))
    ui.settle()
    assert isinstance(ui.scene, PlacePicker)
    drawn = set()
    monkeypatch.setattr(ui.scene._art, "draw", lambda face, *_, **__: drawn.add(face))
    ui.frame()
    assert drawn == {"Italy", "Malta"}
    ui.click("undo")
    assert not table.match.history
    play_card(ui, card_key(ui.scene, SUPER_WILD))
    ui.settle()
    ui.press(pygame.K_ESCAPE)
    assert not table.match.history


def test_undoing_the_reward_does_not_show_the_challenge_again(ui):
    match = questioned(ui, "Italy").match
    ui.click("continue")
    ui.settle()
    play_card(ui, card_key(ui.scene, "Norway"))
    ui.settle()
    ui.click("undo")
    ui.settle()
    assert len(match.history) == 2
    assert "undo" in ui.controls()


def test_a_covered_super_wild_still_says_what_it_named(ui):
    table = table_with(ui, [SUPER_WILD, "Italy"], ["France", "Malta"])
    play_card(ui, card_key(table, SUPER_WILD))
    ui.settle()
    ui.click("place:Austria")
    ui.click("name")
    play_card(ui, card_key(table, "France"))
    assert "on Austria" in ui.texts().split(" | ")


@pytest.mark.parametrize(
    ("face", "verdict", "right"), [("Spain", "Ada was right.", "Ada"), ("Italy", "Ada is caught", "Ben")]
)
def test_the_verdict_names_the_player_and_who_gets_the_reward(ui, face, verdict, right):
    questioned(ui, face)
    assert verdict in ui.texts()
    assert f"{right} may put one card under the deck." in ui.texts()


def test_escape_leads_from_the_rules_to_the_menu(ui):
    table_with(ui, ["Spain"], ["France"])
    ui.click("menu")
    ui.click("rules")
    assert "Hands are open" in ui.texts()
    ui.press(pygame.K_ESCAPE)
    assert isinstance(ui.scene, GameMenu)


def test_the_lesson_takes_the_bluff_that_it_describes_and_leads_to_a_game_with_fox(ui):
    ui.click("teach:worldwise")
    table, said = ui.scene, ""
    for tip, key in steps(ui):
        said += tip.text
        if "you can bluff" in tip.text:
            ui.frame(2)  # Fox's card may be questioned first.
            play_card(ui, card_key(table, "Sweden"))
            assert engine(table.match).state.up == "Sweden"
        else:
            ui.click(key)
    assert "you can bluff" in said
    assert "gold bar" not in said
    assert "In a Family game the backs stay hidden" in ui.texts()
    ui.click("play")
    assert [(seat.name, seat.character, seat.level) for seat in ui.scene.players.seats] == [
        ("Blue", "penguin", None),
        ("Fox", "fox", "novice"),
    ]


@pytest.mark.parametrize("game", ["worldwise", "wonders"])
def test_enter_follows_the_owls_arrow(ui, game):
    ui.click(f"teach:{game}")
    for tip, key in steps(ui):
        if tip.target.endswith(":") or not tip.takes_focus:
            ui.click(key)
            continue
        before = ui.scene, ui.texts()
        ui.press(pygame.K_RETURN)
        assert not ui.app.controls.refused
        assert (ui.scene, ui.texts()) != before or advice(ui)[1] != key


def test_continue_names_its_game_and_quit_stays_where_it_was(ui):
    place = ui.widget("quit").rect
    for key in ("worldwise", "start", "menu", "leave"):
        ui.click(key)
    assert ui.widget("continue").text == "Continue WorldWise: Red and Blue"
    assert ui.widget("quit").rect == place


def test_left_and_right_keep_to_their_row(ui):
    ui.click("worldwise")
    ui.click("house_rules")
    less, more = (key for key in ui.controls() if key.startswith("hand"))
    ui.scene.focus = less
    ui.press(pygame.K_RIGHT)
    assert ui.scene.focus == more


def test_a_game_that_hides_the_backs_has_no_button_for_them(ui):
    table_with(ui, ["Spain", "Italy"], ["France"], rules=FAMILY_RULES)
    ui.click("study")
    assert "play" in ui.controls()
    assert "backs" not in ui.texts()


def test_the_map_says_why_it_lacks_the_top_card(ui):
    table = table_with(ui, ["Spain", "Malta"], ["France", "Norway"], rules=FAMILY_RULES)
    play_card(ui, card_key(table, "Spain"))
    assert "shows on the map once nobody can question it" in ui.texts()
