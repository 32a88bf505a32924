"""`saves`: list the saved games. Also finds the one that `play --continue` goes on with."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from worldwise_wonders.cli.command_line import command_line
from worldwise_wonders.cli.output import local_time, print_plain
from worldwise_wonders.errors import UserError
from worldwise_wonders.games import GAMES
from worldwise_wonders.words import listed_briefly, tr

if TYPE_CHECKING:
    from worldwise_wonders.storage.saves import SavedGame


def saves(as_json: Annotated[bool, typer.Option("--json", help="Print the list as JSON.")] = False) -> None:
    """List the saved games, newest first. Each is opened as the window would, and no file is changed."""
    from worldwise_wonders.storage.files import read_only
    from worldwise_wonders.storage.saves import list_saves

    rows: list[dict[str, Any]] = []
    faults: list[str] = []
    with read_only():
        for path, listed in list_saves(faults.append).items():
            try:
                actions = len(_opened(path).actions)
            except UserError as error:
                faults.append(str(error))
                continue
            players = [seat.name for seat in listed.seats]
            rows.append(
                {
                    "id": path.stem,
                    "game": listed.game,
                    "players": players,
                    "actions": actions,
                    "saved_at": listed.saved_at,
                }
            )
    for fault in faults:
        _warn(fault)
    if as_json:
        typer.echo(json.dumps(rows, indent=2))
    elif rows:
        _show(rows)
    elif not faults:
        typer.echo(tr("No game is waiting to be finished."))


def save_to_continue(save_id: str, game_id: str | None) -> Path:
    """The save with this id, or for an empty id the latest. Raises `UserError` unless it can be opened."""
    from worldwise_wonders.storage.files import read_only
    from worldwise_wonders.storage.saves import list_saves, saves_folder

    with read_only():
        if save_id:
            path = next((path for path in saves_folder().glob("*.json") if path.stem == save_id), None)
            if path is None and game_id is None and save_id.casefold() in GAMES:  # play --continue wonders
                return save_to_continue("", save_id.casefold())
            if path is None:
                raise UserError(
                    tr(
                        "No saved game has the id {id}. To list them: {command}",
                        id=repr(save_id),
                        command=command_line("saves"),
                    )
                )
        else:
            listed = list_saves(_warn)
            path = next((path for path, save in listed.items() if game_id in (None, save.game)), None)
            if path is None:
                raise UserError(
                    tr("There is no saved game of {game} to continue.", game=GAMES[game_id].title())
                    if game_id
                    else tr("There is no saved game to continue.")
                )
        saved = _opened(path)
    if game_id and game_id != saved.game:
        found, wanted = GAMES[saved.game].title(), GAMES[game_id].title()
        raise UserError(
            tr("The save {id} is a game of {found}, not of {wanted}.", id=save_id, found=found, wanted=wanted)
        )
    return path


def _opened(path: Path) -> "SavedGame":
    """The save, once its match has been restored from it."""
    from worldwise_wonders.storage.saves import read_save

    saved = read_save(path)
    try:
        if saved is None:
            raise UserError(tr("It has been finished or deleted in another window."))
        GAMES[saved.game].restore(saved)
    except UserError as error:
        raise UserError(tr("{file} cannot be opened. {why}", file=path.name, why=error)) from error
    return saved


def _warn(text: str) -> None:
    typer.echo(text, err=True)


def _show(rows: list[dict[str, Any]]) -> None:

    from rich.table import Column, Table

    # An id is there to be copied, so it is never cut short.
    ids = Column(tr("Id"), no_wrap=True, min_width=max(len(row["id"]) for row in rows))
    table = Table(
        ids,
        tr("Game"),
        tr("Players"),
        Column(tr("Moves"), justify="right"),
        Column(tr("Saved"), no_wrap=True),
        box=None,
    )
    for row in rows:
        when = local_time(row["saved_at"])
        game = GAMES[row["game"]].short_title()
        table.add_row(row["id"], game, listed_briefly(row["players"]), str(row["actions"]), when)
    print_plain(table)
    typer.echo()
    typer.echo(tr("To go on with one: {command}", command=command_line("play", "--continue", rows[0]["id"])))
