"""The standings and awards after a game of WorldWise."""

from collections.abc import Sequence

from worldwise_wonders.matches.results import Result, Standing, award_for_most
from worldwise_wonders.matches.stream import Numbered
from worldwise_wonders.matches.worldwise.journey import Leg, Way
from worldwise_wonders.matches.worldwise.narration import ending
from worldwise_wonders.matches.worldwise.view import WorldWiseView
from worldwise_wonders.rules.worldwise.events import Questioned
from worldwise_wonders.storage.table import Seat
from worldwise_wonders.words import tr, trn


def result_of(
    view: WorldWiseView, seats: Sequence[Seat], legs: Sequence[Leg], events: Sequence[Numbered]
) -> Result:
    assert view.outcome
    standings = [
        Standing(
            seat,
            -len(hand),
            trn("{count} card left", "{count} cards left", len(hand)),
            index in view.outcome.winners,
        )
        for index, (seat, hand) in enumerate(zip(seats, view.hands, strict=True))
    ]
    awards = award_for_most(
        tr("PATHFINDER"),
        (leg.seat for leg in legs if leg.way is Way.BORDER and leg.start != leg.end),
        lambda count: trn("{count} border crossed", "{count} borders crossed", count),
    )
    awards += award_for_most(
        tr("POKER FACE"),
        (leg.seat for leg in legs if leg.way is Way.BLUFF),
        lambda count: trn("{count} bluff got through", "{count} bluffs got through", count),
    )
    awards += award_for_most(
        tr("EAGLE EYE"),
        (event.questioner for _, event in events if isinstance(event, Questioned) and event.was_bluff),
        lambda count: trn("{count} bluff caught", "{count} bluffs caught", count),
    )
    return Result(standings, ending(view.outcome), awards)
