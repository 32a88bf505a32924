import errno
import os
import threading
import time

import pygame
import pytest

from tests.content.sample_pack import sample_pack, write_pack
from tests.matches.tables import (
    engine,
    force,
    new_wonders,
)
from tests.ui.driver import Driver
from tests.ui.learning.people import grasps, stored
from tests.ui.test_saving import kept_table, leave_and_continue, saves
from tests.ui.wonders.tables import play_pack
from tests.ui.worldwise.tables import card_key, play_card
from worldwise_wonders.content import formats
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.errors import UserError
from worldwise_wonders.learning.library import Library
from worldwise_wonders.rules.wonders.actions import Answer, Place, TakeCard
from worldwise_wonders.rules.wonders.track import Continent
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.profiles import CardQuestion, peek_profiles, profiles_path
from worldwise_wonders.storage.saves import deletion, kept_folder
from worldwise_wonders.storage.settings import store_settings
from worldwise_wonders.storage.upkeep import bring_back_all, sweep_kept
from worldwise_wonders.ui.loop.launch import guarded_frame
from worldwise_wonders.ui.shell.notices import Notices
from worldwise_wonders.ui.shell.routes import ToTitle
from worldwise_wonders.ui.wonders import pack_choice


def add(book, *names):
    for name in names:
        book.change(lambda profile_set, name=name: profile_set.add(name, "red"))
    return book.flush()


def names(profile_set):
    return [profile.name for profile in profile_set.profiles]


@pytest.mark.parametrize("noticed", ["on writing", "on reading", "at the next start"])
def test_profiles_outlive_damage_to_their_file(home, noticed):
    told = []
    book = ProfileBook(told.append, told.append)
    add(book, "Ada", "Ben")
    profiles_path().write_text("{")
    if noticed == "at the next start":
        book = ProfileBook(told.append, told.append)
    else:
        (home / "profiles-backup.json").unlink()
    if noticed == "on reading":
        assert names(book.refresh()) == ["Ada", "Ben"]
    add(book, "Dee")
    assert names(book.refresh()) == names(peek_profiles()) == ["Ada", "Ben", "Dee"]
    assert any("last good copy" in text for text in filter(None, told))


def test_a_change_that_fails_on_the_writing_thread_is_logged_and_holds_up_no_other(ui, home):
    book = ui.app.autosave.profiles
    book.change(lambda profile_set: 1 / (profile_set is book.profile_set))
    assert add(book, "Ada")
    assert names(peek_profiles()) == ["Ada"]
    assert str(next((home / "logs").iterdir())) in ui.texts()


def test_an_unexpected_failure_to_write_profiles_is_reported(ui, monkeypatch):
    monkeypatch.setattr("worldwise_wonders.storage.files.update", lambda *_: 1 / 0)
    assert not add(ui.app.autosave.profiles, "Ada")
    assert "profiles are not being saved. Something unexpected" in ui.texts()


def test_an_unexpected_failure_to_save_is_reported_and_play_goes_on(ui, monkeypatch):
    monkeypatch.setattr("worldwise_wonders.storage.kept_decks.KeptDeck.store", lambda _: 1 / 0)
    table = kept_table(ui)
    assert "not being saved. Something unexpected" in ui.app.autosave.check()
    ui.click("deck")
    assert ui.scene is table
    assert len(table.match.history) == 1


def test_a_newer_release_brings_back_what_an_older_one_set_aside(home, monkeypatch):
    def newer_release(patch):
        for name in ("SAVE", "SETTINGS", "PROFILES"):
            patch.setattr(formats, name, formats.Format([*getattr(formats, name).upgrades, lambda _: None]))

    def run(volume, name):
        ui = Driver()
        store_settings(volume=volume)
        ui.app.autosave.profiles.change(lambda it: setattr(it, "format", formats.PROFILES.version))
        add(ui.app.autosave.profiles, name)
        ui.app.autosave.keep(new_wonders([name]))
        ui.app.close()

    with monkeypatch.context() as patch:
        newer_release(patch)
        run(11, "Ada")
    run(22, "Ben")
    assert (names(peek_profiles()), len(saves()), bring_back_all()) == (["Ben"], 1, [])
    displaced = {(home / name).read_bytes() for name in ("settings.json", "profiles.json")}
    newer_release(monkeypatch)
    ui = Driver()
    assert (ui.app.settings.current.volume, names(peek_profiles()), len(saves())) == (11, ["Ada"], 2)
    assert "is back" in ui.texts()
    ui.app.close()
    assert {file.read_bytes() for file in (home / "set-aside").iterdir()} == displaced
    assert bring_back_all() == []


def test_a_new_game_mends_a_damaged_copy_that_it_shares(ui):
    def start_both():
        kept_table(ui)
        ui.app.autosave.keep(new_wonders())
        ui.app.autosave.put_away()
        return {file: file.read_bytes() for file in kept_folder().rglob("*.json")}

    whole = start_both()
    assert len(whole) == 3
    for file in whole:
        file.write_bytes(b"{")
    assert start_both() == whole


def test_a_game_that_no_longer_replays_goes_on_and_says_what_it_lost(ui):
    kept_table(ui)
    ui.click("deck")
    leave_and_continue(ui)
    assert "log and review begin here" not in ui.texts()
    state, path = engine(ui.app.autosave.match).state, ui.app.autosave.match.slot.path
    ui.app.autosave.put_away()
    path.write_bytes(path.read_bytes().replace(b'["draw",', b'["a move of other rules",'))
    assert engine(leave_and_continue(ui)).state == state
    assert "log and review begin here" in ui.texts()


def test_a_kept_copy_goes_only_when_it_is_old_and_no_save_names_it(ui):
    def age():
        for copy in kept_folder().iterdir():
            os.utime(copy, (0, time.time() - 7200))

    kept_table(ui)
    ui.app.autosave.keep(new_wonders())
    ui.app.autosave.put_away()
    damaged, deleted = sorted(saves(), key=lambda path: hasattr(saves()[path], "deck"))
    damaged.write_bytes(damaged.read_bytes()[:-1])
    ui.scene.shown()
    ui.show(None)
    age()
    sweep_kept()
    assert len(list(kept_folder().iterdir())) == 2
    deletion(deleted)()
    for copy in kept_folder().iterdir():
        os.utime(copy)
    sweep_kept()
    assert len(list(kept_folder().iterdir())) == 2
    age()
    ui.app.autosave.close()
    assert [copy.suffix for copy in kept_folder().iterdir()] == [".json"]


def test_a_rematch_follows_renamed_profiles_and_brings_back_no_deleted_one(ui):
    kept_table(ui)
    ui.app.autosave.put_away()
    ui.app.autosave.profiles.change(lambda profile_set: profile_set.delete("Ada"))
    ui.app.autosave.profiles.change(lambda profile_set: profile_set.rename("Ben", "Benny"))
    ui.app.autosave.keep(leave_and_continue(ui).rematch())
    assert [seat.name for seat in leave_and_continue(ui).seats] == ["Ada", "Benny"]
    assert names(stored(ui)) == ["Benny"]


def test_a_card_that_was_turned_over_shows_no_knowledge_even_after_a_break(ui):
    table = kept_table(ui, ["Spain", "Italy"], ["France", "Malta"], names=["Ada", "computer"])
    ui.click(card_key(table, "Spain"), button=3)
    if not ui.scene.reference_up:
        ui.click("turn")
    leave_and_continue(ui)
    play_card(ui, card_key(ui.scene, "Spain"))
    assert len(ui.app.autosave.match.history) == 1
    assert grasps(ui) == {}


def test_learning_follows_a_pack_that_is_moved_but_not_one_that_is_copied(ui, home, tmp_path):
    old = sample_pack(tmp_path).path
    play_pack(ui, ["Ada"], load_pack(old), None)
    for action in (Place(Continent.AFRICA), TakeCard(), Answer(False)):
        force(ui.app.autosave.match, action)
    (home / "packs").mkdir()
    new = sample_pack(home / "packs").path
    (fact,) = grasps(ui)
    ui.app.autosave.put_away()
    assert Library(stored(ui), pytest.fail).packs[fact.pack].path == old
    old.unlink()
    assert Library(stored(ui), pytest.fail).packs[fact.pack].path == new
    play_pack(ui, ["Ada"], load_pack(new), None)
    assert ui.app.autosave.match.pack.id == fact.pack
    assert (grasps(ui), stored(ui).met) == ({fact: "missed"}, {fact.pack: {"victoria-falls": 1}})


def test_an_error_in_a_click_on_the_title_screen_does_not_end_the_program(ui, monkeypatch):
    monkeypatch.setattr("worldwise_wonders.ui.worldwise.setup.open_setup", lambda *_: 1 / 0)
    where = {"pos": ui.point_on("worldwise"), "button": 1}
    guarded_frame(
        ui.app, [pygame.Event(kind, **where) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)]
    )
    assert "Something unexpected" in ui.texts()
    monkeypatch.setattr(ui.scene, "build", lambda _: 1 / 0)
    with pytest.raises(UserError, match="Something unexpected"):
        guarded_frame(ui.app, [])


@pytest.mark.parametrize("unsaved", ["game", "profiles"])
def test_closing_the_window_asks_once_if_anything_is_unsaved(ui, monkeypatch, unsaved):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No room")

    def close():
        ui.post(pygame.WINDOWCLOSE)
        ui.post(pygame.QUIT)
        ui.frame()

    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", fail)
        kept_table(ui) if unsaved == "game" else add(ui.app.autosave.profiles, "Ada")
        close()
        assert "Quit without saving?" in ui.texts()
        ui.click("no")
        assert ui.app.running
        assert "Quit without saving?" not in ui.texts()
        close()
        ui.click("yes")
        assert not ui.app.running
    ui.app.running = True
    close()
    assert not ui.app.running


def test_a_notice_from_another_thread_is_not_lost_while_one_is_dismissed():
    notices = Notices()
    writer = threading.Thread(target=notices.add, args=["Not being saved"])

    class Interrupted(list):
        def __iter__(self):
            yield from self[:]
            writer.start()
            writer.join(0.1)

    notices.waiting = Interrupted(["Old"])
    notices.dismiss("Old")
    writer.join()
    assert notices.waiting == ["Not being saved"]


def test_a_chosen_pack_that_breaks_its_reader_is_a_listed_problem(ui, tmp_path, monkeypatch):
    path, choice = sample_pack(tmp_path).path, pack_choice.PackChoice(ui.app.screen, ui.app.autosave)
    monkeypatch.setattr(pack_choice, "load_pack", lambda *_, **__: 1 / 0)
    choice.choose(path)
    ui.app.pictures.finish()
    choice.update()
    (problem,) = choice.problems
    assert problem.startswith(f"{path}: cannot be read.")


@pytest.mark.parametrize("goes_on_to", ["explore", "play"])
def test_what_a_copy_inherits_is_stored(ui, tmp_path, goes_on_to):
    old, new = sample_pack(tmp_path).path, write_pack(tmp_path, name="copy.toml")
    play_pack(ui, ["Ada"], load_pack(old), None)
    for action in (Place(Continent.AFRICA), TakeCard(), Answer(False)):
        force(ui.app.autosave.match, action)
    play_pack(ui, ["Ada"], load_pack(new), None)
    heir = ui.app.autosave.match.pack.id
    ui.app.go(ToTitle())
    assert heir not in stored(ui).met
    old.unlink()
    if goes_on_to == "explore":
        ui.click("explore")
        ui.click("gallery")
    else:
        play_pack(ui, ["Ada"], load_pack(new), None)
    assert grasps(ui)[CardQuestion(heir, "victoria-falls", 1)] == "missed"
