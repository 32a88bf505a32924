"""What keeps the map a secret: which backs may be seen, and which moves have shown too much to be undone."""

from collections.abc import Collection

from worldwise_wonders.matches.actions import TableRefusal
from worldwise_wonders.matches.match import HistoryEntry
from worldwise_wonders.matches.worldwise.actions import CardRefusal
from worldwise_wonders.rules.worldwise.actions import Action, AskHint, Draw, Question, Refusal, RuleChange
from worldwise_wonders.rules.worldwise.engine import Game
from worldwise_wonders.rules.worldwise.events import Event, Played
from worldwise_wonders.rules.worldwise.state import ReferenceSides
from worldwise_wonders.words import Worded


def why_not_turned(game: Game, seat: int | None, card: int, humans: Collection[int]) -> Worded | None:
    """A computer plays from memory, and nobody may turn its cards over for it."""
    sides = game.state.options.reference_sides
    if sides is ReferenceSides.EXPERT:
        return CardRefusal.EXPERT_GAME
    if sides is ReferenceSides.LEARNING:
        return None if card in range(len(game.state.faces)) else Refusal.NOT_IN_HAND
    is_own = seat == game.actor and seat in humans and game.may_turn_over(card)
    return None if is_own else CardRefusal.NOT_OWN_CARD


def why_not_peeked(game: Game, seat: int, card: int) -> Worded | None:
    if game.state.options.reference_sides is ReferenceSides.EXPERT:
        return CardRefusal.EXPERT_GAME
    return None if card in game.state.hands[seat] else Refusal.NOT_IN_HAND


def why_final(move: HistoryEntry[Action, Event], *, inked: bool) -> Worded | None:
    """`inked` says that the move added to the journey map."""
    if isinstance(move.action, RuleChange):
        return TableRefusal.NOTHING_TO_UNDO
    if isinstance(move.action, Draw | Question | AskHint):
        return TableRefusal.SECRET_SHOWN
    if any(isinstance(event, Played) and event.on for event in move.events):
        return CardRefusal.OPEN_TO_QUESTION
    return CardRefusal.ON_THE_MAP if inked else None
