"""Maps as portals, OpenStreetMap, ArcGIS and Google Earth write them."""

import json
import re
import struct
from html import escape

import pytest
import shapely

from tests.geodata.user_maps import CHAIN, chain, feature_list, pairs, squares, survey, write_map
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.read import read_table
from worldwise_wonders.geodata.users.user_map import read_user_map

NAMES = ["Ash", "Birch", "Cedar", "Dale"]


@pytest.fixture
def saved(tmp_path):
    def save(content):
        if isinstance(content, list):
            content = json.dumps({"type": "FeatureCollection", "features": content})
        (tmp_path / "map").write_text(content, "utf-8")
        return tmp_path / "map"

    return save


def kml(head, start="<kml><Document>"):
    marks = (
        f"<Placemark>{head(number, name)}<Polygon><outerBoundaryIs><LinearRing><coordinates>"
        + " ".join(f"{x},{y},0" for x, y in shape.exterior.coords)
        + "</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark>"
        for number, (name, shape) in enumerate(zip(NAMES, chain(4), strict=True))
    )
    return f"{start}{''.join(marks)}</Document></kml>"


@pytest.mark.parametrize(
    "row",
    [
        lambda name: {"year": "2024", "com_code": [f"0{ord(name[0])}"], "com_name": [name]},
        lambda name: {"dep_name": ["Ain"], "com_name": [name], "com_name_upper": name.upper(), "x": []},
        lambda name: {"year": "2024", "com_name": str([name])},
        lambda name: {"year": "2024", "com_name": f"(1:{name})"},
        lambda name: {
            "type": "relation",
            "tags": {"name:ru": f"{name}ск", "name": name, "official_name": f"Town of {name}"},
            "relations": [{"role": "subarea", "reltags": {"name": "Shire"}}],
            "meta": {"user": f"{name} fan"},
        },
        lambda name: {"names": {"primary": name}, "subtype": "county"},
        lambda name: {"Kreis": name, "state": {"name": "East" if name < "C" else "West"}},
        lambda name: {"ward_name": name, "mayor": {"name": f"Mr {name}"}},
        lambda name: {"Name": f"kml_{ord(name[0])}", "Description": f"<tr><th>WARD</th><td>{name}</td></tr>"},
    ],
)
def test_names_are_found_in_lists_and_inner_tables(saved, row):
    assert pairs(survey(saved(feature_list(map(row, NAMES))))) == CHAIN


def test_an_inner_column_is_offered_and_chosen_by_its_whole_name_or_its_last_part(saved):
    path = saved(feature_list({"tags": {"en": name, "fr": f"Le {name}"}} for name in NAMES))
    with pytest.raises(UserError, match=r"tags\.en  Ash, Birch"):
        survey(path)
    assert pairs(survey(path, name_field="tags.en")) == pairs(survey(path, name_field="EN")) == CHAIN


def test_a_list_of_several_names_is_one_name(saved):
    path = saved(feature_list([{"name": ["Biel", "Bienne"]}, {"name": ["Nidau"]}]))
    assert pairs(survey(path)) == {("Biel / Bienne", "Nidau")}


def test_label_points_have_no_say_in_the_names(saved):
    point = {"type": "Feature", "properties": {"role": "label"}, "geometry": {"type": "Point"}}
    assert pairs(survey(saved(feature_list({"name": name} for name in NAMES) + [point] * 9))) == CHAIN


ARCGIS = """<html><head><style>td {{ color: red }}</style></head><body><table>
<tr><td>{0}</td></tr><tr><td><table><tr><td>FID</td><td>{0}</td></tr>
<tr bgcolor="#D4E4F3"><td>WARD</td><td>{1}</td></tr><tr><td>NOTES</td><td>&lt;Null&gt;</td></tr>
<tr><td>Shape_Area</td><td>1{0}.5</td></tr></table></td></tr></table></body></html>"""


@pytest.mark.parametrize(
    "head",
    [
        lambda n, name: (
            f"<name>kml_{n}</name><description><![CDATA[{ARCGIS.format(n, name)}]]></description>"
        ),
        lambda n, name: f"<name>{n}</name><description>{escape(ARCGIS.format(n, name))}</description>",
        lambda n, name: f"<name>Wards</name><description>{escape(ARCGIS.format(n, name))}</description>",
        lambda n, name: (
            f"<description><table><tr><th>WARD</th><td><b>{name}</b></td></tr></table></description>"
        ),
        lambda n, name: f"<name>Untitled Polygon</name><description>WARD = {name}&lt;br>N: {n}</description>",
        lambda n, name: (
            f"<description><![CDATA[<ul><li><b>Name</b>: <i>{name}</i></li></ul>]]></description>"
        ),
        lambda n, name: (
            f"<name>{name}</name><description>{escape(ARCGIS.format(n, name[::-1]))}</description>"
        ),
        lambda n, name: f"<name>{name}</name><description>Where {name}s grow</description>",
    ],
)
def test_kml_names_come_from_the_description_only_if_the_places_have_none(saved, head):
    assert pairs(survey(saved(kml(head)))) == CHAIN


def test_kml_prefixes_need_not_be_declared(saved):
    start = '<kml xmlns="http://www.opengis.net/kml/2.2"><Document xsi:schemaLocation="a b">'
    text = kml(lambda _, name: f"<kml:name>{name}</kml:name><gx:drawOrder>1</gx:drawOrder>", start)
    assert pairs(survey(saved(text))) == CHAIN


@pytest.mark.parametrize(
    "wrap",
    [
        json.dumps,
        lambda rows: json.dumps([None, {"type": "FeatureCollection", "features": rows[:2]}, *rows[2:]]),
        lambda rows: "\n".join(map(json.dumps, rows)),
        lambda rows: "".join(f"\x1e{json.dumps(row)}\r\n" for row in rows),
    ],
)
def test_features_need_no_collection_around_them(saved, wrap):
    assert pairs(survey(saved(wrap(feature_list({"name": name} for name in NAMES))))) == CHAIN


@pytest.mark.parametrize("text", ["[]", '[{"name": "Ash"}]', "[1, 2]"])
def test_a_list_of_something_else_is_no_map(saved, text):
    with pytest.raises(UserError, match="is JSON, but"):
        survey(saved(text))


@pytest.mark.parametrize("bad", [float("nan"), float("-inf"), None, -1.79e308])
@pytest.mark.parametrize("kind", ["Point", "Polygon"])
def test_a_row_whose_coordinates_are_no_numbers_is_left_out_by_name(saved, bad, kind):
    rows = feature_list({"name": name, "area": bad} for name in [*NAMES, "NaN, Infinity"])
    ring = [[bad, bad], [1, 0], [1, 1], [bad, bad]]
    rows[-1]["geometry"] = {"type": kind, "coordinates": ring[0] if kind == "Point" else [ring]}
    assert pairs(survey(path := saved(rows))) == CHAIN
    assert any(re.fullmatch("Left out, .*: NaN, Infinity.", note) for note in read_user_map(path).notes)


@pytest.mark.parametrize("suffix", ["shp", "gpkg", "kml"])
def test_so_it_is_in_other_formats_but_not_for_a_recipe(tmp_path, suffix):
    lost = shapely.Polygon([(0, 0), (0.123, 0.5), (1, 1), (0, 1)])
    path = tmp_path / f"map.{suffix}"
    if suffix == "kml":
        text = kml(lambda _, name: f"<name>{name}</name>")
        ring = "<outerBoundaryIs><coordinates>0,0 nan,nan 1,1</coordinates></outerBoundaryIs>"
        mark = f"<Placemark><name>Lost</name><Polygon>{ring}</Polygon></Placemark>"
        path.write_text(text.replace("</Document>", f"{mark}</Document>"), "utf-8")
    else:
        write_map(path, dict(zip(NAMES, chain(4), strict=True)) | {"Lost": lost})
        path.write_bytes(path.read_bytes().replace(struct.pack("<d", 0.123), struct.pack("<d", float("nan"))))
    assert pairs(survey(path)) == CHAIN
    assert "Left out, with coordinates that are not numbers: Lost." in read_user_map(path).notes
    with pytest.raises(UserError, match="feature 5 has coordinates that are not numbers"):
        read_table(path)


@pytest.mark.parametrize("side", [0.1, 30, 100])
def test_a_flipped_map_is_a_drawing_with_its_first_row_on_top(tmp_path, side):
    path = write_map(tmp_path / "map.geojson", squares(side=side, x=150))
    places = read_user_map(path, flip=True)
    assert places.lands["A"].bounds == pytest.approx((-2.5, 0, 0, 2.5))
    assert not places.on_globe
