"""Where bundled and user data live."""

import os
import sys
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries assets/ and maps/ inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"


def is_frozen() -> bool:
    """Whether this is one of the downloads, in which `sys.executable` is the game."""
    return bool(getattr(sys, "frozen", False))


def licences() -> Path:
    return Path(sys.executable).parent / "licences" / "README.txt" if is_frozen() else ASSETS / "CREDITS.md"


def typed_path(text: str) -> Path:
    """With "~" as the home folder. `Path.expanduser` would raise for a name that only looks like a user's."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def user_home() -> Path:
    """The folder for all user data and caches. It may not exist yet."""
    moved = os.environ.get("WORLDWISE_WONDERS_HOME")
    return typed_path(moved) if moved else default_home()


def exports_folder() -> Path:
    """For PDFs and marks. The usual data folder is hidden, so these go among the user's documents."""
    import platformdirs

    home = user_home()
    return (
        platformdirs.user_documents_path() / "WorldWise Wonders"
        if home == _usual_home()
        else home / "exports"
    )


def default_home() -> Path:
    # So that a copy on a USB stick can take its games along.
    if is_frozen() and (beside := Path(sys.executable).with_name("data")).is_dir():
        return beside
    return _usual_home()


def _usual_home() -> Path:
    import platformdirs

    return platformdirs.user_data_path("worldwise-wonders", appauthor=False)
