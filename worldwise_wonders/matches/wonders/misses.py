"""The questions that were missed in a game of Wonders, read from its history."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from worldwise_wonders.content.questions.ancient_sites import site_of
from worldwise_wonders.content.questions.asking import Posed, pose
from worldwise_wonders.content.questions.cards import Card
from worldwise_wonders.matches.wonders.marking import reply_in_language
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.rules.wonders.cards import CHOICES, Kind
from worldwise_wonders.rules.wonders.events import Answered
from worldwise_wonders.storage.table import Reply


@dataclass
class Miss:
    """`site` is the card that says where the wonder is. `seats` are all who missed this question.

    `replies` has, by seat, what was last answered, where that is known.
    """

    kind: Kind
    number: int
    posed: Posed
    site: Card
    seats: list[int] = field(default_factory=list)
    replies: dict[int, Reply] = field(default_factory=dict)


def misses(match: WondersMatch) -> list[Miss]:
    """In the order asked. Those of computers count only if no human played."""
    found: dict[tuple[str, Kind, int], Miss] = {}
    humans = match.humans
    for move, event in _final_answers(match):
        if event.right or (humans and event.seat not in humans):
            continue
        question = event.question
        key = question.card, question.kind, question.number
        if key not in found:
            posed = pose(match.pack, question, range(CHOICES))
            site = posed.card or site_of(match.pack.ancient[question.card])
            found[key] = Miss(question.kind, question.number, posed, site)
        if event.seat not in found[key].seats:
            found[key].seats.append(event.seat)
        if (reply := match.replies.get(move)) and reply.said:
            found[key].replies[event.seat] = reply_in_language(match.pack, question, reply)
    return list(found.values())


def tallies(match: WondersMatch) -> list[tuple[int, int]]:
    """For each seat, how many questions it got right, and how many it was asked."""
    verdicts: list[list[bool]] = [[] for _ in match.seats]
    for _, event in _final_answers(match):
        verdicts[event.seat].append(event.right)
    return [(sum(own), len(own)) for own in verdicts]


def _final_answers(match: WondersMatch) -> Iterator[tuple[int, Answered]]:
    for index, move in enumerate(match.history):
        for event in move.events:
            if isinstance(event, Answered) and (event.right or not event.tries_left):
                yield index, event
