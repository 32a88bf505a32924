import shutil

import pygame
import pytest

from tests.matches.tables import (
    card_of,
    engine,
    posed,
    reply,
)
from tests.ui.learner import advice, by_keyboard, steps
from worldwise_wonders import paths
from worldwise_wonders.content.decks.deck_files import DECK_FILE
from worldwise_wonders.content.world.board import BOARD_FILE, BUNDLED
from worldwise_wonders.matches.actions import SCREEN
from worldwise_wonders.matches.worldwise.journey import Way
from worldwise_wonders.rules.wonders import events as said
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.worldwise.actions import Play
from worldwise_wonders.rules.worldwise.events import Questioned
from worldwise_wonders.ui.menus.title import Title
from worldwise_wonders.ui.table.lesson_end import LessonEnd
from worldwise_wonders.ui.table.setup_page import SetupPage
from worldwise_wonders.ui.wonders.question_card import QuestionCard
from worldwise_wonders.ui.worldwise.challenge import Challenge

both_games = pytest.mark.parametrize("game", ["worldwise", "wonders"])


def begin(ui, game):
    ui.click(f"teach:{game}")
    return ui.scene.match


def follow(ui, until=None):
    for _, key in steps(ui):
        if key == until:
            return
        ui.click(key)
    assert until is None


def events_of(match):
    return [event for step in match.history for event in step.events]


def test_the_worldwise_lesson_has_a_bluff_a_catch_and_a_wrong_doubt_and_what_it_says_is_true(ui):
    match = begin(ui, "worldwise")
    follow(ui)
    assert list(engine(match).outcome.winners) == [0]
    assert [(leg.way, leg.face) for leg in match.journey() if leg.way in (Way.BLUFF, Way.CAUGHT)] == [
        (Way.BLUFF, "Sweden"),
        (Way.CAUGHT, "Greece"),
    ]
    doubts = [
        (event.questioner, event.was_bluff) for event in events_of(match) if isinstance(event, Questioned)
    ]
    assert doubts == [(0, True), (1, False)]
    for up in ("Austria", "Germany"):
        assert match.deck.graph[up].isdisjoint({"Sweden", "Estonia", "Ireland"})
    ui.click("review")
    ui.click("tab:bluffs")
    assert "Explorer got away with it!" in ui.texts()


def test_the_wonders_lesson_meets_every_part_of_the_game_and_its_hints_fit_the_cards(ui):
    match = begin(ui, "wonders")
    hints = {}
    for tip, key in steps(ui):
        if isinstance(ui.scene, QuestionCard) and ui.scene.answering and reply(match) is None:
            hints[posed(match).answer] = tip.text
        ui.click(key)
    clues = {"Italy": "pizza", "Bells": "ding", "A square": "Asia", "China": "Pandas", "Lion": "joker"}
    clues |= {"Australia": "kangaroos", "France": "Paris"}
    assert hints.keys() == clues.keys()
    assert all(clues[answer] in hint for answer, hint in hints.items())
    events = events_of(match)
    assert {said.Spun, said.Flew, said.Rolled} <= set(map(type, events))
    assert {e.question.kind for e in events if isinstance(e, said.Asked)} == set(Kind) - {Kind.THIRD}
    ui.click("play")
    assert isinstance(ui.scene, SetupPage)


@both_games
def test_a_lesson_by_keyboard_alone(ui, game):
    by_keyboard(ui, f"teach:{game}")
    for _, key in steps(ui):
        by_keyboard(ui, key)
    by_keyboard(ui, "title")
    assert isinstance(ui.scene, Title)


@both_games
def test_a_lesson_reads_no_rebuilt_deck_or_routes_and_writes_nothing(ui, game, home):
    """A rebuilt board's countries and relief are still drawn, so those files are left sound here."""
    shutil.copytree(paths.MAPS / "decks" / "europe", home / "decks" / "europe")
    deck = home / "decks" / "europe" / DECK_FILE
    deck.write_text(deck.read_text(encoding="utf-8").replace("Spain", "Castile"), encoding="utf-8")
    shutil.copytree(BUNDLED, home / "board")
    (home / "board" / BOARD_FILE).write_text("damaged")
    before = set(home.rglob("*"))
    begin(ui, game)
    follow(ui)
    ui.click("title")
    ui.app.autosave.put_away()
    assert {
        path for path in set(home.rglob("*")) - before if "cache" not in path.relative_to(home).parts
    } == set()


@both_games
def test_no_wrong_click_undo_menu_or_resize_leaves_the_script(ui, game):
    match = begin(ui, game)
    table, met = ui.scene, set()
    for _, key in steps(ui):
        if key not in met:
            met.add(key)
            moves, screen = len(match.history), ui.scene
            for widget in ui.app.widgets():
                if widget.disabled and screen is table:
                    ui.post(pygame.MOUSEBUTTONDOWN, pos=(at := ui.point_on(widget.key)), button=1)
                    ui.post(pygame.MOUSEBUTTONUP, pos=at, button=1)
            ui.press(pygame.K_u)
            if "menu" in ui.controls():
                ui.click("menu")
                assert ui.widget("players").disabled
                ui.click("resume")
            ui.click("coach:stop")
            ui.click("no")
            if size := {6: (1100, 900), 9: (1024, 640)}.get(len(met)):
                ui.resize(size)
            assert (len(match.history), ui.scene, advice(ui)[1]) == (moves, screen, key)
        ui.click(key)
    assert isinstance(ui.scene, LessonEnd)


def test_a_missed_question_is_asked_again_with_its_answer_pointed_at(ui):
    match = begin(ui, "wonders")
    for _, key in steps(ui):
        if key.startswith("choice:"):
            break
        ui.click(key)
    ui.click(f"choice:{(posed(match).right_choice + 1) % 4}")
    ui.click("continue")
    assert engine(match).state.players[0].pieces == []
    assert advice(ui)[0].target == key
    follow(ui, until="aloud")
    ui.type("lion")
    ui.press(pygame.K_RETURN)
    assert reply(match).right


def test_the_wonders_lesson_tells_of_the_second_card_and_ends_on_an_open_question(ui):
    match = begin(ui, "wonders")
    told = ""
    for tip, key in steps(ui):
        told += tip.text
        if key == "aloud" and posed(match).answer == "France":
            break
        ui.click(key)
    assert "second card" in told
    assert {"answer", "map"} <= set(ui.controls())
    for country, pieces in (("Spain", 3), ("France", 4)):
        ui.type(country)
        ui.press(pygame.K_RETURN)
        ui.click("continue")
        ui.settle()
        assert len(engine(match).state.players[0].pieces) == pieces
    assert isinstance(ui.scene, LessonEnd)


def test_a_lone_human_is_not_invited_to_question_their_own_play(ui):
    match = begin(ui, "worldwise")
    for _, key in steps(ui):
        ui.click(key)
        if (play := engine(match).state.open_play) and play.seat == 0:
            for seconds in (0, 2):
                ui.frame(seconds)
                assert "question" not in match.prompt(SCREEN).advice.lower()


def test_a_look_at_any_card_of_the_hand_shows_the_one_to_be_studied(ui):
    match = begin(ui, "worldwise")
    follow(ui, until="study")
    ui.click(f"card:{card_of(match, 'Sweden')}", button=3)
    assert ui.scene.card == card_of(match, "Italy")
    assert match.script.step.action == Play(card_of(match, "Italy"))


def test_only_the_place_that_the_owl_asks_for_can_be_named(ui):
    match = begin(ui, "worldwise")
    follow(ui, until="place:Baltic Sea")
    ui.click("search")
    ui.type("Spain")
    ui.press(pygame.K_RETURN)
    ui.click("name")
    assert advice(ui)[1] == "search"
    ui.click("search")
    ui.press(pygame.K_a, pygame.KMOD_CTRL)
    ui.type("baltic")
    ui.press(pygame.K_RETURN)
    assert engine(match).state.up == "Baltic Sea"


@both_games
@pytest.mark.parametrize("way_out", [("coach:stop", "yes"), ("menu", "leave")])
def test_a_lesson_can_be_left(ui, game, way_out):
    begin(ui, game)
    for key in way_out:
        ui.click(key)
    assert isinstance(ui.scene, Title)
    assert "continue" not in ui.controls()


def test_a_dialog_under_the_owl_lets_go_of_its_pictures(ui):
    begin(ui, "worldwise")
    for _, key in steps(ui):
        dialog = ui.scene
        ui.click(key)
        if isinstance(dialog, Challenge) and ui.scene is not dialog:
            break
    assert isinstance(dialog, Challenge) and (dialog, "map") not in ui.app.pictures._requests


@both_games
def test_a_lesson_hides_what_it_never_uses(ui, game):
    begin(ui, game)
    assert {"speed", "sort", "log", "undo"}.isdisjoint(ui.controls())
    assert "deck runs out" not in ui.texts()


def test_the_lesson_names_its_super_wild_without_a_map_as_family_does(ui):
    begin(ui, "worldwise")
    follow(ui, until="name")
    assert "own:Estonia" in ui.controls()
    assert "map" not in ui.controls()
