"""Choosing a deck, and drawing its faces on first use."""

import re
import shutil

import pygame
import pytest

from tests.geodata.grid_map import write_recipe
from worldwise_wonders.content.decks.deck import deck_ids, load_deck, rebuilt_folder
from worldwise_wonders.content.decks.deck_faces import all_faces, missing_faces
from worldwise_wonders.geodata.derive import derive
from worldwise_wonders.geodata.store import write_deck_file, write_shapes_file
from worldwise_wonders.rules.worldwise.cards import WildMix
from worldwise_wonders.storage.settings import load_settings
from worldwise_wonders.ui.shell.routes import ToSetUp
from worldwise_wonders.ui.worldwise.drawing_cards import DrawingCards
from worldwise_wonders.ui.worldwise.setup import Setup
from worldwise_wonders.ui.worldwise.table import WorldWiseTable


@pytest.fixture
def grid(tmp_path):
    """A user's deck that has no faces yet."""
    derived, folder = derive(write_recipe(tmp_path)), rebuilt_folder("grid")
    folder.mkdir(parents=True)
    write_deck_file(folder, derived, dict.fromkeys(("standard", "quick", "few"), WildMix(9, 6)))
    write_shapes_file(folder, derived)
    return folder


def set_up(ui, deck_id=None):
    ui.app.go(ToSetUp("worldwise", deck=deck_id))
    ui.settle()


def draw_all(ui):
    while isinstance(ui.scene, DrawingCards):
        ui.app.pictures.finish()
        ui.frame()


def test_every_deck_is_offered_and_the_choice_is_remembered(ui, grid):
    set_up(ui)
    ui.click("deck")
    assert {key.removeprefix("deck:") for key in ui.controls() if key.startswith("deck:")} == set(deck_ids())
    assert "drop a shapefile" in ui.texts()
    ui.click("deck:grid")
    assert (ui.scene.deck.id, load_settings().deck) == ("grid", "grid")
    ui.press(pygame.K_ESCAPE)
    set_up(ui)
    assert ui.scene.deck.id == "grid"


def test_faces_are_drawn_once_with_progress_and_again_when_the_deck_changes(ui, grid):
    set_up(ui, "grid")
    ui.click("start")
    assert isinstance(ui.scene, DrawingCards)
    assert re.search(r"\d%", ui.texts())
    draw_all(ui)
    assert isinstance(ui.scene, WorldWiseTable)
    assert missing_faces(load_deck("grid")) == []
    listing = grid / "deck.json"
    listing.write_text(listing.read_text().replace('"Grid"', '"Squares"'))
    changed = load_deck("grid")
    assert set(missing_faces(changed)) == set(all_faces(changed))


@pytest.mark.parametrize(("key", "scene"), [("play", WorldWiseTable), ("cancel", Setup)])
def test_nobody_has_to_wait_for_the_faces(ui, grid, key, scene):
    set_up(ui, "grid")
    ui.click("start")
    ui.click(key)
    assert isinstance(ui.scene, scene)


def test_a_cache_that_cannot_be_written_does_not_stop_play(ui, grid, home):
    (home / "cache").write_text("in the way")
    set_up(ui, "grid")
    ui.click("start")
    draw_all(ui)
    ui.app.pictures.finish()
    ui.frame(1)
    assert isinstance(ui.scene, WorldWiseTable)


@pytest.mark.parametrize("file", ["deck.json", "shapes.json"])
def test_a_damaged_deck_shuts_out_no_other_and_goes_only_when_asked(ui, grid, file):
    (grid / file).write_text("{")
    set_up(ui, "grid")
    ui.click("deck")
    ui.settle()
    ui.click("deck:grid")
    assert f"{file}: is damaged" in ui.texts()
    ui.click("no")
    assert grid.is_dir()
    ui.click("deck:grid")
    ui.click("yes")
    assert not grid.exists()
    ui.click("deck:africa")
    assert ui.scene.deck.id == "africa"


def test_a_damaged_rebuilt_deck_gives_way_to_the_original(ui):
    folder = shutil.copytree(load_deck().folder, rebuilt_folder("europe"))
    (folder / "deck.json").write_text("{")
    set_up(ui)
    ui.click("yes")
    assert (ui.scene.deck.id, ui.scene.deck.rebuilt) == ("europe", False)
