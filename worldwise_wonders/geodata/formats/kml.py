"""KML: the placemarks of all folders. Network links, styles and pictures are ignored."""

import re
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from worldwise_wonders.geodata.formats.features import (
    Features,
    MapError,
    check_feature_count,
    from_records,
    polygons_of,
)
from worldwise_wonders.words import Message


def read_kml(text: str) -> Features:
    if "<!ENTITY" in text:
        raise MapError(Message("{path}: defines XML entities, which a map has no need of."))
    try:
        root = _parse(text.lstrip())
    except expat.ExpatError as error:
        raise MapError(Message("{path}: is not valid KML ({cause})."), cause=error) from error
    if root.tag not in ("kml", "Document", "Folder"):  # Not a message: tags of KML.
        raise MapError(Message("{path}: is XML, but not KML. Save it as GeoJSON or a GeoPackage."))
    marks = [mark for mark in root.iterfind(".//Placemark") if mark.find(".//Polygon") is not None]
    if not marks and root.find(".//NetworkLink") is not None:
        raise MapError(
            Message(
                "{path}: only links to a map elsewhere, and links are not followed. Export the map itself."
            )
        )
    check_feature_count(len(marks))
    try:
        shapes = [polygons_of(map(_rings, mark.iterfind(".//Polygon"))) for mark in marks]
    except ValueError as error:
        raise MapError(Message("{path}: has coordinates that are not longitude,latitude pairs.")) from error
    return from_records([_record(mark) for mark in marks], shapes, "EPSG:4326")


def _parse(text: str) -> Element:
    """Without namespaces, since Google Earth uses prefixes that it has not declared."""
    builder, parser = TreeBuilder(), expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler = lambda tag, attributes: builder.start(tag.rpartition(":")[2], attributes)
    parser.EndElementHandler = lambda tag: builder.end(tag.rpartition(":")[2])
    parser.CharacterDataHandler = builder.data
    parser.Parse(text, True)
    return builder.close()


def _rings(polygon: Element) -> list[list[list[str]]]:
    return [
        [point.split(",") for point in re.sub(r" ?, ?", ",", " ".join((ring.text or "").split())).split()]
        for side in ("outer", "inner")
        for ring in polygon.iterfind(f"{side}BoundaryIs//coordinates")
    ]


def _record(mark: Element) -> dict[str, Any]:
    record: dict[str, str | None] = {}
    if name := mark.findtext("name"):
        record["name"] = name
    if (about := mark.find("description")) is not None:
        # Its HTML is mostly quoted, but may be written as XML.
        with suppress(RecursionError):
            record["description"] = (about.text or "") + "".join(tostring(tag, "unicode") for tag in about)
    record |= {data.get("name", ""): data.text for data in mark.iterfind(".//SimpleData")}
    return record | {data.get("name", ""): data.findtext("value") for data in mark.iterfind(".//Data")}
