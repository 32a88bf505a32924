"""Who may sit at a table: names, colours, computer levels and profiles."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import get_args

from worldwise_wonders.content.user_text import folded, showable
from worldwise_wonders.errors import UserError
from worldwise_wonders.opponents.levels import parse_level
from worldwise_wonders.rules.seats import count_problem
from worldwise_wonders.storage.profiles import Profile, ProfileSet, peek_profiles
from worldwise_wonders.storage.table import Character, PlayerColour, Seat, team_name
from worldwise_wonders.words import Message, tr

COLOURS: tuple[PlayerColour, ...] = get_args(PlayerColour)
CHARACTERS: tuple[Character, ...] = get_args(Character)

# Translators: the names that players get if none is typed: a human's, then a computer's.
_NAMES = {
    "red": (Message("Red"), Message("Compass")),
    "blue": (Message("Blue"), Message("Sextant")),
    "yellow": (Message("Yellow"), Message("Lantern")),
    "green": (Message("Green"), Message("Atlas")),
    "violet": (Message("Violet"), Message("Comet")),
    "pink": (Message("Pink"), Message("Beacon")),
}


def team_seats(count: int) -> list[Seat]:
    """A team has no profile: its pupils have."""
    return [Seat(team_name(colour), colour, guest=True) for colour in COLOURS[:count]]


def crowd_seat(name: str, number: int, *, guest: bool) -> Seat:
    """For a table with more players than colours. No two of the first 72 look alike."""
    character = CHARACTERS[(number + number // len(CHARACTERS)) % len(CHARACTERS)]
    return Seat(name, COLOURS[number % len(COLOURS)], guest=guest, chosen_character=character)


def in_smallest_team(seat: Seat, colours: Iterable[PlayerColour], others: Sequence[Seat]) -> Seat:
    sizes = Counter(other.colour for other in others)
    return replace(seat, colour=min(colours, key=sizes.__getitem__), chosen_character=None)


def default_name(seat: Seat) -> str:
    human, computer = _NAMES[seat.colour]
    return computer() if seat.level else human()


def under_name(seat: Seat, typed: str) -> Seat:
    """With no name typed, the seat gets a default one, and is a guest's even if a profile has that name."""
    return replace(seat, name=typed or default_name(seat), guest=not typed)


def profile_of(profile_set: ProfileSet, seat: Seat) -> Profile | None:
    return None if seat.level or seat.guest else profile_set.named(seat.name)


def with_profile(seats: Sequence[Seat], index: int, profile_set: ProfileSet) -> list[Seat]:
    """The seat takes all that its profile holds, but not a colour that another seated profile has too."""
    seats, seat = list(seats), seats[index]
    if profile := profile_of(profile_set, seat):
        seats[index] = replace(profile.seat, name=seat.name)
        for at, other in enumerate(seats):
            if at != index and other.colour == profile.colour:
                rival = profile_of(profile_set, other)
                loser = index if rival and rival.colour == other.colour else at
                seats[loser] = replace(seats[loser], colour=seat.colour)
    return seats


def told_apart(seats: Sequence[Seat]) -> list[Seat]:
    """No character sits twice. One who chose theirs keeps it before one who did not."""
    seats = list(seats)
    taken: set[Character] = set()
    for index in sorted(range(len(seats)), key=lambda index: seats[index].chosen_character is None):
        if seats[index].character in taken:
            in_use = {seat.character for seat in seats}
            free = next(character for character in CHARACTERS if character not in in_use)
            seats[index] = replace(seats[index], chosen_character=free)
        taken.add(seats[index].character)
    return seats


def seats_named(names: Sequence[str], allowed: range) -> list[Seat]:
    """Seats from the command line: a name, `computer`, or `computer:LEVEL`. With no names, two guests."""
    if not names:
        return [under_name(Seat("", colour), "") for colour in COLOURS[:2]]
    if problem := count_problem(len(names), allowed):
        raise UserError(problem)
    seats = []
    for name, colour in zip(map(str.strip, names), COLOURS, strict=False):
        word, _, wanted = (part.strip() for part in name.casefold().partition(":"))
        if word == "computer":
            level = parse_level(wanted or "regular")
            seats.append(under_name(Seat("", colour, level), ""))
        elif not name or showable(name) != name:
            raise UserError(tr("{name} cannot be shown as a player's name.", name=repr(name)))
        else:
            seats.append(Seat(name, colour))
    if problem := name_problem(seats):
        raise UserError(problem)
    return _with_profiles(seats, peek_profiles())


def with_phones(seats: Sequence[Seat], names: Sequence[str], profile_set: ProfileSet) -> list[Seat]:
    """`seats`, and one more for each name. In a crowd, a name with no profile gets none."""
    if len(seats) + len(names) > len(COLOURS):
        return list(seats) + [
            crowd_seat(name, number, guest=profile_set.named(name) is None)
            for number, name in enumerate(names, len(seats))
        ]
    free = [colour for colour in COLOURS if all(seat.colour != colour for seat in seats)]
    return _with_profiles([*seats, *map(Seat, names, free)], profile_set)


def _with_profiles(seats: list[Seat], profile_set: ProfileSet) -> list[Seat]:
    for index in range(len(seats)):
        seats = with_profile(seats, index, profile_set)
    return told_apart(seats)


def name_problem(seats: Sequence[Seat]) -> str | None:
    names = [folded(seat.name) for seat in seats]
    for seat in seats:
        if names.count(folded(seat.name)) > 1:
            return tr("Two players are called {name}. Give each a name of their own.", name=seat.shown_name)
    return None
