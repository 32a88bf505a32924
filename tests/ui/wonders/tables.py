"""Tables of Wonders at chosen moments."""

from tests.matches.tables import wonders_asking
from worldwise_wonders.content.world.board import load_board
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.rules.wonders.options import Options
from worldwise_wonders.ui.shell.routes import ToTable


def asking(ui, card, **how):
    """Ada is asked question 1 of `card`, or its joker."""
    return ui.show(ui.table(wonders_asking(card, **how))).match


def play_pack(ui, names, pack, seed):
    """As the command `play wonders` does."""
    ui.app.go(ToTable(WondersMatch.new(pack, load_board(), seats_named(names, range(1, 7)), Options(), seed)))
    ui.app.autosave.match.slot.wait()  # The first save, on its own thread, puts the pack in the index.
