"""What is done to the data folder as the window opens and closes."""

import re
import shutil
import time
from contextlib import suppress

from worldwise_wonders.content import formats
from worldwise_wonders.paths import user_home
from worldwise_wonders.storage.files import SET_ASIDE, bring_back
from worldwise_wonders.storage.results import results_folder
from worldwise_wonders.storage.saves import kept_folder, saves_folder

_COPY_NAME = re.compile(r"[0-9a-f]{16}(\.json)?")
# Another window may have stored a copy, and not yet the save that names it.
_SPARED_SECONDS = 3600


def bring_back_all() -> list[str]:
    """Undo what an older release did to files that were too new for it. Gives messages for the players."""
    return [
        *bring_back(user_home(), "settings", formats.SETTINGS),
        *bring_back(user_home(), "profiles", formats.PROFILES),
        *bring_back(user_home(), "packs", formats.SHELF),
        *bring_back(user_home(), "pack-ids*", formats.PACK_INDEX),
        *bring_back(saves_folder(), "*", formats.SAVE),
        *bring_back(results_folder(), "*", formats.RESULT),
    ]


def sweep_kept() -> None:
    """Remove the copies that no save names. Saves are searched as bytes, so damaged and newer ones count."""
    with suppress(OSError):  # If any save cannot be read, nothing goes.
        folders = [folder for folder in (saves_folder(), saves_folder() / SET_ASIDE) if folder.exists()]
        saves = [
            file.read_bytes().replace(b"\0", b"")  # So that a name is found in UTF-16 too.
            for folder in folders
            for file in folder.iterdir()
            if file.suffix == ".json"
        ]
        for copy in list(kept_folder().iterdir()):
            named = any(copy.stem.encode() in save for save in saves)
            if named or not _COPY_NAME.fullmatch(copy.name):
                continue
            if time.time() - copy.stat().st_mtime > _SPARED_SECONDS:
                if copy.is_dir():
                    shutil.rmtree(copy)
                else:
                    copy.unlink()


def sweep_drafts() -> None:
    """Remove the half-way files that a killed game left, or that were held when they should have gone."""
    for pattern in (".*.json.*.tmp", "saves/**/.*.json.*.tmp", "results/.*.json.*.tmp"):
        with suppress(OSError):
            for draft in user_home().glob(pattern):
                if time.time() - draft.stat().st_mtime > _SPARED_SECONDS:
                    draft.unlink()
