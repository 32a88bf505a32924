"""Takes what a match has shown into the profiles of its players, once however often it is asked."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

from worldwise_wonders.learning.evidence import Evidence, Reader, evidence_of
from worldwise_wonders.learning.memory import learn
from worldwise_wonders.matches.match import AnyMatch
from worldwise_wonders.matches.seating import profile_of
from worldwise_wonders.storage.profile_book import ProfileBook
from worldwise_wonders.storage.profiles import CardQuestion, Ledger, Profile, ProfileSet, Tally, folded
from worldwise_wonders.storage.table import Seat

# Far more than there are games waiting to be continued.
_FINISHED_LEDGERS, _OPEN_LEDGERS = 50, 300


@dataclass(frozen=True)
class _News:
    """Shares nothing that changes with the match, as the writing thread reads it."""

    match: str
    game: str
    seats: tuple[Seat, ...]
    evidence: dict[str, Evidence]
    winners: tuple[int, ...] | None
    when: datetime


def record(match: AnyMatch, book: ProfileBook, read: Reader) -> None:
    ledger = book.profile_set.matches.get(match.id)
    if ledger and ledger.finished:
        return
    fresh = {mark: it for mark, it in evidence_of(match, read) if not ledger or mark not in ledger.marks}
    if fresh or match.winners is not None or not ledger:
        news = _News(match.id, match.name, tuple(match.seats), fresh, match.winners, datetime.now(UTC))
        book.change(partial(_take_in, news))


def follow_changes(match: AnyMatch, book: ProfileBook) -> None:
    """Catch up with profiles that were renamed or deleted.

    The seats themselves change, so that a rematch has them right too.
    """
    for index, name in book.profile_set.matches.get(match.id, Ledger()).players.items():
        if index < len(match.seats) and folded(name) != folded((seat := match.seats[index]).name):
            match.seats[index] = replace(seat, name=name or seat.name, guest=not name)


def remember_seats(seats: Sequence[Seat], profile_set: ProfileSet) -> None:
    """Keep the colours and aids that were chosen for a game."""
    for seat in seats:
        if profile := _found_or_made(profile_set, seat):
            profile.aids = seat.aids
            # Giving way to someone else for one game is no change of mind.
            if profile.colour not in {other.colour for other in seats}:
                profile.colour = seat.colour


def profiles_at(match: AnyMatch, profile_set: ProfileSet) -> list[Profile]:
    return list(_seated(profile_set, profile_set.matches.get(match.id, Ledger()), match.seats).values())


def _take_in(news: _News, profile_set: ProfileSet) -> None:
    # Put last, so that the ledgers stay in the order in which they were used.
    ledger = profile_set.matches[news.match] = profile_set.matches.pop(news.match, Ledger())
    if ledger.finished:
        return
    for index, seat in enumerate(news.seats):
        if index not in ledger.players and (profile := _found_or_made(profile_set, seat)):
            ledger.players[index] = profile.name
    players = _seated(profile_set, ledger, news.seats)
    # Computers' moves are marked too: their seats may be handed to humans later.
    fresh = [it for mark, it in news.evidence.items() if mark not in ledger.marks]
    ledger.marks.update(news.evidence)
    for index, profile in players.items():
        learn(profile, [(it.fact, it.grasp) for it in fresh if it.seat == index], news.when, practice=False)
    if any(seat.level is None for seat in news.seats):
        for fact in _cards_met(fresh, ledger):
            counts = profile_set.met.setdefault(fact.pack, {})
            counts[fact.card] = counts.get(fact.card, 0) + 1
            for profile in players.values():
                profile.met.setdefault(fact.pack, set()).add(fact.card)
    if news.winners is not None:
        ledger.finished, ledger.marks = True, set()
        for index, profile in players.items():
            tally = profile.tallies.setdefault(news.game, Tally())
            tally.games += 1
            tally.wins += index in news.winners
    for finished, kept in ((True, _FINISHED_LEDGERS), (False, _OPEN_LEDGERS)):
        for old in [key for key, other in profile_set.matches.items() if other.finished == finished][:-kept]:
            del profile_set.matches[old]


def _cards_met(evidence: Sequence[Evidence], ledger: Ledger) -> Iterator[CardQuestion]:
    """Each card once in a game, however many of its questions are asked."""
    for fact in (it.fact for it in evidence):
        if isinstance(fact, CardQuestion) and (mark := f"met {fact.card}") not in ledger.marks:
            ledger.marks.add(mark)
            yield fact


def _found_or_made(profile_set: ProfileSet, seat: Seat) -> Profile | None:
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
