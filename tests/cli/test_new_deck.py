import json
import re
import unicodedata

import pytest
import shapely
from typer.testing import CliRunner

from tests.geodata.user_maps import METRE, squares, survey, write_map
from worldwise_wonders import paths
from worldwise_wonders.cli import app
from worldwise_wonders.content.decks.deck import deck_ids, load_deck, read_deck
from worldwise_wonders.content.decks.deck_faces import missing_faces
from worldwise_wonders.geodata.build import Built
from worldwise_wonders.geodata.derive import derive
from worldwise_wonders.geodata.read import read_table
from worldwise_wonders.geodata.store import write_deck_file
from worldwise_wonders.geodata.users import new_deck


def run(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments])


def test_the_48_states_with_no_prj_become_a_deck_that_plays_to_the_end(tmp_path):
    table = read_table(paths.MAPS / "sources" / "ne_10m_admin_1_usa.zip")
    states = dict(zip(table.columns["name"], table.shapes, strict=True))
    del states["Alaska"], states["Hawaii"], states["District of Columbia"]
    path = write_map(tmp_path / "us48.shp", states, crs=None)
    assert "48 places" in run("new-deck", path, "--name", "My States").stdout

    deck = load_deck("my-states")
    graph = json.loads(run("adjacency", path).stdout)
    assert graph == json.loads(run("neighbours", "--deck", deck.id, "--json").stdout)
    assert graph["Arizona"] == ["California", "Nevada", "New Mexico", "Utah"]
    assert not deck.on_globe
    games = run(
        "simulate",
        "worldwise",
        "--deck",
        deck.id,
        "--players",
        ",".join(["regular"] * 4),
        "--games",
        100,
        "--json",
    )
    figures = json.loads(games.stdout)
    assert sum(figures["wins"]) == pytest.approx(100)
    assert figures["border_plays"] >= 0.44


def test_a_messy_map_keeps_its_graph_its_names_stay_names_and_its_recipe_can_be_edited(tmp_path, home):
    names = ["../../up", 'A "B" \\ #', "*wild", "x" * 90]
    shapes = {name: shape.buffer(40 * METRE, join_style="mitre") for name, shape in squares(names).items()}
    path = write_map(tmp_path / "map.geojson", shapes | {"Isle": shapely.box(10.201, 0, 10.3, 0.05)})
    seas = write_map(tmp_path / "seas.geojson", {"Sea": shapely.box(9, 0.01, 10.01, 0.09)})
    out = tmp_path / "out!"
    result = run("new-deck", path, "--name", "../Zoë's map", "--seas", seas, "--out", out)
    assert "Isle touches nothing" in result.stderr
    assert "need smaller hands" in result.stderr
    assert sorted(file.name for file in tmp_path.iterdir()) == ["map.geojson", "out!", "seas.geojson"]
    assert [folder.name for folder in out.iterdir()] == ["zoe-s-map"]

    on_card = {"*wild": "wild", names[3]: "x" * 54 + "…"}
    assert load_deck(str(out)).graph == {
        on_card.get(name, name): {on_card.get(other, other) for other in others}
        for name, others in survey(path, seas_path=seas).graph.items()
    }
    path.unlink()
    recipe = out / "zoe-s-map" / "recipe.toml"
    edited = re.sub(r"# (\[\[|between|reason)", r"\1", recipe.read_text("utf-8"))
    recipe.write_text(edited, "utf-8")
    assert (names[1], "Isle") in {(edge.a, edge.b) for edge in derive(recipe).edges}


@pytest.mark.parametrize(
    ("shapes", "name", "cause"),
    [
        (squares(), "Europe", "already has a deck called Europe"),
        (squares(), "Mine", "already a deck called Mine"),
        (squares(), "  ", "needs a name"),
        (squares("ABC"), "New", "too small to play"),
        ({name: shape.buffer(-0.02) for name, shape in squares().items()}, "New", "none of its places touch"),
        (
            squares([str(n) for n in range(10_000)], 0.001),
            "New",
            "10,000 places, and a deck holds at most 1,000",
        ),
    ],
    ids=["built-in", "own", "blank", "small", "islands", "huge"],
)
def test_a_refusal_names_its_cause_and_changes_nothing(tmp_path, home, shapes, name, cause):
    (mine := home / "decks" / "mine").mkdir(parents=True)
    assert cause in str(run("new-deck", write_map(tmp_path / "map.shp", shapes), "--name", name).exception)
    assert list((home / "decks").rglob("*")) == [mine]


def test_titles_that_come_to_one_id_are_decks_of_their_own_and_are_chosen_by_title(tmp_path, monkeypatch):
    def only_the_listing(folder, recipe, progress, faces):
        folder.mkdir(parents=True)
        write_deck_file(folder, derive(recipe(folder)), load_deck().wilds)
        return Built(read_deck(folder), [])

    monkeypatch.setattr(new_deck, "build_in", only_the_listing)
    path = write_map(tmp_path / "map.geojson", squares())
    ids = {
        "北京": "beijing",
        "背景": "beijing-2",
        "Zoë": "zoe",
        "Zoe": "zoe-2",
        "Ásia": "asia-2",
        "NUL": "nul-deck",
    }
    assert {title: new_deck.make_deck(path, title).deck.id for title in ids} == ids
    for title, deck_id in ids.items():
        retyped = unicodedata.normalize("NFD", title).upper()
        assert load_deck(title).id == load_deck(retyped).id == load_deck(deck_id).id == deck_id
        assert "already a deck called" in str(run("new-deck", path, "--name", retyped).exception)
    assert (load_deck("Asia").id, load_deck("the americas").id) == ("asia", "americas")


def test_a_flipped_deck_stays_so_when_rebuilt_and_no_file_has_the_name_of_a_device(tmp_path, home):
    path = write_map(tmp_path / "map.geojson", squares(["CON", "Nul", "com1", "LPT9."], side=100))
    assert "--flip" in run("adjacency", path).stderr
    assert run("new-deck", path, "--name", "Aux", "--flip").exit_code == 0
    recipe = load_deck("Aux").folder / "recipe.toml"
    recipe.write_text(recipe.read_text("utf-8").replace('"aux-deck"', '"prn"'), "utf-8")
    assert missing_faces(load_deck("Aux"))
    assert run("build", "aux-deck").exit_code == run("build", recipe, "--out", home / "out").exit_code == 0
    for deck in (load_deck("Aux"), load_deck(str(home / "out"))):
        assert deck.shapes.lands["CON"].centroid.y > deck.shapes.lands["com1"].centroid.y
        assert missing_faces(deck) == []
    assert not {file.name.split(".")[0] for file in home.rglob("*")} & {
        "con",
        "nul",
        "com1",
        "lpt9",
        "aux",
        "prn",
    }


def test_an_interrupted_build_leaves_nothing(tmp_path, home):
    def interrupt(doing, done, total):
        if done:
            raise KeyboardInterrupt

    before = deck_ids()
    with pytest.raises(KeyboardInterrupt):
        new_deck.make_deck(write_map(tmp_path / "map.shp", squares()), "New", progress=interrupt)
    assert (deck_ids(), list((home / "decks").iterdir())) == (before, [])
