"""What the moves of a match show of each player's knowledge."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import msgspec

from worldwise_wonders.content.decks.in_play import wide_contact
from worldwise_wonders.matches.match import AnyMatch
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.wonders.cards import Kind, Question
from worldwise_wonders.rules.wonders.events import Answered
from worldwise_wonders.rules.wonders.options import Aids
from worldwise_wonders.rules.worldwise.events import Played, Questioned
from worldwise_wonders.rules.worldwise.state import ReferenceSides
from worldwise_wonders.storage.profiles import Border, CardQuestion, Fact, Grasp, pack_key
from worldwise_wonders.storage.saves import SAVED_GAMES

if TYPE_CHECKING:
    from worldwise_wonders.matches.wonders.match import WondersMatch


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


def grasp_of(question: Question, aids: Aids, *, right: bool) -> Grasp:
    """Only an open question, answered without help, rules out luck."""
    if not right:
        return "missed"
    if question.kind is Kind.COUNTRY:
        return "likely" if question.countries or aids.continent_is_enough else "known"
    return (
        "known" if question.kind is Kind.JOKER and not (question.clue or question.joker_choices) else "likely"
    )


def border_evidence(match: WorldWiseMatch, event: object) -> Iterator[Evidence]:
    """The reader for WorldWise."""
    if not isinstance(event, Played | Questioned) or event.on is None:
        return
    face = match.faces[event.card]
    # Whether Croatia is on the Mediterranean is a house rule: neither a border to learn, nor a mistake.
    if face == event.on or wide_contact(match.deck, face, event.on):
        return
    border = Border.between(match.deck.lasting_id, face, event.on)
    readers = {seat for seat, card in match.looked_up if card in (face, event.on)}
    if (event.seat if isinstance(event, Played) else event.player, event.on) in match.hinted:
        readers = set(range(len(match.seats)))  # A hint is in full view.
    if isinstance(event, Questioned) and not event.was_bluff:
        yield Evidence(event.questioner, border, "missed")
    elif match.rules.options.reference_sides is ReferenceSides.LEARNING:
        return  # The answer was there to be read.
    elif isinstance(event, Questioned):
        if event.questioner not in readers:
            yield Evidence(event.questioner, border, "likely")
        # The bluff may have been meant. If so, it costs one easy question in practice.
        if event.player not in readers:
            yield Evidence(event.player, border, "missed")
    elif face in match.deck.graph[event.on] and event.seat not in readers:
        yield Evidence(event.seat, border, "likely")


def question_evidence(match: "WondersMatch", event: object) -> Iterator[Evidence]:
    """The reader for Wonders."""
    if isinstance(event, Answered) and not event.tries_left:
        question = event.question
        fact = CardQuestion(pack_key(match.pack, question.card), question.card, question.number)
        yield Evidence(event.seat, fact, grasp_of(question, event.aids, right=event.right))
