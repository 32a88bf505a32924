"""Removes a deck, or a rebuild of one, and loses no file of the user's own."""

import uuid
from contextlib import suppress
from functools import partial
from pathlib import Path

from worldwise_wonders import paths
from worldwise_wonders.content.decks.deck import FIRST_DECK
from worldwise_wonders.content.decks.deck_files import DECK_FILE, FACES_FOLDER, SHAPES_FILE
from worldwise_wonders.content.decks.deck_folders import (
    RESERVED_IDS,
    cached_folder,
    on_demand_id_of,
    users_deck_folder,
)
from worldwise_wonders.content.user_file import unremovable
from worldwise_wonders.errors import UserError
from worldwise_wonders.held_files import patiently
from worldwise_wonders.words import tr


def reset_deck(name: str = FIRST_DECK) -> None:
    """Deletes what a build of one of the game's decks wrote. The folder of any other deck is set aside."""
    cached = on_demand_id_of(name.lower())
    folder = cached_folder(cached) if cached else users_deck_folder(name.lower())
    try:
        if folder.is_symlink() or not folder.is_dir():
            patiently(partial(folder.unlink, missing_ok=True))
        elif cached or folder.name in RESERVED_IDS:
            _remove_build(folder)
        else:
            aside = paths.user_home() / "set-aside"
            aside.mkdir(exist_ok=True)
            patiently(partial(folder.rename, aside / f"{folder.name}-{uuid.uuid4().hex[:6]}"))
    except OSError as error:
        sentences = [unremovable(folder, error)]
        if isinstance(error, PermissionError):
            sentences.append(tr("Does another program have a file in it open?"))
        raise UserError(" ".join(sentences)) from error


def _remove_build(folder: Path) -> None:
    faces = folder / FACES_FOLDER
    pictures = [faces] if faces.is_symlink() else faces.glob("*.webp")
    for file in (folder / DECK_FILE, folder / SHAPES_FILE, *pictures):
        patiently(partial(file.unlink, missing_ok=True))
    for emptied in (faces, folder):
        with suppress(OSError):  # It still holds files of the user's own.
            emptied.rmdir()
