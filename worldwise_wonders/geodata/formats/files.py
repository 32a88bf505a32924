"""Finds the map in a file or a zip, and gives it to the reader for its format."""

import lzma
import re
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from worldwise_wonders.content.code_pages import decode
from worldwise_wonders.geodata.formats import vertex_counts
from worldwise_wonders.geodata.formats.features import (
    Features,
    LayerNeeded,
    MapError,
    check_bytes,
    choose_layer,
)
from worldwise_wonders.geodata.formats.gdal_maps import (
    SHAPEFILE_PARTS,
    SQLITE_MAGIC,
    read_geopackage,
    read_shapefile,
)
from worldwise_wonders.geodata.formats.json_maps import read_json
from worldwise_wonders.geodata.formats.kml import read_kml
from worldwise_wonders.geodata.scratch import scratch_folder
from worldwise_wonders.words import Message, tr

_UNPACKS_TOO_LARGE = Message("{path}: unpacks to {size:,.0f} MB, and the limit is {most:,.0f} MB.")
_IN_ZIPS = ((".shp", ".gpkg", ".geojson", ".topojson", ".kml"), (".geojsonl", ".geojsonseq", ".json"))
_BEFORE_TEXT = b"\xef\xbb\xbf\xff\xfe\0\x1e \t\r\n"  # Byte order marks, and blanks.
# A whole quoted text or tag with no number in it, or else any stretch with a letter beyond ASCII.
_WORDS = re.compile(rb'(?<=[">])(?:[A-Z][^"<>\d\n]*+(?=["<])|[^"<>\x80-\xff]*+[\x80-\xff][^"<>]*+)')


def read_features(path: Path, encoding: str | None = None) -> Features:
    """`path` may end in #LAYER, for a file that holds several maps, or in #MAP:LAYER for a zip of such."""
    layer = None
    if not path.exists() and "#" in path.name[1:]:
        # Either name may have a # of its own.
        cuts = [index for index, letter in enumerate(path.name) if index and letter == "#"][::-1]
        cut = next((cut for cut in cuts if (path.parent / path.name[:cut]).is_file()), cuts[0])
        path, layer = path.with_name(path.name[:cut]), path.name[cut + 1 :]
    if path.is_dir():
        raise MapError(
            Message(
                "{path}: is a folder. Name the map in it: "
                "a shapefile, GeoJSON, TopoJSON, a GeoPackage or KML."
            )
        )
    if not path.is_file():
        raise MapError(Message("{path}: no such file."))
    with scratch_folder(Path(tempfile.gettempdir()), "worldwise-map", 0o700) as scratch:
        copy = scratch / "map"
        if path.suffix.lower() in SHAPEFILE_PARTS:
            return _loose_shapefile(path, copy, encoding)
        if path.suffix.lower() in (".zip", ".kmz") or _start(path).startswith(b"PK\3\4"):
            try:
                with zipfile.ZipFile(path) as archive:
                    copy, label, layer = _unpack(archive, copy, layer, path.name)
            except (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, UnicodeDecodeError) as error:
                raise MapError(Message("{path}: is not a zip file, or is damaged.")) from error
            except RuntimeError as error:
                raise MapError(
                    Message("{path}: has a password, or is packed in a rare way. Unpack it first.")
                ) from error
            return _unpacked(copy, label, layer, path.name, encoding)
        return _single(path, copy, layer, path.name, encoding)


def _unpacked(copy: Path, label: str, layer: str | None, file_name: str, encoding: str | None) -> Features:
    try:
        if copy.suffix == ".shp":
            return read_shapefile(copy, encoding)
        return _single(copy, copy, layer, file_name, encoding)
    except LayerNeeded as choice:
        if not label:
            raise
        layers = {f"{label}:{name}": about for name, about in choice.options.items()}
        raise LayerNeeded(layers, layer, file_name) from choice


def _start(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(4096)


def _single(path: Path, copy: Path, layer: str | None, file_name: str, encoding: str | None) -> Features:
    """By its content, since maps are often saved under the wrong suffix."""
    check_bytes(path.stat().st_size)
    start = _start(path)
    if start.startswith(SQLITE_MAGIC):
        copy = copy.with_name("copy.gpkg")
        shutil.copyfile(path, copy)
        # Edits to a file that is still open in QGIS are in its log.
        if (log := path.with_name(f"{path.name}-wal")).is_file():
            check_bytes(log.stat().st_size)
            shutil.copyfile(log, f"{copy}-wal")
        return read_geopackage(copy, layer, file_name)
    first = start.lstrip(_BEFORE_TEXT)[:1]
    if not start.strip():
        raise MapError(Message("{path}: is empty."))
    if first not in (b"{", b"[", b"<"):
        raise MapError(
            Message(
                "{path}: cannot be read as a map. "
                "It must be a shapefile, GeoJSON, TopoJSON, a GeoPackage or KML."
            )
        )
    vertex_counts.check_vertices(vertex_counts.in_kml(path) if first == b"<" else vertex_counts.in_json(path))
    text, guess = _text_of(path.read_bytes(), encoding)
    features = read_kml(text) if first == b"<" else read_json(text, layer, file_name)
    features.guessed_encoding = guess
    return features


def _text_of(data: bytes, encoding: str | None) -> tuple[str, str | None]:
    text, guess = decode(data, encoding, "replace")
    if guess:  # A map is nearly all numbers, which drown its few words.
        _, guess = decode(b"\n".join(dict.fromkeys(_WORDS.findall(data))), None, "replace")
        text, _ = decode(data, guess, "replace")
    return text, guess


def _loose_shapefile(path: Path, copy: Path, encoding: str | None) -> Features:
    parts = {
        part.suffix.lower(): part
        for part in sorted(path.parent.iterdir(), key=lambda part: part.stem == path.stem)
        if part.stem.lower() == path.stem.lower()
        and part.suffix.lower() in SHAPEFILE_PARTS
        and part.is_file()
    }
    for needed in (".shp", ".shx"):
        if needed not in parts:
            raise MapError(
                Message("{path}: lacks its {suffix} file. A shapefile is several files, kept side by side."),
                suffix=needed,
            )
    check_bytes(sum(part.stat().st_size for part in parts.values()))
    for suffix, part in parts.items():
        shutil.copyfile(part, copy.with_suffix(suffix))
    return read_shapefile(copy.with_suffix(".shp"), encoding)


def _unpack(
    archive: zipfile.ZipFile, copy: Path, layer: str | None, file_name: str
) -> tuple[Path, str, str | None]:
    """Unpacks one map under our own name. Gives its path, its label among several, and its layer."""
    members = {
        name: member
        for member in archive.infolist()
        if not (name := PurePosixPath(member.filename.replace("\\", "/"))).name.startswith(".")
    }
    for suffixes in _IN_ZIPS:
        if maps := [name for name in members if name.suffix.lower() in suffixes]:
            break
    else:
        raise MapError(
            Message("{path}: holds no map. It must hold a shapefile, GeoJSON, TopoJSON, a GeoPackage or KML.")
        )
    chosen, label = maps[0], ""
    if len(maps) > 1:
        chosen, label, layer = _choose_member(maps, members, layer, file_name)
    parts = {chosen.suffix.lower(): members[chosen]}
    if ".shp" in parts:
        beside = {str(name).lower(): member for name, member in members.items()}
        for suffix in SHAPEFILE_PARTS:
            if member := beside.get(str(chosen.with_suffix(suffix)).lower()):
                parts[suffix] = member
            elif suffix in (".shx", ".dbf"):
                raise MapError(Message("{path}: the shapefile in it lacks its {suffix} file."), suffix=suffix)
    # zipfile stops at the size that a member declares, so a false one gains nothing.
    check_bytes(sum(member.file_size for member in parts.values()), _UNPACKS_TOO_LARGE)
    for suffix, member in parts.items():
        with archive.open(member) as packed, copy.with_suffix(suffix).open("wb") as unpacked:
            shutil.copyfileobj(packed, unpacked)
    return copy.with_suffix(chosen.suffix.lower()), label, layer


def _choose_member(
    maps: list[PurePosixPath],
    members: dict[PurePosixPath, zipfile.ZipInfo],
    layer: str | None,
    file_name: str,
) -> tuple[PurePosixPath, str, str | None]:
    named = {name.stem: name for name in maps}
    if len(named) < len(maps):
        named = {":".join(name.parts): name for name in maps}
    about = {
        label: tr("{size:,.0f} kB", size=members[name].file_size / 1000) for label, name in named.items()
    }
    if layer and layer not in named and (labels := [it for it in named if layer.startswith(f"{it}:")]):
        label = max(labels, key=len)
        return named[label], label, layer.removeprefix(f"{label}:")
    label = choose_layer(about, layer, file_name)
    return named[label], label, None
