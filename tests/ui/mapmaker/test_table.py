"""Mapmaker in the window, by mouse and by keyboard."""

import pygame
import pytest
from typer.testing import CliRunner

from tests.geodata.user_maps import squares, write_map
from tests.matches.maps import best_claim, claim, mapmaker
from worldwise_wonders import cli
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.storage.settings import load_settings
from worldwise_wonders.ui.mapmaker.panels import SeatPanel
from worldwise_wonders.ui.mapmaker.result import FinishedMap
from worldwise_wonders.ui.shell.routes import ToTable


def draw(ui, seconds=0.0):
    for step in (seconds, 0, 0, 0):
        ui.frame(step)
        ui.app.pictures.finish()


def at_table(ui, match):
    ui.app.go(ToTable(match))
    draw(ui)
    draw(ui, 0.9)
    return ui.scene


def click(ui, *keys):
    for key in keys:
        ui.click(key)
        draw(ui)


def shown_scores(ui):
    return [it.score for it in ui.app.widgets() if isinstance(it, SeatPanel)]


def test_the_card_lands_and_then_each_border_scores_in_turn(ui):
    table = at_table(ui, mapmaker("Ada"))
    click(ui, "card:Germany", "place:France", "place:Poland", "place:Italy", "finish")
    seen = []
    while table.landing:
        state = "place:Germany" in ui.controls(), *shown_scores(ui)
        seen += [state] * (state not in seen[-1:])
        draw(ui, 0.1)
    assert seen == [(False, 0), (True, 0), (True, 1), (True, 2), (True, 1)]
    assert "Austria | " in ui.texts() + " | " and "A missed border" in ui.texts()
    assert "Ada: +1" in table.log[-1].text


def test_the_next_card_can_be_taken_while_the_last_one_lands(ui):
    table = at_table(ui, mapmaker("Ada"))
    click(ui, "card:Germany", "place:France", "finish", "card:Spain")
    assert table.landing is None and shown_scores(ui) == [1] and "place:Germany" in ui.controls()


@pytest.mark.parametrize(("child", "differs"), [(None, False), (0, True)])
def test_only_a_child_is_shown_where_a_card_goes(ui, child, differs):
    table, pictures = at_table(ui, mapmaker("Ada", "Ben", child=child)), []
    for card in ("Iceland", "Greece"):
        click(ui, f"card:{card}")
        ui.settle()
        painter = ui.app.painter
        pictures.append(
            pygame.image.tobytes(
                painter.compositor.screen.subsurface(painter.px_rect(table.sheet.rect)), "RGB"
            )
        )
    assert (pictures[0] != pictures[1]) == differs


def test_a_tiny_place_is_marked_by_its_dot_or_its_name_also_when_zoomed(ui):
    placed = ["Italy", "Vatican City", "San Marino", "Monaco", "Malta", "France"]
    table = at_table(ui, match := mapmaker("Ada", placed=placed, row=["Spain", "Greece"]))
    click(ui, "card:Spain", "place:San Marino")
    tag = table.sheet.sheet.finder.labels["Vatican City"].centre
    ui.frame(0.5)
    ui.click_at(ui.app.painter.px_point(table.sheet.on_screen(tag)))
    ui.hover("place:Monaco")
    ui.post(pygame.MOUSEWHEEL, y=3)
    draw(ui, 0.5)
    click(ui, "place:Monaco")
    assert table.sheet.view.scale > 2 and match.view(SCREEN).marks == ("San Marino", "Vatican City", "Monaco")


def test_a_call_is_one_click_and_a_later_player_can_speak_up_with_one_key(ui):
    table = at_table(ui, match := claim(mapmaker("Ada", "Ben", "Cy", "Di"), "Germany", "France"))
    click(ui, "place:France")
    assert match.view(SCREEN).calls == () and "already" in ui.app.notices.waiting[0]
    ui.press(pygame.K_3)
    click(ui, "place:Poland")
    assert match.view(SCREEN).calls == ((2, "Poland"),) and not ui.app.notices.waiting
    ui.frame(0.6)
    ui.press(pygame.K_RETURN)
    assert table.landing and match.view(SCREEN).scores == (1, 0, 1, 0)


def test_a_second_enter_after_done_takes_nobodys_call(ui):
    at_table(ui, match := mapmaker("Ada", "Ben"))
    click(ui, "card:Germany")
    ui.frame(0.6)
    for _ in range(2):
        ui.press(pygame.K_RETURN)
    assert match.view(SCREEN).deciding == (1,)


@pytest.mark.parametrize(("how", "key"), [("click", "zoom:+"), ("hover", "place:Poland")])
def test_the_time_to_call_waits_for_one_who_searches_the_map(ui, how, key):
    at_table(ui, match := claim(mapmaker("Ada", "Ben"), "Germany"))
    draw(ui, 8)
    getattr(ui, how)(key)
    draw(ui)
    draw(ui, 8)
    assert not match.turns
    draw(ui, 8)
    assert match.turns


def test_a_turn_by_keyboard(ui):
    at_table(ui, match := mapmaker("Ada"))
    for key in (pygame.K_RIGHT, pygame.K_RETURN):
        ui.press(key)
    draw(ui, 0.6)
    while ui.scene.focus != "place:Poland":
        ui.press(pygame.K_TAB)
    for key in (pygame.K_RETURN, pygame.K_d):
        ui.press(key)
    assert match.view(SCREEN).scores == (1,)


def test_enter_passes_a_call_even_after_the_keyboard_was_on_the_map(ui):
    at_table(ui, match := mapmaker("Ada", "Ben"))
    for key in (pygame.K_RIGHT, pygame.K_RETURN, pygame.K_d, pygame.K_RETURN):
        ui.press(key)
        draw(ui, 0.6)
    assert match.turns and match.view(SCREEN).scores == (0, 0)


def test_a_double_click_marks_and_a_later_click_rubs_out(ui):
    at_table(ui, match := mapmaker("Ada"))
    click(ui, "card:Germany", "place:France")
    spot = ui.app.painter.px_point(ui.widget("place:Poland").rect.center)
    for pause, marks in ((0.5, 2), (0.1, 2), (0.5, 1)):
        ui.frame(pause)
        ui.click_at(spot)
        assert len(match.view(SCREEN).marks) == marks


def test_a_ruling_stays_long_enough_to_be_read(ui):
    seconds = []
    for mark in ("Italy", "Mediterranean Sea"):
        table = at_table(ui, mapmaker("Ada"))
        click(ui, "card:Croatia", f"place:{mark}", "finish")
        began = ui.app.clock.now
        while table.landing:
            draw(ui, 0.2)
        seconds.append(ui.app.clock.now - began)
    assert seconds[1] > seconds[0] + 2


def test_the_voice_says_little_of_a_perfect_turn(ui):
    table = at_table(ui, mapmaker("Ada"))
    click(ui, "card:Vatican City", "place:Italy", "finish")
    while not table.landing.is_told:
        draw(ui, 0.1)
    assert table.own_speech() == "1 point"


def test_todays_map_offers_no_region(ui):
    ui.app.settings.change(deck="world")
    click(ui, "mapmaker")
    assert "region" in ui.controls()
    click(ui, "preset:today")
    assert "region" not in ui.controls()


def test_a_game_alone_ends_on_the_finished_map_and_set_up_then_knows_the_best(ui):
    ui.app.settings.change(reduced_motion=True)
    click(ui, "mapmaker", "remove:1", "name:0")
    ui.type("Ada")
    click(ui, "house_rules", "length:short", "done", "start")
    match = ui.app.autosave.match
    for _ in range(8):
        ui.settle()
        card, *marks = best_claim(match)
        click(ui, f"card:{card}", *(f"place:{it}" for it in marks), "finish")
    ui.settle()
    (score,) = match.view(SCREEN).scores
    assert isinstance(ui.scene, FinishedMap) and ui.scene.sheet.is_ready and ui.scene.sheet.inking.finished
    assert f"{score} points | A new best score!" in ui.texts()
    assert match.par() > 0 and f"An expert computer gets {match.par()} points." in ui.texts()
    click(ui, "title", "mapmaker")
    assert f"8 turns each. Your best is {score} points." in ui.texts() and "continue" not in ui.controls()
    assert load_settings().games["mapmaker"]["length"] == "short"


def test_set_up_offers_only_the_seats_that_a_small_deck_has_cards_for(ui, tmp_path):
    plan = write_map(tmp_path / "plan.shp", squares("ABCDEFGHI"))
    assert CliRunner().invoke(cli.app, ["new-deck", str(plan), "--name", "Farm"]).exit_code == 0
    click(ui, "mapmaker", "add", "add", "start")
    ui.show(None)
    ui.app.settings.change(deck="farm")
    click(ui, "mapmaker")
    assert "only 3 players" in ui.widget("start").disabled
    click(ui, "remove:3")
    assert "add" not in ui.controls()
    click(ui, "start")
    ui.settle()
    assert len([key for key in ui.controls() if key.startswith("place:")]) == 2


def test_the_review_opens_on_what_went_wrong(ui):
    match = claim(claim(mapmaker("Ada"), "Vatican City", "Italy"), "Croatia", "Mediterranean Sea")
    at_table(ui, match)
    click(ui, "menu", "end", "yes", "review")
    ui.settle()
    assert "part of the Mediterranean Sea" in ui.texts() and "entry:1" not in ui.controls()
    click(ui, "slips:False")
    ui.settle()
    assert "entry:1" in ui.controls() and "place:Croatia" not in ui.controls()


def test_the_lesson_can_be_played_by_following_the_owl_and_its_words_are_true(ui):
    click(ui, "teach:mapmaker")
    match = ui.scene.match
    for _ in range(60):
        ui.settle()
        if "play" not in ui.controls():
            ui.press(pygame.K_RETURN)
    found = [[(it.place, it.verdict.name) for it in turn.findings] for turn in match.turns]
    assert found == [
        [("Portugal", "RIGHT"), ("France", "RIGHT")],
        [("France", "RIGHT"), ("Poland", "RIGHT")],
        [("Norway", "RIGHT"), ("Poland", "WRONG")],
        [("France", "RIGHT"), ("Germany", "RIGHT"), ("Italy", "RIGHT")],
    ]
    assert match.winners == (0,) and "You win!" in ui.texts()


def test_the_lesson_takes_right_marks_in_any_order(ui):
    click(ui, "teach:mapmaker")
    ui.settle()
    for key in ("card:Spain", "place:France", "place:Portugal"):
        click(ui, key)
        ui.settle()
    assert ui.scene.view.marks == ("France", "Portugal") and ui.scene.match.script.step.target == "finish"


@pytest.mark.parametrize("hurried", [False, True])
def test_a_computer_takes_its_turn_with_no_touch_of_the_mouse(ui, hurried):
    at_table(ui, match := mapmaker("Ada", "computer"))
    click(ui, "card:Germany", *(f"place:{it}" for it in ("France", "Poland", "Austria")), "finish")
    for _ in range(600):
        ui.app.pictures.finish()
        if not (ui.app.moving or pygame.event.peek()):
            break  # The real window now sleeps.
        if hurried:
            ui.app.clock.skip()
        ui.frame(0.3)
    assert match.view(SCREEN).asked == 0 and len(match.turns) > 1
