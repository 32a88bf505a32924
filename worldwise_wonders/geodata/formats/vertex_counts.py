"""Counts a map's vertices without loading it, so that one beyond the limit is refused at little cost."""

import re
import sqlite3
import struct
from collections.abc import Generator, Iterator
from contextlib import closing
from itertools import accumulate
from pathlib import Path

from worldwise_wonders.geodata.formats.features import MOST_VERTICES, MapError
from worldwise_wonders.words import Message, numeral

_CHUNK = 1 << 20
_SPACES = b" \t\r\n"
_ONE_DIGIT_ONE_SPACE = bytes.maketrans(b"123456789-\t\r\n", b"0000000000   ")
_COORDINATES = re.compile(rb"<(?:\w+:)?coordinates>([^<]*)")
_SHAPEFILE_POLYGONS = (5, 15, 25)
_WKB_POLYGON, _WKB_COLLECTIONS = 3, (6, 7)
_ENVELOPE_BYTES = {1: 32, 2: 48, 3: 48, 4: 64}


Counts = Generator[int, None, None]


def check_vertices(counts: Counts) -> None:
    with closing(counts):
        if any(total > MOST_VERTICES for total in accumulate(counts)):
            raise MapError(
                Message("{path}: has more than {most} vertices, the limit. Simplify it, or cut out a part."),
                most=numeral(MOST_VERTICES),
            )


def in_json(path: Path) -> Counts:
    """A vertex is a list that starts with a number."""
    last = b""
    for chunk in _chunks(path):
        plain = last + chunk.translate(_ONE_DIGIT_ONE_SPACE, _SPACES)
        yield plain.count(b"[0")
        last = plain[-1:]


def in_kml(path: Path) -> Counts:
    """A vertex ends in a digit that no comma follows."""
    carried = b""
    for chunk in _chunks(path):
        text, carried = carried + chunk, b""
        for found in _COORDINATES.finditer(text):
            points = found[1].translate(_ONE_DIGIT_ONE_SPACE)
            if found.end() == len(text):
                carried = b"<coordinates>" + points[-1:]
            yield points.count(b"0 ") + (not carried and points.endswith(b"0"))
        if not carried and (start := text.rfind(b"<", -30)) >= 0:  # The chunk may end within a tag.
            carried = text[start:]


def _chunks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        while chunk := file.read(_CHUNK):
            yield chunk.replace(b"\0", b"")  # Which makes ASCII of the digits in UTF-16.


def in_shapefile(path: Path) -> Counts:
    """The .shx says where each record is, and a record starts with its counts."""
    index = path.with_suffix(".shx").read_bytes()[100:]
    with path.open("rb") as file:
        for start, length in struct.iter_unpack(">II", index[: len(index) // 8 * 8]):
            file.seek(2 * start + 8)
            kind, points = struct.unpack("<I36xI", file.read(44).ljust(44, b"\0"))
            if kind in _SHAPEFILE_POLYGONS and 16 * points <= 2 * length:  # Else it is damaged, not large.
                yield points


def in_geopackage(database: sqlite3.Connection, table: str) -> Counts:
    query = "SELECT column_name FROM gpkg_geometry_columns WHERE table_name = ?"
    (column,) = database.execute(query, [table]).fetchone()
    shape, rows = ('"{}"'.format(name.replace('"', '""')) for name in (column, table))
    for (row,) in database.execute(f"SELECT rowid FROM {rows} WHERE typeof({shape}) = 'blob'").fetchall():
        with database.blobopen(table, column, row, readonly=True) as blob:
            try:
                flags = blob.read(8)[3]
                blob.seek(_ENVELOPE_BYTES.get(flags >> 1 & 7, 0), 1)
                yield from _in_wkb(blob)
            except (struct.error, ValueError, IndexError, OverflowError):
                continue  # GDAL judges what is damaged.


def _in_wkb(blob: sqlite3.Blob) -> Counts:
    """Lines and curves end the count of a shape. They are counted once the map is loaded."""
    waiting = 1
    while waiting:
        order = "<" if blob.read(1) == b"\1" else ">"
        code, parts = struct.unpack(f"{order}II", blob.read(8))
        extra, kind = divmod(code, 1000)
        waiting -= 1
        if kind in _WKB_COLLECTIONS:
            waiting += parts
        elif kind == _WKB_POLYGON:
            for _ in range(parts):
                (points,) = struct.unpack(f"{order}I", blob.read(4))
                blob.seek(points * 8 * (2 + extra.bit_count()), 1)
                yield points
        else:
            return
