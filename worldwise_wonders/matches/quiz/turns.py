"""Q2: who is asked when. Phones answer at once, and the screen's players and the computers in turn."""

from collections.abc import Sequence

from worldwise_wonders.matches.on_phones import OnPhones
from worldwise_wonders.rules.quiz.engine import Game
from worldwise_wonders.storage.table import Seat

AWAY_SECONDS, GONE_SECONDS = 10, 2
"""Once all the others have answered: the wait for a phone out of reach, and for one that stays so."""


class Turns:
    """As a question stands at one moment. `on_turn` is None if only phones are left."""

    def __init__(self, game: Game, seats: Sequence[Seat], phones: OnPhones) -> None:
        self._game, self._seats, self._phones = game, seats, phones
        self.elsewhere = {seat for seat in phones.seats | phones.removed if not seats[seat].level}
        self.waiting = game.waiting
        self.on_turn = next((seat for seat in self.waiting if seat not in self.elsewhere), None)
        self.awaited_phones = [seat for seat in self.waiting if seat in self.elsewhere]

    def patience(self) -> float | None:
        """How much longer the table waits, if it waits only for phones that are gone."""
        phones = self._phones
        if self.on_turn is not None or any(map(phones.reaches, self.waiting)):
            return None
        if all(seat.level or at in phones.away | phones.removed for at, seat in enumerate(self._seats)):
            return None  # The network is down, and the quiz must not run on with nobody in it.
        earlier = [it.replies for it in self._game.state.rounds[-2:-1]]
        long_gone = {seat for replies in earlier for seat, it in enumerate(replies) if it and it.absent}
        return GONE_SECONDS if {*self.waiting} <= long_gone | phones.removed else AWAY_SECONDS
