"""What the game does differently as a download. tools/check_package.py tries the real ones."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from worldwise_wonders import cli, paths
from worldwise_wonders.cli.command_line import command_line

pytestmark = pytest.mark.quick

ROOT = Path(__file__).parents[1]
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]


@pytest.fixture
def app(tmp_path, monkeypatch):
    """The folder of a download that is running."""
    (tmp_path / "app").mkdir()
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "app" / "worldwise-wonders"))
    return tmp_path / "app"


@pytest.fixture
def start(monkeypatch):
    """Gives the exit status, and the boxes that were shown."""
    boxes = []
    monkeypatch.setattr("pygame.display.message_box", lambda title, text, kind: boxes.append(text))
    monkeypatch.setattr(cli, "read_maps_without_frames", lambda: None)

    def start(*arguments, console):
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as end:
            patch.setattr(sys, "argv", ["worldwise-wonders", *arguments])
            for stream in () if console else ("stdout", "stderr"):
                patch.setattr(sys, stream, None)
            cli.main()
        return end.value.code, boxes

    return start


def test_the_version_is_the_projects_and_the_changelog_begins_with_it(start, capsys):
    assert start("--version", console=True) == (0, [])
    assert capsys.readouterr().out == f"worldwise-wonders {VERSION}\n"
    assert (ROOT / "docs" / "changelog.md").read_text("utf-8").split("\n## ")[1].split()[0] == VERSION


@pytest.mark.parametrize(
    ("arguments", "cause"), [(("neighbours", "Atlantis"), "Atlantis"), (("map.zip",), "No such command")]
)
def test_with_no_console_a_failure_is_shown_in_a_box(start, arguments, cause):
    status, boxes = start(*arguments, console=True)
    assert status and not boxes
    status, (box,) = start(*arguments, console=False)
    assert status and cause in box


def test_a_download_that_was_clicked_on_linux_shows_its_failure_and_prints_it(app, start, monkeypatch):
    monkeypatch.setattr(cli, "app", lambda prog_name: sys.exit("No disk."))
    assert start("decks", console=True) == ("No disk.", [])
    assert start(console=True) == ("No disk.", ["No disk."])


def test_with_no_console_a_success_shows_no_box(start):
    assert start("neighbours", "Portugal", console=False) == (0, [])


def test_with_no_console_a_crash_is_logged_and_named(start, monkeypatch, home):
    monkeypatch.setattr(cli, "app", lambda prog_name: 1 / 0)
    status, (box,) = start(console=False)
    (log,) = home.glob("logs/*")
    assert status and str(log) in box and "ZeroDivisionError" in log.read_text("utf-8")


def test_a_folder_called_data_beside_a_download_takes_the_players_data(app, monkeypatch):
    usual = paths.default_home()
    (app / "data").mkdir()
    assert paths.default_home() == app / "data" != usual
    monkeypatch.setattr(sys, "frozen", False)
    assert paths.default_home() == usual


def test_a_download_suggests_commands_as_it_was_started(app, monkeypatch):
    monkeypatch.delenv("WORLDWISE_WONDERS_COMMAND", raising=False)
    monkeypatch.setattr(sys, "argv", ["./worldwise-wonders", "new-deck"])
    assert command_line("decks") == "./worldwise-wonders decks"


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("gio"), reason="needs Linux with gio")
@pytest.mark.parametrize("name", ["Łucja's games", '100% "$HOME" `true` \\ & a=b'])
def test_the_menu_entry_starts_the_game_from_a_folder_of_any_name(tmp_path, name):
    app = tmp_path / name
    (app / "_internal").mkdir(parents=True)
    (app / "_internal" / "icon.png").touch()
    for file, folder in (("add-to-menu.sh", app), ("worldwise-wonders.desktop", app / "_internal")):
        shutil.copy(ROOT / "tools" / "installers" / file, folder)
    (app / "worldwise-wonders").write_text("#!/bin/sh\necho started\n")
    (app / "worldwise-wonders").chmod(0o755)
    subprocess.run([app / "add-to-menu.sh"], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)}, check=True)
    entry = tmp_path / "applications" / "worldwise-wonders.desktop"
    assert subprocess.check_output(["gio", "launch", entry]) == b"started\n"


def test_exports_go_among_the_documents_unless_the_data_folder_was_moved(home, monkeypatch, tmp_path):
    monkeypatch.setattr("platformdirs.user_documents_path", lambda: tmp_path / "Documents")
    assert paths.exports_folder() == home / "exports"
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: home)
    assert paths.exports_folder() == tmp_path / "Documents" / "WorldWise Wonders"
