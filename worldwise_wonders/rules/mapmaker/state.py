"""All there is to a game of Mapmaker, and the deal."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.rules.seats import count_problem
from worldwise_wonders.words import Message, tr, trn

Graph = Mapping[str, frozenset[str]]

MAX_PLAYERS = 6
SEATS = range(1, MAX_PLAYERS + 1)
STARTING_PLACES, ROW, ROUNDS, SHORT_ROUNDS = 6, 8, 8, 4
CHOICES = 3  # Cards of the row that can score.
_WELL_JOINED = 3  # Borders.
HIGHEST_SCORE = "highest score"  # Not a message: the id of the one way to end.


@dataclass(frozen=True, slots=True)
class Aids:
    shown_where: bool = field(default=False, metadata={"title": Message("Shown what scores, and where")})
    free_mark: bool = field(default=False, metadata={"title": Message("First wrong mark of a turn is free")})


@dataclass(slots=True)
class State:
    """`close` has, for each place, those that only a ruling keeps it from touching.

    `placed` are the places on the map, in the order in which they came. `turn` counts the turns that are
    over. `calls` is None until the marks are final, and then has a place or None for each caller so far.
    """

    graph: dict[str, frozenset[str]]
    close: dict[str, frozenset[str]]
    placed: list[str]
    row: list[str]
    deck: list[str]
    first: int
    rounds: int
    scores: list[int]
    aids: list[Aids]
    turn: int = 0
    card: str | None = None
    marks: list[str] = field(default_factory=list)
    calls: list[str | None] | None = None

    @property
    def players(self) -> int:
        return len(self.scores)

    @property
    def turns(self) -> int:
        return self.rounds * self.players

    @property
    def marker(self) -> int:
        """The seat whose turn it is."""
        return self.seat_at(min(self.turn, self.turns - 1))

    @property
    def callers(self) -> list[int]:
        """M3: the other seats, in the direction in which this round goes."""
        step = -1 if self.turn // self.players % 2 else 1
        return [(self.marker + step * away) % self.players for away in range(1, self.players)]

    @property
    def claimed(self) -> set[str]:
        return {*self.marks, *filter(None, self.calls or ())}

    @property
    def left_out(self) -> list[str]:
        """The places on the map that touch the card in hand, and that nobody has named."""
        unnamed = self.graph[self.card] - self.claimed if self.card else frozenset()
        return [place for place in self.placed if place in unnamed]

    @property
    def owners(self) -> dict[str, int | None]:
        """Who put each place on the map. Nobody did the first few."""
        begun = len(self.placed) - self.turn
        return {it: self.seat_at(at - begun) if at >= begun else None for at, it in enumerate(self.placed)}

    @property
    def outcome(self) -> Outcome | None:
        if self.turn < self.turns:
            return None
        best = max(self.scores)
        return Outcome(tuple(seat for seat, score in enumerate(self.scores) if score == best), HIGHEST_SCORE)

    @property
    def scoring(self) -> list[str]:
        """The cards of the row that touch the map."""
        return [card for card in self.row if not self.graph[card].isdisjoint(self.placed)]

    def draw(self) -> str:
        """M1: the top card, for a gap in the row. If too few could then score, the first one that can."""
        is_needed = CHOICES - len(self.scoring) >= ROW - len(self.row)
        cards = (card for card in self.deck if not is_needed or not self.graph[card].isdisjoint(self.placed))
        self.deck.remove(card := next(cards, self.deck[0]))
        return card

    def seat_at(self, turn: int) -> int:
        """M5: turns go there and back."""
        round_, step = divmod(turn, self.players)
        return (self.first + (self.players - 1 - step if round_ % 2 else step)) % self.players


@dataclass(frozen=True, slots=True)
class View:
    """What everyone at the table sees: all but the borders, and the order of the deck."""

    actor: int
    turn: int
    placed: tuple[str, ...]
    row: tuple[str, ...]
    card: str | None
    marks: tuple[str, ...]
    calls: tuple[str | None, ...] | None


def starting_places(places: int) -> int:
    """M1."""
    return min(STARTING_PLACES, places // 4)


def most_players(graph: Graph) -> int:
    """M5: as many as get two turns each. None can play on a map with no border."""
    begun = starting_places(len(graph))
    return min(MAX_PLAYERS, (len(graph) - begun) // 2) if begun and any(graph.values()) else 0


def rounds_for(places: int, players: int, wanted: int | None = ROUNDS) -> int:
    """M5. With no `wanted` number, as many as there are cards for.

    A turn that gets no new card scores far less, and the last turns are always the same seats'. So a game
    stops before the deck runs out, unless that would leave it very short.
    """
    cards = places - starting_places(places)
    allowed, with_new_cards = (turns // players // 2 * 2 for turns in (cards, cards - ROW + 1))
    if wanted is None:
        return allowed
    if players == 1:  # The map fills so slowly that the good turns would never come.
        return min(allowed, 2 * wanted)
    return min(allowed, wanted, max(with_new_cards, SHORT_ROUNDS))


def seating_problem(graph: Graph, players: int) -> str | None:
    if problem := count_problem(players, SEATS):
        return problem
    if not (most := most_players(graph)):
        return tr("Mapmaker needs a deck of at least four places, some of which touch.")
    if players <= most:
        return None
    return trn(
        "This deck has cards for only {count} player. Choose a larger deck, or fewer players.",
        "This deck has cards for only {count} players. Choose a larger deck, or fewer players.",
        most,
    )


def deal(
    graph: Graph,
    aids: Sequence[Aids],
    seed: int,
    first: int | None = None,
    rounds: int | None = ROUNDS,
    close: Graph | None = None,
) -> State:
    """`aids` has an entry for each player. The cards lie the same however many play."""
    players = len(aids)
    if problem := seating_problem(graph, players):
        raise UserError(problem)
    chance, cards = Chance(seed), sorted(graph)
    chance.shuffle(cards)
    placed: list[str] = []
    for _ in range(starting_places(len(graph))):
        # Places that are well joined and lie apart give the first turns a choice.
        place = min(cards, key=lambda it: (len(graph[it]) < _WELL_JOINED, not graph[it].isdisjoint(placed)))
        placed.append(place)
        cards.remove(place)
    state = State(
        graph=dict(graph),
        close=dict(close or {}),
        placed=placed,
        row=[],
        deck=cards,
        first=chance.below(players) if first is None else first % players,
        rounds=rounds_for(len(graph), players, rounds),
        scores=[0] * players,
        aids=list(aids),
    )
    while state.deck and len(state.row) < ROW:
        state.row.append(state.draw())
    return state
