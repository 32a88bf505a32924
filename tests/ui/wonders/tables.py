"""Tables of Wonders at chosen moments."""

from dataclasses import replace

from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.board import load_board
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.matches.wonders import WondersMatch
from worldwise_wonders.rules.wonders.actions import MoveTo, Place, TakeCard
from worldwise_wonders.rules.wonders.options import Aids, Options
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import Continent, SpaceKind
from worldwise_wonders.ui.shell.routes import ToTable


def new_match(names=("Ada", "Ben"), seed=1, aids=None, pack=None, **options):
    seats = [replace(seat, aids=aids or Aids()) for seat in seats_named(names, range(1, 7))]
    return WondersMatch.new(pack or load_pack(), load_board(), seats, Options(**options), seed, first=0)


def asking(ui, card, *, joker=False, **how):
    """Ada is asked question 1 of `card`, or its joker."""
    match = new_match(**how)
    for _ in match.seats:
        match.act(Place(Continent.AFRICA))
    state = match.game.state
    for pile in state.piles:
        pile[:] = [other for other in pile if other != card]
    state.piles[state.next_pile].insert(0, card)
    if joker:
        space = state.track.kinds.index(SpaceKind.JOKER)
        state.players[0].space, state.players[0].attempts_left = state.track.moves(space, 1)[0].end, 0
        state.phase, state.steps = Phase.MOVE, 1
        match.act(MoveTo(space))
    else:
        match.act(TakeCard())
    ui.show(ui.table(match))
    return match


def play_pack(ui, names, pack, seed):
    """As the command `play wonders` does."""
    ui.app.go(ToTable(WondersMatch.new(pack, load_board(), seats_named(names, range(1, 7)), Options(), seed)))
