import shutil

import pytest

from worldwise_wonders.content.questions.recognising import looks_like_pack
from worldwise_wonders.paths import ASSETS, MAPS
from worldwise_wonders.storage.pack_shelf import start_pack
from worldwise_wonders.ui.importing.map_import import MapImport
from worldwise_wonders.ui.menus.title import Title

pytestmark = pytest.mark.quick

RECIPE = MAPS / "recipes" / "europe.toml"


def test_a_pack_folder_opens_as_a_pack(ui):
    folder = start_pack(".csv")
    ui.app.open_dropped([folder])
    ui.settle()
    assert not isinstance(ui.scene, MapImport)
    assert folder.name in ui.texts()


def test_a_recipe_is_not_taken_for_a_pack(ui, tmp_path):
    ui.app.open_dropped([RECIPE])
    assert isinstance(ui.scene, Title)
    assert "recipe" in ui.app.notices.waiting[0]
    (tmp_path / "deck").mkdir()
    shutil.copy(RECIPE, tmp_path / "deck")
    assert not looks_like_pack(tmp_path / "deck")


@pytest.mark.parametrize(
    ("name", "is_pack"),
    [
        ("a.CSV", True),
        ("a.xls", True),
        ("a.xlsm", True),
        ("a.numbers", True),
        ("a.toml", True),
        ("a.zip", False),
        ("a.shp", False),
    ],
)
def test_even_a_damaged_file_goes_to_the_reader_that_can_explain_it(tmp_path, name, is_pack):
    (tmp_path / name).write_bytes(b"\xff[[")
    assert looks_like_pack(tmp_path / name) is is_pack


def test_a_folder_of_toml_cards_is_a_pack():
    assert looks_like_pack(ASSETS / "wonders")
