"""The whole state of a game, and the part of it that a player sees."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from worldwise_wonders.errors import UserError
from worldwise_wonders.rules.chance import Chance
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.rules.seats import count_problem
from worldwise_wonders.rules.worldwise.cards import (
    WILDS,
    Graph,
    WildMix,
    copies_needed,
    hands_that_fit,
    one_copy,
)
from worldwise_wonders.rules.worldwise.events import Hinted
from worldwise_wonders.words import tr

MIN_PLAYERS, MAX_PLAYERS = 2, 6

EMPTIED_HAND = "emptied hand"  # Not a message: an id.
FEWEST_CARDS = "fewest cards"  # Not a message: an id.
OUT_OF_ROUNDS = "out of rounds"  # Not a message: an id.


# Not a message: ids.
class ReferenceSides(StrEnum):
    OWN_CARDS = "own cards"
    LEARNING = "learning"
    EXPERT = "expert"


@dataclass(frozen=True, slots=True)
class Options:
    hand_size: int = 10
    reference_sides: ReferenceSides = ReferenceSides.OWN_CARDS
    fresh_lead: bool = False


@dataclass(frozen=True, slots=True)
class Aids:
    """W26: one player's own rules."""

    cards_dealt: int = 10
    penalty: int = 2
    hints: int = 0


# Not a message: ids.
class Phase(StrEnum):
    TURN = "turn"
    DRAWN = "drawn"
    NAMING = "naming"
    REWARD = "reward"
    LAST_CARD = (
        "last card"  # The game ends if the open play stands: it emptied a hand, or closed the last round.
    )
    OVER = "over"


@dataclass(slots=True)
class OpenPlay:
    """The top card of the pile, while it can still be questioned."""

    seat: int
    on: str
    passes_if_caught: int


@dataclass(slots=True)
class State:
    """Cards are indexes into `faces`. The top of `deck` and of `pile` is the end of the list."""

    graph: dict[str, frozenset[str]]
    options: Options
    faces: tuple[str, ...]
    hands: list[list[int]]
    deck: list[int]
    pile: list[int]
    dealer: int
    turn: int
    up: str | None  # The place to match; None while any card may be played.
    phase: Phase = Phase.TURN
    open_play: OpenPlay | None = None
    rewarded: int | None = None
    passes: int = 0
    on_fresh_lead: bool = False
    out_of_game: list[int] = field(default_factory=list)
    outcome: Outcome | None = None
    aids: list[Aids] = field(default_factory=list)  # By seat. If none are given, the printed rules hold.
    hints_used: list[int] = field(default_factory=list)
    hint: Hinted | None = None  # Until the next move.
    rounds_left: int | None = None  # With the present one. None plays to the end.

    def __post_init__(self) -> None:
        self.aids = self.aids or [Aids(self.options.hand_size)] * len(self.hands)
        self.hints_used = self.hints_used or [0] * len(self.hands)

    @property
    def actor(self) -> int:
        return self.turn if self.rewarded is None else self.rewarded

    @property
    def playable_places(self) -> tuple[int, ...]:
        """The place cards that the player on turn may play. A hint is about these."""
        hand = self.hands[self.turn]
        cards = hand[-1:] if self.phase is Phase.DRAWN else hand
        return tuple(card for card in cards if self.faces[card] not in WILDS)

    @property
    def smaller_hands(self) -> tuple[int, ...]:
        """W28: the hands that were dealt, if the deck was too small for those in `aids`. Otherwise empty."""
        wanted = [own.cards_dealt for own in self.aids]
        return tuple(hands_that_fit(wanted, len(self.faces) // 2)) if sum(wanted) >= len(self.faces) else ()

    def hints_left(self, seat: int) -> int:
        return max(0, self.aids[seat].hints - self.hints_used[seat])

    @property
    def fresh_lead_to_come(self) -> bool:
        """W25: whether the next round of passes gives a fresh lead. Otherwise it ends the game."""
        return self.options.fresh_lead and not self.on_fresh_lead


@dataclass(slots=True)
class View:
    """All that `seat` may know. Hands are open (W12); the deck's order and the map are not."""

    seat: int
    faces: tuple[str, ...]
    hands: tuple[tuple[int, ...], ...]
    pile: tuple[int, ...]
    deck_size: int
    up: str | None
    phase: Phase
    turn: int
    open_play: OpenPlay | None
    passes: int
    fresh_lead_to_come: bool
    aids: tuple[Aids, ...]


def deal(
    graph: Graph,
    wilds: WildMix,
    players: int,
    options: Options,
    seed: int,
    dealer: int | None = None,
    aids: Sequence[Aids] = (),
) -> State:
    """W4 to W6, W28, and W26 if there are `aids` for each seat. Without a `dealer`, one is drawn by lot."""
    if problem := count_problem(players, range(MIN_PLAYERS, MAX_PLAYERS + 1)):
        raise UserError(problem)
    wanted = [own.cards_dealt for own in aids] or [options.hand_size] * players
    if min(wanted) < 1:
        raise UserError(tr("A hand needs at least one card."))
    faces = one_copy(graph, wilds)
    sizes = hands_that_fit(wanted, len(faces))
    if sum(sizes) >= 2 * len(faces):
        raise UserError(
            tr(
                "Two copies of this deck have {cards} cards: too few to deal {dealt} and turn one up.",
                cards=2 * len(faces),
                dealt=sum(sizes),
            )
        )
    faces *= copies_needed(len(faces), sum(wanted))
    chance = Chance(seed)
    deck = list(range(len(faces)))
    chance.shuffle(deck)
    hands = [[deck.pop() for _ in range(size)] for size in sizes]
    pile = [deck.pop()]
    dealer = chance.below(players) if dealer is None else dealer % players
    up = None if faces[pile[0]] in WILDS else faces[pile[0]]
    turn = (dealer + 1) % players
    return State(dict(graph), options, tuple(faces), hands, deck, pile, dealer, turn, up, aids=list(aids))
