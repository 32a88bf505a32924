"""Sets a deck's three wild mixes by letting regular players play it with the real engine."""

import math
import statistics
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import islice

from worldwise_wonders.opponents.wild_mixes import fewest_wilds, mix_of
from worldwise_wonders.opponents.worldwise_simulator import GameRecord, play_games
from worldwise_wonders.rules.worldwise.cards import WILD_MIXES, Graph, WildMix
from worldwise_wonders.rules.worldwise.state import EMPTIED_HAND

STANDARD_BORDER_PLAYS, STANDARD_MAX_TURNS = 0.45, 100
QUICK_EMPTIED_HAND, QUICK_MAX_TURNS = 0.60, 80

# Games are played in batches until the answer is this many standard errors clear, or the moves run out.
_BATCH, _CLEAR, _MOST_MOVES = 20, 2.5, 65_000
# A target counts as met only if the result is at least this many standard errors above it.
_LEAST_LEAD = 0.75
_SEED = 1
# One wild more or less hardly shows in a big deck, so it is searched in bigger steps.
_PLACES_PER_STEP = 40

# A target is met when the mean of its margin over many games is not below 0.
Margin = Callable[[GameRecord], float]


def tune_wild_mixes(graph: Graph) -> dict[str, WildMix]:
    """The same graph always gives the same mixes, and each of them can be dealt to two players."""
    few = fewest_wilds(len(graph))
    step = max(1, len(graph) // _PLACES_PER_STEP)
    totals = range(few, max(2 * len(graph), 40), step)

    def meets(total: int, players: int, *targets: Margin) -> bool:
        return _meets(graph, mix_of(total), players, targets)

    def too_many_wilds(total: int) -> bool:
        return not meets(total, 4, _needs_borders)

    def too_long(total: int) -> bool:
        return not meets(total, 4, _median_turns_within(STANDARD_MAX_TURNS))

    def quick_enough(total: int) -> bool:
        targets = _empties_hands, _median_turns_within(QUICK_MAX_TURNS)
        return all(meets(total, players, *targets) for players in (6, 4, 2))

    standard = _last_before(too_many_wilds, totals)
    # With fewer wilds, play is blocked and ends sooner. A deck that is too long even then keeps its wilds.
    if too_long(standard) and not too_long(few):
        standard = _last_before(too_long, range(few, standard, step))
    quick = standard + step * bisect_left(range(standard, totals.stop, step), True, key=quick_enough)
    return dict(zip(WILD_MIXES, map(mix_of, (standard, quick, few)), strict=True))


def _needs_borders(game: GameRecord) -> float:
    return game.border_plays - STANDARD_BORDER_PLAYS * game.plays


def _empties_hands(game: GameRecord) -> float:
    return (game.outcome.reason == EMPTIED_HAND) - QUICK_EMPTIED_HAND


def _median_turns_within(turns: int) -> Margin:
    return lambda game: (game.turns <= turns) - 0.5


def _last_before(holds: Callable[[int], bool], totals: range) -> int:
    """The last total before those for which `holds`, or the first if it holds for all."""
    return totals[max(0, bisect_left(totals, True, key=holds) - 1)]


def _meets(graph: Graph, wilds: WildMix, players: int, targets: Sequence[Margin]) -> bool:
    games = play_games(graph, wilds, ["regular"] * players, _SEED)
    played: list[GameRecord] = []
    while True:
        played += islice(games, _BATCH)
        worst = min(_standard_errors([margin(game) for game in played]) for margin in targets)
        if abs(worst) >= _CLEAR or sum(game.moves for game in played) >= _MOST_MOVES:
            # A close call counts as a miss, so that a chosen mix meets its targets on other seeds too.
            return worst >= _LEAST_LEAD


def _standard_errors(margins: list[float]) -> float:
    """How far their mean lies above 0."""
    mean = statistics.fmean(margins)
    variance = statistics.fmean((margin - mean) * (margin - mean) for margin in margins)
    return mean / max(math.sqrt(variance / len(margins)), 1e-9)
