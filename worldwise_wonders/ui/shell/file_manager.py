"""Shows a folder in the system's file manager, or opens a file in the program that suits it."""

import sys
from pathlib import Path

from worldwise_wonders.child_processes import start_system_program
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

_OPENERS = {"win32": "explorer", "darwin": "open"}


def show_path(path: Path) -> None:
    try:
        start_system_program(_OPENERS.get(sys.platform, "xdg-open"), path.resolve())
    except OSError as error:
        raise UserError(tr("No program could be started to show {path}", path=path)) from error
