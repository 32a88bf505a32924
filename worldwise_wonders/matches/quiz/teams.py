"""Who is in which team, when each player has a seat whose colour is their team."""

from collections.abc import Sequence
from dataclasses import replace

from worldwise_wonders.content.quiz.class_list import ClassList
from worldwise_wonders.content.user_text import folded
from worldwise_wonders.matches.seating import COLOURS, in_smallest_team
from worldwise_wonders.storage.table import PlayerColour, Seat


def listed_teams(listed: ClassList) -> dict[str, PlayerColour]:
    """By each pupil's folded name."""
    teams = zip(COLOURS, listed.whole_teams, strict=False)
    return {folded(name): colour for colour, team in teams for name in team}


def in_teams(seats: Sequence[Seat], listed: ClassList) -> list[Seat]:
    """A pupil of the class list is in their team, and anyone else joins the smallest."""
    colours, known = COLOURS[: listed.team_count], listed_teams(listed)
    placed = {
        index: replace(seat, colour=known[folded(seat.name)], chosen_character=None)
        for index, seat in enumerate(seats)
        if folded(seat.name) in known
    }
    for index, seat in enumerate(seats):
        if index not in placed:
            placed[index] = in_smallest_team(seat, colours, list(placed.values()))
    return [placed[index] for index in range(len(seats))]
