"""Events and states in words."""

from worldwise_wonders.content.questions.cards import ANCIENT_NAMES
from worldwise_wonders.content.questions.packs import Pack
from worldwise_wonders.matches.match import LogLine
from worldwise_wonders.matches.wording import counted
from worldwise_wonders.rules.wonders import events as said
from worldwise_wonders.rules.wonders.cards import Kind
from worldwise_wonders.rules.wonders.engine import BONUS_STEPS, Game
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import CONTINENTS
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import either


class Narrator:
    def __init__(self, pack: Pack, seats: list[Seat], game: Game) -> None:
        self._pack, self._seats, self._game = pack, seats, game

    def opening(self) -> LogLine:
        return self._by(self._game.state.first, "begins.")

    def line(self, event: said.Event) -> LogLine | None:
        match event:
            case said.Placed(seat, continent):
                return self._by(seat, f"starts in {continent}.")
            case said.Rolled(seat, die):
                return self._by(seat, f"rolls {die}.")
            case said.Moved(seat, path, said.Cause.SHORTCUT):
                return self._by(seat, f"goes straight to {CONTINENTS[path[-1]]}.")
            case said.Moved(seat, path, said.Cause.BONUS):
                return self._by(seat, f"takes {counted(len(path) - 1, 'bonus step')}.")
            case said.Flew(seat, _, end):
                return self._by(seat, f"flies to {end}.")
            case said.Spun(seat, _, wonder, number):
                return self._by(seat, f"spins the {ANCIENT_NAMES[wonder][0]}, question {number}.")
            case said.Answered(seat, question, right):
                verdict = "right" if right else "wrong"
                if question.kind is Kind.ANCIENT:
                    return self._by(seat, f"gets the spinner’s question {verdict}.")
                asked = "the joker" if question.kind is Kind.JOKER else question.kind
                return self._by(seat, f"gets {asked} {verdict}: {self._pack.cards[question.card].name}.")
            case said.PieceTaken(seat, continent):
                return self._by(seat, f"wins the piece of {continent}!")
            case said.Ended(outcome):
                return self._by(outcome.winners[0], f"has {self._goal()} and wins!")
        return None

    def prompt(self) -> tuple[str, str]:
        """Whose move it is, and what they can do."""
        state = self._game.state
        seat = self._seats[state.turn]
        if state.phase is Phase.OVER:
            return f"{seat.shown_name} wins!", f"{seat.shown_name} has {self._goal()}."
        return f"{seat.shown_name}’s turn", "Thinking…" if seat.level else self._advice()

    def _goal(self) -> str:
        return counted(self._game.state.options.pieces, "piece")

    def _advice(self) -> str:
        state, flights = self._game.state, self._game.flights()
        fly = f", or fly to {either(flights)}" if flights else ""
        match state.phase:
            case Phase.PLACE:
                return "Click a continent’s large space to start there."
            case Phase.TAKE_CARD:
                return "Take a card to win this space’s puzzle piece."
            case Phase.OFFER:
                assert state.question
                number = state.question.number + 1
                steps = counted(BONUS_STEPS[number], "bonus step")
                return f"Try question {number} for {steps}? A miss costs nothing."
            case Phase.ROLL:
                return f"Roll the die{fly}."
            case Phase.ROLL_AGAIN:
                return f"You have this piece. Roll again{fly}."
            case Phase.MOVE:
                return f"You rolled {state.steps}. Click a space that is lit."
            case Phase.BONUS:
                return f"You have {counted(state.steps, 'bonus step')}. Click a space that is lit."
            case Phase.SPIN:
                return "Click or flick the spinner."
        return "Answer the question."

    def _by(self, seat: int, deed: str) -> LogLine:
        return LogLine(f"{self._seats[seat].shown_name} {deed}", self._seats[seat].colour)
