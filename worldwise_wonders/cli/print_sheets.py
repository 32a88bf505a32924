"""`print`: print-and-play sheets, as a PDF."""

import os
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from worldwise_wonders.cli.cards import MIX_HELP, PACK_HELP, Encoding, checked_pack
from worldwise_wonders.cli.progress_bar import with_progress_bar
from worldwise_wonders.errors import UserError
from worldwise_wonders.held_files import patiently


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
    is_wonders = game.lower() == "wonders"
    if encoding and not is_wonders:
        raise UserError("--encoding is for wonders. A WorldWise deck has no question cards.")
    if (pack or mix) and not is_wonders:
        raise UserError("--pack and --mix are for wonders. A WorldWise deck has no question cards.")
    _check_destination(out)

    from worldwise_wonders.storage.files import write_atomically

    if is_wonders:
        from worldwise_wonders.art.printing.wonders_kit import print_wonders
        from worldwise_wonders.content.world.board import load_board

        lay_out = partial(print_wonders, checked_pack(pack, mix, encoding), load_board(), paper)
    else:
        from worldwise_wonders.art.printing.worldwise_kit import print_deck
        from worldwise_wonders.content.decks.deck import FIRST_DECK, load_deck

        lay_out = partial(print_deck, load_deck(FIRST_DECK if game.lower() == "worldwise" else game), paper)
    printout = with_progress_bar(lay_out)
    write_atomically(out, printout.pdf)
    for warning in printout.warnings:
        typer.echo(warning, err=True)
    typer.echo(f"{out}: {printout.pages} pages, {len(printout.pdf) / 1e6:.1f} MB.")
    for note in printout.notes:
        typer.echo(note)


def _check_destination(out: Path) -> None:
    """Says what is wrong before the drawing, which takes a while."""
    if out.suffix.lower() != ".pdf" or os.path.isdir(out):  # noqa: PTH112 (it never raises)
        raise UserError(f"{out}: --out must name a file that ends in .pdf.")
    folder = next(parent for parent in out.absolute().parents if os.path.exists(parent))  # noqa: PTH110
    if not folder.is_dir() or not os.access(folder, os.W_OK):
        raise UserError(f"{out}: cannot be written, as {folder} is not a folder that you may write to.")
    try:
        # This changes nothing, but Windows denies it, like the final rename, while a viewer holds the file.
        patiently(partial(out.replace, out))
    except PermissionError as error:
        raise UserError(
            f"{out}: is open in another program, or is protected. Close it, or give --out another name."
        ) from error
    except OSError:
        pass  # Most often there is no such file yet. Any other cause is named when it is written.
