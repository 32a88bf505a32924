"""`decks`: lists every deck that can be played or built."""

import json
from typing import Annotated

import typer

from worldwise_wonders.cli.command_line import command_line
from worldwise_wonders.cli.output import print_plain
from worldwise_wonders.words import tr


def decks(as_json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False) -> None:
    """List the decks: the world, its continents, each country's provinces, and your own."""
    from worldwise_wonders.content.decks.catalogue import deck_entries

    entries = []
    for entry in deck_entries():
        if entry.problem:
            typer.echo(entry.problem, err=True)
        else:
            entries.append(entry)
    if as_json:
        listing = [
            {"id": it.id, "name": it.title, "places": it.places, "kind": it.kind, "older": it.older}
            for it in entries
        ]
        typer.echo(json.dumps(listing, indent=2))
        return

    from rich.table import Column, Table

    table = Table(
        Column(tr("Id"), overflow="fold"), tr("Deck"), Column(tr("Places"), justify="right"), "", box=None
    )
    for entry in entries:
        remark = tr("your own") if entry.kind == "own" else tr("an older division") if entry.older else ""
        table.add_row(entry.id, entry.shown_title, str(entry.places), remark)
    print_plain(table)
    play = command_line("play", "worldwise", "--deck", "germany")
    typer.echo("\n" + tr("To play one: {command}", command=play))
