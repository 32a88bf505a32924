"""What is true of every saved game. A file can be good JSON of the right shape, and still hold no game.

Each check gives pairs: whether something holds, and what is wrong if not. A pair may rely on those before it.
"""

from collections.abc import Iterator
from itertools import chain
from typing import TYPE_CHECKING

from worldwise_wonders.rules.game import Outcome
from worldwise_wonders.rules.wonders import state as wonders
from worldwise_wonders.rules.wonders.cards import ANCIENT_QUESTIONS, ANCIENT_WONDERS, CHOICES, Kind
from worldwise_wonders.rules.wonders.track import DIE_FACES, SpaceKind, continent_at
from worldwise_wonders.rules.worldwise import state as worldwise
from worldwise_wonders.rules.worldwise.cards import WILDS

if TYPE_CHECKING:
    from worldwise_wonders.storage.saves import Reply, SavedGame

Checks = Iterator[tuple[object, str]]

_NUMBERS = {
    Kind.JOKER: {0},
    Kind.COUNTRY: {1},
    Kind.SECOND: {2},
    Kind.THIRD: {3},
    Kind.ANCIENT: set(range(1, ANCIENT_QUESTIONS + 1)),
}
_ASKED_ON = {
    Kind.COUNTRY: SpaceKind.QUESTION,
    Kind.SECOND: SpaceKind.QUESTION,
    Kind.JOKER: SpaceKind.JOKER,
    Kind.ANCIENT: SpaceKind.SPINNER,
}


def fault_in(saved: "SavedGame") -> str | None:
    return next((fault for holds, fault in _save(saved) if not holds), None)


def _save(saved: "SavedGame") -> Checks:
    names, seats = [seat.name for seat in saved.seats], len(saved.seats)
    yield all(map(str.strip, names)), "a player has no name"
    yield "\0" not in "".join([saved.summary, saved.kept, *names]), "a name is garbled"
    start, state = saved.start, saved.state
    if isinstance(start, worldwise.State) and isinstance(state, worldwise.State):
        yield from chain(_worldwise(start, seats), _worldwise(state, seats))
        yield (start.graph, start.faces) == (state.graph, state.faces), "its deck changes during the game"
    elif isinstance(start, wonders.State) and isinstance(state, wonders.State):
        yield from chain(_wonders(start, seats), _wonders(state, seats))
        yield (
            (start.track, start.box) == (state.track, state.box),
            "its board or cards change during the game",
        )
        yield from _reply(getattr(saved, "reply", None), state)


def _table(seats: int, players: int, allowed: range, *named: int | None) -> Checks:
    yield seats == players, f"its game is for {players}, but the list of players has {seats}"
    yield seats in allowed, f"no game is for {seats}"
    yield all(seat is None or 0 <= seat < seats for seat in named), "it names a seat that is not there"


def _ending(outcome: Outcome | None, over: bool, seats: int) -> Checks:
    yield over == (outcome is not None), "it is both over and not over"
    if outcome:
        yield outcome.winners and set(outcome.winners) <= set(range(seats)), "its winner is not at the table"


def _worldwise(state: worldwise.State, seats: int) -> Checks:
    phases, phase, play = worldwise.Phase, state.phase, state.open_play
    allowed = range(worldwise.MIN_PLAYERS, worldwise.MAX_PLAYERS + 1)
    named = state.dealer, state.turn, state.rewarded, play.seat if play else None
    yield from _table(seats, len(state.hands), allowed, *named)
    yield from _ending(state.outcome, phase is phases.OVER, seats)
    cards = sorted(chain(*state.hands, state.deck, state.pile, state.out_of_game))
    yield cards == list(range(len(state.faces))) and state.pile, "a card is missing, or is in two places"
    places = {*state.faces} - {*WILDS} | {state.up, play.on if play else None} - {None}
    yield places <= state.graph.keys(), "it names a place that is not in its deck"
    yield (phase is phases.REWARD) == (state.rewarded is not None), "its reward is for nobody"
    if play:
        questionable = phase in (phases.TURN, phases.LAST_CARD) and len(state.pile) > 1
        yield questionable and state.faces[state.pile[-1]] not in WILDS, "its last play cannot have been made"
    yield play or phase is not phases.LAST_CARD, "its last card is missing"
    empty = [seat for seat, hand in enumerate(state.hands) if not hand]
    going_out = [play.seat] if play and phase is phases.LAST_CARD else []
    yield phase is phases.OVER or empty == going_out, "a hand is empty, or should be"


def _wonders(state: wonders.State, seats: int) -> Checks:
    phases, phase, box = wonders.Phase, state.phase, state.box
    named = state.first, state.turn, state.question.reader if state.question else None
    yield from _table(seats, len(state.players), range(1, wonders.MAX_PLAYERS + 1), *named)
    yield from _ending(state.outcome, phase is phases.OVER, seats)
    whole = (
        all(state.piles + state.ancient_piles)
        and 0 <= state.next_pile < len(state.piles)
        and sorted(chain(*state.piles)) == sorted(box.cards)
        and len(box.ancient) == ANCIENT_WONDERS
        and list(map(sorted, state.ancient_piles)) == list(map(sorted, box.ancient))
    )
    yield whole, "a card is missing, or is in two places"
    kinds = state.track.kinds
    placed = (state.turn - state.first) % seats if phase is phases.PLACE else seats
    for seat, player in enumerate(state.players):
        if (seat - state.first) % seats < placed or player.space is not None:
            yield player.space in range(len(kinds)), "a pawn is off the board"
        yield player.attempts_left >= 0, "a player has fewer attempts than none"
        if player.attempts_left:
            continent = None if player.space is None else continent_at(player.space)
            yield continent and continent not in player.pieces, "a player has attempts, but no piece to win"
        most = state.options.pieces - (phase is not phases.OVER)
        yield len({*player.pieces}) == len(player.pieces) <= most, "a player has too many pieces"
    if phase not in (phases.PLACE, phases.OVER):
        yield from _turn(state)


def _turn(state: wonders.State) -> Checks:
    phases, phase, question, player = wonders.Phase, state.phase, state.question, state.players[state.turn]
    assert player.space is not None
    here, ways = (
        state.track.kinds[player.space],
        [move.towards for move in state.track.moves(player.space, 1)],
    )
    astray = "a pawn is on the wrong space for its move"
    if phase in (phases.MOVE, phases.BONUS):
        yield 1 <= state.steps <= DIE_FACES, "its roll is not on the die"
    if phase in (phases.TAKE_CARD, phases.ROLL_AGAIN, phases.BONUS):
        yield here is SpaceKind.QUESTION, astray
    if phase is phases.SPIN:
        yield here is SpaceKind.SPINNER and state.towards in ways, astray
    for_piece = phase is phases.ANSWER and question is not None and question.kind is Kind.COUNTRY
    attempting = for_piece or phase is phases.TAKE_CARD
    yield attempting == (player.attempts_left > 0), "its attempts do not fit the turn"
    if phase not in (phases.ANSWER, phases.OFFER, phases.BONUS):
        return
    yield question, "its question is missing"
    assert question
    kind = question.kind
    cards = chain(*state.box.ancient) if kind is Kind.ANCIENT else state.box.cards
    yield question.card in cards and question.number in _NUMBERS[kind], "its question is on no card"
    order = [] if kind in (Kind.COUNTRY, Kind.JOKER) else list(range(CHOICES))
    yield sorted(state.order) == order, "the choices of its question are garbled"
    if question.countries:
        right = {*state.box.cards[question.card].countries} if kind is Kind.COUNTRY else set()
        known = {*question.countries} <= state.box.countries.keys() | right
        yield known and right & {*question.countries}, "the choices of its question are garbled"
    if phase is phases.ANSWER:
        yield (
            here is _ASKED_ON.get(kind, here) and (here is SpaceKind.QUESTION or state.towards in ways),
            astray,
        )
        yield kind is not Kind.THIRD or here is not SpaceKind.QUESTION, astray
        yield state.tries_left > 0, "its question has no tries left"
    else:
        yield (
            kind is Kind.SECOND or (kind, phase) == (Kind.COUNTRY, phases.OFFER),
            "its extra has no question",
        )
        moved_on = (kind, phase) == (Kind.SECOND, phases.OFFER)
        yield (here is not SpaceKind.QUESTION and state.towards in ways) == moved_on, astray


def _reply(reply: "Reply | None", state: wonders.State) -> Checks:
    if reply:
        yield state.phase is wonders.Phase.ANSWER, "its answer is to no question"
        assert state.question
        choices = range(len(state.question.countries or state.order))
        yield reply.choice is None or reply.choice in choices, "its answer is not one of the choices"
        if reply.country and not reply.right:
            from worldwise_wonders.content.world.countries import load_world  # Too slow for every start.

            yield reply.country in load_world().countries, "its answer names no country"
