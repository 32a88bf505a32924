"""The import contracts in pyproject.toml fail for the faults that they are there to catch."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytest.importorskip("importlinter", reason="It comes with the lint extra.")

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize(
    ("module", "code", "contract"),
    [
        (
            "ui/wonders/playback",
            "def late():\n    import worldwise_wonders.ui.wonders.table",
            "No import circle",
        ),
        (
            "content/questions/sheets/grid",
            "if TYPE_CHECKING:\n    import worldwise_wonders.content.questions.sheets.reader",
            "No import circle",
        ),
        ("ui/learning/hub", "import worldwise_wonders.ui.wonders.setup", "Layers of the window"),
        ("ui/stray", "", "Layers of the window"),
    ],
)
def test_a_wrong_import_breaks_its_contract(tmp_path, module, code, contract):
    package = shutil.copytree(
        ROOT / "worldwise_wonders",
        tmp_path / "worldwise_wonders",
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    with (package / f"{module}.py").open("a", encoding="utf-8") as file:
        file.write(f"\n{code}\n")
    result = subprocess.run(
        [sys.executable, "-c", "from importlinter.cli import lint_imports_command as run; run()"],
        cwd=tmp_path,
        env=os.environ | {"PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert result.returncode == 1
    assert f"{contract} BROKEN" in result.stdout
    assert result.stdout.count("BROKEN") == 1
