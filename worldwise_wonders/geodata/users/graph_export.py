"""A graph as JSON, CSV, GAL or GraphML."""

import csv
import io
import json
import re
from collections.abc import Callable
from xml.etree import ElementTree
from xml.etree.ElementTree import SubElement

from worldwise_wonders.content.user_text import as_cell

Graph = dict[str, list[str]]


def as_json(graph: Graph) -> str:
    return json.dumps(graph, indent=2) + "\n"


def as_csv(graph: Graph) -> str:
    """A row for each border, and one with no neighbour for a place that has none."""
    text = io.StringIO()
    rows = [*_pairs(graph), *((name, "") for name, neighbours in graph.items() if not neighbours)]
    csv.writer(text, lineterminator="\n").writerows(
        [("place", "neighbour"), *(map(_not_a_formula, row) for row in sorted(rows))]
    )
    return text.getvalue()


def as_gal(graph: Graph) -> str:
    """GAL parts its ids by spaces, so those in a name become underscores."""
    taken = set(graph)
    ids = {}
    for name in graph:
        ids[name] = name.replace(" ", "_")
        while " " in name and ids[name] in taken:
            ids[name] += "_"
        taken.add(ids[name])
    records = (
        f"{ids[name]} {len(neighbours)}\n{' '.join(ids[other] for other in neighbours)}\n"
        for name, neighbours in graph.items()
    )
    return f"{len(graph)}\n{''.join(records)}"


def as_graphml(graph: Graph) -> str:
    root = ElementTree.Element("graphml", xmlns="http://graphml.graphdrawing.org/xmlns")
    body = SubElement(root, "graph", edgedefault="undirected")
    for name in graph:
        SubElement(body, "node", id=name)
    for a, b in _pairs(graph):
        SubElement(body, "edge", source=a, target=b)
    ElementTree.indent(root)
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{ElementTree.tostring(root, "unicode")}\n'


WRITERS: dict[str, Callable[[Graph], str]] = {
    "json": as_json,
    "csv": as_csv,
    "gal": as_gal,
    "graphml": as_graphml,
}


def _pairs(graph: Graph) -> list[tuple[str, str]]:
    return [(name, other) for name, neighbours in graph.items() for other in neighbours if name < other]


def _not_a_formula(cell: str) -> str:
    return cell if re.fullmatch(r"-[\d.]+", cell) else as_cell(cell)
