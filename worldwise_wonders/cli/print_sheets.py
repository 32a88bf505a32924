"""`print`: print-and-play sheets, as a PDF."""

import os
from dataclasses import replace
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from worldwise_wonders.cli.cards import MIX_HELP, PACK_HELP, Encoding, print_note
from worldwise_wonders.cli.game_flags import check_flags
from worldwise_wonders.cli.progress_bar import with_progress_bar
from worldwise_wonders.errors import UserError
from worldwise_wonders.games import GAMES
from worldwise_wonders.games.flags import Flags
from worldwise_wonders.held_files import patiently
from worldwise_wonders.words import tr, trn


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def print_sheets(
    game: Annotated[str, typer.Argument(metavar="DECK|wonders", help="A deck's name or folder, or wonders.")],
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="The file to write.")],
    paper: Annotated[Paper, typer.Option(case_sensitive=False, help="The size of the sheets.")] = Paper.A4,
    pack: Annotated[Path | None, typer.Option(help=PACK_HELP)] = None,
    mix: Annotated[bool, typer.Option("--mix", help=MIX_HELP)] = False,
    encoding: Encoding = None,
) -> None:
    """Make print-and-play sheets: the cards, the rules, and for Wonders the board and pieces."""
    from worldwise_wonders.storage.files import write_atomically

    flags = Flags(pack=pack, mix=mix, encoding=encoding)
    entry = GAMES.get(game.lower()) or next(entry for entry in GAMES.values() if entry.uses_decks)
    check_flags(entry, flags, lambda it: it.print_flags)
    if game.lower() not in GAMES:
        flags = replace(flags, deck=game)
    _check_destination(out)
    printout = with_progress_bar(entry.print_kit(flags, paper, print_note))
    write_atomically(out, printout.pdf)
    for warning in printout.warnings:
        typer.echo(warning, err=True)
    megabytes = f"{len(printout.pdf) / 1e6:.1f}"
    typer.echo(
        trn(
            "{file}: {count} page, {size} MB.",
            "{file}: {count} pages, {size} MB.",
            printout.pages,
            file=out,
            size=megabytes,
        )
    )
    for note in printout.notes:
        typer.echo(note)


def _check_destination(out: Path) -> None:
    """Says what is wrong before the drawing, which takes a while."""
    if out.suffix.lower() != ".pdf" or os.path.isdir(out):  # noqa: PTH112 (it never raises)
        raise UserError(tr("{file}: --out must name a file that ends in .pdf.", file=out))
    folder = next(parent for parent in out.absolute().parents if os.path.exists(parent))  # noqa: PTH110
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise UserError(
            tr(
                "{file}: cannot be written, as {folder} is not a folder that you may write to.",
                file=out,
                folder=folder,
            )
        )
    try:
        # This changes nothing, but Windows denies it, like the final rename, while a viewer holds the file.
        patiently(partial(out.replace, out))
    except PermissionError as error:
        raise UserError(
            tr(
                "{file}: is open in another program, or is protected. Close it, or give --out another name.",
                file=out,
            )
        ) from error
    except OSError:
        pass  # Most often there is no such file yet. Any other cause is named when it is written.
