"""The `worldwise-wonders` command. Each subcommand imports what it needs only when it runs."""

import io
import os
import sys

import typer

from worldwise_wonders.child_processes import serve_pool_if_asked
from worldwise_wonders.cli.adjacency import adjacency
from worldwise_wonders.cli.build import build
from worldwise_wonders.cli.cards import cards
from worldwise_wonders.cli.decks import decks
from worldwise_wonders.cli.game_flags import GameCommand
from worldwise_wonders.cli.judge import judge
from worldwise_wonders.cli.neighbours import neighbours
from worldwise_wonders.cli.new_deck import new_deck
from worldwise_wonders.cli.no_console import failures_in_a_box
from worldwise_wonders.cli.play import open_game, play
from worldwise_wonders.cli.print_sheets import print_sheets
from worldwise_wonders.cli.quiz import quiz
from worldwise_wonders.cli.results import results
from worldwise_wonders.cli.saves import saves
from worldwise_wonders.cli.simulate import simulate
from worldwise_wonders.cli.workers import country_worker, face_worker, speech_worker, svg_worker
from worldwise_wonders.errors import UserError
from worldwise_wonders.geodata.no_frames import read_maps_without_frames

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.callback(invoke_without_command=True)(open_game)
app.command(cls=GameCommand)(play)
app.command()(saves)
app.command()(decks)
app.command()(build)
app.command()(neighbours)
app.command()(adjacency)
app.command()(new_deck)
app.command()(cards)
app.command(context_settings={"ignore_unknown_options": True})(judge)  # An answer may be "-40".
app.command()(quiz)
app.command()(results)
app.command("print")(print_sheets)
app.command(cls=GameCommand)(simulate)
app.command(hidden=True)(svg_worker)
app.command(hidden=True)(speech_worker)
app.command(hidden=True)(country_worker)
app.command(hidden=True)(face_worker)


def _print_any_name() -> None:
    """Files and pipes get UTF-8. Windows would give them a code page, which lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def main() -> None:
    # NumPy would start a thread for each core, which spin for a while and have nothing to do here.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    serve_pool_if_asked()
    _print_any_name()
    read_maps_without_frames()
    with failures_in_a_box():
        try:
            app(prog_name="worldwise-wonders")
        except UserError as error:
            sys.exit(f"worldwise-wonders: {error}")
