"""A teacher's own quiz, a class list, and printing."""

import threading

import pygame
import pytest

from tests.art.printing import sheets
from tests.content.sample_sheet import CLEAN
from tests.ui.learning.people import stored
from tests.ui.quiz.quizzing import play_out, start
from worldwise_wonders.ui.quiz.own_page import OwnQuizPage
from worldwise_wonders.ui.shell.routes import PrintJob, ToPrint
from worldwise_wonders.ui.wonders.pack_page import PackPage

WEEK = "Question,Answer\nWhere is Porto?,Portugal\nA bend in a river?,Meander\nThe Nile flows north.,TRUE\n"


def drop(ui, path, text=None):
    if text:
        path.write_text(text, encoding="utf-8")
    ui.app.open_dropped([path])
    ui.settle()


@pytest.fixture
def copy(monkeypatch):
    return lambda text: monkeypatch.setattr(pygame.scrap, "get_text", lambda: text)


def test_a_dropped_file_leads_to_the_game_that_it_suits(ui, tmp_path):
    drop(ui, CLEAN)
    assert isinstance(ui.scene, PackPage)
    drop(ui, tmp_path / "Week 1.csv", WEEK)
    assert isinstance(ui.scene, OwnQuizPage)
    assert "3 questions, with no problems" in ui.texts()
    assert "Meander" not in ui.texts(), "the class may be watching"
    ui.click("done")
    start(ui)
    assert ui.scene.view.on_map
    play_out(ui)
    assert "3 of 3 right" in ui.texts()


def test_a_fault_is_named_and_the_mended_file_is_read_again(ui, tmp_path):
    drop(ui, tmp_path / "week.csv", WEEK + "No answer?,")
    assert "row 5, column B | Has no right answer" in ui.texts()
    assert ui.widget("print").disabled
    (tmp_path / "week.csv").write_text(WEEK + "An answer?,Here")
    ui.click("again")
    ui.settle()
    assert "4 questions, with no problems" in ui.texts()


def test_a_pasted_quizlet_set_and_a_new_sheet_are_kept_as_files(ui, copy, home):
    copy("meander\ta bend in a river\ntor\ta rock on a hill")
    for key in ("quiz", "topic:own", "paste"):
        ui.click(key)
    ui.settle()
    assert "2 questions, with no problems" in ui.texts()
    for key in ("new", "done"):
        ui.click(key)
    ui.settle()
    assert "with no problems" in ui.texts()
    assert sorted(path.name for path in (home / "quizzes").iterdir()) == ["My quiz.csv", "Pasted quiz.txt"]


def test_a_missed_question_of_ones_own_is_practised_after_its_file_has_gone(ui, tmp_path):
    drop(ui, tmp_path / "week.csv", WEEK)
    for key in ("done", "name:0"):
        ui.click(key)
    ui.press(pygame.K_a, pygame.KMOD_CTRL)
    ui.type("Ada")
    start(ui)
    play_out(ui, lambda view: "bend" not in view.posed.text)
    (tmp_path / "week.csv").unlink()
    stored(ui)
    ui.time += 3600
    for key in ("back", "explore", "practice", "pick:Ada"):
        ui.click(key)
    assert "A bend in a river?" in [it.text for it in ui.scene.match.quiz.questions]


def test_a_pasted_class_plays_in_teams_and_each_answer_reaches_its_pupil(ui, copy):
    pupils = [f"Pupil {letter}" for letter in "ABCDEFGHI"]
    copy("\n".join(pupils))
    for key in ("quiz", "topic:flags", "class", "paste", "paste", "teams:2", "pupil:8"):
        ui.click(key)
    assert "8 pupils are here" in ui.texts()
    for key in ("done", "house_rules", "count:5", "done"):
        ui.click(key)
    start(ui)
    assert "answers for" in ui.texts()
    play_out(ui)
    answers = {it.name: len(it.memories) for it in stored(ui).profiles}
    assert answers.keys() == set(pupils)
    assert (answers.pop("Pupil I"), sum(answers.values()), min(answers.values())) == (0, 10, 1)


@pytest.mark.parametrize(
    ("way", "jobs"),
    [
        (["worldwise"], ["game", "cards", "map"]),
        (["wonders"], ["game", "cards"]),
        (["quiz"], ["quiz", "map"]),
        (["explore", "atlas"], ["map", "cards", "game"]),
    ],
)
def test_there_is_a_print_button_wherever_there_is_something_to_print(ui, way, jobs):
    for key in (*way, "print"):
        ui.settle()
        ui.click(key)
    assert [key[4:] for key in ui.controls() if key.startswith("job:")] == jobs


def test_a_quiz_is_printed_twice_and_nothing_is_overwritten(ui, tmp_path, shown_folders):
    drop(ui, tmp_path / "week.csv", WEEK)
    for _ in range(2):
        for key in ("print", "paper:letter", "make"):
            ui.click(key)
        ui.settle()
        assert "2 pages are ready to print" in ui.texts()
        for key in ("open", "done"):
            ui.click(key)
    assert [path.name for path in shown_folders] == ["week.pdf", "week 2.pdf"]
    page, key = sheets.pages_of(shown_folders[0].read_bytes())
    assert sheets.size_of(page) == pytest.approx(sheets.PAPERS["letter"], abs=0.01)
    assert ("Meander" in sheets.text_on(page), "Meander" in sheets.text_on(key)) == (False, True)


def test_printing_shows_its_progress_and_can_be_cancelled(ui, home):
    begun, go_on, steps = threading.Event(), threading.Event(), []

    def make(paper, progress):
        progress("Inking", 1, 4)
        begun.set()
        go_on.wait(30)
        progress("Drying", 2, 4)
        steps.append("not stopped")

    ui.app.go(ToPrint([PrintJob("slow", "Slow", "", "slow", make)]))
    ui.frame()
    ui.click("make")
    ui.frame()
    assert begun.wait(30)
    ui.frame(1)
    assert "Inking" in ui.texts()
    ui.click("stop")
    go_on.set()
    ui.settle()
    assert (steps, (home / "exports").exists(), ui.app.notices.waiting) == ([], False, [])


def test_teams_need_no_names(ui):
    for key in ("quiz", "class", "teams:3", "done"):
        ui.click(key)
    assert [seat.name for seat in start(ui).seats] == ["Foxes", "Penguins", "Lions"]


def test_a_first_quiz_asks_about_no_seas(ui):
    ui.click("quiz")
    ui.settle()
    assert "Europe: 10 of 50 questions" in ui.texts()


@pytest.mark.parametrize(("topic", "has_choice"), [("find", False), ("flags", True)])
def test_ink_is_offered_only_where_it_changes_the_sheet(ui, topic, has_choice):
    for key in ("quiz", f"topic:{topic}", "print"):
        ui.settle()
        ui.click(key)
    assert ("ink:True" in ui.controls()) == has_choice
    ui.click("job:map")
    assert "ink:True" not in ui.controls()
