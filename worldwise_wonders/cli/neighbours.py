"""`neighbours`: what a place touches, or the whole deck."""

import json
from functools import partial
from typing import TYPE_CHECKING, Annotated

import typer

from worldwise_wonders.cli.game_flags import WideSeas
from worldwise_wonders.games.flags import Flags
from worldwise_wonders.words import tr

if TYPE_CHECKING:
    from worldwise_wonders.content.decks.deck import Deck
    from worldwise_wonders.rules.worldwise.cards import Graph


def neighbours(
    place: Annotated[str | None, typer.Argument(help="A place in the deck. Default: every card.")] = None,
    deck: Annotated[
        str | None, typer.Option(metavar="D", help="A deck's id or folder. Default: Europe.")
    ] = None,
    wide_seas: WideSeas = False,
    why: Annotated[bool, typer.Option("--why", help="Also say where a choice of ours decides it.")] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON graph, cards only.")] = False,
) -> None:
    """Show what a place touches. Names in parentheses have no card."""
    from worldwise_wonders.content.decks.in_play import graph_in_play
    from worldwise_wonders.content.place_names import find_place

    loaded = Flags(deck=deck).open_deck()
    graph, note = graph_in_play(loaded, wide_seas=wide_seas), partial(typer.echo, err=True)
    chosen = loaded.by_name(loaded.places) if place is None else [find_place(loaded, place, note)]
    if as_json:
        typer.echo(json.dumps(_english_graph(loaded, graph, chosen), indent=2))
        return
    for card in chosen:
        typer.echo(_line(loaded, graph, card))
        for sentence in _reasons(loaded, graph, card) if why else ():
            typer.echo(f"  {sentence}")


def _reasons(deck: "Deck", graph: "Graph", card: str) -> list[str]:
    from worldwise_wonders.matches.findings import reason

    reasons = (reason(deck, card, other, fits=other in graph[card]) for other in deck.by_name(graph))
    return list(dict.fromkeys(filter(None, reasons)))


def _english_graph(deck: "Deck", graph: "Graph", cards: list[str]) -> dict[str, list[str]]:
    names = {place.id: place.name for place in deck.places.values()}
    return dict(sorted((names[card], sorted(names[other] for other in graph[card])) for card in cards))


def _line(deck: "Deck", graph: "Graph", card: str) -> str:
    touching = [deck.name_of(other) for other in deck.by_name(graph[card])]
    touching += [f"({deck.name_of(other)})" for other in deck.by_name(deck.places[card].cardless_neighbours)]
    if not touching:
        return tr("{place}: touches nothing", place=deck.name_of(card))
    return f"{deck.name_of(card)}: {', '.join(touching)}"
