"""`quiz`: check a quiz and list it."""

from typing import Annotated

import typer

from worldwise_wonders.cli.game_flags import Count, Encoding, TypedFlag
from worldwise_wonders.cli.output import print_note
from worldwise_wonders.cli.quiz_listing import list_quiz
from worldwise_wonders.errors import UserError
from worldwise_wonders.games.flags import Flags
from worldwise_wonders.paths import typed_path
from worldwise_wonders.words import tr


def quiz(
    what: Annotated[
        str,
        typer.Argument(
            metavar="TOPIC|FILE",
            help="find, name, capitals, flags, rivers, borders or wonders. Or a file of your own.",
        ),
    ],
    deck: Annotated[
        str | None, typer.Option(help="A deck's name or folder. Default: europe, or the best for a file.")
    ] = None,
    count: Count = None,
    typed: TypedFlag = False,
    seed: Annotated[int, typer.Option(help="The same seed gives the same questions and choices.")] = 1,
    encoding: Encoding = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the questions as JSON.")] = False,
) -> None:
    """Check a quiz and list its questions: all of them, unless --count is given."""
    from worldwise_wonders.content.quiz.question import DECK_TOPICS

    is_topic = what.casefold() in DECK_TOPICS
    if not is_topic and what.isalpha() and not typed_path(what).exists():
        raise UserError(
            tr(
                "{name} is neither a file nor a topic. The topics are: {topics}.",
                name=repr(what),
                topics=", ".join(DECK_TOPICS),
            )
        )
    flags = Flags(
        deck=deck,
        topic=what if is_topic else None,
        pack=None if is_topic else typed_path(what),
        encoding=encoding,
        count=count,
        typed=typed,
    )
    list_quiz(flags, seed, print_note, as_json=as_json)
