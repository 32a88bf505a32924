"""Who may sit at a table: names, colours, computer levels and profiles."""

from collections.abc import Sequence
from dataclasses import replace
from typing import get_args

from worldwise_wonders.content.user_text import showable
from worldwise_wonders.errors import UserError
from worldwise_wonders.storage.profiles import Profile, ProfileSet, folded, peek_profiles
from worldwise_wonders.storage.table import ComputerLevel, PlayerColour, Seat

COLOURS: tuple[PlayerColour, ...] = get_args(PlayerColour)
LEVELS: tuple[ComputerLevel, ...] = get_args(ComputerLevel)

_COMPUTER_NAMES = dict(
    zip(COLOURS, ("Compass", "Sextant", "Lantern", "Atlas", "Comet", "Beacon"), strict=True)
)


def default_name(seat: Seat) -> str:
    return _COMPUTER_NAMES[seat.colour] if seat.level else seat.colour.title()


def under_name(seat: Seat, typed: str) -> Seat:
    """A seat that is given no name is a guest's, whoever else goes by the one that it gets."""
    return replace(seat, name=typed or default_name(seat), guest=not typed)


def profile_of(profile_set: ProfileSet, seat: Seat) -> Profile | None:
    return None if seat.level or seat.guest else profile_set.named(seat.name)


def with_profile(seats: Sequence[Seat], index: int, profile_set: ProfileSet) -> list[Seat]:
    """One seat takes its profile's aids and, unless that is another player's own too, its colour."""
    seats, seat = list(seats), seats[index]
    if profile := profile_of(profile_set, seat):
        seats[index] = replace(seat, colour=profile.colour, aids=profile.aids)
        for at, other in enumerate(seats):
            if at != index and other.colour == profile.colour:
                rival = profile_of(profile_set, other)
                loser = index if rival and rival.colour == other.colour else at
                seats[loser] = replace(seats[loser], colour=seat.colour)
    return seats


def seats_named(names: Sequence[str], allowed: range) -> list[Seat]:
    """Seats from the command line: a name, `computer`, or `computer:LEVEL`. With no names, two guests."""
    if not names:
        return [under_name(Seat("", colour), "") for colour in COLOURS[:2]]
    if len(names) not in allowed:
        raise UserError(f"This game is for {allowed[0]} to {allowed[-1]} players, not {len(names)}.")
    seats = []
    for name, colour in zip(map(str.strip, names), COLOURS, strict=False):
        word, _, wanted = (part.strip() for part in name.casefold().partition(":"))
        if word == "computer":
            level = next((level for level in LEVELS if level == (wanted or "regular")), None)
            if level is None:
                raise UserError(f"There is no computer player {wanted!r}. Choose from: {', '.join(LEVELS)}.")
            seats.append(under_name(Seat("", colour, level), ""))
        elif not name or showable(name) != name:
            raise UserError(f"{name!r} cannot be shown as a player's name.")
        else:
            seats.append(Seat(name, colour))
    if problem := name_problem(seats):
        raise UserError(problem)
    profile_set = peek_profiles()
    for index in range(len(seats)):
        seats = with_profile(seats, index, profile_set)
    return seats


def name_problem(seats: Sequence[Seat]) -> str | None:
    names = [folded(seat.name) for seat in seats]
    for seat in seats:
        if names.count(folded(seat.name)) > 1:
            return f"Two players are called {seat.shown_name}. Give each a name of their own."
    return None
