import os
import threading
from pathlib import Path

import pytest

from tests.matches.tables import force
from tests.storage.holding import eventually, held, held_briefly
from tests.ui.test_keeping import add, names
from tests.ui.test_saving import kept_table, saves
from worldwise_wonders import held_files
from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.worldwise.actions import Draw, Pass
from worldwise_wonders.storage import files, writer
from worldwise_wonders.storage.pack_shelf import load_shelf
from worldwise_wonders.storage.profiles import peek_profiles
from worldwise_wonders.storage.saves import kept_folder, list_saves, read_save
from worldwise_wonders.storage.settings import load_settings
from worldwise_wonders.storage.upkeep import sweep_drafts
from worldwise_wonders.ui.wonders.pack_choice import PackChoice


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(held_files, "PATIENCE_SECONDS", 0.02)
    monkeypatch.setattr(writer, "RETRY_SECONDS", 0.02)


def saved_game(ui):
    match = kept_table(ui).match
    assert ui.app.autosave.check_all() is None
    return match, match.slot.path


@pytest.fixture(params=["save", "settings", "profiles", "shelf"])
def stored(request, ui, home):
    """A file that is there, two changes to it, and whether they have been written."""
    app = ui.app
    if request.param == "save":
        match, path = saved_game(ui)
        return (
            path,
            lambda: (force(match, Draw()), force(match, Pass())),
            lambda: len(read_save(path).actions) == 2,
        )
    if request.param == "settings":
        app.settings.change(volume=1)
        return (
            home / "settings.json",
            lambda: (app.settings.change(volume=2), app.settings.change(deck="asia")),
            lambda: (load_settings().volume, load_settings().deck) == (2, "asia"),
        )
    if request.param == "profiles":
        add(book := app.autosave.profiles, "Ada")
        return (
            home / "profiles.json",
            lambda: (book.change(lambda it: it.add("Ben", "red")), book.change(lambda it: it.delete("Ada"))),
            lambda: names(peek_profiles()) == ["Ben"],
        )
    (choice := PackChoice(app.screen, app.autosave)).mix(False)
    return (
        home / "packs.json",
        lambda: (choice.mix(True), choice.choose(home / "falls.csv")),
        lambda: load_shelf().mixed and load_shelf().used,
    )


def test_no_frame_waits_for_a_held_file_and_a_short_hold_is_not_told(ui, stored, monkeypatch):
    path, change, written = stored
    waiting, told, frames = set(), [], threading.current_thread()
    monkeypatch.setattr(held_files, "PATIENCE_SECONDS", 30)
    monkeypatch.setattr(ui.app.notices, "add", told.append)
    monkeypatch.setattr("tenacity.Retrying.begin", _noting(waiting))
    with held(path):
        change()
        ui.frame()
        eventually(lambda: waiting)
        assert frames not in waiting
        assert not written()
    eventually(written)
    assert not told


def _noting(threads):
    from tenacity import Retrying

    begin = Retrying.begin
    return lambda self: (threads.add(threading.current_thread()), begin(self))


def test_a_long_hold_is_told_until_the_game_has_written_the_file_by_itself(ui, stored, impatient):
    path, change, written = stored
    with held(path):
        change()
        eventually(lambda: ui.app.notices.waiting)
        assert f"Cannot write to {path}: it is probably open in another program" in ui.texts()
    eventually(lambda: not ui.app.notices.waiting)
    eventually(written)


def test_closing_the_window_sits_out_a_short_hold(ui, stored):
    path, change, written = stored
    with held_briefly(path):
        change()
        ui.app.autosave.close()
    assert written()


def test_leaving_during_a_long_hold_asks_first_and_keeps_the_last_save(ui, impatient):
    match, path = saved_game(ui)
    with held(path):
        force(match, Draw())
        for key in ("menu", "leave"):
            ui.click(key)
        assert "Leave without saving?" in ui.texts()
        ui.click("yes")
    assert (read_save(path).actions, ui.app.notices.waiting) == ([], [])


def test_a_held_copy_of_the_deck_is_mended_later(ui, impatient):
    match, path = saved_game(ui)
    (copy,) = kept_folder().glob("*/deck.json")
    whole = copy.read_bytes()
    copy.write_bytes(b"{")
    with held(copy):
        ui.app.autosave.keep(match.rematch())
        eventually(lambda: ui.app.notices.waiting)
    eventually(lambda: not ui.app.notices.waiting)
    assert (copy.read_bytes(), len(saves().keys() - {path})) == (whole, 1)


@pytest.mark.parametrize("why", ["finished", "deleted"])
def test_a_held_save_leaves_the_list_at_once_and_the_disk_later(ui, impatient, why):
    _, path = saved_game(ui)
    with held(path):
        ui.app.autosave.put_away(finished=why == "finished")
        ui.show(None)
        for key in ("saves", "delete:0", "yes") if why == "deleted" else ():
            ui.click(key)
        assert (list_saves(pytest.fail), path.exists()) == ({}, True)
        eventually(lambda: f"Cannot delete {path}" in ui.texts())
    eventually(lambda: not ui.app.notices.waiting)
    assert not path.exists()


def test_reading_and_setting_aside_sit_out_a_short_hold(ui, home):
    _, path = saved_game(ui)
    ui.app.autosave.put_away()
    ui.app.settings.change(volume=7)
    with held_briefly(path, readable=False):
        assert list(list_saves(pytest.fail)) == [path]
    with held_briefly(home / "settings.json", readable=False):
        assert load_settings().volume == 7
    with held_briefly(home / "profiles.json", readable=False):
        assert names(peek_profiles()) == ["Ada", "Ben"]
    (home / "settings.json").write_bytes(b"{")
    with held_briefly(home / "settings.json"), pytest.raises(files.SetAside):
        load_settings()


def test_a_save_that_cannot_be_read_just_now_is_left_alone(ui, impatient):
    _, path = saved_game(ui)
    ui.app.autosave.put_away()
    with held(path, readable=False):
        ui.show(None)
    assert f"Cannot read {path}: it is probably open in another program" in ui.texts()
    assert list(saves()) == [path]


def test_a_draft_that_is_held_itself_is_waited_for_and_old_ones_are_swept(home, monkeypatch):
    replace, denials = Path.replace, [PermissionError(), PermissionError()]

    def scanned(draft, target):
        if denials:
            raise denials.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", scanned)
    files.write_atomically(home / "saves/a.json", b"{}")
    for name in (".a.json.old.tmp", ".a.json.new.tmp"):
        (home / "saves" / name).touch()
    os.utime(home / "saves/.a.json.old.tmp", (1e9, 1e9))
    sweep_drafts()
    assert sorted(os.listdir(home / "saves")) == [".a.json.new.tmp", "a.json"]  # noqa: PTH208


def test_writing_over_an_open_pdf_names_it_and_the_cause(tmp_path, monkeypatch, impatient):
    monkeypatch.chdir(tmp_path)
    (pdf := Path("cards.pdf")).write_bytes(b"old")
    with held(pdf), pytest.raises(UserError, match=r"write to cards\.pdf: it is probably open in another"):
        files.write_atomically(pdf, b"new")
    assert [file.read_bytes() for file in tmp_path.glob("*.*")] == [b"old"]
