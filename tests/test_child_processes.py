import multiprocessing
import os
import subprocess
import sys

import pytest

from worldwise_wonders import child_processes, cli


@pytest.fixture
def started(monkeypatch):
    """The command and options of each process that would have been started."""
    calls = []
    monkeypatch.setattr(subprocess, "Popen", lambda command, **options: calls.append((command, options)))
    return calls


@pytest.fixture
def frozen(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", "the-game")


@pytest.fixture
def among_lookalikes(tmp_path, monkeypatch):
    """The current folder holds files that are named like modules."""
    for module in ("worldwise_wonders", "multiprocessing", "typer", "pickle"):
        (tmp_path / f"{module}.py").write_text("raise SystemExit('imported from the current folder')")
    monkeypatch.chdir(tmp_path)


@pytest.mark.quick
def test_a_frozen_game_runs_itself_with_no_options_for_python(frozen, started):
    child_processes.start_command("new-deck", "--for-window", stderr=subprocess.STDOUT)
    ((command, options),) = started
    assert command == ["the-game", "new-deck", "--for-window"]
    assert options["creationflags"] == getattr(subprocess, "CREATE_NO_WINDOW", 0)


@pytest.mark.quick
def test_a_frozen_game_serves_its_pool_before_it_reads_a_command(frozen, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["the-game", "--multiprocessing-fork"])
    monkeypatch.setattr(multiprocessing, "freeze_support", lambda: sys.exit("served"))
    with pytest.raises(SystemExit, match="served"):
        cli.main()


@pytest.mark.quick
@pytest.mark.parametrize("original", ["/opt/lib", None])
def test_a_system_program_does_not_get_the_frozen_games_libraries(frozen, started, monkeypatch, original):
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setenv("LD_LIBRARY_PATH", "/game/_internal")
    monkeypatch.setenv("LD_LIBRARY_PATH_ORIG", original or "")
    child_processes.start_system_program("xdg-open", "folder")
    assert started[0][1]["env"].get("LD_LIBRARY_PATH") == original


def test_a_command_imports_nothing_from_the_current_folder(among_lookalikes):
    child = child_processes.start_command("neighbours", "Portugal", stderr=subprocess.STDOUT)
    assert b"Spain" in child.communicate()[0]


def test_nor_does_a_pool(among_lookalikes):
    with child_processes.process_pool(1, os.getpid) as pool:
        assert pool.submit(abs, -2).result() == 2
    assert not os.environ["PYTHONSAFEPATH"]
