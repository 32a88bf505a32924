"""What one player has noticed of the others: who bluffs, and who questions."""

from collections import defaultdict
from enum import IntEnum

from worldwise_wonders.opponents.map_memory import NEAR, SURE

_PLAUSIBLE_BELIEF = NEAR / 2


class Impression(IntEnum):
    """How a play looks to the observer."""

    SOUND = 0
    PLAUSIBLE = 1
    FAR_FETCHED = 2


def impression_of(belief: float) -> Impression:
    return (
        Impression.SOUND
        if belief >= SURE
        else Impression.PLAUSIBLE
        if belief >= _PLAUSIBLE_BELIEF
        else Impression.FAR_FETCHED
    )


# What is expected of a stranger: the share of plays that are bluffs, and how often they question.
_BLUFFS = 0.2
_QUESTIONS = {Impression.SOUND: 0.05, Impression.PLAUSIBLE: 0.35, Impression.FAR_FETCHED: 0.85}


class TableHabits:
    """`prior_weight` is how many observed plays count as much as what is expected of a stranger."""

    def __init__(self, prior_weight: float) -> None:
        self._prior_weight = prior_weight
        self._plays: dict[int, int] = defaultdict(int)
        self._bluffs: dict[int, float] = defaultdict(float)
        self._let_pass: dict[tuple[int, Impression], int] = defaultdict(int)
        self._questioned: dict[tuple[int, Impression], int] = defaultdict(int)

    def saw_stand(self, player: int, seats: int, belief: float) -> None:
        """Nobody questioned the play, so it counts as a bluff only as far as it looked like one."""
        self._bluffs[player] += self.chance_of_bluff(player, belief)
        self._plays[player] += 1
        impression = impression_of(belief)
        for seat in range(seats):
            if seat != player:
                self._let_pass[seat, impression] += 1

    def saw_questioned(self, player: int, questioner: int, belief: float, was_bluff: bool) -> None:
        self._bluffs[player] += was_bluff
        self._plays[player] += 1
        self._questioned[questioner, impression_of(belief)] += 1

    def chance_of_bluff(self, player: int, belief: float) -> float:
        """Bayes' rule, from the observer's belief in the border and this player's record."""
        rate = self._rate(_BLUFFS, self._bluffs[player], self._plays[player])
        bluff = (1 - belief) * rate
        return bluff / (bluff + belief * (1 - rate))

    def chance_of_question(self, seat: int, impression: Impression) -> float:
        """Whoever questions sound plays is taken to question worse ones at least as often."""
        chance = 0.0
        for seen, expected in _QUESTIONS.items():
            if seen <= impression:
                asked = self._questioned[seat, seen]
                chance = max(chance, self._rate(expected, asked, asked + self._let_pass[seat, seen]))
        return chance

    def _rate(self, expected: float, times: float, out_of: int) -> float:
        return (expected * self._prior_weight + times) / (self._prior_weight + out_of)
