"""All that the engine knows of a quiz. A question is its number in the list: the words stay outside."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Reply:
    """`said` is an id or typed text, and is empty if no answer was given.

    A `close` answer is not right until the table says so. A `late` one ran out of time.
    An `absent` player was not there to be asked.
    """

    said: str = ""
    right: bool = False
    close: bool = False
    late: bool = False
    quick: bool = False
    seconds: float = 0
    absent: bool = False


@dataclass(slots=True)
class Round:
    """One asking of a question. `replies` go by seat, and `misses` are a lone player's earlier tries."""

    question: int
    replies: list[Reply | None]
    again: bool = False
    misses: list[str] = field(default_factory=list)

    @property
    def is_shown(self) -> bool:
        """Q2."""
        return all(self.replies)

    def knew(self, seat: int) -> bool:
        """Whether that player was right at the first try."""
        reply = self.replies[seat]
        return reply is not None and reply.right and not self.misses


@dataclass(slots=True)
class State:
    """`tries` has a number for each question. The last of `rounds` is being asked, until the quiz is over."""

    players: int
    tries: tuple[int, ...]
    bonus: bool
    rounds: list[Round]
    is_over: bool = False

    @property
    def scored(self) -> list[Round]:
        """Those whose answers have been shown. A question that comes round again scores nothing."""
        return [it for it in self.rounds if it.is_shown and not it.again]

    @property
    def repeats(self) -> list[int]:
        """Q5: the questions that come round again, as far as that is known."""
        return [it.question for it in self.scored if self.players == 1 and not it.knew(0)]

    @property
    def order(self) -> list[int]:
        """The question of each round."""
        return [*range(len(self.tries)), *self.repeats]

    def points(self, asked: Round, seat: int) -> int:
        """Q3."""
        reply = asked.replies[seat]
        return asked.knew(seat) + (asked.knew(seat) and self.bonus and reply is not None and reply.quick)

    def scores(self) -> list[int]:
        marks = self.marks()
        return [sum(points[seat] or 0 for points in marks) for seat in range(self.players)]

    def marks(self) -> list[list[int | None]]:
        """The points of each scored round, by seat. None for a player who was absent."""
        return [
            [
                None if reply and reply.absent else self.points(it, seat)
                for seat, reply in enumerate(it.replies)
            ]
            for it in self.scored
        ]


def set_up(players: int, tries: tuple[int, ...], *, bonus: bool) -> State:
    """Only a player who is alone gets several tries, as a named miss would help the others."""
    return State(players, tries if players == 1 else (1,) * len(tries), bonus, [Round(0, [None] * players)])
