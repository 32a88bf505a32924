"""Shows a folder in the system's file manager."""

import sys
from pathlib import Path

from worldwise_wonders.child_processes import start_system_program
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

_OPENERS = {"win32": "explorer", "darwin": "open"}


def show_folder(folder: Path) -> None:
    try:
        start_system_program(_OPENERS.get(sys.platform, "xdg-open"), folder.resolve())
    except OSError as error:
        raise UserError(
            tr("No file manager could be started. The folder is {folder}", folder=folder)
        ) from error
