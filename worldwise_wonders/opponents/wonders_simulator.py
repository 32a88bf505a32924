"""Games of Wonders between computer players, and the figures that they give."""

import random
import re
import statistics
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.board import load_board
from worldwise_wonders.opponents.levels import parse_level
from worldwise_wonders.opponents.simulation import check_count
from worldwise_wonders.opponents.wonders_player import ANCIENT_DIFFICULTY, Person, WondersPlayer
from worldwise_wonders.opponents.wonders_yardstick import YardstickPlayer
from worldwise_wonders.rules.wonders.actions import Action, Answer
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.wonders.engine import Game
from worldwise_wonders.rules.wonders.events import Asked, Event, PinsShown, Placed, TailwindSpent, TurnBegan
from worldwise_wonders.rules.wonders.options import Aids, Options, Seat
from worldwise_wonders.rules.wonders.state import Phase, set_up
from worldwise_wonders.rules.wonders.track import CONTINENTS
from worldwise_wonders.words import tr

_Player = WondersPlayer | YardstickPlayer


# Not a message: keys of the JSON.
TALLIES = "turns", "first_questions", "other_questions", "tailwinds_won", "tailwinds_spent"


@dataclass(frozen=True)
class WondersFigures:
    """`win_rate_by_start` is wins over starts for each continent. With four players, 0.25 is fair.

    `wins_by_order` begins with whoever went first. `per_game` has, for each seat, the mean of each `TALLIES`.
    """

    games: int
    moves: int
    seconds: float
    median_turns: float
    median_rounds: float
    wins: list[float]
    starts_by_continent: dict[str, int]
    wins_by_start: dict[str, int]
    win_rate_by_start: dict[str, float]
    wins_by_order: list[int]
    per_game: list[dict[str, float]]


def simulate_wonders(
    players: Sequence[str],
    games: int,
    seed: int,
    after_game: Callable[[], object] = lambda: None,
    options: Options | None = None,
    aids: Mapping[str, Aids] | None = None,
) -> WondersFigures:
    """A player is a level, a `Person`, or a share of right answers such as "60%". `aids` go by name."""
    check_count(games)
    pack = load_pack() if options and options.family else load_pack().boxed()
    track, box = load_board().track, pack.box()
    started = time.perf_counter()
    chance = random.Random(seed)
    seats = [Seat(False, (aids or {}).get(name, Aids())) for name in players]
    wins, wins_by_order = [0.0] * len(players), [0] * len(players)
    tallies: Counter[tuple[int, str]] = Counter()
    starts = {continent.value: 0 for continent in CONTINENTS}
    wins_by_start = dict(starts)
    turn_counts, round_counts = [], []
    moves = 0
    for number in range(games):
        game_seed = chance.getrandbits(64)
        computers = [_player(name, game_seed, chance) for name in players]
        game = Game(set_up(track, box, seats, game_seed, options, first=number % max(len(seats), 1)))
        started_at, turns = {}, 0
        while (outcome := game.outcome) is None:
            moves += 1
            for event in game.apply(_action(computers, game)):
                tallies.update(_tallied(event))
                if isinstance(event, TurnBegan):
                    turns += 1
                elif isinstance(event, Placed):
                    started_at[event.seat] = event.continent
                    starts[event.continent] += 1
        (winner,) = outcome.winners
        wins[winner] += 1
        wins_by_order[(winner - game.state.first) % len(seats)] += 1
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
        wins_by_order=wins_by_order,
        per_game=[{key: tallies[seat, key] / games for key in TALLIES} for seat in range(len(seats))],
    )


def _player(name: str, seed: int, chance: random.Random) -> _Player:
    # With no right answers at all, a game would never end.
    if re.fullmatch(r"([1-9][0-9]?|100)%", name):
        return YardstickPlayer(int(name[:-1]) / 100, chance)
    if name in tuple(Person):
        return WondersPlayer(Person(name), seed)
    # Translators: the last item of the list after "Choose from:".
    share = tr("a share of right answers from 1% to 100%")
    return WondersPlayer(parse_level(name, also=[*Person, share]), seed)


def _action(players: Sequence[_Player], game: Game) -> Action:
    state = game.state
    if state.pinners:
        return players[state.pinners[0]].pin(game.view(state.pinners[0]), state.box)
    player, view = players[game.actor], game.view(game.actor)
    if view.phase is not Phase.ANSWER:
        return player.choose(view)
    assert view.question
    ancient = view.question.kind is Kind.ANCIENT
    difficulty = ANCIENT_DIFFICULTY if ancient else state.box.cards[view.question.card].difficulty
    return Answer(player.knows(view, difficulty))


def _tallied(event: Event) -> list[tuple[int, str]]:
    match event:
        case TurnBegan(seat):
            return [(seat, "turns")]
        case Asked(seat, question):
            return [(seat, "first_questions" if question.kind is Kind.COUNTRY else "other_questions")]
        case PinsShown(_, _, pins):
            return [(pin.seat, "tailwinds_won") for pin in pins if pin.earns]
        case TailwindSpent(seat):
            return [(seat, "tailwinds_spent")]
    return []
