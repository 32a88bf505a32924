"""Tables with chosen cards."""

from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.matches.worldwise import WorldWiseMatch
from worldwise_wonders.rules.worldwise.state import Options
from worldwise_wonders.storage.table import HouseRules

NAMES = ["Ada", "Ben", "Zoë", "Łucja", "Eli", "Fay"]


def table_with(ui, *hands, up="Portugal", names=NAMES, **options):
    """The first player is on turn."""
    seats = seats_named(names[: len(hands)], range(2, 7))
    deck, rules = load_deck(), HouseRules(options=Options(**options))
    state = WorldWiseMatch.new(deck, seats, rules, seed=1, dealer=-1).start
    state.deck = list(range(len(state.faces)))

    def take(face):
        card = next(card for card in state.deck if state.faces[card] == face)
        state.deck.remove(card)
        return card

    state.hands[:] = [[take(face) for face in hand] for hand in hands]
    state.pile, state.up = [take(up)], up
    return ui.show(ui.table(WorldWiseMatch(deck, seats, rules, state, seed=1)))


def card_key(table, face):
    game = table.match.game
    return "card:" + str(
        next(card for card in game.state.hands[game.actor] if game.state.faces[card] == face)
    )
