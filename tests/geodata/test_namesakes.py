import pytest

from tests.geodata.user_maps import chain, survey, write_map
from worldwise_wonders.geodata.users.user_map import read_user_map

NAMES = ["Ash", "Birch", "Cedar", "Dale", "Elm", "Ash"]
FIPS = ["51001", "51003", "51005", "51007", "51009", "51510"]
STATES = ["Ohio"] * 3 + ["Iowa"] * 3


@pytest.fixture
def saved(tmp_path):
    def save(columns, names=NAMES, shapes=None):
        rows = list(zip(names, shapes or chain(len(names)), strict=True))
        return write_map(tmp_path / "map.geojson", rows, columns={"NAME": names} | columns)

    return save


@pytest.mark.parametrize(
    ("columns", "first", "last"),
    [
        (
            {"GEOID": FIPS, "FULL": [f"{name} County" for name in NAMES[:5]] + ["Ash city"]},
            "Ash County",
            "Ash city",
        ),
        ({"GEOID": FIPS, "seat": list("uvwxyz"), "STATE": STATES}, "Ash (Ohio)", "Ash (Iowa)"),
        ({"FULL": [f"{name} County" for name in NAMES], "in": STATES}, "Ash (Ohio)", "Ash (Iowa)"),
        ({"STATEFP": ["39"] * 3 + ["19"] * 3, "STUSPS": ["OH"] * 3 + ["IA"] * 3}, "Ash (OH)", "Ash (IA)"),
        ({"partido": STATES}, "Ash (Ohio)", "Ash (Iowa)"),
        ({"GEOID": FIPS}, "Ash (51001)", "Ash (51510)"),
        ({"FIPS": list(map(int, FIPS))}, "Ash (51001)", "Ash (51510)"),
        ({"id": FIPS}, "Ash (51001)", "Ash (51510)"),
        ({"shapeID": [f"22064153B{code}77{code}" for code in FIPS]}, "Ash (1)", "Ash (2)"),
    ],
)
def test_other_columns_tell_places_of_one_name_apart(saved, columns, first, last):
    graph = survey(saved(columns)).graph
    assert (len(graph), graph[first], graph[last]) == (6, ["Birch"], ["Elm"])


@pytest.mark.parametrize(
    "columns",
    [
        {},
        {
            "OBJECTID": [3, 8, 9, 20, 21, 40],
            "Shape_Area": [n + 0.5 for n in range(6)],
            "ALAND": range(7, 49, 7),
        },
        {"id": range(6), "POLY_ID": range(6), "ward_id": range(1, 7), "Shape_Leng": ["1,5", "2,5"] * 3},
        {"id": [f"way/{n * n}" for n in range(6)], "osm_id": FIPS, "size": [f"{n} km²" for n in range(6)]},
        {
            "GlobalID": [f"{{{n}0e8400a-e29b}}" for n in range(6)],
            "edited": [f"2024-01-0{n + 1}" for n in range(6)],
        },
        {"GEOID": [*FIPS[:5], FIPS[0]], "kind": ["mainland"] * 5 + ["island"]},
        {"STATE": [*STATES[:5], None]},
        {"id": [11, 12, 14, 15, 17, 19], "UNIQUE_ID": [101, 150, 200, 250, 300, 400]},
        {"type": ["mainland"] * 5 + ["island"]},
        {"description": [f"The {word} bit" for word in ("big", "small")] * 3},
    ],
)
def test_islands_of_one_place_stay_one(saved, columns):
    assert survey(saved(columns)).graph["Ash"] == ["Birch", "Elm"]


def test_namesakes_keep_their_own_islands_and_take_no_name_that_is_in_use(saved):
    names = ["Ash", "Ash", "Ash (Iowa)", "Ash", "Elm"]
    places = read_user_map(
        saved({"fid_1": range(5), "STATE": ["Ohio", "Ohio", "Ohio", "Iowa", "Iowa"]}, names)
    )
    assert list(places.lands) == ["Ash (Iowa)", "Ash (Iowa) 2", "Ash (Ohio)", "Elm"]
    assert "Rows with the same name are one place: Ash (Ohio) (2)." in places.notes


def test_two_columns_are_used_where_one_is_not_enough(saved):
    full = ["Ash County", "Ash city", "Ash County", "Elm County"]
    path = saved({"FULL": full, "STATE": ["Ohio", "Ohio", "Iowa", "Iowa"]}, ["Ash", "Ash", "Ash", "Elm"])
    assert set(survey(path).graph) == {"Ash County (Ohio)", "Ash city (Ohio)", "Ash County (Iowa)", "Elm"}


def test_neighbours_of_one_name_in_two_states_are_two_places(saved):
    path = saved({"FIPS": FIPS, "STATE": STATES}, ["Elm", "Birch", "Pike", "Pike", "Cedar", "Dale"])
    assert survey(path).graph["Pike (Ohio)"] == ["Birch", "Pike (Iowa)"]


@pytest.mark.parametrize("name_field", [None, "NAME"])
@pytest.mark.parametrize(
    "columns", [{"precinct_id": [11, 12, 13, 21, 31, 41]}, {"county": STATES[1:] + STATES[:1]}]
)
def test_other_rows_that_touch_are_one_place(saved, columns, name_field):
    path = saved(columns, ["Ash"] * 3 + NAMES[1:4])
    assert list(survey(path, name_field=name_field).graph) == NAMES[:4]


@pytest.mark.parametrize(
    "columns",
    [
        {"ward.name": NAMES[:4], "county_name": ["North", "North", "South", "South"]},
        {"Name.": NAMES[:4], "seat": ["Hill", "Vale", "Moor", "Fen"]},
        {"name": list("1234"), "fid": [1, 2, 3, 4], "seat": ["Hill", "Vale", "Moor", "Fen"]},
    ],
)
def test_a_dot_in_a_heading_or_a_number_for_a_name_is_no_reason_to_pass_it_over(tmp_path, columns):
    path = write_map(tmp_path / "map.geojson", dict(zip("ABCD", chain(4), strict=True)), columns=columns)
    assert list(survey(path).graph) == next(iter(columns.values()))


def test_a_row_that_is_there_twice_is_one_place(saved):
    shapes = chain(5)
    assert len(survey(saved({"STATE": STATES}, shapes=[*shapes, shapes[0]])).graph) == 5


def test_a_column_of_regions_still_merges_their_parts(saved):
    path = saved({"STATE": ["Ohio", "Ohio", "Iowa", "Iowa"], "GEOID": FIPS[:4]}, NAMES[:4])
    assert survey(path, name_field="STATE").graph == {"Iowa": ["Ohio"], "Ohio": ["Iowa"]}
    assert survey(saved({"GEOID": FIPS}, STATES)).graph == {"Iowa": ["Ohio"], "Ohio": ["Iowa"]}
