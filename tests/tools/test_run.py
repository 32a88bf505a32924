"""tools/run.py sets up a tiny stand-in for the game, with the real venv and pip and no network."""

import ast
import http.server
import importlib.util
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from tests.tools.wheels import write_wheel

RUN = Path(__file__).parents[2] / "tools" / "run.py"
_BACKEND = """
import shutil
def build_editable(folder, config_settings=None, metadata_directory=None):
    return shutil.copy("game-1-py3-none-any.whl", folder) and "game-1-py3-none-any.whl"
"""


class Checkout:
    def __init__(self, root):
        self.root, self.wheels = root, root / "wheels"
        for folder in ("tools", "wheels", "worldwise_wonders"):
            (root / folder).mkdir(parents=True)
        shutil.copy(RUN, root / "tools")
        (root / "backend.py").write_text(_BACKEND)
        (root / "worldwise_wonders" / "__main__.py").write_text("import sys; print('played', *sys.argv[1:])")

    def needs(self, *names):
        system = '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]'
        (self.root / "pyproject.toml").write_text(f"{system}\n# {names}")
        write_wheel(self.root, "game", needs=names, files={"_worldwise_wonders.pth": str(self.root)})

    def run(self, *arguments, index=None):
        environment = {
            name: value for name, value in os.environ.items() if not name.startswith(("PIP", "PYTHON"))
        }
        environment |= {
            "PIP_CONFIG_FILE": os.devnull,
            "PIP_FIND_LINKS": self.wheels.as_uri(),
            "NO_PROXY": "*",
        }
        environment |= {"PIP_INDEX_URL": index, "PIP_RETRIES": "1"} if index else {"PIP_NO_INDEX": "1"}
        command = [sys.executable, self.root / "tools" / "run.py", *arguments]
        return subprocess.run(
            command, cwd=self.root.parent, env=environment, capture_output=True, text=True, errors="replace"
        )

    def refusal(self, **options):
        done = self.run(**options)
        assert (done.returncode, done.stdout) == (1, "")
        return done.stderr.splitlines()[-1]


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """One for all the tests, since a new .venv takes seconds. Its name is not in cp1252."""
    return Checkout(tmp_path_factory.mktemp("run") / "Łucja’s games")


@pytest.fixture
def run():
    spec = importlib.util.spec_from_file_location("run", RUN)
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def test_it_takes_a_wheel_over_newer_source_and_installs_once(checkout):
    write_wheel(checkout.wheels, "numbers")
    (checkout.wheels / "numbers-2.tar.gz").write_bytes(b"needs a compiler")
    checkout.needs("numbers")
    first, second = checkout.run("cards"), checkout.run("cards")
    assert first.stdout == "played cards\n", first.stderr
    assert (second.stdout, second.stderr) == ("played cards\n", "")


def test_a_package_with_only_source_is_named(checkout):
    (checkout.wheels / "smooth-1.tar.gz").write_bytes(b"needs a compiler")
    checkout.needs("smooth>=1")
    refusal = checkout.refusal()
    assert "smooth has no ready-made package (wheel) for Python {}.{}".format(*sys.version_info) in refusal
    assert "network" not in refusal


def test_an_indirect_package_with_wheels_only_for_other_systems_is_named(checkout):
    for version in (1, 2):
        write_wheel(checkout.wheels, "maps", version, needs=["projections"])
    write_wheel(checkout.wheels, "projections", tag="cp27-cp27m-win32")
    checkout.needs("maps")
    assert "game. projections has no ready-made package" in checkout.refusal()


def test_a_network_that_drops_is_not_taken_for_a_missing_wheel(checkout, run):
    class HangUp(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.close_connection = True

    checkout.needs("distant")
    with http.server.HTTPServer(("127.0.0.1", 0), HangUp) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            assert checkout.refusal(index=f"http://127.0.0.1:{server.server_port}").endswith(run.NO_NETWORK)
        finally:
            server.shutdown()


def test_the_venv_of_a_removed_python_is_made_anew(checkout):
    checkout.needs()
    assert checkout.run().returncode == 0
    venv, gone = checkout.root / ".venv", checkout.root / "gone"
    if os.name == "nt":
        (venv / "pyvenv.cfg").write_text(f"home = {gone}\n", encoding="utf-8")
    else:
        (venv / "bin" / "python").unlink()
        (venv / "bin" / "python").symlink_to(gone)
    done = checkout.run()
    assert "by one that is gone" in done.stderr
    assert done.stdout == "played\n"


def test_the_venv_of_another_python_does_not_suit(run, monkeypatch):
    monkeypatch.setattr(run, "PYTHON", Path(sys.executable))
    assert run.venv_suits_this_python()
    monkeypatch.setattr(run.sysconfig, "get_config_var", lambda name: ".cpython-399-darwin.so")
    assert not run.venv_suits_this_python()


@pytest.mark.parametrize(
    ("output", "advice"),
    [
        (
            "ERROR: Could not install packages due to an OSError: [Errno 28] No space left on device",
            "is full",
        ),
        ("OSError: [WinError 112] Auf dem Datenträger ist nicht genug Speicherplatz", "is full"),
        ("Error: [Errno 13] Permission denied: '/opt/game/.venv'", "no permission"),
        ("Error: [Errno 30] Read-only file system: '/media/game/.venv'", "no permission"),
        ("Error: [WinError 5] Accès refusé: 'C:\\Program Files\\game\\.venv'", "no permission"),
        ("OSError: [WinError 32] The process cannot access the file", "Close the game"),
        ("HINT: this system does not have Windows Long Path support enabled.", "too long"),
        ("/game/.venv/bin/python: No module named ensurepip", f"python3.{sys.version_info[1]}-venv"),
        ("/usr/bin/python3: No module named venv", "no venv module"),
        ("Retrying (Retry(total=0)) after SSLError('[SSL: CERTIFICATE_VERIFY_FAILED]')", "certificate"),
        ("ERROR: No matching distribution found for hatchling>=1.27", "cannot be reached"),
        (
            "Retrying (Retry(total=0)) after NewConnectionError: [Errno 13] Permission denied",
            "cannot be reached",
        ),
        ("Retrying (Retry(total=4))\nERROR: No matching distribution found for pyproj", "pyproj has no"),
        ("Something that nobody has seen", "lines above"),
    ],
)
def test_a_failure_is_put_down_to_its_cause(run, output, advice):
    assert advice in run.cause(output)


def test_a_failure_to_write_the_stamp_is_explained_too(run, monkeypatch):
    def full(extra):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(run, "set_up", full)
    with pytest.raises(SystemExit, match="The disk is full"):
        run.main()


def test_an_old_python_is_told_what_it_needs(run, monkeypatch):
    source = ast.parse(RUN.read_text(encoding="utf-8"), feature_version=(3, 6))
    # Before 3.10, defining a function with `list[str]` or `str | None` raises an error.
    hints = [getattr(node, "annotation", None) or getattr(node, "returns", None) for node in ast.walk(source)]
    assert all(isinstance(hint, ast.Name | ast.Constant | None) for hint in hints)
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match=r"needs Python 3\.11"):
        patch.setattr(sys, "version_info", (3, 10, 13))
        run.main()
