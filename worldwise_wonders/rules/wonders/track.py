"""The board as the rules see it: spaces and their connections, with no coordinates.

A space is a number. The six question spaces come first, in the order of `CONTINENTS`;
the spaces of each route follow, from its start to its end.
"""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import pairwise

from worldwise_wonders.errors import UserError
from worldwise_wonders.words import PLACE, Phrase, local_name, phrase_for, tr

DIE_FACES = 6


# Not a message: ids.
class Continent(StrEnum):
    """The values are ids that files hold. Show `text`."""

    AFRICA = "Africa"
    ASIA = "Asia"
    EUROPE = "Europe"
    NORTH_AMERICA = "North America"
    SOUTH_AMERICA = "South America"
    OCEANIA = "Oceania"

    @property
    def text(self) -> str:
        return local_name(self.value, PLACE)

    @property
    def in_sentence(self) -> Phrase:
        return phrase_for(self.value, PLACE)


CONTINENTS = tuple(Continent)


class SpaceKind(StrEnum):
    QUESTION = "Q"
    PLAIN = "."
    SPINNER = "S"
    JOKER = "J"


def question_space(continent: Continent) -> int:
    return CONTINENTS.index(continent)


def continent_at(space: int) -> Continent | None:
    """The continent of a question space; None for a space on a route."""
    return CONTINENTS[space] if space < len(CONTINENTS) else None


@dataclass(frozen=True, slots=True)
class Route:
    """`spaces` has one letter for each space between the two ends: ".", "S" or "J"."""

    start: Continent
    end: Continent
    spaces: str


@dataclass(frozen=True, slots=True)
class Move:
    """The spaces stepped on, in order, and the continent at the end of the route in that direction.

    `tailwind` is the step that a tailwind adds (1) or takes away (-1), or 0 if the move needs none.
    """

    path: tuple[int, ...]
    towards: Continent
    tailwind: int = 0

    @property
    def end(self) -> int:
        return self.path[-1]


@dataclass(frozen=True)
class Track:
    routes: tuple[Route, ...]
    flights: tuple[tuple[Continent, Continent], ...]

    def __post_init__(self) -> None:
        for route in self.routes:
            start, end = route.start.text, route.end.text
            if route.start == route.end:
                raise UserError(
                    tr(
                        "the route from {start} to {end} must join two different continents",
                        start=start,
                        end=end,
                    )
                )
            if set(route.spaces) - set(".SJ"):
                raise UserError(
                    tr(
                        'the route from {start} to {end} may hold only the spaces ".", "S" and "J"',
                        start=start,
                        end=end,
                    )
                )
            if len(route.spaces) < DIE_FACES:
                raise UserError(
                    tr(
                        "the route from {start} to {end} needs at least {least} spaces, "
                        "or one roll could cross it",
                        start=start,
                        end=end,
                        least=DIE_FACES,
                    )
                )
        if any(start == end for start, end in self.flights):
            raise UserError(tr("a flight must join two different continents"))
        reached = {CONTINENTS[0]}
        for _ in CONTINENTS:
            for route in self.routes:
                if reached & {route.start, route.end}:
                    reached |= {route.start, route.end}
        if cut_off := [continent.text for continent in CONTINENTS if continent not in reached]:
            raise UserError(
                tr(
                    "no routes lead from {start} to {continents}",
                    start=CONTINENTS[0].text,
                    continents=", ".join(cut_off),
                )
            )

    @cached_property
    def kinds(self) -> tuple[SpaceKind, ...]:
        """The kind of every space."""
        letters = SpaceKind.QUESTION * len(CONTINENTS) + "".join(route.spaces for route in self.routes)
        return tuple(map(SpaceKind, letters))

    @cached_property
    def chains(self) -> tuple[tuple[int, ...], ...]:
        """The spaces of each route, with the question spaces at both ends."""
        chains = []
        first = len(CONTINENTS)
        for route in self.routes:
            between = range(first, first + len(route.spaces))
            chains.append((question_space(route.start), *between, question_space(route.end)))
            first = between.stop
        return tuple(chains)

    @cached_property
    def _ways(self) -> dict[int, list[tuple[int, ...]]]:
        """For each space, the spaces ahead in each direction, up to the next question space."""
        ways: dict[int, list[tuple[int, ...]]] = {}
        for chain in self.chains:
            for directed in (chain, chain[::-1]):
                for index, (space, _) in enumerate(pairwise(directed)):
                    ways.setdefault(space, []).append(directed[index + 1 :])
        return ways

    def moves(self, space: int, steps: int) -> tuple[Move, ...]:
        """B15, B16: one move for each direction. It never turns back, and stops at a question space."""
        return tuple(Move(way[:steps], CONTINENTS[way[-1]]) for way in self._ways[space])

    def moves_with_tailwind(self, space: int, die: int) -> tuple[Move, ...]:
        """B25: the die's own moves, then those to the spaces that only a tailwind reaches."""
        moves = {move.end: move for move in self.moves(space, die)}
        for change in (1, -1) if die > 1 else (1,):
            for move in self.moves(space, die + change):
                moves.setdefault(move.end, Move(move.path, move.towards, change))
        return tuple(moves.values())

    def flights_from(self, space: int) -> tuple[Continent, ...]:
        """B21: flying routes work both ways."""
        here = continent_at(space)
        return tuple(end if start == here else start for start, end in self.flights if here in (start, end))
