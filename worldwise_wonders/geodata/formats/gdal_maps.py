"""Shapefiles and GeoPackages. GDAL gets a checked copy under a plain name, in a folder with nothing else."""

import re
import sqlite3
import struct
import warnings
from contextlib import closing, suppress
from pathlib import Path
from typing import Any

import numpy as np
import pyogrio.raw
import shapely
from pyogrio.errors import DataLayerError, DataSourceError

from worldwise_wonders.content.code_pages import decode
from worldwise_wonders.geodata.formats import vertex_counts
from worldwise_wonders.geodata.formats.features import (
    Features,
    MapError,
    check_feature_count,
    choose_by_size,
)
from worldwise_wonders.words import Message

SHAPEFILE_PARTS = (".shp", ".shx", ".dbf", ".prj", ".cpg")
SHAPEFILE_MAGIC, SQLITE_MAGIC = b"\0\0\x27\x0a", b"SQLite format 3\0"
_DEFAULT_CODE_PAGES = (0, 0x03, 0x57)  # What programs write in a .dbf whatever its text is.
_AREAS = ("POLYGON", "SURFACE", "GEOMETRY")
_NAMES_A_FILE = re.compile(
    r'(?:(?:grids|init|file|model)(?:\s*=\s*"*|"\s*,\s*")|parameterfile\s*.\s*"[^"]*"\s*,\s*")[^\s"]*[/\\]',
    re.IGNORECASE,
)


def read_shapefile(path: Path, encoding: str | None) -> Features:
    with path.open("rb") as file:
        header = file.read(100)
    if len(header) < 100 or not header.startswith(SHAPEFILE_MAGIC):
        raise MapError(Message("{path}: cannot be read as a map (it does not start as a shapefile does)."))
    # GDAL reads a cut-off .shp without complaint, and hands back features with no shape.
    if path.stat().st_size < 2 * int.from_bytes(header[24:28]):
        raise MapError(Message("{path}: is cut short. Copy or download it again."))
    check_feature_count((path.with_suffix(".shx").stat().st_size - 100) // 8)
    vertex_counts.check_vertices(vertex_counts.in_shapefile(path))
    if (prj := path.with_suffix(".prj")).exists():
        # Accents in its labels would stop pyogrio, and a byte-order mark GDAL.
        definition = prj.read_text("ascii", "ignore").replace("\0", "")
        _check_definition(definition)
        prj.write_text(definition, "ascii")
    if not path.with_suffix(".dbf").exists():
        return _read(path)
    with path.with_suffix(".dbf").open("rb") as file:
        rows, start, row_size, code_page = struct.unpack("<4xIHH17xB", file.read(30).ljust(30))
    if path.with_suffix(".dbf").stat().st_size < start + rows * row_size:
        raise MapError(Message("{path}: its .dbf file is cut short. Copy or download it again."))

    raw = _read(path, encoding="ISO-8859-1")  # Which keeps every byte.
    _, guess = decode(_words(raw), None, "replace")
    cpg = path.with_suffix(".cpg")
    is_declared = (
        b"UTF" not in cpg.read_bytes().upper() if cpg.exists() else code_page not in _DEFAULT_CODE_PAGES
    )
    if guess and is_declared and not encoding:
        return _read(path)
    chosen = (encoding or guess) if guess else "utf-8"

    def recoded(value: Any) -> Any:
        plain = type(value) is not str or value.isascii()
        return value if plain else value.encode("latin-1").decode(chosen, "ignore")

    columns = {recoded(name): list(map(recoded, values)) for name, values in raw.columns.items()}
    return Features(columns, raw.shapes, raw.crs, None if encoding else guess)


def _words(table: Features) -> bytes:
    """The text of the columns that are not plain ASCII.

    A column's width may have cut its longest texts within a letter, which is harmless only at the very end.
    """
    whole, longest = [name for name in table.columns if not name.isascii()], []
    for values in table.columns.values():
        texts = [value for value in dict.fromkeys(values) if type(value) is str]
        if not all(map(str.isascii, texts)):
            width = max(map(len, texts))
            whole += [text for text in texts if len(text) < width or text.isascii()]
            longest += [text for text in texts if len(text) == width and not text.isascii()]
    return re.sub(r"[\0-\x1f]", "\n", "\n".join(whole + longest[:1])).encode("latin-1")


def read_geopackage(path: Path, layer: str | None, file_name: str) -> Features:
    try:
        with closing(sqlite3.connect(path)) as database:
            sizes = _area_tables(database)
            for row in database.execute("SELECT * FROM gpkg_spatial_ref_sys"):
                _check_definition(" ".join(map(str, row)))
            chosen = choose_by_size(sizes, layer, file_name)
            check_feature_count(sizes[chosen])
            with suppress(sqlite3.OperationalError):  # A table with no row ids is counted once it is loaded.
                vertex_counts.check_vertices(vertex_counts.in_geopackage(database, chosen))
    except (sqlite3.Error, UnicodeDecodeError) as error:
        raise MapError(
            Message("{path}: is not a GeoPackage, or is damaged ({cause})."), cause=error
        ) from error
    return _read(path, layer=chosen)


def _check_definition(text: str) -> None:
    if _NAMES_A_FILE.search(text):
        raise MapError(
            Message("{path}: has a coordinate system that refers to another file. Save it in WGS 84.")
        )


def _area_tables(database: sqlite3.Connection) -> dict[str, int]:
    """Views and virtual tables are programs, which could read other files or run for ever."""
    stored = set()
    for kind, name, page, sql in database.execute("SELECT type, name, rootpage, sql FROM sqlite_master"):
        if kind == "table" and page:
            stored.add(name)
        elif kind == "table" and not _is_spatial_index(name, sql):
            raise MapError(
                Message("{path}: has a virtual table, {table!r}, which could read other files."), table=name
            )
        elif kind == "view" and name.lower().startswith("gpkg"):
            raise MapError(Message("{path}: has a view in place of its table {table!r}."), table=name)
    listed = database.execute("SELECT table_name, geometry_type_name FROM gpkg_geometry_columns").fetchall()
    return {
        name: database.execute('SELECT count(*) FROM "{}"'.format(name.replace('"', '""'))).fetchone()[0]
        for name, kind in listed
        if name in stored and any(area in str(kind).upper() for area in _AREAS)
    }


def _is_spatial_index(name: str, sql: str) -> bool:
    spellings = name, f'"{name}"', f"'{name}'", f"[{name}]", f"`{name}`"
    # Not a message: SQL.
    starts = tuple(f"create virtual table {spelling} using rtree".lower() for spelling in spellings)
    plain_name = (
        name.startswith("rtree_") and not set(name) & set("\"'`[]/") and "using" not in name.lower().split()
    )
    return plain_name and " ".join(sql.lower().split()).startswith(starts)


def _read(path: Path, **options: str) -> Features:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # GDAL's remarks on rings and heights, which are mended later.
            meta, _, wkb, values = pyogrio.raw.read(path, force_2d=True, datetime_as_string=True, **options)
    except (DataSourceError, DataLayerError, ValueError) as error:
        cause = str(error).split(";")[0].replace(str(path), "it")
        raise MapError(Message("{path}: cannot be read as a map ({cause})."), cause=cause) from error
    if wkb is None:
        raise MapError(Message("{path}: holds a table but no shapes."))
    columns = {name: column.tolist() for name, column in zip(meta["fields"], values, strict=True)}
    with np.errstate(invalid="ignore"):
        return Features(columns, list(shapely.from_wkb(wkb, on_invalid="fix")), meta["crs"])
