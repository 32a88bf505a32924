"""`play`, and the command with no arguments: open the window."""

import os
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

from worldwise_wonders.cli.game_argument import GameId
from worldwise_wonders.cli.game_flags import (
    CONTINUE,
    MIX_HELP,
    PACK_HELP,
    Count,
    Encoding,
    RegionFlag,
    TopicFlag,
    TypedFlag,
    WideSeas,
    check_flags,
    for_games,
)
from worldwise_wonders.cli.language_flag import LanguageFlag, choose_language
from worldwise_wonders.cli.output import print_note
from worldwise_wonders.cli.saves import save_to_continue
from worldwise_wonders.errors import UserError
from worldwise_wonders.games import GAMES
from worldwise_wonders.games.flags import Flags
from worldwise_wonders.ui.shell.routes import Route, ToPhones, ToSave, ToTable
from worldwise_wonders.version import version
from worldwise_wonders.words import either, tr


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"worldwise-wonders {version()}")
        raise typer.Exit


def open_game(
    context: typer.Context,
    language: LanguageFlag = None,
    _: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    """Geography games for one screen. With no command, opens the game."""
    choose_language(language, for_players=context.invoked_subcommand in (None, "play", "print"))
    if context.invoked_subcommand is None:
        _open_window(context, [])


def play(
    context: typer.Context,
    game: Annotated[GameId | None, typer.Argument(case_sensitive=False, help="Which game to play.")] = None,
    players: Annotated[
        str | None,
        typer.Option(help="Names, with commas. A computer is computer:novice, :regular or :expert."),
    ] = None,
    deck: Annotated[str | None, typer.Option(help=for_games("--deck", "a deck's name or folder."))] = None,
    region: RegionFlag = None,
    wide_seas: WideSeas = False,
    today: Annotated[
        bool, typer.Option("--today", help=for_games("--today", "the deal that everyone gets on this date."))
    ] = False,
    pack: Annotated[
        Path | None, typer.Option(help=f"Wonders and Quiz: your own questions. {PACK_HELP}")
    ] = None,
    mix: Annotated[bool, typer.Option("--mix", help=MIX_HELP)] = False,
    encoding: Encoding = None,
    topic: TopicFlag = None,
    count: Count = None,
    typed: TypedFlag = False,
    seconds: Annotated[
        int | None, typer.Option(min=1, max=600, help="Quiz: a time limit for each answer.")
    ] = None,
    bonus: Annotated[
        bool, typer.Option("--bonus", help="Quiz: a second point for a quick right answer.")
    ] = False,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same cards and rolls.")] = None,
    save_id: Annotated[
        str | None,
        typer.Option(
            CONTINUE,
            metavar="[ID]",
            help="Go on with this save, or the latest. The command saves lists them.",
        ),
    ] = None,
    phones: Annotated[
        bool, typer.Option("--phones", help="Let phones on this network join, and print the address to open.")
    ] = False,
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="With --phones: listen only at this address of the computer."),
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="With --phones: the port to try first.")
    ] = None,
) -> None:
    """Go straight to the table: in a new game with the Rulebook preset, or in a saved one."""
    flags = Flags(
        deck=deck,
        pack=pack,
        mix=mix,
        encoding=encoding,
        region=region,
        wide_seas=wide_seas,
        today=today,
        topic=topic,
        count=count,
        typed=typed,
        seconds=seconds,
        bonus=bonus,
    )
    if not phones and (host is not None or port is not None):
        raise UserError(tr("--host and --port are for --phones."))
    if host is not None:
        from worldwise_wonders.phones.addresses import listen

        listen(host, 0).close()  # So that a wrong address is refused before a window opens.
    routes: list[Route]
    if save_id is not None:
        given = [flag for flag, value in (("--players", players), ("--seed", seed)) if value is not None]
        if unwanted := given + flags.given():
            raise UserError(
                tr(
                    "--continue does not go with {flags}. A saved game keeps its players, cards and rules.",
                    flags=either(unwanted),
                )
            )
        routes = [ToSave(save_to_continue(save_id, game)), *[ToPhones()] * phones]
    elif game is None:
        context.fail(
            tr("Missing argument 'game'. Choose from: {games}. Or give --continue.", games=", ".join(GAMES))
        )
    else:
        entry = GAMES[game]
        check_flags(entry, flags, lambda it: it.play_flags)
        names = [] if players is None else players.split(",")
        routes = [ToTable(entry.new_match(names, flags, seed, print_note)), *[ToPhones()] * phones]
        if phones and not names:  # That deal has checked the flags. The players are those who join.
            deal = partial(entry.new_match, flags=replace(flags, phones=True), seed=seed, note=lambda _: None)
            routes = [ToPhones(deal, entry.seats_with_phones)]
    _open_window(context, routes, host, port)


def _announce(link: str) -> None:
    typer.echo(tr("Phones on this network can join at {link}", link=link))


def _open_window(
    context: typer.Context, routes: Sequence[Route], host: str | None = None, port: int | None = None
) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    from worldwise_wonders.ui.loop.launch import launch
    from worldwise_wonders.ui.loop.window import NoDisplay
    from worldwise_wonders.ui.shell.phones import Listening

    try:
        launch(GAMES, *routes, listening=Listening(host, port, _announce))
    except NoDisplay as error:
        commands: dict[str, Any] = getattr(context.find_root().command, "commands", {})
        others = sorted(name for name, it in commands.items() if not (it.hidden or name == "play"))
        advice = tr("These commands need none: {commands}.", commands=", ".join(others))
        raise UserError(f"{error} {advice}") from error
