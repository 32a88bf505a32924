"""The standings and awards after a game of Mapmaker."""

from collections.abc import Sequence

from worldwise_wonders.content.decks.deck import Deck
from worldwise_wonders.matches.mapmaker.narration import points_told
from worldwise_wonders.matches.mapmaker.view import MapmakerView
from worldwise_wonders.matches.results import Deed, Result, Standing, awards_for
from worldwise_wonders.rules.mapmaker.moves import Landed, Verdict
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import tr, trn

_CROSSROADS = 3  # Borders.


def result_of(view: MapmakerView, deck: Deck, seats: Sequence[Seat], turns: Sequence[Landed]) -> Result:
    winners = view.outcome.winners if view.outcome else ()
    standings = [
        Standing(seat, score, points_told(score), index in winners)
        for index, (seat, score) in enumerate(zip(seats, view.scores, strict=True))
    ]
    findings = [it for turn in turns for it in turn.findings if it.touches]
    why = trn(
        "{named} of {count} border was named.",
        "{named} of {count} borders were named.",
        len(findings),
        named=sum(it.points for it in findings),
    )
    return Result(standings, why, awards_for(_deeds(deck, turns), standings))


def _deeds(deck: Deck, turns: Sequence[Landed]) -> list[Deed]:
    right = [(turn, it) for turn in turns for it in turn.findings if it.verdict is Verdict.RIGHT]

    def is_coast(*places: str) -> bool:
        return len({deck.places[place].kind for place in places}) > 1

    return [
        Deed(
            tr("SURVEYOR"),
            (turn.seat for turn in turns if turn.is_perfect),
            lambda count: trn("{count} perfect turn", "{count} perfect turns", count),
        ),
        Deed(
            tr("EAGLE EYE"),
            (it.seat for turn, it in right if it.seat != turn.seat),
            lambda count: trn("{count} right call", "{count} right calls", count),
        ),
        Deed(
            tr("CROSSROADS"),
            (turn.seat for turn in turns if turn.points(turn.seat) >= _CROSSROADS),
            lambda count: trn("{count} turn of three or more", "{count} turns of three or more", count),
        ),
        Deed(
            tr("SEAFARER"),
            (it.seat for turn, it in right if is_coast(turn.card, it.place)),
            lambda count: trn("{count} coast charted", "{count} coasts charted", count),
        ),
        Deed(
            tr("PATHFINDER"),
            (it.seat for _, it in right),
            lambda count: trn("{count} border named", "{count} borders named", count),
        ),
        Deed(
            tr("PIONEER"),
            (turn.seat for turn in turns if not any(it.touches for it in turn.findings)),
            lambda count: trn("{count} step into the unknown", "{count} steps into the unknown", count),
        ),
        Deed(
            tr("STEADY HAND"),
            (turn.seat for turn in turns if all(it.seat != turn.seat for _, it in right)),
            lambda count: trn("{count} place inked", "{count} places inked", count),
        ),
    ]
