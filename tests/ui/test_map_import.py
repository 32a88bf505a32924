import pygame

from tests.geodata.user_maps import geojson, squares, write_map
from worldwise_wonders.content.decks.import_reports import Made
from worldwise_wonders.ui.importing.map_import import MapImport
from worldwise_wonders.ui.importing.map_report import MapReport
from worldwise_wonders.ui.menus.title import Title


def drop(ui, path):
    ui.post(pygame.DROPFILE, file=str(path))
    ui.post(pygame.DROPCOMPLETE)
    ui.frame()
    assert isinstance(ui.scene, MapImport)


def finish(ui):
    ui.scene.maker.wait()
    ui.frame(1)


def test_a_dropped_map_is_named_its_column_chosen_and_its_deck_offered(ui, tmp_path):
    shapes = squares("ABCDEF") | squares("G", x=10.2005)
    columns = {
        "new": ["Ash", "Birch", "Cedar", "Dale", "Elm", "Fir", "Isle"],
        "old": [f"Old {n}" for n in shapes],
    }
    drop(ui, write_map(tmp_path / "our_wards.shp", shapes, columns=columns))
    assert ui.scene.name.text == "Our Wards"
    ui.type("-Łąka")
    ui.press(pygame.K_RETURN)
    assert ui.scene.refuses_files
    finish(ui)
    assert "Ash, Birch, Cedar" in ui.texts()
    ui.click("option:0")
    finish(ui)
    assert "Birch – Isle: 56 m apart" in ui.texts()
    ui.click("option:0")
    ui.click("continue")
    finish(ui)
    assert ui.scene.deck.graph["Isle"] == {"Birch"}
    assert all(words in ui.texts() for words in ("-Łąka is ready", "7 places", "Ash – Dale", "Dale – Isle"))
    ui.click("play")
    assert ui.scene.deck.id == "laka"


def test_the_preview_flips_a_map_and_mends_its_letters(ui, tmp_path):
    names = ["Côte-d’Or", "Ardèche", "Isère", "Hérault"]
    (path := tmp_path / "map.geojson").write_text(geojson(squares(names, side=100)), "cp1252")
    drop(ui, path)
    ui.click("make")
    finish(ui)

    def height_of(name):
        return next(widget.rect.y for widget in ui.app.widgets() if getattr(widget, "text", "") == name)

    assert height_of("Côte-d’Or") > height_of("Isère")
    ui.click("flip")
    assert height_of("Côte-d’Or") < height_of("Isère")
    ui.click("encoding")
    ui.click("back")
    ui.click("encoding")
    assert "Central European | Ardčche, " in ui.texts()
    ui.click("option:3")
    ui.settle()
    assert height_of("Côte-d’Or") < height_of("Isčre")
    ui.click("continue")
    finish(ui)
    lands = ui.scene.deck.shapes.lands
    assert lands["Côte-d’Or"].centroid.y > lands["Isčre"].centroid.y


def test_a_file_that_is_no_map_is_explained(ui, tmp_path):
    (path := tmp_path / "notes.md").write_text("Bring crayons")
    drop(ui, path)
    ui.click("make")
    finish(ui)
    assert "| notes.md: cannot be read as a map" in ui.texts()
    ui.press(pygame.K_ESCAPE)
    assert isinstance(ui.scene, Title)


def test_stopping_ends_the_work_and_leaves_no_deck(ui, tmp_path, home):
    drop(ui, write_map(tmp_path / "map.geojson", squares([f"Ward {n}" for n in range(200)])))
    ui.click("make")
    maker = ui.scene.maker
    ui.click("stop")
    maker.wait()
    assert "make" in ui.controls()
    assert list(home.glob("decks/*")) == []


def test_a_long_report_is_all_there_page_by_page(ui):
    corners = [f"Place {n} and Place {n + 1}" for n in range(200)]
    ui.show(MapReport(ui.app.screen, Made("europe", "recipe.toml", [], corners, [], ["The end."])))
    ui.frame(1)
    seen = ui.texts()
    while not ui.widget("page:→").disabled:
        ui.click("page:→")
        seen += ui.texts()
    assert all(words in seen for words in (*corners, "The end."))
