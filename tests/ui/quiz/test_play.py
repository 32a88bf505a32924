import csv
import json

import pygame
import pytest

from tests.matches.quizzes import asked, attempt, finished, new_quiz
from tests.matches.tables import engine, force
from tests.ui.learning.people import give_profile, grasps, stored
from tests.ui.quiz.quizzing import answer, click_place, pixel_of, play_out, start, wait_for_map
from tests.ui.test_one_device import tab_to, tap
from worldwise_wonders.content.quiz.question import DECK_TOPICS
from worldwise_wonders.matches.actions import SCREEN, EndEarly
from worldwise_wonders.rules.quiz.moves import Answer
from worldwise_wonders.rules.quiz.state import Reply
from worldwise_wonders.storage.results import list_results, results_folder, store_result
from worldwise_wonders.storage.saves import read_save, saves_folder
from worldwise_wonders.ui.quiz.result_page import QuizResultPage


def show(ui, match):
    ui.open_table(ui.table(match))
    ui.frame(1)
    return match


@pytest.mark.parametrize("topic", DECK_TOPICS)
def test_each_topic_is_played_from_the_title_to_its_results(ui, topic):
    give_profile(ui, "Ada")
    for key in ("quiz", "name:0"):
        ui.click(key)
    ui.press(pygame.K_a, pygame.KMOD_CTRL)
    ui.type("Ada")
    for key in (f"topic:{topic}", "house_rules", "count:5", "done"):
        ui.click(key)
    start(ui)
    play_out(ui, lambda view: view.round != 1)
    assert "4 of 5 right" in ui.texts()
    assert "A personal best for Ada" in ui.texts()
    assert len(grasps(ui)) == 5
    assert (len(list_results(pytest.fail)), list(saves_folder().glob("*.json"))) == (1, [])


@pytest.mark.parametrize("use", [tab_to, tap])
def test_a_whole_quiz_with_only_a_keyboard_or_only_taps(ui, use):
    for key in ("quiz", "topic:capitals", "add", "house_rules", "count:5", "done", "start"):
        ui.settle()
        use(ui, key)
    while not isinstance(ui.scene, QuizResultPage):
        ui.settle()
        question = asked(ui.scene.match)
        right = question.choices.index(question.answers[0])
        use(ui, "continue" if ui.scene.view.solution else f"choice:{right}")
    assert "share the win" in ui.texts()


def test_q3_nobody_wins_with_no_points(ui):
    show(ui, new_quiz(count=1))
    play_out(ui, lambda view: False)
    assert ui.scene.headline == "Well played!"


def test_a_place_is_found_with_the_arrow_keys(ui):
    match = show(ui, new_quiz("find", ["Ada"], count=1, seas=False, seed=3))
    wait_for_map(ui)
    chart = ui.scene.stage.map
    ui.press(pygame.K_LEFT)
    for _ in range(80):
        ui.settle()
        if chart._pointed() == asked(match).subject:
            break
        x, y = pixel_of(ui, asked(match).subject) - chart._pointer_on_screen() * ui.app.painter.scale
        across, down = (pygame.K_LEFT, pygame.K_RIGHT)[x > 0], (pygame.K_UP, pygame.K_DOWN)[y > 0]
        ui.press(across if abs(x) > abs(y) else down)
    ui.press(pygame.K_RETURN)
    assert ui.scene.view.scores == (1,)


def test_q5_wrong_clicks_are_named_and_a_found_place_goes_on_by_itself(ui):
    show(ui, new_quiz("find", ["Ada"]))
    click_place(ui, "Vatican City")
    assert "That is Vatican City. 2 more tries." in ui.texts()
    answer(ui)
    assert "Found it!" in ui.texts()
    ui.frame(2)
    wait_for_map(ui)
    ui.press(pygame.K_RETURN)
    assert (ui.scene.view.round, ui.scene.view.misses) == (1, ()), "a late Enter picks nothing"


def test_q2_the_place_that_was_just_clicked_is_not_lit_for_the_next_player(ui):
    show(ui, new_quiz("find"))

    def colour_under(place):
        x, y = pixel_of(ui, place)
        ui.post(pygame.MOUSEMOTION, pos=(x + 2, y + 2))
        ui.settle()
        return ui.app.painter.compositor.screen.get_at((x, y))

    wait_for_map(ui)
    lit = colour_under("Spain")
    click_place(ui, "Spain")
    assert colour_under("Spain") != lit
    assert colour_under("Poland") == colour_under("Spain") == lit


def test_q2_the_screen_is_the_same_whatever_the_last_player_chose(ui):
    pictures = []
    for index in range(2):
        show(ui, new_quiz("name"))
        wait_for_map(ui)
        ui.click(f"choice:{index}")
        ui.settle()
        pictures.append(pygame.image.tobytes(ui.app.painter.compositor.screen, "RGB"))
    assert pictures[0] == pictures[1]


def test_a_double_press_does_not_answer_for_the_next_player(ui):
    show(ui, new_quiz("flags"))
    ui.press(pygame.K_1)
    ui.press(pygame.K_1)
    assert ui.scene.view.answered == (True, False)


def test_the_time_limit_stands_still_in_the_menu(ui):
    match = show(ui, new_quiz("flags", seconds=10))
    ui.press(pygame.K_ESCAPE)
    ui.frame(60)
    ui.press(pygame.K_ESCAPE)
    ui.frame(1)
    assert ui.scene.view.answered == (False, False)
    ui.frame(10)
    assert engine(match).state.rounds[0].replies[0].late


def test_every_answer_is_saved_and_the_quiz_is_continued(ui):
    match = show(ui, new_quiz("flags"))
    for count in (1, 2):
        answer(ui)
        match.slot.wait()
        assert len(read_save(match.slot.path).actions) == count
    view = ui.scene.view
    ui.app.autosave.put_away()
    ui.show(None)
    ui.click("continue")
    assert ui.scene.match is not match
    assert ui.scene.view == view


def test_a_quiz_whose_results_cannot_be_kept_stays_among_the_saves(ui, home):
    show(ui, new_quiz("flags", count=1))
    home.mkdir(exist_ok=True)
    results_folder().write_text("in the way")
    play_out(ui)
    assert "could not be kept" in ui.texts()
    assert len(list(saves_folder().glob("*.json"))) == 1


def test_kept_results_are_opened_exported_asked_again_and_deleted(ui, shown_folders):
    match = show(ui, new_quiz("flags"))
    play_out(ui, lambda view: view.round != 2 or view.actor)
    assert "Ben wins!" in ui.texts()
    for key in ("back", "results:quiz", "open:0", "export", "open"):
        ui.click(key)
    (exported,) = shown_folders
    rows = list(csv.reader(exported.read_text(encoding="utf-8-sig").splitlines()))
    assert [row[:3] for row in rows[1:3]] == [["Ada", "", "2"], ["Ben", "", "3"]]
    for key in ("done", "misses"):
        ui.click(key)
    assert [it.subject for it in ui.scene.match.quiz.questions] == [match.quiz.questions[2].subject]
    play_out(ui)
    assert ui.widget("misses").disabled
    for key in ("back", "results:quiz", "delete:1", "yes"):
        ui.click(key)
    assert [it.of_misses for it in list_results(pytest.fail).values()] == [True]
    assert len(stored(ui).named("Ada").memories) == 3


def test_results_of_a_later_version_are_named_and_set_aside(ui):
    results_folder().mkdir(parents=True)
    (results_folder() / "later.json").write_text(json.dumps({"format": 99}))
    ui.click("results:quiz")
    assert "newer version" in ui.texts()
    assert len(list(results_folder().glob("set-aside/later.format-99*"))) == 1


def test_the_mark_book_has_each_persons_marks_in_every_quiz(ui, shown_folders):
    teams = new_quiz(names=["Red", "Blue"], teams=[("Çelik", "Ada", "Bo", "Zed"), ("Young",)])
    store_result(finished(teams, lambda seat, number: number > 0).record())
    early = new_quiz("flags", ["Ada"])
    early.submit(0, attempt(early))
    early.submit(SCREEN, EndEarly())
    store_result(early.record())
    ui.click("results:quiz")
    assert "Ended after 1 of 3" in ui.texts()
    for key in ("export", "open"):
        ui.click(key)
    assert shown_folders[0].read_text(encoding="utf-8-sig").splitlines()[1:] == [
        "Ada,2,2,100,1,1,1,1",
        "Bo,1,1,100,1,1,,",
        "Çelik,0,1,0,0,1,,",
        "Young,2,3,67,2,3,,",
        "Zed,0,0,,,,,",
    ]


def test_frames_go_on_when_the_map_comes_so_that_a_computer_takes_its_turn(ui):
    match = show(ui, new_quiz("name", ["computer", "Ada"]))
    while not ui.scene.stage.is_ready(ui.scene.view):
        ui.app.pictures.finish()
        ui.frame(1)
    assert (ui.app.moving, match.history) == (True, [])
    ui.settle()
    assert ui.scene.view.answered == (True, False)


def moods(ui):
    return {seat: mood for seat, (mood, _) in ui.scene._moods.items()}


@pytest.mark.parametrize(
    ("ages", "sound", "groans"),
    [
        (["child"], "card", {}),
        (["adult"], "wrong", {0: "groan"}),
        (["child", "adult"], "wrong", {1: "groan"}),
    ],
)
def test_a_childs_miss_gets_no_groan_and_no_buzzer(ui, monkeypatch, ages, sound, groans):
    match, sounds = show(ui, new_quiz(names=["Ada", "Ben"][: len(ages)], ages=ages)), []
    monkeypatch.setattr(ui.app.sounds, "play", sounds.append)
    while not match.view(SCREEN).solution:
        answer(ui, right=False)
    assert (sounds[-1], moods(ui)) == (sound, groans)


@pytest.mark.parametrize(("age", "sound"), [("child", "card"), ("adult", "wrong")])
def test_a_childs_first_try_on_the_map_gets_no_buzzer(ui, monkeypatch, age, sound):
    match, sounds = show(ui, new_quiz("find", ["Ada"], ages=[age])), []
    monkeypatch.setattr(ui.app.sounds, "play", sounds.append)
    answer(ui, right=False)
    assert (len(match.view(SCREEN).misses), sounds) == (1, [sound])


def test_a_player_who_was_not_asked_does_not_groan(ui):
    match = show(ui, new_quiz())
    answer(ui)
    force(match, Answer(1, Reply(absent=True)))
    ui.frame(1)
    assert match.view(SCREEN).solution and moods(ui) == {0: "cheer"}
