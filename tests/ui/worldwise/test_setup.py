"""Choosing a deck, and drawing its faces on first use."""

import json
import shutil
import threading

import pygame
import pytest

from tests.geodata.grid_map import write_recipe
from tests.ui.worldwise.tables import play_card
from worldwise_wonders.art.decks import face_worker, faces
from worldwise_wonders.art.decks.face_worker import FaceWorker
from worldwise_wonders.content.decks.deck import deck_ids, load_deck
from worldwise_wonders.content.decks.deck_faces import all_faces, missing_faces
from worldwise_wonders.content.decks.deck_folders import folder_of, users_deck_folder
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.derive import derive
from worldwise_wonders.geodata.store import write_deck_file, write_shapes_file
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.worldwise.actions import Play
from worldwise_wonders.rules.worldwise.cards import WildMix
from worldwise_wonders.storage.settings import load_settings
from worldwise_wonders.storage.table import HouseRules, Region
from worldwise_wonders.ui.shell.routes import ToSetUp
from worldwise_wonders.ui.worldwise.setup import Setup
from worldwise_wonders.ui.worldwise.table import WorldWiseTable
from worldwise_wonders.ui.worldwise.table_faces import faces_to_draw


@pytest.fixture
def grid(tmp_path):
    """A user's deck that has no faces yet."""
    derived, folder = derive(write_recipe(tmp_path)), users_deck_folder("grid")
    folder.mkdir(parents=True)
    write_deck_file(folder, derived, dict.fromkeys(("standard", "quick", "few"), WildMix(9, 6)))
    write_shapes_file(folder, derived)
    return folder


def set_up(ui, deck_id=None):
    ui.app.go(ToSetUp("worldwise", deck=deck_id))
    ui.settle()


def test_every_deck_is_offered_and_the_choice_is_remembered(ui, grid):
    set_up(ui)
    ui.click("deck")
    assert {key.removeprefix("deck:") for key in ui.controls() if key.startswith("deck:")} == set(deck_ids())
    ui.click("deck:grid")
    assert (ui.scene.deck.id, load_settings().deck) == ("grid", "grid")
    ui.press(pygame.K_ESCAPE)
    set_up(ui)
    assert ui.scene.deck.id == "grid"


@pytest.fixture
def workers(monkeypatch):
    """Real workers, where other tests have none."""
    started = []

    def start(*job):
        started.append(FaceWorker(*job))
        return started[-1]

    monkeypatch.setattr(face_worker, "FaceWorker", start)
    return started


def test_cards_are_played_by_their_names_before_any_face_is_drawn(ui, grid, monkeypatch):
    set_up(ui, "grid")
    gate, drawn, written = threading.Event(), [], set()
    draw = faces.draw_face
    monkeypatch.setattr(
        faces, "draw_face", lambda *job: gate.wait(60) and (drawn.append(job[1]) or draw(*job))
    )
    monkeypatch.setattr(ui.app.painter, "text", lambda text, *_, **__: written.add(text))
    try:
        ui.click("start")
        table = ui.scene
        view, hand = table.view, table.hand
        ui.frame(2)
        first = list(dict.fromkeys(view.faces[card] for card in (view.pile[-1], *hand)))
        assert set(map(table.match.deck.name_of, first)) <= written
        play_card(ui, f"card:{hand[-1]}")
        assert table.match.history[0].action == Play(hand[-1])
    finally:
        gate.set()
    ui.app.pictures.finish()
    assert list(dict.fromkeys(drawn))[: len(first)] == first


def test_the_other_faces_are_drawn_behind_play_and_again_when_the_deck_changes(ui, tiny_deck, workers):
    set_up(ui, "grid")
    ui.click("start")
    ui.settle()
    workers[0].thread.join()
    assert missing_faces(tiny_deck) == []
    listing = tiny_deck.folder / "deck.json"
    listing.write_text(listing.read_text().replace('"Grid"', '"Squares"'))
    changed = load_deck("grid")
    assert set(missing_faces(changed)) == set(all_faces(changed))


def test_the_worker_ends_with_the_table(ui, grid, workers):
    set_up(ui, "grid")
    ui.click("start")
    while not workers:
        ui.app.pictures.finish()
        ui.frame(1)
    ui.show(None)
    workers[0].thread.join()
    assert workers[0]._child.returncode
    assert missing_faces(load_deck("grid"))


def test_the_worker_is_given_only_cards_in_play_and_those_in_hand_first():
    deck, seats = load_deck("world"), seats_named(["Ada", "Ben"], range(2, 7))
    view = WorldWiseMatch.new(deck, seats, HouseRules(), 1, region=Region("Kenya")).view(None)
    wanted = faces_to_draw(deck, view)
    assert {card for card, _ in wanted} == set(view.faces)
    assert wanted[0][0] == view.faces[view.hands[view.actor][0]]
    assert wanted[-1][1] == "reference"


def test_a_cache_that_cannot_be_written_does_not_stop_play(ui, grid, home):
    (home / "cache").write_text("in the way")
    set_up(ui, "grid")
    ui.click("start")
    ui.settle()
    assert isinstance(ui.scene, WorldWiseTable)


def test_set_up_and_the_table_say_that_hands_are_smaller(ui, tiny_deck):
    set_up(ui, "grid")
    assert "The deck is small" not in ui.texts()
    for _ in range(4):
        ui.click("add")
    assert "The deck is small" in ui.texts()
    ui.click("start")
    assert f"everyone gets only {len(ui.scene.hand)} cards" in ui.texts()


@pytest.mark.parametrize("fails", [False, True])
def test_set_up_does_not_wait_for_a_country_to_be_built(ui, tiny_deck, monkeypatch, fails):
    gate = threading.Event()

    def build(deck_id):
        assert gate.wait(60)
        if fails:
            raise UserError("The disk is full.")
        shutil.copytree(tiny_deck.folder, folder_of(deck_id))

    monkeypatch.setattr("worldwise_wonders.content.decks.deck.build_in_child", build)
    ui.app.go(ToSetUp("worldwise", deck="germany"))
    try:
        ui.frame()
        assert "Germany" in ui.texts()
        for key in ("house_rules", "done", "start"):
            ui.click(key)
        assert isinstance(ui.scene, Setup)
    finally:
        gate.set()
    ui.settle()
    if fails:
        assert (ui.scene.deck.id, ui.app.notices.waiting) == ("europe", ["The disk is full."])
    else:
        assert ui.scene.match.deck.id == "germany"


def test_set_up_says_that_a_division_is_an_older_one(ui, grid):
    listing = grid / "deck.json"
    listing.write_text(json.dumps(json.loads(listing.read_text()) | {"older": True}))
    set_up(ui, "grid")
    assert "An older division" in ui.texts()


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
    if "notice:ok" in ui.controls():
        ui.click("notice:ok")
    ui.click("deck:africa")
    assert ui.scene.deck.id == "africa"


def test_a_damaged_rebuilt_deck_gives_way_to_the_original(ui):
    folder = shutil.copytree(load_deck().folder, users_deck_folder("europe"))
    (folder / "deck.json").write_text("{")
    set_up(ui)
    ui.click("yes")
    assert (ui.scene.deck.id, ui.scene.deck.rebuilt) == ("europe", False)
