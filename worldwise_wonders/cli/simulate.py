"""`simulate`: games between computer players, with no window."""

import json
from typing import Annotated

import typer

from worldwise_wonders.cli.game_argument import GameId
from worldwise_wonders.cli.game_flags import RegionFlag, WideSeas, check_flags, for_games
from worldwise_wonders.cli.output import print_note, print_plain
from worldwise_wonders.games import GAMES
from worldwise_wonders.games.entry import Simulation
from worldwise_wonders.games.flags import Flags
from worldwise_wonders.words import tr, trc


def simulate(
    game: Annotated[GameId, typer.Argument(case_sensitive=False, help="Which game to play.")],
    players: Annotated[
        str,
        typer.Option(
            help="A level for each seat, with commas: novice, regular or expert. To measure with: "
            + "; ".join(f"{it.short_title()} has {it.yardsticks}" for it in GAMES.values() if it.yardsticks)
            + "."
        ),
    ] = "regular,regular,regular,regular",
    games: Annotated[int, typer.Option(help="How many games.")] = 200,
    deck: Annotated[
        str | None, typer.Option(help="A deck's name or folder, for a game that has one. Default: europe.")
    ] = None,
    wilds: Annotated[
        str | None, typer.Option(help=for_games("--wilds", "standard (the default), quick or few."))
    ] = None,
    region: RegionFlag = None,
    wide_seas: WideSeas = False,
    preset: Annotated[
        str | None, typer.Option(help=for_games("--preset", "rulebook (the default) or family."))
    ] = None,
    seed: Annotated[int, typer.Option(help="The same seed gives the same games.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play games between computer players, with no window, and report who won."""
    from rich.console import Console
    from rich.progress import Progress

    names = [name.strip().casefold().removeprefix("computer:") for name in players.split(",")]
    entry = GAMES[game]
    flags = Flags(deck=deck, wilds=wilds, preset=preset, region=region, wide_seas=wide_seas)
    check_flags(entry, flags, lambda it: it.simulate_flags)
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task(tr("Playing"), total=games)
        simulation = entry.simulate(names, games, flags, seed, lambda: progress.advance(task))
    for note in simulation.notes:
        print_note(note)
    if as_json:
        typer.echo(json.dumps({"players": names, **simulation.figures}, indent=2))
    else:
        _show(names, simulation)


def _show(names: list[str], simulation: Simulation) -> None:
    from rich.table import Column, Table

    def right(heading: str) -> Column:
        return Column(heading, justify="right")

    figures = simulation.figures
    share = trc("a seat's part of all wins", "Share")
    seats = Table(tr("Seat"), tr("Player"), right(tr("Wins")), right(share), box=None)
    for seat, (name, wins) in enumerate(zip(names, figures["wins"], strict=True), start=1):
        seats.add_row(str(seat), name, f"{wins:,.1f}".removesuffix(".0"), f"{wins / figures['games']:.1%}")
    totals = Table("", right(""), box=None, show_header=False)
    totals.add_row(tr("Games"), f"{figures['games']:,}")
    totals.add_row(tr("Moves"), f"{figures['moves']:,}")
    totals.add_row(tr("Seconds"), f"{figures['seconds']:.1f}")
    for row in simulation.totals:
        totals.add_row(*row)
    print_plain(seats, "", totals)
    if simulation.breakdown:
        (label, value), *rows = simulation.breakdown
        breakdown = Table(label, right(value), box=None)
        for row in rows:
            breakdown.add_row(*row)
        print_plain("", breakdown)
