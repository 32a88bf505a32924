"""Prints a quiz, for `quiz` and for `cards`."""

import json
from pathlib import Path

import typer

from worldwise_wonders.cli.command_line import command_line
from worldwise_wonders.cli.output import print_plain
from worldwise_wonders.games.flags import Flags, Note
from worldwise_wonders.games.quiz import quiz_from
from worldwise_wonders.rules.quiz.options import Options
from worldwise_wonders.words import tr, trn


def list_quiz(flags: Flags, seed: int | None, note: Note, *, as_json: bool) -> None:
    from worldwise_wonders.art.text.fonts import no_font_warning, undrawable
    from worldwise_wonders.content.quiz.listing import quiz_listing
    from worldwise_wonders.content.quiz.wording import posed, solution

    quiz = quiz_from(flags, Options(flags.count, typed=flags.typed), seed, note)
    listing = quiz_listing(quiz)
    if flags.pack and (letters := undrawable(json.dumps(listing, ensure_ascii=False))):
        note(no_font_warning(letters))
    if as_json:
        typer.echo(json.dumps(listing, indent=2))
        return
    from rich.table import Column, Table

    columns = (Column(it, overflow="fold") for it in (tr("Question"), tr("Right answer"), tr("Asked with")))
    table = Table("", *columns, box=None)
    for number, question in enumerate(quiz.questions, 1):
        deck = quiz.deck_of(question)
        asked = posed(question, deck)
        how = " | ".join(asked.choices) or (tr("the map") if question.is_on_map else tr("a typed answer"))
        table.add_row(str(number), asked.text, solution(question, deck).answer, how)
    print_plain(table)
    named: dict[str, str | Path | None] = {
        "--topic": flags.topic,
        "--pack": flags.pack,
        "--deck": flags.deck,
        "--encoding": flags.encoding,
    }
    words = [word for flag, value in named.items() if value for word in (flag, value)]
    typer.echo(
        "\n"
        + trn(
            "A quiz of {count} question, with no problems.",
            "A quiz of {count} questions, with no problems.",
            len(quiz.questions),
        )
    )
    typer.echo(tr("To play it: {command}", command=command_line("play", "quiz", *words)))
