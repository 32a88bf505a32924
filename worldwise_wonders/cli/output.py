"""How commands print their notes and tables."""

import time

import typer

from worldwise_wonders.words import tr


def print_note(note: str) -> None:
    typer.echo(tr("Note: {note}", note=note), err=True)


def print_plain(*parts: object) -> None:
    """Rich would take brackets and colons in a user's words for markup."""
    from rich.console import Console

    Console(markup=False, emoji=False, highlight=False).print(*parts)


def local_time(seconds: float | None) -> str:
    return time.strftime("%Y-%m-%d %H:%M", time.localtime(seconds)) if seconds else ""
