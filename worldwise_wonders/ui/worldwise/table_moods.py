"""When the characters cheer and groan. They go by public events alone, so no face betrays a bluff."""

from collections.abc import Sequence

from worldwise_wonders.art.characters.portrait import Mood
from worldwise_wonders.matches.reactions import reaction_to
from worldwise_wonders.matches.worldwise.view import WorldWiseView
from worldwise_wonders.rules.worldwise.cards import WILDS
from worldwise_wonders.rules.worldwise.events import Ended, Hinted, Passed, Played, Questioned, Rewarded
from worldwise_wonders.storage.table import Seat


def moods_after(event: object, view: WorldWiseView, seats: Sequence[Seat]) -> dict[int, Mood]:
    match event:
        case Questioned(questioner, player, was_bluff=was_bluff):
            verdicts = (questioner, was_bluff), (player, not was_bluff)
            return {
                seat: mood for seat, right in verdicts if (mood := reaction_to(seats[seat], right=right).mood)
            }
        case Played(seat, card) if view.faces[card] in WILDS or len(view.hands[seat]) == 1:
            return {seat: "cheer"}
        case Hinted(seat, card=int()) | Rewarded(seat, int()):
            return {seat: "cheer"}
        case Passed(seat):
            return {seat: "groan"}
        case Ended(outcome):
            return dict.fromkeys(outcome.winners, "cheer")
    return {}
