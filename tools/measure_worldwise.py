"""Measures WorldWise by simulation: `turns` fits the estimate of length, and `family` tries a mixed table."""

import argparse
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, product

import numpy as np

from worldwise_wonders.content.decks.deck import Deck, load_deck
from worldwise_wonders.matches.seating import COLOURS
from worldwise_wonders.matches.worldwise.dealing import deal_to, plan_deal
from worldwise_wonders.matches.worldwise.length import turn_terms
from worldwise_wonders.opponents.map_memory import SURE, MapKnowledge, MapMemory
from worldwise_wonders.opponents.worldwise_player import WorldWisePlayer
from worldwise_wonders.opponents.worldwise_simulator import next_action, play_games
from worldwise_wonders.rules.worldwise.actions import (
    Action,
    AskHint,
    Draw,
    LetStand,
    NamePlace,
    Pass,
    Play,
    Question,
    Shed,
)
from worldwise_wonders.rules.worldwise.cards import WILD_MIXES
from worldwise_wonders.rules.worldwise.engine import Game
from worldwise_wonders.rules.worldwise.events import Event, Passed, Played
from worldwise_wonders.rules.worldwise.state import Aids, Options
from worldwise_wonders.storage.table import FAMILY_RULES, HouseRules, OwnAids, Seat

# A card is lifted and played, a place is picked and named, and a verdict is dismissed.
CLICKS = {Play: 2, Shed: 2, NamePlace: 2, Question: 2, Draw: 1, Pass: 1, AskHint: 1, LetStand: 1}
FAMILY = (Seat("Child", "red", age="child"), Seat("Parent", "blue"), Seat("Aunt", "yellow"))

_DECKS = ("europe", "africa", "americas", "asia", "united-states")
_CHILD = MapKnowledge(borders_known=0.25, borders_hazy=0.15, near_misses_believed=0.12, near_misses_hazy=0.4)


class FamilyTable:
    """An adult is a regular computer, and a child is a novice who knows far fewer borders."""

    def __init__(self, game: Game, seats: Sequence[Seat], seed: int) -> None:
        self._game, graph = game, game.state.graph
        self._players = [
            WorldWisePlayer("novice" if seat.is_child else "regular", graph, index, seed)
            for index, seat in enumerate(seats)
        ]
        for seat, player in zip(seats, self._players, strict=True):
            if seat.is_child:
                player.memory = MapMemory(graph, _CHILD, str(seed))

    def next_move(self) -> Action:
        """Whoever knows of no place that fits takes a hint, if they have one."""
        game, state = self._game, self._game.state
        action = next_action(game, self._players, game.view(game.actor))
        if isinstance(action, Question) or state.up is None or game.refusal(AskHint()):
            return action
        memory = self._players[game.actor].memory
        best = max(memory.belief(state.up, state.faces[card]) for card in state.playable_places)
        return AskHint() if 0 < best < SURE else action

    def observe(self, events: Sequence[Event]) -> None:
        for player in self._players:
            player.observe(self._game.view(player.seat), events)


def _play(deck: Deck, rules: HouseRules, seats: Sequence[Seat], games: int) -> Counter[str]:
    counts = Counter[str]()
    for seed in range(games):
        game = Game(deal_to(deck, rules, seats, seed, dealer=seed))
        table = FamilyTable(game, seats, seed)
        while not game.outcome:
            events = game.apply(action := table.next_move())
            table.observe(events)
            counts["clicks"] += CLICKS[type(action)]
            counts["turns"] += isinstance(events[0], Played | Passed)
            counts["open"] += isinstance(events[0], Played) and events[0].on is not None
        winners = game.outcome.winners
        counts["sixths"] += 6 // len(winners) * (0 in winners)
    return counts


def family(games: int) -> None:
    deck, (child, *adults) = load_deck(), FAMILY
    unaided = OwnAids(cards_dealt=10, penalty=2, hints=0)
    for title, rules, aids in (
        ("Rulebook deal, nobody aided", HouseRules(), OwnAids()),
        ("Family, the child unaided", FAMILY_RULES, unaided),
        ("  with only 7 cards", FAMILY_RULES, replace(unaided, cards_dealt=None)),
        ("  with only a penalty of 1", FAMILY_RULES, replace(unaided, penalty=None)),
        ("  with only 5 hints", FAMILY_RULES, replace(unaided, hints=None)),
        ("Family", FAMILY_RULES, OwnAids()),
    ):
        counts = _play(deck, rules, [replace(child, aids=aids), *adults], games)
        turns = counts["turns"]
        print(
            f"{title}: the child wins {counts['sixths'] / 6 / games:.1%}; {turns / games:.1f} turns; "
            f"{counts['clicks'] / turns:.2f} clicks a turn; "
            f"{counts['open'] / turns:.1%} of turns can be questioned"
        )


def turns(games: int) -> None:
    terms, means, records = [], [], []
    for deck, wilds, count, hand in product(map(load_deck, _DECKS), WILD_MIXES, (2, 3, 4, 6), (4, 7, 10, 15)):
        series = play_games(deck.graph, deck.wilds[wilds], ["regular"] * count, 1, [Aids(hand)] * count)
        played = list(islice(series, games))
        seats = [Seat(colour, colour) for colour in COLOURS[:count]]
        terms.append(turn_terms(plan_deal(deck, HouseRules(wilds, Options(hand)), seats)))
        means.append(np.log(np.mean([record.turns for record in played])))
        records += played
    weights = np.linalg.lstsq(np.array(terms), np.array(means))[0]
    median, ninetieth = np.percentile(np.abs(np.exp(np.array(terms) @ weights - means) - 1), (50, 90))
    total = sum(record.turns for record in records)
    print(
        f"Weights: {weights.round(2).tolist()}; error: median {median:.0%}, 90th percentile {ninetieth:.0%}"
    )
    print(f"Open turns: {sum(record.border_plays + record.bluffs_caught for record in records) / total:.2f}")
    print(f"Challenged turns: {sum(record.questions for record in records) / total:.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=["turns", "family"])
    parser.add_argument("--games", type=int, help="for each kind of table")
    options = parser.parse_args()
    if options.what == "turns":
        turns(options.games or 40)
    else:
        family(options.games or 2000)


if __name__ == "__main__":
    main()
