"""`results`: list the finished quizzes, or show or export one."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from worldwise_wonders.cli.command_line import command_line
from worldwise_wonders.cli.output import local_time, print_plain
from worldwise_wonders.errors import UserError
from worldwise_wonders.words import in_english, listed_briefly, tr

if TYPE_CHECKING:
    from worldwise_wonders.storage.results import QuizResult

_MOST_MISSES_SHOWN = 10


def results(
    result_id: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="A finished quiz. Default: list them all.")
    ] = None,
    out: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Export that quiz, or the latest, as CSV.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the list, or that quiz, as JSON.")] = False,
) -> None:
    """List the finished quizzes, newest first, or show or export one."""
    from worldwise_wonders.storage.files import read_only, write_atomically
    from worldwise_wonders.storage.result_sheet import result_csv
    from worldwise_wonders.storage.results import list_results

    if out and out.suffix.lower() != ".csv":
        raise UserError(tr("{file}: --out must name a file that ends in .csv.", file=out))
    with read_only():
        kept = {path.stem: it for path, it in list_results(lambda fault: typer.echo(fault, err=True)).items()}
    if result_id is None and out is None:
        _list(kept, as_json)
        return
    if result_id is None and not kept:
        raise UserError(tr("No quiz has been finished yet."))
    result_id = result_id or next(iter(kept), "")
    if result_id not in kept:
        raise UserError(
            tr(
                "No finished quiz has the id {id}. To list them: {command}",
                id=repr(result_id),
                command=command_line("results"),
            )
        )
    result = kept[result_id]
    if out:
        write_atomically(out, result_csv(result))
        typer.echo(
            tr("Wrote {file}: {quiz}, {date}.", file=out, quiz=result.title, date=local_time(result.when)),
            err=as_json,
        )
    if as_json:
        typer.echo(json.dumps(_summary(result_id, result) | {"answers": _answers(result)}, indent=2))
    elif not out:
        _show(result)


def _summary(result_id: str, result: "QuizResult") -> dict[str, Any]:
    with in_english():
        return {
            "id": result_id,
            "title": result.title,
            "finished_at": result.when,
            "questions": len(result.questions),
            "players": [seat.name for seat in result.seats],
            "scores": [result.points(seat) for seat in range(len(result.seats))],
        }


def _answers(result: "QuizResult") -> list[dict[str, Any]]:
    return [
        {
            "question": it.heading,
            "answer": it.answer,
            "said": [given.said for given in it.given],
            "right": [given.right for given in it.given],
        }
        for it in result.questions
    ]


def _list(kept: dict[str, "QuizResult"], as_json: bool) -> None:
    if as_json:
        typer.echo(json.dumps([_summary(*item) for item in kept.items()], indent=2))
        return
    if not kept:
        typer.echo(tr("No quiz has been finished yet."))
        return
    from rich.table import Column, Table

    ids = Column(tr("Id"), no_wrap=True, min_width=max(map(len, kept)))
    table = Table(ids, tr("Quiz"), tr("Players"), Column(tr("Finished"), no_wrap=True), box=None)
    for result_id, result in kept.items():
        table.add_row(
            result_id,
            result.title,
            listed_briefly([seat.name for seat in result.seats]),
            local_time(result.when),
        )
    print_plain(table)
    export = command_line("results", next(iter(kept)), "--out", "results.csv")
    typer.echo("\n" + tr("To export one: {command}", command=export))


def _show(result: "QuizResult") -> None:
    from rich.table import Table

    players = Table(tr("Player"), tr("Right answers"), tr("Points"), "", box=None)
    for seat, player in enumerate(result.seats):
        marks = "".join("✓" if it.given[seat].right else "✗" for it in result.questions)
        players.add_row(
            player.name, f"{result.right(seat)}/{len(result.questions)}", str(result.points(seat)), marks
        )
    misses = Table(tr("Most missed"), tr("Right answer"), tr("Misses"), box=None)
    for marked in result.most_missed[:_MOST_MISSES_SHOWN]:
        misses.add_row(marked.heading, marked.answer, str(marked.misses))
    print_plain(
        f"{result.title}  {local_time(result.when)}\n", players, *(("", misses) if result.most_missed else ())
    )
