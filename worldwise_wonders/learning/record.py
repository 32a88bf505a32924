"""Adds what a match has shown to its players' profiles. Each move counts once."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial
from itertools import groupby

from worldwise_wonders.content.user_text import folded
from worldwise_wonders.learning.evidence import Bookmark, Evidence, Reader, evidence_of
from worldwise_wonders.learning.memory import learn
from worldwise_wonders.matches.match import AnyMatch
from worldwise_wonders.matches.seating import COLOURS, profile_of
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.profiles import (
    Best,
    CardQuestion,
    HighScore,
    Ledger,
    Profile,
    ProfileSet,
    Tally,
)
from worldwise_wonders.storage.table import Seat

# How many ledgers are kept. No table has nearly so many unfinished games.
_FINISHED_LEDGERS, _OPEN_LEDGERS = 50, 300


@dataclass(frozen=True)
class _Progress:
    """A snapshot of a match. The writing thread reads it while the match goes on."""

    match: str
    game: str
    seats: tuple[Seat, ...]
    evidence: dict[str, Evidence]
    winners: tuple[int, ...] | None
    is_tallied: bool  # P3: a game that was ended early is neither won nor lost.
    bests: Mapping[int, Best | HighScore]
    when: datetime


def record(match: AnyMatch, book: ProfileBook, read: Reader, bookmark: Bookmark | None = None) -> None:
    ledger = book.profile_set.matches.get(match.id)
    if ledger and ledger.finished:
        return
    found = evidence_of(match, read, bookmark if ledger else None)
    fresh = {mark: it for mark, it in found if not ledger or mark not in ledger.marks}
    if fresh or match.winners is not None or not ledger:
        progress = _Progress(
            match.id,
            match.name,
            tuple(match.seats),
            fresh,
            match.winners,
            match.is_contest and not match.ended_early,
            match.bests(),
            datetime.now(UTC),
        )
        book.change(partial(_count, progress))


def follow_changes(match: AnyMatch, book: ProfileBook) -> None:
    """Catch up with profiles that were renamed or deleted.

    The seats themselves change, so that a rematch has them right too.
    """
    for index, name in book.profile_set.matches.get(match.id, Ledger()).players.items():
        if index < len(match.seats) and folded(name) != folded((seat := match.seats[index]).name):
            match.seats[index] = replace(seat, name=name or seat.name, guest=not name)


def remember_seats(seats: Sequence[Seat], profile_set: ProfileSet) -> None:
    """Keep the colours, characters, levels and aids that were chosen for a game."""
    for seat in seats:
        if profile := _profile_for(profile_set, seat):
            # A player whose own character or colour was taken by another keeps it for next time.
            if profile.character in {other.character for other in seats}:
                seat = replace(seat, chosen_character=profile.character)
            profile.remember(seat)
            if profile.colour not in {other.colour for other in seats}:
                profile.colour = seat.colour


def enrol(pupils: Sequence[str], profile_set: ProfileSet) -> None:
    """Give each pupil of a class a profile."""
    for index, name in enumerate(pupils):
        if profile_set.name_problem(name) is None:
            profile_set.add(name, COLOURS[index % len(COLOURS)])


def profiles_at(match: AnyMatch, profile_set: ProfileSet) -> list[Profile]:
    return list(_seated(profile_set, profile_set.matches.get(match.id, Ledger()), match.seats).values())


def _count(progress: _Progress, profile_set: ProfileSet) -> None:
    # Put last, so that the ledgers stay in the order in which they were used.
    ledger = profile_set.matches[progress.match] = profile_set.matches.pop(progress.match, Ledger())
    if ledger.finished:
        return
    for index, seat in enumerate(progress.seats):
        if index not in ledger.players and (profile := _profile_for(profile_set, seat)):
            ledger.players[index] = profile.name
    players = _seated(profile_set, ledger, progress.seats)
    # Computers' moves are marked too: their seats may be handed to humans later.
    fresh = [it for mark, it in progress.evidence.items() if mark not in ledger.marks]
    ledger.marks.update(progress.evidence)
    for (index, pupil, practice), shown in groupby(fresh, lambda it: (it.seat, it.pupil, it.practice)):
        is_pupils = pupil and progress.seats[index].level is None
        if learner := profile_set.named(pupil) if is_pupils else players.get(index):
            learn(learner, [(it.fact, it.grasp) for it in shown], progress.when, practice=practice)
    pupils = filter(None, map(profile_set.named, {it.pupil for it in fresh if it.pupil}))
    present = [*players.values(), *pupils]
    if any(seat.level is None for seat in progress.seats):
        for fact in _cards_met(fresh, ledger):
            counts = profile_set.met.setdefault(fact.pack, {})
            counts[fact.card] = counts.get(fact.card, 0) + 1
            for profile in present:
                profile.met.setdefault(fact.pack, set()).add(fact.card)
    if progress.winners is not None:
        ledger.finished, ledger.marks = True, set()
        for index in players.keys() & progress.bests.keys():
            if isinstance(best := progress.bests[index], Best):
                players[index].try_for_best(best)
            else:
                players[index].try_for_high_score(best)
        for index, profile in players.items() if progress.is_tallied else ():
            tally = profile.tallies.setdefault(progress.game, Tally())
            tally.games += 1
            tally.wins += index in progress.winners
    for finished, kept in ((True, _FINISHED_LEDGERS), (False, _OPEN_LEDGERS)):
        for old in [key for key, other in profile_set.matches.items() if other.finished == finished][:-kept]:
            del profile_set.matches[old]


def _cards_met(evidence: Sequence[Evidence], ledger: Ledger) -> Iterator[CardQuestion]:
    """Each card once in a game, however many of its questions are asked."""
    for fact in (it.fact for it in evidence):
        # Not a message: a mark in the ledger.
        if isinstance(fact, CardQuestion) and (mark := f"met {fact.card}") not in ledger.marks:
            ledger.marks.add(mark)
            yield fact


def _profile_for(profile_set: ProfileSet, seat: Seat) -> Profile | None:
    """It is made if need be. Computers and guests have none."""
    found = profile_of(profile_set, seat)
    if found or seat.level or seat.guest:
        return found
    return profile_set.add(seat.name, seat.colour)


def _seated(profile_set: ProfileSet, ledger: Ledger, seats: Sequence[Seat]) -> dict[int, Profile]:
    return {
        index: profile
        for index, seat in enumerate(seats)
        if seat.level is None and (profile := profile_set.named(ledger.players.get(index, "")))
    }
