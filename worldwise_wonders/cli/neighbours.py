"""`neighbours`: what a place touches, or the whole deck."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from worldwise_wonders.errors import UserError
from worldwise_wonders.words import any_of, tr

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
    chosen = loaded.by_name(loaded.places) if place is None else [_find(loaded, place)]
    if as_json:
        typer.echo(json.dumps(_english_graph(loaded, chosen), indent=2))
        return
    for card in chosen:
        typer.echo(_line(loaded, card))


def _english_graph(deck: "Deck", cards: list[str]) -> dict[str, list[str]]:
    names = {place.id: place.name for place in deck.places.values()}
    return dict(sorted((names[card], sorted(names[other] for other in deck.graph[card])) for card in cards))


def _line(deck: "Deck", card: str) -> str:
    touching = [deck.name_of(other) for other in deck.by_name(deck.graph[card])]
    touching += [f"({deck.name_of(other)})" for other in deck.by_name(deck.places[card].cardless_neighbours)]
    if not touching:
        return tr("{place}: touches nothing", place=deck.name_of(card))
    return f"{deck.name_of(card)}: {', '.join(touching)}"


def _find(deck: "Deck", typed: str) -> str:
    from worldwise_wonders.content.names import Likeness
    from worldwise_wonders.content.place_names import place_index

    found = place_index(deck).find(typed)
    if found.match is Likeness.UNKNOWN:
        raise UserError(tr("The {deck} deck has no card for {text!r}.", deck=deck.shown_title, text=typed))
    if found.match is Likeness.AMBIGUOUS:
        places = any_of(sorted(map(deck.name_of, found.keys)))
        raise UserError(tr("{text!r} could be {places}.", text=typed, places=places))
    if found.match is Likeness.DID_YOU_MEAN:
        typer.echo(tr("Taking {text!r} as {place}.", text=typed, place=deck.name_of(found.keys[0])), err=True)
    return found.keys[0]
