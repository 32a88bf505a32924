"""How a finished game came out."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace

from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import tr


@dataclass(frozen=True)
class Standing:
    seat: Seat
    score: int  # Higher is better; equal scores share a place.
    detail: str
    won: bool


@dataclass(frozen=True)
class Award:
    """For something that a player really did."""

    title: str
    deed: str


@dataclass(frozen=True)
class Result:
    """`standings` and `awards` go by seat. Only a player who has had no part in the game has no award."""

    standings: list[Standing]
    why: str
    awards: dict[int, Award]

    def ended_early(self) -> "Result":
        """P3: those who lead stand where winners would."""
        best = max(standing.score for standing in self.standings)
        standings = [replace(standing, won=standing.score == best) for standing in self.standings]
        return Result(standings, tr("The game was ended early."), self.awards)


def place_among(score: int, scores: Iterable[int]) -> int:
    """Counted from 1. Equal scores share a place."""
    return 1 + sum(other > score for other in scores)


class Deed:
    """Something worth an award. `doers` has a seat once for each time, and `words` tell of a count."""

    def __init__(self, title: str, doers: Iterable[int], words: Callable[[int], str]) -> None:
        self.title, self.counts, self.words = title, Counter(doers), words

    def share(self, seat: int) -> float:
        """1 for whoever did it most."""
        return self.counts[seat] / max(self.counts.values())


def awards_for(deeds: Sequence[Deed], standings: Sequence[Standing]) -> dict[int, Award]:
    """One for each player, and all different where that can be. List the proudest deeds first.

    Those who did least choose first, and each takes the deed at which they came nearest to the best.
    """
    earned = {seat: [deed for deed in deeds if deed.counts[seat]] for seat in range(len(standings))}
    given: dict[int, Deed] = {}
    for seat in sorted(earned, key=lambda seat: (len(earned[seat]), standings[seat].score)):
        if choices := [deed for deed in earned[seat] if deed not in given.values()] or earned[seat]:
            given[seat] = max(choices, key=lambda deed: deed.share(seat))
    return {seat: Award(deed.title, deed.words(deed.counts[seat])) for seat, deed in sorted(given.items())}
