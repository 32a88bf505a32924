"""Games of WorldWise between computer players, and the figures that they give."""

import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice

from worldwise_wonders.opponents.simulation import add_win, check_count, player_maker
from worldwise_wonders.opponents.worldwise_player import WorldWisePlayer, first_question
from worldwise_wonders.opponents.worldwise_yardsticks import YARDSTICKS
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.rules.worldwise.actions import Action
from worldwise_wonders.rules.worldwise.cards import Graph, WildMix, is_appropriate
from worldwise_wonders.rules.worldwise.engine import Game
from worldwise_wonders.rules.worldwise.events import Passed, Played, Questioned
from worldwise_wonders.rules.worldwise.state import EMPTIED_HAND, Aids, Options, View, deal


@dataclass(frozen=True, slots=True)
class GameRecord:
    """`plays` and `border_plays` count only plays that stood; `bluffs` counts honest mistakes too."""

    outcome: Outcome
    moves: int
    turns: int
    plays: int
    border_plays: int
    bluffs: int
    bluffs_caught: int
    questions: int


@dataclass(frozen=True)
class WorldWiseFigures:
    """The last three are means for one game."""

    games: int
    moves: int
    seconds: float
    median_turns: float
    wins: list[float]
    emptied_hand: float
    border_plays: float
    bluffs: float
    bluffs_caught: float
    questions: float


def next_action(game: Game, players: Sequence[WorldWisePlayer], view: View) -> Action:
    """A challenge by the first player to the left who doubts the play, or else the actor's choice."""
    return first_question(players, view) or players[game.actor].choose(view)


def play_out(game: Game, players: Sequence[WorldWisePlayer]) -> GameRecord:
    """Hands are open (W12), so all seats see the same, and the acting seat's view serves them all."""
    state = game.state
    view = game.view(game.actor)
    moves = passes = plays = border_plays = bluffs = caught = questions = 0
    while (outcome := game.outcome) is None:
        events = game.apply(next_action(game, players, view))
        moves += 1
        view = game.view(game.actor)
        for player in players:
            player.observe(view, events)
        event = events[0]
        if isinstance(event, Played):
            plays += 1
            border_plays += event.on is not None
            bluffs += not is_appropriate(state.graph, state.faces[event.card], event.on)
        elif isinstance(event, Passed):
            passes += 1
        elif isinstance(event, Questioned):
            questions += 1
            caught += event.was_bluff
    turns = plays + passes
    return GameRecord(outcome, moves, turns, plays - caught, border_plays - caught, bluffs, caught, questions)


def play_games(
    graph: Graph, wilds: WildMix, players: Sequence[str], seed: int, aids: Sequence[Aids] = ()
) -> Iterator[GameRecord]:
    """An endless series of games. Who starts rotates, and each game has new players with new memories."""
    makers = [player_maker(name, WorldWisePlayer, YARDSTICKS) for name in players]
    chance = Chance(seed)
    for number in count():
        game_seed = chance.below(1 << 64)
        game = Game(deal(graph, wilds, len(players), Options(), game_seed, number - 1, aids))
        yield play_out(game, [make(graph, seat, game_seed) for seat, make in enumerate(makers)])


def simulate_worldwise(
    graph: Graph,
    wilds: WildMix,
    players: Sequence[str],
    games: int,
    seed: int,
    after_game: Callable[[], object] = lambda: None,
) -> WorldWiseFigures:
    check_count(games)
    started = time.perf_counter()
    records = []
    wins = [0.0] * len(players)
    for record in islice(play_games(graph, wilds, players, seed), games):
        records.append(record)
        add_win(wins, record.outcome)
        after_game()
    return WorldWiseFigures(
        games=games,
        moves=sum(record.moves for record in records),
        seconds=time.perf_counter() - started,
        median_turns=statistics.median(record.turns for record in records),
        wins=wins,
        emptied_hand=sum(record.outcome.reason == EMPTIED_HAND for record in records) / games,
        border_plays=sum(record.border_plays for record in records)
        / max(1, sum(record.plays for record in records)),
        bluffs=sum(record.bluffs for record in records) / games,
        bluffs_caught=sum(record.bluffs_caught for record in records) / games,
        questions=sum(record.questions for record in records) / games,
    )
