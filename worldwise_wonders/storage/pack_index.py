"""The file that says where each of the users' packs has been seen, and what it held there.

It is stored twice, and either copy is enough. `pack_ids` uses it to tell which pack a file holds.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from worldwise_wonders.content import formats
from worldwise_wonders.paths import user_home
from worldwise_wonders.storage import files


class Sighting(Struct, frozen=True, omit_defaults=True):
    """A pack at one path, which is relative if it is in the data folder.

    `texts` are hashes of what its cards said. A pack that is known only from profiles of format 1 has none,
    and `met` instead: the number of games in which each card came up.
    """

    id: str
    path: str
    texts: tuple[str, ...] = ()
    met: dict[str, int] = {}


class PackIndex(Struct):
    """The latest sighting is last. Of the two copies, the one with the higher `revision` is the newer."""

    format: int
    revision: int
    sightings: list[Sighting]


def _copies() -> list[Path]:
    return [user_home() / "pack-ids.json", user_home() / "pack-ids-backup.json"]


def _merged(*lists: Iterable[Sighting]) -> list[Sighting]:
    """One for each pack and path. A later one replaces an earlier one, unless it says less."""
    merged: dict[tuple[str, str], Sighting] = {}
    for sightings in lists:
        for sighting in sightings:
            key = sighting.id, sighting.path
            if sighting.texts or key not in merged:
                merged.pop(key, None)
                merged[key] = sighting
    return list(merged.values())


def _sightings_in(copies: Iterable[PackIndex]) -> list[Sighting]:
    return _merged(*(copy.sightings for copy in sorted(copies, key=lambda copy: copy.revision)))


def load_sightings() -> list[Sighting]:
    """A copy that cannot be read is passed over. The next write mends it."""
    copies = []
    for path in _copies():
        with suppress(files.StorageError, formats.Unreadable):
            if data := files.bytes_of(path):
                copies.append(formats.decode_json(data, PackIndex, formats.PACK_INDEX))
    return _sightings_in(copies)


def store_sightings(new: list[Sighting]) -> bool:
    """Says whether at least one copy now holds them."""
    paths = _copies()
    try:
        paths[0].parent.mkdir(parents=True, exist_ok=True)
        with files.locked(paths[0]):
            return _add(paths, new)
    except OSError:
        return False


def _add(paths: list[Path], new: list[Sighting]) -> bool:
    found: dict[Path, PackIndex | None] = {}
    for path in paths:
        try:
            found[path] = files.read(path, PackIndex, formats.PACK_INDEX)
        except files.SetAside:
            found[path] = None
        except files.StorageError:
            continue  # It may hold what the other lacks, so it is not written over.
    copies = [copy for copy in found.values() if copy]
    revision = 1 + max((copy.revision for copy in copies), default=0)
    index = PackIndex(formats.PACK_INDEX.version, revision, _merged(_sightings_in(copies), new))
    stored = False
    for path, copy in found.items():
        with suppress(files.StorageError):
            if copy is None or copy.sightings != index.sightings:
                files.write_atomically(path, msgspec.json.encode(index))
            stored = True
    return stored
