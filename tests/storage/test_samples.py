"""Every release must open what earlier ones stored. The samples are frozen: mend the code, never them."""

import json
import re
import shutil
from pathlib import Path

import msgspec
import pytest

from tests.matches.tables import engine, hand_over, let_computers_play
from tests.storage.fields import fields_of, fields_today
from tests.ui.driver import Driver
from worldwise_wonders.content import formats
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.questions.card_reader import STAND_IN_PICTURE
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.quiz.question import Topic
from worldwise_wonders.content.world.board import load_board
from worldwise_wonders.content.world.countries import load_world
from worldwise_wonders.content.world.world_shapes import load_layer
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.board.board_layout import lay_out
from worldwise_wonders.geodata.build import build_deck
from worldwise_wonders.geodata.recipe import read_recipe
from worldwise_wonders.learning.library import Library
from worldwise_wonders.storage import files
from worldwise_wonders.storage.kept_boxes import box_of
from worldwise_wonders.storage.kept_decks import deck_of
from worldwise_wonders.storage.pack_shelf import load_shelf
from worldwise_wonders.storage.profiles import ProfileSet, peek_profiles
from worldwise_wonders.storage.records.mapmaker import Rules
from worldwise_wonders.storage.results import list_results
from worldwise_wonders.storage.saves import read_save
from worldwise_wonders.storage.settings import load_settings, store_settings
from worldwise_wonders.storage.table import OwnAids
from worldwise_wonders.ui.shell.routes import ToSave

SAMPLES = sorted((Path(__file__).parents[1] / "samples").glob("format-*"))


@pytest.fixture(params=SAMPLES, ids=lambda path: path.name)
def sample(request, home):
    return shutil.copytree(request.param, home)


def saved(sample, name):
    return read_save(sample / "saves" / f"{name}.json")


def test_no_field_changes_without_a_new_version():
    frozen = {}
    for folder in SAMPLES:
        frozen = json.loads((folder / "fields.json").read_text()) | frozen
    for name, fields in fields_today().items():
        assert fields == frozen.get(name), (
            f"{name}: see 'Changing a format' in docs/developers/stored-formats.md"
        )


def test_the_list_of_fields_reaches_into_nested_classes():
    inner = msgspec.defstruct("Inner", [("dealer", int)])
    outer = msgspec.defstruct("Outer", [("states", dict[str, list[inner]])])
    assert ".states{}[].dealer: int" in fields_of(msgspec.inspect.type_info(outer), "")


SHOWN = {
    "open-play": "Łucja played E on C",
    "mid-challenge": "Zoë",
    "mid-question": "country",
    "answer-given": "said: Kuwait",
    "hint-taken": "Hint:",
    "mid-pinning": "Cy, where is it?",
    "quiz-missed": "2 more tries",
    "quiz-own": "Zoë answers",
    "quiz-by-phone": "Zoë answers",
    "mid-call": "Mia’s call",
}


@pytest.mark.parametrize(
    ("sample", "name"),
    [(folder, save.stem) for folder in SAMPLES for save in sorted(folder.glob("saves/*.json"))],
    ids=lambda it: getattr(it, "name", it),
    indirect=["sample"],
)
def test_a_game_goes_on_from_its_very_moment_to_the_end(sample, name):
    before, known = saved(sample, name), peek_profiles()
    ui = Driver()
    try:
        ui.app.go(ToSave(sample / "saves" / f"{name}.json"))
        ui.frame()
        match = ui.app.autosave.match
        assert SHOWN[name] in ui.texts()
        if before.game == "wonders":
            assert engine(match).state.box.cards == match.pack.box().cards
            before.state.box = engine(match).state.box
        assert (engine(match).state, len(match.history)) == (before.state, len(before.actions))
        assert ui.app.autosave.profiles.profile_set.matches == known.matches, "its moves were counted again"
        ui.settle()  # A fault in drawing a picture shows only when the picture is collected.
        ui.app.autosave.put_away()
        assert len(ui.app.notices.waiting) == bool(ui.app.phones.room) == (name == "quiz-by-phone")
    finally:
        ui.app.close()
    hand_over(match, ["expert", "novice", "regular"][: len(match.seats)])
    let_computers_play(match, 5000)
    assert match.winners


def test_settings_profiles_and_the_shelf_open_whole(sample):
    settings = load_settings()
    assert (settings.volume, settings.larger_text, settings.worldwise.options.hand_size) == (35, True, 5)
    assert [seat.aids for seat in settings.last_seats] == [OwnAids(joker_clues=True), OwnAids()]
    assert not settings.worldwise.family
    assert load_shelf().chosen == "/elsewhere/packs/Falls"
    profile_set = files.read(sample / "profiles.json", ProfileSet, formats.PROFILES)
    assert [profile.name for profile in profile_set.profiles] == ["Łucja", "Zoë"]
    stored = json.loads((sample / "profiles.json").read_bytes())["profiles"]
    assert [len(it.memories) for it in profile_set.profiles] == [len(it["memories"]) for it in stored]
    memories = [memory for profile in profile_set.profiles for memory in profile.memories]
    assert any(memory.schedule for memory in memories)
    library = Library(profile_set, pytest.fail)
    assert all(library.holds(memory.fact) for memory in memories)


def test_the_deck_opens_and_its_recipe_builds_it_again(sample, tmp_path):
    deck = load_deck("farm")
    assert deck.graph["C"] == {"A", "D", "E"}
    assert len(deck.shapes.lands) == 12
    build_deck(sample / "decks/farm/recipe.toml", tmp_path / "out")
    assert load_deck(str(tmp_path / "out")).graph == deck.graph


@pytest.mark.parametrize("sample", SAMPLES[1:], ids=lambda path: path.name, indirect=True)
def test_a_renamed_place_keeps_its_id(sample):
    deck = load_deck("orchard")
    assert (format(deck.in_sentence("A"), "the"), deck.graph) == ("the Pond", load_deck("farm").graph)
    assert read_recipe(sample / "decks/orchard/recipe.toml").name_of("A") == "Pond"


@pytest.mark.parametrize("sample", SAMPLES[1:], ids=lambda path: path.name, indirect=True)
def test_a_quizs_results_and_personal_bests_open(sample):
    (result,) = list_results(pytest.fail).values()
    assert (result.title, result.points(0), result.points(1)) == (Topic.CAPITALS.titled("Europe"), 3, 2)
    assert [[best.right for best in it.bests] for it in peek_profiles().profiles] == [[3], [2]]


@pytest.mark.parametrize("sample", SAMPLES[1:], ids=lambda path: path.name, indirect=True)
def test_mapmakers_house_rules_and_best_score_open(sample):
    assert Rules.remembered(load_settings().games["mapmaker"]) == Rules("short", 20)
    (score,) = peek_profiles().named("Zoë").high_scores
    assert (score.game, score.course) == ("mapmaker", "farm/8") and score.points > 0


@pytest.mark.parametrize("copy_is_lost", [False, True])
def test_saves_and_profiles_still_know_a_place_that_is_renamed(sample, copy_is_lost):
    recipe = sample / "decks/farm/recipe.toml"
    text = recipe.read_text(encoding="utf-8")
    recipe.write_text(re.sub(r'"(\w)" = \{', r'\g<0> name = "Field \1",', text), encoding="utf-8")
    build_deck(recipe)
    if copy_is_lost:
        shutil.rmtree(sample / "saves/kept")
    deck = deck_of(saved(sample, "open-play"))
    assert deck.graph == load_deck("farm").graph
    assert deck.name_of("A") == ("Field A" if copy_is_lost else "A")
    profile_set = peek_profiles()
    facts = [memory.fact for profile in profile_set.profiles for memory in profile.memories]
    assert any(getattr(fact, "deck", None) == "farm" for fact in facts)
    assert all(map(Library(profile_set, pytest.fail).holds, facts))


def test_the_packs_open(sample):
    kept = box_of(saved(sample, "mid-question")).corrected()
    (card,) = load_pack(sample / "packs/Falls").cards.values()
    assert (card.countries, card.joker.tolerance, card.picture.name) == (("ZMB", "ZWE"), 20, "falls.png")
    assert kept.cards == {card.id: card}
    csv, ods, xlsx = (load_pack(path).cards for path in sorted(sample.glob("packs/sheet.*")))
    assert csv == ods == xlsx
    assert csv["victoria-falls"].countries == ("ZMB", "ZWE")


def test_the_board_and_its_layout_open(sample):
    board = load_board()
    assert board.rebuilt
    assert lay_out(sample / "board-layout.toml").track == board.track
    assert "RUS" in load_layer("countries-1").keys
    assert len(load_layer("continents").polygons) == 8, "the sample's own rough shapes"


@pytest.mark.parametrize("level", range(3))
def test_every_country_has_a_shape_though_the_rebuilt_board_lacks_some(sample, level):
    assert set(load_layer(f"countries-{level}").keys) >= load_world().countries.keys()


def test_kept_cards_find_their_pictures_though_the_game_and_its_folder_have_moved(sample):
    (sample / "packs/Falls/pack.toml").unlink()  # So only the copy can be read.
    pack = box_of(saved(sample, "mid-question")).corrected()
    pictures = {card.picture for card in (*pack.cards.values(), *pack.ancient.values())}
    assert len(pictures) == 8
    assert [it.asks_for_the_false_one for it in pack.cards["victoria-falls"].questions] == [False, True]
    assert STAND_IN_PICTURE not in pictures


def test_an_upgrade_runs_once_and_the_file_takes_the_new_version(sample, monkeypatch):
    def halve(table):
        table["volume"] //= 2

    monkeypatch.setattr(formats, "SETTINGS", formats.Format([*formats.SETTINGS.upgrades, halve]))
    store_settings(full_screen=True)
    assert load_settings().volume == 17
    assert json.loads((sample / "settings.json").read_bytes())["format"] == formats.SETTINGS.version


def box_with_no_pack_to_stand_in(home):
    shutil.rmtree(home / "packs")
    return box_of(saved(home, "mid-question"))


@pytest.mark.parametrize(
    ("pattern", "read"),
    [
        ("saves/kept/*.json", box_with_no_pack_to_stand_in),
        ("decks/farm/deck.json", lambda _: load_deck("farm")),
        ("decks/farm/shapes.json", lambda _: load_deck("farm").shapes),
        ("decks/farm/recipe.toml", lambda home: read_recipe(home / "decks/farm/recipe.toml")),
        ("packs/Falls/pack.toml", lambda home: load_pack(home / "packs/Falls")),
        ("board/board.json", lambda _: load_board()),
        ("board/board.json", lambda _: load_layer("continents")),
        ("board-layout.toml", lambda home: lay_out(home / "board-layout.toml")),
    ],
)
def test_newer_content_is_refused_and_left_in_place(sample, pattern, read):
    (path,) = sample.glob(pattern)
    newer = "format = 99" if path.suffix == ".toml" else '{"format": 99}'
    path.write_text(newer)
    with pytest.raises(UserError, match="has format 99, and needs a newer version"):
        read(sample)
    assert path.read_text() == newer
