import sys

import pytest

from worldwise_wonders.paths import ASSETS
from worldwise_wonders.version import version

pytestmark = pytest.mark.quick


def test_about_has_the_version_and_the_makers_that_the_credits_name(ui):
    ui.click("about")
    assert version() and f"Version {version()}" in ui.texts()
    table = (ASSETS / "CREDITS.md").read_text("utf-8")
    for maker in ("Natural Earth", "GeoNames", "CLDR", "Whitaker", "Lipiridis", "Althausen", "Inter Project"):
        assert maker in table and maker in ui.texts()
    assert all(library in ui.texts() for library in ("LGPL", "pygame-ce", "fpdf2", "GEOS"))


def test_about_opens_the_credits_or_a_downloads_licences(ui, shown_folders, monkeypatch, tmp_path):
    ui.click("about")
    ui.click("licences")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "worldwise-wonders"))
    ui.frame(1)
    ui.click("licences")
    assert shown_folders == [ASSETS / "CREDITS.md", tmp_path / "licences" / "README.txt"]


def test_about_opens_the_data_folder_even_before_anything_is_saved(ui, shown_folders, home):
    ui.click("about")
    ui.click("data")
    assert shown_folders == [home] and home.is_dir()
