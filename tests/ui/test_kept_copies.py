"""A save opens from its own whole copy, whatever becomes of what it was dealt from."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

import msgspec
import pytest

from tests.matches.tables import posed, reopened
from tests.ui.driver import Driver
from worldwise_wonders.art.decks.faces import card_image
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.questions.card_reader import STAND_IN_PICTURE
from worldwise_wonders.content.world.board import BUNDLED
from worldwise_wonders.errors import UserError
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.storage import kept, kept_boxes, kept_decks
from worldwise_wonders.storage.pack_shelf import change_shelf
from worldwise_wonders.storage.saves import kept_folder, read_save
from worldwise_wonders.storage.table import HouseRules
from worldwise_wonders.storage.upkeep import sweep_kept
from worldwise_wonders.ui.shell.routes import ToSave

SAMPLE = Path(__file__).parents[1] / "samples/format-1"
DECK_COPY, BOX_COPY = "saves/kept/2cf1fc697d12e5ae", "saves/kept/edf5d143322e5c81.json"


def truncate(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


def remove(path):
    shutil.rmtree(path) if path.is_dir() else path.unlink()


def swapping(old, new):
    def edit(path):
        assert old in path.read_bytes()
        path.write_bytes(path.read_bytes().replace(old, new))

    return edit


def drop_a_border(path):
    listing = msgspec.json.decode(path.read_bytes())
    path.write_bytes(msgspec.json.encode(listing | {"edges": listing["edges"][1:]}))


@pytest.fixture
def ui(home):
    shutil.copytree(SAMPLE, home)
    shutil.copy(BUNDLED / "shapes.npz", home / "board")  # The sample has only a few countries.
    # The sample's copy is not named by its contents, as one made today is.
    (old,) = kept_folder().glob("*/deck.json")
    old.parent.rename(home / DECK_COPY)
    for name in ("open-play", "mid-challenge"):
        swapping(old.parent.name.encode(), Path(DECK_COPY).name.encode())(home / f"saves/{name}.json")
    driver = Driver()
    yield driver
    driver.app.close()


def go_on(ui, home, name):
    """Opens and draws the game, leaves it, and lets an hour pass before the sweep."""
    ui.app.go(ToSave(home / f"saves/{name}.json"))
    match = ui.app.autosave.match
    assert match, ui.texts()
    ui.settle()
    assert ui.app.autosave.put_away()
    ui.show(None)
    for copy in kept_folder().iterdir():
        os.utime(copy, (1e9, 1e9))
    sweep_kept()
    return match


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.json")}


DECK_HARM = {
    "shapes truncated": ("shapes.json", truncate),
    "shapes removed": ("shapes.json", remove),
    "shapes garbled": ("shapes.json", swapping(b"POLYGON", b"POLYGONE")),
    "listing truncated": ("deck.json", truncate),
    "border dropped": ("deck.json", drop_a_border),
    "title edited": ("deck.json", swapping(b'"Farm"', b'"Barn"')),
    "folder removed": ("", remove),
}


@pytest.mark.parametrize("where", ["decks/farm", DECK_COPY])
@pytest.mark.parametrize(("file", "harm"), DECK_HARM.values(), ids=DECK_HARM)
def test_a_game_outlives_harm_to_its_deck_or_to_the_copy(ui, home, where, file, harm):
    harm(home / where / file)
    match = go_on(ui, home, "open-play")
    assert (match.deck.id, match.deck.title, len(match.deck.shapes.lands)) == ("farm", "Farm", 12)
    assert read_save(home / "saves/open-play.json").kept == Path(DECK_COPY).name
    assert contents(home / DECK_COPY) == contents(SAMPLE / "decks/farm")


def test_a_save_that_was_pointed_at_a_damaged_copy_finds_the_whole_one(ui, home):
    truncate(home / "decks/farm/shapes.json")
    name = kept.name_for(*kept_decks._deck_files(home / "decks/farm").values())
    shutil.copytree(home / "decks/farm", kept_folder() / name)
    swapping(Path(DECK_COPY).name.encode(), name.encode())(home / "saves/open-play.json")
    assert go_on(ui, home, "open-play").deck.folder == home / DECK_COPY
    assert not (kept_folder() / name).exists()


def test_with_no_whole_deck_left_the_message_names_the_file_and_nothing_is_written(ui, home):
    for where in ("decks/farm", DECK_COPY):
        truncate(home / where / "shapes.json")
    before = contents(home / "saves")
    ui.app.go(ToSave(home / "saves/open-play.json"))
    assert f"{home / DECK_COPY / 'shapes.json'}: is damaged" in ui.texts()
    assert contents(home / "saves") == before


def test_a_damaged_face_is_drawn_again_from_the_copy(ui, home):
    whole = card_image(load_deck("farm"), "A", "playing", 400)
    (face,) = home.glob("cache/faces/farm/*/a.playing.webp")
    truncate(Path(shutil.copytree(face.parent, home / "decks/farm/faces"), face.name))
    truncate(home / "decks/farm/shapes.json")
    deck = go_on(ui, home, "open-play").deck
    shutil.rmtree(home / "cache")
    assert card_image(deck, "A", "playing", 400) == whole


def new_game(deck):
    return WorldWiseMatch.new(deck, seats_named([], range(2, 3)), replace(HouseRules(), wilds="few"))


@pytest.mark.parametrize("harm", [name for name in DECK_HARM if not name.startswith(("title", "border"))])
def test_a_deck_that_is_harmed_during_set_up_is_not_dealt(ui, home, harm):
    deck, (file, spoil) = load_deck("farm"), DECK_HARM[harm]
    assert deck.shapes
    spoil(deck.folder / file)
    with pytest.raises(UserError, match=r"(deck|shapes)\.json"):
        new_game(deck)


def test_harm_after_the_deal_never_reaches_the_copy(ui, home):
    match = new_game(load_deck("farm"))
    for harm in (lambda: truncate(home / "decks/farm/shapes.json"), lambda: remove(home / "decks")):
        harm()
        remove(kept_folder())
        ui.app.autosave.check() if match.slot else ui.app.autosave.keep(match)
        match.slot.wait()
        assert contents(home / DECK_COPY) == contents(SAMPLE / "decks/farm")
    truncate(home / DECK_COPY / "shapes.json")
    assert ui.app.autosave.check() is None
    assert contents(home / DECK_COPY) == contents(SAMPLE / "decks/farm")


BOX_HARM = {
    "pack truncated": ("packs/Falls/pack.toml", truncate),
    "pack edited": ("packs/Falls/pack.toml", swapping(b"narrow", b"deep")),
    "card moved": ("packs/Falls/pack.toml", swapping(b'"ZMB", ', b"")),
    "pack removed": ("packs/Falls", remove),
    "picture truncated": ("packs/Falls/falls.png", truncate),
    "routes truncated": ("board/board.json", truncate),
    "routes edited": ("board/board.json", swapping(b".S.J.S.", b".J.S.J.")),
    "shapes truncated": ("board/shapes.npz", truncate),
    "relief removed": ("board/relief.jpg", remove),
}


@pytest.mark.parametrize(("file", "harm"), BOX_HARM.values(), ids=BOX_HARM)
def test_a_game_of_wonders_outlives_harm_to_its_pack_and_board(ui, home, file, harm):
    path = home / "saves/answer-given.json"
    dealt = kept_boxes.box_of(read_save(path))
    harm(home / file)
    match = go_on(ui, home, "answer-given")
    assert (match.pack.cards["victoria-falls"].countries, match.board) == (("ZMB", "ZWE"), dealt.board)
    assert kept_boxes.box_of(read_save(path)).pack == dealt.pack


def test_a_picture_that_was_away_for_one_sitting_comes_back(ui, home):
    remove(home / "packs/Falls/pack.toml")
    away = (home / "packs/Falls/falls.png").rename(home / "away.png")
    assert posed(go_on(ui, home, "mid-question")).picture == STAND_IN_PICTURE
    away.rename(home / "packs/Falls/falls.png")
    assert posed(go_on(ui, home, "mid-question")).picture.name == "falls.png"


@pytest.mark.parametrize("harm", [truncate, remove, swapping(b'"The river\'s end"', b'"x","y"')])
def test_a_lost_copy_of_the_cards_is_made_again_from_a_pack_that_has_them(ui, home, harm):
    harm(home / BOX_COPY)
    before = contents(home / "saves")
    ui.app.go(ToSave(home / "saves/mid-question.json"))
    assert str(home / BOX_COPY) in ui.texts()
    assert contents(home / "saves") == before
    change_shelf(lambda shelf: shelf.choosing(home / "packs/Falls"))
    saved = read_save(home / "saves/mid-question.json")
    assert go_on(ui, home, "mid-question").pack.cards.keys() == saved.state.box.cards.keys()


def test_a_game_of_a_country_opens_without_building_that_again(home):
    match = WorldWiseMatch.new(load_deck("lesotho"), seats_named(["Ada", "Ben"], range(2, 7)), HouseRules())
    reopened(match)
    shutil.rmtree(home / "cache")
    (save,) = home.glob("saves/*.json")
    assert WorldWiseMatch.restored(read_save(save)).deck.graph == match.deck.graph
    assert not (home / "cache").exists()
