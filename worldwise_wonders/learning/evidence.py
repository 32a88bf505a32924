"""What the moves of a match show of each player's knowledge."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import msgspec

from worldwise_wonders.matches.match import AnyMatch
from worldwise_wonders.storage.profiles import Fact, Grasp
from worldwise_wonders.storage.saves import SAVED_GAMES


@dataclass(frozen=True)
class Evidence:
    """`pupil` is the profile that it is about, if the seat is a team's. In `practice` a fact may rest."""

    seat: int
    fact: Fact
    grasp: Grasp
    pupil: str = ""
    practice: bool = False


# What one event of a match shows. Each game has a reader of its own.
Reader = Callable[[Any, object], Iterable[Evidence]]


class Bookmark:
    """How far a match's history has been read. An undo makes a new history, which is read from its start."""

    def __init__(self) -> None:
        self.start(None)

    def start(self, history: object) -> None:
        self.history, self.count, self.moves = history, 0, hashlib.blake2b(digest_size=5)


def evidence_of(
    match: AnyMatch, read: Reader, bookmark: Bookmark | None = None
) -> Iterator[tuple[str, Evidence]]:
    """Each piece comes with a mark: a hash of all the moves up to it, its seat, and a + for each
    earlier piece that the move has shown of that seat.

    Profiles store the marks that they have counted. So a move counts once, however often its game is opened,
    and two windows that play on differently from one save both count their own moves.
    """
    stored_action = SAVED_GAMES[match.name].stored_action
    bookmark = bookmark or Bookmark()
    if bookmark.history is not match.history:
        bookmark.start(match.history)
    moves = bookmark.moves
    for move in match.history[bookmark.count :]:
        bookmark.count += 1
        tag, fields = stored_action(move.action)
        moves.update(msgspec.json.encode([tag, *fields.values()]))
        shown = Counter[int]()
        for evidence in (it for event in move.events for it in read(match, event)):
            yield f"{moves.hexdigest()}{evidence.seat}{'+' * shown[evidence.seat]}", evidence
            shown[evidence.seat] += 1
