"""`neighbours`: what a place touches, or the whole deck."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from worldwise_wonders.errors import UserError

if TYPE_CHECKING:
    from worldwise_wonders.content.decks.deck import Deck


def neighbours(
    place: Annotated[str | None, typer.Argument(help="A place in the deck. Default: every card.")] = None,
    deck: Annotated[
        str | None, typer.Option(metavar="D", help="A deck's id or folder. Default: Europe.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON graph, cards only.")] = False,
) -> None:
    """Show what a place touches. Names in parentheses have no card."""
    from worldwise_wonders.content.decks.deck import FIRST_DECK, load_deck

    loaded = load_deck(deck or FIRST_DECK)
    names = sorted(loaded.places) if place is None else [_find(loaded, place)]
    if as_json:
        typer.echo(json.dumps({name: sorted(loaded.graph[name]) for name in names}, indent=2))
        return
    for name in names:
        cardless = [f"({other})" for other in loaded.places[name].cardless_neighbours]
        typer.echo(f"{name}: {', '.join(sorted(loaded.graph[name]) + cardless) or 'touches nothing'}")


def _find(deck: "Deck", typed: str) -> str:
    from worldwise_wonders.content.names import Likeness
    from worldwise_wonders.content.place_names import place_index

    found = place_index(deck).find(typed)
    if found.match is Likeness.UNKNOWN:
        raise UserError(f"The {deck.title} deck has no card for {typed!r}.")
    if found.match is Likeness.AMBIGUOUS:
        raise UserError(f"{typed!r} could be {' or '.join(sorted(found.keys))}.")
    if found.match is Likeness.DID_YOU_MEAN:
        typer.echo(f"Taking {typed!r} as {found.keys[0]}.", err=True)
    return found.keys[0]
