"""The copies of decks that saved games use."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from worldwise_wonders.content.decks.deck import Deck, as_on_disk, load_deck, read_deck
from worldwise_wonders.content.decks.deck_files import DECK_FILE, SHAPES_FILE
from worldwise_wonders.content.decks.deck_folders import is_ready
from worldwise_wonders.errors import UserError
from worldwise_wonders.paths import MAPS
from worldwise_wonders.storage.kept import Copy, kept_path, name_for, whole_bytes
from worldwise_wonders.storage.records.worldwise import SavedWorldWise
from worldwise_wonders.storage.saves import kept_folder
from worldwise_wonders.words import tr


class KeptDeck(Copy):
    def __init__(self, deck: Deck) -> None:
        contents = _whole_files(deck)
        name = name_for(*contents.values())
        super().__init__(name, {kept_path(name) / file: data for file, data in contents.items()})


def _whole_files(deck: Deck) -> dict[str, bytes]:
    """Raises `UserError` unless the deck's files are whole."""
    contents = _deck_files(deck.folder)
    if as_on_disk(deck) is not deck:
        raise UserError(tr("{folder} has just been changed. Try again.", folder=deck.folder))
    if not deck.folder.is_relative_to(MAPS):
        _ = deck.shapes  # Reading checks them. It is slow, and the bundled ones are tested.
    return contents


def _deck_files(folder: Path) -> dict[str, bytes]:
    return {file: whole_bytes(folder / file) for file in (DECK_FILE, SHAPES_FILE)}


def deck_of(saved: SavedWorldWise) -> Deck:
    return kept_deck(saved.deck, saved.kept, saved.has_borders_of)


def kept_deck(deck_id: str, copy: str, fits: Callable[[Deck], bool]) -> Deck:
    """The deck as it was dealt. Only if that is lost, any whole deck that fits the game."""
    own, today, faults = kept_path(copy), None, []
    with suppress(UserError, OSError):
        if is_ready(deck_id) or not _is_copy(own, own.name):  # A whole copy spares a country's build.
            today = load_deck(deck_id)
    folders = [*([today.folder] if today else []), own]
    exact = [folder for folder in folders if _is_copy(folder, own.name)]
    others = sorted(file.parent for file in kept_folder().glob(f"*/{DECK_FILE}"))
    for folder in dict.fromkeys([*exact, own, *folders, *others]):
        try:
            if today and folder == today.folder:
                deck = today
            else:
                deck = replace(read_deck(folder), id=deck_id, lasting_id=deck_id)
            if not fits(deck):
                raise UserError(tr("It has other borders than the saved game."))
            if today and deck is not today and (deck.graph, deck.places) == (today.graph, today.places):
                deck = replace(deck, faces=today.faces)  # These are drawn already.
            _whole_files(deck)
        except UserError as error:
            faults += [str(error)] if folder == own else []
        else:
            return deck
    raise UserError(
        tr("The deck of this game has changed or gone, and its copy cannot be used. {why}", why=faults[0])
    )


def _is_copy(folder: Path, name: str) -> bool:
    try:
        return name_for(*_deck_files(folder).values()) == name
    except UserError:
        return False
