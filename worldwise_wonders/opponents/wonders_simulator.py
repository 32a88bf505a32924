"""Games of Wonders between computer players, and the figures that they give."""

import random
import re
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from worldwise_wonders.content.questions.packs import Pack, load_pack
from worldwise_wonders.content.world.board import load_board
from worldwise_wonders.errors import UserError
from worldwise_wonders.opponents.levels import parse_level
from worldwise_wonders.opponents.wonders_player import ANCIENT_DIFFICULTY, WondersPlayer
from worldwise_wonders.opponents.wonders_yardstick import YardstickPlayer
from worldwise_wonders.rules.wonders.actions import Action, Answer
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.wonders.engine import Game
from worldwise_wonders.rules.wonders.events import Placed, TurnBegan
from worldwise_wonders.rules.wonders.options import Seat
from worldwise_wonders.rules.wonders.state import Phase, View, set_up
from worldwise_wonders.rules.wonders.track import CONTINENTS
from worldwise_wonders.words import tr


@dataclass(frozen=True)
class WondersFigures:
    """`win_rate_by_start` is wins over starts for each continent. With four players, 0.25 is fair."""

    games: int
    moves: int
    seconds: float
    median_turns: float
    median_rounds: float
    wins: list[float]
    starts_by_continent: dict[str, int]
    wins_by_start: dict[str, int]
    win_rate_by_start: dict[str, float]


def simulate_wonders(
    players: Sequence[str], games: int, seed: int, after_game: Callable[[], object] = lambda: None
) -> WondersFigures:
    """A player is a level, or a share of right answers such as "60%"."""
    if games < 1:
        raise UserError(tr("Simulate at least one game."))
    pack = load_pack()
    track, box = load_board().track, pack.box()
    started = time.perf_counter()
    chance = random.Random(seed)
    seats = [Seat(human=False)] * len(players)
    wins = [0.0] * len(players)
    starts = {continent.value: 0 for continent in CONTINENTS}
    wins_by_start = dict(starts)
    turn_counts, round_counts = [], []
    moves = 0
    for number in range(games):
        game_seed = chance.getrandbits(64)
        computers = [_player(name, game_seed, chance) for name in players]
        game = Game(set_up(track, box, seats, game_seed, first=number % max(len(seats), 1)))
        started_at, turns = {}, 0
        while (outcome := game.outcome) is None:
            moves += 1
            for event in game.apply(_action(computers[game.actor], game.view(game.actor), pack)):
                if isinstance(event, TurnBegan):
                    turns += 1
                elif isinstance(event, Placed):
                    started_at[event.seat] = event.continent
                    starts[event.continent] += 1
        (winner,) = outcome.winners
        wins[winner] += 1
        wins_by_start[started_at[winner]] += 1
        turn_counts.append(turns)
        round_counts.append(game.state.round)
        after_game()
    return WondersFigures(
        games=games,
        moves=moves,
        seconds=time.perf_counter() - started,
        median_turns=statistics.median(turn_counts),
        median_rounds=statistics.median(round_counts),
        wins=wins,
        starts_by_continent=starts,
        wins_by_start=wins_by_start,
        win_rate_by_start={home: wins_by_start[home] / count for home, count in starts.items() if count},
    )


def _player(name: str, seed: int, chance: random.Random) -> WondersPlayer | YardstickPlayer:
    # With no right answers at all, a game would never end.
    if re.fullmatch(r"([1-9][0-9]?|100)%", name):
        return YardstickPlayer(int(name[:-1]) / 100, chance)
    # Translators: the last item of the list after "Choose from:".
    share = tr("a share of right answers from 1% to 100%")
    return WondersPlayer(parse_level(name, also=[share]), seed)


def _action(player: WondersPlayer | YardstickPlayer, view: View, pack: Pack) -> Action:
    if view.phase is not Phase.ANSWER:
        return player.choose(view)
    assert view.question
    ancient = view.question.kind is Kind.ANCIENT
    difficulty = ANCIENT_DIFFICULTY if ancient else pack.cards[view.question.card].difficulty
    return Answer(player.knows(view, difficulty))
