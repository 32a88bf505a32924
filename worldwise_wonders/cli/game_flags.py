"""The flags that several commands share, and the refusal of a flag that is for another game."""

from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from worldwise_wonders.errors import UserError
from worldwise_wonders.games import GAMES
from worldwise_wonders.games.entry import GameEntry
from worldwise_wonders.games.flags import BY_LOT, Flags
from worldwise_wonders.words import either, tr

CONTINUE = "--continue"
_WHEN_BARE = {CONTINUE: "", "--region": BY_LOT}


def for_games(flag: str, text: str) -> str:
    """A flag's help, after the games that take it."""
    games = [it.short_title() for it in GAMES.values() if flag in (*it.play_flags, *it.simulate_flags)]
    return f"{', '.join(games)}: {text}"


# Not a message: help for the command line.
PACK_HELP = "A spreadsheet (xlsx, ods or CSV), a TOML file, or a folder of them."
MIX_HELP = "Mix the built-in cards into --pack."  # Not a message: as above.
Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The pack's encoding, such as cp1250, if its letters come out wrong."),
]
RegionFlag = Annotated[
    str | None,
    typer.Option(
        "--region",
        metavar="[PLACE]",
        help=for_games(
            "--region", "play about 60 places of a large deck, around this place or one drawn by lot."
        ),
    ),
]
WideSeas = Annotated[
    bool,
    typer.Option(
        "--wide-seas", help=for_games("--wide-seas", "a land on part of a larger sea touches that sea too.")
    ),
]
TopicFlag = Annotated[
    str | None,
    typer.Option(
        "--topic",
        help=for_games("--topic", "find (the default), name, capitals, flags, rivers, borders or wonders."),
    ),
]
Count = Annotated[
    int | None, typer.Option("--count", min=1, help=for_games("--count", "how many questions, at most."))
]
TypedFlag = Annotated[
    bool, typer.Option("--typed", help=for_games("--typed", "typed answers in place of choices."))
]


class GameCommand(TyperCommand):
    """Lets --continue and --region go without a value, which Typer's options cannot."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        following = [*args[1:], "-"]
        return super().parse_args(
            ctx,
            [
                f"{arg}={_WHEN_BARE[arg]}" if arg in _WHEN_BARE and after.startswith("-") else arg
                for arg, after in zip(args, following, strict=False)
            ],
        )


def check_flags(game: GameEntry, flags: Flags, accepted: Callable[[GameEntry], tuple[str, ...]]) -> None:
    """`accepted` gives the flags that a game takes with this command."""
    for flag in flags.given():
        if flag not in (own := accepted(game)):
            owners = either([other.id for other in GAMES.values() if flag in accepted(other)])
            text = tr("{flag} is for {games}.", flag=flag, games=owners)
            if own:
                text += " " + tr("{game} takes {flag}.", game=game.short_title(), flag=own[0])
            raise UserError(text)
