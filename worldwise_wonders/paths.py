"""Where bundled and user data live."""

import os
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries assets/ and maps/ inside the package; a checkout has them beside it.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

ASSETS = _ROOT / "assets"
MAPS = _ROOT / "maps"


def typed_path(text: str) -> Path:
    """With "~" as the home folder. `Path.expanduser` would raise for a name that only looks like a user's."""
    return Path(os.path.expanduser(text))  # noqa: PTH111


def user_home() -> Path:
    """The folder for all user data and caches. It may not exist yet."""
    moved = os.environ.get("WORLDWISE_WONDERS_HOME")
    return typed_path(moved) if moved else default_home()


def default_home() -> Path:
    import platformdirs

    return platformdirs.user_data_path("worldwise-wonders", appauthor=False)
