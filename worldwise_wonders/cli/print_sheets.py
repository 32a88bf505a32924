"""`print`: print-and-play sheets, as a PDF."""

import os
from dataclasses import replace
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from worldwise_wonders.cli.game_flags import (
    MIX_HELP,
    PACK_HELP,
    Count,
    Encoding,
    TopicFlag,
    TypedFlag,
    check_flags,
)
from worldwise_wonders.cli.output import print_note
from worldwise_wonders.cli.progress_bar import with_progress_bar
from worldwise_wonders.errors import UserError
from worldwise_wonders.games import GAMES
from worldwise_wonders.games.flags import Flags
from worldwise_wonders.held_files import patiently
from worldwise_wonders.words import tr, trn
from worldwise_wonders.words.conventions import with_local_marks


class PaperSize(StrEnum):
    A4 = "a4"
    LETTER = "letter"


def print_sheets(
    game: Annotated[
        str, typer.Argument(metavar="DECK|wonders|quiz", help="A deck's name or folder, or wonders, or quiz.")
    ],
    out: Annotated[Path, typer.Option(metavar="FILE.pdf", help="The file to write.")],
    paper: Annotated[
        PaperSize, typer.Option(case_sensitive=False, help="The size of the sheets.")
    ] = PaperSize.A4,
    pack: Annotated[Path | None, typer.Option(help=PACK_HELP)] = None,
    mix: Annotated[bool, typer.Option("--mix", help=MIX_HELP)] = False,
    encoding: Encoding = None,
    cards_only: Annotated[bool, typer.Option("--cards-only", help="No rules, board or pieces.")] = False,
    blank_map: Annotated[
        bool, typer.Option("--blank-map", help="The deck as a numbered map, with its key.")
    ] = False,
    ink_saving: Annotated[
        bool, typer.Option("--ink-saving", help="Black lines on white, for a photocopier.")
    ] = False,
    topic: TopicFlag = None,
    deck: Annotated[str | None, typer.Option(help="Quiz: a deck's name or folder. Default: europe.")] = None,
    count: Count = None,
    typed: TypedFlag = False,
    seed: Annotated[int | None, typer.Option(help="Quiz: the same seed gives the same questions.")] = None,
) -> None:
    """Make print-and-play sheets: a game with its rules, a blank map, or a quiz."""
    from worldwise_wonders.art.printing.document import Paper
    from worldwise_wonders.content.decks.deck import ids_titled
    from worldwise_wonders.content.decks.deck_folders import in_users_folder
    from worldwise_wonders.storage.files import write_atomically

    flags = Flags(
        deck=deck,
        pack=pack,
        mix=mix,
        encoding=encoding,
        topic=topic,
        count=count,
        typed=typed,
        cards_only=cards_only,
        blank_map=blank_map,
    )
    named = GAMES.get(game.lower())
    # A user's deck may have been given its name before a game of that name came.
    if named and not named.is_printed and not set(flags.given()) & set(named.print_flags):
        is_deck = in_users_folder(game.lower()) or ids_titled(game) or any(Path(game).glob("**/deck.json"))
        named = None if is_deck else named
    entry = named or next(entry for entry in GAMES.values() if entry.uses_decks)
    check_flags(entry, flags, lambda it: it.print_flags)
    if named is None:
        flags = replace(flags, deck=game)
    _check_destination(out)
    printout = with_progress_bar(entry.print_kit(flags, Paper(paper, ink_saving), print_note, seed))
    write_atomically(out, printout.pdf)
    for warning in printout.warnings:
        typer.echo(warning, err=True)
    megabytes = with_local_marks(f"{len(printout.pdf) / 1e6:.1f}")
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
