"""A place's id is its key in the recipe. Users see only its name."""

import gettext
import json
import re
import shutil

import pytest
import shapely
from typer.testing import CliRunner

from tests.geodata.grid_map import counties, write_layer, write_recipe
from tests.geodata.staleness import stored
from tests.made_up_language import made_up
from worldwise_wonders import words
from worldwise_wonders.art.canvas import Canvas
from worldwise_wonders.art.decks.atlas_map import SheetView, render_atlas, sheet_of
from worldwise_wonders.art.decks.deck_map import render_deck_map
from worldwise_wonders.art.decks.faces import card_image, draw_face
from worldwise_wonders.art.decks.verdict_map import render_verdict
from worldwise_wonders.cli import app
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.decks.deck_faces import all_faces, cache_folder, missing_faces
from worldwise_wonders.content.names import Likeness
from worldwise_wonders.content.place_names import place_index
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.build import build_deck
from worldwise_wonders.geodata.derive import derive

# The names sort the other way round from the ids.
NAMES = {"A1": "Yew", "A2": "Willow", "B1": "Rowan", "B2": "Oak", "C1": "Elm Islands", "C2": "Ash"}
AN_ID = re.compile(r"\b[A-D][12]\b")


@pytest.fixture
def other_language():
    names = {"Spain": "España", "Europe": "Europa", "Azores": "Açores"}
    words.use(made_up(gettext.NullTranslations(), lambda name: names.get(name, name.upper())))


@pytest.fixture
def drawn(monkeypatch):
    texts, draw = [], Canvas.text

    def record(canvas, centre, text, *arguments, **options):
        texts.append(" ".join(text.split()))
        draw(canvas, centre, text, *arguments, **options)

    monkeypatch.setattr(Canvas, "text", record)
    return texts


def recipe_with(folder, keys, **options):
    """`keys` holds what to add to each card."""
    path = write_recipe(folder, **options)
    text = path.read_text(encoding="utf-8")
    for card, added in keys.items():
        text = text.replace(f'"{card}" = {{', f'"{card}" = {{ {added},')
    path.write_text(text, encoding="utf-8")
    return path


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("renamed")
    keys = {card: f'name = "{name}"' for card, name in (NAMES | {"D1": "Lone"}).items()}
    keys["A1"] += ', aliases = ["Taxus"]'
    lands = counties() | {"D1": shapely.box(104, -30, 105, -29)}
    tail = '[[add_edge]]\nbetween = ["A1", "B2"]\nreason = "A bridge."\n'
    return build_deck(recipe_with(folder, keys, lands=lands, tail=tail), folder / "out")


def neighbours(*arguments):
    return CliRunner().invoke(app, ["neighbours", *map(str, arguments)], catch_exceptions=False).stdout


def test_the_graph_and_the_shapes_go_by_id(built):
    deck = built.deck
    assert deck.graph["A1"] == {"A2", "B1", "B2"}
    assert deck.places.keys() == deck.shapes.lands.keys() == {*NAMES, "D1"}
    assert (deck.places["A1"].id, deck.places["A1"].name, deck.name_of("A1")) == ("A1", "Yew", "Yew")


def test_the_notes_of_a_build_give_names(built):
    assert built.notes == ["Added an edge between Yew and Oak: A bridge.", "Lone touches no other card."]


def test_neighbours_lists_names_in_their_own_order(built):
    text = neighbours("--deck", built.deck.folder)
    assert text.splitlines()[0] == "Ash: Elm Islands, Oak"
    assert text.splitlines()[-1] == "Yew: Oak, Rowan, Willow"
    graph = json.loads(neighbours("--deck", built.deck.folder, "--json"))
    assert list(graph) == sorted([*NAMES.values(), "Lone"])
    assert graph["Yew"] == ["Oak", "Rowan", "Willow"]
    assert not AN_ID.search(text)


def test_a_place_is_found_by_name_or_alias_and_not_by_id(built):
    index = place_index(built.deck)
    assert index.find("yew").keys == index.find("Taxus").keys == ("A1",)
    assert index.find("A1").match is Likeness.UNKNOWN


@pytest.mark.parametrize(
    "draw",
    [
        lambda deck: draw_face(deck, "A1", "playing", 200),
        lambda deck: draw_face(deck, "A1", "reference", 200),
        lambda deck: draw_face(deck, "B1", "reference", 200),
        lambda deck: render_deck_map(deck, (500, 400)),
        lambda deck: render_atlas(SheetView.whole(sheet_of(deck), (500, 400)), "A1"),
        lambda deck: render_verdict(deck, "A1", "C2", (500, 400)),
    ],
)
def test_cards_and_maps_show_names_and_no_id(built, drawn, draw):
    draw(built.deck)
    assert "Yew" in drawn
    assert not AN_ID.search(" ".join(drawn))


def test_the_recipe_can_say_whether_a_name_takes_the(tmp_path):
    keys = {
        "A1": 'name = "Gambia", the = true',
        "A2": 'name = "United", the = false',
        "B1": 'name = "Elm Islands"',
    }
    deck = stored(derive(recipe_with(tmp_path, keys)), tmp_path)
    said = [f"{deck.in_sentence(place):the}" for place in ("A1", "A2", "B1", "B2")]
    assert said == ["the Gambia", "United", "the Elm Islands", "B2"]


@pytest.mark.parametrize(
    ("keys", "version"), [({}, 1), ({"A1": 'name = "Yew"'}, 2), ({"A1": "the = true"}, 2)]
)
def test_only_a_deck_that_needs_format_2_has_it(tmp_path, keys, version):
    stored(derive(recipe_with(tmp_path, keys)), tmp_path)
    assert json.loads((tmp_path / "deck.json").read_bytes())["format"] == version


@pytest.mark.parametrize(
    ("keys", "tail", "cause"),
    [
        ({"A1": 'name = "B1"'}, "", "two places are called 'B1'"),
        ({"A1": 'name = "Yew"', "C2": 'name = "Yew"'}, "", "two places are called 'Yew'"),
        ({"A1": 'name = ""'}, "", "the name '' must be one line"),
        ({"A1": 'name = "*wild"'}, "", r"the name '\*wild' must be one line"),
        ({"A1": "name = 7"}, "", "`land.cards.A1.name` is 7: expected text"),
        ({"A1": 'the = "yes"'}, "", "expected true or false, got text"),
        ({"A1": 'name = "Yew"'}, '[[add_edge]]\nbetween = ["Yew", "B2"]\nreason = "?"', "key instead: 'A1'"),
    ],
)
def test_a_bad_name_is_explained(tmp_path, keys, tail, cause):
    with pytest.raises(UserError, match=cause):
        derive(recipe_with(tmp_path, keys, tail=tail))


def test_a_card_cannot_take_the_name_of_a_neighbour_without_a_card(tmp_path):
    recipe = recipe_with(tmp_path, {"A1": 'name = "Moor"'})
    write_layer(tmp_path / "land.shp", counties() | {"Moor": shapely.box(103, -30, 104, -29)})
    with pytest.raises(UserError, match="two places are called 'Moor'"):
        derive(recipe)


def test_two_cards_can_swap_names(tmp_path):
    deck = stored(derive(recipe_with(tmp_path, {"A1": 'name = "C2"', "C2": 'name = "A1"'})), tmp_path)
    assert place_index(deck).find("C2").keys == ("A1",)


def test_a_face_drawn_for_the_old_name_is_not_used(built, home, drawn):
    folder = shutil.copytree(built.deck.folder, home / "decks/grid", ignore=shutil.ignore_patterns("faces"))
    card_image(load_deck("grid"), "A1", "playing", 100)
    text = (folder / "deck.json").read_text(encoding="utf-8")
    (folder / "deck.json").write_text(text.replace('"Yew"', '"Fir"'), encoding="utf-8")
    card_image(load_deck("grid"), "A1", "playing", 100)
    assert {"Yew", "Fir"} <= set(drawn)


def test_another_language_has_faces_of_its_own(other_language, drawn):
    deck = load_deck()
    assert set(missing_faces(deck)) == set(all_faces(deck))
    card_image(deck, "Portugal", "reference", 100)
    card_image(deck, "Portugal", "playing", 100)
    assert {"PORTUGAL", "España", "Açores", "EUROPA"} <= set(drawn)
    assert ("Portugal", "reference") not in missing_faces(deck)
    words.use(words.Language())
    assert not cache_folder(deck).exists()


def test_another_language_changes_text_and_search_but_not_json(other_language):
    assert neighbours("España") == neighbours("Spain")
    assert neighbours("Portugal") == "PORTUGAL: España, NORTH ATLANTIC OCEAN\n"
    assert json.loads(neighbours("Portugal", "--json")) == {"Portugal": ["North Atlantic Ocean", "Spain"]}
