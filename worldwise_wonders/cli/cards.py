"""`cards`: check a question pack and list it."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from worldwise_wonders.cli.command_line import command_line
from worldwise_wonders.cli.game_flags import PACK_HELP, Encoding
from worldwise_wonders.cli.output import print_note, print_plain
from worldwise_wonders.cli.quiz_listing import list_quiz
from worldwise_wonders.content.questions.card_languages import in_language
from worldwise_wonders.errors import UserError
from worldwise_wonders.games.flags import Flags
from worldwise_wonders.words import tr, trn

if TYPE_CHECKING:
    from worldwise_wonders.content.questions.packs import Pack


def checked_pack(path: Path | None, encoding: str | None = None) -> "Pack":
    """Its remarks go to standard error."""
    return Flags(pack=path, encoding=encoding).open_pack(print_note)


def cards(
    pack: Annotated[Path | None, typer.Argument(help=f"{PACK_HELP} Default: the built-in pack.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every card in full, as JSON.")] = False,
    template: Annotated[
        Path | None,
        typer.Option(
            metavar="FILE", help="Write a spreadsheet to fill in: FILE ends in .xlsx, .ods or .csv."
        ),
    ] = None,
    encoding: Encoding = None,
) -> None:
    """Check a question pack and list its cards, or start a new one. A quiz is listed as a quiz."""
    if template:
        if pack or as_json or encoding:
            raise UserError(tr("--template writes a new file, and takes no pack, --json or --encoding."))
        from worldwise_wonders.content.questions.template import write_template

        write_template(template)
        typer.echo(
            tr("Wrote {file}. Fill in a row for each card, and put your photos beside it.", file=template)
        )
        typer.echo(tr("To check it: {command}", command=command_line("cards", template)))
        return

    from worldwise_wonders.art.text.fonts import no_font_warning, undrawable
    from worldwise_wonders.content.questions.asking import country_names
    from worldwise_wonders.content.questions.pack_listing import pack_listing
    from worldwise_wonders.content.quiz.reader import is_quiz_file

    if pack and is_quiz_file(pack):
        print_note(tr("{file} is a quiz, not a pack of Wonders cards.", file=pack))
        list_quiz(Flags(pack=pack, encoding=encoding), 1, print_note, as_json=as_json)
        return
    loaded = checked_pack(pack, encoding=encoding)
    listing = pack_listing(loaded)
    if pack and (letters := undrawable(json.dumps(listing, ensure_ascii=False))):
        typer.echo(tr("Note: {note}", note=no_font_warning(letters)), err=True)
    if as_json:
        typer.echo(json.dumps(listing, indent=2))
        return

    from rich.table import Table

    table = Table(tr("Wonder"), tr("Continent"), tr("Countries"), tr("Difficulty"), box=None)
    for card in map(in_language, loaded.cards.values()):
        table.add_row(card.name, card.continent.text, country_names(card), str(card.difficulty))
    print_plain(table)
    print_plain(f"\n{_summary(loaded)}")
    if pack:
        from worldwise_wonders.content.questions.template import examples_in

        if examples := examples_in(loaded):
            typer.echo(
                tr(
                    "Still here from the template, unless you delete them: {names}.",
                    names=", ".join(examples),
                )
            )
        named = ("--encoding", encoding) if encoding else ()
        typer.echo(
            tr("To play it: {command}", command=command_line("play", "wonders", "--pack", pack, *named))
        )
        typer.echo(tr("Add --mix to shuffle in the built-in cards. Or drop the file on the game's window."))


def _summary(pack: "Pack") -> str:
    counts = {"cards": len(pack.cards), "ancient": len(pack.ancient)}
    if borrowed := sum(card.borrowed for card in pack.ancient.values()):
        return trn(
            "No problems. Question cards: {cards}. Ancient wonders cards: {ancient}, "
            "of which {count} comes from the built-in pack.",
            "No problems. Question cards: {cards}. Ancient wonders cards: {ancient}, "
            "of which {count} come from the built-in pack.",
            borrowed,
            **counts,
        )
    return tr("No problems. Question cards: {cards}. Ancient wonders cards: {ancient}.", **counts)
