"""The score of a team whose players all answer."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

TeamT = TypeVar("TeamT")


def team_scores(teams: Sequence[TeamT], marks: Iterable[Sequence[int | None]]) -> dict[TeamT, int]:
    """Best first. `teams` and each question's `marks` go by seat, and None is for an absent player.

    Each question gives a team 100 times the mean of those who were there, so its size does not matter.
    """
    scores = dict.fromkeys(teams, 0.0)
    for points in marks:
        for team in scores:
            if own := [it for at, it in zip(teams, points, strict=True) if at == team and it is not None]:
                scores[team] += sum(own) / len(own)
    return dict(sorted(((team, round(100 * score)) for team, score in scores.items()), key=lambda it: -it[1]))
