"""What a turn of Mapmaker shows of its players' knowledge of borders."""

from collections.abc import Iterator

from worldwise_wonders.learning.evidence import Evidence
from worldwise_wonders.matches.mapmaker.match import MapmakerMatch
from worldwise_wonders.rules.mapmaker.moves import Landed, Verdict
from worldwise_wonders.storage.profiles import Border


def mapmaker_evidence(match: MapmakerMatch, event: object) -> Iterator[Evidence]:
    """A border is known only if it was named with no ring to help, and with no wrong guess beside it."""
    if not isinstance(event, Landed):
        return
    guessers = {it.seat for it in event.findings if it.verdict in (Verdict.WRONG, Verdict.FORGIVEN)}
    for finding in event.findings:
        border = Border.between(match.deck.lasting_id, event.card, finding.place)
        if finding.verdict is Verdict.RIGHT:
            is_sure = finding.seat not in guessers and event.card not in match.shown_cards
            yield Evidence(finding.seat, border, "known" if is_sure else "likely")
            if finding.seat != event.seat:
                yield Evidence(event.seat, border, "missed")
        elif finding.verdict is not Verdict.CLOSE:
            yield Evidence(finding.seat, border, "missed")
