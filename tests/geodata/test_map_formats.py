import json
import shutil
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
import shapely

from tests.geodata.user_maps import SQUARE_PAIRS, geojson, pairs, squares, survey, write_map
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.formats import features
from worldwise_wonders.geodata.formats.files import read_features
from worldwise_wonders.geodata.users.columns import text_columns
from worldwise_wonders.geodata.users.name_column import find_name_column
from worldwise_wonders.geodata.users.user_map import read_user_map


def refusal(path, **options):
    with pytest.raises(UserError) as caught:
        read_user_map(path, **options)
    return str(caught.value)


def zipped(path, files, folder=""):
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        for file in files:
            archive.write(file, folder + file.name)
    return path


def kml(shapes, extra=""):
    """Each place in a folder of its own, as Google Earth users keep them."""
    marks = "".join(
        f"<Folder><Placemark><name>{name}</name><Polygon><outerBoundaryIs><LinearRing><coordinates>\n"
        + " ".join(f"{x}, {y},0" for x, y in shape.exterior.coords)
        + "</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark></Folder>"
        for name, shape in shapes.items()
    )
    pin = "<Placemark><name>School</name><Point><coordinates>10,0</coordinates></Point></Placemark>"
    return f'<kml xmlns="http://www.opengis.net/kml/2.2"><Document>{marks}{pin}{extra}</Document></kml>'


TOPOLOGY = {
    "type": "Topology",
    "transform": {"scale": [0.5, 0.5], "translate": [10, 20]},
    "arcs": [[[1, 0], [0, 1]], [[1, 1], [-1, 0], [0, -1], [1, 0]], [[1, 0], [1, 0], [0, 1], [-1, 0]]],
    "objects": {
        "outline": {"type": "Polygon", "arcs": [[1, 2]]},
        "places": {
            "type": "GeometryCollection",
            "geometries": [
                {"type": "Polygon", "arcs": [[0, 1]], "properties": {"name": "West"}},
                {"type": "MultiPolygon", "arcs": [[[2, -1]]], "properties": {"name": "East"}},
            ],
        },
    },
}


@pytest.mark.parametrize("suffix", ["shp", "geojson", "gpkg"])
@pytest.mark.parametrize("crs", [None, "EPSG:3857", "EPSG:32632", "EPSG:4258"])
def test_every_format_in_any_coordinate_system(tmp_path, suffix, crs):
    path = write_map(tmp_path / f"map.{suffix}", squares(y=50), to_crs=crs)
    places = read_user_map(path)
    assert places.on_globe
    assert places.lands["A"].bounds == pytest.approx((10, 50, 10.1, 50.1), abs=1e-4)
    assert pairs(survey(path)) == SQUARE_PAIRS


@pytest.mark.parametrize("suffix", ["shp", "geojson", "gpkg"])
def test_plain_numbers_go_on_a_patch_at_the_equator(tmp_path, suffix):
    path = write_map(tmp_path / f"map.{suffix}", squares(side=1000, x=400_000, y=5_000_000), crs=None)
    places = read_user_map(path)
    assert not places.on_globe
    assert places.lands["A"].bounds == (-2.5, -2.5, 0, 0)
    assert pairs(survey(path)) == SQUARE_PAIRS


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig"])
def test_a_prj_with_accents(tmp_path, encoding):
    prj = write_map(tmp_path / "map.shp", squares(), to_crs="EPSG:32632").with_suffix(".prj")
    prj.write_text(prj.read_text().replace("Zone_32N", "Région"), encoding)
    assert read_user_map(tmp_path / "map.shp").lands["A"].bounds == pytest.approx(
        (10, 0, 10.1, 0.1), abs=1e-4
    )


def test_numbers_that_could_be_degrees_are_not_trusted_to_be(tmp_path):
    assert not read_user_map(write_map(tmp_path / "map.shp", squares(), crs=None)).on_globe


def test_topojson_is_unpacked_and_its_outline_passed_over(tmp_path):
    (path := tmp_path / "map.json").write_text(json.dumps(TOPOLOGY))
    assert read_user_map(path).lands["East"].equals(shapely.box(10.5, 20, 11, 20.5))
    assert pairs(survey(path)) == {("East", "West")}


def test_kml_and_kmz_give_the_places_of_all_folders(tmp_path):
    (path := tmp_path / "doc.kml").write_text(kml(squares()))
    for file in (path, zipped(tmp_path / "map.kmz", [path])):
        assert list(survey(file).graph) == ["A", "B", "C", "D"]
        assert pairs(survey(file)) == SQUARE_PAIRS


def test_kml_columns_can_name_the_places(tmp_path):
    path = write_map(tmp_path / "map.kml", squares(), columns={"ward": list("ABCD")}, driver="KML")
    assert pairs(survey(path, name_field="ward")) == SQUARE_PAIRS


def test_a_zip_from_a_mac_with_a_folder_and_capitals(tmp_path):
    write_map(tmp_path / "map.shp", squares())
    parts = [part.rename(tmp_path / part.name.upper()) for part in list(tmp_path.glob("map.*"))]
    (junk := tmp_path / "._MAP.SHP").write_text("junk")
    path = zipped(zipped(tmp_path / "what! a map.zip", parts, "../maps/"), [junk], "__MACOSX/")
    for file in (path, tmp_path / "MAP.SHP", tmp_path / "MAP.DBF"):
        assert pairs(survey(file)) == SQUARE_PAIRS


def test_several_maps_in_a_file_are_listed_and_can_be_picked(tmp_path):
    for name, shapes in (("wards", squares()), ("towns", squares("XY"))):
        write_map(tmp_path / "map.gpkg", shapes, layer=name)
        write_map(tmp_path / f"{name}.shp", shapes)
        zipped(tmp_path / "map.zip", tmp_path.glob(f"{name}.*"))
    for file in ("map.gpkg", "map.zip"):
        assert all(word in refusal(tmp_path / file) for word in ("several maps", "wards", "towns"))
        assert pairs(survey(tmp_path / f"{file}#towns")) == {("X", "Y")}
        assert "no layer 'roads'" in refusal(tmp_path / f"{file}#roads")


@pytest.mark.parametrize("declared", [True, False])
@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("utf-8", ["Łódź", "東京", "Zoë", "Москва"]),
        ("cp1252", ["Córdoba", "Côte-d’Or", "Åland", "São Paulo"]),
        ("cp1250", ["Łódź", "Śląskie", "Małopolskie", "Opole"]),
        ("cp850", ["Münster", "Köln", "Düsseldorf", "Aachen"]),
        ("cp1251", ["Московская область", "Тверская область", "Калужская область", "Рязань"]),
        ("cp932", ["東京都", "神奈川県", "さいたま市", "千葉県"]),
    ],
)
def test_a_legacy_encoding(tmp_path, encoding, names, declared):
    path = write_map(tmp_path / "map.shp", squares(names), encoding=encoding.upper())
    if not declared:
        path.with_suffix(".cpg").unlink()
    places = read_user_map(path)
    assert set(places.lands) == set(names)
    assert any("encoding" in note for note in places.notes) == (encoding != "utf-8" and not declared)


@pytest.mark.parametrize("suffix", ["shp", "geojson", "kml"])
def test_the_guess_goes_by_the_names_and_a_named_encoding_overrules_it(tmp_path, suffix):
    names = ["Côte-d’Or", "Ardèche", "Isère", "Hérault", "Rhône", "Finistère"]
    shapes = {name: shape.segmentize(0.0001) for name, shape in squares(names).items()}
    path = tmp_path / f"map.{suffix}"
    if suffix == "shp":
        write_map(path, shapes, encoding="CP1252")
        path.with_suffix(".cpg").unlink()
    else:
        path.write_text(kml(shapes) if suffix == "kml" else geojson(shapes), "cp1252")
    assert set(read_user_map(path).lands) == set(names)
    named = read_user_map(path, encoding="Windows-1250")
    assert "Isčre" in named.lands
    assert (named.notes, named.advice) == ([], [])
    assert "'klingon' is not a known encoding" in refusal(path, encoding="klingon")


@pytest.mark.parametrize(("real", "declared"), [("UTF-8", "1252"), ("CP1250", "UTF-8")])
def test_a_cpg_file_that_cannot_be_true_is_overruled(tmp_path, real, declared):
    names = ["Łódź", "Śląskie", "Małopolskie", "Opole"]
    path = write_map(tmp_path / "map.shp", squares(names), encoding=real)
    path.with_suffix(".cpg").write_text(declared, "ascii")
    assert set(read_user_map(path).lands) == set(names)


def test_letters_that_a_columns_width_cuts_in_two_are_dropped(tmp_path):
    path = write_map(tmp_path / "map.shp", squares(["Калугаxy", "Рязаньxy", "Тверь", "Орёл"]))
    table = path.with_suffix(".dbf")
    table.write_bytes(table.read_bytes().replace(b"xy", b"\xd0 "))
    assert set(read_user_map(path).lands) == {"Калуга", "Рязань", "Тверь", "Орёл"}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_geojson_as_an_editor_saves_it(tmp_path, encoding):
    (path := tmp_path / "map.txt").write_text("\r\n" + geojson(squares(["Västerås", "Örebro län"])), encoding)
    assert pairs(survey(path)) == {("Västerås", "Örebro län")}


@pytest.mark.parametrize(
    ("columns", "chosen"),
    [
        ({"id": [1, 2], "NAME": ["a", "b"], "NAME_EN": ["c", "d"]}, "NAME"),
        ({"NAME_0": ["x", "x"], "NAME_1": ["a", "b"], "VARNAME_1": ["c", "d"]}, "NAME_1"),
        ({"code": ["01", "02"], "nom": ["Ain", "Aisne"]}, "nom"),
        ({"LAD21CD": ["E1", "E2"], "LAD21NM": ["Ely", "Rye"]}, "LAD21NM"),
        ({"area": [1.5, 2.5], "abbr": ["WA", "OR"], "Kreis": ["Ulm", "Hof"]}, "Kreis"),
        ({"name": [None, ""], "number": [1.0, 2.0]}, "number"),
    ],
)
def test_an_obvious_name_column_is_found(columns, chosen):
    assert find_name_column(Path("map"), text_columns(columns), None) == chosen


def test_otherwise_the_columns_are_listed_with_samples_and_numbers_can_be_names(tmp_path):
    columns = {"area": [0.5, 0.25, 0.75, 1.5], "polyid": [1.0, 2.0, 3.0, 4.0]}
    path = write_map(tmp_path / "map.shp", squares(), columns=columns)
    for wanted in (None, "nmae"):
        message = refusal(path, name_field=wanted)
        assert all(words in message for words in ("--name-field", "polyid  1, 2, 3", "0.5, 0.25"))
    assert survey(path, name_field="POLYID").graph["1"] == ["2", "3"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ("name,x,y", "must be a shapefile, GeoJSON"),
        (geojson(squares())[:-40], "not valid JSON"),
        ('{"a": ' * 5000, "not valid JSON"),
        ('{"hello": 1}', "neither GeoJSON"),
        (geojson({"A": shapely.Point(0, 0)}), "not points or lines"),
        (geojson({"A": {"type": "Polygon", "coordinates": [1, 2]}}), "not a list of rings"),
        (geojson({"A": shapely.box(0, 0, 1e300, 1)}), "far too large"),
        (json.dumps(TOPOLOGY | {"arcs": []}), "not a list of rings"),
        (kml(squares())[:-30], "not valid KML"),
        (kml(squares()).replace("10.1,", "ten,"), "longitude,latitude"),
        ("SQLite format 3\0" + "x" * 200, "damaged"),
    ],
    ids=lambda value: value[:20].replace("\0", ""),
)
def test_a_broken_file_is_named_with_the_cause(tmp_path, content, cause):
    (path := tmp_path / "map.geojson").write_text(content)
    assert str(path) in refusal(path)
    assert cause in refusal(path)


def test_a_zip_that_unpacks_to_gigabytes_is_refused_unopened(tmp_path):
    with zipfile.ZipFile(path := tmp_path / "map.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("map.geojson", "{}")
        archive.getinfo("map.geojson").file_size = 3_000_000_000
    assert "unpacks to 3,000 MB, and the limit is 500 MB" in refusal(path)


def test_a_file_beyond_the_limits_is_refused(tmp_path, monkeypatch):
    topology = TOPOLOGY | {"arcs": [[[1, 1]] * 10_000]}
    topology["objects"] = {"one": {"type": "Polygon", "arcs": [[0] * 10_000]}}
    (path := tmp_path / "map.json").write_text(json.dumps(topology))
    assert "100,000,000 vertices" in refusal(path)
    path.write_text(geojson(squares()))
    monkeypatch.setattr(features, "MOST_FEATURES", 3)
    assert "4 features, and the limit is 3" in refusal(path)
    monkeypatch.setattr(features, "MOST_BYTES", 100)
    assert "MB, and the limit is" in refusal(path)


@pytest.mark.parametrize("suffix", ["vrt", "geojson", "kml", "gpkg", "shp", "gdalg.json"])
def test_a_file_cannot_stand_for_another(tmp_path, suffix):
    other = write_map(tmp_path / "other.shp", squares())
    shutil.copy(other.with_suffix(".shx"), tmp_path / "map.shx")
    text = (
        f'<OGRVRTDataSource><OGRVRTLayer name="other"><SrcDataSource>{other}</SrcDataSource>'
        "</OGRVRTLayer></OGRVRTDataSource>"
    )
    if suffix == "gdalg.json":
        text = json.dumps(
            {"type": "gdal_streamed_alg", "command_line": f"gdal vector pipeline ! read {other}"}
        )
    (path := tmp_path / f"map.{suffix}").write_text(text)
    assert refusal(path)
    assert refusal(zipped(tmp_path / "map.zip", [path]))


def test_links_and_entities_are_not_followed(tmp_path):
    (other := tmp_path / "other.kml").write_text(kml(squares("XY")))
    link = f"<NetworkLink><Link><href>{other}</href></Link></NetworkLink>"
    (path := tmp_path / "map.kml").write_text(kml(squares(), link))
    assert list(survey(path).graph) == ["A", "B", "C", "D"]
    path.write_text(kml({}, link))
    assert "links are not followed" in refusal(path)
    path.write_text(f'<!DOCTYPE kml [<!ENTITY x SYSTEM "{other.as_uri()}">]>' + kml(squares(["&x;", "B"])))
    assert "entities" in refusal(path)


def test_a_coordinate_system_cannot_name_a_file(tmp_path):
    shapefile = write_map(tmp_path / "map.shp", squares())
    prj = shapefile.with_suffix(".prj")
    link = {"type": "link", "properties": {"href": prj.as_uri()}}
    (path := tmp_path / "map.geojson").write_text(geojson(squares(), crs=link))
    assert not read_user_map(path).on_globe
    prj.write_text(prj.read_text()[:-1] + f',EXTENSION["PROJ4","+proj=longlat +nadgrids={path}"]]')
    assert "refers to another file" in refusal(shapefile)


def test_gdals_virtual_paths_are_not_files(tmp_path):
    path = zipped(tmp_path / "map.zip", [write_map(tmp_path / "map.geojson", squares())])
    assert "no such file" in refusal(Path(f"/vsizip/{{{path}}}/map.geojson"))


def test_a_geopackage_cannot_hold_a_program(tmp_path):
    path = write_map(tmp_path / "map.gpkg", squares())
    other = write_map(tmp_path / "other.shp", squares("XY"))
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("PRAGMA writable_schema = ON")
        sql = f"CREATE VIRTUAL TABLE rtree_x USING VirtualOGR('{other}')"
        database.execute("INSERT INTO sqlite_master VALUES ('table', 'rtree_x', 'rtree_x', 0, ?)", [sql])
    assert "virtual table" in refusal(path)


@pytest.mark.parametrize("names", [("a", "b"), ("x/a", "y/a"), ("no #1", "no #2")])
def test_a_layer_of_one_of_several_zipped_maps_is_reached_in_two_choices(tmp_path, names):
    shape = {"type": "Polygon", "arcs": [[0]]}
    layers = {"states": 2, "counties": 3}
    objects = {name: {"type": "GeometryCollection", "geometries": [shape] * n} for name, n in layers.items()}
    topology = {"type": "Topology", "arcs": [[[0, 0], [1, 0], [1, 1], [0, 0]]], "objects": objects}
    with zipfile.ZipFile(path := tmp_path / "maps.zip", "w") as archive:
        for name in names:
            archive.writestr(f"{name}.topojson", json.dumps(topology))
    for _ in range(2):
        with pytest.raises(features.ChoiceNeeded) as choice:
            read_features(path)
        path = tmp_path / f"maps.zip#{list(choice.value.options)[-1]}"
    assert len(read_features(path).shapes) == 3
