"""`--language`, which stands before any command."""

from typing import Annotated

import typer

from worldwise_wonders.errors import UserError
from worldwise_wonders.words import ENGLISH, tr, use

LanguageFlag = Annotated[
    str | None,
    typer.Option(
        metavar="CODE",
        help="The language of the window and of printed sheets: en, es, fr or de. Another code, such as pl, "
        "changes only the names of places, and de+pl sets both. "
        "Default: the one last chosen, or the system's.",
    ),
]


def choose_language(wanted: str | None, *, for_players: bool) -> None:
    """Unless one is wanted, what is not `for_players` stays English, since scripts may read it."""
    if wanted is None and not for_players:
        return
    from worldwise_wonders.content.languages import id_for, load_language, translated_codes

    usual = _usual() if for_players else ENGLISH
    chosen = usual if wanted is None else id_for(wanted, usual)
    if chosen is None:
        raise UserError(
            tr(
                "There is no language {code!r}. Try one of: {codes}.",
                code=wanted,
                codes=", ".join(translated_codes()),
            )
        )
    try:
        use(load_language(chosen))
    except UserError as error:
        if wanted is not None:
            raise
        typer.echo(error, err=True)  # The game must still open, so that another can be chosen.


def _usual() -> str:
    from worldwise_wonders.storage.files import StorageError
    from worldwise_wonders.storage.settings import Settings, load_settings
    from worldwise_wonders.ui.shell.usual_language import usual_language

    try:
        return usual_language(load_settings())
    except StorageError:  # The window reports it.
        return usual_language(Settings())
