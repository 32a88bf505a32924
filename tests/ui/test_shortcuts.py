import pygame
import pytest
from pygame import KMOD_CAPS, KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_NUM

from tests.matches.tables import engine
from tests.ui.wonders.tables import asking
from tests.ui.worldwise.tables import card_key, table_with
from worldwise_wonders.rules.wonders.options import Answers
from worldwise_wonders.ui.worldwise.card_viewer import CardViewer

HELD = [KMOD_LCTRL, pygame.KMOD_RCTRL, KMOD_LGUI, KMOD_LALT, pygame.KMOD_RALT, KMOD_LCTRL | KMOD_LSHIFT]


def test_control_click_turns_a_card_over_and_does_not_play_it(ui):
    table = table_with(ui, ["Spain", "Italy"], ["France"])
    ui.settle()
    pygame.key.set_mods(KMOD_LCTRL)
    try:
        ui.click(card_key(table, "Spain"))
    finally:
        pygame.key.set_mods(0)
    assert engine(table.match).state.up == "Portugal"
    ui.click("yes")
    assert isinstance(ui.scene, CardViewer)


@pytest.mark.parametrize("allowed", [0, KMOD_LSHIFT, KMOD_CAPS | KMOD_NUM])
def test_ctrl_p_does_not_pass(ui, allowed):
    game = engine(table_with(ui, ["Spain", "Italy"], ["France"]).match)
    ui.press(pygame.K_d, allowed)
    ui.settle()
    for mod in HELD:
        ui.press(pygame.K_p, mod)
    assert game.actor == 0
    ui.press(pygame.K_p, allowed)
    assert game.actor == 1


def test_command_w_marks_no_answer(ui):
    asking(ui, "uluru", answers=Answers.SPOKEN)
    ui.click("continue")
    ui.settle()
    ui.press(pygame.K_w, KMOD_LGUI)
    assert "mark:False" in ui.controls()
    ui.press(pygame.K_w)
    assert "mark:False" not in ui.controls()


def test_no_key_acts_at_the_table_while_a_modifier_is_held(ui):
    table = table_with(ui, ["Spain", "Italy"], ["France"])
    ui.settle()
    ui.press(pygame.K_TAB)
    before = table.focus, [list(hand) for hand in engine(table.match).state.hands]
    keys = [*b"dpstu1 \t\x1b", pygame.K_RIGHT, pygame.K_DOWN]
    for key, mod in [*((key, mod) for key in keys for mod in HELD), (pygame.K_RETURN, KMOD_LCTRL)]:
        ui.press(key, mod)
        assert ui.scene is table
        assert (table.focus, engine(table.match).state.hands) == before


def test_a_map_takes_shift_for_plus_but_leaves_ctrl_alone(ui):
    asking(ui, "uluru")
    ui.settle()
    ui.scene.focus = "map"
    map_view = ui.widget("map").on_key.__self__
    scale = map_view.view.scale
    ui.press(pygame.K_EQUALS, KMOD_LCTRL)
    assert map_view.view.scale == scale
    ui.press(pygame.K_EQUALS, KMOD_LSHIFT)
    assert map_view.view.scale > scale
