"""Matches at chosen moments, and ways to play them with no window."""

from dataclasses import replace

import pytest

from worldwise_wonders.content.decks.deck import load_deck
from worldwise_wonders.content.questions.packs import load_pack
from worldwise_wonders.content.world.board import load_board
from worldwise_wonders.matches.actions import SCREEN, HandOver, Undo
from worldwise_wonders.matches.prompts import Form
from worldwise_wonders.matches.seating import seats_named
from worldwise_wonders.matches.wonders.match import WondersMatch
from worldwise_wonders.matches.worldwise.dealing import deal_to
from worldwise_wonders.matches.worldwise.match import WorldWiseMatch
from worldwise_wonders.rules.game import IllegalActionError
from worldwise_wonders.rules.quiz import moves as quiz
from worldwise_wonders.rules.quiz.state import Reply
from worldwise_wonders.rules.wonders import options as wonders
from worldwise_wonders.rules.wonders.actions import MoveTo, Place, TakeCard
from worldwise_wonders.rules.wonders.state import Phase
from worldwise_wonders.rules.wonders.track import Continent, SpaceKind
from worldwise_wonders.rules.worldwise.state import Options
from worldwise_wonders.storage.saves import SaveSlot, read_save
from worldwise_wonders.storage.table import HouseRules, OwnAids

NAMES = ["Ada", "Ben", "Zoë", "Łucja", "Eli", "Fay"]


def engine(match):
    """For a test that must see or stack what no player may."""
    return match._engine


def dealt(match):
    """The engine's state at the start."""
    return match._start


def posed(match):
    """The question being asked in Wonders, with its answer."""
    return match._answering().posed


def reply(match):
    answering = match.view(SCREEN).answering
    return answering and answering.reply


def hand_over(match, levels):
    match.submit(SCREEN, HandOver(tuple(levels)))


def let_computers_play(match, moves):
    """At most so many moves, each as soon as it is due."""
    now = 0
    for _ in range(moves):
        match.tick(now)
        if match.due is None:
            break
        now = match.due


def force(match, action):
    """Make an engine's move at once, whoever's it is, to get to a later moment of a game."""
    match._play(action)
    return match.history[-1].events


def force_at_random(match, chance):
    """A quiz's engine takes any words, and so lists no legal actions."""
    if match.name != "quiz":
        return force(match, chance.choice(engine(match).legal_actions()))
    is_shown = engine(match).state.rounds[-1].is_shown
    return force(match, quiz.GoOn() if is_shown else quiz.Answer(engine(match).actor, Reply()))


def worldwise_with(*hands, up="Portugal", names=NAMES, rules=None, child=None, **options):
    """The first player is on turn. `child` is a seat."""
    seats = seats_named(names[: len(hands)], range(2, 7))
    if child is not None:
        seats[child] = replace(seats[child], age="child")
    deck, rules = load_deck(), rules or HouseRules(options=Options(**options))
    state = deal_to(deck, rules, seats, seed=1, dealer=-1)
    state.deck = list(range(len(state.faces)))

    def take(face):
        card = next(card for card in state.deck if state.faces[card] == face)
        state.deck.remove(card)
        return card

    state.hands[:] = [[take(face) for face in hand] for hand in hands]
    state.pile, state.up = [take(up)], up
    return WorldWiseMatch(deck, seats, rules, state, seed=1)


def reopened(match):
    """The match as it comes back from its save."""
    match.slot = slot = SaveSlot(lambda problem: problem and pytest.fail(problem))
    match.save()
    match.slot = None
    assert slot.close()
    return type(match).restored(read_save(slot.path))


def card_of(match, face):
    view = match.view(SCREEN)
    return next(
        card for hand in (view.hands[view.actor], *view.hands) for card in hand if view.faces[card] == face
    )


def new_wonders(names=("Ada", "Ben"), seed=1, aids=None, pack=None, ages=(), **options):
    seats = [replace(seat, aids=aids or OwnAids()) for seat in seats_named(names, range(1, 7))]
    seats[: len(ages)] = [replace(seat, age=age) for seat, age in zip(seats, ages, strict=False)]
    return WondersMatch.new(
        pack or load_pack(), load_board(), seats, wonders.Options(**options), seed, first=0
    )


def wonders_asking(card, *, joker=False, **how):
    """The first player is asked question 1 of `card`, or its joker."""
    match = new_wonders(**how)
    for _ in match.seats:
        force(match, Place(Continent.AFRICA))
    state = engine(match).state
    for pile in state.piles:
        pile[:] = [other for other in pile if other != card]
    state.piles[state.next_pile].insert(0, card)
    if state.options.family:  # It is then the only card that has not been dealt.
        state.dealt = [other for other in state.box.cards if other != card]
    if joker:
        space = state.track.kinds.index(SpaceKind.JOKER)
        state.players[0].space, state.players[0].attempts_left = state.track.moves(space, 1)[0].end, 0
        state.phase, state.steps = Phase.MOVE, 1
        force(match, MoveTo(space))
    else:
        force(match, TakeCard())
    return match


def pick(match, seat, option):
    """Do what a seat's prompt offers under this id."""
    return match.submit(seat, match.prompt(seat).options[option].action)


def refused(match, seat, action):
    """Why the referee refuses this. Nothing has changed."""
    before = match.view(SCREEN), match.events_since(0)
    with pytest.raises(IllegalActionError) as error:
        match.submit(seat, action)
    assert (match.view(SCREEN), match.events_since(0)) == before
    return error.value.reason


def play_at_random(match, chance, now=0.0):
    """Yields after each step of a whole game. It knows no rule: each seat does what its prompt offers."""
    while match.winners is None:
        now += chance.choice((0.1, 1, 3))
        match.tick(now)
        yield
        offers = []
        for seat in match.humans:
            prompt = match.prompt(seat)
            offers += [(seat, it.action) for it in prompt.options.values() if not it.refusal]
            places = sorted(match.deck.places) if hasattr(match, "deck") else ["FRA", "PER", "CHN"]
            for blank in prompt.blanks.values():
                texts = {Form.PIN: places, Form.SPOT: ["48.9,2.3", "-13,-72", "30,110"], Form.TEXT: ["Peru"]}
                offers.append((seat, blank.action(chance.choice(texts[blank.form]))))
        if offers and chance.random() < 0.9:
            offers = [(seat, action) for seat, action in offers if action != Undo()]
        if offers:
            try:
                match.submit(*chance.choice(offers))
            except IllegalActionError as error:
                assert error.reason == "unclear"
            yield
