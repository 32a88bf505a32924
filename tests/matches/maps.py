"""Matches of Mapmaker for tests."""

from dataclasses import replace

from tests.matches.tables import engine
from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.matches.mapmaker.dealing import deal_to
from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.rules.mapmaker.moves import Finish, Mark, Take
from worldwise_wonders.storage.records.mapmaker import Rules

PLACED = ["France", "Poland", "Italy", "Portugal", "Austria", "Mediterranean Sea"]
ROW = ["Germany", "Spain", "Croatia", "Vatican City", "Iceland", "Sweden", "Greece", "Malta"]


def mapmaker(*names, child=None, placed=PLACED, row=ROW, **rules):
    """On Europe, with the first player on turn."""
    deck, seats, rules = load_deck(), seats_named(names, range(1, 7)), Rules(**rules)
    if child is not None:
        seats[child] = replace(seats[child], age="child")
    state = deal_to(deck, seats, rules.length, 1, 0, None)
    state.placed, state.row, state.deck = list(placed), list(row), sorted(deck.graph.keys() - {*placed, *row})
    return MapmakerMatch(deck, seats, rules, state, 1)


def claim(match, card, *marks):
    seat = engine(match).actor
    for action in (Take(card), *map(Mark, marks), Finish()):
        match.submit(seat, action)
    return match


def best_claim(match):
    """The card that touches most, and all that it touches."""
    state = engine(match).state
    card = max(state.row, key=lambda it: len(state.graph[it] & {*state.placed}))
    return card, *sorted(state.graph[card] & {*state.placed})
