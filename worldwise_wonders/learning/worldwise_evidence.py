"""What a move of WorldWise shows of the borders that a player knows."""

from collections.abc import Iterator

from worldwise_wonders.content.decks.in_play import wide_contact
from worldwise_wonders.learning.evidence import Evidence
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.worldwise.events import Played, Questioned
from worldwise_wonders.rules.worldwise.state import ReferenceSides
from worldwise_wonders.storage.profiles import Border


def worldwise_evidence(match: WorldWiseMatch, event: object) -> Iterator[Evidence]:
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
