"""A WorldWise deck: its places, what touches what, and where its files are."""

import hashlib
import os
import re
import unicodedata
import uuid
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from worldwise_wonders import paths
from worldwise_wonders.content.decks.deck_files import (
    DECK_FILE,
    FACES_FOLDER,
    SHAPES_FILE,
    SLUG,
    DeckFile,
    Place,
    read_versioned,
)
from worldwise_wonders.content.map_cache import map_cache
from worldwise_wonders.errors import UserError
from worldwise_wonders.held_files import patiently
from worldwise_wonders.rules.worldwise.cards import WILD, WILD_MIXES, WILDS, WildMix
from worldwise_wonders.words import tr, translated

if TYPE_CHECKING:
    from worldwise_wonders.content.decks.deck_shapes import DeckShapes

__all__ = ["Deck", "Place", "load_deck", "reset_deck"]

FIRST_DECK = "europe"
_TAKES_THE = re.compile(r"^(United|Netherlands$)|\b(Republic|Islands)\b")


@dataclass(frozen=True, eq=False)
class Deck:
    id: str
    """In the user's data folder this is the folder's name, so that a copied folder is a deck of its own."""
    title: str
    rebuilt: bool
    """The user's own build of a bundled deck."""
    places: dict[str, Place]
    graph: dict[str, frozenset[str]]
    wilds: dict[str, WildMix]
    folder: Path
    faces: Path
    fingerprint: str
    """Changes with the deck's files and with the game's version, and so whenever a face might."""
    on_globe: bool
    """False for a plan with no known coordinate system: it has no distances, and no place in the world."""

    def name_of(self, face: str) -> str:
        """What users read for a place's id, or for a wild."""
        if face in WILDS:
            return tr("Wild") if face == WILD else tr("Super wild")
        return translated("place", self.places[face].name)

    def in_sentence(self, face: str) -> str:
        """The name as it stands in a sentence: "Spain", "the North Sea", "a wild"."""
        if face in WILDS:
            return tr("a wild") if face == WILD else tr("a super wild")
        place = self.places[face]
        if place.kind == "sea" or _TAKES_THE.search(place.name):
            return tr("the {place}", place=self.name_of(face))
        return self.name_of(face)

    @property
    def border_count(self) -> int:
        return sum(map(len, self.graph.values())) // 2

    @property
    def shapes(self) -> "DeckShapes":
        """The geometry, read on first use: the rules do not need it."""
        return _shapes_of(self)


@map_cache(maxsize=1)
def _shapes_of(deck: Deck) -> "DeckShapes":
    from worldwise_wonders.content.decks.deck_shapes import read_shapes

    return read_shapes(deck.folder / SHAPES_FILE, deck)


def load_deck(name: str = FIRST_DECK) -> Deck:
    """The deck with this id or title, a rebuilt one before the bundled one, or that in the folder `name`."""
    if _is_id(name):
        return _deck_with_id(name)
    ids = deck_ids()
    titled = [deck_id for deck_id in ids if same_title(name, title_in(_folder_of(deck_id)) or "")]
    # Zoe is the deck of that title, even if Zoë came first and has the id zoe.
    if _is_id(name.lower()):
        return _deck_with_id(titled[0] if titled and name.lower() not in titled else name.lower())
    folder = Path(name).expanduser()
    # `build --out DIR` writes DIR/<id>, and people will name either folder.
    found = list(folder.glob(DECK_FILE)) or sorted(folder.glob(f"*/{DECK_FILE}"))
    if name.strip() and titled and not found:
        if len(titled) > 1:
            raise UserError(f"Several decks are called {name}. Give the id of one: {', '.join(titled)}.")
        return _deck_with_id(titled[0])
    if len(found) == 1:
        return _playable(read_deck(found[0].parent))
    if found:
        raise UserError(f"{folder}: holds several decks. Name one, such as {found[0].parent}.")
    raise UserError(f"There is no deck {name!r}. Give a deck's folder, or one of: {', '.join(ids)}.")


def _is_id(name: str) -> bool:
    return bool(re.fullmatch(SLUG, name)) and os.path.lexists(_folder_of(name) / DECK_FILE)


def _folder_of(deck_id: str) -> Path:
    own = rebuilt_folder(deck_id)
    return own if os.path.lexists(own / DECK_FILE) else paths.MAPS / "decks" / deck_id


def _deck_with_id(deck_id: str) -> Deck:
    own = rebuilt_folder(deck_id)
    if _folder_of(deck_id) != own:
        return bundled_deck(deck_id)
    try:
        return _playable(read_deck(own))
    except UserError as error:
        raise UserError(f"{error} Build the deck again, or delete {own / DECK_FILE}.") from error


def title_in(folder: Path) -> str | None:
    """None if the folder holds no deck that can be read."""
    try:
        return read_versioned(folder / DECK_FILE, DeckFile).title
    except UserError:
        return None


def same_title(a: str, b: str) -> bool:
    """Accents count, however they are composed. Capitals and spacing do not."""
    first, second = (unicodedata.normalize("NFD", title).casefold().split() for title in (a, b))
    return first == second


def as_on_disk(deck: Deck) -> Deck:
    """The same deck, unless it has been built again since it was read."""
    now = read_deck(deck.folder, deck.faces)
    return deck if now.fingerprint == deck.fingerprint else _playable(replace(now, id=deck.id))


def bundled_deck(deck_id: str = FIRST_DECK) -> Deck:
    """As it comes with the game, whatever the user has built."""
    return _playable(read_deck(paths.MAPS / "decks" / deck_id, paths.ASSETS / "cards" / deck_id))


def reset_deck(name: str = FIRST_DECK) -> None:
    """Of a rebuilt deck only what the build wrote goes. Any other deck's folder is set aside."""
    folder = rebuilt_folder(name.lower())
    try:
        if folder.is_symlink() or not folder.is_dir():
            patiently(partial(folder.unlink, missing_ok=True))
        elif is_bundled(folder.name):
            _remove_build(folder)
        else:
            aside = paths.user_home() / "set-aside"
            aside.mkdir(exist_ok=True)
            patiently(partial(folder.rename, aside / f"{folder.name}-{uuid.uuid4().hex[:6]}"))
    except OSError as error:
        hint = " Does another program have a file in it open?" * isinstance(error, PermissionError)
        raise UserError(f"{folder}: cannot be removed ({error.strerror}).{hint}") from error


def _remove_build(folder: Path) -> None:
    faces = folder / FACES_FOLDER
    pictures = [faces] if faces.is_symlink() else faces.glob("*.webp")
    for file in (folder / DECK_FILE, folder / SHAPES_FILE, *pictures):
        patiently(partial(file.unlink, missing_ok=True))
    for emptied in (faces, folder):
        with suppress(OSError):  # It still holds files of the user's own.
            emptied.rmdir()


def deck_ids() -> list[str]:
    roots = paths.MAPS / "decks", paths.user_home() / "decks"
    folders = {file.parent.name for root in roots for file in root.glob(f"*/{DECK_FILE}")}
    return sorted(name for name in folders if re.fullmatch(SLUG, name))


def is_bundled(deck_id: str) -> bool:
    return (paths.MAPS / "decks" / deck_id).is_dir()


def rebuilt_folder(deck_id: str) -> Path:
    if not re.fullmatch(SLUG, deck_id):
        raise UserError(f"{deck_id!r} is not a deck id: use small letters, digits and hyphens.")
    return paths.user_home() / "decks" / deck_id


def read_deck(folder: Path, bundled_faces: Path | None = None) -> Deck:
    """The deck in exactly this folder. During a build it has no wild mixes yet."""
    path = folder / DECK_FILE
    stored = read_versioned(path, DeckFile)
    neighbours: dict[str, set[str]] = {place.name: set() for place in stored.places}
    for edge in stored.edges:
        if edge.a == edge.b or not {edge.a, edge.b} <= neighbours.keys():
            raise UserError(f"{path}: the edge from {edge.a!r} to {edge.b!r} does not join two of its cards.")
        neighbours[edge.a].add(edge.b)
        neighbours[edge.b].add(edge.a)
    deck_id = folder.name if _is_in_data_folder(folder) else stored.id
    return Deck(
        id=deck_id,
        title=stored.title,
        rebuilt=bundled_faces is None and is_bundled(deck_id),
        places={place.name: place for place in stored.places},
        graph={name: frozenset(names) for name, names in neighbours.items()},
        wilds={name: WildMix(mix.wild, mix.super_wild) for name, mix in stored.wilds.items()},
        folder=folder,
        faces=bundled_faces or folder / FACES_FOLDER,
        fingerprint=_fingerprint(folder, stored),
        on_globe=stored.on_globe,
    )


def _is_in_data_folder(folder: Path) -> bool:
    decks = paths.user_home() / "decks"
    return bool(re.fullmatch(SLUG, folder.name)) and os.path.realpath(folder.parent) == os.path.realpath(
        decks
    )


def _fingerprint(folder: Path, stored: DeckFile) -> str:
    """The shapes are too large to read just for this."""
    try:
        shapes = (folder / SHAPES_FILE).stat()
        stamp = shapes.st_size, shapes.st_mtime_ns
    except OSError:
        stamp = 0, 0
    return hashlib.sha256(msgspec.json.encode((_game_version(), stored, stamp))).hexdigest()[:16]


@cache
def _game_version() -> str:
    from importlib import metadata

    try:
        return metadata.version("worldwise-wonders")
    except metadata.PackageNotFoundError:
        return ""


def _playable(deck: Deck) -> Deck:
    for mix in WILD_MIXES:
        if mix not in deck.wilds:
            raise UserError(f"{deck.folder / DECK_FILE}: lacks the {mix!r} wild mix.")
    return deck
