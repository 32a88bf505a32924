import zipfile

import pytest
import shapely
from shapely import box

from tests.geodata.grid_map import counties, write_layer, write_recipe
from tests.geodata.staleness import stored
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.build import Built
from worldwise_wonders.geodata.derive import derive
from worldwise_wonders.geodata.read import read_table
from worldwise_wonders.geodata.recipe import read_recipe


def pairs(recipe):
    return {(edge.a, edge.b) for edge in derive(recipe).edges}


def refusal(recipe):
    with pytest.raises(UserError) as caught:
        derive(recipe)
    return str(caught.value)


def test_squares_touch_along_their_sides(tmp_path):
    edges = {(edge.a, edge.b): edge.km for edge in derive(write_recipe(tmp_path)).edges}
    across = {("A1", "B1"), ("B1", "C1"), ("A2", "B2"), ("B2", "C2")}
    assert edges.keys() == across | {("A1", "A2"), ("B1", "B2"), ("C1", "C2")}
    assert edges["A1", "B1"] == pytest.approx(110.8, abs=0.1)  # One degree of latitude.


def test_a_sea_that_stops_short_reaches_the_shore_but_one_that_overlaps_does_not_reach_inland(tmp_path):
    lands = {"Coast": box(0, 0, 0.1, 1), "Inland": box(0.1, 0, 1, 1), "Far": box(1, 0, 2, 1)}
    seas = {"West": box(-2, -1, 0.5, 2), "East": box(2.3, -1, 4, 2)}
    walls = {"North": box(-2, 1, 4, 2), "South": box(-2, -1, 4, 0)}
    found = pairs(write_recipe(tmp_path, lands | walls, seas, head="region = [-2, -1, 4, 2]\n"))
    assert {pair for pair in found if set(pair) & seas.keys() and set(pair) & lands.keys()} == {
        ("Coast", "West"),
        ("East", "Far"),
    }


def test_a_strait_that_neither_sea_covers_joins_them(tmp_path):
    lands = {"North": box(0, 0.1, 1, 1), "South": box(0, -1, 1, 0)}
    seas = {"West": box(-1, -1, 0.2, 1), "East": box(0.8, -1, 2, 1)}
    derived = derive(write_recipe(tmp_path, lands, seas, head="region = [-1, -1, 2, 1]\n"))
    assert derived.borders["East", "West"].centroid.x == pytest.approx(0.5, abs=0.01)
    assert ("North", "South") not in derived.borders


def test_a_piece_of_sea_that_the_recipe_forgets_fails_the_build(tmp_path):
    seas = {"Ocean": box(99, -31, 104, -30), "Forgotten Bay": box(99, -30, 100, -28)}
    assert "water is left over: Forgotten Bay" in refusal(
        write_recipe(tmp_path, seas=seas, sea_cards=["Ocean"])
    )


def test_a_large_water_that_no_piece_covers_fails_the_build(tmp_path):
    lands = {name: shape for name, shape in counties(3, 3).items() if name != "B2"}
    assert "belongs to no sea" in refusal(write_recipe(tmp_path, lands, {"Ocean": box(99, -31, 104, -30)}))


def test_added_and_removed_edges_are_reported_with_their_reasons(tmp_path):
    tail = (
        '[[add_edge]]\nbetween = ["B2", "A1"]\nreason = "They share 150 m."\nkm = 0.15\n'
        '[[remove_edge]]\nbetween = ["A1", "B1"]\nreason = "A river runs between."\n'
    )
    derived = derive(write_recipe(tmp_path, tail=tail))
    assert {(edge.b, edge.km < 1) for edge in derived.edges if edge.a == "A1"} == {
        ("A2", False),
        ("B2", True),
    }
    assert derived.notes == [
        "Removed the edge between A1 and B1: A river runs between.",
        "Added an edge between A1 and B2: They share 150 m.",
    ]


def test_a_card_that_touches_nothing_is_reported(tmp_path):
    lands = counties() | {"Isle": box(110, -30, 111, -29)}
    derived = derive(write_recipe(tmp_path, lands))
    assert Built(stored(derived, tmp_path), derived.notes).notes == ["Isle touches no other card."]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format = 1", "format = 99", "newer version"),
        ("format = 1", "format = ", "not valid TOML"),
        ('title = "Grid"', 'titel = "Grid"', "Did you mean `title`?"),
        ('id = "grid"', 'id = "../grid"', "`id` may hold only small letters"),
        ("[land]", "tolerance_m = 1,5\n[land]", "line 4, column 16). Write decimals with a point"),
        ("[land]", 'tolerance_m = "1,5"\n[land]', "Write decimals with a point"),
        ("[land]", "region = [99,5, -31, 104, -27]\n[land]", "Write decimals with a point"),
        ('"land.shp"', '"maps\\land.shp"', "with / instead"),
        ("[land]", 'Title = "Other"\n[land]', "`title` is given twice"),
        ("[land]", '[[land.moves]]\nreason = "x"\n[land]', "a move needs either"),
        ("[land]", "region = [10, 0, 0, 10]\n[land]", "west < east"),
        ("[land]", "region = [0, 0, 10, 10]\n[land]", "no part of A1 lies inside the region"),
        ('["A1"]', '["A11"]', "no feature whose name is 'A11'. Did you mean 'A1'?"),
        ('["A1"]', '["A1", "B1"]', "A1 and B1 both claim 'B1'"),
        ('"A1" =', '"*wild" =', "'*wild' must be one line"),
        ('title = "Grid"', "", "`title` is missing"),
        ('"A1" = { features = ["A1"] }', '"A1" = 5', "expected a table, got a whole number"),
        ("[land]", 'add_edge = [{between = ["A1", "C2"], reason = " "}]\n[land]', "must not be blank"),
        ("[land]", "captions = {Isles = [200, 0]}\n[land]", "'Isles': [200, 0]}: expected a number <= 180"),
        ('"A1" = { features = ["A1"] }\n"A2" =', '"A1" =', "two places are called 'A1'"),
        ("[land]", 'add_edge = [{between = ["A1", "C2"]}]\n[land]', "reason` is missing"),
        ("[land]", 'add_edge = [{between = ["A1", "Z"], reason = "x"}]\n[land]', "'Z', which is not one"),
        ("[land]", 'add_edge = [{between = ["A1", "B1"], reason = "x"}]\n[land]', "touch already"),
        ("[land]", 'remove_edge = [{between = ["A1", "C2"], reason = "x"}]\n[land]', "do not touch"),
    ],
)
def test_a_bad_recipe_is_named_with_the_cause(tmp_path, old, new, cause):
    recipe = write_recipe(tmp_path)
    recipe.write_text(recipe.read_text().replace(old, new))
    message = refusal(recipe)
    assert str(recipe) in message
    assert cause in message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_recipe_saved_by_notepad_reads_the_same(tmp_path, encoding):
    recipe = write_recipe(tmp_path, {"Côte": box(0, 0, 1, 1), "Forêt": box(1, 0, 2, 1)})
    clean = read_recipe(recipe)
    text = (
        recipe.read_text("utf-8")
        .replace("features", "Features")
        .replace("[land", "[LAND")
        .replace(" = ", "\xa0= ")
    )
    recipe.write_text(text, encoding=encoding, newline="\r\n")
    assert read_recipe(recipe, encoding if encoding == "cp1252" else None) == clean


def test_a_recipes_old_encoding_is_guessed_with_a_note_or_named(tmp_path):
    names = ["Côte-d’Or", "Ardèche", "Isère", "Hérault", "Rhône", "Finistère"]
    recipe = write_recipe(tmp_path, dict(zip(names, counties().values(), strict=True)))
    recipe.write_text(recipe.read_text("utf-8"), "cp1252")
    guessed, named = derive(recipe), derive(recipe, "cp1252")
    assert list(guessed.recipe.cards) == list(named.recipe.cards) == names
    assert ("--encoding" in guessed.notes[0], named.notes) == (True, [])


@pytest.mark.parametrize(
    ("slips", "causes"),
    [
        (
            {'"grid"': "7", '["B2"]': "[]", '"A2" = { features': '"A2" = { feetures'},
            ["3 problems", "`id` is 7", "`land.cards.B2.features`", "`land.cards.A2.feetures`"],
        ),
        ({'["A1"]': '["X"]', '["C2"]': '["Y"]'}, ["2 problems", "is 'X'", "is 'Y'"]),
    ],
)
def test_all_slips_of_a_kind_are_listed_at_once(tmp_path, slips, causes):
    recipe = write_recipe(tmp_path)
    for old, new in slips.items():
        recipe.write_text(recipe.read_text().replace(old, new))
    assert [cause for cause in causes if cause not in refusal(recipe)] == []


def test_a_move_takes_its_outline_from_its_source_alone(tmp_path):
    outline = "[[100.5, -30], [101.5, -30], [101.5, -28], [100.5, -28]]"
    move = f'[[land.moves]]\nsource = "B1"\nto = "A1"\noutline = {outline}\nreason = "x"\n'
    derived = derive(write_recipe(tmp_path, tail=move))
    assert ("A1", "B2") in derived.borders
    assert {land.name: land.shape.area for land in derived.lands if "1" in land.name} == {
        "A1": 1.5,
        "B1": 0.5,
        "C1": 1,
    }


def test_a_plan_has_borders_but_no_lengths(tmp_path):
    edges = derive(write_recipe(tmp_path, head="on_globe = false\n")).edges
    assert [edge.km for edge in edges] == [None] * 7


def test_accents_match_however_they_are_composed(tmp_path):
    lands = {"Bo\u00eb": box(0, 0, 1, 1), "Zoe\u0308": box(1, 0, 2, 1)}
    assert pairs(write_recipe(tmp_path, lands)) == {("Bo\u00eb", "Zo\u00eb")}


def cut_in_half(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda shp: shp.unlink(), "no such file"),
        (lambda shp: shp.write_text("not a map"), "cannot be read as a map"),
        (cut_in_half, "cut short"),
        (lambda shp: shp.with_suffix(".shx").unlink(), ".shx"),
        (lambda shp: shp.with_suffix(".dbf").unlink(), "no column 'name'"),
        (lambda shp: write_layer(shp, {"A1": shapely.Point(0, 0)}), "holds no polygons"),
    ],
)
def test_a_broken_shapefile_is_named_with_the_cause(tmp_path, damage, cause):
    recipe = write_recipe(tmp_path)
    damage(tmp_path / "land.shp")
    message = refusal(recipe)
    assert str(tmp_path / "land.shp") in message
    assert cause in message


def test_a_broken_zip_is_named_with_the_cause(tmp_path):
    write_recipe(tmp_path)
    packed = tmp_path / "land.zip"
    with zipfile.ZipFile(packed, "w") as archive:
        for suffix in ("shp", "shx"):
            archive.write(tmp_path / f"land.{suffix}", f"land.{suffix}")
    with pytest.raises(UserError, match=r"land\.zip: the shapefile in it lacks its \.dbf"):
        read_table(packed)
    cut_in_half(packed)
    with pytest.raises(UserError, match=r"land\.zip: is not a zip file, or is damaged"):
        read_table(packed)


def test_a_projected_file_is_turned_into_degrees(tmp_path):
    write_layer(tmp_path / "utm.shp", {"Square": box(500_000, 0, 501_000, 1000)}, crs="EPSG:32633")
    (square,) = read_table(tmp_path / "utm.shp").shapes
    assert square.bounds == pytest.approx([15, 0, 15.009, 0.009], abs=1e-4)
