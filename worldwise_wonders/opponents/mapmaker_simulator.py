"""Games of Mapmaker between computer players, and the figures that they give."""

import copy
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from worldwise_wonders.opponents.mapmaker_player import YARDSTICKS, MapmakerPlayer
from worldwise_wonders.opponents.simulation import add_win, check_count, player_maker
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.mapmaker.engine import Game
from worldwise_wonders.rules.mapmaker.moves import Landed, Verdict
from worldwise_wonders.rules.mapmaker.state import Aids, Graph, State, deal


@dataclass(frozen=True)
class MapmakerFigures:
    """`scores` are each seat's mean. The last three are shares of all turns, or means for one."""

    games: int
    moves: int
    seconds: float
    wins: list[float]
    scores: list[float]
    rounds: int
    choice_turns: float
    borders_scored: float
    right_calls: float


def simulate_mapmaker(
    graph: Graph,
    close: Graph,
    players: Sequence[str],
    games: int,
    seed: int,
    after_game: Callable[[], object] = lambda: None,
) -> MapmakerFigures:
    """The first seat always starts, so that `wins` shows what a place in the order of turns is worth."""
    check_count(games)
    started, chance = time.perf_counter(), Chance(seed)
    makers = [player_maker(name, MapmakerPlayer, YARDSTICKS) for name in players]
    wins, scores, counts = [0.0] * len(players), [0.0] * len(players), Counter[str]()
    for _ in range(games):
        game_seed = chance.below(1 << 64)
        game = Game(deal(graph, [Aids()] * len(players), game_seed, first=0, close=close))
        counts += _play_out(game, [make(graph, seat, game_seed) for seat, make in enumerate(makers)])
        assert game.outcome
        add_win(wins, game.outcome)
        scores = [total + score / games for total, score in zip(scores, game.state.scores, strict=True)]
        after_game()
    turns = games * game.state.turns
    return MapmakerFigures(
        games=games,
        moves=counts["moves"],
        seconds=time.perf_counter() - started,
        wins=wins,
        scores=scores,
        rounds=game.state.rounds,
        choice_turns=counts["choices"] / turns,
        borders_scored=counts["borders"] / turns,
        right_calls=counts["calls"] / turns,
    )


def experts_score(start: State, seed: int) -> int:
    """What an expert makes of a deal for one."""
    game = Game(replace(copy.deepcopy(start), aids=[Aids()]))
    _play_out(game, [MapmakerPlayer("expert", start.graph, 0, seed)])
    return game.state.scores[0]


def _play_out(game: Game, players: Sequence[MapmakerPlayer]) -> Counter[str]:
    counts = Counter[str]()
    while game.state.turn < game.state.turns:
        counts["choices"] += game.state.card is None and len(game.state.scoring) > 1
        view = game.view()
        last = game.apply(players[view.actor].choose(view))[-1]
        counts["moves"] += 1
        if isinstance(last, Landed):
            scorers = [it.seat for it in last.findings if it.verdict is Verdict.RIGHT]
            counts["borders"] += len(scorers)
            counts["calls"] += len(scorers) - scorers.count(last.seat)
    return counts
