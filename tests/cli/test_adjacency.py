import csv
import io
import json
from xml.etree import ElementTree

import pytest
import shapely
from typer.testing import CliRunner

from tests.geodata.user_maps import METRE, squares, write_map
from worldwise_wonders.cli import app

pytestmark = pytest.mark.quick

NAMES = ["São Tomé", "São_Tomé", '=cmd|"x" <&>', "-5"]


@pytest.fixture
def run(tmp_path):
    shapes = squares(NAMES) | {"Isle": shapely.box(10.2 + 30 * METRE, 0, 10.3, 0.05)}
    path = write_map(tmp_path / "map.geojson", shapes)
    return lambda *options: CliRunner().invoke(app, ["adjacency", str(path), *options])


def test_the_graph_goes_to_standard_output_and_the_doubts_to_standard_error(run):
    result = run()
    a, b, c, d = NAMES
    assert json.loads(result.stdout) == {a: [c, b], b: [d, a], c: [d, a], d: [c, b], "Isle": []}
    for doubt in ("Isle – São_Tomé, 30 m apart", "not a border: -5 – São Tomé", "Isle touches nothing"):
        assert doubt in result.stderr
    assert json.loads(run("--tolerance", "50").stdout)["Isle"] == [b]


@pytest.mark.parametrize("tolerance", ["-1", "nan", "inf", "1e6"])
def test_a_senseless_tolerance_is_refused(run, tolerance):
    assert "tolerance" in str(run("--tolerance", tolerance).exception)


def test_csv_has_a_row_for_each_border_and_no_formula(run):
    safe = "'" + NAMES[2]
    assert list(csv.reader(io.StringIO(run("--format", "csv").stdout))) == [
        ["place", "neighbour"],
        ["-5", safe],
        ["-5", "São_Tomé"],
        [safe, "São Tomé"],
        ["Isle", ""],
        ["São Tomé", "São_Tomé"],
    ]


def test_gal_ids_are_single_words_and_stay_distinct(run):
    count, *lines = run("--format", "gal").stdout.splitlines()
    graph = {head.split()[0]: rest.split() for head, rest in zip(lines[::2], lines[1::2], strict=True)}
    assert int(count) == len(graph) == 5
    assert [head.split()[1:] for head in lines[::2]] == [[str(len(others))] for others in graph.values()]
    assert graph["São_Tomé_"] == ['=cmd|"x"_<&>', "São_Tomé"]


def test_graphml_keeps_every_name(run):
    root = ElementTree.fromstring(run("--format", "graphml").stdout_bytes)
    assert {node.get("id") for node in root.iterfind(".//{*}node")} == {*NAMES, "Isle"}
    assert len(root.findall(".//{*}edge")) == 4
