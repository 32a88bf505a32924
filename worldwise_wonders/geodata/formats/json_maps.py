"""GeoJSON and TopoJSON."""

import re
from collections.abc import Iterator
from typing import Any

import msgspec
import numpy as np
from msgspec import Raw, Struct

from worldwise_wonders.geodata.formats.features import (
    Features,
    MapError,
    check_feature_count,
    check_vertex_count,
    choose_by_size,
    from_records,
    polygons_of,
)
from worldwise_wonders.words import Message

# Python and R write these for a number that is missing, though JSON has no such words.
_TEXT_OR_NO_NUMBER = re.compile(r'("(?:[^"\\]++|\\.)*+")|-?(?:NaN|nan|Infinity|inf)')
# Not a message: the formats' own names for types.
_POLYGON, _FEATURE, _TOPOLOGY = "Polygon", "Feature", "Topology"


class _Node(Struct):
    """Any object of either format. Coordinates stay as text until they are wanted, which saves memory."""

    type: str | None = None
    id: Any = None
    properties: dict[str, Any] | list[Any] | None = None
    crs: Any = None
    features: list["_Node | None"] = []
    geometry: "_Node | None" = None
    geometries: list["_Node"] = []
    coordinates: Raw = Raw(b"null")
    objects: dict[str, "_Node"] = {}
    arcs: Raw = Raw(b"null")
    transform: dict[str, tuple[float, float]] | None = None

    def record(self) -> dict[str, Any]:
        known = self.properties if isinstance(self.properties, dict) else {}
        return known if self.id is None else {"id": self.id} | known

    def all_features(self) -> Iterator["_Node"]:
        if self.type != "FeatureCollection":
            yield self
        for inner in filter(None, self.features):
            yield from inner.all_features()

    def polygons(self, member: str) -> Iterator[Any]:
        if self.type in (_POLYGON, "MultiPolygon"):
            nested = msgspec.json.decode(getattr(self, member)) or []
            yield from [nested] if self.type == _POLYGON else nested
        for inner in [self.geometry] if self.geometry else self.geometries:
            yield from inner.polygons(member)


_DOCUMENT: msgspec.json.Decoder[_Node | list[_Node | None]] = msgspec.json.Decoder(_Node | list[_Node | None])


def read_json(text: str, layer: str | None, file_name: str) -> Features:
    try:
        root = _parse(text)
        if root.type == _TOPOLOGY:
            return _topology(root, layer, file_name)
        if root.type not in ("FeatureCollection", _FEATURE):
            raise MapError(Message("{path}: is JSON, but neither GeoJSON features nor TopoJSON."))
        features = list(root.all_features())
        check_feature_count(len(features))
        shapes = [polygons_of(feature.polygons("coordinates")) for feature in features]
        return from_records([feature.record() for feature in features], shapes, _crs(root.crs))
    except msgspec.ValidationError as error:
        raise MapError(
            Message("{path}: is JSON, but not laid out as a map ({cause})."), cause=error
        ) from error
    except (msgspec.DecodeError, RecursionError) as error:
        raise MapError(Message("{path}: is not valid JSON ({cause})."), cause=error) from error
    except (TypeError, ValueError, LookupError, OverflowError) as error:
        raise MapError(Message("{path}: has a polygon that is not a list of rings of points.")) from error


def _parse(text: str) -> _Node:
    """Features with no collection around them, in a list or one to a line, are given one."""
    text = text.replace("\x1e", "")  # Starts each line of a GeoJSON sequence.
    try:
        found = _documents(text)
    except msgspec.DecodeError:
        found = _documents(_TEXT_OR_NO_NUMBER.sub(lambda found: found[1] or "null", text))
    if isinstance(found, _Node):
        return found
    nodes = list(filter(None, found))
    if not any(node.geometry or node.features for node in nodes):
        return _Node()
    return _Node("FeatureCollection", crs=nodes[0].crs, features=found)


def _documents(text: str) -> _Node | list[_Node | None]:
    try:
        return _DOCUMENT.decode(text)
    except msgspec.DecodeError as error:
        if "trailing characters" not in str(error):  # Not a message: msgspec's own words.
            raise
        return [*msgspec.json.Decoder(_Node).decode_lines(text)]


def _crs(member: Any) -> str | None:
    """Only a code is taken from the file. A link is never followed."""
    if member is None or re.search(r"CRS:*84", str(member)):
        return "EPSG:4326"
    code = re.search(r"(EPSG|ESRI)\b.*?(\d{4,6})\b", str(member)[:500], re.IGNORECASE)
    return f"{code[1]}:{code[2]}" if code else None


def _topology(root: _Node, layer: str | None, file_name: str) -> Features:
    layers = {name: node.geometries or [node] for name, node in root.objects.items()}
    sizes = {
        name: len(nodes) for name, nodes in layers.items() if any(any(n.polygons("arcs")) for n in nodes)
    }
    nodes = layers[choose_by_size(sizes, layer, file_name)]
    check_feature_count(len(nodes))
    unread = msgspec.json.decode(root.arcs, type=list[Raw])
    places = [list(node.polygons("arcs")) for node in nodes]
    # A small file can use one long arc a great many times.
    lengths = [bytes(arc).count(b"[") - 1 for arc in unread]
    used = (index for place in places for polygon in place for ring in polygon for index in ring)
    check_vertex_count(sum(lengths[max(index, ~index)] for index in map(int, used)))
    arcs = [np.array([point[:2] for point in msgspec.json.decode(arc)], dtype=float) for arc in unread]
    if root.transform:
        arcs = [arc.cumsum(axis=0) * root.transform["scale"] + root.transform["translate"] for arc in arcs]

    def points(ring: list[int]) -> Any:
        pieces = [arcs[index] if index >= 0 else arcs[~index][::-1] for index in map(int, ring)]
        return np.concatenate([pieces[0], *(piece[1:] for piece in pieces[1:])]) if pieces else []

    shapes = [polygons_of(map(points, polygon) for polygon in place) for place in places]
    return from_records([node.record() for node in nodes], shapes, _crs(root.crs))
