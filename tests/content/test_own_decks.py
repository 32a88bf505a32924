import os
import shutil
import time

from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.decks.deck_faces import cache_folder, put_in_cache
from worldwise_wonders.content.decks.deck_folders import users_deck_folder
from worldwise_wonders.content.decks.deck_removal import reset_deck
from worldwise_wonders.learning.library import Library
from worldwise_wonders.storage.profiles import ProfileSet


def copy_of_europe(name):
    return shutil.copytree(load_deck().folder, users_deck_folder(name), copy_function=shutil.copyfile)


def test_using_the_original_keeps_the_users_own_files():
    folder = copy_of_europe("europe")
    (folder / "faces").mkdir()
    for name in ("my-recipe.toml", "faces/notes.txt", "faces/back.webp"):
        (folder / name).write_text("mine")
    reset_deck("europe")
    assert {file.name for file in folder.rglob("*.*")} == {"my-recipe.toml", "notes.txt"}
    assert not load_deck().rebuilt


def test_a_reset_leaves_no_empty_folder_and_a_deck_of_ones_own_goes_whole():
    folders = copy_of_europe("europe"), copy_of_europe("mine")
    (folders[1] / "recipe.toml").write_text("mine")
    for folder in folders:
        reset_deck(folder.name)
        assert not folder.exists()


def test_a_copied_folder_is_a_deck_of_its_own_however_it_is_named():
    folder = copy_of_europe("mine")
    for name in ("mine", str(folder)):
        assert (load_deck(name).id, load_deck(name).rebuilt) == ("mine", False)
    assert Library(ProfileSet(), print).deck("mine").folder == folder


def test_drawn_faces_outlive_another_edition_until_they_are_old(tmp_path):
    editions = []
    for number in range(3):
        folder = shutil.copytree(load_deck().folder, tmp_path / str(number))
        os.utime(folder / "shapes.json", (number, number))
        editions.append(load_deck(str(folder)))
    old, recent, new = editions
    assert put_in_cache(old, "back.webp", b"1") and put_in_cache(recent, "back.webp", b"2")
    os.utime(cache_folder(old), (time.time() - 40 * 24 * 3600,) * 2)
    assert put_in_cache(new, "back.webp", b"3")
    assert [cache_folder(deck).exists() for deck in editions] == [False, True, True]
