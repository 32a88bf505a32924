"""Events and states in words."""

import re

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.match import LogLine
from worldwise_wonders.matches.wording import counted
from worldwise_wonders.rules.worldwise.cards import SUPER_WILD, WILD
from worldwise_wonders.rules.worldwise.engine import Game
from worldwise_wonders.rules.worldwise.events import (
    Drew,
    Ended,
    Event,
    FreshLead,
    Named,
    Passed,
    Played,
    Questioned,
    Rewarded,
)
from worldwise_wonders.rules.worldwise.state import EMPTIED_HAND, Phase
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import listed

_TAKES_THE = re.compile(r"^(United|Netherlands$)|\b(Republic|Islands)\b")


class Narrator:
    def __init__(self, deck: Deck, seats: list[Seat], game: Game) -> None:
        self._deck, self._seats, self._game = deck, seats, game

    def face(self, face: str) -> str:
        """As it stands in a sentence: "Spain", "the North Sea", "a wild"."""
        if face in (WILD, SUPER_WILD):
            return "a wild" if face == WILD else "a super wild"
        takes_the = self._deck.places[face].kind == "sea" or _TAKES_THE.search(face)
        return f"the {face}" if takes_the else face

    def card(self, card: int) -> str:
        return self.face(self._game.state.faces[card])

    def opening(self) -> LogLine:
        state = self._game.state
        return self._by(state.dealer, f"deals, and turns up {self.card(state.pile[0])}.")

    def line(self, event: Event) -> LogLine:
        match event:
            case Played(seat, card, on):
                return self._by(seat, f"plays {self.card(card)}" + (f" on {self.face(on)}." if on else "."))
            case Named(seat, place):
                return self._by(seat, f"names {self.face(place)}.")
            case Drew(seat, cards, penalty):
                return self._by(
                    seat, f"draws {counted(len(cards), 'penalty card') if penalty else 'a card'}."
                )
            case Passed(seat):
                return self._by(seat, "passes.")
            case Questioned(questioner, player, _, _, was_bluff):
                verdict = f"{self._seats[player].shown_name} was bluffing!" if was_bluff else "it fits."
                return self._by(questioner, f"questions that: {verdict}")
            case Rewarded(seat, None):
                return self._by(seat, "keeps every card.")
            case Rewarded(seat, card, left_game):
                assert card is not None
                return self._by(seat, f"puts {self.card(card)} {where_rewards_go(left_game)}.")
            case FreshLead():
                return LogLine("Everyone passed, so any card may be played.")
            case Ended(outcome):
                return LogLine(
                    f"Won by {listed([self._seats[seat].shown_name for seat in outcome.winners])}."
                )

    def prompt(self, waiting: bool) -> tuple[str, str]:
        """Whose move it is, and what they can do. `waiting` is the moment for questions after a play."""
        state = self._game.state
        name = self._seats[self._game.actor].shown_name
        humans = {index for index, seat in enumerate(self._seats) if seat.level is None}
        may_question = bool(state.open_play and humans - {state.open_play.seat})
        if state.open_play and (waiting or state.phase is Phase.LAST_CARD):
            played = f"{self.card(state.pile[-1])} on {self.face(state.open_play.on)}"
            player = self._seats[state.open_play.seat].shown_name
            if state.phase is Phase.LAST_CARD:
                choice = "Question it, or let it stand." if may_question else "Will it stand?"
                return f"{player}’s last card!", f"It is {played}. {choice}"
            return "Any questions?", f"{player} played {played}. {name} is next."
        if self._seats[self._game.actor].level and state.phase is Phase.REWARD:
            return (
                f"{name} was right",
                f"As a reward, {name} may put one card {where_rewards_go(not state.deck)}.",
            )
        if self._seats[self._game.actor].level and state.phase is not Phase.OVER:
            return (
                f"{name}’s turn",
                "Thinking… You can still question that play." if may_question else "Thinking…",
            )
        match state.phase:
            case Phase.REWARD:
                return (
                    f"{name} was right",
                    f"Pick one of your cards to put {where_rewards_go(not state.deck)}.",
                )
            case Phase.NAMING:
                return f"{name}’s super wild", "Name the place that it counts as."
            case Phase.DRAWN:
                return (
                    f"{name}’s turn",
                    f"You drew {self.card(state.hands[state.turn][-1])}. Play it, or pass.",
                )
            case Phase.OVER:
                return "Game over", self.ending()
        otherwise = "draw" if state.deck else "pass"
        if state.up is None:
            return f"{name}’s turn", f"Play any card you like, or {otherwise}."
        return f"{name}’s turn", f"Play a card that touches {self.face(state.up)}, bluff, or {otherwise}."

    def ending(self) -> str:
        outcome = self._game.outcome
        if outcome and outcome.reason == EMPTIED_HAND:
            return "Not a card left in hand."
        return "Nobody had a play left, so the fewest cards wins."

    def _by(self, seat: int, deed: str) -> LogLine:
        return LogLine(f"{self._seats[seat].shown_name} {deed}", self._seats[seat].colour)


def where_rewards_go(leaves_game: bool) -> str:
    return "out of the game" if leaves_game else "under the deck"
