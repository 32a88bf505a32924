"""What a seat, or the shared screen, may know of a game of WorldWise."""

from dataclasses import dataclass, field

from worldwise_wonders.matches.worldwise.route import Stop
from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.rules.worldwise.cards import WILDS
from worldwise_wonders.rules.worldwise.events import Hinted
from worldwise_wonders.rules.worldwise.state import Aids, Phase


@dataclass(frozen=True, slots=True)
class OpenCard:
    """W15: the top card can still be questioned. `seat` played it on the place `on`.

    `time_left` is the share that remains of the time for questions. After that, the chance lasts until
    the next player acts. With `computer_waits`, a computer may question it when that time is up.
    """

    seat: int
    on: str
    time_left: float = field(compare=False)  # So that a view stays equal while only time passes.
    computer_waits: bool = False


@dataclass(frozen=True, slots=True)
class WorldWiseView:
    """Hands are open (W12). The order of the deck is secret, and so is what touches what.

    A card is an index into `faces`. `hands` are in the order in which the cards came, and `sorted_hands`
    in the order that each player chose. `fitting` is empty except in a learning game.
    `waiting` holds while nobody may play on, so that there is time to question.
    With `private_backs`, the other humans may not see a card that is turned over. They are then
    `looking_away` until they are called back.
    `route` is None in a game without the journey map. Without `atlas_allowed`, no map with borders or
    names of other places may be shown. `rounds_left` counts the present round.
    """

    seat: int | None
    actor: int
    phase: Phase
    faces: tuple[str, ...]
    hands: tuple[tuple[int, ...], ...]
    sorted_hands: tuple[tuple[int, ...], ...]
    sorts: tuple[int, ...]
    pile: tuple[int, ...]
    out_of_game: tuple[int, ...]
    deck_size: int
    up: str | None
    open_card: OpenCard | None
    waiting: bool
    awaits_human: bool
    passes: int
    fresh_lead_to_come: bool
    fitting: frozenset[int]
    private_backs: bool
    looking_away: bool
    atlas_allowed: bool
    aids: tuple[Aids, ...]
    hints_left: tuple[int, ...]
    hint: Hinted | None
    route: tuple[Stop, ...] | None
    rounds_left: int | None
    outcome: Outcome | None

    @property
    def drawn(self) -> int | None:
        """The card just drawn, while it may still be played."""
        return self.hands[self.actor][-1] if self.phase is Phase.DRAWN else None

    @property
    def lit_by_hint(self) -> frozenset[int]:
        """The place that a hint has found, or else the wilds that it speaks of."""
        if self.hint is None or (self.hint.card is None and self.drawn is not None):
            return frozenset()
        if self.hint.card is not None:
            return frozenset({self.hint.card})
        return frozenset(card for card in self.hands[self.actor] if self.faces[card] in WILDS)

    @property
    def leaders(self) -> tuple[int, ...]:
        """The seats with the fewest cards, who would win if the game ended now."""
        fewest = min(map(len, self.hands))
        return tuple(seat for seat, hand in enumerate(self.hands) if len(hand) == fewest)
