import pytest
import shapely

from tests.geodata.user_maps import write_map
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.formats import files, gdal_maps, vertex_counts
from worldwise_wonders.geodata.users.user_map import read_user_map

RING = shapely.Point(-10, 5).buffer(1) - shapely.Point(-10, 5).buffer(0.5)
SHAPES = {"Ward 1": RING, "Ward 2": shapely.box(0, 0, 1, 1) | shapely.box(2, 0, 3, 1)}


@pytest.mark.parametrize("heights", [False, True])
@pytest.mark.parametrize("form", ["shp", "gpkg", "geojson", "kml", "utf-16.geojson", "utf-16.kml"])
def test_one_vertex_too_many_is_refused_before_the_map_is_loaded(tmp_path, monkeypatch, form, heights):
    shapes = {name: shapely.force_3d(shape, 7) if heights else shape for name, shape in SHAPES.items()}
    path = write_map(tmp_path / f"map.{form}", shapes, driver="KML" if "kml" in form else None)
    if "utf-16" in form:
        path.write_text(path.read_text("utf-8"), "utf-16")
    vertices = shapely.get_num_coordinates(list(shapes.values())).sum()
    monkeypatch.setattr(vertex_counts, "_CHUNK", 7)
    monkeypatch.setattr(vertex_counts, "MOST_VERTICES", vertices)
    assert list(read_user_map(path).lands) == list(shapes)

    monkeypatch.setattr(vertex_counts, "MOST_VERTICES", vertices - 1)
    monkeypatch.delattr(files, "_text_of")
    monkeypatch.delattr(gdal_maps, "_read")
    with pytest.raises(UserError, match=f"more than {vertices - 1} vertices"):
        read_user_map(path)
