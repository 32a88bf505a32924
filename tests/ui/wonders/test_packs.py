import os
import shutil

import pygame
import pytest
from PIL import Image

from tests.content.sample_sheet import CLEAN, sample_rows, write_csv
from tests.content.test_sheets import write_xlsx
from tests.matches.tables import engine
from tests.storage.whole_saves import whole_saves
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.board import load_board
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.rules.wonders.options import Seat
from worldwise_wonders.rules.wonders.state import set_up
from worldwise_wonders.storage.pack_shelf import change_shelf
from worldwise_wonders.storage.pack_shelf import open_pack as open_shelved
from worldwise_wonders.ui.shell.routes import ToSetUp, ToTitle
from worldwise_wonders.ui.wonders.question_card import QuestionCard


def open_pack(ui, path=None):
    ui.app.go(ToTitle())
    ui.app.go(ToSetUp("wonders", file=path))
    ui.settle()


def start(ui):
    ui.click("done")
    ui.click("start")
    return ui.app.autosave.match


def assert_problems_stop_the_game(ui):
    assert ui.scene.questions.problems
    assert ui.widget("start").disabled


def test_in_a_mix_every_other_card_is_ones_own_even_if_seen():
    own = load_pack(CLEAN)
    mixed, firsts = own.with_built_in(), set()
    assert (mixed.path, mixed.cards["statue-of-liberty"].borrowed, mixed.cards["uluru"].borrowed) == (
        own.path,
        False,
        True,
    )
    assert mixed.cards["statue-of-liberty"] == own.cards["statue-of-liberty"]
    for seed in range(10):
        piles = set_up(load_board().track, mixed.box(), [Seat()], seed, seen=list(own.cards)).piles
        assert own.cards.keys() < {card for pile in piles for card in pile[:2]}
        assert sorted(card for pile in piles for card in pile) == sorted(mixed.cards)
        firsts.add(piles[0][0] in own.cards)
    assert firsts == {True, False}


def test_a_dropped_pack_is_remembered_with_its_mix_until_it_is_forgotten(ui):
    open_pack(ui, CLEAN)
    assert "Château de Chambord" in ui.texts()
    ui.click("mix:True")
    open_pack(ui)
    choice = ui.scene.questions
    assert (choice.path, choice.shelf.mixed, len(choice.own.cards)) == (CLEAN.resolve(), True, 3)
    assert choice.summary in ui.texts()
    ui.click("pack")
    ui.click("pack:0")
    assert ui.widget("pack:1").text == "clean.csv"
    ui.click("pack:1")
    ui.click("forget")
    assert "pack:1" not in ui.controls()
    assert start(ui).pack.path is None


def test_problems_are_shown_and_stop_the_game_until_the_file_is_mended(ui, tmp_path):
    path = write_csv(tmp_path, sample_rows(Country="Atlantis", Latitude="north"))
    os.utime(path, (0, 0))
    open_pack(ui, path)
    assert "pack.csv, row 2, column B (Country)" in ui.texts()
    assert "pack.csv, row 2, column S (Latitude)" in ui.texts()
    ui.press(pygame.K_ESCAPE)
    assert_problems_stop_the_game(ui)
    write_csv(tmp_path, sample_rows())
    ui.settle()
    ui.click("start")
    assert len(ui.app.autosave.match.pack.cards) == 3


def test_new_packs_start_from_the_template_and_are_listed(ui, home, shown_folders):
    open_pack(ui)
    ui.click("pack")
    for suffix in (".xlsx", ".ods"):
        ui.click(f"new:{suffix}")
        ui.click("yes")
    assert [file.name for folder in shown_folders for file in folder.iterdir()] == [
        "questions.xlsx",
        "questions.ods",
    ]
    shutil.copy(CLEAN, home / "packs")
    ui.click("again")
    ui.settle()
    assert [ui.widget(f"pack:{n}").text for n in (1, 2, 3)] == ["clean.csv", "My pack", "My pack 2"]
    assert start(ui).pack.cards.keys() == {"victoria-falls", "chateau-de-chambord"}


def test_a_card_without_a_pin_is_answered_even_if_its_photo_has_gone(ui, tmp_path):
    Image.new("RGB", (40, 30)).save(tmp_path / "photo.png")
    open_pack(ui, write_csv(tmp_path, sample_rows(Picture="photo.png", Latitude="", Longitude="")[:2]))
    match = start(ui)
    (tmp_path / "photo.png").unlink()
    while not engine(match).state.question:
        ui.scene.send(engine(match).actor, engine(match).legal_actions()[0])
    ui.settle()
    assert isinstance(ui.scene, QuestionCard)
    ui.click("give up")
    ui.settle()
    assert "A gift from France" in ui.texts()


@pytest.mark.parametrize("mix", [False, True])
def test_a_saved_game_outlives_changes_to_its_pack(ui, tmp_path, mix):
    def restored():
        return WondersMatch.restored(*whole_saves(pytest.fail).values()).pack

    path = write_csv(tmp_path, sample_rows())
    open_pack(ui, path)
    ui.click(f"mix:{mix}")
    played = start(ui).pack
    ui.app.autosave.put_away()
    assert ("uluru" in played.cards) == mix
    write_csv(tmp_path, sample_rows(Information="Corrected.")[:2])
    assert restored().cards["statue-of-liberty"].info == "Corrected."
    assert restored().cards.keys() == played.cards.keys()
    for changes in ({"Country": "Canada"}, {"Wonder": ""}):
        write_csv(tmp_path, sample_rows(**changes))
        assert restored() == played
    path.unlink()
    assert restored() == played


def test_a_chosen_encoding_is_remembered_and_holds_for_the_saved_game(ui, tmp_path):
    def info(pack):
        return pack.cards["statue-of-liberty"].info

    path = write_csv(tmp_path, sample_rows(Information="Not in Győr.")[:2], encoding="cp1250")
    assert info(load_pack(path)) != "Not in Győr."
    open_pack(ui, path)
    ui.click("encoding")
    assert ui.widget("encoding:cp1250").text == "Győr."
    ui.click("encoding:cp1250")
    open_pack(ui)
    ui.click("pack")
    assert info(start(ui).pack) == "Not in Győr."
    ui.app.autosave.put_away()
    change_shelf(lambda shelf: shelf.without(path))
    write_csv(tmp_path, sample_rows(Information="Far from Győr.")[:2], encoding="cp1250")
    assert info(WondersMatch.restored(*whole_saves(pytest.fail).values()).pack) == "Far from Győr."
    write_csv(tmp_path, sample_rows(Information="Győr")[:2])
    assert info(open_shelved(path)) == "Győr"
    open_pack(ui, path)
    assert "encoding" not in ui.controls()


def test_a_chosen_encoding_moves_with_the_data_folder(home, tmp_path, monkeypatch):
    (home / "packs").mkdir(parents=True)
    path = write_csv(home / "packs", sample_rows(Wonder="Győr")[:2], encoding="cp1250")
    change_shelf(lambda shelf: shelf.with_encoding(path.resolve(), "cp1250"))
    monkeypatch.setenv("WORLDWISE_WONDERS_HOME", str(home.rename(tmp_path / "moved")))
    assert open_shelved(tmp_path / "moved/packs/pack.csv").cards["gyor"].name == "Győr"


@pytest.mark.parametrize("fault", ["date", "panic", "long name"])
def test_set_up_opens_whatever_pack_is_remembered(ui, tmp_path, monkeypatch, fault):
    def panic(*_, **__):
        raise BaseException("panicked")

    path = write_xlsx(tmp_path, 1, 5, -1e20, "yyyy-mm-dd")
    if fault == "panic":
        monkeypatch.setattr("worldwise_wonders.content.questions.sheets.reader.card_rows", panic)
    if fault == "long name":
        path = tmp_path / ("x" * 5000)
    change_shelf(lambda shelf: shelf.choosing(path))
    open_pack(ui)
    assert_problems_stop_the_game(ui)
    ui.click("pack")
    ui.click("pack:0")
    assert start(ui).pack.path is None
