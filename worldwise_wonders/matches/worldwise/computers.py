"""The seats that computers play, and what they would do now."""

from collections.abc import Sequence

from worldwise_wonders.matches.script import Script
from worldwise_wonders.opponents.worldwise_player import WorldWisePlayer, first_question
from worldwise_wonders.rules.worldwise.actions import LetStand, Question
from worldwise_wonders.rules.worldwise.engine import Game
from worldwise_wonders.rules.worldwise.events import Event
from worldwise_wonders.rules.worldwise.state import Phase
from worldwise_wonders.storage.table import Seat


class Computers:
    """In a guided game they make the moves that the script names."""

    def __init__(self, game: Game, seats: Sequence[Seat], seed: int, script: Script | None) -> None:
        self._game, self._script = game, script
        self._players = [
            WorldWisePlayer(seat.level, game.state.graph, index, seed + index) if seat.level else None
            for index, seat in enumerate(seats)
        ]

    def observe(self, events: Sequence[Event]) -> None:
        for player in filter(None, self._players):
            player.observe(self._game.view(player.seat), events)

    def question(self) -> Question | None:
        if self._game.state.open_play is None:
            return None
        if self._script:
            action = self._script.step.action
            return action if isinstance(action, Question) and self._players[action.seat] else None
        return first_question(self._players, self._game.view(self._game.actor))

    def move(self) -> tuple[int, object]:
        """The seat and its action."""
        seat = self._game.actor
        if question := self.question():
            return question.seat, question
        if self._game.state.phase is Phase.LAST_CARD:
            return seat, LetStand()
        if self._script:
            return seat, self._script.step.action
        player = self._players[seat]
        assert player
        return seat, player.choose(self._game.view(seat))
