"""`play`, and the command with no arguments: open the window."""

import os
from pathlib import Path
from typing import Annotated

import typer

from worldwise_wonders.cli.cards import MIX_HELP, PACK_HELP, Encoding, checked_pack
from worldwise_wonders.cli.simulate import GameName
from worldwise_wonders.errors import UserError
from worldwise_wonders.games import GAMES


def _quiet_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")


def open_game(context: typer.Context) -> None:
    """Two geography games for one screen. With no command, opens the game."""
    if context.invoked_subcommand is None:
        _quiet_pygame()
        from worldwise_wonders.ui.loop.launch import launch

        launch(GAMES)


def play(
    game: Annotated[GameName, typer.Argument(case_sensitive=False, help="Which game to play.")],
    players: Annotated[
        str | None,
        typer.Option(help="Names, with commas. A computer is computer:novice, :regular or :expert."),
    ] = None,
    deck: Annotated[str | None, typer.Option(help="WorldWise: a deck's name or folder.")] = None,
    pack: Annotated[Path | None, typer.Option(help=f"Wonders: your own questions. {PACK_HELP}")] = None,
    mix: Annotated[bool, typer.Option("--mix", help=MIX_HELP)] = False,
    encoding: Encoding = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same cards and rolls.")] = None,
) -> None:
    """Go straight to the table, with the standard rules."""
    if game is GameName.WORLDWISE and (pack or mix or encoding):
        flag = "--pack" if pack else "--mix" if mix else "--encoding"
        raise UserError(f"{flag} is for wonders. WorldWise takes --deck.")
    if game is GameName.WONDERS and deck:
        raise UserError("--deck is for worldwise. Wonders takes --pack.")
    names = [] if players is None else players.split(",")
    _quiet_pygame()
    from worldwise_wonders.matches.seating import seats_named
    from worldwise_wonders.ui.loop.launch import launch
    from worldwise_wonders.ui.shell.routes import ToTable

    if game is GameName.WORLDWISE:
        from worldwise_wonders.content.decks.deck import FIRST_DECK, load_deck
        from worldwise_wonders.matches.worldwise import WorldWiseMatch
        from worldwise_wonders.storage.table import HouseRules

        loaded = load_deck(deck or FIRST_DECK)
        launch(
            GAMES, ToTable(WorldWiseMatch.new(loaded, seats_named(names, GAMES[0].seats), HouseRules(), seed))
        )
    else:
        from worldwise_wonders.content.world.board import load_board
        from worldwise_wonders.matches.wonders import WondersMatch
        from worldwise_wonders.rules.wonders.options import Options

        cards = checked_pack(pack, mix, encoding)
        if cards.path and encoding:
            _remember(cards.path, encoding)
        match = WondersMatch.new(cards, load_board(), seats_named(names, GAMES[1].seats), Options(), seed)
        launch(GAMES, ToTable(match))


def _remember(pack: Path, encoding: str) -> None:
    """The saved game will read the pack again, for corrections."""
    from worldwise_wonders.content.code_pages import checked_encoding
    from worldwise_wonders.storage.pack_shelf import change_shelf

    try:
        change_shelf(lambda shelf: shelf.with_encoding(pack, checked_encoding(encoding)))
    except UserError as error:
        typer.echo(f"Note: the encoding will not be remembered. {error}", err=True)
