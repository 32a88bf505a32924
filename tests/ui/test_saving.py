import errno
import shutil
from dataclasses import replace

import msgspec
import pygame
import pytest

from tests.matches.tables import dealt, engine, force, new_wonders
from tests.storage.whole_saves import whole_saves
from tests.ui.driver import Driver
from tests.ui.worldwise.tables import card_key, play_card, table_with
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.decks.deck_folders import users_deck_folder
from worldwise_wonders.content.decks.deck_removal import reset_deck
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.wonders.actions import Place, TakeCard
from worldwise_wonders.rules.wonders.track import Continent
from worldwise_wonders.rules.worldwise.actions import Draw, Pass
from worldwise_wonders.rules.worldwise.cards import WILD
from worldwise_wonders.storage.saves import read_save, saves_folder
from worldwise_wonders.ui.loop.launch import guarded_frame
from worldwise_wonders.ui.menus.title import Title
from worldwise_wonders.ui.worldwise.challenge import Challenge


def kept_table(ui, *hands, **how):
    table = table_with(ui, *(hands or (["Spain", "Italy"], ["France", "Malta"])), **how)
    ui.open_table(table)
    return table


def leave_and_continue(ui):
    ui.app.autosave.put_away()
    ui.show(None)
    ui.click("continue")
    return ui.app.autosave.match


def saves():
    return whole_saves(pytest.fail)


def test_continue_restores_a_challenge_with_the_same_cards_to_come(ui):
    before = kept_table(ui).match
    play_card(ui, card_key(ui.scene, "Italy"))
    ui.click("question:1")
    after = leave_and_continue(ui)
    assert isinstance(ui.scene, Challenge)
    assert after is not before
    assert (engine(after).state, after.history) == (engine(before).state, before.history)


def test_leaving_after_a_wrong_answer_is_no_way_to_a_second_guess(ui):
    before = new_wonders()
    ui.open_table(ui.table(before))
    for key in ("space:0", "space:0", "go"):
        ui.click(key)
    assert engine(leave_and_continue(ui)).state == engine(before).state
    ui.type("Kuwait")
    ui.press(pygame.K_RETURN)
    leave_and_continue(ui)
    assert "Ada said: Kuwait" in ui.texts()


def test_a_new_game_never_overwrites_another_and_a_finished_one_is_cleared(ui):
    kept_table(ui)
    table = kept_table(ui, [WILD], ["France"])
    ui.app.autosave.check()
    assert len(saves()) == 2
    play_card(ui, card_key(table, WILD))
    ui.settle()
    assert [len(saved.state.hands[0]) for saved in saves().values()] == [2]


def test_a_save_opens_with_its_own_borders_after_the_deck_is_rebuilt(ui):
    kept_table(ui)
    ui.app.autosave.check()
    folder = shutil.copytree(load_deck().folder, users_deck_folder("europe"))
    listing = msgspec.json.decode((folder / "deck.json").read_bytes())
    listing["edges"] = [edge for edge in listing["edges"] if {edge["a"], edge["b"]} != {"Portugal", "Spain"}]
    (folder / "deck.json").write_bytes(msgspec.json.encode(listing))
    assert "Spain" not in load_deck().graph["Portugal"]
    assert "Spain" in leave_and_continue(ui).deck.graph["Portugal"]
    ui.settle()


def test_a_save_takes_corrected_cards_and_keeps_removed_ones(ui, monkeypatch):
    match = new_wonders()
    ui.app.autosave.keep(match)
    ui.app.autosave.put_away()
    cards = {key: card for key, card in match.pack.cards.items() if key != "uluru"}
    cards["taj-mahal"] = replace(cards["taj-mahal"], info="Corrected.")
    monkeypatch.setattr(
        "worldwise_wonders.content.questions.packs._built_in", lambda: replace(match.pack, cards=cards)
    )
    restored = WondersMatch.restored(*saves().values()).pack.cards
    assert (restored["taj-mahal"].info, restored["uluru"]) == ("Corrected.", match.pack.cards["uluru"])


def test_a_save_whose_moves_no_longer_replay_goes_on_from_its_state(ui):
    match = kept_table(ui).match
    force(match, Draw())
    ui.app.autosave.put_away()
    (saved,) = saves().values()
    saved.actions = [Draw(), Draw()]
    assert engine(WorldWiseMatch.restored(saved)).state == engine(match).state


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (b'{"format": 1, "game": "worldw', "damaged"),
        (b"\xff\x00", "damaged"),
        (b'{"format": 99}', "newer version"),
    ],
)
def test_a_damaged_or_newer_save_is_set_aside_with_a_message(ui, content, why):
    kept_table(ui)
    ui.app.autosave.put_away()
    (saves_folder() / "odd.json").write_bytes(content)
    ui.show(None)
    assert why in ui.texts()
    assert [file.read_bytes() for file in (saves_folder() / "set-aside").iterdir()] == [content]
    assert "continue" in ui.controls()


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failing_disk_loses_nothing_and_play_goes_on(ui, monkeypatch, code):
    match = kept_table(ui).match
    ui.app.autosave.check()

    def fail(*_):
        raise OSError(code, "No room")

    with monkeypatch.context() as disk:
        disk.setattr("os.fsync", fail)
        ui.click("deck")
        match.slot.wait()
        assert "not being saved" in ui.texts()
        assert read_save(match.slot.path).actions == []
        assert not list(saves_folder().glob("*.tmp"))
    ui.click("pass")
    match.slot.wait()
    assert "not being saved" not in ui.texts()
    assert len(read_save(match.slot.path).actions) == 2


def test_a_game_is_played_where_nothing_can_be_stored(home):
    home.write_text("A file where the folder should be.")
    ui = Driver()
    for key in ("worldwise", "start", "deck"):
        ui.click(key)
    assert len(ui.app.autosave.match.history) == 1
    assert "Cannot write" in ui.app.autosave.check()
    ui.app.close()


def test_two_windows_on_one_game_each_keep_their_own(ui):
    first = kept_table(ui).match
    ui.app.autosave.check()
    other = Driver()
    other.click("continue")
    force(other.app.autosave.match, Draw())
    other.app.close()
    force(first, Draw())
    force(first, Pass())
    ui.app.autosave.put_away()
    assert sorted(len(saved.actions) for saved in saves().values()) == [1, 2]


def test_an_unexpected_error_saves_the_game_and_says_where_the_log_is(ui, home, monkeypatch):
    table = kept_table(ui)
    ui.click("deck")
    monkeypatch.setattr(table, "update", lambda: 1 / 0)
    guarded_frame(ui.app, [])
    (log,) = (home / "logs").iterdir()
    assert isinstance(ui.scene, Title)
    assert f"{log}. Your game is saved." in ui.texts()
    assert "ZeroDivisionError" in log.read_text("utf-8")
    assert [len(saved.actions) for saved in saves().values()] == [1]


def test_undo_stops_where_something_hidden_was_shown(ui):
    table = kept_table(ui, [WILD, "Italy"], ["France", "Spain"], ["Malta", "Latvia"])
    match = table.match
    play_card(ui, card_key(table, WILD))
    ui.click("undo")
    assert engine(match).state == dealt(match)
    ui.click("deck")
    ui.click("pass")
    ui.click("undo")
    assert "hidden" in ui.widget("undo").disabled
    ui.click("pass")
    play_card(ui, card_key(ui.scene, "Spain"))
    assert "questioned" in ui.widget("undo").disabled


def test_a_save_is_deleted_only_when_that_is_confirmed(ui):
    match = new_wonders()
    ui.app.autosave.keep(match)
    for action in (Place(Continent.ASIA), Place(Continent.ASIA), TakeCard()):
        force(match, action)
    ui.app.autosave.put_away()
    ui.scene.shown()
    for key in ("saves", "delete:0", "no"):
        ui.click(key)
    assert len(saves()) == 1
    ui.click("delete:0")
    ui.click("yes")
    assert not saves()


def test_a_rematch_on_a_deck_that_was_rebuilt_meanwhile_can_be_continued(ui):
    folder = shutil.copytree(load_deck().folder, users_deck_folder("europe"))
    match = kept_table(ui).match
    listing = msgspec.json.decode((folder / "deck.json").read_bytes())
    listing["edges"] = [edge for edge in listing["edges"] if {edge["a"], edge["b"]} != {"Portugal", "Spain"}]
    (folder / "deck.json").write_bytes(msgspec.json.encode(listing))
    ui.app.autosave.keep(match.rematch())
    assert "Spain" not in engine(leave_and_continue(ui)).state.graph["Portugal"]


def test_a_key_pressed_twice_does_not_move_for_the_next_player(ui):
    match = kept_table(ui).match
    engine(match).state.deck.clear()
    ui.settle()
    for _ in range(2):
        ui.press(pygame.K_p)
        ui.frame(0.1)
    assert len(match.history) == 1
    ui.settle()
    ui.press(pygame.K_p)
    assert engine(match).outcome


def test_enter_never_agrees_to_lose_something(ui):
    kept_table(ui)
    ui.app.autosave.put_away()
    ui.show(None)
    for key in ("saves", "delete:0"):
        ui.click(key)
    ui.press(pygame.K_RETURN)
    assert "yes" not in ui.controls()
    assert len(saves()) == 1


def test_a_removed_deck_is_set_aside_with_its_recipe(home):
    users_deck_folder("town").mkdir(parents=True)
    (users_deck_folder("town") / "recipe.toml").write_text("mine")
    reset_deck("town")
    assert not users_deck_folder("town").exists()
    assert [file.read_text() for file in home.glob("set-aside/town-*/recipe.toml")] == ["mine"]
