"""`adjacency`: the graph of any boundary file."""

import math
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from worldwise_wonders.errors import UserError
from worldwise_wonders.words import tr

MapArgument = Annotated[
    Path,
    typer.Argument(metavar="MAP", help="A shapefile (also zipped), GeoJSON, TopoJSON, GeoPackage or KML."),
]
SeasOption = Annotated[Path | None, typer.Option(metavar="MAP", help="A second file, of seas or lakes.")]
NameFieldOption = Annotated[
    str | None, typer.Option(metavar="F", help="The column that names the places. Default: the obvious one.")
]
EncodingOption = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The encoding of an old file, such as cp1250. Default: a guess."),
]
FlipOption = Annotated[
    bool, typer.Option("--flip", help="Swap top and bottom, for a map that was drawn for a screen.")
]


class Format(StrEnum):
    JSON = "json"
    CSV = "csv"
    GAL = "gal"
    GRAPHML = "graphml"


def adjacency(
    map_file: MapArgument,
    seas: SeasOption = None,
    name_field: NameFieldOption = None,
    tolerance: Annotated[
        float | None,
        typer.Option(
            metavar="METRES",
            help="Outlines this close count as one line. Default: up to 25, by the map's scale.",
        ),
    ] = None,
    form: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.JSON,
    encoding: EncodingOption = None,
    flip: FlipOption = False,
) -> None:
    """Print the graph of what touches what in a boundary file."""
    if tolerance is not None and not 0 <= tolerance < math.inf:
        raise UserError(tr("The tolerance must be a number of metres, 0 or more."))
    from worldwise_wonders.geodata.users.adjacency import find_adjacency
    from worldwise_wonders.geodata.users.graph_export import WRITERS
    from worldwise_wonders.geodata.users.user_map import read_user_map

    places = read_user_map(map_file, seas, name_field, encoding=encoding, flip=flip)
    found = find_adjacency(places, tolerance)
    for note in (*places.notes, *places.advice, *found.mended, *found.doubts):
        typer.echo(note, err=True)
    if found.near_misses:
        typer.echo(tr("To count a near miss as a border, give a --tolerance wider than its gap."), err=True)
    # As bytes, so that a redirected file is UTF-8 on Windows too.
    typer.echo(WRITERS[form](found.graph).encode(), nl=False)
